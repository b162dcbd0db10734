package power

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
)

// Located is a document, and the JSON Pointer by which faults in it are named.
type Located struct {
	Pointer  string
	Document any
}

// Documents are powers and conditions that may name each other.
type Documents struct{ Powers, Conditions []Located }

// compiler reads one document.
type compiler struct {
	*input.Reader
	system *combat.System
	game   *Game
	// conditions names those that an effect may give or ask about.
	conditions []string
	power      *Power
	usesTurns  bool
	// readsDerived is true once an expression of the effect being read names a derived value.
	readsDerived bool
	// readsCriticals is set once an expression reads damage.critical.
	readsCriticals bool
	// raises and hinders are what a simulation goes by; see inferTactic.
	raises, hinders, harms bool
}

// Read checks and compiles the documents. The results are of no use if the reader has faults.
func (d Documents) Read(s *combat.System, r *input.Reader) (powers, conditions []*Power) {
	known := conditionNames(s)
	seen := map[string]bool{}
	for _, located := range slices.Concat(d.Powers, d.Conditions) {
		object, _ := located.Document.(input.Object)
		if id, ok := object["id"].(string); ok {
			if id = input.Normal(id); seen[id] {
				r.Fault(located.Pointer+"/id", "%q is the id of an earlier power or condition too", input.Clip(id))
			}
			seen[id], known = true, append(known, id)
		}
	}
	for _, located := range d.Powers {
		if !r.Full() {
			powers = append(powers, newCompiler(s, r, known).readPower(located))
		}
	}
	for _, located := range d.Conditions {
		if !r.Full() {
			conditions = append(conditions, newCompiler(s, r, known).readCondition(located))
		}
	}
	return powers, conditions
}

// ReadEffects implements combat.Powers.
func (l *Library) ReadEffects(s *combat.System, r *input.Reader, pointer, name string, documents []any) []combat.Effect {
	c := newCompiler(s, r, append(conditionNames(s), name))
	c.power.ID = name
	c.readEffects(pointer, documents)
	return c.power.effects
}

func conditionNames(s *combat.System) []string {
	return combat.NamesOf(s.Conditions, func(c combat.ConditionType) string { return c.Name })
}

func newCompiler(s *combat.System, r *input.Reader, conditions []string) *compiler {
	return &compiler{Reader: r, system: s, game: Of(s).Game, conditions: conditions, power: &Power{}}
}

// bind reads an object with the system's names, and reports whether it had no fault.
func (c *compiler) bind(pointer string, value, into any) bool {
	faults, lexicon, matched := c.Faults(), c.Lexicon, c.Matched
	c.Lexicon, c.Matched = Lexicon(c.system), nil
	c.Object(pointer, value, into)
	c.Lexicon, c.Matched = lexicon, matched
	return c.Faults() == faults
}

// Lexicon is the system's, with the sorts of name that only documents have.
func Lexicon(s *combat.System) input.Lexicon {
	return func(sort string) ([]string, bool) {
		switch game := Of(s).Game; {
		case sort == "cost" && game.Costs != nil:
			return game.Costs, true
		case sort == "cost":
			return s.Lexicon("resource")
		case sort == "track":
			return append([]string{"health"}, game.Tracks...), true
		}
		return s.Lexicon(sort)
	}
}

func (c *compiler) readCondition(located Located) *Power {
	var d ConditionDocument
	c.bind(located.Pointer, located.Document, &d)
	c.power.Document = Document{ID: d.ID, Name: d.Name, Text: d.Text, Needs: d.Needs, CustomTraits: d.CustomTraits}
	c.readNames(located)
	c.readEffects(located.Pointer+"/effects", d.Effects)
	return c.power
}

func (c *compiler) readPower(located Located) *Power {
	p, at := c.power, located.Pointer
	c.bind(at, located.Document, &p.Document)
	p.Use, p.Target = cmp.Or(p.Use, Action), cmp.Or(p.Target, Self)
	c.readNames(located)
	c.checkUse(at)
	for _, name := range slices.Sorted(maps.Keys(p.Cost)) {
		amount := c.amount(input.At(at+"/cost", name), p.Cost[name])
		if amount != nil && amount.fixed < 0 {
			c.Fault(input.At(at+"/cost", name), "cannot be less than 0; to give some back, use an effect")
		}
		p.cost = append(p.cost, price{name, amount})
	}
	for i, clause := range p.Requires {
		when := c.condition(input.At(at+"/requires", i), clause.When)
		p.requires = append(p.requires, requirement{when, cmp.Or(clause.Else, "it requires "+clause.When)})
	}
	p.mostPoints, p.actions, p.mostTargets = c.amount(at+"/most_points", p.MostPoints), c.amount(at+"/actions", p.Actions), c.amount(at+"/most_targets", p.MostTargets)
	p.usesPoints = p.usesPoints || p.mostPoints != nil
	p.roll, p.resist = c.readRoll(at+"/roll", p.Roll), c.readRoll(at+"/resist", p.Resist)
	p.lasts = c.readDuration(at+"/lasts", p.Lasts)
	c.readEffects(at+"/effects", p.Effects)
	if p.IsForm {
		p.lastsOnTarget, p.effects = true, append(p.effects, combat.Effect{On: combat.IsSet, Do: shedOtherForms})
	}
	p.Tactic = cmp.Or(p.Tactic, c.inferTactic())
	return p
}

// readNames checks the id and the traits that are needed, and fills in what follows from them.
func (c *compiler) readNames(located Located) {
	p, at := c.power, located.Pointer
	p.Source, _ = located.Document.(input.Object)
	if p.ID != "" && !combat.ValidID(p.ID) {
		c.Fault(at+"/id", "may only have letters, digits and _")
	}
	if strings.TrimSpace(p.Name) == "" && p.ID != "" {
		p.Name = narrate.Words(p.ID).Capitalized()
	}
	traits := c.system.Names("sheet_trait")
	for _, name := range slices.Sorted(maps.Keys(p.Needs)) {
		if meant := input.Misspelt(name, traits); meant != nil && !slices.Contains(traits, name) && !slices.Contains(p.CustomTraits, name) {
			c.Fault(input.At(at+"/needs", name), "%q is not a known trait; did you mean %s? If it is your own, list it in custom_traits too", name, input.OneOf(meant))
		}
		if len(p.Needs) == 1 && p.Discipline == "" {
			p.Discipline = name
		}
	}
	if p.Discipline != "" {
		c.Name(at+"/discipline", "trait", p.Discipline, c.traits())
	}
	p.Level = cmp.Or(p.Level, p.Needs[p.Discipline])
}

// traits lists the game's traits, and the custom ones that the document needs.
func (c *compiler) traits() []string {
	names := slices.Clip(c.system.Names("sheet_trait"))
	for _, name := range slices.Sorted(maps.Keys(c.power.Needs)) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// checkUse refuses the fields that mean nothing with the power's use and target.
func (c *compiler) checkUse(at string) {
	p := c.power
	refuse := func(when bool, reason string, fields ...string) {
		for _, field := range fields {
			if when && p.Source[field] != nil {
				c.Fault(at+"/"+field, "%s", reason)
			}
		}
	}
	refuse(p.Use == Passive, "cannot go with a passive power, which is always on", "cost", "roll", "resist", "lasts", "requires", "once", "forms", "most_points")
	refuse(p.Use == Passive && p.Target != Self, "must be self for a passive power", "target")
	refuse(p.Use != Action, "is only for a power that takes the action", "actions")
	refuse(p.Use != Rider, "is only for a rider", "rides")
	refuse(p.Target == Self && p.Use != Passive, `needs a target to roll it; add "target": "one" or "many"`, "resist")
	refuse(p.Target != Many, `is only for "target": "many"`, "most_targets")
	if p.Use != Rider {
		return
	}
	p.Rides = cmp.Or(p.Rides, combat.Attacking)
	if action := c.system.ActionType(p.Rides); action != nil && input.ShapeOf(action.New()).Field("with") == nil {
		c.Fault(at+"/rides", "%s takes no riders", p.Rides)
	}
}

func (c *compiler) readRoll(at string, d *RollDocument) *roll {
	if d == nil {
		return nil
	}
	for i, name := range d.Traits {
		if name != "" {
			c.Name(input.At(at+"/traits", i), "trait", name, c.traits())
		}
	}
	return &roll{
		traits: d.Traits, apart: d.Apart, when: c.condition(at+"/when", d.When),
		difficulty: c.amount(at+"/difficulty", d.Difficulty), dice: c.amount(at+"/dice", d.Dice),
	}
}
