package v20_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/power"
	"affray/domain/power/powertest"
	v20 "affray/domain/systems/v20"
)

// row is the test of one power, which is either the built-in or a table's copy of it.
type row struct {
	*combattest.Fight
	t *testing.T
	// id is what the power goes by, and supplements what the encounter needs to know it.
	id, supplements string
	needs           map[string]int
}

// cast makes a fight of a, who has the power, and the others. Traits are those that a has beside its needs, and rest is the rest of that sheet.
func (r *row) cast(options, traits, rest string, others ...string) {
	r.t.Helper()
	dots := maps.Clone(r.needs)
	if dots == nil {
		dots = map[string]int{}
	}
	dots["generation"] = 7 // 20 blood, and 4 a round.
	own, err := input.Parse([]byte("{" + traits + "}"))
	if err != nil {
		r.t.Fatal(err)
	}
	sheet := fmt.Sprintf(`"powers": [%q], "traits": %s`, r.id, input.Encode(input.Merge(input.Tree(dots), own)))
	cast := []string{"{" + strings.TrimSuffix(named("A", sheet+", "+rest), ", ") + "}"}
	for i, other := range others {
		cast = append(cast, "{"+named(string(rune('B'+i)), other)+"}")
	}
	r.Fight = combattest.New(r.t, v20.System, `{"options": {%s}, "supplements": [%s], "combatants": [%s]}`, options, r.supplements, strings.Join(cast, ", "))
	r.Do(`{"type": "start", "order": %s}`, input.Encode([]string{"a", "b", "c", "d"}[:len(cast)]))
}

// duel is cast with no declare phase.
func (r *row) duel(traits, rest string, others ...string) {
	r.t.Helper()
	r.cast(undeclared, traits, rest, others...)
}

// activation is the command by which a uses the power.
func (r *row) activation(fields string) string {
	return strings.Replace(fmt.Sprintf(`{"type": "activate", "actor": "a", "power": %q, %s}`, r.id, fields), ", }", "}", 1)
}

func (r *row) use(fields string) combattest.Doc {
	r.t.Helper()
	return r.Do("%s", r.activation(fields))
}

// on uses the power on b, with so many successes.
func (r *row) on(successes int) combattest.Doc {
	r.t.Helper()
	return r.use(fmt.Sprintf(`"target": "b", "dice": {"power": %d}`, successes))
}

// rolls uses the power on a, with so many successes, and goes on to the next round.
func (r *row) rolls(successes int) combattest.Doc {
	r.t.Helper()
	event := r.use(fmt.Sprintf(`"dice": {"power": %d}`, successes))
	r.Do(nextRound)
	return event
}

func (r *row) refuses(code, fields string) {
	r.t.Helper()
	r.Refused(code, "%s", r.activation(fields))
}

func (r *row) end() { r.Do(`{"type": "deactivate", "actor": "a", "power": %q}`, r.id) }

// wantTerm checks that the power has a term of its own in a roll (ALL-2).
func (r *row) wantTerm(event combattest.Doc, key string, dice int) {
	r.t.Helper()
	if got := event.Roll(key).Term(r.id); got != dice {
		r.t.Errorf("%s has %d dice from %s, want %d: %s", key, got, r.id, dice, event.Roll(key))
	}
}

const (
	aMortal = `"kind": "mortal"`
	// graze is a hit of one success that does no damage, and wound one that does a level and is not soaked.
	graze = `"dice": {"attack": 1, "damage": 0}`
	wound = `"dice": {"attack": 1, "damage": 1, "soak": 0}`
	// anyTime lets a test act out of turn.
	anyTime = `"force": true, `
	touches = `"target": "b", "touching": true, `
)

func set(f *combattest.Fight, target, condition string) {
	f.Do(`{"type": "set_condition", "target": %q, "condition": %q}`, target, condition)
}

// TestEachPower plays each row twice: as it is built in, and copied under another id with the built-in taken out of the game.
func TestEachPower(t *testing.T) {
	for _, p := range power.Of(v20.System).All {
		play := rows[p.ID]
		if play == nil {
			t.Errorf("%s has no test", p.ID)
			continue
		}
		t.Run(p.ID, func(t *testing.T) { play(&row{t: t, id: p.ID, needs: p.Needs}) })
		t.Run(p.ID+" copied", func(t *testing.T) {
			copied := maps.Clone(p.Source)
			copied["id"] = "our_" + p.ID
			supplement := fmt.Sprintf(`{"system": "v20", "name": "Ours", "powers": [%s, {"id": %q, "use": "passive"}]}`, input.Encode(copied), p.ID)
			play(&row{t: t, id: "our_" + p.ID, needs: p.Needs, supplements: supplement})
		})
	}
}

func TestPowerTable(t *testing.T) {
	powertest.CheckTable(t, v20.System, "../../../docs/systems/v20.md")
}

func TestMostPowersNeedNoRule(t *testing.T) {
	all, ruled := power.Of(v20.System).All, 0
	for _, p := range all {
		if p.UsesRule() {
			ruled++
		}
	}
	if 3*ruled > len(all) {
		t.Errorf("%d of %d powers name a rule; at most one in three should", ruled, len(all))
	}
}

func TestUsingPowers(t *testing.T) {
	const (
		tzimisce = `"traits": {"vicissitude": 4, "dominate": 2, "auspex": 1, "celerity": 1, "manipulation": 4, "intimidation": 4, "athletics": 4}`
		horrid   = `{"type": "activate", "actor": "a", "power": "horrid_form"}`
		command  = `{"type": "activate", "actor": "a", "power": "command", "target": "b", "dice": {"power": 1}}`
	)
	t.Run("V20-37 a power is declared, shares a pool, and is no Celerity action", func(t *testing.T) {
		f := declared(duelWith(t, ``, tzimisce, ``), `"celerity": 1, "actions": [{"type": "activate", "power": "command"}, "dodge", {"type": "activate", "power": "heightened_senses"}]`, anAttack)
		f.Want("a.declared.0.power", "command", "a.declared.2", combattest.Missing)
		f.Refused("not_declared", `{"type": "activate", "power": "mesmerize", "target": "b"}`)
		f.Do(`{"type": "activate", "power": "heightened_senses"}`)
		f.Do(command).WantRoll("a.power", "pool", 3)
		f.Do(endTurn)
		f.Do(endTurn)
		f.Refused("not_physical", command)
	})
	t.Run("V20-37 a declaration names a power that the combatant has, or none", func(t *testing.T) {
		f := duel(t, tzimisce, ``)
		f.Refused("no_discipline", `{"type": "declare", "actions": [{"type": "activate", "power": "majesty"}]}`)
		f.Do(`{"type": "declare", "actions": ["activate"]}`)
		f.Do(command).WantRoll("a.power", "pool", 8)
		declared(duelWith(t, ``, tzimisce, ``), anAttack, anAttack).Refused("not_declared", command)
	})
	t.Run("V20-37 blood past the limit takes several actions, and any other ends the change", func(t *testing.T) {
		for _, other := range []string{attack(miss), counter(anyTime + `"answers": {"defense": "dodge"}, "dice": {"attack": 1, "defense": 1}`)} {
			f := duel(t, tzimisce, ``)
			f.Do(horrid)
			f.Has("a", "changing").Lacks("a", "horrid_form").Want("a.resources.blood", 9).Do(nextRound)
			f.Do("%s", other).Says("summary", "breaks off")
			f.Lacks("a", "changing").Want("a.resources.blood", 9)
		}
	})
	t.Run("V20-37 a reflexive power over the limit is refused", func(t *testing.T) {
		f := duel(t, `"traits": {"serpentis": 3}`, ``)
		f.Do(spend, "strength", 1)
		f.Refused("blood_limit", `{"type": "activate", "power": "skin_of_the_adder"}`)
	})
	t.Run("ALL-18 setup takes no time and has no limit", func(t *testing.T) {
		f := cast(t, ``, tzimisce, ``)
		f.Do(horrid)
		f.Has("a", "horrid_form").Want("a.resources.blood", 8).Do(`{"type": "pass_time", "minutes": 60}`)
		f.Lacks("a", "horrid_form")
	})
	t.Run("V20-38 wounds, untrained Skills and Willpower bear on the roll", func(t *testing.T) {
		f := duel(t, `"traits": {"obtenebration": 2, "manipulation": 5, "thaumaturgy": 3}, "health": {"damage": {"lethal": 4}}`, ``)
		f.Do(`{"type": "activate", "power": "shroud_of_night", "target": "b", "willpower": true, "dice": {"power": 0}}`).WantRoll("a.power", "pool", 3, "difficulty", 8, "successes", 1)
		f.Want("a.resources.willpower", 4).Do(nextRound)
		f.Do(`{"type": "activate", "power": "blood_of_potency"}`).WantRoll("a.power", "pool", 5)
		duel(t, `"traits": {"dominate": 1}, "health": {"damage": {"lethal": 4}}`, ``).Refused("no_dice", command)
	})
	t.Run("ALL-17 a cost and a success cannot share the last point of Willpower", func(t *testing.T) {
		f := duel(t, `"traits": {"chimerstry": 5}, "resources": {"willpower": 2}`, ``)
		f.Refused("no_willpower", `{"type": "activate", "power": "horrid_reality", "target": "b", "willpower": true}`)
	})
	t.Run("V20-40 Dominate fails on a lower generation", func(t *testing.T) {
		duel(t, tzimisce, `"traits": {"generation": 12}`).Refused("invalid_target", command)
		duel(t, tzimisce, `"traits": {"generation": 13}`).Do(command)
		duel(t, tzimisce, `"kind": "ghoul", "traits": {"generation": 12}`).Do(command)
	})
	t.Run("V20-40 ALL-22 only the greater Auspex sees through a veil", func(t *testing.T) {
		for auspex, sees := range map[int]bool{2: false, 3: true} {
			f := duel(t, `"traits": {"obfuscate": 2}`, fmt.Sprintf(`"traits": {"auspex": %d}`, auspex))
			f.Do(`{"type": "activate", "power": "unseen_presence", "end_turn": true}`)
			if _, err := f.Try(counter(miss)); (err == nil) != sees {
				t.Errorf("with Auspex %d the attack gives %v", auspex, err)
			}
		}
	})
	t.Run("V20-41 Thaumaturgy with no path is the Path of Blood, and a botch costs a dot", func(t *testing.T) {
		const potency = `{"type": "activate", "power": "blood_of_potency", "dice": {"power": {"successes": 0, "outcome": "botch"}}}`
		f := duel(t, `"traits": {"thaumaturgy": 3}`, ``)
		f.Do(potency).Says("summary", "loses a dot of Willpower")
		f.Want("a.resources.blood", 9, "a.resource_max.willpower", 5)
		duel(t, `"traits": {"thaumaturgy": 3, "path_of_mars": 1}`, ``).Refused("no_discipline", potency)
	})
	t.Run("a touch is a close hit in this round or the last, or a grip", func(t *testing.T) {
		const burn = `{"type": "activate", "actor": "a", "power": "burning_touch", "target": "b"}`
		f := duel(t, `"traits": {"valeren": 3, "dominate": 1}`, ``)
		f.Do(attack(graze))
		f.Do(nextRound)
		f.Do(burn)
		f.Do(nextRound)
		f.Refused("invalid_target", burn)
		f.Do(attack(`"maneuver": "clinch", ` + graze))
		for range 3 {
			f.Do(nextRound)
		}
		f.Refused("clinched", command)
		f.Do(burn)
	})
	t.Run("ALL-23 the intangible neither attack nor are held, and only fire hurts them", func(t *testing.T) {
		f := duel(t, `"weapons": ["torch"]`, `"conditions": [{"name": "held", "by": "a"}]`)
		set(f, "b", "intangible")
		f.Lacks("b", "held").Refused("prevented", attack(`"maneuver": "hold"`))
		f.Do(attack(`"maneuver": "sweep", "weapon": "unarmed", "dice": {"attack": 1, "damage": 2}`)).NoRoll("b.balance")
		f.Do(attack(anyTime + wound))
		f.Want("b.health.track", "*......").Do(endTurn)
		f.Refused("prevented", counter(miss))
	})
	t.Run("ALL-26 any other power is paid for and rolled", func(t *testing.T) {
		f := declared(duelWith(t, ``, `"powers": ["summon"]`, ``), `"actions": [{"type": "activate", "power": "summon", "traits": ["charisma", "wits"]}, "dodge"]`, anAttack)
		f.Do(`{"type": "activate", "power": "summon", "cost": {"blood": 1}, "traits": ["charisma", "wits"], "difficulty": 5}`).WantRoll("a.power", "pool", 1, "difficulty", 5)
		f.Want("a.resources.blood", 9)
	})
	t.Run("ALL-27 new names keep their old meanings", func(t *testing.T) {
		f := duel(t, `"custom_traits": {"lure_of_flames": 1}, "conditions": [{"name": "frenzy", "modifiers": []}], "health": {"damage": {"lethal": 2}}`, ``)
		f.Want("a.health.penalty", -1).Do(`{"type": "activate", "power": "candle", "target": "b"}`)
	})
	t.Run("V20-31 thin blood cannot spend its last 2 points", func(t *testing.T) {
		f := duel(t, `"traits": {"generation": 14, "protean": 2, "celerity": 1}, "resources": {"blood": 3}`, ``)
		f.Do(spend, "strength", 1)
		f.Do(nextRound)
		f.Refused("no_blood", spend, "strength", 1).Says("detail", "thin-blooded")
		f.Refused("no_blood", `{"type": "declare", "celerity": 1}`)
		f.Refused("no_blood", `{"type": "activate", "power": "feral_claws"}`)
		f.Do(attack(`"maneuver": "claw", ` + miss))
		f.Want("a.resources.blood", 2, "a.resource_max.blood", 10)
	})
}
