package encounter_test

import (
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/narrate"
	"affray/domain/systems"
	"affray/domain/systems/v20"
	v5 "affray/domain/systems/v5"
)

var playerOfA = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}

// faceOff has started, with the player character A to act against B.
func faceOff(t *testing.T, system, options, a, b string) *combattest.Fight {
	t.Helper()
	f := combattest.New(t, systems.Find(system), `{"options": {%s}, "combatants": [{"name": "A", "player": true %s}, {"name": "B" %s}]}`, options, more(a), more(b))
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	return f
}

// lastSeenBy is the newest event as a viewer gets it.
func lastSeenBy(t *testing.T, v narrate.Viewer, f *combattest.Fight) combattest.Doc {
	t.Helper()
	events := seenBy(t, v, f)
	return events[len(events)-1]
}

// ALL-2
func TestADifficultyIsExplained(t *testing.T) {
	faceOff(t, "v20", `"declarations": false`, "", "").
		Do(`{"type": "attack", "target": "b", "called_shot": "head", "modifiers": [{"difficulty": 1, "reason": "smoke"}]}`).
		WantRoll("a.attack", "difficulty", 9, "difficulty_terms", []map[string]any{
			{"label": "standard", "difficulty": 6}, {"label": "called shot", "difficulty": 2}, {"label": "smoke", "difficulty": 1},
		})
	combattest.New(t, v5.System, `{"combatants": [{"name": "A"}]}`).Do(`{"type": "test", "actor": "a", "traits": ["wits"], "difficulty": 3}`).
		WantRoll("a.test", "difficulty_terms", []map[string]any{{"label": "difficulty", "difficulty": 3}})
}

// ALL-2
func TestADifficultyGivesAwayNoSheet(t *testing.T) {
	const blur = `{"system": "v20", "powers": [{"id": "blur", "use": "passive", "effects": [{"difficulty": 2, "to": "attack", "against": true}]}]}`
	f := combattest.New(t, v20.System, `{"options": {"declarations": false}, "supplements": [%s],
		"combatants": [{"name": "A", "player": true, "traits": {"presence": 1, "dominate": 1}}, {"name": "B", "powers": ["blur"], "traits": {"willpower": 7}}]}`, blur)
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	f.Do(`{"type": "attack", "target": "b"}`).WantRoll("a.attack", "difficulty", 8, "difficulty_terms.1.label", "blur")
	if seen := lastSeenBy(t, playerOfA, f); strings.Contains(strings.ToLower(seen.String()), "blur") {
		t.Errorf("the player learns of B's power from %s", seen)
	}
	f.Do(`{"type": "activate", "force": true, "actor": "a", "power": "command", "target": "b"}`).Want("rolls.0.difficulty", 7, "rolls.0.difficulty_terms.1.label", "command")
	lastSeenBy(t, playerOfA, f).Want("rolls.0.combatant", "a", "rolls.0.difficulty_terms", combattest.Missing, "rolls.0.difficulty", combattest.Missing)
}

func TestTheSummaryGivesTheStepsOfAHit(t *testing.T) {
	t.Run("halving, which a player does not learn of", func(t *testing.T) {
		f := faceOff(t, "v5", "", `"weapons": ["sword"], "traits": {"melee": 4}`, "")
		f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 4, "defense": 1}}`).Says("summary", "3 superficial (margin 3, weapon +3, halved -3)")
		lastSeenBy(t, playerOfA, f).Says("summary", "B's dodge is a failure, A wins. A hits B: B is hurt.")
	})
	t.Run("armor", func(t *testing.T) {
		faceOff(t, "cofd", `"armor": "damage"`, `"traits": {"brawl": 5}`, `"armor": {"name": "Plate", "general": 2}`).
			Do(`{"type": "attack", "target": "b", "dice": {"attack": 3}}`).Says("summary", "1 bashing (successes 3, armor -2)")
	})
	t.Run("why it did nothing", func(t *testing.T) {
		f := faceOff(t, "larp", "", `"traits": {"physical": 3}`, `"traits": {"fortitude": 1, "physical": 2}`)
		f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 2, "defense": 1}}`).Says("summary", "no wound (net successes 1, fortitude -1)")
		lastSeenBy(t, playerOfA, f).Says("summary", "2 successes on 3 tokens, no wound.")
	})
}

func TestAPlayerReadsTheRollsOfAnNPCAsSentences(t *testing.T) {
	for _, c := range []struct{ system, dice, want string }{
		{"nwod", `"attack": 1`, "B attacks A with bare hands: B rolls a success, A takes 1 bashing."},
		{"cofd", `"attack": 0`, "B attacks A with bare hands: B rolls a failure."},
		{"v20", `"attack": 1, "damage": 2, "soak": 0`, "B strikes A: B rolls a success, soak 0 successes on 2 dice, A takes 1 bashing."},
		{"v20", `"attack": 1, "damage": 0`, "B strikes A: B rolls a success, the damage roll fails, no harm done."},
		{"v5", `"attack": 2, "defense": 1`, "B attacks A with bare hands: A's dodge has 1 success on 2 dice, B wins. B hits A: 1 superficial."},
		{"larp", `"attack": 1, "defense": 2`, "B attacks A with bare hands: A has 2 successes on 2 tokens, a miss."},
	} {
		f := faceOff(t, c.system, map[string]string{"v20": `"declarations": false`}[c.system], "", "")
		f.Do(`{"type": "attack", "actor": "b", "target": "a", "force": true, "dice": {%s}}`, c.dice)
		lastSeenBy(t, playerOfA, f).Want("summary", c.want)
	}
}

func TestNobodyIsSaidToBeHurtByDamageThatComesToNothing(t *testing.T) { // ALL-31
	for _, system := range []string{"nwod", "cofd", "v20", "v5", "larp"} {
		f := faceOff(t, system, "", "", "")
		f.Do(`{"type": "apply_damage", "targets": ["a", "b"], "pool": 2, "reason": "the blast", "dice": {"a.damage": 1, "b.damage": 0}}`).
			Says("summary", "A is hurt by the blast: 1 success").Says("summary", "B comes through the blast: 0 successes")
	}
}

func TestAnUndoSaysThatItTookBackAWholeGroup(t *testing.T) { // ALL-32
	f := faceOff(t, "nwod", "", "", "")
	f.Do(`{"type": "apply_damage", "targets": ["a", "b"], "amount": 1}`)
	f.Do(`{"type": "undo"}`).Says("summary", "A is hurt, and likewise for all whom it named.")
	lastSeenBy(t, playerOfA, f).Says("summary", "A is hurt.")
}

func TestAnAdjustThatHealsNothingSaysSo(t *testing.T) { // ALL-30
	faceOff(t, "v5", "", "", "").Do(`{"type": "adjust", "target": "a", "resource": "willpower", "amount": 1}`).Says("summary", "nothing to heal")
}

func TestTheSummaryGivesAutomaticSuccesses(t *testing.T) {
	faceOff(t, "v20", `"declarations": false`, "", "").Do(`{"type": "attack", "target": "b", "willpower": true, "dice": {"attack": [7, 3]}}`).
		Says("summary", "2 successes on 2 dice (1 automatic)").WantRoll("a.attack", "automatic", 1)
}

func TestTheSummaryOfHealingSaysWhatWasHealed(t *testing.T) {
	f := brawl(t, `"health": {"damage": {"bashing": 1}}`)
	f.Do(`{"type": "apply_healing", "targets": ["a", "b"], "amount": 2}`).Want("summary", "A is tended: 1 bashing healed. B is tended: nothing to heal.")
}

func TestAWeaponsNameKeepsItsOwnArticle(t *testing.T) {
	faceOff(t, "v5", "", "", "").Do(`{"type": "attack", "target": "b", "weapon": {"name": "a chair leg", "improvised": true, "rating": 1}}`).
		Says("summary", "A attacks B with a chair leg:")
}
