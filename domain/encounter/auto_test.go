package encounter_test

import (
	"slices"
	"testing"
	"time"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/systems"
	"affray/domain/systems/v20"
)

const sturdy = `"overrides": {"health": 40}`

// commands lists what an auto played of one type.
func commands(t *testing.T, f *combattest.Fight, commandType string) (bodies []combattest.Doc) {
	t.Helper()
	for _, r := range f.Records {
		if r.By == narrate.Auto && r.Type == commandType {
			bodies = append(bodies, combattest.NewDoc(t, r.Command))
		}
	}
	return bodies
}

func skirmish(t *testing.T, system *combat.System, thugs string) *combattest.Fight {
	t.Helper()
	f := combattest.New(t, system, `{"combatants": [{"name": "Rex", "side": "coterie", "player": true, %s},
		{"name": "Thug", "side": "gang", "count": 2, "pools": {"physical": 5} %s}]}`, sturdy, more(thugs))
	f.Do(`{"type": "start", "order": ["thug-1", "thug-2", "rex"]}`)
	return f
}

// ALL-34
func TestAutoPlaysTheNPCsInEverySystem(t *testing.T) {
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) {
			f := skirmish(t, system, "")
			if system == v20.System {
				f.Refused("not_your_turn", `{"type": "auto"}`).Says("detail", "Rex")
				f.Do(`{"type": "declare", "actions": [{"type": "attack"}]}`)
			}
			before := len(f.Records)
			last := f.Do(`{"type": "auto"}`).Want("by", "auto", "turn.current", "rex", "turn.round", 1, "played.0", before+1, "seq", len(f.Records))
			if attacks := commands(t, f, "attack"); len(attacks) < 2 || len(last.List("played")) != len(f.Records)-before {
				t.Errorf("it played %s, with the attacks %s", last.At("played"), attacks)
			}
			f.Refused("not_your_turn", `{"type": "auto"}`)
			f.Do(`{"type": "undo"}`).Want("turn.current", "thug-2")

			f.Do(`{"type": "auto", "actors": ["gang", "rex"], "rounds": 20}`)
			if slices.ContainsFunc(f.Records, func(r *event.Record) bool {
				return slices.ContainsFunc(r.Warnings, func(w combat.Remark) bool { return w.Code == "auto_passed" })
			}) {
				t.Error("a move of the tactics was refused")
			}
			if view := f.View(); view.At("outcome").Value == nil && view.Int("turn.round") != 21 {
				t.Errorf("it stopped in round %d with no winner", view.Int("turn.round"))
			}
		})
	}
}

// ALL-34
func TestWhatStopsAuto(t *testing.T) {
	t.Run("a prompt", func(t *testing.T) {
		f := brawl(t, `"control": {"dice": "manual"}`)
		f.Do(`{"type": "auto"}`).Want("action.state", "paused", "played", []int{3})
		f.Refused("prompt_open", `{"type": "auto"}`)
	})
	t.Run("the end of its rounds", func(t *testing.T) {
		brawl(t, sturdy, sturdy, sturdy).Do(`{"type": "auto", "rounds": 2}`).Want("turn.round", 3, "turn.current", "a")
	})
	t.Run("someone hidden, who is never a target", func(t *testing.T) {
		f := brawl(t, sturdy, `"hidden": true, "health": {"damage": {"bashing": 5}}`, sturdy)
		f.Do(`{"type": "auto", "actors": ["a", "gang"]}`).Want("turn.current", "b")
		commands(t, f, "attack")[0].Want("target", "c")
		f.Refused("not_your_turn", `{"type": "auto"}`).Says("detail", "hidden")
		f.Do(`{"type": "auto", "actors": ["b"]}`).Want("turn.current", "c")
	})
}

// ALL-34
func TestTacticsSteerAuto(t *testing.T) {
	t.Run("target and Willpower", func(t *testing.T) {
		const hurt = `"health": {"damage": {"bashing": 1}}`
		for tactics, want := range map[string][]any{
			`{}`: {"target", "c", "willpower", combattest.Missing}, `{"target": "first", "willpower": true}`: {"target", "b", "willpower", true},
		} {
			f := brawl(t, `"tactics": `+tactics, "", hurt)
			f.Do(`{"type": "auto", "actors": ["a"]}`)
			commands(t, f, "attack")[0].Want(want...)
		}
	})
	t.Run("powers", func(t *testing.T) {
		const house = `{"system": "larp", "powers": [{"id": "might", "effects": [{"dice": 1, "to": "attack"}]}, {"id": "glow", "effects": [{"dice": -1, "to": "test"}]}]}`
		for tactics, want := range map[string][]string{`{}`: {"might"}, `{"powers": false}`: nil, `{"powers": ["Glow"]}`: {"glow"}} {
			f := combattest.New(t, systems.Find("larp"), `{"supplements": [%s], "combatants": [{"name": "A", "powers": ["might", "glow"], "tactics": %s}, {"name": "B"}]}`, house, tactics)
			f.Do(`{"type": "start", "order": ["a", "b"]}`)
			f.Do(`{"type": "auto", "actors": ["a"]}`)
			if used := combat.NamesOf(commands(t, f, "activate"), func(d combattest.Doc) string { return d.Text("power") }); !slices.Equal(used, want) {
				t.Errorf("with the tactics %s it used %v, want %v", tactics, used, want)
			}
		}
		combattest.NotMade(t, v20.System, `{"combatants": [{"name": "A", "tactics": {"powers": "all"}}]}`).Says("detail", "/tactics/powers")
	})
	for _, system := range systems.All {
		t.Run("flee_at in "+system.ID, func(t *testing.T) {
			lightest := system.DamageTypes[len(system.DamageTypes)-1].Name
			f := skirmish(t, system, `"tactics": {"flee_at": 1}`)
			f.Do(`{"type": "apply_damage", "target": "thug-2", "amount": 1, "damage_type": %q}`, lightest)
			f.Patch("rex", `{"tactics": {"target": "first"}}`)
			f.Do(`{"type": "auto", "actors": ["gang", "rex"]}`)
			if len(commands(t, f, "flee"))+len(commands(t, f, "leave")) == 0 {
				t.Errorf("nobody tried to get away in %s", input.Encode(f.Records[len(f.Records)-1].Played))
			}
			commands(t, f, "attack")[0].Want("actor", "thug-1")
		})
	}
}

// ALL-34
func TestAutoSaysWhyItPassed(t *testing.T) {
	const house = `{"conditions": [{"id": "awed", "effects": [{"prevent": ["attack"], "when": "attack.unarmed"}]}]}`
	f := combattest.New(t, v20.System, `{"options": {"declarations": false}, "supplements": [%s],
		"combatants": [{"name": "A", "conditions": ["awed"]}, {"name": "B"}]}`, house)
	f.Do(`{"type": "start", "order": ["a", "b"]}`)
	f.Do(`{"type": "auto", "actors": ["a"]}`).Want("turn.current", "b", "warnings.0.code", "auto_passed").Says("warnings.0.detail", "attack")
}

// ALL-34
func TestTacticsKeepTheRidersThatGoTogether(t *testing.T) {
	const house = `{"powers": [{"id": "rend", "use": "rider", "effects": [{"bonus_damage": 1}]},
		{"id": "snipe", "use": "rider", "requires": [{"when": "user.wounds > 0", "else": "it takes a wound"}], "effects": [{"dice": 1, "to": "attack"}]}]}`
	for wounds, want := range [][]string{{"rend"}, {"rend", "snipe"}} {
		f := combattest.New(t, systems.Find("nwod"), `{"supplements": [%s], "combatants": [
			{"name": "A", "powers": ["rend", "snipe"], "health": {"damage": {"bashing": %d}}}, {"name": "B"}]}`, house, wounds)
		f.Do(`{"type": "start", "order": ["a", "b"]}`)
		f.Do(`{"type": "auto", "actors": ["a"]}`)
		commands(t, f, "attack")[0].Want("with", want)
	}
}

// ALL-34
func TestTacticsUseAReflexivePowerOnceARound(t *testing.T) {
	for _, system := range systems.All {
		t.Run(system.ID, func(t *testing.T) {
			const house = `{"powers": [{"id": "sting", "use": "reflexive", "target": "one", "effects": [{"damage": "user.wounds", "damage_type": %q}]}]}`
			f := combattest.New(t, system, `{"supplements": [`+house+`], "combatants": [{"name": "A", "powers": ["sting"]}, {"name": "B", %s}]}`,
				system.DamageTypes[0].Name, sturdy)
			f.Do(`{"type": "start", "order": ["a", "b"]}`)
			f.Do(`{"type": "auto", "actors": ["a", "b"]}`)
			if stings, attacks := commands(t, f, "activate"), commands(t, f, "attack"); len(stings) != 1 || attacks[0].Text("actor") != "a" {
				t.Errorf("it used the power %d times, and then the attacks were %s", len(stings), attacks)
			}
		})
	}
}

// ALL-35
func TestAPromptExpires(t *testing.T) {
	f := brawl(t, boxer+`, "control": {"dice": "manual"}`)
	f.Do(`{"type": "attack", "target": "b"}`).Want("prompts.0.expires_at", combattest.Missing)
	f.Do(`{"type": "undo"}`)
	if _, err := f.Commit(f.Encounter.Patch(f.Viewer, input.Object{"options": input.Object{"prompt_seconds": input.Number("30")}}, f.Env())); err != nil {
		t.Fatal(err)
	}
	f.Do(`{"type": "attack", "target": "b"}`).Want("prompts.0.expires_at", "2004-08-21T23:00:30Z")
	env := f.Env()
	env.Now = env.Now.Add(29 * time.Second)
	if change, err := f.Encounter.Expire(env); change != nil || err != nil {
		t.Fatalf("a second early: %v, %v", change, err)
	}
	env.Now = env.Now.Add(time.Second)
	answered, _ := f.Commit(f.Encounter.Expire(env))
	answered.Want("by", "timer", "type", "answer", "prompts", []any{}).WantRoll("a.attack", "entered", false).Says("summary", "Time is up for A. A attacks B")
}

// ALL-34
func TestAutoKeepsAThirdOfItsBlood(t *testing.T) {
	for system, c := range map[string]struct{ resource, sheet string }{
		"v20":  {"blood", `"traits": {"celerity": 3, "potence": 1, "brawl": 1}, ` + sturdy},
		"nwod": {"vitae", `"health": {"damage": {"lethal": 30}}, ` + sturdy},
		"cofd": {"vitae", `"health": {"damage": {"lethal": 30}}, ` + sturdy},
	} {
		t.Run(system, func(t *testing.T) {
			f := combattest.New(t, systems.Find(system), `{"combatants": [{"name": "A", "kind": "vampire", "resources": {%q: 10}, %s}, {"name": "B", %s}]}`, c.resource, c.sheet, sturdy)
			f.Do(`{"type": "start"}`)
			f.Do(`{"type": "auto", "rounds": 8}`)
			f.Want("a.resources."+c.resource, 4, "a.resource_max."+c.resource, 10)
		})
	}
}

// ALL-34
func TestTacticsRuleOutCelerityAndPotence(t *testing.T) {
	for powers, spent := range map[string]int{`true`: 3, `false`: 0, `["celerity"]`: 2, `["potence"]`: 1} {
		f := combattest.New(t, v20.System, `{"combatants": [{"name": "A", "traits": {"celerity": 2, "potence": 1}, "resources": {"blood": 10}, "tactics": {"powers": %s}}, {"name": "B"}]}`, powers)
		f.Do(`{"type": "start", "order": ["b", "a"]}`)
		f.Do(`{"type": "auto", "actors": ["a"]}`)
		f.Want("a.resources.blood", 10-spent)
	}
	for powers, want := range map[string]any{`true`: 1, `false`: combattest.Missing} {
		f := combattest.New(t, systems.Find("larp"), `{"combatants": [{"name": "A", "traits": {"potence": 1}, "tactics": {"powers": %s}}, {"name": "B"}]}`, powers)
		f.Do(`{"type": "start", "order": ["a", "b"]}`)
		f.Do(`{"type": "auto", "actors": ["a"]}`)
		commands(t, f, "attack")[0].Want("potence", want)
	}
}
