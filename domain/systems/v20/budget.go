package v20

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/power"
)

// The types of action that other rules ask about.
const (
	attackType     = "attack"
	squeezeType    = "squeeze"
	breakFreeType  = "break_free"
	aimType        = "aim"
	moveType       = "move"
	testType       = "test"
	fullDefense    = "full_defense"
	extinguishType = "extinguish"
)

// A slot is what pays for an action: the place of a declared one in the plan, or one of these.
const (
	// none is for an action that nothing pays for, as when it is forced.
	none = -1 - iota
	// whole is the round's only action, where nothing was declared or it was given up.
	whole
	// extra is one of those that Celerity or Rage bought.
	extra
	// bonus is the attack of extraCloseAttack.
	bonus
)

// slotFor finds what would pay for the actor's action (V20-6).
func slotFor(s *combat.Scene, actionType string, params any) int {
	slot := ownSlot(s, actionType, params)
	if slot == none && hasBonus(s) {
		if p, isAttack := params.(*attackParams); actionType == squeezeType || isAttack && !newAttack(s, p).facts.Ranged {
			return bonus
		}
	}
	return slot
}

// hasBonus is true of an actor who may still make the attack of extraCloseAttack.
func hasBonus(s *combat.Scene) bool {
	r := &stateOf(s.Actor).Round
	return s.Stage == combat.Fighting && s.Turn.Phase == actPhase && !r.BonusTaken && !r.Lost && s.Actor.Granted(extraCloseAttack)
}

func ownSlot(s *combat.Scene, actionType string, params any) int {
	r := &stateOf(s.Actor).Round
	switch {
	case s.Stage != combat.Fighting, s.Turn.Phase == declarePhase:
		return none
	case s.Turn.Phase == celerityPhase && r.Extras > 0:
		return extra
	case s.Turn.Phase == celerityPhase:
		return none
	case r.Plan == nil && r.left() > 0:
		return whole
	}
	if p, activates := params.(*activateParams); activates {
		return r.findPower(s.System, p.Power)
	}
	slot := r.find(actionType)
	switch p, isAttack := params.(*attackParams); {
	case isAttack && slot != none:
		return r.closest(p)
	case isAttack && p.Maneuver == squeezeType:
		return r.find(squeezeType)
	case slot == none && (actionType == squeezeType || actionType == breakFreeType):
		// Nobody plans on being grabbed, so an attack may become a struggle.
		return r.find(attackType)
	}
	return slot
}

// findPower is the unused activate that was declared for a power, or else one that named none.
func (r *round) findPower(s *combat.System, id string) int {
	if p := power.Of(s).Find(id); p != nil {
		id = p.ID
	}
	for _, named := range [...]string{id, ""} {
		for i, in := range r.intents() {
			if in.Type == power.ActivateType && in.Power == named && r.unused(i) {
				return i
			}
		}
	}
	return none
}

// closest is the unused declared attack that is most like the one being made, since their shares may differ.
func (r *round) closest(p *attackParams) int {
	best, most := none, -1
	for i := range r.Plan.Actions {
		in := &r.Plan.Actions[i]
		alike := 2*one(in.Weapon == p.Weapon) + 2*one(in.Maneuver == p.Maneuver) + one(in.Target == p.Target)
		if in.Type == attackType && r.unused(i) && alike > most {
			best, most = i, alike
		}
	}
	return best
}

func affordAction(s *combat.Scene, u combat.Use) error {
	if !u.Timing.UsesAction() {
		return affordSpending(s, u)
	}
	c := s.Actor
	r := &stateOf(c).Round
	if p, ok := u.Params.(rolled); ok && p.efforts().Moving > 0 && p.efforts().Moving > reach(c) {
		return errTooFar(c)
	}
	used, activates := u.Params.(*activateParams)
	switch slot := slotFor(s, u.Type, u.Params); {
	case r.Lost:
		return narrate.Refuse("no_action_left", "%s has lost this turn to a daze", c)
	case slot == extra && (u.Type == aimType || !physical(s, u)):
		return narrate.Refuse("not_physical", "%s can give an extra action only to something quick and physical, and not to a power", c)
	case slot != none:
		return affordSpending(s, u)
	case s.Turn.Phase == declarePhase:
		return errDeclaring(c)
	case activates && s.Turn.Phase == actPhase && r.find(u.Type) != none:
		return narrate.Refuse("not_declared", "%s did not declare %s this round", c, power.Of(s.System).NameOf(input.Clip(used.Power)))
	case s.Turn.Phase == celerityPhase, r.Plan == nil, slices.ContainsFunc(r.Plan.Actions, func(in intent) bool { return in.Type == u.Type }):
		return narrate.Refuse("no_action_left", "%s has no action left for that this round", c)
	}
	return narrate.Refuse("not_declared", "%s did not declare %s this round", c, narrate.Words(u.Type))
}

func errDeclaring(c *combat.Combatant) error {
	return narrate.Refuse("not_declared", "Everyone declares before anyone acts, so %s must wait", c)
}

// affordSpending refuses Willpower and Potence blood that were not declared (V20-6).
func affordSpending(s *combat.Scene, u combat.Use) error {
	c := s.Actor
	declared := stateOf(c).Round.Plan
	if !options(s.Fight).Declarations || declared == nil {
		return nil
	}
	ignores, buys := u.Type == ignoreWoundsType, false
	switch p := u.Params.(type) {
	case rolled:
		ignores, buys = p.efforts().IgnoreWounds, p.efforts().Willpower
	case *bloodParams:
		if p.For == potence && !declared.Blood && !c.Has(potent) {
			return narrate.Refuse("not_declared", "%s did not declare that use of blood this round", c)
		}
	}
	if (buys || ignores && !c.Has(ignoringWounds)) && !declared.Willpower {
		return narrate.Refuse("not_declared", "%s did not declare Willpower this round", c)
	}
	return nil
}

func afterAction(t *combat.Table, u combat.Use) {
	if t.Actor == nil || t.Stage != combat.Fighting || !u.Timing.UsesAction() {
		return
	}
	useSlot(t.Fight, t.Actor, slotFor(&t.Scene, u.Type, u.Params))
	if u.Type != aimType {
		t.Actor.Lose(aiming)
	}
	rollForHealing(t, t.Actor)
}

// useSlot strikes an action off.
func useSlot(f *combat.Fight, c *combat.Combatant, slot int) {
	r := &stateOf(c).Round
	switch slot {
	case none:
	case extra:
		r.Extras--
	case bonus:
		r.BonusTaken = true
	case whole:
		r.Acted = true
		r.giveUp()
	default:
		r.Acted = true
		r.Used |= 1 << slot
	}
	countActions(f, c)
}

// giveUp drops whatever is still declared.
func (r *round) giveUp() { r.Used = 1<<len(r.intents()) - 1 }

// countActions keeps actions_left true to the phase.
func countActions(f *combat.Fight, c *combat.Combatant) {
	switch r := &stateOf(c).Round; {
	case f.Turn.Round == 0 || c.FirstRound > f.Turn.Round:
		c.ActionsLeft = 0
	case f.Turn.Phase == celerityPhase && r.boughtExtras():
		c.ActionsLeft = r.Extras
	default:
		c.ActionsLeft = r.left()
	}
}

// split cuts a pool down to its action's share (V20-7). It is worked out at
// the roll, so that wounds taken since the declaration count. Relief is a
// wound penalty that is about to be lifted from every pool.
func (r *roll) split(s *combat.Scene, slot, relief int) {
	declared := &stateOf(r.By).Round
	intents := declared.intents()
	if slot < 0 || len(intents) < 2 {
		return
	}
	pool := r.Pool.Total()
	if smallest, rolls := smallestPool(s, r.By, intents); rolls {
		pool = min(pool, smallest+relief)
	}
	share := max(0, pool) / len(intents)
	if options(s.Fight).SplitPools == "free" && intents[slot].Share > 0 {
		for i := range intents {
			if !declared.unused(i) {
				pool -= intents[i].Share
			}
		}
		share = max(0, min(intents[slot].Share, pool))
	}
	r.Pool.Set("split", share)
}

// smallestPool is false if none of the actions rolls.
func smallestPool(s *combat.Scene, c *combat.Combatant, intents []intent) (smallest int, rolls bool) {
	for i := range intents {
		if traits := intents[i].Traits; traits != nil {
			r := newRoll(s, "", c, traits)
			if !rolls || r.Pool.Total() < smallest {
				smallest, rolls = r.Pool.Total(), true
			}
		}
	}
	return smallest, rolls
}
