package legal

import (
	"errors"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

type prober struct {
	scene   combat.Scene
	filter  narrate.Filter
	lexicon input.Lexicon
	checker combat.Checker
	blocked error
	action  *combat.ActionType
	// command is that action's, and is filled anew for each try.
	command combat.Command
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
	values []*candidate
}

// candidate is a value of a parameter. It is read once, when it is first tried, however many mixes it is in.
type candidate struct {
	field *input.Field
	value any
	// label is set where a suggestion brought its own.
	label string
	read  bool
	bound input.Bound
	err   error
}

func newAxis(field *input.Field, values []any) axis {
	a := axis{field: field}
	for _, value := range values {
		c := &candidate{field: field, value: value}
		if own, labelled := value.(combat.Labelled); labelled {
			c.value, c.label = own.Value, own.Label
		}
		a.values = append(a.values, c)
	}
	return a
}

func (p *prober) try(mix []*candidate) error {
	p.tries++
	params := p.command.Params
	reflect.ValueOf(params).Elem().SetZero()
	for _, c := range mix {
		if !c.read {
			r := input.Reader{Lexicon: p.lexicon}
			c.bound = r.Ahead(c.value, params, c.field)
			c.read, c.err = true, r.Err()
		}
		if c.err != nil {
			return c.err
		}
		c.bound.Set(params)
	}
	return p.checker.Check(p.scene.Fight, &p.command)
}

// probe works out the form of one action. Fixed replaces its suggestions
// for some parameters, asks makes some required, and omits leaves some out.
func (p *prober) probe(actionType *combat.ActionType, fixed map[string][]any, asks, omits []string) LegalAction {
	p.action, p.tries, p.powers = actionType, 0, fixed["power"]
	p.command = combat.Command{Action: actionType, Params: actionType.New(), Actor: p.scene.Actor.ID, Storyteller: p.scene.Storyteller}
	action := LegalAction{Type: actionType.Name, Label: actionType.Label, Doc: actionType.Doc, Common: actionType.Common}
	var required, optional []axis
	suggested := map[string][]any{}
	if actionType.Suggest != nil && slices.Contains(actionType.When, p.scene.Stage) {
		maps.Copy(suggested, actionType.Suggest(&p.scene))
	}
	maps.Copy(suggested, fixed)
	asks = slices.Concat(asks, actionType.Asks)
	fields := input.ShapeOf(actionType.New()).Fields
	for i := range fields {
		if slices.Contains(omits, fields[i].Name) || actionType.Name == combat.Attacking && !p.scene.Storyteller && slices.Contains(combat.RulingParams, fields[i].Name) {
			continue
		}
		if a := newAxis(&fields[i], p.candidates(&fields[i], suggested[fields[i].Name])); a.field.Required || slices.Contains(asks, a.field.Name) {
			required = append(required, a)
		} else {
			optional = append(optional, a)
		}
	}
	first, err := []*candidate(nil), p.blocked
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
func (p *prober) find(axes []axis) (found []*candidate, refused error) {
	// What must wait for the actor's turn must do so whomever it names, so the rest of the cast need not be tried.
	var outOfTurn [][]*candidate
	for mix := range mixes(axes) {
		if slices.ContainsFunc(outOfTurn, func(early []*candidate) bool { return slices.EqualFunc(mix, early, sameButForWhom) }) {
			continue
		}
		err := p.try(mix)
		if err == nil {
			return mix, nil
		} else if err.Error() == "not_your_turn" {
			outOfTurn = append(outOfTurn, slices.Clone(mix))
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

func sameButForWhom(a, b *candidate) bool { return a == b || a.field.Of == "combatant" }

// mixes yields each way to take one value from each axis, in one list that it reuses.
func mixes(axes []axis) iter.Seq[[]*candidate] {
	return func(yield func([]*candidate) bool) {
		// With room for the candidate that is held against it.
		mix := make([]*candidate, len(axes), len(axes)+1)
		var walk func(i int) bool
		walk = func(i int) bool {
			if i == len(axes) {
				return yield(mix)
			}
			for _, value := range axes[i].values {
				if mix[i] = value; !walk(i + 1) {
					return false
				}
			}
			return true
		}
		walk(0)
	}
}

// params grows the choices of each parameter from one accepted mix, for as long as every mix stays accepted.
func (p *prober) params(first []*candidate, required, optional []axis) []Param {
	p.tries = 0
	offered := make([]axis, len(required))
	for i, a := range required {
		offered[i] = axis{a.field, first[i : i+1]}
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
func (p *prober) accepted(a axis, others []axis, most int) []*candidate {
	numbered := func(n int) *candidate { return &candidate{field: a.field, value: number(n)} }
	passes := func(value *candidate) bool {
		held := 0
		for mix := range mixes(others) {
			if p.tries > maxTries || p.try(append(mix, value)) != nil {
				return false
			}
			if held++; held == most {
				break
			}
		}
		return true
	}
	if !ranged(a.field) {
		return slices.DeleteFunc(slices.Clone(a.values), func(value *candidate) bool { return !passes(value) })
	}
	start := slices.IndexFunc(a.values, passes)
	if start < 0 {
		return nil
	}
	// Numbers in these games are budgets: what passes is one stretch, so its ends are found by halving.
	edge := func(good, bad int) int {
		for good-bad > 1 || bad-good > 1 {
			if middle := (good + bad) / 2; passes(numbered(middle)) {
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
		var each []*candidate
		for n := a.field.Min; n <= a.field.Max; n++ {
			if passes(numbered(n)) {
				each = append(each, numbered(n))
			}
		}
		if len(each) > 2 {
			return each
		}
	}
	return []*candidate{numbered(low), numbered(high)}
}

func ranged(f *input.Field) bool { return f.Type == "integer" || f.Type == "number" }
func number(n int) any           { return input.Number(strconv.Itoa(n)) }

func wholeNumber(c *candidate) int {
	n, _ := strconv.ParseFloat(string(c.value.(input.Number)), 64)
	return int(n)
}
