package cofd

import (
	"testing"

	"affray/domain/narrate"
)

const slap = `"target": "a", "dice": {"attack": 0}`

func TestIntent(t *testing.T) {
	for _, c := range []struct {
		intent, weapon       string
		successes, willpower int
	}{
		{`null`, "knife", 14, 4},
		{`{"harm": "none"}`, "unarmed", 0, 4},
		{`{"harm": "none"}`, "unarmed", 1, 3},
		{`{"harm": "bashing"}`, "unarmed", 3, 4},
		{`{"harm": "bashing"}`, "knife", 1, 3},
		{`{"text": "Get past"}`, "knife", 6, 4},
		{`{"text": "Get past"}`, "knife", 14, 3},
		{`{"harm": "kill"}`, "knife", 14, 4},
	} {
		t.Run("COFD-8 "+c.intent+" "+c.weapon, func(t *testing.T) {
			f := fight(t, "", with(brawler, `"knife"`)+`, "intent": `+c.intent, "")
			logged := f.Hit(c.successes, `"weapon": "`+c.weapon+`"`).Find("effects", "type", "breaking_point").Text("combatant") == "a"
			if f.Want("a.resources.willpower", c.willpower); logged != (c.willpower < 4) {
				t.Errorf("a breaking point being logged is %t", logged)
			}
		})
	}
	t.Run("COFD-8 once a fight, and a player may set it", func(t *testing.T) {
		f := fight(t, "", brawler+`, "player": true`, "")
		f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
		f.Patch("a", `{"intent": {"text": "Scare him", "harm": "none"}}`)
		f.Viewer = narrate.TheStoryteller
		for range 2 {
			f.Hit(1, "")
			f.NextRound()
		}
		f.Want("a.resources.willpower", 3, "a.intent.text", "Scare him")
	})
}

func TestBeatenDown(t *testing.T) {
	t.Run("COFD-9 bashing past Stamina in all, or any cut", func(t *testing.T) {
		f := fight(t, "", "", `"health": {"damage": {"bashing": 2}}`)
		f.Hurt("b", 2, "bashing")
		f.Lacks("b", "beaten_down")
		f.Hurt("b", 1, "bashing")
		f.Hurt("a", 1, "aggravated")
		f.Has("a", "beaten_down").Has("b", "beaten_down")
	})
	t.Run("COFD-9 beaten_down false", func(t *testing.T) {
		f := fight(t, `"beaten_down": false`, "", "")
		f.Hurt("b", 3, "lethal")
		f.Lacks("b", "beaten_down")
	})
	for option, left := range map[string]int{"once": 2, "each_action": 1} {
		t.Run("COFD-9 beaten_down_cost "+option, func(t *testing.T) {
			f := fight(t, `"beaten_down_cost": "`+option+`"`, "", "")
			f.Hurt("a", 1, "lethal")
			f.Miss(2, `"willpower": true`)
			f.Pass(1)
			f.Miss(-1, "")
			f.Want("a.resources.willpower", left)
		})
	}
	t.Run("COFD-9 with no Willpower only violence is refused", func(t *testing.T) {
		f := fight(t, "", with(`"resources": {"willpower": 0}`, `"small_smg"`), with(`"conditions": ["restrained"]`, `"knife"`))
		f.Hurt("a", 1, "lethal")
		for _, action := range []string{"attack", "grapple", "disarm", "covering_fire", "killing_blow"} {
			f.Cannot("no_willpower", action, `"target": "b"`)
		}
		f.Act("dodge", "")
		f.Undo()
		f.Act("flee", "")
	})
	for _, enemy := range []string{`"kind": "monster"`, `"intent": {"harm": "kill"}`, `"intent": {"harm": "bashing", "wanton": true}`} {
		t.Run("COFD-10 COFD-11 facing "+enemy, func(t *testing.T) {
			f := fight(t, "", enemy, "")
			f.Hurt("b", 1, "lethal")
			f.Lacks("b", "beaten_down")
			f.Act("surrender", `"actor": "b"`)
			f.Hit(0, "")
			f.Want("status", "active", "a.resources.willpower", 4)
		})
	}
	t.Run("COFD-10 a monster is never beaten down, and its arrival rouses its enemies", func(t *testing.T) {
		f := fight(t, "", "", "")
		f.Hurt("a", 1, "lethal")
		f.Hurt("b", 1, "lethal")
		f.Add(`{"name": "C", "side": "b", "kind": "monster"}`)
		f.Hurt("c", 1, "lethal")
		f.Lacks("a", "beaten_down").Has("b", "beaten_down").Lacks("c", "beaten_down")
	})
}

func TestSurrender(t *testing.T) {
	const member = `"side": "gang", "resources": {"willpower": 1}`
	for option, willpower := range map[string]int{"false": 1, "true": 2} {
		t.Run("COFD-11 surrender_willpower "+option, func(t *testing.T) {
			f := fight(t, `"surrender_willpower": `+option, "", member, member)
			f.Act("surrender", `"actor": "b"`).Says("summary", "the other side gets its intent")
			f.Cannot("cannot_act", "attack", `"actor": "b", `+slap)
			f.Hit(0, "")
			f.Want("b.status", "surrendered", "b.resources.willpower", willpower, "a.resources.willpower", 3, "status", "active")
			f.Act("surrender", `"actor": "c"`)
			f.Want("status", "ended", "outcome.winner", "a")
		})
	}
	t.Run("COFD-11 not while two other sides fight on", func(t *testing.T) {
		f := fight(t, "", "", "", "")
		f.Act("surrender", `"actor": "c"`)
		f.Want("status", "active")
		f.Hit(21, "")
		f.Want("status", "ended", "outcome.winner", "a")
	})
}

func TestDownAndDirty(t *testing.T) {
	const spent = `, "resources": {"willpower": 1}`
	for _, c := range []struct {
		name, fields string
		resist       int
		want         []any
	}{
		{"a win", `"dice": {"attack": 3, "resist": 1}`, 5, []any{"b.health.track", "XXXX...", "a.resources.willpower", 1}},
		{"an exceptional win", `"dice": {"attack": 5, "resist": 4}`, 5, []any{"b.health.track", "XXX....", "a.resources.willpower", 2}},
		{"a loss", `"dice": {"attack": 1, "resist": 2}`, 5, []any{"a.health.track", "//.....", "b.health.track", "......."}},
		{"a tie", `"dice": {"attack": 5, "resist": 5}`, 5, []any{"b.health.track", ".......", "a.resources.willpower", 1}},
		{"an escape", `"flee": true, "dice": {"attack": 1, "resist": 2}`, 3, []any{"a.health.track", ".......", "b.status", "fled"}},
		{"no escape", `"flee": true, "dice": {"attack": 2, "resist": 1}`, 3, []any{"b.health.track", "XXX....", "b.status", "active"}},
	} {
		t.Run("COFD-12 "+c.name, func(t *testing.T) {
			f := fight(t, "", with(brawler, `"machete"`)+spent, with(`"traits": {"weaponry": 3, "athletics": 1}, "armor": "plate"`, `"baton"`))
			f.Act("down_and_dirty", `"target": "b", `+c.fields).WantRoll("a.attack", "pool", 8).WantRoll("b.resist", "pool", c.resist)
			f.Want(c.want...)
		})
	}
	t.Run("COFD-12 it is the Storyteller's", func(t *testing.T) {
		f := fight(t, "", `"player": true`, "")
		f.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: []string{"a"}}
		f.Cannot("forbidden", "down_and_dirty", `"target": "b"`)
	})
}

// COFD-8.
func TestIntentWithNoHarmWarns(t *testing.T) {
	f := unstarted(t, "", "")
	f.Patch("a", `{"intent": {"text": "Get away"}}`).Want("warnings.0.code", "assumed").Says("warnings.0.detail", "taken as lethal")
	f.Want("a.intent.harm", "lethal")
	f.Patch("a", `{"intent": {"text": "Get the ledger"}}`).Want("warnings", []any{})
	f.Add(`{"name": "B", "count": 2, "intent": {"text": "Rob them"}}`).Want("warnings.0.code", "assumed")
	f.Add(`{"name": "C", "intent": {"text": "Rob them", "harm": "lethal"}}`).Want("warnings", []any{})
	f.Act("start", "").Want("warnings", []any{})
}
