package power

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// The conditions that every system has.
const (
	Veiled     = "veiled"
	Intangible = "intangible"
	Changing   = "changing"
	Burning    = "burning"
	Sunlit     = "sunlit"
)

// What an effect may grant in every system.
const (
	compelled = "compelled"
	// veiledFromAll makes a veil hold against allies, and against those who would see through it.
	veiledFromAll = "veiled_from_all"
	shadedFromSun = "shaded_from_sun"
)

// ReadsCriticals is granted to whoever bears an effect that asks whether a hit is a critical.
// Where nobody has it, exact odds may save work by not telling criticals from other wins.
const ReadsCriticals = "reads_criticals"

var commonGrants = []string{veiledFromAll, shadedFromSun}

func commonConditions(game *Game) []combat.ConditionType {
	conditions := []combat.ConditionType{
		{Name: Veiled, Doc: "Enemies who do not see through the veil cannot target them, and cannot defend against their first attack.", Effects: veil(game)},
		{Name: Intangible, Doc: "Cannot attack, grapple or be grappled. Only fire and sunlight hurt them.", Effects: IntangibleEffects(combat.Burns)},
		{Name: Changing, Doc: "Part of the way through a power that takes several actions. The value is what has been paid. Any other action ends it.", Effects: []combat.Effect{
			{On: combat.HasActed, When: takesOtherAction, Do: func(t *combat.Table, x combat.Context) bool {
				t.Say("%s breaks off the change", x.Bearer)
				End(t, x)
				return false
			}},
		}},
		{Name: Burning, Doc: "Takes the value, or 1, from fire as each of their turns starts, until it is put out.", Says: "%s is on fire", Effects: []combat.Effect{
			scorch(combat.Fire, func(x combat.Context) int { return max(1, x.Condition.Value) }),
		}},
		{Name: Sunlit, Doc: "A vampire takes damage from sunlight as each of their turns starts.", Says: "%s is in the sun", Effects: []combat.Effect{
			scorch(combat.Sunlight, func(x combat.Context) int {
				if game.Sunlight == nil || x.Bearer.Granted(shadedFromSun) {
					return 0
				}
				return game.Sunlight(x.Bearer.Fight(), x.Bearer, x.Condition.Value)
			}),
		}},
	}
	for i := range conditions {
		conditions[i].Recent, conditions[i].OfScene = true, conditions[i].Name != Burning && conditions[i].Name != Sunlit
	}
	return conditions
}

func takesOtherAction(x combat.Context) bool {
	params, activates := x.Use.Params.(HasParams)
	goesOn := activates && x.Condition.From != nil && Of(x.Bearer.Fight().System).idOf(params.PowerParams().Power) == x.Condition.From.Power
	return x.Use.Timing.UsesAction() && !goesOn
}

// veil is the effects of ALL-22. The condition's value is set to 1 by the attack that gives its bearer away.
func veil(game *Game) []combat.Effect {
	unseen := func(x combat.Context) bool {
		return x.Other != nil && x.Other != x.Bearer &&
			(x.Bearer.Granted(veiledFromAll) || x.Other.Side != x.Bearer.Side && (game.SeesThrough == nil || !game.SeesThrough(x)))
	}
	return []combat.Effect{
		{Prevents: []string{combat.BeingTargeted}, When: unseen, Refuse: func(x combat.Context) error {
			return narrate.Refuse("invalid_target", "%s cannot find %s, who is veiled", x.Other, x.Bearer)
		}},
		{Prevents: []string{combat.Defending}, Against: true, When: unseen},
		{On: combat.Attacks, When: unseen, Do: func(_ *combat.Table, x combat.Context) bool {
			x.Condition.Value = 1
			return false
		}},
		{On: combat.HasActed, When: func(x combat.Context) bool { return x.Condition.Value > 0 }, Do: func(t *combat.Table, x combat.Context) bool {
			t.Say("%s is seen again", x.Bearer)
			End(t, x)
			return false
		}},
		// A power that veils has nothing left once the veil is gone.
		{On: combat.Ends, Do: func(t *combat.Table, x combat.Context) bool {
			t.LiftWhere(x.Bearer, func(held combat.Condition) bool {
				p := Of(t.System).Find(held.Name)
				return p != nil && !held.Label && slices.Contains(p.brings, Veiled)
			})
			return false
		}},
	}
}

// IntangibleEffects are those of ALL-23, with the causes that still hurt.
func IntangibleEffects(hurts func(cause string) bool) []combat.Effect {
	return []combat.Effect{
		{Prevents: []string{combat.Attacking, combat.Grappling}},
		{Prevents: []string{combat.Grappling}, Against: true},
		{Stage: combat.Ignored, Points: func(x combat.Context) int { return -x.Value }, When: func(x combat.Context) bool { return !hurts(x.Cause) }},
	}
}

// scorch deals the damage of fire or sunlight as a turn starts (ALL-24).
func scorch(cause string, points combat.Amount) combat.Effect {
	return combat.Effect{On: combat.TurnStarts, Do: func(t *combat.Table, x combat.Context) bool {
		if c := x.Bearer; c.Status != combat.Dead && c.Status != combat.Fled {
			h := t.HitBy(cause, nil, c, combat.AnyHarm, true)
			h.Difficulty, h.Lingering = x.Condition.Difficulty, true
			Hurt(t, &h, cause, points(x), true)
		}
		return false
	}}
}

// Ignite gives someone a condition of burning, unless they already burn more fiercely.
func Ignite(t *combat.Table, c *combat.Combatant, fire combat.Condition) {
	if held := c.Condition(Burning); held == nil || held.Value <= max(1, fire.Value) {
		Give(t, c, fire)
	}
}

// ExtinguishParams are the parameters of extinguish.
type ExtinguishParams struct {
	Target string `json:"target" of:"combatant" doc:"Who is burning; oneself, if left out."`
}

// Extinguish is the action that ends burning (ALL-24). A system that rolls for it lists its own, made from this one.
func Extinguish() combat.Action[ExtinguishParams] { return extinguish }

var extinguish = combat.Action[ExtinguishParams]{
	Name: "extinguish", Label: "Put out a fire", Common: true, Doc: "Use the action to put out someone who is burning.", When: combat.AnyStage,
	Check: func(s *combat.Scene, p *ExtinguishParams) error {
		if c := cmp.Or(s.Get(p.Target), s.Actor); !c.Has(Burning) {
			return narrate.Refuse("not_burning", "%s is not burning", c)
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *ExtinguishParams) {
		c := cmp.Or(t.Get(p.Target), t.Actor)
		if c == t.Actor {
			t.Say("%s beats out the flames", c)
		} else {
			t.Say("%s beats out the flames on %s", t.Actor, c)
		}
		t.Lift(c, Burning)
	},
}

// FrenzyDue calls for a frenzy test (ALL-25): at once with the option automatic_frenzy,
// and otherwise by a warning. Terms words it for the Storyteller, as in "against fear, at difficulty 7".
func FrenzyDue(t *combat.Table, c *combat.Combatant, terms string, roll func()) {
	if t.Common.AutomaticFrenzy {
		roll()
	} else {
		t.WarnAbout(c, "frenzy_due", "%s is due a frenzy test %s", c, terms)
	}
}

// FirstBurn is true, once a scene for each, when fire or sunlight has reached someone who can still fear it (ALL-25).
func FirstBurn(t *combat.Table, h *combat.Hit) bool {
	c := h.Target
	if !combat.Burns(h.Cause) || c.Status != combat.Active || c.Recalls("feared", h.Cause) {
		return false
	}
	c.Remember("feared", h.Cause, 0)
	return true
}
