package v5

import "affray/domain/combat"

// Mercy lets an action that hurts leave out the table of injuries.
type Mercy struct {
	Crippling *bool `json:"crippling" doc:"False waives the roll for a crippling injury."`
}

// blow is what matters about a hit beside its points.
type blow struct {
	// cause is a type of weapon.
	cause string
	// pierces is how much armor it ignores.
	pierces            int
	critical, unhalved bool
	// part is where a called shot went.
	part         string
	stake, heavy bool
	mercy        Mercy
}

// weaponHit is the margin, the weapon and powers (V5-28), of the type that V5-27 says. It fills in the blow.
func weaponHit(t *combat.Table, from, target *combat.Combatant, w *combat.Weapon, margin int, at distance, thrown bool, b *blow) combat.Hit {
	stats := statsOf(w)
	h := t.Hit(from, target, superficial)
	h.Weapon, b.cause, b.stake, b.heavy = w.ID, stats.Type, stats.Stake, stats.Heavy
	h.Add("margin", margin)
	h.Add("weapon", stats.Rating)
	if at == closeRange {
		h.Add("close range", stats.CloseBonus)
	}
	switch {
	case w.ID == combat.Unarmed:
		h.Add("prowess", prowess.dots(from))
		if feralWeapons.on(from) {
			h.Add("feral weapons", 2)
			b.cause, b.unhalved = edged, true
		}
		if lethalBody.on(from) {
			b.cause, b.pierces = edged, lethalBody.dots(from)
		}
	case !thrown && (stats.Skill == "melee" || stats.Skill == "brawl"):
		h.Add("prowess", (prowess.dots(from)+1)/2)
	}
	if stats.Aggravated {
		h.Become("aggravated weapon", aggravated)
	} else {
		aggravate(&h, b.cause)
	}
	return h
}

// aggravate makes a hit Aggravated if its cause is so for its target (V5-27).
func aggravate(h *combat.Hit, cause string) {
	switch {
	case cause == fire, cause == sunlight, cause == fangs:
		h.Become(cause, aggravated)
	case cause != impact && !isVampire(h.Target):
		h.Become("living flesh", aggravated)
	}
}

// What a called shot must do before halving (V5-21).
const (
	toStake  = 5
	toBehead = 10
)

func land(t *combat.Table, h *combat.Hit, b *blow) {
	t.Say("%s hits %s", h.Source, h.Target)
	mitigate(t, h, b)
}

// mitigate takes a hit through armor, powers and halving (V5-28), and marks it.
func mitigate(t *combat.Table, h *combat.Hit, b *blow) {
	c, s := h.Target, stateOf(h.Target)
	if h.Amount() == 0 {
		t.Add("no harm done")
		return
	}
	if fleshOfMarble.on(c) && !s.Round.Marble && !b.critical && b.cause != sunlight {
		s.Round.Marble = t.Stage == combat.Fighting
		t.Add("no harm done")
		t.Detail(c, "thanks to Flesh of Marble")
		return
	}
	deepen(h)

	grave, light, defied := t.Hit(h.Source, c, aggravated), *h, 0
	if h.Harm == aggravated {
		light = h.Split("armor", armorAgainst(c, b), superficial)
		if ward := c.Condition(defyBane.id); ward != nil {
			defied = min(h.Amount(), wardLeft(c, ward))
			h.Add("defy bane", -defied)
			light.Add("defy bane", defied)
			if ward.Value = wardLeft(c, ward) - defied; ward.Value == 0 {
				c.Lose(defyBane.id)
			}
		}
		grave = *h
	}
	light.Add("toughness", -min(toughness.dots(c), max(light.Amount()-1, 0)))
	force := grave.Amount() + light.Amount()
	if !b.unhalved {
		light.Set("halved", (light.Amount()+1)/2)
		defied = (defied + 1) / 2
	}
	s.Unmendable += min(defied, light.Amount())

	if b.part == "heart" && b.stake && force >= toStake && isVampire(c) {
		c.Gain(combat.Condition{Name: staked})
	}
	if b.part == "neck" && b.heavy && force >= toBehead {
		t.Add("the head comes off")
		c.Status = combat.Dead
	}
	wound(t, b.mercy, &grave, &light)
}

// deepen is what a severe wound adds to any later damage (V5-30).
func deepen(h *combat.Hit) {
	if h.Amount() > 0 && h.Target.Has(severeWound) {
		h.Add("severe wound", 1)
	}
}

// armorAgainst is how much Aggravated damage the armor turns.
func armorAgainst(c *combat.Combatant, b *blow) int {
	if c.Armor == nil {
		return 0
	}
	if worn := c.Armor.Stats.(*Armor); b.cause == edged || b.cause == bullet && worn.StopsBullets {
		return worn.Rating - b.pierces
	}
	return 0
}

// wardLeft is how much Defy Bane can still turn. One that was set by hand with no value is fresh.
func wardLeft(c *combat.Combatant, ward *combat.Condition) int {
	if ward.Value == 0 {
		return c.Trait("fortitude")
	}
	return ward.Value
}

// wound marks the parts of one hit on the Health track, with all that follows (V5-29, V5-30).
func wound(t *combat.Table, mercy Mercy, parts ...*combat.Hit) {
	c := parts[0].Target
	spent, overflowed := allAggravated(c.Health), false
	for _, h := range parts {
		overflowed = mark(t, h, &c.Health) || overflowed
		if spent && h.Harm == aggravated && h.Amount() > 0 {
			c.Status = combat.Dead
		}
	}
	settle(t, c, "")
	if overflowed && !c.Status.Wounded() && options(t.Fight).CripplingInjuries && (mercy.Crippling == nil || *mercy.Crippling) {
		cripple(t, c)
	}
}

// mark is V5-29. It reports whether any of the hit fell on a full track.
func mark(t *combat.Table, h *combat.Hit, track *combat.Track) (overflowed bool) {
	before := *track
	over := track.Fill(h.Harm, h.Amount())
	track.Marks[aggravated] += track.Clear(superficial, over)
	t.Marked(h, before, *track)
	return over > 0
}

func allAggravated(track combat.Track) bool { return track.Marks[aggravated] >= track.Max }

// healthPenalty is V5-29, which frenzy ignores (V5-7).
func healthPenalty(_ *combat.Fight, c *combat.Combatant) int {
	if c.Health.Full() && !c.Has(frenzy) && !c.Has(ignoringWounds) {
		return -2
	}
	return 0
}
