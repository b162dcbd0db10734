package api_test

import (
	"net/http"
	"strings"
	"testing"

	"affray/api/apitest"
)

// alleyWithSecrets has something that each kind of viewer may not see.
func alleyWithSecrets(s *apitest.Server) string {
	fight := startAlley(s)
	s.Post(fight+"/combatants", `{"name": "Lurker", "hidden": true, "initiative": 1}`).Is(http.StatusCreated)
	s.Act(fight, `{"type": "note", "text": "The door is mined.", "private": true}`)
	s.Act(fight, `{"type": "attack", "target": "thug-1", "dice": {"attack": 2}}`)
	return fight
}

var viewers = map[string]string{
	"spectator":     `{"role": "spectator"}`,
	"Mara":          `{"role": "player", "combatants": ["mara"]}`,
	"thug-1,thug-2": `{"role": "player", "combatants": ["thug-1", "thug-2"]}`,
}

func TestAsReadsWhatSuchATokenReads(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := alleyWithSecrets(s)
	for who, body := range viewers {
		token := s.Token(fight, body)
		for _, path := range []string{
			"", "/combatants", "/combatants/mara", "/combatants/thug-1", "/combatants/lurker", "/combatants/mara/actions",
			"/events", "/damage-log", "/tokens", "/export",
		} {
			for _, accept := range []string{"application/json", "text/plain"} {
				want, got := token.With("Accept", accept).Get(fight+path), s.With("Accept", accept).Get(fight+path+"?as="+who)
				if got.Status != want.Status || got.Body != want.Body {
					t.Errorf("%s as %s is %d %s\nand a token gets %d %s", path, who, got.Status, got.Body, want.Status, want.Body)
				}
			}
		}
		byToken, byKey := openStream(t, token, fight+"/stream?after=2"), openStream(t, s.Client, fight+"/stream?after=2&as="+who)
		if got, want := byKey.next().String(), byToken.next().Want("type", "attack").String(); got != want {
			t.Errorf("the stream as %s has %s\nand a token's has %s", who, got, want)
		}
	}
}

func TestAsHasTheRightsOfSuchATokenOnEveryRoute(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	for _, route := range routesOf(t, s.Router) {
		method, pattern, _ := strings.Cut(route, " ")
		if !strings.HasPrefix(pattern, "/v1/encounters/{id}") || method == http.MethodHead {
			continue
		}
		here, want := newScene(s, s.Client, s.Client), expectations[route]
		for _, as := range [][2]string{{"spectator", "a spectator"}, {"thug-1", "another player"}, {"mara", "Mara's player"}} {
			got := statusOf(t, s.Client, method, here.fill.Replace(pattern)+"?as="+as[0], here.fill.Replace(want.body))
			if refusal := want.refusal(as[1], pattern); refusal != 0 && got != refusal || refusal == 0 && got/100 != 2 {
				t.Errorf("%s as %s: got %d, want %d (0 is any success)", route, as[0], got, refusal)
			}
		}
	}
}

func TestAsNeverFallsBackToTheStoryteller(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := alleyWithSecrets(s)
	for query, says := range map[string]string{
		"as=": "is empty", "as": "is empty", "as=%20": "is empty", "as=mara,": "viewer", "as=storyteller": "spectator",
		"as=lurkr": "viewer", "as=mara&as=spectator": "is repeated", "ass=mara": "as",
	} {
		refusal := s.Get(fight+"?"+query).Fails(http.StatusUnprocessableEntity, "invalid").Says("detail", says)
		if strings.Contains(refusal.String(), "lurker") {
			t.Errorf("%s names someone who is hidden: %s", query, refusal)
		}
	}
	s.Get("/v1/encounters?as=spectator").Fails(http.StatusUnprocessableEntity, "invalid")
	s.Token(fight, viewers["spectator"]).Get(fight+"?as=mara").Fails(http.StatusForbidden, "forbidden")
	s.Token(fight, viewers["spectator"]).Post(fight+"/actions?as=mara", `{"type": "end_turn"}`).Fails(http.StatusForbidden, "forbidden")
	s.NewAccount("strangers").Get(fight+"?as=spectator").Fails(http.StatusNotFound, "not_found")
	s.Post(fight+"/actions?as=mara", `{"type": "attack", "target": "thug-1", "force": true}`).Fails(http.StatusForbidden, "forbidden")
	// The key is itself again on its next request.
	s.Get(fight + "/combatants/lurker").OK()
}

func TestAsIsAPartOfATagAndOfARetry(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	marasTag := s.Get(fight + "?as=mara").Header.Get("ETag")
	s.With("If-None-Match", marasTag).Get(fight + "?as=mara").Is(http.StatusNotModified)
	s.With("If-None-Match", marasTag).Get(fight + "?as=spectator").OK()
	s.With("If-None-Match", s.Get(fight).Header.Get("ETag")).Get(fight + "?as=mara").OK()

	const attack = `{"type": "attack", "target": "thug-1"}`
	keyed := s.With("Idempotency-Key", "k")
	first := keyed.Post(fight+"/actions?as=mara", attack).OK()
	keyed.Post(fight+"/actions", attack).Fails(http.StatusUnprocessableEntity, "idempotency_mismatch")
	s.Delete(fight + "/combatants/mara").Is(http.StatusNoContent)
	keyed.Post(fight+"/actions?as=mara", attack).OK().WantHeader("Idempotent-Replayed", "true").Want("summary", first.Text("summary"), "damage", first.At("damage").Value)
}
