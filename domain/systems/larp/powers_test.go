package larp

import (
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
)

// withGift starts a fight in which A has one house power, named gift, with these fields.
func withGift(t *testing.T, fields, a, b string) *combattest.Fight {
	t.Helper()
	return fightWith(t, `"supplements": [{"system": "larp", "name": "House", "powers": [{"id": "gift", `+fields+`}]}]`, `"powers": ["gift"]`+a, b)
}

func TestAPowerIsDrawnAsATestIs(t *testing.T) {
	const contest = `"target": "one", "roll": {"traits": ["social", "presence"], "difficulty": 2}, "resist": {"traits": ["mental"]}, "effects": [{"damage": "margin"}]`
	for _, c := range []struct{ own, theirs, wounds int }{{3, 1, 2}, {3, 2, 0}, {1, 0, 0}, {4, 1, 3}} {
		f := withGift(t, contest, `, "traits": {"presence": 2}`, "")
		f.Do(`{"type": "activate", "power": "gift", "target": "b", "dice": {"power": %d, "resist": %d}}`, c.own, c.theirs).
			WantRoll("a.power", "pool", 4, "difficulty", 2).WantRoll("b.resist", "pool", 2)
		f.Want("b.health.damage.wounds", c.wounds, "a.actions_left", 1)
	}
	t.Run("one in torpor does not resist", func(t *testing.T) {
		withGift(t, contest, "", torpid).Do(`{"type": "activate", "power": "gift", "target": "b", "dice": {"power": 2}}`).NoRoll("b.resist").Says("summary", "takes hold")
	})
	t.Run("LARP-20 Celerity redraws", func(t *testing.T) {
		f := withGift(t, contest, `, "traits": {"celerity": 1}`, "")
		f.Do(`{"type": "activate", "power": "gift", "target": "b", "dice": {"power": 1, "redraw": 1, "resist": 0}, "answers": {"celerity": "redraw"}}`)
		f.Want("b.health.damage.wounds", 2, "a.derived.celerity_uses", 0)
	})
}

func TestACostInBloodIsStepsWithNoTest(t *testing.T) {
	f := withGift(t, `"use": "reflexive", "cost": {"blood": 2}`, `, "resources": {"blood": 4}`, "")
	f.Do(`{"type": "activate", "power": "gift"}`).NoRoll("a.resolve")
	f.Want("a.resources.blood", 2).Do(`{"type": "activate", "power": "gift"}`)
	f.Want("a.resources.blood", 0, "a.status", "torpor")
}

func TestAPowerOnAnotherSideIsAggressiveLARP16(t *testing.T) {
	f := withGift(t, `"target": "one"`, "", "")
	f.Do(`{"type": "move", "distance": 1}`)
	f.Do(`{"type": "activate", "power": "gift", "target": "b"}`)
	f.Do(`{"type": "leave"}`).Says("warnings.0.detail", "aggressive")
}

func TestAnyAmbusherMayUseAPowerLARP4(t *testing.T) {
	f := combattest.New(t, System, `{"combatants": [{"name": "A", "side": "x"}, {"name": "B", "side": "x", "powers": ["mist"]}, {"name": "C"}]}`)
	f.Do(`{"type": "start", "order": ["a", "b", "c"], "ambushers": ["a", "b"]}`)
	f.Do(`{"type": "activate", "actor": "b", "power": "mist"}`)
	f.Want("turn.current", "b", "a.actions_left", 0)
}

func TestBansCatchTheGamesOwnActions(t *testing.T) {
	for deed, commands := range map[string][]string{
		"spend_blood":       {`"boost", "stat": "physical"`, `"heal"`, `"discipline", "name": "majesty", "costs_blood": true`},
		"potence":           {`"attack", "target": "b", "potence": 1`, `"discipline", "name": "potence_attack"`},
		"use_weapons":       {`"attack", "target": "b"`, `"draw", "weapon": "stake"`},
		"use_action_powers": {`"discipline", "name": "majesty"`},
		"grapple":           {`"move_other", "target": "b", "distance": 1, "willing": true`},
	} {
		f := withGift(t, `"use": "passive", "effects": [{"prevent": ["`+deed+`"]}]`, `, "traits": {"potence": 1}, "weapons": ["sword", "stake"]`, "")
		for _, command := range commands {
			f.Refused(combat.Prevented, `{"type": %s}`, command)
		}
		f.Do(`{"type": "attack", "target": "b", "weapon": "claws"}`)
	}
}

func TestTheIntangibleALL23(t *testing.T) {
	f := fight(t, `"traits": {"melee": 3}, "weapons": ["stake", {"id": "torch", "base": "mace", "fire": true}]`, `"conditions": ["intangible"]`)
	attackB(f, 4, 0, "")
	f.Want("b.health.damage.wounds", 0).Lacks("b", staked).Refused(combat.Prevented, `{"type": "move_other", "target": "b", "distance": 1}`)
	f.Do(`{"type": "draw", "weapon": "torch"}`)
	attackB(f, 2, 0, "").Want("warnings.0.code", "frenzy_due")
	f.Want("b.health.damage.wounds", 2)

	fight(t, "", `"conditions": ["intangible"], `+torpid).Refused("invalid_target", `{"type": "finish", "target": "b"}`)
}

func TestAWeaponGivesItsHitsACauseALL24(t *testing.T) {
	for weapon, cause := range map[string]string{
		`"sword"`: "edged", `"mace"`: "impact", `"fangs"`: "fangs", `{"base": "sword", "silver": true}`: "silver", `{"base": "bow", "fire": true}`: "fire",
	} {
		f := fight(t, `"weapons": [`+weapon+`]`, `"conditions": [{"name": "ward", "effects": [{"reduce": 1, "when": "damage.cause == '`+cause+`'"}]}]`)
		attackB(f, 2, 0, "")
		f.Want("b.health.damage.wounds", 1)
	}
}

func TestAuspexOverObfuscateSeesThroughAVeilALL22(t *testing.T) {
	const veiled = `"traits": {"obfuscate": 2}, "conditions": ["veiled"]`
	fight(t, `"traits": {"auspex": 2}`, veiled).Refused("invalid_target", `{"type": "attack", "target": "b"}`)
	attackB(fight(t, `"traits": {"auspex": 3}`, veiled), 1, 0, "").Says("summary", "1 wound")
}

func TestALastingDisciplineOfANewNameStaysALabelALL27(t *testing.T) {
	f := fight(t, "", "")
	f.Do(`{"type": "discipline", "name": "veiled", "lasting": true}`)
	f.Do(`{"type": "discipline", "name": "burning", "lasting": true, "modifiers": [{"dice": -1, "roll": "b.attack"}], "end_turn": true}`)
	f.Want("a.conditions.0.name", "veiled", "b.conditions.0.name", "burning", "b.health.damage.wounds", 0)
	f.Do(`{"type": "attack", "target": "a"}`).WantRoll("b.attack", "pool", 1)
	f.Do(`{"type": "end"}`)
	f.Want("a.conditions", []any{}, "b.conditions", []any{})
}

func TestTheTacticUsesPowers(t *testing.T) {
	f := fightWith(t, `"supplements": [{"system": "larp", "name": "House", "powers": [
		{"id": "talons", "effects": [{"weapon": {"id": "talons", "cap": 4}}]},
		{"id": "fury", "use": "reflexive", "effects": [{"dice": 4, "to": "attack"}]},
		{"id": "rend", "use": "rider", "cost": {"blood": 1}, "effects": [{"bonus_damage": 1}]}]}]`,
		`"traits": {"physical": 4}, "powers": ["talons", "fury", "rend"]`, tough)
	var r combat.Autoplay
	r.Reset(&f.Encounter.Fight, halves{})
	plan := combat.Plan{Pick: func(*combat.Combatant) *combat.Combatant { return r.Get("b") }}
	// After fury and talons, 8 tokens against 2 come to 3 wounds, and rend adds 1.
	for step, want := range []int{0, 0, 4} {
		if err := r.Step(plan); err != nil || r.Get("b").Health.Filled() != want {
			t.Fatalf("step %d leaves %d wounds, want %d: %v", step, r.Get("b").Health.Filled(), want, err)
		}
	}
}
