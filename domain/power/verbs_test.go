package power_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/power"
)

// share is what the terms and steps of one label come to, in all of an event's rolls and damage.
func share(event combattest.Doc, label string) (sum int) {
	for _, roll := range event.List("rolls") {
		sum += roll.Term(label)
	}
	for _, damage := range event.List("damage") {
		sum += damage.Find("steps", "label", label).Int("amount")
	}
	return sum
}

// plainPool is the pool of an attack with no power in play.
func (g game) plainPool() int { return g.fight("").hit("").Roll("a.attack").Int("pool") }

func TestVerbTrait(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		for effect, change := range map[string]int{
			`"add": 3`: 3, `"set": 2`: -2, `"add": "user.$wit + 1"`: 3,
			`"add": -9`: -3, `"add": -9, "to_zero": true`: -4, // ALL-19
		} {
			f := g.fight(passive(`{"trait": "$might", `+effect+`}`), gifted)
			f.Want("a.traits."+g.might, 4) // ALL-14
			if event, err := f.Try(`{"type": "test", "traits": [%q, %q]}`, g.might, g.wit); err != nil || event.Roll("a.test").Term("gift") != change {
				t.Errorf("%s: want a term of %d in %s, %v", effect, change, event.At("rolls"), err)
			}
		}
	})
}

func TestAChangedTraitFeedsWhatIsDerivedALL19(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		changed := g.fight(passive(`{"trait": "$might", "add": 1}, {"trait": "$wit", "add": 1}`), gifted, `"traits": {"$might": 5, "$wit": 3}`)
		changed.Want("a.derived", changed.Combatant("b").At("derived").Value)
	})
}

func TestVerbDerived(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		if g.ID == "cofd" {
			g.options = `"weapon_initiative": true`
		}
		// A vampire shows the most of them.
		const sheet = vampire + ", " + gifted
		plain := g.fight(passive(""), sheet).Combatant("a").At("derived")
		for name := range plain.Value.(input.Object) {
			f := g.fight(passive(`{"derived": "`+name+`", "add": 2}`), sheet)
			if got := f.Combatant("a").Int("derived." + name); got != plain.Int(name)+2 {
				t.Errorf("%s is %d with 2 added to %d", name, got, plain.Int(name))
			}
		}
	})
	t.Run("extra_actions in V20 are taken as Celerity's are", func(t *testing.T) {
		f := gameOf(t, "v20").fight(passive(`{"derived": "extra_actions", "add": 1}`), gifted)
		for range 3 {
			f.Do(endTurn)
		}
		f.Want("turn.phase", "celerity", "turn.current", "a").Do(`{"type": "attack", "target": "b"}`)
	})
}

func TestVerbDice(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		for to, want := range map[string]int{`"attack"`: 2, `["resist", "attack"]`: 2, `"actions"`: 2, `["attack", "actions"]`: 2, `"resist"`: 0} {
			event := g.fight(passive(`{"dice": 2, "to": `+to+`}`), gifted).hit("")
			if got := event.WantRoll("a.attack", "pool", g.plainPool()+want).Roll("a.attack").Term("gift"); got != want {
				t.Errorf("to %s has a term of %d, want %d", to, got, want)
			}
		}
	})
}

func TestAgainstGoesToOthersRollsAndStaysPrivate(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		const blur = `{"dice": -1, "to": "attack", "against": true}`
		g.fight(passive(blur), gifted).hit("").WantRoll("a.attack", "pool", g.plainPool())
		f := g.fight(passive(blur), `"player": true`, gifted)
		if roll := f.hit("").Roll("a.attack").Want("pool", g.plainPool()-1); roll.Term("gift") != -1 {
			t.Errorf("the Storyteller sees %s", roll)
		}
		if roll := f.seenBy("a").Roll("a.attack"); roll.Term("gift") != 0 || roll.Term("opposition") >= 0 {
			t.Errorf("the player sees %s", roll)
		}
	})
}

func TestVerbsDifficultyAndSuccesses(t *testing.T) {
	const test = `{"type": "test", "traits": ["strength", "brawl"], "difficulty": 4, "dice": {"test": %s}}`
	inEach(t, func(_ *testing.T, g game) {
		if g.ID != "v20" && g.ID != "v5" {
			g.refuses(passive(`{"difficulty": -1, "to": "test"}`), "/powers/0/effects/0/difficulty", "give dice")
			g.refuses(passive(`{"successes": 1, "to": "test"}`), "/powers/0/effects/0/successes", "give dice")
			return
		}
		const sheet = `"traits": {"brawl": 1}, ` + gifted
		g.fight(passive(`{"difficulty": -1, "to": "test"}`), sheet).Do(test, "[7, 2, 2]").WantRoll("a.test", "difficulty", 3)
		g.fight(passive(`{"successes": 2, "to": "test"}`), sheet).Do(test, "[7, 2, 2]").WantRoll("a.test", "successes", 3)
	})
}

func TestVerbBonusDamage(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		f := g.fight(passive(`{"bonus_damage": 1}`), gifted)
		event := f.hit("")
		if share(event, "gift") != 1 {
			t.Errorf("no term or step of 1 in %s", event)
		}
		if g.ID == "v20" {
			event.WantRoll("a.damage", "pool", 4)
		} else {
			event.Want("damage.0.steps.1.label", "gift")
		}
		miss := g.fight(passive(`{"bonus_damage": 1}`), gifted)
		miss.Do(`{"type": "attack", "target": "b", "dice": {%s}}`, g.miss)
		miss.wounds(0, 0)
	})
}

func TestVerbDeals(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight(passive(`{"deals": "$worst"}`), gifted)
		f.hit("")
		f.Want("b.health.damage."+g.DamageTypes[0].Name, 2)
	})
}

func TestVerbArmor(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		// It is dice off the attack, dice on soak, or points off the hit, or in V5 points turned superficial.
		event := g.fight(passive(`{"armor": 1}`), "", gifted).hit("")
		if g.ID == "v5" {
			event.At("damage.1").Want("damage_type", "superficial", "amount", 1, "steps.0.label", "gift")
		} else if want := map[bool]int{true: 1, false: -1}[g.ID == "v20"]; share(event, "gift") != want {
			t.Errorf("no term or step of %d in %s", want, event)
		}
	})
	for system, worn := range map[string]string{"nwod": "flak_jacket", "cofd": "flak_jacket"} {
		g := gameOf(t, system)
		f := g.fight(passive(`{"armor": 1}`), `"armor": "`+worn+`", `+gifted, `"armor": "`+worn+`"`)
		f.Want("a.derived.armor", f.Combatant("b").Int("derived.armor")+1)
	}
}

func TestVerbReduce(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		f := g.fight(passive(`{"reduce": 1}`), "", gifted)
		if event := f.hit(""); share(event, "gift") != -1 {
			t.Errorf("no step of -1 in %s", event.At("damage"))
		}
		f.wounds(0, 1)
		f.Do(`{"type": "apply_damage", "target": "b", "amount": 1, "damage_type": %q}`, g.DamageTypes[0].Name) // ALL-11
		f.wounds(0, 2)
		f.Do(`{"type": "apply_damage", "target": "b", "amount": 1, "damage_type": %q, "mitigate": true, %s}`, g.DamageTypes[0].Name, g.noSoak())
		f.wounds(0, 2)
	})
	t.Run("after soak and before halving", func(t *testing.T) {
		f := gameOf(t, "v20").fight(passive(`{"reduce": 2}`), "", `"kind": "vampire", `+gifted)
		f.Do(`{"type": "apply_damage", "target": "b", "amount": 7, "damage_type": "bashing", "mitigate": true, "dice": {"soak": 1}}`)
		f.wounds(0, 2)
	})
}

func TestVerbWeaponALL20(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		const slash = `{"type": "attack", "actor": "a", "target": "b", "weapon": "talons", "force": true}`
		f := g.fight(gift(`"use": "reflexive", "effects": [{"weapon": {"id": "talons"}}]`), gifted)
		f.Refused("", slash)
		f.Do(use)
		f.Refused("", `{"type": "drop", "weapon": "talons"}`)
		fists := g.fight("").Do(`{"type": "attack", "target": "b", "weapon": "unarmed"}`).Roll("a.attack")
		f.Do(slash).WantRoll("a.attack", "terms", fists.At("terms").Value, "difficulty", fists.At("difficulty").Value)
		f.Want("a.weapons.0.ready", true).Do(drop)
		f.Refused("", slash)
	})
}

func TestVerbPreventALL21(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight(gift(`"use": "reflexive", "target": "many", "effects": [{"prevent": ["attack", "flee"]}]`), gifted)
		f.Do(`{"type": "activate", "power": "gift", "targets": ["b", "c"], "end_turn": true}`).Want("turn.current", "b", "outcome", nil)
		f.Refused(combat.Prevented, `{"type": "attack", "target": "a"}`).Says("detail", "gift")
		f.Refused(combat.Prevented, `{"type": %q}`, cmp.Or(power.Of(g.System).Game.Fleeing, "flee"))
		f.Legal("b", "attack").Want("available", false)
		f.Do(`{"type": "attack", "target": "a", "force": true}`)
	})
}

func TestVerbCompelALL21(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight(gift(`"target": "one", "effects": [{"compel": true}]`), gifted)
		f.Do(`{"type": "activate", "power": "gift", "target": "b", "text": "Kneel, 100%", "end_turn": true}`).Says("summary", "Kneel, 100%")
		f.Has("b", "gift").Do(`{"type": "attack", "target": "a"}`)
	})
}

func TestVerbsDamageAndHeal(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		const onB = `"target": "one", "effects": `
		f := g.fight(gift(onB+`[{"damage": 2, "damage_type": "$worst"}]`), gifted)
		f.Do(useOnB).Want("damage.0.source", "a", "damage.0.steps.0.label", "gift")
		f.Want("b.health.damage."+g.DamageTypes[0].Name, 2).Lacks("b", "gift")

		const hurt = `"health": {"damage": {"$worst": 3}}`
		f = g.fight(gift(onB+`[{"heal": 2}]`), gifted, hurt)
		f.Do(useOnB)
		f.wounds(0, 1)

		for mitigate, want := range map[string]int{"false": 2, "true": 1} {
			f = g.fight(gift(onB+`[{"damage": 2, "damage_type": "$worst", "mitigate": `+mitigate+`}]`), gifted, `"conditions": [{"name": "ward", "effects": [{"reduce": 1}]}]`)
			f.Do(useOnB)
			f.wounds(0, want)
		}
	})
	t.Run("track", func(t *testing.T) {
		f := gameOf(t, "v5").fight(gift(`"target": "one", "effects": [{"damage": 1, "damage_type": "aggravated", "track": "willpower"}]`), gifted)
		f.Do(useOnB).Want("damage.0.track", "willpower")
		f.wounds(0, 0)
	})
}

func TestVerbResourceIsHeldToItsRange(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		resource, sheet := g.fuel, gifted
		if g.ID == "v5" {
			resource, sheet = "hunger", `"kind": "vampire", `+gifted
		}
		for _, add := range []int{-50, 50} {
			f := g.fight(gift(fmt.Sprintf(`"effects": [{"resource": %q, "add": %d}]`, resource, add)), sheet)
			f.Do(use)
			f.Want("a.resources."+resource, min(max(add, 0), f.Encounter.Get("a").ResourceMax(resource)))
		}
	})
}

func TestVerbCondition(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		curse := func(effect string) table {
			f := g.fight(`"conditions": [{"id": "cursed"}, {"id": "stung", "effects": [{"damage": 1, "damage_type": "$worst"}]}], `+
				gift(`"target": "one", "effects": [`+effect+`]`), gifted)
			f.Do(useOnB)
			return f
		}
		f := curse(`{"condition": "cursed"}`)
		f.Has("b", "cursed", "gift").Do(drop)
		f.Lacks("b", "cursed", "gift")

		f = curse(`{"condition": "cursed", "lasts": "round"}, {"dice": -1, "to": "attack"}`)
		f.Do(nextRound)
		f.Lacks("b", "cursed").Has("b", "gift")

		// The game says how a fire ends.
		f = curse(`{"condition": "burning"}, {"dice": -1, "to": "attack"}`)
		f.Do(drop)
		f.Has("b", power.Burning)

		// A condition's own one-offs happen however it is gained.
		curse(`{"condition": "stung"}`).wounds(0, 1)
	})
}

func TestVerbsStatusAndEnd(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight(gift(`"target": "one", "effects": [{"status": "dead"}]`), gifted)
		f.Do(useOnB)
		f.Want("b.status", "dead")

		f = g.fight(gift(`"use": "reflexive", "effects": [{"dice": 1, "to": "attack"}, {"end": true, "at": "hit"}]`), gifted)
		f.Do(use)
		f.hit("").WantRoll("a.attack", "pool", g.plainPool()+1)
		f.Lacks("a", "gift")
	})
}

func TestOneOffsAtLaterMoments(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		const sting = `"damage": 1, "damage_type": "$worst"`
		t.Run("turn_start", func(*testing.T) {
			f := g.fight(gift(`"target": "one", "effects": [{`+sting+`, "at": "turn_start"}]`), gifted)
			f.Do(useOnB)
			f.wounds(0, 0)
			f.Do(endTurn)
			f.wounds(0, 1)
			f.Do(nextRound)
			f.Do(endTurn)
			f.wounds(0, 2)
		})
		t.Run("hit", func(*testing.T) {
			f := g.fight(passive(`{`+sting+`, "at": "hit"}`), gifted)
			f.hit("")
			f.wounds(0, 3)
			f = g.fight(passive(`{`+sting+`, "at": "hit"}`), gifted)
			f.Do(`{"type": "attack", "target": "b", "dice": {%s}}`, g.miss)
			f.wounds(f.Encounter.Get("a").Health.Filled(), 0)
		})
		t.Run("is_hit", func(*testing.T) {
			f := g.fight(passive(`{`+sting+`, "at": "is_hit", "on": "other"}`), "", gifted)
			f.hit("")
			f.wounds(1, 2)
		})
	})
}

func TestOnUser(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		f := g.fight(gift(`"target": "many", "roll": {"traits": ["$wit"], "difficulty": 2}, "resist": {"traits": ["$might"]},
			"effects": [{"damage": 1, "damage_type": "$worst", "on": "user"}, {"dice": 2, "to": "test", "on": "user"}]`), gifted)
		f.Add(`{"name": "D"}`)
		f.Do(`{"type": "activate", "power": "gift", "targets": ["b", "c", "d"], "dice": {"power": 2, "b.resist": 0, "c.resist": 3, "d.resist": 0}}`)
		f.wounds(2, 0, 0)
		for id, want := range map[string]int{"a": 2, "b": 0} {
			if roll := f.Do(`{"type": "test", "actor": %q, "traits": [%q], "reflexive": true}`, id, g.might).Roll(id + ".test"); roll.Term("gift") != want {
				t.Errorf("want a term of %d in %s", want, roll)
			}
		}
	})
}

func TestOfAGroupOnlyTheStrongestCounts(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		for _, effect := range []string{`{"dice": %d, "to": "attack", "group": "g"}`, `{"trait": "$might", "add": %d, "group": "g"}`} {
			powers := fmt.Sprintf(`"powers": [{"id": "gift", "use": "passive", "effects": [`+effect+`]}, {"id": "boon", "use": "passive", "effects": [`+effect+`]}]`, 1, 3)
			if roll := g.fight(powers, `"powers": ["gift", "boon"]`).hit("").Roll("a.attack"); roll.Term("gift") != 0 || roll.Term("boon") != 3 {
				t.Errorf("%s gives %s", effect, roll)
			}
		}
		for _, order := range [][]string{g.Names("damage_type"), reversed(g.Names("damage_type"))} {
			f := g.fight(passive(fmt.Sprintf(`{"deals": %q, "group": "g"}, {"deals": %q, "group": "g"}`, order[0], order[len(order)-1])), gifted)
			f.hit("").Want("damage.0.damage_type", g.DamageTypes[0].Name)
		}
	})
}

func reversed(names []string) []string {
	names = slices.Clone(names)
	slices.Reverse(names)
	return names
}

func TestARulingOnTheSpotHasEffects(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight("")
		f.Do(`{"type": "set_condition", "target": "a", "condition": "blessed_blade", "effects": [{"dice": 2, "to": "attack"}]}`)
		f.hit("").WantRoll("a.attack", "pool", g.plainPool()+2)
		f.Refused("invalid", `{"type": "set_condition", "target": "a", "condition": "x", "effects": [{"dice": 2, "to": "atack"}]}`).Want("errors.0.pointer", "/effects/0/to")
	})
}

func TestTheSummarySaysWhomAPowerHeals(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		leech := passive(`{"heal": 1, "at": "hit", "on": "user"}`)
		g.fight(leech, gifted+`, "health": {"damage": {"$worst": 1}}`).hit("").Says("summary", "A is tended by Gift: 1 ")
		if summary := g.fight(leech, gifted).hit("").Text("summary"); strings.Contains(summary, "tended") {
			t.Errorf("with no wound to heal, the summary is %q", summary)
		}
	})
}
