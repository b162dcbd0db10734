package encounter_test

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/systems/nwod"
	v20 "affray/domain/systems/v20"
)

// ALL-10
func TestInitiativeGivenBeforeTheStartIsKept(t *testing.T) {
	inEverySystem(t, func(t *testing.T, system *combat.System) {
		f := combattest.New(t, system, `{"combatants": [{"name": "A", "initiative": -5}, {"name": "B"}, {"name": "C", "initiative": 1}]}`)
		f.Patch("b", `{"initiative": 90}`)
		f.Patch("c", `{"initiative": null}`)
		f.Want("a.initiative", -5, "c.initiative", nil)
		f.Do(`{"type": "start"}`).NoRoll("a.initiative").NoRoll("b.initiative")
		f.Want("turn.order", []string{"b", "c", "a"}, "a.initiative", -5, "b.initiative", 90)
		f.Add(`{"name": "D", "initiative": 99}`).NoRoll("d.initiative")
		f.Do(`{"type": "next_round"}`)
		f.Want("turn.order.0", "d")
		if renewed := f.Combatant("b").Int("initiative") != 90; renewed != (system.ID == "v20" || system.ID == "larp") {
			t.Errorf("in round 2, B has the initiative %d", f.Combatant("b").Int("initiative"))
		}
	})
}

func TestWhatAnEditCannotDoIsAWarning(t *testing.T) {
	combattest.New(t, nwod.System, `{}`).Add(`{"name": "A", "ambushed": true}`).Want("warnings.0.code", "no_surprise")
	brawl(t).Patch("c", `{"initiative": 30}`).Want("warnings.0.code", "order_fixed")
}

// ALL-5
func TestAWeaponThatStaysKeepsItsAmmunitionAndReadiness(t *testing.T) {
	f := brawl(t, `"weapons": ["club", {"base": "shotgun", "ammo": 1, "ready": true, "jammed": true}]`)
	f.Do(`{"type": "drop", "weapon": "club"}`)
	f.Patch("a", `{"weapons": ["knife", "club", "shotgun"]}`)
	f.Want("a.weapons.0.ready", false, "a.weapons.1.dropped", true, "a.weapons.2.ammo", 1, "a.weapons.2.ready", true, "a.weapons.2.jammed", true)
	f.Patch("a", `{"weapons": [{"id": "club", "ready": true}, {"id": "shotgun", "ammo": 3, "jammed": false}]}`)
	f.Want("a.weapons.0.ready", true, "a.weapons.0.dropped", false, "a.weapons.1.ammo", 3, "a.weapons.1.ready", true, "a.weapons.1.jammed", false)
	f.Patch("a", `{"weapons": ["heavy_pistol"]}`)
	f.Want("a.weapons.0.ready", true, "a.weapons.0.ammo", 8)
}

func TestAConditionThatAPatchOnlyNamesStaysAsItIs(t *testing.T) {
	f := brawl(t)
	f.Do(`{"type": "set_condition", "target": "a", "condition": "winded", "rounds": 2, "modifiers": [{"dice": -1}]}`)
	f.Patch("a", `{"conditions": ["prone", "winded"]}`)
	f.Want("a.conditions.1.rounds_left", 2, "a.conditions.1.modifiers.0.dice", -1)
	f.Patch("a", `{"conditions": [{"name": "winded"}]}`)
	f.Want("a.conditions.0.rounds_left", nil)
}

func TestPostingACombatantBackChangesNothing(t *testing.T) {
	inEverySystem(t, func(t *testing.T, system *combat.System) {
		f := combattest.New(t, system, `{"combatants": [%s]}`, maraAndThug)
		f.Do(`{"type": "start"}`)
		f.Do(`{"type": "apply_damage", "target": "mara", "amount": 1}`)
		for _, patch := range []string{`{}`, `{"name": "Mara"}`, `{"metadata": null}`, string(input.Encode(f.Combatant("mara").Value))} {
			f.Patch("mara", "%s", patch)
		}
		f.Do(`{"type": "undo"}`).Want("undoes", []int{3})
	})
}

// ALL-14
func TestAConditionLastsUntilItsBearersNextTurn(t *testing.T) {
	inEverySystem(t, func(t *testing.T, system *combat.System) {
		options := `{}`
		if system == v20.System {
			options = `{"declarations": false}`
		}
		f := combattest.New(t, system, `{"options": %s, "combatants": [{"name": "A"}, {"name": "B"}]}`, options)
		f.Do(`{"type": "start", "order": ["a", "b"]}`)
		f.Do(`{"type": "set_condition", "target": "a", "condition": "to_the_end", "until": "turn_end"}`)
		f.Do(`{"type": "set_condition", "target": "a", "condition": "to_the_start", "until": "turn_start"}`)
		f.Do(`{"type": "end_turn"}`)
		f.Has("a", "to_the_end", "to_the_start").Want("a.conditions.0.until", "turn_end")
		f.Do(`{"type": "end_turn"}`)
		f.Has("a", "to_the_end").Lacks("a", "to_the_start")
		f.Patch("a", `{"name": "Ana", "conditions": %s}`, f.Combatant("a").At("conditions"))
		f.Do(`{"type": "end_turn"}`)
		f.Lacks("a", "to_the_end")
		f.Do(`{"type": "set_condition", "target": "a", "condition": "to_the_end", "until": "turn_end"}`)
		f.Do(`{"type": "pass_time", "minutes": 1}`)
		f.Lacks("a", "to_the_end")
	})
}

func TestADeclarationIsNotTheTurnThatEndsACondition(t *testing.T) {
	f := combattest.New(t, v20.System, `{"combatants": [{"name": "A"}, {"name": "B"}]}`)
	f.Do(`{"type": "set_condition", "target": "a", "condition": "shaken", "until": "turn_end"}`)
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	endTurns(f, 2)
	f.Want("turn.phase", "act", "turn.current", "a").Has("a", "shaken")
	endTurns(f, 1)
	f.Lacks("a", "shaken")
}

func TestALostTurnEndsAConditionToo(t *testing.T) {
	f := brawl(t, "", `"conditions": ["surprised", {"name": "shaken", "until": "turn_end"}]`)
	endTurns(f, 1)
	f.Want("turn.current", "c").Lacks("b", "shaken")
}
