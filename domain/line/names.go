package line

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/input"
	"affray/domain/power"
)

// listCast makes the words for the combatants and sides that the caller sees.
func (p *parser) listCast() {
	visible := p.filter.IDs(combat.IDs(p.fight.Combatants))
	ids := map[string]bool{}
	for _, c := range p.fight.GetAll(visible) {
		w := newWord(c.ID, combatantKind, c.Name, c.Name)
		p.combatants, ids[w.spellings[0]] = append(p.combatants, w), true
	}
	for _, side := range command.Sides(p.fight, p.filter) {
		// An id wins over a side of the same name (ALL-32).
		if w := newWord(side, sideKind, ""); !ids[w.spellings[0]] {
			p.sides = append(p.sides, w)
		}
	}
}

func numeric(s *input.Shape) bool { return s.Type == "integer" || s.Type == "number" }

// freeText is true of a parameter that takes any words, as a note's text does.
func freeText(f *input.Field) bool { return f.Type == "string" && f.Of == "" && f.Enum == nil }

// values lists the names that a parameter takes. Open is true if it also takes names that are in no list.
func (p *parser) values(in *scope, f *input.Field) (words []*word, open bool) {
	s, system := f.Leaf(), p.fight.System
	add := func(standing standing, names ...string) {
		for _, name := range names {
			if !slices.ContainsFunc(words, func(w *word) bool { return w.name == name }) {
				w := newWord(name, valueKind, f.Doc)
				w.standing, words = standing, append(words, w)
			}
		}
	}
	switch {
	case s.Enum != nil:
		add(offered, s.Enum...)
	case s.Of == "combatant":
		words = p.people(f.Type == "array")
	case s.Of == "weapon" || f.Name == "weapon":
		words, open = weapons(in.actor), s.Of != "weapon" || in.actor == nil
		if s.Of != "" {
			add(lastResort, system.Unsupplemented().Weapons.IDs()...)
		}
	case s.Of == "power":
		words, open = p.powers(in.actor, f.Type == "array"), true
		if f.Required && f.Name != "power" {
			// Such a power has no document, as with a live-action Discipline, so only its action can name it.
			add(offered, p.suggested(in, f)...)
		}
	case s.Of == "condition":
		open = true
		add(offered, p.conditions()...)
	case s.Of == "form" && system.Powers != nil && in.actor != nil:
		open = true
		for _, held := range power.Of(system).Held(in.actor) {
			add(offered, held.Forms...)
		}
	case s.Of == "answer" && p.prompt != nil:
		words, open = p.choices(), true
	default:
		names, listed := command.Lexicon(p.fight, p.filter, in.actor, nil)(s.Of)
		if open = !listed; open && s.Of != "" {
			names = p.suggested(in, f)
		}
		add(offered, names...)
	}
	for _, w := range words {
		w.field, w.scope = f, in
	}
	return words, open
}

// people copies the words for combatants and sides. Where only one combatant will do, a side is matched just to say so.
func (p *parser) people(several bool) (words []*word) {
	for _, w := range slices.Concat(p.combatants, p.sides) {
		w = new(*w)
		if w.kind == sideKind && !several {
			w.standing = lastResort
		}
		words = append(words, w)
	}
	return words
}

func weapons(actor *combat.Combatant) (words []*word) {
	if actor == nil {
		return nil
	}
	for _, id := range actor.WeaponIDs() {
		name := actor.Weapon(id).Name
		words = append(words, newWord(id, valueKind, name, name))
	}
	return words
}

// powers lists an actor's riders, or else their other powers. The rest of the system's are a last resort.
func (p *parser) powers(actor *combat.Combatant, riders bool) (words []*word) {
	system, listed := p.fight.System, map[string]bool{}
	add := func(known *power.Power, standing standing) {
		if !listed[known.ID] && (known.Use == power.Rider) == riders {
			w := newWord(known.ID, powerKind, known.Text, append([]string{known.Name}, known.Aliases...)...)
			if w.standing = standing; known.Use == power.Passive {
				w.standing = lastResort
			}
			words, listed[known.ID] = append(words, w), true
		}
	}
	library := &power.Library{}
	if system.Powers != nil {
		library = power.Of(system)
	}
	if actor != nil {
		for _, held := range library.Held(actor) {
			add(held, offered)
		}
		for _, id := range actor.Powers {
			if library.Find(id) == nil {
				add(&power.Power{Document: power.Document{ID: id}}, offered)
			}
		}
	}
	// The house powers that a player does not have are not theirs to learn of.
	if system.Powers != nil && p.filter.Limited {
		library = power.Of(system.Unsupplemented())
	}
	for _, known := range library.All {
		add(known, lastResort)
	}
	return words
}

// conditions lists the system's conditions, and any others that someone bears.
func (p *parser) conditions() []string {
	system := p.fight.System
	if p.filter.Limited {
		system = system.Unsupplemented()
	}
	names := combat.NamesOf(system.Conditions, func(c combat.ConditionType) string { return c.Name })
	for _, c := range p.fight.Combatants {
		for i := 0; !p.filter.Limited && i < len(c.Conditions); i++ {
			names = append(names, c.Conditions[i].Name)
		}
	}
	return names
}

// choices lists the answers to the prompt that waits for the caller.
func (p *parser) choices() (words []*word) {
	for _, option := range p.prompt.Choices {
		words = append(words, newWord(option.Value, choiceKind, option.Label))
	}
	if p.prompt.Kind == "roll" {
		words = append(words, newWord(serverRolls, choiceKind, "Let the server roll."))
	}
	return words
}

// serverRolls is the answer that leaves a roll to the server.
const serverRolls = "roll"

// suggested lists the names that an action puts forward for a parameter that has no list.
func (p *parser) suggested(in *scope, f *input.Field) (names []string) {
	if in.action == nil || in.action.Suggest == nil || in.actor == nil || !slices.Contains(in.action.When, p.fight.Stage) {
		return nil
	}
	scene := &combat.Scene{Fight: p.fight, Actor: in.actor, Storyteller: !p.filter.Limited}
	for _, value := range in.action.Suggest(scene)[f.Name] {
		if object, ok := input.Tree(value).(input.Object); ok {
			value = object[f.Shorthand]
		}
		if name, ok := value.(string); ok {
			names = append(names, name)
		}
	}
	return names
}
