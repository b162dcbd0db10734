package v20

import "affray/domain/combat"

// boost names the two conditions that blood puts on an Attribute (V20-31, ALL-14).
type boost struct{ attribute, scene, surge string }

var boosts = [3]boost{
	{strength, "boosted_strength", "surging_strength"},
	{dexterity, "boosted_dexterity", "surging_dexterity"},
	{stamina, "boosted_stamina", "surging_stamina"},
}

const (
	surgeRounds = 3
	highestDots = 10
)

func boostConditions() []combat.ConditionType {
	var types []combat.ConditionType
	for _, b := range boosts {
		adds := []combat.Effect{{Label: blood, Trait: b.attribute, Add: combat.ConditionValue}}
		types = append(types,
			combat.ConditionType{Name: b.scene, Doc: "Blood adds the value to " + b.attribute + " for the scene.", Effects: adds},
			combat.ConditionType{Name: b.surge, Doc: "Blood adds the value to " + b.attribute + "; each dot fades after three rounds.", Effects: adds},
		)
	}
	return types
}

// raise adds dots: for the scene up to one past the generation's maximum, and briefly beyond that.
func raise(c *combat.Combatant, attribute string, dots int) {
	for i, b := range boosts {
		if b.attribute != attribute {
			continue
		}
		lasting := valueOf(c, b.scene)
		fit := max(0, min(dots, traitMaximum(c)+1-c.Dots(attribute)-lasting))
		if fit > 0 {
			c.Gain(combat.Condition{Name: b.scene, Value: lasting + fit})
		}
		if over := dots - fit; over > 0 {
			c.Gain(combat.Condition{Name: b.surge, Value: valueOf(c, b.surge) + over, Rounds: surgeRounds})
			stateOf(c).Fading[i][surgeRounds-1] += int8(over)
		}
	}
}

// fadeSurges takes off the dots that are three rounds old. The condition itself goes with the newest.
func fadeSurges(t *combat.Table) {
	for _, c := range t.Combatants {
		for i := range boosts {
			fading := &stateOf(c).Fading[i]
			if *fading == [surgeRounds]int8{} {
				continue
			}
			if surge := c.Condition(boosts[i].surge); surge != nil {
				surge.Value = max(0, surge.Value-int(fading[0]))
			}
			*fading = [surgeRounds]int8{fading[1], fading[2]}
		}
	}
}

func endScene(t *combat.Table) {
	for _, c := range t.Combatants {
		stateOf(c).Round = round{}
		endBoosts(t, c)
		for _, name := range [...]string{potent, ignoringWounds, aiming, ambushing, offBalance, dazed} {
			c.Lose(name)
		}
		settle(t, c, "")
		c.ActionsLeft = 0
	}
}

func endBoosts(t *combat.Table, c *combat.Combatant) {
	for _, b := range boosts {
		t.Lift(c, b.scene)
		t.Lift(c, b.surge)
	}
}
