// Package legal tells a client what it may send: the actions that a combatant
// can take now, and the description of a whole system.
package legal

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/power"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// LegalAction is one thing that a combatant might do now, with enough to draw a form for it.
type LegalAction struct {
	Type      string         `json:"type"`
	Label     string         `json:"label"`
	Doc       string         `json:"description"`
	Available bool           `json:"available"`
	Reason    *combat.Notice `json:"reason" doc:"Why not, if it is not available."`
	Params    []Param        `json:"params"`
	Powers    []Power        `json:"powers,omitzero" doc:"For activate: every power that can be used now, each with its own parameters. Those in params are the ones that a single list of targets suits."`
}

// Param is one parameter of a legal action. Any mix of the required
// parameters' choices is accepted, and so is any one optional choice beside them.
type Param struct {
	Name     string   `json:"name"`
	Label    string   `json:"label"`
	Doc      string   `json:"description"`
	Type     string   `json:"type" enum:"string integer number boolean array object"`
	Required bool     `json:"required" doc:"Also true where the default would be refused now."`
	Choices  []Choice `json:"choices" doc:"Whole values to send. Empty for free text and for a range of numbers."`
	Items    []Choice `json:"items,omitzero" doc:"For a list of names: what it may be made of, for a client that builds its own."`
	Min      *int     `json:"min"`
	Max      *int     `json:"max"`
}

// Choice is a value that a parameter may take now.
type Choice struct {
	Value any             `json:"value"`
	Label string          `json:"label"`
	Cost  *combat.Numbers `json:"cost,omitzero" doc:"For a power: what it costs, by resource."`
}

// Actions lists what a combatant may do now. It has no rules of its own:
// it tries candidates against the same checks that refuse a command.
func Actions(e *encounter.Encounter, v narrate.Viewer, id string) ([]LegalAction, error) {
	filter := e.Filter(v)
	e = e.Apparent(filter)
	actor, err := sheet.Find(&e.Fight, filter, id)
	if err != nil {
		return nil, err
	}
	if !v.Owns(id) {
		return nil, problem.Forbid("Only the Storyteller and a combatant's player may list their actions.")
	}
	visible := filter.IDs(combat.IDs(e.Combatants))
	p := &prober{
		scene: combat.Scene{Fight: &e.Fight, Actor: actor, Storyteller: v.Role == narrate.Storyteller}, filter: filter,
		lexicon: command.Lexicon(&e.Fight, filter, actor, visible), blocked: e.RefuseIfPaused(filter),
	}
	if p.blocked == nil {
		p.blocked = e.RefuseIfFull()
	}
	var actions []LegalAction
	if prompt := e.Prompt(); prompt != nil && prompt.Combatant == id {
		actions = append(actions, legalAnswer(e, v, prompt))
	}
	for _, actionType := range e.System.ActionTypes() {
		switch {
		case actionType.NoActor, actionType.Storyteller && v.Role != narrate.Storyteller:
		case actionType.Name == power.ActivateType && e.System.Powers != nil:
			actions = append(actions, p.probePowers(actionType))
		default:
			actions = append(actions, p.probe(actionType, nil, nil, nil))
		}
	}
	return actions, nil
}

func legalAnswer(e *encounter.Encounter, v narrate.Viewer, prompt *combat.Prompt) LegalAction {
	actionType := e.System.ActionType(combat.AnswerType)
	action := LegalAction{Type: combat.AnswerType, Label: actionType.Label, Doc: actionType.Doc, Available: true, Params: []Param{
		{Name: "prompt", Label: "Prompt", Type: "string", Required: true, Choices: []Choice{{Value: prompt.ID, Label: label(prompt.Name)}}},
	}}
	if prompt.Kind != "choice" {
		return action
	}
	if v.Role != narrate.Storyteller && e.System.ChoiceType(prompt.Name).Storyteller {
		action.Available, action.Reason = false, &combat.Notice{Code: "forbidden", Detail: "This choice is the Storyteller's."}
	}
	choice := Param{Name: "choice", Label: "Choice", Type: "string"}
	for _, option := range prompt.Choices {
		choice.Choices = append(choice.Choices, Choice{Value: option.Value, Label: option.Label})
	}
	action.Params = append(action.Params, choice)
	return action
}

type prober struct {
	scene   combat.Scene
	filter  narrate.Filter
	lexicon input.Lexicon
	blocked error
	action  *combat.ActionType
	// powers are those that the form under way is for.
	powers []any
	// tries bounds the search for one action in a very large fight.
	tries int
}

// The search looks at so many mixes of required parameters at most, and holds an optional value against so many.
const (
	maxTries  = 4000
	maxHeldTo = 12
)

// shortScale is the widest range of numbers whose values are tried one by one.
const shortScale = 10

// axis is a parameter and its candidates.
type axis struct {
	field  *input.Field
	values []any
}

func (p *prober) try(body input.Object) error {
	p.tries++
	params := p.action.New()
	r := input.Reader{Lexicon: p.lexicon}
	if r.Object("", body, params); r.Faults() > 0 {
		return r.Err()
	}
	return combat.Check(p.scene.Fight, &combat.Command{Action: p.action, Params: params, Actor: p.scene.Actor.ID, Storyteller: p.scene.Storyteller})
}

// probe works out the form of one action. Fixed replaces its suggestions
// for some parameters, asks makes some required, and omits leaves some out.
func (p *prober) probe(actionType *combat.ActionType, fixed map[string][]any, asks, omits []string) LegalAction {
	p.action, p.tries, p.powers = actionType, 0, fixed["power"]
	action := LegalAction{Type: actionType.Name, Label: actionType.Label, Doc: actionType.Doc}
	var required, optional []axis
	suggested := map[string][]any{}
	if actionType.Suggest != nil && slices.Contains(actionType.When, p.scene.Stage) {
		maps.Copy(suggested, actionType.Suggest(&p.scene))
	}
	maps.Copy(suggested, fixed)
	asks = slices.Concat(asks, actionType.Asks)
	fields := input.ShapeOf(actionType.New()).Fields
	for i := range fields {
		if slices.Contains(omits, fields[i].Name) {
			continue
		}
		if a := (axis{&fields[i], p.candidates(&fields[i], suggested[fields[i].Name])}); a.field.Required || slices.Contains(asks, a.field.Name) {
			required = append(required, a)
		} else {
			optional = append(optional, a)
		}
	}
	first, err := input.Object(nil), p.blocked
	if err == nil {
		first, err = p.find(required)
	}
	// The defaults may be what is refused, as with an empty gun in hand.
	for i := 0; first == nil && p.blocked == nil && i < len(optional); i++ {
		var refused error
		with := append(slices.Clip(required), optional[i])
		if first, refused = p.find(with); first != nil {
			required, optional = with, slices.Delete(optional, i, i+1)
		} else if invalid(err) && !invalid(refused) {
			err = refused
		}
	}
	if first == nil {
		refusal, _ := errors.AsType[*problem.Error](p.filter.Problem(err))
		action.Reason = &combat.Notice{Code: refusal.Code, Detail: refusal.Detail}
		for _, a := range required {
			action.Params = append(action.Params, p.param(axis{field: a.field}, true))
		}
		return action
	}
	action.Available, action.Params = true, p.params(first, required, optional)
	return action
}

func invalid(err error) bool { return err.Error() == "invalid" || problem.Code(err) == "invalid" }

// find looks for a mix of values that is accepted. Failing that, it gives the most telling refusal.
func (p *prober) find(axes []axis) (found input.Object, refused error) {
	for body := range mixes(axes) {
		err := p.try(body)
		if err == nil {
			return maps.Clone(body), nil
		}
		if refused == nil || refused.Error() == "invalid_target" || invalid(refused) {
			refused = err
		}
		if p.tries > maxTries {
			break
		}
	}
	if refused == nil {
		refused = narrate.Invalid("", "There is nothing to choose for this action now")
		if !slices.Contains(p.action.When, p.scene.Stage) {
			refused = combat.WrongStage(p.scene.Stage)
		}
	}
	return nil, refused
}

// mixes yields each way to take one value from each axis, in one object that it reuses.
func mixes(axes []axis) func(func(input.Object) bool) {
	return func(yield func(input.Object) bool) {
		body := input.Object{}
		var walk func(i int) bool
		walk = func(i int) bool {
			if i == len(axes) {
				return yield(body)
			}
			for _, value := range axes[i].values {
				if body[axes[i].field.Name] = value; !walk(i + 1) {
					return false
				}
			}
			return true
		}
		walk(0)
	}
}

// params grows the choices of each parameter from one accepted mix, for as long as every mix stays accepted.
func (p *prober) params(first input.Object, required, optional []axis) []Param {
	p.tries = 0
	offered := make([]axis, len(required))
	for i, a := range required {
		offered[i] = axis{a.field, []any{first[a.field.Name]}}
	}
	for i, a := range required {
		others := slices.Delete(slices.Clone(offered), i, i+1)
		if kept := p.accepted(a, others, maxTries); len(kept) > 0 {
			offered[i].values = kept
		}
	}
	var params []Param
	for _, a := range offered {
		params = append(params, p.param(a, true))
	}
	for _, a := range optional {
		p.tries = 0
		if kept := p.accepted(a, offered, maxHeldTo); len(kept) > 0 {
			params = append(params, p.param(axis{a.field, kept}, false))
		}
	}
	return params
}

// accepted keeps the values that pass with each mix of the others. A range of numbers is kept as its two ends.
func (p *prober) accepted(a axis, others []axis, most int) []any {
	passes := func(value any) bool {
		held := 0
		for body := range mixes(others) {
			if body[a.field.Name] = value; p.tries > maxTries || p.try(body) != nil {
				return false
			}
			if held++; held == most {
				break
			}
		}
		return true
	}
	if !ranged(a.field) {
		return slices.DeleteFunc(slices.Clone(a.values), func(value any) bool { return !passes(value) })
	}
	start := slices.IndexFunc(a.values, passes)
	if start < 0 {
		return nil
	}
	// Numbers in these games are budgets: what passes is one stretch, so its ends are found by halving.
	edge := func(good, bad int) int {
		for good-bad > 1 || bad-good > 1 {
			if middle := (good + bad) / 2; passes(number(middle)) {
				good = middle
			} else {
				bad = middle
			}
		}
		return good
	}
	from := wholeNumber(a.values[start])
	low, high := edge(from, a.field.Min-1), edge(from, a.field.Max+1)
	// A short scale may have a gap, as again has between 0 and 8. Then each value is kept.
	if low == high && a.field.Max-a.field.Min <= shortScale {
		var each []any
		for n := a.field.Min; n <= a.field.Max; n++ {
			if passes(number(n)) {
				each = append(each, number(n))
			}
		}
		if len(each) > 2 {
			return each
		}
	}
	return []any{number(low), number(high)}
}

func ranged(f *input.Field) bool { return f.Type == "integer" || f.Type == "number" }
func number(n int) any           { return input.Number(strconv.Itoa(n)) }

func wholeNumber(value any) int {
	n, _ := strconv.ParseFloat(string(value.(input.Number)), 64)
	return int(n)
}
