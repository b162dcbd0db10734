package importer_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"affray/domain/importer"
	"affray/domain/input"
	"affray/domain/roster"
)

// ratings lists all that a character was given, in order: "brawl=3 pools.physical=5". Traits at their default are left out.
func ratings(c *roster.Character) string {
	var all []string
	tree := c.Tree()
	for _, group := range []string{"traits", "custom_traits", "pools", "merits"} {
		rated, _ := tree[group].(input.Object)
		for _, name := range slices.Sorted(maps.Keys(rated)) {
			if dots := fmt.Sprint(rated[name]); group != "traits" {
				all = append(all, group+"."+name+"="+dots)
			} else if dots != fmt.Sprint(c.System.Trait(name).Default) {
				all = append(all, name+"="+dots)
			}
		}
	}
	return strings.Join(all, " ")
}

// cast is "name: ratings" for each character, with " / " between them.
func (i imported) cast() string {
	var all []string
	for _, c := range i.Characters {
		all = append(all, c.Name+": "+ratings(c))
	}
	return strings.Join(all, " / ")
}

func (i imported) has(cast string) imported {
	i.t.Helper()
	if got := i.cast(); got != cast || i.Format != "text" {
		i.t.Errorf("got  %s as %s\nwant %s\nwarnings: %v", got, i.Format, cast, i.Warnings)
	}
	return i
}

func TestAMarkdownNoteWithTwoBlocks(t *testing.T) {
	i := read(t, fixture(t, "v5-notes.md"), "v5").has(`Ines "Gull" Marrow: animal_ken=2 athletics=3 brawl=4 composure=3 dexterity=4 generation=12 humanity=6 `+
		"manipulation=1 potence=2 protean=2 resolve=3 strength=3 wits=4 custom_traits.dodge=2 merits.contacts=1 merits.haven=2 / "+
		"Dock Watchman: pools.awareness=5 pools.firearms=6 pools.mental=3 pools.physical=4 pools.social=3").
		warns("not_understood Her sire had Strength 5", `not_understood "lucky boathook"`, "house_traits dodge", "assumed health 4 of 5", "not_understood He runs if")
	i.character(0).Want("kind", "vampire", "clan", "Gangrel", "powers", []string{"feral_weapons", "lethal_body", "prowess"},
		"specialties", map[string][]string{"athletics": {"climbing"}, "brawl": {"claws", "grappling"}}, "notes", "Owes the Sheriff a boon.",
		"health.max", 5, "health.damage.superficial", 1, "willpower.max", 6, "resources.hunger", 2, "weapons.0.id", "knife")
	i.character(1).Want("kind", "mortal", "health.max", 5, "willpower.max", 3)
}

func TestABlockOfTables(t *testing.T) {
	read(t, fixture(t, "v20-table.md"), "v20").has("Abbot Cray: appearance=0 brawl=3 charisma=1 conscience=1 generation=9 intelligence=3 manipulation=3 "+
		"obfuscate=3 perception=4 potence=2 self_control=4 stamina=4 stealth=4 strength=4 willpower=7").warns().
		character(0).Want("clan", "Nosferatu", "resources.willpower", 5, "resources.blood", 9, "specialties.stealth", []string{"sewers"})
}

func TestBlocksPastedFromAPDF(t *testing.T) {
	read(t, fixture(t, "cofd-pdf.txt"), "cofd").has("The Lamplighter: animal_ken=1 athletics=2 composure=3 dexterity=3 fast_reflexes=1 occult=2 presence=3 "+
		"resolve=4 weaponry=3 wits=3 merits.safe_place=2 / The Lamplighter's Boy: dexterity=3 intelligence=1 presence=1 resolve=1 size=4 strength=1").
		warns(`not_understood not read: "Strength 5."`).character(0).Want("specialties.weaponry", []string{"long poles"}, "health.max", 7)
}

func TestLayoutsOfAStatBlock(t *testing.T) {
	for name, block := range map[string]string{
		"short names":         "Str 3, Dex 4, Brawl 1",
		"short with stops":    "Str. 3, Dex. 4, Brawl 1.",
		"capitals":            "STR 3 DEX 4 BRAWL 1",
		"lower case":          "strength 3, dexterity 4 and brawl 1",
		"no spaces":           "Str3/Dex4/Brawl1",
		"label with no colon": "Physical Strength 3, Dexterity 4\nSkills Brawl 1",
		"dots spent":          "Physical (7): Strength 3, Dexterity 4\n### Skills (13)\nBrawl 1",
		"one line":            "Attributes: Strength 3, Dexterity 4. Skills: Brawl 1.",
		"a trait a line":      "- Strength: 3\n- Dexterity = 4\n- Brawl - 1",
		"numbered":            "1. Strength 3\n2. Dexterity 4\n3. Brawl 1",
		"bullets":             "• Strength •••\n• Dexterity ••••\n• Brawl •",
		"bullets between":     "Strength 3 • Dexterity ●●●● • Brawl 1",
		"emoji":               "💪 Strength ⚫️⚫️⚫️⚪️⚪️\nDexterity ⚫⚫⚫⚫⚪\nBrawl ⚫⚪⚪⚪⚪",
		"spaced dots":         "Strength ● ● ● ○ ○\nDexterity ● ● ● ● ○\nBrawl ● ○ ○ ○ ○",
		"stars":               "Strength ***\nDexterity ****\nBrawl *",
		"dots and number":     "Strength ●●● (3)   Dexterity ●●●●○ 4\n| Brawl | 1 | ●○○○○ |",
		"out of five":         "Strength 3/5, Dexterity 4/5, Brawl 1/5",
		"leaders":             "Strength......3\nDexterity.....4\nBrawl.........1",
		"aligned":             "Physical        Skills\nStrength   3    Athletics\nDexterity  4    Brawl      1",
		"tabs":                "Strength\t3\tBrawl\t1\nDexterity\t4",
		"row under titles":    "| Str | Dex | Brawl |\n|---|---|---|\n| 3 | 4 | 1 |",
		"spaced under titles": "STR DEX BRAWL\n3 4 1",
		"labels in cells":     "| Attributes | Strength 3, Dexterity 4 |\n| Skills | Brawl 1 |",
		"column of remarks":   "| Trait | Dots | Notes |\n|--|--|--|\n| Strength | 3 | lifts crates all day long |\n| Dexterity | 4 | |\n| Brawl | 1 | has never won a fight |",
		"remarks":             "- Strength 3 — he lifts crates all day, and it shows\n- Dexterity 4\n- Brawl 1",
		"sums":                "Punch: Strength (3) + Brawl (1) = 4 dice\nDexterity 4 + Brawl 1",
		"sums after words":    "- Punches with Strength (3) + Brawl (1)\nGrab: roll Dexterity (4) + Brawl (1)",
		"sum of the listed":   "Strength 3, Dexterity 4, Brawl 1\nPunch: Strength + Brawl 4\nKick: Strength (3) + Brawl (1)",
		"links and HTML":      "<b>Strength:</b>&nbsp;3<br>[[Attributes|Dexterity]] 4, [Brawl](rules/brawl.md) 1",
		"wiki":                "== Attributes ==\n* '''Strength''' 3\n| dexterity = 4\n| brawl = 1",
		"quoted":              "> __Strength__ 3\n> _Dexterity_ `4`\n> *Brawl* **1**",
		"fenced":              "```text\nStrength 3\nDexterity 4\nBrawl 1\n```",
		"full width":          "Strength：３，Dexterity：４，Brawl：１",
		"number below":        "Strength\n3\nDexterity\n\n4\nBrawl\n●",
		"prose before":        "With Strength 5, he once bent a rail. Stamina 4, they say, is his next goal.\n\nStrength 3, Dexterity 4, Brawl 1",
		"prose after":         "Strength 3, Dexterity 4, Brawl 1\nStamina 5 is needed to outlast him.\nTactics: Celerity 2, then runs\nSire: Bo (Generation 8)",
		"a boost":             "Strength 3 (5 in frenzy), Dexterity 4, Brawl 1\nIn frenzy: Strength 5, Dexterity 5",
		"a weapon's numbers":  "Strength 3, Dexterity 4, Brawl 1\n### Weapons\n| Name | Damage | Initiative |\n|--|--|--|\n| Maul | Stamina 5 | 2 |",
		"what is no rating":   "Strength 3, Dexterity 4, Brawl 1, Wits 2.5, Stamina 3-4, Melee +2, Drive 30, Firearms 2d10\nAppearance: 6 feet tall",
	} {
		t.Run(name, func(t *testing.T) { read(t, "Al\n"+block+"\n", "v20").has("Al: brawl=1 dexterity=4 strength=3") })
	}
}

func TestNamesOfStatBlocks(t *testing.T) {
	const one, two = "Str 3, Dex 4\n", "Str 1, Dex 3\n"
	for text, want := range map[string]string{
		"**Al “Tiny” Ferro**\n*A docker*\n\n" + one:                                "Al “Tiny” Ferro",
		"Al (the Hook)\n\nKing of the Docks\n\n" + one:                             "Al (the Hook)",
		"Doorman (ghoul)\n" + one:                                                  "Doorman",
		"Thug 2\n" + one:                                                           "Thug 2",
		"Brujah Thug\n" + one:                                                      "Brujah Thug",
		"Strength of Ten\n" + one:                                                  "Strength of Ten",
		"Иван Грозный\n" + one:                                                     "Иван Грозный",
		"Al, a Brujah\n" + one:                                                     "Al, a Brujah",
		"---\nname: \"Al Ferro\"\ntags: [docks]\n---\n" + one:                      "Al Ferro",
		"| Name | Al |\n|--|--|\n| Str | 3 |\n| Dex | 4 |":                         "Al",
		"Act one\nName: Al\n" + one:                                                "Al",
		"# Act one\n## Al\n### Youth\nHe fished.\n### Al's V5 stats\n" + one:       "Al",
		"# Al\n## Youth\nHe fished.\n## Stat Block\n" + one:                        "Al",
		"## Al\n*A docker*\n" + one + "## Bo\n*A cook*\n" + two:                    "Al/Bo",
		"# The gang\n**Al**\n" + one + "\n**Bo**\n" + two:                          "Al/Bo",
		"Our foes\n\nAl\nA Docker\n" + one + "\nBo\nA Cook\n" + two:                "Al/Bo",
		"Thug 1\n" + one + "\nThug 2\n" + one:                                      "Thug 1/Thug 2",
		"- **Al:** " + one + "- **Gang leader** - " + two:                          "Al/Gang leader",
		"Name: Al\n" + one + "Name: Bo\nBrawl 2, Melee 1":                          "Al/Bo",
		"Al\n" + one + "\nGuards\nPhysical 5, Social 3":                            "Al/Guards",
		"Al\nStrength (3) + Brawl (2)\n\nBo\nStrength (3) + Brawl (2)":             "Al/Bo",
		"Al\n" + one + "\nFavourite Moves\nBrawl 3, Melee 2":                       "Al",
		"## Al\nClan: Brujah\n### Attributes\n" + one + "## Bo\n### Stats\n" + two: "Al/Bo",
		one: "Unnamed",
	} {
		var names []string
		for _, c := range read(t, text, "v5").Characters {
			names = append(names, c.Name)
		}
		if got := strings.Join(names, "/"); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestPowersFollowTheirDiscipline(t *testing.T) {
	for _, block := range []string{
		"Disciplines: Potence 2 (Lethal Body, Prowess), Fortitude 1 (Resilience)",
		"Disciplines: Potence (Lethal\nBody; Prow-\ness) 2, Fortitude 1 [Resilience] (in-clan)",
		"- Potence 2: Lethal Body, Prowess\n- Fortitude 1 - Resilience",
		"| Potence | ●● | Lethal Body, Prowess |\n| Fortitude | ● | Resilience |",
		"Potence 2\n- Lethal Body (level 1)\n- Prowess: adds Potence 2 to damage\n    - Cost: one Rouse check\nFortitude 1\n- Resilience\n\nSire: Bo",
		"### Potence ●●\n● Lethal Body\n●● Prowess\n### Fortitude ●\n● Resilience",
		"* Potence 2\n\t* Level 1: Lethal Body\n\t* Level 2: Prowess\n* Fortitude 1\n\t* Resilience\n* Likes Cats",
		"Potence 2, Fortitude 1\nPowers: Lethal Body, Prowess, Resilience",
	} {
		t.Run(block, func(t *testing.T) {
			read(t, "Al\n"+block, "v5").has("Al: fortitude=1 potence=2").character(0).Want("powers", []string{"lethal_body", "prowess", "resilience"})
		})
	}
}

func TestPoolsAndOtherEditions(t *testing.T) {
	for _, c := range []struct{ system, block, want string }{
		{"v5", "## Dice Pools\n- Physical: 5\n- Brawl: 7\n## Disciplines\nCelerity 1", "celerity=1 pools.brawl=7 pools.physical=5"},
		{"v5", "Physical 5, Social 3\nExceptional Dice Pools: Brawl\n7, Celerity 6\nMelee 2", "melee=2 pools.brawl=7 pools.physical=5 pools.social=3"},
		{"v20", "Shoot: Dexterity + Firearms (7 dice)\nStrength + Brawl = 6", "pools.brawl=6 pools.firearms=7"},
		{"v5", "Wits 3\n## Common Dice Pools\nBrawl: 7\nDisciplines: None", "wits=3 pools.brawl=7"},
		{"v20", "Backgrounds: Generation 3, Herd 1\nVirtues: Self-Control/Instinct 2", "generation=10 herd=1 self_control=2"},
		{"cofd", "Rank: 2\nAttributes: Power 4, Finesse 5, Resistance 3", "finesse=5 power=4 rank=2 resistance=3"},
		{"larp", "Physical 4, Mental 1, Social 3\nBrawl 2, Potence 1\n9th generation", "brawl=2 generation=9 mental=1 physical=4 potence=1 social=3"},
		{"nwod", "Str 3, Pre 1, Melee 2, Charisma 4\nDisciplines: Presence 3", "presence=1 strength=3 weaponry=2 custom_traits.charisma=4"},
		{"v20", "Social: Presence 3, Manipulation 4, Composure 1", "manipulation=4 custom_traits.composure=1"},
		{"v5", "Appearance 3, Wits 3, Age 19\nSkills: Crafts 2, Sailing 1", "craft=2 wits=3 custom_traits.appearance=3 custom_traits.sailing=1"},
	} {
		read(t, "Al\n"+c.block, c.system).has("Al: " + c.want)
	}
}

func TestTheKindOfAStatBlock(t *testing.T) {
	for lines, kind := range map[string]string{
		"": "mortal", "Humanity 7": "mortal", "Clan: Human": "mortal", "Potence 1": "vampire", "Brujah, 12th generation": "vampire",
		"Clan: Banu\nHaqim": "vampire", "Type: Ghoul\nPotence 1": "ghoul", "Domitor: Bo\nPotence 1": "ghoul",
	} {
		t.Run(lines, func(t *testing.T) { read(t, "Al\nStr 3, Dex 4\n"+lines, "v20").character(0).Want("kind", kind) })
	}
}

func TestAStatBlockSaysWhatItDidNotRead(t *testing.T) {
	read(t, "## Al\nClan: Brujah\nStrength 3 (5 in frenzy), Dexterity four, Stamina 2, Strength 4\nNature: Rebel\nHealth: 9\n## Bo\nWits 3", "v5").
		warns("assumed has no dexterity, charisma, manipulation, composure, intelligence, wits, resolve in the block", `assumed passed over: "Strength 4"`,
			`not_understood "(5 in frenzy)", "Dexterity four", "Nature: Rebel"`, "size_kept health 9 in the file where the traits give 5", `left_out "Wits 3"`)
}

func TestTextThatIsNoStatBlock(t *testing.T) {
	refused(t, "She has the Strength of ten, Dexterity 4 if the tales are true, and Wits 3 at the least.", "v20",
		"has no stat block", `"Doorman\nStrength 3, Dexterity 3, Stamina 3, Brawl 3"`)
	refused(t, fixture(t, "v5-notes.md"), "", "is required for a stat block")
	refused(t, strings.Repeat("Al\nStr 3, Dex 4\n\n", importer.MaxCharacters+1), "v5", "limit of 1000")
	refused(t, strings.Repeat("Str 3, Dex 4\n", 200_000), "v5", "limit of 2 MiB")
	for _, unit := range []string{"a\n", "a,", "Str 3,"} {
		refused(t, strings.Repeat(unit, 1<<20/len(unit)), "v5", "too long to search for stat blocks")
	}
	read(t, "name,str,remarks\nAl,3,\"Dex 4, Wits 3\"\n", "v5").is("csv", 1)
}
