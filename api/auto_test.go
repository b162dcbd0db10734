package api_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"affray/api/apitest"
)

const gangFight = `{"system": "nwod", "options": {"prompt_seconds": %d}, "combatants": [{"name": "Rex", "player": true, "overrides": {"health": 40}},
	{"name": "Thug", "side": "gang", "count": 2, "pools": {"physical": 5}, "control": {"dice": %q}}]}`

// ALL-34
func TestAutoIsStoredWholeAndRetriedOnce(t *testing.T) {
	s := apitest.Start(t)
	fight := s.Encounter(gangFight, 0, "server")
	s.Act(fight, `{"type": "start", "order": ["thug-1", "thug-2", "rex"]}`)
	keyed := s.With("Idempotency-Key", "npcs")
	keyed.Act(fight, `{"type": "auto"}`).Want("played", []int{3, 4, 5, 6}, "seq", 6, "by", "auto")
	text := keyed.With("Accept", "text/plain").Act(fight, `{"type": "auto"}`).Body
	if !strings.Contains(text, "Thug 1 attacks Rex") || !strings.Contains(text, "Thug 2 attacks Rex") {
		t.Errorf("the retry, as text, is %q", text)
	}
	s.Another().Get(fight).OK().Want("version", 6, "turn.current", "rex")
	s.Token(fight, `{"role": "player", "combatants": ["rex"]}`).Post(fight+"/actions", `{"type": "auto"}`).Fails(403, "forbidden")
	s.Post("/v1/encounters/import", "%s", s.Get(fight+"/export").OK().Body).Is(201)
}

// ALL-35
func TestAPromptIsAnsweredOnceByWhicheverInstance(t *testing.T) {
	s := apitest.Start(t)
	fight, answered := s.Encounter(gangFight, 1, "manual"), s.Encounter(gangFight, 1, "manual")
	for _, each := range []string{fight, answered} {
		s.Act(each, `{"type": "start", "order": ["thug-1", "thug-2", "rex"]}`)
		s.Act(each, `{"type": "attack", "target": "rex"}`).Want("action.state", "paused")
	}
	s.Act(answered, `{"type": "answer", "prompt": "p3", "successes": 1}`)
	imported := "/v1/encounters/" + s.Post("/v1/encounters/import", "%s", s.Get(fight+"/export").OK().Body).Is(201).Text("id")

	// Instances that start after the prompt opened stand for a restart.
	var instances sync.WaitGroup
	for _, instance := range []*apitest.Server{s.Another(), s.Another()} {
		instances.Go(func() {
			for until := time.Now().Add(1500 * time.Millisecond); time.Now().Before(until); time.Sleep(20 * time.Millisecond) {
				if err := instance.Service.ExpirePrompts(t.Context()); err != nil {
					t.Error(err)
				}
			}
		})
	}
	instances.Wait()
	if err := s.Service.ExpirePrompts(t.Context()); err != nil {
		t.Error(err)
	}
	for each, by := range map[string]string{fight: "timer", imported: "timer", answered: "storyteller"} {
		s.Get(each).OK().Want("version", 4, "prompts", []any{})
		s.Get(each+"/events?after=3").OK().Want("items.0.by", by, "items.0.action.state", "done")
	}
}
