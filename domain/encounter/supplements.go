package encounter

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/sheet"
	"affray/domain/supplement"
)

// SupplementsInput is the house rules of an encounter, when making it or in a patch.
type SupplementsInput struct {
	Own      []any `json:"supplements" validate:"max=10" schema:"SupplementChoice" doc:"House rules, which are copied in. A later one wins. A patch replaces the whole list."`
	Borrowed []any `json:"character_supplements" validate:"max=10" schema:"SupplementChoice" doc:"Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options."`
}

// readSupplements replaces each of the two lists that a body has.
func (e *Encounter) readSupplements(r *input.Reader, body input.Object, in *SupplementsInput, env Env) (err error) {
	if _, given := body["supplements"]; given {
		e.Supplements.Own, err = supplement.ReadList(e.System, r, "/supplements", in.Own, env.Supplement)
	}
	if _, given := body["character_supplements"]; given && err == nil {
		e.Supplements.Borrowed, err = supplement.ReadList(e.System, r, "/character_supplements", in.Borrowed, env.Supplement)
	}
	if over := e.Supplements.Check(); over != nil {
		r.Fault("/supplements", "%v", over)
	}
	return err
}

// withNamesOfSupplements is a command for the log. The event has the documents already, and they may be large.
func (e *Encounter) withNamesOfSupplements(body input.Object) input.Object {
	body = maps.Clone(body)
	for key, list := range map[string][]*supplement.Supplement{"supplements": e.Supplements.Own, "character_supplements": e.Supplements.Borrowed} {
		if body[key] != nil {
			body[key] = combat.NamesOf(list, func(s *supplement.Supplement) string { return s.Name })
		}
	}
	return body
}

func (e *Encounter) borrow(documents []any) error {
	var r input.Reader
	brought, err := supplement.ReadList(e.System, &r, "/supplements", documents, nil)
	set := e.Supplements.Borrowing(e.System, brought)
	if err = cmp.Or(err, r.Err(), set.Check()); err != nil || set.Equal(e.Supplements) {
		return err
	}
	e.Supplements = set
	return e.reopenOn(set.System(e.System))
}

// changeSystem puts a fight on the system of its new supplements. A condition that only the old ones knew ends.
func (e *Encounter) changeSystem(t *combat.Table) error {
	system := e.Supplements.System(e.System)
	for _, c := range e.Combatants {
		t.LiftWhere(c, func(held combat.Condition) bool {
			_, was := e.System.ConditionType(held.Name)
			_, is := system.ConditionType(held.Name)
			return was && !is && held.Ruling == nil && len(held.Modifiers) == 0
		})
	}
	if err := e.reopenOn(system); err != nil {
		return problem.Field("/supplements", "%s", problem.Clause(err))
	}
	settle(t, e.Combatants)
	return nil
}

// settle fits tracks and resources to the powers that combatants now have.
func settle(t *combat.Table, combatants []*combat.Combatant) {
	for _, c := range combatants {
		for _, resource := range t.System.Resources {
			c.SetResource(resource.Name, min(c.Resource(resource.Name), c.ResourceMax(resource.Name)))
		}
		t.Settle(c, "")
		t.TryEffects(c)
	}
}

// reopenOn changes the system, and reads everyone afresh, since a sheet and a condition keep the effects that they were read with.
func (e *Encounter) reopenOn(system *combat.System) error {
	stored := e.storeCombatants()
	e.System = system
	for i, doc := range stored {
		c, err := sheet.Open(&e.Fight, doc, nil)
		if err != nil {
			return fmt.Errorf("a condition of %s has effects that need what would be gone; end it first (%s)", doc.ID, problem.Clause(err))
		}
		*e.Combatants[i] = *c
	}
	for _, c := range e.Combatants {
		if !c.HasRoomFor(combat.Condition{}) {
			return fmt.Errorf("would give %s more than %d effects, the limit for one combatant", c.ID, combat.MaxEffects)
		}
	}
	return nil
}

// supplementsDoc is the stored form of a supplement.Set.
type supplementsDoc struct {
	Own      []jsontext.Value `json:"supplements,omitempty"`
	Borrowed []jsontext.Value `json:"character_supplements,omitempty"`
}

func textsOf(list []*supplement.Supplement) []jsontext.Value {
	texts := make([]jsontext.Value, len(list))
	for i, s := range list {
		texts[i] = s.Text
	}
	return texts
}

func (e *Encounter) supplementsDoc() supplementsDoc {
	return supplementsDoc{textsOf(e.Supplements.Own), textsOf(e.Supplements.Borrowed)}
}

// open gives an encounter the stored supplements, and returns the system that they make.
func (doc *supplementsDoc) open(e *Encounter) (*combat.System, error) {
	var r input.Reader
	e.Supplements = supplement.Set{}
	for i, text := range slices.Concat(doc.Own, doc.Borrowed) {
		list, pointer := &e.Supplements.Own, "/supplements"
		if i >= len(doc.Own) {
			list, pointer = &e.Supplements.Borrowed, "/character_supplements"
		}
		s := supplement.Open(e.System, &r, input.At(pointer, len(*list)), text)
		if s == nil {
			return nil, errors.New(problem.Clause(r.Err()))
		}
		*list = append(*list, s)
		if err := e.Supplements.Check(); err != nil {
			return nil, fmt.Errorf("%s: %w", pointer, err)
		}
	}
	return e.Supplements.System(e.System), nil
}
