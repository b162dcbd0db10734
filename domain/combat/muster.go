package combat

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"affray/domain/input"
	"affray/domain/problem"
)

// Muster is what a new combatant has beside a sheet.
type Muster struct {
	Count           int            `json:"count" validate:"min=1,max=200" doc:"Make so many, numbered, on one side."`
	GroupInitiative bool           `json:"group_initiative" doc:"They roll initiative once, for all."`
	Recovery        map[string]int `json:"recovery" keys:"recovery" validate:"max=4,dive,min=0,max=10000000" doc:"What already counts towards healing the next box, as a character of the roster has it."`
}

// Arrival is what a combatant who is added to an encounter has beside that.
type Arrival struct {
	Ambushed bool           `json:"ambushed" doc:"A late arrival who may be surprised."`
	Dice     map[string]any `json:"dice" validate:"max=1000" schema:"EnteredDice" doc:"Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest."`
}

// muster reads one entry of a cast and adds those whom it makes.
func (e *Encounter) muster(r *input.Reader, pointer string, body any, env Env, more ...any) ([]*Combatant, error) {
	faults := r.Faults()
	var saved input.Object
	if object, ok := body.(input.Object); ok {
		if id, ok := object["character"].(string); ok {
			var err error
			if saved, err = env.Character(e.System, id); err != nil {
				return nil, err
			}
			if saved == nil {
				r.Fault(pointer+"/character", "is not a %s character in this account's roster", e.System.ID)
				return nil, nil
			}
			merged := MergeSheet(saved, object)
			if _, newWounds := object["health"]; newWounds && object["status"] == nil {
				// The saved status went with the saved wounds.
				delete(merged, "status")
			}
			body = merged
		}
	}
	m := Muster{Count: 1}
	d := e.System.readSheet(r, pointer, body, append(more, &m)...)
	if saved != nil {
		d.sheet.Origin = e.System.origin(saved)
	}
	if m.Count > 1 && d.ExternalID != "" {
		r.Fault(pointer+"/external_id", "cannot be shared by a count of %d; add them one by one", m.Count)
	}
	if len(e.Combatants)+m.Count > MaxCombatants {
		r.Fault(pointer, "would pass the limit of %d combatants in an encounter", MaxCombatants)
	}
	if r.Faults() > faults {
		return nil, nil
	}
	var made []*Combatant
	for len(made) < m.Count && r.Faults() == faults {
		c, err := e.enlist(r, d, m, made)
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

func (e *Encounter) enlist(r *input.Reader, d *draft, m Muster, fellows []*Combatant) (*Combatant, error) {
	sheet := d.sheet
	sheet.Side = e.sideNamed(sheet.Side, nil)
	taken := func(id string) bool { return e.Get(id) != nil }
	stem := cmp.Or(d.ID, slug(sheet.Name, "-", "combatant"))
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
		sheet.ID = freeID(stem, "-", taken)
	}
	if m.GroupInitiative {
		if sheet.Group = sheet.ID; len(fellows) > 0 {
			sheet.Group = fellows[0].ID
		}
	}
	if last := len(e.Combatants) - 1; last >= 0 {
		sheet.Joined = e.Combatants[last].Joined + 1
	}
	// Rules.Admit may change it, and a count shares one draft.
	extra := reflect.New(reflect.TypeOf(sheet.Extra).Elem())
	extra.Elem().Set(reflect.ValueOf(sheet.Extra).Elem())
	sheet.Extra = extra.Interface()

	c := &Combatant{Sheet: &sheet, Weapons: slices.Clone(d.weapons), Conditions: d.conditions(), state: e.System.State()}
	c.Status = Active
	if d.Initiative != nil {
		c.Initiative, c.HasInitiative = *d.Initiative, true
	}
	e.Combatants = append(e.Combatants, c)
	e.equip(r, d, c, nil)
	for _, counter := range e.System.Recovery {
		*counter.Of(&e.Fight, c) = m.Recovery[counter.Name]
	}
	return c, e.checkExternalID(c)
}

// sideNamed spells a side as its other members do, so that "Gang" does not end up fighting "gang".
func (f *Fight) sideNamed(side string, but *Combatant) string {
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

func (f *Fight) checkExternalID(c *Combatant) error {
	for _, other := range f.Combatants {
		if other != c && c.ExternalID != "" && other.ExternalID == c.ExternalID {
			return problem.New(problem.Refused, "external_id_taken", "The combatant %s already has that external_id.", other.ID).With("existing", other.ID)
		}
	}
	return nil
}

func (e *Encounter) mayEdit(v Viewer) error {
	if v.Role != Storyteller {
		return problem.Forbid("Only the Storyteller may do this.")
	}
	return lens{}.problem(e.refuseIfFull())
}

// AddCombatants adds a combatant, or a count of them. Late arrivals act from the next round (ALL-10).
func (e *Encounter) AddCombatants(v Viewer, body input.Object, env Env) (*Change, error) {
	if err := cmp.Or(e.mayEdit(v), lens{}.problem(e.refuseIfPaused(lens{}))); err != nil {
		return nil, err
	}
	next := e.clone()
	r := input.Reader{Lexicon: e.System.Lexicon}
	var arrival Arrival
	made, err := next.muster(&r, "", body, env, &arrival)
	given := e.System.readGiven(&r, &Envelope{Dice: arrival.Dice}, IDs(next.Combatants))
	if err = cmp.Or(err, r.Err()); err != nil {
		return nil, err
	}
	t := next.table(&script{given: given, seen: make([]byte, len(given))})
	if len(made) > 1 {
		t.Say("%s join the fight", made)
	} else {
		t.Say("%s joins the fight", made)
	}
	if stopped := t.run(func() { t.welcome(made, arrival.Ambushed) }); stopped != nil {
		return nil, lens{}.problem(stopped.refusal)
	}
	t.warnOfUnused()
	if arrival.Ambushed && e.Stage != Fighting {
		t.Warn("no_surprise", "ambushed is for a late arrival, and is not kept; before the fight, name them in the ambushed of start")
	}
	record := e.newRecord("combatant_added", v, body, env)
	return e.conclude(next, t, record, []int64{record.Seq}), nil
}

func (t *Table) welcome(newcomers []*Combatant, ambushed bool) {
	for _, c := range newcomers {
		t.forgetStrangers(c)
	}
	for _, c := range newcomers {
		t.System.Rules.Settle(t, c, "")
	}
	if t.Stage != Fighting {
		return
	}
	for _, c := range newcomers {
		c.FirstRound = t.Turn.Round + 1
		t.Turn.Order = append(t.Turn.Order, c.ID)
	}
	t.System.Rules.Arrive(t, newcomers, ambushed)
}

// RemoveCombatant takes a combatant out of the encounter altogether.
func (e *Encounter) RemoveCombatant(v Viewer, id string, env Env) (*Change, error) {
	if err := e.mayEdit(v); err != nil {
		return nil, err
	}
	gone, err := e.seen(lens{}, id)
	if err = cmp.Or(err, lens{}.problem(e.refuseIfPaused(lens{}))); err != nil {
		return nil, err
	}
	next := e.clone()
	t := next.table(nil)
	t.Say("%s is taken out of the encounter", gone)
	next.Combatants = slices.DeleteFunc(next.Combatants, func(c *Combatant) bool { return c.ID == id })
	next.Turn.Order = slices.DeleteFunc(next.Turn.Order, func(other string) bool { return other == id })
	next.Turn.Queue = slices.DeleteFunc(next.Turn.Queue, func(s Slot) bool { return s.ID == id })
	for _, c := range next.Combatants {
		t.liftWhere(c, func(condition Condition) bool { return condition.By == id })
	}
	if next.Turn.Current == id {
		t.HandOn()
	}
	record := e.newRecord("combatant_removed", v, input.Object{"id": id}, env)
	if gone.Hidden {
		record.Disguise = asEndOfTurn(id)
	}
	return e.conclude(next, t, record, []int64{record.Seq}), nil
}
