package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"affray/domain/dice"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// script is all that is settled about an action before it runs: the dice and
// answers given in advance, and what happened before it last paused.
type script struct {
	supplied []Supplied
	// seen counts, for each of supplied, the rolls or choices that its key has matched.
	seen []byte
	// states is for a Fold, which goes back to earlier values of seen.
	states states
	// past is the rolls and choices so far. A resumed action replays them first, and at is the next to replay.
	past []Settled
	at   int
	// fallen starts as what fell before an amend, and takes in each roll and answer of this run.
	fallen []Fallen
	// pauses is false where nobody is there to answer a prompt: it then takes its default.
	pauses bool
	// rolled is set once the server has rolled in this action.
	rolled bool
}

// Supplied is one key of a command's dice or answers.
type Supplied struct {
	Key    string    `json:"key"`
	Who    string    `json:"who,omitzero"`
	Name   string    `json:"name"`
	Nth    int       `json:"nth"`
	Entry  *RealDice `json:"entry,omitzero"`
	Answer *Answer   `json:"answer,omitzero"`
	// From is the player who gave it, or nil for the Storyteller.
	From *narrate.Viewer `json:"from,omitzero"`
	// Inherited marks what someone else gave, while a player's answer resumes the action.
	// A fault in it must not refuse that answer, nor be told to that player.
	Inherited bool `json:"-"`
	// Amended marks what was given with a command that is now being amended. It counts only where nothing fell, and only if it fits.
	Amended bool `json:"amended,omitzero"`
}

// Words is the key as a person would say it: "Thug's soak" for thug.soak.
func (g *Supplied) Words(f *Fight) narrate.Text {
	words := narrate.Compose("%s", narrate.Words(g.Name))
	if g.Name == MainRoll {
		words = narrate.Compose("the main roll")
	} else if c := f.Get(g.Who); c != nil {
		words = narrate.Compose("%s's %s", c, words)
	}
	if g.Nth > 1 {
		words = narrate.Compose("%s (number %d)", words, g.Nth)
	}
	return words
}

// MainRoll is the key of real dice for the actor's main roll, for a caller who does not know its name.
const MainRoll = "main"

// RealDice is a throw of real dice: the faces, or a statement of what they came to.
type RealDice struct {
	Faces []int `json:"faces,omitzero" validate:"max=500,dive,min=0,max=10" doc:"The first throw, then each re-rolled or added die."`
	Extra []int `json:"extra,omitzero" validate:"max=500,dive,min=0,max=10" doc:"In an amend: only the dice that the roll needs beside those that fell."`
	dice.Statement
}

// Settled is one roll or choice of an action, as it came out.
type Settled struct {
	Key     string    `json:"key"`
	Choice  bool      `json:"choice,omitzero"`
	Pool    int       `json:"pool,omitzero"`
	Entry   *RealDice `json:"entry,omitzero"`
	Entered bool      `json:"entered,omitzero"`
	Answer  *Answer   `json:"answer,omitzero"`
	// Open marks the roll or choice that a prompt asked for. Its Entry or Answer is the reply, not yet checked.
	Open bool `json:"open,omitzero"`
}

// halt is the one panic by which the table stops a rule. Table.run recovers it.
type halt struct {
	prompt   *Prompt
	refusal  error
	diverged bool
}

// run runs rules, and says why they stopped if they did not finish.
func (t *Table) run(rules func()) (stopped *halt) {
	defer func() {
		if r := recover(); r != nil {
			h, ok := r.(halt)
			if !ok {
				panic(r)
			}
			stopped = &h
		}
	}()
	rules()
	return nil
}

// take finds what was given for a roll or choice. A key that names its
// combatant wins over one that does not, and a later one over an earlier.
func (t *Table) take(choice bool, c *Combatant, name string) *Supplied {
	s := t.script
	var found *Supplied
	for i := range s.supplied {
		g := &s.supplied[i]
		if (g.Answer != nil) != choice || g.Name != name || g.Who != "" && g.Who != c.ID || int(s.seen[i]) >= g.Nth {
			continue
		}
		if s.seen[i]++; int(s.seen[i]) == g.Nth && t.rightful(g, c) && (found == nil || g.Who != "" || found.Who == "" || found.Amended && !g.Amended) {
			found = g
		}
	}
	return found
}

// rightful is false of what a player gave for a roll or choice that turns out not to be theirs.
func (t *Table) rightful(g *Supplied, c *Combatant) bool {
	if g.From == nil {
		return true
	}
	err := MaySupply(*g.From, t.System, g.Answer != nil, c, g.Name)
	if s := t.script; err != nil && !s.rolled && !g.Inherited && s.at == len(s.past) {
		panic(halt{refusal: err})
	}
	t.warnOf(err)
	return err == nil
}

// replay returns the next roll or choice from before the pause, or nil past the last of them.
// It halts if the rules now ask for a different one.
func (s *script) replay(key string, choice bool, pool int) *Settled {
	if s.at == len(s.past) {
		return nil
	}
	b := &s.past[s.at]
	if b.Key != key || b.Choice != choice || b.Pool != pool {
		panic(halt{diverged: true})
	}
	s.at++
	return b
}

func (s *script) note(b Settled) {
	if s.pauses {
		s.past = append(s.past, b)
		s.at++
	}
}

// throw gets a roll's result: from before the pause, else from supplied dice, else by pausing for manual dice, else from the dealer.
func (t *Table) throw(r *Request, hand dice.Hand, key string) (tally dice.Tally, faces []int, entered bool) {
	s := t.script
	if s == nil {
		tally, faces = t.dealer.Deal(r.Dice, hand)
		return tally, faces, false
	}
	// Modifiers that take a pool over the limit are refused. One that the sheets alone put over it is cut, or that combatant could never act.
	if r.cut && len(t.Modifiers) > 0 && !s.rolled && len(s.past) == 0 {
		panic(halt{refusal: narrate.Invalid("/modifiers", "bring the %s roll past the limit of %d dice a pool", narrate.Words(r.Name), dice.MaxPool)})
	}
	given := t.take(false, r.By, r.Name)
	for _, tag := range r.tags.names[:r.tags.count] {
		if given == nil && tag != r.Name && tag != r.countsAs && !r.By.hasTrait(tag) {
			given = t.take(false, r.By, tag)
		}
	}
	if given == nil && r.Main && (t.Actor == nil || t.Actor == r.By) {
		given = t.take(false, r.By, MainRoll)
	}
	past := s.replay(key, false, hand.Pool)
	var extra *Supplied
	if given != nil && given.Entry.Extra != nil {
		extra, given = given, nil
	}
	fallen := s.earlier(key, false)
	switch {
	case fallen != nil && past != nil && !past.Open && fallen.Count != nil:
		return t.rethrow(r, hand, fallen, nil)
	case fallen != nil && past == nil && (given == nil || given.Amended):
		tally, faces, entered = t.rethrow(r, hand, fallen, extra)
		s.note(Settled{Key: key, Pool: hand.Pool, Entry: &RealDice{Faces: faces, Statement: *cmp.Or(fallen.Count, &dice.Statement{})}, Entered: entered})
		return tally, faces, entered
	case extra != nil:
		// Nothing fell for this roll, so all of its dice are extra.
		given = new(*extra)
		given.Entry = &RealDice{Faces: extra.Entry.Extra}
	}
	if past != nil && past.Entry != nil {
		tally, err := past.Entry.read(r, hand, "")
		if err != nil {
			panic(halt{refusal: err, diverged: !past.Open})
		}
		if past.Open || fallen == nil {
			s.keepRoll(r, hand, past)
		}
		past.Open, s.rolled = false, s.rolled || !past.Entered
		return tally, past.Entry.Faces, past.Entered
	}

	now := Settled{Key: key, Pool: hand.Pool}
	wait := r.By.Control.Dice == "manual"
	if given != nil {
		var err error
		switch tally, err = given.Entry.read(r, hand, input.At("/dice", given.Key)); {
		case err == nil:
			now.Entry, now.Entered = given.Entry, true
		case past != nil, given.Amended:
			// The prompt that these dice caused has been answered, or they were for another pool: the server rolls.
		case s.rolled || given.Inherited:
			// A refusal now would let a caller keep only the server's good rolls.
			t.warnOf(err)
			wait = true
		default:
			panic(halt{refusal: err})
		}
	}
	if now.Entry == nil {
		if wait && past == nil && s.pauses {
			s.note(Settled{Key: key, Pool: hand.Pool, Open: true})
			panic(halt{prompt: t.rollPrompt(r, hand, key)})
		}
		tally, faces = t.dealer.Deal(r.Dice, hand)
		if s.rolled = true; !s.pauses {
			return tally, faces, false
		}
		now.Entry = &RealDice{Faces: append([]int{}, faces...)}
	}
	if past != nil {
		*past = now
	} else {
		s.note(now)
	}
	s.keepRoll(r, hand, &now)
	return tally, now.Entry.Faces, now.Entered
}

func (e *RealDice) read(r *Request, hand dice.Hand, pointer string) (dice.Tally, error) {
	wrong := &narrate.Refusal{Kind: problem.Invalid, Code: "dice_count", Pointer: pointer}
	if e.Faces == nil {
		tally, err := r.Dice.Read(hand, e.Statement)
		if err == nil {
			tally.Stated = true
			return tally, nil
		}
		_, needed := dice.Replay(r.Dice, hand, nil)
		wrong.Format, wrong.Args = "The %s roll of %s cannot be that: %s", []any{narrate.Words(r.Name), r.By, err.Error()}
		wrong.Extra = map[string]any{"expected": needed}
		return tally, wrong
	}
	tally, needed := dice.Replay(r.Dice, hand, e.Faces)
	if needed == len(e.Faces) {
		return tally, nil
	}
	wrong.Format = "The %s roll of %s needs %s, not %d: the first throw, then each re-rolled or added die"
	wrong.Args = []any{narrate.Words(r.Name), r.By, narrate.Count(needed, "face", "faces"), len(e.Faces)}
	wrong.Extra = map[string]any{"expected": needed}
	return tally, wrong
}

// decide gets a choice's answer: from before the pause, else from supplied answers, else by pausing to ask, else the standing default.
func (t *Table) decide(q *Question, standing Answer) Answer {
	s := t.script
	given := t.take(true, q.To, q.Name)
	wait := slices.Contains(q.To.Control.Ask, q.Name) || slices.Contains(q.To.Control.Ask, "*")
	var key string
	if t.log != nil {
		key = t.log.key(true, q.To, q.Name)
	}
	past := s.replay(key, true, 0)
	if past != nil && past.Answer != nil {
		if !q.allows(*past.Answer) {
			panic(halt{refusal: q.refuse(*past.Answer, ""), diverged: !past.Open})
		}
		if past.Open {
			s.keep(Fallen{Key: key, Answer: past.Answer})
		}
		past.Open = false
		return *past.Answer
	}

	answer, chosen := standing, past != nil
	switch fallen := s.earlier(key, true); {
	case (given == nil || given.Amended) && fallen != nil && q.allows(*fallen.Answer):
		answer, wait = *fallen.Answer, false
	case given != nil && q.allows(*given.Answer):
		answer, wait, chosen = *given.Answer, false, true
	case given == nil || past != nil || given.Amended:
	case s.rolled || given.Inherited:
		t.warnOf(q.refuse(*given.Answer, ""))
		wait = true
	default:
		panic(halt{refusal: q.refuse(*given.Answer, input.At("/answers", given.Key))})
	}
	if chosen {
		s.keep(Fallen{Key: key, Answer: new(answer)})
	}
	switch {
	case past != nil:
		past.Answer, past.Open = new(answer), false
	case !s.pauses:
	case wait && !q.Moot && (len(q.Options) > 1 || q.Select != nil):
		s.note(Settled{Key: key, Choice: true, Open: true})
		panic(halt{prompt: t.choicePrompt(q, key, standing)})
	default:
		s.note(Settled{Key: key, Choice: true, Answer: new(answer)})
	}
	return answer
}

func (q *Question) refuse(a Answer, pointer string) error {
	allowed := strings.Join(NamesOf(q.Options, func(o Option) string { return o.Value }), ", ")
	if q.Select != nil {
		allowed += fmt.Sprintf(", or up to %d of the positions %s", q.Select.Max, input.Encode(q.Select.From))
	}
	if a.Value == "" {
		a.Value = "the positions " + string(input.Encode(a.Positions))
	}
	return &narrate.Refusal{
		Kind: problem.Refused, Code: "choice_not_allowed", Pointer: pointer,
		Format: "%s cannot choose %s for %s now; the choices are %s", Args: []any{q.To, narrate.Words(a.Value), narrate.Words(q.Name), allowed},
	}
}

// warnOfUnused tells of keys that the action never came to.
func (t *Table) warnOfUnused() {
	for i, g := range t.script.supplied {
		switch {
		case int(t.script.seen[i]) >= g.Nth, g.Amended:
		case g.Answer != nil:
			t.Warn("unused_answer", "The answer for %s was not needed", g.Words(t.Fight))
		default:
			t.Warn("unused_dice", "The dice for %s were not needed", g.Words(t.Fight))
		}
	}
}

// ReadKey reads attack, thug.soak or thug.soak.2. With no combatants to name, only the first form is allowed.
func (s *System) ReadKey(r *input.Reader, pointer, sort, key string, visible []string) (g Supplied, ok bool) {
	g = Supplied{Key: key, Nth: 1}
	parts := strings.Split(key, ".")
	if len(parts) > 3 || len(parts) > 1 && visible == nil {
		r.Fault(pointer, "%q is not the key of a %s", input.Clip(key), sort)
		return g, false
	}
	if len(parts) == 3 {
		if g.Nth, _ = strconv.Atoi(parts[2]); g.Nth < 1 || g.Nth > 250 {
			r.Fault(pointer, "must end in a number from 1 to 250, as in thug.soak.2")
			return g, false
		}
	}
	if len(parts) > 1 {
		if g.Who, ok = r.Name(pointer, "combatant", parts[0], visible); !ok {
			return g, false
		}
		parts = parts[1:]
	}
	g.Name, ok = r.Name(pointer, sort, parts[0], s.Names(sort))
	return g, ok
}

// CheckFaces records a fault for each face that the system's die does not have.
func (s *System) CheckFaces(r *input.Reader, pointer string, faces []int) {
	for i, face := range faces {
		if face < s.Die.Lowest || face > s.Die.Highest {
			r.Fault(input.At(pointer, i), "%s", s.Die.Wrong(face))
		}
	}
}
