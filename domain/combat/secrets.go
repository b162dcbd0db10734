package combat

import (
	"slices"
)

// Until a hidden combatant touches someone, players are shown the fight as it
// would be without them. This file works out that version of the fight.

// unsuspected is true of a hidden NPC. The table knows that a hidden player character is somewhere.
func unsuspected(c *Combatant) bool { return c != nil && c.Hidden && !c.Player }

// public is the turn and the outcome for players.
func (e *Encounter) public() Public {
	public := Public{Turn: e.turnView(), Outcome: e.Outcome}
	if current := e.Current(); current != nil && current.Hidden {
		public.Turn.Current, public.Turn.Phase = nil, actPhase
		if ahead := e.afterHiddenTurns(); ahead != nil {
			public.Turn = ahead.turnView()
		}
	}
	public.Turn.ID = e.Turn.ID - e.unseenTurns
	if len(e.Turn.Order) > 0 && slices.ContainsFunc(e.Combatants, func(c *Combatant) bool { return unsuspected(c) && e.CanAct(c) }) {
		without := e.Fight
		without.Combatants = slices.DeleteFunc(slices.Clone(e.Combatants), unsuspected)
		public.Outcome = without.outcome()
	}
	return public
}

// apparent is the encounter as a viewer believes it to be: past the turns and without the prompt that they do not see.
func (e *Encounter) apparent(l lens) *Encounter {
	hiddenTurn, hiddenPrompt := !l.Sees(e.Turn.Current), e.paused != nil && !e.prompt().SeenThrough(l)
	if !hiddenTurn && !hiddenPrompt {
		return e
	}
	apparent := *e
	if hiddenPrompt {
		apparent.paused = nil
	}
	if hiddenTurn {
		if ahead := e.afterHiddenTurns(); ahead != nil {
			ahead.Turn.ID = e.Turn.ID
			apparent.Fight = *ahead
		}
	}
	return &apparent
}

// checkTurnID refuses a command that was meant for another turn. A player's
// turn ids leave out the turns of hidden NPCs, and either count is accepted.
func (e *Encounter) checkTurnID(l lens, meant *int64) error {
	shown := e.Turn.ID
	if l.limited {
		shown -= e.unseenTurns
	}
	if meant != nil && *meant != shown && *meant != e.Turn.ID {
		return Refuse("stale_turn", "This was meant for turn %d, and it is now turn %d", *meant, shown)
	}
	return nil
}

// disguise names an event of an action for players, or returns nil if it gives nobody away.
// Answered is the prompt that the event answers, if any.
func (e *Encounter) disguise(cmd *command, result *Result, answered *Prompt) *Disguise {
	var d *Disguise
	if actor := e.Get(cmd.Actor); actor != nil && actor.Hidden && !cmd.actsOnOthers() && !involvesOthers(result.Summary, actor) {
		d = asEndOfTurn(actor.ID)
	}
	switch {
	case answered == nil:
	case answered.Secret == "" && !e.Get(answered.Combatant).Hidden:
		if d != nil {
			d.Type, d.Actor = answerType, answered.Combatant
		}
	case d == nil:
		// Players never saw the action pause, so to them this event is the action itself.
		d = &Disguise{Of: answered.Secret, Type: cmd.Type, Actor: cmd.Actor, ActionType: cmd.Type}
		if d.Of == "" {
			d.Of = answered.Combatant
		}
	}
	return d
}

// asEndOfTurn is the disguise of a hidden combatant's event. Players only get the event if it moves play on, as the end of a turn does.
func asEndOfTurn(hidden string) *Disguise {
	return &Disguise{Of: hidden, Type: EndTurnType, ActionType: EndTurnType}
}

// involvesOthers is true if a sentence for everyone names the combatant and someone else.
func involvesOthers(summary []Sentence, c *Combatant) bool {
	return slices.ContainsFunc(summary, func(s Sentence) bool {
		return s[0].Of == "" && s[0].Text.names(c.ID) &&
			slices.ContainsFunc(s[0].Text, func(span Span) bool { return span.Who != "" && span.Who != c.ID })
	})
}
