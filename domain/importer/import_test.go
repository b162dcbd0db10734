package importer_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/importer"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/roster"
	"affray/domain/sheet"
)

const missing = combattest.Missing

func fixture(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// imported is a file that came in, and whose characters have all started a fight.
type imported struct {
	t testing.TB
	*importer.Result
}

func read(t testing.TB, body, system string) imported {
	t.Helper()
	result, err := importer.Import([]byte(body), system)
	if err != nil {
		t.Fatalf("%v", err)
	}
	for _, c := range result.Characters {
		startFight(t, c)
	}
	return imported{t, result}
}

func startFight(t testing.TB, c *roster.Character) {
	t.Helper()
	env := encounter.Env{Character: func(*combat.System, string) (input.Object, error) { return c.Tree(), nil }}
	body := input.Object{"system": c.System.ID, "combatants": []any{input.Object{"character": "it"}}}
	change, err := encounter.Create(c.System, "", dice.Seed{}, body, env)
	if err == nil {
		_, err = change.After.Play(narrate.TheStoryteller, input.Object{"type": "start"}, env)
	}
	if err != nil {
		t.Fatalf("%s cannot start a fight: %v", c.Name, err)
	}
}

// is checks the format and how many characters there are.
func (i imported) is(format string, characters int) imported {
	i.t.Helper()
	if i.Format != format || len(i.Characters) != characters {
		i.t.Fatalf("got %d characters of %s, want %d of %s; warnings: %v", len(i.Characters), i.Format, characters, format, i.Warnings)
	}
	return i
}

func (i imported) character(n int) combattest.Doc {
	return combattest.NewDoc(i.t, i.Characters[n].View())
}

// warns checks that the warnings are these and no others. Each is a code, a space, and words of its detail.
func (i imported) warns(wanted ...string) imported {
	i.t.Helper()
	left := slices.Clone(i.Warnings)
	for _, want := range wanted {
		code, words, _ := strings.Cut(want, " ")
		at := slices.IndexFunc(left, func(w combat.Notice) bool { return w.Code == code && strings.Contains(w.Detail, words) })
		if at < 0 {
			i.t.Errorf("no warning %q in %v", want, i.Warnings)
			continue
		}
		left = slices.Delete(left, at, at+1)
	}
	if len(left) > 0 {
		i.t.Errorf("unexpected warnings: %v", left)
	}
	return i
}

func (i imported) sheets() string {
	var all []sheet.Fields
	for _, c := range i.Characters {
		all = append(all, c.Sheet)
	}
	return string(input.Encode(all))
}

// refused checks that a file is refused with all these words, in the detail or in a fault.
func refused(t *testing.T, body, system string, words ...string) {
	t.Helper()
	result, err := importer.Import([]byte(body), system)
	p, ok := errors.AsType[*problem.Error](err)
	if !ok || result != nil {
		t.Fatalf("got %v and %v, want a refusal", result, err)
	}
	said := p.Detail
	for _, fault := range p.Faults {
		said += "\n" + fault.Pointer + " " + fault.Detail
	}
	for _, want := range words {
		if !strings.Contains(said, want) {
			t.Errorf("want %q in:\n%s", want, said)
		}
	}
}

// edit replaces a part of a fixture, which must be there.
func edit(t testing.TB, name, old, replacement string) string {
	t.Helper()
	content := fixture(t, name)
	if !strings.Contains(content, old) {
		t.Fatalf("%s does not hold %s", name, old)
	}
	return strings.Replace(content, old, replacement, 1)
}

func TestFilesThatAreRefused(t *testing.T) {
	for name, c := range map[string]struct{ body, system, words string }{
		"empty":               {" \r\n", "", "The body is empty"},
		"workbook":            {"PK\x03\x04\x14\x00", "v5", "save the sheet as CSV"},
		"pdf":                 {"%PDF-1.7", "", "copy its stat block"},
		"binary":              {"name\nA\x00\x00b", "v5", "line 2: there is a NUL"},
		"another game":        {`{"name": "Elf", "type": "character", "system": {"abilities": {"str": {"value": 9}}}}`, "", "not a character that Affray can read"},
		"an item":             {`{"name": "Knife", "type": "weapon", "system": {"weaponvalue": 2}}`, "", "not a character that Affray can read"},
		"Grapevine XML":       {"<?xml version=\"1.0\"?>\r\n<grapevine version=\"3\">\r\n<vampire name=\"Al\"/>", "larp", "is a Grapevine file"},
		"Grapevine binary":    {"\x04\x00GVBE\x00\x00\x00\x01", "larp", "is a Grapevine file"},
		"other XML":           {"<?xml version=\"1.0\"?>\n<Workbook/>", "v20", "is XML"},
		"a web page":          {"<!DOCTYPE html>\n<title>Sign in</title>", "v20", "is a web page"},
		"rich text":           {`{\rtf1\ansi Al}`, "v20", "is a word processor's document"},
		"prose":               {"Al, a Brujah\nStrength 3\n", "v20", `no line has a column called name, and the first is "Al, a Brujah". A spreadsheet needs a header`},
		"one line of prose":   {"My name is Al, a Brujah", "v20", "neither JSON nor a spreadsheet"},
		"JSON in a fence":     {"```json\n" + fixture(t, "mta.json") + "```\n", "", "JSON with other text before it"},
		"JSON with a comment": {"// NPCs\n" + fixture(t, "wod5e-list.json"), "", "JSON with other text before it"},
		"sent with curl -d":   {"name,witsAl,2Bo,3", "v20", "use --data-binary"},
		"not an actor":        {`[{"hello": 1}]`, "", "/0 This is not a character"},
		"empty list":          {"[]", "", "holds no characters"},
		"only a group":        {`{"name": "Us", "type": "group"}`, "", "is a group"},
		"cut short":           {fixture(t, "mta.json")[:200], "", "ends too early, at line 6"},
		"unknown system":      {fixture(t, "mta.json"), "v6", `did you mean "v5"`},
		"wrong system":        {fixture(t, "mta.json"), "v20", "is a sheet for cofd or nwod, not v20"},
		"no system":           {fixture(t, "npcs.csv"), "", "is required for a CSV"},
		"words as dots":       {edit(t, "mta.json", `"wits": {"value": 4}`, `"wits": {"value": "four"}`), "", `/system/attributes_mental/wits/value Det. Okafor: must be a whole number, not "four"`},
		"half a dot":          {edit(t, "progeny.json", `"wits": 3`, `"wits": 2.5`), "", "/attributes/wits Noor: must be a whole number"},
		"too many dots":       {edit(t, "progeny.json", `"wits": 3`, `"wits": 30`), "", "Noor: traits.wits: must be from 0 to 10"},
		"one bad of many":     {edit(t, "wod5e-list.json", `"brawl": {"value": 4}`, `"brawl": {"value": true}`), "", "/2/system/skills/brawl/value Bites-the-Rain"},
		"mixed encodings":     {"\uFEFFname\nRenée\nZo\xeb\n", "v5", "marked as UTF-8, but holds bytes that are not"},
		"half of UTF-16":      {"\xFF\xFEn\x00a\x00m\x00e\x00\n\x00A\x00l", "v5", "cut short"},
		"too many actors":     {"[" + strings.Repeat("{},", importer.MaxCharacters) + "{}]", "", "limit of 1000"},
		"bare commas":         {"name" + strings.Repeat(",,,,\n", 1_600_001), "v5", "limit of 8000000"},
		"a huge row":          {"name\n" + strings.Repeat("a", 1<<20+1), "v5", "Line 2 is over the limit of 1 MiB"},
		"a huge character":    {`{"a":[` + strings.Repeat("{},", 200_000) + `0]}`, "v5", "One character has over"},
		"a name twice":        {`{"name": "a", "name": "b"}`, "v5", `"name" is repeated at line 1`},
		"a key twice":         {"[{},\n {\"a\": 1, \"a\": 2}]", "v5", "repeated at line 2, column 11"},
		"too many rows":       {"name\n" + strings.Repeat("A\n", importer.MaxCharacters+1), "v5", "limit of 1000"},
	} {
		t.Run(name, func(t *testing.T) { refused(t, c.body, c.system, c.words) })
	}
}

func TestWaysToHoldSeveralActors(t *testing.T) {
	one, two := fixture(t, "mta.json"), fixture(t, "progeny.json")
	list := read(t, "["+one+","+two+"]", "").is("mixed", 2)
	list.character(0).Want("system", "cofd")
	list.character(1).Want("system", "v5")
	oneLine := strings.NewReplacer("\n", "")
	for _, body := range []string{`{"name": "Adventure", "actors": [` + one + "," + two + `]}`, oneLine.Replace(one) + "\r\n" + oneLine.Replace(two) + "\r\n"} {
		if got := read(t, body, "").sheets(); got != list.sheets() {
			t.Errorf("%.40s gives %s", body, got)
		}
	}
}

func TestOtherRecordsDoNotKeepCharactersOut(t *testing.T) {
	for record, warning := range map[string]string{
		`{"name": "Villains", "type": "Actor", "sorting": "a", "_id": "f1"}`:                     "Villains: is a folder",
		`{"name": "Gear", "type": "Item", "_key": "!folders!f2"}`:                                "Gear: is a folder",
		`{"name": "#[CF_tempEntity]", "type": "mortal", "data": {"health": {"superficial": 0}}}`: "is a folder",
		`{"name": "Van", "type": "vehicle", "system": {"speed": 90}}`:                            `Van: has the type "vehicle"`,
	} {
		read(t, "["+record+","+fixture(t, "mta.json")+"]", "").is("foundry_mta", 1).warns("left_out " + warning)

		result, err := importer.ImportAll([]importer.File{{Name: "a.json", Content: []byte(edit(t, "mta.json", `"Contacts", "type": "merit"`, `"Badge", "type": "equipment"`))}, {Name: "b.json", Content: []byte(record)}}, "")
		if err != nil {
			t.Fatal(err)
		}
		imported{t, result}.is("foundry_mta", 1).warns("left_out a.json: Det. Okafor", "left_out b.json: ")
	}
}

func TestOnePageOfALongerRosterWarns(t *testing.T) {
	read(t, `{"items": [{"system": "v5", "name": "Al"}], "next": "abc"}`, "").is("affray", 1).warns("more_pages one page of a longer roster")
}

func TestAWorldsFileKeepsTheLastOfEachActor(t *testing.T) {
	actor := func(id, name string) string {
		return `{"_id": "` + id + `", "name": "` + name + `", "type": "mortal", "data": {"health": {"superficial": 0}}}` + "\n"
	}
	body := actor("a", "Al") + actor("b", "Bo") + actor("a", "Alan") + `{"$$deleted": true, "_id": "b"}`
	read(t, body, "").is("foundry_wod5e", 1).character(0).Want("name", "Alan")
}

func TestARosterPageComesBackAsItWas(t *testing.T) {
	first := read(t, fixture(t, "npcs.csv"), "v20")
	page := input.Object{"items": []any{first.Characters[0].View(), first.Characters[1].View(), first.Characters[2].View()}, "next": nil}
	if again := read(t, string(input.Encode(page)), "").is("affray", 3).warns(); again.sheets() != first.sheets() {
		t.Errorf("got %s\nwant %s", again.sheets(), first.sheets())
	}
}

func fuzz(f *testing.F, pattern string, systems ...string) {
	names, _ := filepath.Glob(filepath.Join("testdata", pattern))
	for i, name := range names {
		f.Add(fixture(f, filepath.Base(name)), uint8(i%2*len(systems)))
	}
	f.Fuzz(func(t *testing.T, body string, system uint8) {
		wantSoundOrRefused(t, body, systems[int(system)%len(systems)])
	})
}

// wantSoundOrRefused checks that a file is either refused with a problem, or gives characters that are stable and can fight.
func wantSoundOrRefused(t *testing.T, body, system string) {
	t.Helper()
	result, err := importer.Import([]byte(body), system)
	if err != nil {
		if problem.Code(err) == "" {
			t.Fatalf("not a problem: %v", err)
		}
		return
	}
	for _, c := range result.Characters {
		startFight(t, c)
		again, err := roster.Read(c.System, c.Tree())
		if err != nil || string(input.Encode(again.Sheet)) != string(input.Encode(c.Sheet)) {
			t.Fatalf("%s does not read back as it is: %v", input.Encode(c.Sheet), err)
		}
	}
}

func FuzzJSON(f *testing.F) { fuzz(f, "*.json", "", "nwod") }

func FuzzCSV(f *testing.F) {
	for system, body := range []string{
		"\uFEFFGangs\r\n\r\nName;Str;Brawl pool;Notes\r\nAl;●●○;3,0;\"a\r\nb\"\r\n;;;\r\nTotal;2\r\n",
		"name\tweapons\tplayer\tbashing\tconditions\nZo\xeb\tknife;sword\tyes\t9\tprone\n",
		"name,kind,health,willpower,custom luck\n6\" Al,werewolf,9,3,2\n",
		"name|powers|hunger|aggravated\nAl|Prowess;Lethal Body|5|5\n",
		"n\x00a\x00m\x00e\x00,\x00p\x00h\x00y\x00\n\x00A\x00,\x003\x00",
	} {
		f.Add(body, uint8(system))
	}
	fuzz(f, "*.csv", "v20", "nwod", "cofd", "v5", "larp")
}

func (i imported) only(code string) []combat.Notice {
	return slices.DeleteFunc(slices.Clone(i.Warnings), func(w combat.Notice) bool { return w.Code != code })
}
