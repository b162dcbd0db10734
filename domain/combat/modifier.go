package combat

import (
	"cmp"
	"strings"

	"affray/domain/input"
)

// Modifier is a circumstance that the caller states (ALL-3).
type Modifier struct {
	Dice       int    `json:"dice,omitzero" validate:"min=-50,max=50" doc:"Dice to add, or to take off."`
	Difficulty int    `json:"difficulty,omitzero" validate:"min=-10,max=10" doc:"A change of difficulty, in a system that has such modifiers."`
	Reason     string `json:"reason,omitzero" doc:"The label of its term."`
	Roll       string `json:"roll,omitzero" validate:"max=300" doc:"The roll that it goes to, as soak or thug.soak. The main roll, if left out."`
}

// Label is the name of the modifier's term.
func (m Modifier) Label() string { return cmp.Or(m.Reason, "modifier") }

// Apply adds modifiers as they stand. It is what happens where Rules.Modify is nil.
func (r *Request) Apply(stated []Modifier) {
	for _, m := range stated {
		r.Pool.Add(m.Label(), m.Dice)
		r.Difficulty.Add(m.Label(), m.Difficulty)
	}
}

// Stated lists the modifiers that bear on a roll: the command's, and those on
// the roller's conditions. A check uses it to learn a pool before any die is thrown.
func (s *Scene) Stated(name string, by *Combatant, main bool) []Modifier {
	var stated []Modifier
	acting := s.Actor == nil || s.Actor == by
	for i, m := range s.Modifiers {
		who, roll, keyed := strings.Cut(m.Roll, ".")
		if m.Roll == "" && main && acting || keyed && who == by.ID && roll == name ||
			m.Roll == name && (acting || s.System.RollType(name).Opposing) {
			stated = append(stated, m)
			s.usedModifiers |= 1 << i
		}
	}
	for i := range by.Conditions {
		for _, m := range by.Conditions[i].Modifiers {
			if m.Roll == "" && main && name != DamageRoll.Name || m.Roll == name {
				m.Reason = cmp.Or(m.Reason, by.Conditions[i].Name)
				stated = append(stated, m)
			}
		}
	}
	return stated
}

// StatedDice is the dice that those modifiers add.
func (s *Scene) StatedDice(name string, by *Combatant, main bool) (dice int) {
	if len(s.Modifiers)+len(by.Conditions) > 0 {
		for _, m := range s.Stated(name, by, main) {
			dice += m.Dice
		}
	}
	return dice
}

// ReadModifiers checks modifiers, and spells the rolls that they name as the system does.
func (s *System) ReadModifiers(r *input.Reader, pointer string, modifiers []Modifier, visible []string) {
	sum := 0
	for i := range modifiers {
		m, at := &modifiers[i], input.At(pointer, i)
		sum += m.Dice
		if m.Difficulty != 0 && !s.DifficultyModifiers {
			r.Fault(at+"/difficulty", "is not something that a modifier changes in %s; give dice", s.ID)
		}
		if m.Roll == "" {
			continue
		}
		switch key, ok := s.ReadKey(r, at+"/roll", "roll", m.Roll, visible); {
		case !ok:
		case key.Nth > 1:
			r.Fault(at+"/roll", "goes to every such roll, so it takes no number")
		case key.Who != "":
			m.Roll = key.Who + "." + key.Name
		default:
			m.Roll = key.Name
		}
	}
	if sum > 100 {
		r.Fault(pointer, "add up to %d dice, and the limit is 100 dice a pool", sum)
	}
}
