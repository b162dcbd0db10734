package archive_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"affray/domain/archive"
	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
	"affray/domain/systems"
	"affray/domain/systems/cofd"
	"affray/domain/systems/nwod"
)

func TestAFullLogIsPackedAndImportsAgain(t *testing.T) {
	t.Parallel()
	f := combattest.New(t, nwod.System, `{"combatants": [{"name": "Mara"}]}`)
	e, log := f.Encounter, []archive.Logged{{Event: input.Encode(f.Records[0])}}
	for e.Stage != combat.Ended {
		change, err := e.Play(narrate.TheStoryteller, input.Object{"type": "note", "text": "Nothing stirs."}, f.Env())
		if problem.Code(err) == "too_many_events" {
			change, err = e.Play(narrate.TheStoryteller, input.Object{"type": "end"}, f.Env())
		}
		if err != nil {
			t.Fatal(err)
		}
		e, log = change.After, append(log, archive.Logged{Event: input.Encode(change.Record), Undo: input.Encode(change.Undo)})
	}
	w, err := archive.Export(e)
	for i := 0; err == nil && i < len(log); i++ {
		err = w.Add(log[i])
	}
	file, finishErr := w.Finish()
	var pretty bytes.Buffer
	if err := errors.Join(err, finishErr, json.Indent(&pretty, file, "", "  ")); err != nil {
		t.Fatal(err)
	}
	if !bytes.Contains(file, []byte("\n\"H4sI")) || len(file) > 5<<20 {
		t.Errorf("a file of %d bytes is not packed", len(file))
	}
	copied, err := f.Import(pretty.Bytes())
	if err != nil || len(copied.Records) != encounter.MaxEvents+1 {
		t.Fatalf("the import ended with %v", err)
	}
	for i := 1; i < len(log); i += 97 {
		if got := input.Encode(copied.Records[i]); !bytes.Equal(got, log[i].Event) {
			t.Fatalf("%s came back as %s", log[i].Event, got)
		}
	}
}

func importsAgain(t *testing.T, f *combattest.Fight) {
	t.Helper()
	file, err := f.Export()
	if err == nil {
		_, err = f.Import(file)
	}
	if err != nil {
		t.Errorf("%s: %v", f.Encounter.System.ID, err)
	}
}

func TestAllGearAndOddTextImportAgain(t *testing.T) {
	t.Parallel()
	for _, system := range systems.All {
		f := combattest.New(t, system, `{"name": " ", "metadata": {"big": 1e999, "long": 123456789012345678901234567890, "text": "\\u0000\u2028"}}`)
		for _, weapon := range system.Weapons.Items {
			f.Add(`{"name": "İ !", "weapons": [{"base": %q, "name": "?"}, %[1]q], "custom_traits": {"Self Defence": 1}}`, weapon.ID)
		}
		for _, armor := range system.Armor.Items {
			f.Add(`{"name": "…", "armor": {"base": %q, "name": "Mine"}, "conditions": [{"name": "Ünder A Curse", "modifiers": [{"dice": -1}]}]}`, armor.ID)
		}
		importsAgain(t, f)
	}
	importsAgain(t, combattest.New(t, cofd.System, `{"combatants": [{"name": "A", "intent": {"text": "Run"}}, {"name": "B", "intent": {"harm": "lethal"}}]}`))
}

func TestTheLargestCastImportsAgain(t *testing.T) {
	t.Parallel()
	f := combattest.New(t, nwod.System, `{"combatants": [{"id": %q, "name": %q, "count": 200, "metadata": {"notes": %q}}]}`,
		strings.Repeat("語", 100), strings.Repeat("語", 200), strings.Repeat("x", sheet.MaxMetadata-20))
	f.Do(`{"type": "start"}`)
	importsAgain(t, f)
}

func TestTheLargestCastWithFullSheetsImportsAgain(t *testing.T) {
	t.Parallel()
	for _, system := range systems.All {
		traits := input.Object{}
		for i := range 50 {
			traits[fmt.Sprint("Lore ", i)] = 3
		}
		weapons := slices.Repeat([]string{system.Weapons.Items[len(system.Weapons.Items)-1].ID}, 20)
		var conditions []input.Object
		for i := range 20 {
			conditions = append(conditions, input.Object{"name": fmt.Sprint("Curse ", i), "modifiers": []input.Object{{"dice": -1}}})
		}
		f := combattest.New(t, system, `{"combatants": [{"name": "Thug", "count": 200, "custom_traits": %s, "weapons": %s, "conditions": %s, "metadata": {"notes": %q}}]}`,
			input.Encode(traits), input.Encode(weapons), input.Encode(conditions), strings.Repeat("x", sheet.MaxMetadata-20))
		importsAgain(t, f)
	}
}

func TestWhatImportCouldNotHoldIsNeitherImportedNorExported(t *testing.T) {
	t.Parallel()
	f := combattest.New(t, nwod.System, `{}`)
	file, err := f.Export()
	if err != nil {
		t.Fatal(err)
	}
	packed := func(run []byte) string {
		var out bytes.Buffer
		zip, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
		if _, err := zip.Write(run); errors.Join(err, zip.Close()) != nil {
			t.Fatal(err)
		}
		return string(input.Encode(out.Bytes()))
	}
	crowd := `{"rolls":[` + strings.Repeat("{},", 1_000_000) + `{}]}`
	for says, item := range map[string]string{
		"unpacks to more": packed(make([]byte, 66<<20)),
		"values":          packed([]byte(`{"event":` + crowd + `}`)),
		"nests deeper":    strings.Repeat("[", 200) + strings.Repeat("]", 200),
		"20000 events":    strings.Repeat("0,", 50_000) + "0",
	} {
		if _, err := f.Import(bytes.Replace(file, []byte("\n],"), []byte(","+item+"],"), 1)); problem.Code(err) != "damaged_file" || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want it to say %q", err, says)
		}
	}
	if w, _ := archive.Export(f.Encounter); problem.Code(w.Add(archive.Logged{Event: []byte(crowd)})) != "too_large_to_export" {
		t.Error("an event that cannot be imported was exported")
	}
}
