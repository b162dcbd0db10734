package sheet

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
)

// CountInput is what a new combatant has beside a sheet.
type CountInput struct {
	Count           int            `json:"count" validate:"min=1,max=200" doc:"Make so many, numbered, on one side."`
	GroupInitiative bool           `json:"group_initiative" doc:"They roll initiative once, for all."`
	Recovery        map[string]int `json:"recovery" keys:"recovery" validate:"max=4,dive,min=0,max=10000000" doc:"What already counts towards healing the next box, as a character of the roster has it."`
}

// Loader finds a sheet in the roster, or returns nil if there is none of that id in this system.
type Loader func(system *combat.System, id string) (input.Object, error)

// Add reads one entry of a cast and adds to the fight those whom it makes. More are further structs to read the entry into.
func Add(f *combat.Fight, r *input.Reader, pointer string, body any, load Loader, more ...any) ([]*combat.Combatant, error) {
	faults := r.Faults()
	var saved input.Object
	if object, ok := body.(input.Object); ok {
		if id, ok := object["character"].(string); ok {
			if object["stock"] != nil {
				r.Fault(pointer+"/stock", "cannot go with character; give one of them")
				return nil, nil
			}
			var err error
			if saved, err = load(f.System, id); err != nil {
				return nil, err
			}
			if saved == nil {
				r.Fault(pointer+"/character", "is not a %s character in this account's roster", f.System.ID)
				return nil, nil
			}
			merged := Merge(saved, object)
			if object["supplements"] == nil {
				// The loader has seen to the character's own.
				delete(merged, "supplements")
			}
			if _, newWounds := object["health"]; newWounds && object["status"] == nil {
				// The saved status went with the saved wounds.
				delete(merged, "status")
			}
			body = merged
		}
	}
	if body = overStock(f.System, r, pointer, body); r.Faults() > faults {
		return nil, nil
	}
	m := CountInput{Count: 1}
	d := Read(f.System, r, pointer, body, append(more, &m)...)
	if saved != nil {
		d.Sheet.Origin = OriginOf(f.System, saved)
	}
	if m.Count > 1 && d.ExternalID != "" {
		r.Fault(pointer+"/external_id", "cannot be shared by a count of %d; add them one by one", m.Count)
	}
	if len(f.Combatants)+m.Count > combat.MaxCombatants {
		r.Fault(pointer, "would pass the limit of %d combatants in an encounter", combat.MaxCombatants)
	}
	if r.Faults() > faults {
		return nil, nil
	}
	var made []*combat.Combatant
	for len(made) < m.Count && r.Faults() == faults {
		c, err := addOne(f, r, d, m, made)
		if err != nil {
			return nil, err
		}
		// Wounds alone cannot tell torpor from a full track, nor how a character of the roster died.
		if d.Status.Wounded() && d.Status != "" && (c.Health.Full() || saved != nil) {
			c.Status = d.Status
		}
		made = append(made, c)
	}
	return made, nil
}

// overStock merges an entry of a cast over the stock that it names, if it names any.
func overStock(s *combat.System, r *input.Reader, pointer string, body any) any {
	object, _ := body.(input.Object)
	name, named := object["stock"].(string)
	if !named {
		return body
	}
	ids := combat.NamesOf(s.Stock, func(stock combat.Stock) string { return stock.ID })
	id, known := r.Name(pointer+"/stock", "stock combatant", name, ids)
	if !known {
		return body
	}
	return Merge(s.Stock[slices.Index(ids, id)].Sheet, object)
}

func addOne(f *combat.Fight, r *input.Reader, d *Draft, m CountInput, fellows []*combat.Combatant) (*combat.Combatant, error) {
	sheet := d.Sheet
	sheet.Side = sideNamed(f, sheet.Side, nil)
	taken := func(id string) bool { return f.Get(id) != nil }
	stem := cmp.Or(d.ID, combat.Slug(sheet.Name, "-", "combatant"))
	switch {
	case m.Count > 1:
		n := 1
		for taken(stem + "-" + strconv.Itoa(n)) {
			n++
		}
		number, name := strconv.Itoa(n), []rune(sheet.Name)
		sheet.ID, sheet.Name = stem+"-"+number, string(name[:min(len(name), 199-len(number))])+" "+number
	case d.ID != "" && taken(d.ID):
		return nil, problem.New(problem.Refused, "id_taken", "Another combatant has the id %s; give another, or leave it out.", d.ID).With("existing", d.ID)
	default:
		sheet.ID = combat.FreeID(stem, "-", taken)
	}
	if m.GroupInitiative {
		if sheet.Group = sheet.ID; len(fellows) > 0 {
			sheet.Group = fellows[0].ID
		}
	}
	if last := len(f.Combatants) - 1; last >= 0 {
		sheet.Joined = f.Combatants[last].Joined + 1
	}
	// Rules.Admit may change it, and a count shares one draft.
	extra := reflect.New(reflect.TypeOf(sheet.Extra).Elem())
	extra.Elem().Set(reflect.ValueOf(sheet.Extra).Elem())
	sheet.Extra = extra.Interface()

	c := f.NewCombatant(&sheet)
	c.Weapons, c.Conditions = slices.Clone(d.weapons), slices.Clone(d.conditions)
	if d.Initiative != nil {
		c.Initiative, c.HasInitiative = *d.Initiative, true
	}
	f.Combatants = append(f.Combatants, c)
	fillTracks(f, r, d, c, nil)
	for _, counter := range f.System.Recovery {
		*counter.Of(f, c) = m.Recovery[counter.Name]
	}
	return c, CheckExternalID(f, c)
}

// sideNamed spells a side as its other members do, so that "Gang" does not end up fighting "gang".
func sideNamed(f *combat.Fight, side string, but *combat.Combatant) string {
	var sides []string
	for _, c := range f.Combatants {
		if c != but && !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	if known, ok := input.Match(side, sides); ok {
		return known
	}
	return side
}

// CheckExternalID refuses an external id that another combatant of the fight has.
func CheckExternalID(f *combat.Fight, c *combat.Combatant) error {
	for _, other := range f.Combatants {
		if other != c && c.ExternalID != "" && other.ExternalID == c.ExternalID {
			return problem.New(problem.Refused, "external_id_taken", "%s already has that external_id.", other.Name).With("existing", other.ID)
		}
	}
	return nil
}
