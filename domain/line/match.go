package line

import (
	"slices"
	"strings"
	"unicode"

	"affray/domain/input"
)

// The kinds of word, as completions name them.
const (
	combatantKind = "combatant"
	sideKind      = "side"
	verbKind      = "verb"
	powerKind     = "power"
	resourceKind  = "resource"
	choiceKind    = "choice"
	flagKind      = "flag"
	valueKind     = "value"
	keyKind       = "key"
	// clauseKind opens an object whose own words follow, as vs does.
	clauseKind = "clause"
)

// standing says how readily a word is matched.
type standing uint8

const (
	// offered words are completed, hinted at, and matched by any beginning.
	offered standing = iota
	// wholeOnly words are not for the caller, or not for now. They are matched so that the rules can say why.
	wholeOnly
	// lastResort is wholeOnly that also gives way to the beginning of any other word.
	lastResort
)

// word is one thing that a line may say at some place.
type word struct {
	name, kind, doc string
	// spellings has the name and then any other, each folded.
	spellings []string
	standing  standing
	// field is the parameter that the word sets, in the object of scope.
	field *input.Field
	scope *scope
}

func newWord(name, kind, doc string, others ...string) *word {
	w := &word{name: name, kind: kind, doc: doc, spellings: []string{fold(name)}}
	for _, other := range others {
		w.spellings = append(w.spellings, fold(other))
	}
	return w
}

func (w *word) isSomeone() bool { return w.kind == combatantKind || w.kind == sideKind }

// inFull is a way to write the word that no other parameter could take.
func (w *word) inFull() string {
	switch {
	case w.kind == keyKind:
		return w.name + "="
	case w.field == nil || w.kind == clauseKind:
		return w.name
	case w.kind == flagKind:
		return w.name + "=true"
	}
	return w.field.Name + "=" + w.name
}

// fold spells a name so that case and punctuation do not count: "Mr. O'Neil" is mr_oneil.
func fold(name string) string {
	return input.Normal(strings.Map(func(r rune) rune {
		switch {
		case r == '\'' || r == '’':
			return -1
		case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
			return r
		}
		return ' '
	}, name))
}

// begins is true if a phrase is the start of a spelling. A number is never cut short, so thug-1 does not begin thug-10.
func begins(phrase, spelling string) bool {
	rest, ok := strings.CutPrefix(spelling, phrase)
	return ok && (rest == "" || phrase == "" || !isDigit(phrase[len(phrase)-1]) || !isDigit(rest[0]))
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// match is what some tokens could mean.
type match struct {
	words  []*word
	length int
	whole  bool
}

// ranking orders words that are spelt alike, the lowest first. Nil ranks all the same.
type ranking func(*word) int

// meanings finds the words that a phrase is, or else those that it begins.
func meanings(phrase string, words []*word, rank ranking) match {
	var whole, begun, spare []spelt
	for _, w := range words {
		if i := slices.Index(w.spellings, phrase); i >= 0 && w.standing == lastResort {
			spare = append(spare, spelt{w, i})
		} else if i >= 0 {
			whole = append(whole, spelt{w, i})
		} else if i = slices.IndexFunc(w.spellings, func(s string) bool { return begins(phrase, s) }); i >= 0 && w.standing == offered {
			begun = append(begun, spelt{w, i})
		}
	}
	switch {
	case phrase == "":
		return match{}
	case whole != nil:
		return match{words: best(whole, rank), whole: true}
	case begun != nil:
		return match{words: best(begun, rank)}
	}
	return match{words: best(spare, rank), whole: spare != nil}
}

// spelt is a word under one of its spellings.
type spelt struct {
	*word
	nth int
}

// best keeps, of the words that share a spelling, those of the lowest rank. An id wins over another's name.
func best(found []spelt, rank ranking) (words []*word) {
	score := func(s spelt) int {
		if rank == nil {
			return min(s.nth, 1)
		}
		return 2*rank(s.word) + min(s.nth, 1)
	}
	lowest := map[string]int{}
	for _, s := range found {
		if known, seen := lowest[s.spellings[s.nth]]; !seen || score(s) < known {
			lowest[s.spellings[s.nth]] = score(s)
		}
	}
	for _, s := range found {
		if score(s) == lowest[s.spellings[s.nth]] {
			words = append(words, s.word)
		}
	}
	return words
}

// find matches the most tokens that it can, from so many places ahead.
func (p *parser) find(ahead int, words []*word, rank ranking) (found match) {
	if t := p.peek(ahead); t.kind == quotedToken {
		if found = meanings(fold(t.value.(string)), words, rank); found.whole {
			return match{words: found.words, length: 1, whole: true}
		}
		return match{}
	}
	phrase := ""
	for length := 1; p.peek(ahead + length - 1).inName(); length++ {
		part := fold(p.peek(ahead + length - 1).text)
		phrase = strings.TrimPrefix(phrase+"_"+part, "_")
		goesOn := func(s string) bool { return strings.HasPrefix(s, phrase) }
		if part == "" || !slices.ContainsFunc(words, func(w *word) bool { return slices.ContainsFunc(w.spellings, goesOn) }) {
			break
		}
		longer := meanings(phrase, words, rank)
		// A whole name wins over the beginning of a longer one, unless what follows it could mean nothing else.
		if longer.words != nil && (longer.whole || !found.whole || !p.meansSomething(ahead+found.length, words)) {
			found, found.length = longer, length
		}
	}
	return found
}

func (p *parser) meansSomething(ahead int, words []*word) bool {
	t := p.peek(ahead)
	return t.kind == numberToken || meanings(fold(t.text), words, nil).words != nil
}

// pick takes the one word that the next tokens mean. What says what was expected, as in "a name or a verb".
func (p *parser) pick(words []*word, rank ranking, what string) (*word, error) {
	p.offer(words, rank)
	found := p.find(0, words, rank)
	if found.words == nil {
		return nil, unknown(p.peek(0), words, what)
	}
	written := p.text[p.peek(0).start:p.peek(found.length-1).end]
	p.at += found.length
	return only(written, found.words)
}

// mostHints keeps a refusal to the length of a line or two.
const mostHints = 12

// only is the word that something means, if there is just one.
func only(written string, words []*word) (*word, error) {
	if len(words) == 1 {
		return words[0], nil
	}
	could, more := labels(words), ""
	if len(could) > mostHints {
		could, more = could[:mostHints], ", among others"
	}
	return nil, refuse(written, could, "%q could mean %s%s.", input.Clip(written), input.OneOf(could), more)
}

// labels names words for a caller to choose from. Those of the same name are written in full.
func labels(words []*word) []string {
	count := map[string]int{}
	for _, w := range words {
		count[w.name]++
	}
	names := make([]string, len(words))
	for i, w := range words {
		if names[i] = w.name; count[w.name] > 1 || w.kind == keyKind {
			names[i] = w.inFull()
		}
	}
	return names
}

func offeredNames(words []*word) (names []string) {
	for _, w := range words {
		if w.standing == offered {
			names = append(names, w.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// unknown refuses a token that is none of the words, with those that it is most like.
func unknown(t token, words []*word, what string) error {
	names, written := offeredNames(words), input.Clip(t.text)
	switch likely := input.Suggestions(t.text, names); {
	case t.kind == brokenToken:
		return refuse(written, nil, "The quotation or JSON that starts at %s is not closed, or is not valid.", written)
	case t.kind == endToken:
		return refuse("", names[:min(len(names), mostHints)], "The line ends where %s should follow.", what)
	case len(likely) > 0 && len(likely) <= mostHints:
		return refuse(written, likely, "%q is not %s; did you mean %s?", written, what, input.OneOf(likely))
	case len(names) > 0 && len(names) <= mostHints:
		return refuse(written, names, "%q is not %s; try %s.", written, what, input.OneOf(names))
	}
	return refuse(written, nil, "%q is not %s.", written, what)
}
