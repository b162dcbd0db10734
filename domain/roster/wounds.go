package roster

import (
	"maps"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/sheet"
)

// lastingConditions are those that outlast the fight.
func lastingConditions(f *combat.Fight, c *combat.Combatant) (lasting []combat.Condition) {
	for _, condition := range c.Conditions {
		// A Storyteller's own condition lasts unless it was given a limit.
		if known, ok := f.System.ConditionType(condition.Name); known.Lasting && condition.Until == "" || !ok && !condition.Limited() {
			condition.By = ""
			lasting = append(lasting, condition)
		}
	}
	return lasting
}

// lastingWounds is the damage, resources, status and conditions that outlast the fight, and are saved to the roster.
func lastingWounds(f *combat.Fight, c *combat.Combatant) input.Object {
	lasting := *c
	lasting.Conditions = lastingConditions(f, c)
	// The other statuses pass with the fight, or follow again from the track.
	if c.Status != combat.Dead && c.Status != combat.Torpor {
		lasting.Status = combat.Active
	}
	return woundsOf(f, &lasting)
}

// woundsOf is a combatant's damage, resources, status and conditions, as a character's sheet has them.
func woundsOf(f *combat.Fight, c *combat.Combatant) input.Object {
	tree := input.Tree(sheet.Whole(f, c)).(input.Object)
	for _, condition := range tree["conditions"].([]any) {
		// The character may lack the supplement that has the condition, and a name alone could be taken for a slip.
		shown := condition.(input.Object)
		if _, known := f.System.Unsupplemented().ConditionType(shown["name"].(string)); !known && shown["modifiers"] == nil {
			shown["modifiers"] = []any{}
		}
	}
	tree["recovery"] = input.Tree(recovery(f, c))
	return sheet.Wounds(f.System, tree)
}

// with is the character's sheet with those parts in place of its own.
func (c *Character) with(parts ...input.Object) (*Character, []string, error) {
	tree := c.Tree()
	for _, part := range parts {
		maps.Copy(tree, part)
	}
	return Fit(c.System, tree)
}

func (c *Character) origin() combat.Origin { return sheet.OriginOf(c.System, c.Tree()) }
