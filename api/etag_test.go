package api_test

import (
	"net/http"
	"strings"
	"testing"

	"affray/api/apitest"
)

func TestNoReadIsReusedAcrossCredentialsOrMediaTypes(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	const mara = `{"role": "player", "combatants": ["mara"]}`
	callers := []apitest.Client{s.Client, s.Token(fight, `{"role": "storyteller"}`), s.Token(fight, mara), s.Token(fight, mara)}
	withText := callers
	for _, caller := range callers {
		withText = append(withText, caller.With("Accept", "text/plain"))
	}
	for path, readers := range map[string][]apitest.Client{
		"": withText, "/combatants": callers, "/combatants/thug-1": callers, "/combatants/mara/actions": callers,
	} {
		for i, first := range readers {
			tag := first.Get(fight+path).OK().WantHeader("Cache-Control", "no-store").Header.Get("ETag")
			for j, second := range readers {
				if got := second.With("If-None-Match", tag).Get(fight + path).Status; (got == http.StatusNotModified) != (i == j) {
					t.Errorf("%s: reader %d gets %d with the tag %s of reader %d", path, j, got, tag, i)
				}
			}
		}
	}
	for _, path := range []string{"/v1/me", fight + "/events", fight + "/damage-log?format=csv", fight + "/export", fight + "/tokens"} {
		s.Get(path).OK().WantHeader("Cache-Control", "no-store")
	}
}

func TestEveryTagCarriesTheVersionForIfMatch(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	s.Get(fight).WantHeader("ETag", `"2"`)
	player := s.Token(fight, `{"role": "player", "combatants": ["mara"]}`)
	tag := player.With("Accept", "text/plain").Get(fight).Header.Get("ETag")
	if !strings.HasPrefix(tag, `"2-`) {
		t.Errorf("the tag of version 2 is %s", tag)
	}
	const edit = `{"control": {"ask": ["*"]}}`
	player.With("If-Match", tag).Patch(fight+"/combatants/mara", edit).OK().WantHeader("ETag", `"3"`)
	player.With("If-Match", tag).Post(fight+"/actions", `{"type": "end_turn"}`).Fails(http.StatusPreconditionFailed, "stale_version")
	player.With("If-Match", `"3"`).Act(fight, `{"type": "end_turn"}`)
}
