package encounter

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/sheet"
)

// Link ties a combatant of After to a character as it now stands in the roster. It becomes
// a part of the change, which must not have been committed, and so is undone with it.
func (ch *Change) Link(c *combat.Combatant, character string, origin combat.Origin) {
	if c.Character == character && c.Origin == origin {
		return
	}
	linked := *c.Sheet
	linked.Character, linked.Origin = character, origin
	c.SetSheet(&linked)
	ch.Changed = slices.DeleteFunc(ch.Changed, func(changed Changed) bool { return changed.ID == c.ID })
	before := ch.Before.Get(c.ID)
	ch.Changed = append(ch.Changed, Changed{Combatant: c, New: before == nil, NewSheet: true, State: sheet.StateDoc(c)})

	fields := sheet.Whole(&ch.After.Fight, c)
	if before != nil {
		ch.Undo.Combatants = slices.DeleteFunc(ch.Undo.Combatants, func(kept sheet.Stored) bool { return kept.ID == c.ID })
		ch.Undo.keep(before, nil, c)
		fields = sheet.Changes(&ch.Before.Fight, before, &ch.After.Fight, c)
	}
	if at := slices.IndexFunc(ch.Record.Combatants, func(shown sheet.Fields) bool { return shown.ID() == c.ID }); at >= 0 {
		ch.Record.Combatants[at] = fields
	} else if fields != nil {
		ch.Record.Combatants = append(ch.Record.Combatants, fields)
	}
}

// Started is false in setup, and for a fight that was ended there.
func (e *Encounter) Started() bool {
	return e.Turn.Round > 0 || e.Turn.Phase != "" || e.Stage == combat.Fighting
}

// PlayedWith lists the combatants that a character's token plays here. It is empty if the encounter is closed to that token.
func (e *Encounter) PlayedWith(character string) (ids []string) {
	for _, c := range e.Combatants {
		if c.Character == character && c.Player && (e.Open || e.Started()) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}
