package v5

import (
	"slices"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
)

// charm is the field of a sheet that bears the effects under test.
const charm = `"conditions": ["charm"]`

// withCharm starts a fight of a and b in a game that has one more condition, with these effects.
func withCharm(t *testing.T, a, b string, effects ...combat.Effect) *combattest.Fight {
	t.Helper()
	game := *System
	game.Conditions = append(slices.Clone(game.Conditions), combat.ConditionType{Name: "charm", Effects: effects})
	f := combattest.New(t, combat.Define(game), `{"combatants": [{"name": "A", %s}, {"name": "B", %s}]}`, a, b)
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	return f
}

func TestChangedTraitsFeedPoolsAndDerivedValues(t *testing.T) {
	raise := func(trait string) combat.Effect { return combat.Effect{Trait: trait, Add: combat.Fixed(2)} }
	f := withCharm(t, charm, sturdy, raise("strength"), raise("stamina"), raise("composure"), raise("blood_potency"))
	f.Want("a.health.max", 7, "a.willpower.max", 6, "a.derived.initiative", 4, "a.derived.surge_dice", 3, "a.derived.frenzy_pool", 8)
	hit(f, 0, 0).WantRoll("a.attack", "pool", 4, "terms.1.label", "charm")

	f.Do(`{"type": "apply_damage", "target": "a", "amount": 5, "track": "willpower"}`)
	f.Do(`{"type": "clear_condition", "target": "a", "condition": "charm"}`)
	f.Want("a.health.max", 5, "a.willpower.track", "X///")
}

func TestEffectsOnDerivedValues(t *testing.T) {
	var effects []combat.Effect
	for _, name := range []string{willpower, initiativeStat, defensesStat, minorPenaltyStat, surgeStat, mendStat, rerollLevelStat, unmendableStat, frenzyPoolStat} {
		effects = append(effects, combat.Effect{Derived: name, Add: combat.Fixed(1)})
	}
	f := withCharm(t, charm+`, "powers": ["awe"], "health": {"damage": {"superficial": 4}}`, sturdy, effects...)
	f.Want("a.willpower.max", 5, "a.initiative", 3, "a.derived.unmendable", 1)
	hit(f, 0, 0, `"surge": true`).WantRoll("a.attack", "pool", 2+1+3)
	strike(f, "b", "a", 0, 0).WantRoll("a.defense", "pool", 1)
	f.Do(`{"type": "mend", "dice": {"rouse": 1}}`)
	f.Want("a.health.track", "//...")
	f.Do(`{"type": "activate", "power": "awe", "level": 2, "dice": {"rouse": 1}}`).WantRoll("a.rouse", "pool", 2)
	f.Do(`{"type": "frenzy_test", "difficulty": 1}`).WantRoll("a.frenzy", "pool", 5+2+1)
}

func TestEffectsOnRolls(t *testing.T) {
	f := withCharm(t, charm, sturdy,
		combat.Effect{To: []string{"attack"}, Dice: combat.Fixed(3), When: func(x combat.Context) bool { return x.Attack.Unarmed && x.Other.ID == "b" }},
		combat.Effect{To: []string{"attack"}, Successes: combat.Fixed(3)},
		combat.Effect{To: []string{"attack"}, Difficulty: combat.Fixed(1)},
		combat.Effect{To: []string{"attack"}, Against: true, Dice: combat.Fixed(-1)},
		combat.Effect{To: []string{"test"}, Difficulty: combat.Fixed(2)},
		combat.Effect{To: []string{combat.Actions, "rouse"}, Dice: combat.Fixed(1)},
	)
	hit(f, 3, 1).WantRoll("a.attack", "pool", 6, "successes", 5, "margin", 4)
	strike(f, "b", "a", 0, 0).WantRoll("b.attack", "pool", 1)
	f.Do(`{"type": "test", "reflexive": true, "traits": ["wits"], "difficulty": 1, "dice": {"test": 2}}`).
		WantRoll("a.test", "pool", 3, "difficulty", 3, "outcome", failure)
	f.Do(`{"type": "rouse"}`).WantRoll("a.rouse", "pool", 2)
	f.Do(`{"type": "frenzy_test", "difficulty": 1}`).WantRoll("a.frenzy", "pool", 6)
}

func TestEachStageReachesAHit(t *testing.T) {
	points := func(stage combat.HitStage, n int) combat.Effect {
		return combat.Effect{Stage: stage, Points: combat.Fixed(n)}
	}
	burn := combat.Effect{Stage: combat.Typed, Hit: func(_ *combat.Table, _ combat.Context, h *combat.Hit) { h.Become("charm", aggravated) }}
	f := withCharm(t, charm, charm+", "+sturdy,
		points(combat.Dealt, 16), burn, points(combat.Ignored, -1), points(combat.Taken, -2), points(combat.Armored, -4), points(combat.Reduced, -8))
	hit(f, 2, 0)
	f.Want("b.health.damage.aggravated", 3)
	f.Do(`{"type": "apply_damage", "target": "b", "amount": 19, "mitigate": true}`)
	f.Want("b.health.damage.superficial", 2)
}

// A knife's 8 points meet armor of 2 + 4. Then 4 come off the whole, the Aggravated first, and the rest is halved.
func TestArmorFromEffects(t *testing.T) {
	f := withCharm(t, `"weapons": ["knife"]`, charm+`, "armor": "ballistic_cloth", `+living,
		combat.Effect{Derived: armorStat, Add: combat.Fixed(4)}, combat.Effect{Stage: combat.Reduced, Points: combat.Fixed(-4)})
	hit(f, 6, 0).Want("damage.0.steps.0.label", "armor", "damage.0.steps.1.label", "charm", "damage.0.steps.1.amount", 4)
	f.Want("b.health.track", "//...")
}

func TestBans(t *testing.T) {
	f := withCharm(t, sturdy, charm, combat.Effect{Prevents: []string{combat.Defending}})
	hit(f, 1, 1).NoRoll("b.defense")
	f.Do(`{"type": "grapple", "force": true, "target": "b"}`).NoRoll("b.defense")

	f = withCharm(t, charm, sturdy, combat.Effect{Prevents: []string{combat.Attacking}})
	for _, action := range []string{"attack", "grapple", "bite"} {
		f.Refused(combat.Prevented, `{"type": %q, "target": "b"}`, action)
	}
	f.Do(`{"type": "set_condition", "target": "b", "condition": "grappled", "by": "a"}`)
	f.Refused(combat.Prevented, `{"type": "grapple_move", "move": "damage"}`)
	f.Patch("a", `{"control": {"defaults": {"defense": "fight"}}}`)
	strike(f, "b", "a", 0, 3)
	f.Want("a.actions_left", 1, "b.health.damage.superficial", 0)
}

func TestTriggers(t *testing.T) {
	hunger := func(on combat.Trigger, stop bool) combat.Effect {
		return combat.Effect{On: on, Do: func(_ *combat.Table, x combat.Context) bool {
			x.Bearer.Adjust(hunger, 1)
			return stop
		}}
	}
	f := withCharm(t, sturdy, charm, hunger(combat.IsAttacked, true))
	for _, action := range []string{"attack", "grapple", "bite"} {
		f.Do(`{"type": %q, "force": true, "target": "b"}`, action).NoRoll("a.attack")
	}
	f.Want("b.resources.hunger", 4)

	f = withCharm(t, charm, charm, hunger(combat.Hits, false), hunger(combat.IsHit, false))
	hit(f, 1, 1) // A tie hits for no damage.
	f.Do(`{"type": "apply_damage", "target": "b", "amount": 1}`)
	f.Want("a.resources.hunger", 2, "b.resources.hunger", 3)
}
