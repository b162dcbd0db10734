package encounter

import (
	"slices"
	"time"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
)

// Deadline is when the open prompt expires, or the zero time.
func (e *Encounter) Deadline() time.Time {
	if e == nil || e.Pause == nil {
		return time.Time{}
	}
	return e.Pause.Prompt.ExpiresAt
}

// Expire answers a prompt whose time is up with its default (ALL-35). It returns nil if there is no such prompt.
func (e *Encounter) Expire(env Env) (*Change, error) {
	if at := e.Deadline(); at.IsZero() || env.Now.Before(at) {
		return nil, nil
	}
	prompt := e.Prompt()
	change, err := e.Play(narrate.TheStoryteller, input.Object{"type": combat.AnswerType, "prompt": prompt.ID}, env)
	if err != nil {
		return nil, err
	}
	line := narrate.Sentence{{Text: narrate.Compose("Time is up for %s", e.Get(prompt.Combatant))}}
	if !prompt.SeenThrough(e.Filter(narrate.Viewer{Role: narrate.Spectator})) {
		line[0].Of = narrate.StorytellerOnly
	}
	change.Record.By, change.Record.Summary = narrate.Timer, slices.Insert(change.Record.Summary, 0, line)
	return change, nil
}
