package combat_test

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/narrate"
)

func TestBanCatchesActionsByNameAndByDeed(t *testing.T) {
	for banned, want := range map[string][]string{
		"taunt":          {"taunt"},
		combat.Attacking: {"attack", "shove"},
		combat.Acting:    {"attack", "shove", "duck"},
	} {
		f := start(t, condition("cowed", combat.Effect{Prevents: list(banned)}))
		gain(f.mara, "cowed")
		var refused []string
		for _, action := range list("attack", "shove", "taunt", "duck", "shout") {
			if code(combat.Check(&f.Fight, f.command("mara", action))) == combat.Prevented {
				refused = append(refused, action)
			}
		}
		equal(t, "refused by a ban on "+banned, refused, want)
		equal(t, "who cannot", []bool{f.mara.Cannot(banned), f.thug.Cannot(banned)}, []bool{true, false})
	}
}

func TestBanMayDependOnTheOtherParty(t *testing.T) {
	by := func(x combat.Context) bool { return x.Other != nil && x.Other.ID == x.Condition.By }
	f := start(t,
		condition("charmed", combat.Effect{Prevents: list(combat.Attacking), When: by}),
		condition("veiled", combat.Effect{Prevents: list(combat.BeingTargeted), When: by}))
	refusal := func(target string) string { return words(combat.Check(&f.Fight, f.attack("mara", target))) }

	f.mara.Gain(combat.Condition{Name: "charmed", By: "thug"})
	f.ogre.Gain(combat.Condition{Name: "veiled", By: "thug"})
	equal(t, "the charmer", refusal("thug"), "Mara cannot attack Thug, because of charmed")
	equal(t, "one veiled from another", f.try(f.attack("mara", "ogre")), "done")

	f.endTurns(3)
	f.ogre.Gain(combat.Condition{Name: "veiled", By: "mara"})
	equal(t, "one veiled from her", refusal("ogre"), "Ogre cannot be targeted, because of veiled")
}

func TestForceLiftsOnlyPrevented(t *testing.T) {
	f := start(t,
		condition("cowed", combat.Effect{Prevents: list("taunt")}),
		condition("gagged", combat.Effect{Prevents: list("taunt"), Refuse: func(x combat.Context) error {
			return narrate.Refuse("gagged", "%s cannot speak", x.Bearer)
		}}))
	forced := f.command("mara", "taunt")
	forced.Force = true

	gain(f.mara, "cowed")
	equal(t, "forced", warnings(f.must(forced)), list("forced"))
	f.Common.EnforceTurns = false
	equal(t, "with turns not enforced", f.try(f.command("mara", "taunt")), combat.Prevented)
	gain(f.mara, "gagged")
	equal(t, "forced past one ban into another", f.try(forced), "gagged")
}

func TestOneWhoCannotStruggleIsOutOfTheFight(t *testing.T) {
	f := start(t, condition("staked", combat.Effect{Prevents: list(combat.Struggling)}))
	_, decided := f.Winner()
	equal(t, "decided before", decided, false)
	gain(f.mara, "staked")
	equal(t, "acting", f.try(f.command("mara", "shout")), "cannot_act")
	equal(t, "turns", f.endTurns(3), list("thug", "ogre", "thug"))
	side, _ := f.Winner()
	equal(t, "winner", side, "gang")
}

func TestBanOnEveryoneTakesACommonActionOutOfTheGame(t *testing.T) {
	caged := func(combat.Context) error { return narrate.Refuse("caged", "Nobody leaves") }
	always := setUp(t, everyone(combat.Effect{Prevents: list("flee"), Refuse: caged})).System
	equal(t, "flee is gone", always.ActionType("flee") == nil, true)
	equal(t, "refusal", code(always.Refuses("flee")), "caged")

	firstRound := func(x combat.Context) bool { return x.Bearer.Fight().Turn.Round == 1 }
	f := start(t, everyone(combat.Effect{Prevents: list("flee"), Refuse: caged, When: firstRound}))
	equal(t, "while When holds", f.try(f.command("mara", "flee")), "caged")
	f.endTurns(3)
	equal(t, "after", f.try(f.command("mara", "flee")), "done")
}

func TestBanDoesNotStopTheStorytellerNamingItsBearer(t *testing.T) {
	f := start(t, condition("stunned", combat.Effect{Prevents: list(combat.Acting)}))
	gain(f.mara, "stunned")
	cmd := f.command("mara", "apply_damage")
	cmd.Params = &combat.DamageParams{Target: "thug", Amount: 1}
	equal(t, "source", f.must(cmd).Damage[0].Source, "mara")
}
