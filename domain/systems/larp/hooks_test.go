package larp

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/power"
)

// fightUnder starts a fight in which one combatant, a or b, has a condition named gift with these effects.
func fightUnder(t *testing.T, id string, effects ...combat.Effect) *combattest.Fight {
	t.Helper()
	system := System.With(func(s *combat.System) {
		s.Conditions = append(s.Conditions, combat.ConditionType{Name: "gift", Effects: effects})
	})
	f := combattest.New(t, system, `{"combatants": [
		{"name": "A", "traits": {"physical": 3, "melee": 2}, "weapons": ["sword", "stake"]}, {"name": "B", %s}]}`, tough)
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	f.Do(`{"type": "set_condition", "target": %q, "condition": "gift"}`, id)
	return f
}

func wantTerm(t *testing.T, roll combattest.Doc, label string, want int) {
	t.Helper()
	if got := roll.Term(label); got != want {
		t.Errorf("the term %s is %d, want %d", label, got, want)
	}
}

func TestAChangedTraitFeedsWhatIsDerivedFromIt(t *testing.T) {
	f := fightUnder(t, "a", combat.Effect{Trait: physical, Add: combat.Fixed(1)}, combat.Effect{Trait: social, Add: combat.Fixed(2)})
	f.Combatant("a").Want("derived.physical", 4, "derived.reaction", 6, "derived.defense", 4, "derived.resolve", 6)
	wantTerm(t, attackB(f, 0, 0, "").Roll("a.attack"), "gift", 1)
	wantTerm(t, f.Do(`{"type": "heal", "dice": {"resolve": 1}}`).Roll("a.resolve"), "gift", 2)
}

func TestEveryDerivedValueTakesEffects(t *testing.T) {
	plain := fightUnder(t, "a").Combatant("a")
	for name := range plain.At("derived").Value.(map[string]any) {
		f := fightUnder(t, "a", combat.Effect{Derived: name, Add: combat.Fixed(1)})
		f.Combatant("a").Want("derived."+name, plain.Int("derived."+name)+1)
	}
	event := attackB(fightUnder(t, "b", combat.Effect{Derived: defenseStat, Add: combat.Fixed(2)}), 0, 0, "")
	wantTerm(t, event.Roll("b.defense"), "gift", 2)
}

func TestRollEffects(t *testing.T) {
	f := fightUnder(t, "a", combat.Effect{To: []string{combat.Actions}, Dice: combat.Fixed(2), When: func(x combat.Context) bool { return x.Attack.Close }})
	wantTerm(t, attackB(f, 0, 0, "").Roll("a.attack"), "gift", 2)

	f = fightUnder(t, "b", combat.Effect{To: []string{attackRoll}, Against: true, Dice: combat.Fixed(-1)})
	wantTerm(t, attackB(f, 0, 0, "").Roll("a.attack"), "gift", -1)

	f = fightUnder(t, "a", combat.Effect{To: []string{"test"}, Difficulty: combat.Fixed(1)})
	f.Do(`{"type": "test", "traits": ["physical"], "difficulty": 2, "dice": {"test": 2}}`).Says("summary", "it fails")
}

func TestHitEffects(t *testing.T) {
	// Five net successes are capped at 3 before any effect.
	f := fightUnder(t, "a", combat.Effect{Stage: combat.Dealt, Points: combat.Fixed(2)})
	attackB(f, 5, 0, "")
	f.Combatant("b").Want("health.damage.wounds", 5)

	for _, effect := range []combat.Effect{
		{Stage: combat.Ignored, Points: combat.Fixed(-1)}, {Stage: combat.Taken, Points: combat.Fixed(-1)},
		{Stage: combat.Armored, Points: combat.Fixed(-1)}, {Stage: combat.Reduced, Points: combat.Fixed(-1)},
		{Derived: power.ArmorStat, Add: combat.Fixed(1)},
	} {
		f := fightUnder(t, "b", effect)
		attackB(f, 5, 0, "")
		f.Do(`{"type": "apply_damage", "target": "b", "amount": 2, "mitigate": true}`)
		f.Do(`{"type": "apply_damage", "target": "b", "amount": 4}`)
		f.Combatant("b").Want("health.damage.wounds", 2+1+4)
	}
}

func TestAnIgnoredHitNeitherStakesNorFeeds(t *testing.T) {
	f := fightUnder(t, "b", combat.Effect{Stage: combat.Ignored, Points: func(x combat.Context) int { return -x.Value }})
	f.Do(`{"type": "draw", "weapon": "stake"}`)
	attackB(f, 5, 0, "")
	f.Do(`{"type": "feed", "target": "b", "dice": {"attack": 3, "defense": 0}}`).Says("summary", "held off")
	f.Lacks("b", staked)
}

func TestBans(t *testing.T) {
	f := fightUnder(t, "a", combat.Effect{Prevents: []string{combat.Attacking}})
	for _, action := range []string{"attack", "feed", "finish", "diablerize"} {
		f.Refused(combat.Prevented, `{"type": %q, "target": "b"}`, action)
	}
	f = fightUnder(t, "b", combat.Effect{Prevents: []string{combat.BeingTargeted}})
	f.Refused(combat.Prevented, `{"type": "attack", "target": "b"}`)
	f.Refused(combat.Prevented, `{"type": "discipline", "name": "dread_gaze", "target": "b"}`)

	f = fightUnder(t, "b", combat.Effect{Prevents: []string{combat.Defending}})
	f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 1}}`).NoRoll("b.defense")
}

func TestTriggers(t *testing.T) {
	tell := func(on combat.Trigger, stop bool) combat.Effect {
		return combat.Effect{On: on, Do: func(t *combat.Table, x combat.Context) bool {
			t.Say("Trigger %s with %d", string(on), x.Value)
			return stop
		}}
	}
	f := fightUnder(t, "a", tell(combat.Hits, false))
	attackB(f, 2, 0, "").Says("summary", "Trigger hit with 2")
	f.Do(`{"type": "feed", "target": "b", "dice": {"attack": 3, "defense": 0}}`).Says("summary", "Trigger hit with 0")

	f = fightUnder(t, "b", tell(combat.IsHit, false), tell(combat.IsAttacked, true))
	f.Do(`{"type": "apply_damage", "target": "b", "amount": 3}`).Says("summary", "Trigger is_hit with 3")
	f.Do(`{"type": "attack", "target": "b"}`).NoRoll("a.attack")
	f.Do(`{"type": "feed", "target": "b"}`).NoRoll("a.attack")
}
