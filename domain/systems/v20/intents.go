package v20

import (
	"slices"
	"strconv"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
)

// intentParams take whatever the action itself would, so that a client can
// declare the very body that it will send. Only the type binds.
type intentParams struct {
	Type     string   `json:"type" validate:"required,oneof=attack dodge block parry full_defense move aim reload draw clear_jam stand squeeze break_free remove_stake flee test drop release delay spend_blood ignore_wounds"`
	Share    int      `json:"share" validate:"min=1,max=100" doc:"Its dice, where split_pools is free."`
	Target   string   `json:"target" of:"combatant" doc:"It may change when the action is taken."`
	Weapon   string   `json:"weapon" of:"carried"`
	Maneuver string   `json:"maneuver" validate:"oneof=strike kick claw bite clinch hold tackle sweep disarm weapon_strike squeeze shot burst full_auto strafe throw"`
	Traits   []string `json:"traits" of:"trait" validate:"max=5" doc:"The pool of a test."`
	circumstances
	effort
	Targets    input.Ignored `json:"targets,omitzero"`
	Modifiers  input.Ignored `json:"modifiers,omitzero"`
	Difficulty input.Ignored `json:"difficulty,omitzero"`
	Against    input.Ignored `json:"against,omitzero"`
	Keep       input.Ignored `json:"keep,omitzero"`
	Scope      input.Ignored `json:"scope,omitzero"`
	For        input.Ignored `json:"for,omitzero"`
	Points     input.Ignored `json:"points,omitzero"`
}

func (intentParams) Shorthand() string { return "type" }

// plan keeps the actions that count towards the split, each with the traits of its pool.
func (p *declareParams) plan(c *combat.Combatant) (plan, error) {
	declared := plan{Willpower: p.Willpower || p.IgnoreWounds, Blood: p.Blood != nil && *p.Blood != declaredBlood{}}
	inHand, delays := c.Weapon(""), false
	for i := range p.Actions {
		a := &p.Actions[i]
		declared.Willpower = declared.Willpower || a.Willpower || a.IgnoreWounds || a.Type == ignoreWoundsType
		declared.Blood = declared.Blood || a.Type == spendBloodType
		delays = delays || a.Type == "delay"
		w := inHand
		if a.Weapon != "" {
			if w = c.Weapon(a.Weapon); w == nil {
				return plan{}, narrate.Invalid("/actions/"+strconv.Itoa(i)+"/weapon", "%s does not carry %s", c, a.Weapon)
			}
		}
		if a.Type == "draw" {
			inHand = w
		}
		if a.counts(c) {
			declared.Actions = append(declared.Actions, intent{
				Type: a.Type, Target: a.Target, Weapon: a.Weapon, Maneuver: a.Maneuver, Traits: a.pool(c, w), Share: a.Share,
				Willpower: a.Willpower, Specialty: a.Specialty, Opponents: a.Opponents,
			})
		}
	}
	if len(declared.Actions) == 0 && (p.Actions == nil || delays) {
		declared.Actions = oneAttack.Actions
	}
	return declared, nil
}

// counts is false of what is free or reflexive.
func (a *intentParams) counts(c *combat.Combatant) bool {
	switch a.Type {
	case "drop", "release", "delay", spendBloodType, ignoreWoundsType:
		return false
	case moveType:
		return a.Distance == nil || *a.Distance > freeYards(c)
	}
	return true
}

func (a *intentParams) pool(c *combat.Combatant, w *combat.Weapon) []string {
	switch a.Type {
	case attackType:
		m, w := chooseManeuver(c, a.Maneuver, w, a.Weapon != "")
		return m.traits(w)
	case dodge, block, parry:
		return defensePool(a.Type)
	case breakFreeType:
		return strengthBrawl
	case testType:
		return slices.Clone(a.Traits)
	}
	return nil
}

func suggestDeclarations(s *combat.Scene) map[string][]any {
	lists := [][]string{{attackType}}
	if c := s.Actor; c.Has(held) || c.Has(clinched) {
		lists = append(lists, []string{breakFreeType})
	} else {
		lists = append(lists, []string{attackType, dodge}, []string{attackType, attackType}, []string{fullDefense},
			[]string{moveType}, []string{aimType}, []string{"draw"}, []string{"reload"}, []string{"flee"})
		if c.Has(prone) {
			lists = append(lists, []string{"stand"})
		}
		if c.Weapon("").Jammed {
			lists = append(lists, []string{"clear_jam"})
		}
	}
	var suggestions []any
	for _, types := range lists {
		var actions []any
		for _, actionType := range types {
			action := map[string]any{"type": actionType}
			if len(types) > 1 && options(s.Fight).SplitPools == "free" {
				action["share"] = halfPool(s, types)
			}
			actions = append(actions, action)
		}
		suggestions = append(suggestions, actions)
	}
	return map[string][]any{"actions": suggestions}
}

// halfPool is an even share for the actor's two actions, and at least 1.
func halfPool(s *combat.Scene, types []string) int {
	var intents []intent
	for _, actionType := range types {
		a := intentParams{Type: actionType}
		intents = append(intents, intent{Traits: a.pool(s.Actor, s.Actor.Weapon(""))})
	}
	smallest, _ := smallestPool(s, s.Actor, intents)
	return max(1, smallest/2)
}
