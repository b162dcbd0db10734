package combat

import (
	"slices"

	"affray/domain/narrate"
)

// Hit is damage or healing on its way to a track. Its amount only changes by
// named steps, so the steps always add up to it (ALL-2).
type Hit struct {
	// Source is nil where nobody dealt it.
	Source, Target *Combatant
	// Weapon is the id of the weapon, if there was one.
	Weapon string
	Harm   Harm
	// Track names a track other than health.
	Track string
	// Attack is nil for damage that came from none. Cause is what did it, such as fire (ALL-24), or "".
	Attack   *Attack
	Cause    string
	Critical bool
	// Successes are those of the attack's roll, in a system that tells them.
	Successes int
	// Difficulty, if set, is that of the soak roll, in a system that has one.
	Difficulty int
	// Lingering marks the damage that a condition deals as a turn starts.
	Lingering bool

	amount  int
	steps   []Step
	explain bool
	// saidHurt is set where the sentence already says that the target is hurt.
	saidHurt bool
	// ruled is set once the Storyteller has given the type.
	ruled bool
}

// The causes that rules ask about in every system (ALL-24).
const (
	Fire     = "fire"
	Sunlight = "sunlight"
	Silver   = "silver"
)

// Burns is true of fire and sunlight.
func Burns(cause string) bool { return cause == Fire || cause == Sunlight }

// Hit starts a hit of no points.
func (t *Table) Hit(source, target *Combatant, harm Harm) Hit {
	return Hit{Source: source, Target: target, Harm: harm, explain: t.log != nil}
}

// HitBy starts a hit that came from no attack. Its cause, which may be "", decides its type if that
// is AnyHarm or if it is to be mitigated (ALL-24). With neither, it is of the lightest type.
func (t *Table) HitBy(cause string, source, target *Combatant, harm Harm, mitigated bool) Hit {
	h := t.Hit(source, target, harm)
	if h.Cause = cause; harm == AnyHarm {
		h.Harm = Harm(len(t.System.DamageTypes) - 1)
	}
	if harmOf := t.System.Rules.HarmOf; harmOf != nil && cause != "" && (harm == AnyHarm || mitigated) {
		h.Harm = harmOf(t.Fight, target, cause)
	}
	return h
}

// SayHurt starts the sentence of a hit that came from no attack. What did it may be nil.
func (t *Table) SayHurt(h *Hit, by any) {
	if h.saidHurt = true; t.log == nil {
		return
	}
	if by == nil {
		t.Say("%s is hurt", h.Target)
		by = "it"
	} else {
		t.Say("%s is hurt by %s", h.Target, by)
	}
	t.log.unhurt = unhurtOpening{len(t.log.Summary) - 1, narrate.Compose("%s comes through %s", h.Target, by)}
}

// Amount is the points so far.
func (h *Hit) Amount() int { return h.amount }

// LastStep is the label of the latest step, for saying what stopped a hit. It is "" where nothing is explained.
func (h *Hit) LastStep() string {
	if len(h.steps) == 0 {
		return ""
	}
	return h.steps[len(h.steps)-1].Label
}

// Add adds points, or with a negative number takes them off, down to 0.
func (h *Hit) Add(label string, points int) {
	points = max(points, -h.amount)
	h.amount += points
	if h.explain && points != 0 {
		h.steps = append(h.steps, Step{Label: label, Amount: new(points)})
	}
}

// Set makes the amount so many points, for a cap or a halving.
func (h *Hit) Set(label string, points int) { h.Add(label, points-h.amount) }

// Become changes the type of all the points.
func (h *Hit) Become(label string, harm Harm) {
	if h.explain && harm != h.Harm {
		h.steps = append(h.steps, Step{Label: label, DamageType: h.Target.system.DamageTypes[harm].Name})
	}
	h.Harm = harm
}

// Split moves up to so many points into a second hit of another type.
func (h *Hit) Split(label string, points int, harm Harm) Hit {
	points = max(0, min(points, h.amount))
	h.Add(label, -points)
	other := *h
	other.amount, other.steps, other.Harm = 0, nil, harm
	other.Add(label, points)
	return other
}

// HitStage is a point on a hit's way to the track. Each system takes a hit through
// all of them, an attack's and the Storyteller's alike, with its own steps between.
type HitStage uint8

// The stages, in their usual order. The first two ask the source's effects, and the rest the target's.
const (
	// Dealt adds points to what the attack itself did.
	Dealt HitStage = iota + 1
	// Typed changes the type of damage.
	Typed
	// Ignored may do away with the hit altogether.
	Ignored
	// Taken comes before armor and soak.
	Taken
	// Armored comes straight after them.
	Armored
	// Reduced is the last before any halving.
	Reduced
)

// ApplyStage takes a hit through the effects of one stage. Those of the source count only in an attack, and those of the target only if it has points.
// Any parts that were split off it are still the same hit: points come off once, from the first part on, and Effect.Hit is given each part.
func (t *Table) ApplyStage(stage HitStage, h *Hit, split ...*Hit) {
	t.mayChangeFight()
	parts := append(append(make([]*Hit, 0, 2), h), split...)
	bearer, other, applies := h.Target, h.Source, pointsOf(parts) > 0
	if stage <= Typed {
		bearer, other, applies = h.Source, h.Target, h.Attack != nil
	}
	if stage <= Typed {
		defer t.applyRuling(stage, h)
	}
	if !applies || !bearer.mayBear(hitHook) {
		return
	}
	if found := bearer.borne(make([]active, 0, 4), hitHook, func(e *Effect) bool { return e.Stage == stage }); len(found) > 0 {
		t.runEach(h.context(bearer, other), found, func(x Context, e *Effect) (stop bool) {
			if x.Value = pointsOf(parts); e.Points != nil {
				AddAcross(parts, e.Label, e.Points(x))
				return false
			}
			x.Parts = slices.Clone(parts)
			for _, part := range parts {
				e.Hit(t, x, part)
			}
			return false
		})
	}
}

func pointsOf(parts []*Hit) (points int) {
	for _, h := range parts {
		points += h.amount
	}
	return points
}

// AddAcross is Hit.Add for a hit in several parts. What one part has too few points to lose comes off the next.
func AddAcross(parts []*Hit, label string, points int) {
	for _, h := range parts {
		before := h.amount
		h.Add(label, points)
		points -= h.amount - before
	}
}

// Situation describes the hit, to effects that the target bears.
func (h *Hit) Situation() Situation {
	return Situation{
		Other: h.Source, Attack: h.Attack, DamageType: h.Target.system.DamageTypes[h.Harm].Name,
		Cause: h.Cause, Critical: h.Critical, Successes: h.Successes,
	}
}

func (h *Hit) context(bearer, other *Combatant) Context {
	x := bearer.In(h.Situation())
	x.Other, x.Value = other, h.amount
	return x
}

// SubtractTerms takes terms off the hit, each as a step: armor from effects, say.
func (h *Hit) SubtractTerms(terms []Term) {
	for _, term := range terms {
		h.Add(term.Label, -term.Dice)
	}
}
