package importer_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestCSV(t *testing.T) {
	npcs := read(t, fixture(t, "npcs.csv"), "v20").is("csv", 3).warns()
	npcs.character(0).Want(
		"name", "Renée", "side", "court", "kind", "vampire", "count", 1, "traits", dots{"strength": 3, "dexterity": 4, "animal_ken": 1, "generation": 9},
		"resources.blood", 6, "health.track", "XX.....", "weapons.0.id", "sword", "weapons.1.id", "light_pistol", "armor", nil,
	)
	npcs.character(1).Want("kind", "ghoul", "count", 3, "traits", dots{}, "pools", dots{"physical": 5}, "armor.id", "kevlar_vest")
	npcs.character(2).Want("name", "Rook, the elder", "traits.dexterity", 1, "weapons", []any{})
}

func TestCSVAsPeopleSaveIt(t *testing.T) {
	clean := fixture(t, "npcs.csv")
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	encode := func(e encoding.Encoding, text string) string {
		encoded, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	header, _, _ := strings.Cut(clean, "\n")
	want := read(t, clean, "v20").sheets()
	for name, body := range map[string]string{
		"semicolons":              swap(", the", ", the", ",", ";"),
		"a separator line":        "sep=;\n" + swap(", the", ", the", ",", ";", "sword|light pistol", `"sword; light pistol"`),
		"tabs":                    swap(", the", ", the", ",", "\t"),
		"CRLF":                    swap("\n", "\r\n"),
		"CR":                      swap("\n", "\r"),
		"a byte-order mark":       "\uFEFF" + clean,
		"UTF-16":                  encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), swap(", the", ", the", ",", "\t", "\n", "\r\n")),
		"big-endian UTF-16":       encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"Windows-1252":            encode(charmap.Windows1252, swap(",3,4,", ",•••,••••,")),
		"decomposed accents":      swap("é", "e\u0301"),
		"a title":                 "[draft] The \"Court; session 4,,\nName:,Docks\n,,,,\n" + clean,
		"empty rows":              swap("\n", "\n\n,,,,,,,,,,,,\n"),
		"empty columns":           "," + swap("\n", ",,\n,"),
		"upper case":              swap(header, strings.ToUpper(header), "vampire", "VAMPIRE", "light pistol", "Light-Pistol"),
		"stray spaces":            swap(", the", ", the", ",", " \u00A0, ", "|", " | "),
		"dots":                    swap(",3,4,1,", ",●●●○○,● ● ● ●,•,"),
		"decimals":                swap(",3,4,1,,9", `,3.0,"4,00",+1,,9th`),
		"dashes for nothing":      swap("ghoul,3,,,", "ghoul,3,-,n/a,–", "pistol,", "pistol,None"),
		"abbreviations":           swap("strength", "Str", "dexterity", "Dexterity (1-5)", "physical", "Physical pool", "armor", "Armour"),
		"a list on two lines":     swap("sword|light pistol", "\"sword\nlight pistol\""),
		"a wrapped title":         swap("animal ken", "\"Animal\nKen\""),
		"the header again":        swap("Guard", header+"\nGuard"),
		"a heading and a note":    swap("Guard", "Ghouls\nGuard") + ",,,\nPrinted on Friday,,,,,,,,,,,,\n",
		"a total":                 clean + "Total,,,3,5,5,4,5,9,6,2,,\n",
		"one side spelt two ways": swap("Renée,court", "Renée,Court"),
		"exponents":               swap(",3,4,1,", ",3E+00,4.00e0,1,"),
		"a column of remarks":     swap(header, header+",remarks", "pistol,", `pistol,,has a 6" scar`),
	} {
		t.Run(name, func(t *testing.T) {
			if got := read(t, body, "v20").sheets(); got != want {
				t.Errorf("got %s\nwant %s", got, want)
			}
		})
	}
}

func TestAnAccentLateInTheFile(t *testing.T) {
	padding := strings.Repeat(" ", 20_000) + "\n"
	for _, file := range []string{"name,wits\n" + padding + "Zoë,3\n", `{"system": "v20",` + padding + `"name": "Zoë"}`} {
		for e, warnings := range map[encoding.Encoding][]string{
			unicode.UTF8: nil, unicode.UTF8BOM: nil, charmap.Windows1252: {"encoding_assumed Windows-1252"},
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM): nil, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM): nil,
			unicode.UTF16(unicode.BigEndian, unicode.UseBOM): nil, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM): nil,
		} {
			body, err := e.NewEncoder().String(file)
			if err != nil {
				t.Fatal(err)
			}
			read(t, body, "v20").warns(warnings...).character(0).Want("name", "Zoë")
		}
	}
}

func TestCSVFaultsNameTheLineAndTheCause(t *testing.T) {
	for name, c := range map[string]struct{ body, words string }{
		"no header":             {"Al,3,2\n", "no line has a column called name"},
		"a value like a title":  {"who,role\nAl,NPC\nBo,boss\n", "no line has a column called name"},
		"only a header":         {"name,strength\n", "holds no characters"},
		"a slip":                {"Title\nname,Strenght\nAl,3\n", `line 2: the column "Strenght" is not known; did you mean "strength"?`},
		"a slip in a list":      {"name,wepons\nAl,knife\n", `did you mean "weapons"?`},
		"one column twice":      {"name,Str,Strength\nAl,3,4\n", `line 1: the columns "Str" and "Strength" (2 and 3) mean the same`},
		"words":                 {"T\n\nname,wits\n\nAl,2\nBo,high\n", `line 6 (Bo): column "wits": "high" is not a whole number`},
		"after a long cell":     {"name,notes,wits\nAl,\"a\nb\",2\nBo,,2.5\n", `line 4 (Bo): column "wits"`},
		"a thousand or one":     {"name,wits\nAl,1.000\n", `"1.000" is not a whole number`},
		"a gap in the dots":     {"name,wits\nAl,●○●\n", "is not a whole number"},
		"lost dots":             {"name,wits\nAl,???\n", "save the sheet as CSV UTF-8"},
		"too many dots":         {"name,Wits\nAl,11\n", `line 2 (Al): column "Wits": must be from 0 to 10`},
		"no name":               {"name,side,wits\n,gang,3\n", "line 2: has no name"},
		"a cell too many":       {"name;weapons\nAl;knife;sword\n", "line 2 (Al): has more cells than the header"},
		"an open quote":         {"name,notes\nAl,\"big\nBo,small\n", "line 2: a quote is not closed"},
		"both kinds of quote":   {"name,notes\nAl,6\" scar\nBo,\"big\nCy,small\n", "a quote is not closed"},
		"a header that runs on": {"side,\"name\nof it\"\ngang,Al\n", "line 1: a quote runs on"},
		"an unknown weapon":     {"name,weapons\nAl,knife|swrod\n", `line 2 (Al): column "weapons": "swrod" is not a known weapon; did you mean "sword"?`},
		"an unknown kind":       {"name,kind\nAl,vampyre\n", `did you mean "vampire"?`},
		"too many wounds":       {"name,lethal\nAl,8\n", "line 2 (Al): health damage: marks 8 boxes"},
		"a count of none":       {"name,count\nAl,0\n", `column "count": must be from 1 to 200`},
		"neither yes nor no":    {"name,hidden\nAl,maybe\n", `"maybe" is neither yes nor no`},
	} {
		t.Run(name, func(t *testing.T) { refused(t, c.body, "v20", c.words) })
	}
	refused(t, "name,wits\nAl,x\nBo,2\nCy,y\n", "v20", "line 2 (Al)", "line 4 (Cy)")
}

func TestCSVSaysWhatItAssumed(t *testing.T) {
	got := read(t, "name,kind,Player,Luck,Sire,Age,Melee,Health,Willpower,current willpower\n"+
		"Al,Changeling,Sam,2,Bo,19,3,9,6,1\nBo,,,,,,,,,\nCy,human\n", "nwod").is("csv", 3).warns(
		"house_traits Luck", "left_out Sire, Age", "other_game Al: is a changeling", `assumed line 2 has "Sam" under "Player"`, "assumed line 3 holds only a name", "short_row line 4",
	)
	got.character(0).Want(
		"kind", "supernatural", "player", true, "custom_traits", dots{"luck": 2}, "traits", dots{"weaponry": 3},
		"health.max", 9, "resource_max.willpower", 6, "resources.willpower", 1,
	)
	got.character(2).Want("kind", "mortal", "player", false)
}

func TestCSVDashForAnAttribute(t *testing.T) {
	read(t, "name,appearance,brawl,wits\nAl,-,-,\n", "v20").warns("assumed has no appearance in the file, and is given 2")
}

func TestCSVColumnsFollowTheSystem(t *testing.T) {
	read(t, "name,physical,brawl\nAl,4,2\n", "larp").warns().character(0).Want("traits", dots{"physical": 4, "brawl": 2}, "pools", dots{})
	read(t, "name,Potence,Powers,Hunger,Superficial\nAl,2,Lethal Body; Prowess,3,1\n", "v5").warns().character(0).Want(
		"powers", []string{"lethal_body", "prowess"}, "resources.hunger", 3, "health.track", "/....",
	)
}

func TestCSVKindredUrathaAndGhosts(t *testing.T) {
	for _, system := range []string{"nwod", "cofd"} {
		got := read(t, "Name,Kind,Blood Potency,Vitae,Celerity,Primal Urge,Essence,Power,Finesse,Resistance,Fighting Finesse\n"+
			"Vell,Kindred,3,7,2,,,,,,2\nAsh,Uratha,,,,4,9,,,,\nShade,Spirit,,,,,,5,3,4,\nAl,,,2,,,,,,,\n", system,
		).is("csv", 4).warns("house_traits Al: is not of a kind that has vitae")
		got.character(0).Want("kind", "vampire", "resources.vitae", 7, "resource_max.vitae", 12, "traits.celerity", 2, "traits.fighting_finesse", 2)
		got.character(1).Want("kind", "werewolf", "resources.essence", 9, "resource_max.essence", 13)
		got.character(2).Want("kind", "ghost", "health.max", 9)
		got.character(3).Want("kind", "mortal", "custom_traits", dots{"vitae": 2})
	}
}

func TestCSVWithItsOwnUseForANewTitle(t *testing.T) {
	read(t, "name,Rank,Vigour\nAl,Sergeant,2\n", "cofd").warns("house_traits Vigour", "left_out Rank").character(0).Want("custom_traits", dots{"vigour": 2})
}

// ALL-27: the first release knew none of these columns, and took each of these files.
func TestCSVWithWhatANewColumnCannotHold(t *testing.T) {
	for _, system := range []string{"nwod", "cofd"} {
		read(t, "name,kind,Vitae\nVell,vampire,14\n", system).warns("cut_to_fit has vitae 14 in the file").character(0).Want("resources.vitae", 10)
		read(t, "name,kind,Essence,Primal Urge\nAsh,werewolf,5000,0\n", system).
			warns("cut_to_fit is given 10", "left_out 0 has no place").character(0).Want("resources.essence", 10)
		read(t, "name,Vitae\nAl,50\n", system).warns("left_out 50 has no place").character(0).Want("resources", dots{"willpower": 4})
		read(t, "name,Rank\nAl,2\nBo,Sergeant\n", system).is("csv", 2).warns("left_out is not a whole number")
		read(t, "name,kind,Vitae,Current Vitae\nVell,vampire,4,3\n", system).warns("left_out Current Vitae").character(0).Want("resources.vitae", 4)
		refused(t, "name,kind,Vitae,Current Willpower\nVell,vampire,14,9\n", system, "Current Willpower")
	}
}

func TestCSVWerewolfInV20(t *testing.T) {
	read(t, "name,kind,rage,current rage,conditions\nAl,Garou,6,2,crinos\n", "v20").warns().character(0).Want(
		"kind", "werewolf", "traits.rage", 6, "resources.rage", 2, "derived.strength", 6)
}
