package storytelling_test

import (
	"slices"
	"testing"

	"affray/domain/combat"
	"affray/domain/systems/cofd"
	"affray/domain/systems/nwod"
	"affray/domain/systems/storytelling"
	"affray/domain/systems/storytelling/storytellingtest"
)

// charm is a condition that only these tests have.
const charm = "charm"

// withCharm is the game with one more condition, which has these effects.
func (g game) withCharm(effects ...combat.Effect) game {
	system := *g.system
	system.Conditions = append(slices.Clone(system.Conditions), combat.ConditionType{Name: charm, Effects: effects})
	return game{g.T, combat.Define(system)}
}

// charmed starts a fight of a brawler and a blank sheet, in which one of them bears these effects.
func (g game) charmed(id string, effects ...combat.Effect) storytellingtest.Table {
	g.Helper()
	f := g.withCharm(effects...).start(brawler, "")
	f.Give(id, charm)
	return f
}

func (g game) wantTerm(f storytellingtest.Table, pool, term int) {
	g.Helper()
	if got := f.Hit(0, "").WantRoll("a.attack", "pool", pool).Roll("a.attack").Term(charm); got != term {
		g.Errorf("the term of the effect is %d, want %d", got, term)
	}
	f.Undo()
}

func adds(name string, n int) combat.Effect {
	return combat.Effect{Derived: name, Add: combat.Fixed(n)}
}

func raises(trait string, n int) combat.Effect {
	return combat.Effect{Trait: trait, Add: combat.Fixed(n)}
}

func points(stage combat.HitStage, n int) combat.Effect {
	return combat.Effect{Stage: stage, Points: combat.Fixed(n)}
}

func TestStatHook(t *testing.T) {
	inBoth(t, "a changed trait has its own term", func(g game) {
		g.wantTerm(g.charmed("a", raises("strength", 3)), 9, 3)
	})
	inBoth(t, "a changed trait feeds what is derived from it", func(g game) {
		f := g.charmed("b", raises("dexterity", 3), raises("wits", 1), raises("stamina", 2))
		f.Want("b.derived.defense", 3, "b.derived.speed", 12, "b.derived.initiative_modifier", 7, "b.health.max", 9)
		g.wantTerm(f, 5, -1)
	})
	inBoth(t, "each value that is shown can be changed", func(g game) {
		for _, name := range []string{"defense", "base_defense", "dodge", "speed", "initiative_modifier", "size", "armor", "ballistic_armor"} {
			f := g.charmed("b", adds(name, 2))
			f.Want("b.derived."+name, g.start(brawler, "").Combatant("b").Int("derived."+name)+2)
		}
	})
	inBoth(t, "Defense and armor come off the pool, and stop at 0", func(g game) {
		g.wantTerm(g.charmed("b", adds("defense", 2)), 4, -2)
		g.wantTerm(g.charmed("b", adds("defense", -5)), 8, 2)
		g.wantTerm(g.charmed("b", adds("armor", 2)), 4, -2)
	})
	inBoth(t, "armor knows the type of damage", func(g game) {
		againstBashing := adds("armor", 1)
		againstBashing.When = func(x combat.Context) bool { return x.DamageType == "bashing" }
		f := g.withCharm(againstBashing).start(with(brawler, blade), "")
		f.Give("b", charm)
		f.Pool(8, "")
		f.Pool(5, `"weapon": "unarmed"`)
	})
	inBoth(t, "initiative has the term", func(g game) {
		f := g.withCharm(adds("initiative_modifier", 3)).set("", "")
		f.Give("a", charm)
		f.Act("start", `"dice": {"a.initiative": [5], "b.initiative": [5]}`).WantRoll("a.initiative", "total", 12, "bonus.1.label", charm)
	})

	g := game{t, nwod.System}
	f := g.charmed("b", adds("defense", 1), adds("dodge", 1))
	f.Act("dodge", `"actor": "b"`)
	g.wantTerm(f, 1, -3)

	g = game{t, cofd.System}
	f = g.withCharm(adds("defense", 4), adds("weapon_initiative", 3)).startWith(`"weapon_initiative": true`, brawler, "")
	f.Give("b", charm)
	f.Give("b", "leg_wrack")
	f.Give("b", "blinded")
	f.Want("b.derived.defense", 2, "b.derived.weapon_initiative", 3)
	g.wantTerm(f, 6, -2)
	f.Act("dodge", `"actor": "b"`)
	f.Hit(0, "").WantRoll("b.dodge", "pool", 4)
}

func TestRollHook(t *testing.T) {
	inBoth(t, "own rolls, and those against the bearer", func(g game) {
		for _, to := range []string{"attack", "brawl", combat.Actions} {
			g.wantTerm(g.charmed("a", combat.Effect{To: []string{to}, Dice: combat.Fixed(2)}), 8, 2)
		}
		unarmed := func(x combat.Context) bool { return x.Attack.Unarmed && x.Attack.Close && x.Attack.Skill == "brawl" }
		g.wantTerm(g.charmed("b", combat.Effect{To: []string{"attack"}, Against: true, When: unarmed, Dice: combat.Fixed(-3)}), 3, -3)
	})
	inBoth(t, "staying conscious is no action", func(g game) {
		f := g.charmed("b", combat.Effect{To: []string{combat.Actions}, Dice: combat.Fixed(5)}, combat.Effect{To: []string{"stamina"}, Dice: combat.Fixed(1)})
		f.Hurt("b", 7, "bashing").WantRoll("b.consciousness", "pool", 3)
	})
	t.Run("COFD-4 effects are outside the Rule of Five", func(t *testing.T) {
		game{t, cofd.System}.charmed("a", combat.Effect{To: []string{"attack"}, Dice: combat.Fixed(7)}).Pool(6+7+5, `"modifiers": [{"dice": 6}]`)
	})
}

func TestHitHook(t *testing.T) {
	lethal := combat.Effect{Stage: combat.Typed, Hit: func(_ *combat.Table, _ combat.Context, h *combat.Hit) { h.Become(charm, storytelling.Lethal) }}
	inBoth(t, "the attacker's stages", func(g game) {
		g.charmed("a", points(combat.Dealt, 2), lethal).Deals(1, "", "XXX....")
	})
	inBoth(t, "the target's stages, for attacks and for mitigated damage alone", func(g game) {
		for _, stage := range []combat.HitStage{combat.Ignored, combat.Taken, combat.Armored, combat.Reduced} {
			f := g.charmed("b", points(stage, -2))
			f.Deals(3, "", "/......")
			f.Act("apply_damage", `"target": "b", "amount": 3, "mitigate": true`).Want("damage.0.amount", 1, "damage.0.steps.1.label", charm)
			f.Hurt("b", 3, "bashing").Want("damage.0.amount", 3)
		}
	})
	inBoth(t, "armor takes points off the Storyteller's damage", func(g game) {
		g.charmed("b", adds("armor", 2)).Act("apply_damage", `"target": "b", "amount": 3, "mitigate": true`).
			Want("damage.0.amount", 1, "damage.0.steps.1.label", charm)
	})
	t.Run("COFD-14 a hit that armor has split is reduced once", func(t *testing.T) {
		g := game{t, cofd.System}.withCharm(adds("ballistic_armor", 3), adds("armor", 1), points(combat.Reduced, -2))
		f := g.startWith(`"armor": "damage"`, with(shooter, pistol), "")
		f.Give("b", charm)
		f.Deals(5, "", "//.....")
		f.Deals(7, "", "X///...")
	})
	t.Run("COFD-14 an effect that weakens armor adds no damage", func(t *testing.T) {
		f := game{t, cofd.System}.withCharm(adds("armor", -2)).startWith(`"armor": "damage"`, brawler, `"armor": "plate"`)
		f.Give("b", charm)
		f.Deals(1, "", ".......")
		f.Deals(3, "", "/......")
	})
}

func TestBanHook(t *testing.T) {
	bans := func(deed string) combat.Effect { return combat.Effect{Prevents: []string{deed}} }
	inBoth(t, "no Defense", func(g game) { g.charmed("b", bans(combat.Defending)).Pool(8, "") })
	inBoth(t, "a grab is an attack", func(g game) {
		for id, deed := range map[string]string{"a": combat.Attacking, "b": combat.BeingTargeted} {
			f := g.charmed(id, bans(deed))
			f.Cannot(combat.Prevented, "attack", `"target": "b"`)
			f.Cannot(combat.Prevented, "grapple", `"target": "b"`)
		}
	})
	inBoth(t, "so is a move in a grapple, but not breaking free", func(g game) {
		f := g.charmed("a", bans(combat.Attacking))
		f.Act("set_condition", `"target": "a", "condition": "grappled", "by": "b"`)
		f.Cannot(combat.Prevented, "grapple_move", `"move": "damage"`)
		f.Act("break_free", "")
	})
}

func TestTriggerHook(t *testing.T) {
	floors := func(on combat.Trigger, stop bool) combat.Effect {
		return combat.Effect{On: on, Do: func(_ *combat.Table, x combat.Context) bool {
			x.Other.Keep(storytelling.Prone, true)
			return stop
		}}
	}
	inBoth(t, "an attack can be stopped before its roll", func(g game) {
		for _, action := range []string{"attack", "grapple"} {
			f := g.charmed("b", floors(combat.IsAttacked, true))
			f.Act(action, `"target": "b"`).NoRoll("a." + action)
			f.Has("a", storytelling.Prone)
		}
	})
	inBoth(t, "a hit sets off effects even if it does no damage, and a miss does not", func(g game) {
		f := g.charmed("a", floors(combat.Hits, false), points(combat.Dealt, -1))
		f.Hit(0, "")
		f.Lacks("b", storytelling.Prone)
		f.Undo()
		f.Hit(1, "")
		f.Has("b", storytelling.Prone).Want("b.health.track", ".......")
	})
	inBoth(t, "so does the Storyteller's damage", func(g game) {
		f := g.charmed("b", floors(combat.IsHit, false))
		f.Act("apply_damage", `"target": "b", "amount": 1, "source": "a"`)
		f.Has("a", storytelling.Prone)
	})
}
