package line

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
)

// The keys for real dice, which go to the main roll unless the action has a parameter of that name.
const (
	facesKey = "dice"
	countKey = "successes"
	extraKey = "extra"
)

// keys lists what may stand before an =. The names of rolls and choices have no scope.
func (d *draft) keys() (words []*word) {
	for _, s := range d.scopes() {
		for i := range s.fields {
			w := newWord(s.fields[i].Name, keyKind, s.fields[i].Doc)
			if w.field, w.scope = &s.fields[i], s; w.name == "force" && d.filter.Limited {
				w.standing = wholeOnly
			}
			words = append(words, w)
		}
	}
	words = append(words, newWord(countKey, keyKind, "What real dice came to, on the main roll."))
	if d.action.Name == combat.AmendType {
		words = append(words, newWord(extraKey, keyKind, "The faces of the dice that the amend adds to the main roll."))
	}
	system := d.fight.System
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(system.Names("roll"), system.Names("choice"))))) {
		w := newWord(name, keyKind, "")
		w.standing, words = wholeOnly, append(words, w)
	}
	return words
}

// rankKey prefers the command's own keys to those of an object in a list, and those after vs to both.
func (d *draft) rankKey(w *word) int {
	switch {
	case w.scope == nil:
		return 3
	case w.scope != d.inner:
		return 1
	case d.inList && w.name != facesKey:
		return 2
	}
	return 0
}

// keyed reads key=value. A key with a dot in it reaches into an object, or names someone's roll or choice.
func (d *draft) keyed() error {
	t, keys := d.next(), d.keys()
	head, rest, dotted := strings.Cut(t.text, ".")
	found := meanings(fold(head), keys, d.rankKey)
	if someone := meanings(fold(head), d.combatants, nil); dotted && someone.words != nil && (!found.whole || found.words[0].field == nil) {
		w, err := only(head, someone.words)
		if err != nil {
			return err
		}
		return d.supply(w.name + "." + rest)
	}
	if found.words == nil {
		return unknown(t, keys, "a key that "+d.action.Name+" takes")
	}
	w, err := only(head, found.words)
	switch plain := d.peek(0).kind != jsonToken; {
	case err != nil:
		return err
	case dotted && (w.field == nil || w.field.Type != "object" && w.field.Type != ""):
		return refuse(t.text, []string{w.inFull()}, "%s has no parts, so %q means nothing.", w.name, input.Clip(t.text))
	case dotted:
		return d.assignPart(w.scope, w.field, rest)
	case w.field == nil && (w.name == countKey || w.name == extraKey), w.name == facesKey && w.scope == d.envelope && plain:
		return d.mainDice(w.name)
	case w.field == nil:
		return d.supply(w.name)
	}
	return d.assign(w.scope, w.field)
}

// mainDice reads the faces, the count or the extra dice of the roll that the action is about.
func (d *draft) mainDice(key string) error {
	t := d.peek(0)
	numbers := d.numbers()
	var entry any = numbers
	switch {
	case t.kind == brokenToken:
		return unknown(t, nil, "")
	case len(numbers) == 0 || key == countKey && len(numbers) > 1:
		return refuse(t.text, nil, "Give real dice as dice=8,10,3, or what they came to as successes=2.")
	case d.action.Name == combat.AnswerType:
		return d.params.set("faces", numbers)
	case key == countKey:
		entry = numbers[0]
	case key == extraKey:
		entry = input.Object{extraKey: numbers}
	}
	roll := combat.MainRoll
	if action, system := d.params.action, d.fight.System; action != nil && slices.Contains(system.Names("roll"), action.Name) && !system.RollType(action.Name).Opposing {
		roll = action.Name
	}
	return d.setPart(d.envelope, d.envelope.field("dice"), roll, entry)
}

// supply reads "soak=2" or "thug.defense=dodge": numbers are the real dice of a roll, and anything else answers a choice.
func (d *draft) supply(key string) error {
	system, name := d.fight.System, key
	if parts := strings.Split(key, "."); len(parts) > 1 {
		name = input.Normal(parts[1])
	}
	isChoice, kind := slices.Contains(system.Names("choice"), name), d.peek(0).kind
	if !isChoice || slices.Contains(system.Names("roll"), name) && (kind == numberToken || kind == jsonToken) {
		return d.assignPart(d.envelope, d.envelope.field("dice"), key)
	}
	value, err := d.value(d.envelope, &input.Field{Name: name, Shape: &input.Shape{Enum: system.ChoiceType(name).Values}})
	if err != nil {
		return err
	}
	return d.setPart(d.envelope, d.envelope.field("answers"), key, value)
}

// assign reads the value of a parameter.
func (d *draft) assign(s *scope, f *input.Field) error {
	value, err := d.value(s, f)
	if err != nil {
		return err
	}
	return s.set(f.Name, value)
}

// assignPart reads the value of one key of an object, as in cover.structure=3.
func (d *draft) assignPart(s *scope, f *input.Field, key string) error {
	part := cmp.Or(f.Field(input.Normal(key)), &input.Field{Name: key, Shape: &input.Shape{}})
	value, err := d.value(s, part)
	if err != nil {
		return err
	}
	return d.setPart(s, f, part.Name, value)
}

func (d *draft) setPart(s *scope, f *input.Field, key string, value any) error {
	object, isObject := s.body[f.Name].(input.Object)
	switch old := s.body[f.Name]; {
	case isObject:
	case old == nil:
		object = input.Object{}
	case f.Shorthand != "":
		object = input.Object{f.Shorthand: old}
	default:
		return s.set(f.Name, input.Object{key: value})
	}
	s.body[f.Name] = object
	return (&scope{body: object}).set(key, value)
}
