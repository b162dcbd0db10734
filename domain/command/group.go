package command

import (
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

type targetsParams struct {
	Targets []string `json:"targets" of:"combatant" validate:"min=1,max=200" doc:"Several combatants or sides, in place of target."`
}

type actorsParams struct {
	Actors []string `json:"actors" of:"combatant" validate:"min=1,max=200" doc:"Several combatants or sides who each do this. Only the Storyteller may name them."`
}

// GroupParams is the struct of the parameter that lists a group for an action, or nil if it takes none.
func GroupParams(action *combat.ActionType) any {
	switch action.Several {
	case combat.Targets:
		return &targetsParams{}
	case combat.Actors:
		return &actorsParams{}
	}
	return nil
}

// Sides lists the sides that have a member whom a viewer sees.
func Sides(f *combat.Fight, filter narrate.Filter) (sides []string) {
	for _, c := range f.Combatants {
		if filter.Sees(c.ID) && !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// withSidesSpelt is a body in whose lists of combatants each side has been replaced by its members (ALL-32).
// BySide lists those who are there only as members. The body is returned as it is if it names no side.
func withSidesSpelt(f *combat.Fight, filter narrate.Filter, r *input.Reader, action *combat.ActionType, body input.Object) (spelt input.Object, bySide []string) {
	spelt = body
	for _, key := range slices.Sorted(maps.Keys(body)) {
		list, isList := body[key].([]any)
		if field := input.ShapeOf(action.New()).Field(key); !isList || key != action.Several && (field == nil || field.Leaf().Of != "combatant") {
			continue
		}
		if ids, added := spellSides(f, filter, r, "/"+key, list); added != nil {
			spelt, bySide = maps.Clone(spelt), append(bySide, added...)
			spelt[key] = ids
		}
	}
	return spelt, bySide
}

func spellSides(f *combat.Fight, filter narrate.Filter, r *input.Reader, pointer string, list []any) (spelt []any, added []string) {
	if len(list) > combat.MaxCombatants {
		return list, nil
	}
	visible, sides := filter.IDs(combat.IDs(f.Combatants)), Sides(f, filter)
	named := make([]string, len(list))
	for i, item := range list {
		name, _ := item.(string)
		named[i], _ = input.Match(name, visible)
	}
	for i, item := range list {
		name, isName := item.(string)
		side, isSide := input.Match(name, sides)
		if named[i] != "" || !isName {
			spelt = append(spelt, item)
			continue
		}
		if !isSide {
			r.Name(input.At(pointer, i), "combatant", name, append(slices.Clip(visible), slices.DeleteFunc(slices.Clone(sides), func(s string) bool { return slices.Contains(visible, s) })...))
			continue
		}
		members := slices.DeleteFunc(f.GetAll(visible), func(c *combat.Combatant) bool {
			return c.Side != side || c.Status == combat.Dead || c.Status == combat.Fled
		})
		if len(members) == 0 {
			r.Fault(input.At(pointer, i), "names the side %s, all of whom are dead or have fled", side)
		}
		for _, c := range members {
			if added = append(added, c.ID); slices.Contains(named, c.ID) || slices.Contains(spelt, any(c.ID)) {
				added[len(added)-1] = ""
			} else {
				spelt = append(spelt, c.ID)
			}
		}
	}
	return spelt, added
}

// readGroup reads a command that lists a group, as one command for each member. Sent is the body before its sides were spelt out.
func readGroup(f *combat.Fight, filter narrate.Filter, action *combat.ActionType, body, sent input.Object, bySide []string) (*Request, error) {
	list, single := action.Several, "target"
	if list == combat.Actors {
		single = "actor"
	}
	if filter.Viewer.Role != narrate.Storyteller {
		return nil, problem.Forbid("Only the Storyteller may give %s to %s.", list, narrate.Words(action.Name))
	}
	var group targetsParams
	r := input.Reader{Lexicon: Lexicon(f, filter, nil, combat.IDs(f.Combatants))}
	if r.Field("/"+list, body[list], &group, "targets"); body[single] != nil {
		r.Fault("/"+list, "cannot be given together with %s", single)
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	var whole *Request
	for _, id := range group.Targets {
		own := maps.Clone(body)
		delete(own, list)
		if own[single] = id; action.Name == combat.TestType {
			own["reflexive"] = true
		}
		member, err := readOne(f, filter, action, own)
		if err != nil {
			return nil, err
		}
		if whole == nil {
			whole = new(*member)
			whole.Actor, whole.Body = "", sent
		}
		whole.Members = append(whole.Members, combat.Member{Command: member.Command, Of: id, BySide: slices.Contains(bySide, id)})
	}
	return whole, nil
}
