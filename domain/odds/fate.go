package odds

import "affray/domain/combat"

// Fate is the chances of one combatant once an action is over.
type Fate struct {
	Damage     []float64          `json:"damage" doc:"The chance of taking exactly 0, 1, 2... points, of any type, after all mitigation. A tail under 1e-12 is left off."`
	MeanDamage float64            `json:"mean_damage"`
	Status     map[string]float64 `json:"status" doc:"The chance of each status that they may have."`
	Conditions map[string]float64 `json:"conditions" doc:"The chance of each condition that they may have, those that they have now included."`
}

// totals adds up what became of one combatant over many runs, each weighted by its probability.
type totals struct {
	total              float64
	damage             []float64
	status, conditions shares
}

// shares is a weight for each name. It is a list and not a map, since it holds a handful of names and is searched on every path.
type shares []share

type share struct {
	name   string
	weight float64
}

func (s *shares) add(name string, weight float64) {
	for i := range *s {
		if known := &(*s)[i]; known.name == name {
			known.weight += weight
			return
		}
	}
	*s = append(*s, share{name, weight})
}

func (s shares) over(total float64) map[string]float64 {
	chances := make(map[string]float64, len(s))
	for _, share := range s {
		chances[share.name] = share.weight / total
	}
	return chances
}

func (t *totals) enter(before, after *combat.Combatant, weight float64) {
	t.total += weight
	t.damage = addAt(t.damage, after.Taken-before.Taken, weight)
	t.status.add(string(after.Status), weight)
	for i := range after.Conditions {
		t.conditions.add(after.Conditions[i].Name, weight)
	}
}

// fate turns weights into chances. Even exact odds are divided by their total, so that rounding cannot leave a certainty short of 1.
func (t *totals) fate() *Fate {
	fate := &Fate{Damage: t.damage, Status: t.status.over(t.total), Conditions: t.conditions.over(t.total)}
	for points := range fate.Damage {
		fate.Damage[points] /= t.total
		fate.MeanDamage += float64(points) * fate.Damage[points]
	}
	fate.Damage = trim(fate.Damage, 1)
	return fate
}
