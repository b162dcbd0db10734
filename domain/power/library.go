package power

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
)

// Library is the powers of one system, with any that an encounter's supplements add.
type Library struct {
	Game *Game
	// All has the built-in powers first, in the order of their files.
	All  []*Power
	byID map[string]*Power
}

// Of is the library of a system that Install has made.
func Of(s *combat.System) *Library { return s.Powers.(*Library) }

// Find returns the power of an id or an alias, or nil.
func (l *Library) Find(name string) *Power { return l.byID[name] }

// NameOf is the name of the power of an id, or else the id in words.
func (l *Library) NameOf(id string) string {
	if p := l.Find(id); p != nil {
		return p.Name
	}
	return narrate.Words(id).String()
}

// Held lists the powers that a combatant has.
func (l *Library) Held(c *combat.Combatant) (held []*Power) {
	for _, name := range c.Passives() {
		if p := l.byID[name]; p != nil && p.ID == name {
			held = append(held, p)
		}
	}
	return held
}

// Install defines a system with its built-in powers, and the rolls and conditions that powers have
// in every system. The system lists its own activate action. It panics on a fault in a built-in power.
func Install(base combat.System, game Game) *combat.System {
	base.Powers = &Library{Game: &game, byID: map[string]*Power{}}
	base.Rolls = append(slices.Clip(base.Rolls), PowerRoll)
	base.Conditions = slices.Concat(base.Conditions, commonConditions(&game))
	base.Tracks, base.SelfEnding = game.Tracks, append(slices.Clip(game.SelfEnding), Burning)
	base.Actions = append(slices.Clip(base.Actions), deactivate, extinguish, spendIn(&base))
	s := combat.Define(base)

	var r input.Reader
	var documents Documents
	for _, files := range game.Files {
		names, _ := fs.Glob(files, "powers/*.yaml") // Only a bad pattern is an error.
		for _, name := range names {
			for i, document := range mustReadYAML(files, name) {
				documents.Powers = append(documents.Powers, Located{input.At(name, i), document})
			}
		}
	}
	powers, _ := documents.Read(s, &r)
	if err := r.Err(); err != nil {
		panic(fmt.Sprintf("the powers of %s: %v", s.ID, err))
	}
	for _, p := range powers {
		p.BuiltIn = true
		p.Unlisted = !game.Listed || len(p.Needs) == 0 && len(p.Kinds) > 0
	}
	return s.With(func(s *combat.System) { add(s, powers, nil, true) })
}

func mustReadYAML(files fs.FS, name string) []any {
	var documents []any
	text, err := fs.ReadFile(files, name)
	if err == nil {
		err = yaml.Unmarshal(text, &documents)
	}
	if err != nil {
		panic(fmt.Sprintf("%s: %v", name, err))
	}
	return input.Tree(documents).([]any)
}

// Add gives a system a table's own powers and conditions, in place of any of the same id. Call it within System.With.
func Add(s *combat.System, powers, conditions []*Power) { add(s, powers, conditions, false) }

func add(s *combat.System, powers, conditions []*Power, builtIn bool) {
	old := Of(s)
	l := &Library{Game: old.Game, All: slices.Clone(old.All), byID: maps.Clone(old.byID)}
	s.Powers, s.Passives, s.Conditions = l, slices.Clone(s.Passives), slices.Clone(s.Conditions)
	for _, p := range powers {
		if replaced := l.byID[p.ID]; replaced != nil && replaced.ID == p.ID {
			p = p.inPlaceOf(replaced)
		}
		l.All = put(l.All, p, func(o *Power) bool { return o.ID == p.ID })
		for _, alias := range p.Aliases {
			if taken := l.byID[alias]; taken == nil || taken.ID != alias {
				l.byID[alias] = p
			}
		}
		l.byID[p.ID] = p
		s.Passives = put(s.Passives, p.passive(l.Game), func(o combat.Passive) bool { return o.Name == p.ID && old.byID[p.ID] != nil })
		if _, declared := s.ConditionType(p.ID); p.Use != Passive && (declared || p.lastsOnTarget || p.lastsOnUser || len(p.brings) > 0) {
			putCondition(s, p, combat.ConditionType{OfScene: !p.permanent(), PerUser: !p.permanent(), Lasting: p.permanent(), Recent: builtIn})
		}
	}
	for _, p := range conditions {
		putCondition(s, p, combat.ConditionType{Lasting: true, Says: "%s gains the condition " + narrate.Words(p.ID).String()})
	}
}

// inPlaceOf is a power that wins over another of its id. It is granted as a built-in one was.
func (p *Power) inPlaceOf(replaced *Power) *Power {
	winner := *p
	if winner.Unlisted = replaced.Unlisted; winner.Unlisted && p.Needs == nil && p.Kinds == nil {
		winner.Needs, winner.Kinds = replaced.Needs, replaced.Kinds
	}
	if p.Discipline == "" {
		winner.Discipline, winner.Level = replaced.Discipline, replaced.Level
	}
	winner.Aliases = slices.Concat(p.Aliases, replaced.Aliases)
	return &winner
}

// putCondition makes a power's effects those of a condition. One that the system has keeps all else.
func putCondition(s *combat.System, p *Power, condition combat.ConditionType) {
	if declared, ok := s.ConditionType(p.ID); ok {
		condition = declared
	}
	condition.Name, condition.Effects = p.ID, p.effects
	if p.Text != "" || condition.Doc == "" {
		condition.Doc = p.Text
	}
	s.Conditions = put(s.Conditions, condition, func(o combat.ConditionType) bool { return o.Name == p.ID })
}

// put replaces the first item that matches, or appends.
func put[T any](items []T, item T, replaces func(T) bool) []T {
	if i := slices.IndexFunc(items, replaces); i >= 0 {
		items[i] = item
		return items
	}
	return append(items, item)
}
