package power_test

import (
	"fmt"
	"slices"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/power"
)

const bonus = `"effects": [{"dice": 2, "to": "attack"}]`

// lacks is the code of the refusal for a power that is not on the sheet. V5 had its own first.
func (g game) lacks() string {
	if g.ID == "v5" {
		return "power_not_known"
	}
	return "no_discipline"
}

// ALL-15
func TestWhoHasAPowerALL15(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		needy := gift(`"needs": {"$wit": 3}`)
		g.fight(needy, `"traits": {"$wit": 3}, `+gifted).Do(use)
		g.fight(needy, `"traits": {"$wit": 3}`).Refused(g.lacks(), use).Says("detail", "powers")
		g.fight(needy, gifted).Refused("", use).Says("detail", g.wit+" 3")

		for _, p := range power.Of(g.System).All {
			if len(p.Needs) == 0 {
				continue
			}
			for listed, want := range map[string]bool{`[]`: g.ID != "v5", `["` + p.ID + `"]`: true} {
				sheet := qualified(t, g, p)
				sheet["powers"] = parse(t, `{"p": `+listed+`}`)["p"]
				if f := combattest.New(t, g.System, `{"combatants": [%s]}`, []byte(input.Encode(sheet))); p.HeldBy(f.Encounter.Get("a")) != want {
					t.Errorf("with the dots for %s, and the powers %s, having it is %t", p.ID, listed, !want)
				}
			}
		}
	})
}

// qualified is the sheet of an A who has what a power needs.
func qualified(t *testing.T, g game, p *power.Power) input.Object {
	t.Helper()
	traits := input.Object{}
	combattest.Qualify(g.System, traits, p)
	sheet := input.Object{"name": "A", "traits": traits}
	if len(p.Kinds) > 0 {
		sheet["kind"] = p.Kinds[0]
	} else if slices.Contains(g.Names("kind"), "vampire") {
		sheet["kind"] = "vampire"
	}
	return sheet
}

func TestAHousePowerInPlaceOfABuiltInIsGrantedAsItWasALL15(t *testing.T) {
	f := gameOf(t, "cofd").fight(`"powers": [{"id": "mesmerize", "use": "reflexive", `+bonus+`}]`, `"traits": {"dominate": 1}`)
	f.Do(`{"type": "activate", "power": "mesmerize"}`).Want("rolls", []any{})
	f.Refused("no_discipline", `{"type": "activate", "actor": "b", "power": "mesmerize"}`)
}

// ALL-16
func TestTheFourUsesALL16(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		const onBsTurn = `{"type": "activate", "actor": "b", "power": "gift"}`
		t.Run("passive", func(*testing.T) {
			f := g.fight(gift(`"use": "passive", `+bonus), gifted)
			f.Refused("already_active", use)
			f.hit("").WantRoll("a.attack", "pool", g.plainPool()+2)
		})
		t.Run("reflexive", func(*testing.T) {
			f := g.fight(gift(`"use": "reflexive", `+bonus), "", gifted)
			before := f.Combatant("b").Int("actions_left")
			f.Do(onBsTurn)
			f.Has("b", "gift").Want("b.actions_left", before, "turn.current", "a")
		})
		t.Run("action", func(*testing.T) {
			f := g.fight(gift(bonus), gifted, gifted)
			f.Refused("not_your_turn", onBsTurn)
			for f.Combatant("a").Int("actions_left") > 0 {
				f.Do(use)
			}
			f.Refused("", use)
		})
		t.Run("rider", func(t *testing.T) {
			g := gameOf(t, g.ID)
			f := g.fight(`"powers": [{"id": "gift", "use": "rider", `+bonus+`},
				{"id": "boon", "use": "rider", "cost": {"$fuel": "points"}, "effects": [{"dice": "points", "to": "attack"}]}]`, `"powers": ["gift", "boon"]`)
			f.Refused("cannot_use", use).Says("detail", "with")
			f.Legal("a", "attack").Find("params", "name", "with").Want("choices.0.value", []string{"gift"}, "choices.1.cost."+g.fuel, 1)
			if roll := f.hit(`, "with": ["gift", "boon"], "points": 1, "force": true`).Roll("a.attack"); roll.Term("gift") != 2 || roll.Term("boon") != 1 {
				t.Errorf("the riders give %s", roll)
			}
			f.Lacks("a", "gift", "boon")
			f.spent(1)
			if roll := f.hit(`, "force": true`).Roll("a.attack"); roll.Term("gift") != 0 {
				t.Errorf("the next attack has %s", roll)
			}
		})
	})
}

func TestActivateTakesWhatATestTakesALL16(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		test, activate := input.ShapeOf(g.ActionType("test").New()), input.ShapeOf(g.ActionType("activate").New())
		for _, name := range []string{"willpower", "surge", "specialty"} {
			if test.Field(name) != nil && activate.Field(name) == nil {
				t.Errorf("activate does not take %s", name)
			}
		}
		f := g.fight(gift(`"forms": ["bat", "wolf"], "roll": {"traits": ["$might"], "dice": 1}, "effects": [{"dice": "form == 'wolf' ? 3 : 1", "to": "test"}]`), gifted)
		f.Refused("invalid", `{"type": "activate", "power": "gift", "form": "rat"}`).Says("detail", "bat")
		f.Do(`{"type": "activate", "power": "gift", "form": "wolf", "modifiers": [{"dice": 2}], "dice": {"power": 3}}`).WantRoll("a.power", "pool", 7)
		f.Do(`{"type": "test", "traits": [%q], "reflexive": true}`, g.might).WantRoll("a.test", "pool", 7)
	})
}

func TestCostsALL17(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight(gift(`"cost": {"$fuel": 1}, "roll": {"traits": ["$might"]}, `+bonus), gifted)
		f.Legal("a", "activate").Find("powers", "id", "gift").Want("cost."+g.fuel, 1)
		f.Do(`{"type": "activate", "power": "gift", "dice": {"power": 0}}`)
		f.Lacks("a", "gift")
		f.spent(1)

		g.fight(gift(`"cost": {"$fuel": 50}`), gifted).Refused("no_"+g.fuel, use)
		g.fight(gift(`"requires": ["user.wounds > 0"]`), gifted).Refused("cannot_use", use)
		g.fight(gift(`"target": "one", "requires": [{"when": "target.wounds > 0", "else": "it needs an open wound"}]`), gifted).
			Refused("invalid_target", useOnB).Says("detail", "open wound")
		g.fight(gift(`"target": "one"`), gifted).Refused("invalid", use)
		g.fight(gift(`"target": "one"`), gifted).Refused("invalid", `{"type": "activate", "power": "gift", "targets": ["b", "c"]}`)
	})
}

func TestTheMarginALL17(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		contest := gift(`"target": "many", "roll": {"traits": ["$might"]}, "resist": {"traits": ["$might"]}, "effects": [{"damage": "margin", "damage_type": "$worst"}, {"compel": true}]`)
		f := g.fight(contest, gifted)
		event := f.Do(`{"type": "activate", "power": "gift", "targets": ["b", "c"], "dice": {"power": 3, "b.resist": 1, "c.resist": 3}}`)
		event.Want("rolls.0.key", "a.power", "rolls.1.key", "b.resist", "rolls.2.key", "c.resist", "rolls.3", combattest.Missing)
		f.wounds(0, 2, 0)
		// V5-36 gives a tie to the one who acts.
		if f.Has("b", "gift"); f.Encounter.Get("c").Has("gift") != (g.ID == "v5") {
			t.Errorf("a tie leaves %s", f.Combatant("c").At("conditions"))
		}
		g.fight(contest, gifted).WantFairOdds(100, `{"type": "activate", "power": "gift", "targets": ["b", "c"]}`)
	})
}

func TestWoundsLowerAPowerAsTheyLowerATestALL17(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		hurt := fmt.Sprintf(`"health": {"damage": {%q: %d}}`, g.DamageTypes[len(g.DamageTypes)-1].Name, map[string]int{"nwod": 6, "cofd": 6, "v20": 4, "v5": 5, "larp": 3}[g.ID])
		contest := gift(`"target": "one", "roll": {"traits": ["$might", "$wit"]}, "resist": {"traits": ["$might", "$wit"]}`)
		test := g.fight(contest, hurt, hurt).Do(`{"type": "test", "traits": [%q, %q], "against": {"combatant": "b", "traits": [%[1]q, %[2]q]}}`, g.might, g.wit)
		g.fight(contest, hurt+", "+gifted, hurt).Do(useOnB).
			WantRoll("a.power", "terms", test.Roll("a.test").At("terms").Value).WantRoll("b.resist", "terms", test.Roll("b.resist").At("terms").Value)
	})
}

func TestHowLongAPowerLastsALL18(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		lasting := func(lasts string) table {
			f := g.fight(gift(`"use": "reflexive", "lasts": `+lasts+`, `+bonus), gifted)
			f.Do(use)
			return f
		}
		// lastsFor checks that the last of some commands, and no other, ends the power.
		lastsFor := func(f table, commands ...string) {
			t.Helper()
			for _, command := range commands {
				f.Has("a", "gift").Do(command)
			}
			f.Lacks("a", "gift")
		}
		lastsFor(lasting(`"round"`), endTurn, endTurn, endTurn)
		lastsFor(lasting(`"next_turn"`), endTurn, endTurn, endTurn, endTurn)
		lastsFor(lasting(`{"rounds": 2}`), nextRound, nextRound)
		lastsFor(lasting(`{"rounds": 2}`), nextRound, use, nextRound, nextRound)
		lastsFor(lasting(`"scene"`), nextRound, nextRound, `{"type": "end"}`)
		lastsFor(lasting(`"scene"`), `{"type": "pass_time", "minutes": 59}`, `{"type": "pass_time", "minutes": 1}`)
		lastsFor(lasting(`"scene"`), endTurn, drop)

		f := lasting(`"scene"`)
		f.Do(again)
		f.Want("a.conditions.0.by", "a", "a.conditions.1", combattest.Missing)
		f.hit("").WantRoll("a.attack", "pool", g.plainPool()+2)

		f = g.fight(gift(`"use": "reflexive", "once": "scene"`), gifted)
		f.Do(use)
		f.Do(nextRound)
		f.Refused("once_a_scene", use)
		f.Do(`{"type": "pass_time", "minutes": 60}`)
		f.Do(use)
	})
}

func TestTwoUsersConditionsStandSideBySideALL18(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight(gift(`"use": "reflexive", "target": "many", `+bonus), gifted, "", gifted)
		f.Do(`{"type": "activate", "power": "gift", "targets": ["b", "c"]}`)
		f.Do(`{"type": "activate", "actor": "c", "power": "gift", "target": "b"}`)
		f.Want("b.conditions.0.by", "a", "b.conditions.1.by", "c")
		f.Refused("not_active", `{"type": "deactivate", "actor": "b", "power": "gift"}`)
		f.Do(drop)
		f.Want("b.conditions.0.by", "c", "b.conditions.1", combattest.Missing).Lacks("c", "gift")
	})
}

func TestActivatingInSetupTakesNoActionAndNoTimeALL18(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.setUp(gift(`"actions": 3, "lasts": "round", "cost": {"$fuel": 1}, `+bonus), gifted)
		f.Do(use)
		f.Do(use)
		f.Do(start)
		f.Want("a.actions_left", g.fight("").Combatant("a").Int("actions_left")).Has("a", "gift")
	})
	f := gameOf(t, "v20").setUp(gift(`"cost": {"blood": 4}, `+bonus), `"kind": "vampire", `+gifted)
	f.Do(use)
	f.Has("a", "gift").Want("a.resources.blood", 6)
}

func TestACostOverTheRoundsLimitTakesSeveralActionsALL17(t *testing.T) {
	for system, resource := range map[string]string{"v20": "blood"} {
		f := gameOf(t, system).fight(gift(`"cost": {"`+resource+`": 2}, `+bonus), `"kind": "vampire", `+gifted)
		held := f.Combatant("a").Int("resources." + resource)
		f.Do(use)
		f.Has("a", power.Changing).Lacks("a", "gift").Want("a.resources."+resource, held-1).Do(nextRound)
		f.Do(use)
		f.Has("a", "gift").Lacks("a", power.Changing).Want("a.resources."+resource, held-2)
	}
}

func TestFormsALL19(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight(`"powers": [{"id": "gift", "use": "reflexive", "is_form": true, "effects": [{"derived": "health", "add": 3}]},
			{"id": "boon", "use": "reflexive", "is_form": true, "effects": [{"derived": "health", "add": 2}]}]`, `"powers": ["gift", "boon"]`)
		boxes := f.Combatant("a").Int("health.max")
		f.Do(use)
		f.Want("a.health.max", boxes+3, "a.health.level", "unhurt")
		f.Do(`{"type": "activate", "power": "boon", "force": true}`)
		f.Has("a", "boon").Lacks("a", "gift").Want("a.health.max", boxes+2)
	})
	t.Run("the marks that no longer fit land again", func(t *testing.T) {
		f := gameOf(t, "nwod").fight(gift(`"use": "reflexive", "effects": [{"trait": "stamina", "add": 2}]`), gifted)
		f.Do(use)
		f.Do(`{"type": "apply_damage", "target": "a", "amount": 1, "damage_type": "lethal"}`)
		f.Do(`{"type": "apply_damage", "target": "a", "amount": 7, "damage_type": "bashing"}`)
		f.Want("a.health.track", "X///////.").Do(drop)
		f.Want("a.health.track", "XX/////")
	})
}

func TestVeilsALL22(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		veil := gift(`"use": "reflexive", "effects": [{"condition": "veiled"}]`)
		f := g.fight(veil, "", `"side": "x", `+gifted, `"side": "x", "powers": ["touch"]`)
		f.Do(`{"type": "activate", "actor": "b", "power": "gift"}`)
		f.Want("b.hidden", false).Refused("invalid_target", `{"type": "attack", "target": "b"}`)
		f.Do(`{"type": "activate", "actor": "c", "power": "touch", "target": "b", "cost": {}, "force": true}`)
		f.Do(`{"type": "apply_damage", "target": "b", "amount": 1, "damage_type": %q}`, g.DamageTypes[0].Name)

		const wary = `"traits": {"athletics": 3}, "control": {"ask": ["*"]}`
		f = g.fight(veil, gifted, wary)
		f.Do(use)
		event := f.hit("").Want("action.state", "done").NoRoll("b.defense").NoRoll("b.dodge")
		if roll := event.Roll("a.attack"); roll.Term("defense") != 0 {
			t.Errorf("the attack meets a defence: %s", roll)
		}
		f.Lacks("a", power.Veiled, "gift")
	})
}

// vampire is the sheet of one, in a system that has them.
const vampire = `"kind": "vampire"`

// living is the sheet of someone who is no vampire.
func (g game) living() string {
	if g.ID == "larp" {
		return `"kind": "ghoul"`
	}
	return `"kind": "mortal"`
}

func TestAPowerThatTheRulesDoNotKnowALL26(t *testing.T) {
	inEach(t, func(_ *testing.T, g game) {
		f := g.fight("", gifted)
		f.Refused(g.lacks(), `{"type": "activate", "actor": "b", "power": "gift", "cost": {}}`)
		f.Do(`{"type": "activate", "power": "gift", "cost": {%q: 1}, "traits": [%q], "difficulty": 3, "against": {"combatant": "b", "traits": [%q]}}`, g.fuel, g.might, g.wit).
			WantRoll("a.power", "pool", 4).WantRoll("b.resist", "pool", 2).Says("summary", "Storyteller")
		f.Want("b.conditions", []any{})
		f.spent(1)
	})
}

func TestWhatWasAcceptedStaysAcceptedALL27(t *testing.T) {
	inEach(t, func(t *testing.T, g game) {
		t.Run("a table's own condition of a new name", func(*testing.T) {
			f := g.fight("")
			f.Do(`{"type": "set_condition", "target": "a", "condition": "intangible", "modifiers": [{"dice": 1}]}`)
			f.Do(`{"type": "set_condition", "target": "b", "condition": "veiled", "modifiers": []}`)
			f.hit("").WantRoll("a.attack", "pool", g.plainPool()+1)
			f.wounds(0, 2)
		})
		t.Run("a custom trait that has become a trait", func(t *testing.T) {
			for _, p := range power.Of(g.System).All {
				if len(p.Needs) != 1 || p.Needs[p.Discipline] == 0 {
					continue
				}
				sheet := qualified(t, g, p)
				sheet["powers"], sheet["custom_traits"], sheet["traits"] = []any{p.ID}, sheet["traits"], input.Object{}
				if !g.Trait(p.Discipline).Recent {
					continue
				}
				if f := combattest.New(t, g.System, `{"combatants": [%s]}`, []byte(input.Encode(sheet))); !p.HeldBy(f.Encounter.Get("a")) {
					t.Errorf("%s in custom_traits does not give %s", p.Discipline, p.ID)
				}
			}
		})
	})
}
