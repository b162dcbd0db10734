package statblock

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/power"
	"affray/domain/systems"
)

// Section is the part of a sheet that a label announces, such as "Skills:".
type Section uint8

// The sections. Ratings under no label are in NoSection.
const (
	NoSection Section = iota
	Attributes
	Skills
	Disciplines
	Merits
	Pools
	Specialties
	Equipment
	// otherSection has ratings that need no label to be understood, such as the Virtues.
	otherSection
)

var sectionLabels = map[Section]string{
	Attributes: "attributes, physical attributes, social attributes, mental attributes, primary attributes",
	Skills: "skills, abilities, talents, knowledges, knowledge, key skills, notable skills, key abilities, other skills, " +
		"physical skills, social skills, mental skills",
	Disciplines: "disciplines, discipline, powers, discipline powers, disciplines powers, disciplines and powers, paths, thaumaturgical paths",
	Merits:      "merits, merit, backgrounds, advantages, flaws, merits flaws, merits and flaws, advantages flaws, advantages and flaws, fighting styles",
	Pools: "pools, dice pools, dice pool, standard dice pools, standard dice pool, standard pools, " +
		"exceptional dice pools, exceptional dice pool, exceptional pools, exceptional",
	Specialties:  "specialties, specialities, specialty, speciality, skill specialties",
	Equipment:    "weapons, weapon, armor, armour, equipment, gear, possessions, inventory, weapons attacks",
	otherSection: "virtues, secondary attributes, derived attributes, derived traits, other traits, traits, stats, trackers, combat",
}

// fieldLabels has the labels of text, by the name of the Field that they give. Those of "" are left out, and
// are listed so that the traits which their text mentions are not read.
var fieldLabels = map[string]string{
	"name":    "name, character name, full name, npc, character",
	"clan":    "clan, bloodline",
	"kind":    "kind, type, template, species, splat, creature, creature type",
	"notes":   "notes, note, notes other traits",
	"tags":    "tags",
	"tribe":   "tribe",
	"auspice": "auspice",
	"domitor": "domitor, regnant",
	"": "sire, childer, description, history, biography, personality, tactics, roleplaying hints, quote, ambition, desire, " +
		"breed, age, apparent age, sect, covenant, predator, predator type, " +
		"concept, nature, demeanor, weakness, bane, secret, secrets, goal, goals, cost, duration, system, effect, amalgam, prerequisite, requires",
}

// stats are the numbers of a sheet that are not bought with dots, by the name of the Stat that they give.
var stats = map[string]string{
	"health":     "health, health levels, hp, corpus",
	"willpower":  "willpower, wp",
	"blood":      "blood, blood pool, blood points, vitae",
	"blood_rate": "blood pool per turn, blood pool max per turn, blood per turn, vitae per turn, vitae per round",
	"defense":    "defense, defence",
	"initiative": "initiative, init, initiative modifier, initiative mod",
	"speed":      "speed",
}

// shortNames are the usual ones for Attributes, beyond their first three letters.
var shortNames = map[string]string{"stam": "stamina", "char": "charisma", "manip": "manipulation", "comp": "composure", "perc": "perception", "pres": "presence", "intel": "intelligence"}

// clans may stand with no label, and may be broken across lines.
const clans = "assamite, banu haqim, brujah, caitiff, followers of set, gangrel, giovanni, hecata, lasombra, malkavian, ministry, the ministry, " +
	"nosferatu, ravnos, salubri, setite, toreador, tremere, tzimisce, ventrue, daeva, mekhet"

// retiredTraits are on the sheets of editions that Affray does not run.
const retiredTraits = "dodge, security, linguistics, intuition, acting, repair, music, bureaucracy, morality, integrity, gnosis, arete, harmony"

// meaning is all that a phrase may stand for. What follows the phrase decides which holds.
type meaning struct {
	trait *combat.Trait
	// foreign is the name of a trait of another game or edition.
	foreign             string
	stat, pool, power   string
	section             Section
	field, kind         string
	isField, isClan, ok bool
}

// Vocabulary is the phrases that a system's stat blocks use.
type Vocabulary struct {
	// phrases has keys without spaces, so that a line may break anywhere in one. Every start of a key is in it too.
	phrases map[string]*meaning
	// gear has such keys for the catalogues.
	gear map[string]bool
}

// NewVocabulary lists a system's traits, kinds and powers. Aliases maps further names to those of traits.
func NewVocabulary(s *combat.System, aliases map[string]string) *Vocabulary {
	v := &Vocabulary{phrases: map[string]*meaning{}, gear: map[string]bool{}}
	for _, line := range slices.Concat(s.Weapons.Items, s.Armor.Items) {
		v.gear[combat.Slug(line.ID, "", "_")] = true
	}
	v.addTraits(s, aliases)
	for section, labels := range sectionLabels {
		v.addAll(labels, func(m *meaning) { m.section = section })
	}
	for field, labels := range fieldLabels {
		v.addAll(labels, func(m *meaning) { m.field, m.isField = field, true })
	}
	for _, resource := range s.Resources {
		v.add(resource.Name).stat = resource.Name
	}
	for stat, names := range stats {
		v.addAll(names, func(m *meaning) { m.stat = stat })
	}
	for _, category := range []string{combat.Physical, combat.Social, combat.Mental} {
		v.add(category).pool = category
	}
	v.addAll(clans, func(m *meaning) { m.isClan = true })
	// As a known phrase with no meaning, it is never taken for a power's name.
	v.add("none")
	for _, kind := range slices.Concat(s.Names("kind"), []string{"mortal", "human", "ghoul", "vampire", "werewolf"}) {
		v.add(kind).kind = kind
	}
	for _, p := range power.Of(s).All {
		for _, name := range append([]string{p.ID, p.Name}, p.Aliases...) {
			v.add(name).power = p.ID
		}
	}
	return v
}

func (v *Vocabulary) addTraits(s *combat.System, aliases map[string]string) {
	for name := range strings.SplitSeq(retiredTraits, ", ") {
		v.add(name).foreign = name
	}
	for _, id := range systems.IDs() {
		for _, trait := range systems.Find(id).Traits {
			if v.add(trait.Name).foreign = trait.Name; trait.Type == combat.Attribute && trait.Name != trait.Category {
				v.add(trait.Name[:3]).foreign = trait.Name
			}
		}
	}
	for i, trait := range s.Traits {
		if v.add(trait.Name).trait = &s.Traits[i]; trait.Type == combat.Attribute {
			v.add(trait.Name[:3]).trait = &s.Traits[i]
		} else if strings.Contains(trait.Name, "_of_") {
			v.add("the " + trait.Name).trait = &s.Traits[i]
		}
	}
	for _, names := range []map[string]string{aliases, shortNames} {
		for alias, name := range names {
			if known := v.phrases[name]; known != nil && known.trait != nil && v.add(alias).trait == nil {
				v.add(alias).trait = known.trait
			}
		}
	}
}

func (v *Vocabulary) addAll(phrases string, set func(*meaning)) {
	for phrase := range strings.SplitSeq(phrases, ", ") {
		set(v.add(phrase))
	}
}

func (v *Vocabulary) add(phrase string) *meaning {
	key := combat.Slug(phrase, "", "_")
	for i := range key {
		if v.phrases[key[:i]] == nil {
			v.phrases[key[:i]] = &meaning{}
		}
	}
	if v.phrases[key] == nil {
		v.phrases[key] = &meaning{}
	}
	v.phrases[key].ok = true
	return v.phrases[key]
}

// IsClan is true of the name of a clan that needs no label.
func (v *Vocabulary) IsClan(name string) bool {
	m := v.phrases[combat.Slug(name, "", "_")]
	return m != nil && m.isClan
}

// rated is true of a phrase that a number may follow.
func (m *meaning) rated() bool {
	return m.trait != nil || m.foreign != "" || m.stat != "" || m.pool != ""
}

func (m *meaning) is(traitType string) bool { return m.trait != nil && m.trait.Type == traitType }

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for w := range strings.FieldsSeq(words) {
		set[w] = true
	}
	return set
}

var (
	// joiningWords may be in lower case within a title, as in "Cloak of Shadows".
	joiningWords = setOf("of the a an in on to from with for and de la le van von der du da di")
	// sentenceWords start or carry on a sentence, and never a name.
	sentenceWords = setOf("he she they it his her their its you we i is are was were has have had if when while with in at as but or than to of for from by and after during can")
	// partWords make up the headings of the parts of a character's page, and of a list of characters.
	partWords = setOf(`and of the v th e edition vtm nwod cofd wod larp character characters npc npcs cast sheet stat stats statistics block blocks game
		mechanics mechanical rules system core basic basics general info information details profile overview summary identity bio biography description
		appearance personality background history backstory notes note roleplaying hints tips tactics combat attacks attack special other secondary derived
		relationships secrets goals plot hooks quotes haven status condition health trackers traits trait attribute attributes skill skills ability
		abilities physical social mental rating ratings dots value level score rituals convictions touchstones quick reference vital vitals key dice pools
		disciplines powers merits flaws advantages backgrounds equipment weapons gear virtues experience image portrait gm st storyteller`)
	// sheetWords end a heading that is about a character who has been named, as in "Al's stats".
	sheetWords = setOf("stats statistics sheet block attributes skills abilities disciplines traits pools powers merits")
)
