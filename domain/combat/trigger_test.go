package combat_test

import (
	"fmt"
	"testing"

	"affray/domain/combat"
)

// recorder lists the triggers that have run, as "mara hit".
type recorder []string

func (r *recorder) on(triggers ...combat.Trigger) (effects []combat.Effect) {
	for _, on := range triggers {
		effects = append(effects, combat.Effect{On: on, Do: func(_ *combat.Table, x combat.Context) bool {
			*r = append(*r, x.Bearer.ID+" "+string(on))
			return false
		}})
	}
	return effects
}

// hurt deals one bruise that comes from no attack.
func hurt(t *combat.Table, source, target *combat.Combatant) {
	h := t.Hit(source, target, bruise)
	h.Add("thorns", 1)
	harm(t, &h, true)
}

var thorns = combat.Effect{On: combat.IsHit, Do: func(t *combat.Table, x combat.Context) bool {
	hurt(t, x.Bearer, x.Other)
	return false
}}

func TestTriggersRunInTheOrderOfEvents(t *testing.T) {
	var ran recorder
	f := start(t, everyone(ran.on(combat.HasActed, combat.IsHit, combat.Hits, combat.Attacks, combat.IsAttacked, combat.TurnStarts)...))
	cmd := f.attack("mara", "thug")
	cmd.EndTurn = true
	f.must(cmd)
	equal(t, "an attack", ran, recorder{"mara turn_start", "thug is_attacked", "mara attack", "mara hit", "thug is_hit", "mara acted", "thug turn_start"})

	ran = nil
	f.edit(func(t *combat.Table) { hurt(t, f.mara, f.ogre) })
	equal(t, "damage from no attack", ran, recorder{"ogre is_hit"})
}

func TestTriggerThatStopsAnAttackStopsLaterTriggersToo(t *testing.T) {
	var ran recorder
	f := start(t, everyone(ran.on(combat.IsAttacked, combat.Attacks)...),
		condition("majestic", combat.Effect{On: combat.IsAttacked, Order: -1, Do: func(*combat.Table, combat.Context) bool { return true }}))
	gain(f.thug, "majestic")
	equal(t, "rolls", len(f.must(f.attack("mara", "thug")).Rolls), 0)
	equal(t, "triggers", ran, nil)
}

func TestTriggerFindsItsConditionAfterAnEarlierOneLiftsOthers(t *testing.T) {
	var ran recorder
	f := start(t,
		condition("cleansing", combat.Effect{On: combat.IsHit, Do: func(t *combat.Table, x combat.Context) bool {
			t.Lift(x.Bearer, "cursed")
			return false
		}}),
		condition("cursed", ran.on(combat.IsHit)...),
		condition("scarred", combat.Effect{On: combat.IsHit, Do: func(_ *combat.Table, x combat.Context) bool {
			x.Condition.Value += x.Value
			return false
		}}))
	gain(f.thug, "cursed", "scarred", "cleansing")
	f.must(f.attack("mara", "thug"))
	equal(t, "triggers of the lifted condition", ran, nil)
	equal(t, "conditions", f.thug.Conditions, []combat.Condition{{Name: "scarred", Value: 2}, {Name: "cleansing"}})
}

func TestTriggersSetEachOtherOffThreeDeep(t *testing.T) {
	f := start(t, everyone(thorns))
	r := f.must(f.attack("mara", "thug", "ogre"))
	hurt := combat.NamesOf(r.Damage, func(d combat.Damage) string { return d.Target })
	equal(t, "who was hurt", hurt, list("thug", "mara", "thug", "mara", "ogre", "mara", "ogre", "mara"))
}

func TestEndsRunsOnceTheConditionIsGone(t *testing.T) {
	var got []string
	f := start(t, condition("held", combat.Effect{On: combat.Ends, Do: func(_ *combat.Table, x combat.Context) bool {
		got = append(got, fmt.Sprint(x.Other.ID, " ", x.Condition.Value, " ", x.Bearer.Has("held")))
		return false
	}}))
	f.mara.Gain(combat.Condition{Name: "held", By: "thug", Value: 4, Rounds: 1})
	f.endTurns(6)
	equal(t, "other party, value and whether it is still there", got, list("thug 4 false"))
}

func TestChangingTheFightInsideAFoldPanics(t *testing.T) {
	f := start(t)
	rules := map[string]func(*combat.Table){
		"trigger": func(t *combat.Table) { t.BeforeAttack(&combat.Attack{By: f.mara}, f.thug) },
		"stage":   func(t *combat.Table) { t.ApplyStage(combat.Taken, new(t.Hit(nil, f.thug, bruise))) },
	}
	folds := map[string]func(*combat.Table, func() int) int{"Fold": combat.Fold[int], "Memo": new(combat.Memo[int]).Fold}
	for ruleName, rule := range rules {
		for foldName, fold := range folds {
			t.Run(ruleName+" in a "+foldName, func(t *testing.T) {
				defer func() {
					equal(t, "panic", fmt.Sprint(recover()), "a trigger or a stage of a hit was run inside a Fold")
				}()
				f.edit(func(table *combat.Table) { fold(table, func() int { rule(table); return 0 }) })
			})
		}
	}
}

func TestHitFromTheDeepestTriggerStillGoesThroughItsStages(t *testing.T) {
	f := start(t, everyone(thorns), condition("immune", combat.Effect{Stage: combat.Ignored, Points: combat.Fixed(-50)}))
	gain(f.mara, "immune")
	f.must(f.attack("mara", "thug"))
	equal(t, "track", f.track(f.mara), "......")
}

func TestStageThatDealsAnotherHitComesToAnEnd(t *testing.T) {
	echo := combat.Effect{Stage: combat.Taken, Hit: func(t *combat.Table, x combat.Context, _ *combat.Hit) { hurt(t, nil, x.Bearer) }}
	f := start(t, everyone(echo))
	equal(t, "hits", len(f.edit(func(t *combat.Table) { hurt(t, nil, f.thug) }).Damage), 5)
}

func TestEndsRunsOnlyIfItsWhenHolds(t *testing.T) {
	for value, want := range map[int]recorder{0: nil, 1: {"mara end"}} {
		var ran recorder
		effect := ran.on(combat.Ends)[0]
		effect.When = func(x combat.Context) bool { return x.Condition.Value > 0 }
		f := start(t, condition("held", effect))
		f.mara.Gain(combat.Condition{Name: "held", Value: value})
		f.edit(func(t *combat.Table) { t.Lift(f.mara, "held") })
		equal(t, "triggers", ran, want)
	}
}
