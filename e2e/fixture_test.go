package e2e

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"affray/api/apitest"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/systems"
	"affray/store/pgtest"
)

var newFixture = flag.String("new-fixture", "", "make the fixture testdata/NAME with this version; it needs pg_dump")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// keptNote is a command whose idempotency key is in each fixture.
const keptNote = `{"type":"note","text":"Ünter den Linden"}`

// pausedFight plays a fight with damage, an undo and edits, and leaves it waiting on a prompt in mid-attack.
func pausedFight(t *testing.T, c apitest.Client, system string) (path string, seen input.Object) {
	character := c.Post("/v1/characters", `{"system": %q, "name": "Nadia", "traits": {"brawl": 2}}`, system).Is(http.StatusCreated)
	made := c.Post("/v1/encounters", "%s", strings.Replace(brawl(system), "{", `{"seed": 7, `, 1)).Is(http.StatusCreated)
	path = made.Header.Get("Location")
	c.Act(path, `{"type":"start","order":["ivo","mara","thug-1","thug-2"]}`)
	c.Act(path, `{"type":"attack","actor":"ivo","target":"thug-1","force":true}`)
	c.Act(path, `{"type":"apply_damage","target":"thug-2","amount":2}`)
	c.Act(path, `{"type":"undo"}`)
	c.Act(path, `{"type":"apply_damage","target":"ivo","amount":2}`)
	c.Post(path+"/combatants", `{"character": %q, "hidden": true}`, character.Text("id")).Is(http.StatusCreated)
	c.Patch(path+"/combatants/thug-2", `{"traits":{"brawl":1}}`).OK()
	c.With("Idempotency-Key", system).Act(path, keptNote)
	c.Act(path, `{"type":"attack","actor":"mara","target":"thug-2","force":true}`).Want("action.state", "paused")
	spectator := c.Token(path, `{"role":"spectator"}`)
	return path, input.Object{
		"created": made.Value, "character": c.Get("/v1/characters/" + character.Text("id")).Value,
		"token": spectator.Secret, "spectator": spectator.Get(path).OK().Value,
		"encounter": c.Get(path).Value, "events": c.Get(path + "/events").Value, "damage": c.Get(path + "/damage-log?include_undone=true").Value,
	}
}

func makeFixture(t *testing.T, dir string) {
	database := pgtest.URL(t)
	c := serve(t, on(database)...).Client
	// Mkdir fails on a fixture that exists, and those are never to be made again.
	must(t, os.Mkdir(dir, 0o755))
	for _, system := range systems.IDs() {
		path, seen := pausedFight(t, c, system)
		must(t, os.WriteFile(filepath.Join(dir, system+".export.json"), []byte(c.Get(path+"/export").OK().Body), 0o644))
		must(t, os.WriteFile(filepath.Join(dir, system+".seen.json"), input.Encode(seen), 0o644))
	}
	dump, err := exec.Command("pg_dump", "--inserts", "--no-owner", database).Output()
	must(t, err)
	// Without psql's own commands, comments and settings, any driver can load it into any Postgres.
	dump = regexp.MustCompile(`(?m)^(\\.*|--.*|SET .*|)\n`).ReplaceAll(dump, nil)
	must(t, os.WriteFile(filepath.Join(dir, "database.sql"), dump, 0o644))
}

// TestEveryFixtureOpensWhole holds this version to what earlier ones stored. A new one is made, under a new name, by:
//
//	go test ./e2e -run Fixture -new-fixture=NAME
func TestEveryFixtureOpensWhole(t *testing.T) {
	if *newFixture != "" {
		makeFixture(t, filepath.Join("testdata", *newFixture))
	}
	dumps, _ := filepath.Glob("testdata/*/database.sql") // The pattern is well formed.
	if len(dumps) == 0 {
		t.Fatal("there is no fixture")
	}
	read := func(name string) string {
		content, err := os.ReadFile(name)
		must(t, err)
		return string(content)
	}
	for _, dump := range dumps {
		database := pgtest.URL(t)
		// Or the receipts would be swept as the server starts.
		execute(t, database, read(dump)+"UPDATE public.receipts SET created_at = now()")
		server := serve(t, on(database)...)
		files, _ := filepath.Glob(filepath.Join(filepath.Dir(dump), "*.seen.json"))
		if len(files) < 5 {
			t.Errorf("%s has only %d systems", dump, len(files))
		}
		for _, file := range files {
			t.Run(file, func(t *testing.T) {
				tree, err := input.ParseDeep([]byte(read(file)), 4*input.MaxDepth)
				must(t, err)
				c, seen := server.In(t), combattest.NewDoc(t, tree)
				path := "/v1/encounters/" + seen.Text("encounter.id")
				wantKept(t, "the character", seen.At("character").Value, c.Get("/v1/characters/"+seen.Text("character.id")).OK().Value)
				wantKept(t, "the spectator's view", seen.At("spectator").Value, c.As(seen.Text("token")).Get(path).OK().Value)
				c.With("Idempotency-Key", seen.Text("encounter.system")).Act(path, keptNote).WantHeader("Idempotent-Replayed", "true")
				wantWhole(t, c, path, seen)

				imported := c.Post("/v1/encounters/import", "%s", read(strings.Replace(file, ".seen.", ".export.", 1))).Is(http.StatusCreated)
				for _, key := range []string{"id", "seeded", "created_at"} {
					delete(seen.At("encounter").Value.(input.Object), key)
					delete(seen.At("events.items.0.encounter").Value.(input.Object), key)
				}
				wantWhole(t, c, imported.Header.Get("Location"), seen)
				wantChronicled(t, c, path, seen)
				wantSupplemented(t, c, path, seen)
			})
		}
	}
}

// wantChronicled searches for, updates and follows a character from before any of that could be done.
func wantChronicled(t *testing.T, c apitest.Client, path string, seen combattest.Doc) {
	id, system := seen.Text("character.id"), seen.Text("encounter.system")
	c.Get("/v1/characters?q=ADI&system="+system).OK().Want("items.0.id", id, "items.0.tags", []any{}, "items.0.version", 1)
	c.Post("/v1/characters/import?update=true&system="+system, "name,player\nnadia,yes\n").OK().Want("items.0.id", id, "items.0.traits.brawl", 2)
	c.Post(path+"/combatants", `{"character": %q}`, id).Is(http.StatusCreated)
	c.Patch(path, `{"open": true}`).OK()
	link := c.Token("/v1/characters/"+id, "")
	link.Get("/v1/me").OK().Want("encounter", filepath.Base(path))
	link.Get(path).OK()
}

// wantSupplemented gives a stored supplement to an encounter and a character from before there were any.
func wantSupplemented(t *testing.T, c apitest.Client, path string, seen combattest.Doc) {
	c.Post("/v1/supplements", `{"system": %q, "name": "House", "conditions": [{"id": "acid", "effects": [{"damage": 1}]}]}`, seen.Text("encounter.system")).Is(http.StatusCreated)
	patched := c.Patch(path, `{"supplements": ["house"]}`).OK().Want("supplements.0.name", "House")
	wantKept(t, "the options", seen.At("encounter.options").Value, patched.At("options").Value)
	c.Act(path, `{"type": "set_condition", "target": "mara", "condition": "acid"}`)
	c.Patch("/v1/characters/"+seen.Text("character.id"), `{"supplements": ["house"]}`).OK().Want("supplements.0.name", "House")
}

// wantWhole checks an encounter and its logs, plays its paused action out, and undoes all the way back.
func wantWhole(t *testing.T, c apitest.Client, path string, seen combattest.Doc) {
	state := c.Get(path).OK()
	wantKept(t, "the encounter", seen.At("encounter").Value, state.Value)
	wantKept(t, "the log", seen.At("events").Value, c.Get(path+"/events").OK().Value)
	wantKept(t, "the damage log", seen.At("damage").Value, c.Get(path+"/damage-log?include_undone=true").OK().Value)
	for len(state.List("prompts")) > 0 {
		state = c.Act(path, `{"type":"answer","prompt":%q}`, state.Text("prompts.0.id"))
	}
	state.Want("action.state", "done")
	for state.Status == http.StatusOK {
		state = c.Post(path+"/actions", `{"type":"undo"}`)
	}
	state.Fails(http.StatusConflict, "nothing_to_undo")
	wantKept(t, "the combatants after every undo", seen.At("created.combatants").Value, c.Get(path).OK().At("combatants").Value)
}

// wantKept checks that all that was shown still is. A later version may add keys.
func wantKept(t *testing.T, where string, then, now any) {
	t.Helper()
	object, _ := now.(input.Object)
	list, _ := now.([]any)
	if old, ok := then.(input.Object); ok && object != nil {
		for key, value := range old {
			wantKept(t, where+"/"+key, value, object[key])
		}
	} else if old, ok := then.([]any); ok && len(old) > 0 && len(old) == len(list) {
		for i := range old {
			wantKept(t, where+"/*", old[i], list[i])
		}
	} else if was, is := input.Encode(then), input.Encode(now); string(was) != string(is) {
		t.Errorf("%s was %.300s, and is %.300s", where, []byte(was), []byte(is))
	}
}

// brawl is an encounter that every system takes. Mara is asked for every choice and roll.
func brawl(system string) string {
	return fmt.Sprintf(`{"system": %q, "name": "Brawl", "combatants": [
		{"name": "Mara", "side": "coterie", "player": true, "traits": {"brawl": 4}, "control": {"ask": ["*"], "dice": "manual"}},
		{"name": "Ivo", "side": "coterie", "player": true, "traits": {"brawl": 3}},
		{"name": "Thug", "side": "gang", "count": 2, "traits": {"brawl": 4}}]}`, system)
}
