package v20

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

const declareType = "declare"

type declareParams struct {
	Actors       []string       `json:"actors" of:"combatant" validate:"max=200" doc:"The Storyteller's: declare the same for each of these, in any order."`
	Actions      []intentParams `json:"actions" validate:"max=12" default:"attack" common:"true" doc:"The round's actions; one attack, if left out. Celerity's extra actions are not listed."`
	Celerity     int            `json:"celerity" validate:"min=0,max=10" common:"true" doc:"Dots to turn into extra actions, for 1 blood each, paid now."`
	Rage         int            `json:"rage" validate:"min=0,max=10" doc:"A werewolf's Rage to turn into extra actions, paid now: up to half the trait, rounded up."`
	Willpower    bool           `json:"willpower" common:"true" doc:"Willpower may be spent this round, on a success or to ignore wounds."`
	IgnoreWounds bool           `json:"ignore_wounds" doc:"Spend 1 Willpower now, to lift the wound penalty for the round."`
	Blood        *declaredBlood `json:"blood" common:"true" doc:"Blood to spend now, on an Attribute, on healing or on Potence. In JSON, true or a number alone is for Potence."`
}

type declaredBlood struct {
	For     string `json:"for" validate:"oneof=heal strength dexterity stamina potence" bare:"true" default:"potence" doc:"Potence, if left out."`
	Potence bool   `json:"potence" bare:"true" doc:"Feed Potence."`
	Points  int    `json:"points" validate:"min=0,max=50"`
}

func (declaredBlood) Shorthand() string { return "points" }

// spending is what the declaration pays for at once, if anything.
func (b *declaredBlood) spending(c *combat.Combatant) (spending bloodParams, pays bool) {
	switch {
	case b != nil && b.For != "":
		return bloodParams{For: b.For, Points: b.Points}, true
	case b != nil && (b.Potence || b.Points > 0) && c.Trait(potence) > 0:
		return bloodParams{For: potence}, true
	}
	return bloodParams{}, false
}

var declare = combat.Action[declareParams]{
	Name: declareType, Label: "Declare", Common: true, Quiet: true,
	Doc:     "Name the round's actions, Celerity, Rage, Willpower and blood. In the declare phase it passes the turn on.",
	Example: `{"actions": [{"type": "attack", "target": "thug"}]}`,
	TimingOf: func(_ *combat.Scene, p *declareParams) combat.Timing {
		if len(p.Actors) > 0 {
			return combat.Reflexive
		}
		return combat.Free
	},
	Afford: affordDeclare, Check: checkDeclare, Resolve: resolveDeclare, Suggest: suggestDeclarations,
}

func (p *declareParams) declarers(s *combat.Scene) []*combat.Combatant {
	if len(p.Actors) > 0 {
		return s.GetAll(p.Actors)
	}
	return s.Alone(s.Actor)
}

func affordDeclare(s *combat.Scene, p *declareParams) error {
	for _, c := range p.declarers(s) {
		switch r := &stateOf(c).Round; {
		case r.Plan != nil:
			return narrate.Refuse("already_declared", "%s has already declared this round", c)
		case s.Turn.Phase != declarePhase && (options(s.Fight).Declarations || s.Turn.Phase == celerityPhase):
			return narrate.Refuse("already_declared", "It is too late in the round for %s to declare", c)
		case r.Acted && (len(p.Actions) > 0 || s.Turn.Current == c.ID && s.Turn.Acted):
			// One whose action went on a defence can still call on Celerity as their turn starts.
			return narrate.Refuse("no_action_left", "%s has already used this round's action", c)
		case !mayDeclare(s, c):
			return narrate.Refuse("cannot_act", "%s has no turn this round", c)
		}
	}
	return nil
}

// mayDeclare is false of one who has no turn this round.
func mayDeclare(s *combat.Scene, c *combat.Combatant) bool {
	r := &stateOf(c).Round
	return (!c.Has(dazed) || r.Simultaneous) && !r.Lost && c.FirstRound <= s.Turn.Round
}

func checkDeclare(s *combat.Scene, p *declareParams) error {
	if len(p.Actors) > 0 && !s.Storyteller {
		return narrate.Forbid("Only the Storyteller declares for several at once")
	}
	for _, c := range p.declarers(s) {
		if !s.CanAct(c) {
			return narrate.Refuse("cannot_act", "%s cannot act, and has nothing to declare", c)
		}
		if err := p.checkCosts(s, c); err != nil {
			return err
		}
		declared, err := p.plan(s, c)
		if err != nil {
			return err
		}
		if err := p.checkSplit(s, c, &declared); err != nil {
			return err
		}
	}
	return nil
}

func (p *declareParams) checkCosts(s *combat.Scene, c *combat.Combatant) error {
	if p.Celerity > spareCelerity(c) || p.Celerity > 0 && !natureOf(c).spendsBlood {
		return narrate.Refuse("no_discipline", "%s does not have the Celerity for %s", c, extraActions(p.Celerity))
	}
	points := p.Celerity
	if spending, pays := p.Blood.spending(c); pays {
		if err := spending.check(s, c); err != nil {
			return err
		}
		points += spending.cost(s, c)
	}
	if err := cmp.Or(checkBlood(c, points), checkRage(c, p.Rage)); err != nil {
		return err
	}
	return checkWillpower(s, c, one(p.Willpower || p.IgnoreWounds && !c.Has(ignoringWounds)))
}

func extraActions(n int) narrate.Counted {
	return narrate.Count(n, "extra action", "extra actions")
}

// checkSplit refuses actions that cannot share a round (V20-13, V20-21), and free shares that do not fit (V20-7).
func (p *declareParams) checkSplit(s *combat.Scene, c *combat.Combatant, declared *plan) error {
	several, free, total := len(declared.Actions) > 1, options(s.Fight).SplitPools == "free", 0
	for i := range declared.Actions {
		switch in := &declared.Actions[i]; {
		case (in.Type == fullDefense || in.Type == aimType) && (several || p.Celerity+p.Rage > 0):
			return narrate.Refuse("whole_round", "%s can do nothing else in a round given to %s", c, narrate.Words(in.Type))
		case several && free && in.Share == 0 && in.Traits != nil:
			return narrate.Invalid("/actions", "must give each rolled action its share of the dice, since split_pools is free")
		default:
			total += max(in.Share, 1)
		}
	}
	if !several || !free {
		return nil
	}
	// The pools are those that the combatant will have once the declaration is paid for.
	after := c.Clone()
	stateOf(after).Round.Celerity += p.Celerity
	after.Keep(ignoringWounds, p.IgnoreWounds || c.Has(ignoringWounds))
	if spending, pays := p.Blood.spending(c); pays {
		spending.empower(after)
	}
	if smallest, rolls := smallestPool(s, after, declared.Actions); rolls && total > smallest {
		return narrate.Refuse("shares_too_large", "The shares come to %d dice, and the smallest pool of %s is %d", total, c, smallest)
	}
	return nil
}

func resolveDeclare(t *combat.Table, p *declareParams) {
	for _, c := range p.declarers(&t.Scene) {
		r := &stateOf(c).Round
		declared, _ := p.plan(&t.Scene, c)
		if r.Acted && len(p.Actions) == 0 {
			declared.Actions = nil
		}
		r.Plan, r.Used = &declared, 0
		sayPlan(t, c, r.Plan)
		if p.Celerity > 0 {
			c.Adjust(blood, -p.Celerity)
			r.Celerity, r.Extras = r.Celerity+p.Celerity, r.Extras+p.Celerity
			slow(c, p.Celerity)
			t.Detail(c, "%s from Celerity", extraActions(p.Celerity))
		}
		if p.Rage > 0 {
			c.Adjust(rage, -p.Rage)
			r.Rage, r.Extras = r.Rage+p.Rage, r.Extras+p.Rage
			t.Detail(c, "%s from Rage", extraActions(p.Rage))
		}
		if p.IgnoreWounds {
			shrugOffWounds(t, c)
		}
		if spending, pays := p.Blood.spending(c); pays {
			spending.resolve(t, c)
		} else if p.Blood != nil && *p.Blood != (declaredBlood{}) {
			t.Warn("no_blood_spent", "%s has no Potence to feed, so no blood was spent; say what it is for", c)
		}
		if t.Explains() && len(r.Plan.Actions) > 1 {
			if smallest, rolls := smallestPool(&t.Scene, c, r.Plan.Actions); rolls && smallest < len(r.Plan.Actions) {
				t.Warn("no_dice", "%s has declared more actions than there are dice to share", c)
			}
		}
		countActions(t.Fight, c)
	}
	switch {
	case t.Turn.Phase == declarePhase && !mustDeclare(t.Fight, t.Current()):
		t.EndTurn()
	case t.Turn.Phase == actPhase && len(p.Actors) == 0 && !stateOf(t.Actor).Round.Acted && t.Turn.Current == t.Actor.ID:
		t.Turn.Acted = false // Declaring is not acting: they may still delay.
	}
}

func sayPlan(t *combat.Table, c *combat.Combatant, declared *plan) {
	if !t.Explains() {
		return
	}
	t.Say("%s declares", c)
	for _, in := range declared.Actions {
		var what any = narrate.Words(cmp.Or(in.Maneuver, in.Type))
		if in.Type == power.ActivateType {
			what = narrate.Private{Of: c.ID, Words: cmp.Or(nameOf(t, in.Power), "a power"), Else: "a power"}
		}
		if target := t.Get(in.Target); target != nil && !target.Hidden {
			t.Add("%s (%s)", what, target)
		} else {
			t.Add("%s", what)
		}
	}
	if len(declared.Actions) == 0 {
		t.Add("no action")
	}
}
