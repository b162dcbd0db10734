package importer_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/importer"
	"affray/domain/input"
	"affray/domain/roster"
	"affray/domain/systems"
)

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

// randomBlock writes a character with any of the system's traits in a random layout, and returns the ratings that it should give.
func randomBlock(t *testing.T, random *rand.Rand, s *combat.System) (block, want string) {
	layout := pick(random, "lists", "pdf", "lines", "table", "columns")
	dots, rated := random.IntN(2) == 0 && layout != "pdf", input.Object{}
	var text strings.Builder
	for _, traitType := range []string{combat.Attribute, combat.Skill, combat.Discipline, combat.Merit} {
		var items []string
		for _, trait := range s.Traits {
			if trait.Type != traitType || traitType != combat.Attribute && random.IntN(4) > 0 {
				continue
			}
			n := max(trait.Min, min(trait.Max, 1+random.IntN(5)))
			rated[trait.Name] = n
			name, value := strings.ToUpper(trait.Name[:1])+strings.ReplaceAll(trait.Name[1:], "_", " "), fmt.Sprint(n)
			if dots {
				value = strings.Repeat("●", n) + strings.Repeat("○", 5-n)
			}
			if traitType == combat.Skill {
				name, value = name+pick(random, "", "", " (Old Tricks)"), value+pick(random, "", "", " (Night)")
			}
			items = append(items, fmt.Sprintf(map[string]string{
				"lists": "%s %s", "pdf": "%s %s", "lines": pick(random, "- %s: %s", "* **%s** %s"), "table": "| %s | %s ", "columns": "%-28s %-16s",
			}[layout], name, value))
		}
		label := strings.ToUpper(traitType[:1]) + traitType[1:] + "s"
		switch {
		case items == nil:
		case layout == "lists" || layout == "pdf":
			fmt.Fprintf(&text, "%s: %s\n", label, strings.Join(items, pick(random, ", ", "; ")))
		default:
			fmt.Fprintf(&text, "\n#### %s\n", label)
			for i, item := range items {
				if text.WriteString(item); layout == "lines" || i%3 == 2 || i == len(items)-1 {
					text.WriteString("\n")
				}
			}
		}
	}
	if block = text.String(); layout == "pdf" {
		block = breakLines(random, block)
	}
	c, err := roster.Read(s, input.Tree(input.Object{"name": "x", "traits": rated}).(input.Object))
	if err != nil {
		t.Fatal(err)
	}
	return block, ratings(c)
}

// breakLines ends lines at random: at a space, or with a hyphen inside a word.
func breakLines(random *rand.Rand, text string) string {
	isLower := func(i int) bool { return i >= 0 && text[i] >= 'a' && text[i] <= 'z' }
	var broken strings.Builder
	for i := range len(text) {
		switch {
		case text[i] == ' ' && random.IntN(5) == 0:
			broken.WriteByte('\n')
			continue
		case isLower(i) && isLower(i-1) && random.IntN(40) == 0:
			broken.WriteString("-\n")
		}
		broken.WriteByte(text[i])
	}
	return broken.String()
}

func TestAnyCastInAnyLayoutReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 1))
	for range 300 {
		s := systems.Find(pick(random, systems.IDs()...))
		var text string
		var want []string
		heading := pick(random, "## %s\n", "%s\n", "**%s**\n\n", "Name: %s\n")
		for _, name := range []string{`Al "Tiny" Ferro`, "Zoë", "The Third Man"}[:1+random.IntN(3)] {
			block, rated := randomBlock(t, random, s)
			prose := []string{"", "Nobody with Strength 5 or Brawl 4 has lasted a round.\n", "Athletics 5, she says, is for people who run away.\n"}
			text += fmt.Sprintf(heading, name) + pick(random, prose...) + block + pick(random, prose...) + "\n"
			want = append(want, name+": "+rated)
		}
		if read(t, text, s.ID).has(strings.Join(want, " / ")); t.Failed() {
			t.Fatalf("in %s, from:\n%s", s.ID, text)
		}
	}
}

func TestScrambledNotesAreReadOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 3))
	notes := fixture(t, "v5-notes.md") + fixture(t, "v20-table.md") + fixture(t, "cofd-pdf.txt")
	marks := strings.Split("\n \n\n \n- \n# : | ( ) + - / , . ● ○ 0 99 12th Name: Notes: Clan: Tags: Weapons: Powers: Specialties: Kind: Potence Str+ Vitae Health", " ")
	for range 500 {
		var text strings.Builder
		for range 1 + random.IntN(12) {
			from := random.IntN(len(notes))
			text.WriteString(strings.ToValidUTF8(notes[from:min(len(notes), from+random.IntN(60))], "") + pick(random, marks...) + pick(random, marks...))
		}
		wantSoundOrRefused(t, text.String(), pick(random, systems.IDs()...))
	}
}

func FuzzStatBlock(f *testing.F) {
	f.Add(fixture(f, "cofd-pdf.txt"), uint8(2))
	f.Add("Al (ghoul): Strength (3) + Brawl (2) = 5\n| Str | Dex |\n| 3 | 4 |\nPotence ●●\n- Prowess\nVitae/per turn: 9/1\nWeapons:\n- Knife\nTags: a", uint8(1))
	fuzz(f, "*.md", "v20", "nwod", "cofd", "larp", "v5")
}

// BenchmarkAMebibyteOfText has the texts that give each stage of the reader the most to do.
func BenchmarkAMebibyteOfText(b *testing.B) {
	for name, unit := range map[string]string{
		"prose":    "She has the Strength of her convictions, and 3 havens to hide them in.\n",
		"cast":     fixture(b, "v5-notes.md") + strings.Repeat("And so on, and so on. ", 60) + "\n",
		"one line": "Strength 3, ", "ratings": "Strength 3\n", "sums": "Str+", "lines": "a\n", "titles": "Nobody At All\n", "words": "Ab ", "commas": "a,", "labels": "Ab:",
		"powers":  "Al\nStr 3,Potence 1(" + strings.Repeat("Abcdefgh Ij,", 30) + "K)\nWeapons:" + strings.Repeat("abcdefghijkl,", 55) + "\n\n",
		"headers": "name\n", "headings": "# Al\n", "blocks": "Al\nStr 3,Dex 4\n", "brackets": "(", "closed brackets": "Potence 1(Ab)",
		"dots": "●", "stars": "* ", "links": "[[a](", "tags": "<b <i>", "tables": "|a|b|\n|1|2|\n", "gear": "Weapons:a,b,c\n", "names": "Name:a\n",
	} {
		text := []byte("Al\nWits 3, Brawl 2\n" + strings.Repeat(unit, (1<<20-20)/len(unit)))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = importer.Import(text, "v5") // A refusal has to be quick too.
			}
		})
	}
}
