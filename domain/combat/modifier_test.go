package combat_test

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/input"
)

func pools(r *combat.Result) map[string]int {
	all := map[string]int{}
	for _, roll := range r.Rolls {
		all[roll.Key] = roll.Pool
	}
	return all
}

func TestConditionsModifiersReachOnlyTheMainRollUnlessTheyNameOne(t *testing.T) {
	for roll, want := range map[string]map[string]int{
		"":     {"mara.attack": 5, "thug.soak": 1},
		"soak": {"mara.attack": 3, "thug.soak": 3},
	} {
		f := start(t)
		for _, c := range f.Combatants {
			c.Gain(combat.Condition{Name: "inspired", Modifiers: []combat.Modifier{{Dice: 2, Roll: roll}}})
		}
		equal(t, "pools with a modifier to "+roll, pools(f.must(f.attack("mara", "thug"))), want)
	}
}

func TestModifiersTermIsNamedForItsReasonOrItsCondition(t *testing.T) {
	f := start(t)
	f.mara.Gain(combat.Condition{Name: "winded", Modifiers: []combat.Modifier{{Dice: -1}, {Dice: 1, Reason: "anger"}}})
	cmd := f.attack("mara", "thug")
	cmd.Modifiers = []combat.Modifier{{Dice: 2}, {Dice: 3, Reason: "high ground"}}
	equal(t, "terms", terms(f.must(cmd).Rolls[0].Terms), "strength +2, brawl +1, modifier +2, high ground +3, winded -1, anger +1")
}

func TestCommandsModifierGoesToTheRollThatItNames(t *testing.T) {
	for _, c := range []struct {
		roll                       string
		attack, thugSoak, ogreSoak int
		warnings                   []string
	}{
		{"", 4, 1, 1, nil},
		{"attack", 4, 1, 1, nil},
		{"soak", 3, 2, 2, nil},
		{"ogre.soak", 3, 1, 2, nil},
		{"mara.soak", 3, 1, 1, list("unused_modifier")},
	} {
		f := start(t)
		cmd := f.attack("mara", "thug", "ogre")
		cmd.Modifiers = []combat.Modifier{{Dice: 1, Roll: c.roll}}
		r := f.must(cmd)
		equal(t, "pools with a modifier to "+c.roll, pools(r),
			map[string]int{"mara.attack": c.attack, "mara.attack.2": c.attack, "thug.soak": c.thugSoak, "ogre.soak": c.ogreSoak})
		equal(t, "warnings with a modifier to "+c.roll, warnings(r), c.warnings)
	}
}

func TestStatedDiceAddsTheCommandsAndTheConditions(t *testing.T) {
	f := start(t)
	f.mara.Gain(combat.Condition{Name: "winded", Modifiers: []combat.Modifier{{Dice: -1}}})
	s := combat.Scene{Fight: &f.Fight, Actor: f.mara, Modifiers: []combat.Modifier{{Dice: 3}, {Dice: 5, Roll: "soak"}}}
	equal(t, "dice", s.StatedDice("attack", f.mara, true), 2)
}

func TestReadModifiersRefusesWhatNoRollCouldTake(t *testing.T) {
	system := setUp(t).System
	for _, c := range []struct {
		name      string
		modifiers []combat.Modifier
		valid     bool
	}{
		{"rolls by name and by key", []combat.Modifier{{Dice: 50, Roll: "soak"}, {Dice: 50, Roll: "thug.soak"}}, true},
		{"a numbered roll", []combat.Modifier{{Roll: "thug.soak.2"}}, false},
		{"a difficulty, in a system with none", []combat.Modifier{{Difficulty: 1}}, false},
		{"over 100 dice", []combat.Modifier{{Dice: 50}, {Dice: 50}, {Dice: 1}}, false},
	} {
		var r input.Reader
		system.ReadModifiers(&r, "/modifiers", c.modifiers, list("thug"))
		equal(t, c.name, r.Err() == nil, c.valid)
	}
}
