package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

// The answers to the choice defense (V5-14).
const (
	dodge = "dodge"
	fight = "fight"
	parry = "parry"
	none  = "none"
)

var (
	dodgeOption = combat.Option{Value: dodge, Label: "Dodge"}
	fightOption = combat.Option{Value: fight, Label: "Fight back", Cost: "this round's action"}
	parryOption = combat.Option{Value: parry, Label: "Parry"}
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
	remote := x.attack.Weapon.Stats.(*Weapon).remote()
	return firstUsable(s, target, func(w *Weapon) bool {
		return w.Difficulty == 0 && (w.gun() || !remote && (near || w.ranged() && !x.attack.Firearm))
	})
}

// firstUsable is the first weapon that suits and that someone may turn on the actor: a ready one, then a natural one, then bare hands.
func firstUsable(s *combat.Scene, c *combat.Combatant, suits func(*Weapon) bool) *combat.Weapon {
	usable := func(w *combat.Weapon) bool {
		return w.Ready && loaded(s.Fight, w) && suits(statsOf(w)) && mayUse(c, w, s.Actor)
	}
	for i := range c.Weapons {
		if usable(&c.Weapons[i]) {
			return &c.Weapons[i]
		}
	}
	for _, natural := range c.NaturalWeapons() {
		if w := c.Weapon(natural.ID); usable(w) {
			return w
		}
	}
	if w := c.Weapon(combat.Unarmed); usable(w) {
		return w
	}
	return nil
}

// parryWith is the ready melee weapon, or else bare hands (V5-43).
func parryWith(c *combat.Combatant) *Weapon {
	for i := range c.Weapons {
		w := &c.Weapons[i]
		if stats := statsOf(w); w.Ready && (stats.Skill == "melee" || stats.Skill == "brawl") && (w.Innate || !c.Cannot(combat.UsingWeapons)) {
			return stats
		}
	}
	return statsOf(c.Weapon(combat.Unarmed))
}

// defenses lists what the target may do. The weapon is what they could fight back with.
func (x *exchange) defenses(s *combat.Scene, target *combat.Combatant, w *combat.Weapon) []combat.Option {
	open := anyDefense
	switch {
	case x.defenseless(s, target) || x.attack.Weapon.Stats.(*Weapon).Difficulty > 0:
		return noDefense
	case w == nil:
		open = dodgeOrStand
	}
	if x.attack.Close && options(s.Fight).CloseDefense == parry {
		open = slices.Insert(slices.Clone(open), len(open)-1, parryOption)
	}
	return open
}

// readsCriticals is true if some effect may turn on whether a hit between the two is a critical.
func readsCriticals(a, b *combat.Combatant) bool {
	return a.Granted(power.ReadsCriticals) || b.Granted(power.ReadsCriticals)
}

// successesToHit is the fewest with which an attack can hit its target.
func successesToHit(a *combat.Attack, target *combat.Combatant) int {
	return target.In(combat.Situation{Other: a.By, Attack: a}).Derived(toHitStat, 0)
}

// fight settles the attack's contest (V5-14, V5-15). The weapon is the target's if they fought back, or else nil.
func (x *exchange) fight(t *combat.Table, own roll, target *combat.Combatant) (result, *combat.Weapon) {
	own.confront(target)
	c := newContest(own, x.toBeat)
	c.cost, c.toHit, c.actor.ignoresCriticals = x.cost, successesToHit(x.attack, target), !readsCriticals(t.Actor, target)
	if flat := x.attack.Weapon.Stats.(*Weapon).Difficulty; flat > 0 && !x.surprise {
		c.actor.difficulty = flat
	}
	w := x.answerWith(&t.Scene, target)
	q := combat.Question{Name: "defense", To: target, Options: x.defenses(&t.Scene, target, w)}
	if t.Explains() {
		q.Format, q.Args = "How does %s meet the attack of %s?", []any{target, t.Actor}
	}
	defense, dexterity := t.Choose(q).Value, false
	if defense == fight && !t.BeforeAttack(newAttack(target, w, false, countering), t.Actor) {
		defense = dodge
	}
	if defense != none {
		dexterity = x.oppose(&t.Scene, &c, target, defense, w)
	}

	r := c.resolve(t)
	if r.blocked {
		return r, nil
	}
	target.Lose(opening)
	if defense != none {
		defended(t, target, dexterity)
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

// oppose gives a contest the target's roll, and reports whether that is made with Dexterity.
func (x *exchange) oppose(s *combat.Scene, c *contest, target *combat.Combatant, defense string, w *combat.Weapon) (dexterity bool) {
	attribute, skill := "dexterity", "athletics"
	switch c.opposed = "against the dodge's"; defense {
	case fight:
		attribute, skill, c.opposed = statsOf(w).attribute(), statsOf(w).skill(), "against the counter's"
	case parry:
		held := parryWith(target)
		attribute, skill, c.opposed = held.attribute(), held.skill(), "against the parry's"
	}
	c.opponent, c.tie = combatRoll(s, "defense", target, x.forTarget(), attribute, skill, x.effort), tieOf(s.Fight, defense)
	r := &c.opponent
	if r.ignoresCriticals = c.actor.ignoresCriticals; defense == fight {
		r.overDistance(statsOf(w), x.counterDistance())
		r.asAction()
	}
	r.underFire(x.positions.Cover, x.distance())
	if attribute == "dexterity" && !stateOf(target).Round.DefenseBoosted {
		r.Tag(firstDexterityDefense)
	}
	if r.countDefense(defense == dodge); defense == fight {
		// It is their own attack pool too (V5-14), so what bears on attacks now reads theirs.
		r.Tag(r.Name)
		r.Attack = newAttack(target, w, false, countering)
		r.CountAs(combat.Attacking)
		c.actor.underFire(x.positions.OwnCover, x.distance())
		c.allOut, c.opponentToHit = x.allOut, successesToHit(r.Attack, s.Actor)
		if standing := target.Condition(blocked); standing != nil {
			c.opponentToBeat = standing.Value
		}
	}
	r.confront(r.Other)
	return attribute == "dexterity"
}

// counterDistance is how far the attacker stands from one who fights back.
func (x *exchange) counterDistance() distance {
	if x.attack.Weapon.Stats.(*Weapon).remote() {
		return mediumRange
	}
	return x.distance()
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
		landAttack(t, newAttack(target, w, false, countering), t.Actor, r.opponentMargin, r.opponentCrit, x.counterDistance(), hitDetails{crippling: x.crippling})
	}
	expend(t, w, false, false)
	tellOfAction(t, target, combat.Use{Type: combat.Attacking})
}

// asDefense is countDefense, with the effects that the attacker bears on those who take them on.
func (r *roll) asDefense() {
	r.countDefense(false)
	r.confront(r.Other)
}

// countDefense marks a defence, and takes off a die for each earlier one this round (V5-16).
func (r *roll) countDefense(isDodge bool) {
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
	Name: defendingAll, Label: "All-out defence", Common: true, Timing: combat.Reaction, Deeds: []string{combat.Defending},
	Doc: "Use the action, on anyone's turn, for 1 more die on every defence this round.",
	Resolve: func(t *combat.Table, _ *struct{}) {
		t.Say("%s does nothing but defend", t.Actor)
		t.Actor.Gain(combat.Condition{Name: defendingAll, Rounds: 1})
	},
}
