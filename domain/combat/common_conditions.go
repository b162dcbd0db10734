package combat

import (
	"affray/domain/input"
	"affray/domain/narrate"
)

// ConditionParams are the parameters of set_condition.
type ConditionParams struct {
	Target    string     `json:"target" of:"combatant" validate:"required"`
	Condition string     `json:"condition" of:"condition" validate:"required" doc:"One of the system's, or a name of your own."`
	Rounds    int        `json:"rounds" validate:"min=1,max=10000" doc:"How many round-ends it lasts; no limit, if left out."`
	Until     string     `json:"until" validate:"oneof=turn_start turn_end" doc:"End it as its bearer's next turn starts, or ends. A turn that is under way does not count."`
	By        string     `json:"by" of:"combatant" doc:"The other party, as in a grapple, or the user of a power."`
	Value     int        `json:"value" validate:"min=0,max=100" doc:"Its strength, where it has one."`
	Modifiers []Modifier `json:"modifiers" validate:"max=10" doc:"What it does to its bearer's rolls."`
	Effects   []any      `json:"effects" validate:"max=20" schema:"PowerEffect" doc:"What else it does, written as the effects of a power are."`
}

// maxConditions leaves room under a sheet's limit for those that the rules add.
const maxConditions = 30

// Read checks the parameters, and gives the condition that they state.
func (p *ConditionParams) Read(s *Scene) (Condition, error) {
	var r input.Reader
	s.System.CheckCondition(&r, "/condition", p.Condition, p.Modifiers != nil || p.Effects != nil)
	s.System.ReadModifiers(&r, "/modifiers", p.Modifiers, nil)
	condition := Condition{
		Name: p.Condition, Rounds: p.Rounds, Until: p.Until, By: p.By, Value: p.Value, Modifiers: p.Modifiers,
		Ruling: s.System.ReadRuling(&r, "/effects", p.Condition, p.Effects),
	}
	condition.Label = p.Modifiers != nil && condition.Ruling == nil && s.System.IsRecent(p.Condition)
	switch target := s.Get(p.Target); {
	case p.By == p.Target && !s.System.conditions[p.Condition].perUser():
		r.Fault("/by", "must be someone other than the target")
	case len(target.Conditions) >= maxConditions && !target.Shows(p.Condition):
		r.Fault("/condition", "would pass the limit of %d conditions; clear one first", maxConditions)
	case !target.HasRoomFor(condition):
		r.Fault("/condition", "would pass the limit of %d effects on one combatant; clear a condition first", MaxEffects)
	}
	return condition, r.Err()
}

// SetByHand gives a condition that Read has made.
func (t *Table) SetByHand(target *Combatant, condition Condition) {
	if known, _ := t.System.ConditionType(condition.Name); known.Says == "" || condition.Label || target.Has(condition.Name) {
		t.Say("%s gains the condition %s", target, narrate.Words(condition.Name))
	}
	target.Gain(condition)
	t.Gained(target, condition)
	t.TryEffects(target)
}

// SetCondition gives a condition by hand.
var SetCondition = Action[ConditionParams]{
	Name: "set_condition", Label: "Set a condition", Common: true, Storyteller: true, NoActor: true, When: AnyStage,
	Doc:     "Give one of the system's conditions, with its effects, or one of your own, with modifiers or effects.",
	Example: `{"target": "mara", "condition": "winded", "rounds": 2, "modifiers": [{"dice": -1}]}`,
	Check: func(s *Scene, p *ConditionParams) error {
		_, err := p.Read(s)
		return err
	},
	Resolve: func(t *Table, p *ConditionParams) {
		condition, _ := p.Read(&t.Scene) // The check has passed it.
		t.SetByHand(t.Get(p.Target), condition)
	},
}

type clearParams struct {
	Target    string `json:"target" of:"combatant" validate:"required"`
	Condition string `json:"condition" of:"condition" validate:"required"`
}

var clearCondition = Action[clearParams]{
	Name: "clear_condition", Label: "Clear a condition", Common: true, Storyteller: true, NoActor: true, When: AnyStage,
	Doc: "Take a condition away.", Example: `{"target": "mara", "condition": "winded"}`,
	Check: func(s *Scene, p *clearParams) error {
		if target := s.Get(p.Target); !target.Shows(p.Condition) {
			return narrate.Refuse("no_such_condition", "%s does not have the condition %s", target, narrate.Words(p.Condition))
		}
		return nil
	},
	Resolve: func(t *Table, p *clearParams) {
		target := t.Get(p.Target)
		t.Say("%s loses the condition %s", target, narrate.Words(p.Condition))
		t.LiftWhere(target, func(condition Condition) bool { return condition.Name == p.Condition })
		if target.Has(p.Condition) {
			t.Warn("condition_stays", "%s still has %s, since it follows from their state", target, narrate.Words(p.Condition))
		}
	},
}
