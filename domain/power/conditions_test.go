package power_test

import (
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/power"
)

func TestTheIntangibleALL23(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		const ghostly = `"conditions": ["intangible"]`
		g.fight("", ghostly).Refused(combat.Prevented, `{"type": "attack", "target": "b"}`)
		f := g.fight("", "", ghostly)
		f.hit("")
		f.wounds(0, 0)
		f = g.fight("", strings.NewReplacer(`["knife"]`, `[{"base": "knife", "fire": true}]`, `["sword"]`, `[{"base": "sword", "fire": true}]`, `0}`, `0, "fire": true}`).Replace(g.arms), ghostly)
		f.hit("")
		f.wounds(0, 2)

		grab := map[string]string{
			"nwod": `"grapple"`, "cofd": `"grapple"`, "v20": `"attack", "maneuver": "clinch", "weapon": "unarmed"`, "v5": `"grapple"`, "larp": `"move_other", "distance": 1`,
		}[g.ID]
		g.fight("", ghostly).Refused(combat.Prevented, `{"type": %s, "target": "b"}`, grab)
		g.fight("", "", ghostly).Refused(combat.Prevented, `{"type": %s, "target": "b"}`, grab)
	})
}

func TestCausesFireAndSunlightALL24(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		for _, cause := range power.Causes {
			f := g.fight("", "", vampire)
			f.Do(`{"type": "apply_damage", "target": "b", "amount": 1, "cause": %q}`, cause)
			if f.wounds(0, 1); cause == combat.Fire && g.ID != "larp" {
				f.Want("b.health.damage."+g.DamageTypes[len(g.DamageTypes)-1].Name, 0)
			}
		}
		f := g.fight("", "", `"pools": {"physical": 4, "social": 4, "mental": 4}`, g.living())
		f.Do(`{"type": "set_condition", "target": "b", "condition": "burning", "value": 2}`)
		f.Do(`{"type": "set_condition", "target": "c", "condition": "sunlit"}`)
		f.Refused("not_burning", `{"type": "extinguish"}`)
		f.Do(`{"type": "end_turn", %s}`, g.noSoak())
		f.wounds(0, 2, 0)
		dice := map[string]string{"v5": `"test": 3`}[g.ID]
		f.Do(`{"type": "extinguish", "dice": {%s}, "end_turn": true}`, dice)
		f.Lacks("b", power.Burning)
		f.wounds(0, 2, 0)

		f = g.fight("", "", vampire+`, "conditions": [{"name": "sunlit", "value": 1}]`)
		if f.Do(endTurn); f.Encounter.Get("b").Health.Filled() == 0 {
			t.Error("the sun does a vampire no harm")
		}
	})
}

func TestFireCallsForAFrenzyTestALL25(t *testing.T) {
	const burn = `{"type": "apply_damage", "target": %q, "amount": 1, "cause": %q}`
	inEach(t, func(t *testing.T, g game) {
		f := g.fight("", g.living(), vampire)
		f.Want("options.automatic_frenzy", false)
		for _, cause := range []string{combat.Fire, combat.Sunlight} {
			f.Do(burn, "b", cause).Want("rolls", []any{}).Find("warnings", "code", "frenzy_due").Says("detail", "frenzy")
		}
		f.Do(burn, "b", combat.Fire).Want("warnings", []any{})
		f.Do(burn, "a", combat.Fire).Want("warnings", []any{})
		// The LARP's combat rules have no test that could be drawn.
		if g.options = strings.TrimSuffix(`"automatic_frenzy": true, `+g.options, ", "); g.ID != "larp" {
			g.fight("", "", vampire).Do(burn, "b", combat.Fire).Want("warnings", []any{}, "rolls.0.combatant", "b")
		}
	})
}

func TestAConditionThatTheGameEndsNamesItsUserAndOutlastsThemALL18(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		f := g.fight(gift(`"target": "one", "effects": [{"condition": "burning", "lasts": {"rounds": 9}}]`), gifted)
		f.Do(useOnB)
		f.Want("b.conditions.0.name", power.Burning, "b.conditions.0.by", "a")
		f.Refused("not_active", drop)
		f.Remove("a")
		f.Want("b.conditions.0.name", power.Burning, "b.conditions.0.by", "<missing>")
	})
}

func TestAPowerDoesNotLessenAFireALL24(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		for held, want := range map[string]int{"1": 2, "3": 3} {
			f := g.fight(gift(`"target": "one", "effects": [{"condition": "burning", "value": 2}]`), gifted, `"conditions": [{"name": "burning", "value": `+held+`}]`)
			f.Do(useOnB)
			f.Want("b.conditions.0.value", want)
		}
	})
}

func TestAHousePowerMayNameTheRuleMajesty(t *testing.T) {
	for _, id := range []string{"v20", "v5"} {
		f := gameOf(t, id).fight(passive(`{"rule": "majesty"}`), "", gifted)
		f.Do(`{"type": "attack", "target": "b", "dice": {"resist": 0}}`).NoRoll("a.attack")
	}
}
