package larp

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// wounds is the only damage type.
const wounds combat.Harm = 0

var (
	fortitudeOptions = []combat.Option{
		{Value: "soak", Label: "Stop one wound", Cost: "1 use of Fortitude"},
		{Value: "keep", Label: "Take it all"},
	}
	lastHealOptions = []combat.Option{
		{Value: "torpor", Label: "Sink into torpor"},
		{Value: "heal", Label: "Heal", Cost: "a hunger test"},
	}
)

// harm marks a hit. Wounds past the last box are lost.
func harm(t *combat.Table, h *combat.Hit, mitigate bool) {
	c := h.Target
	if mitigate && h.Amount() > 0 && c.Status != combat.Dead {
		soak(t, h)
	}
	before := c.Health
	c.Health.Fill(wounds, h.Amount())
	t.Marked(h, before, c.Health)
	if h.Amount() == 0 {
		t.Add("no wound")
	}
	if c.Health.Full() && c.Kind == vampire && t.CanAct(c) && !c.Has(staked) {
		offerLastHeal(t, c)
	}
	settle(t, c, "")
}

// soak is passive Fortitude (LARP-20).
func soak(t *combat.Table, h *combat.Hit) {
	c, options := h.Target, fortitudeOptions
	spent := &stateOf(c).Spent.Fortitude
	if usesLeft(c, fortitude, *spent) == 0 {
		if !t.Explains() {
			return
		}
		options = options[1:]
	}
	if t.Choose(combat.Question{
		Name: fortitude, To: c, Options: options,
		Format: "%s is about to take %s. Stop one with Fortitude?", Args: []any{c, narrate.Count(h.Amount(), "wound", "wounds")},
	}).Value == "soak" {
		*spent++
		h.Add(fortitude, -1)
		t.Detail(c, "Fortitude stops 1")
	}
}

// offerLastHeal lets a vampire with no health left heal reflexively, once a round (LARP-22).
func offerLastHeal(t *combat.Table, c *combat.Combatant) {
	options := lastHealOptions
	if thisRound(c).LastHealed {
		options = options[:1]
	}
	if t.Choose(combat.Question{
		Name: lastHealChoice, To: c, Options: options, Format: "%s has no health left. Heal, or sink into torpor?", Args: []any{c},
	}).Value == "heal" {
		thisRound(c).LastHealed = true
		healSelf(t, c, false)
	}
}

func applyHealing(t *combat.Table, c *combat.Combatant, amount int, _ combat.Harm) {
	t.HealTrack(c, &c.Health, "", "storyteller", amount, wounds)
	settle(t, c, "")
}

// settle gives the status that health, blood and a stake call for (LARP-5, LARP-11, LARP-22).
// Torpor lasts for as long as any of its causes.
func settle(_ *combat.Table, c *combat.Combatant, _ string) {
	felled := c.Health.Full() || c.Resource(blood) == 0 || c.Kind == vampire && c.Has(staked)
	switch {
	case c.Status == combat.Dead, c.Status == combat.Fled:
	case c.Kind == ghoul && c.Health.Full():
		c.Status = combat.Dead
	case felled:
		c.Status = combat.Torpor
	case c.Status == combat.Torpor && stateOf(c).Felled:
		c.Status = combat.Active
	}
	stateOf(c).Felled = felled
}

// finish is LARP-22.
var finish = combat.Action[targetParams]{
	Name: "finish", Label: "Finish off", Doc: "Kill someone who is in torpor.", Example: `{"target": "thug"}`,
	Check: checkTorpid,
	Resolve: func(t *combat.Table, p *targetParams) {
		target := t.Get(p.Target)
		thisRound(t.Actor).Aggressive, target.Status = true, combat.Dead
		t.Say("%s finishes %s off", t.Actor, target)
	},
}

func checkTorpid(s *combat.Scene, p *targetParams) error {
	target, err := s.Target(p.Target)
	if err == nil && target.Status != combat.Torpor {
		return narrate.Refuse("not_in_torpor", "%s is not in torpor", target)
	}
	return err
}
