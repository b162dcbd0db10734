package roster_test

import (
	"strings"
	"testing"
	"time"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/roster"
	"affray/domain/systems"
)

// roster stands for the store, and plays fights as the service does.
type testRoster struct {
	t          *testing.T
	system     *combat.System
	characters map[string]*roster.Character
	fight      *combattest.Fight
}

func sheetBody(t *testing.T, body string) input.Object {
	t.Helper()
	object, err := input.ParseObject([]byte(body))
	if err != nil {
		t.Fatal(err)
	}
	return object
}

// newRoster has one character, whose id is it.
func newRoster(t *testing.T, system, sheet string) *testRoster {
	t.Helper()
	r := &testRoster{t: t, system: systems.Find(system)}
	c, err := roster.Read(r.system, sheetBody(t, sheet))
	if err != nil {
		t.Fatal(err)
	}
	c.ID, c.Version = "it", 1
	r.characters = map[string]*roster.Character{"it": c}
	return r
}

// open sets up a new fight with these combatants.
func (r *testRoster) open(entries ...string) *combattest.Fight {
	r.t.Helper()
	r.fight = combattest.New(r.t, r.system, `{}`)
	env := r.fight.Env()
	env.Character = func(_ *combat.System, id string) (input.Object, error) { return r.characters[id].Tree(), nil }
	for _, entry := range entries {
		if _, err := r.fight.Commit(r.fight.Encounter.AddCombatants(narrate.TheStoryteller, sheetBody(r.t, entry), env)); err != nil {
			r.t.Fatal(err)
		}
	}
	return r.fight
}

func (r *testRoster) try(command string) (combattest.Doc, error) {
	r.t.Helper()
	change, err := r.fight.Encounter.Play(narrate.TheStoryteller, sheetBody(r.t, command), r.fight.Env())
	if err != nil {
		r.t.Fatal(err)
	}
	writes, err := roster.Write(change, roster.Env{Load: func(id string) (*roster.Character, error) { return r.characters[id], nil }})
	written := writes.Saved
	for _, c := range written {
		r.characters[c.ID] = c
	}
	return r.fight.Commit(change, err)
}

// do checks that a command is accepted with these warnings, and returns the character as it then is.
func (r *testRoster) do(command string, warnings ...string) combattest.Doc {
	r.t.Helper()
	event, err := r.try(command)
	if err != nil {
		r.t.Fatal(err)
	}
	var codes []string
	for _, warning := range event.List("warnings") {
		codes = append(codes, warning.Text("code"))
	}
	if strings.Join(codes, " ") != strings.Join(warnings, " ") {
		r.t.Errorf("the warnings are %s, want %v", event.At("warnings"), warnings)
	}
	return r.it()
}

func (r *testRoster) it() combattest.Doc {
	if r.characters["it"] == nil {
		return combattest.Doc{}
	}
	return combattest.NewDoc(r.t, r.characters["it"].View())
}

func (r *testRoster) patch(patch string) combattest.Doc {
	r.t.Helper()
	c, err := r.characters["it"].Patch(sheetBody(r.t, patch), time.Time{})
	if err != nil {
		r.t.Fatal(err)
	}
	r.characters["it"] = c
	return r.it()
}

const (
	fromRoster = `{"character": "it", "id": "a"}`
	endAndSave = `{"type": "end", "save": true}`
	undoLast   = `{"type": "undo"}`
)

// wounded is a roster whose character has taken 2 lethal in a fight that is still open.
func wounded(t *testing.T) *testRoster {
	t.Helper()
	r := newRoster(t, "nwod", `{"name": "Mara"}`)
	r.open(fromRoster).Do(`{"type": "apply_damage", "target": "a", "amount": 2, "damage_type": "lethal"}`)
	return r
}

func TestEverySystemCarriesWoundsToTheNextFight(t *testing.T) {
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) {
			r := newRoster(t, system.ID, `{"name": "Mara"}`)
			unhurt := r.it().At("health")
			f := r.open(fromRoster, `{"name": "Thug"}`)
			f.Do(`{"type": "start"}`)
			f.Do(`{"type": "apply_damage", "target": "a", "amount": 1}`)
			hurt := f.Combatant("a").At("health")
			r.do(endAndSave).Want("health", hurt.Value, "health.level", "hurt", "version", 2)
			r.do(undoLast).Want("health", unhurt.Value, "version", 3)
			r.do(endAndSave)
			r.open(fromRoster).Want("a.health", hurt.Value, "a.character", "it")
		})
	}
}

func TestASaveTakesOnlyWhatLasts(t *testing.T) {
	r := newRoster(t, "v5", `{"name": "Mara", "weapons": ["pistol"], "conditions": [{"name": "cursed", "modifiers": []}]}`)
	f := r.open(`{"character": "it", "id": "a", "side": "tonight", "traits": {"strength": 5}}`, `{"name": "Thug"}`)
	f.Do(`{"type": "start"}`)
	f.Patch("a", `{"resources": {"hunger": 4}, "willpower": {"damage": {"superficial": 2}}, "weapons": [], "status": "fled"}`)
	f.Do(`{"type": "set_condition", "target": "a", "condition": "broken_limb", "by": "thug"}`)
	f.Do(`{"type": "set_condition", "target": "a", "condition": "winded", "rounds": 3, "modifiers": []}`)
	r.do(endAndSave).Want(
		"resources.hunger", 4, "willpower.track", "//..", "conditions.0.name", "cursed", "conditions.1.name", "broken_limb",
		"conditions.1.by", combattest.Missing, "conditions.2", combattest.Missing,
		"status", "active", "side", "mara", "traits.strength", combattest.Missing, "weapons.0.id", "pistol",
	)
}

func TestTheFallenStayFallen(t *testing.T) {
	for _, c := range []struct{ system, patch, status string }{
		{"v20", `{"status": "torpor", "health": {"damage": {"lethal": 7}}}`, "torpor"},
		{"v20", `{"status": "dead", "health": {"damage": {"lethal": 3}}}`, "dead"},
		{"v20", `{"health": {"damage": {"bashing": 7}}}`, "incapacitated"},
		{"nwod", `{"health": {"damage": {"lethal": 7}}, "conditions": ["passed_out"]}`, "dying"},
		{"nwod", `{"health": {"damage": {"lethal": 7}}, "conditions": ["passed_out", "stabilized"]}`, "unconscious"},
	} {
		r := newRoster(t, c.system, `{"name": "Mara"}`)
		r.open(fromRoster).Patch("a", "%s", c.patch)
		r.fight.Want("a.status", c.status)
		r.do(endAndSave).Want("status", c.status)
		r.open(fromRoster).Want("a.status", c.status)
		r.open(`{"character": "it", "id": "a", "health": null, "conditions": null}`).Want("a.status", "active")
		r.patch(`{"health": null}`).Want("status", "active", "health.level", "unhurt")
	}
}

func TestTimeTowardsHealingIsCarriedOver(t *testing.T) {
	r := wounded(t)
	r.fight.Do(`{"type": "pass_time", "minutes": 2000}`)
	r.do(endAndSave).Want("health.track", "XX.....", "recovery.minutes", 2000)
	r.patch(`{"name": "Mara Lind"}`).Want("recovery.minutes", 2000)
	// A lethal box takes 2,880 minutes.
	f := r.open(fromRoster)
	f.Do(`{"type": "pass_time", "minutes": 879}`)
	f.Want("a.health.track", "XX.....").Do(`{"type": "pass_time", "minutes": 6}`)
	r.do(endAndSave).Want("health.track", "X......", "recovery.minutes", 5)
	r.patch(`{"health": null}`).Want("recovery", input.Object{})
}

func TestBloodPaidTowardsHealingIsCarriedOver(t *testing.T) {
	r := newRoster(t, "v20", `{"name": "Mara", "health": {"damage": {"aggravated": 1}}}`)
	r.open(fromRoster).Do(`{"type": "spend_blood", "actor": "a", "for": "heal", "points": 5, "damage_type": "aggravated"}`)
	r.do(endAndSave).Want("recovery.blood", 5, "resources.blood", 5)
	r.open(fromRoster).Do(`{"type": "pass_time", "minutes": 1440}`)
	r.fight.Want("a.health.level", "unhurt", "a.resources.blood", 5)
}

func TestASaveKeepsEditsOfTheRest(t *testing.T) {
	r := wounded(t)
	r.patch(`{"traits": {"stamina": 3}}`)
	r.do(endAndSave, "character_edited").Want("health.track", "XX......", "traits.stamina", 3)
	r.patch(`{"name": "Mara Lind"}`)
	r.do(undoLast).Want("health.track", "........", "name", "Mara Lind")
}

func TestASaveDoesNotOverwriteOtherWoundsUnasked(t *testing.T) {
	r := wounded(t)
	// An edit in the fight must not lose what the character was when they joined.
	r.fight.Patch("a", `{"name": "Mara Lind"}`)
	r.patch(`{"health": {"damage": {"bashing": 1}}}`)
	if _, err := r.try(endAndSave); problem.Code(err) != "character_changed" || !strings.Contains(err.Error(), "Mara Lind") {
		t.Fatalf("got %v, want character_changed", err)
	}
	r.it().Want("health.track", "/......")
	r.do(`{"type": "end", "save": true, "overwrite": true}`, "character_overwritten").Want("health.track", "XX.....")
	r.do(undoLast).Want("health.track", "/......")
	r.fight.Patch("a", `{"character": null}`)
	r.do(endAndSave, "nothing_to_save").Want("health.track", "/......")
}

func TestABystanderDoesNotHoldUpASave(t *testing.T) {
	r := newRoster(t, "nwod", `{"name": "Mara"}`)
	r.open(fromRoster)
	r.patch(`{"health": {"damage": {"bashing": 1}}}`)
	r.do(endAndSave, "character_changed").Want("health.track", "/......")
}

func TestAnUndoLeavesNewerWoundsAlone(t *testing.T) {
	r := wounded(t)
	r.do(endAndSave)
	r.patch(`{"health": {"damage": {"lethal": 1}}}`)
	r.do(undoLast, "character_changed").Want("health.track", "X......", "version", 3)
	r.fight.Want("status", "setup")
}

func TestWhatASaveCannotWrite(t *testing.T) {
	r := wounded(t)
	r.patch(`{"overrides": {"health": 1}}`)
	r.do(endAndSave, "character_edited", "character_cut").Want("health.track", "X")

	r = wounded(t)
	r.do(endAndSave)
	delete(r.characters, "it")
	r.do(undoLast, "character_gone")
	r.do(endAndSave, "character_gone")

	r = newRoster(t, "nwod", `{"name": "Thug", "count": 2}`)
	r.open(`{"character": "it"}`).Do(`{"type": "apply_damage", "target": "thug-2", "amount": 2}`)
	r.fight.Remove("thug-1")
	r.do(endAndSave, "character_shared").Want("version", 1)

	r.patch(`{"count": null}`).Want("count", 1)
	r.open(fromRoster, `{"character": "it"}`).Do(`{"type": "apply_damage", "target": "a", "amount": 2}`)
	r.do(endAndSave, "character_shared").Want("health.level", "unhurt")
}

func TestPatchingACharacter(t *testing.T) {
	r := newRoster(t, "nwod", `{"name": "Mara", "traits": {"resolve": 3}, "weapons": ["knife"], "count": 2}`)
	shown := r.it()
	r.patch(shown.String()).Want("weapons", shown.At("weapons").Value, "count", 2, "version", 1)
	r.patch(`{"traits": {"Resolve": 1}}`).Want("resources.willpower", 3, "resource_max.willpower", 3)
	for patch, want := range map[string]string{
		`{"system": "v5"}`: "/system: cannot be changed", `{"count": 0}`: "/count: must be from 1", `{"trats": {}}`: `did you mean "traits"`,
		`{"name": null}`: "/name: is required", `{"external_id": "x"}`: "cannot be shared by a count of 2",
	} {
		if _, err := r.characters["it"].Patch(sheetBody(t, patch), time.Time{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", patch, err, want)
		}
	}
}
