package api_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"affray/api/apitest"
	"affray/domain/columns"
)

func TestRepliesAreCompressedButStreamsAreNot(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	get := func(path string) *http.Response {
		response, err := s.HTTP.Do(s.With("Accept-Encoding", "gzip").Request(http.MethodGet, path, ""))
		if err != nil {
			t.Fatal(err)
		}
		return response
	}
	for _, path := range []string{fight, fight + "/combatants/mara/actions", "/v1/systems/v5", "/openapi.yaml", "/table/js/api.js"} {
		response := get(path)
		unpacker, err := gzip.NewReader(response.Body)
		if err != nil {
			t.Fatalf("%s is not gzip: %v", path, err)
		}
		unpacked, err := io.ReadAll(unpacker)
		_ = response.Body.Close()
		plain := s.With("Accept-Encoding", "identity").Get(path).WantHeader("Content-Encoding", "").WantHeader("ETag", response.Header.Get("ETag"))
		if err != nil || string(unpacked) != plain.Body || !slices.Contains(response.Header.Values("Vary"), "Accept-Encoding") {
			t.Errorf("%s unpacks to something else, or does not say that it varies: %v, %v", path, err, response.Header)
		}
	}
	stream := get(fight + "/stream")
	defer stream.Body.Close()
	if encoding := stream.Header.Get("Content-Encoding"); encoding != "" {
		t.Errorf("the stream is in %s", encoding)
	}
}

func TestFixedDocumentsHaveTags(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	other, seen := s.Another(), map[string]string{}
	for _, path := range []string{"/v1/systems", "/v1/systems?limit=1", "/v1/systems?brief=true", "/v1/systems/v5", "/v1/systems/larp", "/openapi.yaml"} {
		tag := s.Get(path).OK().WantHeader("Cache-Control", "private, no-cache").Header.Get("ETag")
		if seen[tag] != "" {
			t.Errorf("%s has the tag of %s", path, seen[tag])
		}
		seen[tag] = path
		other.With("If-None-Match", tag).Get(path).Is(http.StatusNotModified).WantHeader("ETag", tag)
		other.With("If-None-Match", `"older"`).Get(path).OK()
	}
	s.As("").With("If-None-Match", "*").Get("/v1/systems").Fails(http.StatusUnauthorized, "unauthorized")
}

func TestABriefListOfSystemsHasOnlyTheirNames(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	var want []any
	for _, system := range s.Get("/v1/systems").List("items") {
		want = append(want, map[string]string{"id": system.Text("id"), "name": system.Text("name")})
	}
	s.Get("/v1/systems?brief=true").Want("items", want, "next", nil)
}

func TestTheLogPagesFromTheNewestThatTheViewerMaySee(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := alleyWithSecrets(s)
	s.Act(fight, `{"type": "end_turn"}`)
	for range 5 {
		s.Act(fight, `{"type": "note", "text": "Later.", "private": true}`)
	}
	for _, client := range []apitest.Client{s.Client, s.Token(fight, viewers["Mara"])} {
		for _, after := range []string{"0", "2"} {
			want := client.Get(fight + "/events?after=" + after).At("items").Value.([]any)
			slices.Reverse(want)
			for cursor := ""; len(want) > 0; {
				page, size := client.Get(fight+"/events?order=desc&limit=2&after="+after+"&cursor="+cursor).OK(), min(2, len(want))
				if page.Want("items", want[:size]); cursor == "" {
					page.Want("last_seq", 11)
				}
				if want = want[size:]; len(want) > 0 {
					cursor = page.Text("next")
				}
			}
		}
	}
	s.Get(fight+"/events?order=desc&limit=11").Want("next", nil)
	s.Get(fight+"/events?cursor="+s.Get(fight+"/events?order=desc&limit=1").Text("next")).Fails(http.StatusUnprocessableEntity, "invalid")
	s.Get(fight+"/events?order=desc&cursor="+s.Get(fight+"/events?limit=1").Text("next")).Fails(http.StatusUnprocessableEntity, "invalid")
}

func TestTheTrackerFitsAWidthAndLosesNothing(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	s.Act(fight, `{"type": "set_condition", "target": "thug-1", "condition": "prone"}`)
	text := s.With("Accept", "text/plain")
	wide, narrow := text.Get(fight).OK(), text.Get(fight+"?width=40").OK()
	if columns.Width(wide.Body) <= 40 || columns.Width(narrow.Body) > 40 {
		t.Errorf("the trackers are\n%s\n%s", wide.Body, narrow.Body)
	}
	for _, part := range []string{"Mara", "thug-2", "prone", "heavy_pistol", "willpower", "coterie"} {
		if !strings.Contains(narrow.Body, part) {
			t.Errorf("%q is missing from\n%s", part, narrow.Body)
		}
	}
	if roomy := text.Get(fight + "?width=1000").Body; roomy != wide.Body {
		t.Errorf("with room to spare it is\n%s", roomy)
	}
	text.With("If-None-Match", wide.Header.Get("ETag")).Get(fight + "?width=40").OK()
	text.Get(fight+"?width=5").Fails(http.StatusUnprocessableEntity, "invalid")
}
