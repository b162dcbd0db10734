package v5

import (
	"fmt"
	"testing"

	"affray/domain/combat/combattest"
)

// V5-27
func TestTracks(t *testing.T) {
	f := cast(t, "", `"traits": {"stamina": 4, "composure": 3, "resolve": 3}, "willpower": {"damage": {"aggravated": 1, "superficial": 2}}`, `"overrides": {"willpower": 9}`)
	f.Want("a.health.max", 7, "a.willpower.track", "X//...", "a.resources.hunger", 1, "b.willpower.max", 9)
	f.Patch("a", `{"traits": {"resolve": 4}, "willpower": {"damage": {"superficial": 1}}}`)
	f.Want("a.willpower.track", "X/.....")
	combattest.NotMade(t, System, `{"combatants": [{"name": "A", "willpower": {"damage": {"superficial": 5}}}]}`).Want("errors.0.pointer", "/combatants/0/willpower/damage")
}

// V5-27 and the catalogue: a margin of 1 on a mortal.
func TestCatalogue(t *testing.T) {
	for id, c := range map[string]struct{ superficial, aggravated, attacks int }{
		"unarmed": {1, 0, 0}, "brass_knuckles": {1, 0, 0}, "club": {2, 0, 0}, "baseball_bat": {2, 0, 0},
		"stake": {0, 1, 0}, "knife": {0, 3, 0}, "sword": {0, 4, 0}, "fire_axe": {0, 4, 0}, "greatsword": {0, 5, 0},
		"crossbow": {0, 3, 1}, "light_pistol": {0, 3, 2}, "pistol": {0, 4, 2}, "magnum": {0, 5, 1},
		"rifle": {0, 4, 2}, "shotgun": {0, 4, 1}, "smg": {0, 4, 3},
	} {
		f := brawl(t, `"weapons": ["`+id+`"]`, living)
		f.Want("a.weapons.0.attacks", c.attacks)
		hit(f, 2, 1)
		f.Want("b.health.damage.superficial", c.superficial, "b.health.damage.aggravated", c.aggravated)
	}
}

// V5-27 and V5-28: a margin of 3.
func TestTypeArmorAndHalving(t *testing.T) {
	for _, c := range []struct {
		weapon, target          string
		superficial, aggravated int
	}{
		{`"sword"`, `"kind": "vampire"`, 3, 0},
		{`"sword"`, `"kind": "ghoul"`, 0, 6},
		{`"shotgun"`, living, 0, 7},
		{`{"name": "Torch", "type": "fire", "damage": 1}`, `"armor": "kevlar_vest"`, 0, 4},
		{`{"base": "knife", "aggravated": true}`, `"kind": "vampire"`, 0, 5},
		{`"sword"`, living + `, "armor": "reinforced_clothing"`, 1, 4},
		{`"pistol"`, living + `, "armor": "reinforced_clothing"`, 0, 6},
		{`"pistol"`, living + `, "armor": "ballistic_cloth"`, 1, 4},
		{`"pistol"`, living + `, "armor": "kevlar_vest"`, 2, 2},
		{`"knife"`, living + `, "armor": "tactical_armor"`, 3, 0},
		{`"club"`, living + `, "armor": "tactical_armor"`, 3, 0},
		{`"pistol"`, `"armor": "kevlar_vest"`, 3, 0},
		{`"pistol"`, `"kind": "ghoul", "armor": "kevlar_vest", "traits": {"fortitude": 2}, "conditions": ["toughness"]`, 1, 2},
	} {
		f := brawl(t, `"weapons": [`+c.weapon+`]`, sturdy+", "+c.target)
		hit(f, 4, 1, `"range": "close"`)
		f.Want("b.health.damage.superficial", c.superficial, "b.health.damage.aggravated", c.aggravated)
	}
	f := brawl(t, `"armor": "tactical_armor"`, `"armor": "tactical_armor"`)
	hit(f, 0, 0).WantRoll("a.attack", "pool", 2).WantRoll("b.defense", "pool", 1)
}

const hurt = `{"type": "apply_damage", "target": %q, "amount": %d, "damage_type": %q, "crippling": false}`

// V5-29 and ALL-11
func TestOverflow(t *testing.T) {
	f := brawl(t, "", living)
	for id, end := range map[string]string{"a": "torpor", "b": "dead"} {
		f.Do(hurt, id, 6, "superficial")
		f.Has(id, impaired).Want(id+".health.track", "X////", id+".health.penalty", -2)
		f.Do(hurt, id, 2, "aggravated")
		f.Want(id+".health.track", "XXX//")
		f.Do(hurt, id, 3, "superficial")
		f.Want(id+".health.track", "XXXXX", id+".status", end)
	}
	f.Do(hurt, "a", 4, "superficial")
	f.Do(`{"type": "apply_healing", "target": "a", "amount": 1}`)
	f.Lacks("a", impaired).Want("a.status", "active")
	f.Do(hurt, "a", 3, "aggravated")
	f.Want("a.status", "torpor")
	f.Do(hurt, "a", 1, "aggravated")
	f.Want("a.status", "dead")
}

// ALL-11
func TestMitigatedDamage(t *testing.T) {
	f := cast(t, "", living+`, "armor": "kevlar_vest"`, `"armor": "kevlar_vest"`)
	const mitigated = `{"type": "apply_damage", "target": %q, "amount": %d, "mitigate": true, %s}`
	f.Do(mitigated, "a", 5, `"damage_type": "aggravated"`)
	f.Do(mitigated, "a", 1, `"damage_type": "aggravated", "cause": "fire"`)
	f.Do(mitigated, "b", 2, `"damage_type": "aggravated"`)
	f.Do(mitigated, "b", 5, `"track": "willpower"`)
	f.Do(`{"type": "apply_healing", "target": "b", "amount": 1, "track": "willpower"}`)
	f.Want("a.health.track", "XX//.", "b.health.track", "XX...", "b.willpower.track", "//..")
}

// V5-29
func TestImpairment(t *testing.T) {
	const able = `"traits": {"firearms": 3, "athletics": 3, "strength": 5, "wits": 5, "charisma": 5}, "weapons": ["smg"], `
	f := brawl(t, able+full, able+`"willpower": {"damage": {"superficial": 4}}`)
	got := fmt.Sprint(testPool(f, "a", `"strength"`), testPool(f, "a", `"wits"`), testPool(f, "b", `"strength"`), testPool(f, "b", `"wits"`), testPool(f, "b", `"charisma"`))
	if got != "3 5 5 3 3" {
		t.Errorf("the pools are %s", got)
	}
	f.Has("b", impaired).Want("b.willpower.penalty", -2, "b.health.penalty", 0)
	strike(f, "b", "a", 0, 0, `"cover": "hard"`).WantRoll("b.attack", "pool", 5).WantRoll("a.defense", "pool", 3)
	f.Refused("not_impaired", `{"type": "ignore_wounds", "actor": "b"}`)
	f.Do(`{"type": "ignore_wounds"}`)
	f.Want("a.willpower.track", "/...")
	hit(f, 0, 0).WantRoll("a.attack", "pool", 5)
	f.Do(nextRound)
	hit(f, 0, 0).WantRoll("a.attack", "pool", 3)
}

// V5-27.
func TestCauseDecidesTheType(t *testing.T) {
	for _, c := range []struct{ kind, fields, track string }{
		{vampire, `"cause": "fire"`, "XX..."},
		{vampire, `"cause": "fire", "mitigate": true`, "XX..."},
		{vampire, `"cause": "sunlight"`, "XX..."},
		{vampire, `"cause": "fangs"`, "XX..."},
		{vampire, `"cause": "bullet", "mitigate": true`, "/...."},
		{vampire, `"cause": "fire", "damage_type": "superficial"`, "//..."},
		{mortal, `"cause": "bullet"`, "XX..."},
		{ghoul, `"cause": "edged"`, "XX..."},
		{mortal, `"cause": "impact"`, "//..."},
		{mortal, `"mitigate": false`, "//..."},
	} {
		f := cast(t, "", `"kind": "`+c.kind+`"`)
		f.Do(`{"type": "apply_damage", "target": "a", "amount": 2, %s}`, c.fields)
		f.Want("a.health.track", c.track)
	}
}
