package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// effortOf is what the user puts into their roll. A rider's has none, since that of its command goes into the attack.
func effortOf(r *power.Roll) *Effort {
	if p, ok := r.Params.(*activateParams); ok && r.Name == power.PowerRoll.Name {
		return &p.Effort
	}
	return &Effort{}
}

// addPotency adds half of Blood Potency, once (V5-36).
func (r *roll) addPotency() {
	if !r.hasPotency && isVampire(r.By) {
		r.hasPotency = true
		r.Pool.Add("blood potency", r.By.Trait(bloodPotency)/2)
	}
}

// powerPool is a roll to use a power of some Discipline, or to resist one.
func powerPool(s *combat.Scene, name string, c, other *combat.Combatant, discipline string, traits []string, e *Effort) roll {
	r := traitRoll(s, name, c, other, traits, e.usesLimb(false))
	r.Main = false
	r.addPotency()
	if name == combat.ResistRoll.Name && discipline != "" {
		r.Tag(resisting(discipline))
	}
	return r
}

// rollPower makes the user's roll or a target's. Whether a contested one won is only known after the second.
func rollPower(t *combat.Table, r *power.Roll) power.Outcome {
	e, toBeat := effortOf(r), unblocked
	own := powerPool(&t.Scene, r.Name, r.By, r.Other, r.Power.Discipline, r.Traits, e)
	r.AddTo(&own.Request)
	if own.Main = r.Name == power.PowerRoll.Name && r.Power.Use != power.Rider; own.Main {
		if r.Other != nil {
			own.confront(r.Other)
		}
		if r.Power.Use == power.Action {
			own.asAction()
			toBeat = beginAction(t, r.By, false)
		}
		if own.addSurge(&t.Scene, e); e.Surge {
			t.Detail(r.By, "with a Blood Surge")
			rouse(t, r.By, 1, false)
		}
	}
	own.contested = r.Against != nil || r.Contested && r.Difficulty == nil
	own.difficulty, own.difficultyFrom = orDefault(r.Difficulty, 1), r.DifficultyFrom
	needed := 1
	if !own.contested {
		needed = own.needed()
	}

	s := own.throw(t)
	passed := s.successes >= needed && s.successes > toBeat
	outcome := power.Outcome{Successes: s.successes, Margin: s.successes, Passed: passed, Critical: passed && s.paired, Record: s}
	if r.Difficulty != nil {
		outcome.Margin -= needed
	}
	switch {
	case r.Against != nil:
		sayResisted(t, r, s)
	case r.Contested && s.shown != nil && len(r.Targets) == 1:
		s.shown.Outcome = ""
		t.SayRoll("", s.shown)
		s.grade(passed, outcome.Margin)
	default:
		s.grade(passed, s.successes-needed)
		t.SayRoll("", s.shown)
	}
	if s.successes <= toBeat {
		t.Add("blocked")
	}
	payForReroll(t, r.By, s.rerolled)
	return outcome
}

// resistAura makes someone win the roll resist, as the one who acts, against a Difficulty or else the roll power of a power's bearer.
func resistAura(t *combat.Table, x combat.Context, traits []string, difficulty int, against []string) result {
	discipline := disciplineOf(x)
	c := newContest(powerPool(&t.Scene, combat.ResistRoll.Name, x.Other, x.Bearer, discipline, traits, &Effort{}), unblocked)
	if c.actor.difficulty = difficulty; against != nil {
		c.opponent = powerPool(&t.Scene, power.PowerRoll.Name, x.Bearer, x.Other, discipline, against, &Effort{})
	}
	t.Say("%s tries to find the nerve to attack %s", x.Other, x.Bearer)
	return c.attempt(t)
}

// disciplineOf is that of the power whose effect is being asked, or "" for a table's own condition.
func disciplineOf(x combat.Context) string {
	if p := power.Of(x.Bearer.Fight().System).Find(x.Source()); p != nil {
		return p.Discipline
	}
	return ""
}

// withFortitude puts Fortitude in place of Occult in a target's pool, if that is the better (V5-36).
func withFortitude(c *combat.Combatant, traits []string) []string {
	at := slices.Index(traits, "occult")
	if at < 1 || c.Trait(traits[0])+c.Trait("fortitude") <= skillRating(c, traits[0], "occult") {
		return traits
	}
	return slices.Replace(slices.Clone(traits), at, at+1, "fortitude")
}

// sayResisted grades both sides of a power's contest, and says who won.
func sayResisted(t *combat.Table, r *power.Roll, resisted score) {
	user := r.Against.Record.(score)
	margin := user.successes - resisted.successes
	won := r.Against.Passed && margin >= 0
	if len(r.Targets) == 1 {
		user.grade(won, margin)
	}
	resisted.grade(!won && resisted.successes > 0, -margin)
	t.SayRoll("", resisted.shown)
	sayWinner(t, r.User, r.By, won, margin)
	if won && user.paired && user.shown != nil {
		t.Detail(r.User, "with a %s", narrate.Words(user.outcome(true)))
	}
}
