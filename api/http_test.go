package api_test

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"affray/api/apitest"
)

func TestMediaTypesAreReadInAnyCase(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	s.With("Accept", "TEXT/PLAIN").Get(fight).WantHeader("Content-Type", "text/plain; charset=utf-8")
	s.With("Accept", "Application/JSON;Q=0.5, Text/CSV").Get(fight+"/damage-log").WantHeader("Content-Type", "text/csv; charset=utf-8")
	s.With("Content-Encoding", "Identity").Act(fight, `{"type": "end_turn"}`)

	request := s.Request(http.MethodGet, fight, "")
	request.Header["Accept"] = []string{"application/json;q=0.5", "text/plain"}
	response, err := s.HTTP.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if got := response.Header.Get("Content-Type"); !strings.HasPrefix(got, "text/plain") {
		t.Errorf("an Accept of two lines gets %s", got)
	}
}

func TestHeadIsAnsweredWhereverGetIs(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	err := chi.Walk(s.Router, func(method, path string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if method == http.MethodGet && !s.Router.Match(chi.NewRouteContext(), http.MethodHead, path) {
			t.Errorf("%s takes no HEAD", path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range []string{"/", "/docs", "/docs/swagger-ui.css"} {
		s.Send(http.MethodHead, page, "").OK()
	}
	s.Send(http.MethodHead, startAlley(s)+"/stream", "").OK().WantHeader("Content-Type", "text/event-stream")
	if open := s.Service.Feeds(); open != 0 {
		t.Errorf("HEAD left %d streams open", open)
	}
}

func TestAnEncounterImportsFromAForm(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	file := s.Get(eventfulAlley(s) + "/export").Body
	asForm := func(parts ...string) (apitest.Client, string) {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		for _, name := range parts {
			part, _ := form.CreateFormFile(name, "fight.json")
			_, _ = part.Write([]byte(file))
		}
		_ = form.Close() // A buffer takes every write.
		return s.With("Content-Type", form.FormDataContentType()).With("Idempotency-Key", "k"), body.String()
	}
	client, body := asForm("a", "b")
	client.Post(importPath, body).Fails(http.StatusUnprocessableEntity, "invalid").Says("detail", `the parts "a" and "b"`)
	client.Post(importPath, body[:900]).Fails(http.StatusBadRequest, "malformed_json").Says("detail", "is cut short")
	client, body = asForm()
	client.Post(importPath, body).Fails(http.StatusBadRequest, "malformed_json").Says("detail", "has no file")
	for _, replayed := range []string{"", "true"} {
		client, body = asForm("file")
		client.Post(importPath, body).Is(http.StatusCreated).WantHeader("Idempotent-Replayed", replayed).Want("version", 8)
	}
}
