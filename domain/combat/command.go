package combat

import (
	"maps"
	"slices"
	"strings"

	"affray/domain/input"
	"affray/domain/problem"
)

// Envelope is what any action takes beside its own parameters.
type Envelope struct {
	Type       string         `json:"type" validate:"required"`
	Actor      string         `json:"actor" doc:"Who acts. Whoever's turn it is, if left out."`
	Modifiers  []Modifier     `json:"modifiers" validate:"max=20" doc:"Circumstances, each a term of the pool."`
	Dice       map[string]any `json:"dice" validate:"max=1000" schema:"EnteredDice" doc:"Real dice, by roll: attack, thug.soak or thug.soak.2."`
	Answers    map[string]any `json:"answers" validate:"max=1000" schema:"GivenAnswer" doc:"Choices made in advance, keyed like dice."`
	EndTurn    bool           `json:"end_turn" doc:"End the turn after this action."`
	IfTurn     *int64         `json:"if_turn" validate:"min=0,max=1000000000" doc:"Act only if turn.id is still this."`
	Force      bool           `json:"force" doc:"Skip the checks of turn, budget and declaration. For the Storyteller; it is logged."`
	StayHidden bool           `json:"stay_hidden" doc:"A hidden actor is not revealed by acting on someone."`
}

// command is an action as it was read from a body.
type command struct {
	Command
	Type   string
	IfTurn *int64
	given  []supplied
}

// readCommand binds a body. Only the combatants that the viewer sees can be
// named, so a guess at a hidden one reads like any other unknown name.
func (f *Fight) readCommand(l lens, body input.Object) (*command, error) {
	var r input.Reader
	typeName, ok := body["type"].(string)
	if !ok {
		return nil, problem.Field("/type", "is required, as a string; this system has %s", strings.Join(f.System.Names("action"), ", "))
	}
	if err := f.System.Barred[input.Normal(typeName)]; err != nil {
		return nil, err
	}
	if typeName, ok = r.Name("/type", "action type", typeName, f.System.Names("action")); !ok {
		return nil, r.Err()
	}
	verb := f.System.Verb(typeName)
	cmd := &command{Command: Command{Verb: verb, Params: verb.New(), Storyteller: l.viewer.Role == Storyteller}, Type: typeName}

	visible := l.ids(IDs(f.Combatants))
	actor := f.actorOf(&r, cmd.Verb, body["actor"], visible)
	if err := l.viewer.mayTake(cmd.Verb, actor, r.Faults() > 0); err != nil {
		return nil, err
	}
	r.Lexicon = f.lexicon(l, actor, visible)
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
	f.System.readModifiers(&r, "/modifiers", cmd.Modifiers, visible)
	cmd.given = f.System.readGiven(&r, &in, visible)
	if err := r.Err(); err != nil {
		return nil, err
	}
	return cmd, f.vetRights(l.viewer, cmd)
}

func (f *Fight) actorOf(r *input.Reader, verb *Verb, named any, visible []string) *Combatant {
	if name, ok := named.(string); ok {
		id, _ := r.Name("/actor", "combatant", name, visible)
		return f.Get(id)
	}
	if verb.NoActor {
		return nil
	}
	return f.Current()
}

func (v Viewer) mayTake(verb *Verb, actor *Combatant, misnamed bool) error {
	switch {
	case v.Role == Storyteller:
		return nil
	case v.Role != Player:
		return problem.Forbid("A spectator can only watch.")
	case verb.Storyteller:
		return problem.Forbid("Only the Storyteller may use %s.", verb.Name)
	case actor == nil && (verb.NoActor || misnamed), actor != nil && v.Owns(actor.ID):
		return nil
	}
	return problem.Forbid("You may only act for %s; name one as actor if it is not their turn.", strings.Join(v.Combatants, ", "))
}

// lexicon lists the names that a command may use.
func (f *Fight) lexicon(l lens, actor *Combatant, visible []string) input.Lexicon {
	return func(sort string) ([]string, bool) {
		switch {
		case sort == "combatant":
			return visible, true
		case sort == "weapon" && actor != nil:
			return actor.weaponIDs(), true
		case sort == "trait":
			names := slices.Clip(f.System.Names("sheet_trait"))
			for _, c := range f.Combatants {
				for _, name := range slices.Sorted(maps.Keys(c.CustomTraits)) {
					if l.knows(c.ID) && !slices.Contains(names, name) {
						names = append(names, name)
					}
				}
			}
			return names, true
		}
		return f.System.Lexicon(sort)
	}
}

// vetRights refuses what a player put in a command that is not theirs to put.
func (f *Fight) vetRights(v Viewer, cmd *command) error {
	if v.Role == Storyteller {
		return nil
	}
	if cmd.Force {
		return problem.Forbid("Only the Storyteller may use force.")
	}
	for _, m := range cmd.Modifiers {
		who, _, keyed := strings.Cut(m.Roll, ".")
		if keyed && !v.Owns(who) || !keyed && m.Roll != "" && f.System.rollType(m.Roll).Opposing {
			return problem.Forbid("A player may only put modifiers on their own rolls, and %s is not one.", m.Roll)
		}
	}
	for i := range cmd.given {
		g := &cmd.given[i]
		g.From = &v
		choice, owner := g.Answer != nil, f.Get(g.Who)
		if owner == nil && cmd.Type == answerType {
			// Whose it is only shows when the action comes to it. It is enough for now that it could be theirs.
			own := f.GetAll(v.Combatants)
			if slices.ContainsFunc(own, func(c *Combatant) bool { return v.maySupply(f.System, choice, c, g.Name) == nil }) || len(own) == 0 {
				continue
			}
			return v.maySupply(f.System, choice, own[0], g.Name)
		}
		if opposing := choice && f.System.choiceType(g.Name).Opposing || !choice && f.System.rollType(g.Name).Opposing; owner == nil {
			if owner = f.Get(cmd.Actor); opposing || owner == nil {
				return problem.Forbid("%s is not yours to give; if it is, key it by your combatant, as id.%s.", g.Key, g.Name)
			}
		}
		if err := v.maySupply(f.System, choice, owner, g.Name); err != nil {
			return err
		}
	}
	return nil
}
