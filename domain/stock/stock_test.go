package stock_test

import (
	"slices"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/odds"
	"affray/domain/simulation"
	"affray/domain/systems"
)

func idsOf(s *combat.System) []string {
	return combat.NamesOf(s.Stock, func(stock combat.Stock) string { return stock.ID })
}

// supernaturalKinds leaves out the natural ones, and what only a power calls up.
func supernaturalKinds(s *combat.System) []string {
	return slices.DeleteFunc(slices.Clone(s.Names("kind")), func(kind string) bool { return kind == "mortal" || kind == "animal" || kind == "tentacle" })
}

func TestEverySystemHasItsStock(t *testing.T) {
	for _, s := range systems.All {
		want, least := strings.Fields("bystander thug police_officer swat_officer hunter guard_dog"), 15
		if s.ID == "larp" {
			want, least = nil, 8
		}
		for _, kind := range supernaturalKinds(s) {
			want = append(want, "weak_"+kind, "seasoned_"+kind, "terrible_"+kind)
		}
		has := idsOf(s)
		if lacking := slices.DeleteFunc(want, func(id string) bool { return slices.Contains(has, id) }); len(lacking) > 0 || len(has) < least {
			t.Errorf("%s has %d, and lacks %v", s.ID, len(has), lacking)
		}
		for _, stock := range s.Stock {
			c := combattest.New(t, s, `{"combatants": [{"stock": %q}]}`, stock.ID).Encounter.Combatants[0]
			for _, listed := range c.Powers {
				if !slices.Contains(c.Passives(), listed) {
					t.Errorf("%s: %s cannot use %s", s.ID, stock.ID, listed)
				}
			}
		}
	}
}

func TestStockRanksAsItsNamesPromise(t *testing.T) {
	const runs, clearly = 200, 0.65
	for _, s := range systems.All {
		// Each beats the one before it.
		ladders := []string{"bystander thug police_officer swat_officer terrible_vampire", "police_officer hunter", "bystander guard_dog swat_officer", "weak_ghoul seasoned_vampire"}
		if s.ID == "larp" {
			ladders = []string{"bystander thug hunter terrible_vampire", "terrible_ghoul terrible_vampire"}
		}
		for _, kind := range supernaturalKinds(s) {
			ladders = append(ladders, "bystander weak_"+kind+" seasoned_"+kind+" terrible_"+kind)
		}
		for _, ladder := range ladders {
			ids := strings.Fields(ladder)
			for i, stronger := range ids[1:] {
				// The weaker joins first, which wins them any tie.
				f := combattest.New(t, s, `{"combatants": [{"stock": %q, "side": "weaker"}, {"stock": %q, "side": "stronger"}]}`, ids[i], stronger)
				result, err := simulation.New(odds.NewCores(1)).Run(t.Context(), &f.Encounter.Fight, input.Tree(input.Object{"runs": runs}).(input.Object), "20")
				if err != nil {
					t.Fatal(err)
				}
				if win := result.Sides["stronger"].Win; win < clearly || result.Stumbles > 0 {
					t.Errorf("%s: %s beats %s in %.2f of fights, with %.2f drawn and %d turns lost", s.ID, stronger, ids[i], win, result.Draw, result.Stumbles)
				}
			}
		}
	}
}
