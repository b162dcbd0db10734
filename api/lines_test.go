package api_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"affray/api/apitest"
)

func TestALineIsAnsweredAsItsCommandIs(t *testing.T) { // ALL-39
	s := apitest.Start(t)
	fight, mara := duel(s, "mara", "thug")
	s.Patch(fight+"/combatants/mara", `{"control": {"dice": "manual"}}`).OK()
	const command = `{"actor":"mara","dice":{"attack":[1,2,3,4,5]},"target":"thug","type":"attack"}`
	if dry := mara.Post(fight+"/lines?dry_run=true", "mara hits thu dice=1,2,3,4,5").OK(); dry.Body != `{"command":`+command+"}\n" {
		t.Errorf("a dry run gives %s", dry.Body)
	}
	s.Get(fight).Want("version", 3)

	mara.With("If-Match", `"1"`).Post(fight+"/lines", "next").Is(http.StatusPreconditionFailed)
	once := mara.With("Idempotency-Key", "k").With("If-Match", `"3"`)
	first := once.Post(fight+"/lines", "mara hits thu dice=1,2,3,4,5\r\n").OK().WantHeader("ETag", `"4"`)
	if !strings.Contains(first.Body, `"command":`+command) {
		t.Errorf("the event is %s", first.Body)
	}
	if again := once.Post(fight+"/lines", "mara hits thu dice=1,2,3,4,5\r\n").OK().WantHeader("Idempotent-Replayed", "true"); again.Body != first.Body {
		t.Errorf("a retry gives %s", again.Body)
	}
	once.Post(fight+"/lines", "next").Is(http.StatusUnprocessableEntity)
	if got := mara.With("Accept", "text/plain").Post(fight+"/lines", "\xFF\xFEn\x00e\x00x\x00t\x00").OK().Body; !strings.Contains(got, "It is Thug's turn.") {
		t.Errorf("a line in UTF-16 gives %s", got)
	}
}

func TestALineIsRefusedAsJSONOrAsText(t *testing.T) { // ALL-39, ALL-40
	s := apitest.Start(t)
	fight, mara := duel(s, "thug", "mara")
	s.Post(fight+"/lines", "attack mara hea").Fails(http.StatusUnprocessableEntity, "invalid").Want("word", "hea", "could_mean", []string{"head", "heart"})
	spectator := s.Token(fight, `{"role": "spectator"}`)
	for _, c := range []struct {
		client      apitest.Client
		line, words string
		status      int
	}{
		{mara, "attack thug", "(not_your_turn)", http.StatusConflict},
		{mara, "attack lurker", `"lurker" is not anyone here; try "mara" or "thug".`, http.StatusUnprocessableEntity},
		{mara, "undo", "Only the Storyteller", http.StatusForbidden},
		{spectator, "nonsense", "only watch", http.StatusForbidden},
		{s.As("afk_wrong"), "next", "(unauthorized)", http.StatusUnauthorized},
		{s.NewAccount("other"), "next", "(not_found)", http.StatusNotFound},
	} {
		reply := c.client.With("Accept", "text/plain").Post(fight+"/lines", "%s", c.line).Is(c.status).WantHeader("Content-Type", "text/plain; charset=utf-8")
		if !strings.Contains(reply.Body, c.words) || strings.Count(reply.Body, "\n") != 1 {
			t.Errorf("%s: %q", c.line, reply.Body)
		}
		if c.status != http.StatusConflict {
			c.client.Post(fight+"/lines?dry_run=true", "%s", c.line).Is(c.status)
		}
	}
}

func TestCompletionsAreTheCallers(t *testing.T) { // ALL-40
	s := apitest.Start(t)
	fight, mara := duel(s, "mara", "thug")
	path := fight + "/completions?line=" + url.QueryEscape("attack lu")
	s.Get(path).OK().Want("items", []any{map[string]any{"word": "lurker", "kind": "combatant", "description": "Lurker", "line": "attack lurker "}})
	mara.Get(path).OK().Want("items", []any{})
	s.Get(path+"&as=mara").OK().Want("items", []any{})
	mara.Get(fight+"/completions?line=attack+").OK().Want("items.0.line", "attack mara ")
}
