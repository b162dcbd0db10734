package encounter

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// mostPlayed bounds the events of one auto, which are held in memory and committed together.
const mostPlayed = 1000

// auto plays turns by the combatants' tactics, each move as an ordinary command (ALL-34).
// It returns the last change, which has the others as its Earlier.
func (e *Encounter) auto(request *command.Request, env Env) (*Change, error) {
	if e.Stage != combat.Fighting {
		return nil, combat.WrongStage(e.Stage)
	}
	if err := e.RefuseIfPaused(e.Filter(narrate.TheStoryteller)); err != nil {
		return nil, err
	}
	lastRound := e.Turn.Round + cmp.Or(request.Params.(*combat.AutoParams).Rounds, 1) - 1
	var played []*Change
	now, movesInTurn := e, 0
	for now.Pause == nil && now.Turn.Round <= lastRound && now.notForAuto(request) == nil && len(played) < mostPlayed && now.RefuseIfFull() == nil {
		change, err := now.playMove(movesInTurn == combat.MostMovesInTurn, env)
		if err != nil {
			return nil, err
		}
		if movesInTurn++; change.After.Turn.ID != now.Turn.ID {
			movesInTurn = 0
		}
		change.Record.By, now, played = narrate.Auto, change.After, append(played, change)
	}
	if len(played) == 0 {
		return nil, e.notForAuto(request)
	}
	last := played[len(played)-1]
	last.Earlier = played[:len(played)-1]
	for _, change := range played {
		last.Record.Played = append(last.Record.Played, change.Record.Seq)
	}
	if len(played) == mostPlayed {
		last.Record.Warn("auto_stopped", "One auto plays at most %d commands; send it again to go on", mostPlayed)
	}
	if len(request.Supplied)+len(request.Modifiers) > 0 {
		last.Record.Warn("unused_parameter", "Auto takes no dice, answers or modifiers, and those that were sent were not used")
	}
	return last, nil
}

// notForAuto says why an auto cannot play the present turn, or returns nil.
func (e *Encounter) notForAuto(request *command.Request) error {
	named, c := request.Params.(*combat.AutoParams).Actors, e.Current()
	if named == nil && request.Actor != "" {
		named = []string{request.Actor}
	}
	switch _, won := e.Winner(); {
	case won || e.Stage != combat.Fighting:
		return narrate.Refuse("not_your_turn", "There is nothing to play: the fight is decided")
	case c == nil:
		return narrate.Refuse("not_your_turn", "There is nothing to play: it is nobody's turn")
	case named == nil && c.Player:
		return narrate.Refuse("not_your_turn", "There is nothing to play: it is the turn of %s, a player character; name them in actors to play them", c)
	case named != nil && !slices.Contains(named, c.ID):
		return narrate.Refuse("not_your_turn", "There is nothing to play: it is the turn of %s, who is not among the actors", c)
	case c.Hidden && (named == nil || slices.Contains(request.BySide, c.ID)):
		return narrate.Refuse("not_your_turn", "There is nothing to play: it is the turn of %s, who is hidden; name them by id to play them", c)
	}
	return nil
}

// playMove plays the next move of whoever's turn it is, or else ends their turn.
func (e *Encounter) playMove(mustEnd bool, env Env) (*Change, error) {
	// The tactics get a copy, and a stream of their own for a random target: the streams of throws count up from 1.
	f, actor := &e.Clone().Fight, e.Turn.Current
	plan := combat.NewPlanner(f, e.seed.Nth(-e.Version).IntN, true).Plan(f.Current(), "", false)
	pass := input.Object{"type": combat.EndTurnType, "actor": actor}
	move, refusal := combat.NextMove(f, plan)
	if move.Type == "" || mustEnd {
		return e.Play(narrate.TheStoryteller, pass, env)
	}
	if refusal != nil {
		return e.loseTurn(pass, move, narrate.Filter{}.Problem(refusal), env)
	}
	body, err := bodyOf(move, actor)
	if err != nil {
		return nil, err
	}
	change, err := e.Play(narrate.TheStoryteller, body, env)
	if problem.Code(err) != "" {
		return e.loseTurn(pass, move, err, env)
	}
	return change, err
}

// loseTurn passes for one whose move was refused, as a simulation does. A Storyteller can set up a state that the tactics did not foresee.
func (e *Encounter) loseTurn(pass input.Object, move combat.Move, refusal error, env Env) (*Change, error) {
	change, err := e.Play(narrate.TheStoryteller, pass, env)
	if err == nil {
		change.Record.Warn("auto_passed", "%s passes, since the tactics chose %s, which was refused (%s)", e.Current(), narrate.Words(move.Type), narrate.Words(problem.Code(refusal)))
	}
	return change, err
}

// bodyOf writes a move as the command that means the same.
func bodyOf(move combat.Move, actor string) (input.Object, error) {
	body := input.Object{}
	if move.Params != nil {
		params, err := json.Marshal(move.Params, json.OmitZeroStructFields(true))
		if err == nil {
			body, err = input.ParseObject(params)
		}
		if err != nil {
			return nil, fmt.Errorf("writing the move %s: %w", move.Type, err)
		}
	}
	if move.Answers != nil {
		answers := input.Object{}
		for choice, value := range move.Answers {
			answers[actor+"."+choice] = value
		}
		body["answers"] = answers
	}
	body["type"], body["actor"] = move.Type, actor
	return body, nil
}
