package api_test

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"affray/api/apitest"
)

const updating = "/v1/characters/import?update=true"

// actor is a vampire of Foundry's wod5e. Its id is a field, or nothing.
func actor(id, name string, strength, superficial int) string {
	return fmt.Sprintf(`{%s "name": %q, "type": "vampire", "items": [], "system": {"attributes": {"strength": {"value": %d}, "composure": {"value": 2}},
		"hunger": {"value": 2}, "health": {"superficial": %d, "aggravated": 0}, "willpower": {"superficial": 0, "aggravated": 0}}}`, id, name, strength, superficial)
}

func TestTheRosterIsSearched(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	addCharacter(s.Client, `{"system": "nwod", "name": "Дарья Weiß", "tags": ["Sabbat", "élan, vital"], "external_id": "A1"}`)
	addCharacter(s.Client, `{"system": "v5", "name": "100% Οδυσσευς", "tags": ["sabbat"]}`)
	renamed := addCharacter(s.Client, `{"system": "v5", "name": "Noor", "tags": ["sabbat"], "external_id": "A2"}`)
	s.Patch(renamed, `{"name": "Zoë", "tags": [], "external_id": "A3"}`).OK()
	search := func() {
		t.Helper()
		for query, want := range map[string]string{
			"q=АРЬ": "Дарья Weiß", "q=EISS": "Дарья Weiß", "q=ΣΕΥΣ": "100% Οδυσσευς", "q=%": "100% Οδυσσευς", "q=_": "", "q=noor": "", "q=OE\u0308": "Zoë",
			"tag=SABBAT": "Дарья Weiß|100% Οδυσσευς", "tag=Élan, Vital": "Дарья Weiß", "tag=sab": "", "external_id=A3": "Zoë", "external_id=a1": "", "external_id=A2": "",
		} {
			key, value, _ := strings.Cut(query, "=")
			var got []string
			for _, c := range s.Get("/v1/characters?" + key + "=" + url.QueryEscape(value)).OK().List("items") {
				got = append(got, c.Text("name"))
			}
			if strings.Join(got, "|") != want {
				t.Errorf("%s finds %q, want %s", query, got, want)
			}
		}
	}
	search()
	s.Get("/v1/characters?tag=sabbat&system=v5&q=100&limit=1").Want("items.0.system", "v5", "next", nil)
	s.NewAccount("other").Get("/v1/characters?tag=sabbat").Want("items", []any{})
	// As if an earlier release had written them all.
	s.Count(`WITH u AS (UPDATE characters SET version = version + 1, name_key = NULL, external_id = NULL, tag_keys = NULL RETURNING id) SELECT count(*) FROM u`)
	search()
}

func TestAnActorIsUpdatedInPlaceByItsID(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	const id = `"_id": "aB3",`
	noor := "/v1/characters/" + s.Post(updating, "%s", actor(id, "Noor", 2, 0)).Is(http.StatusCreated).Want("created", 1, "updated", 0, "items.0.external_id", "aB3").Text("items.0.id")
	s.Patch(noor, `{"player": true, "side": "coterie", "tags": ["pc"], "control": {"dice": "manual"}, "notes": "Hers", "custom_traits": {"luck": 1}, "traits": {"brawl": 3},
		"weapons": ["knife"], "health": {"damage": {"aggravated": 1}}, "powers": ["uncanny", "prowess"], "supplements": [{"powers": [{"id": "uncanny"}]}]}`).OK()

	changed := actor(`"_stats": {"exportSource": {"uuid": "Actor.aB3"}},`, "Noor Haddad", 4, 2)
	s.Post(updating+"&dry_run", "%s", changed).OK().Want("updated", 1, "items.0.id", path.Base(noor))
	s.Get(noor).Want("version", 2)
	for range 2 {
		s.Post(updating, "%s", changed).OK().Want("created", 0, "updated", 1)
		s.Get(noor).Want("version", 3, "name", "Noor Haddad", "traits.strength", 4, "traits.brawl", "<missing>", "weapons", []any{}, "health.damage.superficial", 2, "health.damage.aggravated", 0,
			"player", true, "side", "coterie", "tags", []string{"pc"}, "control.dice", "manual", "notes", "Hers", "custom_traits.luck", 1, "powers", []string{"uncanny"})
	}

	// A namesake does not take the place of one who is matched by id, and no id is given twice.
	both := "[" + actor(`"_id": "new",`, "Noor Haddad", 1, 0) + "," + changed + "]"
	s.Post(updating, "%s", both).Is(http.StatusCreated).Want("created", 1, "items.0.external_id", "new", "items.1.id", path.Base(noor))
	s.Post("/v1/characters/import", "%s", changed).Is(http.StatusCreated).Want("items.0.external_id", nil)
	twins := "[" + actor(`"_id": "twin",`, "A", 1, 0) + "," + actor(`"_id": "twin",`, "B", 1, 0) + "]"
	s.Post("/v1/characters/import", "%s", twins).Is(http.StatusCreated).Want("items.0.external_id", "twin", "items.1.external_id", nil)
}

func TestAnUpdateByNameKeepsWhatTheFileCannotSay(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mara := addCharacter(s.Client, `{"system": "nwod", "name": "Mara", "player": true, "external_id": "m", "traits": {"stamina": 4, "brawl": 2, "firearms": 3},
		"weapons": ["knife"], "health": {"damage": {"lethal": 2, "bashing": 5}}, "resources": {"willpower": 1}}`)
	addCharacter(s.Client, `{"system": "cofd", "name": "Mara"}`)
	s.Post(updating+"&system=nwod", "name,external_id,stamina,brawl\nMARA,,1,\nIvo,,3,1\n").Is(http.StatusCreated).Want("created", 1, "updated", 1, "warnings.0.code", "cut_to_fit")
	s.Get(mara).Want("name", "MARA", "traits", map[string]int{"stamina": 1, "firearms": 3}, "player", true, "external_id", "m", "weapons.0.id", "knife",
		"health.damage.lethal", 2, "health.damage.bashing", 4, "resources.willpower", 1)

	noor := addCharacter(s.Client, `{"system": "v5", "name": "Noor", "weapons": ["knife"], "health": {"damage": {"superficial": 2}}, "resources": {"hunger": 4}}`)
	s.Post(updating, `{"name": "Noor", "maxHealth": 6, "attributes": {"stamina": 3}, "ephemeral": {"hunger": 0, "superficialDamage": 0}}`).OK()
	s.Get(noor).Want("traits.stamina", 3, "weapons.0.id", "knife", "health.damage.superficial", 2, "resources.hunger", 4)

	before := s.Get("/v1/characters").Body
	s.Post(updating, "%s", before).OK().Want("updated", 4)
	s.Post(updating+"&system=nwod", "name,wits\nNew,1\nIvo,1\nivo,2\n").Fails(http.StatusConflict, "ambiguous_character")
	if after := s.Get("/v1/characters").Body; after != before {
		t.Errorf("the roster was %s, and is %s", before, after)
	}
	addCharacter(s.Client, `{"system": "nwod", "name": "ivo"}`)
	s.Post(updating+"&system=nwod", "name,wits\nIvo,1\n").Fails(http.StatusConflict, "ambiguous_character").Says("detail", "2 characters")
}

// BenchmarkALargeRoster has 10,000 characters in one account.
func BenchmarkALargeRoster(b *testing.B) {
	s := apitest.Start(b)
	// Send would also hold each reply to the OpenAPI document, which takes longer than the request.
	send := func(b *testing.B, method, path, body string, want int) {
		response, err := s.HTTP.Do(s.Request(method, path, body))
		if err != nil {
			b.Fatal(err)
		}
		defer response.Body.Close()
		if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode != want {
			b.Fatalf("%s: got %d: %v", path, response.StatusCode, err)
		}
	}
	actors := func(thousand, strength int) string {
		all := make([]string, 1000)
		for i := range all {
			all[i] = actor(fmt.Sprintf(`"_id": "a%d",`, thousand*1000+i), fmt.Sprintf("Élodie %d", thousand*1000+i), strength, 0)
		}
		return "[" + strings.Join(all, ",") + "]"
	}
	for thousand := range 10 {
		send(b, http.MethodPost, updating, actors(thousand, 1), http.StatusCreated)
	}
	for _, query := range []string{"q=LODIE+9999", "q=lodie", "name=%C3%A9lodie+9999", "tag=none", "external_id=a9999"} {
		b.Run(query, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				send(b, http.MethodGet, "/v1/characters?"+query, "", http.StatusOK)
				times = append(times, time.Since(began))
			}
			// On a busy machine, this is the nearest to what an idle one takes.
			b.ReportMetric(slices.Min(times).Seconds()*1000, "ms-fastest")
		})
	}
	b.Run("update 1000", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			send(b, http.MethodPost, updating, actors(5, 2+i%2), http.StatusOK)
		}
	})
}

func TestAStatBlockUpdatesTraitsAndLeavesWounds(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mara := addCharacter(s.Client, `{"system": "nwod", "name": "Mara", "player": true, "traits": {"firearms": 3}, "health": {"damage": {"lethal": 2}}, "resources": {"willpower": 1}}`)
	s.Post(updating+"&system=nwod", "# Mara\nPhysical: Strength 4, Dexterity 3, Stamina 3\nSkills: Brawl 2\nHealth: 8\nWillpower: 4\n").OK().Want("format", "text", "updated", 1)
	s.Get(mara).Want("traits", map[string]int{"strength": 4, "dexterity": 3, "stamina": 3, "brawl": 2}, "player", true, "health.damage.lethal", 2, "resources.willpower", 1)
}

func TestUpdatingImportsAtOnceMakeANewCharacterOnce(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	const names, importers = 5, 6
	var all sync.WaitGroup
	for i := range names * importers {
		all.Go(func() { s.Post(updating, "%s", actor("", fmt.Sprint("Noor ", i/importers), 2, 0)) })
	}
	all.Wait()
	if got := len(s.Get("/v1/characters").OK().List("items")); got != names {
		t.Errorf("the roster has %d characters, want %d", got, names)
	}
}

func TestALongImportDoesNotWaitForItsOwnMemory(t *testing.T) {
	t.Parallel()
	notes := "Al\nStr 3, Dex 4\n\n" + strings.Repeat("He came to the docks in the winter, and he has not left them since.\n", 10_000)
	apitest.Start(t).Post("/v1/characters/import?system=v5", notes).Want("created", 1)
}
