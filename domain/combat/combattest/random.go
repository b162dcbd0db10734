package combattest

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
)

// Chooser makes up commands, legal and not.
type Chooser struct{ *rand.Rand }

func pick[T any](c Chooser, items []T) T { return items[c.IntN(len(items))] }

func (c Chooser) oneIn(n int) bool { return c.IntN(n) == 0 }

func number(n int) input.Number { return input.Number(strconv.Itoa(n)) }

// Fill makes a command from a legal action as a client that knows no rules
// would: each required parameter from its choices, and at most one optional.
func (c Chooser) Fill(actor string, action Doc, optional bool) input.Object {
	body := input.Object{"type": action.Text("type"), "actor": actor}
	if powers := action.List("powers"); len(powers) > 0 && c.oneIn(2) {
		action = pick(c, powers)
		body["power"] = action.Text("id")
	}
	params := action.List("params")
	extra := -1
	if optional && len(params) > 0 {
		extra = c.IntN(len(params))
	}
	for i, param := range params {
		if param.At("required").Value != true && i != extra {
			continue
		}
		switch name, choices := param.Text("name"), param.List("choices"); {
		case len(choices) > 0:
			body[name] = pick(c, choices).At("value").Value
		case param.At("min").Value != nil:
			body[name] = number(param.Int("min") + c.IntN(param.Int("max")-param.Int("min")+1))
		default:
			body[name] = "something"
		}
	}
	return body
}

// Wild makes up a command of the right shape, with no regard for the rules.
func (c Chooser) Wild(e *encounter.Encounter, verb *combat.ActionType) input.Object {
	actor := e.Current()
	if actor == nil || c.oneIn(3) {
		actor = pick(c, e.Combatants)
	}
	body := c.value(e, actor, input.ShapeOf(verb.New())).(input.Object)
	body["type"], body["force"], body["end_turn"] = verb.Name, c.oneIn(2), c.oneIn(5)
	// A blind guess seldom names a condition that its target has.
	if verb.Name == "clear_condition" && len(actor.Conditions) > 0 && !c.oneIn(4) {
		body["target"], body["condition"] = actor.ID, pick(c, actor.Conditions).Name
	}
	if !verb.NoActor {
		body["actor"] = actor.ID
	}
	if !c.oneIn(6) {
		c.aimPowers(body, actor, verb)
	}
	if single := strings.TrimSuffix(verb.Several, "s"); single != "" && c.oneIn(4) {
		delete(body, single)
		body[verb.Several] = []any{pick(c, []string{actor.ID, actor.Side}), pick(c, e.Combatants).Side}
	}
	if verb.Name == combat.AutoType {
		// One who is hidden would be given away by their first attack, and many rounds would be slow to check.
		if body["actors"], body["rounds"] = []any{actor.Side}, number(1); actor.Hidden {
			delete(body, "actors")
		}
	}
	if body["change"] != nil && c.oneIn(2) {
		body["change"] = input.Object{"target": pick(c, e.Combatants).ID}
	}
	if body["order"] != nil && c.oneIn(2) {
		// An order must list everyone once, which a random list seldom does.
		var order []any
		for _, i := range c.Perm(len(e.Combatants)) {
			order = append(order, e.Combatants[i].ID)
		}
		body["order"] = order
	}
	if c.oneIn(5) && body["modifiers"] == nil {
		body["modifiers"] = []any{input.Object{"dice": number(c.IntN(15) - 9), "reason": "luck"}}
	}
	if c.oneIn(3) {
		body["dice"] = input.Object{pick(c, e.System.Rolls).Name: pick(c, []any{number(0), number(c.IntN(8)), []any{number(1)}})}
	}
	if len(e.System.Choices) > 0 && c.oneIn(3) {
		choice := pick(c, e.System.Choices)
		body["answers"] = input.Object{choice.Name: pick(c, choice.Values)}
	}
	return body
}

func (c Chooser) value(e *encounter.Encounter, actor *combat.Combatant, s *input.Shape) any {
	switch s.Type {
	case "boolean":
		return !c.oneIn(4)
	case "integer", "number":
		return number(pick(c, []int{s.Min, min(s.Max, 1000), min(max(c.IntN(4), s.Min), s.Max), min(max(c.IntN(9), s.Min), s.Max)}))
	case "string":
		return pick(c, c.names(e, actor, s))
	case "array":
		items := make([]any, min(max(s.Min, c.IntN(3)), s.Max))
		for i := range items {
			items[i] = c.value(e, actor, s.Items)
		}
		return items
	}
	object := input.Object{}
	for _, f := range s.Fields {
		if f.Required || c.oneIn(2+len(s.Fields)/2) {
			object[f.Name] = c.value(e, actor, f.Shape)
		}
	}
	return object
}

func (c Chooser) names(e *encounter.Encounter, actor *combat.Combatant, s *input.Shape) []string {
	names, _ := e.System.Lexicon(s.Of)
	switch {
	case s.Enum != nil:
		return s.Enum
	case s.Of == "combatant":
		return combat.IDs(e.Combatants)
	case s.Of == "trait":
		names, _ = e.System.Lexicon("sheet_trait")
	case s.Of == "weapon":
		names = []string{combat.Unarmed}
		for _, w := range actor.Weapons {
			names = append(names, w.ID)
		}
		for _, gear := range actor.NaturalWeapons() {
			names = append(names, gear.ID)
		}
	case s.Of == "condition":
		for _, condition := range e.System.Conditions {
			names = append(names, condition.Name)
		}
		for _, condition := range pick(c, e.Combatants).Conditions {
			names = append(names, slices.Repeat([]string{condition.Name}, 5)...)
		}
	}
	if len(names) == 0 {
		return []string{"something"}
	}
	return names
}
