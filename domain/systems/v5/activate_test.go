package v5

import (
	"fmt"
	"strconv"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/odds"
	"affray/domain/power"
	"affray/domain/power/powertest"
	"affray/domain/simulation"
)

// ALL-27
func TestWhatWasOnlyLoggedStillIs(t *testing.T) {
	for name, c := range map[string]struct{ sheet, command string }{
		"with rouse":      {adept("majesty"), `"majesty", "rouse": 1`},
		"with level":      {adept("majesty"), `"majesty", "level": 5`},
		"no dots":         {`"powers": ["majesty"]`, `"majesty"`},
		"no target":       {adept("compel"), `"compel"`},
		"no action":       {adept("majesty"), `"majesty"`},
		"no toughness":    {adept("shatter"), `"shatter"`},
		"a passive":       {adept("shadow_cloak"), `"shadow_cloak"`},
		"a rider":         {adept("blink"), `"blink"`},
		"an unknown name": {`"powers": ["my_own"]`, `"my_own"`},
	} {
		t.Run(name, func(t *testing.T) {
			f := brawl(t, "", c.sheet)
			f.Do(`{"type": "activate", "actor": "b", "power": %s, "dice": {"rouse": 0}}`, c.command).Want("warnings.0.code", "power_not_applied")
			f.Want("b.resources.hunger", 2, "b.actions_left", 1, "b.conditions.0", "<missing>")
		})
	}
}

// ALL-27
func TestTheWarningSaysWhatThePowerLacked(t *testing.T) {
	f := brawl(t, adept("vicissitude"), adept("majesty"))
	f.Do(`{"type": "activate", "power": "vicissitude"}`).Says("warnings.0.detail", "it needs changes")
	f.Do(`{"type": "activate", "actor": "b", "power": "majesty"}`).Says("warnings.0.detail", "it needs an unspent action")
}

// ALL-27
func TestOnlyWhatWouldApplyIsListed(t *testing.T) {
	f := brawl(t, "", adept("majesty", "shatter", "toughness"))
	f.Legal("b", "activate").Want("powers.0.id", "toughness", "powers.1", "<missing>")
}

// ALL-27
func TestATablesOwnConditionKeepsItsMeaning(t *testing.T) {
	f := brawl(t, `"traits": {"brawl": 4}, "conditions": [{"name": "prone", "modifiers": [{"dice": -1}]}]`, "")
	hit(f, 0, 0).WantRoll("a.attack", "pool", 5)
}

// ALL-26
func TestAnUnknownPowerWithAStatedCost(t *testing.T) {
	f := brawl(t, `"powers": ["my_own"]`, "")
	use(f, "my_own", `"power": 2`, `"cost": {"rouse": 2, "willpower": 1}, "traits": ["wits", "occult"], "difficulty": 2`).
		WantRoll("a.power", "outcome", "success").Roll("a.rouse.2")
	f.Want("a.willpower.track", "/...", "a.actions_left", 0)
}

func TestPowersWithNoEffectArePaidAndRolled(t *testing.T) {
	for _, p := range power.Of(System).All {
		if p.HasEffect() {
			continue
		}
		f := brawl(t, adept(p.ID), "")
		event := f.Do(`{"type": "activate", "power": %q}`, p.ID).Says("summary", "The Storyteller rules its effect").Want("warnings.0", "<missing>")
		rolled := map[string]int{}
		for _, r := range event.List("rolls") {
			rolled[r.Text("name")]++
		}
		checks, _ := strconv.Atoi(string(input.Encode(p.Cost[rouseCost])))
		if rolled["rouse"] != checks || (rolled["power"] == 1) != (p.Roll != nil) || p.Level == 0 {
			t.Errorf("%s, of level %d and %d Rouse checks, made the rolls %v", p.ID, p.Level, checks, rolled)
		}
		f.Want("a.actions_left", 1)
	}
	useOn(brawl(t, adept("cloud_memory"), ""), "cloud_memory", 2, 1).NoRoll("a.rouse").WantRoll("b.resist", "pool", 4)
}

func TestHousePowersReachTheWillpowerTrack(t *testing.T) {
	f := combattest.New(t, System, `{"supplements": [{"system": "v5", "name": "House", "powers": [{"id": "leech", "target": "one", "effects": [
		{"damage": 3, "track": "willpower"}, {"heal": 1, "track": "willpower", "on": "user"}]}]}],
		"combatants": [{"name": "A", "powers": ["leech"], "willpower": {"damage": {"superficial": 2}}}, {"name": "B"}]}`)
	use(f, "leech", "", `"target": "b"`)
	f.Want("a.willpower.track", "/...", "b.willpower.track", "///.", "b.health.track", ".....")
}

// V5-4
func TestNoRerollIsOfferedWhereNoDieCouldGain(t *testing.T) {
	for faces, state := range map[string]string{
		"[7, 8, 2]": "done", "[10, 10, 6]": "done", "[7, 2, 9]": "paused", "[7, 10, 2]": "paused", "[10, 7, 10]": "paused",
	} {
		f := brawl(t, `"traits": {"wits": 3}, "control": {"ask": ["reroll"]}`, "")
		event := f.Do(`{"type": "test", "traits": ["wits"], "dice": {"test": %s}}`, faces)
		if done := event.Text("action.state") == "done"; done != (state == "done") {
			t.Errorf("after %s the test is not %s", faces, state)
		}
	}
}

func TestOddsOfPowers(t *testing.T) {
	for _, command := range []string{
		`"activate", "power": "cauldron_of_blood", "target": "b"`, `"activate", "power": "crash_down", "targets": ["b", "c"]`,
		`"activate", "power": "envelop", "target": "c"`, `"activate", "power": "tenebrous_avatar"`, `"activate", "power": "vanish"`,
		`"attack", "target": "c", "weapon": "unarmed", "with": ["touch_of_oblivion"]`, `"attack", "target": "b"`,
	} {
		f := brawl(t, adept("cauldron_of_blood", "crash_down", "envelop", "tenebrous_avatar", "vanish", "touch_of_oblivion")+
			`, "weapons": ["knife"], "conditions": ["scorpions_touch"]`, `"traits": {"presence": 1}, "conditions": ["majesty"]`, living)
		f.WantFairOdds(500, `{"type": %s}`, command)
	}
}

func TestPowerTable(t *testing.T) { powertest.CheckTable(t, System, "../../../docs/systems/v5.md") }

// simulatedWins is how often a wins. It fails the test if the tactics ever pick a move that is refused.
func simulatedWins(t *testing.T, f *combattest.Fight) float64 {
	t.Helper()
	result, err := simulation.New(odds.NewCores(1)).Run(t.Context(), &f.Encounter.Fight, input.Object{"runs": input.Number("200")}, "1")
	if err != nil {
		t.Fatal(err)
	}
	if result.Stumbles > 0 {
		t.Errorf("the tactics picked %d moves that were refused, for %v", result.Stumbles, f.Encounter.Combatants[0].Powers)
	}
	return result.Sides["a"].Win
}

func TestEveryPowerCanBeSimulated(t *testing.T) {
	for _, body := range []string{elders(), moor} {
		simulatedWins(t, combattest.New(t, System, body))
	}
	for _, p := range power.Of(System).All {
		if _, lasts := System.ConditionType(p.ID); lasts {
			bearer := fmt.Sprintf(`%s, "weapons": ["knife"], "conditions": [{"name": %q, "rounds_left": 2}]`, adept(p.ID), p.ID)
			simulatedWins(t, cast(t, "", bearer, `"weapons": ["pistol"]`))
		}
	}
}

// The Attributes and Skills stay the same, so a power must be what raises the odds.
func TestSimulatedCombatantsUseTheirPowers(t *testing.T) {
	const (
		able  = `"pools": {"physical": 8}, `
		rival = able + `"kind": "vampire"`
	)
	for sheet, other := range map[string]string{
		adept("cauldron_of_blood"): rival, adept("majesty"): rival, adept("fist_of_caine"): rival, `"kind": "werewolf"`: rival,
		// A rider competes with the Surge for Hunger, so it pays only against a very good dodge.
		adept("lightning_strike"): `"pools": {"physical": 4, "athletics": 20}`,
	} {
		plain := simulatedWins(t, cast(t, "", rival, other))
		if won := simulatedWins(t, cast(t, "", able+sheet, other)); won < plain+0.1 {
			t.Errorf("%s wins %.2f of its fights, and a plain vampire %.2f", sheet, won, plain)
		}
	}
}
