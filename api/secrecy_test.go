package api_test

import (
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"affray/api/apitest"
	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/input"
)

const hiddenMark, sheetMark = combattest.HiddenMark, combattest.SheetMark

// spy holds all that players and spectators are shown to have no mark.
type spy struct {
	t     *testing.T
	marks []string
}

func (s *spy) check(what, shown string) {
	s.t.Helper()
	for _, mark := range s.marks {
		if at := strings.Index(strings.ToLower(shown), mark); at >= 0 {
			s.t.Fatalf("%s shows a mark: …%.400s", what, shown[max(0, at-300):])
		}
	}
}

func (s *spy) send(c apitest.Client, method, path, body string) *apitest.Reply {
	s.t.Helper()
	reply := c.Send(method, path, body)
	s.check(method+" "+path+" "+body, reply.Body+text(input.Object{"headers": reply.Header}))
	return reply
}

// readAll asks each route that only reads, in each of its forms.
func (s *spy) readAll(server *apitest.Server, c apitest.Client, fight string) {
	s.t.Helper()
	for _, route := range routesOf(s.t, server.Router) {
		pattern, isGet := strings.CutPrefix(route, "GET /v1/encounters/{id}")
		if !isGet || pattern == "/stream" {
			continue
		}
		for _, id := range []string{"mara", "thug-1"} {
			for _, accept := range []string{"application/json", "text/plain, text/csv"} {
				if id == "mara" || strings.Contains(pattern, "{cid}") {
					s.send(c.With("Accept", accept), http.MethodGet, fight+strings.Replace(pattern, "{cid}", id, 1), "")
				}
			}
		}
	}
	s.send(c, http.MethodGet, fight+"/damage-log?format=csv&include_undone", "").OK()
	s.send(c, http.MethodGet, fight+"/damage-log?source="+hiddenMark, "").OK().Want("items", []any{})
	s.send(c, http.MethodGet, fight+"/damage-log?target="+hiddenMark, "").OK().Want("items", []any{})
}

func TestNoMarkReachesAPlayerByAnyRoute(t *testing.T) {
	inEverySystem(t, func(t *testing.T, s *apitest.Server, system *combat.System) {
		for seed, detail := range []string{"rough", "full"} {
			spy, c := &spy{t, []string{hiddenMark, sheetMark}[:2-seed]}, chooser(seed)
			cast := randomCast(system, c)
			combattest.Mark(cast)
			cast["options"] = input.Object{"npc_detail": detail}
			mara := addCharacter(s.Client, `{"system": %q, "name": "Mara"}`, system.ID)
			cast["combatants"].([]any)[0].(input.Object)["character"], cast["open"] = path.Base(mara), true
			fight := s.Encounter(text(cast))
			player, spectator := s.Token(fight, `{"role": "player", "combatants": ["mara"]}`), s.Token(fight, `{"role": "spectator"}`)
			// In each system, one of the two fights is played with the character's token.
			if (seed+len(system.ID))%2 == 0 {
				player = s.Token(mara, "")
			}
			stream := openStream(t, player, fight+"/stream")
			playMarked(t, s, spy, c, fight, player)

			last := s.Act(fight, `{"type": "note", "text": "The end."}`).Int("seq")
			for _, event := range stream.until(last) {
				spy.check("the stream", event.String())
			}
			for _, viewer := range []apitest.Client{player, spectator} {
				spy.readAll(s, viewer, fight)
				wantFolding(t, viewer, fight, wholeLog(viewer, fight))
			}
			if told := s.Get(fight + "/events?after=1").Body; !strings.Contains(told, `"actor":"`+hiddenMark) || !strings.Contains(s.Get(fight).Body, sheetMark) {
				t.Error("there was nothing to hide")
			}
		}
	})
}

// playMarked plays at random. The player also tries what is not theirs, and retries what is.
func playMarked(t *testing.T, s *apitest.Server, spy *spy, c combattest.Chooser, fight string, player apitest.Client) {
	state := s.Act(fight, `{"type": "start", "ambushers": [%q]}`, hiddenMark).Doc
	for step := 0; step < 30 && waitingFor(state) != ""; step++ {
		actor, keyed := waitingFor(state), player.With("Idempotency-Key", state.At("seq").String())
		list := s.Get(fight + "/combatants/" + actor + "/actions")
		own := spy.send(player, http.MethodGet, fight+"/combatants/mara/actions", "")
		// Her roll to notice the ambush is the Storyteller's to make.
		secret := len(spy.send(player, http.MethodGet, fight, "").List("prompts")) < len(state.List("prompts"))
		if actor == "mara" && !secret && own.Find("items", "type", "answer").Text("reason.code") != "forbidden" {
			body := text(chooseFrom(t, c, actor, own))
			spy.send(player.With("Accept", []string{"text/plain", "application/json"}[step%2]), http.MethodPost, fight+"/preview", body)
			first := keyed.Act(fight, body)
			if strings.Contains(s.Get(fight+"/combatants/mara").At("weapons").String(), sheetMark) {
				// She has taken a marked weapon, and may look at it.
				spy.marks = spy.marks[:1]
			}
			if again := spy.send(keyed, http.MethodPost, fight+"/actions", body); again.Body != first.Body {
				t.Errorf("%s is replayed as %s", first.Body, again.Body)
			}
			state = s.Get(fight + "/events?after=" + state.At("seq").String()).At("items.0")
			continue
		}
		spy.send(player, http.MethodPost, fight+"/actions", `{"type": "attack", "actor": "mara", "target": "zqhiddem"}`).Is(http.StatusUnprocessableEntity)
		spy.send(player, http.MethodPost, fight+"/actions", `{"type": "flee"}`)
		spy.send(player, http.MethodPost, fight+"/actions", `{"type": "flee", "actor": "mara"}`).Is(http.StatusConflict)
		body := chooseFrom(t, c, actor, list)
		if body["stay_hidden"] = true; c.IntN(10) == 0 && state.Int("seq") > 3 {
			s.Act(fight, `{"type": "undo"}`)
			state = s.Act(fight, `{"type": "note", "text": "Again."}`).Doc
		} else {
			state = s.Act(fight, text(body)).Doc
		}
	}
	for _, command := range []string{
		`{"type": "apply_damage", "target": "mara", "amount": 1, "actor": %q, "stay_hidden": true}`,
		`{"type": "apply_damage", "target": %q, "amount": 1, "source": "mara"}`,
		`{"type": "set_condition", "target": "mara", "condition": "under_a_gaze", "by": %q}`,
	} {
		if len(state.List("prompts")) > 0 {
			s.Act(fight, `{"type": "undo"}`)
		}
		state = s.Act(fight, command, hiddenMark).Doc
	}
}

func TestAGuessAtAHiddenCombatantReadsLikeAnyOtherName(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight, mara := duel(s, "mara", "thug")
	for _, try := range [][3]string{
		{http.MethodGet, "/combatants/WHO"}, {http.MethodGet, "/combatants/WHO/actions"}, {http.MethodGet, "/damage-log?source=WHO"},
		{http.MethodPatch, "/combatants/WHO", `{}`}, {http.MethodDelete, "/combatants/WHO"},
		{http.MethodPost, "/actions", `{"type": "attack", "target": "WHO"}`},
		{http.MethodPost, "/actions", `{"type": "end_turn", "actor": "WHO"}`},
		{http.MethodPost, "/actions", `{"type": "attack", "target": "thug", "dice": {"WHO.soak": 1}, "modifiers": [{"dice": 1, "roll": "WHO.soak"}]}`},
	} {
		ask := func(who string) string {
			reply := mara.Send(try[0], fight+strings.ReplaceAll(try[1], "WHO", who), strings.ReplaceAll(try[2], "WHO", who))
			return strings.ReplaceAll(reply.Body, who, "WHO")
		}
		if hidden, nobody := ask("lurker"), ask("nobody"); hidden != nobody {
			t.Errorf("%v: got %s for one who is hidden, and %s for nobody", try, hidden, nobody)
		}
	}
}

func TestEachEventIsShownAsItWasSeenThen(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(`{"system": "nwod", "combatants": [{"name": "Mara", "player": true},
		{"name": "Sniper", "hidden": true, "pools": {"physical": 9}, "weapons": ["heavy_pistol"], "armor": "kevlar_vest"}]}`)
	mara := s.Token(fight, `{"role": "player", "combatants": ["mara"]}`)
	s.Act(fight, `{"type": "start", "order": ["sniper", "mara"]}`)
	mara.Get(fight).Want("turn.current", "mara", "turn.order", []string{"mara"})
	s.Patch(fight+"/combatants/sniper", `{"traits": {"wits": 3}}`).OK()
	s.Act(fight, `{"type": "attack", "target": "mara", "stay_hidden": true, "dice": {"attack": 1}}`)
	s.Act(fight, `{"type": "attack", "target": "mara", "force": true, "end_turn": true, "dice": {"attack": 2}}`)
	mara.Act(fight, `{"type": "attack", "target": "sniper"}`).Roll("mara.attack").Want("terms", []any{
		map[string]any{"label": "strength", "dice": 2}, map[string]any{"label": "unskilled", "dice": -1}, map[string]any{"label": "opposition", "dice": -3},
	})

	log := mara.Get(fight + "/events?after=2")
	log.At("items.0").Want("seq", 4, "actor", nil, "rolls", []any{}, "damage.0.source", nil, "damage.0.amount", 1, "command", map[string]string{"type": "attack"}).Says("summary", "Someone")
	log.At("items.1").Want("seq", 5, "actor", "sniper", "warnings", []any{}, "damage.0.source", "sniper", "damage.0.weapon", nil,
		"rolls", []any{map[string]string{"key": "sniper.attack", "name": "attack", "combatant": "sniper", "outcome": "success"}})
	mara.Get(fight+"/damage-log").Want("items.0.source", nil, "items.1.source", "sniper")
	rough := mara.Get(fight + "/combatants/sniper").OK()
	if keys := slices.Sorted(maps.Keys(rough.Value.(input.Object))); strings.Join(keys, " ") != "conditions detail external_id health id name side status" {
		t.Errorf("a rough NPC has %v", keys)
	}
	rough.Want("health", map[string]string{"level": rough.Text("health.level")})

	for _, patch := range [][2]string{
		{"", `{"options": {"npc_detail": "full"}}`}, {"/combatants/sniper", `{"hidden": true}`}, {"/combatants/sniper", `{"hidden": false}`}, {"", `{"options": {"npc_detail": "rough"}}`},
	} {
		s.Patch(fight+patch[0], patch[1]).OK()
		wantFolding(t, mara, fight, wholeLog(mara, fight))
		if again := mara.Get(fight + "/events?after=2&limit=3"); again.At("items").String() != log.At("items").String() {
			t.Errorf("after %s the past is %s", patch[1], again.Body)
		}
	}
}
