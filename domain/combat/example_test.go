package combat_test

import (
	"fmt"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/narrate"
)

// This example defines a game of one action, starts a fight in it and throws a punch.
func Example() {
	type punchParams struct {
		Target string `json:"target" of:"combatant" validate:"required"`
	}
	punch := combat.Action[punchParams]{
		Name: "punch",
		// Check may refuse, and has no dice.
		Check: func(s *combat.Scene, p *punchParams) error {
			_, err := s.Target(p.Target)
			return err
		},
		// Resolve has dice, and cannot refuse. Each point over 8 on a d10 plus Strength is a wound.
		Resolve: func(t *combat.Table, p *punchParams) {
			target := t.Get(p.Target)
			roll := t.NewRoll("punch", t.Actor)
			roll.Dice = dice.Sum{}
			roll.AddTraits("strength")
			hit := t.Hit(t.Actor, target, 0)
			hit.Add("margin", t.Roll(roll).Total-8)

			t.Say("%s punches %s", t.Actor, target)
			before := target.Health
			target.Health.Fill(hit.Harm, hit.Amount())
			t.Marked(&hit, before, target.Health)
		},
	}
	system := combat.Define(combat.System{
		ID: "boxing",
		Kinds: []combat.Kind{
			{Name: "human"},
			// The punch does not mention trolls: an effect reaches every roll of Strength by itself.
			{Name: "troll", Effects: []combat.Effect{{Trait: "strength", Add: combat.Fixed(2)}}},
		},
		Traits:      combat.Traits(combat.Attribute, combat.Physical, "strength"),
		DamageTypes: []combat.DamageType{{Name: "bashing", Mark: "/"}},
		Rolls:       []combat.RollType{{Name: "punch"}},
		Presets:     []combat.Preset{combat.NewPreset("standard", struct{}{})},
		State:       combat.NewState[struct{}],
		Phases:      []combat.Phase{{Name: combat.ActPhase}},
		Actions:     []combat.AnyAction{punch},
		Rules: combat.Rules{
			// With no initiative rolled, turns go in the order of joining.
			Start: func(*combat.Table, []*combat.Combatant, []*combat.Combatant) {},
			OpenRound: func(t *combat.Table) {
				for _, c := range t.Combatants {
					c.ActionsLeft = 1
				}
			},
		},
	})

	fight := system.NewFight()
	mara := fight.NewCombatant(&combat.Sheet{ID: "mara", Name: "Mara", Kind: "troll", Traits: map[string]int{"strength": 3}})
	thug := fight.NewCombatant(&combat.Sheet{ID: "thug", Name: "Thug", Kind: "human"})
	mara.Health.Max, thug.Health.Max = 7, 7
	fight.Combatants = []*combat.Combatant{mara, thug}

	dealer := &dice.Quick{}
	combat.Run(&fight, &combat.Command{Action: system.ActionType("start"), Params: &combat.StartParams{}}, combat.Script{}, dealer)

	// Mara's player throws a real die, which shows 6. The dealer would throw any that the script lacks.
	command := &combat.Command{Action: system.ActionType("punch"), Actor: "mara", Params: &punchParams{Target: "thug"}}
	script := combat.Script{Supplied: []combat.Supplied{{Name: "punch", Nth: 1, Entry: &combat.RealDice{Faces: []int{6}}}}}
	result := combat.Run(&fight, command, script, dealer)

	fmt.Println(narrate.Filter{}.Summary(result.Summary))
	for _, term := range result.Rolls[0].Bonus {
		fmt.Printf("%s %+d\n", term.Label, term.Dice)
	}
	fmt.Println(system.Draw(thug.Health))
	fmt.Println("Again:", combat.Run(&fight, command, script, dealer).Refusal)
	// Output:
	// Mara punches Thug: 3 bashing.
	// strength +3
	// troll +2
	// ///....
	// Again: no_action_left
}
