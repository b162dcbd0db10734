package encounter_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/encounter"
	"affray/domain/narrate"
	"affray/domain/systems/nwod"
)

const nearlyOut = `"health": {"damage": {"bashing": 6}}`

func TestEnteredDice(t *testing.T) {
	f := brawl(t, boxer)
	f.Refused("dice_count", `{"type": "attack", "target": "b", "dice": {"attack": [8, 8]}}`).Want("expected", 4, "errors.0.pointer", "/dice/attack")
	f.Refused("dice_count", `{"type": "attack", "target": "b", "dice": {"attack": [10, 10, 1, 1]}}`).Want("expected", 6)
	f.Refused("invalid", `{"type": "attack", "target": "b", "dice": {"attack": [0, 1, 1, 1]}}`).Says("detail", "a die that shows 0 is a 10")
	f.Refused("invalid", `{"type": "attack", "target": "b", "dice": {"atack": 1}}`).Says("detail", `did you mean "attack"?`)
	f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 1, "a.attack": 3, "b.consciousness": 1}}`).
		WantRoll("a.attack", "successes", 3, "faces", []any{}).Want("warnings.0.code", "unused_dice").Says("warnings.0.detail", "B's consciousness")
}

func TestWrongDiceAfterTheServerHasRolledPauseRatherThanRefuse(t *testing.T) {
	f := brawl(t, `"pools": {"physical": 60}`, `"overrides": {"health": 60}, "health": {"damage": {"bashing": 59}}`)
	paused := f.Do(`{"type": "attack", "target": "b", "dice": {"consciousness": [1]}}`)
	paused.Want("action.state", "paused", "prompts.0.name", "consciousness", "prompts.0.pool", 2, "warnings.0.code", "dice_count", "damage", []any{})
	f.Refused("dice_count", `{"type": "answer", "prompt": "p3", "faces": [1]}`).Want("expected", 2)
	f.Refused("invalid", `{"type": "answer", "prompt": "p3", "choice": "dodge"}`).Says("detail", "is a roll")
	f.Answer(`"faces": [8, 1]`).WantRoll("a.attack", "faces", paused.At("rolls.0.faces").Value).WantRoll("b.consciousness", "successes", 1)
}

func TestChoicesTakeAnswersThenDefaults(t *testing.T) {
	f := brawl(t, boxer, `"control": {"defaults": {"Defence": "Dodge"}}`)
	const punch = `{"type": "attack", "target": "b", "force": true, "dice": {"attack": 0} %s}`
	f.Refused("choice_not_allowed", punch, `, "answers": {"defense": "parry"}`)
	f.Do(punch, `, "answers": {"defense": "none"}`).WantRoll("a.attack", "pool", 6)
	f.Do(punch, "").WantRoll("a.attack", "pool", 2)
}

func TestWhileAPromptIsOpen(t *testing.T) {
	f := brawl(t, boxer, `"control": {"ask": ["*"]}`)
	f.Do(`{"type": "note", "text": "before"}`)
	f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 2}}`).Want("seq", 4, "prompts.0.id", "p4", "prompts.0.choices.0.value", "defend")
	f.Refused("prompt_open", `{"type": "apply_damage", "target": "c", "amount": 1}`)
	if _, err := f.Encounter.PatchCombatant(f.Viewer, "b", map[string]any{"name": "D"}, f.Env()); err == nil {
		t.Error("a sheet was edited under a paused action")
	}
	f.Do(`{"type": "note", "text": "during"}`).Want("prompts.0.id", "p4")
	f.Patch("b", `{"metadata": {"x": 1}}`)
	f.Refused("choice_not_allowed", `{"type": "answer", "prompt": "p4", "choice": "parry"}`)
	f.Answer("").Want("action.seq", 4, "damage.0.amount", 2)

	f.Refused("not_last", `{"type": "undo", "seq": 3}`)
	f.Do(`{"type": "undo", "seq": 4}`).Want("undoes", []int{4, 7})
	f.Want("b.health.track", ".......", "b.metadata.x", 1)
	f.Do(`{"type": "attack", "target": "b"}`).Want("prompts.0.id", "p9")
	f.Do(`{"type": "undo"}`).Want("undoes", []int{9}, "action.state", "cancelled", "prompts", []any{})
	f.Do(`{"type": "undo"}`).Want("undoes", []int{3})
	f.Do(`{"type": "undo"}`).Want("undoes", []int{2}, "status", "setup")
	f.Refused("nothing_to_undo", `{"type": "undo"}`)
}

func TestAPausedActionIsCancelledIfTheRulesNowAskForOtherRolls(t *testing.T) {
	f := brawl(t, `"control": {"dice": "manual"}, `+boxer)
	f.Do(`{"type": "attack", "target": "b"}`)
	// As an upgrade might: the same command now comes to another pool.
	f.Encounter.Get("a").Health.Marks[2] = 5
	f.Answer(`"successes": 3`).Want("action.state", "cancelled", "prompts", []any{}, "damage", []any{})
	f.Want("a.actions_left", 1)
}

func TestUndoKeepsLaterLabelsAndTakesBackItsOwn(t *testing.T) {
	f := brawl(t)
	f.Patch("a", `{"name": "Ann", "external_id": "first"}`)
	f.Do(`{"type": "undo"}`)
	f.Want("a.name", "A", "a.external_id", nil)
	f.Patch("a", `{"name": "Ann", "external_id": "first"}`)
	f.Patch("a", `{"external_id": "second"}`)
	f.Do(`{"type": "undo"}`)
	f.Want("a.name", "A", "a.external_id", "second")
}

func TestALateRetryCannotLandOnALaterTurn(t *testing.T) {
	f := brawl(t)
	f.Do(`{"type": "end_turn", "if_turn": 1}`).Want("turn.id", 2)
	f.Refused("stale_turn", `{"type": "end_turn", "if_turn": 1}`)
	f.Do(`{"type": "undo"}`).Want("turn.id", 3, "turn.current", "a")
}

func TestForceAndLooseTurnsWaiveOnlyTurnsAndBudgets(t *testing.T) {
	f := brawl(t)
	const outOfTurn = `{"type": "attack", "actor": "b", "target": "%s", "force": %t, "dice": {"attack": 0}}`
	f.Refused("not_your_turn", outOfTurn, "a", false).Want("detail", "It is A's turn, not B's.")
	f.Do(outOfTurn, "a", true).Want("warnings.0.code", "forced", "command.force", true)
	f.Refused("invalid_target", outOfTurn, "b", true)
	if _, err := f.Commit(f.Encounter.Patch(f.Viewer, map[string]any{"options": map[string]any{"enforce_turns": false}}, f.Env())); err != nil {
		t.Fatal(err)
	}
	f.Do(outOfTurn, "a", false).Want("warnings.0.code", "not_your_turn", "warnings.1.code", "no_action_left", "turn.current", "a")
}

func TestReorderGivesNobodyASecondTurn(t *testing.T) {
	f := brawl(t)
	f.Refused("invalid", `{"type": "reorder", "order": ["c", "a"]}`).Says("detail", "leaves out B")
	f.Do(`{"type": "reorder", "order": ["c", "a", "b"]}`).Want("turn.current", "a")
	for _, next := range []string{"c", "b", "c", "a"} {
		f.Do(`{"type": "end_turn"}`).Want("turn.current", next)
	}
}

func TestAGroupRollsInitiativeOnce(t *testing.T) {
	f := combattest.New(t, nwod.System, `{"combatants": [{"name": "Thug", "count": 3, "group_initiative": true}, {"name": "A"}]}`)
	f.Do(`{"type": "start", "dice": {"initiative": [5], "a.initiative": {"total": 9}, "thug-1.tiebreak": [1], "a.tiebreak": [2]}}`).
		NoRoll("thug-2.initiative").NoRoll("thug-2.tiebreak").Want("turn.order", []string{"a", "thug-1", "thug-2", "thug-3"})
	f.Want("thug-3.initiative", 9, "thug-3.side", "thug")
}

func TestAFullLogStillLetsTheFightEnd(t *testing.T) {
	f := brawl(t, `"control": {"dice": "manual"}`, nearlyOut)
	f.Encounter.Version = encounter.MaxEvents - 1
	f.Do(`{"type": "attack", "target": "b"}`)
	f.Answer(`"successes": 1`)
	f.Refused("too_many_events", `{"type": "end_turn"}`).Says("detail", "20000")
	f.Refused("too_many_events", `{"type": "undo"}`).Says("detail", "You can still end it, for good")
	f.Do(`{"type": "end"}`)
	f.Refused("too_many_events", `{"type": "undo"}`).Says("detail", "nothing can change it")
	f.Refused("encounter_ended", `{"type": "end"}`).Says("detail", "nothing can change it")
}

func TestAStartingConditionMayNameSomeoneLaterInTheCast(t *testing.T) {
	f := brawl(t, `"conditions": [{"name": "marked", "by": "c", "modifiers": []}, {"name": "cursed", "by": "nobody", "modifiers": []}]`)
	f.Want("a.conditions.0.by", "c", "a.conditions.1.by", combattest.Missing)
	f.Remove("c")
	f.Lacks("a", "marked").Has("a", "cursed")
}

func TestAPoolThatASheetPutsOverTheLimitIsCut(t *testing.T) {
	f := brawl(t, `"pools": {"physical": 100}, "traits": {"strength": 5}, "weapons": ["greatsword"]`)
	if cut := f.Do(`{"type": "attack", "target": "b"}`).Roll("a.attack").Want("pool", 100).Term("limit of 100 dice"); cut != -2 {
		t.Errorf("the cut is %d", cut)
	}
}

func TestASideIsOneHoweverItIsSpelt(t *testing.T) {
	f := brawl(t)
	f.Add(`{"name": "D", "side": "Gang"}`)
	f.Patch("a", `{"side": "GANG"}`).Want("outcome.winner", "gang")
}

func TestASpectatorIsToldOnceThatAnNPCIsHurt(t *testing.T) {
	f := brawl(t)
	f.Do(`{"type": "apply_damage", "target": "b", "amount": 2, "reason": "a fall"}`).Want("summary", "B is hurt by a fall: 2 bashing.")
	if event, _ := f.Records[2].View(narrate.Viewer{Role: narrate.Spectator}); event.Summary != "B is hurt by a fall." {
		t.Errorf("the spectator reads %q", event.Summary)
	}
}

func TestReadingOneFightsGearLeavesTheBlankAlone(t *testing.T) {
	const plain = `"armor": {"name": "Coat", "general": 1}`
	want := brawl(t, plain).Combatant("a").At("armor.covers").Value
	brawl(t, `"armor": {"name": "Helmet", "general": 1, "covers": ["head"]}`)
	brawl(t, plain).Want("a.armor.covers", want)
}
