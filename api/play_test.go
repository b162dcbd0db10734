package api_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"affray/api/apitest"
	"affray/domain/combat/combattest"
)

func TestAFightInFourCalls(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	made := s.Post("/v1/encounters", alley).Is(http.StatusCreated).WantHeader("ETag", `"1"`)
	made.Want("version", 1, "status", "setup", "preset", "house", "options.enforce_turns", true, "options.defense_refresh", "own_turn",
		"outcome", nil, "prompts", []any{}, "seeded", false, "combatants.2.id", "thug-2", "combatants.2.name", "Thug 2",
		"combatants.0.weapons.0.ammo", 8, "combatants.0.resources.willpower", 4, "combatants.0.derived.defense", 2)
	fight := made.Header.Get("Location")
	s.Act(fight, `{"type": "start", "order": ["mara", "thug-1", "thug-2"]}`).Want("turn.round", 1, "turn.current", "mara", "rolls", []any{})

	event := s.Act(fight, `{"type": "attack", "target": "thug-1", "end_turn": true, "dice": {"attack": [8, 10, 3, 2, 1, 9, 4]}}`).WantHeader("ETag", `"3"`)
	event.Want("seq", 3, "actor", "mara", "by", "storyteller", "action.state", "done", "turn.current", "thug-1",
		"damage.0.damage_type", "bashing", "damage.0.before", ".......", "damage.0.after", "///....")
	event.Roll("mara.attack").Want("pool", 6, "successes", 3, "entered", true)
	event.Says("summary", "Thug 1 with a heavy pistol: 3 successes on 6 dice, 3 bashing (bulletproof armor makes it bashing).")
	if logged := s.Get(fight + "/events?after=2").OK().At("items.0"); !cmp.Equal(logged.Value, event.Value) {
		t.Errorf("the log's item is not the reply:\n%s", cmp.Diff(event.Value, logged.Value))
	}
	s.Get(fight+"/damage-log").OK().Want("next", nil, "items.0.seq", 3, "items.0.round", 1, "items.0.source", "mara",
		"items.0.weapon", "heavy_pistol", "items.0.amount", 3, "items.0.undone", false)
}

func TestFoldingTheLogGivesTheStateOnAnotherInstance(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	s.Act(fight, `{"type": "attack", "target": "thug-1", "end_turn": true}`)
	s.Post(fight+"/combatants", `{"name": "Cop", "weapons": [{"base": "shotgun", "name": "Remy"}]}`).Is(http.StatusCreated)
	s.Patch(fight+"/combatants/mara", `{"traits": {"Stamina": 4}, "metadata": {"token": 9007199254740993}}`).OK()
	s.Delete(fight + "/combatants/thug-1").Is(http.StatusNoContent)
	s.Patch(fight, `{"name": "Yard", "options": {"wounds_slow": true}}`).OK()
	s.Act(fight, `{"type": "undo"}`)
	s.Act(fight, `{"type": "undo"}`)

	other := s.Another()
	folded := combattest.NewDoc(t, map[string]any{})
	for _, event := range other.Get(fight + "/events").OK().List("items") {
		folded = combattest.Fold(folded, event)
	}
	stored := other.Get(fight).OK()
	if diff := cmp.Diff(stored.Sorted().Value, folded.Value) + cmp.Diff(s.Get(fight).Value, stored.Value); diff != "" {
		t.Error(diff)
	}
	stored.Want("name", "Alley", "combatants.1.id", "thug-1", "combatants.0.health.max", 9, "combatants.0.metadata.token", 9007199254740993)
}

func TestAPromptSurvivesARestart(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	s.Patch(fight+"/combatants/thug-1", `{"control": {"ask": ["defense"]}}`).OK()
	s.Patch(fight+"/combatants/mara", `{"control": {"dice": "manual"}}`).OK()
	paused := s.Act(fight, `{"type": "attack", "target": "thug-1", "weapon": "unarmed", "end_turn": true}`)
	paused.Want("action.state", "paused", "prompts.0.kind", "choice", "prompts.0.default", "defend", "combatants", []any{})

	restarted := s.Another()
	restarted.Post(fight+"/actions", `{"type": "end_turn"}`).Fails(http.StatusConflict, "prompt_open")
	roll := restarted.Act(fight, `{"type": "answer", "prompt": %q, "choice": "none"}`, paused.Text("prompts.0.id"))
	roll.Want("prompts.0.kind", "roll", "prompts.0.combatant", "mara", "prompts.0.pool", 1)
	s.Post(fight+"/actions", `{"type": "answer", "prompt": %q}`, paused.Text("prompts.0.id")).Fails(http.StatusConflict, "prompt_closed")
	s.Act(fight, `{"type": "answer", "prompt": %q, "faces": [9]}`, roll.Text("prompts.0.id")).
		Want("action", map[string]any{"seq": 5, "type": "attack", "state": "done"}, "damage.0.amount", 1, "turn.current", "thug-1")
	restarted.Act(fight, `{"type": "undo"}`).Want("undoes", []int{5, 6, 7}, "turn.current", "mara")
}

func TestASeedRepeatsTheDiceAndIsNeverShown(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	play := func(seed string) string {
		fight := s.Encounter(strings.Replace(alley, "{", `{"seed": "`+seed+`", `, 1))
		rolls := s.Act(fight, `{"type": "start"}`).At("rolls").String()
		s.Act(fight, `{"type": "undo"}`)
		if again := s.Act(fight, `{"type": "start"}`).At("rolls").String(); again == rolls {
			t.Error("the roll after an undo is not new")
		}
		if all := s.Get(fight).Body + s.Get(fight+"/events").Body; strings.Contains(all, seed) || !strings.Contains(all, `"seeded":true`) {
			t.Errorf("the seed is shown, or seeded is not: %s", all)
		}
		return rolls
	}
	if first := play("moonless"); first != play("moonless") || first == play("moonlit") {
		t.Error("the dice do not follow from the seed")
	}
}

func TestEventsArePaged(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(alley)
	for n := range 4 {
		s.Act(fight, `{"type": "note", "text": "line %d"}`, n)
	}
	page := s.Get(fight + "/events?limit=2").OK()
	page.Want("items.0.type", "encounter_created", "items.1.seq", 2, "items.2", combattest.Missing, "last_seq", 2)
	s.Get(fight+"/events?limit=3&cursor="+page.Text("next")).Want("items.0.seq", 3, "items.2.seq", 5, "next", nil, "last_seq", 5)
	s.Get(fight+"/events?after=99").Want("items", []any{}, "last_seq", 5)
}

func TestTheDamageLogFiltersAndLeavesOutWhatWasUndone(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	s.Act(fight, `{"type": "attack", "target": "thug-1", "dice": {"attack": 2}}`)
	s.Act(fight, `{"type": "next_round"}`)
	s.Act(fight, `{"type": "apply_healing", "target": "thug-1", "amount": 1}`)
	s.Act(fight, `{"type": "apply_damage", "target": "mara", "amount": 2, "damage_type": "lethal"}`)
	s.Act(fight, `{"type": "undo"}`)
	for query, want := range map[string]string{
		"": "[3 5]", "include_undone=true": "[3 5 6]", "source=mara": "[3]", "target=Thug+1": "[3 5]", "target=mara": "[]",
		"round=2": "[5]", "kind=healing": "[5]", "limit=1": "[3]", "cursor=3-0": "[5]",
	} {
		seqs := []int{}
		for _, row := range s.Get(fight + "/damage-log?" + query).OK().List("items") {
			seqs = append(seqs, row.Int("seq"))
		}
		if got := fmt.Sprint(seqs); got != want {
			t.Errorf("?%s gives the events %s, want %s", query, got, want)
		}
	}
	s.Get(fight+"/damage-log?limit=1").Want("next", "3-0")
	s.Get(fight+"/damage-log?include_undone").Want("items.2.undone", true, "items.2.source", nil)
}

func TestCSVIsSafeInASpreadsheet(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "nwod", "combatants": [{"id": "-2", "name": "A"}]}`)
	s.Act(fight, `{"type": "apply_damage", "target": "-2", "amount": 1, "reason": "=SUM(A1);@x, \"so\""}`)
	reply := s.Get(fight+"/damage-log?format=csv").OK().WantHeader("Content-Type", "text/csv; charset=utf-8")
	const header, tail = "seq,round,at,kind,source,target,weapon,track,damage_type,amount,before,after,steps,undone\n",
		`,damage,,'-2,,health,bashing,1,.......,/......,"'=SUM(A1);'@x, ""so"" +1",false` + "\n"
	if !strings.HasPrefix(reply.Body, header) || !strings.HasSuffix(reply.Body, tail) {
		t.Errorf("got\n%s", reply.Body)
	}
}

func TestPlainText(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "nwod", "name": "Dojo", "combatants": [{"name": "Mara", "weapons": ["light_revolver"]},
		{"name": "影", "health": {"damage": {"lethal": 5}}, "conditions": ["prone"]}]}`)
	text := s.With("Accept", "text/plain")
	if got := text.Act(fight, `{"type": "start", "order": ["影", "mara"]}`).Body; got != "The fight begins. Round 1. It is 影's turn.\n" {
		t.Errorf("the event is %q", got)
	}
	want := "Dojo (nwod): round 1, act phase\n" + strings.TrimPrefix(fight, "/v1/encounters/") + `

   INIT  ID    NAME  KIND    SIDE  HEALTH        STATUS  ACTIONS  RESOURCES      IN HAND             CONDITIONS
>        影    影    mortal  影    [XXXXX..] -1  active  1        willpower 4/4                      prone
         mara  Mara  mortal  mara  [.......]     active  1        willpower 4/4  light_revolver (6)
`
	if diff := cmp.Diff(want, text.Get(fight).OK().Body); diff != "" {
		t.Error(diff)
	}
	s.With("Accept", "application/json, text/plain, */*").Get(fight).Want("name", "Dojo")
	s.Get(fight+"/combatants/"+strings.ToLower(url.PathEscape("影"))).OK().Want("name", "影")
}

func TestAPlainTextPromptShowsTheDiceToPickFrom(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "v5", "combatants": [{"name": "A", "control": {"ask": ["reroll"]}}]}`)
	got := s.With("Accept", "text/plain").Act(fight, `{"type": "test", "actor": "a", "traits": ["wits", "resolve"], "dice": {"test": [2, 7, 3, 9]}}`).Body
	if !strings.Contains(got, "Prompt p2 for a: ") || !strings.Contains(got, "The dice show [2,7,3,9]; pick up to 3 of the positions [0,1,2].") {
		t.Errorf("got %s", got)
	}
	s.Post(fight+"/actions", `{"type": "answer", "prompt": "p2", "positions": [0, 3]}`).Fails(http.StatusConflict, "choice_not_allowed").
		Says("detail", "the positions [0,3]").Says("detail", "of the positions [0,1,2]")
}
