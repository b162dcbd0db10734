package api_test

import (
	"net/http"
	"strings"
	"testing"

	"affray/api/apitest"
	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/legal"
)

// duel is a V20 fight with no declarations, in which a blow calls for a choice and rolls on both sides.
func duel(s *apitest.Server, first, second string) (fight string, mara apitest.Client) {
	fight = s.Encounter(`{"system": "v20", "seed": 1, "options": {"declarations": false}, "combatants": [
		{"name": "Mara", "player": true, "traits": {"brawl": 3}}, {"name": "Thug", "traits": {"brawl": 4}}, {"name": "Lurker", "hidden": true}]}`)
	s.Act(fight, `{"type": "start", "order": [%q, %q, "lurker"]}`, first, second)
	return fight, s.Token(fight, `{"role": "player", "combatants": ["mara"]}`)
}

func TestAPlayerHasNoneOfTheStorytellersActions(t *testing.T) {
	inEverySystem(t, func(t *testing.T, s *apitest.Server, system *combat.System) {
		fight := s.Encounter(`{"system": %q, "combatants": [{"name": "Mara"}, {"name": "Thug"}]}`, system.ID)
		mara, spectator := s.Token(fight, `{"role": "player", "combatants": ["mara"]}`), s.Token(fight, `{"role": "spectator"}`)
		theirs := strings.Fields("start next_round reorder end undo apply_damage apply_healing set_condition clear_condition pass_time")
		for _, action := range legal.Describe(system).Actions {
			body, _ := input.ParseObject(action.Example)
			body["actor"] = "thug"
			mara.Post(fight+"/actions", text(body)).Fails(http.StatusForbidden, "forbidden")
			body["actor"] = "mara"
			spectator.Post(fight+"/actions", text(body)).Fails(http.StatusForbidden, "forbidden")
		}
		for _, name := range theirs {
			if system.Refuses(name) == nil {
				mara.Post(fight+"/actions", `{"type": %q, "actor": "mara"}`, name).Fails(http.StatusForbidden, "forbidden")
			}
		}
		s.Get(fight).Want("version", 1)
	})
}

func TestAPlayerGivesOnlyTheirOwnDiceAndAnswers(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight, mara := duel(s, "mara", "thug")
	forbidden := func(extras ...string) {
		t.Helper()
		for _, extra := range extras {
			mara.Post(fight+"/actions", `{"type": "attack", "target": "thug", %s}`, extra).Fails(http.StatusForbidden, "forbidden")
		}
	}
	forbidden(`"dice": {"attack": 5}`, `"dice": {"mara.attack": 5}`, `"force": true`)
	s.Patch(fight+"/combatants/mara", `{"control": {"dice": "manual"}}`).OK()
	s.Patch(fight+"/combatants/thug", `{"control": {"dice": "manual"}}`).OK()
	forbidden(`"dice": {"soak": 0}`, `"dice": {"thug.soak": 0}`, `"answers": {"defense": "none"}`, `"answers": {"thug.defense": "none"}`,
		`"modifiers": [{"dice": -5, "roll": "soak"}]`, `"modifiers": [{"dice": -5, "roll": "thug.soak"}]`)

	prompt := mara.Act(fight, `{"type": "attack", "target": "thug", "dice": {"attack": 3, "damage": 2}}`).
		WantRoll("mara.attack", "entered", true).Want("prompts.0.combatant", "thug", "prompts.0.question", "", "prompts.0.pool", "<missing>").Text("prompts.0.id")
	for _, extra := range []string{``, `, "successes": 0`, `, "actor": "mara"`} {
		mara.Post(fight+"/actions", `{"type": "answer", "prompt": %q %s}`, prompt, extra).Fails(http.StatusForbidden, "forbidden")
	}
	s.Act(fight, `{"type": "answer", "prompt": %q, "successes": 1}`, prompt).Want("action.state", "done", "rolls.2.combatant", "thug", "rolls.2.entered", true)
}

func TestAPlayerIsPromptedForTheirOwnDefence(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight, mara := duel(s, "thug", "mara")
	mara.Patch(fight+"/combatants/mara", `{"control": {"ask": ["defense"]}}`).OK()
	s.Act(fight, `{"type": "attack", "target": "mara"}`)
	mara.Get(fight).Want("prompts.0.id", "p4", "prompts.0.name", "defense").Find("prompts.0.choices", "value", "dodge").Want("value", "dodge")
	s.Token(fight, `{"role": "spectator"}`).Get(fight).Want("prompts.0.combatant", "mara", "prompts.0.choices", []any{})
	for _, extra := range []string{`"dice": {"attack": 0}`, `"dice": {"thug.attack": 0}`, `"dice": {"mara.soak": 9}`, `"force": true`} {
		mara.Post(fight+"/actions", `{"type": "answer", "prompt": "p4", "choice": "dodge", %s}`, extra).Fails(http.StatusForbidden, "forbidden")
	}
	mara.Act(fight, `{"type": "answer", "prompt": "p4", "choice": "dodge", "end_turn": true}`).Want("by", "player", "action.state", "done", "turn.current", "thug")
}

func TestAPlayersDiceNeverDisplaceTheStorytellers(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight, mara := duel(s, "thug", "mara")
	s.Patch(fight+"/combatants/mara", `{"control": {"ask": ["defense"], "dice": "manual"}}`).OK()
	s.Act(fight, `{"type": "attack", "target": "mara", "modifiers": [{"dice": 20}], "dice": {"damage": 4}}`)
	mara.Act(fight, `{"type": "answer", "prompt": "p4", "choice": "none", "dice": {"damage": 0, "soak": 0}}`).Want("damage.0.amount", 2)
	s.Get(fight+"/events?after=4").At("items.0").WantRoll("thug.damage", "entered", true)
}

// What the Storyteller sent with an action comes up again when a player's answer resumes it.
func TestAnAnswerTellsAPlayerNothingOfTheStorytellersCommand(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight, mara := duel(s, "mara", "thug")
	mara.Patch(fight+"/combatants/mara", `{"control": {"ask": ["defense"]}}`).OK()
	s.Act(fight, `{"type": "attack", "actor": "thug", "target": "mara", "force": true, "dice": {"lurker.soak": 1}}`)
	mara.Act(fight, `{"type": "answer", "prompt": "p4", "choice": "none"}`).Want("warnings", []any{}, "action.state", "done")
	s.Get(fight+"/events?after=4").Find("items.0.warnings", "code", "unused_dice").Says("detail", "Lurker's soak")

	// The Storyteller's slip is not the player's to hear of, nor to be stopped by.
	s.Act(fight, `{"type": "attack", "actor": "thug", "target": "mara", "force": true, "dice": {"attack": 3, "damage": [7]}}`)
	mara.Act(fight, `{"type": "answer", "prompt": "p6", "choice": "none"}`).Want("warnings", []any{}, "prompts.0.combatant", "thug", "prompts.0.pool", "<missing>")
	s.Get(fight+"/events?after=6").Want("items.0.prompts.0.pool", 4).Find("items.0.warnings", "code", "dice_count").Says("detail", "4 faces")
}

func TestAPlayerEditsOnlyTheirStandingAnswers(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "v5", "combatants": [{"name": "Mara", "control": {"dice": "manual", "defaults": {"injury": "blinded"}}}]}`)
	mara, sheet := s.Token(fight, `{"role": "player", "combatants": ["mara"]}`), fight+"/combatants/mara"
	for _, patch := range []string{
		`{"name": "M"}`, `{"health": {"damage": null}}`, `{"hidden": true}`, `{"metadata": {"a": 1}}`, `{"external_id": "x"}`,
		`{"control": null}`, `{"control": {"dice": "server"}}`, `{"control": {"ask": []}, "traits": {"strength": 5}}`,
		`{"control": {"defaults": {"Injury": "broken_limb"}}}`, `{"control": {"defaults": {"injury": null}}}`, `{"control": {"defaults": null}}`,
	} {
		mara.Patch(sheet, patch).Fails(http.StatusForbidden, "forbidden")
	}
	mara.Patch(sheet, `{"name": "Queen"}`).Says("detail", "combatants: control.ask, control.defaults")
	mara.Patch(sheet, `{"control": {"ask": ["defense"], "defaults": {"defense": "fight"}}}`).OK().
		Want("control.ask", []string{"defense"}, "control.dice", "manual", "control.defaults", map[string]string{"defense": "fight", "injury": "blinded"})

	fight = s.Encounter(`{"system": "cofd", "combatants": [{"name": "Mara"}]}`)
	s.Token(fight, `{"role": "player", "combatants": ["mara"]}`).Patch(fight+"/combatants/mara", `{"intent": {"text": "Get away"}}`).OK().Want("intent.text", "Get away")
}
