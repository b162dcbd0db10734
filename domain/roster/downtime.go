package roster

import (
	"maps"
	"slices"
	"time"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// downtime has the commands that a character can be given between fights. The last four are systems' own ways to heal.
var downtime = []string{"rest", "pass_time", "apply_damage", "apply_healing", "adjust", "spend", "test", "spend_blood", "spend_vitae", "mend", "heal"}

// Downtime lists the commands that a character of a system can be given between fights.
func Downtime(s *combat.System) []string {
	return slices.DeleteFunc(slices.Clone(downtime), func(name string) bool { return !slices.Contains(s.Names("action"), name) })
}

// Acted is the reply to a command between fights.
type Acted struct {
	Summary   string             `json:"summary"`
	Rolls     []any              `json:"rolls" schema:"SeenRoll"`
	Damage    []event.DamageView `json:"damage"`
	Warnings  []combat.Notice    `json:"warnings"`
	Character sheet.Fields       `json:"character" schema:"Character"`
}

// Act plays a command in an encounter of one, which is then thrown away. Next is the same character if nothing of it changed.
func (c *Character) Act(body input.Object, seed dice.Seed, now time.Time) (next *Character, acted *Acted, err error) {
	given, _ := body["type"].(string)
	name, known := input.Match(given, Downtime(c.System))
	if !known {
		return nil, nil, problem.Field("/type", "%s", input.Unknown(c.System.ID+" command between fights", given, Downtime(c.System)))
	}
	env := encounter.Env{Now: now}
	e, err := c.alone(seed, env)
	if err != nil {
		return nil, nil, err
	}
	body, self := maps.Clone(body), e.Combatants[0].ID
	switch action := c.System.ActionType(name); {
	case !action.NoActor && body["actor"] == nil:
		body["actor"] = self
	case action.NoActor && input.ShapeOf(action.New()).Field("target") != nil && body["target"] == nil && body["targets"] == nil:
		body["target"] = self
	}
	change, err := e.Play(narrate.TheStoryteller, body, env)
	if err != nil {
		return nil, nil, err
	}
	f := &change.After.Fight
	is, _, err := c.with(woundsOf(f, f.Get(self)))
	if err != nil {
		return nil, nil, err
	}
	if next = c; is.origin().Wounds != c.origin().Wounds {
		next = c.next(is, now)
	}
	seen, _ := change.Record.View(narrate.TheStoryteller)
	return next, &Acted{seen.Summary, seen.Rolls, seen.Damage, seen.Warnings, next.View()}, nil
}

// alone is an encounter in setup with only this character, under the options of its supplements. Nothing in it can pause.
func (c *Character) alone(seed dice.Seed, env encounter.Env) (*encounter.Encounter, error) {
	tree := c.Tree()
	supplements := split(tree, &SupplementsInput{})
	env.Character = func(*combat.System, string) (input.Object, error) { return tree, nil }
	entry := input.Object{"character": c.ID, "count": nil, "hidden": nil, "control": input.Object{"ask": nil, "dice": nil}}
	made, err := encounter.Create(c.System, "", seed, input.Object{"system": c.System.ID, "supplements": supplements["supplements"], "combatants": []any{entry}}, env)
	if err != nil {
		return nil, problem.New(problem.Refused, "cannot_save", "The sheet of %s is not one that the rules now take (%s); mend it with a patch.", input.Clip(c.Name), problem.Clause(err))
	}
	return made.After, nil
}
