// Package legal tells a client what it may send: the actions that a combatant
// can take now, and the description of a whole system.
package legal

import (
	"github.com/go-json-experiment/json/jsontext"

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
type LegalAction struct { //nolint:revive // Its schema is named after it, and Action is a command's.
	Type      string         `json:"type"`
	Label     string         `json:"label"`
	Doc       string         `json:"description"`
	Available bool           `json:"available"`
	Common    bool           `json:"common" doc:"True for one that deserves a button of its own while it is available."`
	Reason    *combat.Notice `json:"reason" doc:"Why not, if it is not available."`
	Params    []Param        `json:"params"`
	Powers    []Power        `json:"powers,omitzero" doc:"For activate: every power that can be used now, each with its own parameters. Those in params are the ones that a single list of targets suits."`
}

// Param is one parameter of a legal action. Any mix of the required
// parameters' choices is accepted. Each optional choice has been tried beside one such mix.
type Param struct {
	Name     string         `json:"name"`
	Label    string         `json:"label"`
	Doc      string         `json:"description"`
	Type     string         `json:"type" enum:"string integer number boolean array object"`
	Required bool           `json:"required" doc:"Also true where the default would be refused now."`
	Common   bool           `json:"common" doc:"False for one that a form may fold away. A required one is always common."`
	Default  jsontext.Value `json:"default,omitzero" schema:"ParamDefault" doc:"For an optional one: the value that leaving it out stands for. Null where that is nothing, or what the description says."`
	Choices  []Choice       `json:"choices" doc:"Whole values to send. Empty for free text and for a range of numbers."`
	Items    []Choice       `json:"items,omitzero" doc:"For a list of names: what it may be made of, for a client that builds its own."`
	Min      *int           `json:"min"`
	Max      *int           `json:"max"`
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
	e, v = e.Apparent(filter), filter.Viewer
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
		lexicon: remembered(command.Lexicon(&e.Fight, filter, actor, visible)), blocked: e.RefuseIfPaused(filter),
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

// remembered lists each sort of name once. Some lists come from the whole cast, and every candidate asks for them.
func remembered(lexicon input.Lexicon) input.Lexicon {
	type answer struct {
		names  []string
		listed bool
	}
	answers := map[string]answer{}
	return func(sort string) ([]string, bool) {
		a, known := answers[sort]
		if !known {
			a.names, a.listed = lexicon(sort)
			answers[sort] = a
		}
		return a.names, a.listed
	}
}

func legalAnswer(e *encounter.Encounter, v narrate.Viewer, prompt *combat.Prompt) LegalAction {
	actionType := e.System.ActionType(combat.AnswerType)
	action := LegalAction{Type: combat.AnswerType, Label: actionType.Label, Doc: actionType.Doc, Available: true, Common: true, Params: []Param{
		{Name: "prompt", Label: "Prompt", Type: "string", Required: true, Common: true, Choices: []Choice{{Value: prompt.ID, Label: label(prompt.Name)}}},
	}}
	if prompt.Kind != "choice" {
		return action
	}
	if v.Role != narrate.Storyteller && e.System.ChoiceType(prompt.Name).Storyteller {
		action.Available, action.Reason = false, &combat.Notice{Code: "forbidden", Detail: "This choice is the Storyteller's."}
	}
	choice := Param{Name: "choice", Label: "Choice", Type: "string", Common: true, Default: input.Encode(prompt.Default)}
	for _, option := range prompt.Choices {
		choice.Choices = append(choice.Choices, Choice{Value: option.Value, Label: option.Label})
	}
	action.Params = append(action.Params, choice)
	return action
}
