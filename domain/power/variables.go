package power

import (
	"maps"
	"slices"
	"strings"

	"cel.dev/cel-go/cel"

	"affray/domain/combat"
)

// variable is a name that an expression may read.
type variable struct {
	celType *cel.Type
	read    func(*evaluation) any
	// values, if set, lists all that a word can be.
	values []string
}

func number(read func(*evaluation) int) *variable {
	return &variable{celType: cel.IntType, read: func(v *evaluation) any { return read(v) }}
}

func flag(read func(*evaluation) bool) *variable {
	return &variable{celType: cel.BoolType, read: func(v *evaluation) any { return read(v) }}
}

func word(values []string, read func(*evaluation) string) *variable {
	return &variable{celType: cel.StringType, values: values, read: func(v *evaluation) any { return read(v) }}
}

// parties are those of whom an expression may ask. One who is not there has 0 of everything.
var parties = map[string]func(*evaluation) *combat.Combatant{
	"user":   func(v *evaluation) *combat.Combatant { return v.User },
	"target": func(v *evaluation) *combat.Combatant { return v.Target },
	"bearer": func(v *evaluation) *combat.Combatant { return v.Bearer },
	"other":  func(v *evaluation) *combat.Combatant { return v.Other },
}

// Causes are the values of damage.cause (ALL-24).
var Causes = []string{"impact", "edged", "bullet", "fangs", combat.Fire, combat.Sunlight, combat.Silver}

// plainVariables are all but those of the parties.
func (c *compiler) plainVariables() map[string]*variable {
	forms := c.power.Forms
	plain := map[string]*variable{
		"successes": number(func(v *evaluation) int { return v.From.Successes }),
		"margin":    number(func(v *evaluation) int { return v.From.Margin }),
		"resisted":  number(func(v *evaluation) int { return v.From.Resisted }),
		"points":    number(func(v *evaluation) int { return v.From.Points }),
		"turns":     number(func(v *evaluation) int { return v.From.Turns }),
		"critical":  flag(func(v *evaluation) bool { return v.From.Critical }),
		"current":   number(func(v *evaluation) int { return v.Value }),
		"value": number(func(v *evaluation) int {
			if v.Condition == nil {
				return 0
			}
			return v.Condition.Value
		}),
		"form": word(forms, func(v *evaluation) string {
			if v.From.Form == "" && len(forms) > 0 {
				return forms[0]
			}
			return v.From.Form
		}),
		"roll":            word(c.system.Names("roll"), func(v *evaluation) string { return v.Roll }),
		"command":         word(c.system.Names("action"), func(v *evaluation) string { return v.Use.Type }),
		"uses_action":     flag(func(v *evaluation) bool { return v.Use.Type != "" && v.Use.Timing.UsesAction() }),
		"attack.close":    flag(func(v *evaluation) bool { return v.Attack.Close }),
		"attack.ranged":   flag(func(v *evaluation) bool { return v.Attack.Ranged }),
		"attack.unarmed":  flag(func(v *evaluation) bool { return v.Attack.Unarmed }),
		"attack.firearm":  flag(func(v *evaluation) bool { return v.Attack.Firearm }),
		"attack.own":      flag(func(v *evaluation) bool { return v.Attacking() }),
		"attack.skill":    word(c.system.Names("sheet_trait"), func(v *evaluation) string { return v.Attack.Skill }),
		"attack.maneuver": word(nil, func(v *evaluation) string { return v.Attack.Maneuver }),
		"attack.weapon": word(nil, func(v *evaluation) string {
			if v.Attack.Weapon == nil {
				return ""
			}
			return v.Attack.Weapon.ID
		}),
		"damage.type":     word(c.system.Names("damage_type"), func(v *evaluation) string { return v.DamageType }),
		"damage.cause":    word(Causes, func(v *evaluation) string { return v.Cause }),
		"damage.amount":   number(func(v *evaluation) int { return v.Value }),
		"damage.critical": flag(func(v *evaluation) bool { return v.Critical }),
	}
	for name, holds := range c.game.AttackFacts {
		plain["attack."+name] = flag(func(v *evaluation) bool { return v.Attack.Weapon != nil && holds(v.Attack) })
	}
	if c.game.TellsSuccesses {
		plain["damage.successes"] = number(func(v *evaluation) int { return v.Successes })
	}
	return plain
}

// variable finds a name, or records a fault and returns nil.
func (c *compiler) variable(at string, e *expression, name string) *variable {
	head, rest, _ := strings.Cut(name, ".")
	if party := parties[head]; party != nil && rest != "" {
		e.readsUser, e.readsTarget = e.readsUser || head == "user", e.readsTarget || head == "target"
		return c.partyVariable(at, e, head, rest, party)
	}
	plain := c.plainVariables()
	if v := plain[name]; v != nil {
		c.power.usesPoints, c.usesTurns = c.power.usesPoints || name == "points", c.usesTurns || name == "turns"
		c.readsCriticals = c.readsCriticals || name == "damage.critical"
		return v
	}
	known := slices.Sorted(maps.Keys(plain))
	for _, party := range slices.Sorted(maps.Keys(parties)) {
		if rest != "" {
			known = append(known, party+"."+rest)
		} else if slices.Contains(c.traits(), name) {
			known = append(known, party+"."+name)
		}
	}
	if slices.Contains(c.traits(), name) {
		c.Fault(at, "must say whose %s it means, as in user.%s or target.%s", name, name, name)
		return nil
	}
	c.unknown(at, name, known)
	return nil
}

// partyVariable is something about a combatant, such as strength or resources.blood.
func (c *compiler) partyVariable(at string, e *expression, head, rest string, party func(*evaluation) *combat.Combatant) *variable {
	group, name, grouped := strings.Cut(rest, ".")
	if !grouped {
		group, name = "traits", rest
	}
	groups := map[string][]string{
		"traits": c.traits(), "dots": c.traits(), "resources": c.system.Names("resource"), "derived": c.game.Derived,
		"has": c.conditions, "is": slices.Concat(slices.Sorted(maps.Keys(c.game.Facts)), slices.Sorted(maps.Keys(c.game.Ties))),
	}
	var v *variable
	switch facts := c.game.Facts; {
	case rest == "kind":
		v = word(c.system.Names("kind"), func(v *evaluation) string { return party(v).Kind })
	case rest == "id":
		v = word(nil, func(v *evaluation) string { return party(v).ID })
	case rest == "side":
		v = word(nil, func(v *evaluation) string { return party(v).Side })
	case rest == "wounds":
		v = number(func(v *evaluation) int { return party(v).Health.Filled() })
	case !grouped && groups[rest] != nil:
		c.Fault(at, "must say which of %s.%s it means, as in %s.%s.%s; a trait of that name is %s.traits.%s", head, rest, head, rest, firstOf(groups[rest]), head, rest)
		return nil
	case !slices.Contains(groups[group], name):
		c.unknown(at, head+"."+rest, partyNames(head, group, groups))
		return nil
	case group == "resources":
		v = number(func(v *evaluation) int { return party(v).Resource(name) })
	case group == "has":
		v = flag(func(v *evaluation) bool { return party(v).Has(name) })
	// A fact may ask a hook, whose effects may ask the fact, so it is read as a stat is.
	case group == "is" && facts[name] != nil:
		v = flag(func(v *evaluation) bool { return facts[name](v.toRead(party(v), false)) })
	case group == "is":
		tie := c.game.Ties[name]
		c.power.ties = append(c.power.ties, name)
		v = flag(func(v *evaluation) bool { return tie(&v.Scope, v.toRead(party(v), false)) })
	case group == "derived" && name == "health":
		v = number(func(v *evaluation) int { return party(v).Health.Max })
	case group == "derived":
		e.readsDerived, c.readsDerived = true, true
		v = number(func(v *evaluation) int { return v.derivedOf(party(v)).Get(name) })
	default:
		v = number(func(v *evaluation) int {
			if group == "dots" || e.unchanged {
				return party(v).Dots(name)
			}
			return v.traitOf(party(v), name)
		})
	}
	read, nothing := v.read, map[*cel.Type]any{cel.IntType: 0, cel.BoolType: false, cel.StringType: ""}[v.celType]
	v.read = func(v *evaluation) any {
		if party(v) == nil {
			return nothing
		}
		return read(v)
	}
	return v
}

// partyNames lists what a name in one group may have been meant for.
func partyNames(head, group string, groups map[string][]string) (names []string) {
	add := func(prefix string, members []string) {
		for _, member := range members {
			names = append(names, head+"."+prefix+member)
		}
	}
	if group != "traits" && groups[group] != nil {
		add(group+".", groups[group])
		return names
	}
	add("", []string{"kind", "wounds", "id", "side"})
	add("", groups["traits"])
	add("resources.", groups["resources"])
	add("derived.", groups["derived"])
	return names
}

func firstOf(names []string) string {
	if len(names) == 0 {
		return "name"
	}
	return names[0]
}

// unknown records a name that is in no list. Expressions, unlike keys, must spell names exactly.
func (c *compiler) unknown(at, name string, known []string) {
	if match, ok := c.Name(at, "name in an expression", name, known); ok {
		c.Fault(at, "must spell %s as %s", name, match)
	}
}
