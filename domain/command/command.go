// Package command reads the body of an action into a combat.Command, with any
// real dice and answers, and refuses what its sender has no right to put in it.
package command

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// Envelope is what any action takes beside its own parameters.
type Envelope struct {
	Type       string            `json:"type" validate:"required"`
	Actor      string            `json:"actor" doc:"Who acts. Whoever's turn it is, if left out."`
	Modifiers  []combat.Modifier `json:"modifiers" validate:"max=20" doc:"Circumstances, each a term of the pool."`
	Dice       map[string]any    `json:"dice" validate:"max=1000" schema:"EnteredDice" doc:"Real dice, by roll: attack, thug.soak or thug.soak.2; or main, for the actor's main roll."`
	Answers    map[string]any    `json:"answers" validate:"max=1000" schema:"GivenAnswer" doc:"Choices made in advance, keyed like dice."`
	EndTurn    bool              `json:"end_turn" doc:"End the turn after this action."`
	IfTurn     *int64            `json:"if_turn" validate:"min=0,max=1000000000" doc:"Act only if turn.id is still this."`
	Force      bool              `json:"force" doc:"Skip the checks of turn, budget and declaration. For the Storyteller; it is logged."`
	StayHidden bool              `json:"stay_hidden" doc:"Someone hidden stays so, even after acting on another."`
}

// Request is an action as it was read from a body.
type Request struct {
	combat.Command
	Type     string
	IfTurn   *int64
	Supplied []combat.Supplied
	// Body means the same whoever reads it again: a player's has each side replaced by the members whom they see.
	Body input.Object
	// BySide lists those whom the parameters name only by their side.
	BySide []string
}

// Read binds a body. Only the combatants that the viewer sees can be
// named, so a guess at a hidden one reads like any other unknown name.
func Read(f *combat.Fight, filter narrate.Filter, body input.Object) (*Request, error) {
	var r input.Reader
	typeName, ok := body["type"].(string)
	if !ok {
		return nil, problem.Field("/type", "is required, as a string; this system has %s", strings.Join(f.System.Names("action"), ", "))
	}
	if err := f.System.Refuses(input.Normal(typeName)); err != nil {
		return nil, err
	}
	if typeName, ok = r.Name("/type", "action type", typeName, f.System.Names("action")); !ok {
		return nil, r.Err()
	}
	action := f.System.ActionType(typeName)
	spelt, bySide := withSidesSpelt(f, filter, &r, action, body)
	switch {
	case r.Faults() > 0:
		return nil, cmp.Or(MayTake(f, filter.Viewer, action, nil, true), r.Err())
	case action.Several != "" && body[action.Several] != nil:
		return readGroup(f, filter, action, spelt, body, bySide)
	}
	cmd, err := readOne(f, filter, action, spelt)
	if cmd != nil {
		cmd.BySide = bySide
	}
	return cmd, err
}

func readOne(f *combat.Fight, filter narrate.Filter, action *combat.ActionType, body input.Object) (*Request, error) {
	var r input.Reader
	cmd := &Request{Command: combat.Command{Action: action, Params: action.New(), Storyteller: filter.Viewer.Role == narrate.Storyteller}, Type: action.Name, Body: body}

	visible := filter.IDs(combat.IDs(f.Combatants))
	actor := actorOf(f, &r, cmd.Action, body["actor"], visible)
	if err := MayTake(f, filter.Viewer, cmd.Action, actor, r.Faults() > 0); err != nil {
		return nil, err
	}
	r.Lexicon = Lexicon(f, filter, actor, visible)
	lexicon := r.Lexicon
	if cmd.Improvised, body = readImprovised(f.System, &r, action, body); cmd.Improvised != nil {
		r.Lexicon = func(sort string) ([]string, bool) {
			if sort == "weapon" {
				return []string{cmd.Improvised.ID}, true
			}
			return lexicon(sort)
		}
	}
	r.Matched = func(sort, name string) {
		if sort == "combatant" {
			cmd.Named = append(cmd.Named, name)
		}
	}
	var in Envelope
	r.Object("", body, &in, cmd.Params)
	cmd.IfTurn, cmd.Force, cmd.StayHidden, cmd.EndTurn = in.IfTurn, in.Force, in.StayHidden, in.EndTurn
	// An action that has modifiers of its own, such as set_condition, has read them into its parameters.
	if input.ShapeOf(cmd.Params).Field("modifiers") == nil {
		cmd.Modifiers = in.Modifiers
	}
	if actor != nil {
		cmd.Actor = actor.ID
	}
	f.System.ReadModifiers(&r, "/modifiers", cmd.Modifiers, visible)
	cmd.Supplied = ReadSupplied(f.System, &r, &in, visible)
	for _, g := range cmd.Supplied {
		if g.Entry != nil && g.Entry.Extra != nil && action.Name != combat.AmendType {
			r.Fault(input.At("/dice", g.Key)+"/extra", "is only for an amend; give the faces")
		}
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return cmd, checkRights(f, filter.Viewer, cmd)
}

func actorOf(f *combat.Fight, r *input.Reader, action *combat.ActionType, named any, visible []string) *combat.Combatant {
	if name, ok := named.(string); ok {
		id, _ := r.Name("/actor", "combatant", name, visible)
		return f.Get(id)
	}
	if action.NoActor {
		return nil
	}
	return f.Current()
}

// MaySend refuses a viewer who may give no command at all.
func MaySend(v narrate.Viewer) error {
	if v.Role != narrate.Storyteller && v.Role != narrate.Player {
		return problem.Forbid("A spectator can only watch.")
	}
	return nil
}

// MayTake refuses an action that is not the viewer's to take. Misnamed is set if the command names an actor who is not one combatant.
func MayTake(f *combat.Fight, v narrate.Viewer, action *combat.ActionType, actor *combat.Combatant, misnamed bool) error {
	switch {
	case v.Role == narrate.Storyteller:
		return nil
	case v.Role != narrate.Player:
		return MaySend(v)
	case action.Storyteller:
		return problem.Forbid("Only the Storyteller may use %s.", narrate.Words(action.Name))
	case actor == nil && (action.NoActor || misnamed), actor != nil && v.Owns(actor.ID):
		return nil
	}
	own := strings.Join(combat.NamesOf(f.GetAll(v.Combatants), func(c *combat.Combatant) string { return c.Name }), ", ")
	return problem.Forbid("You may only act for %s; name one as actor if it is not their turn.", cmp.Or(own, "your own combatants")).With("combatants", v.Combatants)
}

// Lexicon lists the names that a command may use.
func Lexicon(f *combat.Fight, filter narrate.Filter, actor *combat.Combatant, visible []string) input.Lexicon {
	return func(sort string) ([]string, bool) {
		switch {
		case sort == "combatant":
			return visible, true
		case sort == "weapon" && actor != nil:
			return actor.WeaponIDs(), true
		case sort == "trait":
			names := slices.Clip(f.System.Names("sheet_trait"))
			for _, c := range f.Combatants {
				for _, name := range slices.Sorted(maps.Keys(c.CustomTraits)) {
					if filter.Knows(c.ID) && !slices.Contains(names, name) {
						names = append(names, name)
					}
				}
			}
			return names, true
		}
		return f.System.Lexicon(sort)
	}
}

// checkRights refuses what a player put in a command that is not theirs to put.
func checkRights(f *combat.Fight, v narrate.Viewer, cmd *Request) error {
	if v.Role == narrate.Storyteller {
		return nil
	}
	if cmd.Force {
		return problem.Forbid("Only the Storyteller may use force.")
	}
	if cmd.Improvised != nil {
		return problem.Forbid("Only the Storyteller may say what an improvised weapon does.")
	}
	for _, name := range combat.RulingParams {
		if cmd.Type == combat.Attacking && cmd.Body[name] != nil {
			return problem.Forbid("Only the Storyteller may give an attack's %s.", narrate.Words(name))
		}
	}
	for _, m := range cmd.Modifiers {
		who, _, keyed := strings.Cut(m.Roll, ".")
		if keyed && !v.Owns(who) || !keyed && m.Roll != "" && f.System.RollType(m.Roll).Opposing {
			return problem.Forbid("A player may only put modifiers on their own rolls, and %s is not one.", m.Roll)
		}
	}
	for i := range cmd.Supplied {
		g := &cmd.Supplied[i]
		g.From = &v
		choice, owner := g.Answer != nil, f.Get(g.Who)
		if owner == nil && cmd.Type == combat.AnswerType {
			// Whose it is only shows when the action comes to it. It is enough for now that it could be theirs.
			own := f.GetAll(v.Combatants)
			if slices.ContainsFunc(own, func(c *combat.Combatant) bool { return combat.MaySupply(v, f.System, choice, c, g.Name) == nil }) || len(own) == 0 {
				continue
			}
			return combat.MaySupply(v, f.System, choice, own[0], g.Name)
		}
		if opposing := choice && f.System.ChoiceType(g.Name).Opposing || !choice && g.Name != combat.MainRoll && f.System.RollType(g.Name).Opposing; owner == nil {
			if owner = f.Get(cmd.Actor); opposing || owner == nil {
				return problem.Forbid("%s is not yours to give; if it is, key it by your combatant, as id.%s.", g.Key, g.Name)
			}
		}
		if err := combat.MaySupply(v, f.System, choice, owner, g.Name); err != nil {
			return err
		}
	}
	return nil
}
