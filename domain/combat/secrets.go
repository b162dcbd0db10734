package combat

import (
	"slices"

	"affray/domain/dice"
)

// Until a hidden combatant touches someone, players are shown the fight as it
// would be without them. This file works out that version of the fight.

// Public is the turn and the outcome as players are shown them, where that differs from the truth.
type Public struct {
	Turn    TurnView `json:"turn"`
	Outcome *Outcome `json:"outcome,omitzero"`
}

// Disguise is what an event is called for those who do not see the combatant Of.
type Disguise struct {
	Of         string `json:"of"`
	Type       string `json:"type"`
	Actor      string `json:"actor,omitzero"`
	ActionType string `json:"action_type"`
}

// Secretly runs rules that would give a party away, such as the rolls to notice
// its ambush. If the whole party is hidden, players get nothing of what is said or rolled.
func (t *Table) Secretly(party []*Combatant, rules func()) {
	if t.log != nil && t.log.secretOf == "" && len(party) > 0 && !slices.ContainsFunc(party, inSight) {
		t.log.secretOf = party[0].ID
		defer func() { t.log.secretOf = "" }()
	}
	rules()
}

func inSight(c *Combatant) bool { return !c.Hidden }

// unsuspected is true of a hidden NPC. The table knows that a hidden player character is somewhere.
func unsuspected(c *Combatant) bool { return c != nil && c.Hidden && !c.Player }

// noDice stops a rule at its first roll.
type noDice struct{}

func (noDice) Deal(dice.Mechanic, dice.Hand) (dice.Tally, []int) { panic(halt{}) }

// afterHiddenTurns is a copy of the fight in which turns have been ended until one
// comes to someone in sight. It is nil if that takes dice, as a new round of V20 does.
func (f *Fight) afterHiddenTurns() *Fight {
	ahead := &Fight{}
	ahead.CopyFrom(f)
	t := &Table{Scene: Scene{Fight: ahead}, dealer: noDice{}}
	hiddenTurn := func() bool { return ahead.Current() != nil && ahead.Current().Hidden }
	stopped := t.run(func() {
		for hiddenTurn() && ahead.Turn.Round <= f.Turn.Round+1 {
			t.EndTurn()
		}
	})
	if stopped != nil || hiddenTurn() {
		return nil
	}
	return ahead
}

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

// samePlace is true of two turns that differ at most in their id and in the order.
func (t TurnView) samePlace(o TurnView) bool {
	return t.Round == o.Round && t.Phase == o.Phase && (t.Current == nil) == (o.Current == nil) && (t.Current == nil || *t.Current == *o.Current)
}

// apparent is the encounter as a viewer believes it to be: past the turns and without the prompt that they do not see.
func (e *Encounter) apparent(l lens) *Encounter {
	hiddenTurn, hiddenPrompt := !l.sees(e.Turn.Current), e.paused != nil && !l.seesPrompt(e.prompt())
	if !hiddenTurn && !hiddenPrompt {
		return e
	}
	apparent := *e
	if hiddenPrompt {
		apparent.paused = nil
	}
	if hiddenTurn {
		if ahead := e.afterHiddenTurns(); ahead != nil {
			apparent.Fight, apparent.Turn.ID = *ahead, e.Turn.ID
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
func (t *Table) disguise(cmd *command, answered *Prompt) *Disguise {
	var d *Disguise
	if t.Actor != nil && t.Actor.Hidden && !cmd.actsOnOthers() && !t.log.involvesOthers(t.Actor) {
		d = asEndOfTurn(t.Actor.ID)
	}
	switch {
	case answered == nil:
	case answered.Secret == "" && !t.Get(answered.Combatant).Hidden:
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
func (j *journal) involvesOthers(c *Combatant) bool {
	return slices.ContainsFunc(j.summary, func(s Sentence) bool {
		return s[0].Of == "" && s[0].Text.names(c.ID) &&
			slices.ContainsFunc(s[0].Text, func(span Span) bool { return span.Who != "" && span.Who != c.ID })
	})
}

// unseen is true of an event in which there is nothing for a spectator.
func (r *Record) unseen() bool {
	if len(r.Sight.Hidden) == 0 && len(r.Summary) > 0 && r.Summary[0][0].Of == "" {
		return false
	}
	_, seen := r.View(Viewer{Role: Spectator})
	return !seen
}
