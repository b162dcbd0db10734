package combat

import (
	"errors"
	"slices"
	"strconv"

	"affray/domain/narrate"
)

// journal gathers the Log of one command. It is nil in odds and simulations, which need no text.
type journal struct {
	Log
	// asked counts the rolls and choices so far, by key.
	asked map[string]int
	// announced is each combatant's status and conditions as the summary last reported them.
	announced []announced
	// secretOf is the hidden combatant whom what is said and rolled now would give away; see Table.Secretly.
	secretOf string
	// roundLine is the sentence that opened a round, if one did.
	roundLine narrate.Sentence
	// lastRoll is the roll that SayRoll last put into words.
	lastRoll saidRoll
	// unhurt takes the place of what SayHurt last said, if that hit comes to nothing.
	unhurt unhurtOpening
	// dismissed has the ids of those who are to be removed; see Table.Dismiss.
	dismissed []string
}

func (j *journal) say(c narrate.Clause) {
	switch {
	case j.secretOf == "" || c.Of == j.secretOf:
	case c.Of == "":
		c.Of = j.secretOf
	default:
		c.Of = narrate.StorytellerOnly
	}
	j.Summary = append(j.Summary, narrate.Sentence{c})
}

// key names the next roll or choice of a combatant: thug.soak, then thug.soak.2.
func (j *journal) key(choice bool, c *Combatant, name string) string {
	key := c.ID + "." + name
	counter := key
	if choice {
		counter = "?" + key
	}
	if j.asked == nil {
		j.asked = map[string]int{}
	}
	if j.asked[counter]++; j.asked[counter] > 1 {
		key += "." + strconv.Itoa(j.asked[counter])
	}
	return key
}

func (j *journal) add(c narrate.Clause) {
	if last := len(j.Summary) - 1; last >= 0 {
		j.Summary[last] = append(j.Summary[last], c)
	} else {
		j.Summary = []narrate.Sentence{{c}}
	}
}

func (j *journal) warnOnce(of *Combatant, code, format string, args ...any) {
	text := narrate.Compose(format, args...)
	if !slices.ContainsFunc(j.Warnings, func(r Remark) bool { return slices.Equal(r.Clause.Text, text) }) {
		j.Warnings = append(j.Warnings, Remark{Code: code, Clause: narrate.Clause{Of: of.ID, Text: text}})
	}
}

// speaksOf is true if the sentence under way opens by naming the combatant.
func (j *journal) speaksOf(c *Combatant) bool {
	last := len(j.Summary) - 1
	return last >= 0 && j.Summary[last][0].Text.Names(c.ID)
}

// Explains is false in odds and simulations, where work done only for the words is wasted.
func (s *Scene) Explains() bool { return s.explain }

// Say starts a sentence of the summary with what anyone in the room would
// see: no numbers, and nothing from a sheet but through Combatant.A, Combatant.The or narrate.Private.
func (t *Table) Say(format string, args ...any) {
	if t.log != nil {
		t.log.say(narrate.Clause{Text: narrate.Compose(format, args...)})
	}
}

// SayPrivately starts a sentence that is only for those who see a combatant in full.
func (t *Table) SayPrivately(of *Combatant, format string, args ...any) {
	if t.log != nil {
		t.log.say(narrate.Clause{Of: of.ID, Text: narrate.Compose(format, args...)})
	}
}

// Add adds a clause, for everyone, to the sentence under way.
func (t *Table) Add(format string, args ...any) {
	if t.log != nil {
		t.log.add(narrate.Clause{Text: narrate.Compose(format, args...)})
	}
}

// Detail adds a clause that is only for those who see a combatant in full.
func (t *Table) Detail(of *Combatant, format string, args ...any) {
	if t.log != nil {
		t.log.add(narrate.Clause{Of: of.ID, Text: narrate.Compose(format, args...)})
	}
}

// SayEffect is Say, and lists the sentence among the event's effects for programs
// to pick up. Changes of status, conditions and resources are listed without it.
func (t *Table) SayEffect(c *Combatant, effectType, format string, args ...any) {
	t.Say(format, args...)
	t.listEffect(c, effectType)
}

// SayEffectPrivately is SayEffect for only those who see the combatant in full.
func (t *Table) SayEffectPrivately(c *Combatant, effectType, format string, args ...any) {
	t.SayPrivately(c, format, args...)
	t.listEffect(c, effectType)
}

func (t *Table) listEffect(c *Combatant, effectType string) {
	if t.log != nil {
		said := t.log.Summary[len(t.log.Summary)-1][0]
		t.log.Effects = append(t.log.Effects, Remark{Code: effectType, Combatant: c.ID, Clause: said})
	}
}

// Warn tells the caller of something that went ahead all the same.
func (t *Table) Warn(code, format string, args ...any) {
	if t.log != nil {
		t.log.Warn(code, format, args...)
	}
}

// WarnAbout is Warn for those alone who see a combatant in full.
func (t *Table) WarnAbout(c *Combatant, code, format string, args ...any) {
	if t.log != nil {
		t.log.Warnings = append(t.log.Warnings, Remark{Code: code, Clause: narrate.Clause{Of: c.ID, Text: narrate.Compose(format, args...)}})
	}
}

// warnOf turns a refusal that was waived into a warning.
func (t *Table) warnOf(err error) {
	if r, ok := errors.AsType[*narrate.Refusal](err); ok {
		t.Warn(r.Code, r.Format, r.Args...)
	}
}
