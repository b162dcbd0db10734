package storytelling

import "affray/domain/combat"

// The damage types, worst first.
const (
	Aggravated combat.Harm = iota
	Lethal
	Bashing
)

// DamageTypes names and draws them (NWOD-36).
var DamageTypes = []combat.DamageType{{Name: "aggravated", Mark: "*"}, {Name: "lethal", Mark: "X"}, {Name: "bashing", Mark: "/"}}

// mark puts points on a track. Once it is full, each one worsens the lightest box (NWOD-36).
func mark(track *combat.Track, harm combat.Harm, points int) {
	for range track.Fill(harm, points) {
		if !track.Worsen(Bashing, min(harm, Lethal)) && !track.Worsen(Lethal, Aggravated) {
			return
		}
	}
}

// WoundPenalty is -1, -2 or -3 for the last three boxes (NWOD-37). No effect makes a bonus of it.
func WoundPenalty(c *combat.Combatant) int {
	penalty := 0
	if marked := c.Health.Filled(); marked > 0 {
		penalty = min(0, c.Health.Max-3-marked)
	}
	return min(0, c.Derived(woundPenaltyStat, penalty))
}

// Penalty is WoundPenalty as the core asks for it.
func Penalty(_ *combat.Fight, c *combat.Combatant) int { return WoundPenalty(c) }

// Wound marks the parts of one hit, in order, with all that follows from the
// new track. It returns the points dealt.
func Wound(t *combat.Table, parts ...*combat.Hit) (dealt int) {
	c := parts[0].Target
	wasFull := c.Health.Full()
	ignite(parts[0])
	for _, h := range parts {
		if h.Cause == combat.Sunlight && !NatureOf(c).Undead {
			h.Set("no vampire", 0)
		}
		before := c.Health
		mark(&c.Health, h.Harm, h.Amount())
		t.Marked(h, before, c.Health)
		dealt += h.Amount()
	}
	if dealt == 0 {
		t.SayStopped(parts[0], "no harm done")
		return 0
	}
	c.Lose(Stabilized)
	state(t.Fight, c).Rested = 0
	t.Settle(c, "")
	if !wasFull {
		stayAwake(t, c, 1)
	}
	fear(t, parts[0])
	return dealt
}

// Awake is true of one who is conscious and on the scene.
func Awake(c *combat.Combatant) bool {
	return c.Status == combat.Active || c.Status == combat.Surrendered
}

// faints is true of one whom a full track can knock out.
func faints(c *combat.Combatant) bool { return NatureOf(c).Faints && !c.Granted(staysConscious) }

// stayAwake makes the roll that a full track calls for, up to so many times or until it fails (NWOD-38).
func stayAwake(t *combat.Table, c *combat.Combatant, rolls int) {
	if !c.Health.Full() || !faints(c) || !Awake(c) {
		return
	}
	r := t.NewRoll(consciousness, c)
	r.AddTraits("stamina")
	t.Say("%s fights to stay conscious", c)
	passesOut := combat.Fold(t, func() bool {
		for range rolls {
			if !passes(t, r) {
				return true
			}
		}
		return false
	})
	if passesOut {
		c.Keep(PassedOut, true)
		t.Settle(c, "")
	}
}

// settleHealth reads status and bleeding off the track (NWOD-38, NWOD-39).
func settleHealth(t *combat.Table, c *combat.Combatant, gone string) {
	st := state(t.Fight, c)
	keepEditedStatus(c, st, gone)
	fullOfLethal := c.Health.Full() && c.Health.Marks[Bashing] == 0
	dead := c.Status == combat.Dead || c.Health.Marks[Aggravated] >= c.Health.Max || fullOfLethal && NatureOf(c).Ephemeral
	fullOfLethal = fullOfLethal && !dead
	torpid := inTorpor(c, st, fullOfLethal)
	mortallyWounded := fullOfLethal && NatureOf(c).Bleeds

	c.Keep(Stabilized, mortallyWounded && (c.Has(Stabilized) || gone == Bleeding))
	bleeding := mortallyWounded && !c.Has(Stabilized)
	c.Keep(Bleeding, bleeding)
	if !bleeding {
		st.Bled = 0
	}
	c.Keep(PassedOut, !dead && c.Health.Full() && (c.Has(PassedOut) || fullOfLethal && faints(c) && settings(t.Fight).LethalKnocksOut))

	if !c.Status.Wounded() {
		st.Yielded = c.Status == combat.Surrendered
	}
	st.OutCold = c.Has(PassedOut) || c.Has(KnockedOut)
	switch {
	case dead:
		c.Status = combat.Dead
	case c.Status == combat.Fled:
	case torpid:
		c.Status = combat.Torpor
	case st.OutCold && bleeding:
		c.Status = combat.Dying
	case st.OutCold:
		c.Status = combat.Unconscious
	case st.Yielded:
		c.Status = combat.Surrendered
	default:
		c.Status = combat.Active
	}
}

// keepEditedStatus turns a status that the Storyteller wrote on the sheet into the condition that keeps it.
func keepEditedStatus(c *combat.Combatant, st *State, gone string) {
	switch {
	case st.OutCold && c.Status == combat.Active:
		c.Lose(PassedOut)
		c.Lose(KnockedOut)
	case st.OutCold || gone != "" || !c.Status.Wounded() || c.Status == combat.Dead || c.Has(KnockedOut):
	case c.Status == combat.Torpor && NatureOf(c).Undead:
	case c.Health.Full():
		c.Keep(PassedOut, true)
	default:
		c.Keep(KnockedOut, true)
	}
}
