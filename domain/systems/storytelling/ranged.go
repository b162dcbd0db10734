package storytelling

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// Shot is the parameters that bear on a ranged attack alone.
type Shot struct {
	Thrown         bool   `json:"thrown" doc:"Throw a melee weapon. It lands on the ground."`
	Range          string `json:"range" validate:"oneof=close short medium long extreme" default:"short" doc:"Close is arm's length, where Defense counts; extreme is a chance die. Short, if left out."`
	Burst          string `json:"burst" validate:"oneof=short medium long" common:"true" doc:"Automatic fire: 3, 10 or 20 rounds for +1, +2 or +3 dice."`
	Bystanders     int    `json:"bystanders" validate:"min=0,max=20" doc:"Those in the melee whom the shot must miss: -2 dice each."`
	Concealment    int    `json:"concealment" validate:"min=0,max=3" doc:"How much of the target is out of sight: that many dice off."`
	OwnConcealment int    `json:"own_concealment" validate:"min=0,max=3" doc:"The same for the shooter, who loses one die fewer."`
}

const (
	closeRange = "close"
	shortRange = "short"
)

// The bands of range, each of which reaches twice as far as the last (NWOD-23).
const (
	shortBand = iota
	mediumBand
	longBand
	extremeBand
	beyondBand
)

// band is how far off the target is.
func (k *Strike) band() int {
	switch k.Range {
	case "medium":
		return mediumBand
	case "long":
		return longBand
	case "extreme":
		return extremeBand
	}
	band := shortBand
	if k.Distance != nil {
		for limit := k.shortYards(); *k.Distance > limit && band < beyondBand; limit *= 2 {
			band++
		}
	}
	return band
}

func (k *Strike) shortYards() int {
	if k.Stats.Range > 0 {
		return k.Stats.Range
	}
	return max(1, k.By.Trait("strength")+k.By.Trait("dexterity")+k.By.Trait("athletics")-k.Stats.Strength)
}

func (k *Strike) checkRanged(s *combat.Scene) error {
	switch {
	case k.Thrown && (k.Stats.Shoots() || k.With.Innate):
		return narrate.Refuse("cannot_throw", "%s cannot attack by throwing %s", k.By, k.By.The(k.With))
	case k.AllOut || k.Charge:
		return narrate.Refuse("close_combat_only", "%s can only charge or go all-out with a close attack", k.By)
	case k.Range != "" && k.Distance != nil && (k.Range != closeRange || *k.Distance > reach):
		return narrate.Invalid("/distance", "cannot go with range; give one of them")
	case k.band() == beyondBand && settings(s.Fight).RangeLimit:
		return narrate.Refuse("out_of_range", "%s cannot reach past %d yards with %s", k.By, k.shortYards()<<extremeBand, k.By.The(k.With))
	}
	return RefuseInGrapple(k.By, "make a ranged attack")
}

// addRanged adds what bears on a ranged attack alone: aim, a burst, range and sight (NWOD-19, NWOD-23 to NWOD-26).
func (k *Strike) addRanged(s *combat.Scene, r *combat.Request) {
	rules, pool := settings(s.Fight), &r.Pool
	if k.Burst == "" || rules.AimedBursts {
		r.Tag(aimable)
	}
	_, bonus, _ := k.burst()
	pool.Add("burst", bonus)
	if band := k.band(); band < extremeBand {
		pool.Add("range", band*rules.RangeStep)
	}
	pool.Add("bystanders", -2*k.Bystanders)
	pool.Add("concealment", -k.Concealment)
	pool.Add("own concealment", -max(0, k.OwnConcealment-1))
}

// warnOfCloseCombat names the parameters that only a ranged attack has a use for.
func (k *Strike) warnOfCloseCombat(t *combat.Table) {
	const where = "in a ranged attack"
	t.WarnUnused(k.Range != "" && k.Range != closeRange, "range", where)
	t.WarnUnused(k.Bystanders > 0, "bystanders", where)
	t.WarnUnused(k.Concealment > 0, "concealment", where)
	t.WarnUnused(k.OwnConcealment > 0, "own_concealment", where)
}

// burst gives what a way of firing spends and adds, and how many it may be aimed at (NWOD-26).
func (p *Shot) burst() (rounds, bonus, targets int) {
	switch p.Burst {
	case "short":
		return 3, 1, 1
	case "medium":
		return 10, 2, 3
	case "long":
		return 20, 3, 50
	}
	return 1, 0, 1
}

func (k *Strike) rounds() int {
	rounds, _, _ := k.burst()
	return rounds
}

func (k *Strike) checkBurst() error {
	switch _, _, most := k.burst(); {
	case k.Burst != "" && !k.Stats.Automatic:
		return NotAutomatic(k.By, k.With)
	case k.Spread > 0 && k.Count() > k.Spread:
		return narrate.Refuse("too_many_targets", "%s can spread that maneuver over at most %d targets", k.By, k.Spread)
	case k.Spread > 0:
	case k.Count() > most && most == 1:
		return narrate.Refuse("too_many_targets", "%s needs a medium or long burst to attack more than one target", k.By)
	case k.Count() > most:
		return narrate.Refuse("too_many_targets", "%s can spread a %s burst over at most %d targets", k.By, k.Burst, most)
	}
	return nil
}

// NotAutomatic refuses automatic fire from a weapon that has none.
func NotAutomatic(c *combat.Combatant, w *combat.Weapon) error {
	return narrate.Refuse("not_automatic", "%s needs an automatic weapon for that, not %s", c, c.A(w))
}

// Fumble jams a firearm after a dramatic failure (NWOD-26).
func (k *Strike) Fumble(t *combat.Table) {
	if k.Stats.Type == Firearm && !k.With.Jammed {
		k.With.Jammed = true
		t.SayEffect(k.By, "weapon_jammed", "%s jams %s", k.By, k.By.The(k.With))
	}
}

const (
	aimType = "aim"
	bestAim = 3
)

type aimParams struct {
	Target string `json:"target" of:"combatant" validate:"required"`
}

var aim = combat.Action[aimParams]{
	Name: aimType, Label: "Aim", Example: `{"target": "thug"}`,
	Doc: "+1 die on the next ranged attack at the target for each round in a row, to +3 (NWOD-19).",
	Check: func(s *combat.Scene, p *aimParams) error {
		if _, err := s.Target(p.Target); err != nil {
			return err
		}
		return RefuseInGrapple(s.Actor, "aim")
	},
	Resolve: func(t *combat.Table, p *aimParams) {
		st, bonus := state(t.Fight, t.Actor), 1
		if held := t.Actor.Condition(Aiming); held != nil && held.By == p.Target && st.AimRound >= t.Turn.Round-1 {
			bonus = min(held.Value+1, max(1, t.Actor.Derived(bestAimStat, bestAim)))
		}
		st.AimRound = t.Turn.Round
		t.Actor.Gain(combat.Condition{Name: Aiming, By: p.Target, Value: bonus})
		t.Say("%s takes aim at %s", t.Actor, t.Get(p.Target))
		t.Detail(t.Actor, "+%d", bonus)
		lostInAim(t, t.Actor, bonus)
	},
}

// Aimed is the dice of aim that an attack has at one of its targets.
func (k *Strike) Aimed() int {
	held := k.By.Condition(Aiming)
	if held == nil || !k.Ranged() || k.Burst != "" && !settings(k.By.Fight()).AimedBursts || !slices.Contains(k.IDs(), held.By) {
		return 0
	}
	return held.Value
}

func (k *Strike) useAim(t *combat.Table) { lostInAim(t, k.By, k.Aimed()) }

// lostInAim takes the Defense of one who builds or uses more aim than the usual, as an effect lets them.
func lostInAim(t *combat.Table, c *combat.Combatant, dice int) {
	if dice > bestAim && c.Derived(bestAimStat, bestAim) > bestAim && !c.Has(Exposed) {
		Expose(c)
		t.Say("%s sees nothing but the target, and has no Defense this round", c)
	}
}
