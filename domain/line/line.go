// Package line turns one line of text, such as "rex shoots ductus head +2 high ground", into the
// body of a command (ALL-39, ALL-40), and says how an unfinished line could go on.
//
// It has no list of actions. Its words are read from their declarations, from the fight and from
// the actor's sheet, and only from as much of these as the caller may see.
package line

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// These leave room for the longest note, and for the most faces that a roll takes.
const (
	maxBytes  = 16 << 10
	maxTokens = 2500
)

// parser reads one line from left to right, and never goes back.
type parser struct {
	// fight is as the caller believes it to be.
	fight  *combat.Fight
	filter narrate.Filter
	// prompt is the one that waits for the caller, or nil.
	prompt *combat.Prompt
	// lastCommand gives the command that an amend would play again.
	lastCommand func() (*command.Request, error)
	// combatants and sides are the words for those whom the caller sees.
	combatants, sides []*word

	text   string
	tokens []token
	at     int

	// completing is set when the line is unfinished. Offers then gathers its ways to go on.
	completing bool
	offers     []Completion
}

// Parse turns a line into the body of a command. The body is well formed and the caller's
// to send; whether the rules allow it now is for Encounter.Play to say.
func Parse(e *encounter.Encounter, v narrate.Viewer, text string, env encounter.Env) (input.Object, error) {
	if err := command.MaySend(v); err != nil {
		return nil, err
	}
	p, err := newParser(e, v, strings.TrimSpace(text), env)
	if err != nil {
		return nil, err
	}
	body, err := p.command()
	if err == nil {
		_, err = command.Read(p.fight, p.filter, body)
	}
	if err != nil {
		return nil, p.filter.Problem(err)
	}
	return body, nil
}

func newParser(e *encounter.Encounter, v narrate.Viewer, text string, env encounter.Env) (*parser, error) {
	switch {
	case len(text) > maxBytes:
		return nil, problem.Field("", "The line is over the limit of %d KiB.", maxBytes>>10)
	case !utf8.ValidString(text):
		return nil, problem.Field("", "The line is not UTF-8.")
	case strings.ContainsAny(text, "\r\n"):
		return nil, problem.Field("", "There are several lines here; send each in a request of its own.")
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }):
		return nil, problem.Field("", "The line must not hold control characters, such as an escape.")
	}
	filter := e.Filter(v)
	seen := e.Apparent(filter)
	p := &parser{fight: &seen.Fight, filter: filter, text: text, tokens: split(text)}
	if len(p.tokens) > maxTokens {
		return nil, problem.Field("", "The line is over the limit of %d words.", maxTokens)
	}
	p.lastCommand = func() (*command.Request, error) { return e.Amendable(env) }
	if prompt := seen.Prompt(); prompt != nil && p.filter.Viewer.Owns(prompt.Combatant) {
		p.prompt = prompt
	}
	p.listCast()
	return p, nil
}

// peek is the token so many places ahead. Past the last it is of the kind endToken.
func (p *parser) peek(ahead int) token {
	if p.at+ahead < len(p.tokens) {
		return p.tokens[p.at+ahead]
	}
	return token{start: len(p.text), end: len(p.text)}
}

func (p *parser) next() token {
	t := p.peek(0)
	p.at++
	return t
}

// refuse is the problem of a word that cannot be used. Meanings are what could be written in its place.
func refuse(written string, meanings []string, format string, args ...any) error {
	return problem.Field("", format, args...).With("word", input.Clip(written)).With("could_mean", meanings)
}
