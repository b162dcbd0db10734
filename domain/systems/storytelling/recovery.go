package storytelling

import (
	"cmp"
	"math"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// RoundsAMinute follows from a round of three seconds.
const RoundsAMinute = 20

// Recovery is the time towards the next box, which a character keeps between fights (NWOD-40).
var Recovery = []combat.Counter{{Name: "minutes", Of: func(f *combat.Fight, c *combat.Combatant) *int { return &state(f, c).Rested }}}

// bleed lets rounds pass for one who may be bleeding: a box worsens for each whole minute (NWOD-39).
func bleed(t *combat.Table, c *combat.Combatant, rounds int) {
	if !c.Has(Bleeding) {
		return
	}
	st := state(t.Fight, c)
	minutes := (st.Bled + rounds) / RoundsAMinute
	st.Bled = (st.Bled + rounds) % RoundsAMinute
	if minutes > 0 {
		t.Say("%s loses blood", c)
		h := t.Hit(nil, c, Aggravated)
		h.Add(Bleeding, min(minutes, c.Health.Marks[Lethal]))
		Wound(t, &h)
	}
}

// Heal clears boxes, the lightest first unless one type is named.
func Heal(t *combat.Table, c *combat.Combatant, h combat.Healing) {
	if t.HealTrack(c, &c.Health, "", h.Label, h.Amount, h.Harm) > 0 {
		healed(t, c)
	}
}

func healed(t *combat.Table, c *combat.Combatant) {
	edition(t.Fight).Healed(c)
	t.Settle(c, "")
}

// PassTime makes the consciousness rolls of the turns that go by, then bleeds the bleeding and heals the rest (NWOD-40).
func PassTime(t *combat.Table, who []*combat.Combatant, minutes int) {
	for _, c := range who {
		if settings(t.Fight).FaintEachTurn {
			stayAwakeThrough(t, c, minutes*RoundsAMinute)
		}
		if c.Has(Bleeding) {
			bleed(t, c, minutes*RoundsAMinute)
		} else if c.Status != combat.Dead {
			rest(t, c, minutes)
		}
		tire(t, c, minutes*RoundsAMinute)
	}
	t.Elapse(who, minutes*RoundsAMinute)
}

// mostConsciousnessRolls keeps a long wait from filling the log. Stamina 5 passes so many about once in a hundred million tries.
const mostConsciousnessRolls = 100

// stayAwakeThrough rolls for each of so many turns in which a combatant is conscious (NWOD-38).
func stayAwakeThrough(t *combat.Table, c *combat.Combatant, turns int) {
	if out := c.Condition(KnockedOut); out != nil && out.Rounds > 0 && out.Rounds < turns {
		turns -= out.Rounds
		t.Lift(c, KnockedOut)
	}
	stayAwake(t, c, min(turns, mostConsciousnessRolls))
}

// The rates of healing that are no number of minutes.
const (
	atOnce = 0
	never  = math.MaxInt32
)

// healingRates is the minutes that a box of each type takes (NWOD-40). Time alone does not heal a vampire, and a werewolf regenerates.
func healingRates(c *combat.Combatant) (rates [3]int) {
	const day = 24 * 60
	rates = [...]int{Bashing: 15, Lethal: 2 * day, Aggravated: 7 * day}
	if c.Granted(healsQuickly) {
		rates = [...]int{Bashing: 8, Lethal: day, Aggravated: 4 * day}
	}
	if NatureOf(c).Undead {
		rates = [...]int{never, never, never}
	} else if NatureOf(c).Shifts {
		rates[Bashing], rates[Lethal] = atOnce, 15
	}
	own := cmp.Or(extra(c).HealingMinutes, &HealingMinutes{})
	return [...]int{Bashing: cmp.Or(own.Bashing, rates[Bashing]), Lethal: cmp.Or(own.Lethal, rates[Lethal]), Aggravated: cmp.Or(own.Aggravated, rates[Aggravated])}
}

// rest heals from the right of the track, and keeps the minutes that are left over.
func rest(t *combat.Table, c *combat.Combatant, minutes int) {
	rates, st := healingRates(c), state(t.Fight, c)
	st.Rested += minutes
	boxes := 0
	for harm := Bashing; harm >= Aggravated; harm-- {
		mended := c.Health.Marks[harm]
		if rates[harm] == never && mended > 0 {
			mended, st.Rested = 0, 0
		} else if rates[harm] != atOnce {
			mended = min(mended, st.Rested/rates[harm])
		}
		st.Rested -= mended * rates[harm]
		if boxes += mended; mended < c.Health.Marks[harm] {
			break
		}
	}
	if boxes == c.Health.Filled() {
		st.Rested = 0
	}
	if boxes > 0 {
		t.Say("%s recovers", c)
		t.HealTrack(c, &c.Health, "", "rest", boxes, combat.AnyHarm)
		healed(t, c)
	}
}

type stabilizeParams struct {
	Target string `json:"target" of:"combatant" validate:"required" doc:"Someone who is bleeding, perhaps oneself."`
	Effort
}

var stabilize = combat.Action[stabilizeParams]{
	Name: "stabilize", Label: "Give first aid", Common: true, When: combat.AnyStage, Example: `{"target": "thug"}`,
	Doc: "Roll Dexterity + Medicine; one success stops the bleeding (NWOD-39).",
	Check: func(s *combat.Scene, p *stabilizeParams) error {
		if target := s.Get(p.Target); !target.Has(Bleeding) {
			return narrate.Refuse("not_bleeding", "%s is not bleeding", target)
		}
		return p.Check(s)
	},
	Resolve: func(t *combat.Table, p *stabilizeParams) {
		target := t.Get(p.Target)
		p.Spend(t)
		t.Say("%s gives %s first aid", t.Actor, target)
		if p.Roll(t, TraitRoll(&t.Scene, "first_aid", t.Actor, combat.Situation{Other: target}, "dexterity", "medicine")).Successes > 0 {
			t.Lift(target, Bleeding)
		}
	},
}
