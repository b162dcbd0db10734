package v5

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// CripplingParams lets an action that hurts leave out the table of injuries.
type CripplingParams struct {
	Crippling *bool `json:"crippling" default:"true" doc:"Whether to roll for a crippling injury, if one is due."`
}

func (p *CripplingParams) crippling() CripplingParams { return *p }

// cripplingOf is what the command under way says of injuries, for the damage that a power deals within it.
func cripplingOf(t *combat.Table) CripplingParams {
	if p, ok := t.Use().Params.(interface{ crippling() CripplingParams }); ok {
		return p.crippling()
	}
	return CripplingParams{}
}

// hitDetails is what this game needs to know of a hit, beside what combat.Hit has.
type hitDetails struct {
	// weapon is nil for a bite, and for damage that came from no attack. Those come with their type settled.
	weapon *Weapon
	// part is where a called shot went.
	part      string
	allOut    bool
	crippling CripplingParams
}

// landAttack deals the margin and the weapon's rating to a target whom an attack has hit (V5-15).
func landAttack(t *combat.Table, a *combat.Attack, target *combat.Combatant, margin int, critical bool, at distance, d hitDetails) {
	d.weapon = a.Weapon.Stats.(*Weapon)
	h := t.Hit(a.By, target, superficial)
	h.Attack, h.Weapon, h.Cause, h.Critical = a, a.Weapon.ID, d.weapon.cause(), critical
	h.Add("margin", margin)
	h.Add("weapon", d.weapon.Rating)
	if at == closeRange {
		h.Add("close range", d.weapon.CloseBonus)
	}
	t.Say("%s hits %s", a.By, target)
	if !d.weapon.Harmless {
		resolveHit(t, &h, d)
	}
	ignite(t, target, d.weapon.Burning)
}

// resolveHit takes a hit through its type, armor, effects and halving to the Health track (V5-28).
func resolveHit(t *combat.Table, h *combat.Hit, d hitDetails) {
	t.ApplyStage(combat.Dealt, h)
	switch {
	case d.weapon == nil:
	case d.weapon.Aggravated:
		h.Become("aggravated weapon", aggravated)
	default:
		if h.Cause == impact && attackerIn(h).Granted(cutsLikeABlade) {
			h.Cause = edged
		}
		typeByCause(h)
	}
	// Armor goes by the edge or the bullet, and not by its metal.
	shape := h.Cause
	if d.weapon != nil && d.weapon.Silver && h.Cause != fire {
		if h.Cause = combat.Silver; natureOf(h.Target).shapeshifter {
			h.Become(combat.Silver, aggravated)
		}
	}
	// A bare hand that a power makes Aggravated gives armor nothing to turn, though another power lets it cut like a blade.
	if h.Attack != nil && h.Attack.Unarmed && attackerIn(h).Granted(dealsAggravated) {
		shape = impact
	}
	if d.allOut {
		h.Add("all-out attack", 1)
	}
	t.ApplyStage(combat.Typed, h)

	dealt := h.Amount()
	t.ApplyStage(combat.Ignored, h)
	t.ApplyStage(combat.Taken, h)
	// Turned is the part of an Aggravated hit that armor and powers make Superficial.
	turned := new(h.Split("", 0, superficial))
	turnWithArmor(h, turned, shape)
	byArmor := turned.Amount()
	t.ApplyStage(combat.Armored, h, turned)
	byPowers := max(0, turned.Amount()-byArmor)
	t.ApplyStage(combat.Reduced, h, turned)

	beforeHalving := h.Amount() + turned.Amount()
	if beforeHalving == 0 {
		t.SayStopped(h, "no harm done")
		if dealt > 0 {
			t.Detail(h.Target, "thanks to %s", narrate.Words(cmp.Or(turned.LastStep(), h.LastStep())))
		}
		afterHit(t, h, 0)
		return
	}
	d.stakeOrBehead(t, h, beforeHalving)
	if unhalved := h.Attack != nil && (d.weapon != nil && d.weapon.Unhalved || attackerIn(h).Granted(dealsUnhalved)); !unhalved {
		halve(h)
		halve(turned)
		byPowers = (byPowers + 1) / 2
	}
	// A power only disguises an Aggravated wound, so what it turned cannot be mended this scene (V5-32).
	stateOf(h.Target).Unmendable += min(byPowers, turned.Amount())
	wound(t, d.crippling, h, turned)
}

// attackerIn is the source of an attack's hit, for reading what their effects do to it.
func attackerIn(h *combat.Hit) combat.Context {
	in := h.Situation()
	in.Other = h.Target
	return h.Source.In(in)
}

func afterHit(t *combat.Table, h *combat.Hit, dealt int) {
	t.AfterHit(h, dealt)
	fearBurn(t, h)
}

// harmOf is the type of damage that a cause does to someone (V5-27, V5-40, V5-41).
func harmOf(_ *combat.Fight, c *combat.Combatant, cause string) combat.Harm {
	var worst bool
	switch n := natureOf(c); {
	case n.shapeshifter:
		worst = cause == fire || cause == combat.Silver
	case cause == sunlight:
		worst = !n.duskborn
	default:
		worst = cause == fire || cause == fangs || cause != impact && !n.hardy
	}
	if worst {
		return aggravated
	}
	return superficial
}

// typeByCause makes a hit Aggravated, in a step of its own, if its cause is so for its target.
func typeByCause(h *combat.Hit) {
	switch {
	case harmOf(nil, h.Target, h.Cause) != aggravated:
	case h.Cause == edged, h.Cause == bullet:
		h.Retype("living flesh", aggravated)
	default:
		h.Retype(h.Cause, aggravated)
	}
}

// turn moves up to so many points from one part of a hit to another, and returns how many it moved.
func turn(from, to *combat.Hit, label string, points int) int {
	points = max(0, min(points, from.Amount()))
	from.Add(label, -points)
	to.Add(label, points)
	return points
}

// turnWithArmor turns Aggravated damage from blades, points and bullets into Superficial.
func turnWithArmor(h, turned *combat.Hit, cause string) {
	c, worn := h.Target, armorOf(h.Target)
	// With no cause given, Aggravated damage to the living is most likely from what armor stops, and to others from what it does not.
	stoppable := cause == edged || cause == bullet || h.Attack == nil && (cause == combat.Silver || cause == "" && isMortal(c))
	if h.Harm != aggravated || !stoppable {
		return
	}
	if cause == bullet && !worn.StopsBullets {
		worn.Rating = 0
	}
	x := c.In(h.Situation())
	left := x.Derived(armorStat, worn.Rating)
	if h.Attack != nil {
		left -= attackerIn(h).Derived(piercingStat, 0)
	}
	left -= turn(h, turned, "armor", min(worn.Rating, left))
	for _, term := range x.DerivedTerms(armorStat, worn.Rating) {
		left -= turn(h, turned, term.Label, min(term.Dice, left))
	}
}

// What a called shot must do before halving (V5-21).
const (
	toStake  = 5
	toBehead = 10
)

func (d hitDetails) stakeOrBehead(t *combat.Table, h *combat.Hit, points int) {
	switch c := h.Target; {
	case d.part == "heart" && d.weapon.Stake && points >= toStake && natureOf(c).stakeable && !c.In(h.Situation()).Granted(unstakeable):
		c.Gain(combat.Condition{Name: staked})
	case d.part == "neck" && d.weapon.Heavy && points >= toBehead:
		t.Add("the head comes off")
		c.Status = combat.Dead
	}
}

// halve halves Superficial damage, rounding up.
func halve(h *combat.Hit) {
	if h.Harm == superficial {
		h.Set("halved", (h.Amount()+1)/2)
	}
}

// woundPastArmor is for damage that the rules neither lessen nor halve, but that an earlier injury may still worsen.
func woundPastArmor(t *combat.Table, h *combat.Hit, p CripplingParams) {
	t.ApplyStage(combat.Taken, h)
	wound(t, p, h)
}

// wound marks the parts of one hit, the worst first, on the Health track, with all that follows (V5-29, V5-30).
func wound(t *combat.Table, p CripplingParams, parts ...*combat.Hit) {
	h := parts[0]
	c := h.Target
	if allAggravated(c.Health) && h.Harm == aggravated && h.Amount() > 0 {
		c.Status = combat.Dead
	}
	overflowed, dealt := false, 0
	for _, part := range parts {
		dealt += part.Amount()
		overflowed = mark(t, part, &c.Health) || overflowed
	}
	if dealt == 0 {
		t.SayStopped(h, "no harm done")
	}
	settle(t, c, "")
	if overflowed && !c.Status.Wounded() && options(t.Fight).CripplingInjuries && orDefault(p.Crippling, true) {
		cripple(t, c)
	}
	afterHit(t, h, dealt)
}

// mark fills empty boxes, and for each point past them makes a Superficial box Aggravated (V5-29). It reports whether there was such a point.
func mark(t *combat.Table, h *combat.Hit, track *combat.Track) (overflowed bool) {
	before := *track
	over := track.Fill(h.Harm, h.Amount())
	track.Marks[aggravated] += track.Clear(superficial, over)
	t.Marked(h, before, *track)
	return over > 0
}

func allAggravated(track combat.Track) bool { return track.Marks[aggravated] >= track.Max }

// healthPenalty is 2 dice off Physical pools while the Health track is full (V5-29).
func healthPenalty(_ *combat.Fight, c *combat.Combatant) int {
	if !c.Health.Full() {
		return 0
	}
	return min(0, c.Derived(woundPenaltyStat, -2))
}
