package line

import (
	"slices"
	"strings"

	"affray/domain/encounter"
	"affray/domain/narrate"
)

// Completion is one way for a line to go on.
type Completion struct {
	Word string `json:"word" doc:"What to show in a list."`
	Kind string `json:"kind" enum:"combatant side verb power resource choice flag value key clause"`
	Doc  string `json:"description"`
	Line string `json:"line" doc:"The whole line, with this word in place of the unfinished one."`
}

// Complete lists the words that the end of a line could become, or that could follow it if it ends in a space.
// There are none if what comes before cannot be read, nor for a spectator, who has nothing to say.
func Complete(e *encounter.Encounter, v narrate.Viewer, text string, env encounter.Env) ([]Completion, error) {
	p, err := newParser(e, v, text, env)
	if err != nil || v.Role == narrate.Spectator {
		return nil, err
	}
	p.completing = true
	if n := len(p.tokens); n == 0 || p.tokens[n-1].end < len(text) || p.tokens[n-1].kind == keyToken || p.tokens[n-1].kind == commaToken {
		p.tokens = append(p.tokens, token{kind: wordToken, start: len(text), end: len(text)})
	}
	// Reading the line is what gathers the offers. That an unfinished one is refused is no news.
	_, _ = p.command()
	slices.SortStableFunc(p.offers, func(a, b Completion) int { return strings.Compare(a.Word, b.Word) })
	return slices.CompactFunc(p.offers, func(a, b Completion) bool { return a.Line == b.Line }), nil
}

// offer notes the words that the rest of an unfinished line is a beginning of.
func (p *parser) offer(words []*word, rank ranking) {
	if !p.completing || p.at >= len(p.tokens) || slices.ContainsFunc(p.tokens[p.at:], func(t token) bool { return !t.inName() }) {
		return
	}
	start := p.peek(0).start
	phrase := fold(p.text[start:])
	if last := p.tokens[len(p.tokens)-1]; last.text == "" && p.at < len(p.tokens)-1 {
		phrase += "_"
	}
	var found []spelt
	for _, w := range words {
		if i := slices.IndexFunc(w.spellings, func(s string) bool { return strings.HasPrefix(s, phrase) }); i >= 0 && w.standing == offered {
			found = append(found, spelt{w, i})
		}
	}
	words = best(found, rank)
	for i, label := range labels(words) {
		line := p.text[:start] + label
		if !strings.HasSuffix(label, "=") {
			line += " "
		}
		p.offers = append(p.offers, Completion{Word: label, Kind: words[i].kind, Doc: words[i].doc, Line: line})
	}
}

// offerAlone is offer for words that leave room for no others, if any of them fits.
func (p *parser) offerAlone(words []*word) {
	before := len(p.offers)
	if p.offer(words, nil); len(p.offers) > before && p.at == len(p.tokens)-1 {
		p.completing = false
	}
}

// offerKeys offers the keys, but for flags, which are said without one.
func (d *draft) offerKeys() {
	if d.completing {
		d.offer(slices.DeleteFunc(d.keys(), func(w *word) bool { return w.field != nil && w.field.Type == "boolean" }), d.rankKey)
	}
}
