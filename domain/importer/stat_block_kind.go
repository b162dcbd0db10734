package importer

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/importer/statblock"
	"affray/domain/input"
)

// isKind is true of a word for one of the system's kinds, or for a creature of another game.
func isKind(system *combat.System, text string) bool {
	_, own := input.Match(text, system.Names("kind"))
	_, creature := creatures[nameKey(text)]
	return own || creature || kindAliases[nameKey(text)] != ""
}

// cutKind takes the kind off a name such as "Doorman (ghoul)".
func cutKind(system *combat.System, title string) (name, kind string) {
	if name, kind, found := strings.Cut(strings.TrimSuffix(title, ")"), "("); found && strings.HasSuffix(title, ")") && isKind(system, kind) {
		return name, kind
	}
	return title, ""
}

// chooseKind takes the kind that the block states, or else goes by the traits that only one kind has.
func (b *blockDraft) chooseKind() {
	stated, clan := b.fields["kind"], b.fields["clan"]
	if stated == "" && isKind(b.system, clan) {
		stated, clan = clan, ""
	}
	if clan != "" {
		b.sheet["clan"] = input.Clip(clan)
	}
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
	case clan != "", hasAny("generation", "blood_potency", "hunger"):
		b.readKind("vampire")
	case b.fields["tribe"] != "", hasAny("rage", "gnosis", "primal_urge"):
		b.readKind("werewolf")
	case hasAny("finesse") && hasAny("resistance"):
		b.readKind("ghost")
	case hasDiscipline || hasAny("blood"):
		b.readKind("vampire")
		b.warn("assumed", "has Disciplines or blood and no stated kind, and is taken to be a vampire; add a line such as \"Kind: ghoul\" if not")
	case slices.Contains(b.system.Names("kind"), "mortal"):
		if b.sheet["kind"] = "mortal"; b.system.Kinds[0].Name != "mortal" && !b.hasPools() {
			b.warn("assumed", "has no clan, generation or Discipline, and is taken to be a mortal; add a line such as \"Kind: vampire\" if not")
		}
	}
}
