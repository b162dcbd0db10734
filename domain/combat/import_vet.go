package combat

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"affray/domain/input"
	"affray/domain/problem"
)

// Bounds far beyond any fight, that keep a file's numbers from overflowing or from making a loop long.
const (
	maxCount = 1_000_000_000
	maxBoxes = 1000
	maxSmall = 10_000
	maxWords = 4000
)

func within[N int | int64](n, least, most N) bool { return n >= least && n <= most }

// vet checks all that the rules take for granted in a state that they did not make.
func (e *Encounter) vet() error {
	if !within(e.Version, 1, maxFileEvents) || !within(e.last, 0, e.Version) || !within(e.throws, 0, 1<<50) || !within(e.Turn.ID, 0, maxCount) || !within(e.unseenTurns, 0, e.Turn.ID) || !plausible(e.CreatedAt) {
		return errors.New("its version, last, throws, turn id or created_at is out of bounds")
	}
	err := e.vetSettings()
	for i := 0; err == nil && i < len(e.Combatants); i++ {
		err = cmp.Or(e.vetCombatant(e.Combatants[i], true), worded(e.checkExternalID(e.Combatants[i])))
	}
	if err = cmp.Or(err, e.vetFight()); err != nil || e.paused == nil {
		return err
	}
	if err := e.vetPause(); err != nil {
		return fmt.Errorf("the paused action: %w", err)
	}
	return nil
}

// worded is a problem as a part of a sentence.
func worded(err error) error {
	if p, ok := errors.AsType[*problem.Error](err); ok {
		return errors.New(p.Detail)
	}
	return err
}

// reread holds a struct to the checks that a request for it would meet, and to the spelling that it would get.
func reread(r *input.Reader, pointer string, value, fresh any) {
	faults := r.Faults()
	if r.Object(pointer, input.Tree(value), fresh); r.Faults() > faults {
		return
	}
	if !bytes.Equal(input.Encode(value), input.Encode(fresh)) {
		r.Fault(pointer, "has a name that is not spelt as it is stored")
	} else if check, ok := fresh.(interface{ Validate() error }); ok && check.Validate() != nil {
		r.Fault(pointer, "%v", check.Validate())
	}
}

// given leaves out of a body the texts that are empty, as a request would.
func given(body input.Object) input.Object {
	for key, value := range body {
		if value == "" {
			delete(body, key)
		}
	}
	return body
}

func (e *Encounter) vetSettings() error {
	r := input.Reader{Lexicon: e.System.Lexicon}
	var in SettingsInput
	r.Object("", given(input.Tree(e.Settings).(input.Object)), &in)
	readMetadata(&r, "/metadata", in.Metadata)
	reread(&r, "/options", &e.Common, &CommonOptions{})
	reread(&r, "/options", e.Options, e.System.Presets[0].Options())
	if e.Metadata != nil && e.Metadata.Kind() != '{' {
		r.Fault("/metadata", "must be an object")
	}
	return worded(r.Err())
}

// vetFight checks the turn, and all that ties combatants to each other.
func (f *Fight) vetFight() error {
	turn, known := &f.Turn, make(map[string]bool, len(f.Combatants))
	for _, c := range f.Combatants {
		known[c.ID] = true
	}
	named := slices.Clone(turn.Order)
	for _, slot := range turn.Queue {
		named = append(named, slot.ID)
	}
	if turn.Current != "" {
		named = append(named, turn.Current)
	}
	for _, c := range f.Combatants {
		for i := range c.Conditions {
			if by := c.Conditions[i].By; by != "" {
				named = append(named, by)
			}
		}
	}
	if i := slices.IndexFunc(named, func(id string) bool { return !known[id] }); i >= 0 {
		return fmt.Errorf("the turn or a condition names %q, who is not in the encounter", input.Clip(named[i]))
	}
	underWay := turn.Current != "" || len(turn.Queue) > 0
	switch seated := len(slices.Compact(slices.Sorted(slices.Values(turn.Order)))); {
	case len(known) != len(f.Combatants) || len(known) > MaxCombatants:
		return fmt.Errorf("two combatants have one id, or there are more than %d", MaxCombatants)
	case !slices.Contains(AnyStage, f.Stage):
		return fmt.Errorf("the status %q is not known", input.Clip(string(f.Stage)))
	case seated != len(turn.Order), f.Stage == Fighting && seated != len(known):
		return errors.New("the order does not list everyone once")
	case !within(turn.Round, 0, maxCount) || len(turn.Queue) > maxSmall:
		return errors.New("the round or the queue is out of bounds")
	case f.phaseIndex() < 0 && (turn.Phase != "" || underWay):
		return fmt.Errorf("the phase %q is not known", input.Clip(turn.Phase))
	case f.Stage != Fighting && underWay, f.Stage == Setup && (turn.Round > 0 || turn.Phase != ""):
		return errors.New("a turn is under way in a fight that is not")
	}
	return nil
}

func (f *Fight) vetCombatant(c *Combatant, sheetToo bool) error {
	r := input.Reader{Lexicon: f.System.Lexicon}
	if sheetToo {
		f.System.vetSheet(&r, c)
	}
	f.System.vetStanding(&r, c)
	f.System.vetOwn(&r, reflect.ValueOf(c.Own()))
	if own, ok := c.Own().(Vetted); ok && r.Faults() == 0 {
		if err := own.Vet(); err != nil {
			r.Fault("/own", "%v", err)
		}
	}
	if err := r.Err(); err != nil {
		return fmt.Errorf("the combatant %q: %w", input.Clip(c.ID), worded(err))
	}
	return nil
}

func (s *System) vetSheet(r *input.Reader, c *Combatant) {
	asked := func(sheet *Sheet) input.Object {
		body := input.Tree(sheet).(input.Object)
		// An id may have grown past a request's limit by its number.
		maps.DeleteFunc(body, func(key string, _ any) bool { return key == "id" || input.ShapeOf(&SheetInput{}).Field(key) == nil })
		return given(body)
	}
	read := s.readSheet(r, "", asked(c.Sheet)).sheet
	read.Metadata = c.Metadata
	switch {
	case r.Faults() > 0:
	case !validID(c.ID) || len(c.ID) > 500 || !within(c.Joined, 0, maxCount) || c.Metadata != nil && c.Metadata.Kind() != '{':
		r.Fault("", "its id, joined or metadata is not one that a combatant can have")
	case !reflect.DeepEqual(asked(&read), asked(c.Sheet)):
		r.Fault("", "its sheet lacks a field, or has a name that is not spelt as it is stored")
	}
	reread(r, "/extra", c.Extra, s.Extra())
	if c.Armor != nil {
		s.Armor.vet(r, "/armor", c.Armor)
	}
	if len(c.Weapons) > 20*MaxCombatants {
		r.Fault("/weapons", "has more than a whole encounter can")
		return
	}
	ids := map[string]bool{}
	for i, w := range c.Weapons {
		if s.Weapons.vet(r, input.At("/weapons", i), w.Gear); ids[w.ID] {
			r.Fault(input.At("/weapons", i), "has the id of another")
		}
		ids[w.ID] = true
	}
}

func (c Catalogue) vet(r *input.Reader, pointer string, gear *Gear) {
	if c.Find(gear.ID) == gear {
		return
	}
	r.Field(pointer+"/name", gear.Name, &GearInput{}, "name")
	if !validID(gear.ID) || len(gear.ID) > maxWords || len(gear.Base) > maxWords {
		r.Fault(pointer+"/id", "is not an id")
	}
	reread(r, pointer, gear.Stats, c.Blank())
}

func (s *System) wholeTrack(t Track) bool {
	return within(t.Max, 1, maxBoxes) && slices.Min(t.Marks[:]) >= 0 && slices.Max(t.Marks[:]) <= t.Max && t.Filled() <= t.Max &&
		!slices.ContainsFunc(t.Marks[len(s.DamageTypes):], func(marks int) bool { return marks != 0 })
}

func (s *System) vetStanding(r *input.Reader, c *Combatant) {
	if !s.wholeTrack(c.Health) {
		r.Fault("/health", "is not a track: it has %d boxes and the marks %v", c.Health.Max, c.Health.Marks)
	}
	if !c.Status.Known() {
		r.Fault("/status", "is not known")
	}
	if !within(c.Initiative, -maxCount, maxCount) || !within(c.ActionsLeft, 0, maxSmall) || !within(c.FirstRound, 0, maxCount) {
		r.Fault("", "its initiative, actions_left or first_round is out of bounds")
	}
	if slices.ContainsFunc(s.Resources, func(resource Resource) bool { return !within(c.Resource(resource.Name), 0, maxSmall) }) {
		r.Fault("/resources", "is out of bounds")
	}
	for i, w := range c.Weapons {
		if !within(w.Ammo, 0, maxSmall) || !within(w.Loading, 0, maxSmall) {
			r.Fault(input.At("/weapons", i), "has ammo or loading out of bounds")
		}
	}
	if len(c.Conditions) > 200 {
		r.Fault("/conditions", "has too many")
		return
	}
	for i := range c.Conditions {
		condition, at := &c.Conditions[i], input.At("/conditions", i)
		if r.Field(at, condition.Name, &ConditionInput{}, "name"); c.Condition(condition.Name) != condition ||
			!within(condition.Rounds, 0, maxCount) || !within(condition.Value, -maxCount/100, maxCount/100) {
			r.Fault(at, "is repeated, or has rounds or a value out of bounds")
		}
		if condition.Until != "" {
			r.Field(at+"/until", condition.Until, &ConditionInput{}, "until")
		}
		if condition.Modifiers != nil {
			r.Field(at+"/modifiers", input.Tree(condition.Modifiers), &ConditionInput{}, "modifiers")
		}
	}
}

// vetOwn bounds whatever a system keeps on a combatant.
func (s *System) vetOwn(r *input.Reader, v reflect.Value) {
	sound := true
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[Track]():
		sound = s.wholeTrack(v.Interface().(Track))
	case kind == reflect.Pointer && !v.IsNil():
		s.vetOwn(r, v.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			s.vetOwn(r, v.Field(i))
		}
	case kind == reflect.Slice || kind == reflect.Array:
		sound = v.Len() <= maxBoxes
		for i := 0; sound && i < v.Len(); i++ {
			s.vetOwn(r, v.Index(i))
		}
	case kind == reflect.String:
		sound = v.Len() <= maxWords*16
	case v.CanInt():
		sound = within(v.Int(), -maxCount, maxCount)
	case v.CanFloat():
		sound = math.Abs(v.Float()) <= maxCount
	}
	if !sound {
		r.Fault("/own", "has a value out of bounds: %.60v", fmt.Sprint(v))
	}
}

func (e *Encounter) vetPause() error {
	p, s := e.paused, e.System
	if !earlierSeqs(p.Seqs, e.Version+1) || p.Seqs[0] <= e.last || p.By != Storyteller && p.By != Player || p.Command.Kind() != '{' {
		return errors.New("its seqs, by or command is not one that it can have")
	}
	if p.Prompt == nil || len(p.Beats) == 0 || e.Get(p.Prompt.Combatant) == nil || p.Actor != "" && e.Get(p.Actor) == nil {
		return errors.New("it has no prompt, or names someone who is not in the encounter")
	}
	// One that no longer reads is cancelled when it is answered, as after an upgrade.
	if name, _ := input.Tree(p.Command).(input.Object)["type"].(string); input.Normal(name) == answerType || input.Normal(name) == undoType {
		return errors.New("its command is not one that can pause")
	}
	listed := func(choice bool, name string) bool {
		return choice && slices.Contains(s.Names("choice"), name) || !choice && slices.Contains(s.Names("roll"), name)
	}
	open := p.Beats[len(p.Beats)-1]
	if !open.Open || open.Entry != nil || open.Answer != nil || open.Choice != (p.Prompt.Kind == "choice") || !listed(open.Choice, p.Prompt.Name) ||
		!strings.HasPrefix(open.Key, p.Prompt.Combatant+"."+p.Prompt.Name) {
		return errors.New("its prompt is not for the roll or choice that it stopped at")
	}
	var r input.Reader
	for i, b := range p.Beats {
		at := input.At("/beats", i)
		if s.vetStoredEntry(&r, at, b.Entry); !strings.Contains(b.Key, ".") {
			r.Fault(at, "has no key")
		}
	}
	for i, g := range p.Given {
		at := input.At("/given", i)
		if s.vetStoredEntry(&r, at, g.Entry); (g.Entry == nil) == (g.Answer == nil) || !listed(g.Answer != nil, g.Name) || !within(g.Nth, 1, 250) {
			r.Fault(at, "is not a roll or choice that can be given")
		}
	}
	return worded(r.Err())
}

func (s *System) vetStoredEntry(r *input.Reader, pointer string, e *entry) {
	if e == nil {
		return
	}
	if slices.ContainsFunc(e.Faces, func(face int) bool { return !within(face, 0, 10) }) {
		r.Fault(pointer, "has a face that no die has")
	}
	s.vetFaces(r, pointer, e.Faces)
	r.Object(pointer, input.Tree(e.Statement), &entry{})
}
