package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/dice"
)

// roll is a pool on its way to being thrown.
type roll struct {
	combat.Request
	// hunger is the most of the dice that are Hunger dice.
	hunger int
	// difficulty is before the effects on it, which Request.Difficulty has. It counts unless the roll is contested.
	difficulty int
	contested  bool
	// difficultyFrom is the opponent whose sheet the difficulty tells of, or nil.
	difficultyFrom *combat.Combatant
	// hasPotency is set once half of Blood Potency is in the pool.
	hasPotency bool
	// noReroll keeps the Willpower re-roll from being offered.
	noReroll bool
	// wantsReroll makes re-rolling the default, for a simulated combatant.
	wantsReroll bool
	// ignoresCriticals says that nothing turns on a critical, so that exact odds follow fewer paths.
	ignoresCriticals bool
}

// needed is the successes that win a roll that is not contested.
func (r *roll) needed() int {
	r.Complete()
	return max(0, r.difficulty+r.Difficulty.Total())
}

// throw rolls, and adds the successes that need no die. It changes nothing in
// the fight, so it may stand in a Fold; the caller must then call payForReroll.
func (r *roll) throw(t *combat.Table) score {
	r.Complete()
	bonus := r.Successes.Total()
	if r.contested {
		// The opponent's successes are the Difficulty (V5-1), so raising it is the same as having fewer.
		bonus -= r.Difficulty.Total()
	}
	s := r.throwDice(t)
	switch {
	case s.shown == nil:
	case r.By.Granted(neverMessy):
		s.flags &^= hungerTen
	case r.By.Granted(alwaysMessy):
		s.flags |= hungerTen
	}
	if s.successes = max(0, s.successes+bonus); s.shown != nil {
		s.shown.Successes = s.successes
		s.shown.Automatic = min(max(0, r.Successes.Total()), s.successes)
	}
	return s
}

// throwDice makes the first throw, and offers the re-roll.
func (r *roll) throwDice(t *combat.Table) score {
	final := r.noReroll || !canSpendWillpower(r.By) || !r.wantsReroll && t.Undirected(r.By, "reroll")
	mechanic := d10s{
		hunger: uint8(r.hunger), contested: r.contested,
		noOutcome: !t.Explains(), noReroll: final, noCritical: r.ignoresCriticals && !t.Explains(),
	}
	first := func() thrown {
		request := r.Request
		request.Dice = mechanic
		if r.difficultyFrom != nil {
			request.Difficulty.SetFrom(r.difficultyFrom, "difficulty", r.needed())
		} else {
			request.Difficulty.Set("difficulty", r.needed())
		}
		tally := t.Roll(request)
		th := thrown{kept: tally.Count, shown: t.Shown()}
		if !final && !tally.Stated {
			r.offerReroll(t, &th)
		}
		return th
	}
	if final {
		return combat.Fold(t, func() score { return first().score() })
	}
	var again [maxReroll]combat.Memo[dice.Count]
	return combat.Fold(t, func() score {
		th := combat.Fold(t, first)
		if th.again > 0 {
			fresh := again[th.again-1].Fold(t, func() dice.Count { return r.reroll(t, int(th.again), mechanic) })
			th.kept = mechanic.Coarsen(th.kept.Plus(fresh))
		}
		s := th.score()
		if s.rerolled && s.shown != nil {
			replaceFaces(s.shown, th.picked[:th.again], t.Shown().Faces)
		}
		return s
	})
}

// thrown is a first throw, and what is to be thrown again.
type thrown struct {
	shown *combat.Roll
	kept  dice.Count
	again uint8
	// picked has the places of those dice, where the faces are known.
	picked [maxReroll]uint8
}

func (th thrown) score() score {
	s := scoreOf(th.kept)
	s.rerolled, s.shown = th.again > 0, th.shown
	return s
}

// throwAndPay is throw and payForReroll together.
func (r *roll) throwAndPay(t *combat.Table) score {
	s := r.throw(t)
	payForReroll(t, r.By, s.rerolled)
	return s
}

var (
	keepDice       = combat.Option{Value: "keep", Label: "Keep the dice"}
	rerollFailures = combat.Option{Value: "failures", Label: "Re-roll up to three failed dice", Cost: "1 Willpower"}
	rerollOptions  = []combat.Option{keepDice, rerollFailures}
	rerollFirst    = []combat.Option{rerollFailures, keepDice}
)

// offerReroll asks whether to spend Willpower on up to three normal dice, and sets those aside (V5-4).
func (r *roll) offerReroll(t *combat.Table, th *thrown) {
	q := combat.Question{Name: "reroll", To: r.By, Options: rerollOptions}
	var normal []int
	if th.shown != nil && len(th.shown.Faces) > 0 {
		q.Format, q.Args = "Does %s spend Willpower to re-roll up to three dice of the %s roll?", []any{r.By, r.Name}
		q.Faces, q.Marks, q.Look = th.shown.Faces, th.shown.Marks, th.shown.Look
		q.Moot = !worthRerolling(q.Faces, *th.shown.Hunger)
		for i := range len(q.Faces) - *th.shown.Hunger {
			normal = append(normal, i)
		}
	}
	switch {
	case r.By.Cannot(rerolling), q.Faces != nil && normal == nil:
		q.Options = rerollOptions[:1]
	case r.wantsReroll:
		q.Options = rerollFirst
	case normal != nil:
		q.Select = &combat.Selection{From: normal, Max: min(maxReroll, len(normal)), Cost: rerollFailures.Cost}
	}
	answer := t.Choose(q)

	picked := answer.Positions
	th.again = uint8(len(picked))
	if answer.Value == rerollFailures.Value {
		picked = slices.DeleteFunc(slices.Clone(normal), func(i int) bool { return q.Faces[i] >= 6 })
		th.again = uint8(th.kept.Ones)
	}
	if q.Faces != nil {
		for i := range th.again {
			th.picked[i] = uint8(picked[i])
		}
		th.kept = countWithout(q.Faces, th.picked[:th.again], th.kept.Flags)
	}
	th.kept.Ones = 0
}

// worthRerolling is true if some normal die could gain by it: one that failed, one that could make a pair with a lone 10, or a 10 in a messy critical.
func worthRerolling(faces []int, hungerDice int) bool {
	normal, tens := faces[:len(faces)-hungerDice], 0
	for _, face := range faces {
		tens += face / 10
	}
	messy := tens >= 2 && slices.Contains(faces[len(normal):], 10)
	return slices.ContainsFunc(normal, func(face int) bool { return face < 6 || face < 10 && tens%2 == 1 || face == 10 && messy })
}

// reroll throws so many normal dice, and reads them as the first were read.
func (r *roll) reroll(t *combat.Table, count int, as d10s) dice.Count {
	request := t.NewRoll("reroll", r.By)
	request.Pool.Add("willpower", count)
	as.hunger, as.contested, as.noReroll = 0, true, true
	request.Dice = as
	return t.Roll(request).Count
}

// countWithout reads the dice that stay on the table. The Hunger dice always do, and so do their flags.
func countWithout(faces []int, picked []uint8, flags uint16) dice.Count {
	kept := dice.Count{Flags: flags}
	for i, face := range faces {
		if !slices.Contains(picked, uint8(i)) {
			one, _ := d10s{}.Score(dice.Hand{}, dice.Plain, face)
			kept = kept.Plus(one)
		}
	}
	return kept
}

// replaceFaces puts the new faces where the old ones lay. If they were given as a count, only the kept ones are known.
func replaceFaces(shown *combat.Roll, picked []uint8, fresh []int) {
	shown.FirstFaces, shown.Faces = shown.Faces, []int{}
	for i, face := range shown.FirstFaces {
		if at := slices.Index(picked, uint8(i)); at < 0 {
			shown.Faces = append(shown.Faces, face)
		} else if at < len(fresh) {
			shown.Faces = append(shown.Faces, fresh[at])
		}
	}
	markAgain(shown)
}

func payForReroll(t *combat.Table, c *combat.Combatant, rerolled bool) {
	if rerolled {
		spendWillpower(t, c, "re-roll", 1)
	}
}

// modify adds what the caller states, and keeps a pool at one die or more (V5-1).
// The dice of a re-roll are those picked, whatever is stated.
func modify(_ *combat.Scene, r *combat.Request, stated []combat.Modifier) {
	if r.Name != "reroll" {
		r.Apply(stated)
	}
	if r.Pool.Total() < 1 {
		r.Pool.Set("at least one die", 1)
	}
}
