package v5

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// The changes that can be made to a body, beside a dot of a Physical Attribute.
const (
	weaponChange = "weapon"
	armorChange  = "armor"
)

var (
	physicalAttributes = []string{"strength", "dexterity", "stamina"}
	bodyChanges        = append([]string{weaponChange, armorChange}, physicalAttributes...)
)

// inWords is what one change gives.
func inWords(change string) string {
	switch change {
	case weaponChange:
		return "a bone blade"
	case armorChange:
		return "a layer of armor"
	}
	return "a dot of " + change
}

// The most that changes can make of armor and of an Attribute, and the armor that one gives.
const (
	mostBoneArmor = 6
	mostCrafted   = 5
	armorAChange  = 2
)

var boneBlade = &combat.Gear{ID: "bone_blade", Name: "bone blade", Base: combat.Unarmed, Innate: true, Stats: &Weapon{Rating: 2, Skill: "brawl", Type: edged}}

// reshaping counts each of bodyChanges, in that order.
type reshaping [5]int

// Permanent changes are counted in the values of conditions, so that they go back to the roster and a Storyteller can edit them.
func added(change string) string { return "added_" + change }

func taken(attribute string) string { return "taken_" + attribute }

func fleshConditions() (all []combat.ConditionType) {
	for _, change := range bodyChanges {
		all = append(all, combat.ConditionType{Name: added(change), Lasting: true, Recent: true, Doc: "With vicissitude: how many changes have gone into " + change + "."})
	}
	for _, attribute := range physicalAttributes {
		all = append(all, combat.ConditionType{Name: taken(attribute), Lasting: true, Recent: true, Doc: "With vicissitude: how many dots of " + attribute + " its changes have taken."})
	}
	return all
}

func countOf(c *combat.Combatant, condition string) int {
	if held := c.Condition(condition); held != nil {
		return max(1, held.Value)
	}
	return 0
}

func permanentChanges(c *combat.Combatant, change string) int { return countOf(c, added(change)) }

func passingChanges(c *combat.Combatant, change string) int {
	return stateOf(c).Reshaped[slices.Index(bodyChanges, change)]
}

// changeEffects are what the changes do, given how many of each a combatant has.
func changeEffects(count func(c *combat.Combatant, change string) int) []combat.Effect {
	effects := []combat.Effect{
		{Weapon: boneBlade, Group: boneBlade.ID, When: func(x combat.Context) bool { return count(x.Bearer, weaponChange) > 0 }},
		{Derived: armorStat, Add: func(x combat.Context) int { return armorAChange * count(x.Bearer, armorChange) }},
	}
	for _, attribute := range physicalAttributes {
		effects = append(effects, combat.Effect{Trait: attribute, Add: func(x combat.Context) int { return count(x.Bearer, attribute) }})
	}
	return effects
}

// hasRoomFor is true if one more of a change would do anything. It says why not, if it would not.
func hasRoomFor(t *combat.Table, c *combat.Combatant, change string) bool {
	var room bool
	switch made := permanentChanges(c, change) + passingChanges(c, change); change {
	case weaponChange:
		room = made == 0
	case armorChange:
		room = armorAChange*made < mostBoneArmor
	default:
		room = c.Trait(change) < mostCrafted
	}
	if !room {
		t.WarnAbout(c, "change_not_made", "%s has no room for %s, so that change is passed over", c, inWords(change))
	}
	return room
}

// changesOf is what a command asks of a power that reshapes the body.
func changesOf(a *power.Activation) (changes []string, from string) {
	if a != nil {
		if p, ok := a.Params.(*activateParams); ok {
			changes, from = p.Changes, p.From
		}
	}
	return changes, cmp.Or(from, "stamina")
}

// changesLeft is how many more permanent changes someone's Protean allows.
func changesLeft(c *combat.Combatant) int {
	left := c.Trait("protean")
	for _, change := range bodyChanges {
		left -= permanentChanges(c, change)
	}
	return left
}

// dotsToSpare is how many permanent changes an Attribute can still pay for, and keep 1.
func dotsToSpare(c *combat.Combatant, attribute string) int {
	return c.Dots(attribute) + permanentChanges(c, attribute) - countOf(c, taken(attribute)) - 1
}

var fleshcraft = power.Rule{
	Doc:       "Makes one of `changes` for each success, for good, up to Protean in all. Each takes a dot from the Attribute in `from`, which must keep 1.",
	Permanent: true,
	Effects: changeEffects(func(c *combat.Combatant, change string) int {
		if !slices.Contains(physicalAttributes, change) {
			return permanentChanges(c, change)
		}
		return permanentChanges(c, change) - countOf(c, taken(change))
	}),
	Check: func(_ *combat.Scene, a *power.Activation) error {
		c := a.User
		changes, from := changesOf(a)
		refuse := func(reason string) error {
			return narrate.Refuse(unmet, "%s cannot use %s now: %s", c, a.Power.Name, reason)
		}
		switch {
		case len(changes) == 0:
			return refuse(`it needs changes, such as ["weapon"]`)
		case slices.Contains(changes, from):
			return narrate.Invalid("/from", "is %s, which is also among the changes; name another Attribute to take the dots from", from)
		case changesLeft(c) <= 0:
			return refuse("the body already has a change for each dot of Protean")
		case dotsToSpare(c, from) <= 0:
			return refuse("each change takes a dot of " + from + ", which must keep 1")
		}
		return nil
	},
	Do: func(t *combat.Table, s *power.Scope, c *combat.Combatant) {
		changes, from := changesOf(s.Activation)
		left := min(s.From.Successes, changesLeft(c))
		for _, change := range changes {
			if left > 0 && dotsToSpare(c, from) <= 0 {
				t.WarnAbout(c, "change_not_made", "%s must keep a dot of %s, so makes no more changes", c, from)
				break
			}
			if left > 0 && hasRoomFor(t, c, change) {
				left--
				c.Gain(combat.Condition{Name: added(change), Value: permanentChanges(c, change) + 1})
				c.Gain(combat.Condition{Name: taken(from), Value: countOf(c, taken(from)) + 1})
				t.SayPrivately(c, "%s turns a dot of %s into %s", c, from, inWords(change))
			}
		}
		t.Settle(c, "")
	},
}

// reshapes is true of the condition of a form that takes changes.
func reshapes(s *combat.System, held combat.Condition) bool {
	return power.IsForm(s, held) && power.Of(s).Find(held.Name).HasRule(power.Of(s).Game.Rules["monstrous_form"])
}

var monstrousForm = power.Rule{
	Doc: "While it lasts, its bearer has the `changes` that were named, up to Protean of them. They take no dots.",
	Effects: append(changeEffects(passingChanges), trigger(combat.Ends, nil, func(t *combat.Table, x combat.Context) {
		// Another such form may just have taken this one's place.
		if !slices.ContainsFunc(x.Bearer.Conditions, func(held combat.Condition) bool { return reshapes(t.System, held) }) {
			stateOf(x.Bearer).Reshaped = reshaping{}
		}
	})),
	Check: func(_ *combat.Scene, a *power.Activation) error {
		if changes, _ := changesOf(a); len(changes) > a.User.Trait("protean") {
			return narrate.Refuse(unmet, "%s can make no more than %s with %s", a.User, narrate.Count(a.User.Trait("protean"), "change", "changes"), a.Power.Name)
		}
		return nil
	},
	Do: func(t *combat.Table, s *power.Scope, c *combat.Combatant) {
		changes, _ := changesOf(s.Activation)
		stateOf(c).Reshaped = reshaping{}
		for _, change := range changes {
			if hasRoomFor(t, c, change) {
				stateOf(c).Reshaped[slices.Index(bodyChanges, change)]++
				t.SayPrivately(c, "%s gains %s", c, inWords(change))
			}
		}
		t.Settle(c, "")
	},
}
