package v20_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/narrate"
	v20 "affray/domain/systems/v20"
)

func TestWerewolves(t *testing.T) {
	const (
		shift  = `{"type": "shapeshift", "actor": "a", "form": %q, "rage": %t}`
		crinos = aWerewolf + `, "conditions": ["crinos"]`
	)
	t.Run("V20-43 Rage and no blood; Stamina soaks all, and nothing is halved", func(t *testing.T) {
		f := duel(t, `"traits": {"protean": 2}, "weapons": ["light_pistol"]`, aWerewolf+`, "armor": "reinforced_clothing"`)
		f.Want("b.resources", map[string]int{"willpower": 5, "rage": 5}, "a.resources.rage", combattest.Missing)
		for maneuver, soak := range map[string]int{"shot": 3, "strike": 3, "claw": 2} {
			f.Do(attack(anyTime+`"maneuver": "`+maneuver+`", `+wound)).WantRoll("b.soak", "pool", soak)
		}
		f.Want("b.health.track", "*X/....").Do(`{"type": "apply_damage", "target": "b", "amount": 5, "damage_type": "lethal"}`)
		f.Want("b.status", "dead")
	})
	t.Run("V20-43 silver is unsoaked and aggravated, but not in homid", func(t *testing.T) {
		f := duel(t, `"weapons": ["silver_knife"]`, crinos)
		f.Do(attack(`"dice": {"attack": 1, "damage": 1}`)).NoRoll("b.soak")
		f.Do(`{"type": "shapeshift", "actor": "b", "form": "homid", "rage": true}`)
		f.Do(attack(anyTime+wound)).WantRoll("b.soak", "pool", 2)
		f.Want("b.health.track", "*X.....")
	})
	t.Run("V20-44 shapeshift takes a declared action, or a point of Rage", func(t *testing.T) {
		f := declared(duelWith(t, ``, aWerewolf+`, "resources": {"rage": 1}`, ``), `"actions": ["shapeshift", {"type": "shapeshift", "rage": true}]`, anAttack)
		f.Refused("already_active", shift, "homid", false)
		f.Do(shift, "glabro", false)
		f.Refused("no_action_left", shift, "crinos", false)
		f.Do(shift, "crinos", true)
		f.Has("a", "crinos").Lacks("a", "glabro").Refused("no_rage", shift, "lupus", true)
		f.Refused("cannot_shapeshift", `{"type": "shapeshift", "actor": "b", "form": "crinos"}`)
	})
	t.Run("V20-45 regeneration", func(t *testing.T) {
		const hurt = `, "health": {"damage": {"aggravated": 1, "lethal": 4, "bashing": 1}}`
		f := duel(t, aWerewolf+hurt, crinos+hurt)
		f.Do(endTurn).NoRoll("b.regeneration")
		f.Do(endTurn)
		f.Do(`{"type": "end_turn", "dice": {"regeneration": 0}}`).WantRoll("b.regeneration", "pool", 5, "difficulty", 8)
		f.Want("b.health.track", "*XXXX..").Do(endTurn)
		f.Do(`{"type": "end_turn", "dice": {"regeneration": 3}}`)
		f.Want("a.health.track", "*XXXX/.", "b.health.track", "*XXX...")
	})
	t.Run("V20-45 Rage buys extra actions", func(t *testing.T) {
		f := duel(t, crinos, ``)
		f.Refused("rage_limit", `{"type": "declare", "rage": 4}`)
		f.Do(`{"type": "declare", "rage": 3}`)
		f.Do(endTurn)
		f.Refused("no_rage", `{"type": "declare", "rage": 1}`)
		f.Do(endTurn)
		f.Want("turn.phase", "celerity", "a.actions_left", 3, "a.resources.rage", 2).Do(attack(miss)).WantRoll("a.attack", "pool", 3)
	})
}

func TestTentacles(t *testing.T) {
	const call = `{"type": "activate", "actor": "a", "power": "arms_of_the_abyss", "force": true, "dice": {"power": %d}}`
	called := func(t *testing.T) *combattest.Fight {
		f := cast(t, undeclared, `"traits": {"obtenebration": 3, "occult": 2, "generation": 8}`, ``)
		f.Do(`{"type": "start"}`)
		f.Do(call, 2)
		return f
	}
	t.Run("they follow their master through each new initiative", func(t *testing.T) {
		f := called(t)
		f.Do(`{"type": "next_round", "dice": {"a.initiative": [1], "b.initiative": [10]}}`).NoRoll("a-arm-1.initiative")
		f.Want("turn.order", []string{"b", "a", "a-arm-1", "a-arm-2"}).Do(`{"type": "next_round", "dice": {"a.initiative": [10], "b.initiative": [1]}}`)
		f.Want("turn.order", []string{"a", "a-arm-1", "a-arm-2", "b"})
	})
	t.Run("ALL-18 calling again does not add to them", func(t *testing.T) {
		f := called(t)
		f.Do(call, 3)
		f.Want("combatants.4.id", "a-arm-3", "combatants.5", combattest.Missing).Do(call, 1)
		f.Want("combatants.3", combattest.Missing)
	})
	for name, leave := range map[string]func(*combattest.Fight){
		"falls":      func(f *combattest.Fight) { f.Do(`{"type": "apply_damage", "target": "a", "amount": 7}`) },
		"is removed": func(f *combattest.Fight) { f.Remove("a") },
		"rests":      func(f *combattest.Fight) { f.Do(`{"type": "pass_time", "minutes": 60}`) },
	} {
		t.Run("they go when their master "+name+", and undo brings them back", func(t *testing.T) {
			f := called(t)
			if leave(f); f.Encounter.Get("a-arm-1") != nil {
				t.Errorf("they are still there: %s", f.View().At("turn"))
			}
			f.Do(`{"type": "undo"}`)
			f.Want("a-arm-2.status", "active")
		})
	}
	t.Run("ALL-29 an amend may call up more or fewer, and its undo takes back all", func(t *testing.T) {
		for _, arms := range []int{0, 1, 3} {
			f := called(t)
			f.Do(`{"type": "amend", "change": {"dice": {"power": %d}}}`, arms)
			if got := len(f.Encounter.Combatants) - 2; got != arms {
				t.Errorf("%d successes call up %d arms", arms, got)
			}
			f.Do(`{"type": "undo"}`)
			f.Want("combatants.2", combattest.Missing, "turn.order.2", combattest.Missing)
		}
	})
	t.Run("ALL-29 the undo of an amended blow brings them back", func(t *testing.T) {
		for _, amount := range []int{1, 7} {
			f := called(t)
			f.Do(`{"type": "apply_damage", "target": "a", "amount": %d}`, amount)
			f.Do(`{"type": "amend", "change": {"amount": 8}}`)
			f.Want("combatants.2", combattest.Missing).Do(`{"type": "undo"}`)
			f.Want("a-arm-2.status", "active", "a.status", "active")
		}
	})
	t.Run("their master's player plays them, and no other does", func(t *testing.T) {
		const strikes = `{"type": "attack", "actor": "a-arm-1", "target": "b"}`
		f := called(t)
		f.Do(`{"type": "next_round", "dice": {"a.initiative": [10], "b.initiative": [1]}}`)
		f.Do(endTurn)
		f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"b"}}
		f.Refused("forbidden", strikes)
		f.Want("a-arm-1.derived", combattest.Missing)
		f.Viewer.Combatants = []string{"a"}
		f.Want("a-arm-1.derived.strength", 3).Legal("a-arm-1", "attack").Want("type", "attack")
		f.Patch("a-arm-1", `{"control": {"defaults": {"defense": "dodge"}}}`)
		f.Do(strikes).WantRoll("a-arm-1.attack", "pool", 3)
	})
	t.Run("one that the Storyteller frees is sent anew to its master's player, who no longer sees its sheet", func(t *testing.T) {
		f := called(t)
		f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
		before := f.View().Sorted()
		if _, err := f.Commit(f.Encounter.PatchCombatant(narrate.TheStoryteller, "a-arm-1", input.Object{"conditions": []any{}}, f.Env())); err != nil {
			t.Fatal(err)
		}
		freed, _ := f.Records[len(f.Records)-1].View(f.Viewer)
		if folded, want := input.Encode(combattest.Fold(before, combattest.NewDoc(t, freed)).Value), input.Encode(f.View().Sorted().Value); string(folded) != string(want) {
			t.Errorf("the events give %s, want %s", folded, want)
		}
	})
	t.Run("odds", func(t *testing.T) {
		f := called(t)
		f.WantFairOdds(50, `{"type": "activate", "actor": "a", "power": "arms_of_the_abyss", "force": true}`)
	})
}

// monsters has powers for a simulation to use, against those who have none.
const monsters = `{"combatants": [
	{"name": "Gangrel", "side": "x", "traits": {"strength": 3, "dexterity": 3, "brawl": 3, "protean": 2, "fortitude": 2}},
	{"name": "Tzimisce", "side": "x", "traits": {"brawl": 3, "vicissitude": 4, "generation": 9}},
	{"name": "Lasombra", "side": "x", "traits": {"manipulation": 3, "occult": 2, "brawl": 2, "obtenebration": 3}},
	{"name": "Setite", "side": "x", "traits": {"strength": 3, "brawl": 3, "serpentis": 3}},
	{"name": "Tremere", "side": "y", "traits": {"willpower": 7, "thaumaturgy": 3, "lure_of_flames": 3}},
	{"name": "Lupine", "side": "y", "kind": "werewolf", "traits": {"strength": 3, "dexterity": 3, "brawl": 3}},
	{"name": "Salubri", "side": "y", "weapons": ["sword"], "traits": {"dexterity": 3, "melee": 4, "valeren": 5, "generation": 8}},
	{"name": "Assamite", "side": "y", "traits": {"stamina": 3, "athletics": 3, "quietus": 5, "celerity": 1}}]}`

func TestSimulatedMonsters(t *testing.T) {
	result := simulate(t, combattest.New(t, v20.System, monsters), "100")
	if result.Stumbles > 0 || result.Undecided > 0 {
		t.Errorf("the fights did not go as fights should: %+v", result)
	}
	// With no dice to fight, or none that could get through, only the power can win.
	const statue = `"traits": {"dexterity": 0}, "overrides": {"soak_bashing": 30, "walk": 0}, "conditions": ["immobilized"]`
	for _, sheet := range []string{
		`"traits": {"lure_of_flames": 1}`, `"traits": {"quietus": 5, "athletics": 4}`, `"traits": {"serpentis": 2}`, aWerewolf,
		`"traits": {"obtenebration": 3, "manipulation": 5, "occult": 5}`,
	} {
		if dealt := simulate(t, cast(t, ``, sheet, statue), "10").Combatants["b"].MeanDamageTaken; dealt < 5 {
			t.Errorf("%s does only %g damage", sheet, dealt)
		}
	}
}

func BenchmarkThousandFightsWithPowers(b *testing.B) {
	f := combattest.New(b, v20.System, monsters)
	b.ReportAllocs()
	for b.Loop() {
		b.ReportMetric(simulate(b, f, "1000").Rounds.Mean, "rounds")
	}
}
