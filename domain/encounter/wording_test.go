package encounter_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/problem"
	"affray/domain/systems/nwod"
)

func TestWordsForPeopleHaveNoIdsOrEventNumbers(t *testing.T) {
	f := combattest.New(t, nwod.System, `{"combatants": [{"name": "Mara Voss", "control": {"dice": "manual"}}, {"name": "Thug"}]}`)
	f.Patch("thug", `{"name": "Big Thug"}`)
	f.Do(`{"type": "undo"}`).Says("summary", "The Storyteller takes back the last edit")
	f.Do(`{"type": "start", "order": ["mara-voss", "thug"]}`)
	f.Refused("stale_turn", `{"type": "end_turn", "if_turn": 99}`).
		Want("detail", "This was meant for another turn, and play has moved on.", "turn", f.Encounter.Turn.ID)
	f.Refused("not_last", `{"type": "undo", "seq": 1}`).Says("detail", "That is not the last command").Want("last", 4)
	f.Do(`{"type": "end_turn", "dice": {"mara-voss.attack.2": 1}}`).Want("warnings.0.detail", "The dice for Mara Voss's attack (number 2) were not needed.")
	f.Do(`{"type": "undo"}`).Says("summary", "The Storyteller takes back the last command")

	prompt := f.Do(`{"type": "attack", "target": "thug"}`).Text("prompts.0.id")
	f.Refused("prompt_open", `{"type": "end_turn"}`).
		Want("detail", "Play is waiting for Mara Voss; answer the prompt or undo the action.", "prompt", prompt)
	f.Refused("prompt_closed", `{"type": "answer", "prompt": "p1"}`).Says("detail", "That prompt is not open")
}

func TestAFaultInsideAnotherHasNoPointer(t *testing.T) {
	if got := problem.Clause(problem.Field("/weapons/0/damage_type", "is required")); got != "weapons, item 1, damage type: is required" {
		t.Errorf("it reads %q", got)
	}
}
