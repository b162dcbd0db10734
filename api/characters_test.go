package api_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"affray/api/apitest"
)

const (
	roster     = "/v1/characters"
	endAndSave = `{"type": "end", "save": true}`
	npcList    = "name;side;count;physical;weapons\r\nGuard;gang;2;5;knife\r\nBoss;gang;;7;heavy pistol\r\n"
	noor       = `{"name": "Noor", "maxHealth": 6, "attributes": {"stamina": 3}, "ephemeral": {"hunger": 2}}`
)

// enrol adds Mara to the roster, and returns her id and her path.
func enrol(s *apitest.Server) (id, path string) {
	made := s.Post(roster, `{"system": "nwod", "name": "Mara", "player": true, "weapons": ["knife"]}`).Is(http.StatusCreated)
	return made.Text("id"), made.Header.Get("Location")
}

// wound makes a fight in which the character takes so much lethal damage.
func wound(s *apitest.Server, id string, amount int) string {
	fight := s.Encounter(`{"system": "nwod", "combatants": [{"character": %q}]}`, id)
	s.Act(fight, `{"type": "apply_damage", "target": "mara", "amount": %d, "damage_type": "lethal"}`, amount)
	return fight
}

func TestTheRosterKeepsCharacters(t *testing.T) {
	s := apitest.Start(t)
	id, mara := enrol(s)
	first := s.Get(mara).OK().WantHeader("ETag", `"1"`)
	first.Want("id", id, "system", "nwod", "name", "Mara", "health.max", 7, "weapons.0.id", "knife")
	s.With("If-None-Match", `"1"`).Get(mara).Is(http.StatusNotModified)

	s.Patch(mara, `{"traits": {"stamina": 4}}`).OK().Want("version", 2, "health.max", 9, "weapons.0.id", "knife")
	s.With("If-Match", `"1"`).Patch(mara, `{"name": "Old"}`).Fails(http.StatusPreconditionFailed, "stale_version")
	s.Patch(mara, `{"traits": {"stamnia": 1}}`).Fails(http.StatusUnprocessableEntity, "invalid").Want("errors.0.pointer", "/traits/stamnia")
	s.Post(roster, `{"name": "No system"}`).Fails(http.StatusUnprocessableEntity, "invalid").Want("errors.0.pointer", "/system")

	copied := s.Post(roster, "%s", first.Body).Is(http.StatusCreated).Want("health.max", 7).Text("id")
	s.Post(roster, `{"system": "v5", "name": "Noor'); --"}`).Is(http.StatusCreated)
	page := s.Get(roster+"?limit=1&name=MARA").OK().Want("items.0.id", id, "next", id)
	s.Get(roster+"?limit=1&name=MARA&cursor="+page.Text("next")).OK().Want("items.0.id", copied, "next", nil)
	s.Get(roster+"?system=v5").OK().Want("items.0.name", "Noor'); --", "next", nil)

	s.Delete(mara).Is(http.StatusNoContent)
	s.Get(mara).Fails(http.StatusNotFound, "not_found")
	s.Get(roster+"/mara").Fails(http.StatusNotFound, "not_found")
}

func TestTheRosterIsTheAccountsAlone(t *testing.T) {
	s := apitest.Start(t)
	id, mara := enrol(s)
	other := s.NewAccount("other")
	other.Get(roster).OK().Want("items", []any{})
	for _, reply := range []*apitest.Reply{other.Get(mara), other.Patch(mara, `{}`), other.Delete(mara)} {
		reply.Fails(http.StatusNotFound, "not_found")
	}
	const cast = `{"system": %q, "combatants": [{"character": %q}]}`
	for _, reply := range []*apitest.Reply{other.Post("/v1/encounters", cast, "nwod", id), s.Post("/v1/encounters", cast, "v5", id)} {
		reply.Fails(http.StatusUnprocessableEntity, "invalid").Want("errors.0.pointer", "/combatants/0/character")
	}

	fight := wound(s, id, 1)
	helper := s.Token(fight, `{"role": "storyteller"}`)
	helper.Get(mara).Fails(http.StatusForbidden, "forbidden")
	helper.Post(fight+"/combatants", `{"character": %q}`, id).Fails(http.StatusForbidden, "forbidden")
	helper.Act(fight, endAndSave)
	s.Get(mara).OK().Want("health.track", "X......")
}

func TestRetriesOfRosterWritesWriteOnce(t *testing.T) {
	s := apitest.Start(t)
	twice := func(key string, send func(apitest.Client) *apitest.Reply) *apitest.Reply {
		first, again := send(s.With("Idempotency-Key", key)), send(s.With("Idempotency-Key", key))
		again.Is(first.Status).WantHeader("Idempotent-Replayed", "true").WantHeader("Location", first.Header.Get("Location"))
		if again.Body != first.Body {
			t.Errorf("%s: the retry got %s, not %s", key, again.Body, first.Body)
		}
		return first
	}
	made := twice("make", func(c apitest.Client) *apitest.Reply { return c.Post(roster, `{"system": "nwod", "name": "Mara"}`) })
	mara := made.Header.Get("Location")
	twice("edit", func(c apitest.Client) *apitest.Reply {
		return c.With("If-Match", `"1"`).Patch(mara, `{"player": true}`)
	}).OK()
	fight := wound(s, made.Text("id"), 1)
	twice("end", func(c apitest.Client) *apitest.Reply { return c.Act(fight, endAndSave) })
	s.Get(mara).OK().Want("version", 3)
	twice("delete", func(c apitest.Client) *apitest.Reply { return c.Delete(mara) }).Is(http.StatusNoContent)
	twice("import", func(c apitest.Client) *apitest.Reply { return postForm(t, c, "file", noor) }).Is(http.StatusCreated)
	postForm(t, s.With("Idempotency-Key", "import"), "file", noor+" ").Fails(http.StatusUnprocessableEntity, "idempotency_mismatch")
	if items := s.Get(roster).List("items"); len(items) != 1 {
		t.Errorf("the roster has %v, want Noor alone", items)
	}
}

func TestWoundsGoFromFightToFight(t *testing.T) {
	s := apitest.Start(t)
	id, mara := enrol(s)
	fight := wound(s, id, 3)
	s.Act(fight, `{"type": "pass_time", "minutes": 1440}`)
	// Another instance has only what was stored to go on.
	s.Another().Act(fight, endAndSave).Want("warnings", []any{}).Says("summary", "roster")
	s.Get(mara).OK().Want("health.track", "XXX....", "version", 2)
	s.Act(fight, `{"type": "undo"}`)
	s.Get(mara).OK().Want("health.track", ".......", "version", 3)
	s.Act(fight, endAndSave)

	next := s.Encounter(`{"system": "nwod", "combatants": [{"character": %q, "side": "coterie"}]}`, id)
	s.Act(next, `{"type": "pass_time", "minutes": 1440}`)
	s.Get(next+"/combatants/mara").OK().Want("health.track", "XX.....", "side", "coterie", "character", id, "player", true)
	s.Act(next, `{"type": "end"}`)
	s.Get(mara).OK().Want("health.track", "XXX....")
}

func TestOfTwoFightsOnlyOneSavesUnasked(t *testing.T) {
	s := apitest.Start(t)
	id, mara := enrol(s)
	replies := make([]*apitest.Reply, 4)
	var ends sync.WaitGroup
	for i, fight := range []string{wound(s, id, 1), wound(s, id, 2), wound(s, id, 3), wound(s, id, 4)} {
		ends.Go(func() { replies[i] = s.Post(fight+"/actions", endAndSave) })
	}
	ends.Wait()
	saved := s.Get(mara).OK().Want("version", 2).Int("health.damage.lethal")
	for i, reply := range replies {
		if i+1 == saved {
			reply.OK()
		} else {
			reply.Fails(http.StatusConflict, "character_changed")
		}
	}
}

// interloper runs something once, just before a statement that holds some words.
type interloper struct {
	words string
	run   atomic.Pointer[func()]
}

func (i *interloper) TraceQueryStart(ctx context.Context, _ *pgx.Conn, data pgx.TraceQueryStartData) context.Context {
	if strings.Contains(data.SQL, i.words) {
		if run := i.run.Swap(nil); run != nil {
			(*run)()
		}
	}
	return ctx
}

func (*interloper) TraceQueryEnd(context.Context, *pgx.Conn, pgx.TraceQueryEndData) {}

func TestAnEditJustBeforeAWriteIsNotLost(t *testing.T) {
	between := &interloper{words: "saved AS"}
	s := apitest.StartWith(t, apitest.Options{Tracer: between})
	other := s.Another()
	id, mara := enrol(s)
	fight := wound(s, id, 2)

	between.run.Store(new(func() { other.Patch(mara, `{"health": {"damage": {"bashing": 1}}}`) }))
	s.Post(fight+"/actions", endAndSave).Fails(http.StatusConflict, "character_changed")
	s.Get(fight).OK().Want("status", "setup", "version", 2)

	between.run.Store(new(func() { other.Patch(mara, `{"traits": {"brawl": 3}}`) }))
	s.Patch(mara, `{"traits": {"wits": 4}}`).OK().Want("traits.brawl", 3, "traits.wits", 4, "health.track", "/......", "version", 4)
}

// postForm imports a form of pairs of a name and a content. Those whose name starts with file are sent as files.
func postForm(t *testing.T, c apitest.Client, pairs ...string) *apitest.Reply {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(pairs); i += 2 {
		create := form.CreateFormField
		if strings.HasPrefix(pairs[i], "file") {
			create = func(name string) (io.Writer, error) { return form.CreateFormFile("file", name) }
		}
		part, err := create(pairs[i])
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(part, pairs[i+1])
	}
	if err := form.Close(); err != nil {
		t.Fatal(err)
	}
	return c.With("Content-Type", form.FormDataContentType()).Send(http.MethodPost, roster+"/import", body.String())
}

func TestAnImportStartsAFight(t *testing.T) {
	s := apitest.Start(t)
	s.Post(roster+"/import?system=nwod&dry_run=true", npcList).OK().Want("format", "csv", "items.1.id", nil, "items.1.name", "Boss")
	s.Post(roster+"/import", npcList).Fails(http.StatusUnprocessableEntity, "invalid").Want("errors.0.pointer", "system")
	s.Post(roster+"/import?system=nwod", npcList+"Odd;gang;;many;\r\n").Fails(http.StatusUnprocessableEntity, "invalid").Says("detail", "line 4 (Odd)")
	s.Get(roster).OK().Want("items", []any{})

	got := s.Post(roster+"/import?system=nwod", npcList).Is(http.StatusCreated).Want("warnings", []any{})
	s.Get(roster).OK().Want("items", got.At("items").Value)
	fight := s.Encounter(`{"system": "nwod", "combatants": [{"character": %q}, {"character": %q}]}`, got.Text("items.0.id"), got.Text("items.1.id"))
	s.Act(fight, `{"type": "start", "order": ["boss", "guard-1", "guard-2"]}`)
	s.Get(fight+"/combatants/guard-2").OK().Want("side", "gang", "pools.physical", 5, "weapons.0.id", "knife")

	s.Post(roster+"/import?system=nwod&dry_run", npcList).OK().Want("warnings.1.code", "name_in_roster").Says("warnings.1.detail", "Guard")
	s.Post(roster+"/import?system=cofd&dry_run", npcList).OK().Want("warnings", []any{})
}

func TestAnImportTakesAForm(t *testing.T) {
	s := apitest.Start(t)
	postForm(t, s.Client, "file.csv", npcList, "system", "nwod", "dry_run", "true").OK().Want("items.0.system", "nwod")
	postForm(t, s.Client, "file-a.json", noor, "file-b.json", `{"name": "Cut`).Fails(http.StatusBadRequest, "malformed_json").Says("detail", "file-b.json: ")
	postForm(t, s.Client, "system", "v5").Fails(http.StatusBadRequest, "malformed_json").Says("detail", "no file")
	s.Get(roster).OK().Want("items", []any{})
	postForm(t, s.Client, "file-a.json", noor, "system", "v5", "file-b.csv", "name,brawl\nGuard,2\n").Is(http.StatusCreated).Want(
		"format", "mixed", "items.0.resources.hunger", 2, "items.1.traits.brawl", 2,
	)
}
