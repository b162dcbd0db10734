package legal

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/power"
)

// Power is a power that may be activated now, with the form for that one power.
type Power struct {
	ID     string         `json:"id"`
	Name   string         `json:"name"`
	Text   string         `json:"text"`
	Use    string         `json:"use" enum:"reflexive action"`
	Cost   combat.Numbers `json:"cost" doc:"By resource, at 1 point where the user picks the cost."`
	Params []Param        `json:"params" doc:"The parameters beside power that it takes."`
}

// forUnknownPowers are the parameters that a power which the rules know does not take.
var forUnknownPowers = []string{"cost", "traits", "difficulty", "against", "reflexive"}

// probePowers is probe for activate. Each power has its own targets and parameters, so each gets a form of its own.
// The action's parameters then offer as many of the powers as one list of targets suits.
func (p *prober) probePowers(activate *combat.ActionType) LegalAction {
	var usable []Power
	var onOthers, onSelf []any
	var refused *LegalAction
	for _, id := range p.powerIDs(false) {
		known := power.Of(p.scene.System).Find(id)
		var asks, omits []string
		switch {
		case known == nil:
		case known.Target == power.Self:
			omits = append([]string{"target", "targets"}, forUnknownPowers...)
		case known.Target == power.One:
			omits = append([]string{"targets"}, forUnknownPowers...)
		default:
			omits = forUnknownPowers
		}
		if idle := power.Of(p.scene.System).Game.Idle; known != nil && idle != nil {
			omits = slices.Concat(omits, idle(known))
		}
		if known != nil && known.Target != power.Self && !known.OrSelf {
			asks = []string{"target"}
		}
		if logged := power.Of(p.scene.System).Game.OnlyLogged; known != nil && logged != nil && logged(&p.scene, known) {
			continue
		}
		alone := p.probe(activate, map[string][]any{"power": {id}}, asks, omits)
		if !alone.Available {
			refused = new(alone)
			continue
		}
		usable = append(usable, p.describePower(id, slices.DeleteFunc(alone.Params[1:], fixedCost)))
		if asks != nil {
			onOthers = append(onOthers, id)
		} else {
			onSelf = append(onSelf, id)
		}
	}
	if usable == nil && refused != nil {
		return *refused
	}
	var asks []string
	if onOthers != nil {
		asks = []string{"target"}
	}
	action := p.probe(activate, map[string][]any{"power": slices.Concat(onOthers, onSelf)}, asks, nil)
	action.Params = slices.DeleteFunc(action.Params, fixedCost)
	if action.Powers = usable; usable == nil && p.blocked == nil {
		action.Reason = &combat.Notice{Code: "no_discipline", Detail: p.scene.Actor.Name + " has no power to activate."}
	}
	return action
}

// fixedCost is true of the parameter points where there is nothing to pick.
func fixedCost(p Param) bool { return p.Name == "points" && !p.Required && p.Max != nil && *p.Max == 1 }

// powerIDs lists the actor's riders, or else the powers that they could activate, with those that the rules do not know.
func (p *prober) powerIDs(riders bool) (ids []string) {
	library := power.Of(p.scene.System)
	for _, held := range library.Held(p.scene.Actor) {
		if held.Use != power.Passive && (held.Use == power.Rider) == riders {
			ids = append(ids, held.ID)
		}
	}
	for _, id := range p.scene.Actor.Powers {
		if !riders && library.Find(id) == nil && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (p *prober) describePower(id string, params []Param) Power {
	described := Power{ID: id, Name: label(id), Use: power.Action, Params: params}
	if known := power.Of(p.scene.System).Find(id); known != nil {
		a := power.Activation{Power: known, User: p.scene.Actor, Targets: p.scene.Alone(p.scene.Actor), Points: 1}
		described.Name, described.Text, described.Use, described.Cost = known.Name, known.Text, known.Use, a.Cost(&p.scene)
	}
	return described
}

// powerChoice is the choice of one power, or of one rider, with its name and its cost.
func (p *prober) powerChoice(value any) Choice {
	id, _ := value.(string)
	if list, ok := value.([]any); ok {
		id, _ = list[0].(string)
	}
	described := p.describePower(id, nil)
	return Choice{Value: value, Label: described.Name, Cost: &described.Cost}
}

// powerNames lists the names of the sorts that only powers have. Chosen are the powers that the form is for.
func (p *prober) powerNames(s *input.Shape, chosen []any) (names []string) {
	switch {
	case p.scene.System.Powers == nil:
	case s.Of == "power" && p.action.Name != power.ActivateType && input.ShapeOf(p.action.New()).Field("with") != nil:
		return p.powerIDs(true)
	case s.Of == "form" && len(chosen) == 1:
		if known := power.Of(p.scene.System).Find(chosen[0].(string)); known != nil {
			return known.Forms
		}
	}
	return nil
}
