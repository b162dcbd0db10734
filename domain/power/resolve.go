package power

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// PowerRoll is the user's roll. Each target's is combat.ResistRoll.
var PowerRoll = combat.RollType{Name: "power", Doc: "To make a power work."}

// roll is a compiled RollDocument.
type roll struct {
	traits                 []string
	difficulty, dice, when *expression
	apart                  bool
}

func (a *Activation) name() narrate.Private { return a.Power.nameFor(a.User) }

// nameFor is the power's name for those who see the user's sheet.
func (p *Power) nameFor(user *combat.Combatant) narrate.Private {
	return narrate.Private{Of: user.ID, Words: p.Name, Else: "a power"}
}

// Resolve pays for an activation that Check has passed, and carries it out.
func (a *Activation) Resolve(t *combat.Table) {
	paying, _ := a.payment(&t.Scene)
	if used := Of(t.System).Game.Used; used != nil {
		used(t, a)
	}
	if !paying.last {
		a.goOn(t, paying)
		return
	}
	if a.underWay() != nil {
		a.User.Lose(Changing)
	}
	a.carryOut(t, paying.now)
}

// carryOut is the rest of Resolve, once the cost that is due is known.
func (a *Activation) carryOut(t *combat.Table, cost combat.Numbers) {
	p := a.Power
	if a.Targets[0] == a.User && len(a.Targets) == 1 {
		t.SayEffect(a.User, "power_activated", "%s uses %s", a.User, a.name())
	} else {
		t.SayEffect(a.User, "power_activated", "%s uses %s on %s", a.User, a.name(), a.Targets)
	}
	if a.Form != "" {
		t.Add("%s", narrate.Words(a.Form))
	}
	if a.Text != "" {
		t.Add("“%s”", a.Text)
	}
	a.pay(t, cost)
	if p.Once == thisRound || p.Once == scene {
		a.User.Remember(p.ID, "", t.Turn.Round)
	}
	if p.Use == Reflexive && !p.Unknown {
		a.User.Remember(usedIn, p.ID, t.Turn.Round)
	}
	for i := 0; p.Once == "target" && i < len(a.Targets); i++ {
		a.User.Remember(p.ID, a.Targets[i].ID, 0)
	}
	if i := slices.IndexFunc(p.rules, func(rule *Rule) bool { return rule.Instead != nil }); i >= 0 {
		p.rules[i].Instead(t, a)
	} else {
		a.rollAndApply(t)
	}
	if p.Unknown {
		t.Say("The Storyteller rules its effect")
	}
	t.Settle(a.User, "")
}

// UserRoll is the roll that the power calls for, or nil, for a rule that makes it in its own way.
func (a *Activation) UserRoll(s *combat.Scene) *Roll { return a.userRoll(s) }

// userRoll is nil if no target calls for one. With several, it is as hard as the hardest makes it.
func (a *Activation) userRoll(s *combat.Scene) (r *Roll) {
	spec := a.Power.roll
	for i := 0; spec != nil && i < len(a.Targets); i++ {
		target := a.Targets[i]
		scope := a.scope(target)
		if !a.Power.rolledFor(scope) {
			continue
		}
		against := spec.request(scope, PowerRoll.Name, a.User, target)
		if r == nil {
			r = against
		}
		if resist := a.Power.resist; resist != nil && !resist.apart && target != a.User && resist.when.holds(scope) {
			r.Contested = true
		}
		if against.Dice < r.Dice {
			r.Dice, r.DiceFrom = against.Dice, against.DiceFrom
		}
		if against.Difficulty != nil && *against.Difficulty > *r.Difficulty {
			r.Difficulty, r.DifficultyFrom = against.Difficulty, against.DifficultyFrom
		}
	}
	if r != nil && len(a.Targets) > 1 {
		r.Other = nil
	}
	return a.amended(s, r)
}

// rolledFor is true if the user's roll, which there must be, counts for the scope's target.
func (p *Power) rolledFor(s *Scope) bool {
	return p.roll.when.holds(s) && !slices.ContainsFunc(p.rules, func(rule *Rule) bool { return rule.Unrolled != nil && rule.Unrolled(s) })
}

func (spec *roll) request(s *Scope, name string, by, other *combat.Combatant) *Roll {
	r := &Roll{Activation: s.Activation, Name: name, By: by, Traits: spec.traits, Dice: spec.dice.number(s)}
	if spec.difficulty != nil {
		r.Difficulty = new(spec.difficulty.number(s))
	}
	if other == by {
		return r
	}
	tellsOfOther := func(e *expression) bool {
		return e != nil && (by == s.User && e.readsTarget || by != s.User && e.readsUser)
	}
	if r.Other = other; tellsOfOther(spec.dice) {
		r.DiceFrom = other
	}
	if tellsOfOther(spec.difficulty) {
		r.DifficultyFrom = other
	}
	return r
}

// keepDifficultyPrivate marks the record of this roll, if its difficulty comes from an opponent's sheet.
func (r *Roll) keepDifficultyPrivate(shown *combat.Roll) {
	if from := r.DifficultyFrom; from != nil && shown != nil && shown.Name == r.Name && shown.Combatant == r.By.ID && !slices.Contains(shown.DifficultyOf, from.ID) {
		shown.DifficultyOf = append(shown.DifficultyOf, from.ID)
	}
}

func (a *Activation) amended(s *combat.Scene, r *Roll) *Roll {
	for _, rule := range a.Power.rules {
		if r != nil && rule.Roll != nil {
			rule.Roll(s, r)
		}
	}
	return r
}

// rollAndApply makes the user's roll once, and then takes each target in turn (ALL-17).
func (a *Activation) rollAndApply(t *combat.Table) {
	p, targets := a.Power, a.Targets
	var own *Outcome
	var shown *combat.Roll
	if r := a.userRoll(&t.Scene); r != nil {
		own = new(Of(t.System).Game.Roll(t, r))
		r.keepDifficultyPrivate(t.Shown())
		if shown = t.Shown(); shown != nil && (shown.Name != r.Name || len(targets) > 1) {
			shown = nil
		}
	}
	rolled := func() *Scope {
		s := a.scope(a.Targets[0])
		if own != nil {
			s.From.Successes, s.From.Margin, s.From.Critical = own.Successes, own.Margin, own.Critical
		}
		return s
	}
	if p.mostTargets != nil && (own == nil || own.Passed) {
		targets = targets[:min(len(targets), max(0, p.mostTargets.number(rolled())))]
	}
	t.Each(targets, len(targets) > 1 && a.entangled(t), func(_ int, target *combat.Combatant) {
		s := a.scope(target)
		holds := a.contest(t, s, own)
		if shown != nil && p.resist != nil && !p.resist.apart {
			shown.Margin = new(s.From.Margin)
		}
		for _, rule := range p.rules {
			if rule.Holds != nil {
				holds = rule.Holds(t, s, holds)
			}
		}
		a.conclude(t, s, holds, own != nil || p.resist != nil)
	})
	if own != nil && own.Botched {
		a.happen(t, rolled(), atBotch)
	}
	for _, rule := range p.rules {
		if rule.After != nil {
			rule.After(t, a, own)
		}
	}
}

// entangled is true if what befalls one target may bear on another or on the user, so that odds cannot take them apart.
func (a *Activation) entangled(t *combat.Table) bool {
	tied := func(c *combat.Combatant) bool {
		return slices.ContainsFunc(c.Conditions, func(held combat.Condition) bool { return held.By != "" && held.By != c.ID })
	}
	p := a.Power
	return p.UsesRule() || p.lastsOnUser || slices.Contains(a.Targets, a.User) || slices.ContainsFunc(t.Combatants, tied) ||
		slices.ContainsFunc(p.oneOffs, func(o oneOff) bool { return o.onUser })
}

// contest makes a target's roll, if there is one, and puts the numbers in the scope. Own is nil if the user made none.
func (a *Activation) contest(t *combat.Table, s *Scope, own *Outcome) (holds bool) {
	p, game := a.Power, Of(t.System).Game
	holds = true
	if p.roll != nil && !p.rolledFor(s) {
		return true
	}
	if own != nil {
		s.From.Successes, s.From.Margin, s.From.Critical, holds = own.Successes, own.Margin, own.Critical, own.Passed
	}
	if p.resist == nil || s.Target == a.User || p.resist.apart && !holds || !p.resist.when.holds(s) {
		return holds
	}
	r := p.resist.request(s, combat.ResistRoll.Name, s.Target, a.User)
	if !p.resist.apart {
		r.Against = own
	}
	t.Say("%s resists", s.Target)
	resisted := game.Roll(t, a.amended(&t.Scene, r))
	r.keepDifficultyPrivate(t.Shown())
	switch s.From.Resisted = resisted.Successes; {
	case own == nil:
		s.From.Critical = resisted.Critical
		return p.resist.apart || !resisted.Passed
	case p.resist.apart:
		return true
	}
	s.From.Margin = own.Successes - resisted.Successes
	return holds && s.From.Margin >= own.LeastMargin && (s.From.Margin > 0 || s.From.Margin == 0 && game.TiesWin)
}

func (a *Activation) conclude(t *combat.Table, s *Scope, holds, inDoubt bool) {
	switch onSelf := s.Target == a.User; {
	case !inDoubt:
	case onSelf && holds:
		t.Say("It works for %s", s.Target)
	case onSelf:
		t.Say("It does not work for %s", s.Target)
	case holds:
		t.Say("It takes hold on %s", s.Target)
	default:
		t.Say("It does not take hold on %s", s.Target)
	}
	if holds {
		a.takeHold(t, s)
		return
	}
	if a.Power.Tactic == boost {
		a.User.Remember(failed, a.Power.ID, 0)
	}
	a.happen(t, s, atFailure, atAlways)
}

// TakeHold applies a power's effects to a target, with the numbers that a rule has worked out.
func (a *Activation) TakeHold(t *combat.Table, target *combat.Combatant, outcome Outcome) {
	s := a.scope(target)
	s.From.Successes, s.From.Margin, s.From.Critical = outcome.Successes, outcome.Margin, outcome.Critical
	a.takeHold(t, s)
}

// Grant makes a power take hold on someone with no check, cost or roll, as when a werewolf is forced into a form.
func Grant(t *combat.Table, c *combat.Combatant, id string) {
	a := &Activation{Power: Of(t.System).Find(id), User: c, Targets: t.Alone(c), Points: 1}
	a.TakeHold(t, c, Outcome{})
}

func (a *Activation) takeHold(t *combat.Table, s *Scope) {
	p, target := a.Power, s.Target
	// The old form goes unsettled until the new one is there, so that no wound spills in between (ALL-19).
	var shed []combat.Condition
	if p.IsForm {
		shed = slices.DeleteFunc(slices.Clone(target.Conditions), func(held combat.Condition) bool { return held.Name == p.ID || !IsForm(t.System, held) })
		target.Conditions = slices.DeleteFunc(target.Conditions, func(held combat.Condition) bool { return slices.ContainsFunc(shed, held.Is) })
	}
	if p.lastsOnUser && !slices.Contains(a.Targets, a.User) {
		a.leaveCondition(t, s, a.User)
	}
	if p.lastsOnTarget || p.lastsOnUser && target == a.User {
		a.leaveCondition(t, s, target)
	}
	a.happen(t, s, "", atAlways)
	for _, form := range shed {
		t.Lifted(target, form)
	}
	t.TryEffects(target)
}

// shedOtherForms runs when the Storyteller sets a form by hand (ALL-19).
func shedOtherForms(t *combat.Table, x combat.Context) (stop bool) {
	t.LiftWhere(x.Bearer, func(held combat.Condition) bool { return held.Name != x.Condition.Name && IsForm(t.System, held) })
	return false
}

// IsForm is true of a condition that is a form (ALL-19).
func IsForm(s *combat.System, held combat.Condition) bool {
	p := Of(s).Find(held.Name)
	return p != nil && p.IsForm && !held.Label
}

// by is the other party of the power's condition. One that a system declares itself names no user who is its own bearer.
func (a *Activation) by(s *combat.System) string {
	if known, _ := s.ConditionType(a.Power.ID); !known.PerUser && a.Power.Target == Self {
		return ""
	}
	return a.User.ID
}

// leaveCondition puts the power's own condition on someone, or renews it (ALL-18).
func (a *Activation) leaveCondition(t *combat.Table, s *Scope, bearer *combat.Combatant) {
	condition := combat.Condition{Name: a.Power.ID, By: a.by(t.System), From: new(s.From)}
	if bearer != s.Target {
		condition.From.Target = s.Target.ID
	} else if a.Power.permanent() {
		condition.From = nil
	}
	if a.Power.lasts.limit(&condition, s) && gain(t, bearer, condition) {
		t.Settle(bearer, condition.Name)
	}
}

// happen runs the one-offs of some moments, in their order.
func (a *Activation) happen(t *combat.Table, s *Scope, moments ...string) {
	for _, o := range a.Power.oneOffs {
		subject := s.Target
		if o.onUser {
			subject = a.User
		}
		if slices.Contains(moments, o.at) && subject.Status != combat.Dead && o.when.holds(s) {
			o.do(t, s, subject)
		}
	}
}
