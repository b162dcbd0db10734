package v5

import (
	"slices"

	"affray/domain/combat"
)

// Effort is what a caller may say of any rolled action.
type Effort struct {
	Surge      bool  `json:"surge" doc:"Blood Surge: one Rouse check for the Surge dice."`
	LimbSpared *bool `json:"limb_spared" doc:"True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not."`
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
		return checkRouse(s.Actor)
	}
	return nil
}

// combatRoll is the pool of an attack or a defence, which is Physical whatever its Attribute (V5-29).
func combatRoll(s *combat.Scene, name string, c *combat.Combatant, attribute, skill string, e *Effort) roll {
	r := roll{name: name, by: c, pool: s.Pool(), hunger: c.Resource(hunger)}
	r.pool.AddSkill(c, attribute, skill)
	r.hinder(combat.Physical, attribute == "dexterity", e.usesLimb(true))
	return r
}

// traitRoll is a pool of any traits. Willpower counts its unmarked boxes, and
// neither it nor Humanity is rolled with Hunger dice or re-rolled (V5-2, V5-4).
func traitRoll(s *combat.Scene, name string, c *combat.Combatant, traits []string, usesLimb bool) roll {
	r := roll{name: name, by: c, pool: s.Pool(), hunger: c.Resource(hunger)}
	if slices.Contains(traits, willpower) || slices.Contains(traits, "humanity") {
		r.hunger, r.final = 0, true
	}
	if at := slices.Index(traits, willpower); at >= 0 {
		assumed := c.Assumes("composure", "resolve") && c.Trait(willpower) == 0 && !c.Overridden(willpower)
		r.pool.AddAssumed(assumed, "unmarked willpower", unmarkedWillpower(c))
		traits = slices.DeleteFunc(slices.Clone(traits), func(name string) bool { return name == willpower })
	}
	r.pool.AddTraits(c, traits)
	r.hinder(category(s, traits), slices.Contains(traits, "dexterity"), usesLimb)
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

// hinder takes off what wounds (V5-29), injuries (V5-30) and armor cost.
func (r *roll) hinder(category string, dexterity, usesLimb bool) {
	c := r.by
	if dexterity && c.Armor != nil {
		r.pool.Add("armor", -c.Armor.Stats.(*Armor).DexterityPenalty)
	}
	if len(c.Conditions) == 0 {
		return
	}
	switch category {
	case combat.Physical:
		r.pool.Add(impaired, healthPenalty(nil, c))
		r.pool.AddIf(c.Has(headTrauma), "head trauma", -1)
	case combat.Mental:
		r.pool.AddIf(c.Has(headTrauma), "head trauma", -2)
		fallthrough
	case combat.Social:
		r.pool.Add(impaired, willpowerPenalty(c))
	}
	r.pool.AddIf(c.Has(severeWound), "severe wound", -2)
	if usesLimb {
		r.pool.AddIf(c.Has(brokenLimb), "broken limb", -3)
		r.pool.AddIf(c.Has(blinded), blinded, -3)
		r.pool.AddIf(c.Has(crippled), crippled, -3)
	}
}

// asAction adds what bears on the roll that uses one's action: minor actions
// (V5-10) and a maneuver's dice (V5-19). Target is nil where there is none.
func (r *roll) asAction(target *combat.Combatant) {
	r.pool.Add("minor actions", -stateOf(r.by).Round.MinorDice)
	if gained := r.by.Condition(advantage); gained != nil && (gained.By == "" || target != nil && gained.By == target.ID) {
		r.pool.Add("maneuver", min(max(gained.Value, 1), 3))
	}
}

// addSurge adds the dice of a Blood Surge (V5-6), whose Rouse check is made in begin.
func (r *roll) addSurge(s *combat.Scene, e *Effort) {
	if e.Surge {
		r.pool.Add("blood surge", surgeDice(s.Fight, r.by))
	}
}

// facing adds the die that everyone has against one whose all-out attack failed (V5-17).
func (r *roll) facing(opponent *combat.Combatant) {
	r.pool.AddIf(opponent.Has(exposed), "opponent exposed", 1)
}

// unblocked is the bar of an action that nobody has blocked: any roll clears it.
const unblocked = -1

// begin starts a rolled action whose pool is already built. It uses up what
// was waiting for that action, and returns the successes that a block makes it beat (V5-20).
func begin(t *combat.Table, c *combat.Combatant, surge bool) (bar int) {
	if surge {
		surgeBlood(t, c)
	}
	c.Lose(advantage)
	bar = unblocked
	if standing := c.Condition(blocked); standing != nil {
		bar = standing.Value
		c.Lose(blocked)
	}
	return bar
}

// prepare is asAction, addSurge and begin, for the actor's roll.
func (r *roll) prepare(t *combat.Table, target *combat.Combatant, e *Effort) (bar int) {
	r.asAction(target)
	r.addSurge(&t.Scene, e)
	return begin(t, r.by, e.Surge)
}
