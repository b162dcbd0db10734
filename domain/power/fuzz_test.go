package power_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/power"
	"affray/domain/problem"
	"affray/domain/systems"
)

var documents = flag.Int("documents", combattest.Rounds(24), "how many random documents to try in each system")

// playsOrIsRefused holds that a document is refused with a pointer to each fault, or else that nothing fails in play.
func playsOrIsRefused(t *testing.T, g game, document any, seed int) (played bool) {
	t.Helper()
	err := combattest.TryPower(t, g.System, g.body("", vampire), document, seed)
	if err == nil {
		return true
	}
	p, ok := errors.AsType[*problem.Error](err)
	if !ok || p.Code != "invalid" || len(p.Faults) == 0 ||
		slices.ContainsFunc(p.Faults, func(f problem.Fault) bool { return !strings.HasPrefix(f.Pointer, "/supplements/0") || f.Detail == "" }) {
		t.Errorf("%s is refused with %v", input.Encode(document), err)
	}
	return false
}

// oddWords are worth trying in any text of a document.
var oddWords = []string{
	"attack", "health", "prone", "dead", "end", "hit", "user", "other", "gift", "1 / 0", "100 * 100", "-100", "user.wounds", "other.wounds",
	"value + turns + current", "true", "target.has.gift", "user.derived.health",
}

func TestAnyDocumentPlaysOrIsRefused(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		played, builtIn := 0, power.Of(g.System).All
		for seed := range *documents {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				c := combattest.NewChooser(seed)
				document := c.HousePower(g.System, "gift")
				if seed%4 == 3 && len(builtIn) > 0 {
					document = input.Tree(builtIn[c.IntN(len(builtIn))].Source).(input.Object)
				}
				if seed%2 == 1 {
					c.Mutate(document, slices.Concat(oddWords, g.Names("condition")))
				}
				if playsOrIsRefused(t, gameOf(t, g.ID), document, seed) {
					played++
				}
			})
		}
		if played < *documents/2 || played == *documents {
			t.Errorf("%d of %d documents were played; half are sound, and most of the rest are not", played, *documents)
		}
	})
}

func FuzzDocument(f *testing.F) {
	for i, system := range systems.All {
		f.Add(uint8(i), []byte(input.Encode(combattest.NewChooser(i).HousePower(system, "gift"))))
		if builtIn := power.Of(system).All; len(builtIn) > 0 {
			f.Add(uint8(i), []byte(input.Encode(builtIn[len(builtIn)-1].Source)))
		}
	}
	f.Fuzz(func(t *testing.T, system uint8, text []byte) {
		if document, err := input.ParseObject(text); err == nil {
			playsOrIsRefused(t, gameOf(t, systems.All[int(system)%len(systems.All)].ID), document, len(text))
		}
	})
}

// crowded is a supplement, and the sheet of someone who has it all, with so many of one effect.
func crowded(effect string, count int) (supplement, sheet string) {
	var powers, ids []string
	for i := range (count + 19) / 20 {
		ids = append(ids, fmt.Sprintf(`"gift_%d"`, i))
		powers = append(powers, fmt.Sprintf(`{"id": %s, "use": "passive", "effects": [%s]}`, ids[i], strings.Repeat(effect+", ", min(count, 20)-1)+effect))
	}
	return `"powers": [` + strings.Join(powers, ", ") + `]`, `"powers": [` + strings.Join(ids, ", ") + `]`
}

func TestEffectsThatSetEachOtherOffComeToAnEnd(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		supplement, sheet := crowded(`{"damage": 1, "at": "is_hit", "on": "other", "mitigate": true}`, 160)
		sheet += `, "conditions": [{"name": "ward", "effects": [{"reduce": 100, "before_armor": true, "when": "!attack.close"}]}]`
		g.fight(supplement, sheet, sheet).hit("").Find("warnings", "code", "too_many_effects").Says("detail", "set each other off")
	})
}

func TestExpressionsThatReadEachOtherComeToAnEnd(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		name := power.Of(g.System).Game.Derived[2]
		supplement, sheet := crowded(`{"dice": "(user.$might + user.derived.`+name+`) % 2", "to": "attack"}, {"trait": "$might", "add": "user.wounds"}`, 10)
		g.fight(supplement, sheet, sheet).hit("").Want("warnings", []any{})
		for _, effect := range []string{
			`{"derived": "` + name + `", "add": "user.derived.` + name + ` % 2 + target.derived.` + name + ` % 2"}`,
			`{"trait": "$might", "add": "user.derived.` + name + ` % 2"}`,
		} {
			supplement, sheet := crowded(effect, combat.MaxEffects/combat.CostlyEffect+1)
			combattest.NotMade(t, g.System, "%s", g.body(supplement, sheet)).Says("errors.0.detail", "derived value")
			supplement, sheet = crowded(effect, combat.MaxEffects/combat.CostlyEffect-3)
			if g.fight(supplement, sheet, sheet).hit("").Roll("a.attack").Int("successes") == 0 {
				t.Errorf("%s stops an attack", effect)
			}
		}
	})
}
