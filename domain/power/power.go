// Package power turns documents into the effects of package combat: the
// built-in Disciplines, Merits and forms, and whatever a table makes up. It has
// the actions that use them. A system says through a Game how it pays and rolls.
package power

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
)

// The uses of a power (ALL-16).
const (
	Passive   = "passive"
	Reflexive = "reflexive"
	Action    = "action"
	Rider     = "rider"
)

// Whom a power is used on.
const (
	Self = "self"
	One  = "one"
	Many = "many"
)

// Power is a document that has been checked and compiled. A table's own condition is one too, with effects alone.
type Power struct {
	Document
	// Source is the document as it was written.
	Source input.Object
	// Unlisted is true of a power that dots alone give (ALL-15).
	Unlisted bool
	// BuiltIn is false of a table's own power.
	BuiltIn bool
	// Unknown marks a power that is only a name, with the cost and roll that a command stated (ALL-26).
	Unknown bool

	cost            []price
	roll, resist    *roll
	requires        []requirement
	mostPoints      *expression
	actions         *expression
	mostTargets     *expression
	lasts           *duration
	rules           []*Rule
	effects, always []combat.Effect
	oneOffs         []oneOff
	usesPoints      bool
	// lastsOnTarget and lastsOnUser say who is left with the power's condition.
	lastsOnTarget, lastsOnUser bool
	// brings names the conditions that go with the power.
	brings []string
	// ties names those of the game's that its expressions read.
	ties []string
}

// UsesRule is true if the power names Go code, rather than being verbs alone.
func (p *Power) UsesRule() bool { return len(p.rules) > 0 }

// Resisted is true if its targets make a roll against it.
func (p *Power) Resisted() bool { return p.resist != nil }

// Asks is true if an expression of the power reads one of the game's ties.
func (p *Power) Asks(tie string) bool { return slices.Contains(p.ties, tie) }

// HasRule is true if the power names this rule.
func (p *Power) HasRule(rule *Rule) bool { return slices.Contains(p.rules, rule) }

// HasEffect is false of a power that is only paid for and rolled.
func (p *Power) HasEffect() bool {
	return len(p.effects)+len(p.oneOffs) > 0 || slices.ContainsFunc(p.rules, func(rule *Rule) bool { return rule.Instead != nil })
}

func (p *Power) permanent() bool {
	return slices.ContainsFunc(p.rules, func(rule *Rule) bool { return rule.Permanent })
}

// Names is true of the power's id, and of any other name by which sheets list it.
func (p *Power) Names(name string) bool { return name == p.ID || slices.Contains(p.Aliases, name) }

// ListedOn is true if a sheet has the power in its list.
func (p *Power) ListedOn(sheet *combat.Sheet) bool { return slices.ContainsFunc(sheet.Powers, p.Names) }

// HeldBy is true if the combatant has the power (ALL-15).
func (p *Power) HeldBy(c *combat.Combatant) bool { return slices.Contains(c.Passives(), p.ID) }

// Lacking names the first trait in which a sheet has too few dots for the power, or is "".
func (p *Power) Lacking(game *Game, sheet *combat.Sheet) (trait string) {
	for name, dots := range p.Needs {
		if game.dots(sheet, name) < dots && (trait == "" || name < trait) {
			trait = name
		}
	}
	return trait
}

func (p *Power) suits(kind string) bool { return len(p.Kinds) == 0 || slices.Contains(p.Kinds, kind) }

// passive is the power as something that a sheet may have.
func (p *Power) passive(game *Game) combat.Passive {
	effects := p.always
	if p.Use == Passive {
		effects = slices.Concat(effects, p.effects)
	}
	return combat.Passive{Name: p.ID, Effects: effects, Has: func(sheet *combat.Sheet) bool {
		return (p.Unlisted || p.ListedOn(sheet)) && p.suits(sheet.Kind) && p.Lacking(game, sheet) == ""
	}}
}
