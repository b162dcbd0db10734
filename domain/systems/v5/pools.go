package v5

import (
	"cmp"
	"slices"

	"affray/domain/combat"
)

// Effort is what a caller may say of any rolled action.
type Effort struct {
	Surge      bool  `json:"surge" common:"true" doc:"Blood Surge: one Rouse check for the Surge dice."`
	LimbSpared *bool `json:"limb_spared" doc:"Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them."`
}

// usesLimb says whether a broken limb, or blindness, tells on the rolls (V5-30).
func (e *Effort) usesLimb(combatRoll bool) bool {
	if e.LimbSpared == nil {
		return combatRoll
	}
	return !*e.LimbSpared
}

func (e *Effort) check(s *combat.Scene) error {
	if e.Surge {
		return cmp.Or(checkRouse(s.Actor), s.Forbids(s.Actor, combat.Situation{}, surging))
	}
	return nil
}

func newRoll(s *combat.Scene, name string, c *combat.Combatant, in combat.Situation) roll {
	r := roll{Request: s.NewRoll(name, c), hunger: c.Resource(hunger)}
	r.Main, r.Situation = true, in
	return r
}

// combatRoll is the pool of an attack or a defence, which is Physical whatever its Attribute (V5-29).
func combatRoll(s *combat.Scene, name string, c *combat.Combatant, in combat.Situation, attribute, skill string, e *Effort) roll {
	r := newRoll(s, name, c, in)
	r.AddTraits(attribute, skill)
	if s.System.Trait(skill).Type == combat.Discipline {
		r.addPotency()
	}
	r.tagPool(combat.Physical, e.usesLimb(true))
	return r
}

// traitRoll is a pool of any traits, against an opponent who may be nil. Willpower counts its unmarked
// boxes, and neither it nor Humanity is rolled with Hunger dice or re-rolled (V5-2, V5-4).
func traitRoll(s *combat.Scene, name string, c, opponent *combat.Combatant, traits []string, usesLimb bool) roll {
	r := newRoll(s, name, c, combat.Situation{Other: opponent})
	if slices.Contains(traits, willpower) || slices.Contains(traits, "humanity") {
		r.hunger, r.noReroll = 0, true
	}
	if slices.Contains(traits, willpower) {
		assumed := c.Assumes("composure", "resolve") && c.Dots(willpower) == 0 && !c.Overridden(willpower)
		r.Pool.AddAssumed(assumed, "unmarked willpower", unmarkedWillpower(c))
		r.Tag(willpower)
		traits = slices.DeleteFunc(slices.Clone(traits), func(name string) bool { return name == willpower })
	}
	r.AddTraits(traits...)
	if slices.ContainsFunc(traits, func(name string) bool { return s.System.Trait(name).Type == combat.Discipline }) {
		r.addPotency()
	}
	r.tagPool(category(s, traits), usesLimb)
	return r
}

// category is that of a pool's first Attribute, or else of its first Skill.
func category(s *combat.Scene, traits []string) (category string) {
	for _, name := range traits {
		if trait := s.System.Trait(name); trait.Type == combat.Attribute {
			return trait.Category
		} else if category == "" {
			category = trait.Category
		}
	}
	return category
}

var categoryTags = map[string]string{combat.Physical: physicalPool, combat.Social: socialPool, combat.Mental: mentalPool}

// tagPool says what sort of pool this is, which brings in wounds (V5-29) and injuries (V5-30).
func (r *roll) tagPool(category string, usesLimb bool) {
	if category != "" {
		r.Tag(categoryTags[category])
		r.Tag(combat.Actions)
	}
	r.Tag(anyPool)
	if usesLimb {
		r.Tag(usingLimb)
	}
}

// addDerived adds a derived value: its base under a label, and then each effect on it.
func (r *roll) addDerived(label, name string, base int) {
	r.Pool.Add(label, base)
	r.Pool.AddTerms(r.By.In(r.Situation).DerivedTerms(name, base))
}

// asAction marks the roll that uses one's action, and takes off what minor actions cost (V5-10).
func (r *roll) asAction() {
	r.addDerived("minor actions", minorPenaltyStat, -stateOf(r.By).Round.MinorDice)
	r.Tag(usingAction)
}

// addSurge adds the dice of a Blood Surge (V5-6), whose Rouse check is made in beginAction.
func (r *roll) addSurge(s *combat.Scene, e *Effort) {
	if e.Surge {
		r.addDerived("blood surge", surgeStat, baseSurgeDice(s.Fight, r.By))
	}
}

// confront adds the effects that an opponent bears on those who take them on.
func (r *roll) confront(opponent *combat.Combatant) {
	r.Other = opponent
	r.Tag(confronting)
	r.Face()
}

// unblocked is the score to beat of an action that nobody has blocked: any roll beats it.
const unblocked = -1

// beginAction starts a rolled action whose pool is already built. It uses up what
// was waiting for that action, and returns the successes that a block makes it beat (V5-20).
func beginAction(t *combat.Table, c *combat.Combatant, surge bool) (toBeat int) {
	if surge {
		surgeBlood(t, c)
	}
	c.Lose(advantage)
	toBeat = unblocked
	if standing := c.Condition(blocked); standing != nil {
		toBeat = standing.Value
		c.Lose(blocked)
	}
	return toBeat
}

// prepare is asAction, addSurge and beginAction, for the actor's roll.
func (r *roll) prepare(t *combat.Table, e *Effort) (toBeat int) {
	r.asAction()
	r.addSurge(&t.Scene, e)
	return beginAction(t, r.By, e.Surge)
}
