package line

import (
	"cmp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/input"
	"affray/domain/narrate"
)

// draft is a command whose verb is known, while the rest of its line is read.
type draft struct {
	*parser
	action *combat.ActionType
	body   input.Object
	// envelope is what every action takes, and params what this one does. Both fill in body,
	// except in an amend, whose params are those of the last command and make up its change.
	envelope, params *scope
	// inner is the nested object that words go to for now: what follows vs, or one action of a declaration.
	inner *scope
	// inList is true if inner is one object of a list.
	inList bool
	// afterVerb is the place of the first token after the verb.
	afterVerb int
	// whom has those named after the verb.
	whom []*word
	// cannotAmend is why an amend has no last command to take words from.
	cannotAmend error
}

func (p *parser) newDraft(action *combat.ActionType, actor *combat.Combatant) *draft {
	d := &draft{parser: p, action: action, body: input.Object{"type": action.Name}, afterVerb: p.at}
	d.params = &scope{action: action, fields: fieldsOf(action), body: d.body, actor: p.sheetOf(actor)}
	d.envelope = &scope{body: d.body}
	if action.Name == combat.AmendType {
		d.envelope.fields, d.params = d.params.fields, d.change()
	}
	for _, f := range input.ShapeOf(&command.Envelope{}).Fields {
		if f.Name == "actor" {
			f.Shape = &input.Shape{Type: "string", Of: "combatant"}
		}
		if f.Name != "type" && d.params.field(f.Name) == nil {
			d.envelope.fields = append(d.envelope.fields, f)
		}
	}
	p.listWords(d.params)
	d.envelope.words = slices.DeleteFunc(p.listWords(d.envelope).words, func(w *word) bool { return w.kind != flagKind })
	return d
}

// fieldsOf lists an action's parameters, with the one that names a group.
func fieldsOf(action *combat.ActionType) []input.Field {
	fields := input.ShapeOf(action.New()).Fields
	if group := command.GroupParams(action); group != nil {
		return slices.Concat(fields, input.ShapeOf(group).Fields)
	}
	return fields
}

// change is the scope of an amend's words, so that "amend thug-2 willpower" reads as the command itself would.
func (d *draft) change() *scope {
	s := &scope{body: input.Object{}}
	last, err := d.lastCommand()
	if d.cannotAmend = err; err != nil {
		return s
	}
	s.action, s.actor = last.Action, d.fight.Get(last.Actor)
	s.fields = slices.DeleteFunc(slices.Clone(fieldsOf(s.action)), func(f input.Field) bool { return f.Name == "modifiers" })
	return s
}

// arguments reads all that follows the verb.
func (d *draft) arguments() (err error) {
	if text := d.params.field("text"); text != nil && text.Required && d.action.Name != combat.AmendType {
		d.noteText()
	}
	for err == nil {
		switch t := d.peek(0); t.kind {
		case endToken:
			return nil
		case commaToken:
			d.at, d.inner = d.at+1, nil
		case signedToken, difficultyToken:
			err = d.modifier()
		case keyToken:
			err = d.keyed()
		default:
			err = d.word()
		}
	}
	return cmp.Or(d.cannotAmend, err)
}

// noteText takes the rest of the line as the text, but for the action's own flags before it and keys after it.
func (d *draft) noteText() {
	flagAt := func(ahead int) bool {
		f := d.params.field(d.peek(ahead).text)
		return f != nil && f.Type == "boolean" && d.peek(ahead).kind == wordToken
	}
	for flagAt(0) {
		d.body[d.next().text] = true
	}
	// A quotation is the whole text if nothing but flags follows it.
	text := ""
	if d.peek(0).kind == quotedToken && (flagAt(1) || d.peek(1).kind == commaToken && flagAt(2)) {
		text = d.next().value.(string)
	} else {
		text = d.textUntil(func(t token) bool {
			return t.kind == keyToken && cmp.Or(d.params.field(fold(t.text)), d.envelope.field(fold(t.text))) != nil
		})
	}
	if text != "" {
		d.body["text"] = text
	}
}

// reason takes the words up to the next modifier, key or comma.
func (p *parser) reason() string {
	return p.textUntil(func(t token) bool {
		return t.kind == signedToken || t.kind == difficultyToken || t.kind == keyToken || t.kind == commaToken
	})
}

// textUntil takes tokens as they were written. A quotation that is all of them loses its marks.
func (p *parser) textUntil(stops func(token) bool) string {
	opening := p.peek(0)
	end := opening.start
	for p.peek(0).kind != endToken && !stops(p.peek(0)) {
		end = p.next().end
	}
	if opening.kind == quotedToken && end == opening.end {
		return opening.value.(string)
	}
	return strings.TrimSpace(p.text[opening.start:end])
}

// modifier reads "+2 high ground" or "diff+1 smoke". Where an amount may be negative, the first signed number is that.
func (d *draft) modifier() error {
	t := d.next()
	reason := d.reason()
	if amount := d.params.field("amount"); t.kind == signedToken && amount != nil && amount.Min < 0 && d.params.body["amount"] == nil {
		if d.params.body["amount"] = t.value; reason != "" {
			return d.params.set("reason", reason)
		}
		return nil
	}
	modifier := input.Object{"dice": t.value}
	if t.kind == difficultyToken {
		modifier = input.Object{"difficulty": t.value}
	}
	if reason != "" {
		modifier["reason"] = reason
	}
	if d.envelope.field("modifiers") == nil {
		return d.params.set("modifiers", []any{modifier})
	}
	return d.envelope.set("modifiers", []any{modifier})
}

// scopes lists the objects that a word could go to now.
func (d *draft) scopes() []*scope {
	if d.inner == nil {
		return []*scope{d.params, d.envelope}
	}
	return []*scope{d.inner, d.params, d.envelope}
}

// word reads a name, a flag or a number.
func (d *draft) word() error {
	var words []*word
	for _, s := range d.scopes() {
		words = append(words, s.words...)
	}
	// Where a target should come, the names are a better answer than all the words there are.
	var people []*word
	if d.at == d.afterVerb && d.params.field("target") != nil && d.params.field("power") == nil && d.action.Name != combat.AmendType {
		people = slices.DeleteFunc(slices.Clone(words), func(w *word) bool { return !w.isSomeone() })
		d.offerAlone(people)
	}
	d.offerKeys()
	switch t, found := d.peek(0), d.find(0, words, d.rank); {
	case fold(t.text) == "at" && t.kind == wordToken && d.find(0, people, nil).words == nil && d.find(1, people, nil).words != nil:
		// A summary says "shoots at", so people type that. It must not pass for the beginning of athletics.
		d.at++
		return nil
	case people != nil && t.kind == wordToken && found.words == nil && input.Suggestions(t.text, offeredNames(words)) == nil:
		d.offer(words, d.rank)
		return unknown(t, people, "anyone here")
	case t.kind == numberToken && found.length < 2:
		return d.number()
	case t.kind == quotedToken && found.words == nil && d.ownName() != nil:
		return d.params.set(d.ownName().Name, d.next().value)
	}
	w, err := d.pick(words, d.rank, "a word that "+d.action.Name+" takes here")
	if err != nil {
		return err
	}
	switch {
	case w.kind == flagKind:
		return w.scope.set(w.name, true)
	case w.kind == keyKind:
		return d.assign(w.scope, w.field)
	case w.kind == clauseKind:
		d.open(w.field.Shape, input.Object{}, false)
		return w.scope.set(w.field.Name, d.inner.body)
	case lead(w.field) != nil:
		d.open(w.field.Items, input.Object{lead(w.field).Name: w.name}, true)
		return w.scope.set(w.field.Name, []any{d.inner.body})
	case w.isSomeone() && w.scope == d.params:
		d.whom = append(d.whom, w)
		return nil
	case w.kind == choiceKind && d.prompt.Kind == "roll":
		return nil
	case w.field.Type == "array":
		return w.scope.set(w.field.Name, []any{w.name})
	case w.kind == sideKind:
		return notOne(w, w.field.Name)
	}
	return w.scope.set(w.field.Name, w.name)
}

func (d *draft) open(shape *input.Shape, body input.Object, inList bool) {
	fields := shape.Fields
	if inList {
		// The value that started this object would start the next.
		fields = slices.DeleteFunc(slices.Clone(fields), func(f input.Field) bool { return body[f.Name] != nil })
	}
	d.inner, d.inList = d.listWords(&scope{fields: fields, body: body, actor: d.params.actor}), inList
}

// rank settles which parameter gets a word that several have under the same spelling.
// What the command still lacks comes first, then a flag. Values that remain tied are refused.
func (d *draft) rank(w *word) int {
	const lacking, flag, nested, value, last = 0, 1, 2, 3, 4
	inner, unset := w.scope == d.inner, w.scope.body[w.field.Name] == nil
	switch {
	case w.isSomeone() && inner && (unset || d.inList):
		return lacking - 1
	case w.isSomeone() && !inner && len(d.whom) == 0, w.field.Required && unset && !d.keyFollows(w.field.Name):
		return lacking
	case w.isSomeone(), inner && d.inList, w.field.Required && !unset && w.field.Type == "string":
		return last
	case w.kind == flagKind, w.kind == keyKind:
		return flag
	case inner:
		return nested
	}
	return value
}

// keyFollows is true if the rest of the line gives a parameter by its key.
func (d *draft) keyFollows(name string) bool {
	return slices.ContainsFunc(d.tokens[d.at:], func(t token) bool { return t.kind == keyToken && strings.EqualFold(t.text, name) })
}

// ownName finds the parameter for a quotation that is no known name: one that needs a name and takes any, else the one for text.
func (d *draft) ownName() *input.Field {
	for i := range d.params.fields {
		f := &d.params.fields[i]
		if _, open := d.values(d.params, f); open && f.Type == "string" && f.Of != "" && f.Required && d.params.body[f.Name] == nil {
			return f
		}
	}
	return cmp.Or(d.params.field("text"), d.params.field("reason"))
}

// number gives a bare number to the parameter that needs one, or to the only one that takes one.
func (d *draft) number() error {
	if d.action.Name == combat.AnswerType {
		return d.diceOfAnswer()
	}
	var takers []*input.Field
	for i := range d.params.fields {
		f := &d.params.fields[i]
		if main := f.Required || f.Name == "amount" || f.Name == "points" && d.params.field("power") != nil; numeric(f.Shape) && main {
			return d.params.set(f.Name, d.next().value)
		} else if numeric(f.Shape) {
			takers = append(takers, f)
		}
	}
	t := d.next()
	// After an attack's target, a number is too likely to be a slip for a name or a modifier.
	if len(takers) == 1 && d.params.field("target") == nil {
		return d.params.set(takers[0].Name, t.value)
	}
	could := []string{"+" + t.text}
	for _, f := range takers {
		could = append(could, f.Name+"="+t.text)
	}
	return refuse(t.text, could, "Say what %s is: %s.", t.text, input.OneOf(could))
}

// diceOfAnswer reads one number as a count of successes, and several as faces.
func (d *draft) diceOfAnswer() error {
	if d.prompt != nil && d.prompt.Kind != "roll" {
		if d.prompt.Select != nil {
			written := d.peek(0).text
			return refuse(written, []string{"positions=" + written}, "To pick dice, give their positions, as in positions=%s.", written)
		}
		return unknown(d.peek(0), d.choices(), "a choice of this prompt")
	}
	numbers := d.numbers()
	if len(numbers) == 1 {
		return d.params.set("successes", numbers[0])
	}
	return d.params.set("faces", numbers)
}

// finish puts in those who act and those whom it is done to.
func (d *draft) finish(who []*word, actor *combat.Combatant) error {
	one, several := d.params.whom()
	given := func(f *input.Field) bool { return f != nil && d.params.body[f.Name] != nil }
	switch {
	case d.action.Name == combat.AnswerType && d.prompt != nil:
		if d.body["prompt"] == nil {
			d.body["prompt"] = d.prompt.ID
		}
		if !d.mayAnswer(who) {
			return refuse(who[0].name, []string{d.prompt.Combatant}, "The open prompt is for %s alone.", d.fight.Get(d.prompt.Combatant).Name)
		}
		who = nil
	case d.action.Name == combat.AnswerType && d.body["prompt"] == nil:
		return narrate.Refuse("prompt_closed", "No prompt waits for you")
	case d.action.NoActor && d.action.Name != combat.AmendType && len(d.whom) == 0 && cmp.Or(one, several) != nil && !given(one) && !given(several):
		// Nobody takes such an action, so in "rex rest" Rex is whom it is for.
		d.whom, who = who, nil
	case !d.action.NoActor && len(who) == 0 && actor != d.fight.Current() && d.body["actor"] == nil:
		d.body["actor"] = actor.ID
	}
	if err := d.name(d.params, d.whom, one, several); err != nil {
		return err
	}
	doers := d.params
	if d.action.Name == combat.AmendType {
		doers = d.envelope
	}
	actors := doers.field(combat.Actors)
	if given(actors) {
		actors = nil
	}
	if err := d.name(doers, who, d.envelope.field("actor"), actors); err != nil {
		return err
	}
	if d.action.Name == combat.AmendType && len(d.params.body) > 0 {
		return d.envelope.set("change", d.params.body)
	}
	return nil
}

// name gives one combatant to the parameter for one, and a side or several to the parameter for several.
func (d *draft) name(s *scope, named []*word, one, several *input.Field) error {
	switch {
	case len(named) == 0:
		return nil
	case one != nil && len(named) == 1 && named[0].kind == combatantKind && (several == nil || s.body[several.Name] == nil):
		return s.set(one.Name, named[0].name)
	case several == nil && len(named) == 1:
		return notOne(named[0], "the "+one.Name+" of "+d.action.Name)
	case several == nil:
		return refuse(named[1].name, nil, "%s takes one %s, and the line names %s and %s.", d.action.Name, one.Name, named[0].name, named[1].name)
	}
	var names []any
	for _, w := range named {
		names = append(names, w.name)
	}
	return s.set(several.Name, names)
}

func notOne(side *word, what string) error {
	return refuse(side.name, nil, "%q is a side, and %s is one combatant.", input.Clip(side.name), what)
}
