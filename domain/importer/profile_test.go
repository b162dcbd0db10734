package importer_test

import (
	"strings"
	"testing"
	"time"
)

type lists = map[string][]string

func TestASpreadsheetsProfileColumns(t *testing.T) {
	const file = "Name,Clan,Notes,Tags,Specialties,Merits\n" +
		"Al,Brujah,\"Owes a boon.\nHates boats.\",docks|anarch,\"Brawl (Claws, Holds); Firearms: Rifles; Juggling\",\"Iron Will 3, Haven ●●, Lucky\"\nBo,,,,,\n"
	i := read(t, file, "v5").warns("left_out Juggling, Lucky", "assumed holds only a name")
	i.character(0).Want("clan", "Brujah", "notes", "Owes a boon.\nHates boats.", "tags", []string{"docks", "anarch"},
		"specialties", lists{"brawl": {"claws", "holds"}, "firearms": {"rifles"}}, "merits", dots{"iron_will": 3, "haven": 2})
	i.character(1).Want("clan", "", "notes", "")

	was, now := read(t, "name,merits\nAl,Fast Reflexes 1\n", "cofd").Characters[0], read(t, "name,merits\nAl,Fast Reflexes 2\n", "cofd").Characters[0]
	updated, _, err := was.Updated(now, time.Time{})
	must(t, err)
	if got := ratings(updated); got != "fast_reflexes=2" {
		t.Errorf("after an update the sheet has %s", got)
	}
}

// ALL-27: these files were accepted before the columns were read.
func TestProfileColumnsRefuseNoFile(t *testing.T) {
	read(t, "name,merits,notes,note,plan\nAl,3,"+strings.Repeat("x", 9000)+",b,c\n", "v5").character(0).Want("custom_traits.merits", 3)
}

func TestProfileOfAWod5eActor(t *testing.T) {
	file := edit(t, "wod5e-vampire.json", `"brawl": {"value": 3}`, `"brawl": {"value": 3, "bonuses": [{"source": "Claws", "value": 1}]}`)
	file = strings.NewReplacer(`"headers":`, `"notes": "<p>Owes a boon &amp; knows it.</p><p>Hates <b>boats</b>.</p>", "privatenotes": "A spy", "headers":`,
		`"items": [`, `"items": [{"name": "Gangrel", "type": "clan"}, {"name": "Rifles", "type": "specialty", "system": {"skill": "Firearms"}},
		{"name": "Enemy", "type": "feature", "system": {"points": 1, "featuretype": "flaw"}},`).Replace(file)
	read(t, file, "").character(0).Want("clan", "Gangrel", "notes", "Owes a boon & knows it.\nHates boats.",
		"specialties", lists{"brawl": {"claws"}, "firearms": {"rifles"}}, "merits", dots{"haven": 2})
}

func TestProfileOfAWorldOfDarknessActor(t *testing.T) {
	for clan, want := range map[string]string{`"wod.bio.vampire.set"`: "Followers of Set", `"wod.bio.vampire.brujah"`: "Brujah", `"custom", "custom": {"clan": "Baali"}`: "Baali"} {
		read(t, edit(t, "worldofdarkness-pc.json", `"settings":`, `"clan": `+clan+`, "settings":`), "").character(0).Want("clan", want)
	}
	file := strings.NewReplacer(`"generation": {`, `"clan": {"value": "Ravnos"}, "generation": {`, `"dexterity": {"value": 5`, `"dexterity": {"speciality": "Swift", "value": 5`,
		`"id": "stealth"`, `"id": "stealth", "speciality": "Crowds"`, `"items": [`, `"items": [
		{"name": "Generation", "type": "Feature", "system": {"type": "wod.types.background", "level": "5"}},
		{"name": "Herd", "type": "Feature", "system": {"type": "wod.types.background", "level": "2"}},
		{"name": "Iron Will", "type": "Feature", "system": {"type": "wod.types.merit", "level": 3}},`).Replace(fixture(t, "worldofdarkness-pc.json"))
	read(t, file, "").character(0).Want("clan", "Ravnos", "specialties", lists{"dexterity": {"swift"}, "stealth": {"crowds"}}, "traits.herd", 2, "traits.generation", 8, "merits", dots{"iron_will": 3})
}

func TestProfileOfAnMtaActor(t *testing.T) {
	file := strings.NewReplacer(`"Mortal"`, `"Vampire", "clan": "Daeva", "notes": "Age < 40\nNo sire", "disciplines_own": {"x1": {"label": "Cachexy", "value": 2}}`,
		`"firearms": {`, `"firearms": {"specialties": ["Pistols", 7, {}], `).Replace(fixture(t, "mta.json"))
	read(t, file, "").character(0).Want("clan", "Daeva", "notes", "Age < 40\nNo sire", "specialties", lists{"firearms": {"pistols", "7"}},
		"merits", dots{"contacts": 3}, "custom_traits.cachexy", 2)
}

func TestProfileOfAProgenySave(t *testing.T) {
	read(t, edit(t, "progeny.json", `"humanity": 6`, `"humanity": 6, "clan": "Ventrue", "notes": "Rich", "skillSpecialties": [{"skill": "animal ken", "name": "Dogs"}]`), "").
		character(0).Want("clan", "Ventrue", "notes", "Rich", "specialties.animal_ken", []string{"dogs"})
}
