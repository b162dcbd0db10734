package combat

import (
	"affray/domain/narrate"
)

// The actions that the encounter handles itself, since they are about commands rather than the fight.
const (
	AnswerType = "answer"
	UndoType   = "undo"
	AmendType  = "amend"
	AutoType   = "auto"
	NoteType   = "note"
	EndType    = "end"
	SaveType   = "save"
	// EndTurnType is the name of the action that passes the turn on.
	EndTurnType = "end_turn"
)

func (s *System) commonActions() []AnyAction {
	return []AnyAction{
		endTurn, Flee, answer, note, Start, nextRound, reorder, end, save, undo, amend, auto,
		ApplyDamage, ApplyHealing, SetCondition, clearCondition, s.adjust(), passTime, rest,
	}
}

var endTurn = Action[struct{}]{
	Name: EndTurnType, Label: "End the turn", Common: true, Timing: Free, EvenDown: true,
	Doc:     "Pass the turn on. A turn ends no other way, since a move may follow the action.",
	Resolve: func(t *Table, _ *struct{}) { t.EndTurn() },
}

// Flee leaves the fight (ALL-9). A system refuses it to those who are held, in Rules.Allow.
var Flee = Action[struct{}]{
	Name: "flee", Label: "Flee", Doc: "Use the action to leave the fight. Any chase is the Storyteller's test.",
	Resolve: func(t *Table, _ *struct{}) {
		t.Say("%s makes a run for it", t.Actor)
		t.Actor.Status = Fled
		t.Settle(t.Actor, "")
	},
}

// AnswerParams are the parameters of answer.
type AnswerParams struct {
	Prompt    string `json:"prompt" validate:"required" doc:"The id of the prompt. With nothing else, the default is taken or the server rolls."`
	Choice    string `json:"choice" of:"answer" doc:"The value of one of the prompt's choices."`
	Positions []int  `json:"positions" validate:"max=100,dive,min=0,max=499" doc:"The dice picked, counted from 0."`
	RealDice
}

var answer = Action[AnswerParams]{
	Name: AnswerType, Label: "Answer", NoActor: true, When: AnyStage, Example: `{"prompt": "p7"}`,
	Doc: "Answer the prompt of a paused action, with a choice, positions, faces, successes or a total.",
}

type noteParams struct {
	Text    string `json:"text" validate:"required,min=1,max=4000" lines:"true" doc:"What to write in the log."`
	Private bool   `json:"private" doc:"Show it to the Storyteller alone."`
}

var note = Action[noteParams]{
	Name: NoteType, Label: "Note", Common: true, NoActor: true, When: AnyStage, Example: `{"text": "Sirens, two streets away."}`,
	Doc: "Write a line in the log.",
	Resolve: func(t *Table, p *noteParams) {
		if t.Actor != nil {
			t.Say("%s", t.Actor)
			t.Add("%s", p.Text)
		} else {
			t.Say("%s", p.Text)
		}
		if p.Private && t.log != nil {
			t.log.Summary[0][0].Of = narrate.StorytellerOnly
		}
	},
}

// TestParams are the parameters that every system's test action starts from (ALL-8).
type TestParams struct {
	Traits     []string `json:"traits" of:"trait" validate:"required,min=1,max=5" doc:"The traits that make the pool."`
	Difficulty *int     `json:"difficulty" validate:"min=0,max=20" doc:"The difficulty, as the system reads it."`
	Against    *Against `json:"against" doc:"Someone who resists, which makes it a contest."`
	Reflexive  bool     `json:"reflexive" doc:"Use no action, on anyone's turn."`
}

// Against is the other side of a contest.
type Against struct {
	Combatant string   `json:"combatant" of:"combatant" validate:"required"`
	Traits    []string `json:"traits" of:"trait" validate:"required,min=1,max=5"`
}

// The rolls of a test.
var (
	TestRoll   = RollType{Name: "test", Doc: "Any other roll."}
	ResistRoll = RollType{Name: "resist", Doc: "The other side of a contest.", Opposing: true}
)

func (p *TestParams) test() *TestParams { return p }

// Test declares a system's test action. P embeds TestParams. The check may be nil.
func Test[P any, T interface {
	*P
	test() *TestParams
}](example string, check func(*Scene, *P) error, resolve func(*Table, *P)) Action[P] {
	return Action[P]{
		Name: TestType, Label: "Test", Example: example, When: AnyStage, EvenDown: true,
		Doc: "Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.",
		TimingOf: func(_ *Scene, p *P) Timing {
			if T(p).test().Reflexive {
				return Reflexive
			}
			return Main
		},
		Check: func(s *Scene, p *P) error {
			switch test := T(p).test(); {
			case s.Actor.Status == Dead, !test.Reflexive && !s.CanAct(s.Actor):
				return cannotAct(s.Actor)
			case test.Against != nil && test.Against.Combatant == s.Actor.ID:
				return narrate.Refuse("invalid_target", "%s needs an opponent other than themselves", s.Actor)
			case test.Against != nil && s.Get(test.Against.Combatant).Status == Dead:
				return narrate.Refuse("invalid_target", "%s is dead and cannot resist", s.Get(test.Against.Combatant))
			case check != nil:
				return check(s, p)
			}
			return nil
		},
		Resolve: resolve,
	}
}
