package combat

import (
	"affray/domain/narrate"
)

// Log is the account of one command, as its event stores it.
type Log struct {
	Summary  []narrate.Sentence `json:"summary,omitempty"`
	Rolls    []*Roll            `json:"rolls,omitempty"`
	Damage   []Damage           `json:"damage,omitempty"`
	Effects  []Remark           `json:"effects,omitempty"`
	Warnings []Remark           `json:"warnings,omitempty"`
	Cover    *CoverLeft         `json:"cover,omitzero"`
}

// CoverLeft is the cover of an attack as the attack has left it, in the form that the next one takes.
type CoverLeft struct {
	Durability int `json:"durability"`
	Structure  int `json:"structure"`
}

// WearCover takes damage off the Structure of the command's cover, which was given as whole.
func (t *Table) WearCover(whole CoverLeft, damage int) {
	if t.log == nil {
		return
	}
	if t.log.Cover == nil {
		t.log.Cover = &whole
	}
	if left := &t.log.Cover.Structure; damage > 0 && *left > 0 {
		*left = max(0, *left-damage)
		t.SayPrivately(t.Actor, "The cover is down to %d Structure", *left)
	}
}

// Remark is an effect or a warning as the log keeps it.
type Remark struct {
	Code      string         `json:"code"`
	Combatant string         `json:"combatant,omitzero"`
	Clause    narrate.Clause `json:"clause"`
}

// Say adds a sentence for everyone.
func (l *Log) Say(format string, args ...any) {
	l.Summary = append(l.Summary, narrate.Sentence{{Text: narrate.Compose(format, args...)}})
}

// Add adds a clause, for everyone, to the last sentence.
func (l *Log) Add(format string, args ...any) {
	last := &l.Summary[len(l.Summary)-1]
	*last = append(*last, narrate.Clause{Text: narrate.Compose(format, args...)})
}

// Warn adds a warning for whoever sent the command.
func (l *Log) Warn(code, format string, args ...any) {
	l.Warnings = append(l.Warnings, Remark{Code: code, Clause: narrate.Clause{Text: narrate.Compose(format, args...)}})
}
