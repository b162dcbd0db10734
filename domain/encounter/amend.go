package encounter

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/command"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
)

// Played is a finished command as an amend needs it (ALL-28). It is stored with the command's undo, and its keys are a stored format.
type Played struct {
	// Command is the body, less its dice and answers, which are in Supplied.
	Command  jsontext.Value    `json:"command"`
	EndTurn  bool              `json:"end_turn,omitzero"`
	Supplied []combat.Supplied `json:"given,omitempty"`
	Fallen   []combat.Fallen   `json:"fallen,omitempty"`
}

// Amendment is what an amend takes the place of. It is stored while the amend is paused.
type Amendment struct {
	// Undo is that of the command, which puts back the state that the amend starts from.
	Undo jsontext.Value `json:"undo"`
	// Changes words what the amend changes.
	Changes string `json:"changes,omitzero"`
}

func cannotAmend(reason string) error {
	return narrate.Refuse("cannot_amend", "There is nothing to amend: %s", reason)
}

// lastCommand loads the undo of the last command that stands, passing over notes (ALL-28).
func (e *Encounter) lastCommand(env Env) (jsontext.Value, *Undo, error) {
	if e.Pause != nil {
		return nil, nil, cannotAmend("a prompt is open; answer it, or undo the action")
	}
	for seq := e.LastUndoable; seq != 0; {
		stored, err := env.Undo(seq)
		undo := &Undo{}
		if err == nil {
			err = json.Unmarshal(stored, undo)
		}
		if err != nil {
			return nil, nil, fmt.Errorf("amending event %d: %w", seq, err)
		}
		switch {
		case undo.Played == nil:
			return nil, nil, cannotAmend("the last thing that stands is an edit, or a command from before amend was possible")
		case undo.Roster != nil:
			return nil, nil, cannotAmend("the last command wrote to the roster; undo it, and give it again")
		case !undo.isNote():
			return stored, undo, nil
		}
		seq = undo.Last
	}
	return nil, nil, cannotAmend("no command has been given, or all are undone")
}

// isNote is true of a note that did nothing else, such as end the turn.
func (u *Undo) isNote() bool {
	var head struct {
		Type string `json:"type"`
	}
	return json.Unmarshal(u.Played.Command, &head) == nil && input.Normal(head.Type) == combat.NoteType && !u.Played.EndTurn
}

// undoneLast is true if the last event, notes and labels aside, is an undo.
func (e *Encounter) undoneLast(undo *Undo) bool { return e.LastUndo > undo.Seqs[len(undo.Seqs)-1] }

// amend plays the last command again, from the state before it (ALL-28, ALL-29).
func (e *Encounter) amend(request *command.Request, record *event.Record, env Env) (*Change, error) {
	stored, undo, err := e.lastCommand(env)
	if err != nil {
		return nil, err
	}
	if e.undoneLast(undo) {
		return nil, cannotAmend("the last thing done was an undo")
	}
	body, err := amendedBody(undo.Played, request)
	if err != nil {
		return nil, err
	}
	action := &Pause{By: narrate.Storyteller, Fallen: undo.Played.Fallen, Amends: &Amendment{Undo: stored, Changes: e.describeChanges(request)}}
	base, _, err := e.baseOf(action)
	if err != nil {
		return nil, err
	}
	cmd, err := command.Read(&base.Fight, base.Filter(narrate.TheStoryteller), body)
	if err != nil {
		return nil, err
	}
	if slices.Contains([]string{combat.UndoType, combat.AmendType, combat.AnswerType, combat.AutoType}, cmd.Type) {
		return nil, narrate.Refuse("cannot_amend", "An amend cannot turn the last command into %s", cmd.Type)
	}
	for _, supplied := range undo.Played.Supplied {
		if supplied.Entry != nil && supplied.Entry.Extra != nil {
			// The extra dice of an earlier amend are now among those that fell.
			continue
		}
		supplied.Amended, supplied.From = true, nil
		action.Supplied = append(action.Supplied, supplied)
	}
	action.Type, action.Actor, action.EndTurn = cmd.Type, cmd.Actor, cmd.EndTurn
	action.Supplied = slices.Concat(action.Supplied, cmd.Supplied, request.Supplied)
	record.Type, record.Actor, record.Command = cmd.Type, cmd.Actor, input.Encode(cmd.Body)
	return e.attempt(cmd, action, record)
}

// Amendable is the command that an amend would play again, as the rules read it.
func (e *Encounter) Amendable(env Env) (*command.Request, error) {
	stored, undo, err := e.lastCommand(env)
	if err != nil {
		return nil, err
	}
	body, err := input.ParseObject(undo.Played.Command)
	if err != nil {
		return nil, fmt.Errorf("reading the command to amend: %w", err)
	}
	base, _, err := e.baseOf(&Pause{Amends: &Amendment{Undo: stored}})
	if err != nil {
		return nil, err
	}
	return command.Read(&base.Fight, base.Filter(narrate.TheStoryteller), body)
}

// amendedBody is the command with an amend's change merged over it, and its modifiers added.
func amendedBody(played *Played, request *command.Request) (input.Object, error) {
	body, err := input.ParseObject(played.Command)
	if err != nil {
		return nil, fmt.Errorf("reading the command to amend: %w", err)
	}
	if played.EndTurn || request.EndTurn {
		body["end_turn"] = true
	}
	if request.Force {
		body["force"] = true
	}
	delete(body, "if_turn")
	if change := request.Params.(*combat.AmendParams).Change; change != nil {
		patch, ok := change.(input.Object)
		if !ok {
			return nil, narrate.Invalid("/change", `must be an object, such as {"cover": "light"}`)
		}
		// Naming one target takes the place of several, and the other way round.
		for _, pair := range [][2]string{{"target", "targets"}, {"targets", "target"}, {"actor", "actors"}, {"actors", "actor"}} {
			if patch[pair[0]] != nil {
				delete(body, pair[1])
			}
		}
		body = input.Merge(body, patch).(input.Object)
	}
	if added, _ := request.Body["modifiers"].([]any); len(added) > 0 {
		own, _ := body["modifiers"].([]any)
		body["modifiers"] = slices.Concat(own, added)
	}
	return body, nil
}

// describeChanges words an amend for its summary.
func (e *Encounter) describeChanges(request *command.Request) string {
	var parts []string
	for _, m := range request.Modifiers {
		var amounts []string
		if m.Dice != 0 {
			amounts = append(amounts, fmt.Sprintf("%+d %s", m.Dice, map[bool]string{true: "die", false: "dice"}[m.Dice*m.Dice == 1]))
		}
		if m.Difficulty != 0 {
			amounts = append(amounts, fmt.Sprintf("%+d difficulty", m.Difficulty))
		}
		words := strings.Join(amounts, " and ")
		if m.Reason != "" {
			words += " (" + m.Reason + ")"
		}
		parts = append(parts, strings.TrimSpace(words))
	}
	patch, _ := request.Params.(*combat.AmendParams).Change.(input.Object)
	for _, key := range slices.Sorted(maps.Keys(patch)) {
		switch name := narrate.Words(key).String(); patch[key] {
		case nil, false:
			parts = append(parts, "no "+name)
		case true:
			parts = append(parts, "with "+name)
		default:
			parts = append(parts, name+" is now "+e.changeWords(patch[key]))
		}
	}
	for _, supplied := range request.Supplied {
		parts = append(parts, map[bool]string{true: "dice", false: "another answer"}[supplied.Entry != nil]+" for "+narrate.Filter{}.Text(supplied.Words(&e.Fight)))
	}
	return strings.Join(parts, ", ")
}

// changeWords is a value of an amend's change, with combatants by their names.
func (e *Encounter) changeWords(value any) string {
	switch value := value.(type) {
	case string:
		if c := e.Get(value); c != nil {
			return c.Name
		}
		return narrate.Words(input.Clip(value)).String()
	case []any:
		if len(value) > 0 && len(value) <= mostWorded {
			return strings.Join(combat.NamesOf(value, e.changeWords), " and ")
		}
	case input.Object:
		if len(value) > 0 && len(value) <= mostWorded {
			return strings.Join(combat.NamesOf(slices.Sorted(maps.Keys(value)), func(key string) string {
				return narrate.Words(input.Clip(key)).String() + " " + e.changeWords(value[key])
			}), " and ")
		}
	}
	return input.Clip(string(input.Encode(value)))
}

// baseOf is the encounter that an action runs from: this one, or for an amend, this one as it was before the amended command.
func (e *Encounter) baseOf(action *Pause) (base *Encounter, amended *Undo, err error) {
	if action.Amends == nil {
		return e, nil, nil
	}
	base = e.Clone()
	if amended, err = base.Restore(action.Amends.Undo); err != nil {
		return nil, nil, fmt.Errorf("going back to before the amended command: %w", err)
	}
	return base, amended, nil
}

// amendedTo is changeTo for an amend. Its event tells how things differ from now, but its undo takes back the command whole (ALL-29).
func (e *Encounter) amendedTo(base, next *Encounter, amended *Undo, action *Pause, result *combat.Result, record *event.Record) *Change {
	record.Amends, record.Undoes = amended.Seqs[len(amended.Seqs)-1], amended.Seqs
	line := narrate.Sentence{{Text: narrate.Compose("The Storyteller amends the last command")}}
	if amended.Unseen {
		line[0].Of = narrate.StorytellerOnly
	}
	// The changes may name anyone and anything, so players get them from the rolls that they see.
	if action.Amends.Changes != "" {
		line = append(line, narrate.Clause{Text: narrate.Compose("%s", action.Amends.Changes), Of: narrate.StorytellerOnly})
	}
	result.Summary = slices.Insert(result.Summary, 0, line)
	undo := base.newUndo(next, action.Seqs, false)
	sinceBase := &Change{Before: base, After: next, Record: &event.Record{}, Undo: undo}
	base.compareCombatants(sinceBase)
	result.Effects = append(result.Effects, sinceBase.Record.Effects...)
	if next.LastUndoable = record.Seq; base.Stage == combat.Fighting {
		next.Outcome = outcomeOf(&next.Fight)
	}
	change := e.changeTo(next, result, record, nil)
	change.Undo, undo.Unseen = undo, record.Unseen()
	return change
}
