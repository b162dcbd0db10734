package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"affray/domain/combat"
	"affray/domain/importer/statblock"
	"affray/domain/power"
)

// blockDraft is a draft that is being filled in from a stat block.
type blockDraft struct {
	*draft
	// rated has the entry that counts for each trait, pool and stat.
	rated map[ratingKey]statblock.Entry
	// fields has the text after the first label of each sort.
	fields  map[string]string
	weapons []string
	// unread was not understood, mentions are ratings in prose, and repeats contradict an earlier rating.
	unread, mentions, repeats []statblock.Entry
	// restated is gear that the block says more of than its name.
	restated []statblock.Entry
}

type ratingKey struct {
	kind statblock.Kind
	name string
}

// maxEntries bounds the work on one block. A full sheet has about a hundred.
const maxEntries = 1000

func (f *file) readBlock(block statblock.Block) {
	name, said := cutRemark(f.requested, block.Name)
	b := &blockDraft{draft: f.newDraft(f.requested, cmp.Or(cleanText(name), "Unnamed")), rated: map[ratingKey]statblock.Entry{}, fields: map[string]string{}}
	if b.line = block.Line; cleanText(name) == "" {
		b.warn("assumed", "the block has no name; put one on the line before it")
	}
	entries := slices.Concat(block.Entries, said)
	if len(entries) > maxEntries {
		entries = slices.DeleteFunc(entries, func(e statblock.Entry) bool { return e.Kind >= statblock.Unread })
		b.warn("not_understood", "the block is very long, and only its first %d ratings and labels are read", maxEntries)
		entries = entries[:min(len(entries), maxEntries)]
	}
	// The lists of traits are read first, since they outrank a sum or an aside.
	for _, aside := range []bool{false, true} {
		for _, e := range entries {
			if e.Aside == aside {
				b.readEntry(e)
			}
		}
	}
	b.chooseKind()
	b.warnOfMissingAttributes()
	b.discountSize()
	b.readStats()
	if b.restated != nil {
		b.warn("assumed", "is given the catalogue's gear, with its own numbers, for %s", joinTexts(b.restated))
	}
	if b.repeats != nil {
		b.warn("assumed", "has two ratings for the same trait, and these are passed over: %s", joinTexts(b.repeats))
	}
	if b.mentions != nil {
		b.warn("not_understood", "these are taken for prose, and their ratings are not read: %s", joinTexts(b.mentions))
	}
	if b.unread != nil {
		b.warn("not_understood", "these parts of the block were not understood, and are left out: %s", joinTexts(b.unread))
	}
	b.fitAndAdd()
}

func (b *blockDraft) readEntry(e statblock.Entry) {
	understood := true
	switch e.Kind {
	case statblock.Trait:
		understood = b.readTrait(e)
	case statblock.Pool:
		understood = b.readPool(e)
	case statblock.Stat:
		b.rate(e)
		b.readRemarks(e)
	case statblock.Foreign, statblock.Unknown:
		understood = b.readOtherTrait(e)
	case statblock.Field:
		b.readField(e)
	case statblock.Power:
		understood = b.readPower(e.Name)
	case statblock.Gear:
		understood = b.readBlockGear(e)
	case statblock.Specialty:
		b.readRemarks(e)
	case statblock.Mention:
		b.mentions = append(b.mentions, e)
	default:
		understood = false
	}
	if !understood {
		b.unread = append(b.unread, e)
	}
}

// rate records a rating, and reports whether it is the first of its name.
func (b *blockDraft) rate(e statblock.Entry) bool {
	key := ratingKey{e.Kind, e.Name}
	earlier, twice := b.rated[key]
	if !twice {
		b.rated[key] = e
	} else if earlier.Value != e.Value {
		b.repeats = append(b.repeats, e)
	}
	return !twice
}

func (b *blockDraft) has(kind statblock.Kind, name string) bool {
	_, has := b.rated[ratingKey{kind, name}]
	return has
}

func (b *blockDraft) readTrait(e statblock.Entry) bool {
	trait := b.system.Trait(e.Name)
	// Presence is a Discipline in some games, and in others the Attribute that takes Charisma's place.
	otherEdition := trait.Type == combat.Attribute && e.Section == statblock.Disciplines ||
		e.Name == "presence" && trait.Type == combat.Discipline && e.Section == statblock.Attributes && !b.has(statblock.Trait, "charisma")
	if otherEdition || e.Value < trait.Min || e.Value > trait.Max {
		return false
	}
	if b.rate(e) {
		b.set(e.Value, "traits", e.Name)
	}
	b.readRemarks(e)
	return true
}

const maxPool = 100

func (b *blockDraft) readPool(e statblock.Entry) bool {
	switch broad := b.system.Trait(e.Name).Type != combat.Skill; {
	case e.Aside && !broad && b.has(statblock.Trait, e.Name):
		// The rules work out "Strength + Brawl 6" from the traits.
	case e.Value > maxPool, broad && e.Section != statblock.Pools && (e.Section == statblock.Attributes && b.has(statblock.Trait, "strength") || e.Section == statblock.Skills):
		// Beside a list of traits, "Physical 7" counts the dots that were spent on them.
		return false
	case b.rate(e):
		b.set(e.Value, "pools", e.Name)
		b.readRemarks(e)
	}
	return true
}

// readOtherTrait keeps a rating that the system has no trait for, where its label or its name says what it is.
func (b *blockDraft) readOtherTrait(e statblock.Entry) bool {
	name := strings.Join(words(e.Name), "_")
	if merit := findMerit(b.system, e.Name+" ("+strings.Join(e.Remarks, " ")+")"); merit != "" && e.Remarks != nil {
		e.Name, e.Remarks = merit, nil
		return b.readTrait(e)
	}
	switch {
	case e.Value > maxHouseDots || name == "" || findTrait(b.system, name) != "":
		return false
	case e.Section == statblock.Merits:
		b.addMerit(name, strconv.Itoa(e.Value))
	case e.Kind == statblock.Foreign, e.Section == statblock.Attributes, e.Section == statblock.Skills, e.Section == statblock.Disciplines:
		if b.rate(e) {
			b.trait(name, e.Value)
		}
	default:
		return false
	}
	return true
}

var specialtyLabel = regexp.MustCompile(`(?i)^spec(ialty|ialties|iality|ialities)?\s*[:.]\s*`)

// readRemarks reads the brackets beside an Attribute or a skill as specialties, unless they hold a number, as "(5 in frenzy)" does.
func (b *blockDraft) readRemarks(e statblock.Entry) {
	traitType := b.system.Trait(e.Name).Type
	for _, remark := range e.Remarks {
		if traitType != combat.Attribute && traitType != combat.Skill || strings.ContainsAny(remark, "0123456789"+filledDots) {
			b.unread = append(b.unread, statblock.Entry{Text: "(" + remark + ")"})
			continue
		}
		b.addSpecialties(e.Name, strings.ReplaceAll(specialtyLabel.ReplaceAllString(statblock.OneLine(remark), ""), "/", ","))
	}
}

func (b *blockDraft) readField(e statblock.Entry) {
	text := cleanText(e.Text)
	if isBlank(text) {
		return
	}
	b.fields[e.Name] = cmp.Or(b.fields[e.Name], text)
	switch e.Name {
	case "notes":
		b.addNotes(text)
	case "tags":
		b.setTags(text)
	case "tribe", "auspice", "domitor":
		b.omit(e.Name + " " + text)
	}
}

// readPower lists a power. Where dots alone give powers, one that the system knows needs nothing more.
func (b *blockDraft) readPower(name string) bool {
	if !power.Of(b.system).Game.Listed {
		return findPower(b.system, name) != nil
	}
	b.power(name)
	return true
}

// warnOfMissingAttributes passes over a ghost and a block of pools, which are not expected to have any.
func (b *blockDraft) warnOfMissingAttributes() {
	var missing []string
	for _, trait := range b.system.Traits {
		if trait.Type == combat.Attribute && !b.has(statblock.Trait, trait.Name) && !b.has(statblock.Pool, trait.Category) {
			missing = append(missing, trait.Name)
		}
	}
	if missing != nil && b.sheet["kind"] != "ghost" {
		b.warn("assumed", "has no %s in the block, and is given the default of %d", joinNames(missing), b.system.Trait(missing[0]).Default)
	}
}
