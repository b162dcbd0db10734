package simulation

import (
	"fmt"

	"affray/domain/columns"
	"affray/domain/input"
	"affray/domain/odds"
)

// Text is the result as two tables: the sides, and the combatants.
func (r *Simulation) Text() string {
	sides := [][]string{{"side", "wins", "95% interval"}}
	for _, name := range r.sides {
		side := r.Sides[name]
		sides = append(sides, []string{name, odds.Percent(side.Win), odds.Percent(side.Interval[0]) + " to " + odds.Percent(side.Interval[1])})
	}
	sides = append(sides, []string{"(draw)", odds.Percent(r.Draw)})
	combatants := [][]string{{"combatant", "down", "dead", "takes", "deals"}}
	for _, c := range r.combatants {
		f := r.Combatants[c.ID]
		combatants = append(combatants, []string{c.Name, odds.Percent(f.Down), odds.Percent(f.Dead), fmt.Sprintf("%.1f", f.MeanDamageTaken), fmt.Sprintf("%.1f", f.MeanDamageDealt)})
	}
	return fmt.Sprintf("runs %d, seed %s, mean rounds %.1f\n\n%s\n%s", r.Runs, input.Encode(r.Seed), r.Rounds.Mean, columns.Align(sides, 1), columns.Align(combatants, 1))
}
