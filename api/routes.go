package api

import (
	"net/http"
	"slices"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/importer"
	"affray/domain/legal"
	"affray/domain/odds"
	"affray/domain/roster"
	"affray/domain/service"
	"affray/domain/simulation"
)

// encounterPath is the start of every route of one encounter. Only such routes may name a parameter id.
const encounterPath = "/v1/encounters/{id}"

func routes() []*route {
	return slices.Concat(
		systemRoutes(),
		encounterRoutes(),
		combatantRoutes(),
		playRoutes(),
		oddsRoutes(),
		tokenRoutes(),
		characterRoutes(),
		supplementRoutes(),
		transferRoutes(),
		accountRoutes(),
		operationRoutes(),
	)
}

func systemRoutes() []*route {
	return []*route{{
		method: http.MethodGet, path: "/v1/systems", id: "listSystems", tag: "Systems", summary: "List the rule systems",
		access: signedIn, query: &systemQuery{}, reply: descriptionPage{}, fixed: true, handle: listSystems,
	}, {
		method: http.MethodGet, path: "/v1/systems/{system}", id: "getSystem", tag: "Systems", summary: "Describe a rule system",
		doc:    "Its options and presets, traits, phases, damage types, actions with a JSON Schema each, rolls, choices, gear and conditions.",
		access: signedIn, reply: legal.Description{}, fixed: true, handle: getSystem,
	}, {
		method: http.MethodGet, path: "/v1/systems/{system}/powers", id: "listPowers", tag: "Systems", summary: "List a system's own powers; never paged",
		doc:    "A supplement takes any of them back, changed or not, under any id.",
		access: signedIn, reply: powerList{}, handle: listPowers,
	}, {
		method: http.MethodPost, path: "/v1/rolls", id: "roll", tag: "Systems", summary: "Roll one pool, with no encounter",
		access: signedIn, body: "Pool", reply: combat.Roll{}, keyed: true, handle: roll,
	}}
}

func encounterRoutes() []*route {
	return []*route{{
		method: http.MethodPost, path: "/v1/encounters", id: "createEncounter", tag: "Encounters", summary: "Make an encounter",
		query: &trackerQuery{}, body: "NewEncounter", status: http.StatusCreated, reply: encounter.View{}, also: []string{plainText}, keyed: true, handle: createEncounter,
	}, {
		method: http.MethodGet, path: "/v1/encounters", id: "listEncounters", tag: "Encounters", summary: "List the account's encounters, the newest first",
		query: &service.EncounterQuery{}, reply: service.Page[service.EncounterSummary]{}, handle: listEncounters,
	}, {
		method: http.MethodGet, path: encounterPath, id: "getEncounter", tag: "Encounters", summary: "Read an encounter",
		doc:    "With `Accept: text/plain` it comes as an aligned tracker.",
		access: signedIn, query: &trackerQuery{}, reply: encounter.View{}, also: []string{plainText}, versioned: true, handle: getEncounter,
	}, {
		method: http.MethodPatch, path: encounterPath, id: "patchEncounter", tag: "Encounters", summary: "Edit an encounter's name, labels, preset, options or supplements",
		query:  &trackerQuery{},
		access: storytellers, body: "EncounterPatch", reply: encounter.View{}, also: []string{plainText}, keyed: true, versioned: true, handle: patchEncounter,
	}, {
		method: http.MethodDelete, path: encounterPath, id: "deleteEncounter", tag: "Encounters", summary: "Delete an encounter, its log and its tokens",
		status: http.StatusNoContent, keyed: true, versioned: true, handle: deleteEncounter,
	}}
}

func combatantRoutes() []*route {
	const list, one = encounterPath + "/combatants", encounterPath + "/combatants/{cid}"
	return []*route{{
		method: http.MethodPost, path: list, id: "addCombatants", tag: "Combatants", summary: "Add a combatant, a count of them, or a list",
		access: storytellers, body: "Arrival", status: http.StatusCreated, reply: service.Added{}, keyed: true, versioned: true, handle: addCombatants,
	}, {
		method: http.MethodGet, path: list, id: "listCombatants", tag: "Combatants", summary: "List the combatants; never paged",
		access: signedIn, reply: combatantList{}, versioned: true, handle: listCombatants,
	}, {
		method: http.MethodGet, path: one, id: "getCombatant", tag: "Combatants", summary: "Read a combatant",
		access: signedIn, reply: "Combatant", versioned: true, handle: getCombatant,
	}, {
		method: http.MethodPatch, path: one, id: "patchCombatant", tag: "Combatants", summary: "Edit a combatant",
		doc:    "A player may edit only `control.ask`, `control.defaults` and `intent`, of their own.",
		access: signedIn, body: "CombatantPatch", reply: "Combatant", keyed: true, versioned: true, handle: patchCombatant,
	}, {
		method: http.MethodDelete, path: one, id: "removeCombatant", tag: "Combatants", summary: "Take a combatant out of the encounter",
		access: storytellers, status: http.StatusNoContent, keyed: true, versioned: true, handle: removeCombatant,
	}, {
		method: http.MethodGet, path: one + "/update", id: "getActorUpdate", tag: "Combatants", summary: "Give a combatant's wounds and resources as an update for Foundry",
		doc:    "The reply is the flat object that `actor.update()` takes.",
		access: signedIn, query: &importer.UpdateQuery{}, reply: "ActorUpdate", versioned: true, handle: getUpdate,
	}, {
		method: http.MethodGet, path: one + "/actions", id: "listLegalActions", tag: "Play", summary: "List what a combatant may do now",
		doc:    "Enough to draw a form, from the same checks that refuse a command.",
		access: signedIn, query: &legalQuery{}, reply: legalActions{}, versioned: true, handle: listLegalActions,
	}}
}

func playRoutes() []*route {
	return []*route{{
		method: http.MethodPost, path: encounterPath + "/actions", id: "act", tag: "Play", summary: "Give a command",
		doc:    "One accepted command is one event and one commit; a refused one changes nothing. With `Accept: text/plain` the reply is the event's summary.",
		access: signedIn, body: "Action", reply: event.Event{}, also: []string{plainText}, keyed: true, versioned: true, rechecks: true, handle: act,
	}, {
		method: http.MethodPost, path: encounterPath + "/lines", id: "say", tag: "Play", summary: "Give a command as one line of text",
		doc: "As `mara shoots thug head +2 high ground`. It is answered as the same command in JSON would be, or with that JSON on a dry run. " +
			"With `Accept: text/plain` a refusal is a line of text too.",
		access: signedIn, query: &lineQuery{}, spoken: true, reply: either{event.Event{}, parsedLine{}}, also: []string{plainText},
		keyed: true, versioned: true, rechecks: true, handle: say,
	}, {
		method: http.MethodGet, path: encounterPath + "/completions", id: "listCompletions", tag: "Play", summary: "List the ways in which a line could go on",
		access: signedIn, query: &completionQuery{}, reply: completions{}, handle: listCompletions,
	}, {
		method: http.MethodGet, path: encounterPath + "/events", id: "listEvents", tag: "Play", summary: "Read the log, or wait for it",
		access: signedIn, query: &service.EventQuery{}, reply: service.EventPage{}, also: []string{plainText}, handle: listEvents,
	}, {
		method: http.MethodGet, path: encounterPath + "/stream", id: "streamEvents", tag: "Play", summary: "Follow the log as server-sent events",
		doc:    "Unnamed events whose `id` is the `seq` and whose data is an Event. `Last-Event-ID` wins over `after`. A comment comes every 15 seconds.",
		access: signedIn, query: &streamQuery{}, also: []string{eventStream}, endless: true, handle: streamEvents,
	}, {
		method: http.MethodGet, path: encounterPath + "/damage-log", id: "listDamage", tag: "Play", summary: "Read the damage log",
		doc:    "As CSV it is the whole log, unless `limit` is given.",
		access: signedIn, query: &damageQuery{}, reply: service.Page[service.DamageRow]{}, also: []string{csvType}, handle: listDamage,
	}}
}

func oddsRoutes() []*route {
	return []*route{{
		method: http.MethodPost, path: "/v1/odds", id: "getOdds", tag: "Odds", summary: "Work out the exact odds of one pool",
		doc:    "With `Accept: text/plain` they come as a bar chart.",
		access: signedIn, body: "Pool", reply: odds.PoolOdds{}, also: []string{plainText}, handle: getOdds,
	}, {
		method: http.MethodPost, path: encounterPath + "/preview", id: "previewAction", tag: "Odds", summary: "Work out the odds of an action, and change nothing",
		doc:    "The body is checked as a command is, and `end_turn` is ignored. Players and spectators may ask only if the option `npc_detail` is `full`.",
		access: signedIn, body: "SupposedAction", reply: odds.Preview{}, also: []string{plainText}, handle: previewAction,
	}, {
		method: http.MethodPost, path: encounterPath + "/simulations", id: "simulate", tag: "Odds", summary: "Play the fight out many times, and change nothing",
		doc:    "It starts from the encounter as it stands, in `setup` too. With `Accept: text/plain` the result comes as a table.",
		access: storytellers, body: "NewSimulation", reply: simulation.Simulation{}, also: []string{plainText}, handle: simulate,
	}}
}

func tokenRoutes() []*route {
	const list = encounterPath + "/tokens"
	return []*route{{
		method: http.MethodGet, path: "/v1/me", id: "getMe", tag: "Tokens", summary: "Say what this key or token opens",
		access: signedIn, reply: me{}, handle: getMe,
	}, {
		method: http.MethodPost, path: list, id: "createToken", tag: "Tokens", summary: "Make a token for a player, a spectator or a co-Storyteller",
		access: storytellers, body: "NewToken", status: http.StatusCreated, reply: service.Token{}, handle: createToken,
	}, {
		method: http.MethodGet, path: list, id: "listTokens", tag: "Tokens", summary: "List the tokens that stand",
		access: storytellers, query: &service.Paging{}, reply: service.Page[service.Token]{}, handle: listTokens,
	}, {
		method: http.MethodDelete, path: list + "/{tid}", id: "revokeToken", tag: "Tokens", summary: "Revoke a token, and close its streams",
		access: storytellers, status: http.StatusNoContent, keyed: true, handle: revokeToken,
	}}
}

func characterRoutes() []*route {
	const one = charactersPath + "/{character}"
	return []*route{{
		method: http.MethodPost, path: charactersPath, id: "createCharacter", tag: "Characters", summary: "Add a character to the roster",
		body: "NewCharacter", status: http.StatusCreated, reply: "Character", keyed: true, handle: createCharacter,
	}, {
		method: http.MethodGet, path: charactersPath, id: "listCharacters", tag: "Characters", summary: "List the roster, the oldest first",
		query: &service.CharacterQuery{}, reply: characterPage{}, handle: listCharacters,
	}, {
		method: http.MethodPost, path: charactersPath + "/import", id: "importCharacters", tag: "Characters", summary: "Import characters from Foundry, Progeny, a spreadsheet or stat blocks",
		doc:   "The body is the file, or a form with one or more. The format is detected. One bad character stores nothing.",
		query: &service.ImportQuery{}, body: "CharacterFile", bodyTypes: []string{csvType, plainText, workbookType, formType}, large: true,
		status: http.StatusCreated, dryRuns: true, reply: service.ImportedCharacters{}, keyed: true, handle: importCharacters,
	}, {
		method: http.MethodGet, path: one, id: "getCharacter", tag: "Characters", summary: "Read a character",
		access: ownCharacter, reply: "Character", versioned: true, handle: getCharacter,
	}, {
		method: http.MethodPatch, path: one, id: "patchCharacter", tag: "Characters", summary: "Edit a character",
		body: "CharacterPatch", reply: "Character", keyed: true, versioned: true, handle: patchCharacter,
	}, {
		method: http.MethodDelete, path: one, id: "deleteCharacter", tag: "Characters", summary: "Take a character out of the roster",
		status: http.StatusNoContent, keyed: true, versioned: true, handle: deleteCharacter,
	}, {
		method: http.MethodPost, path: one + "/actions", id: "actBetweenFights", tag: "Characters", summary: "Give a character a command between fights",
		body: "CharacterAction", reply: roster.Acted{}, keyed: true, versioned: true, handle: actAlone,
	}, {
		method: http.MethodPost, path: charactersPath + "/actions", id: "actAllBetweenFights", tag: "Characters", summary: "Give several characters a command between fights, all or none",
		body: "CharactersAction", reply: service.ActedAll{}, keyed: true, handle: actAll,
	}, {
		method: http.MethodPost, path: one + "/tokens", id: "createCharacterToken", tag: "Tokens", summary: "Make a token that follows a character from fight to fight",
		body: "NewCharacterToken", status: http.StatusCreated, reply: service.Token{}, handle: createCharacterToken,
	}, {
		method: http.MethodGet, path: one + "/tokens", id: "listCharacterTokens", tag: "Tokens", summary: "List a character's tokens that stand",
		query: &service.Paging{}, reply: service.Page[service.Token]{}, handle: listCharacterTokens,
	}, {
		method: http.MethodDelete, path: one + "/tokens/{tid}", id: "revokeCharacterToken", tag: "Tokens", summary: "Revoke a character's token, and close its streams",
		status: http.StatusNoContent, keyed: true, handle: revokeCharacterToken,
	}}
}

func supplementRoutes() []*route {
	const one = supplementsPath + "/{supplement}"
	return []*route{{
		method: http.MethodPost, path: supplementsPath, id: "createSupplement", tag: "Supplements", summary: "Store a table's house rules",
		doc:  "It needs `system` and `name`. A bad document is refused whole, with a pointer to each fault.",
		body: "Supplement", status: http.StatusCreated, reply: "StoredSupplement", keyed: true, handle: createSupplement,
	}, {
		method: http.MethodGet, path: supplementsPath, id: "listSupplements", tag: "Supplements", summary: "List the account's supplements, the oldest first",
		query: &service.SupplementQuery{}, reply: supplementPage{}, handle: listSupplements,
	}, {
		method: http.MethodGet, path: one, id: "getSupplement", tag: "Supplements", summary: "Read a supplement",
		reply: "StoredSupplement", versioned: true, handle: getSupplement,
	}, {
		method: http.MethodPut, path: one, id: "replaceSupplement", tag: "Supplements", summary: "Replace a supplement",
		doc:  "Encounters and characters keep the copies that they took.",
		body: "Supplement", reply: "StoredSupplement", keyed: true, versioned: true, handle: replaceSupplement,
	}, {
		method: http.MethodDelete, path: one, id: "deleteSupplement", tag: "Supplements", summary: "Delete a supplement, and none of its copies",
		status: http.StatusNoContent, keyed: true, versioned: true, handle: deleteSupplement,
	}}
}

func operationRoutes() []*route {
	return []*route{{
		method: http.MethodGet, path: "/healthz", id: "getHealth", tag: "Operations", summary: "Say that the process is up",
		access: public, reply: health{}, anyQuery: true, handle: getHealth,
	}, {
		method: http.MethodGet, path: "/readyz", id: "getReadiness", tag: "Operations", summary: "Say whether the database answers",
		access: public, reply: health{}, anyQuery: true, handle: getReadiness,
	}, {
		method: http.MethodGet, path: "/metrics", id: "getMetrics", tag: "Operations", summary: "Metrics, for Prometheus",
		access: monitors, also: []string{plainText}, anyQuery: true, handle: getMetrics,
	}, {
		method: http.MethodGet, path: "/openapi.yaml", id: "getOpenAPI", tag: "Operations", summary: "This document",
		access: public, also: []string{yamlType}, anyQuery: true, fixed: true, handle: getOpenAPI,
	}, {
		method: http.MethodGet, path: "/openapi.json", id: "getOpenAPIAsJSON", tag: "Operations", summary: "This document, as JSON",
		access: public, also: []string{jsonType}, anyQuery: true, fixed: true, handle: getOpenAPI,
	}}
}
