package line

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/input"
	"affray/domain/power"
	"affray/domain/problem"
)

// The actions that a line treats by name.
const (
	adjustType  = "adjust"
	spendType   = "spend"
	healingType = "apply_healing"
)

// shortNames are other names of actions, flags and clauses.
var shortNames = map[string][]string{
	combat.Attacking: {"hit", "hits", "shoot", "shoots", "attacks"},
	"apply_damage":   {"damage", "takes"},
	healingType:      {"heal", "heals"},
	"activate":       {"use", "uses"},
	"end_turn":       {"next"},
	"against":        {"vs", "versus"},
}

// openingRanks settles what the first word of a line is, where several kinds have its spelling.
var openingRanks = map[string]int{choiceKind: 0, verbKind: 1, powerKind: 2, resourceKind: 3, combatantKind: 4, sideKind: 4}

// whilePaused are the actions that an open prompt does not hold up.
var whilePaused = []string{combat.AnswerType, combat.UndoType, combat.NoteType}

// command reads a whole line: who, the verb, and what follows.
func (p *parser) command() (input.Object, error) {
	if p.peek(0).kind == endToken {
		return nil, problem.Field("", `The line is empty; say who does what, as in "mara attack thug".`)
	}
	who, verb, err := p.opening()
	if err != nil {
		return nil, err
	}
	action := p.actionOf(verb)
	actor := p.actor(who)
	if err := command.MayTake(p.fight, p.filter.Viewer, action, actor, len(who) > 0 && actor == nil); err != nil {
		return nil, err
	}
	d := p.newDraft(action, actor)
	switch {
	case action.Name == combat.AnswerType && p.prompt != nil:
		if verb.kind == choiceKind && p.prompt.Kind != "roll" {
			d.body["choice"] = verb.name
		}
	case verb.kind == powerKind:
		d.body["power"] = verb.name
	case verb.kind == resourceKind:
		if who, err = d.changeResource(verb.name, who, actor); err != nil {
			return nil, err
		}
	}
	if err := d.arguments(); err != nil {
		return nil, err
	}
	return d.body, d.finish(who, actor)
}

// opening reads those who act, if the line names any, and the verb.
func (p *parser) opening() (who []*word, verb *word, err error) {
	for {
		if len(who) > 0 && p.peek(0).kind == commaToken {
			p.at++
		}
		verbs := p.verbs(who)
		words := slices.Concat(p.people(true), verbs)
		if p.mayAnswer(who) && p.startsWithDice(words) {
			return who, newWord(combat.AnswerType, verbKind, ""), nil
		}
		if t := p.peek(0); len(who) == 0 && p.startsWithDice(words) {
			return nil, nil, refuse(t.text, nil, "%q is not a name or a verb, and no prompt waits for an answer from you.", input.Clip(t.text))
		}
		what := "a name or a verb"
		if len(who) > 0 {
			what = "a verb"
		}
		// Someone who is called as a verb is, such as a side named test, is only meant if a verb follows.
		nameFirst := false
		if name := p.find(0, p.people(true), nil); len(who) == 0 && name.words != nil {
			nameFirst = p.find(name.length, p.verbs(name.words[:1]), nil).words != nil
		}
		w, err := p.pick(words, func(w *word) int {
			if w.isSomeone() && nameFirst {
				return -1
			}
			return openingRanks[w.kind]
		}, what)
		if err != nil || !w.isSomeone() {
			return who, w, err
		}
		who = append(who, w)
	}
}

// mayAnswer is true if a prompt waits for the caller, and the line names nobody else.
func (p *parser) mayAnswer(who []*word) bool {
	return p.prompt != nil && (len(who) == 0 || len(who) == 1 && who[0].name == p.prompt.Combatant)
}

// startsWithDice is true if what comes next is a count, faces or a key, which an answer needs no verb before.
func (p *parser) startsWithDice(words []*word) bool {
	t := p.peek(0)
	return t.kind == keyToken || t.kind == numberToken && !p.find(0, words, nil).whole
}

// actor is the one combatant who acts, or nil. A player who has only one need not name them.
func (p *parser) actor(who []*word) *combat.Combatant {
	own := p.filter.Viewer.Combatants
	switch {
	case len(who) == 1 && who[0].kind == combatantKind:
		return p.fight.Get(who[0].name)
	case len(who) > 0:
		return nil
	case p.filter.Limited && len(own) == 1 && p.fight.Get(own[0]) != nil:
		return p.fight.Get(own[0])
	}
	return p.fight.Current()
}

// sheetOf is the combatant whose weapons and powers are words: one whose sheet the caller may see, or nil.
func (p *parser) sheetOf(c *combat.Combatant) *combat.Combatant {
	if c == nil || !p.filter.Knows(c.ID) {
		return nil
	}
	return c
}

// verbs lists the actions, and what stands for one: a power, a resource, or a choice of the open prompt.
func (p *parser) verbs(who []*word) (words []*word) {
	system := p.fight.System
	for _, action := range system.ActionTypes() {
		w := newWord(action.Name, verbKind, action.Doc, shortNames[action.Name]...)
		if action.Storyteller && p.filter.Limited || action.Name == combat.AnswerType && p.prompt == nil {
			w.standing = wholeOnly
		}
		words = append(words, w)
	}
	if system.ActionType(power.ActivateType) != nil {
		words = append(words, p.powers(p.sheetOf(p.actor(who)), false)...)
	}
	if adjust := system.ActionType(adjustType); adjust != nil {
		resources, _ := p.values(&scope{}, input.ShapeOf(adjust.New()).Field("resource"))
		for _, w := range resources {
			words = append(words, newWord(w.name, resourceKind, "Add to it or take from it, as in "+w.name+" -1."))
		}
	}
	if !p.mayAnswer(who) {
		return words
	}
	for _, w := range words {
		if w.standing == offered && !slices.Contains(whilePaused, w.name) {
			w.standing = wholeOnly
		}
	}
	return append(words, p.choices()...)
}

func (p *parser) actionOf(verb *word) *combat.ActionType {
	name := verb.name
	switch {
	case verb.kind == choiceKind:
		name = combat.AnswerType
	case verb.kind == powerKind:
		name = power.ActivateType
	case verb.kind == resourceKind && p.filter.Limited && !strings.HasPrefix(p.peek(0).text, "+"):
		name = spendType
	case verb.kind == resourceKind:
		name = adjustType
	case strings.HasPrefix(name, spendType+"_") && p.saysOnlyHowMuch():
		// "spend blood 2" does not say what for, as spend_blood must. So the second word is the resource of spend.
		name, p.at = spendType, p.at-1
	case slices.Contains(shortNames[healingType], name):
		// A system's own heal takes no target, so with one it is the Storyteller's.
		p.offer(p.people(true), nil)
		if t := p.peek(0); p.find(0, p.people(true), nil).words != nil || t.kind == keyToken && strings.HasPrefix(fold(t.text), "target") {
			name = healingType
		}
	}
	return p.fight.System.ActionType(name)
}

// saysOnlyHowMuch is true if the verb was the word spend and another, and the rest is no more than spend takes.
func (p *parser) saysOnlyHowMuch() bool {
	if p.at < 2 || fold(p.tokens[p.at-2].text) != spendType {
		return false
	}
	for _, t := range p.tokens[p.at:] {
		if t.kind != numberToken && t.kind != commaToken {
			return t.kind == quotedToken || t.kind == keyToken && input.ShapeOf(p.fight.System.ActionType(spendType).New()).Field(fold(t.text)) != nil
		}
	}
	return true
}

// changeResource reads the rest of "ilse blood -1", and returns whom it is about.
func (d *draft) changeResource(resource string, who []*word, actor *combat.Combatant) ([]*word, error) {
	t := d.next()
	if t.kind != signedToken {
		return nil, refuse(resource, []string{resource + " -1", resource + " +1"}, "%s needs an amount with its sign, as in %q.", resource, resource+" -1")
	}
	amount := t.value.(input.Number)
	if d.action.Name == spendType {
		amount = input.Number(strings.TrimPrefix(string(amount), "-"))
	} else if len(who) == 0 && actor != nil {
		who = []*word{newWord(actor.ID, combatantKind, "")}
	}
	d.body["resource"], d.body["amount"] = resource, amount
	if reason := d.reason(); reason != "" {
		d.body["reason"] = reason
	}
	return who, nil
}
