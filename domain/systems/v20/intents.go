package v20

import (
	"slices"
	"strconv"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/power"
)

// intentParams take whatever the action itself would, so that a client can
// declare the very body that it will send. Only the type and the power bind.
type intentParams struct {
	Type      string   `json:"type" validate:"required,oneof=attack dodge block parry full_defense move aim reload draw clear_jam stand squeeze break_free remove_stake flee test drop release delay spend_blood ignore_wounds activate deactivate shapeshift extinguish frenzy_test hold_the_beast"`
	Share     int      `json:"share" validate:"min=1,max=100" doc:"Its dice, where pools are split freely."`
	Target    string   `json:"target" of:"combatant" doc:"It may change when the action is taken."`
	Weapon    string   `json:"weapon" of:"carried"`
	Maneuver  string   `json:"maneuver" validate:"oneof=strike kick claw bite clinch hold tackle sweep disarm weapon_strike squeeze shot burst full_auto strafe throw"`
	Traits    []string `json:"traits" of:"trait" validate:"max=5" doc:"The pool of a test."`
	Power     string   `json:"power" of:"id" validate:"max=80" doc:"What an activate will use; any power, if left out."`
	Reflexive bool     `json:"reflexive" doc:"An activate of a power that the rules do not know takes no action."`
	Rage      bool     `json:"rage" doc:"A shapeshift is paid for with Rage, and takes no action."`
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
	With       input.Ignored `json:"with,omitzero"`
	Form       input.Ignored `json:"form,omitzero"`
	Text       input.Ignored `json:"text,omitzero"`
	Cost       input.Ignored `json:"cost,omitzero"`
	Touching   input.Ignored `json:"touching,omitzero"`
	DamageType input.Ignored `json:"damage_type,omitzero"`
	Fear       input.Ignored `json:"fear,omitzero"`
}

func (intentParams) Shorthand() string { return "type" }

// plan keeps the actions that count towards the split, each with the traits of its pool.
func (p *declareParams) plan(s *combat.Scene, c *combat.Combatant) (plan, error) {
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
				return plan{}, narrate.Invalid("/actions/"+strconv.Itoa(i)+"/weapon", "%s does not carry %s", c, narrate.Words(a.Weapon))
			}
		}
		if a.Type == "draw" {
			inHand = w
		}
		id, err := a.powerID(s, c, i)
		if err != nil {
			return plan{}, err
		}
		if a.counts(c) {
			declared.Actions = append(declared.Actions, intent{
				Type: a.Type, Target: a.Target, Weapon: a.Weapon, Maneuver: a.Maneuver, Power: id, Traits: a.pool(c, w), Share: a.Share,
				Willpower: a.Willpower, Specialty: a.Specialty, Opponents: a.Opponents,
			})
		}
	}
	if len(declared.Actions) == 0 && (p.Actions == nil || delays) {
		declared.Actions = oneAttack.Actions
	}
	return declared, nil
}

// powerID is the power that the nth action names, by its own id. It refuses one that the combatant lacks.
func (a *intentParams) powerID(s *combat.Scene, c *combat.Combatant, n int) (string, error) {
	switch {
	case a.Type != power.ActivateType || a.Power == "":
		return "", nil
	case a.known(c) == nil && slices.Contains(c.Powers, a.Power):
		return a.Power, nil
	}
	theirs := *s
	theirs.Actor = c
	p, err := power.Held(&theirs, "/actions/"+strconv.Itoa(n)+"/power", a.Power)
	if err != nil {
		return "", err
	}
	return p.ID, nil
}

// known is nil for a power that the rules do not know, and for none.
func (a *intentParams) known(c *combat.Combatant) *power.Power {
	return power.Of(c.Fight().System).Find(a.Power)
}

// counts is false of what is free or reflexive.
func (a *intentParams) counts(c *combat.Combatant) bool {
	switch a.Type {
	case "drop", "release", "delay", spendBloodType, ignoreWoundsType, "deactivate", frenzyTestType, holdTheBeastType:
		return false
	case power.ActivateType:
		if p := a.known(c); p != nil {
			return p.Use == power.Action
		}
		return !a.Reflexive
	case shapeshiftType:
		return !a.Rage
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
	case power.ActivateType:
		if p := a.known(c); p != nil && p.Roll != nil {
			return p.Roll.Traits
		}
		return slices.Clone(a.Traits)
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
		lists = append(lists, []string{attackType, dodge}, []string{dodge}, []string{fullDefense}, []string{attackType, attackType},
			[]string{moveType}, []string{aimType}, []string{"draw"}, []string{"reload"}, []string{"flee"})
		if c.Has(prone) {
			lists = append(lists, []string{"stand"})
		}
		if c.Weapon("").Jammed {
			lists = append(lists, []string{"clear_jam"})
		}
		if hasRage(c) {
			lists = append(lists, []string{shapeshiftType})
		}
		if slices.ContainsFunc(s.Combatants, func(o *combat.Combatant) bool { return o.Side == c.Side && !o.Hidden && o.Has(power.Burning) }) {
			lists = append(lists, []string{extinguishType})
		}
	}
	var suggestions []any
	for _, types := range lists {
		var actions []any
		var labels []string
		for _, actionType := range types {
			action, label := map[string]any{"type": actionType}, narrate.Words(actionType).Capitalized()
			if len(types) > 1 && options(s.Fight).SplitPools == "free" {
				share := halfPool(s, types)
				action["share"], label = share, label+" ("+s.System.Die.Count(share).String()+")"
			}
			actions, labels = append(actions, action), append(labels, label)
		}
		suggestions = append(suggestions, combat.Labelled{Value: actions, Label: strings.Join(labels, " + ")})
	}
	for _, p := range power.Of(s.System).Held(s.Actor) {
		// A werewolf's own forms are offered as shapeshift.
		if shifts := p.IsForm && p.Unlisted && slices.Contains(p.Kinds, werewolf); p.Use == power.Action && !shifts {
			suggestions = append(suggestions, combat.Labelled{Value: []any{map[string]any{"type": power.ActivateType, "power": p.ID}}, Label: p.Name})
		}
	}
	return map[string][]any{"actions": suggestions, "blood": suggestBlood(s.Actor)}
}

// mostBloodSuggested keeps an elder's list short. More can still be sent.
const mostBloodSuggested = 3

// suggestBlood lists ways to spend blood with a declaration. The checks take out those that the combatant cannot afford.
func suggestBlood(c *combat.Combatant) (suggestions []any) {
	if !natureOf(c).spendsBlood {
		return nil
	}
	most := min(bloodPerRound(c), mostBloodSuggested)
	offer := func(use, words string, most int) {
		for points := 1; points <= most; points++ {
			suggestions = append(suggestions, combat.Labelled{Value: map[string]any{"for": use, "points": points}, Label: strconv.Itoa(points) + " blood " + words})
		}
	}
	offer("heal", "to heal", min(most, (&bloodParams{For: "heal"}).healable(c)))
	for _, attribute := range [...]string{strength, dexterity, stamina} {
		offer(attribute, "on "+narrate.Words(attribute).Capitalized(), most)
	}
	offer(potence, "on Potence", one(!c.Has(potent)))
	return suggestions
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
