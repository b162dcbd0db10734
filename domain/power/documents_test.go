package power_test

import (
	"fmt"
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/power"
)

// refuses checks that a supplement has one fault, at a pointer within it, which says some words.
func (g game) refuses(supplement, pointer, words string) {
	g.t.Helper()
	combattest.NotMade(g.t, g.System, "%s", g.body(supplement)).
		Want("errors.0.pointer", "/supplements/0"+pointer, "errors.1", combattest.Missing).Says("errors.0.detail", words)
}

func TestOnlyAnIDIsNeeded(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight(`"powers": [{"id": "gift"}]`, gifted)
		f.Legal("a", "activate").Find("powers", "id", "gift").Want("name", "Gift", "use", "action", "cost", struct{}{})
		before := f.Combatant("a").Int("actions_left")
		f.Do(use).Want("rolls", []any{})
		f.Want("a.actions_left", before-1, "a.conditions", []any{})
	})
}

func TestABadDocumentIsRefusedWithAPointerAndAHint(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		for _, c := range [][3]string{
			{`"uses": "action"`, "/uses", "use"},
			{`"use": "pasive"`, "/use", "passive"},
			{`"needs": {"brawll": 1}`, "/needs/brawll", "brawl"},
			{`"cost": {"mana": 1}`, "/cost/mana", "mana"},
			{`"cost": {"$fuel": -1}`, "/cost/" + g.fuel, "less than 0"},
			{`"roll": {"traits": ["brawll"]}`, "/roll/traits/0", "brawl"},
			{`"resist": {"traits": ["brawl"]}`, "/resist", "needs a target"},
			{`"use": "passive", "lasts": "round"`, "/lasts", "always on"},
			{`"lasts": "rond"`, "/lasts", "round"},
			{`"lasts": {"rounds": 0}`, "/lasts/rounds", "at least 1"},
			{`"lasts": 3`, "/lasts", "rounds"},
			{`"effects": [{}]`, "/effects/0", "needs a verb"},
			{`"effects": [{"armor": 1, "reduce": 1}]`, "/effects/0", "armor and reduce"},
			{`"effects": [{"armor": 1, "to": "attack"}]`, "/effects/0/to", "does not go with armor"},
			{`"effects": [{"dice": 1}]`, "/effects/0/to", "is required"},
			{`"effects": [{"dice": 1, "to": ["attack", "atack"]}]`, "/effects/0/to/1", "attack"},
			{`"effects": [{"trait": "brawl"}]`, "/effects/0", "add or set"},
			{`"effects": [{"prevent": ["end_turn"]}]`, "/effects/0/prevent/0", "end_turn"},
			{`"effects": [{"condition": "vieled"}]`, "/effects/0/condition", "veiled"},
			{`"effects": [{"rule": "nonesuch"}]`, "/effects/0/rule", "nonesuch"},
			{`"effects": [{"weapon": {}}]`, "/effects/0/weapon/id", "is required"},
			{`"effects": [` + strings.Repeat(`{"armor": 1}, `, 20) + `{"armor": 1}]`, "/effects", "20"},
		} {
			g.refuses(gift(c[0]), "/powers/0"+c[1], c[2])
		}
		g.refuses(`"powers": [{"id": "gift"}, {"id": "gift"}]`, "/powers/1/id", "earlier")
		g.refuses(`"powers": [`+strings.Repeat(`{"id": "gift"}, `, 500)+`{"id": "gift"}]`, "/powers", "500")
		combattest.NotMade(g.t, g.System, "%s", g.body(gift(`"use": "x", "effects": [{"armor": "y"}, {"reduce": 1.5}]`))).
			Want("errors.2.pointer", "/supplements/0/powers/0/effects/1/reduce")
	})
}

func TestABadExpressionIsRefused(t *testing.T) {
	g := gameOf(t, "v20")
	for expression, words := range map[string]string{
		"user.strenth":                      "user.strength",
		"sucesses":                          "successes",
		"strength":                          "user.strength",
		"user.luck":                         "luck",
		"user.resources":                    "user.traits.resources",
		"user.resources.blod":               "user.resources.blood",
		"1 +":                               "character 4",
		"1.5":                               "a whole number",
		"attack.close":                      "a whole number",
		"1 + 'a'":                           "cannot be used on",
		"user.kind == 'vampir' ? 1 : 0":     "vampire",
		"size([1, 2])":                      "size",
		"[1].all(x, x > 0) ? 1 : 0":         "",
		"1" + strings.Repeat(" + 1", 50):    "200",
		"damage.cause == 'fier' ? 1 : 0":    "fire",
		"{'a': 1}['a']":                     "may only have",
		"min(1)":                            "min",
		"user.derived.nonesuch + successes": "nonesuch",
	} {
		combattest.NotMade(t, g.System, "%s", g.body(passive(fmt.Sprintf(`{"armor": %q}`, expression)))).
			Want("errors.0.pointer", "/supplements/0/powers/0/effects/0/armor").Says("errors.0.detail", words)
	}
	g.refuses(passive(`{"armor": 1, "when": "successes"}`), "/powers/0/effects/0/when", "true or false")
}

// valueOf is what an amount comes to as dice on A's attack on B.
func (g game) valueOf(expression string, sheets ...string) int {
	g.t.Helper()
	f := g.fight(gift(fmt.Sprintf(`"use": "passive", "needs": {"luck": 0}, "effects": [{"dice": %q, "to": "attack"}]`, expression)), sheets...)
	return f.hit("").Roll("a.attack").Term("gift")
}

func TestWhatAnExpressionReads(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		a, b := `"custom_traits": {"luck": 3}, `+gifted, `"traits": {"$wit": 3}, "health": {"damage": {"$worst": 1}}`
		amounts := map[string]int{
			"7 / 2": 3, "(7 + 1) / 2": 4, "-7 / 2 + 9": 5, "7 / -2 + 9": 5, "-6 / 2 + 9": 6, "-7 / -2": 3, "min(3, 5) + max(1, 2, 4)": 7,
			"user.$might": 4, "user.traits.$might": 4, "target.$wit": 3, "user.luck": 3, "target.luck + 1": 1, "target.wounds": 1,
			"user.kind == '" + g.kind + "' ? 1 : 2":                     1,
			"attack.close && !attack.ranged && !attack.firearm ? 1 : 2": 1,
			"attack.unarmed ? 1 : 2":                                    2,
			"attack.skill in ['', 'brawl'] ? 2 : 1":                     1,
		}
		view := g.fight("", a).Combatant("a")
		for _, name := range g.Names("resource") {
			amounts["user.resources."+name] = view.Int("resources." + name)
		}
		for _, name := range power.Of(g.System).Game.Derived {
			if amounts["user.derived."+name] = view.Int("derived." + name); name == "health" {
				amounts["user.derived."+name] = view.Int("health.max")
			}
		}
		for expression, want := range amounts {
			if got := g.valueOf(expression, a, b); got != want {
				t.Errorf("%s is %d, want %d", expression, got, want)
			}
		}
	})
}

func TestAResultIsHeldTo100(t *testing.T) {
	g := gameOf(t, "nwod")
	for expression, want := range map[string]int{"1000 * 1000": 111, "-1000": 0} {
		speed := g.fight(passive(`{"derived": "speed", "add": "`+expression+`"}`), gifted).Combatant("a").Int("derived.speed")
		if max(speed, 0) != want || speed < 11-100 {
			t.Errorf("%s makes a Speed of 11 %d", expression, speed)
		}
	}
}

func TestAnExpressionThatFailsCountsAs0WithAWarning(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		for _, expression := range []string{"2 / user.wounds", "9223372036854775807 + user.$might", "[1][user.$might]"} {
			g.fight(passive(`{"dice": "`+expression+`", "to": "attack"}`), gifted).hit("").
				WantRoll("a.attack", "pool", g.plainPool()).Find("warnings", "code", "expression_failed").Says("detail", "counts as 0")
		}
	})
}

func TestWhenLimitsAnEffect(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		for when, want := range map[string]int{
			"damage.cause == 'edged'": 1, "damage.cause == 'fire'": 2, "attack.close": 1, "attack.firearm": 2, "damage.type != ''": 1,
		} {
			f := g.fight(passive(`{"reduce": 1, "when": "`+when+`"}`), "", gifted)
			f.hit("")
			f.wounds(0, want)
		}
	})
}

func TestTwoPowersCannotFeedEachOther(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		f := g.fight(`"powers": [{"id": "gift", "use": "passive", "effects": [{"trait": "$might", "add": "user.$wit"}]},
			{"id": "boon", "use": "passive", "effects": [{"trait": "$wit", "add": "user.$might"}, {"dice": "user.$might", "to": "test"}]}]`, `"powers": ["gift", "boon"]`)
		// 4 + 2 and 2 + 4, and then the changed 6 again as dice.
		event := f.Do(`{"type": "test", "traits": [%q, %q]}`, g.might, g.wit)
		event.WantRoll("a.test", "pool", 18).Want("warnings", []any{})
	})
}

func TestALastingEffectKeepsTheNumbersOfItsActivation(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		for name, want := range map[string]int{"successes": 3, "margin": 2, "points": 4} {
			f := g.fight(gift(`"target": "one", "most_points": 5, "roll": {"traits": ["$might"]}, "resist": {"traits": ["$wit"]},
				"effects": [{"dice": "`+name+`", "to": "test"}]`), gifted)
			f.Do(`{"type": "activate", "power": "gift", "target": "b", "points": 4, "dice": {"power": 3, "resist": 1}, "end_turn": true}`)
			if roll := f.Do(`{"type": "test", "traits": [%q]}`, g.wit).Roll("b.test"); roll.Term("gift") != want {
				t.Errorf("%s should be %d in %s", name, want, roll)
			}
		}
	})
}

func TestADifficultyFromASheetIsNotShownToAPlayer(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight(gift(`"target": "one", "roll": {"traits": ["$might"], "difficulty": "target.$wit + 1"}`), `"player": true, `+gifted)
		f.Do(useOnB).WantRoll("a.power", "difficulty", 3)
		f.seenBy("a").WantRoll("a.power", "difficulty", combattest.Missing, "margin", combattest.Missing)
	})
}
