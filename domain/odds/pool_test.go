package odds_test

import (
	"math"
	"testing"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/input"
	"affray/domain/odds"
	"affray/domain/systems"
)

func readPool(t testing.TB, system, fields string) *combat.StandalonePool {
	t.Helper()
	body, err := input.ParseObject([]byte(`{"system": "` + system + `", ` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	pool, err := systems.Find(system).ReadPool(body)
	if err != nil {
		t.Fatal(err)
	}
	return pool
}

func poolOdds(t testing.TB, system, fields string) *odds.PoolOdds {
	t.Helper()
	pool := readPool(t, system, fields)
	return odds.OfPool(pool.Dice, pool.Hand)
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-11 {
		t.Errorf("%s is %.15g, want %.15g", what, got, want)
	}
}

func TestPoolsMatchClosedForms(t *testing.T) {
	eight := poolOdds(t, "nwod", `"pool": 8`)
	near(t, "the mean of 8 dice", eight.Mean, 8.0/3)
	near(t, "failure on 8 dice", eight.Outcomes["failure"], math.Pow(0.7, 8))
	near(t, "an exceptional success", eight.Outcomes["exceptional_success"], eight.AtLeast[5])
	near(t, "a rote failure", poolOdds(t, "cofd", `"pool": 3, "rote": true`).Successes[0], math.Pow(0.49, 3))
	near(t, "a dramatic failure", poolOdds(t, "nwod", `"pool": 0`).Outcomes["dramatic_failure"], 0.1)
	near(t, "a botch", poolOdds(t, "v20", `"pool": 5, "difficulty": 8`).Outcomes["botch"], math.Pow(0.7, 5)-math.Pow(0.6, 5))
	near(t, "success with Willpower", poolOdds(t, "v20", `"pool": 5, "willpower": true`).AtLeast[1], 1)
	near(t, "a messy critical", poolOdds(t, "v5", `"pool": 2, "hunger": 1`).Outcomes["messy_critical"], 0.01)
	near(t, "a bestial failure", poolOdds(t, "v5", `"pool": 2, "hunger": 1`).Outcomes["bestial_failure"], 0.05)
	near(t, "four tokens of four", poolOdds(t, "larp", `"pool": 4`).Successes[4], 1.0/16)
	near(t, "two tokens that are kept out", poolOdds(t, "larp", `"pool": 2, "bag_replaces": false`).Successes[2], 5.0/10*4/9)
}

func TestPoolsMatchEveryThrow(t *testing.T) {
	for _, c := range [][2]string{
		{"nwod", `"pool": 4, "again": 0`}, {"nwod", `"pool": 2, "again": 0, "rote": true`}, {"cofd", `"pool": -1, "again": 0`},
		{"v20", `"pool": 4`}, {"v20", `"pool": 4, "difficulty": 9, "specialty": true, "willpower": true`},
		{"v5", `"pool": 4, "hunger": 2, "difficulty": 3`}, {"v5", `"pool": 3, "hunger": 5`}, {"larp", `"pool": 0`},
	} {
		pool := readPool(t, c[0], c[1])
		successes, outcomes := map[int]float64{}, map[string]float64{}
		var throw func(faces []int, p float64)
		throw = func(faces []int, p float64) {
			if tally, needed := dice.Replay(pool.Dice, pool.Hand, faces); needed == len(faces) {
				successes[tally.Successes] += p
				outcomes[tally.Outcome] += p
				return
			}
			for face := 1; face <= 10; face++ {
				throw(append(faces, face), p/10)
			}
		}
		throw(nil, 1)
		got, atLeast := odds.OfPool(pool.Dice, pool.Hand), 1.0
		for n, p := range got.Successes {
			near(t, c[1], p, successes[n])
			near(t, c[1], got.AtLeast[n], atLeast)
			atLeast -= p
		}
		near(t, c[1]+": what is left over", atLeast, 0)
		for outcome, p := range outcomes {
			near(t, c[1]+": "+outcome, got.Outcomes[outcome], p)
		}
	}
}

func TestOnlyAnEndlessTailIsCut(t *testing.T) {
	// One die has k successes or more with a chance of 3 in 10^k.
	if one := poolOdds(t, "nwod", `"pool": 1`); len(one.Successes) != 13 || len(one.AtLeast) != 13 {
		t.Errorf("one die has the chances %v", one.Successes)
	}
	if tens := poolOdds(t, "v20", `"pool": 20, "difficulty": 10`); len(tens.Successes) != 21 || math.Abs(tens.AtLeast[20]/1e-20-1) > 1e-9 {
		t.Errorf("twenty 10s have the chances %v", tens.AtLeast)
	}
}
