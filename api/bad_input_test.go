package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"affray/api/apitest"
)

func TestBadInputIsRefusedWithItsCauseAndChangesNothing(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	before := s.Get(fight).Body
	const encounters = "POST /v1/encounters"
	actions, combatants, long := "POST "+fight+"/actions", "POST "+fight+"/combatants", strings.Repeat
	for _, c := range []struct {
		request, body string
		status        int
		code, cause   string
	}{
		{encounters, ``, 400, "malformed_json", "empty"},
		{encounters, `system=nwod`, 400, "malformed_json", "line 1, column 1"},
		{encounters, `{"system": "nwod"} x`, 400, "malformed_json", "trailing data"},
		{encounters, `{"system": "nwod", "system": "v5"}`, 400, "malformed_json", `"system" is repeated`},
		{encounters, `{"system": "nwod", "metadata": {"a": "\ud800"}}`, 400, "malformed_json", "surrogate"},
		{encounters, `{"system": "nwod", "metadata": ` + long(`{"a":`, 32) + `1` + long(`}`, 33), 400, "malformed_json", "32"},
		{encounters, `{"name": "` + long("x", 1<<20) + `"}`, 413, "too_large", "1 MiB"},
		{encounters, `null`, 422, "invalid", "object"},
		{encounters, `{}`, 422, "invalid", "/system"},
		{encounters, `{"system": "nwd"}`, 422, "invalid", `did you mean "nwod"?`},
		{encounters, `{"system": "nwod", "combatant": []}`, 422, "invalid", `did you mean "combatants"?`},
		{encounters, `{"system": "nwod", "name": "a\u0000"}`, 422, "invalid", "NUL"},
		{encounters, `{"system": "nwod", "name": "a\nb"}`, 422, "invalid", "control characters"},
		{encounters, `{"system": "nwod", "name": "` + long("é", 201) + `"}`, 422, "invalid", "200 characters"},
		{encounters, `{"system": "nwod", "metadata": {"a": "` + long("x", 8192) + `"}}`, 422, "invalid", "8 KiB"},
		{encounters, `{"system": "nwod", "metadata": []}`, 422, "invalid", "/metadata"},
		{encounters, `{"system": "nwod", "seed": {}}`, 422, "invalid", "/seed"},
		{encounters, `{"system": "nwod", "preset": "boook"}`, 422, "invalid", `"book"`},
		{encounters, `{"system": "nwod", "options": {"split_pools": "even"}}`, 422, "invalid", "/options/split_pools"},
		{encounters, `{"system": "nwod", "options": 3}`, 422, "invalid", "/options"},
		{encounters, `{"system": "nwod", "combatants": [null]}`, 422, "invalid", "/combatants/0"},
		{encounters, `{"system": "nwod", "combatants": [` + long(`{"name": "a"},`, 200) + `{"name": "a"}]}`, 422, "invalid", "200"},
		{combatants, `{"name": "A", "count": 198}`, 422, "invalid", "200 combatants"},
		{combatants, `{"name": "A", "id": "a.b"}`, 422, "invalid", "/id"},
		{combatants, `{"name": "A", "traits": {"juggling": 3}}`, 422, "invalid", `A trait of your own goes in custom_traits.`},
		{combatants, `{"name": "A", "kind": "mummy"}`, 422, "invalid", `"mummy" is not a known kind. Known: mortal`},
		{combatants, `{"name": "A", "weapons": ["Pistol"]}`, 422, "invalid", `did you mean "light_pistol"`},
		{combatants, `{"name": "A", "traits": {"strenght": 3}}`, 422, "invalid", `did you mean "strength"?`},
		{combatants, `{"name": "A", "traits": {"strength": "3"}}`, 422, "invalid", "no quotes"},
		{combatants, `{"name": "A", "traits": {"strength": 11}}`, 422, "invalid", "to 10"},
		{combatants, `{"name": "A", "pools": {"physical": 101}}`, 422, "invalid", "to 100"},
		{combatants, `{"name": "A", "overrides": {"health": 0}}`, 422, "invalid", "at least 1"},
		{combatants, `{"name": "A", "resources": {"willpower": 5}}`, 422, "invalid", "holds is 4"},
		{combatants, `{"name": "A", "weapons": [7]}`, 422, "invalid", "catalogue id or an object"},
		{combatants, `{"name": "A", "weapons": [{"id": "rifle", "ammo": 7}]}`, 422, "invalid", "holds 6"},
		{combatants, `{"name": "A", "control": {"defaults": {"defense": "doge"}}}`, 422, "invalid", `"dodge"`},
		{combatants, `{"name": "A", "character": "nobody"}`, 422, "invalid", "/character"},
		{"PATCH " + fight + "/combatants/mara", `{"name": null}`, 422, "invalid", "/name"},
		{"PATCH " + fight + "/combatants/mara", `{"id": "mary"}`, 422, "invalid", "cannot be changed"},
		{"PATCH " + fight + "/combatants/mara", `{"armor": {"id": {"a": 1}}, "traits": []}`, 422, "invalid", "/traits"},
		{actions, `{}`, 422, "invalid", "/type"},
		{actions, `{"type": "atack"}`, 422, "invalid", `did you mean "attack"?`},
		{actions, `{"type": "attack", "target": "thug-3"}`, 422, "invalid", `"thug-3" is not a known combatant`},
		{actions, `{"type": "attack", "actor": 1, "target": "thug-1"}`, 422, "invalid", "/actor"},
		{actions, `{"type": "attack", "target": "thug-1", "weapon": "sword"}`, 422, "invalid", "/weapon"},
		{actions, `{"type": "attack", "target": "thug-1", "dice": {"attack": [11]}}`, 422, "invalid", "/dice/attack/0"},
		{actions, `{"type": "attack", "target": "thug-1", "dice": {"attack": {}}}`, 422, "invalid", "needs faces"},
		{actions, `{"type": "attack", "target": "thug-1", "dice": {"mara.attack.0": 1}}`, 422, "invalid", "from 1 to 250"},
		{actions, `{"type": "attack", "target": "thug-1", "modifiers": [{"dice": 1e30}]}`, 422, "invalid", "/modifiers/0/dice"},
		{actions, `{"type": "attack", "target": "thug-1", "modifiers": [{"dice": 50}, {"dice": 50}]}`, 422, "invalid", "100 dice"},
		{actions, `{"type": "note", "text": "` + long("x", 4001) + `"}`, 422, "invalid", "4000"},
		{actions, `{"type": "apply_damage", "target": "mara", "amount": -1}`, 422, "invalid", "/amount"},
		{actions, `{"type": "start"}`, 409, "already_started", "already"},
		{"POST /v1/rolls", `{"system": "nwod", "pool": 101}`, 422, "invalid", "100"},
		{"GET /v1/encounters?limit=1001", ``, 422, "invalid", "1000"},
		{"GET /v1/encounters?limit=ten", ``, 422, "invalid", "whole number"},
		{"GET /v1/encounters?sytem=nwod", ``, 422, "invalid", `did you mean "system"?`},
		{"GET /v1/encounters?cursor=x", ``, 422, "invalid", "/cursor"},
		{"GET /v1/encounters?external_id=%00", ``, 422, "invalid", "control characters"},
		{"GET /v1/encounters?external_id=%ff", ``, 422, "invalid", "UTF-8"},
		{"GET " + fight + "/events?after=-1", ``, 422, "invalid", "/after"},
		{"GET " + fight + "/damage-log?cursor=1-99999999999", ``, 422, "invalid", "/cursor"},
		{"GET " + fight + "/damage-log?format=xml", ``, 422, "invalid", "json, csv"},
		{"GET /v1/encounters/not-a-uuid", ``, 404, "not_found", "encounter"},
		{"POST /v1/encounters/%00/actions", `{"type": "undo"}`, 404, "not_found", "encounter"},
		{"GET " + fight + "/combatants/%00", ``, 404, "not_found", "combatant"},
		{"DELETE " + fight + "/tokens/x", ``, 404, "not_found", "token"},
		{"GET /v2/encounters", ``, 404, "not_found", "/v2/encounters"},
		{"PUT " + fight, `{}`, 405, "method_not_allowed", "GET, HEAD, PATCH, DELETE"},
	} {
		t.Run(fmt.Sprintf("%.4s %s", c.request, c.cause), func(t *testing.T) {
			method, path, _ := strings.Cut(c.request, " ")
			s.In(t).Send(method, path, c.body).Fails(c.status, c.code).Says("detail", c.cause)
		})
	}
	if after := s.Get(fight).Body; after != before || len(s.Get("/v1/encounters").List("items")) != 1 {
		t.Errorf("a refusal changed something: %s", after)
	}
}

func TestEveryBadFieldIsListed(t *testing.T) {
	t.Parallel()
	apitest.Start(t).Post("/v1/encounters", `{"system": "nwod", "name": 1, "combatants": [{}, {"name": "B", "armor": "kevlar", "hidden": 1}]}`).
		Fails(http.StatusUnprocessableEntity, "invalid").
		Want("errors.0.pointer", "/name", "errors.1.pointer", "/combatants/0/name", "errors.2.pointer", "/combatants/1/hidden", "errors.3.pointer", "/combatants/1/armor")
}

func TestABodyIsJSONWhateverItsContentType(t *testing.T) {
	t.Parallel()
	var utf16 strings.Builder
	for _, r := range "\uFEFF{\"system\": \"nwod\",\r\n\"name\": \"Café\"}" {
		utf16.Write([]byte{byte(r), byte(r >> 8)})
	}
	apitest.Start(t).With("Content-Type", "application/x-www-form-urlencoded").Post("/v1/encounters", utf16.String()).Is(http.StatusCreated).Want("name", "Café")
}
