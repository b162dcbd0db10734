package roster

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"affray/domain/input"
	"affray/domain/power"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// Source is what a file tells of a character, beside its sheet.
type Source struct {
	// Says has the parts of a sheet that the file speaks for, even where it leaves them empty. Each is keys with / between.
	Says []string
	// ID is what the tool calls the character. It becomes the external id, unless that is taken.
	ID string
}

// Updated is the character with all that a file says in place of its own. It is the same one if that changes nothing.
// Cut has a phrase for any wounds or resources that the new sheet has no room for.
func (c *Character) Updated(read *Character, now time.Time) (next *Character, cut []string, err error) {
	tree, given, says := c.Tree(), read.Tree(), read.Source.Says
	if given["external_id"] != nil {
		tree["external_id"] = given["external_id"]
	}
	wounds, listed := sheet.DamageOf(tree["health"]), tree["powers"]
	wounds = maps.Clone(wounds)
	for _, path := range says {
		// A file that lacks the external id is no reason to lose it.
		if path != "external_id" {
			copyPath(tree, given, strings.Split(path, "/"))
		}
	}
	if !slices.Contains(says, "status") && !reflect.DeepEqual(wounds, sheet.DamageOf(tree["health"])) {
		// The status went with the old wounds.
		delete(tree, "status")
	}
	if !slices.Contains(says, "supplements") && c.SupplementBytes() > 0 {
		c.keepHousePowers(tree, listed)
	}
	is, cut, err := Fit(c.System, tree)
	if err != nil {
		return nil, nil, problem.Field("", "%s: the file and the roster together make no sheet: %s", input.Clip(c.Name), problem.Clause(err))
	}
	return c.next(is, now), cut, nil
}

// copyPath makes one place in a tree what it is in another, where it may be missing.
func copyPath(to, from input.Object, path []string) {
	key := path[0]
	if len(path) > 1 {
		inner, _ := from[key].(input.Object)
		if _, ok := to[key].(input.Object); !ok {
			to[key] = input.Object{}
		}
		copyPath(to[key].(input.Object), inner, path[1:])
	} else if to[key] = from[key]; to[key] == nil {
		delete(to, key)
	}
}

// keepHousePowers lists again those of a character's powers that only its supplements have, since no tool knows of them.
func (c *Character) keepHousePowers(tree input.Object, listed any) {
	set, _ := takeSupplements(c.System, maps.Clone(tree), nil) // Any fault is reported when the whole sheet is read.
	old, _ := listed.([]any)
	powers, _ := tree["powers"].([]any)
	for _, item := range old {
		if id, _ := item.(string); !slices.Contains(powers, item) && power.Of(c.System).Find(id) == nil && power.Of(set.System(c.System)).Find(id) != nil {
			powers = append(powers, item)
		}
	}
	tree["powers"] = powers
}

// withExternalID is a copy of a character that is not yet in the roster.
func (c *Character) withExternalID(id string) *Character {
	labelled := *c
	labelled.Sheet = slices.Clone(c.Sheet)
	labelled.Sheet[slices.IndexFunc(c.Sheet, func(f sheet.Field) bool { return f.Name == "external_id" })].Value = input.Encode(id)
	return &labelled
}
