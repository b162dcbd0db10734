package archive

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

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// Bounds far beyond any fight, that keep a file's numbers from overflowing or from making a loop long.
const (
	maxCount = 1_000_000_000
	maxBoxes = 1000
	maxSmall = 10_000
	maxWords = 4000
)

func within[N int | int64](n, least, most N) bool { return n >= least && n <= most }

// validate checks all that the rules take for granted in a state that they did not make.
func validate(e *encounter.Encounter) error {
	if !within(e.Version, 1, maxFileEvents) || !within(e.LastUndoable, 0, e.Version) || !within(e.Throws, 0, 1<<50) || !within(e.Turn.ID, 0, maxCount) || !within(e.UnseenTurns, 0, e.Turn.ID) || !plausible(e.CreatedAt) {
		return errors.New("its version, last, throws, turn id or created_at is out of bounds")
	}
	err := validateSettings(e)
	for i := 0; err == nil && i < len(e.Combatants); i++ {
		err = cmp.Or(validateCombatant(&e.Fight, e.Combatants[i], true), detailOnly(sheet.CheckExternalID(&e.Fight, e.Combatants[i])))
	}
	if err = cmp.Or(err, validateFight(&e.Fight)); err != nil || e.Pause == nil {
		return err
	}
	if err := validatePause(e); err != nil {
		return fmt.Errorf("the paused action: %w", err)
	}
	return nil
}

// detailOnly turns a problem into a plain error of its detail, to go inside another message.
func detailOnly(err error) error {
	if p, ok := errors.AsType[*problem.Error](err); ok {
		return errors.New(p.Detail)
	}
	return err
}

// reread reads a struct into blank as if a request had sent it. It must pass the same checks, and come out spelt the same.
func reread(r *input.Reader, pointer string, value, blank any) {
	faults := r.Faults()
	if r.Object(pointer, input.Tree(value), blank); r.Faults() > faults {
		return
	}
	if !bytes.Equal(input.Encode(value), input.Encode(blank)) {
		r.Fault(pointer, "has a name that is not spelt as it is stored")
	} else if check, ok := blank.(interface{ Validate() error }); ok && check.Validate() != nil {
		r.Fault(pointer, "%v", check.Validate())
	}
}

// withoutEmpty leaves out of a body the texts that are empty, as a request would.
func withoutEmpty(body input.Object) input.Object {
	for key, value := range body {
		if value == "" {
			delete(body, key)
		}
	}
	return body
}

func validateSettings(e *encounter.Encounter) error {
	r := input.Reader{Lexicon: e.System.Lexicon}
	var in encounter.SettingsInput
	r.Object("", withoutEmpty(input.Tree(e.Settings).(input.Object)), &in)
	sheet.ReadMetadata(&r, "/metadata", in.Metadata)
	reread(&r, "/options", &e.Common, &combat.CommonOptions{})
	reread(&r, "/options", e.Options, e.System.Presets[0].Options())
	if e.Metadata != nil && e.Metadata.Kind() != '{' {
		r.Fault("/metadata", "must be an object")
	}
	return detailOnly(r.Err())
}

// validateFight checks the turn, and all that ties combatants to each other.
func validateFight(f *combat.Fight) error {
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
	case len(known) != len(f.Combatants) || len(known) > combat.MaxCombatants:
		return fmt.Errorf("two combatants have one id, or there are more than %d", combat.MaxCombatants)
	case !slices.Contains(combat.AnyStage, f.Stage):
		return fmt.Errorf("the status %q is not known", input.Clip(string(f.Stage)))
	case seated != len(turn.Order), f.Stage == combat.Fighting && seated != len(known):
		return errors.New("the order does not list everyone once")
	case !within(turn.Round, 0, maxCount) || len(turn.Queue) > maxSmall:
		return errors.New("the round or the queue is out of bounds")
	case f.PhaseIndex() < 0 && (turn.Phase != "" || underWay):
		return fmt.Errorf("the phase %q is not known", input.Clip(turn.Phase))
	case f.Stage != combat.Fighting && underWay, f.Stage == combat.Setup && (turn.Round > 0 || turn.Phase != ""):
		return errors.New("a turn is under way in a fight that is not")
	}
	return nil
}

func validateCombatant(f *combat.Fight, c *combat.Combatant, sheetToo bool) error {
	r := input.Reader{Lexicon: f.System.Lexicon}
	if sheetToo {
		validateSheet(f.System, &r, c)
	}
	validateStanding(f.System, &r, c)
	validateOwn(f.System, &r, reflect.ValueOf(c.Own()))
	if own, ok := c.Own().(combat.Validated); ok && r.Faults() == 0 {
		if err := own.Validate(); err != nil {
			r.Fault("/own", "%v", err)
		}
	}
	if err := r.Err(); err != nil {
		return fmt.Errorf("the combatant %q: %w", input.Clip(c.ID), detailOnly(err))
	}
	return nil
}

func validateSheet(s *combat.System, r *input.Reader, c *combat.Combatant) {
	asked := func(of *combat.Sheet) input.Object {
		body := input.Tree(of).(input.Object)
		// An id may have grown past a request's limit by its number.
		maps.DeleteFunc(body, func(key string, _ any) bool { return key == "id" || input.ShapeOf(&sheet.Input{}).Field(key) == nil })
		return withoutEmpty(body)
	}
	read := sheet.Read(s, r, "", asked(c.Sheet)).Sheet
	read.Metadata = c.Metadata
	switch {
	case r.Faults() > 0:
	case !combat.ValidID(c.ID) || len(c.ID) > 500 || !within(c.Joined, 0, maxCount) || c.Metadata != nil && c.Metadata.Kind() != '{':
		r.Fault("", "its id, joined or metadata is not one that a combatant can have")
	case !reflect.DeepEqual(asked(&read), asked(c.Sheet)):
		r.Fault("", "its sheet lacks a field, or has a name that is not spelt as it is stored")
	}
	reread(r, "/extra", c.Extra, s.Extra())
	if c.Armor != nil {
		validateGear(s.Armor, r, "/armor", c.Armor)
	}
	if len(c.Weapons) > 20*combat.MaxCombatants {
		r.Fault("/weapons", "has more than a whole encounter can")
		return
	}
	ids := map[string]bool{}
	for i, w := range c.Weapons {
		if validateGear(s.Weapons, r, input.At("/weapons", i), w.Gear); ids[w.ID] {
			r.Fault(input.At("/weapons", i), "has the id of another")
		}
		ids[w.ID] = true
	}
}

func validateGear(c combat.Catalogue, r *input.Reader, pointer string, gear *combat.Gear) {
	if c.Find(gear.ID) == gear {
		return
	}
	r.Field(pointer+"/name", gear.Name, &sheet.GearInput{}, "name")
	if !combat.ValidID(gear.ID) || len(gear.ID) > maxWords || len(gear.Base) > maxWords {
		r.Fault(pointer+"/id", "is not an id")
	}
	reread(r, pointer, gear.Stats, c.Blank())
}

func validTrack(s *combat.System, t combat.Track) bool {
	return within(t.Max, 1, maxBoxes) && slices.Min(t.Marks[:]) >= 0 && slices.Max(t.Marks[:]) <= t.Max && t.Filled() <= t.Max &&
		!slices.ContainsFunc(t.Marks[len(s.DamageTypes):], func(marks int) bool { return marks != 0 })
}

func validateStanding(s *combat.System, r *input.Reader, c *combat.Combatant) {
	if !validTrack(s, c.Health) {
		r.Fault("/health", "is not a track: it has %d boxes and the marks %v", c.Health.Max, c.Health.Marks)
	}
	if !c.Status.Known() {
		r.Fault("/status", "is not known")
	}
	if !within(c.Initiative, -maxCount, maxCount) || !within(c.ActionsLeft, 0, maxSmall) || !within(c.FirstRound, 0, maxCount) {
		r.Fault("", "its initiative, actions_left or first_round is out of bounds")
	}
	if slices.ContainsFunc(s.Resources, func(resource combat.Resource) bool { return !within(c.Resource(resource.Name), 0, maxSmall) }) {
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
		if r.Field(at, condition.Name, &sheet.ConditionInput{}, "name"); slices.IndexFunc(c.Conditions, condition.Is) != i ||
			!within(condition.Rounds, 0, maxCount) || !within(condition.Value, -maxCount/100, maxCount/100) {
			r.Fault(at, "is repeated, or has rounds or a value out of bounds")
		}
		if condition.Until != "" {
			r.Field(at+"/until", condition.Until, &sheet.ConditionInput{}, "until")
		}
		if condition.Modifiers != nil {
			r.Field(at+"/modifiers", input.Tree(condition.Modifiers), &sheet.ConditionInput{}, "modifiers")
		}
	}
}

// validateOwn bounds whatever a system keeps on a combatant.
func validateOwn(s *combat.System, r *input.Reader, v reflect.Value) {
	valid := true
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[combat.Track]():
		valid = validTrack(s, v.Interface().(combat.Track))
	case kind == reflect.Pointer && !v.IsNil():
		validateOwn(s, r, v.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			validateOwn(s, r, v.Field(i))
		}
	case kind == reflect.Slice || kind == reflect.Array:
		valid = v.Len() <= maxBoxes
		for i := 0; valid && i < v.Len(); i++ {
			validateOwn(s, r, v.Index(i))
		}
	case kind == reflect.String:
		valid = v.Len() <= maxWords*16
	case v.CanInt():
		valid = within(v.Int(), -maxCount, maxCount)
	case v.CanFloat():
		valid = math.Abs(v.Float()) <= maxCount
	}
	if !valid {
		r.Fault("/own", "has a value out of bounds: %.60v", fmt.Sprint(v))
	}
}

func validatePause(e *encounter.Encounter) error {
	p, s := e.Pause, e.System
	if !earlierSeqs(p.Seqs, e.Version+1) || slices.Contains(p.Seqs, e.LastUndoable) || p.By != narrate.Storyteller && p.By != narrate.Player || p.Command.Kind() != '{' {
		return errors.New("its seqs, by or command is not one that it can have")
	}
	if p.Prompt == nil || len(p.Past) == 0 || e.Get(p.Prompt.Combatant) == nil || p.Actor != "" && e.Get(p.Actor) == nil {
		return errors.New("it has no prompt, or names someone who is not in the encounter")
	}
	// A command that no longer reads is cancelled when it is answered, as after an upgrade.
	if err := validateScript(s, p.Command, p.Supplied, p.Fallen); err != nil {
		return err
	}
	if p.Amends != nil {
		if undo, err := validateUndo(e.Clone(), p.Amends.Undo); err != nil {
			return fmt.Errorf("what it amends: %w", err)
		} else if !earlierSeqs(undo.Seqs, e.LastUndoable+1) || undo.Last < 0 || undo.Last >= undo.Seqs[len(undo.Seqs)-1] {
			return errors.New("what it amends is no earlier command")
		}
	}
	if at := p.Prompt.ExpiresAt; !at.IsZero() && !plausible(at) {
		return errors.New("its prompt expires at a time that is out of bounds")
	}
	open := p.Past[len(p.Past)-1]
	if !open.Open || open.Entry != nil || open.Answer != nil || open.Choice != (p.Prompt.Kind == "choice") || !listed(s, open.Choice, p.Prompt.Name) ||
		!strings.HasPrefix(open.Key, p.Prompt.Combatant+"."+p.Prompt.Name) {
		return errors.New("its prompt is not for the roll or choice that it stopped at")
	}
	var r input.Reader
	for i, b := range p.Past {
		at := input.At("/beats", i)
		if validateEntry(s, &r, at, b.Entry); !strings.Contains(b.Key, ".") {
			r.Fault(at, "has no key")
		}
	}
	return detailOnly(r.Err())
}

func listed(s *combat.System, choice bool, name string) bool {
	return choice && slices.Contains(s.Names("choice"), name) || !choice && slices.Contains(s.Names("roll"), name)
}

// validateScript checks a command that is kept to be played again, with its dice and answers.
func validateScript(s *combat.System, command jsontext.Value, supplied []combat.Supplied, fallen []combat.Fallen) error {
	// Only its type is read, since a tree of the whole takes many times its size. So does a search for repeated keys, which decodePiece has made.
	var head struct {
		Type string `json:"type"`
	}
	if command.Kind() != '{' || json.Unmarshal(command, &head, jsontext.AllowDuplicateNames(true)) != nil ||
		slices.Contains([]string{combat.AnswerType, combat.UndoType, combat.AmendType, combat.AutoType}, input.Normal(head.Type)) {
		return errors.New("its command is not one that can be played again")
	}
	var r input.Reader
	for i, g := range supplied {
		at := input.At("/given", i)
		if validateEntry(s, &r, at, g.Entry); (g.Entry == nil) == (g.Answer == nil) || !listed(s, g.Answer != nil, g.Name) && g.Name != combat.MainRoll || !within(g.Nth, 1, 250) {
			r.Fault(at, "is not a roll or choice that can be given")
		}
	}
	for i, f := range fallen {
		entry := &combat.RealDice{Faces: slices.Concat(slices.Concat(f.Plain, f.Special)...), Statement: *cmp.Or(f.Count, &dice.Statement{})}
		if validateEntry(s, &r, input.At("/fallen", i), entry); !within(f.Pool, -maxSmall, dice.MaxPool) {
			r.Fault(input.At("/fallen", i), "has a pool that is out of bounds")
		}
	}
	return detailOnly(r.Err())
}

func validateEntry(s *combat.System, r *input.Reader, pointer string, e *combat.RealDice) {
	if e == nil {
		return
	}
	faces := slices.Concat(e.Faces, e.Extra)
	if slices.ContainsFunc(faces, func(face int) bool { return !within(face, 0, 10) }) {
		r.Fault(pointer, "has a face that no die has")
	}
	s.CheckFaces(r, pointer, faces)
	r.Object(pointer, input.Tree(e.Statement), &combat.RealDice{})
}
