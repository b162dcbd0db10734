package encounter_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/systems"
	"affray/domain/systems/nwod"
	v20 "affray/domain/systems/v20"
)

var asMara = narrate.Viewer{Role: narrate.Player, Combatants: []string{"mara"}}

const (
	maraAndThug = `{"name": "Mara", "player": true}, {"name": "Thug", "side": "gang"}`
	lurker      = `{"name": "Lurker", "side": "shadows", "hidden": true}`
)

func inEverySystem(t *testing.T, test func(*testing.T, *combat.System)) {
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) { test(t, system) })
	}
}

// seenBy is the events that a viewer gets after creation.
func seenBy(t *testing.T, v narrate.Viewer, f *combattest.Fight) (events []combattest.Doc) {
	for _, record := range f.Records[1:] {
		if event, seen := record.View(v); seen {
			events = append(events, combattest.NewDoc(t, event))
		}
	}
	return events
}

// story is what Mara is told, less the seqs, which skip by design.
func story(t *testing.T, f *combattest.Fight) (lines []string) {
	for _, e := range seenBy(t, asMara, f) {
		// When a round opens after a hidden turn, her new actions come in an event with no words.
		if e.Text("summary") != "" || e.Text("type") != "end_turn" {
			lines = append(lines, fmt.Sprint(e.At("type"), e.At("actor"), e.At("action.type"), e.At("summary"), e.At("rolls"), e.At("turn"), e.At("outcome"), e.At("prompts")))
		}
	}
	return lines
}

// endTurns ends so many turns of those in sight, and the hidden turns between them.
func endTurns(f *combattest.Fight, turns int) {
	for turns > 0 || f.Encounter.Current().Hidden {
		if !f.Encounter.Current().Hidden {
			turns--
		}
		f.Do(`{"type": "end_turn"}`)
	}
}

func TestAPlayerReadsTheSameFightWithAndWithoutAHiddenCombatant(t *testing.T) {
	inEverySystem(t, func(t *testing.T, system *combat.System) {
		without := combattest.New(t, system, `{"combatants": [%s]}`, maraAndThug)
		without.Do(`{"type": "start", "order": ["mara", "thug"]}`)
		endTurns(without, 9)
		without.Do(`{"type": "apply_damage", "target": "thug", "amount": 99}`)
		for _, order := range []string{`"lurker", "mara", "thug"`, `"mara", "lurker", "thug"`, `"mara", "thug", "lurker"`} {
			f := combattest.New(t, system, `{"combatants": [%s, %s]}`, maraAndThug, lurker)
			f.Do(`{"type": "start", "order": [%s]}`, order)
			endTurns(f, 9)
			f.Do(`{"type": "apply_damage", "target": "thug", "amount": 99}`)
			if diff := cmp.Diff(story(t, without), story(t, f)); diff != "" {
				t.Errorf("in the order %s (-without +with):\n%s", order, diff)
			}
			f.Viewer, without.Viewer = asMara, asMara
			f.View().Want("turn", without.View().At("turn").Value, "outcome", without.View().At("outcome").Value)
			without.Viewer = narrate.TheStoryteller
		}
	})
}

func TestAHiddenAmbushIsNotAnnounced(t *testing.T) {
	inEverySystem(t, func(t *testing.T, system *combat.System) {
		for _, preset := range []string{"house", "book"} {
			const cast = `{"preset": %q, "combatants": [{"name": "Mara", "player": true, "control": {"dice": "manual"}}, {"name": "Thug", "side": "gang"} %s]}`
			without := combattest.New(t, system, cast, preset, "")
			without.Do(`{"type": "start", "order": ["mara", "thug"]}`)
			f := combattest.New(t, system, cast, preset, ", "+lurker)
			f.Do(`{"type": "start", "order": ["mara", "thug", "lurker"], "ambushers": ["lurker"]}`)
			// Mara's roll to notice it is the Storyteller's to make.
			for f.Encounter.Paused() {
				if prompts := f.Encounter.View(asMara).Prompts; len(prompts) > 0 {
					t.Fatalf("Mara is prompted for %s", prompts[0].Name)
				}
				f.Answer(`"successes": 2`)
			}
			if f.Encounter.Get("thug").Has("surprised") {
				continue // He loses his turn, which cannot be hidden.
			}
			if diff := cmp.Diff(story(t, without), story(t, f)); diff != "" {
				t.Errorf("%s (-without +with):\n%s", preset, diff)
			}
		}
	})
}

func TestThoseWhomAHiddenAmbushSurprisesLearnOnlyThat(t *testing.T) {
	f := combattest.New(t, nwod.System, `{"combatants": [%s, %s]}`, maraAndThug, lurker)
	f.Do(`{"type": "start", "order": ["mara", "thug", "lurker"], "ambushers": ["lurker"], "dice": {"mara.surprise": 0, "thug.surprise": 1}}`).Says("summary", "Mara is ambushed")
	seenBy(t, asMara, f)[0].Want("summary", "The fight begins. Round 1. It is Thug's turn.", "rolls", []any{}, "effects.0.detail", "Mara gains the condition surprised.")
}

func TestWhatAHiddenCombatantDoesAloneIsNotInAPlayersLog(t *testing.T) {
	f := combattest.New(t, v20.System, `{"combatants": [%s, %s]}`, maraAndThug, lurker)
	f.Do(`{"type": "ambush", "actor": "lurker", "target": "mara"}`)
	f.Do(`{"type": "start", "order": ["mara", "thug", "lurker"]}`)
	f.Do(`{"type": "declare", "actor": "lurker", "actions": [{"type": "attack"}]}`)
	f.Do(`{"type": "undo"}`)
	f.Do(`{"type": "reorder", "order": ["lurker", "mara", "thug"]}`)
	f.Patch("lurker", `{"control": {"dice": "manual"}}`)
	f.Do(`{"type": "attack", "actor": "lurker", "target": "mara", "force": true}`).Want("action.state", "paused")
	f.Do(`{"type": "undo"}`)
	f.Do(`{"type": "note", "text": "The lurker is her sire.", "private": true}`)
	f.Do(`{"type": "undo"}`).Says("summary", "takes back")
	f.Patch("thug", `{"traits": {"strength": 5}}`)
	f.Do(`{"type": "undo"}`)
	f.Remove("lurker")
	if events := seenBy(t, asMara, f); len(events) != 1 || events[0].Text("type") != "start" {
		t.Errorf("Mara gets more than the start: %v", events)
	}
	f.Do(`{"type": "note", "text": "Sirens."}`)
	f.Do(`{"type": "undo"}`)
	seenBy(t, asMara, f)[2].Says("summary", "takes back")
}

func TestAHiddenEventThatOpensARoundIsShownAsTheEndOfATurn(t *testing.T) {
	f := combattest.New(t, nwod.System, `{"combatants": [%s, %s]}`, maraAndThug, lurker)
	f.Do(`{"type": "start", "order": ["mara", "thug", "lurker"]}`)
	f.Do(`{"type": "attack", "target": "thug", "dice": {"attack": 0}, "end_turn": true}`)
	f.Do(`{"type": "end_turn"}`)
	f.Do(`{"type": "flee", "end_turn": true}`)
	seenBy(t, asMara, f)[3].Want("type", "end_turn", "action.type", "end_turn", "command.type", "end_turn", "actor", nil, "summary", "", "combatants.0.actions_left", 1)
}

func TestAPlayerWaitsForTheStorytellerDuringAHiddenTurn(t *testing.T) {
	f := combattest.New(t, nwod.System, `{"combatants": [%s, %s]}`, maraAndThug, lurker)
	f.Do(`{"type": "start", "order": ["lurker", "mara", "thug"]}`)
	f.Viewer = asMara
	turn := f.Want("turn.current", "mara").View().Int("turn.id")
	f.Legal("mara", "attack").Want("available", true)
	f.Refused("not_your_turn", `{"type": "attack", "target": "thug"}`).Want("detail", "The Storyteller is not ready for that yet; wait a moment, then try again.")
	f.Viewer = narrate.TheStoryteller
	f.Do(`{"type": "delay"}`)
	f.Viewer = asMara
	f.Do(`{"type": "end_turn", "if_turn": %d}`, turn).Want("turn.id", turn+1)
	f.Refused("stale_turn", `{"type": "end_turn", "actor": "mara", "if_turn": %d}`, turn)

	f = combattest.New(t, nwod.System, `{"combatants": [%s, %s]}`, maraAndThug, lurker)
	f.Do(`{"type": "start", "order": ["lurker", "thug", "mara"]}`)
	f.Viewer = asMara
	f.Refused("not_your_turn", `{"type": "flee", "actor": "mara"}`).Want("detail", "It is Thug's turn, not Mara's.")
}

func TestATieWithAHiddenCombatantIsBrokenInSecret(t *testing.T) {
	f := combattest.New(t, nwod.System, `{"combatants": [%s, %s]}`, maraAndThug, lurker)
	f.Do(`{"type": "start", "dice": {"mara.initiative": [5], "lurker.initiative": [5], "thug.initiative": [1]}}`).Roll("mara.tiebreak")
	if shown := string(input.Encode(seenBy(t, asMara, f)[0].Value)); strings.Contains(shown, "tiebreak") {
		t.Errorf("Mara is shown %s", shown)
	}
}

func TestThePlayerOfAHiddenCombatantSeesItsTurnsComeAndGo(t *testing.T) {
	f := combattest.New(t, nwod.System, `{"combatants": [%s, %s]}`, maraAndThug, lurker)
	f.Do(`{"type": "start", "order": ["lurker", "mara", "thug"]}`)
	f.Do(`{"type": "end_turn"}`)
	events := seenBy(t, narrate.Viewer{Role: narrate.Player, Combatants: []string{"lurker"}}, f)
	events[0].Want("turn.current", "lurker", "summary", "The fight begins. Round 1. It is Lurker's turn.")
	events[1].Want("turn.current", "mara", "summary", "It is Mara's turn.")
}
