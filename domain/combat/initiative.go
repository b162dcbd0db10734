package combat

import (
	"slices"

	"affray/domain/dice"
)

// The rolls that ordering makes. A system that uses them lists them among its rolls.
var (
	InitiativeRoll = RollType{Name: "initiative", Doc: "One die plus a bonus, for the order of play."}
	TiebreakRoll   = RollType{Name: "tiebreak", Doc: "One die each, between those who tie for a place."}
)

type groupRound struct {
	group string
	round int
}

// RollInitiative rolls a d10 plus a bonus and makes that the combatant's
// initiative. Those who were added with group_initiative share one die, so
// that what slows the first of them does not slow the rest.
func (t *Table) RollInitiative(c *Combatant, bonus Pool) {
	shared := groupRound{c.Group, t.Turn.Round}
	die, rolled := t.groups[shared]
	if !rolled {
		die = t.Roll(Request{Name: InitiativeRoll.Name, By: c, Bonus: bonus, Dice: dice.Sum{}}).Total - bonus.Total()
		if c.Group != "" {
			if t.groups == nil {
				t.groups = map[groupRound]int{}
			}
			t.groups[shared] = die
		}
	}
	c.Initiative, c.HasInitiative = die+bonus.Total(), true
}

// Compare says who goes first: negative for a, positive for b, 0 for a tie.
type Compare func(a, b *Combatant) int

// ByInitiative puts the higher initiative first.
func ByInitiative(a, b *Combatant) int { return b.Initiative - a.Initiative }

// SortOrder sorts the whole order, unless it is fixed. Those who tie stay as they were.
func (t *Table) SortOrder(compare Compare) {
	if t.Turn.Fixed {
		return
	}
	seated := t.GetAll(t.Turn.Order)
	slices.SortStableFunc(seated, compare)
	for i, c := range seated {
		t.Turn.Order[i] = c.ID
	}
}

// Seat puts newcomers into the order, unless it is fixed, and leaves the
// others as they stand to each other. Ties go to a d10 each until they are broken.
func (t *Table) Seat(newcomers []*Combatant, compare Compare) {
	if t.Turn.Fixed {
		return
	}
	rest := slices.DeleteFunc(t.GetAll(t.Turn.Order), func(c *Combatant) bool { return slices.Contains(newcomers, c) })
	units := unitsOf(newcomers, compare)
	for from := 0; from < len(units); {
		to := from + 1
		for to < len(units) && compare(units[from][0], units[to][0]) == 0 {
			to++
		}
		t.breakTie(units[from:to], tieRounds)
		from = to
	}
	order := make([]*Combatant, 0, len(t.Turn.Order))
	for _, unit := range units {
		for len(rest) > 0 && t.goesFirst(rest[0], unit[0], compare) {
			ahead := 1
			for ahead < len(rest) && together(rest[0], rest[ahead], compare) {
				ahead++
			}
			order, rest = append(order, rest[:ahead]...), rest[ahead:]
		}
		order = append(order, unit...)
	}
	t.Turn.Order = IDs(append(order, rest...))
}

// unitsOf sorts combatants, with each group that shares a place as one unit.
func unitsOf(combatants []*Combatant, compare Compare) [][]*Combatant {
	var units [][]*Combatant
	for _, c := range combatants {
		if last := len(units) - 1; last >= 0 && together(units[last][0], c, compare) {
			units[last] = append(units[last], c)
		} else {
			units = append(units, []*Combatant{c})
		}
	}
	slices.SortStableFunc(units, func(a, b []*Combatant) int { return compare(a[0], b[0]) })
	return units
}

func together(a, b *Combatant, compare Compare) bool {
	return a.Group != "" && a.Group == b.Group && compare(a, b) == 0
}

func (t *Table) goesFirst(seated, newcomer *Combatant, compare Compare) bool {
	if order := compare(seated, newcomer); order != 0 {
		return order < 0
	}
	pair := [][]*Combatant{{seated}, {newcomer}}
	t.breakTie(pair, tieRounds)
	return pair[0][0] == seated
}

// tieRounds bounds a tie-break, which exact odds would otherwise follow for ever.
const tieRounds = 16

func (t *Table) breakTie(tied [][]*Combatant, rounds int) {
	if len(tied) < 2 || rounds == 0 {
		return
	}
	faces := make(map[*Combatant]int, len(tied))
	// One in sight who ties only with the hidden would have no tie to break without them.
	hidden := slices.DeleteFunc(slices.Concat(tied...), inSight)
	if len(slices.DeleteFunc(slices.Clone(tied), func(unit []*Combatant) bool { return !slices.ContainsFunc(unit, inSight) })) > 1 {
		hidden = nil
	}
	t.Secretly(hidden, func() {
		for _, unit := range tied {
			faces[unit[0]] = t.Roll(Request{Name: TiebreakRoll.Name, By: unit[0], Dice: dice.Sum{}}).Total
		}
	})
	slices.SortStableFunc(tied, func(a, b []*Combatant) int { return faces[b[0]] - faces[a[0]] })
	for from := 0; from < len(tied); {
		to := from + 1
		for to < len(tied) && faces[tied[to][0]] == faces[tied[from][0]] {
			to++
		}
		t.breakTie(tied[from:to], rounds-1)
		from = to
	}
}
