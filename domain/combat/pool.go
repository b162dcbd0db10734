package combat

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/dice"
	"affray/domain/input"
)

// Pool is a number of dice and the named terms that add up to it (ALL-2).
type Pool struct {
	total    int
	terms   []Term
	explain bool
}

// Term is one part of a pool.
type Term struct {
	Label   string `json:"label"`
	Dice    int    `json:"dice"`
	Assumed bool   `json:"assumed,omitzero" doc:"It rests on an Attribute that a sheet of pools left out, and that is taken as 2."`
	// Of is the opponent whose sheet the term comes from. It is stored, never shown.
	Of string `json:"of,omitzero" schema:"-"`
}

// Pool starts an empty pool.
func (s *Scene) Pool() Pool { return Pool{explain: s.explain} }

// Total is the sum so far.
func (p *Pool) Total() int { return p.total }

// Add adds a term, unless it is 0.
func (p *Pool) Add(label string, dice int) { p.add(Term{Label: label, Dice: dice}) }

// AddFrom adds a term that comes from an opponent's sheet, such as Defense or
// armor. Those who may not know the opponent see all such terms as one.
func (p *Pool) AddFrom(opponent *Combatant, label string, dice int) {
	p.add(Term{Label: label, Dice: dice, Of: opponent.ID})
}

// AddAssumed adds a term that may rest on an Attribute for which Sheet.Assumes is true.
func (p *Pool) AddAssumed(assumed bool, label string, dice int) {
	p.add(Term{Label: label, Dice: dice, Assumed: assumed})
}

// AddIf adds a term if something holds.
func (p *Pool) AddIf(holds bool, label string, dice int) {
	if holds {
		p.Add(label, dice)
	}
}

// Set adds the term that brings the pool to so many dice, for a floor, a cap or a share.
func (p *Pool) Set(label string, dice int) { p.Add(label, dice-p.total) }

func (p *Pool) add(term Term) {
	p.total += term.Dice
	if p.explain && term.Dice != 0 {
		// Clipped, so that a copy of a pool can go its own way.
		p.terms = append(slices.Clip(p.terms), term)
	}
}

// Modifier is a circumstance that the caller states (ALL-3).
type Modifier struct {
	Dice       int    `json:"dice,omitzero" validate:"min=-50,max=50" doc:"Dice to add, or to take off."`
	Difficulty int    `json:"difficulty,omitzero" validate:"min=-10,max=10" doc:"A change of difficulty, in a system that has such modifiers."`
	Reason     string `json:"reason,omitzero" doc:"The label of its term."`
	Roll       string `json:"roll,omitzero" validate:"max=300" doc:"The roll that it goes to, as soak or thug.soak. The main roll, if left out."`
}

// Label is the name of the modifier's term.
func (m Modifier) Label() string { return cmp.Or(m.Reason, "modifier") }

// Request is a roll that the rules call for.
type Request struct {
	Name string
	// Also lists other rolls' names under which real dice are taken for this one.
	Also []string
	By   *Combatant
	// Main marks the roll that an action is about, to which modifiers go unless they name another.
	Main       bool
	Pool       Pool
	Difficulty int
	// Bonus is added to the die of a dice.Sum, whose Pool is left empty.
	Bonus Pool
	Dice  dice.Mechanic

	// cut is set if the pool was over the limit.
	cut bool
}

// Apply adds modifiers as they stand. It is what happens where Rules.Modify is nil.
func (r *Request) Apply(stated []Modifier) {
	for _, m := range stated {
		r.Pool.Add(m.Label(), m.Dice)
		r.Difficulty += m.Difficulty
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
			if m.Roll == "" && main || m.Roll == name {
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

// Finish applies the stated modifiers to a request, as Table.Roll does.
func (s *Scene) Finish(r *Request) dice.Hand {
	stated := s.Stated(r.Name, r.By, r.Main)
	if _, sum := r.Dice.(dice.Sum); sum {
		r.Pool, r.Bonus.explain = s.Pool(), s.explain
		r.Pool.Add("d10", 1)
		for _, m := range stated {
			r.Bonus.Add(m.Label(), m.Dice)
		}
		return dice.Hand{Pool: 1, Bonus: r.Bonus.total}
	}
	r.Pool.explain = s.explain
	if modify := s.System.Rules.Modify; modify != nil {
		modify(s, r, stated)
	} else {
		r.Apply(stated)
	}
	if r.Pool.total > dice.MaxPool {
		r.Pool.Set("limit of 100 dice", dice.MaxPool)
		r.cut = true
	}
	return dice.Hand{Pool: r.Pool.total, Difficulty: r.Difficulty}
}

// Roll is a roll as it fell.
type Roll struct {
	Key       string `json:"key" doc:"The roller and the name, and a number from their second such roll: thug.soak.2."`
	Name      string `json:"name"`
	Combatant string `json:"combatant"`
	Pool      int    `json:"pool" doc:"The sum of the terms. It may be 0 or less."`
	Terms     []Term `json:"terms"`
	dice.Look
	Faces      []int  `json:"faces" doc:"The first throw, then each re-rolled or added die. Empty when a result was entered."`
	FirstFaces []int  `json:"first_faces,omitzero" doc:"The faces before a re-roll."`
	Successes  int    `json:"successes"`
	Outcome    string `json:"outcome"`
	Margin     *int   `json:"margin,omitzero"`
	Bonus      []Term `json:"bonus,omitzero" doc:"What is added to the die to make the total."`
	Total      *int   `json:"total,omitzero"`
	Entered    bool   `json:"entered" doc:"True for real dice."`
	// Secret is the hidden combatant whom this roll would give away. It is stored, never shown.
	Secret string `json:"secret,omitzero" schema:"-"`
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
