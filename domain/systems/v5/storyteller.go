package v5

import "affray/domain/combat"

// OnTrack picks one of the two tracks.
type OnTrack struct {
	Track string `json:"track" validate:"oneof=health willpower" default:"health" doc:"Health, if left out."`
}

type damageParams struct {
	combat.DamageParams
	OnTrack
	CripplingParams
}

// applyDamage marks what the Storyteller says, on either track (ALL-11).
var applyDamage = combat.Action[damageParams]{
	Name: combat.ApplyDamage.Name, Label: combat.ApplyDamage.Label, Common: true, Doc: combat.ApplyDamage.Doc, Example: combat.ApplyDamage.Example,
	Storyteller: true, NoActor: true, When: combat.AnyStage,
	Check: func(_ *combat.Scene, p *damageParams) error { return p.Check() },
	Resolve: func(t *combat.Table, p *damageParams) {
		// The cause comes in afterwards, so that the type that it gives is a step of the hit.
		stated := p.DamageParams
		stated.Cause = ""
		h := stated.Hit(t)
		if p.Track == willpower {
			t.WarnUnused(p.Cause != "", "cause", "on the Health track")
			markWillpower(t, &h, p.Mitigate)
			return
		}
		if h.Cause = p.Cause; p.Cause != "" && (p.DamageType == "" || p.Mitigate) {
			typeByCause(&h)
			h.Become(p.Cause, harmOf(t.Fight, h.Target, p.Cause))
			if shrugsOffSun(t, &h) {
				return
			}
		}
		inflict(t, &h, p.Mitigate, p.CripplingParams)
	},
}

func harm(t *combat.Table, h *combat.Hit, mitigate bool) {
	if h.Track == willpower {
		markWillpower(t, h, mitigate)
	} else if !shrugsOffSun(t, h) {
		inflict(t, h, mitigate, cripplingOf(t))
	}
}

func inflict(t *combat.Table, h *combat.Hit, mitigate bool, p CripplingParams) {
	if mitigate {
		resolveHit(t, h, hitDetails{crippling: p})
	} else {
		wound(t, p, h)
	}
}

type healingParams struct {
	combat.HealingParams
	OnTrack
}

var applyHealing = combat.Action[healingParams]{
	Name: combat.ApplyHealing.Name, Label: combat.ApplyHealing.Label, Common: true, Doc: combat.ApplyHealing.Doc, Example: combat.ApplyHealing.Example,
	Storyteller: true, NoActor: true, When: combat.AnyStage,
	Check: func(s *combat.Scene, p *healingParams) error { return combat.ApplyHealing.Check(s, &p.HealingParams) },
	Resolve: func(t *combat.Table, p *healingParams) {
		if p.Track != willpower {
			combat.ApplyHealing.Resolve(t, &p.HealingParams)
			return
		}
		c := t.Get(p.Target)
		t.Say("%s recovers", c)
		heal(t, c, combat.Healing{Label: "storyteller", Track: willpower, Amount: p.Amount, Harm: t.System.Harm(p.DamageType)})
	},
}

// heal also wakes a vampire from torpor, once a box is empty, and anyone who was knocked out.
func heal(t *combat.Table, c *combat.Combatant, h combat.Healing) {
	track := &c.Health
	if h.Track == willpower {
		track = &stateOf(c).Willpower
	}
	t.HealTrack(c, track, h.Track, h.Label, h.Amount, h.Harm)
	if h.Track == "" && c.Status == combat.Torpor && !c.Health.Full() {
		c.Status = combat.Active
	}
	comeRound(c)
	settle(t, c, "")
}
