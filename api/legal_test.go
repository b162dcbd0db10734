package api_test

import (
	"net/http"
	"testing"

	"affray/api/apitest"
	"affray/domain/combat"
)

func TestTheLegalActionsAloneSeeAFightThrough(t *testing.T) {
	inEverySystem(t, func(t *testing.T, s *apitest.Server, system *combat.System) {
		for seed := range 2 {
			c := chooser(seed)
			fight := s.Encounter(text(randomCast(system, c)))
			if seed == 1 {
				s.Patch(fight+"/combatants/mara", `{"control": {"dice": "manual"}}`).OK()
			}
			gang := s.Token(fight, `{"role": "player", "combatants": ["thug-1", "thug-2"]}`)
			players := map[string]apitest.Client{"mara": s.Token(fight, `{"role": "player", "combatants": ["mara"]}`), "thug-1": gang, "thug-2": gang}
			event, hits := s.Act(fight, `{"type": "start"}`), 0
			for event.At("outcome").Value == nil {
				if event.Int("seq") > 500 {
					t.Fatalf("fight %d does not end: %s", seed, s.With("Accept", "text/plain").Get(fight).Body)
				}
				actor := waitingFor(event.Doc)
				client := players[actor]
				list := client.Get(fight + "/combatants/" + actor + "/actions")
				if list.Find("items", "type", "answer").Text("reason.code") == "forbidden" {
					client = s.Client
					list = client.Get(fight + "/combatants/" + actor + "/actions")
				}
				event = client.Act(fight, text(chooseFrom(t, c, actor, list)))
				hits += len(event.List("damage"))
			}
			if seed == 0 && hits == 0 {
				t.Errorf("nobody was hurt in %d events", event.Int("seq"))
			}
		}
	})
}

func TestAnUnavailableActionIsRefusedForTheReasonGiven(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(alley)
	mara := s.Token(fight, `{"role": "player", "combatants": ["mara"]}`)
	refused := func(code string) {
		t.Helper()
		attack := mara.Get(fight+"/combatants/mara/actions").OK().Find("items", "type", "attack").Want("available", false, "reason.code", code)
		mara.Post(fight+"/actions", `{"type": "attack", "actor": "mara", "target": "thug-1"}`).Fails(http.StatusConflict, code).Want("detail", attack.Text("reason.detail"))
	}
	refused("not_started")
	s.Act(fight, `{"type": "start", "order": ["thug-1", "mara", "thug-2"]}`)
	refused("not_your_turn")
	s.Act(fight, `{"type": "end_turn"}`)

	s.Post(fight+"/combatants", `{"name": "Lurker", "hidden": true}`).Is(http.StatusCreated)
	s.Patch(fight+"/combatants/thug-2", `{"status": "fled"}`).OK()
	s.Patch(fight+"/combatants/mara", `{"control": {"dice": "manual"}}`).OK()
	mara.Get(fight+"/combatants/mara/actions").Find("items", "type", "attack").Want("available", true, "reason", nil).
		Find("params", "name", "target").Want("required", true, "choices", []any{map[string]string{"value": "thug-1", "label": "Thug 1"}})

	mara.Act(fight, `{"type": "attack", "target": "thug-1"}`)
	refused("prompt_open")
	mara.Get(fight+"/combatants/mara/actions").Want("items.0.type", "answer", "items.0.params.0.choices.0.value", "p7")
	mara.Act(fight, `{"type": "answer", "prompt": "p7", "successes": 0}`)
	refused("no_action_left")
	s.Act(fight, `{"type": "end"}`)
	refused("encounter_ended")
}

func TestTheLegalActionsMayBeOnlyTheAvailableOnes(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	path := fight + "/combatants/mara/actions"
	all, want := s.Get(path), []any{}
	for _, action := range all.List("items") {
		if action.At("available").Value == true {
			want = append(want, action.Value)
		}
	}
	if len(want) == 0 || len(want) == len(all.List("items")) {
		t.Fatalf("%d of the actions are available", len(want))
	}
	s.With("If-None-Match", all.Header.Get("ETag")).Get(path+"?available=true").OK().Want("items", want)
	s.Get(path+"?available=false").Want("items", all.At("items").Value)

	holder := s.With("If-None-Match", s.Get(path+"?available=true").Header.Get("ETag"))
	s.Act(fight, `{"type": "note", "text": "It starts to rain."}`)
	holder.Get(path + "?available=true").Is(http.StatusNotModified)
	s.Act(fight, `{"type": "end_turn"}`)
	holder.Get(path + "?available=true").OK()
}
