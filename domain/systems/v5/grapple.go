package v5

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// holderOf is nil for one who is free, and for one whom the Storyteller says is held without saying by whom.
func holderOf(f *combat.Fight, c *combat.Combatant) *combat.Combatant {
	if hold := c.Condition(grappled); hold != nil {
		return f.Get(hold.By)
	}
	return nil
}

func victimOf(f *combat.Fight, c *combat.Combatant) *combat.Combatant {
	for _, other := range f.Combatants {
		if holderOf(f, other) == c {
			return other
		}
	}
	return nil
}

func checkFreeToMove(c *combat.Combatant) error {
	if c.Has(grappled) {
		return narrate.Refuse(grappled, "%s is held and cannot move; break free first", c)
	}
	return nil
}

// hold makes the target the holder's only victim.
func hold(t *combat.Table, holder, target *combat.Combatant) {
	if other := victimOf(t.Fight, holder); other != nil {
		t.Lift(other, grappled)
	}
	target.Gain(combat.Condition{Name: grappled, By: holder.ID})
}

// unlatchFrom takes everyone's fangs out of one who has got free.
func unlatchFrom(t *combat.Table, c *combat.Combatant) {
	for _, other := range t.Combatants {
		if latch := other.Condition(latched); latch != nil && latch.By == c.ID {
			other.Lose(latched)
		}
	}
}

func deadOrFled(c *combat.Combatant) bool { return c.Status == combat.Dead || c.Status == combat.Fled }

// mayHold is false if the holder is out of the fight, or if a ban parts the two, as when either turns to mist (ALL-23).
func mayHold(holder, victim *combat.Combatant) bool {
	return holder.Fight().CanAct(holder) && !holder.In(combat.Situation{Other: victim}).Cannot(combat.Grappling)
}

// settleHolds ends each hold, bite and chase that one of its two can no longer keep up.
func settleHolds(t *combat.Table) {
	for _, c := range t.Combatants {
		if len(c.Conditions) == 0 {
			continue
		}
		if holder := holderOf(t.Fight, c); (deadOrFled(c) || holder != nil && !mayHold(holder, c)) && c.Lose(grappled) {
			unlatchFrom(t, c)
		}
		if prey := preyOf(t.Fight, c); !t.CanAct(c) || prey != nil && (deadOrFled(prey) || !mayHold(c, prey)) {
			c.Lose(latched)
		}
		if pursuer := pursuerOf(t.Fight, c); !t.CanAct(c) || pursuer != nil && !t.CanAct(pursuer) {
			c.Lose(chased)
		}
	}
}

// unarmedAttack describes a grapple or a bite, which is Brawl at close quarters whatever the attacker has in hand.
func unarmedAttack(by *combat.Combatant, maneuver string) *combat.Attack {
	return &combat.Attack{By: by, Weapon: by.Weapon(combat.Unarmed).Gear, Skill: "brawl", Maneuver: maneuver, Close: true, Unarmed: true}
}

// grappleAttack describes a hold, which is made with bare hands or else with a natural weapon that is moved from afar.
func grappleAttack(by *combat.Combatant) *combat.Attack {
	for _, natural := range by.NaturalWeapons() {
		if natural.Stats.(*Weapon).remote() {
			return newAttack(by, by.Weapon(natural.ID), false, grappling)
		}
	}
	return unarmedAttack(by, grappling)
}

// grappleRoll is one side of a grapple's contest, made with what that side grapples with.
func grappleRoll(s *combat.Scene, name string, with *combat.Attack, in combat.Situation, e *Effort) roll {
	stats := with.Weapon.Stats.(*Weapon)
	r := combatRoll(s, name, with.By, in, stats.attribute(), stats.skill(), e)
	if _, moves := s.Use().Params.(*moveParams); moves && holderOf(s.Fight, in.Other) == with.By {
		r.Tag(holding)
	}
	return r
}

// wrestle is a grapple's contest: Strength + Brawl each, which takes more successes to win (V5-22).
func wrestle(t *combat.Table, a *combat.Attack, opponent *combat.Combatant, e *Effort, wantsReroll bool, format string) result {
	own := grappleRoll(&t.Scene, "attack", a, combat.Situation{Other: opponent, Attack: a}, e)
	own.confront(opponent)
	own.wantsReroll = wantsReroll
	toBeat := own.prepare(t, e)
	x, c := exchange{attack: a, surprise: useSurprise(&own)}, newContest(own, toBeat)
	holds := holderOf(t.Fight, t.Actor) == opponent
	if !holds && holderOf(t.Fight, opponent) != t.Actor {
		c.toHit = successesToHit(a, opponent)
	}
	if !x.defenseless(&t.Scene, opponent) {
		with := unarmedAttack(opponent, grappling)
		if holds {
			with = grappleAttack(opponent)
		}
		c.opponent, c.tie = grappleRoll(&t.Scene, "defense", with, x.forTarget(), e), tieLoses
		c.opponent.asDefense()
	}
	t.Say(format, t.Actor, opponent)
	r := c.resolve(t)
	if r.blocked {
		return r
	}
	if opponent.Lose(opening); c.opponent.By != nil {
		defended(t, opponent, false)
	}
	return r
}

type targetParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
	Effort
}

type grappleParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
	Weapon string `json:"weapon" of:"weapon" default:"-" doc:"What holds: a natural weapon that can grapple, for those who have one, or else bare hands."`
	Effort
}

var grapple = combat.Action[grappleParams]{
	Name: "grapple", Label: "Grapple", Deeds: []string{combat.Attacking}, Example: `{"target": "thug"}`,
	Doc: "Strength + Brawl each. More successes holds the target, with no damage.",
	Check: func(s *combat.Scene, p *grappleParams) error {
		a := grappleAttack(s.Actor)
		switch target, err := s.Get(p.Target), checkTarget(s, p.Target); {
		case err != nil:
			return err
		case holderOf(s.Fight, s.Actor) == target, holderOf(s.Fight, target) == s.Actor:
			return narrate.Refuse("already_grappling", "%s and %s are already grappling; struggle in that grapple instead", s.Actor, target)
		case target.Has(grappled):
			return narrate.Refuse("already_grappling", "%s is already held", target)
		case p.Weapon != "" && p.Weapon != a.Weapon.ID:
			return narrate.Invalid("/weapon", "can only be %s, which is what %s grapples with", narrate.Words(a.Weapon.Name), s.Actor)
		}
		return cmp.Or(checkMayStrike(s, a, p.Target), p.check(s))
	},
	Resolve: func(t *combat.Table, p *grappleParams) {
		switch target, a := t.Get(p.Target), grappleAttack(t.Actor); {
		case !t.BeforeAttack(a, target):
		case wrestle(t, a, target, &p.Effort, false, "%s grabs at %s").won:
			hold(t, t.Actor, target)
		default:
			t.Say("%s gets no hold", t.Actor)
		}
	},
}

type moveParams struct {
	Move   string `json:"move" validate:"oneof=hold damage bite escape" common:"true" default:"hold" doc:"What the holder does on a win; hold, if left out. The victim's move is always to escape."`
	Target string `json:"target" of:"combatant" doc:"The other of the two, for one who both holds and is held."`
	Effort
	CripplingParams

	// wantsReroll is set by a simulated combatant who means to spend Willpower.
	wantsReroll bool
}

// pair finds the grapple that the actor means: the one they are held in, unless they say otherwise.
func (p *moveParams) pair(s *combat.Scene) (holder, victim *combat.Combatant) {
	if holder = holderOf(s.Fight, s.Actor); holder != nil && (p.Target == "" || p.Target == holder.ID) {
		return holder, s.Actor
	}
	if victim = victimOf(s.Fight, s.Actor); victim != nil && (p.Target == "" || p.Target == victim.ID) {
		return s.Actor, victim
	}
	return nil, nil
}

var grappleMove = combat.Action[moveParams]{
	Name: "grapple_move", Label: "Struggle in a grapple", Common: true, Example: `{"move": "damage"}`,
	Doc: "The grapple's contest again, once a round. A holder who wins hurts, bites or holds; a victim who wins is free.",
	Afford: func(s *combat.Scene, p *moveParams) error {
		if holder, victim := p.pair(s); victim != nil && stateOf(victim).Round.Wrestled {
			return narrate.Refuse("once_a_round", "%s and %s have already struggled this round", holder, victim)
		}
		return nil
	},
	Check: func(s *combat.Scene, p *moveParams) error {
		switch holder, victim := p.pair(s); {
		case victim == nil:
			return narrate.Refuse("not_grappling", "%s is in no such grapple", s.Actor)
		case holder != s.Actor:
		case s.Actor.Has(grappled):
			return narrate.Refuse(grappled, "%s is held and must break free first", s.Actor)
		case p.Move == "escape":
			return narrate.Refuse("not_held", "%s is the holder, and can simply release", s.Actor)
		case p.Move == "bite" && !isVampire(holder):
			return checkVampire(holder)
		case hurts(p.Move):
			if err := checkMayStrike(s, moveAttack(holder, p.Move), victim.ID); err != nil {
				return err
			}
		}
		return p.check(s)
	},
	Resolve: resolveGrappleMove,
}

// hurts is true of the moves that are attacks. Holding on and breaking free are not.
func hurts(move string) bool { return move == "damage" || move == "bite" }

func moveAttack(holder *combat.Combatant, move string) *combat.Attack {
	if move == "bite" {
		return unarmedAttack(holder, biting)
	}
	return grappleAttack(holder)
}

func resolveGrappleMove(t *combat.Table, p *moveParams) {
	holder, victim := p.pair(&t.Scene)
	var r result
	if holder == t.Actor {
		a := moveAttack(holder, p.Move)
		if hurts(p.Move) && !t.BeforeAttack(a, victim) {
			return
		}
		r = wrestle(t, a, victim, &p.Effort, p.wantsReroll, "%s bears down on %s")
	} else {
		r = wrestle(t, unarmedAttack(victim, grappling), holder, &p.Effort, p.wantsReroll, "%s struggles against %s")
		r = result{blocked: r.blocked, won: r.lost, lost: r.won, margin: r.opponentMargin, critical: r.opponentCrit}
	}
	stateOf(victim).Round.Wrestled = !r.blocked
	if r.lost {
		t.Say("%s breaks free", victim)
		letGo(t, holder, victim)
		return
	}
	move := p.Move
	if r.won && holder != t.Actor {
		if move = p.holdersPick(t, holder, victim); hurts(move) && !t.BeforeAttack(moveAttack(holder, move), victim) {
			move = "hold"
		}
	}
	switch {
	case r.won && move == "damage":
		landAttack(t, moveAttack(holder, move), victim, r.margin, r.critical, closeRange, hitDetails{crippling: p.CripplingParams})
	case r.won && move == "bite":
		sinkFangs(t, holder, victim, r.critical, p.CripplingParams)
	default:
		t.Say("%s keeps hold of %s", holder, victim)
	}
}

// holdersPick asks a holder who has won on the victim's turn. A move that the Storyteller gave is the default.
func (p *moveParams) holdersPick(t *combat.Table, holder, victim *combat.Combatant) string {
	moves := []combat.Option{{Value: "hold", Label: "Keep the hold"}, {Value: "damage", Label: "Hurt them"}, {Value: "bite", Label: "Bite"}}
	if !mayAttack(holder, victim) {
		moves = moves[:1]
	} else if !isVampire(holder) || !mayUse(holder, holder.Weapon(combat.Unarmed), victim) {
		moves = moves[:2]
	}
	for i := range moves {
		if t.Storyteller && moves[i].Value == p.Move {
			moves[0], moves[i] = moves[i], moves[0]
		}
	}
	return t.Choose(combat.Question{Name: "grapple_move", To: holder, Format: "What does %s do to %s?", Args: []any{holder, victim}, Options: moves}).Value
}

// letGo parts the two, whichever had their fangs in the other.
func letGo(t *combat.Table, holder, victim *combat.Combatant) {
	if preyOf(t.Fight, victim) == holder {
		victim.Lose(latched)
	}
	t.Lift(victim, grappled)
}

var release = combat.Action[struct{}]{
	Name: "release", Label: "Let go", Common: true, Timing: combat.Reflexive,
	Doc: "End one's hold or bite. It is free, on anyone's turn.",
	Check: func(s *combat.Scene, _ *struct{}) error {
		if victimOf(s.Fight, s.Actor) == nil && !s.Actor.Has(latched) {
			return narrate.Refuse("not_grappling", "%s is holding nobody", s.Actor)
		}
		return nil
	},
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s lets go", t.Actor)
		t.Actor.Lose(latched)
		if victim := victimOf(t.Fight, t.Actor); victim != nil {
			letGo(t, t.Actor, victim)
		}
	},
}
