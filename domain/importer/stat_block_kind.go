package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/importer/statblock"
	"affray/domain/input"
)

// isKind is true of a word for one of the system's kinds, or for a creature of another game.
func isKind(system *combat.System, text string) bool {
	_, creature := creatures[nameKey(text)]
	return isOwnKind(system, text) || creature || kindAliases[nameKey(text)] != ""
}

func isOwnKind(system *combat.System, text string) bool {
	_, own := input.Match(text, system.Names("kind"))
	return own
}

// cutRemark takes the bracket off a name such as "Doorman (ghoul)" or "Al (Tremere, 11th generation)", and reads it.
// One that has anything but a kind, a clan and a generation is part of the name.
func cutRemark(system *combat.System, title string) (name string, said []statblock.Entry) {
	at := strings.LastIndexByte(title, '(')
	if at < 0 || !strings.HasSuffix(title, ")") {
		return title, nil
	}
	for _, part := range splitList(title[at+1 : len(title)-1]) {
		clan, kind := splitClan(system, part)
		generation := ordinalGeneration.FindStringSubmatch(part)
		switch {
		case generation != nil && findTrait(system, "generation") != "":
			value, _ := parseNumber(generation[1])
			said = append(said, statblock.Entry{Kind: statblock.Trait, Name: "generation", Text: part, Value: value})
		case clan == "" || namesOf(system).vocabulary.IsClan(clan):
			said = append(said, statblock.Entry{Kind: statblock.Field, Name: "clan", Text: clan}, statblock.Entry{Kind: statblock.Field, Name: "kind", Text: kind})
		default:
			return title, nil
		}
	}
	return title[:at], said
}

var ordinalGeneration = regexp.MustCompile(`(?i)^(\d\d?)th[ -]gen(eration)?$`)

// splitClan parts "Ventrue (ghoul)" or "Ventrue ghoul". Either part may be missing.
func splitClan(system *combat.System, text string) (clan, kind string) {
	at := strings.LastIndexAny(text, " (")
	switch last := strings.TrimSuffix(text[at+1:], ")"); {
	case isKind(system, text):
		return "", text
	case at > 0 && isOwnKind(system, last):
		return strings.TrimSpace(text[:at]), last
	}
	return text, ""
}

// chooseKind takes the kind that the block states, or else goes by the traits that only one kind has.
func (b *blockDraft) chooseKind() {
	clan, kind := splitClan(b.system, b.fields["clan"])
	stated := cmp.Or(b.fields["kind"], kind)
	b.setClan(clan)
	if isKind(b.system, stated) {
		b.readKind(stated)
		return
	} else if stated != "" {
		b.unread = append(b.unread, statblock.Entry{Text: stated})
	}
	hasAny := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			return b.rated[ratingKey{statblock.Trait, name}].Value+b.rated[ratingKey{statblock.Stat, name}].Value+b.rated[ratingKey{statblock.Foreign, name}].Value > 0
		})
	}
	hasDiscipline := slices.ContainsFunc(b.system.Traits, func(t combat.Trait) bool { return t.Type == combat.Discipline && hasAny(t.Name) })
	switch {
	case b.fields["domitor"] != "":
		b.readKind("ghoul")
	case !isBlank(clan), hasAny("generation", "blood_potency", "hunger"):
		b.readKind("vampire")
	case b.fields["tribe"] != "", b.fields["auspice"] != "", hasAny("rage", "gnosis", "primal_urge"):
		b.readKind("werewolf")
	case hasAny("finesse") && hasAny("resistance"):
		b.readKind("ghost")
	case (hasDiscipline || hasAny("blood")) && slices.Contains(words(b.name), "ghoul"):
		b.readKind("ghoul")
		b.warn("assumed", "has no stated kind, and is taken to be a ghoul by the name; add a line such as \"Kind: vampire\" if not")
	case hasDiscipline || hasAny("blood"):
		b.readKind("vampire")
		b.warn("assumed", "has Disciplines or blood and no stated kind, and is taken to be a vampire; add a line such as \"Kind: ghoul\" if not")
	case slices.Contains(b.system.Names("kind"), "mortal"):
		if b.sheet["kind"] = "mortal"; b.system.Kinds[0].Name != "mortal" && !b.hasPools() {
			b.warn("assumed", "has no clan, generation or Discipline, and is taken to be a mortal; add a line such as \"Kind: vampire\" if not")
		}
	}
}
