package systems_test

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/narrate"
	"affray/domain/systems"
	"affray/domain/systems/cofd"
	"affray/domain/systems/larp"
	"affray/domain/systems/nwod"
	v20 "affray/domain/systems/v20"
	v5 "affray/domain/systems/v5"
)

const manual = `"control": {"dice": "manual"}, "traits": {"brawl": 3}`

func TestARollPromptSaysHowToThrow(t *testing.T) {
	for _, c := range []struct {
		system             *combat.System
		sheet, params, how string
		again              any
	}{
		{nwod.System, "", "", "Throw 3 dice and enter each face. Each 10 adds a die", []int{10}},
		{nwod.System, "", `, "modifiers": [{"dice": -5}]`, "Throw one chance die", []int{10}},
		{cofd.System, "", `, "again": 8, "rote": true`, "less than 8, once, add a die for every 8, 9 or 10", []int{8, 9, 10}},
		{cofd.System, "", `, "again": 0`, "Throw 3 dice and enter each face.", combattest.Missing},
		{v20.System, "", "", "Throw 3 dice and enter each face.", combattest.Missing},
		{v5.System, `, "resources": {"hunger": 2}`, "", "2 are Hunger dice: enter them last.", combattest.Missing},
		{larp.System, "", "", "Draw 3 tokens from the bag", combattest.Missing},
	} {
		t.Run(c.system.ID, func(t *testing.T) {
			pair(t, c.system, manual+c.sheet, blank).Do(`{"type": "test", "actor": "a", "reflexive": true, "traits": ["brawl"]%s}`, c.params).
				Want("prompts.0.again", c.again, "prompts.0.counts", "successes").Says("prompts.0.how", c.how)
		})
	}
	// With these every face calls for another die, and still only the pool is picked up.
	pair(t, cofd.System, manual, blank).Do(`{"type": "test", "actor": "a", "reflexive": true, "traits": ["brawl"], "again": 8, "rote": true}`).Want("prompts.0.throw", 3)
	pair(t, nwod.System, manual, blank).Do(`{"type": "start"}`).Want("prompts.0.counts", "total").Says("prompts.0.how", "The total is that face plus")
}

func TestARoughRollHasNoMarks(t *testing.T) {
	for _, system := range systems.All {
		f := combattest.New(t, system, `{"combatants": [{"name": "Thug", "traits": {"brawl": 5}}]}`)
		const test = `{"type": "test", "actor": "thug", "reflexive": true, "traits": ["brawl"], "modifiers": [{"dice": 30}]}`
		if f.Do(test).At("rolls.0.marks").Value == combattest.Missing {
			t.Errorf("%s gives the Storyteller no marks", system.ID)
		}
		seen, _ := f.Records[len(f.Records)-1].View(narrate.Viewer{Role: narrate.Spectator})
		combattest.NewDoc(t, seen).WantRoll("thug.test", "marks", combattest.Missing)
	}
}
