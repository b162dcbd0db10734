package api_test

import (
	"net/http"
	"strings"
	"testing"

	"affray/api/apitest"
)

// The test of access holds that expectations has every route.
func TestEveryRouteRefusesAParameterThatItDoesNotHave(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	token := s.Post(fight+"/tokens", `{"role": "spectator"}`).Text("id")
	character := s.Post("/v1/characters", `{"system": "nwod", "name": "Ilse"}`).Text("id")
	fill := strings.NewReplacer("/v1/encounters/{id}", fight, "{cid}", "mara", "{tid}", token, "{character}", character, "{system}", "nwod")
	for route, expected := range expectations {
		method, path, _ := strings.Cut(fill.Replace(route), " ")
		reply := s.Send(method, path+"?view=spectator", expected.body)
		if strings.HasPrefix(path, "/v1/") {
			reply.Fails(http.StatusUnprocessableEntity, "invalid").Want("errors.0.pointer", "/view")
		} else {
			reply.OK()
		}
	}
	s.Post(fight+"/actions?dry_run=true", `{"type": "end_turn"}`).Fails(http.StatusUnprocessableEntity, "invalid").Says("detail", "nothing was done")
	s.Get(fight+"?_=1700000000").OK().Want("version", 2)
	for _, page := range []string{"/table?fbclid=1", "/table/js/main.js?v=2", "/docs?v=2"} {
		s.As("").Get(page).OK()
	}
}

func TestARevokedTokenIsToldOnlyThatWhateverItsQuery(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	made := s.Post(fight+"/tokens", `{"role": "storyteller"}`)
	revoked := s.As(made.Text("token"))
	revoked.Get("/v1/me").OK()
	s.Another().Delete(made.Header.Get("Location")).Is(http.StatusNoContent)
	revoked.Post(fight+"/actions?dry_run=true", `{"type": "end_turn"}`).Fails(http.StatusUnauthorized, "unauthorized")
}

func TestADeleteDoesNotPassOverItsBody(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	s.Send(http.MethodDelete, fight, `{"dry_run": true}`).Fails(http.StatusUnprocessableEntity, "invalid").Says("detail", "takes no body")
	s.Send(http.MethodDelete, fight, `{}`).Is(http.StatusNoContent)
}
