package odds

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/narrate"
)

const (
	barWidth = 30
	// minRowChance is the least chance that gets a row at either end of a chart.
	minRowChance = 0.0005
)

// Percent writes a chance for people. Only what is certain reads as 0% or 100%.
func Percent(p float64) string {
	switch {
	case p <= 0:
		return "0%"
	case p >= 1:
		return "100%"
	case p < minRowChance:
		return "<0.1%"
	case p >= 1-minRowChance:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*p)
}

// Text is the odds as a bar chart.
func (p *PoolOdds) Text() string {
	var out strings.Builder
	chart(&out, "successes", p.Successes)
	fmt.Fprintf(&out, "mean %.2f; %s\n", p.Mean, listChances(p.Outcomes))
	return out.String()
}

// Text is the first pools, and a chart for each combatant who may be affected.
func (p *Preview) Text() string {
	var blocks []string
	var pools strings.Builder
	for _, roll := range p.Rolls {
		var terms []string
		for _, term := range slices.Concat(roll.Terms, roll.Bonus) {
			text := fmt.Sprintf("%s %d", narrate.Words(term.Label), term.Dice)
			if term.Assumed {
				text += " assumed"
			}
			terms = append(terms, text)
		}
		fmt.Fprintf(&pools, "%s: pool %d (%s)", roll.Key, roll.Pool, cmp.Or(strings.Join(terms, ", "), "no terms"))
		if roll.Difficulty != nil {
			fmt.Fprintf(&pools, ", difficulty %d", *roll.Difficulty)
		}
		if roll.Entered {
			pools.WriteString(", already rolled")
		}
		pools.WriteString("\n")
	}
	for _, c := range p.order {
		if fate := p.Combatants[c.ID]; fate.changes(c) {
			blocks = append(blocks, fate.text(c.Name))
		}
	}
	if blocks == nil {
		blocks = []string{"Nobody takes damage or changes status or conditions.\n"}
	}
	if pools.Len() > 0 {
		blocks = slices.Insert(blocks, 0, pools.String())
	}
	if !p.Exact {
		blocks = append(blocks, fmt.Sprintf("Estimated from %d samples.\n", p.Samples))
	}
	return strings.Join(blocks, "\n")
}

func (f *Fate) changes(before *combat.Combatant) bool {
	return len(f.Damage) > 1 || len(f.Status) > 1 || f.Status[string(before.Status)] == 0 || len(f.Conditions) != len(before.Conditions) ||
		slices.ContainsFunc(before.Conditions, func(c combat.Condition) bool { return f.Conditions[c.Name] < 1 })
}

func (f *Fate) text(name string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: mean damage %.2f\n", name, f.MeanDamage)
	if len(f.Damage) > 1 {
		chart(&out, "damage", f.Damage)
	}
	fmt.Fprintf(&out, "status: %s\n", listChances(f.Status))
	if len(f.Conditions) > 0 {
		fmt.Fprintf(&out, "conditions: %s\n", listChances(f.Conditions))
	}
	return out.String()
}

// chart draws a distribution, less the negligible rows at either end.
func chart(out *strings.Builder, heading string, chances []float64) {
	fmt.Fprintf(out, "%9s  %7s  %8s\n", heading, "exactly", "at least")
	tallest, below := slices.Max(chances), 0.0
	for n, p := range chances {
		if atLeast := 1 - below; below+p >= minRowChance && atLeast >= minRowChance {
			bar := strings.Repeat("#", int(math.Round(barWidth*p/tallest)))
			fmt.Fprintln(out, strings.TrimRight(fmt.Sprintf("%9d  %7s  %8s  %s", n, Percent(p), Percent(atLeast), bar), " "))
		}
		below += p
	}
}

// listChances puts the likeliest first.
func listChances(chances map[string]float64) string {
	names := slices.SortedFunc(maps.Keys(chances), func(a, b string) int { return cmp.Or(cmp.Compare(chances[b], chances[a]), cmp.Compare(a, b)) })
	for i, name := range names {
		names[i] = fmt.Sprintf("%s %s", narrate.Words(name), Percent(chances[name]))
	}
	return strings.Join(names, ", ")
}
