package roster

import (
	"cmp"
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/supplement"
)

// SupplementsInput is a character's house rules.
type SupplementsInput struct {
	Supplements []any `json:"supplements" validate:"max=10" schema:"SupplementChoice" doc:"House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks."`
}

// WithWholeSupplements is a character's body, or a patch of one, with the documents in place of any ids and names of supplements.
func WithWholeSupplements(s *combat.System, body input.Object, load supplement.Loader) (input.Object, error) {
	if body["supplements"] == nil {
		return body, nil
	}
	body = maps.Clone(body)
	set, err := takeSupplements(s, body, load)
	body["supplements"] = input.Tree(set.Own)
	return body, err
}

// takeSupplements takes the supplements out of a body, and reads them.
func takeSupplements(s *combat.System, body input.Object, load supplement.Loader) (set supplement.Set, err error) {
	var r input.Reader
	var in SupplementsInput
	r.Object("", split(body, &in), &in)
	set.Own, err = supplement.ReadList(s, &r, "/supplements", in.Supplements, load)
	if over := set.Check(); over != nil {
		r.Fault("/supplements", "%v", over)
	}
	return set, cmp.Or(err, r.Err())
}

// bringSupplements gives a character's tree those of an encounter's supplements that a combatant's sheet needs. Its own still win.
func bringSupplements(tree input.Object, e *encounter.Encounter, c *combat.Combatant) error {
	held, err := takeSupplements(e.System, maps.Clone(tree), nil)
	if err != nil {
		return err
	}
	ids := slices.Clone(c.Powers)
	for _, w := range c.Weapons {
		ids = append(ids, w.ID, w.Base)
	}
	if c.Armor != nil {
		ids = append(ids, c.Armor.ID, c.Armor.Base)
	}
	for _, condition := range lastingConditions(&e.Fight, c) {
		ids = append(ids, condition.Name)
	}
	tree["supplements"] = input.Tree(append(e.Supplements.Defining(e.System, ids, held), held.Own...))
	return nil
}

// SupplementBytes is the size of the character's copies.
func (c *Character) SupplementBytes() int { return len(c.Sheet.Get("supplements")) }
