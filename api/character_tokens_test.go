package api_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"affray/api/apitest"
)

// addCharacter adds a character to the roster, and returns its path.
func addCharacter(c apitest.Client, body string, args ...any) string {
	return c.Post("/v1/characters", body, args...).Is(http.StatusCreated).Header.Get("Location")
}

func fightOf(c apitest.Client, character, settings string) string {
	return c.Encounter(`{"system": "nwod", %s "combatants": [{"character": %q}, {"name": "Thug"}]}`, settings, path.Base(character))
}

const playerMara, maraFirst = `{"system": "nwod", "name": "Mara", "player": true, "notes": "Hers"}`, `{"type": "start", "order": ["mara", "thug"]}`

func TestACharactersTokenFollowsItFromFightToFight(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mara := addCharacter(s.Client, playerMara)
	link := s.Token(mara, `{"name": "Sam"}`)
	// The list and the door are worked out apart, so each step checks both.
	var fights []string
	wantOpen := func(now string, open ...string) {
		t.Helper()
		ids := []string{}
		for _, fight := range open {
			ids = append(ids, path.Base(fight))
		}
		me := link.Get("/v1/me").OK().Want("role", "player", "character", path.Base(mara), "account", nil, "encounters", ids)
		if now == "" {
			me.Want("encounter", nil, "combatants", []any{})
		} else {
			me.Want("encounter", path.Base(now), "combatants", []string{"mara"})
		}
		for _, fight := range fights {
			if got := link.Get(fight); strings.Contains(strings.Join(open, " "), fight) {
				got.OK().Want("combatants.0.notes", "Hers", "combatants.1.detail", "rough")
			} else {
				got.Fails(http.StatusNotFound, "not_found")
			}
		}
	}
	for _, settings := range []string{"", "", "", `"open": false,`} {
		fights = append(fights, fightOf(s.Client, mara, settings))
	}
	first, second, third, dropped := fights[0], fights[1], fights[2], fights[3]
	wantOpen("")
	s.Act(first, maraFirst)
	s.Act(dropped, `{"type": "end"}`)
	s.Patch(second, `{"open": true}`).OK().Want("open", true)
	wantOpen(first, second, first)
	link.Act(first, `{"type": "attack", "target": "thug"}`).Want("by", "player", "actor", "mara")
	s.Act(first, `{"type": "end"}`)
	wantOpen(second, second, first)
	s.Act(second, `{"type": "undo"}`)
	wantOpen("", first)
	s.Act(third, `{"type": "start", "ambushers": ["thug"]}`)
	wantOpen(third, third, first)
	s.Patch(third+"/combatants/mara", `{"player": false}`).OK()
	wantOpen("", first)

	// An export keeps the link, which means nothing in another account.
	other := s.NewAccount("other")
	fights = append(fights, other.Post("/v1/encounters/import", "%s", s.Get(first+"/export").Body).Is(http.StatusCreated).Header.Get("Location"))
	wantOpen("", first)
}

func TestACharactersTokenReadsItsSheetButNoSupplement(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mara := addCharacter(s.Client, `{"system": "nwod", "supplements": [%s], %s}`, houseRules, luckyMara)
	seen := s.Token(mara, "").Get(mara).OK()
	seen.Want("derived.defense", 4)
	(&spy{t, []string{"shovelhead", "our chronicle"}}).check("the character", seen.Body)
	if seen.Header.Get("ETag") == s.Get(mara).Header.Get("ETag") {
		t.Error("two different replies have one tag")
	}
}

func TestWhatClosesAnEncounterEndsACharactersStreamBeforeItsEvent(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	other := s.Another()
	for name, closeIt := range map[string]func(fight, character, token string){
		"an NPC":    func(fight, _, _ string) { s.Patch(fight+"/combatants/mara", `{"player": false}`).OK() },
		"unlinked":  func(fight, _, _ string) { s.Patch(fight+"/combatants/mara", `{"character": null}`).OK() },
		"removed":   func(fight, _, _ string) { s.Delete(fight + "/combatants/mara").Is(http.StatusNoContent) },
		"unstarted": func(fight, _, _ string) { s.Act(fight, `{"type": "undo"}`) },
		"revoked":   func(_, _, token string) { s.Delete(token).Is(http.StatusNoContent) },
		"deleted":   func(_, character, _ string) { s.Delete(character).Is(http.StatusNoContent) },
	} {
		mara := addCharacter(s.Client, playerMara)
		fight, made := fightOf(s.Client, mara, ""), s.Post(mara+"/tokens", "").Is(http.StatusCreated)
		s.Act(fight, maraFirst)
		links := []apitest.Client{s.As(made.Text("token")), other.As(made.Text("token"))}
		streams := []*stream{openStream(t, s.As(""), fight+"/stream?token="+made.Text("token")), openStream(t, links[1], fight+"/stream")}
		for _, stream := range streams {
			stream.until(2)
		}
		closeIt(fight, mara, made.Header.Get("Location"))
		s.Act(fight, `{"type": "note", "text": "A secret"}`)
		want := map[bool]int{true: http.StatusUnauthorized, false: http.StatusNotFound}[name == "revoked" || name == "deleted"]
		for i, link := range links {
			streams[i].wantEnd()
			link.Post(fight+"/actions", `{"type": "note", "text": %q}`, name).Is(want)
			link.Get(fight + "/events?wait=1").Is(want)
		}
	}
}

func TestACharactersTokensAreListedAndRevokedOnlyThroughIt(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mara, ivo := addCharacter(s.Client, playerMara), addCharacter(s.Client, playerMara)
	made := s.Post(mara+"/tokens", `{"name": "Sam"}`).Is(http.StatusCreated)
	s.Post(mara+"/tokens", `{"role": "storyteller"}`).Fails(http.StatusUnprocessableEntity, "invalid")
	if listed := s.Get(mara+"/tokens").OK().Want("items.0.name", "Sam", "items.0.role", "player"); strings.Contains(listed.String(), "aft_") {
		t.Errorf("the list shows a secret: %s", listed)
	}
	s.Get(ivo+"/tokens").Want("items", []any{})
	for _, elsewhere := range []string{ivo, fightOf(s.Client, mara, "")} {
		s.Delete(elsewhere+"/tokens/"+made.Text("id")).Fails(http.StatusNotFound, "not_found")
	}
	if keys, err := s.Service.Keys(t.Context(), ""); err != nil || len(keys) != 1 {
		t.Errorf("the API keys are %v: %v", keys, err)
	}
	// This is how the first release finds a credential, and it would take this one for an API key.
	if n := s.Count(`SELECT count(*) FROM credentials WHERE hash = sha256($1)`, []byte(made.Text("token"))); n != 0 {
		t.Error("an earlier release would accept the token")
	}
	s.Delete(made.Header.Get("Location")).Is(http.StatusNoContent)
	s.Get(mara+"/tokens").Want("items", []any{})
}
