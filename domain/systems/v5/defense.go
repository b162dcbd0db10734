package v5

import (
	"affray/domain/combat"
	"affray/domain/power"
)

// The answers to the choice defense (V5-14).
const (
	dodge = "dodge"
	fight = "fight"
	none  = "none"
)

var (
	dodgeOption = combat.Option{Value: dodge, Label: "Dodge"}
	fightOption = combat.Option{Value: fight, Label: "Fight back", Cost: "this round's action"}
	noneOption  = combat.Option{Value: none, Label: "Do not defend"}

	anyDefense   = []combat.Option{dodgeOption, fightOption, noneOption}
	dodgeOrStand = []combat.Option{dodgeOption, noneOption}
	noDefense    = []combat.Option{noneOption}
)

// exchange is an attack as its target meets it.
type exchange struct {
	attack *combat.Attack
	// toBeat is the score of a block on the attacker, and cost what a called shot or a bite takes off their successes.
	toBeat           int
	cost             successCost
	surprise, allOut bool
	positions        *Positions
	effort           *Effort
	crippling        CripplingParams
}

func (x *exchange) distance() distance { return x.positions.distance(x.attack.Ranged) }

// forTarget is the situation as the target's effects see it.
func (x *exchange) forTarget() combat.Situation {
	return combat.Situation{Other: x.attack.By, Attack: x.attack}
}

// useSurprise reports whether an attack roll meets no defence. Only the first attack of an ambush does (V5-11).
func useSurprise(attack *roll) bool {
	surprise := attack.By.In(attack.Situation).Granted(meetsNoDefense)
	attack.By.Lose(unseen)
	return surprise
}

// defenseless is true of a target whom this attack meets at Difficulty 1 (V5-11, V5-17, V5-19).
func (x *exchange) defenseless(s *combat.Scene, target *combat.Combatant) bool {
	return x.surprise || !s.CanAct(target) || target.In(x.forTarget()).Cannot(combat.Defending)
}

// mayAttack is false if a ban keeps someone from attacking another, when that is no command of theirs.
func mayAttack(c, target *combat.Combatant) bool {
	x := c.In(combat.Situation{Other: target})
	return !x.Cannot(combat.Attacking) && !x.Cannot(combat.Acting) && !target.In(combat.Situation{Other: c}).Cannot(combat.BeingTargeted)
}

// answerWith is what the target can fight back with, or nil if they cannot (V5-14).
func (x *exchange) answerWith(s *combat.Scene, target *combat.Combatant) *combat.Weapon {
	if holder := holderOf(s.Fight, target); target.ActionsLeft == 0 || holder != nil && holder != s.Actor || !mayAttack(target, s.Actor) {
		return nil
	}
	near := x.distance() == closeRange
	reaches := func(w *Weapon) bool { return near || w.gun() || w.ranged() && !x.attack.Firearm }
	for i := range target.Weapons {
		if w := &target.Weapons[i]; w.Ready && loaded(s.Fight, w) && reaches(statsOf(w)) {
			return w
		}
	}
	if near {
		return target.Weapon(combat.Unarmed)
	}
	return nil
}

// fight settles the attack's contest (V5-14, V5-15). The weapon is the target's if they fought back, or else nil.
func (x *exchange) fight(t *combat.Table, own roll, target *combat.Combatant) (result, *combat.Weapon) {
	own.confront(target)
	c := newContest(own, x.toBeat)
	c.cost, c.actor.ignoresCriticals = x.cost, !target.Granted(power.ReadsCriticals) && !t.Actor.Granted(power.ReadsCriticals)
	w, at := x.answerWith(&t.Scene, target), x.distance()
	q := combat.Question{Name: "defense", To: target, Options: anyDefense}
	if t.Explains() {
		q.Format, q.Args = "How does %s meet the attack of %s?", []any{target, t.Actor}
	}
	if x.defenseless(&t.Scene, target) {
		q.Options = noDefense
	} else if w == nil {
		q.Options = dodgeOrStand
	}

	defense, attribute := t.Choose(q).Value, "dexterity"
	if defense == fight && !t.BeforeAttack(newAttack(target, w, false, countering), t.Actor) {
		defense = dodge
	}
	switch defense {
	case dodge:
		c.opponent, c.opposed = combatRoll(&t.Scene, "defense", target, x.forTarget(), attribute, "athletics", x.effort), "against the dodge's"
	case fight:
		attribute = statsOf(w).attribute()
		c.opponent, c.opposed = combatRoll(&t.Scene, "defense", target, x.forTarget(), attribute, statsOf(w).Skill, x.effort), "against the counter's"
		c.opponent.overDistance(statsOf(w), at)
		c.opponent.asAction()
		c.actor.underFire(x.positions.OwnCover, at)
		c.allOut = x.allOut
		if standing := target.Condition(blocked); standing != nil {
			c.opponentToBeat = standing.Value
		}
	}
	if defense != none {
		c.opponent.ignoresCriticals = c.actor.ignoresCriticals
		c.tie = tieOf(t.Fight, defense)
		c.opponent.underFire(x.positions.Cover, at)
		if attribute == "dexterity" && !stateOf(target).Round.DefenseBoosted {
			c.opponent.Tag(firstDexterityDefense)
		}
		c.opponent.asDefense(defense == dodge)
	}

	r := c.resolve(t)
	if r.blocked {
		return r, nil
	}
	target.Lose(opening)
	if defense != none {
		defended(t, target, attribute == "dexterity")
	}
	if !r.won {
		t.Say("%s misses", t.Actor)
	}
	if defense != fight {
		return r, nil
	}
	target.ActionsLeft--
	beginAction(t, target, false)
	return r, w
}

// tieOf says what a tie comes to against each defence (V5-15).
func tieOf(f *combat.Fight, defense string) tie {
	switch {
	case defense == fight:
		return tieHitsBoth
	case options(f).DodgeTie == "miss":
		return tieLoses
	}
	return tieWins
}

// strikeBack lands the hit of a target who fought back and won, or tied. It
// falls at the same moment as the attack, so it lands even if they are now down.
func (x *exchange) strikeBack(t *combat.Table, target *combat.Combatant, w *combat.Weapon, r result) {
	if w == nil {
		return
	}
	if r.lost {
		landAttack(t, newAttack(target, w, false, countering), t.Actor, r.opponentMargin, r.opponentCrit, x.distance(), hitDetails{crippling: x.crippling})
	}
	expend(t, w, false, false)
}

// asDefense marks a defence, and takes off a die for each earlier one this round (V5-16).
func (r *roll) asDefense(isDodge bool) {
	if x := r.By.In(r.Situation); !isDodge || !x.Granted(dodgesAtFullPool) {
		made := stateOf(r.By).Round.Defenses
		r.Pool.Add("earlier defences", -made)
		for _, term := range x.DerivedTerms(defensesStat, made) {
			r.Pool.Add(term.Label, -term.Dice)
		}
	}
	if isDodge {
		r.Tag(dodging)
	}
	r.Tag(defending)
	r.confront(r.Other)
}

// defended counts a defence that was rolled.
func defended(t *combat.Table, c *combat.Combatant, dexterity bool) {
	if round := &stateOf(c).Round; t.Stage == combat.Fighting {
		round.Defenses++
		round.DefenseBoosted = round.DefenseBoosted || dexterity && c.Granted(boostsOneDefense)
	}
}

// allOutDefense may be declared before one's turn (V5-18).
var allOutDefense = combat.Action[struct{}]{
	Name: defendingAll, Label: "All-out defence", Timing: combat.Reaction, Deeds: []string{combat.Defending},
	Doc: "Use the action, on anyone's turn, for 1 more die on every defence this round.",
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s does nothing but defend", t.Actor)
		t.Actor.Gain(combat.Condition{Name: defendingAll, Rounds: 1})
	},
}
