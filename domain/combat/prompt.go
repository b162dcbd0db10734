package combat

import (
	"slices"
	"strconv"
	"time"

	"affray/domain/dice"
	"affray/domain/narrate"
)

// Prompt is a question or a roll that a paused action waits for, as the log keeps it.
type Prompt struct {
	PromptHead
	Question narrate.Text `json:"question"`
	PromptBody
	// Secret is the hidden combatant whom the prompt would give away. It then goes to the Storyteller alone.
	Secret string `json:"secret,omitzero"`
	// DifficultyOf is as in a Roll.
	DifficultyOf []string `json:"difficulty_of,omitempty"`
}

// PromptHead is what everyone who sees the combatant is told of a prompt.
type PromptHead struct {
	ID        string `json:"id" doc:"What an answer names. It is never used again."`
	Combatant string `json:"combatant"`
	Name      string `json:"name"`
	Kind      string `json:"kind" enum:"choice roll"`
	// ExpiresAt is set by package encounter, which has the clock.
	ExpiresAt time.Time `json:"expires_at,omitzero" doc:"With the option prompt_seconds: when it takes its default."`
}

// PromptBody is what it takes to answer a prompt.
type PromptBody struct {
	Key     string   `json:"key,omitzero"`
	Choices []Option `json:"choices"`
	Default string   `json:"default,omitzero"`
	Pool    *int     `json:"pool,omitzero"`
	// Throw differs from Pool where a pool of none is still one die.
	Throw *int `json:"throw,omitzero" doc:"How many dice to pick up."`
	dice.Look
	dice.Guide
	Faces  []int      `json:"faces,omitzero"`
	Marks  dice.Marks `json:"marks,omitzero" doc:"What those faces did, as in a roll."`
	Select *Selection `json:"select,omitzero"`
}

func (t *Table) rollPrompt(r *Request, hand dice.Hand, key string) *Prompt {
	needed := dice.PickUp(r.Dice, hand)
	look := r.Dice.Look(hand)
	question := narrate.Compose("%s %s %s for %s", r.By, t.System.Die.Verb, t.System.Die.Count(needed), narrate.Words(r.Name))
	secretOf := r.Difficulty.secretOf()
	if look.Difficulty != nil {
		at := narrate.Private{Words: " at difficulty " + strconv.Itoa(*look.Difficulty)}
		if len(secretOf) == 1 {
			at.Of = secretOf[0]
		} else if len(secretOf) > 1 {
			at.Of = narrate.StorytellerOnly
		}
		question = narrate.Compose("%s%s", question, at)
	}
	return &Prompt{
		PromptHead: PromptHead{Combatant: r.By.ID, Name: r.Name, Kind: "roll"}, Question: question, DifficultyOf: secretOf, Secret: t.log.secretOf,
		PromptBody: PromptBody{Key: key, Pool: new(hand.Pool), Throw: new(needed), Look: look, Guide: r.Dice.Guide(hand)},
	}
}

func (t *Table) choicePrompt(q *Question, key string, standing Answer) *Prompt {
	return &Prompt{
		PromptHead: PromptHead{Combatant: q.To.ID, Name: q.Name, Kind: "choice"}, Question: narrate.Compose(q.Format, q.Args...), Secret: t.log.secretOf,
		PromptBody: PromptBody{
			Key: key, Choices: slices.Clone(q.Options), Default: standing.Value, Look: q.Look, Faces: slices.Clone(q.Faces), Marks: q.Marks, Select: q.Select,
		},
	}
}

// SeenThrough is true if a viewer may know that play waits for this prompt, which may be nil.
func (p *Prompt) SeenThrough(l narrate.Filter) bool {
	return p != nil && l.Sees(p.Combatant) && (p.Secret == "" || !l.Limited)
}
