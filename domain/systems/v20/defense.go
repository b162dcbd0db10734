package v20

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/power"
)

// The answers to the choice of defence.
const (
	noDefense = "none"
	dodge     = "dodge"
	block     = "block"
	parry     = "parry"
)

func defensePool(defense string) []string {
	switch defense {
	case block:
		return dexterityBrawl
	case parry:
		return dexterityMelee
	}
	return dexterityAthletics
}

// guard is a defence that the target could make, and what it would use up.
type guard struct {
	defense string
	slot    int
	abort   bool
}

// exchange is what came of an attack and its defence. Working it out changes
// nothing, so that odds can merge the ways to it; pay then makes it so.
type exchange struct {
	// net is the successes left to the attacker; below 0, those of a parry that strikes back.
	net     int
	botched bool
	guard
	// tried is set, for the log alone, when the target attempted a defence or an abort.
	tried bool
	// bought and willed are Willpower spent on the abort and on a success.
	bought, willed bool
	// levels is the damage that was rolled, before soak.
	levels int
}

// defend lets the target defend (V20-11). Its net is what comes off the attack.
func (a *attack) defend(t *combat.Table, target *combat.Combatant) (met exchange) {
	g := combat.Fold(t, func() guard { return a.chooseGuard(t, target) })
	if g.defense == "" {
		return met
	}
	met.tried = t.Explains()
	if g.abort {
		var works bool
		if works, met.bought = abort(t, target); !works {
			return met
		}
	}
	r, willed := a.defenseRoll(&t.Scene, target, g)
	t.Say("%s tries to %s", target, g.defense)
	met.guard, met.willed = g, willed
	met.net = -r.throw(t, "").Successes
	return met
}

// meet sets an attack's successes against a defence.
func (a *attack) meet(met exchange, successes int) exchange {
	if met.net += successes; met.defense != parry || a.weapon.ID != combat.Unarmed {
		met.net = max(0, met.net)
	}
	return met
}

var defenseLabels = map[string]string{dodge: "Dodge", block: "Block", parry: "Parry"}

func isDefense(in intent) bool {
	return in.Type == dodge || in.Type == block || in.Type == parry || in.Type == fullDefense
}

func (a *attack) chooseGuard(t *combat.Table, target *combat.Combatant) guard {
	if t.Undirected(target, "defense") && !stateOf(target).Round.Dodging && !slices.ContainsFunc(stateOf(target).Round.intents(), isDefense) {
		return guard{}
	}
	var guards [3]guard
	offers := append(make([]combat.Option, 0, 4), combat.Option{Value: noDefense, Label: "No defence"})
	// The default is the declared defence that comes first.
	first, place := none, 0
	for i, defense := range [...]string{dodge, block, parry} {
		g, ok := a.guardFor(&t.Scene, target, defense)
		if !ok {
			continue
		}
		guards[i] = g
		offer := combat.Option{Value: defense, Label: defenseLabels[defense], Cost: "an action"}
		switch declared := stateOf(target).Round.intents(); {
		case g.slot == none: // A dodge that goes on.
			offer.Cost, first, place = "", 0, len(offers)
		case g.abort:
			offer.Cost = "all declared actions, and a Willpower roll or point"
		case g.slot >= 0 && (declared[g.slot].Type == defense || declared[g.slot].Type == fullDefense):
			offer.Cost = ""
			if first == none || g.slot < first {
				first, place = g.slot, len(offers)
			}
		}
		offers = append(offers, offer)
	}
	offers[0], offers[place] = offers[place], offers[0]
	chosen := t.Choose(combat.Question{
		Name: "defense", To: target, Format: "How does %s meet the attack from %s?", Args: []any{target, a.by}, Options: offers,
	})
	for _, g := range guards {
		if g.defense == chosen.Value {
			return g
		}
	}
	return guard{}
}

// guardFor is false of a defence that does not fit the attack, or that the target has no action or no dice for.
func (a *attack) guardFor(s *combat.Scene, target *combat.Combatant, defense string) (guard, bool) {
	r := &stateOf(target).Round
	g := guard{defense: defense, slot: r.find(defense)}
	if g.slot == none {
		g.slot = r.find(fullDefense)
	}
	switch declarations := options(s.Fight).Declarations; {
	case g.slot != none:
	case defense == dodge && r.Dodging && target.Granted(keepsDodging):
	case r.left() > 0 && !r.Acted:
		g.slot, g.abort = whole, declarations // V20-12
	case r.left() > 0 && !declarations:
		for g.slot = len(r.Plan.Actions) - 1; !r.unused(g.slot); {
			g.slot--
		}
	case r.Extras > 0:
		g.slot = extra
	default:
		return g, false
	}
	if a.surprise || !a.mayDefend(s, target) || !a.fits(target, defense) || target.In(a.against(a.by)).Cannot(defense) {
		return g, false
	}
	roll, _ := a.defenseRoll(s, target, g)
	return g, roll.dice(s) > 0
}

func (a *attack) mayDefend(s *combat.Scene, c *combat.Combatant) bool {
	return s.CanAct(c) && c.FirstRound <= s.Turn.Round && !motionless(c) && !c.In(a.against(a.by)).Cannot(combat.Defending)
}

func (a *attack) fits(target *combat.Combatant, defense string) bool {
	switch defense {
	case block:
		return !a.ranged() && (a.bashes(target) || target.Granted(blocksLethal) || target.Derived(armorStat, armorOf(target).Soak.against(lethal)) > 0)
	case parry:
		return !a.ranged() && readyMeleeWeapon(target) != nil
	}
	return true
}

// bashes is true if a hit would be bashing, once powers have had their say. A type that the Storyteller has given stands.
func (a *attack) bashes(target *combat.Combatant) bool {
	if a.DamageType != "" {
		return a.harm() == bashing
	}
	in := a.against(target)
	in.DamageType, in.Cause = target.Fight().System.DamageTypes[a.harm()].Name, a.cause()
	x := a.by.In(in)
	return !x.Granted(dealsLethal) && !x.Granted(dealsAggravated) && (a.harm() == bashing || x.Granted(dealsBashing))
}

// readyMeleeWeapon is nil if the combatant has none in hand that they can use.
func readyMeleeWeapon(c *combat.Combatant) *combat.Weapon {
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w.Ready && weaponStrike.suits(w) && !c.Cannot(combat.UsingWeapons) {
			return w
		}
	}
	return nil
}

func (a *attack) defenseRoll(s *combat.Scene, target *combat.Combatant, g guard) (r roll, willed bool) {
	r = emptyRoll(s, "defense", target, a.against(a.by))
	r.addPool(s, defensePool(g.defense))
	// A defence is the defender's action, so it takes the modifiers on their conditions.
	r.Main = true
	round, opponents := &stateOf(target).Round, a.TargetOpponents
	r.split(s, g.slot, 0)
	r.Pool.Add("earlier defences", -round.Defenses*one(g.slot >= 0)) // V20-13
	if g.slot >= 0 {
		if in := &round.Plan.Actions[g.slot]; in.Type == g.defense || in.Type == fullDefense {
			willed = in.Willpower && !round.Willed && hasWillpower(target)
			r.read.specialty = in.Specialty
			r.Successes.AddIf(willed, willpower, 1)
			opponents = cmp.Or(opponents, in.Opponents)
		}
	}
	r.Tag(deliberate)
	r.Difficulty.AddIf(a.maneuver == strafe, "strafe", 1)
	if !a.ranged() {
		r.Difficulty.Add("outnumbered", outnumbered(target, opponents, a.by))
	}
	return r, willed
}

var abortOffers = []combat.Option{
	{Value: "roll", Label: "Roll Willpower"},
	{Value: "spend", Label: "Spend Willpower", Cost: "1 Willpower"},
}

// abort is the effort of will that giving up a declaration takes (V20-12).
func abort(t *combat.Table, c *combat.Combatant) (works, bought bool) {
	how := t.Choose(combat.Question{
		Name: "abort", To: c, Format: "How does %s abort to a defence?", Args: []any{c},
		Options: abortOffers[:1+one(hasWillpower(c))],
	})
	t.Say("%s tries to abort", c)
	if how.Value == "spend" {
		t.Detail(c, "1 Willpower")
		return true, true
	}
	r := newRoll(&t.Scene, "abort", c, []string{willpower})
	return r.succeeds(t, ""), false
}

// pay spends what the defence cost.
func (e exchange) pay(t *combat.Table, c *combat.Combatant) {
	if e.defense == "" {
		return
	}
	if e.bought {
		c.Adjust(willpower, -1)
	}
	if e.willed {
		buySuccess(c)
	}
	c.Lose(aiming)
	if c.Lose(power.Changing) {
		t.Say("%s breaks off the change", c)
	}
	switch r := &stateOf(c).Round; {
	case e.defense == dodge && c.Granted(keepsDodging):
		keepDodging(t.Fight, c, e.slot)
	case e.slot >= 0 && r.Plan.Actions[e.slot].Type == fullDefense:
		r.Acted = true
		r.Defenses++
	default:
		useSlot(t.Fight, c, e.slot)
	}
}

// keepDodging pays for a dodge that is not used up. A declared action that it took the place of becomes a dodge, and keeps its share.
func keepDodging(f *combat.Fight, c *combat.Combatant, slot int) {
	r := &stateOf(c).Round
	if slot < 0 {
		useSlot(f, c, slot)
		r.Dodging = true
		return
	}
	if r.Acted = true; r.Plan.Actions[slot].Type != dodge && r.Plan.Actions[slot].Type != fullDefense {
		changed := *r.Plan
		changed.Actions = slices.Clone(changed.Actions)
		changed.Actions[slot] = intent{Type: dodge, Traits: changed.Actions[slot].Traits, Share: changed.Actions[slot].Share}
		r.Plan = &changed
	}
}

// riposte wounds a bare-handed attacker on the weapon that parried them.
func (a *attack) riposte(t *combat.Table, defender *combat.Combatant, surplus int) {
	back := attack{attackParams: &attackParams{}, maneuver: weaponStrike, by: defender, weapon: readyMeleeWeapon(defender)}
	t.Say("%s runs onto %s of %s", a.by, defender.The(back.weapon), defender)
	back.describe()
	back.wound(t, a.by, combat.Fold(t, func() int { return back.rollDamage(t, a.by, "parry", surplus) }))
}
