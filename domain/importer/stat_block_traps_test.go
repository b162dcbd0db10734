package importer_test

import (
	"fmt"
	"strings"
	"testing"
)

// withAttributes reads a few lines under a whole set of Attributes, so that those bring no warning.
func withAttributes(t *testing.T, system, lines string) imported {
	t.Helper()
	rest := map[string]string{"v20": "Cha 2, App 2, Per 2", "v5": "Cha 2, Com 2, Res 2", "nwod": "Pre 2, Com 2, Res 2", "cofd": "Pre 2, Com 2, Res 2"}[system]
	return read(t, "Al\nStr 2, Dex 2, Sta 2, Man 2, Int 2, Wits 2, "+rest+"\n"+lines, system)
}

func TestMarksThatAreNoDotsGiveNoRating(t *testing.T) {
	withAttributes(t, "v5", "Clan: Brujah\nBrawl 🦇🦇⚪⚪⚪\nHunger: ☒☒☐☐☐\nHealth: ☒☒☐☐☐\nMelee 🔵🔵🔵⚪⚪").has("Al: melee=3").
		warns(`not_understood "Brawl 🦇🦇⚪⚪⚪", "Hunger: ☒☒☐☐☐", "Health:`).character(0).Want("resources.hunger", 1, "health.max", 5)
}

func TestDotsBrokenAcrossLines(t *testing.T) {
	read(t, "Al\nStrength ••\n•, Dexterity •\n•••; Brawl ●\n●○○○\nPotence ●\n● Lethal Body", "v5").has("Al: brawl=2 dexterity=4 potence=1 strength=3")
}

func TestAHyphenBeforeACapitalIsKept(t *testing.T) {
	withAttributes(t, "v5", "Melee 3 (Two-\nHanded, Ra-\npiers)").character(0).Want("specialties.melee", []string{"two-handed", "rapiers"})
}

func TestMeritsNamedInBrackets(t *testing.T) {
	withAttributes(t, "cofd", "Merits: Defensive Combat (Brawl) 1, Fighting Style (Martial Arts) 2, Allies (Grappling) 3").
		has("Al: defensive_combat_brawl=1 martial_arts=2 merits.allies=3")
}

func TestAStatedSizeCountsGiant(t *testing.T) {
	for _, system := range []string{"nwod", "cofd"} {
		withAttributes(t, system, "Merits: Giant 4\nSize: 6\nHealth: 8").warns().character(0).Want("derived.size", 6, "health.max", 8)
	}
}

func TestRageAndAPathAreRatings(t *testing.T) {
	withAttributes(t, "v20", "Rage: 6").warns().character(0).Want("kind", "werewolf", "resources.rage", 6)
	withAttributes(t, "v20", "Rage: 2/7").warns().character(0).Want("resources.rage", 2, "resource_max.rage", 7)
	withAttributes(t, "v20", "Clan: Tzimisce\nMorality: Path of the Feral Heart 6\nPath of Blood 2").has("Al: path=6 path_of_blood=2")
}

func TestWhatOnlyLooksLikeAClanOrATribe(t *testing.T) {
	for line, want := range map[string][2]any{
		"Clan: Ventrue (ghoul)": {"ghoul", "Ventrue"}, "Clan: Ventrue ghoul": {"ghoul", "Ventrue"}, "Clan: None (mortal)": {"mortal", ""},
		"Clan: N/A": {"mortal", ""}, "Breed: Rottweiler": {"mortal", ""}, "Auspice: Ahroun": {"werewolf", ""},
		"Clan: Brujah (antitribu)": {"vampire", "Brujah (antitribu)"},
	} {
		t.Run(line, func(t *testing.T) { withAttributes(t, "v20", line).character(0).Want("kind", want[0], "clan", want[1]) })
	}
}

func TestWhatANameSaysOfItsBearer(t *testing.T) {
	read(t, "## Al (Tremere, 11th generation)\nStr 3, Dex 4", "v5").has("Al: dexterity=4 generation=11 strength=3").character(0).Want("clan", "Tremere", "kind", "vampire")
	read(t, "Al (Tremere ghoul)\nStr 3, Dex 4", "v5").character(0).Want("name", "Al", "clan", "Tremere", "kind", "ghoul")
	read(t, "Al (Tremere Hunter)\nStr 3, Dex 4", "v5").character(0).Want("name", "Al (Tremere Hunter)", "kind", "mortal")
	read(t, "Ghoul Bodyguard\nPhysical 5, Social 3, Mental 3\nPotence 1", "v5").warns("assumed taken to be a ghoul").character(0).Want("kind", "ghoul")
}

func TestAHeadingWithAColonIsAName(t *testing.T) {
	read(t, "# The court\n## Sheriff: Al\n### Predator Type: Alleycat\nStr 3, Dex 4\n## Hound: Bo\nBrawl 2, Melee 1", "v5").
		has("Sheriff: Al: dexterity=4 strength=3 / Hound: Bo: brawl=2 melee=1")
}

func TestPowersJoinedByAnd(t *testing.T) {
	for _, line := range []string{"Auspex 2 (Sense the Unseen and Premonition)", "Auspex 2: Sense the Unseen and Premonition"} {
		withAttributes(t, "v5", line).character(0).Want("powers", []string{"sense_the_unseen", "premonition"})
	}
}

func TestGearOfAStatBlock(t *testing.T) {
	withAttributes(t, "cofd", "Armor: 1/3 (Kevlar vest)\nWeapons: Glock 17 (light pistol), Colt 1911, machete and baton, shotgun (3L)").
		warns(`not_understood left out: "Colt 1911".`, `assumed the catalogue's gear, with its own numbers, for "1/3 (Kevlar vest)", "Glock 17 (light pistol)", "shotgun (3L)"`).
		character(0).Want("armor.id", "kevlar_vest", "weapons.0.id", "light_pistol", "weapons.1.id", "machete", "weapons.2.id", "baton", "weapons.3.id", "shotgun", "weapons.4", missing)
	withAttributes(t, "cofd", "Weapons/Attacks:\nType Damage Range Dice Pool\nLight Pistol 1 20/40/80 6\nKnife 0 - 4\nBrawl 3").has("Al: brawl=3").
		character(0).Want("weapons.0.id", "light_pistol", "weapons.1.id", "knife")
	// Only a whole name counts.
	withAttributes(t, "cofd", "Equipment: map (shows a stake), toy shotgun").character(0).Want("weapons.0", missing)
}

func TestAWarningQuotesAllThatAWholeSheetLeavesUnread(t *testing.T) {
	var lines strings.Builder
	for i := range 20 {
		fmt.Fprintf(&lines, "Secret: number %d\n", i)
	}
	withAttributes(t, "cofd", lines.String()+"Weapons: Glock 17").warns(`not_understood "Glock 17"`)
}

func TestAListOfGearEndsWhereTheSheetGoesOn(t *testing.T) {
	for _, line := range []string{"Armor: 1/0 Health: 9", "Weapons: Knife Health: 9", "Weapons: knife (0L) Health: 9", "Armor: 1/0, Health 9"} {
		t.Run(line, func(t *testing.T) { withAttributes(t, "cofd", line).character(0).Want("health.max", 9) })
	}
}
