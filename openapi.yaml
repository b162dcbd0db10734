# Written by `make openapi` from the code. Do not edit.
openapi: 3.1.0
info:
  description: A combat referee for five World of Darkness rule systems. Replies may gain fields and enum values. A body is read as JSON whatever its Content-Type, and listed names ignore case, spaces and hyphens.
  title: Affray
  version: "1"
servers: [{url: /}]
security: [{bearer: []}]
paths:
  /healthz:
    get:
      description: Needs no key.
      operationId: getHealth
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/Health'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      security: []
      summary: Say that the process is up
      tags: [Operations]
  /metrics:
    get:
      description: Needs the server's AFFRAY_METRICS_KEY, or an API key where that is not set.
      operationId: getMetrics
      responses: {"200": {content: {text/plain: {schema: {type: string}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: Metrics, for Prometheus
      tags: [Operations]
  /openapi.json:
    get:
      description: Needs no key.
      operationId: getOpenAPIAsJSON
      parameters: [{$ref: '#/components/parameters/IfNoneMatchHeader'}]
      responses:
        "200": {content: {application/json: {schema: {additionalProperties: true, type: object}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      security: []
      summary: This document, as JSON
      tags: [Operations]
  /openapi.yaml:
    get:
      description: Needs no key.
      operationId: getOpenAPI
      parameters: [{$ref: '#/components/parameters/IfNoneMatchHeader'}]
      responses:
        "200": {content: {application/yaml: {schema: {type: string}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      security: []
      summary: This document
      tags: [Operations]
  /readyz:
    get:
      description: Needs no key.
      operationId: getReadiness
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/Health'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      security: []
      summary: Say whether the database answers
      tags: [Operations]
  /v1/accounts:
    get:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: listAccounts
      parameters:
        - {description: Only the account of exactly this name., in: query, name: name, schema: {maxLength: 200, type: string}}
        - {$ref: '#/components/parameters/LimitQuery'}
        - {$ref: '#/components/parameters/CursorQuery'}
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/AccountPage'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: List the accounts, the oldest first
      tags: [Accounts]
    post:
      description: It has no key yet. A name that is taken is `name_taken`, with the account's id in `existing`. Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: createAccount
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/NewAccount'}}}, required: true}
      responses:
        "201":
          content: {application/json: {schema: {$ref: '#/components/schemas/Account'}}}
          description: Created
          headers: {Location: {$ref: '#/components/headers/Location'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Make an account
      tags: [Accounts]
  /v1/accounts/{account}:
    delete:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: deleteAccount
      parameters: [{$ref: '#/components/parameters/AccountPath'}]
      responses: {"204": {description: No Content}, default: {$ref: '#/components/responses/Failure'}}
      summary: Delete an account and all its data
      tags: [Accounts]
    get:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: getAccount
      parameters: [{$ref: '#/components/parameters/AccountPath'}]
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/Account'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: Read an account
      tags: [Accounts]
  /v1/accounts/{account}/keys:
    get:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: listKeys
      parameters: [{$ref: '#/components/parameters/AccountPath'}, {$ref: '#/components/parameters/LimitQuery'}, {$ref: '#/components/parameters/CursorQuery'}]
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/KeyPage'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: List an account's keys, the revoked ones too
      tags: [Accounts]
    post:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: createKey
      parameters: [{$ref: '#/components/parameters/AccountPath'}]
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/NewKey'}}}, required: true}
      responses:
        "201": {content: {application/json: {schema: {$ref: '#/components/schemas/Key'}}}, description: Created, headers: {Location: {$ref: '#/components/headers/Location'}}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Make an API key of an account
      tags: [Accounts]
  /v1/accounts/{account}/keys/{key}:
    delete:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: revokeKey
      parameters: [{$ref: '#/components/parameters/AccountPath'}, {in: path, name: key, required: true, schema: {type: string}}]
      responses: {"204": {description: No Content}, default: {$ref: '#/components/responses/Failure'}}
      summary: Revoke an API key, and close its streams
      tags: [Accounts]
  /v1/characters:
    get:
      description: Needs an API key.
      operationId: listCharacters
      parameters:
        - {$ref: '#/components/parameters/SystemQuery'}
        - {$ref: '#/components/parameters/NameQuery'}
        - {description: 'A part of the name, in any letter case.', in: query, name: q, schema: {maxLength: 200, type: string}}
        - {description: 'One of its tags, in any letter case.', in: query, name: tag, schema: {maxLength: 200, type: string}}
        - {$ref: '#/components/parameters/ExternalIdQuery'}
        - {$ref: '#/components/parameters/LimitQuery'}
        - {$ref: '#/components/parameters/CursorQuery'}
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/CharacterPage'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: List the roster, the oldest first
      tags: [Characters]
    post:
      description: Needs an API key.
      operationId: createCharacter
      parameters: [{$ref: '#/components/parameters/IdempotencyKeyHeader'}]
      requestBody:
        content:
          application/json:
            examples: {a player's vampire: {value: {name: Mara, player: true, system: v20, traits: {dexterity: 3, melee: 2}, weapons: [sword]}}}
            schema: {$ref: '#/components/schemas/NewCharacter'}
        required: true
      responses:
        "201":
          content: {application/json: {schema: {$ref: '#/components/schemas/Character'}}}
          description: Created
          headers: {Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}, Location: {$ref: '#/components/headers/Location'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Add a character to the roster
      tags: [Characters]
  /v1/characters/{character}:
    delete:
      description: Needs an API key.
      operationId: deleteCharacter
      parameters: [{$ref: '#/components/parameters/CharacterPath'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}, {$ref: '#/components/parameters/IfMatchHeader'}]
      responses:
        "204": {description: No Content, headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Take a character out of the roster
      tags: [Characters]
    get:
      description: Needs an API key or the character's own token.
      operationId: getCharacter
      parameters: [{$ref: '#/components/parameters/CharacterPath'}, {$ref: '#/components/parameters/IfNoneMatchHeader'}]
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/Character'}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      summary: Read a character
      tags: [Characters]
    patch:
      description: Needs an API key.
      operationId: patchCharacter
      parameters: [{$ref: '#/components/parameters/CharacterPath'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}, {$ref: '#/components/parameters/IfMatchHeader'}]
      requestBody: {content: {application/json: {examples: {feed: {value: {resources: {blood: 10}}}}, schema: {$ref: '#/components/schemas/CharacterPatch'}}}, required: true}
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/Character'}}}
          description: OK
          headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Edit a character
      tags: [Characters]
  /v1/characters/{character}/actions:
    post:
      description: Needs an API key.
      operationId: actBetweenFights
      parameters: [{$ref: '#/components/parameters/CharacterPath'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}, {$ref: '#/components/parameters/IfMatchHeader'}]
      requestBody:
        content: {application/json: {examples: {a week passes: {value: {minutes: 10080, type: pass_time}}}, schema: {$ref: '#/components/schemas/CharacterAction'}}}
        required: true
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/Acted'}}}
          description: OK
          headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Give a character a command between fights
      tags: [Characters]
  /v1/characters/{character}/tokens:
    get:
      description: Needs an API key.
      operationId: listCharacterTokens
      parameters: [{$ref: '#/components/parameters/CharacterPath'}, {$ref: '#/components/parameters/LimitQuery'}, {$ref: '#/components/parameters/CursorQuery'}]
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/TokenPage'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: List a character's tokens that stand
      tags: [Tokens]
    post:
      description: Needs an API key.
      operationId: createCharacterToken
      parameters: [{$ref: '#/components/parameters/CharacterPath'}]
      requestBody: {content: {application/json: {examples: {a player's link: {value: {name: Sam}}}, schema: {$ref: '#/components/schemas/NewCharacterToken'}}}, required: true}
      responses:
        "201": {content: {application/json: {schema: {$ref: '#/components/schemas/Token'}}}, description: Created, headers: {Location: {$ref: '#/components/headers/Location'}}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Make a token that follows a character from fight to fight
      tags: [Tokens]
  /v1/characters/{character}/tokens/{tid}:
    delete:
      description: Needs an API key.
      operationId: revokeCharacterToken
      parameters: [{$ref: '#/components/parameters/CharacterPath'}, {$ref: '#/components/parameters/TidPath'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}]
      responses:
        "204": {description: No Content, headers: {Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Revoke a character's token, and close its streams
      tags: [Tokens]
  /v1/characters/actions:
    post:
      description: Needs an API key.
      operationId: actAllBetweenFights
      parameters: [{$ref: '#/components/parameters/IdempotencyKeyHeader'}]
      requestBody:
        content:
          application/json: {examples: {for the whole coterie: {value: {minutes: 10080, tag: coterie, type: pass_time}}}, schema: {$ref: '#/components/schemas/CharactersAction'}}
        required: true
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/ActedAll'}}}
          description: OK
          headers: {Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Give several characters a command between fights, all or none
      tags: [Characters]
  /v1/characters/import:
    post:
      description: The body is the file, or a form with one or more. The format is detected. One bad character stores nothing. Needs an API key.
      operationId: importCharacters
      parameters:
        - description: Needed for a CSV. With nwod, an actor of Foundry's mta comes in for that system.
          in: query
          name: system
          schema: {$ref: '#/components/schemas/SystemId'}
        - description: Update in place the character with the same external_id, else the same system and name. The reply is 200 if nobody is new.
          in: query
          name: update
          schema: {type: boolean}
        - {description: 'Store nothing, and answer 200 with what would come in.', in: query, name: dry_run, schema: {type: boolean}}
        - {$ref: '#/components/parameters/IdempotencyKeyHeader'}
      requestBody:
        content:
          application/json: {examples: {progeny: {value: {attributes: {stamina: 3}, maxHealth: 6, name: Noor, skills: {brawl: 2}}}}, schema: {$ref: '#/components/schemas/CharacterFile'}}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {schema: {format: binary, type: string}}
          multipart/form-data: {schema: {$ref: '#/components/schemas/FileForm'}}
          text/csv: {schema: {type: string}}
          text/plain: {schema: {type: string}}
        required: true
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/ImportedCharacters'}}}, description: 'A dry run, or an update that adds nobody'}
        "201":
          content: {application/json: {schema: {$ref: '#/components/schemas/ImportedCharacters'}}}
          description: Created
          headers: {Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}, Location: {$ref: '#/components/headers/Location'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Import characters from Foundry, Progeny, a spreadsheet or stat blocks
      tags: [Characters]
  /v1/encounters:
    get:
      description: Needs an API key.
      operationId: listEncounters
      parameters:
        - {$ref: '#/components/parameters/SystemQuery'}
        - {in: query, name: status, schema: {enum: [setup, active, ended], type: string}}
        - {$ref: '#/components/parameters/ExternalIdQuery'}
        - {$ref: '#/components/parameters/LimitQuery'}
        - {$ref: '#/components/parameters/CursorQuery'}
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/EncounterSummaryPage'}}}, description: OK}
        default: {$ref: '#/components/responses/Failure'}
      summary: List the account's encounters, the newest first
      tags: [Encounters]
    post:
      description: Needs an API key.
      operationId: createEncounter
      parameters: [{$ref: '#/components/parameters/WidthQuery'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}]
      requestBody:
        content:
          application/json:
            examples:
              alley:
                value:
                  combatants:
                    - {name: Mara, player: true, side: coterie, traits: {dexterity: 3, firearms: 2, strength: 3}, weapons: [heavy_pistol]}
                    - {armor: kevlar_vest, name: Thug, pools: {physical: 4}, side: gang}
                  name: Alley
                  system: nwod
            schema: {$ref: '#/components/schemas/NewEncounter'}
        required: true
      responses:
        "201":
          content: {application/json: {schema: {$ref: '#/components/schemas/Encounter'}}}
          description: Created. Accept may ask for text/plain instead.
          headers: {Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}, Location: {$ref: '#/components/headers/Location'}}
          x-also: [text/plain]
        default: {$ref: '#/components/responses/Failure'}
      summary: Make an encounter
      tags: [Encounters]
  /v1/encounters/{id}:
    delete:
      description: Needs an API key.
      operationId: deleteEncounter
      parameters: [{$ref: '#/components/parameters/IdPath'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}, {$ref: '#/components/parameters/IfMatchHeader'}]
      responses:
        "204": {description: No Content, headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Delete an encounter, its log and its tokens
      tags: [Encounters]
    get:
      description: 'With `Accept: text/plain` it comes as an aligned tracker. Takes an API key or a token.'
      operationId: getEncounter
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {$ref: '#/components/parameters/WidthQuery'}
        - {$ref: '#/components/parameters/AsQuery'}
        - {$ref: '#/components/parameters/IfNoneMatchHeader'}
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/Encounter'}}}
          description: OK. Accept may ask for text/plain instead.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          x-also: [text/plain]
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      summary: Read an encounter
      tags: [Encounters]
    patch:
      description: For the Storyteller.
      operationId: patchEncounter
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {$ref: '#/components/parameters/WidthQuery'}
        - {$ref: '#/components/parameters/IdempotencyKeyHeader'}
        - {$ref: '#/components/parameters/IfMatchHeader'}
      requestBody:
        content: {application/json: {examples: {loose turns: {value: {options: {enforce_turns: false}}}}, schema: {$ref: '#/components/schemas/EncounterPatch'}}}
        required: true
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/Encounter'}}}
          description: OK. Accept may ask for text/plain instead.
          headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}
          x-also: [text/plain]
        default: {$ref: '#/components/responses/Failure'}
      summary: Edit an encounter's name, labels, preset, options or supplements
      tags: [Encounters]
  /v1/encounters/{id}/actions:
    post:
      description: 'One accepted command is one event and one commit; a refused one changes nothing. With `Accept: text/plain` the reply is the event''s summary. Takes an API key or a token.'
      operationId: act
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {$ref: '#/components/parameters/AsQuery'}
        - {$ref: '#/components/parameters/IdempotencyKeyHeader'}
        - {$ref: '#/components/parameters/IfMatchHeader'}
      requestBody:
        content:
          application/json:
            examples:
              cofd activate: {value: {actor: mara, power: mesmerize, target: thug, type: activate}}
              cofd adjust: {value: {amount: -1, resource: willpower, target: mara, type: adjust}}
              cofd aim: {value: {actor: mara, target: thug, type: aim}}
              cofd amend: {value: {change: {target: thug}, type: amend}}
              cofd answer: {value: {prompt: p7, type: answer}}
              cofd apply_damage: {value: {amount: 2, target: thug, type: apply_damage}}
              cofd apply_healing: {value: {amount: 1, target: mara, type: apply_healing}}
              cofd attack: {value: {actor: mara, target: thug, type: attack}}
              cofd auto: {value: {actors: [thug], type: auto}}
              cofd break_free: {value: {actor: mara, type: break_free}}
              cofd clear_condition: {value: {condition: winded, target: mara, type: clear_condition}}
              cofd clear_jam: {value: {actor: mara, type: clear_jam}}
              cofd covering_fire: {value: {actor: mara, targets: [thug], type: covering_fire}}
              cofd deactivate: {value: {actor: mara, power: stone_skin, type: deactivate}}
              cofd delay: {value: {actor: mara, type: delay}}
              cofd disarm: {value: {actor: mara, target: thug, type: disarm}}
              cofd dodge: {value: {actor: mara, type: dodge}}
              cofd down_and_dirty: {value: {actor: mara, target: thug, type: down_and_dirty}}
              cofd draw: {value: {actor: mara, type: draw, weapon: knife}}
              cofd drop: {value: {actor: mara, type: drop}}
              cofd drop_prone: {value: {actor: mara, type: drop_prone}}
              cofd end: {value: {type: end}}
              cofd end_turn: {value: {actor: mara, type: end_turn}}
              cofd extinguish: {value: {actor: mara, type: extinguish}}
              cofd flee: {value: {actor: mara, type: flee}}
              cofd forgo: {value: {actor: mara, type: forgo}}
              cofd frenzy_test: {value: {actor: mara, type: frenzy_test}}
              cofd grapple: {value: {actor: mara, target: thug, type: grapple}}
              cofd grapple_move: {value: {actor: mara, move: damage, type: grapple_move}}
              cofd killing_blow: {value: {actor: mara, target: thug, type: killing_blow}}
              cofd move: {value: {actor: mara, distance: 5, type: move}}
              cofd next_round: {value: {type: next_round}}
              cofd note: {value: {text: 'Sirens, two streets away.', type: note}}
              cofd pass_time: {value: {minutes: 15, type: pass_time}}
              cofd regenerate: {value: {actor: mara, type: regenerate}}
              cofd reload: {value: {actor: mara, type: reload}}
              cofd remove_stake: {value: {actor: mara, target: thug, type: remove_stake}}
              cofd reorder: {value: {order: [thug, mara], type: reorder}}
              cofd rest: {value: {nights: 3, type: rest}}
              cofd resume: {value: {actor: mara, type: resume}}
              cofd save: {value: {type: save}}
              cofd set_condition: {value: {condition: winded, modifiers: [{dice: -1}], rounds: 2, target: mara, type: set_condition}}
              cofd shapeshift: {value: {actor: mara, essence: true, form: gauru, type: shapeshift}}
              cofd spend: {value: {actor: mara, reason: a ritual, resource: willpower, type: spend}}
              cofd spend_vitae: {value: {actor: mara, for: heal, points: 1, type: spend_vitae}}
              cofd stabilize: {value: {actor: mara, target: thug, type: stabilize}}
              cofd stand: {value: {actor: mara, type: stand}}
              cofd start: {value: {type: start}}
              cofd surrender: {value: {actor: mara, type: surrender}}
              cofd test: {value: {actor: mara, reflexive: true, traits: [wits, composure], type: test}}
              cofd undo: {value: {type: undo}}
              larp activate: {value: {actor: mara, power: stone_skin, type: activate}}
              larp active_defense: {value: {actor: mara, skill: athletics, type: active_defense}}
              larp adjust: {value: {amount: -1, resource: blood, target: mara, type: adjust}}
              larp aim: {value: {actor: mara, target: thug, type: aim}}
              larp amend: {value: {change: {target: thug}, type: amend}}
              larp answer: {value: {prompt: p7, type: answer}}
              larp apply_damage: {value: {amount: 2, target: thug, type: apply_damage}}
              larp apply_healing: {value: {amount: 1, target: mara, type: apply_healing}}
              larp attack: {value: {actor: mara, target: thug, type: attack}}
              larp auto: {value: {actors: [thug], type: auto}}
              larp boost: {value: {actor: mara, stat: physical, type: boost}}
              larp clear_condition: {value: {condition: winded, target: mara, type: clear_condition}}
              larp deactivate: {value: {actor: mara, power: stone_skin, type: deactivate}}
              larp diablerize: {value: {actor: mara, target: thug, type: diablerize}}
              larp discipline: {value: {actor: mara, name: dread_gaze, target: thug, traits: [social, presence], type: discipline}}
              larp draw: {value: {actor: mara, type: draw, weapon: stake}}
              larp drop: {value: {actor: mara, type: drop}}
              larp end: {value: {type: end}}
              larp end_turn: {value: {actor: mara, type: end_turn}}
              larp extinguish: {value: {actor: mara, type: extinguish}}
              larp feed: {value: {actor: mara, target: thug, type: feed}}
              larp finish: {value: {actor: mara, target: thug, type: finish}}
              larp heal: {value: {actor: mara, type: heal}}
              larp leave: {value: {actor: mara, type: leave}}
              larp move: {value: {actor: mara, distance: 3, type: move}}
              larp move_other: {value: {actor: mara, distance: 2, target: thug, type: move_other, willing: true}}
              larp next_round: {value: {type: next_round}}
              larp note: {value: {text: 'Sirens, two streets away.', type: note}}
              larp pass_time: {value: {minutes: 15, type: pass_time}}
              larp reorder: {value: {order: [thug, mara], type: reorder}}
              larp rest: {value: {nights: 3, type: rest}}
              larp save: {value: {type: save}}
              larp set_condition: {value: {condition: winded, modifiers: [{dice: -1}], rounds: 2, target: mara, type: set_condition}}
              larp spend: {value: {actor: mara, reason: a ritual, resource: blood, type: spend}}
              larp start: {value: {type: start}}
              larp test: {value: {actor: mara, traits: [physical, athletics], type: test}}
              larp undo: {value: {type: undo}}
              nwod activate: {value: {actor: mara, power: mesmerize, target: thug, type: activate}}
              nwod adjust: {value: {amount: -1, resource: willpower, target: mara, type: adjust}}
              nwod aim: {value: {actor: mara, target: thug, type: aim}}
              nwod amend: {value: {change: {target: thug}, type: amend}}
              nwod answer: {value: {prompt: p7, type: answer}}
              nwod apply_damage: {value: {amount: 2, target: thug, type: apply_damage}}
              nwod apply_healing: {value: {amount: 1, target: mara, type: apply_healing}}
              nwod attack: {value: {actor: mara, target: thug, type: attack}}
              nwod auto: {value: {actors: [thug], type: auto}}
              nwod break_free: {value: {actor: mara, type: break_free}}
              nwod clear_condition: {value: {condition: winded, target: mara, type: clear_condition}}
              nwod clear_jam: {value: {actor: mara, type: clear_jam}}
              nwod coup_de_grace: {value: {actor: mara, target: thug, type: coup_de_grace}}
              nwod deactivate: {value: {actor: mara, power: stone_skin, type: deactivate}}
              nwod delay: {value: {actor: mara, type: delay}}
              nwod dodge: {value: {actor: mara, type: dodge}}
              nwod draw: {value: {actor: mara, type: draw, weapon: knife}}
              nwod drop: {value: {actor: mara, type: drop}}
              nwod drop_prone: {value: {actor: mara, type: drop_prone}}
              nwod end: {value: {type: end}}
              nwod end_turn: {value: {actor: mara, type: end_turn}}
              nwod extinguish: {value: {actor: mara, type: extinguish}}
              nwod flee: {value: {actor: mara, type: flee}}
              nwod frenzy_test: {value: {actor: mara, type: frenzy_test}}
              nwod grapple: {value: {actor: mara, target: thug, type: grapple}}
              nwod grapple_move: {value: {actor: mara, move: damage, type: grapple_move}}
              nwod move: {value: {actor: mara, distance: 5, type: move}}
              nwod next_round: {value: {type: next_round}}
              nwod note: {value: {text: 'Sirens, two streets away.', type: note}}
              nwod pass_time: {value: {minutes: 15, type: pass_time}}
              nwod regenerate: {value: {actor: mara, type: regenerate}}
              nwod release: {value: {actor: mara, type: release}}
              nwod reload: {value: {actor: mara, type: reload}}
              nwod remove_stake: {value: {actor: mara, target: thug, type: remove_stake}}
              nwod reorder: {value: {order: [thug, mara], type: reorder}}
              nwod rest: {value: {nights: 3, type: rest}}
              nwod resume: {value: {actor: mara, type: resume}}
              nwod save: {value: {type: save}}
              nwod set_condition: {value: {condition: winded, modifiers: [{dice: -1}], rounds: 2, target: mara, type: set_condition}}
              nwod shapeshift: {value: {actor: mara, essence: true, form: gauru, type: shapeshift}}
              nwod spend: {value: {actor: mara, reason: a ritual, resource: willpower, type: spend}}
              nwod spend_vitae: {value: {actor: mara, for: heal, points: 1, type: spend_vitae}}
              nwod stabilize: {value: {actor: mara, target: thug, type: stabilize}}
              nwod stand: {value: {actor: mara, type: stand}}
              nwod start: {value: {type: start}}
              nwod test: {value: {actor: mara, reflexive: true, traits: [wits, composure], type: test}}
              nwod undo: {value: {type: undo}}
              v5 activate: {value: {actor: mara, power: prowess, type: activate}}
              v5 adjust: {value: {amount: -1, resource: willpower, target: mara, type: adjust}}
              v5 aim: {value: {actor: mara, target: thug, type: aim}}
              v5 all_out_defense: {value: {actor: mara, type: all_out_defense}}
              v5 amend: {value: {change: {target: thug}, type: amend}}
              v5 answer: {value: {prompt: p7, type: answer}}
              v5 apply_damage: {value: {amount: 2, target: thug, type: apply_damage}}
              v5 apply_healing: {value: {amount: 1, target: mara, type: apply_healing}}
              v5 attack: {value: {actor: mara, target: thug, type: attack}}
              v5 auto: {value: {actors: [thug], type: auto}}
              v5 bite: {value: {actor: mara, target: thug, type: bite}}
              v5 block: {value: {actor: mara, target: thug, traits: [strength, brawl], type: block}}
              v5 chase: {value: {actor: mara, target: thug, type: chase}}
              v5 clear_condition: {value: {condition: winded, target: mara, type: clear_condition}}
              v5 concede: {value: {actor: mara, type: concede}}
              v5 deactivate: {value: {actor: mara, power: stone_skin, type: deactivate}}
              v5 draw: {value: {actor: mara, type: draw, weapon: unarmed}}
              v5 drop: {value: {actor: mara, type: drop}}
              v5 end: {value: {type: end}}
              v5 end_turn: {value: {actor: mara, type: end_turn}}
              v5 extinguish: {value: {actor: mara, type: extinguish}}
              v5 feed: {value: {actor: mara, type: feed}}
              v5 flee: {value: {actor: mara, type: flee}}
              v5 frenzy_test: {value: {actor: mara, difficulty: 3, type: frenzy_test}}
              v5 grapple: {value: {actor: mara, target: thug, type: grapple}}
              v5 grapple_move: {value: {actor: mara, move: damage, type: grapple_move}}
              v5 hold_the_beast: {value: {actor: mara, type: hold_the_beast}}
              v5 ignore_wounds: {value: {actor: mara, type: ignore_wounds}}
              v5 maneuver: {value: {actor: mara, difficulty: 2, gain: dice, traits: [dexterity, athletics], type: maneuver}}
              v5 mend: {value: {actor: mara, type: mend}}
              v5 minor: {value: {actor: mara, type: minor, what: move}}
              v5 next_round: {value: {type: next_round}}
              v5 note: {value: {text: 'Sirens, two streets away.', type: note}}
              v5 one_roll: {value: {actors: [{id: mara, traits: [strength, brawl]}], difficulty: 3, type: one_roll}}
              v5 pass: {value: {actor: mara, type: pass}}
              v5 pass_time: {value: {minutes: 15, type: pass_time}}
              v5 release: {value: {actor: mara, type: release}}
              v5 reorder: {value: {order: [thug, mara], type: reorder}}
              v5 rest: {value: {nights: 3, type: rest}}
              v5 rouse: {value: {actor: mara, type: rouse}}
              v5 save: {value: {type: save}}
              v5 set_condition: {value: {condition: winded, modifiers: [{dice: -1}], rounds: 2, target: mara, type: set_condition}}
              v5 shapeshift: {value: {actor: mara, form: war, type: shapeshift}}
              v5 social_attack: {value: {actor: mara, against: [composure, insight], target: thug, traits: [manipulation, intimidation], type: social_attack}}
              v5 spend: {value: {actor: mara, reason: a ritual, resource: willpower, type: spend}}
              v5 stand: {value: {actor: mara, type: stand}}
              v5 start: {value: {type: start}}
              v5 test: {value: {actor: mara, difficulty: 3, traits: [wits, awareness], type: test}}
              v5 undo: {value: {type: undo}}
              v20 activate: {value: {actor: mara, power: horrid_form, type: activate}}
              v20 adjust: {value: {amount: -1, resource: willpower, target: mara, type: adjust}}
              v20 aim: {value: {actor: mara, target: thug, type: aim}}
              v20 ambush: {value: {actor: mara, target: thug, type: ambush}}
              v20 amend: {value: {change: {target: thug}, type: amend}}
              v20 answer: {value: {prompt: p7, type: answer}}
              v20 apply_damage: {value: {amount: 2, target: thug, type: apply_damage}}
              v20 apply_healing: {value: {amount: 1, target: mara, type: apply_healing}}
              v20 attack: {value: {actor: mara, target: thug, type: attack}}
              v20 auto: {value: {actors: [thug], type: auto}}
              v20 break_free: {value: {actor: mara, type: break_free}}
              v20 clear_condition: {value: {condition: winded, target: mara, type: clear_condition}}
              v20 clear_jam: {value: {actor: mara, type: clear_jam}}
              v20 deactivate: {value: {actor: mara, power: stone_skin, type: deactivate}}
              v20 declare: {value: {actions: [{target: thug, type: attack}], actor: mara, type: declare}}
              v20 delay: {value: {actor: mara, type: delay}}
              v20 draw: {value: {actor: mara, type: draw, weapon: knife}}
              v20 drop: {value: {actor: mara, type: drop}}
              v20 end: {value: {type: end}}
              v20 end_turn: {value: {actor: mara, type: end_turn}}
              v20 extinguish: {value: {actor: mara, type: extinguish}}
              v20 flee: {value: {actor: mara, type: flee}}
              v20 frenzy_test: {value: {actor: mara, difficulty: 6, type: frenzy_test}}
              v20 hold_the_beast: {value: {actor: mara, type: hold_the_beast}}
              v20 ignore_wounds: {value: {actor: mara, type: ignore_wounds}}
              v20 move: {value: {actor: mara, distance: 1, type: move}}
              v20 next_round: {value: {type: next_round}}
              v20 note: {value: {text: 'Sirens, two streets away.', type: note}}
              v20 pass_time: {value: {minutes: 15, type: pass_time}}
              v20 release: {value: {actor: mara, type: release}}
              v20 reload: {value: {actor: mara, type: reload}}
              v20 remove_stake: {value: {actor: mara, target: thug, type: remove_stake}}
              v20 reorder: {value: {order: [thug, mara], type: reorder}}
              v20 rest: {value: {nights: 3, type: rest}}
              v20 resume: {value: {actor: mara, type: resume}}
              v20 save: {value: {type: save}}
              v20 set_condition: {value: {condition: winded, modifiers: [{dice: -1}], rounds: 2, target: mara, type: set_condition}}
              v20 shapeshift: {value: {actor: mara, form: crinos, type: shapeshift}}
              v20 spend: {value: {actor: mara, reason: a ritual, resource: willpower, type: spend}}
              v20 spend_blood: {value: {actor: mara, for: strength, points: 1, type: spend_blood}}
              v20 squeeze: {value: {actor: mara, type: squeeze}}
              v20 stand: {value: {actor: mara, type: stand}}
              v20 start: {value: {type: start}}
              v20 test: {value: {actor: mara, difficulty: 7, traits: [dexterity, athletics], type: test}}
              v20 undo: {value: {type: undo}}
            schema: {$ref: '#/components/schemas/Action'}
        required: true
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
          description: OK. Accept may ask for text/plain instead.
          headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}
          x-also: [text/plain]
        default: {$ref: '#/components/responses/Failure'}
      summary: Give a command
      tags: [Play]
  /v1/encounters/{id}/combatants:
    get:
      description: Takes an API key or a token.
      operationId: listCombatants
      parameters: [{$ref: '#/components/parameters/IdPath'}, {$ref: '#/components/parameters/AsQuery'}, {$ref: '#/components/parameters/IfNoneMatchHeader'}]
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/CombatantList'}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      summary: List the combatants; never paged
      tags: [Combatants]
    post:
      description: For the Storyteller.
      operationId: addCombatants
      parameters: [{$ref: '#/components/parameters/IdPath'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}, {$ref: '#/components/parameters/IfMatchHeader'}]
      requestBody:
        content:
          application/json: {examples: {reinforcements: {value: {count: 2, name: Guard, pools: {physical: 5}, side: gang}}}, schema: {$ref: '#/components/schemas/Arrival'}}
        required: true
      responses:
        "201":
          content: {application/json: {schema: {$ref: '#/components/schemas/Added'}}}
          description: Created
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}
            Location: {$ref: '#/components/headers/Location'}
        default: {$ref: '#/components/responses/Failure'}
      summary: Add a combatant, a count of them, or a list
      tags: [Combatants]
  /v1/encounters/{id}/combatants/{cid}:
    delete:
      description: For the Storyteller.
      operationId: removeCombatant
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {$ref: '#/components/parameters/CidPath'}
        - {$ref: '#/components/parameters/IdempotencyKeyHeader'}
        - {$ref: '#/components/parameters/IfMatchHeader'}
      responses:
        "204": {description: No Content, headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Take a combatant out of the encounter
      tags: [Combatants]
    get:
      description: Takes an API key or a token.
      operationId: getCombatant
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {$ref: '#/components/parameters/CidPath'}
        - {$ref: '#/components/parameters/AsQuery'}
        - {$ref: '#/components/parameters/IfNoneMatchHeader'}
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/Combatant'}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      summary: Read a combatant
      tags: [Combatants]
    patch:
      description: A player may edit only `control.ask`, `control.defaults` and `intent`, of their own. Takes an API key or a token.
      operationId: patchCombatant
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {$ref: '#/components/parameters/CidPath'}
        - {$ref: '#/components/parameters/AsQuery'}
        - {$ref: '#/components/parameters/IdempotencyKeyHeader'}
        - {$ref: '#/components/parameters/IfMatchHeader'}
      requestBody:
        content: {application/json: {examples: {ask the player: {value: {control: {ask: [defense]}}}}, schema: {$ref: '#/components/schemas/CombatantPatch'}}}
        required: true
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/Combatant'}}}
          description: OK
          headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Edit a combatant
      tags: [Combatants]
  /v1/encounters/{id}/combatants/{cid}/actions:
    get:
      description: Enough to draw a form, from the same checks that refuse a command. Takes an API key or a token.
      operationId: listLegalActions
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {$ref: '#/components/parameters/CidPath'}
        - description: Only the actions that are available now. The ETag is then that of the list, not of the version.
          in: query
          name: available
          schema: {type: boolean}
        - {$ref: '#/components/parameters/AsQuery'}
        - {$ref: '#/components/parameters/IfNoneMatchHeader'}
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/LegalActions'}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      summary: List what a combatant may do now
      tags: [Play]
  /v1/encounters/{id}/combatants/{cid}/update:
    get:
      description: The reply is the flat object that `actor.update()` takes. Takes an API key or a token.
      operationId: getActorUpdate
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {$ref: '#/components/parameters/CidPath'}
        - description: The one for the encounter's system, if left out.
          in: query
          name: format
          schema: {enum: [foundry_wod5e, foundry_worldofdarkness, foundry_mta], type: string}
        - {$ref: '#/components/parameters/AsQuery'}
        - {$ref: '#/components/parameters/IfNoneMatchHeader'}
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/ActorUpdate'}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      summary: Give a combatant's wounds and resources as an update for Foundry
      tags: [Combatants]
  /v1/encounters/{id}/completions:
    get:
      description: Takes an API key or a token.
      operationId: listCompletions
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {description: The line as far as the cursor. End it with a space to ask what could come next., in: query, name: line, schema: {maxLength: 4000, type: string}}
        - {$ref: '#/components/parameters/AsQuery'}
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/Completions'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: List the ways in which a line could go on
      tags: [Play]
  /v1/encounters/{id}/damage-log:
    get:
      description: As CSV it is the whole log, unless `limit` is given. Takes an API key or a token.
      operationId: listDamage
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {in: query, name: source, schema: {maxLength: 200, type: string}}
        - {in: query, name: target, schema: {maxLength: 200, type: string}}
        - {in: query, name: round, schema: {maximum: 1000000, minimum: 0, type: integer}}
        - {in: query, name: kind, schema: {enum: [damage, healing], type: string}}
        - {in: query, name: include_undone, schema: {type: boolean}}
        - {$ref: '#/components/parameters/LimitQuery'}
        - {$ref: '#/components/parameters/CursorQuery'}
        - {in: query, name: format, schema: {enum: [json, csv], type: string}}
        - {$ref: '#/components/parameters/AsQuery'}
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/DamageRowPage'}}}, description: OK. Accept may ask for text/csv instead., x-also: [text/csv]}
        default: {$ref: '#/components/responses/Failure'}
      summary: Read the damage log
      tags: [Play]
  /v1/encounters/{id}/events:
    get:
      description: Takes an API key or a token.
      operationId: listEvents
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {description: Only events with a higher seq., in: query, name: after, schema: {maximum: 1000000000, minimum: 0, type: integer}}
        - {description: 'If there is none yet, wait for up to so many seconds.', in: query, name: wait, schema: {maximum: 60, minimum: 0, type: integer}}
        - description: asc, if left out. With desc the newest comes first, and next leads to older ones.
          in: query
          name: order
          schema: {enum: [asc, desc], type: string}
        - {$ref: '#/components/parameters/LimitQuery'}
        - {$ref: '#/components/parameters/CursorQuery'}
        - {$ref: '#/components/parameters/AsQuery'}
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/EventPage'}}}, description: OK. Accept may ask for text/plain instead., x-also: [text/plain]}
        default: {$ref: '#/components/responses/Failure'}
      summary: Read the log, or wait for it
      tags: [Play]
  /v1/encounters/{id}/export:
    get:
      description: Its state, any paused action, its log and its undo history; no tokens and no seed. For the Storyteller.
      operationId: exportEncounter
      parameters: [{$ref: '#/components/parameters/IdPath'}]
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/EncounterFile'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: Export an encounter as one file
      tags: [Encounters]
  /v1/encounters/{id}/lines:
    post:
      description: 'As `mara shoots thug head +2 high ground`. It is answered as the same command in JSON would be, or with that JSON on a dry run. With `Accept: text/plain` a refusal is a line of text too. Takes an API key or a token.'
      operationId: say
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {description: 'Answer with the command that the line stands for, and do nothing.', in: query, name: dry_run, schema: {type: boolean}}
        - {$ref: '#/components/parameters/AsQuery'}
        - {$ref: '#/components/parameters/IdempotencyKeyHeader'}
        - {$ref: '#/components/parameters/IfMatchHeader'}
      requestBody: {content: {text/plain: {example: mara attack thug, schema: {type: string}}}, required: true}
      responses:
        "200":
          content: {application/json: {schema: {anyOf: [{$ref: '#/components/schemas/Event'}, {$ref: '#/components/schemas/ParsedLine'}]}}}
          description: OK. Accept may ask for text/plain instead.
          headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}
          x-also: [text/plain]
        default: {content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}, text/plain: {schema: {type: string}}}, description: A refusal}
      summary: Give a command as one line of text
      tags: [Play]
  /v1/encounters/{id}/preview:
    post:
      description: The body is checked as a command is, and `end_turn` is ignored. Players and spectators may ask only if the option `npc_detail` is `full`. Takes an API key or a token.
      operationId: previewAction
      parameters: [{$ref: '#/components/parameters/IdPath'}, {$ref: '#/components/parameters/AsQuery'}]
      requestBody:
        content: {application/json: {examples: {for the head: {value: {called_shot: head, target: thug, type: attack}}}, schema: {$ref: '#/components/schemas/SupposedAction'}}}
        required: true
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/Preview'}}}, description: OK. Accept may ask for text/plain instead., x-also: [text/plain]}
        default: {$ref: '#/components/responses/Failure'}
      summary: Work out the odds of an action, and change nothing
      tags: [Odds]
  /v1/encounters/{id}/simulations:
    post:
      description: 'It starts from the encounter as it stands, in `setup` too. With `Accept: text/plain` the result comes as a table. For the Storyteller.'
      operationId: simulate
      parameters: [{$ref: '#/components/parameters/IdPath'}]
      requestBody:
        content:
          application/json:
            examples: {a desperate coterie: {value: {runs: 10000, seed: 7, tactics: {coterie: {target: weakest, willpower: true}}}}}
            schema: {$ref: '#/components/schemas/NewSimulation'}
        required: true
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/Simulation'}}}
          description: OK. Accept may ask for text/plain instead.
          x-also: [text/plain]
        default: {$ref: '#/components/responses/Failure'}
      summary: Play the fight out many times, and change nothing
      tags: [Odds]
  /v1/encounters/{id}/stream:
    get:
      description: Unnamed events whose `id` is the `seq` and whose data is an Event. `Last-Event-ID` wins over `after`. A comment comes every 15 seconds. Takes an API key or a token.
      operationId: streamEvents
      parameters:
        - {$ref: '#/components/parameters/IdPath'}
        - {description: 'Only events with a higher seq; the whole log, if left out.', in: query, name: after, schema: {maximum: 1000000000, minimum: 0, type: integer}}
        - {description: 'A token, for a browser''s EventSource. Never an API key.', in: query, name: token, schema: {maxLength: 200, type: string}}
        - {$ref: '#/components/parameters/AsQuery'}
        - {description: The seq of the last event that arrived., in: header, name: Last-Event-ID, schema: {type: string}}
      responses: {"200": {content: {text/event-stream: {schema: {$ref: '#/components/schemas/StreamFrame'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: Follow the log as server-sent events
      tags: [Play]
  /v1/encounters/{id}/tokens:
    get:
      description: For the Storyteller.
      operationId: listTokens
      parameters: [{$ref: '#/components/parameters/IdPath'}, {$ref: '#/components/parameters/LimitQuery'}, {$ref: '#/components/parameters/CursorQuery'}]
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/TokenPage'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: List the tokens that stand
      tags: [Tokens]
    post:
      description: For the Storyteller.
      operationId: createToken
      parameters: [{$ref: '#/components/parameters/IdPath'}]
      requestBody:
        content: {application/json: {examples: {player: {value: {combatants: [mara], role: player}}}, schema: {$ref: '#/components/schemas/NewToken'}}}
        required: true
      responses:
        "201": {content: {application/json: {schema: {$ref: '#/components/schemas/Token'}}}, description: Created, headers: {Location: {$ref: '#/components/headers/Location'}}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Make a token for a player, a spectator or a co-Storyteller
      tags: [Tokens]
  /v1/encounters/{id}/tokens/{tid}:
    delete:
      description: For the Storyteller.
      operationId: revokeToken
      parameters: [{$ref: '#/components/parameters/IdPath'}, {$ref: '#/components/parameters/TidPath'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}]
      responses:
        "204": {description: No Content, headers: {Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Revoke a token, and close its streams
      tags: [Tokens]
  /v1/encounters/import:
    post:
      description: It gets a new id and new dice. An external_id that is taken, and links to characters that the account does not have, are dropped. The body is the file, or a form with that one part. A damaged file is refused whole. Needs an API key.
      operationId: importEncounter
      parameters: [{$ref: '#/components/parameters/WidthQuery'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}]
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/EncounterFile'}}, multipart/form-data: {schema: {$ref: '#/components/schemas/FileForm'}}}
        required: true
      responses:
        "201":
          content: {application/json: {schema: {$ref: '#/components/schemas/Encounter'}}}
          description: Created. Accept may ask for text/plain instead.
          headers: {Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}, Location: {$ref: '#/components/headers/Location'}}
          x-also: [text/plain]
        default: {$ref: '#/components/responses/Failure'}
      summary: Make an encounter from an exported file
      tags: [Encounters]
  /v1/me:
    get:
      description: Takes an API key or a token.
      operationId: getMe
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/Me'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: Say what this key or token opens
      tags: [Tokens]
  /v1/odds:
    post:
      description: 'With `Accept: text/plain` they come as a bar chart. Takes an API key or a token.'
      operationId: getOdds
      requestBody: {content: {application/json: {examples: {nine again: {value: {again: 9, pool: 6, system: nwod}}}, schema: {$ref: '#/components/schemas/Pool'}}}, required: true}
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/PoolOdds'}}}, description: OK. Accept may ask for text/plain instead., x-also: [text/plain]}
        default: {$ref: '#/components/responses/Failure'}
      summary: Work out the exact odds of one pool
      tags: [Odds]
  /v1/rolls:
    post:
      description: Takes an API key or a token.
      operationId: roll
      parameters: [{$ref: '#/components/parameters/IdempotencyKeyHeader'}]
      requestBody: {content: {application/json: {examples: {nine again: {value: {again: 9, pool: 6, system: nwod}}}, schema: {$ref: '#/components/schemas/Pool'}}}, required: true}
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/Roll'}}}
          description: OK
          headers: {Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Roll one pool, with no encounter
      tags: [Systems]
  /v1/supplements:
    get:
      description: Needs an API key.
      operationId: listSupplements
      parameters:
        - {$ref: '#/components/parameters/SystemQuery'}
        - {$ref: '#/components/parameters/NameQuery'}
        - {$ref: '#/components/parameters/LimitQuery'}
        - {$ref: '#/components/parameters/CursorQuery'}
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/SupplementPage'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: List the account's supplements, the oldest first
      tags: [Supplements]
    post:
      description: It needs `system` and `name`. A bad document is refused whole, with a pointer to each fault. Needs an API key.
      operationId: createSupplement
      parameters: [{$ref: '#/components/parameters/IdempotencyKeyHeader'}]
      requestBody:
        content:
          application/json:
            examples:
              a chronicle:
                value:
                  name: Our chronicle
                  options: {split_pools: free}
                  powers: [{cost: {blood: 1}, effects: [{dice: 2, to: soak}], id: stone_skin, needs: {fortitude: 2}}]
                  stock: [{id: shovelhead, pools: {physical: 5}}]
                  system: v20
                  weapons: [{base: rifle, damage: 10, id: elephant_gun}]
            schema: {$ref: '#/components/schemas/Supplement'}
        required: true
      responses:
        "201":
          content: {application/json: {schema: {$ref: '#/components/schemas/StoredSupplement'}}}
          description: Created
          headers: {Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}, Location: {$ref: '#/components/headers/Location'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Store a table's house rules
      tags: [Supplements]
  /v1/supplements/{supplement}:
    delete:
      description: Needs an API key.
      operationId: deleteSupplement
      parameters: [{$ref: '#/components/parameters/SupplementPath'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}, {$ref: '#/components/parameters/IfMatchHeader'}]
      responses:
        "204": {description: No Content, headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Delete a supplement, and none of its copies
      tags: [Supplements]
    get:
      description: Needs an API key.
      operationId: getSupplement
      parameters: [{$ref: '#/components/parameters/SupplementPath'}, {$ref: '#/components/parameters/IfNoneMatchHeader'}]
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/StoredSupplement'}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      summary: Read a supplement
      tags: [Supplements]
    put:
      description: Encounters and characters keep the copies that they took. Needs an API key.
      operationId: replaceSupplement
      parameters: [{$ref: '#/components/parameters/SupplementPath'}, {$ref: '#/components/parameters/IdempotencyKeyHeader'}, {$ref: '#/components/parameters/IfMatchHeader'}]
      requestBody:
        content:
          application/json:
            examples:
              a chronicle:
                value:
                  name: Our chronicle
                  options: {split_pools: free}
                  powers: [{cost: {blood: 1}, effects: [{dice: 2, to: soak}], id: stone_skin, needs: {fortitude: 2}}]
                  stock: [{id: shovelhead, pools: {physical: 5}}]
                  system: v20
                  weapons: [{base: rifle, damage: 10, id: elephant_gun}]
            schema: {$ref: '#/components/schemas/Supplement'}
        required: true
      responses:
        "200":
          content: {application/json: {schema: {$ref: '#/components/schemas/StoredSupplement'}}}
          description: OK
          headers: {ETag: {$ref: '#/components/headers/ETag'}, Idempotent-Replayed: {$ref: '#/components/headers/Idempotent-Replayed'}}
        default: {$ref: '#/components/responses/Failure'}
      summary: Replace a supplement
      tags: [Supplements]
  /v1/systems:
    get:
      description: Takes an API key or a token.
      operationId: listSystems
      parameters:
        - {description: Only the id and the name of each., in: query, name: brief, schema: {type: boolean}}
        - {$ref: '#/components/parameters/LimitQuery'}
        - {$ref: '#/components/parameters/CursorQuery'}
        - {$ref: '#/components/parameters/IfNoneMatchHeader'}
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/DescriptionPage'}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      summary: List the rule systems
      tags: [Systems]
  /v1/systems/{system}:
    get:
      description: Its options and presets, traits, phases, damage types, actions with a JSON Schema each, rolls, choices, gear and conditions. Takes an API key or a token.
      operationId: getSystem
      parameters: [{$ref: '#/components/parameters/SystemPath'}, {$ref: '#/components/parameters/IfNoneMatchHeader'}]
      responses:
        "200": {content: {application/json: {schema: {$ref: '#/components/schemas/Description'}}}, description: OK, headers: {ETag: {$ref: '#/components/headers/ETag'}}}
        "304": {description: Not Modified}
        default: {$ref: '#/components/responses/Failure'}
      summary: Describe a rule system
      tags: [Systems]
  /v1/systems/{system}/powers:
    get:
      description: A supplement takes any of them back, changed or not, under any id. Takes an API key or a token.
      operationId: listPowers
      parameters: [{$ref: '#/components/parameters/SystemPath'}]
      responses: {"200": {content: {application/json: {schema: {$ref: '#/components/schemas/PowerList'}}}, description: OK}, default: {$ref: '#/components/responses/Failure'}}
      summary: List a system's own powers; never paged
      tags: [Systems]
components:
  headers:
    ETag:
      description: 'Of an encounter, a character or a supplement: its version, and on a read that is not an API key''s JSON, a hyphen and a suffix. Of a fixed document or the available actions: a digest.'
      schema: {type: string}
    Idempotent-Replayed: {description: true on the reply to a retry., schema: {type: string}}
    Location: {description: What was made., schema: {type: string}}
  parameters:
    AccountPath: {in: path, name: account, required: true, schema: {type: string}}
    AsQuery:
      description: 'With an API key: spectator, or the ids of a player''s combatants with commas between. The request then has the view and the rights of such a token.'
      in: query
      name: as
      schema: {maxLength: 2000, type: string}
    CharacterPath: {in: path, name: character, required: true, schema: {type: string}}
    CidPath: {in: path, name: cid, required: true, schema: {type: string}}
    CursorQuery: {description: The next of the page before., in: query, name: cursor, schema: {maxLength: 200, type: string}}
    ExternalIdQuery: {in: query, name: external_id, schema: {maxLength: 200, type: string}}
    IdPath: {in: path, name: id, required: true, schema: {type: string}}
    IdempotencyKeyHeader:
      description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
      in: header
      name: Idempotency-Key
      schema: {type: string}
    IfMatchHeader: {description: Go ahead only if the version is still this ETag's., in: header, name: If-Match, schema: {type: string}}
    IfNoneMatchHeader: {description: 'The ETag of an earlier read with the same credential, query and Accept.', in: header, name: If-None-Match, schema: {type: string}}
    LimitQuery: {description: '100, if left out.', in: query, name: limit, schema: {maximum: 1000, minimum: 1, type: integer}}
    NameQuery: {description: 'The whole name, in any letter case.', in: query, name: name, schema: {maxLength: 200, type: string}}
    SupplementPath: {in: path, name: supplement, required: true, schema: {type: string}}
    SystemPath: {in: path, name: system, required: true, schema: {type: string}}
    SystemQuery: {in: query, name: system, schema: {$ref: '#/components/schemas/SystemId'}}
    TidPath: {in: path, name: tid, required: true, schema: {type: string}}
    WidthQuery:
      description: 'With Accept: text/plain, the most columns that a line of the tracker may take.'
      in: query
      name: width
      schema: {maximum: 1000, minimum: 20, type: integer}
  responses:
    Failure:
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
      description: 400 malformed JSON; 401; 403; 404; 409 a refusal by the rules; 412 stale version; 413 too large; 422 invalid; 429; 503 the database is away.
  schemas:
    Account: {properties: {created_at: {format: date-time, type: string}, id: {type: string}, name: {type: string}}, required: [id, name, created_at], type: object}
    AccountPage:
      properties:
        items: {items: {$ref: '#/components/schemas/Account'}, type: array}
        next: {description: 'The cursor of the next page, or null after the last.', type: [string, "null"]}
      required: [items, next]
      type: object
    Acted:
      properties:
        character: {$ref: '#/components/schemas/Character'}
        damage: {items: {$ref: '#/components/schemas/Damage'}, type: array}
        rolls: {items: {$ref: '#/components/schemas/SeenRoll'}, type: array}
        summary: {type: string}
        warnings: {items: {$ref: '#/components/schemas/Notice'}, type: array}
      required: [summary, rolls, damage, warnings, character]
      type: object
    ActedAll: {properties: {items: {items: {$ref: '#/components/schemas/Acted'}, type: array}}, required: [items], type: object}
    Action:
      anyOf:
        - {$ref: '#/components/schemas/NwodAction'}
        - {$ref: '#/components/schemas/CofdAction'}
        - {$ref: '#/components/schemas/V20Action'}
        - {$ref: '#/components/schemas/V5Action'}
        - {$ref: '#/components/schemas/LarpAction'}
    ActionAmend:
      additionalProperties: false
      description: 'Play the last command again with the dice that fell: with more modifiers, a change, other answers or extra dice.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        change: {$ref: '#/components/schemas/Change', description: 'A merge patch over the command: another target, cover, willpower.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: amend, type: string}
      required: [type]
      type: object
    ActionAnswer:
      additionalProperties: false
      description: Answer the prompt of a paused action, with a choice, positions, faces, successes or a total.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        choice: {description: The value of one of the prompt's choices., maxLength: 200, type: string, x-names: answer}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        extra:
          description: 'In an amend: only the dice that the roll needs beside those that fell.'
          items: {maximum: 10, minimum: 0, type: integer}
          maxItems: 500
          minItems: 0
          type: array
        faces: {description: 'The first throw, then each re-rolled or added die.', items: {maximum: 10, minimum: 0, type: integer}, maxItems: 500, minItems: 0, type: array}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        outcome: {description: 'What a count cannot tell, such as a botch.', maxLength: 200, type: string, x-names: outcome}
        positions: {description: 'The dice picked, counted from 0.', items: {maximum: 499, minimum: 0, type: integer}, maxItems: 100, minItems: 0, type: array}
        prompt: {description: 'The id of the prompt. With nothing else, the default is taken or the server rolls.', maxLength: 200, type: string}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        successes: {description: The successes that the dice showed., maximum: 200, minimum: 0, type: integer}
        total: {description: 'For initiative and tables: the die and its bonus together.', maximum: 200, minimum: -100, type: integer}
        type: {const: answer, type: string}
      required: [type, prompt]
      type: object
    ActionAuto:
      additionalProperties: false
      description: Play turns by the combatants' tactics, until the turn comes to anyone else or a prompt opens. Each thing that they do can be undone on its own.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Combatants or sides; all who are not player characters, if left out. Someone hidden must be named singly, not by side.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rounds: {description: 'Stop once so many rounds have ended; 1, if left out.', maximum: 20, minimum: 1, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: auto, type: string}
      required: [type]
      type: object
    ActionClearCondition:
      additionalProperties: false
      description: Take a condition away.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        condition: {maxLength: 200, type: string, x-names: condition}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: clear_condition, type: string}
      required: [type, condition]
      type: object
    ActionDeactivate:
      additionalProperties: false
      description: End one of the combatant's powers, on everyone who bears it. It is free.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        power: {description: A power that the combatant keeps up., maxLength: 200, type: string, x-names: power}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: deactivate, type: string}
      required: [type, power]
      type: object
    ActionDescription:
      properties:
        common: {description: True for one that deserves a button of its own while it is available., type: boolean}
        description: {type: string}
        example: {additionalProperties: true, type: object}
        has_actor: {type: boolean}
        label: {type: string}
        schema: {additionalProperties: {}, description: The JSON Schema of the whole body., type: object}
        storyteller: {description: True if players may not use it., type: boolean}
        type: {type: string}
        when: {description: The statuses of an encounter in which it may be used., items: {type: string}, type: array}
      required: [type, label, description, storyteller, has_actor, common, when, schema, example]
      type: object
    ActionDrop:
      additionalProperties: false
      description: Let a ready weapon fall. It is free, on anyone's turn; draw picks it up again.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: drop, type: string}
        weapon: {description: 'The ready weapon, if left out.', maxLength: 200, type: string, x-names: weapon}
      required: [type]
      type: object
    ActionEnd:
      additionalProperties: false
      description: End the encounter.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        overwrite: {description: 'With save, replace wounds that have changed in the roster since the character joined.', type: boolean}
        save: {description: 'Write tracks, resources and lasting conditions back to the roster.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: end, type: string}
      required: [type]
      type: object
    ActionEndTurn:
      additionalProperties: false
      description: Pass the turn on. A turn ends no other way, since a move may follow the action.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: end_turn, type: string}
      required: [type]
      type: object
    ActionNextRound:
      additionalProperties: false
      description: End every turn that is left in this round. What ticks on those turns still ticks.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: next_round, type: string}
      required: [type]
      type: object
    ActionNote:
      additionalProperties: false
      description: Write a line in the log.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        private: {description: Show it to the Storyteller alone., type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        text: {description: What to write in the log., maxLength: 4000, type: string}
        type: {const: note, type: string}
      required: [type, text]
      type: object
    ActionPassTime:
      additionalProperties: false
      description: 'Let time go by for everyone: bleeding, healing and whatever wears off.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        days: {maximum: 3650, minimum: 1, type: integer}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        hours: {maximum: 87600, minimum: 1, type: integer}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        minutes: {description: 'Minutes, hours and days add up, to ten years at most.', maximum: 5256000, minimum: 1, type: integer}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: pass_time, type: string}
      required: [type]
      type: object
    ActionRef:
      properties: {seq: {description: The event that began the action., type: integer}, state: {$ref: '#/components/schemas/ActionRefState'}, type: {type: string}}
      required: [seq, type, state]
      type: object
    ActionRefState: {enum: [paused, done, cancelled], type: string}
    ActionReorder:
      additionalProperties: false
      description: Set the order by hand from now on. The current turn goes on, and nobody gains or loses a turn in this round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        order: {description: 'Everyone, first to last.', items: {maxLength: 200, type: string, x-names: combatant}, maxItems: 200, minItems: 0, type: array}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: reorder, type: string}
      required: [type, order]
      type: object
    ActionRest:
      additionalProperties: false
      description: 'Let whole nights pass outside a fight: time heals, Willpower comes back, and vampires pay to wake.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        nights: {description: '1, if left out.', maximum: 366, minimum: 1, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        targets:
          description: Combatants or sides; everyone, if left out. No time passes for the others.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: rest, type: string}
      required: [type]
      type: object
    ActionSave:
      additionalProperties: false
      description: Write tracks, resources and lasting conditions back to the roster.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        overwrite: {description: Replace what has changed in the roster since the character joined., type: boolean}
        sheets: {description: 'Also write traits, powers and gear, and add those who are not in the roster. It needs an API key.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        targets: {description: 'Everyone, if left out.', items: {maxLength: 200, type: string, x-names: combatant}, maxItems: 200, minItems: 1, type: array}
        type: {const: save, type: string}
      required: [type]
      type: object
    ActionStart:
      additionalProperties: false
      description: Settle surprise and the order of play, and open the first round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        ambushed:
          description: Those who may be surprised; by default, the sides that are not ambushers.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 0
          type: array
        ambushers:
          description: Those who lie in wait; by default, the sides that are not ambushed.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 0
          type: array
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        order:
          description: Everyone, first to last. Nobody rolls initiative then.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: start, type: string}
      required: [type]
      type: object
    ActionUndo:
      additionalProperties: false
      description: Take back the last command or edit that still stands, whole. The log keeps both events, and the next roll is new.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        seq: {description: Undo only if this event belongs to the last command that stands., maximum: 1000000, minimum: 1, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: undo, type: string}
      required: [type]
      type: object
    ActorUpdate:
      additionalProperties: true
      description: Numbers by their path in the actor, such as system.health.superficial, and items for what the actor keeps in those.
      type: object
    Added:
      properties:
        items: {items: {$ref: '#/components/schemas/Combatant'}, type: array}
        seq: {description: The event that added them., type: integer}
        warnings: {description: 'Those of the event, if it has any.', items: {$ref: '#/components/schemas/Notice'}, type: array}
      required: [items, seq]
      type: object
    Against:
      additionalProperties: false
      properties:
        combatant: {maxLength: 200, type: string, x-names: combatant}
        traits: {items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
      required: [combatant, traits]
      type: object
    AnyActor: {description: 'Who acts. Whoever''s turn it is, if left out.', maxLength: 200, type: string}
    AnyAnswers: {additionalProperties: {$ref: '#/components/schemas/GivenAnswer'}, description: 'Choices made in advance, keyed like dice.', maxProperties: 1000, type: object}
    AnyDice:
      additionalProperties: {$ref: '#/components/schemas/EnteredDice'}
      description: 'Real dice, by roll: attack, thug.soak or thug.soak.2; or main, for the actor''s main roll.'
      maxProperties: 1000
      type: object
    AnyEndTurn: {description: End the turn after this action., type: boolean}
    AnyForce: {description: 'Skip the checks of turn, budget and declaration. For the Storyteller; it is logged.', type: boolean}
    AnyIfTurn: {description: Act only if turn.id is still this., maximum: 1000000000, minimum: 0, type: integer}
    AnyModifiers: {description: 'Circumstances, each a term of the pool.', items: {$ref: '#/components/schemas/AnyModifiersItem'}, maxItems: 20, minItems: 0, type: array}
    AnyModifiersItem:
      additionalProperties: false
      properties:
        dice: {description: 'Dice to add, or to take off.', maximum: 50, minimum: -50, type: integer}
        difficulty: {description: 'A change of difficulty, in a system that has such modifiers.', maximum: 10, minimum: -10, type: integer}
        reason: {description: The label of its term., maxLength: 200, type: string}
        roll: {description: 'The roll that it goes to, as soak or thug.soak. The main roll, if left out.', maxLength: 300, type: string}
      type: object
    AnyStayHidden: {description: 'Someone hidden stays so, even after acting on another.', type: boolean}
    Arrival:
      anyOf:
        - {$ref: '#/components/schemas/NwodArrival'}
        - {$ref: '#/components/schemas/NwodArrivals'}
        - {$ref: '#/components/schemas/CofdArrival'}
        - {$ref: '#/components/schemas/CofdArrivals'}
        - {$ref: '#/components/schemas/V20Arrival'}
        - {$ref: '#/components/schemas/V20Arrivals'}
        - {$ref: '#/components/schemas/V5Arrival'}
        - {$ref: '#/components/schemas/V5Arrivals'}
        - {$ref: '#/components/schemas/LarpArrival'}
        - {$ref: '#/components/schemas/LarpArrivals'}
    Cause: {enum: [impact, edged, bullet, fangs, fire, sunlight, silver], type: string}
    Change: {type: object}
    Character:
      additionalProperties: true
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/Gear'}, {type: "null"}]}
        clan: {description: 'This and specialties, merits, notes and tags are only shown to the combatant''s player and the Storyteller.', type: string}
        conditions: {items: {$ref: '#/components/schemas/Condition'}, type: array}
        control: {$ref: '#/components/schemas/Control'}
        count: {description: How many combatants it makes. One that makes several is never saved to., type: integer}
        created_at: {format: date-time, type: string}
        custom_traits: {additionalProperties: {type: integer}, type: object}
        derived: {additionalProperties: {type: integer}, type: object}
        external_id: {type: [string, "null"]}
        group_initiative: {type: boolean}
        health: {$ref: '#/components/schemas/Track'}
        hidden: {type: boolean}
        id: {description: Null in a dry run., type: [string, "null"]}
        kind: {type: string}
        merits: {additionalProperties: {type: integer}, type: object}
        metadata: {additionalProperties: true, type: object}
        name: {type: string}
        notes: {type: string}
        overrides: {$ref: '#/components/schemas/ShownOverrides'}
        player: {type: boolean}
        pools: {additionalProperties: {type: integer}, type: object}
        powers: {description: Those that are listed on the sheet; dots may give more., items: {type: string}, type: array}
        recovery: {additionalProperties: {type: integer}, description: What already counts towards healing the next box., type: object}
        resource_max: {$ref: '#/components/schemas/Resources'}
        resources: {$ref: '#/components/schemas/Resources'}
        side: {type: string}
        specialties: {additionalProperties: {items: {type: string}, type: array}, type: object}
        status: {$ref: '#/components/schemas/CombatantStatus'}
        supplements: {description: As they were copied in. The character's token does not get them., items: {$ref: '#/components/schemas/Supplement'}, type: array}
        system: {$ref: '#/components/schemas/SystemId'}
        tactics: {$ref: '#/components/schemas/Tactics'}
        tags: {items: {type: string}, type: array}
        traits: {additionalProperties: {type: integer}, description: Those that were given; the rest have their defaults., type: object}
        updated_at: {format: date-time, type: string}
        version: {type: integer}
        weapons: {items: {$ref: '#/components/schemas/Weapon'}, type: array}
      required: [name, side, kind, player, hidden, external_id, metadata, traits, custom_traits, pools, overrides, weapons, armor, control, health, resources, resource_max, conditions, status, derived, id, system, version, recovery, count, group_initiative, created_at, updated_at]
      type: object
    CharacterAction:
      additionalProperties: true
      description: A command as an encounter takes it. Its actor or target is the character.
      properties: {type: {$ref: '#/components/schemas/Type'}}
      required: [type]
      type: object
    CharacterFile: {description: 'A file as its tool saved it: a Foundry actor or a list of them, a Progeny character, a CSV, an .xlsx workbook, or text with stat blocks.'}
    CharacterPage:
      properties:
        items: {items: {$ref: '#/components/schemas/Character'}, type: array}
        next: {description: 'The cursor of the next page, or null after the last.', type: [string, "null"]}
      required: [items, next]
      type: object
    CharacterPatch:
      anyOf:
        - {$ref: '#/components/schemas/NwodCharacterPatch'}
        - {$ref: '#/components/schemas/CofdCharacterPatch'}
        - {$ref: '#/components/schemas/V20CharacterPatch'}
        - {$ref: '#/components/schemas/V5CharacterPatch'}
        - {$ref: '#/components/schemas/LarpCharacterPatch'}
      description: A JSON merge patch, with the fields of a new one. Null, at any depth, takes a value back to its default. Lists are replaced whole.
    CharactersAction:
      additionalProperties: true
      description: A command as an encounter takes it. Its actor or target is the character.
      properties:
        characters: {description: 'Ids, or names that one character has. Give this or tag.', items: {maxLength: 200, type: string}, maxItems: 200, minItems: 1, type: array}
        tag: {description: 'All who have this tag, up to 200.', maxLength: 100, type: string}
        type: {$ref: '#/components/schemas/Type'}
      required: [type]
      type: object
    Choice:
      properties: {cost: {additionalProperties: {type: integer}, description: 'For a power: what it costs, by resource.', type: object}, label: {type: string}, value: {}}
      required: [value, label]
      type: object
    CofdAction:
      discriminator:
        mapping:
          activate: '#/components/schemas/NwodCofdActionActivate'
          adjust: '#/components/schemas/NwodCofdActionAdjust'
          aim: '#/components/schemas/NwodCofdActionAim'
          amend: '#/components/schemas/ActionAmend'
          answer: '#/components/schemas/ActionAnswer'
          apply_damage: '#/components/schemas/NwodCofdActionApplyDamage'
          apply_healing: '#/components/schemas/NwodCofdV20ActionApplyHealing'
          attack: '#/components/schemas/CofdActionAttack'
          auto: '#/components/schemas/ActionAuto'
          break_free: '#/components/schemas/CofdActionBreakFree'
          clear_condition: '#/components/schemas/ActionClearCondition'
          clear_jam: '#/components/schemas/NwodCofdActionClearJam'
          covering_fire: '#/components/schemas/CofdActionCoveringFire'
          deactivate: '#/components/schemas/ActionDeactivate'
          delay: '#/components/schemas/NwodCofdV20ActionDelay'
          disarm: '#/components/schemas/CofdActionDisarm'
          dodge: '#/components/schemas/NwodCofdActionDodge'
          down_and_dirty: '#/components/schemas/CofdActionDownAndDirty'
          draw: '#/components/schemas/CofdActionDraw'
          drop: '#/components/schemas/ActionDrop'
          drop_prone: '#/components/schemas/NwodCofdActionDropProne'
          end: '#/components/schemas/ActionEnd'
          end_turn: '#/components/schemas/ActionEndTurn'
          extinguish: '#/components/schemas/NwodCofdV20LarpActionExtinguish'
          flee: '#/components/schemas/NwodCofdV20ActionFlee'
          forgo: '#/components/schemas/CofdActionForgo'
          frenzy_test: '#/components/schemas/CofdActionFrenzyTest'
          grapple: '#/components/schemas/CofdActionGrapple'
          grapple_move: '#/components/schemas/CofdActionGrappleMove'
          killing_blow: '#/components/schemas/CofdActionKillingBlow'
          move: '#/components/schemas/NwodCofdActionMove'
          next_round: '#/components/schemas/ActionNextRound'
          note: '#/components/schemas/ActionNote'
          pass_time: '#/components/schemas/ActionPassTime'
          regenerate: '#/components/schemas/NwodCofdActionRegenerate'
          reload: '#/components/schemas/CofdActionReload'
          remove_stake: '#/components/schemas/NwodCofdActionRemoveStake'
          reorder: '#/components/schemas/ActionReorder'
          rest: '#/components/schemas/ActionRest'
          resume: '#/components/schemas/NwodCofdActionResume'
          save: '#/components/schemas/ActionSave'
          set_condition: '#/components/schemas/CofdActionSetCondition'
          shapeshift: '#/components/schemas/NwodCofdActionShapeshift'
          spend: '#/components/schemas/NwodCofdActionSpend'
          spend_vitae: '#/components/schemas/NwodCofdActionSpendVitae'
          stabilize: '#/components/schemas/NwodCofdActionStabilize'
          stand: '#/components/schemas/NwodCofdActionStand'
          start: '#/components/schemas/ActionStart'
          surrender: '#/components/schemas/CofdActionSurrender'
          test: '#/components/schemas/NwodCofdActionTest'
          undo: '#/components/schemas/ActionUndo'
        propertyName: type
      oneOf:
        - {$ref: '#/components/schemas/CofdActionAttack'}
        - {$ref: '#/components/schemas/CofdActionCoveringFire'}
        - {$ref: '#/components/schemas/CofdActionDisarm'}
        - {$ref: '#/components/schemas/CofdActionKillingBlow'}
        - {$ref: '#/components/schemas/CofdActionGrapple'}
        - {$ref: '#/components/schemas/CofdActionGrappleMove'}
        - {$ref: '#/components/schemas/CofdActionBreakFree'}
        - {$ref: '#/components/schemas/CofdActionSurrender'}
        - {$ref: '#/components/schemas/CofdActionDownAndDirty'}
        - {$ref: '#/components/schemas/CofdActionDraw'}
        - {$ref: '#/components/schemas/CofdActionReload'}
        - {$ref: '#/components/schemas/NwodCofdActionAim'}
        - {$ref: '#/components/schemas/NwodCofdActionDodge'}
        - {$ref: '#/components/schemas/NwodCofdActionMove'}
        - {$ref: '#/components/schemas/NwodCofdActionStand'}
        - {$ref: '#/components/schemas/NwodCofdActionDropProne'}
        - {$ref: '#/components/schemas/ActionDrop'}
        - {$ref: '#/components/schemas/NwodCofdActionClearJam'}
        - {$ref: '#/components/schemas/NwodCofdActionStabilize'}
        - {$ref: '#/components/schemas/NwodCofdActionResume'}
        - {$ref: '#/components/schemas/NwodCofdActionActivate'}
        - {$ref: '#/components/schemas/NwodCofdActionSpendVitae'}
        - {$ref: '#/components/schemas/NwodCofdActionRemoveStake'}
        - {$ref: '#/components/schemas/NwodCofdActionShapeshift'}
        - {$ref: '#/components/schemas/NwodCofdActionRegenerate'}
        - {$ref: '#/components/schemas/CofdActionFrenzyTest'}
        - {$ref: '#/components/schemas/NwodCofdV20ActionDelay'}
        - {$ref: '#/components/schemas/CofdActionForgo'}
        - {$ref: '#/components/schemas/NwodCofdActionTest'}
        - {$ref: '#/components/schemas/CofdActionSetCondition'}
        - {$ref: '#/components/schemas/ActionDeactivate'}
        - {$ref: '#/components/schemas/NwodCofdV20LarpActionExtinguish'}
        - {$ref: '#/components/schemas/NwodCofdActionSpend'}
        - {$ref: '#/components/schemas/ActionEndTurn'}
        - {$ref: '#/components/schemas/NwodCofdV20ActionFlee'}
        - {$ref: '#/components/schemas/ActionAnswer'}
        - {$ref: '#/components/schemas/ActionNote'}
        - {$ref: '#/components/schemas/ActionStart'}
        - {$ref: '#/components/schemas/ActionNextRound'}
        - {$ref: '#/components/schemas/ActionReorder'}
        - {$ref: '#/components/schemas/ActionEnd'}
        - {$ref: '#/components/schemas/ActionSave'}
        - {$ref: '#/components/schemas/ActionUndo'}
        - {$ref: '#/components/schemas/ActionAmend'}
        - {$ref: '#/components/schemas/ActionAuto'}
        - {$ref: '#/components/schemas/NwodCofdActionApplyDamage'}
        - {$ref: '#/components/schemas/NwodCofdV20ActionApplyHealing'}
        - {$ref: '#/components/schemas/ActionClearCondition'}
        - {$ref: '#/components/schemas/NwodCofdActionAdjust'}
        - {$ref: '#/components/schemas/ActionPassTime'}
        - {$ref: '#/components/schemas/ActionRest'}
    CofdActionAttack:
      additionalProperties: false
      description: Roll Attribute + Skill, less Defense. The weapon and armor count as dice or as damage, as the options say (COFD-13, COFD-14).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Several combatants or sides who each do this. Only the Storyteller may name them.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        all_out: {description: '+2 dice in close combat, for no Defense this round.', type: boolean}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        armor_applies: {description: Armor hinders the touch., type: boolean}
        attribute: {$ref: '#/components/schemas/NwodCofdAttribute'}
        bonus_damage: {description: 'The Storyteller''s: added to a hit, as dice where damage is rolled and else as points.', maximum: 100, minimum: -100, type: integer}
        burst: {$ref: '#/components/schemas/NwodCofdBurst'}
        bystanders: {description: 'Those in the melee whom the shot must miss: -2 dice each.', maximum: 20, minimum: 0, type: integer}
        called_shot: {$ref: '#/components/schemas/NwodCofdCalledShot'}
        charge: {description: 'Cover up to twice Speed and strike, for the move and this round''s Defense.', type: boolean}
        concealment: {description: 'How much of the target is out of sight: that many dice off.', maximum: 3, minimum: 0, type: integer}
        cover: {$ref: '#/components/schemas/NwodCofdCover'}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType', description: 'The Storyteller''s: the type of damage, whatever the weapon and the target.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        distance: {description: 'Yards to the target, read against the weapon''s range or the reach of a charge.', maximum: 100000, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        grappling_bystanders: {description: 'The bystanders are grappling with the target: -4 dice each, not -2.', type: boolean}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        improvised: {description: 'The weapon was not made for this: -1 die.', type: boolean}
        knockdown: {description: Try to put the target on the ground., type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        offhand: {description: 'The weaker hand: -2 dice, unless ambidextrous.', type: boolean}
        own_concealment: {description: 'The same for the shooter, who loses one die fewer.', maximum: 3, minimum: 0, type: integer}
        points: {description: 'For a rider whose user picks the amount; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        pull: {description: Do at most this much damage; the target gets +1 Defense., maximum: 100, minimum: 0, type: integer}
        pull_bashing: {description: Spend a point of Willpower to make a Weaponry attack bashing., type: boolean}
        range: {$ref: '#/components/schemas/NwodCofdRange'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        skill: {$ref: '#/components/schemas/NwodCofdSkill'}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: Whom to attack. Give this or targets., maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several targets of automatic fire, in the order of their rolls.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 50
          minItems: 1
          type: array
        thrown: {description: Throw a melee weapon. It lands on the ground., type: boolean}
        touch: {description: 'Only make contact: Dexterity + Brawl or Weaponry, and no damage.', type: boolean}
        type: {const: attack, type: string}
        weapon: {$ref: '#/components/schemas/WeaponInput'}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
        with: {description: Powers to use along with this., items: {maxLength: 200, type: string, x-names: power}, maxItems: 10, minItems: 0, type: array}
      required: [type]
      type: object
    CofdActionBreakFree:
      additionalProperties: false
      description: Contest the grapple to break free. With nobody to contest it, as when tied up, one success on Strength + Brawl does it.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: break_free, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type]
      type: object
    CofdActionCoveringFire:
      additionalProperties: false
      description: Spend 10 rounds and roll Dexterity + Firearms. On a success each target ducks, for their next action, or is hit (COFD-19).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: Whom to attack. Give this or targets., maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several targets of automatic fire, in the order of their rolls.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 50
          minItems: 1
          type: array
        type: {const: covering_fire, type: string}
        weapon: {description: 'The ready weapon, if left out. It must be automatic.', maxLength: 200, type: string, x-names: weapon}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type]
      type: object
    CofdActionDisarm:
      additionalProperties: false
      description: Strength + Brawl against Strength + Athletics. A win drops the weapon, and an exceptional one takes it (COFD-24).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: Someone with a weapon in hand., maxLength: 200, type: string, x-names: combatant}
        type: {const: disarm, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type, target]
      type: object
    CofdActionDownAndDirty:
      additionalProperties: false
      description: Settle a fight between two in one contest. The winner does the margin + weapon rating as damage, and gets their intent (COFD-12).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        flee: {description: 'The target only tries to get away, with Dexterity + Athletics.', type: boolean}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: down_and_dirty, type: string}
        weapon: {description: 'The ready weapon, if left out. The target uses theirs.', maxLength: 200, type: string, x-names: weapon}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type, target]
      type: object
    CofdActionDraw:
      additionalProperties: false
      description: Ready a weapon or pick one up, for the action and, as the options say, the move (COFD-26). With Quick Draw it is free.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        exposed: {description: 'Drawing it leaves an opening: no Defense this round.', type: boolean}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        keep: {description: Keep the other weapon in hand too., type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: draw, type: string}
        weapon: {description: 'The weapon to ready, or to pick up.', maxLength: 200, type: string, x-names: weapon}
      required: [type, weapon]
      type: object
    CofdActionForgo:
      additionalProperties: false
      description: Give up this turn, to resume at any point of the next round. After that round the old place returns (COFD-7).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: forgo, type: string}
      required: [type]
      type: object
    CofdActionFrenzyTest:
      additionalProperties: false
      description: Roll Resolve + Composure, less hunger and wounds. No success is frenzy (COFD-34).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cause: {$ref: '#/components/schemas/NwodCofdCause'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: frenzy_test, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type]
      type: object
    CofdActionGrapple:
      additionalProperties: false
      description: Roll Strength + Brawl, less Defense. A success starts a grapple, and an exceptional one makes a move at once (COFD-27).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        all_out: {description: '+2 dice in close combat, for no Defense this round.', type: boolean}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        charge: {description: 'Cover up to twice Speed and strike, for the move and this round''s Defense.', type: boolean}
        dice: {$ref: '#/components/schemas/AnyDice'}
        distance: {description: 'Yards to the target, read against the weapon''s range or the reach of a charge.', maximum: 100000, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        equipment: {description: 'For restrain: use cuffs or rope, and leave the grapple.', type: boolean}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        move: {$ref: '#/components/schemas/CofdMove'}
        points: {description: 'For a rider whose user picks the amount; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: grapple, type: string}
        weapon: {description: 'The weapon to take control of: one''s own, or the opponent''s.', maxLength: 200, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
        with: {description: Powers to use along with this., items: {maxLength: 200, type: string, x-names: power}, maxItems: 10, minItems: 0, type: array}
      required: [type, target]
      type: object
    CofdActionGrappleMove:
      additionalProperties: false
      description: The round's one contest of Strength + Brawl, for both sides' actions. The winner makes a move, or two if exceptional (COFD-27).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        equipment: {description: 'For restrain: use cuffs or rope, and leave the grapple.', type: boolean}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        move: {$ref: '#/components/schemas/CofdMove'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: grapple_move, type: string}
        weapon: {description: 'The weapon to take control of: one''s own, or the opponent''s.', maxLength: 200, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type]
      type: object
    CofdActionKillingBlow:
      additionalProperties: false
      description: Do Attribute + Skill + modifiers + weapon rating as damage to someone defenseless, with no roll and no armor (COFD-25).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: Someone who cannot defend themselves., maxLength: 200, type: string, x-names: combatant}
        type: {const: killing_blow, type: string}
        weapon: {description: 'The ready weapon, if left out.', maxLength: 200, type: string, x-names: weapon}
      required: [type, target]
      type: object
    CofdActionReload:
      additionalProperties: false
      description: Use the action to fill a weapon. One that is loaded round by round also costs this round's Defense (COFD-26).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        speedloader: {description: Keep Defense while loading a gun that is otherwise filled round by round., type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: reload, type: string}
        weapon: {description: 'The ready weapon, if left out.', maxLength: 200, type: string, x-names: weapon}
      required: [type]
      type: object
    CofdActionSetCondition:
      additionalProperties: false
      description: Give one of the system's conditions, with its effects, or one of your own, with modifiers or effects.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        both: {description: 'For blinded: both eyes.', type: boolean}
        by: {description: 'The other party, as in a grapple, or the user of a power.', maxLength: 200, type: string, x-names: combatant}
        condition: {description: 'One of the system''s, or a name of your own.', maxLength: 200, type: string, x-names: condition}
        dice: {$ref: '#/components/schemas/AnyDice'}
        effects:
          description: What else it does, written as the effects of a power are.
          items: {$ref: '#/components/schemas/PowerEffect'}
          maxItems: 20
          minItems: 0
          type: array
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        grave: {description: 'For poisoned: it does lethal damage.', type: boolean}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {description: What it does to its bearer's rolls., items: {$ref: '#/components/schemas/AnyModifiersItem'}, maxItems: 10, minItems: 0, type: array}
        rounds: {description: 'How many round-ends it lasts; no limit, if left out.', maximum: 10000, minimum: 1, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: set_condition, type: string}
        until: {$ref: '#/components/schemas/Until', description: 'End it as its bearer''s next turn starts, or ends. A turn that is under way does not count.'}
        value: {description: 'Its strength, where it has one.', maximum: 100, minimum: 0, type: integer}
      required: [type, condition]
      type: object
    CofdActionSurrender:
      additionalProperties: false
      description: Give up, on anyone's turn. The other side gets its intent (COFD-11).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: surrender, type: string}
      required: [type]
      type: object
    CofdArmor: {anyOf: [{$ref: '#/components/schemas/CofdArmorName'}, {$ref: '#/components/schemas/CofdArmorObject'}]}
    CofdArmorName: {enum: [reinforced_clothing, kevlar_vest, flak_jacket, riot_gear, leather, chainmail, plate], type: string}
    CofdArmorObject:
      additionalProperties: false
      properties:
        ballistic: {description: The rating against firearms and bows., maximum: 20, minimum: 0, type: integer}
        base: {description: The catalogue id whose numbers it starts from., maxLength: 200, type: string}
        bulletproof: {description: 'It makes firearm damage bashing, in a game that has that rule.', type: boolean}
        covers:
          description: A called shot at any other part ignores it.
          items: {$ref: '#/components/schemas/CofdArmorObjectCoversItem'}
          maxItems: 6
          minItems: 0
          type: array
        defense: {description: What it does to Defense., maximum: 0, minimum: -10, type: integer}
        general: {maximum: 20, minimum: 0, type: integer}
        id: {description: 'What actions call it. If it is in the catalogue, it is also the base.', maxLength: 80, type: string}
        name: {maxLength: 200, type: string}
        speed: {description: What it does to Speed., maximum: 0, minimum: -20, type: integer}
      type: object
    CofdArmorObjectCoversItem: {enum: [torso, arms, legs, hands, head, eyes], type: string}
    CofdArrival:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        ambushed: {description: A late arrival who may be surprised., type: boolean}
        armor: {$ref: '#/components/schemas/CofdArmor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/CofdControl'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        dice:
          additionalProperties: {$ref: '#/components/schemas/EnteredDice'}
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        healing_minutes: {$ref: '#/components/schemas/NwodCofdHealingMinutes', description: 'How long a box takes to heal, for those who mend faster than mortals.'}
        health: {$ref: '#/components/schemas/NwodCofdV20Health'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        intent: {$ref: '#/components/schemas/CofdIntent', description: 'What the combatant wants from the fight, and how far they will go.'}
        kind: {$ref: '#/components/schemas/CofdKind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/CofdOverrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/NwodCofdPools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/NwodCofdRecovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/NwodCofdResources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/CofdTraits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/CofdWeapon'}, maxItems: 20, minItems: 0, type: array}
      type: object
    CofdArrivals: {items: {$ref: '#/components/schemas/CofdArrival'}, maxItems: 200, minItems: 1, type: array}
    CofdCharacterPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/CofdArmor'}, {type: "null"}]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/CofdControl'}, {type: "null"}]}
        count: {maximum: 200, minimum: 1, type: [integer, "null"]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        group_initiative: {type: [boolean, "null"]}
        healing_minutes: {anyOf: [{$ref: '#/components/schemas/NwodCofdHealingMinutes'}, {type: "null"}]}
        health: {anyOf: [{$ref: '#/components/schemas/NwodCofdV20Health'}, {type: "null"}]}
        hidden: {type: [boolean, "null"]}
        intent: {anyOf: [{$ref: '#/components/schemas/CofdIntent'}, {type: "null"}]}
        kind: {anyOf: [{$ref: '#/components/schemas/CofdKind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/CofdOverrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/NwodCofdPools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        recovery: {anyOf: [{$ref: '#/components/schemas/NwodCofdRecovery'}, {type: "null"}]}
        resources: {anyOf: [{$ref: '#/components/schemas/NwodCofdResources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/CofdTraits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/CofdWeapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
      type: object
    CofdCombatantPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/CofdArmor'}, {type: "null"}]}
        character: {maxLength: 200, type: [string, "null"]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/CofdControl'}, {type: "null"}]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        healing_minutes: {anyOf: [{$ref: '#/components/schemas/NwodCofdHealingMinutes'}, {type: "null"}]}
        health: {anyOf: [{$ref: '#/components/schemas/NwodCofdV20Health'}, {type: "null"}]}
        hidden: {type: [boolean, "null"]}
        initiative: {maximum: 200, minimum: -100, type: [integer, "null"]}
        intent: {anyOf: [{$ref: '#/components/schemas/CofdIntent'}, {type: "null"}]}
        kind: {anyOf: [{$ref: '#/components/schemas/CofdKind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/CofdOverrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/NwodCofdPools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        resources: {anyOf: [{$ref: '#/components/schemas/NwodCofdResources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/CofdTraits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/CofdWeapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
      type: object
    CofdControl:
      additionalProperties: false
      properties:
        ask: {description: The choices that pause the action; * is all., items: {$ref: '#/components/schemas/CofdControlAskItem'}, maxItems: 20, minItems: 0, type: array}
        defaults: {$ref: '#/components/schemas/CofdControlDefaults'}
        dice: {$ref: '#/components/schemas/Dice'}
      type: object
    CofdControlAskItem: {enum: ['*', defense, covering_fire, grapple_move, resist], type: string}
    CofdControlDefaults:
      additionalProperties: false
      description: Standing answers, by choice.
      properties:
        covering_fire: {maxLength: 200, type: string}
        defense: {maxLength: 200, type: string}
        grapple_move: {maxLength: 200, type: string}
        resist: {maxLength: 200, type: string}
      type: object
    CofdEncounterPatch:
      additionalProperties: false
      properties:
        character_supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        open: {type: [boolean, "null"]}
        options: {anyOf: [{$ref: '#/components/schemas/CofdOptions'}, {type: "null"}]}
        preset: {anyOf: [{$ref: '#/components/schemas/Preset'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
      type: object
    CofdIntent:
      additionalProperties: false
      properties: {harm: {$ref: '#/components/schemas/CofdIntentHarm'}, text: {maxLength: 500, type: string}, wanton: {description: Violence for its own sake., type: boolean}}
      type: object
    CofdIntentHarm: {description: 'The worst that they mean to do; lethal, with a warning, if left out.', enum: [none, bashing, lethal, kill], type: string}
    CofdKind: {enum: [mortal, supernatural, monster, vampire, ghoul, werewolf, ghost], type: string}
    CofdMove:
      description: The move to make on a win. If left out, it is chosen after the roll.
      enum: [damage, break_free, control_weapon, disarm, drop_prone, hold, restrain, take_cover, bite, feed, choke, joint_lock]
      type: string
    CofdNewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/CofdArmor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/CofdControl'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        healing_minutes: {$ref: '#/components/schemas/NwodCofdHealingMinutes', description: 'How long a box takes to heal, for those who mend faster than mortals.'}
        health: {$ref: '#/components/schemas/NwodCofdV20Health'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        intent: {$ref: '#/components/schemas/CofdIntent', description: 'What the combatant wants from the fight, and how far they will go.'}
        kind: {$ref: '#/components/schemas/CofdKind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/CofdOverrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/NwodCofdPools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/NwodCofdRecovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/NwodCofdResources', description: 'Full, if left out.'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: cofd, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/CofdTraits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/CofdWeapon'}, maxItems: 20, minItems: 0, type: array}
      required: [name, system]
      type: object
    CofdNewCombatant:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/CofdArmor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/CofdControl'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        healing_minutes: {$ref: '#/components/schemas/NwodCofdHealingMinutes', description: 'How long a box takes to heal, for those who mend faster than mortals.'}
        health: {$ref: '#/components/schemas/NwodCofdV20Health'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        intent: {$ref: '#/components/schemas/CofdIntent', description: 'What the combatant wants from the fight, and how far they will go.'}
        kind: {$ref: '#/components/schemas/CofdKind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/CofdOverrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/NwodCofdPools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/NwodCofdRecovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/NwodCofdResources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/CofdTraits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/CofdWeapon'}, maxItems: 20, minItems: 0, type: array}
      type: object
    CofdNewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        combatants: {items: {$ref: '#/components/schemas/CofdNewCombatant'}, maxItems: 200, minItems: 0, type: array}
        external_id: {description: 'Your own id for it, unique in the account.', maxLength: 200, type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        open: {description: Let the tokens of its player characters in before it starts., type: boolean}
        options: {$ref: '#/components/schemas/CofdOptions'}
        preset: {$ref: '#/components/schemas/Preset', description: 'house, if left out. In a patch, a new preset resets the system''s options.'}
        seed: {$ref: '#/components/schemas/Seed'}
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: cofd, type: string}
      required: [system]
      type: object
    CofdOptions:
      additionalProperties: false
      properties:
        armor: {$ref: '#/components/schemas/CofdOptionsArmor'}
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        beaten_down: {description: Wounds can beat the fight out of someone (COFD-9)., type: boolean}
        beaten_down_cost: {$ref: '#/components/schemas/CofdOptionsBeatenDownCost'}
        blunt_weapons: {$ref: '#/components/schemas/CofdOptionsBluntWeapons'}
        consciousness: {$ref: '#/components/schemas/CofdOptionsConsciousness'}
        covering_fire: {$ref: '#/components/schemas/CofdOptionsCoveringFire'}
        delay_lasts: {$ref: '#/components/schemas/CofdOptionsDelayLasts'}
        dodge_cancels: {$ref: '#/components/schemas/CofdOptionsDodgeCancels'}
        draw_takes: {$ref: '#/components/schemas/CofdOptionsDrawTakes'}
        end_spent_turns: {description: Whether a turn ends by itself once its last action is used., type: boolean}
        enforce_turns: {description: Refuse those who act out of turn or with no action left. Without this they only get a warning., type: boolean}
        grapple_damage: {$ref: '#/components/schemas/CofdOptionsGrappleDamage'}
        medium_burst_penalty: {$ref: '#/components/schemas/CofdOptionsMediumBurstPenalty'}
        npc_detail: {$ref: '#/components/schemas/NpcDetail'}
        prompt_seconds: {description: A prompt that has waited so long takes its default; 0 is never., maximum: 86400, minimum: 0, type: integer}
        reckless_needs_defense: {description: No charge or all-out attack once Defense was used this round (NWOD-20)., type: boolean}
        rule_of_five: {$ref: '#/components/schemas/CofdOptionsRuleOfFive'}
        surprise: {$ref: '#/components/schemas/CofdOptionsSurprise'}
        surrender_willpower: {description: Surrender gives a point of Willpower back (COFD-11)., type: boolean}
        weapon_initiative: {description: A ready weapon's penalty lowers its wielder's place (COFD-5)., type: boolean}
        weapon_rating: {$ref: '#/components/schemas/CofdOptionsWeaponRating'}
      type: object
    CofdOptionsArmor: {description: 'Whether armor comes off the pool, or off the damage (COFD-14).', enum: [dice, damage], type: string}
    CofdOptionsBeatenDownCost: {description: How often the Beaten Down pay Willpower to fight on (COFD-9)., enum: [once, each_action], type: string}
    CofdOptionsBluntWeapons: {description: The damage of a blunt weapon (COFD-13)., enum: [bashing, lethal], type: string}
    CofdOptionsConsciousness: {description: How often a full track calls for the roll (COFD-29)., enum: [once, each_turn], type: string}
    CofdOptionsCoveringFire: {description: 'Whether one who stands in covering fire is attacked, or takes its successes (COFD-19).', enum: [burst, successes], type: string}
    CofdOptionsDelayLasts: {description: How long the place that a delay leads to is kept (COFD-7)., enum: [round, fight], type: string}
    CofdOptionsDodgeCancels: {description: What the successes of a Dodge take from the attacker (COFD-16)., enum: [dice, successes], type: string}
    CofdOptionsDrawTakes: {description: Whether drawing uses the move as well as the action (COFD-26)., enum: [turn, action], type: string}
    CofdOptionsGrappleDamage: {description: The damage type of a controlled weapon in a grapple (COFD-27)., enum: [bashing, weapon], type: string}
    CofdOptionsMediumBurstPenalty: {description: Which targets of a medium burst cost a die (COFD-18)., enum: [extra_targets, all_targets], type: string}
    CofdOptionsRuleOfFive: {description: 'Whether modifiers are held to five dice in sum, or one by one (COFD-4).', enum: [total, each], type: string}
    CofdOptionsSurprise: {description: 'Whether one success notices an ambush, or it must beat the ambushers'' stealth (COFD-6).', enum: [simple, contested], type: string}
    CofdOptionsWeaponRating: {description: 'Whether a weapon adds to the pool, or to the damage of a hit (COFD-13).', enum: [dice, damage], type: string}
    CofdOverrides:
      additionalProperties: false
      properties:
        defense: {maximum: 100, minimum: 0, type: integer}
        essence: {maximum: 100, minimum: 0, type: integer}
        health: {maximum: 100, minimum: 0, type: integer}
        initiative: {maximum: 100, minimum: 0, type: integer}
        initiative_modifier: {maximum: 100, minimum: 0, type: integer}
        size: {maximum: 100, minimum: 0, type: integer}
        speed: {maximum: 100, minimum: 0, type: integer}
        vitae: {maximum: 100, minimum: 0, type: integer}
        willpower: {maximum: 100, minimum: 0, type: integer}
      type: object
    CofdPool:
      additionalProperties: false
      properties:
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items: {maximum: 10, minimum: 0, type: integer}
          maxItems: 500
          minItems: 0
          type: array
        pool: {description: The final number of dice., maximum: 100, minimum: -100, type: integer}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        system: {const: cofd, type: string}
      required: [pool, system]
      type: object
    CofdTraits:
      additionalProperties: false
      properties:
        academics: {maximum: 1000, minimum: -1000, type: integer}
        ambidextrous: {maximum: 1000, minimum: -1000, type: integer}
        animal_ken: {maximum: 1000, minimum: -1000, type: integer}
        armed_defense: {maximum: 1000, minimum: -1000, type: integer}
        athletics: {maximum: 1000, minimum: -1000, type: integer}
        auspex: {maximum: 1000, minimum: -1000, type: integer}
        blood_potency: {maximum: 1000, minimum: -1000, type: integer}
        brawl: {maximum: 1000, minimum: -1000, type: integer}
        celerity: {maximum: 1000, minimum: -1000, type: integer}
        cheap_shot: {maximum: 1000, minimum: -1000, type: integer}
        choke_hold: {maximum: 1000, minimum: -1000, type: integer}
        composure: {maximum: 1000, minimum: -1000, type: integer}
        computer: {maximum: 1000, minimum: -1000, type: integer}
        crafts: {maximum: 1000, minimum: -1000, type: integer}
        defensive_combat_brawl: {maximum: 1000, minimum: -1000, type: integer}
        defensive_combat_weaponry: {maximum: 1000, minimum: -1000, type: integer}
        dexterity: {maximum: 1000, minimum: -1000, type: integer}
        dominate: {maximum: 1000, minimum: -1000, type: integer}
        drive: {maximum: 1000, minimum: -1000, type: integer}
        empathy: {maximum: 1000, minimum: -1000, type: integer}
        expression: {maximum: 1000, minimum: -1000, type: integer}
        fast_reflexes: {maximum: 1000, minimum: -1000, type: integer}
        fighting_finesse: {maximum: 1000, minimum: -1000, type: integer}
        finesse: {maximum: 1000, minimum: -1000, type: integer}
        firearms: {maximum: 1000, minimum: -1000, type: integer}
        firefight: {maximum: 1000, minimum: -1000, type: integer}
        fleet_of_foot: {maximum: 1000, minimum: -1000, type: integer}
        giant: {maximum: 1000, minimum: -1000, type: integer}
        grappling: {maximum: 1000, minimum: -1000, type: integer}
        heavy_weapons: {maximum: 1000, minimum: -1000, type: integer}
        humanity: {maximum: 1000, minimum: -1000, type: integer}
        integrity: {maximum: 1000, minimum: -1000, type: integer}
        intelligence: {maximum: 1000, minimum: -1000, type: integer}
        intimidation: {maximum: 1000, minimum: -1000, type: integer}
        investigation: {maximum: 1000, minimum: -1000, type: integer}
        iron_skin: {maximum: 1000, minimum: -1000, type: integer}
        iron_stamina: {maximum: 1000, minimum: -1000, type: integer}
        larceny: {maximum: 1000, minimum: -1000, type: integer}
        light_weapons: {maximum: 1000, minimum: -1000, type: integer}
        majesty: {maximum: 1000, minimum: -1000, type: integer}
        manipulation: {maximum: 1000, minimum: -1000, type: integer}
        marksmanship: {maximum: 1000, minimum: -1000, type: integer}
        martial_arts: {maximum: 1000, minimum: -1000, type: integer}
        medicine: {maximum: 1000, minimum: -1000, type: integer}
        nightmare: {maximum: 1000, minimum: -1000, type: integer}
        obfuscate: {maximum: 1000, minimum: -1000, type: integer}
        occult: {maximum: 1000, minimum: -1000, type: integer}
        persuasion: {maximum: 1000, minimum: -1000, type: integer}
        politics: {maximum: 1000, minimum: -1000, type: integer}
        power: {maximum: 1000, minimum: -1000, type: integer}
        presence: {maximum: 1000, minimum: -1000, type: integer}
        primal_urge: {maximum: 1000, minimum: -1000, type: integer}
        protean: {maximum: 1000, minimum: -1000, type: integer}
        quick_draw: {maximum: 1000, minimum: -1000, type: integer}
        rank: {maximum: 1000, minimum: -1000, type: integer}
        resilience: {maximum: 1000, minimum: -1000, type: integer}
        resistance: {maximum: 1000, minimum: -1000, type: integer}
        resolve: {maximum: 1000, minimum: -1000, type: integer}
        science: {maximum: 1000, minimum: -1000, type: integer}
        size: {maximum: 1000, minimum: -1000, type: integer}
        small_framed: {maximum: 1000, minimum: -1000, type: integer}
        socialize: {maximum: 1000, minimum: -1000, type: integer}
        stamina: {maximum: 1000, minimum: -1000, type: integer}
        stealth: {maximum: 1000, minimum: -1000, type: integer}
        street_fighting: {maximum: 1000, minimum: -1000, type: integer}
        streetwise: {maximum: 1000, minimum: -1000, type: integer}
        strength: {maximum: 1000, minimum: -1000, type: integer}
        subterfuge: {maximum: 1000, minimum: -1000, type: integer}
        survival: {maximum: 1000, minimum: -1000, type: integer}
        unarmed_defense: {maximum: 1000, minimum: -1000, type: integer}
        vigor: {maximum: 1000, minimum: -1000, type: integer}
        weaponry: {maximum: 1000, minimum: -1000, type: integer}
        wits: {maximum: 1000, minimum: -1000, type: integer}
      type: object
    CofdWeapon: {anyOf: [{$ref: '#/components/schemas/CofdWeaponName'}, {$ref: '#/components/schemas/CofdWeaponObject'}]}
    CofdWeaponName:
      enum: [unarmed, light_revolver, heavy_revolver, light_pistol, heavy_pistol, small_smg, large_smg, rifle, assault_rifle, shotgun, crossbow, sap, brass_knuckles, baton, crowbar, chain, knife, rapier, machete, hatchet, fire_axe, chainsaw, stake, spear, silver_knife, torch, molotov]
      type: string
    CofdWeaponObject:
      additionalProperties: false
      properties:
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        ammo: {description: 'Full, if left out.', maximum: 1000, minimum: 0, type: integer}
        automatic: {description: It can fire bursts., type: boolean}
        base: {description: The catalogue id whose numbers it starts from., maxLength: 200, type: string}
        blessed: {description: It wounds a ghost., type: boolean}
        blunt: {description: 'Its lethal damage is bashing, unless the option blunt_weapons says otherwise.', type: boolean}
        brawl: {description: A melee weapon that is used with Brawl., type: boolean}
        burning: {description: 'A hit sets the condition burning, with this value.', maximum: 20, minimum: 0, type: integer}
        capacity: {description: The rounds that it holds; with 0 none are counted., maximum: 1000, minimum: 0, type: integer}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType'}
        dropped: {type: boolean}
        fire: {description: 'It burns: lethal to the living, and aggravated to a vampire.', type: boolean}
        id: {description: 'What actions call it. If it is in the catalogue, it is also the base.', maxLength: 80, type: string}
        improvised: {description: It costs a die., type: boolean}
        initiative: {description: 'Its penalty, with the option weapon_initiative.', maximum: 0, minimum: -20, type: integer}
        jammed: {type: boolean}
        knockdown: {type: boolean}
        min_strength: {description: A weaker wielder loses a die., maximum: 10, minimum: 0, type: integer}
        name: {maxLength: 200, type: string}
        piercing: {description: The armor that it ignores., maximum: 20, minimum: 0, type: integer}
        range: {description: Short range in yards; with 0 it is that of a throw., maximum: 5000, minimum: 0, type: integer}
        rating: {description: 'The weapon''s dice, or its damage where the options say so.', maximum: 20, minimum: 0, type: integer}
        ready: {description: 'By default, only the first weapon is.', type: boolean}
        reload_actions: {maximum: 20, minimum: 1, type: integer}
        round_by_round: {description: 'Reloading it costs Defense, unless with a speedloader.', type: boolean}
        silver: {description: It is aggravated to a werewolf., type: boolean}
        stun: {type: boolean}
        supernatural: {description: 'It is not mundane, and wounds as fangs do.', type: boolean}
        two_handed: {description: A melee weapon for the style Heavy Weapons., type: boolean}
        type: {$ref: '#/components/schemas/NwodCofdType'}
      type: object
    Combatant:
      discriminator: {mapping: {full: '#/components/schemas/FullCombatant', rough: '#/components/schemas/RoughCombatant'}, propertyName: detail}
      oneOf: [{$ref: '#/components/schemas/FullCombatant'}, {$ref: '#/components/schemas/RoughCombatant'}]
    CombatantChange: {anyOf: [{$ref: '#/components/schemas/FullCombatantChange'}, {$ref: '#/components/schemas/RoughCombatantChange'}]}
    CombatantList:
      properties: {items: {items: {$ref: '#/components/schemas/Combatant'}, type: array}, next: {description: Always null., type: [string, "null"]}}
      required: [items, next]
      type: object
    CombatantPatch:
      anyOf:
        - {$ref: '#/components/schemas/NwodCombatantPatch'}
        - {$ref: '#/components/schemas/CofdCombatantPatch'}
        - {$ref: '#/components/schemas/V20CombatantPatch'}
        - {$ref: '#/components/schemas/V5CombatantPatch'}
        - {$ref: '#/components/schemas/LarpCombatantPatch'}
      description: A JSON merge patch, with the fields of a new one. Null, at any depth, takes a value back to its default. Lists are replaced whole.
    CombatantStatus: {description: Only an active combatant can act., enum: [active, dead, dying, fled, incapacitated, surrendered, torpor, unconscious], type: string}
    Completion:
      properties:
        description: {type: string}
        kind: {$ref: '#/components/schemas/CompletionKind'}
        line: {description: 'The whole line, with this word in place of the unfinished one.', type: string}
        word: {description: What to show in a list., type: string}
      required: [word, kind, description, line]
      type: object
    CompletionKind: {enum: [combatant, side, verb, power, resource, choice, flag, value, key, clause], type: string}
    Completions: {properties: {items: {items: {$ref: '#/components/schemas/Completion'}, type: array}}, required: [items], type: object}
    Condition:
      properties:
        by: {description: 'The other party, as in a grapple.', type: string}
        effects: {description: Those that the Storyteller gave it., items: {}, type: array}
        form: {description: Which of its forms a power has taken., type: string}
        modifiers: {items: {$ref: '#/components/schemas/Modifier'}, type: array}
        name: {type: string}
        rounds_left: {type: [integer, "null"]}
        until: {$ref: '#/components/schemas/Until', description: 'It ends as its bearer''s next turn starts, or ends.'}
        value: {type: integer}
      required: [name, rounds_left]
      type: object
    ConditionsItem: {anyOf: [{$ref: '#/components/schemas/ConditionsItemObject'}, {maxLength: 200, type: string, x-names: condition}]}
    ConditionsItemObject:
      additionalProperties: false
      properties:
        by: {maxLength: 200, type: string}
        effects: {items: {$ref: '#/components/schemas/PowerEffect'}, maxItems: 20, minItems: 0, type: array}
        form: {maxLength: 200, type: string}
        modifiers: {items: {$ref: '#/components/schemas/AnyModifiersItem'}, maxItems: 10, minItems: 0, type: array}
        name: {maxLength: 200, type: string, x-names: condition}
        rounds_left: {maximum: 1000000, minimum: 1, type: integer}
        until: {$ref: '#/components/schemas/Until'}
        value: {maximum: 1000000, minimum: -1000000, type: integer}
      required: [name]
      type: object
    Control:
      properties:
        ask: {description: The choices that pause the action; * is all., items: {type: string}, type: array}
        defaults: {additionalProperties: {type: string}, description: 'Standing answers, by choice.', type: object}
        dice: {description: 'With manual, each of this combatant''s rolls pauses the action.', type: string}
      required: [ask, dice, defaults]
      type: object
    CoverLeft: {properties: {durability: {type: integer}, structure: {type: integer}}, required: [durability, structure], type: object}
    Damage:
      properties:
        after: {type: string}
        amount: {type: integer}
        before: {type: string}
        damage_type: {type: string}
        kind: {$ref: '#/components/schemas/Kind'}
        source: {type: [string, "null"]}
        steps: {description: Their amounts add up to the amount., items: {$ref: '#/components/schemas/Step'}, type: array}
        target: {type: string}
        track: {description: 'health, unless the system has a second track.', type: string}
        weapon: {type: [string, "null"]}
      required: [kind, source, target, weapon, track, steps]
      type: object
    DamageRow:
      properties:
        after: {type: string}
        amount: {type: integer}
        at: {format: date-time, type: string}
        before: {type: string}
        damage_type: {type: string}
        kind: {$ref: '#/components/schemas/Kind'}
        round: {type: integer}
        seq: {type: integer}
        source: {type: [string, "null"]}
        steps: {description: Their amounts add up to the amount., items: {$ref: '#/components/schemas/Step'}, type: array}
        target: {type: string}
        track: {description: 'health, unless the system has a second track.', type: string}
        undone: {type: boolean}
        weapon: {type: [string, "null"]}
      required: [seq, round, at, kind, source, target, weapon, track, steps, undone]
      type: object
    DamageRowPage:
      properties:
        items: {items: {$ref: '#/components/schemas/DamageRow'}, type: array}
        next: {description: 'The cursor of the next page, or null after the last.', type: [string, "null"]}
      required: [items, next]
      type: object
    DamageType: {properties: {mark: {type: string}, name: {type: string}}, required: [name, mark], type: object}
    Description:
      properties:
        actions: {items: {$ref: '#/components/schemas/ActionDescription'}, type: array}
        armor: {items: {$ref: '#/components/schemas/Gear'}, type: array}
        choices: {items: {$ref: '#/components/schemas/Named'}, type: array}
        combatant_schema: {additionalProperties: {}, description: The JSON Schema of a new combatant., type: object}
        conditions: {items: {$ref: '#/components/schemas/Named'}, type: array}
        damage_types: {description: The worst first., items: {$ref: '#/components/schemas/DamageType'}, type: array}
        description: {type: string}
        dice: {$ref: '#/components/schemas/DiceDescription'}
        id: {type: string}
        kinds: {description: The default first., items: {type: string}, type: array}
        lists_powers: {description: True where a sheet must list the game's own powers; false where dots give them., type: boolean}
        name: {type: string}
        options: {additionalProperties: {}, description: 'A JSON Schema for each option, with its default.', type: object}
        overrides: {items: {type: string}, type: array}
        phases: {items: {type: string}, type: array}
        presets: {additionalProperties: {$ref: '#/components/schemas/Options'}, type: object}
        resources: {items: {type: string}, type: array}
        rolls: {items: {$ref: '#/components/schemas/Named'}, type: array}
        stock: {description: 'Ready-made combatants: each is an id, for a new combatant''s stock, with its sheet.', items: {additionalProperties: {}, type: object}, type: array}
        traits: {items: {$ref: '#/components/schemas/Trait'}, type: array}
        weapons: {items: {$ref: '#/components/schemas/Gear'}, type: array}
      required: [id, name, description, kinds, options, presets, traits, resources, overrides, phases, damage_types, dice, lists_powers, actions, rolls, choices, weapons, armor, conditions, stock, combatant_schema]
      type: object
    DescriptionPage:
      properties:
        items: {items: {$ref: '#/components/schemas/ListedSystem'}, type: array}
        next: {description: 'The cursor of the next page, or null after the last.', type: [string, "null"]}
      required: [items, next]
      type: object
    Dice: {description: 'With manual, each of this combatant''s rolls pauses the action.', enum: [server, manual], type: string}
    DiceDescription:
      properties:
        faces: {description: Each value that a roll's faces can hold., items: {$ref: '#/components/schemas/DieFace'}, type: array}
        many: {type: string}
        one: {description: 'What one is called: die, or token.', type: string}
      required: [one, many, faces]
      type: object
    DieFace: {properties: {label: {type: string}, value: {type: integer}}, required: [value, label], type: object}
    DifficultyTerm: {properties: {difficulty: {type: integer}, label: {type: string}}, required: [label, difficulty], type: object}
    Effect: {properties: {combatant: {type: string}, detail: {type: string}, type: {type: string}}, required: [type, combatant, detail], type: object}
    Encounter:
      properties:
        character_supplements: {description: Those that came with characters of the roster. Only the Storyteller gets them., items: {$ref: '#/components/schemas/Supplement'}, type: array}
        combatants: {items: {$ref: '#/components/schemas/Combatant'}, type: array}
        created_at: {format: date-time, type: string}
        external_id: {type: [string, "null"]}
        id: {type: string}
        metadata: {additionalProperties: true, type: object}
        name: {type: string}
        notes: {items: {$ref: '#/components/schemas/Notice'}, type: array}
        open: {description: The tokens of its player characters are let in before it starts., type: boolean}
        options: {$ref: '#/components/schemas/Options', description: 'Every option, resolved.'}
        outcome: {anyOf: [{$ref: '#/components/schemas/Outcome'}, {type: "null"}]}
        preset: {type: string}
        prompts: {items: {$ref: '#/components/schemas/Prompt'}, type: array}
        seeded: {type: boolean}
        status: {$ref: '#/components/schemas/EncounterStatus'}
        supplements: {description: 'The house rules, as they were copied in. Only the Storyteller gets them.', items: {$ref: '#/components/schemas/Supplement'}, type: array}
        system: {$ref: '#/components/schemas/SystemId'}
        turn: {$ref: '#/components/schemas/Turn'}
        version: {description: The seq of the last event., type: integer}
        warnings:
          description: What was assumed of the cast. Only in the reply that makes the encounter, and only if there are any.
          items: {$ref: '#/components/schemas/Notice'}
          type: array
      required: [id, version, system, name, external_id, metadata, preset, options, status, open, turn, prompts, outcome, notes, seeded, combatants, created_at]
      type: object
    EncounterChange:
      properties:
        character_supplements: {description: Those that came with characters of the roster. Only the Storyteller gets them., items: {$ref: '#/components/schemas/Supplement'}, type: array}
        created_at: {format: date-time, type: string}
        external_id: {type: [string, "null"]}
        id: {type: string}
        metadata: {additionalProperties: true, type: object}
        name: {type: string}
        notes: {items: {$ref: '#/components/schemas/Notice'}, type: array}
        open: {description: The tokens of its player characters are let in before it starts., type: boolean}
        options: {$ref: '#/components/schemas/Options', description: 'Every option, resolved.'}
        preset: {type: string}
        seeded: {type: boolean}
        supplements: {description: 'The house rules, as they were copied in. Only the Storyteller gets them.', items: {$ref: '#/components/schemas/Supplement'}, type: array}
        system: {$ref: '#/components/schemas/SystemId'}
      type: object
    EncounterFile:
      properties:
        checksum: {description: 'Of the encounter and the events, however they are laid out. Take it out of a file that you edit.', type: string}
        encounter: {description: 'The state, as it is stored.', type: object}
        events:
          description: The log from its first event. A string is a run of events, a line each, in gzip and base64.
          items: {$ref: '#/components/schemas/EncounterFileEventsItem'}
          type: array
        format: {const: affray.encounter, type: string}
        version: {description: A server reads its own version and all earlier ones., type: integer}
      required: [format, version, encounter, events]
      type: object
    EncounterFileEventsItem: {anyOf: [{type: object}, {type: string}]}
    EncounterPatch:
      anyOf:
        - {$ref: '#/components/schemas/NwodEncounterPatch'}
        - {$ref: '#/components/schemas/CofdEncounterPatch'}
        - {$ref: '#/components/schemas/V20EncounterPatch'}
        - {$ref: '#/components/schemas/V5EncounterPatch'}
        - {$ref: '#/components/schemas/LarpEncounterPatch'}
      description: A JSON merge patch, with the fields of a new one. Null, at any depth, takes a value back to its default. Lists are replaced whole.
    EncounterStatus: {enum: [active, ended, setup], type: string}
    EncounterSummary:
      properties:
        created_at: {format: date-time, type: string}
        external_id: {type: [string, "null"]}
        id: {type: string}
        metadata: {additionalProperties: true, type: object}
        name: {type: string}
        status: {$ref: '#/components/schemas/EncounterStatus'}
        system: {$ref: '#/components/schemas/SystemId'}
        version: {type: integer}
      required: [id, version, system, name, external_id, metadata, status, created_at]
      type: object
    EncounterSummaryPage:
      properties:
        items: {items: {$ref: '#/components/schemas/EncounterSummary'}, type: array}
        next: {description: 'The cursor of the next page, or null after the last.', type: [string, "null"]}
      required: [items, next]
      type: object
    EnteredDice:
      anyOf:
        - {items: {maximum: 10, minimum: 0, type: integer}, maxItems: 500, minItems: 0, type: array}
        - {maximum: 200, minimum: 0, type: integer}
        - {$ref: '#/components/schemas/EnteredDiceObject'}
    EnteredDiceObject:
      additionalProperties: false
      properties:
        extra:
          description: 'In an amend: only the dice that the roll needs beside those that fell.'
          items: {maximum: 10, minimum: 0, type: integer}
          maxItems: 500
          minItems: 0
          type: array
        faces: {description: 'The first throw, then each re-rolled or added die.', items: {maximum: 10, minimum: 0, type: integer}, maxItems: 500, minItems: 0, type: array}
        outcome: {description: 'What a count cannot tell, such as a botch.', maxLength: 200, type: string, x-names: outcome}
        successes: {description: The successes that the dice showed., maximum: 200, minimum: 0, type: integer}
        total: {description: 'For initiative and tables: the die and its bonus together.', maximum: 200, minimum: -100, type: integer}
      type: object
    ErrorCode:
      description: What went wrong, for programs.
      enum: [all_out_with_surprise, already_active, already_boosted, already_declared, already_grappling, already_in_form, already_in_frenzy, already_passed, already_prone, already_ready, already_started, already_used, ambiguous_character, blinded, blood_limit, busy, cannot_act, cannot_ambush, cannot_amend, cannot_defend, cannot_delay, cannot_feed, cannot_flee, cannot_reload, cannot_save, cannot_shapeshift, cannot_throw, cannot_use, character_changed, choice_not_allowed, clinched, close_combat_only, damaged_file, defense_used, dice_count, discipline_too_low, encounter_ended, essence_limit, external_id_taken, forbidden, grappled, held, hunger_limit, id_taken, idempotency_mismatch, immobilized, in_a_fight, internal, invalid, invalid_target, malformed_json, method_not_allowed, name_taken, needs_bite, needs_control, needs_hold, newer_file, no_action_left, no_beast, no_blood, no_called_shot, no_combatants, no_dice, no_discipline, no_essence, no_eye_contact, no_fangs, no_grip, no_hit, no_hunger, no_move_left, no_rage, no_stains, no_such_condition, no_uses_left, no_vitae, no_weapon, no_willpower, not_a_vampire, not_a_werewolf, not_active, not_automatic, not_bleeding, not_burning, not_clinched, not_declared, not_delaying, not_found, not_frenzied, not_grappled, not_grappling, not_held, not_helpless, not_holding, not_impaired, not_in_frenzy, not_in_torpor, not_jammed, not_last, not_latched, not_physical, not_prone, not_staked, not_started, not_your_turn, nothing_to_heal, nothing_to_mend, nothing_to_reload, nothing_to_undo, once_a_round, once_a_scene, out_of_ammo, out_of_range, potence_not_allowed, power_not_known, prevented, prompt_closed, prompt_open, prone, pull_too_high, quota_exceeded, rage_limit, rate_limited, rate_of_fire, restrained, shares_too_large, split_too_large, stains_limit, stale_turn, stale_version, too_far, too_hungry, too_large, too_large_to_export, too_many_events, too_many_powers, too_many_previews, too_many_simulations, too_many_streams, too_many_targets, too_many_tokens, too_much_work, trait_limit, unauthorized, unavailable, unskilled, vitae_limit, weapon_jammed, weapon_not_ready, weapon_too_light, weaponry_only, whole_round, willpower_limit, willpower_spent, wrong_phase, wrong_weapon]
      type: string
    Event:
      properties:
        action: {$ref: '#/components/schemas/ActionRef'}
        actor: {type: [string, "null"]}
        amends: {description: 'For an amend: the event of the command that this one takes the place of.', type: integer}
        at: {format: date-time, type: string}
        by: {$ref: '#/components/schemas/EventBy'}
        combatants:
          description: The id and the changed fields of each. One that has detail is whole, and replaces what the client had.
          items: {$ref: '#/components/schemas/CombatantChange'}
          type: array
        command: {additionalProperties: true, description: The body as it was sent. Others than its sender and the Storyteller get only its type., type: object}
        cover: {$ref: '#/components/schemas/CoverLeft', description: 'For an attack through cover that has a structure: what is left, for the next attack. Shown as command is.'}
        damage: {items: {$ref: '#/components/schemas/Damage'}, type: array}
        effects: {items: {$ref: '#/components/schemas/Effect'}, type: array}
        encounter: {$ref: '#/components/schemas/EncounterChange', description: The encounter's other fields that changed.}
        outcome: {anyOf: [{$ref: '#/components/schemas/Outcome'}, {type: "null"}]}
        played: {description: 'On the last event of an auto, for the Storyteller: the seq of each event that it played.', items: {type: integer}, type: array}
        prompts: {items: {$ref: '#/components/schemas/Prompt'}, type: array}
        removed: {items: {type: string}, type: array}
        rolls: {items: {$ref: '#/components/schemas/SeenRoll'}, type: array}
        seq: {type: integer}
        status: {$ref: '#/components/schemas/EncounterStatus'}
        summary: {type: string}
        turn: {$ref: '#/components/schemas/Turn'}
        type: {$ref: '#/components/schemas/EventType'}
        undoes: {description: The events that an undo or an amend takes back., items: {type: integer}, type: array}
        warnings: {items: {$ref: '#/components/schemas/Notice'}, type: array}
      required: [seq, at, type, actor, by, command, action, undoes, summary, rolls, damage, effects, warnings, combatants, removed, encounter, status, turn, prompts, outcome]
      type: object
    EventBy: {enum: [storyteller, player, auto, timer], type: string}
    EventPage:
      properties:
        items: {items: {$ref: '#/components/schemas/Event'}, type: array}
        last_seq: {description: 'How far the log was read: the next after. On the last page it is the encounter''s version; with order=desc, on the first.', type: integer}
        next: {description: 'The cursor of the next page, or null after the last.', type: [string, "null"]}
      required: [items, next, last_seq]
      type: object
    EventType:
      description: An action's type, or that of an edit.
      enum: [activate, active_defense, adjust, aim, all_out_defense, ambush, amend, answer, apply_damage, apply_healing, attack, auto, bite, block, boost, break_free, chase, clear_condition, clear_jam, combatant_added, combatant_removed, combatant_updated, concede, coup_de_grace, covering_fire, deactivate, declare, delay, diablerize, disarm, discipline, dodge, down_and_dirty, draw, drop, drop_prone, encounter_created, encounter_updated, end, end_turn, extinguish, feed, finish, flee, forgo, frenzy_test, grapple, grapple_move, heal, hold_the_beast, ignore_wounds, killing_blow, leave, maneuver, mend, minor, move, move_other, next_round, note, one_roll, pass, pass_time, regenerate, release, reload, remove_stake, reorder, rest, resume, rouse, save, set_condition, shapeshift, social_attack, spend, spend_blood, spend_vitae, squeeze, stabilize, stand, start, surrender, test, undo]
      type: string
    Fate:
      properties:
        conditions: {additionalProperties: {type: number}, description: 'The chance of each condition that they may have, those that they have now included.', type: object}
        damage:
          description: The chance of taking exactly 0, 1, 2... points, of any type, after all mitigation. A tail under 1e-12 is left off.
          items: {type: number}
          type: array
        mean_damage: {type: number}
        status: {additionalProperties: {type: number}, description: The chance of each status that they may have., type: object}
      required: [damage, mean_damage, status, conditions]
      type: object
    Fault:
      properties: {detail: {type: string}, pointer: {description: 'A JSON Pointer into the body, or the name of a query parameter or header.', type: string}}
      required: [pointer, detail]
      type: object
    FighterOdds:
      properties:
        dead: {type: number}
        down: {description: 'Ends the fight unable to act, other than by fleeing or surrender. The dead are down too.', type: number}
        mean_damage_dealt: {type: number}
        mean_damage_taken: {type: number}
      required: [down, dead, mean_damage_taken, mean_damage_dealt]
      type: object
    FileForm: {properties: {file: {format: binary, type: string}}, required: [file], type: object}
    FullCombatant:
      additionalProperties: true
      properties:
        actions_left: {type: integer}
        armor: {anyOf: [{$ref: '#/components/schemas/Gear'}, {type: "null"}]}
        character: {type: [string, "null"]}
        clan: {description: 'This and specialties, merits, notes and tags are only shown to the combatant''s player and the Storyteller.', type: string}
        conditions: {items: {$ref: '#/components/schemas/Condition'}, type: array}
        control: {$ref: '#/components/schemas/Control'}
        custom_traits: {additionalProperties: {type: integer}, type: object}
        derived: {additionalProperties: {type: integer}, type: object}
        detail: {const: full, type: string}
        external_id: {type: [string, "null"]}
        health: {$ref: '#/components/schemas/Track'}
        hidden: {type: boolean}
        id: {type: string}
        initiative: {type: [integer, "null"]}
        kind: {type: string}
        merits: {additionalProperties: {type: integer}, type: object}
        metadata: {additionalProperties: true, type: object}
        name: {type: string}
        notes: {type: string}
        overrides: {$ref: '#/components/schemas/ShownOverrides'}
        player: {type: boolean}
        pools: {additionalProperties: {type: integer}, type: object}
        powers: {description: Those that are listed on the sheet; dots may give more., items: {type: string}, type: array}
        resource_max: {$ref: '#/components/schemas/Resources'}
        resources: {$ref: '#/components/schemas/Resources'}
        side: {type: string}
        specialties: {additionalProperties: {items: {type: string}, type: array}, type: object}
        status: {$ref: '#/components/schemas/CombatantStatus'}
        tactics: {$ref: '#/components/schemas/Tactics'}
        tags: {items: {type: string}, type: array}
        traits: {additionalProperties: {type: integer}, description: Those that were given; the rest have their defaults., type: object}
        weapons: {items: {$ref: '#/components/schemas/Weapon'}, type: array}
      required: [id, name, side, kind, player, hidden, external_id, character, metadata, detail, traits, custom_traits, pools, overrides, weapons, armor, control, health, resources, resource_max, conditions, status, initiative, actions_left, derived]
      type: object
    FullCombatantChange:
      additionalProperties: true
      properties:
        actions_left: {type: integer}
        armor: {anyOf: [{$ref: '#/components/schemas/Gear'}, {type: "null"}]}
        character: {type: [string, "null"]}
        clan: {description: 'This and specialties, merits, notes and tags are only shown to the combatant''s player and the Storyteller.', type: string}
        conditions: {items: {$ref: '#/components/schemas/Condition'}, type: array}
        control: {$ref: '#/components/schemas/Control'}
        custom_traits: {additionalProperties: {type: integer}, type: object}
        derived: {additionalProperties: {type: integer}, type: object}
        detail: {const: full, type: string}
        external_id: {type: [string, "null"]}
        health: {$ref: '#/components/schemas/Track'}
        hidden: {type: boolean}
        id: {type: string}
        initiative: {type: [integer, "null"]}
        kind: {type: string}
        merits: {additionalProperties: {type: integer}, type: object}
        metadata: {additionalProperties: true, type: object}
        name: {type: string}
        notes: {type: string}
        overrides: {$ref: '#/components/schemas/ShownOverrides'}
        player: {type: boolean}
        pools: {additionalProperties: {type: integer}, type: object}
        powers: {description: Those that are listed on the sheet; dots may give more., items: {type: string}, type: array}
        resource_max: {$ref: '#/components/schemas/Resources'}
        resources: {$ref: '#/components/schemas/Resources'}
        side: {type: string}
        specialties: {additionalProperties: {items: {type: string}, type: array}, type: object}
        status: {$ref: '#/components/schemas/CombatantStatus'}
        tactics: {$ref: '#/components/schemas/Tactics'}
        tags: {items: {type: string}, type: array}
        traits: {additionalProperties: {type: integer}, description: Those that were given; the rest have their defaults., type: object}
        weapons: {items: {$ref: '#/components/schemas/Weapon'}, type: array}
      required: [id]
      type: object
    Gear:
      additionalProperties: true
      properties: {base: {description: The catalogue id that it was made from., type: [string, "null"]}, id: {type: string}, name: {type: string}}
      required: [id, name, base]
      type: object
    GivenAnswer: {anyOf: [{maxLength: 200, type: string, x-names: answer}, {items: {maximum: 499, minimum: 0, type: integer}, maxItems: 100, minItems: 0, type: array}]}
    Health: {properties: {status: {const: ok, type: string}}, required: [status], type: object}
    HealthInput: {properties: {level: {$ref: '#/components/schemas/TrackLevel'}}, required: [level], type: object}
    ImportedCharacters:
      properties:
        created: {type: integer}
        format: {$ref: '#/components/schemas/ImportedCharactersFormat'}
        items: {items: {$ref: '#/components/schemas/Character'}, type: array}
        updated: {description: 'How many were in the roster already, whether or not the file changed them.', type: integer}
        warnings: {description: What was assumed or left out., items: {$ref: '#/components/schemas/Notice'}, type: array}
      required: [format, items, created, updated, warnings]
      type: object
    ImportedCharactersFormat: {enum: [foundry_wod5e, foundry_worldofdarkness, foundry_mta, progeny, csv, xlsx, text, affray, mixed], type: string}
    ImportedSheet: {description: 'One character as the importer reads it, to start from: a tabletop''s actor, or the text of a stat block. Other fields are merged over it.'}
    Key:
      properties:
        account: {description: The name of its account., type: string}
        created_at: {format: date-time, type: string}
        id: {type: string}
        key: {description: Shown only when the key is made., type: string}
        name: {type: string}
        revoked: {type: boolean}
      required: [id, account, name, created_at, revoked]
      type: object
    KeyPage:
      properties:
        items: {items: {$ref: '#/components/schemas/Key'}, type: array}
        next: {description: 'The cursor of the next page, or null after the last.', type: [string, "null"]}
      required: [items, next]
      type: object
    Kind: {enum: [damage, healing], type: string}
    LarpAction:
      discriminator:
        mapping:
          activate: '#/components/schemas/LarpActionActivate'
          active_defense: '#/components/schemas/LarpActionActiveDefense'
          adjust: '#/components/schemas/LarpActionAdjust'
          aim: '#/components/schemas/LarpActionAim'
          amend: '#/components/schemas/ActionAmend'
          answer: '#/components/schemas/ActionAnswer'
          apply_damage: '#/components/schemas/LarpActionApplyDamage'
          apply_healing: '#/components/schemas/LarpActionApplyHealing'
          attack: '#/components/schemas/LarpActionAttack'
          auto: '#/components/schemas/ActionAuto'
          boost: '#/components/schemas/LarpActionBoost'
          clear_condition: '#/components/schemas/ActionClearCondition'
          deactivate: '#/components/schemas/ActionDeactivate'
          diablerize: '#/components/schemas/LarpActionDiablerize'
          discipline: '#/components/schemas/LarpActionDiscipline'
          draw: '#/components/schemas/LarpActionDraw'
          drop: '#/components/schemas/ActionDrop'
          end: '#/components/schemas/ActionEnd'
          end_turn: '#/components/schemas/ActionEndTurn'
          extinguish: '#/components/schemas/NwodCofdV20LarpActionExtinguish'
          feed: '#/components/schemas/LarpActionFeed'
          finish: '#/components/schemas/LarpActionFinish'
          heal: '#/components/schemas/LarpActionHeal'
          leave: '#/components/schemas/LarpActionLeave'
          move: '#/components/schemas/LarpActionMove'
          move_other: '#/components/schemas/LarpActionMoveOther'
          next_round: '#/components/schemas/ActionNextRound'
          note: '#/components/schemas/ActionNote'
          pass_time: '#/components/schemas/ActionPassTime'
          reorder: '#/components/schemas/ActionReorder'
          rest: '#/components/schemas/ActionRest'
          save: '#/components/schemas/ActionSave'
          set_condition: '#/components/schemas/NwodV5LarpActionSetCondition'
          spend: '#/components/schemas/LarpActionSpend'
          start: '#/components/schemas/ActionStart'
          test: '#/components/schemas/LarpActionTest'
          undo: '#/components/schemas/ActionUndo'
        propertyName: type
      oneOf:
        - {$ref: '#/components/schemas/LarpActionAttack'}
        - {$ref: '#/components/schemas/LarpActionAim'}
        - {$ref: '#/components/schemas/LarpActionActiveDefense'}
        - {$ref: '#/components/schemas/LarpActionBoost'}
        - {$ref: '#/components/schemas/LarpActionFeed'}
        - {$ref: '#/components/schemas/LarpActionHeal'}
        - {$ref: '#/components/schemas/LarpActionMove'}
        - {$ref: '#/components/schemas/LarpActionMoveOther'}
        - {$ref: '#/components/schemas/LarpActionLeave'}
        - {$ref: '#/components/schemas/LarpActionDiscipline'}
        - {$ref: '#/components/schemas/LarpActionFinish'}
        - {$ref: '#/components/schemas/LarpActionDiablerize'}
        - {$ref: '#/components/schemas/LarpActionDraw'}
        - {$ref: '#/components/schemas/ActionDrop'}
        - {$ref: '#/components/schemas/LarpActionTest'}
        - {$ref: '#/components/schemas/LarpActionActivate'}
        - {$ref: '#/components/schemas/NwodCofdV20LarpActionExtinguish'}
        - {$ref: '#/components/schemas/ActionDeactivate'}
        - {$ref: '#/components/schemas/LarpActionSpend'}
        - {$ref: '#/components/schemas/ActionEndTurn'}
        - {$ref: '#/components/schemas/ActionAnswer'}
        - {$ref: '#/components/schemas/ActionNote'}
        - {$ref: '#/components/schemas/ActionStart'}
        - {$ref: '#/components/schemas/ActionNextRound'}
        - {$ref: '#/components/schemas/ActionReorder'}
        - {$ref: '#/components/schemas/ActionEnd'}
        - {$ref: '#/components/schemas/ActionSave'}
        - {$ref: '#/components/schemas/ActionUndo'}
        - {$ref: '#/components/schemas/ActionAmend'}
        - {$ref: '#/components/schemas/ActionAuto'}
        - {$ref: '#/components/schemas/LarpActionApplyDamage'}
        - {$ref: '#/components/schemas/LarpActionApplyHealing'}
        - {$ref: '#/components/schemas/NwodV5LarpActionSetCondition'}
        - {$ref: '#/components/schemas/ActionClearCondition'}
        - {$ref: '#/components/schemas/LarpActionAdjust'}
        - {$ref: '#/components/schemas/ActionPassTime'}
        - {$ref: '#/components/schemas/ActionRest'}
    LarpActionActivate:
      additionalProperties: false
      description: Pay for a power, roll it and apply its effects. The power says whether it uses the action.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        against: {$ref: '#/components/schemas/Against', description: 'For such a power: someone who resists.'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cost:
          additionalProperties: {maximum: 100, minimum: 0, type: integer}
          description: 'For a listed power that the rules do not know: what it costs.'
          maxProperties: 4
          type: object
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: 'For such a power: the difficulty of that roll.', maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        form: {description: 'Where the power has several; its first, if left out.', maxLength: 200, type: string, x-names: form}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        points: {description: 'Where the user picks the cost; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        power: {description: One of the combatant's powers., maxLength: 200, type: string, x-names: power}
        reflexive: {description: 'For such a power: it uses no action.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets: {description: For a power that takes several., items: {maxLength: 200, type: string, x-names: combatant}, maxItems: 200, minItems: 0, type: array}
        text: {description: 'The order that a compelling power gives, or any note for the log.', maxLength: 500, type: string}
        traits: {description: 'For such a power: its pool, if it is rolled.', items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: activate, type: string}
      required: [type, power]
      type: object
    LarpActionActiveDefense:
      additionalProperties: false
      description: Add Brawl, Melee or Athletics to every defence this round. It cannot share a round with feeding.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        skill: {$ref: '#/components/schemas/LarpActionActiveDefenseSkill'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: active_defense, type: string}
      required: [type, skill]
      type: object
    LarpActionActiveDefenseSkill: {description: The skill to defend with., enum: [brawl, melee, athletics], type: string}
    LarpActionAdjust:
      additionalProperties: false
      description: Add to a resource or take from it, within its range, and outside any limit a round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: What to add; less than 0 takes away., maximum: 1000, minimum: -1000, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reason: {description: 'Why, for the log.', maxLength: 200, type: string}
        resource: {$ref: '#/components/schemas/LarpResource'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: adjust, type: string}
      required: [type, resource, amount]
      type: object
    LarpActionAim:
      additionalProperties: false
      description: If the very next action attacks this target, cover does not count. Concealment still does.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: aim, type: string}
      required: [type, target]
      type: object
    LarpActionApplyDamage:
      additionalProperties: false
      description: Mark exactly this damage, with overflow and all that follows from the new track.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: 'Give this, or else a pool to roll.', maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cause: {$ref: '#/components/schemas/Cause', description: 'What did it. It decides the type of damage if none is given, or if the damage is mitigated.'}
        damage_type: {$ref: '#/components/schemas/LarpDamageType', description: 'The lightest type, if left out with no cause.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        mitigate: {description: 'Put it through soak, armor and halving first.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        pool: {description: Dice to roll as damage for each target; their successes are the amount., maximum: 100, minimum: 1, type: integer}
        reason: {description: 'What did it, for the log.', maxLength: 200, type: string}
        source: {description: 'Who dealt it, for the damage log.', maxLength: 200, type: string, x-names: combatant}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: apply_damage, type: string}
      required: [type]
      type: object
    LarpActionApplyHealing:
      additionalProperties: false
      description: Clear up to so many boxes. It does not raise the dead; undo or an edit does.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        damage_type: {$ref: '#/components/schemas/LarpDamageType', description: 'The lightest wounds first, if left out.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: apply_healing, type: string}
      required: [type, amount]
      type: object
    LarpActionAttack:
      additionalProperties: false
      description: Physical and the weapon's skill against the target's defence. Each net success is a wound, up to the weapon's cap.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Several combatants or sides who each do this. Only the Storyteller may name them.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        bonus_damage: {description: 'The Storyteller''s: added to a hit, as dice where damage is rolled and else as points.', maximum: 100, minimum: -100, type: integer}
        concealment: {description: 'The target is concealed, which counts 5 in place of cover.', type: boolean}
        cover: {description: 'The target has cover, which counts 2.', type: boolean}
        damage_type: {$ref: '#/components/schemas/LarpDamageType', description: 'The Storyteller''s: the type of damage, whatever the weapon and the target.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        points: {description: 'For a rider whose user picks the amount; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        potence: {description: 'Uses of Potence to spend, hit or miss. Each adds a wound to a hit.', maximum: 2, minimum: 0, type: integer}
        skill: {$ref: '#/components/schemas/LarpActionAttackSkill'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: attack, type: string}
        weapon: {$ref: '#/components/schemas/WeaponInput'}
        with: {description: Powers to use along with this., items: {maxLength: 200, type: string, x-names: power}, maxItems: 10, minItems: 0, type: array}
      required: [type, target]
      type: object
    LarpActionAttackSkill: {description: 'The Storyteller''s: a Skill to roll in place of the usual one.', enum: [brawl, melee, athletics, archery], type: string}
    LarpActionBoost:
      additionalProperties: false
      description: Once a combat, drop a step of blood to add blood effectiveness to Physical (to 5 at most) or Reaction (to 10).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stat: {$ref: '#/components/schemas/LarpActionBoostStat'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: boost, type: string}
      required: [type, stat]
      type: object
    LarpActionBoostStat: {description: What to raise. Reflexes is another name for Reaction., enum: [physical, reaction, reflexes], type: string}
    LarpActionDiablerize:
      additionalProperties: false
      description: 'Spend both actions on a vampire in torpor: drain 2 steps of blood a round, and then take the soul in five rounds in a row.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: diablerize, type: string}
      required: [type, target]
      type: object
    LarpActionDiscipline:
      additionalProperties: false
      description: Use an active power, with a test if traits are given, and a hunger test if it costs blood.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        against: {$ref: '#/components/schemas/Against', description: Someone who resists its test.}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        costs_blood: {description: A hunger test follows., type: boolean}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: The successes that its test needs., maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        eye_contact: {description: 'It needs eye contact, which nobody in the combat gives.', type: boolean}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        lasting: {description: 'It lasts until the combat ends, and is used once. Any modifiers given now last with it.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        name: {description: 'potence_attack, fortitude_defense, or any power that the Storyteller rules on.', maxLength: 200, type: string, x-names: power}
        ritual: {description: 'It comes from a prepared ritual item, and needs no hunger test.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: Whom it is used on., maxLength: 200, type: string, x-names: combatant}
        traits: {description: 'The pool of its test, if it has one.', items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 0, type: array}
        type: {const: discipline, type: string}
      required: [type, name]
      type: object
    LarpActionDraw:
      additionalProperties: false
      description: Ready a weapon, or pick it up. It costs nothing.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        keep: {description: Keep the other weapon in hand too., type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: draw, type: string}
        weapon: {description: 'The weapon to ready, or to pick up.', maxLength: 200, type: string, x-names: weapon}
      required: [type, weapon]
      type: object
    LarpActionFeed:
      additionalProperties: false
      description: Physical and Brawl against the target's defence, to take one step of their blood. It cannot share a round with active defence.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        concealment: {description: 'The target is concealed, which counts 5 in place of cover.', type: boolean}
        cover: {description: 'The target has cover, which counts 2.', type: boolean}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: feed, type: string}
      required: [type, target]
      type: object
    LarpActionFinish:
      additionalProperties: false
      description: Kill someone who is in torpor.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: finish, type: string}
      required: [type, target]
      type: object
    LarpActionHeal:
      additionalProperties: false
      description: Heal as many wounds as blood effectiveness, with a hunger test.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: heal, type: string}
      required: [type]
      type: object
    LarpActionLeave:
      additionalProperties: false
      description: Get away as this round ends, having moved, done nothing aggressive, and been neither attacked nor fed on. It uses no action.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: leave, type: string}
      required: [type]
      type: object
    LarpActionMove:
      additionalProperties: false
      description: Move up to 3 metres, and 1 more for each dot of Celerity. What is left over is lost.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        distance: {description: In metres., maximum: 1000, minimum: 0, type: number}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: move, type: string}
      required: [type, distance]
      type: object
    LarpActionMoveOther:
      additionalProperties: false
      description: Move someone up to 2 metres, and 1 more for each dot of Potence. Unless they are willing, it takes a hit at close quarters this round, and a win with Physical against Physical.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        distance: {description: In metres., maximum: 1000, minimum: 0, type: number}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: move_other, type: string}
        willing: {description: 'The target lets it happen, so there is no test.', type: boolean}
      required: [type, target, distance]
      type: object
    LarpActionSpend:
      additionalProperties: false
      description: Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: '1, if left out.', maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reason: {description: 'What it pays for, for the log.', maxLength: 200, type: string}
        resource: {$ref: '#/components/schemas/LarpResource'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: spend, type: string}
      required: [type, resource]
      type: object
    LarpActionTest:
      additionalProperties: false
      description: Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Several combatants or sides who each do this. Only the Storyteller may name them.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        against: {$ref: '#/components/schemas/Against', description: 'Someone who resists, which makes it a contest.'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: 'The difficulty, as the system reads it.', maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reflexive: {description: 'Use no action, on anyone''s turn.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        traits: {description: The traits that make the pool., items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: test, type: string}
      required: [type, traits]
      type: object
    LarpArmor: {description: 'Only null, since this system has none.'}
    LarpArrival:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        ambushed: {description: A late arrival who may be surprised., type: boolean}
        armor: {$ref: '#/components/schemas/LarpArmor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/LarpControl'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        dice:
          additionalProperties: {$ref: '#/components/schemas/EnteredDice'}
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        health: {$ref: '#/components/schemas/LarpHealth'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/LarpKind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/LarpOverrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/LarpPools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties: {maximum: 10000000, minimum: 0, type: integer}
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          type: object
        resource_max: {}
        resources: {$ref: '#/components/schemas/LarpResources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/LarpTraits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/LarpWeapon'}, maxItems: 20, minItems: 0, type: array}
      type: object
    LarpArrivals: {items: {$ref: '#/components/schemas/LarpArrival'}, maxItems: 200, minItems: 1, type: array}
    LarpCharacterPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/LarpArmor'}, {type: "null"}]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/LarpControl'}, {type: "null"}]}
        count: {maximum: 200, minimum: 1, type: [integer, "null"]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        group_initiative: {type: [boolean, "null"]}
        health: {anyOf: [{$ref: '#/components/schemas/LarpHealth'}, {type: "null"}]}
        hidden: {type: [boolean, "null"]}
        kind: {anyOf: [{$ref: '#/components/schemas/LarpKind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/LarpOverrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/LarpPools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        recovery: {additionalProperties: {maximum: 10000000, minimum: 0, type: integer}, maxProperties: 4, type: [object, "null"]}
        resources: {anyOf: [{$ref: '#/components/schemas/LarpResources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/LarpTraits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/LarpWeapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
      type: object
    LarpCombatantPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/LarpArmor'}, {type: "null"}]}
        character: {maxLength: 200, type: [string, "null"]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/LarpControl'}, {type: "null"}]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        health: {anyOf: [{$ref: '#/components/schemas/LarpHealth'}, {type: "null"}]}
        hidden: {type: [boolean, "null"]}
        initiative: {maximum: 200, minimum: -100, type: [integer, "null"]}
        kind: {anyOf: [{$ref: '#/components/schemas/LarpKind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/LarpOverrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/LarpPools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        resources: {anyOf: [{$ref: '#/components/schemas/LarpResources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/LarpTraits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/LarpWeapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
      type: object
    LarpControl:
      additionalProperties: false
      properties:
        ask: {description: The choices that pause the action; * is all., items: {$ref: '#/components/schemas/LarpControlAskItem'}, maxItems: 20, minItems: 0, type: array}
        defaults: {$ref: '#/components/schemas/LarpControlDefaults'}
        dice: {$ref: '#/components/schemas/Dice'}
      type: object
    LarpControlAskItem: {enum: ['*', defense, fortitude, celerity, last_heal], type: string}
    LarpControlDefaults:
      additionalProperties: false
      description: Standing answers, by choice.
      properties:
        celerity: {maxLength: 200, type: string}
        defense: {maxLength: 200, type: string}
        fortitude: {maxLength: 200, type: string}
        last_heal: {maxLength: 200, type: string}
      type: object
    LarpDamageType: {enum: [wounds], type: string}
    LarpEncounterPatch:
      additionalProperties: false
      properties:
        character_supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        open: {type: [boolean, "null"]}
        options: {anyOf: [{$ref: '#/components/schemas/LarpOptions'}, {type: "null"}]}
        preset: {anyOf: [{$ref: '#/components/schemas/Preset'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
      type: object
    LarpHealth: {additionalProperties: false, properties: {damage: {$ref: '#/components/schemas/LarpHealthDamage'}, level: {}, max: {}, penalty: {}, track: {}}, type: object}
    LarpHealthDamage: {additionalProperties: false, description: 'Marked boxes, by type.', properties: {wounds: {maximum: 100, minimum: 0, type: integer}}, type: object}
    LarpKind: {enum: [vampire, ghoul, mortal], type: string}
    LarpNewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/LarpArmor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/LarpControl'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        health: {$ref: '#/components/schemas/LarpHealth'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/LarpKind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/LarpOverrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/LarpPools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties: {maximum: 10000000, minimum: 0, type: integer}
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          type: object
        resource_max: {}
        resources: {$ref: '#/components/schemas/LarpResources', description: 'Full, if left out.'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: larp, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/LarpTraits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/LarpWeapon'}, maxItems: 20, minItems: 0, type: array}
      required: [name, system]
      type: object
    LarpNewCombatant:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/LarpArmor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/LarpControl'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        health: {$ref: '#/components/schemas/LarpHealth'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/LarpKind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/LarpOverrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/LarpPools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties: {maximum: 10000000, minimum: 0, type: integer}
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          type: object
        resource_max: {}
        resources: {$ref: '#/components/schemas/LarpResources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/LarpTraits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/LarpWeapon'}, maxItems: 20, minItems: 0, type: array}
      type: object
    LarpNewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        combatants: {items: {$ref: '#/components/schemas/LarpNewCombatant'}, maxItems: 200, minItems: 0, type: array}
        external_id: {description: 'Your own id for it, unique in the account.', maxLength: 200, type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        open: {description: Let the tokens of its player characters in before it starts., type: boolean}
        options: {$ref: '#/components/schemas/LarpOptions'}
        preset: {$ref: '#/components/schemas/Preset', description: 'house, if left out. In a patch, a new preset resets the system''s options.'}
        seed: {$ref: '#/components/schemas/Seed'}
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: larp, type: string}
      required: [system]
      type: object
    LarpOptions:
      additionalProperties: false
      properties:
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        bag: {$ref: '#/components/schemas/LarpOptionsBag'}
        bag_replaces: {description: Whether a token goes back before the next is drawn., type: boolean}
        cover: {$ref: '#/components/schemas/LarpOptionsCover'}
        end_spent_turns: {description: Whether a turn ends by itself once its last action is used., type: boolean}
        enforce_turns: {description: Refuse those who act out of turn or with no action left. Without this they only get a warning., type: boolean}
        feeding_limit: {description: Feeding cannot fill the whole hunger track without a kill., type: boolean}
        npc_detail: {$ref: '#/components/schemas/NpcDetail'}
        prompt_seconds: {description: A prompt that has waited so long takes its default; 0 is never., maximum: 86400, minimum: 0, type: integer}
        resolve_successes: {description: The successes that a hunger test needs., maximum: 20, minimum: 1, type: integer}
      type: object
    LarpOptionsBag:
      additionalProperties: false
      description: What the bag holds. The default is Affray's own, not the game's.
      properties:
        failure: {description: How many failure tokens., maximum: 1000, minimum: 0, type: integer}
        success: {description: How many success tokens., maximum: 1000, minimum: 0, type: integer}
      type: object
    LarpOptionsCover: {description: 'Whether cover and concealment come off the net successes, or add tokens to the defence.', enum: [successes, tokens], type: string}
    LarpOverrides:
      additionalProperties: false
      properties:
        health: {maximum: 100, minimum: 0, type: integer}
        reaction: {maximum: 100, minimum: 0, type: integer}
        reflexes: {maximum: 100, minimum: 0, type: integer}
        resolve: {maximum: 100, minimum: 0, type: integer}
      type: object
    LarpPool:
      additionalProperties: false
      properties:
        bag: {$ref: '#/components/schemas/LarpPoolBag'}
        bag_replaces: {description: 'Whether a token goes back before the next is drawn; true, if left out.', type: boolean}
        difficulty: {description: 'The successes needed; 1, if left out.', maximum: 20, minimum: 0, type: integer}
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items: {maximum: 10, minimum: 0, type: integer}
          maxItems: 500
          minItems: 0
          type: array
        pool: {description: The final number of dice., maximum: 100, minimum: -100, type: integer}
        system: {const: larp, type: string}
      required: [pool, system]
      type: object
    LarpPoolBag:
      additionalProperties: false
      description: What the bag holds.
      properties:
        failure: {description: 'How many failure tokens; 5, if left out.', maximum: 1000, minimum: 0, type: integer}
        success: {description: 'How many success tokens; 5, if left out.', maximum: 1000, minimum: 0, type: integer}
      type: object
    LarpPools:
      additionalProperties: false
      properties:
        archery: {maximum: 100, minimum: 0, type: integer}
        athletics: {maximum: 100, minimum: 0, type: integer}
        brawl: {maximum: 100, minimum: 0, type: integer}
        melee: {maximum: 100, minimum: 0, type: integer}
        mental: {maximum: 100, minimum: 0, type: integer}
        physical: {maximum: 100, minimum: 0, type: integer}
        social: {maximum: 100, minimum: 0, type: integer}
      type: object
    LarpResource: {enum: [blood], type: string}
    LarpResources: {additionalProperties: false, properties: {blood: {maximum: 1000, minimum: 0, type: integer}}, type: object}
    LarpTraits:
      additionalProperties: false
      properties:
        animalism: {maximum: 1000, minimum: -1000, type: integer}
        archery: {maximum: 1000, minimum: -1000, type: integer}
        athletics: {maximum: 1000, minimum: -1000, type: integer}
        auspex: {maximum: 1000, minimum: -1000, type: integer}
        blood_effectiveness: {maximum: 1000, minimum: -1000, type: integer}
        brawl: {maximum: 1000, minimum: -1000, type: integer}
        celerity: {maximum: 1000, minimum: -1000, type: integer}
        chimerstry: {maximum: 1000, minimum: -1000, type: integer}
        dementation: {maximum: 1000, minimum: -1000, type: integer}
        dominate: {maximum: 1000, minimum: -1000, type: integer}
        fortitude: {maximum: 1000, minimum: -1000, type: integer}
        generation: {maximum: 1000, minimum: -1000, type: integer}
        melee: {maximum: 1000, minimum: -1000, type: integer}
        mental: {maximum: 1000, minimum: -1000, type: integer}
        necromancy: {maximum: 1000, minimum: -1000, type: integer}
        obfuscate: {maximum: 1000, minimum: -1000, type: integer}
        obtenebration: {maximum: 1000, minimum: -1000, type: integer}
        physical: {maximum: 1000, minimum: -1000, type: integer}
        potence: {maximum: 1000, minimum: -1000, type: integer}
        presence: {maximum: 1000, minimum: -1000, type: integer}
        protean: {maximum: 1000, minimum: -1000, type: integer}
        quietus: {maximum: 1000, minimum: -1000, type: integer}
        serpentis: {maximum: 1000, minimum: -1000, type: integer}
        social: {maximum: 1000, minimum: -1000, type: integer}
        thaumaturgy: {maximum: 1000, minimum: -1000, type: integer}
        vicissitude: {maximum: 1000, minimum: -1000, type: integer}
      type: object
    LarpWeapon: {anyOf: [{$ref: '#/components/schemas/LarpWeaponName'}, {$ref: '#/components/schemas/LarpWeaponObject'}]}
    LarpWeaponName: {enum: [unarmed, claws, fangs, dagger, stake, sword, axe, mace, bow, greatsword, polearm], type: string}
    LarpWeaponObject:
      additionalProperties: false
      properties:
        ammo: {description: 'Full, if left out.', maximum: 1000, minimum: 0, type: integer}
        base: {description: The catalogue id whose numbers it starts from., maxLength: 200, type: string}
        cap: {description: 'The most wounds that one hit deals, before Disciplines.', maximum: 20, minimum: 0, type: integer}
        dropped: {type: boolean}
        fire: {description: 'Its hits are fire, which hurts the intangible and frightens a vampire.', type: boolean}
        id: {description: 'What actions call it. If it is in the catalogue, it is also the base.', maxLength: 80, type: string}
        jammed: {type: boolean}
        name: {maxLength: 200, type: string}
        ranged: {description: A hit with it does not let the attacker move the target., type: boolean}
        ready: {description: 'By default, only the first weapon is.', type: boolean}
        silver: {description: 'Its hits are silver, for effects that ask.', type: boolean}
        skill: {$ref: '#/components/schemas/LarpActionAttackSkill', description: The skill that adds to Physical.}
        stake: {description: Three net successes with it stake a vampire., type: boolean}
      type: object
    LegalAction:
      properties:
        available: {type: boolean}
        common: {description: True for one that deserves a button of its own while it is available., type: boolean}
        description: {type: string}
        label: {type: string}
        params: {items: {$ref: '#/components/schemas/Param'}, type: array}
        powers:
          description: 'For activate: every power that can be used now, each with its own parameters. Those in params are the ones that a single list of targets suits.'
          items: {$ref: '#/components/schemas/Power'}
          type: array
        reason: {anyOf: [{$ref: '#/components/schemas/Notice'}, {type: "null"}], description: 'Why not, if it is not available.'}
        type: {type: string}
      required: [type, label, description, available, common, reason, params]
      type: object
    LegalActions:
      properties: {items: {items: {$ref: '#/components/schemas/LegalAction'}, type: array}, next: {description: Always null., type: [string, "null"]}}
      required: [items, next]
      type: object
    ListedSystem: {anyOf: [{$ref: '#/components/schemas/Description'}, {$ref: '#/components/schemas/SystemName'}]}
    Marks:
      properties:
        added: {description: 'Added by such a die, or a rote re-roll.', items: {type: integer}, type: array}
        cancelled: {description: Successes that a 1 took away., items: {type: integer}, type: array}
        cancelling: {description: 'Count against the roll: 1s that cancel, or that make a failure worse.', items: {type: integer}, type: array}
        doubled: {description: Counted twice., items: {type: integer}, type: array}
        exploded: {description: Added a die., items: {type: integer}, type: array}
        succeeded: {description: 'Showed a success, even if it was then cancelled.', items: {type: integer}, type: array}
      type: object
    Me:
      properties:
        account: {description: An API key's account; null for a token., type: [string, "null"]}
        character: {description: The one whose token this is; null for any other credential., type: [string, "null"]}
        combatants: {description: A player's own., items: {type: string}, type: array}
        encounter:
          description: The one that a token opens; null for an API key. For a character's token, the newest that is active, else the newest in setup, else null.
          type: [string, "null"]
        encounters: {description: 'The ids of all that a token opens, the newest first; none for an API key.', items: {type: string}, type: array}
        role: {$ref: '#/components/schemas/Role'}
      required: [role, encounter, combatants, account, character, encounters]
      type: object
    Metadata: {description: 'Anything of yours, up to 8 KiB.', type: object}
    Modifier:
      properties:
        dice: {description: 'Dice to add, or to take off.', type: integer}
        difficulty: {description: 'A change of difficulty, in a system that has such modifiers.', type: integer}
        reason: {description: The label of its term., type: string}
        roll: {description: 'The roll that it goes to, as soak or thug.soak. The main roll, if left out.', type: string}
      type: object
    Named:
      properties: {description: {type: string}, name: {type: string}, values: {description: A choice's possible answers., items: {type: string}, type: array}}
      required: [name, description]
      type: object
    NaturalWeapon: {anyOf: [{type: string}, {$ref: '#/components/schemas/SupplementGear'}], description: 'An id of the catalogue, or an object.'}
    NewAccount:
      additionalProperties: false
      properties: {name: {description: 'Unique on the server, such as your app''s id for its user.', maxLength: 200, type: string}}
      required: [name]
      type: object
    NewCharacter:
      discriminator:
        mapping:
          cofd: '#/components/schemas/CofdNewCharacter'
          larp: '#/components/schemas/LarpNewCharacter'
          nwod: '#/components/schemas/NwodNewCharacter'
          v5: '#/components/schemas/V5NewCharacter'
          v20: '#/components/schemas/V20NewCharacter'
        propertyName: system
      oneOf:
        - {$ref: '#/components/schemas/NwodNewCharacter'}
        - {$ref: '#/components/schemas/CofdNewCharacter'}
        - {$ref: '#/components/schemas/V20NewCharacter'}
        - {$ref: '#/components/schemas/V5NewCharacter'}
        - {$ref: '#/components/schemas/LarpNewCharacter'}
    NewCharacterToken:
      additionalProperties: false
      properties: {name: {description: 'A label, such as whose it is.', maxLength: 200, type: string}, role: {$ref: '#/components/schemas/NewCharacterTokenRole'}}
      type: object
    NewCharacterTokenRole: {description: It is always a player's., enum: [player], type: string}
    NewEncounter:
      discriminator:
        mapping:
          cofd: '#/components/schemas/CofdNewEncounter'
          larp: '#/components/schemas/LarpNewEncounter'
          nwod: '#/components/schemas/NwodNewEncounter'
          v5: '#/components/schemas/V5NewEncounter'
          v20: '#/components/schemas/V20NewEncounter'
        propertyName: system
      oneOf:
        - {$ref: '#/components/schemas/NwodNewEncounter'}
        - {$ref: '#/components/schemas/CofdNewEncounter'}
        - {$ref: '#/components/schemas/V20NewEncounter'}
        - {$ref: '#/components/schemas/V5NewEncounter'}
        - {$ref: '#/components/schemas/LarpNewEncounter'}
    NewKey: {additionalProperties: false, properties: {name: {description: 'A label, such as the device that it is for.', maxLength: 200, type: string}}, type: object}
    NewSimulation:
      additionalProperties: false
      properties:
        max_rounds: {description: 'A fight that is not decided after so many rounds is a draw; 100, if left out.', maximum: 1000, minimum: 1, type: integer}
        runs: {description: 'How many fights to play; 1000, if left out.', maximum: 100000, minimum: 1, type: integer}
        seed: {$ref: '#/components/schemas/Seed', description: 'The same seed gives the same result from the same state. One is picked, if left out.'}
        tactics:
          additionalProperties: {$ref: '#/components/schemas/NewSimulationTacticsValue'}
          description: How each side fights, where a combatant's own tactics do not say.
          maxProperties: 200
          type: object
      type: object
    NewSimulationTacticsValue:
      additionalProperties: false
      properties: {target: {$ref: '#/components/schemas/Target'}, willpower: {description: Whether the side spends Willpower., type: boolean}}
      type: object
    NewToken:
      additionalProperties: false
      properties:
        combatants: {description: A player's own., items: {maxLength: 200, type: string, x-names: combatant}, maxItems: 200, minItems: 0, type: array}
        name: {description: 'A label, such as whose it is.', maxLength: 200, type: string}
        role: {$ref: '#/components/schemas/Role'}
      required: [role]
      type: object
    Notice: {properties: {code: {type: string}, detail: {type: string}}, required: [code, detail], type: object}
    NpcDetail: {description: How much players and spectators see of those who are not player characters., enum: [rough, full], type: string}
    NwodAction:
      discriminator:
        mapping:
          activate: '#/components/schemas/NwodCofdActionActivate'
          adjust: '#/components/schemas/NwodCofdActionAdjust'
          aim: '#/components/schemas/NwodCofdActionAim'
          amend: '#/components/schemas/ActionAmend'
          answer: '#/components/schemas/ActionAnswer'
          apply_damage: '#/components/schemas/NwodCofdActionApplyDamage'
          apply_healing: '#/components/schemas/NwodCofdV20ActionApplyHealing'
          attack: '#/components/schemas/NwodActionAttack'
          auto: '#/components/schemas/ActionAuto'
          break_free: '#/components/schemas/NwodActionBreakFree'
          clear_condition: '#/components/schemas/ActionClearCondition'
          clear_jam: '#/components/schemas/NwodCofdActionClearJam'
          coup_de_grace: '#/components/schemas/NwodActionCoupDeGrace'
          deactivate: '#/components/schemas/ActionDeactivate'
          delay: '#/components/schemas/NwodCofdV20ActionDelay'
          dodge: '#/components/schemas/NwodCofdActionDodge'
          draw: '#/components/schemas/NwodActionDraw'
          drop: '#/components/schemas/ActionDrop'
          drop_prone: '#/components/schemas/NwodCofdActionDropProne'
          end: '#/components/schemas/ActionEnd'
          end_turn: '#/components/schemas/ActionEndTurn'
          extinguish: '#/components/schemas/NwodCofdV20LarpActionExtinguish'
          flee: '#/components/schemas/NwodCofdV20ActionFlee'
          frenzy_test: '#/components/schemas/NwodActionFrenzyTest'
          grapple: '#/components/schemas/NwodActionGrapple'
          grapple_move: '#/components/schemas/NwodActionGrappleMove'
          move: '#/components/schemas/NwodCofdActionMove'
          next_round: '#/components/schemas/ActionNextRound'
          note: '#/components/schemas/ActionNote'
          pass_time: '#/components/schemas/ActionPassTime'
          regenerate: '#/components/schemas/NwodCofdActionRegenerate'
          release: '#/components/schemas/NwodActionRelease'
          reload: '#/components/schemas/NwodActionReload'
          remove_stake: '#/components/schemas/NwodCofdActionRemoveStake'
          reorder: '#/components/schemas/ActionReorder'
          rest: '#/components/schemas/ActionRest'
          resume: '#/components/schemas/NwodCofdActionResume'
          save: '#/components/schemas/ActionSave'
          set_condition: '#/components/schemas/NwodV5LarpActionSetCondition'
          shapeshift: '#/components/schemas/NwodCofdActionShapeshift'
          spend: '#/components/schemas/NwodCofdActionSpend'
          spend_vitae: '#/components/schemas/NwodCofdActionSpendVitae'
          stabilize: '#/components/schemas/NwodCofdActionStabilize'
          stand: '#/components/schemas/NwodCofdActionStand'
          start: '#/components/schemas/ActionStart'
          test: '#/components/schemas/NwodCofdActionTest'
          undo: '#/components/schemas/ActionUndo'
        propertyName: type
      oneOf:
        - {$ref: '#/components/schemas/NwodActionAttack'}
        - {$ref: '#/components/schemas/NwodActionGrapple'}
        - {$ref: '#/components/schemas/NwodActionGrappleMove'}
        - {$ref: '#/components/schemas/NwodActionBreakFree'}
        - {$ref: '#/components/schemas/NwodActionRelease'}
        - {$ref: '#/components/schemas/NwodActionCoupDeGrace'}
        - {$ref: '#/components/schemas/NwodActionDraw'}
        - {$ref: '#/components/schemas/NwodActionReload'}
        - {$ref: '#/components/schemas/NwodCofdActionAim'}
        - {$ref: '#/components/schemas/NwodCofdActionDodge'}
        - {$ref: '#/components/schemas/NwodCofdActionMove'}
        - {$ref: '#/components/schemas/NwodCofdActionStand'}
        - {$ref: '#/components/schemas/NwodCofdActionDropProne'}
        - {$ref: '#/components/schemas/ActionDrop'}
        - {$ref: '#/components/schemas/NwodCofdActionClearJam'}
        - {$ref: '#/components/schemas/NwodCofdActionStabilize'}
        - {$ref: '#/components/schemas/NwodCofdActionResume'}
        - {$ref: '#/components/schemas/NwodCofdActionActivate'}
        - {$ref: '#/components/schemas/NwodCofdActionSpendVitae'}
        - {$ref: '#/components/schemas/NwodCofdActionRemoveStake'}
        - {$ref: '#/components/schemas/NwodCofdActionShapeshift'}
        - {$ref: '#/components/schemas/NwodCofdActionRegenerate'}
        - {$ref: '#/components/schemas/NwodActionFrenzyTest'}
        - {$ref: '#/components/schemas/NwodCofdV20ActionDelay'}
        - {$ref: '#/components/schemas/NwodCofdActionTest'}
        - {$ref: '#/components/schemas/ActionDeactivate'}
        - {$ref: '#/components/schemas/NwodCofdV20LarpActionExtinguish'}
        - {$ref: '#/components/schemas/NwodCofdActionSpend'}
        - {$ref: '#/components/schemas/ActionEndTurn'}
        - {$ref: '#/components/schemas/NwodCofdV20ActionFlee'}
        - {$ref: '#/components/schemas/ActionAnswer'}
        - {$ref: '#/components/schemas/ActionNote'}
        - {$ref: '#/components/schemas/ActionStart'}
        - {$ref: '#/components/schemas/ActionNextRound'}
        - {$ref: '#/components/schemas/ActionReorder'}
        - {$ref: '#/components/schemas/ActionEnd'}
        - {$ref: '#/components/schemas/ActionSave'}
        - {$ref: '#/components/schemas/ActionUndo'}
        - {$ref: '#/components/schemas/ActionAmend'}
        - {$ref: '#/components/schemas/ActionAuto'}
        - {$ref: '#/components/schemas/NwodCofdActionApplyDamage'}
        - {$ref: '#/components/schemas/NwodCofdV20ActionApplyHealing'}
        - {$ref: '#/components/schemas/NwodV5LarpActionSetCondition'}
        - {$ref: '#/components/schemas/ActionClearCondition'}
        - {$ref: '#/components/schemas/NwodCofdActionAdjust'}
        - {$ref: '#/components/schemas/ActionPassTime'}
        - {$ref: '#/components/schemas/ActionRest'}
    NwodActionAttack:
      additionalProperties: false
      description: Roll Attribute + Skill + weapon, less Defense and armor. Each success is a point of damage (NWOD-12).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Several combatants or sides who each do this. Only the Storyteller may name them.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        all_out: {description: '+2 dice in close combat, for no Defense this round.', type: boolean}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        attribute: {$ref: '#/components/schemas/NwodCofdAttribute'}
        bonus_damage: {description: 'The Storyteller''s: added to a hit, as dice where damage is rolled and else as points.', maximum: 100, minimum: -100, type: integer}
        burst: {$ref: '#/components/schemas/NwodCofdBurst'}
        bystanders: {description: 'Those in the melee whom the shot must miss: -2 dice each.', maximum: 20, minimum: 0, type: integer}
        called_shot: {$ref: '#/components/schemas/NwodCofdCalledShot'}
        charge: {description: 'Cover up to twice Speed and strike, for the move and this round''s Defense.', type: boolean}
        concealment: {description: 'How much of the target is out of sight: that many dice off.', maximum: 3, minimum: 0, type: integer}
        cover: {$ref: '#/components/schemas/NwodCofdCover'}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType', description: 'The Storyteller''s: the type of damage, whatever the weapon and the target.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        distance: {description: 'Yards to the target, read against the weapon''s range or the reach of a charge.', maximum: 100000, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        improvised: {description: 'The weapon was not made for this: -1 die.', type: boolean}
        knockdown: {description: Try to put the target on the ground., type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        offhand: {description: 'The weaker hand: -2 dice, unless ambidextrous.', type: boolean}
        own_concealment: {description: 'The same for the shooter, who loses one die fewer.', maximum: 3, minimum: 0, type: integer}
        points: {description: 'For a rider whose user picks the amount; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        range: {$ref: '#/components/schemas/NwodCofdRange'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        skill: {$ref: '#/components/schemas/NwodCofdSkill'}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: Whom to attack. Give this or targets., maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several targets of automatic fire, in the order of their rolls.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 50
          minItems: 1
          type: array
        thrown: {description: Throw a melee weapon. It lands on the ground., type: boolean}
        type: {const: attack, type: string}
        weapon: {$ref: '#/components/schemas/WeaponInput'}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
        with: {description: Powers to use along with this., items: {maxLength: 200, type: string, x-names: power}, maxItems: 10, minItems: 0, type: array}
      required: [type]
      type: object
    NwodActionBreakFree:
      additionalProperties: false
      description: Roll Strength + Brawl, less the holder's Strength. One success ends the grapple (NWOD-28); the immobilized need more (NWOD-31).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: break_free, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type]
      type: object
    NwodActionCoupDeGrace:
      additionalProperties: false
      description: Finish off someone helpless, with no roll (NWOD-35).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: Someone who cannot defend themselves., maxLength: 200, type: string, x-names: combatant}
        type: {const: coup_de_grace, type: string}
        weapon: {description: 'The ready weapon, if left out.', maxLength: 200, type: string, x-names: weapon}
      required: [type, target]
      type: object
    NwodActionDraw:
      additionalProperties: false
      description: Use the action to ready a weapon or pick one up. With Quick Draw it is free (NWOD-6).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        keep: {description: Keep the other weapon in hand too., type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: draw, type: string}
        weapon: {description: 'The weapon to ready, or to pick up.', maxLength: 200, type: string, x-names: weapon}
      required: [type, weapon]
      type: object
    NwodActionFrenzyTest:
      additionalProperties: false
      description: Roll Resolve + Composure, again on later turns until the successes add up. No success is frenzy (NWOD-44).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cause: {$ref: '#/components/schemas/NwodCofdCause'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        successes: {description: 'How many it takes in all: 3 if left out, or 7 for sunlight.', maximum: 30, minimum: 1, type: integer}
        type: {const: frenzy_test, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type]
      type: object
    NwodActionGrapple:
      additionalProperties: false
      description: Roll Strength + Brawl, less Defense. One success takes hold (NWOD-27).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        all_out: {description: '+2 dice in close combat, for no Defense this round.', type: boolean}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        charge: {description: 'Cover up to twice Speed and strike, for the move and this round''s Defense.', type: boolean}
        dice: {$ref: '#/components/schemas/AnyDice'}
        distance: {description: 'Yards to the target, read against the weapon''s range or the reach of a charge.', maximum: 100000, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        points: {description: 'For a rider whose user picks the amount; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: grapple, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
        with: {description: Powers to use along with this., items: {maxLength: 200, type: string, x-names: power}, maxItems: 10, minItems: 0, type: array}
      required: [type, target]
      type: object
    NwodActionGrappleMove:
      additionalProperties: false
      description: Roll Strength + Brawl to do something to the other side of a grapple (NWOD-30).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        move: {$ref: '#/components/schemas/NwodActionGrappleMoveMove'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: grapple_move, type: string}
        weapon:
          description: 'To attack with: the ready weapon, if left out. To draw: one''s own, the opponent''s, one on the ground, or any that the Storyteller picks from the catalogue.'
          maxLength: 200
          type: string
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type, move]
      type: object
    NwodActionGrappleMoveMove: {enum: [damage, prone, immobilize, draw_weapon, attack, turn_weapon, disarm, cover, bite, feed], type: string}
    NwodActionRelease:
      additionalProperties: false
      description: The holder ends the grapple. It is free (NWOD-28).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: release, type: string}
      required: [type]
      type: object
    NwodActionReload:
      additionalProperties: false
      description: Use the action to fill a weapon. A crossbow takes three (NWOD-26).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: reload, type: string}
        weapon: {description: 'The ready weapon, if left out.', maxLength: 200, type: string, x-names: weapon}
      required: [type]
      type: object
    NwodArmor: {anyOf: [{$ref: '#/components/schemas/CofdArmorName'}, {$ref: '#/components/schemas/CofdArmorObject'}]}
    NwodArrival:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        ambushed: {description: A late arrival who may be surprised., type: boolean}
        armor: {$ref: '#/components/schemas/NwodArmor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/NwodControl'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        dice:
          additionalProperties: {$ref: '#/components/schemas/EnteredDice'}
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        healing_minutes: {$ref: '#/components/schemas/NwodCofdHealingMinutes', description: 'How long a box takes to heal, for those who mend faster than mortals.'}
        health: {$ref: '#/components/schemas/NwodCofdV20Health'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/NwodKind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/NwodOverrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/NwodCofdPools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/NwodCofdRecovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/NwodCofdResources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/NwodTraits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/NwodWeapon'}, maxItems: 20, minItems: 0, type: array}
      type: object
    NwodArrivals: {items: {$ref: '#/components/schemas/NwodArrival'}, maxItems: 200, minItems: 1, type: array}
    NwodCharacterPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/NwodArmor'}, {type: "null"}]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/NwodControl'}, {type: "null"}]}
        count: {maximum: 200, minimum: 1, type: [integer, "null"]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        group_initiative: {type: [boolean, "null"]}
        healing_minutes: {anyOf: [{$ref: '#/components/schemas/NwodCofdHealingMinutes'}, {type: "null"}]}
        health: {anyOf: [{$ref: '#/components/schemas/NwodCofdV20Health'}, {type: "null"}]}
        hidden: {type: [boolean, "null"]}
        kind: {anyOf: [{$ref: '#/components/schemas/NwodKind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/NwodOverrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/NwodCofdPools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        recovery: {anyOf: [{$ref: '#/components/schemas/NwodCofdRecovery'}, {type: "null"}]}
        resources: {anyOf: [{$ref: '#/components/schemas/NwodCofdResources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/NwodTraits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/NwodWeapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
      type: object
    NwodCofdActionActivate:
      additionalProperties: false
      description: Pay for a power, roll it and apply its effects. The power says whether it uses the action.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        against: {$ref: '#/components/schemas/Against', description: 'For such a power: someone who resists.'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cost:
          additionalProperties: {maximum: 100, minimum: 0, type: integer}
          description: 'For a listed power that the rules do not know: what it costs.'
          maxProperties: 4
          type: object
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: 'For such a power: the difficulty of that roll.', maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        form: {description: 'Where the power has several; its first, if left out.', maxLength: 200, type: string, x-names: form}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        points: {description: 'Where the user picks the cost; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        power: {description: One of the combatant's powers., maxLength: 200, type: string, x-names: power}
        reflexive: {description: 'For such a power: it uses no action.', type: boolean}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets: {description: For a power that takes several., items: {maxLength: 200, type: string, x-names: combatant}, maxItems: 200, minItems: 0, type: array}
        text: {description: 'The order that a compelling power gives, or any note for the log.', maxLength: 500, type: string}
        traits: {description: 'For such a power: its pool, if it is rolled.', items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: activate, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type, power]
      type: object
    NwodCofdActionAdjust:
      additionalProperties: false
      description: Add to a resource or take from it, within its range, and outside any limit a round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: What to add; less than 0 takes away., maximum: 1000, minimum: -1000, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reason: {description: 'Why, for the log.', maxLength: 200, type: string}
        resource: {$ref: '#/components/schemas/NwodCofdResource'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: adjust, type: string}
      required: [type, resource, amount]
      type: object
    NwodCofdActionAim:
      additionalProperties: false
      description: +1 die on the next ranged attack at the target for each round in a row, to +3 (NWOD-19).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: aim, type: string}
      required: [type, target]
      type: object
    NwodCofdActionApplyDamage:
      additionalProperties: false
      description: Mark exactly this damage, with overflow and all that follows from the new track.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: 'Give this, or else a pool to roll.', maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cause: {$ref: '#/components/schemas/Cause', description: 'What did it. It decides the type of damage if none is given, or if the damage is mitigated.'}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType', description: 'The lightest type, if left out with no cause.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        mitigate: {description: 'Put it through soak, armor and halving first.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        pool: {description: Dice to roll as damage for each target; their successes are the amount., maximum: 100, minimum: 1, type: integer}
        reason: {description: 'What did it, for the log.', maxLength: 200, type: string}
        source: {description: 'Who dealt it, for the damage log.', maxLength: 200, type: string, x-names: combatant}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: apply_damage, type: string}
      required: [type]
      type: object
    NwodCofdActionClearJam:
      additionalProperties: false
      description: Use the action to make a jammed firearm work again (NWOD-26).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: clear_jam, type: string}
        weapon: {description: 'The ready weapon, if left out.', maxLength: 200, type: string, x-names: weapon}
      required: [type]
      type: object
    NwodCofdActionDodge:
      additionalProperties: false
      description: Use the action, even out of turn, to Dodge for the rest of the round (NWOD-16).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        points: {description: 'For a rider whose user picks the amount; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: dodge, type: string}
        with: {description: Powers to use along with this., items: {maxLength: 200, type: string, x-names: power}, maxItems: 10, minItems: 0, type: array}
      required: [type]
      type: object
    NwodCofdActionDropProne:
      additionalProperties: false
      description: Use the action to lie flat, which makes a harder target for ranged attacks (NWOD-22).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: drop_prone, type: string}
      required: [type]
      type: object
    NwodCofdActionMove:
      additionalProperties: false
      description: Move up to Speed. A second move, or one of up to twice Speed, uses the action (NWOD-10).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        distance: {description: In yards., maximum: 10000, minimum: 1, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: move, type: string}
      required: [type, distance]
      type: object
    NwodCofdActionRegenerate:
      additionalProperties: false
      description: Once a round, a werewolf spends 1 Essence to heal lethal damage now, in place of the next turn's bashing (COFD-35).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: regenerate, type: string}
      required: [type]
      type: object
    NwodCofdActionRemoveStake:
      additionalProperties: false
      description: Use the action to pull a stake out of a vampire, who wakes unless wounds keep them in torpor (COFD-31).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: Someone who is staked., maxLength: 200, type: string, x-names: combatant}
        type: {const: remove_stake, type: string}
      required: [type, target]
      type: object
    NwodCofdActionResume:
      additionalProperties: false
      description: 'Take a delayed turn: at once if the current combatant has done nothing yet, otherwise as soon as their turn ends.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: resume, type: string}
      required: [type]
      type: object
    NwodCofdActionShapeshift:
      additionalProperties: false
      description: A werewolf takes another form, for the action or for 1 Essence (COFD-36, NWOD-46).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        essence: {description: 'Spend 1 Essence to change at once, with no action and no roll.', type: boolean}
        force: {$ref: '#/components/schemas/AnyForce'}
        form: {$ref: '#/components/schemas/NwodCofdActionShapeshiftForm'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: shapeshift, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type, form]
      type: object
    NwodCofdActionShapeshiftForm: {enum: [hishu, dalu, gauru, urshul, urhan], type: string}
    NwodCofdActionSpend:
      additionalProperties: false
      description: Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: '1, if left out.', maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reason: {description: 'What it pays for, for the log.', maxLength: 200, type: string}
        resource: {$ref: '#/components/schemas/NwodCofdResource'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: spend, type: string}
      required: [type, resource]
      type: object
    NwodCofdActionSpendVitae:
      additionalProperties: false
      description: A point mends 2 bashing or 1 lethal, or adds 2 dice to a Physical Attribute's pools this round (COFD-32).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        for: {$ref: '#/components/schemas/NwodCofdActionSpendVitaeFor'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        points: {description: '1, if left out.', maximum: 50, minimum: 1, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: spend_vitae, type: string}
      required: [type, for]
      type: object
    NwodCofdActionSpendVitaeFor: {description: 'Healing, or the Attribute whose pools gain 2 dice a point.', enum: [heal, strength, dexterity, stamina], type: string}
    NwodCofdActionStabilize:
      additionalProperties: false
      description: Roll Dexterity + Medicine; one success stops the bleeding (NWOD-39).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: 'Someone who is bleeding, perhaps oneself.', maxLength: 200, type: string, x-names: combatant}
        type: {const: stabilize, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type, target]
      type: object
    NwodCofdActionStand:
      additionalProperties: false
      description: Use the action to get up (NWOD-22).
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: stand, type: string}
      required: [type]
      type: object
    NwodCofdActionTest:
      additionalProperties: false
      description: Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Several combatants or sides who each do this. Only the Storyteller may name them.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        against: {$ref: '#/components/schemas/Against', description: 'Someone who resists, which makes it a contest.'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: 'The difficulty, as the system reads it.', maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reflexive: {description: 'Use no action, on anyone''s turn.', type: boolean}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        specialty: {description: 'A specialty applies: +1 die.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        traits: {description: The traits that make the pool., items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: test, type: string}
        willpower: {description: Spend a point of Willpower for +3 dice., type: boolean}
      required: [type, traits]
      type: object
    NwodCofdAttribute:
      description: An Attribute to roll in place of the usual one.
      enum: [intelligence, wits, resolve, strength, dexterity, stamina, presence, manipulation, composure]
      type: string
    NwodCofdBurst: {description: 'Automatic fire: 3, 10 or 20 rounds for +1, +2 or +3 dice.', enum: [short, medium, long], type: string}
    NwodCofdCalledShot: {description: 'The part to hit, at a penalty.', enum: [torso, arm, leg, head, hand, heart, eye], type: string}
    NwodCofdCause: {description: 'What the vampire fears, when fire or sunlight has made a test due.', enum: [fire, sunlight], type: string}
    NwodCofdCover: {anyOf: [{$ref: '#/components/schemas/NwodCofdCoverObject'}, {maximum: 100, minimum: 0, type: integer}], description: The target is wholly behind something.}
    NwodCofdCoverObject:
      additionalProperties: false
      properties:
        durability: {maximum: 100, minimum: 0, type: integer}
        structure:
          description: Damage above its Durability wears this down, and at 0 it is no cover. In JSON, the event's cover has what is left.
          maximum: 1000
          minimum: 0
          type: integer
      required: [durability]
      type: object
    NwodCofdHealingMinutes:
      additionalProperties: false
      properties:
        aggravated: {maximum: 5256000, minimum: 1, type: integer}
        bashing: {maximum: 5256000, minimum: 1, type: integer}
        lethal: {maximum: 5256000, minimum: 1, type: integer}
      type: object
    NwodCofdPools:
      additionalProperties: false
      properties:
        academics: {maximum: 100, minimum: 0, type: integer}
        animal_ken: {maximum: 100, minimum: 0, type: integer}
        athletics: {maximum: 100, minimum: 0, type: integer}
        brawl: {maximum: 100, minimum: 0, type: integer}
        computer: {maximum: 100, minimum: 0, type: integer}
        crafts: {maximum: 100, minimum: 0, type: integer}
        drive: {maximum: 100, minimum: 0, type: integer}
        empathy: {maximum: 100, minimum: 0, type: integer}
        expression: {maximum: 100, minimum: 0, type: integer}
        firearms: {maximum: 100, minimum: 0, type: integer}
        intimidation: {maximum: 100, minimum: 0, type: integer}
        investigation: {maximum: 100, minimum: 0, type: integer}
        larceny: {maximum: 100, minimum: 0, type: integer}
        medicine: {maximum: 100, minimum: 0, type: integer}
        mental: {maximum: 100, minimum: 0, type: integer}
        occult: {maximum: 100, minimum: 0, type: integer}
        persuasion: {maximum: 100, minimum: 0, type: integer}
        physical: {maximum: 100, minimum: 0, type: integer}
        politics: {maximum: 100, minimum: 0, type: integer}
        science: {maximum: 100, minimum: 0, type: integer}
        social: {maximum: 100, minimum: 0, type: integer}
        socialize: {maximum: 100, minimum: 0, type: integer}
        stealth: {maximum: 100, minimum: 0, type: integer}
        streetwise: {maximum: 100, minimum: 0, type: integer}
        subterfuge: {maximum: 100, minimum: 0, type: integer}
        survival: {maximum: 100, minimum: 0, type: integer}
        weaponry: {maximum: 100, minimum: 0, type: integer}
      type: object
    NwodCofdRange:
      description: Close is arm's length, where Defense counts; extreme is a chance die. Short, if left out.
      enum: [close, short, medium, long, extreme]
      type: string
    NwodCofdRecovery: {additionalProperties: false, properties: {minutes: {maximum: 10000000, minimum: 0, type: integer}}, type: object}
    NwodCofdResource: {enum: [willpower, vitae, essence], type: string}
    NwodCofdResources:
      additionalProperties: false
      properties:
        essence: {maximum: 1000, minimum: 0, type: integer}
        vitae: {maximum: 1000, minimum: 0, type: integer}
        willpower: {maximum: 1000, minimum: 0, type: integer}
      type: object
    NwodCofdSkill:
      description: 'The Storyteller''s: a Skill to roll in place of the usual one.'
      enum: [academics, computer, crafts, investigation, medicine, occult, politics, science, athletics, brawl, drive, firearms, larceny, stealth, survival, weaponry, animal_ken, empathy, expression, intimidation, persuasion, socialize, streetwise, subterfuge]
      type: string
    NwodCofdType: {description: 'It decides the pool, and which armor rating counts.', enum: [melee, thrown, firearm, bow], type: string}
    NwodCofdV20ActionApplyHealing:
      additionalProperties: false
      description: Clear up to so many boxes. It does not raise the dead; undo or an edit does.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType', description: 'The lightest wounds first, if left out.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: apply_healing, type: string}
      required: [type, amount]
      type: object
    NwodCofdV20ActionDelay:
      additionalProperties: false
      description: Give up the turn for now. It comes back on resume, or at the end of the round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: delay, type: string}
      required: [type]
      type: object
    NwodCofdV20ActionFlee:
      additionalProperties: false
      description: Use the action to leave the fight. Any chase is the Storyteller's test.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: flee, type: string}
      required: [type]
      type: object
    NwodCofdV20DamageType: {enum: [aggravated, lethal, bashing], type: string}
    NwodCofdV20Health: {additionalProperties: false, properties: {damage: {$ref: '#/components/schemas/NwodCofdV20HealthDamage'}, level: {}, max: {}, penalty: {}, track: {}}, type: object}
    NwodCofdV20HealthDamage:
      additionalProperties: false
      description: Marked boxes, by type.
      properties: {aggravated: {maximum: 100, minimum: 0, type: integer}, bashing: {maximum: 100, minimum: 0, type: integer}, lethal: {maximum: 100, minimum: 0, type: integer}}
      type: object
    NwodCofdV20LarpActionExtinguish:
      additionalProperties: false
      description: Use the action to put out someone who is burning.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: 'Who is burning; oneself, if left out.', maxLength: 200, type: string, x-names: combatant}
        type: {const: extinguish, type: string}
      required: [type]
      type: object
    NwodCombatantPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/NwodArmor'}, {type: "null"}]}
        character: {maxLength: 200, type: [string, "null"]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/NwodControl'}, {type: "null"}]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        healing_minutes: {anyOf: [{$ref: '#/components/schemas/NwodCofdHealingMinutes'}, {type: "null"}]}
        health: {anyOf: [{$ref: '#/components/schemas/NwodCofdV20Health'}, {type: "null"}]}
        hidden: {type: [boolean, "null"]}
        initiative: {maximum: 200, minimum: -100, type: [integer, "null"]}
        kind: {anyOf: [{$ref: '#/components/schemas/NwodKind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/NwodOverrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/NwodCofdPools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        resources: {anyOf: [{$ref: '#/components/schemas/NwodCofdResources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/NwodTraits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/NwodWeapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
      type: object
    NwodControl:
      additionalProperties: false
      properties:
        ask: {description: The choices that pause the action; * is all., items: {$ref: '#/components/schemas/NwodControlAskItem'}, maxItems: 20, minItems: 0, type: array}
        defaults: {$ref: '#/components/schemas/NwodControlDefaults'}
        dice: {$ref: '#/components/schemas/Dice'}
      type: object
    NwodControlAskItem: {enum: ['*', defense], type: string}
    NwodControlDefaults: {additionalProperties: false, description: 'Standing answers, by choice.', properties: {defense: {maxLength: 200, type: string}}, type: object}
    NwodEncounterPatch:
      additionalProperties: false
      properties:
        character_supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        open: {type: [boolean, "null"]}
        options: {anyOf: [{$ref: '#/components/schemas/NwodOptions'}, {type: "null"}]}
        preset: {anyOf: [{$ref: '#/components/schemas/Preset'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
      type: object
    NwodKind: {enum: [mortal, supernatural, vampire, ghoul, werewolf, ghost], type: string}
    NwodNewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/NwodArmor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/NwodControl'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        healing_minutes: {$ref: '#/components/schemas/NwodCofdHealingMinutes', description: 'How long a box takes to heal, for those who mend faster than mortals.'}
        health: {$ref: '#/components/schemas/NwodCofdV20Health'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/NwodKind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/NwodOverrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/NwodCofdPools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/NwodCofdRecovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/NwodCofdResources', description: 'Full, if left out.'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: nwod, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/NwodTraits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/NwodWeapon'}, maxItems: 20, minItems: 0, type: array}
      required: [name, system]
      type: object
    NwodNewCombatant:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/NwodArmor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/NwodControl'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        healing_minutes: {$ref: '#/components/schemas/NwodCofdHealingMinutes', description: 'How long a box takes to heal, for those who mend faster than mortals.'}
        health: {$ref: '#/components/schemas/NwodCofdV20Health'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/NwodKind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/NwodOverrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/NwodCofdPools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/NwodCofdRecovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/NwodCofdResources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/NwodTraits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/NwodWeapon'}, maxItems: 20, minItems: 0, type: array}
      type: object
    NwodNewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        combatants: {items: {$ref: '#/components/schemas/NwodNewCombatant'}, maxItems: 200, minItems: 0, type: array}
        external_id: {description: 'Your own id for it, unique in the account.', maxLength: 200, type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        open: {description: Let the tokens of its player characters in before it starts., type: boolean}
        options: {$ref: '#/components/schemas/NwodOptions'}
        preset: {$ref: '#/components/schemas/Preset', description: 'house, if left out. In a patch, a new preset resets the system''s options.'}
        seed: {$ref: '#/components/schemas/Seed'}
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: nwod, type: string}
      required: [system]
      type: object
    NwodOptions:
      additionalProperties: false
      properties:
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        coup_de_grace: {$ref: '#/components/schemas/NwodOptionsCoupDeGrace'}
        cover_penetration: {$ref: '#/components/schemas/NwodOptionsCoverPenetration'}
        defense_refresh: {$ref: '#/components/schemas/NwodOptionsDefenseRefresh'}
        end_spent_turns: {description: Whether a turn ends by itself once its last action is used., type: boolean}
        enforce_turns: {description: Refuse those who act out of turn or with no action left. Without this they only get a warning., type: boolean}
        grapple_resisted: {description: 'The opponent''s Strength comes off a grapple move, and either side may try one (NWOD-30).', type: boolean}
        lethal_knocks_out: {description: A full track with no bashing is unconscious with no roll (NWOD-38)., type: boolean}
        npc_detail: {$ref: '#/components/schemas/NpcDetail'}
        prompt_seconds: {description: A prompt that has waited so long takes its default; 0 is never., maximum: 86400, minimum: 0, type: integer}
        prone_point_blank: {description: A shot at a prone target from arm's length is at +2 (NWOD-22)., type: boolean}
        reckless_needs_defense: {description: No charge or all-out attack once Defense was used this round (NWOD-20)., type: boolean}
        wounds_slow: {description: The wound penalty comes off Speed too (NWOD-37)., type: boolean}
      type: object
    NwodOptionsCoupDeGrace: {description: 'Whether it kills, or does the attack pool as damage (NWOD-35).', enum: [kill, damage], type: string}
    NwodOptionsCoverPenetration: {description: 'Whether successes past cover are damage, or are rolled again (NWOD-25).', enum: [successes, reroll], type: string}
    NwodOptionsDefenseRefresh: {description: When Defense that attacks have worn down comes back (NWOD-14)., enum: [own_turn, round], type: string}
    NwodOverrides:
      additionalProperties: false
      properties:
        defense: {maximum: 100, minimum: 0, type: integer}
        essence: {maximum: 100, minimum: 0, type: integer}
        health: {maximum: 100, minimum: 0, type: integer}
        initiative: {maximum: 100, minimum: 0, type: integer}
        initiative_modifier: {maximum: 100, minimum: 0, type: integer}
        size: {maximum: 100, minimum: 0, type: integer}
        speed: {maximum: 100, minimum: 0, type: integer}
        vitae: {maximum: 100, minimum: 0, type: integer}
        willpower: {maximum: 100, minimum: 0, type: integer}
      type: object
    NwodPool:
      additionalProperties: false
      properties:
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items: {maximum: 10, minimum: 0, type: integer}
          maxItems: 500
          minItems: 0
          type: array
        pool: {description: The final number of dice., maximum: 100, minimum: -100, type: integer}
        rote: {description: Roll each failed die of the first throw once more., type: boolean}
        system: {const: nwod, type: string}
      required: [pool, system]
      type: object
    NwodTraits:
      additionalProperties: false
      properties:
        academics: {maximum: 1000, minimum: -1000, type: integer}
        ambidextrous: {maximum: 1000, minimum: -1000, type: integer}
        animal_ken: {maximum: 1000, minimum: -1000, type: integer}
        athletics: {maximum: 1000, minimum: -1000, type: integer}
        auspex: {maximum: 1000, minimum: -1000, type: integer}
        blood_potency: {maximum: 1000, minimum: -1000, type: integer}
        boxing: {maximum: 1000, minimum: -1000, type: integer}
        brawl: {maximum: 1000, minimum: -1000, type: integer}
        brawling_dodge: {maximum: 1000, minimum: -1000, type: integer}
        celerity: {maximum: 1000, minimum: -1000, type: integer}
        composure: {maximum: 1000, minimum: -1000, type: integer}
        computer: {maximum: 1000, minimum: -1000, type: integer}
        crafts: {maximum: 1000, minimum: -1000, type: integer}
        danger_sense: {maximum: 1000, minimum: -1000, type: integer}
        dexterity: {maximum: 1000, minimum: -1000, type: integer}
        disarm: {maximum: 1000, minimum: -1000, type: integer}
        dominate: {maximum: 1000, minimum: -1000, type: integer}
        drive: {maximum: 1000, minimum: -1000, type: integer}
        empathy: {maximum: 1000, minimum: -1000, type: integer}
        expression: {maximum: 1000, minimum: -1000, type: integer}
        fast_reflexes: {maximum: 1000, minimum: -1000, type: integer}
        fighting_finesse: {maximum: 1000, minimum: -1000, type: integer}
        finesse: {maximum: 1000, minimum: -1000, type: integer}
        firearms: {maximum: 1000, minimum: -1000, type: integer}
        fleet_of_foot: {maximum: 1000, minimum: -1000, type: integer}
        giant: {maximum: 1000, minimum: -1000, type: integer}
        gunslinger: {maximum: 1000, minimum: -1000, type: integer}
        humanity: {maximum: 1000, minimum: -1000, type: integer}
        intelligence: {maximum: 1000, minimum: -1000, type: integer}
        intimidation: {maximum: 1000, minimum: -1000, type: integer}
        investigation: {maximum: 1000, minimum: -1000, type: integer}
        iron_stamina: {maximum: 1000, minimum: -1000, type: integer}
        kung_fu: {maximum: 1000, minimum: -1000, type: integer}
        larceny: {maximum: 1000, minimum: -1000, type: integer}
        majesty: {maximum: 1000, minimum: -1000, type: integer}
        manipulation: {maximum: 1000, minimum: -1000, type: integer}
        medicine: {maximum: 1000, minimum: -1000, type: integer}
        morality: {maximum: 1000, minimum: -1000, type: integer}
        nightmare: {maximum: 1000, minimum: -1000, type: integer}
        obfuscate: {maximum: 1000, minimum: -1000, type: integer}
        occult: {maximum: 1000, minimum: -1000, type: integer}
        persuasion: {maximum: 1000, minimum: -1000, type: integer}
        politics: {maximum: 1000, minimum: -1000, type: integer}
        power: {maximum: 1000, minimum: -1000, type: integer}
        presence: {maximum: 1000, minimum: -1000, type: integer}
        primal_urge: {maximum: 1000, minimum: -1000, type: integer}
        protean: {maximum: 1000, minimum: -1000, type: integer}
        quick_draw: {maximum: 1000, minimum: -1000, type: integer}
        quick_healer: {maximum: 1000, minimum: -1000, type: integer}
        rank: {maximum: 1000, minimum: -1000, type: integer}
        resilience: {maximum: 1000, minimum: -1000, type: integer}
        resistance: {maximum: 1000, minimum: -1000, type: integer}
        resolve: {maximum: 1000, minimum: -1000, type: integer}
        science: {maximum: 1000, minimum: -1000, type: integer}
        size: {maximum: 1000, minimum: -1000, type: integer}
        socialize: {maximum: 1000, minimum: -1000, type: integer}
        stamina: {maximum: 1000, minimum: -1000, type: integer}
        stealth: {maximum: 1000, minimum: -1000, type: integer}
        streetwise: {maximum: 1000, minimum: -1000, type: integer}
        strength: {maximum: 1000, minimum: -1000, type: integer}
        subterfuge: {maximum: 1000, minimum: -1000, type: integer}
        survival: {maximum: 1000, minimum: -1000, type: integer}
        two_weapons: {maximum: 1000, minimum: -1000, type: integer}
        vigor: {maximum: 1000, minimum: -1000, type: integer}
        weaponry: {maximum: 1000, minimum: -1000, type: integer}
        weaponry_dodge: {maximum: 1000, minimum: -1000, type: integer}
        wits: {maximum: 1000, minimum: -1000, type: integer}
      type: object
    NwodV5LarpActionSetCondition:
      additionalProperties: false
      description: Give one of the system's conditions, with its effects, or one of your own, with modifiers or effects.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        by: {description: 'The other party, as in a grapple, or the user of a power.', maxLength: 200, type: string, x-names: combatant}
        condition: {description: 'One of the system''s, or a name of your own.', maxLength: 200, type: string, x-names: condition}
        dice: {$ref: '#/components/schemas/AnyDice'}
        effects:
          description: What else it does, written as the effects of a power are.
          items: {$ref: '#/components/schemas/PowerEffect'}
          maxItems: 20
          minItems: 0
          type: array
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {description: What it does to its bearer's rolls., items: {$ref: '#/components/schemas/AnyModifiersItem'}, maxItems: 10, minItems: 0, type: array}
        rounds: {description: 'How many round-ends it lasts; no limit, if left out.', maximum: 10000, minimum: 1, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: set_condition, type: string}
        until: {$ref: '#/components/schemas/Until', description: 'End it as its bearer''s next turn starts, or ends. A turn that is under way does not count.'}
        value: {description: 'Its strength, where it has one.', maximum: 100, minimum: 0, type: integer}
      required: [type, condition]
      type: object
    NwodWeapon: {anyOf: [{$ref: '#/components/schemas/NwodWeaponName'}, {$ref: '#/components/schemas/NwodWeaponObject'}]}
    NwodWeaponName:
      enum: [unarmed, light_revolver, heavy_revolver, light_pistol, heavy_pistol, small_smg, large_smg, rifle, assault_rifle, shotgun, crossbow, sap, brass_knuckles, club, mace, knife, rapier, sword, greatsword, small_axe, large_axe, great_axe, stake, spear, silver_knife, torch, molotov]
      type: string
    NwodWeaponObject:
      additionalProperties: false
      properties:
        again: {description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.', maximum: 10, minimum: 0, type: integer}
        ammo: {description: 'Full, if left out.', maximum: 1000, minimum: 0, type: integer}
        automatic: {description: It can fire bursts., type: boolean}
        base: {description: The catalogue id whose numbers it starts from., maxLength: 200, type: string}
        blessed: {description: It wounds a ghost., type: boolean}
        brawl: {description: A melee weapon that is used with Brawl., type: boolean}
        burning: {description: 'A hit sets the condition burning, with this value.', maximum: 20, minimum: 0, type: integer}
        capacity: {description: The rounds that it holds; with 0 none are counted., maximum: 1000, minimum: 0, type: integer}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType'}
        dropped: {type: boolean}
        fire: {description: 'It burns: lethal to the living, and aggravated to a vampire.', type: boolean}
        id: {description: 'What actions call it. If it is in the catalogue, it is also the base.', maxLength: 80, type: string}
        improvised: {description: It costs a die., type: boolean}
        jammed: {type: boolean}
        knockdown: {type: boolean}
        min_strength: {description: A weaker wielder loses a die., maximum: 10, minimum: 0, type: integer}
        name: {maxLength: 200, type: string}
        piercing: {description: The armor that it ignores., maximum: 20, minimum: 0, type: integer}
        range: {description: Short range in yards; with 0 it is that of a throw., maximum: 5000, minimum: 0, type: integer}
        rating: {description: 'The weapon''s dice, or its damage where the options say so.', maximum: 20, minimum: 0, type: integer}
        ready: {description: 'By default, only the first weapon is.', type: boolean}
        reload_actions: {maximum: 20, minimum: 1, type: integer}
        silver: {description: It is aggravated to a werewolf., type: boolean}
        stun: {type: boolean}
        supernatural: {description: 'It is not mundane, and wounds as fangs do.', type: boolean}
        type: {$ref: '#/components/schemas/NwodCofdType'}
      type: object
    Option:
      properties: {cost: {description: 'What it uses up, in words; empty if nothing.', type: string}, label: {type: string}, value: {type: string}}
      required: [value, label, cost]
      type: object
    Options:
      additionalProperties: true
      properties:
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        end_spent_turns: {description: Whether a turn ends by itself once its last action is used., type: boolean}
        enforce_turns: {description: Refuse those who act out of turn or with no action left. Without this they only get a warning., type: boolean}
        npc_detail: {description: How much players and spectators see of those who are not player characters., type: string}
        prompt_seconds: {description: A prompt that has waited so long takes its default; 0 is never., type: integer}
      required: [enforce_turns, npc_detail, end_spent_turns, prompt_seconds, automatic_frenzy]
      type: object
    Outcome: {properties: {winner: {description: The side that can still fight; null if none can., type: [string, "null"]}}, required: [winner], type: object}
    Param:
      properties:
        choices: {description: Whole values to send. Empty for free text and for a range of numbers., items: {$ref: '#/components/schemas/Choice'}, type: array}
        common: {description: False for one that a form may fold away. A required one is always common., type: boolean}
        default:
          $ref: '#/components/schemas/ParamDefault'
          description: 'For an optional one: the value that leaving it out stands for. Null where that is nothing, or what the description says.'
        description: {type: string}
        items: {description: 'For a list of names: what it may be made of, for a client that builds its own.', items: {$ref: '#/components/schemas/Choice'}, type: array}
        label: {type: string}
        max: {type: [integer, "null"]}
        min: {type: [integer, "null"]}
        name: {type: string}
        required: {description: Also true where the default would be refused now., type: boolean}
        type: {$ref: '#/components/schemas/ParamType'}
      required: [name, label, description, type, required, common, choices, min, max]
      type: object
    ParamDefault: {description: Any JSON value.}
    ParamType: {enum: [string, integer, number, boolean, array, object], type: string}
    ParsedLine: {properties: {command: {additionalProperties: true, description: A body for POST .../actions., type: object}}, required: [command], type: object}
    PendingRoll:
      properties:
        bonus: {description: What is added to the die to make the total., items: {$ref: '#/components/schemas/Term'}, type: array}
        chance: {description: True when the pool is a chance die., type: boolean}
        combatant: {type: string}
        difficulty: {type: integer}
        entered: {description: 'True if the result is already known, so that the odds take it as it is.', type: boolean}
        hunger: {description: 'How many of the dice, the last ones, are Hunger dice.', type: integer}
        key: {description: What the roll is called in an action's dice., type: string}
        name: {type: string}
        pool: {description: The sum of the terms. It may be 0 or less., type: integer}
        terms: {items: {$ref: '#/components/schemas/Term'}, type: array}
      required: [key, name, combatant, pool, terms, entered]
      type: object
    Pool:
      discriminator:
        mapping:
          cofd: '#/components/schemas/CofdPool'
          larp: '#/components/schemas/LarpPool'
          nwod: '#/components/schemas/NwodPool'
          v5: '#/components/schemas/V5Pool'
          v20: '#/components/schemas/V20Pool'
        propertyName: system
      oneOf:
        - {$ref: '#/components/schemas/NwodPool'}
        - {$ref: '#/components/schemas/CofdPool'}
        - {$ref: '#/components/schemas/V20Pool'}
        - {$ref: '#/components/schemas/V5Pool'}
        - {$ref: '#/components/schemas/LarpPool'}
    PoolOdds:
      properties:
        at_least: {description: 'The chance of 0, 1, 2... successes or more.', items: {type: number}, type: array}
        mean: {description: The mean number of successes., type: number}
        outcomes: {additionalProperties: {type: number}, description: The chance of each outcome that these dice can have., type: object}
        successes: {description: 'The chance of exactly 0, 1, 2... successes. Past the size of the pool, a tail under 1e-12 is left off.', items: {type: number}, type: array}
      required: [successes, at_least, mean, outcomes]
      type: object
    Power:
      properties:
        cost: {additionalProperties: {type: integer}, description: 'By resource, at 1 point where the user picks the cost.', type: object}
        id: {type: string}
        name: {type: string}
        params: {description: The parameters beside power that it takes., items: {$ref: '#/components/schemas/Param'}, type: array}
        text: {type: string}
        use: {$ref: '#/components/schemas/PowerUse'}
      required: [id, name, text, use, cost, params]
      type: object
    PowerAmount:
      anyOf: [{maximum: 100, minimum: -100, type: integer}, {maxLength: 200, type: string}]
      description: A whole number, or an expression such as min(successes, 5).
    PowerDocument:
      additionalProperties: false
      properties:
        actions: {$ref: '#/components/schemas/PowerAmount', description: 'How many actions it takes, one a round; 1, if left out.'}
        aliases: {description: Other ids by which a sheet may list it., items: {maxLength: 200, type: string, x-names: id}, maxItems: 5, minItems: 0, type: array}
        cost: {additionalProperties: {$ref: '#/components/schemas/PowerAmount'}, description: Amounts by resource., maxProperties: 4, type: object}
        custom_traits:
          description: Names in needs that look like a slip for one of the game's traits, but are the table's own.
          items: {maxLength: 200, type: string, x-names: id}
          maxItems: 10
          minItems: 0
          type: array
        discipline: {description: 'What bans and bonuses on a Discipline catch it by. If needs has one trait, that one.', maxLength: 200, type: string, x-names: id}
        effects: {items: {$ref: '#/components/schemas/PowerEffect'}, maxItems: 20, minItems: 0, type: array}
        forms: {description: 'The values of form, the default first.', items: {maxLength: 200, type: string, x-names: id}, maxItems: 10, minItems: 0, type: array}
        id: {maxLength: 80, type: string, x-names: id}
        in_one_round: {description: Its cost cannot be spread over several actions., type: boolean}
        is_form: {description: It replaces any other form., type: boolean}
        kinds: {description: 'The kinds that can have it; any, if left out.', items: {maxLength: 200, type: string, x-names: kind}, maxItems: 10, minItems: 0, type: array}
        lasts: {$ref: '#/components/schemas/PowerLasts', description: 'scene, if left out; for a rider, its one command.'}
        level: {description: 'The dots that it needs of its Discipline, if left out.', maximum: 10, minimum: 0, type: integer}
        most_points: {$ref: '#/components/schemas/PowerAmount', description: The most that points may be.}
        most_targets: {$ref: '#/components/schemas/PowerAmount', description: 'How many of the targets it reaches, once it is rolled.'}
        name: {description: 'The id in words, if left out.', maxLength: 200, type: string}
        needs: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'Dots, by trait or custom trait.', maxProperties: 10, type: object}
        once: {$ref: '#/components/schemas/PowerDocumentOnce'}
        or_self: {description: 'The user may be a target, and is the one if none is named.', type: boolean}
        requires: {description: What must hold for it to be used., items: {$ref: '#/components/schemas/PowerDocumentRequiresItem'}, maxItems: 5, minItems: 0, type: array}
        resist: {$ref: '#/components/schemas/PowerDocumentResist', description: Each target's roll.}
        rides: {description: 'The command that a rider goes on; attack, if left out.', maxLength: 200, type: string, x-names: action}
        roll: {$ref: '#/components/schemas/PowerDocumentResist', description: The user's roll.}
        tactic: {$ref: '#/components/schemas/PowerDocumentTactic'}
        target: {$ref: '#/components/schemas/PowerDocumentTarget'}
        text: {description: 'What it does, in one line.', maxLength: 500, type: string}
        use: {$ref: '#/components/schemas/PowerDocumentUse'}
      required: [id]
      type: object
    PowerDocumentOnce: {description: 'It can be used once a round, once a scene, or once a scene on each target.', enum: [round, scene, target], type: string}
    PowerDocumentRequiresItem: {anyOf: [{$ref: '#/components/schemas/PowerDocumentRequiresItemObject'}, {maxLength: 2000, type: string}]}
    PowerDocumentRequiresItemObject:
      additionalProperties: false
      properties:
        else: {description: 'The reason that a refusal gives, as in "it works only on a mortal".', maxLength: 200, type: string}
        when: {description: An expression. One that reads target is asked of each target., maxLength: 2000, type: string}
      required: [when]
      type: object
    PowerDocumentResist:
      additionalProperties: false
      properties:
        apart: {description: 'In resist: its successes do not come off the user''s, and effects read them as resisted.', type: boolean}
        dice: {$ref: '#/components/schemas/PowerAmount', description: Added to the pool.}
        difficulty: {$ref: '#/components/schemas/PowerAmount', description: As a test of the system reads it.}
        traits: {items: {maxLength: 200, type: string, x-names: id}, maxItems: 5, minItems: 1, type: array}
        when: {description: It is only rolled for a target of whom this holds., maxLength: 2000, type: string}
      required: [traits]
      type: object
    PowerDocumentTactic:
      description: 'When a simulation uses it: before fighting, in place of an attack, or never. By default this follows from its effects.'
      enum: [boost, harm, never]
      type: string
    PowerDocumentTarget: {description: 'self, if left out.', enum: [self, one, many], type: string}
    PowerDocumentUse: {description: 'action, if left out.', enum: [passive, reflexive, action, rider], type: string}
    PowerEffect:
      additionalProperties: false
      description: One verb, with the fields that go with it.
      properties:
        add: {$ref: '#/components/schemas/PowerAmount'}
        against: {description: It goes to what others do against the bearer., type: boolean}
        armor: {$ref: '#/components/schemas/PowerAmount', description: 'Verb: added to worn armor.'}
        at: {$ref: '#/components/schemas/PowerEffectAt'}
        before_armor: {description: 'With reduce: before armor and soak, rather than after.', type: boolean}
        bonus_damage: {$ref: '#/components/schemas/PowerAmount', description: 'Verb: on the bearer''s hits; dice where damage is rolled, else points.'}
        cause: {$ref: '#/components/schemas/Cause'}
        compel: {description: 'Verb: the bearer is under the order in text, which the table plays out.', type: boolean}
        condition: {description: 'Verb: give a condition.', maxLength: 200, type: string, x-names: id}
        damage: {$ref: '#/components/schemas/PowerAmount', description: 'Verb: damage, as apply_damage deals it.'}
        damage_type: {maxLength: 200, type: string, x-names: damage_type}
        deals: {description: 'Verb: the type of the bearer''s hits.', maxLength: 200, type: string, x-names: damage_type}
        derived: {description: 'Verb: change a derived value, by add or set.', maxLength: 200, type: string, x-names: id}
        dice: {$ref: '#/components/schemas/PowerAmount', description: 'Verb: dice on the rolls in to.'}
        difficulty: {$ref: '#/components/schemas/PowerAmount', description: 'Verb: a change of difficulty on the rolls in to.'}
        end: {description: 'Verb: end the power on its bearer, at the moment in at.', type: boolean}
        grant:
          description: 'Verb: things that the system''s rules ask about, such as seeing in the dark.'
          items: {maxLength: 200, type: string, x-names: id}
          maxItems: 10
          minItems: 1
          type: array
        group: {description: 'Of effects in one group, only the strongest counts.', maxLength: 200, type: string, x-names: id}
        heal: {$ref: '#/components/schemas/PowerAmount', description: 'Verb: boxes to clear.'}
        lasts: {$ref: '#/components/schemas/PowerLasts', description: 'How long the condition lasts, in place of going with the power.'}
        mitigate: {type: boolean}
        "on": {$ref: '#/components/schemas/PowerEffectOn'}
        prevent: {description: 'Verb: commands and deeds that are refused.', items: {maxLength: 200, type: string, x-names: id}, maxItems: 20, minItems: 1, type: array}
        reduce: {$ref: '#/components/schemas/PowerAmount', description: 'Verb: points off each hit on the bearer.'}
        resource: {description: 'Verb: change a resource, by add.', maxLength: 200, type: string, x-names: resource}
        rule: {description: 'Verb: one of the system''s named rules.', maxLength: 200, type: string, x-names: id}
        set: {$ref: '#/components/schemas/PowerAmount'}
        soak_difficulty: {maximum: 10, minimum: 2, type: integer}
        status: {$ref: '#/components/schemas/PowerEffectStatus'}
        successes: {$ref: '#/components/schemas/PowerAmount', description: 'Verb: automatic successes on the rolls in to.'}
        to: {$ref: '#/components/schemas/PowerNames', description: 'Rolls, traits or actions: one name, or a list.'}
        to_zero: {description: The trait may fall under 1., type: boolean}
        track: {maxLength: 200, type: string, x-names: track}
        trait: {description: 'Verb: change a trait, by add or set.', maxLength: 200, type: string, x-names: id}
        value: {$ref: '#/components/schemas/PowerAmount', description: The value of the condition.}
        weapon: {$ref: '#/components/schemas/NaturalWeapon', description: 'Verb: a natural weapon. Its base is unarmed, if left out.'}
        when: {description: It counts only while this expression holds., maxLength: 2000, type: string}
      type: object
    PowerEffectAt:
      description: When a one-off happens; as the power takes hold, if left out.
      enum: [turn_start, attack, is_attacked, hit, is_hit, acted, end, failure, botch, always]
      type: string
    PowerEffectOn: {description: Whom it falls on., enum: [target, user, other], type: string}
    PowerEffectStatus: {description: 'Verb: kill, or send into torpor.', enum: [dead, torpor], type: string}
    PowerLasts: {anyOf: [{$ref: '#/components/schemas/PowerLastsName'}, {$ref: '#/components/schemas/PowerLastsObject'}], description: How long it lasts.}
    PowerLastsName: {enum: [round, next_turn, scene], type: string}
    PowerLastsObject:
      additionalProperties: false
      properties:
        rounds: {$ref: '#/components/schemas/PowerAmount', description: Counting the current one.}
        until: {description: 'An expression that gives round, next_turn or scene.', maxLength: 2000, type: string}
      type: object
    PowerList: {properties: {items: {items: {$ref: '#/components/schemas/PowerDocument'}, type: array}}, required: [items], type: object}
    PowerNames: {anyOf: [{type: string}, {items: {type: string}, maxItems: 20, minItems: 1, type: array}], description: 'One name, or a list.'}
    PowerUse: {enum: [reflexive, action], type: string}
    Preset: {enum: [house, book], type: string}
    Preview:
      properties:
        combatants:
          additionalProperties: {$ref: '#/components/schemas/Fate'}
          description: 'Everyone in sight, by id. Each one''s chances stand alone: they say nothing of what befalls two together.'
          type: object
        exact: {description: 'False if there were too many paths to follow, so that the chances come from samples.', type: boolean}
        rolls: {description: 'The rolls that the action begins with, whatever the dice show.', items: {$ref: '#/components/schemas/PendingRoll'}, type: array}
        samples: {description: 'How many times the action was played, when it is not exact.', type: integer}
      required: [exact, rolls, combatants]
      type: object
    Problem:
      additionalProperties: true
      properties:
        code: {$ref: '#/components/schemas/ErrorCode'}
        detail: {description: 'What went wrong and what to do, for people.', type: string}
        errors: {description: Every bad field., items: {$ref: '#/components/schemas/Fault'}, type: array}
        status: {type: integer}
        title: {type: string}
        type: {type: string}
      required: [type, title, status, code, detail, errors]
      type: object
    Prompt:
      properties:
        again: {description: 'For a roll: the faces that add a die.', items: {type: integer}, type: array}
        chance: {description: True when the pool is a chance die., type: boolean}
        choices: {items: {$ref: '#/components/schemas/Option'}, type: array}
        combatant: {type: string}
        counts: {$ref: '#/components/schemas/PromptCounts'}
        default: {type: string}
        difficulty: {type: integer}
        expires_at: {description: 'With the option prompt_seconds: when it takes its default.', format: date-time, type: string}
        faces: {items: {type: integer}, type: array}
        how: {description: 'For a roll: what to throw or draw, and in what order to enter it.', type: string}
        hunger: {description: 'How many of the dice, the last ones, are Hunger dice.', type: integer}
        id: {description: What an answer names. It is never used again., type: string}
        key: {type: string}
        kind: {$ref: '#/components/schemas/PromptKind'}
        marks: {$ref: '#/components/schemas/Marks', description: 'What those faces did, as in a roll.'}
        name: {type: string}
        pool: {type: integer}
        question: {type: string}
        select: {$ref: '#/components/schemas/Selection'}
        throw: {description: How many dice to pick up., type: integer}
      required: [id, combatant, name, kind, question, choices]
      type: object
    PromptCounts: {description: 'For a roll: which single number may be entered in place of faces.', enum: [successes, total], type: string}
    PromptKind: {enum: [choice, roll], type: string}
    Resources:
      additionalProperties: {type: integer}
      description: Only those that the combatant has.
      properties:
        blood: {type: integer}
        essence: {type: integer}
        hunger: {type: integer}
        rage: {type: integer}
        stains: {type: integer}
        vitae: {type: integer}
        willpower: {type: integer}
      type: object
    Role: {enum: [player, spectator, storyteller], type: string}
    Roll:
      properties:
        automatic: {description: How many of the successes needed no die., type: integer}
        bonus: {description: What is added to the die to make the total., items: {$ref: '#/components/schemas/Term'}, type: array}
        chance: {description: True when the pool is a chance die., type: boolean}
        combatant: {type: string}
        difficulty: {type: integer}
        difficulty_terms: {description: 'They add up to the difficulty, and are shown whenever it is.', items: {$ref: '#/components/schemas/DifficultyTerm'}, type: array}
        entered: {description: True for real dice., type: boolean}
        faces: {description: 'The first throw, then each re-rolled or added die. Empty when a result was entered.', items: {type: integer}, type: array}
        first_faces: {description: The faces before a re-roll., items: {type: integer}, type: array}
        hunger: {description: 'How many of the dice, the last ones, are Hunger dice.', type: integer}
        key: {description: 'The roller and the name, and a number from their second such roll: thug.soak.2.', type: string}
        margin: {type: integer}
        marks: {$ref: '#/components/schemas/Marks', description: 'What the dice did, as positions in faces, counted from 0.'}
        name: {type: string}
        outcome: {type: string}
        pool: {description: The sum of the terms. It may be 0 or less., type: integer}
        successes: {type: integer}
        terms: {items: {$ref: '#/components/schemas/Term'}, type: array}
        total: {type: integer}
      required: [key, name, combatant, pool, terms, faces, successes, outcome, entered]
      type: object
    RoughCombatant:
      properties:
        conditions: {items: {$ref: '#/components/schemas/Condition'}, type: array}
        detail: {const: rough, type: string}
        external_id: {type: [string, "null"]}
        health: {$ref: '#/components/schemas/HealthInput'}
        id: {type: string}
        name: {type: string}
        side: {type: string}
        status: {$ref: '#/components/schemas/CombatantStatus'}
      required: [id, name, side, external_id, detail, status, conditions, health]
      type: object
    RoughCombatantChange:
      properties:
        conditions: {items: {$ref: '#/components/schemas/Condition'}, type: array}
        detail: {const: rough, type: string}
        external_id: {type: [string, "null"]}
        health: {$ref: '#/components/schemas/HealthInput'}
        id: {type: string}
        name: {type: string}
        side: {type: string}
        status: {$ref: '#/components/schemas/CombatantStatus'}
      required: [id]
      type: object
    RoughRoll:
      properties: {combatant: {type: string}, key: {type: string}, name: {type: string}, outcome: {type: string}}
      required: [key, name, combatant, outcome]
      type: object
    Rounds:
      properties: {distribution: {description: 'The chance of exactly 0, 1, 2... rounds.', items: {type: number}, type: array}, mean: {type: number}}
      required: [mean, distribution]
      type: object
    Seed: {description: Makes the dice repeatable. It is never shown again., type: [string, number]}
    SeenRoll: {anyOf: [{$ref: '#/components/schemas/Roll'}, {$ref: '#/components/schemas/RoughRoll'}]}
    Selection:
      properties:
        cost: {description: 'What re-rolling the picked dice uses up, in words.', type: string}
        from: {description: 'Positions in faces, counted from 0.', items: {type: integer}, type: array}
        max: {type: integer}
      required: [from, max]
      type: object
    ShownOverrides: {additionalProperties: {type: integer}, properties: {health_levels: {items: {type: integer}, type: array}}, type: object}
    SideOdds:
      properties: {interval: {description: The low and high ends of the 95% Wilson interval of win., items: {type: number}, type: array}, win: {type: number}}
      required: [win, interval]
      type: object
    Simulation:
      properties:
        combatants: {additionalProperties: {$ref: '#/components/schemas/FighterOdds'}, type: object}
        draw: {description: 'Nobody won: nobody was left standing, or the fight was undecided.', type: number}
        max_rounds: {type: integer}
        rounds: {$ref: '#/components/schemas/Rounds'}
        runs: {type: integer}
        seed: {$ref: '#/components/schemas/Seed', description: Send it again to get the same result.}
        sides: {additionalProperties: {$ref: '#/components/schemas/SideOdds'}, type: object}
        undecided: {description: The part of draw in which two sides could still fight at the end., type: number}
      required: [runs, seed, max_rounds, sides, draw, undecided, rounds, combatants]
      type: object
    Step: {properties: {amount: {type: integer}, damage_type: {type: string}, label: {type: string}}, required: [label], type: object}
    StoredSupplement:
      additionalProperties: false
      properties:
        armor: {items: {$ref: '#/components/schemas/SupplementGear'}, maxItems: 200, minItems: 0, type: array}
        conditions: {items: {$ref: '#/components/schemas/SupplementCondition'}, maxItems: 100, minItems: 0, type: array}
        created_at: {format: date-time, type: string}
        id: {type: string}
        name: {description: 'Needed to store it, and then unique among the account''s for that system.', maxLength: 200, type: string}
        options: {$ref: '#/components/schemas/SupplementOptions', description: An encounter's own win over these.}
        powers: {items: {$ref: '#/components/schemas/PowerDocument'}, maxItems: 500, minItems: 0, type: array}
        stock: {items: {$ref: '#/components/schemas/SupplementStock'}, maxItems: 200, minItems: 0, type: array}
        system: {description: 'Needed to store it. In an encounter or a character it is theirs, if left out.', maxLength: 200, type: string}
        updated_at: {format: date-time, type: string}
        version: {type: integer}
        weapons: {items: {$ref: '#/components/schemas/SupplementGear'}, maxItems: 200, minItems: 0, type: array}
      required: [armor, conditions, created_at, id, name, options, powers, stock, system, updated_at, version, weapons]
      type: object
    StreamFrame:
      description: One server-sent event, which has no name.
      properties: {data: {$ref: '#/components/schemas/Event', description: 'As JSON, on one line.'}, id: {description: The event's seq., type: string}}
      required: [id, data]
      type: object
    Supplement:
      additionalProperties: false
      properties:
        armor: {items: {$ref: '#/components/schemas/SupplementGear'}, maxItems: 200, minItems: 0, type: array}
        conditions: {items: {$ref: '#/components/schemas/SupplementCondition'}, maxItems: 100, minItems: 0, type: array}
        created_at: {}
        id: {}
        name: {description: 'Needed to store it, and then unique among the account''s for that system.', maxLength: 200, type: string}
        options: {$ref: '#/components/schemas/SupplementOptions', description: An encounter's own win over these.}
        powers: {items: {$ref: '#/components/schemas/PowerDocument'}, maxItems: 500, minItems: 0, type: array}
        stock: {items: {$ref: '#/components/schemas/SupplementStock'}, maxItems: 200, minItems: 0, type: array}
        system: {description: 'Needed to store it. In an encounter or a character it is theirs, if left out.', maxLength: 200, type: string}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/SupplementGear'}, maxItems: 200, minItems: 0, type: array}
      type: object
    SupplementChoice:
      anyOf: [{type: string}, {$ref: '#/components/schemas/Supplement'}]
      description: The id or the name of a stored supplement, which needs an API key, or a whole one.
    SupplementCondition:
      additionalProperties: false
      properties:
        custom_traits: {items: {maxLength: 200, type: string, x-names: id}, maxItems: 10, minItems: 0, type: array}
        effects: {items: {$ref: '#/components/schemas/PowerEffect'}, maxItems: 20, minItems: 0, type: array}
        id: {maxLength: 80, type: string, x-names: id}
        name: {maxLength: 200, type: string}
        needs:
          additionalProperties: {maximum: 0, minimum: 0, type: integer}
          description: Custom traits that its expressions read, each with 0.
          maxProperties: 10
          type: object
        text: {maxLength: 500, type: string}
      required: [id]
      type: object
    SupplementGear:
      additionalProperties: true
      description: A weapon or armor, with any of the numbers that the system's own have.
      properties:
        base: {description: The catalogue id whose numbers it starts from., maxLength: 200, type: string}
        id: {description: 'What actions call it. If it is in the catalogue, it is also the base.', maxLength: 80, type: string}
        name: {maxLength: 200, type: string}
      required: [id]
      type: object
    SupplementOptions: {additionalProperties: true, description: Any of the system's options., type: object}
    SupplementPage:
      properties:
        items: {items: {$ref: '#/components/schemas/StoredSupplement'}, type: array}
        next: {description: 'The cursor of the next page, or null after the last.', type: [string, "null"]}
      required: [items, next]
      type: object
    SupplementStock:
      additionalProperties: true
      description: An id, and the fields of a new combatant but character, stock, count and external_id.
      properties: {id: {type: string}}
      required: [id]
      type: object
    SupposedAction: {$ref: '#/components/schemas/Action'}
    SystemId: {enum: [cofd, larp, nwod, v20, v5], type: string}
    SystemName: {properties: {id: {type: string}, name: {type: string}}, required: [id, name], type: object}
    Tactics:
      properties:
        flee_at: {description: 'They try to get away once so many health boxes are marked; never, if left out.', type: integer}
        powers: {$ref: '#/components/schemas/TacticsPowers', description: 'False for none, or the ids of the only ones to use. If left out, those that help in a fight.'}
        target: {description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.', type: string}
        willpower: {description: 'Whether they spend Willpower; not, if left out.', type: boolean}
      type: object
    TacticsInput:
      additionalProperties: false
      properties:
        flee_at: {description: 'They try to get away once so many health boxes are marked; never, if left out.', maximum: 1000, minimum: 0, type: integer}
        powers: {$ref: '#/components/schemas/TacticsPowers', description: 'False for none, or the ids of the only ones to use. If left out, those that help in a fight.'}
        target: {$ref: '#/components/schemas/Target'}
        willpower: {description: 'Whether they spend Willpower; not, if left out.', type: boolean}
      type: object
    TacticsPowers: {anyOf: [{type: boolean}, {items: {type: string}, type: array}]}
    Target:
      description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
      enum: [weakest, random, first]
      type: string
    Term:
      properties:
        assumed: {description: 'It rests on an Attribute that a sheet of pools left out, and that is taken as 2.', type: boolean}
        dice: {type: integer}
        label: {type: string}
      required: [label, dice]
      type: object
    Token:
      properties:
        combatants: {items: {type: string}, type: array}
        created_at: {format: date-time, type: string}
        id: {type: string}
        name: {type: string}
        role: {$ref: '#/components/schemas/Role'}
        token: {description: Shown only when the token is made., type: string}
      required: [id, role, combatants, name, created_at]
      type: object
    TokenPage:
      properties:
        items: {items: {$ref: '#/components/schemas/Token'}, type: array}
        next: {description: 'The cursor of the next page, or null after the last.', type: [string, "null"]}
      required: [items, next]
      type: object
    Track:
      properties:
        damage: {additionalProperties: {type: integer}, type: object}
        level: {$ref: '#/components/schemas/TrackLevel'}
        max: {type: integer}
        penalty: {description: 0 or less., type: integer}
        track: {type: string}
      required: [max, damage, track, penalty, level]
      type: object
    TrackLevel: {enum: [unhurt, hurt, wounded, critical, down], type: string}
    Trait:
      properties:
        category: {description: 'physical, social or mental.', type: string}
        default: {type: integer}
        max: {type: integer}
        min: {type: integer}
        name: {type: string}
        type: {description: 'attribute, skill, discipline, merit or advantage.', type: string}
      required: [name, type, default, min, max]
      type: object
    Turn:
      properties:
        current: {type: [string, "null"]}
        id: {description: 'Only goes up, undo or not.', type: integer}
        order: {description: Fastest first., items: {type: string}, type: array}
        phase: {description: 'act, declare, celerity or surprise.', type: string}
        round: {type: integer}
      required: [id, round, phase, current, order]
      type: object
    Type: {enum: [adjust, apply_damage, apply_healing, heal, mend, pass_time, rest, spend, spend_blood, spend_vitae, test], type: string}
    Until: {enum: [turn_start, turn_end], type: string}
    V5Action:
      discriminator:
        mapping:
          activate: '#/components/schemas/V5ActionActivate'
          adjust: '#/components/schemas/V5ActionAdjust'
          aim: '#/components/schemas/V5ActionAim'
          all_out_defense: '#/components/schemas/V5ActionAllOutDefense'
          amend: '#/components/schemas/ActionAmend'
          answer: '#/components/schemas/ActionAnswer'
          apply_damage: '#/components/schemas/V5ActionApplyDamage'
          apply_healing: '#/components/schemas/V5ActionApplyHealing'
          attack: '#/components/schemas/V5ActionAttack'
          auto: '#/components/schemas/ActionAuto'
          bite: '#/components/schemas/V5ActionBite'
          block: '#/components/schemas/V5ActionBlock'
          chase: '#/components/schemas/V5ActionChase'
          clear_condition: '#/components/schemas/ActionClearCondition'
          concede: '#/components/schemas/V5ActionConcede'
          deactivate: '#/components/schemas/ActionDeactivate'
          draw: '#/components/schemas/V5ActionDraw'
          drop: '#/components/schemas/ActionDrop'
          end: '#/components/schemas/ActionEnd'
          end_turn: '#/components/schemas/ActionEndTurn'
          extinguish: '#/components/schemas/V5ActionExtinguish'
          feed: '#/components/schemas/V5ActionFeed'
          flee: '#/components/schemas/V5ActionFlee'
          frenzy_test: '#/components/schemas/V5ActionFrenzyTest'
          grapple: '#/components/schemas/V5ActionGrapple'
          grapple_move: '#/components/schemas/V5ActionGrappleMove'
          hold_the_beast: '#/components/schemas/V5ActionHoldTheBeast'
          ignore_wounds: '#/components/schemas/V5ActionIgnoreWounds'
          maneuver: '#/components/schemas/V5ActionManeuver'
          mend: '#/components/schemas/V5ActionMend'
          minor: '#/components/schemas/V5ActionMinor'
          next_round: '#/components/schemas/ActionNextRound'
          note: '#/components/schemas/ActionNote'
          one_roll: '#/components/schemas/V5ActionOneRoll'
          pass: '#/components/schemas/V5ActionPass'
          pass_time: '#/components/schemas/ActionPassTime'
          release: '#/components/schemas/V5ActionRelease'
          reorder: '#/components/schemas/ActionReorder'
          rest: '#/components/schemas/ActionRest'
          rouse: '#/components/schemas/V5ActionRouse'
          save: '#/components/schemas/ActionSave'
          set_condition: '#/components/schemas/NwodV5LarpActionSetCondition'
          shapeshift: '#/components/schemas/V5ActionShapeshift'
          social_attack: '#/components/schemas/V5ActionSocialAttack'
          spend: '#/components/schemas/V5ActionSpend'
          stand: '#/components/schemas/V5ActionStand'
          start: '#/components/schemas/ActionStart'
          test: '#/components/schemas/V5ActionTest'
          undo: '#/components/schemas/ActionUndo'
        propertyName: type
      oneOf:
        - {$ref: '#/components/schemas/V5ActionAttack'}
        - {$ref: '#/components/schemas/V5ActionAllOutDefense'}
        - {$ref: '#/components/schemas/V5ActionManeuver'}
        - {$ref: '#/components/schemas/V5ActionAim'}
        - {$ref: '#/components/schemas/V5ActionBlock'}
        - {$ref: '#/components/schemas/V5ActionGrapple'}
        - {$ref: '#/components/schemas/V5ActionGrappleMove'}
        - {$ref: '#/components/schemas/V5ActionRelease'}
        - {$ref: '#/components/schemas/V5ActionBite'}
        - {$ref: '#/components/schemas/V5ActionFeed'}
        - {$ref: '#/components/schemas/V5ActionMinor'}
        - {$ref: '#/components/schemas/V5ActionDraw'}
        - {$ref: '#/components/schemas/ActionDrop'}
        - {$ref: '#/components/schemas/V5ActionPass'}
        - {$ref: '#/components/schemas/V5ActionConcede'}
        - {$ref: '#/components/schemas/V5ActionFlee'}
        - {$ref: '#/components/schemas/V5ActionChase'}
        - {$ref: '#/components/schemas/V5ActionStand'}
        - {$ref: '#/components/schemas/V5ActionExtinguish'}
        - {$ref: '#/components/schemas/V5ActionShapeshift'}
        - {$ref: '#/components/schemas/V5ActionActivate'}
        - {$ref: '#/components/schemas/V5ActionMend'}
        - {$ref: '#/components/schemas/V5ActionIgnoreWounds'}
        - {$ref: '#/components/schemas/V5ActionRouse'}
        - {$ref: '#/components/schemas/V5ActionFrenzyTest'}
        - {$ref: '#/components/schemas/V5ActionHoldTheBeast'}
        - {$ref: '#/components/schemas/V5ActionSocialAttack'}
        - {$ref: '#/components/schemas/V5ActionOneRoll'}
        - {$ref: '#/components/schemas/V5ActionTest'}
        - {$ref: '#/components/schemas/V5ActionApplyDamage'}
        - {$ref: '#/components/schemas/V5ActionApplyHealing'}
        - {$ref: '#/components/schemas/ActionDeactivate'}
        - {$ref: '#/components/schemas/V5ActionSpend'}
        - {$ref: '#/components/schemas/ActionEndTurn'}
        - {$ref: '#/components/schemas/ActionAnswer'}
        - {$ref: '#/components/schemas/ActionNote'}
        - {$ref: '#/components/schemas/ActionStart'}
        - {$ref: '#/components/schemas/ActionNextRound'}
        - {$ref: '#/components/schemas/ActionReorder'}
        - {$ref: '#/components/schemas/ActionEnd'}
        - {$ref: '#/components/schemas/ActionSave'}
        - {$ref: '#/components/schemas/ActionUndo'}
        - {$ref: '#/components/schemas/ActionAmend'}
        - {$ref: '#/components/schemas/ActionAuto'}
        - {$ref: '#/components/schemas/NwodV5LarpActionSetCondition'}
        - {$ref: '#/components/schemas/ActionClearCondition'}
        - {$ref: '#/components/schemas/V5ActionAdjust'}
        - {$ref: '#/components/schemas/ActionPassTime'}
        - {$ref: '#/components/schemas/ActionRest'}
    V5ActionActivate:
      additionalProperties: false
      description: Pay for a power, roll it and apply its effects. The power says whether it uses the action. One a round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        against: {$ref: '#/components/schemas/Against', description: 'For such a power: someone who resists.'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        changes:
          description: 'For a power that reshapes the body: the changes, in order.'
          items: {$ref: '#/components/schemas/V5ActionActivateChangesItem'}
          maxItems: 10
          minItems: 0
          type: array
        cost:
          additionalProperties: {maximum: 100, minimum: 0, type: integer}
          description: 'For a listed power that the rules do not know: what it costs.'
          maxProperties: 4
          type: object
        crippling: {description: 'Whether to roll for a crippling injury, if one is due.', type: boolean}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: 'For such a power: the difficulty of that roll.', maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        form: {description: 'Where the power has several; its first, if left out.', maxLength: 200, type: string, x-names: form}
        from: {$ref: '#/components/schemas/V5ActionActivateFrom'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        level: {description: 'As rouse, and the level at which Blood Potency gives its re-roll.', maximum: 5, minimum: 1, type: integer}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        points: {description: 'Where the user picks the cost; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        power: {description: One of the combatant's powers., maxLength: 200, type: string, x-names: power}
        prepared: {description: 'For Dominate: a mortal target expects it, and so resists.', type: boolean}
        reflexive: {description: 'For such a power: it uses no action.', type: boolean}
        rouse: {description: 'Only pay so many Rouse checks and log the power, for the Storyteller to rule on.', maximum: 5, minimum: 0, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets: {description: For a power that takes several., items: {maxLength: 200, type: string, x-names: combatant}, maxItems: 200, minItems: 0, type: array}
        text: {description: 'The order that a compelling power gives, or any note for the log.', maxLength: 500, type: string}
        traits: {description: 'For such a power: its pool, if it is rolled.', items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: activate, type: string}
      required: [type, power]
      type: object
    V5ActionActivateChangesItem: {enum: [weapon, armor, strength, dexterity, stamina], type: string}
    V5ActionActivateFrom: {description: 'For vicissitude: the Attribute that gives a dot for each change; stamina, if left out.', enum: [strength, dexterity, stamina], type: string}
    V5ActionAdjust:
      additionalProperties: false
      description: Add to a resource or take from it, within its range, and outside any limit a round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: What to add; less than 0 takes away., maximum: 1000, minimum: -1000, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reason: {description: 'Why, for the log.', maxLength: 200, type: string}
        resource: {$ref: '#/components/schemas/V5Resource'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: adjust, type: string}
      required: [type, resource, amount]
      type: object
    V5ActionAim:
      additionalProperties: false
      description: A maneuver with Resolve + Firearms at Difficulty 2, for up to 3 dice on the next action against the target.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: aim, type: string}
      required: [type, target]
      type: object
    V5ActionAllOutDefense:
      additionalProperties: false
      description: Use the action, on anyone's turn, for 1 more die on every defence this round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: all_out_defense, type: string}
      required: [type]
      type: object
    V5ActionApplyDamage:
      additionalProperties: false
      description: Mark exactly this damage, with overflow and all that follows from the new track.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: 'Give this, or else a pool to roll.', maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cause: {$ref: '#/components/schemas/Cause', description: 'What did it. It decides the type of damage if none is given, or if the damage is mitigated.'}
        crippling: {description: 'Whether to roll for a crippling injury, if one is due.', type: boolean}
        damage_type: {$ref: '#/components/schemas/V5DamageType', description: 'The lightest type, if left out with no cause.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        mitigate: {description: 'Put it through soak, armor and halving first.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        pool: {description: Dice to roll as damage for each target; their successes are the amount., maximum: 100, minimum: 1, type: integer}
        reason: {description: 'What did it, for the log.', maxLength: 200, type: string}
        source: {description: 'Who dealt it, for the damage log.', maxLength: 200, type: string, x-names: combatant}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        track: {$ref: '#/components/schemas/V5Track'}
        type: {const: apply_damage, type: string}
      required: [type]
      type: object
    V5ActionApplyHealing:
      additionalProperties: false
      description: Clear up to so many boxes. It does not raise the dead; undo or an edit does.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        damage_type: {$ref: '#/components/schemas/V5DamageType', description: 'The lightest wounds first, if left out.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        track: {$ref: '#/components/schemas/V5Track'}
        type: {const: apply_healing, type: string}
      required: [type, amount]
      type: object
    V5ActionAttack:
      additionalProperties: false
      description: A contest with the target, who dodges, fights back or takes it. The winner does the margin plus the weapon's rating.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Several combatants or sides who each do this. Only the Storyteller may name them.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        all_out: {description: '1 more damage, and no defence this round.', type: boolean}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        attribute: {$ref: '#/components/schemas/V5ActionAttackAttribute'}
        bonus_damage: {description: 'The Storyteller''s: added to a hit, as dice where damage is rolled and else as points.', maximum: 100, minimum: -100, type: integer}
        called_shot: {$ref: '#/components/schemas/V5ActionAttackCalledShot'}
        cover: {$ref: '#/components/schemas/V5ActionAttackCover'}
        crippling: {description: 'Whether to roll for a crippling injury, if one is due.', type: boolean}
        damage_type: {$ref: '#/components/schemas/V5DamageType', description: 'The Storyteller''s: the type of damage, whatever the weapon and the target.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        firepower: {description: 'The attacker has the greater firepower: 1 more die.', type: boolean}
        flanked: {description: The attacker has a way round the cover of a target who is in all-out defence., type: boolean}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        own_cover: {$ref: '#/components/schemas/V5ActionAttackOwnCover'}
        points: {description: 'For a rider whose user picks the amount; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        range: {$ref: '#/components/schemas/V5ActionAttackRange'}
        skill: {$ref: '#/components/schemas/V5ActionAttackSkill'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {description: 'Whom to attack, unless targets is given.', maxLength: 200, type: string, x-names: combatant}
        targets: {description: Split the pool over several., items: {$ref: '#/components/schemas/V5ActionAttackTargetsItem'}, maxItems: 10, minItems: 1, type: array}
        thrown: {description: 'Throw a melee weapon, with Dexterity + Athletics.', type: boolean}
        type: {const: attack, type: string}
        weapon: {$ref: '#/components/schemas/WeaponInput'}
        with: {description: Powers to use along with this., items: {maxLength: 200, type: string, x-names: power}, maxItems: 10, minItems: 0, type: array}
      required: [type]
      type: object
    V5ActionAttackAttribute:
      description: 'In place of the weapon''s own: Resolve to snipe, Dexterity to draw and fire, Strength for a gun in a scuffle.'
      enum: [strength, dexterity, stamina, charisma, manipulation, composure, intelligence, wits, resolve]
      type: string
    V5ActionAttackCalledShot:
      anyOf: [{$ref: '#/components/schemas/V5ActionAttackCalledShotObject'}, {maxLength: 200, type: string, x-names: part}]
      description: Give up successes to hit one part of the body.
    V5ActionAttackCalledShotObject:
      additionalProperties: false
      properties:
        cost: {description: 'Successes off the attack; 2, if left out.', maximum: 10, minimum: 0, type: integer}
        part: {description: 'heart, neck, or any other part for the Storyteller to rule on.', maxLength: 200, type: string, x-names: part}
      required: [part]
      type: object
    V5ActionAttackCover: {description: 'The target''s cover; none, if left out.', enum: [none, concealment, hard, entrenched, slit], type: string}
    V5ActionAttackOwnCover: {description: 'The attacker''s cover, which counts if the target fires back.', enum: [none, concealment, hard, entrenched, slit], type: string}
    V5ActionAttackRange: {description: 'Close is within reach. Medium, if left out.', enum: [close, medium, long], type: string}
    V5ActionAttackSkill:
      description: 'The Storyteller''s: a Skill to roll in place of the usual one.'
      enum: [athletics, brawl, craft, drive, firearms, larceny, melee, stealth, survival, animal_ken, etiquette, insight, intimidation, leadership, performance, persuasion, streetwise, subterfuge, academics, awareness, finance, investigation, medicine, occult, politics, science, technology]
      type: string
    V5ActionAttackTargetsItem: {anyOf: [{$ref: '#/components/schemas/V5ActionAttackTargetsItemObject'}, {maxLength: 200, type: string, x-names: combatant}]}
    V5ActionAttackTargetsItemObject:
      additionalProperties: false
      properties:
        dice: {description: 'An even part of what the others leave, if left out.', maximum: 100, minimum: 1, type: integer}
        id: {maxLength: 200, type: string, x-names: combatant}
      required: [id]
      type: object
    V5ActionBite:
      additionalProperties: false
      description: Strength + Brawl, with 1 success off unless the target is held. A win does 2 Aggravated and latches on.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        crippling: {description: 'Whether to roll for a crippling injury, if one is due.', type: boolean}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: bite, type: string}
      required: [type, target]
      type: object
    V5ActionBlock:
      additionalProperties: false
      description: 'Use the action, on anyone''s turn, to get in the target''s way: their next action this round must score more.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {maxLength: 200, type: string, x-names: combatant}
        traits: {description: The traits that make the pool., items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: block, type: string}
      required: [type, target, traits]
      type: object
    V5ActionChase:
      additionalProperties: false
      description: A contest that moves the quarry's lead by its margin, until they are caught or get away.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        goal: {description: 'The lead, either way, that ends the chase; 5, if never given.', maximum: 50, minimum: 1, type: integer}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {description: 'The quarry; or, from the quarry, the pursuer.', maxLength: 200, type: string, x-names: combatant}
        traits:
          description: What both roll; Dexterity + Athletics, if left out.
          items: {maxLength: 200, type: string, x-names: trait}
          maxItems: 5
          minItems: 1
          type: array
        type: {const: chase, type: string}
        vehicle: {description: Roll Dexterity + Drive., type: boolean}
      required: [type, target]
      type: object
    V5ActionConcede:
      additionalProperties: false
      description: Give up before the dice are rolled, and leave the fight.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: concede, type: string}
      required: [type]
      type: object
    V5ActionDraw:
      additionalProperties: false
      description: 'Ready a weapon, or pick one up. It is a minor action: 2 dice off this round''s action.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        keep: {description: Keep the other weapon in hand too., type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: draw, type: string}
        weapon: {description: 'The weapon to ready, or to pick up.', maxLength: 200, type: string, x-names: weapon}
      required: [type, weapon]
      type: object
    V5ActionExtinguish:
      additionalProperties: false
      description: 'Use the action to put out someone who is burning: Composure + Survival at Difficulty 3.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {description: 'Who is burning; oneself, if left out.', maxLength: 200, type: string, x-names: combatant}
        type: {const: extinguish, type: string}
      required: [type]
      type: object
    V5ActionFeed:
      additionalProperties: false
      description: 'Slake 1 Hunger from whoever one is latched on to: 1 Aggravated to the living, or 1 more Hunger to a vampire.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        crippling: {description: 'Whether to roll for a crippling injury, if one is due.', type: boolean}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        points: {description: 'For a rider whose user picks the amount; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: 'Whoever the vampire is latched on to, if left out.', maxLength: 200, type: string, x-names: combatant}
        type: {const: feed, type: string}
        with: {description: Powers to use along with this., items: {maxLength: 200, type: string, x-names: power}, maxItems: 10, minItems: 0, type: array}
      required: [type]
      type: object
    V5ActionFlee:
      additionalProperties: false
      description: Use the action to leave the fight. One who is blocked must first beat the block with Dexterity + Athletics.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: flee, type: string}
      required: [type]
      type: object
    V5ActionFrenzyTest:
      additionalProperties: false
      description: Roll unmarked Willpower and a third of Humanity. A plain win costs the turn, and a loss is frenzy.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: The successes needed to hold the Beast down., maximum: 20, minimum: 1, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        kind: {$ref: '#/components/schemas/V5ActionFrenzyTestKind'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: frenzy_test, type: string}
      required: [type, difficulty]
      type: object
    V5ActionFrenzyTestKind: {description: 'What a loss brings; fury, if left out.', enum: [fury, hunger, terror], type: string}
    V5ActionGrapple:
      additionalProperties: false
      description: Strength + Brawl each. More successes holds the target, with no damage.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: grapple, type: string}
        weapon: {description: 'What holds: a natural weapon that can grapple, for those who have one, or else bare hands.', maxLength: 200, type: string, x-names: weapon}
      required: [type, target]
      type: object
    V5ActionGrappleMove:
      additionalProperties: false
      description: The grapple's contest again, once a round. A holder who wins hurts, bites or holds; a victim who wins is free.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        crippling: {description: 'Whether to roll for a crippling injury, if one is due.', type: boolean}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        move: {$ref: '#/components/schemas/V5ActionGrappleMoveMove'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {description: 'The other of the two, for one who both holds and is held.', maxLength: 200, type: string, x-names: combatant}
        type: {const: grapple_move, type: string}
      required: [type]
      type: object
    V5ActionGrappleMoveMove: {description: 'What the holder does on a win; hold, if left out. The victim''s move is always to escape.', enum: [hold, damage, bite, escape], type: string}
    V5ActionHoldTheBeast:
      additionalProperties: false
      description: In frenzy, spend 1 Willpower to use any power this round, and to attack in spite of terror.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: hold_the_beast, type: string}
      required: [type]
      type: object
    V5ActionIgnoreWounds:
      additionalProperties: false
      description: Spend 1 Willpower to lift the penalty of a full Health track for this round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: ignore_wounds, type: string}
      required: [type]
      type: object
    V5ActionManeuver:
      additionalProperties: false
      description: 'Work for an edge: up to 3 dice on the next action, an opening on the target, or access to something.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        against: {$ref: '#/components/schemas/V5Against', description: 'Who resists, and with what.'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: 'The successes needed, if nobody resists; 1, if left out.', maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        gain: {$ref: '#/components/schemas/V5ActionManeuverGain'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {description: 'Whom an opening is on; whoever resists, if left out.', maxLength: 200, type: string, x-names: combatant}
        traits: {description: The traits that make the pool., items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: maneuver, type: string}
      required: [type, traits]
      type: object
    V5ActionManeuverGain: {description: 'What a win brings; dice, if left out.', enum: [dice, opening, access], type: string}
    V5ActionMend:
      additionalProperties: false
      description: One Rouse check heals Superficial damage by Blood Potency, once a round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        aggravated: {description: 'Outside a fight: three Rouse checks for one Aggravated box and one injury.', type: boolean}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        injury: {$ref: '#/components/schemas/V5ActionMendInjury'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: mend, type: string}
      required: [type]
      type: object
    V5ActionMendInjury: {description: 'The injury to mend with it; the first of these, if left out.', enum: [severe_wound, broken_limb, blinded, head_trauma], type: string}
    V5ActionMinor:
      additionalProperties: false
      description: Draw, drop, reload, move or speak. It is not rolled and leaves the action, but takes dice off it.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cost: {description: 'Dice off this round''s action: 2 if left out, or 0 to drop or speak.', maximum: 10, minimum: 0, type: integer}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        keep: {description: 'When drawing, keep the other weapon in hand too.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: minor, type: string}
        weapon: {description: 'If left out: the ready weapon, or for draw the first that is not.', maxLength: 200, type: string, x-names: weapon}
        what: {$ref: '#/components/schemas/V5ActionMinorWhat'}
      required: [type, what]
      type: object
    V5ActionMinorWhat: {enum: [draw, drop, reload, move, speak], type: string}
    V5ActionOneRoll:
      additionalProperties: false
      description: Settle a whole conflict with one roll each. It is won if most win, and each takes twice the Difficulty less their successes.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Who takes part, each with their own pool.
          items: {$ref: '#/components/schemas/V5ActionOneRollActorsItem'}
          maxItems: 20
          minItems: 1
          type: array
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        crippling: {description: 'Whether to roll for a crippling injury, if one is due.', type: boolean}
        damage_type: {$ref: '#/components/schemas/V5DamageType', description: 'Superficial, if left out.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: How strong the opposition is., maximum: 20, minimum: 1, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        track: {$ref: '#/components/schemas/V5Track'}
        type: {const: one_roll, type: string}
      required: [type, actors, difficulty]
      type: object
    V5ActionOneRollActorsItem:
      additionalProperties: false
      properties:
        id: {maxLength: 200, type: string, x-names: combatant}
        traits: {items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
      required: [id, traits]
      type: object
    V5ActionPass:
      additionalProperties: false
      description: Act last from now on, this round included. Each combatant passes once in a fight.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: pass, type: string}
      required: [type]
      type: object
    V5ActionRelease:
      additionalProperties: false
      description: End one's hold or bite. It is free, on anyone's turn.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: release, type: string}
      required: [type]
      type: object
    V5ActionRouse:
      additionalProperties: false
      description: A Rouse check for anything that has no action of its own.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        forced: {description: 'The vampire has no choice, as on waking, so it is made even at Hunger 5.', type: boolean}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reroll: {description: 'Throw two dice, and count the better.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: rouse, type: string}
      required: [type]
      type: object
    V5ActionShapeshift:
      additionalProperties: false
      description: A werewolf uses the action to take the war form, or to leave it.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        form: {$ref: '#/components/schemas/V5ActionShapeshiftForm'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: shapeshift, type: string}
      required: [type, form]
      type: object
    V5ActionShapeshiftForm: {enum: [war, human], type: string}
    V5ActionSocialAttack:
      additionalProperties: false
      description: A contest of words. The winner does the margin plus the audience to the loser's Willpower.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        against: {$ref: '#/components/schemas/V5Against', description: The traits that the target answers with.}
        aggravated: {description: 'The attack uses a secret or a close bond, and does Aggravated damage.', type: boolean}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        audience: {description: How much those who look on matter; it adds to the damage., maximum: 4, minimum: 0, type: integer}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        target: {maxLength: 200, type: string, x-names: combatant}
        traits: {description: The traits that make the pool., items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: social_attack, type: string}
      required: [type, target, traits, against]
      type: object
    V5ActionSpend:
      additionalProperties: false
      description: Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: '1, if left out.', maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reason: {description: 'What it pays for, for the log.', maxLength: 200, type: string}
        resource: {$ref: '#/components/schemas/V5Resource'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: spend, type: string}
      required: [type, resource]
      type: object
    V5ActionStand:
      additionalProperties: false
      description: Use the action to get up from prone.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: stand, type: string}
      required: [type]
      type: object
    V5ActionTest:
      additionalProperties: false
      description: Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Several combatants or sides who each do this. Only the Storyteller may name them.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        against: {$ref: '#/components/schemas/Against', description: 'Someone who resists, which makes it a contest.'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: 'The difficulty, as the system reads it.', maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        limb_spared: {description: 'Whether the rolls do without a broken or crippled limb or blinded eyes. If left out, only combat rolls use them.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reflexive: {description: 'Use no action, on anyone''s turn.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        surge: {description: 'Blood Surge: one Rouse check for the Surge dice.', type: boolean}
        traits: {description: The traits that make the pool., items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: test, type: string}
      required: [type, traits]
      type: object
    V5Against: {anyOf: [{$ref: '#/components/schemas/V5AgainstObject'}, {items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}]}
    V5AgainstObject:
      additionalProperties: false
      properties:
        combatant: {description: 'The target, if left out.', maxLength: 200, type: string, x-names: combatant}
        traits: {items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
      required: [traits]
      type: object
    V5Armor: {anyOf: [{$ref: '#/components/schemas/V5ArmorName'}, {$ref: '#/components/schemas/V5ArmorObject'}]}
    V5ArmorName: {enum: [reinforced_clothing, ballistic_cloth, kevlar_vest, tactical_armor], type: string}
    V5ArmorObject:
      additionalProperties: false
      properties:
        base: {description: The catalogue id whose numbers it starts from., maxLength: 200, type: string}
        dexterity_penalty: {description: Dice off the wearer's Dexterity rolls., maximum: 10, minimum: 0, type: integer}
        id: {description: 'What actions call it. If it is in the catalogue, it is also the base.', maxLength: 80, type: string}
        name: {maxLength: 200, type: string}
        rating: {description: 'How much Aggravated damage from blades, points and bullets it turns into Superficial.', maximum: 20, minimum: 0, type: integer}
        stops_bullets: {description: 'When false, its rating is 0 against bullets.', type: boolean}
      type: object
    V5Arrival:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        ambushed: {description: A late arrival who may be surprised., type: boolean}
        armor: {$ref: '#/components/schemas/V5Armor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/V5Control'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        dice:
          additionalProperties: {$ref: '#/components/schemas/EnteredDice'}
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        health: {$ref: '#/components/schemas/V5Health'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/V5Kind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/V5Overrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/V5Pools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/V5Recovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/V5Resources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/V5Traits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/V5Weapon'}, maxItems: 20, minItems: 0, type: array}
        willpower: {$ref: '#/components/schemas/V5Health', description: 'The second track, of the same shape as health.'}
      type: object
    V5Arrivals: {items: {$ref: '#/components/schemas/V5Arrival'}, maxItems: 200, minItems: 1, type: array}
    V5CharacterPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/V5Armor'}, {type: "null"}]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/V5Control'}, {type: "null"}]}
        count: {maximum: 200, minimum: 1, type: [integer, "null"]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        group_initiative: {type: [boolean, "null"]}
        health: {anyOf: [{$ref: '#/components/schemas/V5Health'}, {type: "null"}]}
        hidden: {type: [boolean, "null"]}
        kind: {anyOf: [{$ref: '#/components/schemas/V5Kind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/V5Overrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/V5Pools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        recovery: {anyOf: [{$ref: '#/components/schemas/V5Recovery'}, {type: "null"}]}
        resources: {anyOf: [{$ref: '#/components/schemas/V5Resources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/V5Traits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/V5Weapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
        willpower: {anyOf: [{$ref: '#/components/schemas/V5Health'}, {type: "null"}]}
      type: object
    V5CombatantPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/V5Armor'}, {type: "null"}]}
        character: {maxLength: 200, type: [string, "null"]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/V5Control'}, {type: "null"}]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        health: {anyOf: [{$ref: '#/components/schemas/V5Health'}, {type: "null"}]}
        hidden: {type: [boolean, "null"]}
        initiative: {maximum: 200, minimum: -100, type: [integer, "null"]}
        kind: {anyOf: [{$ref: '#/components/schemas/V5Kind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/V5Overrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/V5Pools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        resources: {anyOf: [{$ref: '#/components/schemas/V5Resources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/V5Traits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/V5Weapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
        willpower: {anyOf: [{$ref: '#/components/schemas/V5Health'}, {type: "null"}]}
      type: object
    V5Control:
      additionalProperties: false
      properties:
        ask: {description: The choices that pause the action; * is all., items: {$ref: '#/components/schemas/V5ControlAskItem'}, maxItems: 20, minItems: 0, type: array}
        defaults: {$ref: '#/components/schemas/V5ControlDefaults'}
        dice: {$ref: '#/components/schemas/Dice'}
      type: object
    V5ControlAskItem: {enum: ['*', defense, negate, reroll, grapple_move, stunned, injury], type: string}
    V5ControlDefaults:
      additionalProperties: false
      description: Standing answers, by choice.
      properties:
        defense: {maxLength: 200, type: string}
        grapple_move: {maxLength: 200, type: string}
        injury: {maxLength: 200, type: string}
        negate: {maxLength: 200, type: string}
        reroll: {maxLength: 200, type: string}
        stunned: {maxLength: 200, type: string}
      type: object
    V5DamageType: {enum: [aggravated, superficial], type: string}
    V5EncounterPatch:
      additionalProperties: false
      properties:
        character_supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        open: {type: [boolean, "null"]}
        options: {anyOf: [{$ref: '#/components/schemas/V5Options'}, {type: "null"}]}
        preset: {anyOf: [{$ref: '#/components/schemas/Preset'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
      type: object
    V5Health: {additionalProperties: false, properties: {damage: {$ref: '#/components/schemas/V5HealthDamage'}, level: {}, max: {}, penalty: {}, track: {}}, type: object}
    V5HealthDamage:
      additionalProperties: false
      description: Marked boxes, by type.
      properties: {aggravated: {maximum: 100, minimum: 0, type: integer}, superficial: {maximum: 100, minimum: 0, type: integer}}
      type: object
    V5Kind: {enum: [vampire, ghoul, mortal, thin_blood, werewolf, animal], type: string}
    V5NewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/V5Armor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/V5Control'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        health: {$ref: '#/components/schemas/V5Health'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/V5Kind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/V5Overrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/V5Pools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/V5Recovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/V5Resources', description: 'Full, if left out.'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: v5, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/V5Traits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/V5Weapon'}, maxItems: 20, minItems: 0, type: array}
        willpower: {$ref: '#/components/schemas/V5Health', description: 'The second track, of the same shape as health.'}
      required: [name, system]
      type: object
    V5NewCombatant:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/V5Armor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/V5Control'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        health: {$ref: '#/components/schemas/V5Health'}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/V5Kind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/V5Overrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/V5Pools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/V5Recovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/V5Resources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/V5Traits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/V5Weapon'}, maxItems: 20, minItems: 0, type: array}
        willpower: {$ref: '#/components/schemas/V5Health', description: 'The second track, of the same shape as health.'}
      type: object
    V5NewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        combatants: {items: {$ref: '#/components/schemas/V5NewCombatant'}, maxItems: 200, minItems: 0, type: array}
        external_id: {description: 'Your own id for it, unique in the account.', maxLength: 200, type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        open: {description: Let the tokens of its player characters in before it starts., type: boolean}
        options: {$ref: '#/components/schemas/V5Options'}
        preset: {$ref: '#/components/schemas/Preset', description: 'house, if left out. In a patch, a new preset resets the system''s options.'}
        seed: {$ref: '#/components/schemas/Seed'}
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: v5, type: string}
      required: [system]
      type: object
    V5Options:
      additionalProperties: false
      properties:
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        close_defense: {$ref: '#/components/schemas/V5OptionsCloseDefense'}
        crippling_injuries: {description: Damage to one who is impaired rolls on the table of injuries., type: boolean}
        dodge_tie: {$ref: '#/components/schemas/V5OptionsDodgeTie'}
        end_spent_turns: {description: Whether a turn ends by itself once its last action is used., type: boolean}
        enforce_turns: {description: Refuse those who act out of turn or with no action left. Without this they only get a warning., type: boolean}
        initiative_attribute: {$ref: '#/components/schemas/V5OptionsInitiativeAttribute'}
        npc_detail: {$ref: '#/components/schemas/NpcDetail'}
        potency_table: {$ref: '#/components/schemas/V5OptionsPotencyTable'}
        prompt_seconds: {description: A prompt that has waited so long takes its default; 0 is never., maximum: 86400, minimum: 0, type: integer}
        track_ammunition: {description: Guns run dry and need reloading., type: boolean}
      type: object
    V5OptionsCloseDefense: {description: 'With parry, any close attack may be met with a fighting pool, for no action and no damage.', enum: [dodge, parry], type: string}
    V5OptionsDodgeTie: {description: What an attack that ties with a dodge does., enum: [hit, miss], type: string}
    V5OptionsInitiativeAttribute:
      description: The Attribute that is added to Awareness for the order of play.
      enum: [strength, dexterity, stamina, charisma, manipulation, composure, intelligence, wits, resolve]
      type: string
    V5OptionsPotencyTable: {description: 'The first printing gives a Blood Surge one die fewer, and sunlight one point.', enum: [errata, first_printing], type: string}
    V5Overrides:
      additionalProperties: false
      properties:
        health: {maximum: 100, minimum: 0, type: integer}
        initiative: {maximum: 100, minimum: 0, type: integer}
        willpower: {maximum: 100, minimum: 0, type: integer}
      type: object
    V5Pool:
      additionalProperties: false
      properties:
        difficulty: {description: 'The successes needed; 1, if left out.', maximum: 20, minimum: 0, type: integer}
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items: {maximum: 10, minimum: 0, type: integer}
          maxItems: 500
          minItems: 0
          type: array
        hunger: {description: 'How many of the dice, the last ones, are Hunger dice.', maximum: 5, minimum: 0, type: integer}
        pool: {description: The final number of dice., maximum: 100, minimum: -100, type: integer}
        system: {const: v5, type: string}
      required: [pool, system]
      type: object
    V5Pools:
      additionalProperties: false
      properties:
        academics: {maximum: 100, minimum: 0, type: integer}
        animal_ken: {maximum: 100, minimum: 0, type: integer}
        athletics: {maximum: 100, minimum: 0, type: integer}
        awareness: {maximum: 100, minimum: 0, type: integer}
        brawl: {maximum: 100, minimum: 0, type: integer}
        craft: {maximum: 100, minimum: 0, type: integer}
        drive: {maximum: 100, minimum: 0, type: integer}
        etiquette: {maximum: 100, minimum: 0, type: integer}
        finance: {maximum: 100, minimum: 0, type: integer}
        firearms: {maximum: 100, minimum: 0, type: integer}
        insight: {maximum: 100, minimum: 0, type: integer}
        intimidation: {maximum: 100, minimum: 0, type: integer}
        investigation: {maximum: 100, minimum: 0, type: integer}
        larceny: {maximum: 100, minimum: 0, type: integer}
        leadership: {maximum: 100, minimum: 0, type: integer}
        medicine: {maximum: 100, minimum: 0, type: integer}
        melee: {maximum: 100, minimum: 0, type: integer}
        mental: {maximum: 100, minimum: 0, type: integer}
        occult: {maximum: 100, minimum: 0, type: integer}
        performance: {maximum: 100, minimum: 0, type: integer}
        persuasion: {maximum: 100, minimum: 0, type: integer}
        physical: {maximum: 100, minimum: 0, type: integer}
        politics: {maximum: 100, minimum: 0, type: integer}
        science: {maximum: 100, minimum: 0, type: integer}
        social: {maximum: 100, minimum: 0, type: integer}
        stealth: {maximum: 100, minimum: 0, type: integer}
        streetwise: {maximum: 100, minimum: 0, type: integer}
        subterfuge: {maximum: 100, minimum: 0, type: integer}
        survival: {maximum: 100, minimum: 0, type: integer}
        technology: {maximum: 100, minimum: 0, type: integer}
      type: object
    V5Recovery: {additionalProperties: false, properties: {nights: {maximum: 10000000, minimum: 0, type: integer}}, type: object}
    V5Resource: {enum: [hunger, stains, willpower], type: string}
    V5Resources:
      additionalProperties: false
      properties: {hunger: {maximum: 1000, minimum: 0, type: integer}, stains: {maximum: 1000, minimum: 0, type: integer}}
      type: object
    V5Track: {description: 'Health, if left out.', enum: [health, willpower], type: string}
    V5Traits:
      additionalProperties: false
      properties:
        academics: {maximum: 1000, minimum: -1000, type: integer}
        animal_ken: {maximum: 1000, minimum: -1000, type: integer}
        animalism: {maximum: 1000, minimum: -1000, type: integer}
        athletics: {maximum: 1000, minimum: -1000, type: integer}
        auspex: {maximum: 1000, minimum: -1000, type: integer}
        awareness: {maximum: 1000, minimum: -1000, type: integer}
        blood_potency: {maximum: 1000, minimum: -1000, type: integer}
        blood_sorcery: {maximum: 1000, minimum: -1000, type: integer}
        brawl: {maximum: 1000, minimum: -1000, type: integer}
        celerity: {maximum: 1000, minimum: -1000, type: integer}
        charisma: {maximum: 1000, minimum: -1000, type: integer}
        composure: {maximum: 1000, minimum: -1000, type: integer}
        craft: {maximum: 1000, minimum: -1000, type: integer}
        dexterity: {maximum: 1000, minimum: -1000, type: integer}
        dominate: {maximum: 1000, minimum: -1000, type: integer}
        drive: {maximum: 1000, minimum: -1000, type: integer}
        etiquette: {maximum: 1000, minimum: -1000, type: integer}
        finance: {maximum: 1000, minimum: -1000, type: integer}
        firearms: {maximum: 1000, minimum: -1000, type: integer}
        fortitude: {maximum: 1000, minimum: -1000, type: integer}
        generation: {maximum: 1000, minimum: -1000, type: integer}
        humanity: {maximum: 1000, minimum: -1000, type: integer}
        insight: {maximum: 1000, minimum: -1000, type: integer}
        intelligence: {maximum: 1000, minimum: -1000, type: integer}
        intimidation: {maximum: 1000, minimum: -1000, type: integer}
        investigation: {maximum: 1000, minimum: -1000, type: integer}
        larceny: {maximum: 1000, minimum: -1000, type: integer}
        leadership: {maximum: 1000, minimum: -1000, type: integer}
        manipulation: {maximum: 1000, minimum: -1000, type: integer}
        medicine: {maximum: 1000, minimum: -1000, type: integer}
        melee: {maximum: 1000, minimum: -1000, type: integer}
        obfuscate: {maximum: 1000, minimum: -1000, type: integer}
        oblivion: {maximum: 1000, minimum: -1000, type: integer}
        occult: {maximum: 1000, minimum: -1000, type: integer}
        performance: {maximum: 1000, minimum: -1000, type: integer}
        persuasion: {maximum: 1000, minimum: -1000, type: integer}
        politics: {maximum: 1000, minimum: -1000, type: integer}
        potence: {maximum: 1000, minimum: -1000, type: integer}
        presence: {maximum: 1000, minimum: -1000, type: integer}
        protean: {maximum: 1000, minimum: -1000, type: integer}
        resolve: {maximum: 1000, minimum: -1000, type: integer}
        science: {maximum: 1000, minimum: -1000, type: integer}
        stamina: {maximum: 1000, minimum: -1000, type: integer}
        stealth: {maximum: 1000, minimum: -1000, type: integer}
        streetwise: {maximum: 1000, minimum: -1000, type: integer}
        strength: {maximum: 1000, minimum: -1000, type: integer}
        subterfuge: {maximum: 1000, minimum: -1000, type: integer}
        survival: {maximum: 1000, minimum: -1000, type: integer}
        technology: {maximum: 1000, minimum: -1000, type: integer}
        thin_blood_alchemy: {maximum: 1000, minimum: -1000, type: integer}
        willpower: {maximum: 1000, minimum: -1000, type: integer}
        wits: {maximum: 1000, minimum: -1000, type: integer}
      type: object
    V5Weapon: {anyOf: [{$ref: '#/components/schemas/V5WeaponName'}, {$ref: '#/components/schemas/V5WeaponObject'}]}
    V5WeaponName:
      enum: [unarmed, brass_knuckles, club, baseball_bat, stake, knife, sword, fire_axe, greatsword, crossbow, light_pistol, pistol, magnum, rifle, shotgun, smg, silver_knife, torch, molotov, flamethrower, dragons_breath]
      type: string
    V5WeaponObject:
      additionalProperties: false
      properties:
        aggravated: {description: 'Does Aggravated damage to anyone, vampires too.', type: boolean}
        ammo: {description: 'Full, if left out.', maximum: 1000, minimum: 0, type: integer}
        attacks: {description: Attacks before a reload; 0 if it never needs one., maximum: 100, minimum: 0, type: integer}
        base: {description: The catalogue id whose numbers it starts from., maxLength: 200, type: string}
        burning: {description: 'A hit sets the target burning, with this value.', maximum: 20, minimum: 0, type: integer}
        close_bonus: {description: Added to the rating at close range., maximum: 20, minimum: 0, type: integer}
        damage: {description: Another name for rating., maximum: 20, minimum: 0, type: integer}
        difficulty: {description: A flat Difficulty that it meets in place of any defence; 0 for a contest., maximum: 20, minimum: 0, type: integer}
        discipline: {$ref: '#/components/schemas/V5WeaponObjectDiscipline'}
        dropped: {type: boolean}
        fire: {description: 'It wounds as fire does, whatever its type.', type: boolean}
        harmless: {description: 'A hit does no damage of its own, and at most sets the target burning.', type: boolean}
        heavy: {description: A blade that can take a head off., type: boolean}
        id: {description: 'What actions call it. If it is in the catalogue, it is also the base.', maxLength: 80, type: string}
        jammed: {type: boolean}
        large: {description: A gun larger than a pistol., type: boolean}
        name: {maxLength: 200, type: string}
        rating: {description: Added to the margin., maximum: 20, minimum: 0, type: integer}
        ready: {description: 'By default, only the first weapon is.', type: boolean}
        silver: {description: Its damage is Aggravated to a werewolf., type: boolean}
        skill: {$ref: '#/components/schemas/V5WeaponObjectSkill'}
        stake: {description: Wood that can pierce a heart., type: boolean}
        two_handed: {description: A melee weapon that is swung with Strength., type: boolean}
        type: {$ref: '#/components/schemas/V5WeaponObjectType'}
        unhalved: {description: Its Superficial damage is not halved., type: boolean}
      type: object
    V5WeaponObjectDiscipline:
      description: It is moved from afar, with Wits + this Discipline. It can grapple, and only a gun can fight back.
      enum: [animalism, auspex, blood_sorcery, celerity, dominate, fortitude, obfuscate, oblivion, potence, presence, protean, thin_blood_alchemy]
      type: string
    V5WeaponObjectSkill: {description: 'With firearms it is a gun, with athletics it is thrown, and with drive it rams.', enum: [brawl, melee, firearms, athletics, drive], type: string}
    V5WeaponObjectType: {description: What it wounds with. Edged is blades and points., enum: [impact, edged, bullet, fangs, fire, sunlight], type: string}
    V20Action:
      discriminator:
        mapping:
          activate: '#/components/schemas/V20ActionActivate'
          adjust: '#/components/schemas/V20ActionAdjust'
          aim: '#/components/schemas/V20ActionAim'
          ambush: '#/components/schemas/V20ActionAmbush'
          amend: '#/components/schemas/ActionAmend'
          answer: '#/components/schemas/ActionAnswer'
          apply_damage: '#/components/schemas/V20ActionApplyDamage'
          apply_healing: '#/components/schemas/NwodCofdV20ActionApplyHealing'
          attack: '#/components/schemas/V20ActionAttack'
          auto: '#/components/schemas/ActionAuto'
          break_free: '#/components/schemas/V20ActionBreakFree'
          clear_condition: '#/components/schemas/ActionClearCondition'
          clear_jam: '#/components/schemas/V20ActionClearJam'
          deactivate: '#/components/schemas/ActionDeactivate'
          declare: '#/components/schemas/V20ActionDeclare'
          delay: '#/components/schemas/NwodCofdV20ActionDelay'
          draw: '#/components/schemas/V20ActionDraw'
          drop: '#/components/schemas/ActionDrop'
          end: '#/components/schemas/ActionEnd'
          end_turn: '#/components/schemas/ActionEndTurn'
          extinguish: '#/components/schemas/NwodCofdV20LarpActionExtinguish'
          flee: '#/components/schemas/NwodCofdV20ActionFlee'
          frenzy_test: '#/components/schemas/V20ActionFrenzyTest'
          hold_the_beast: '#/components/schemas/V20ActionHoldTheBeast'
          ignore_wounds: '#/components/schemas/V20ActionIgnoreWounds'
          move: '#/components/schemas/V20ActionMove'
          next_round: '#/components/schemas/ActionNextRound'
          note: '#/components/schemas/ActionNote'
          pass_time: '#/components/schemas/ActionPassTime'
          release: '#/components/schemas/V20ActionRelease'
          reload: '#/components/schemas/V20ActionReload'
          remove_stake: '#/components/schemas/V20ActionRemoveStake'
          reorder: '#/components/schemas/ActionReorder'
          rest: '#/components/schemas/ActionRest'
          resume: '#/components/schemas/V20ActionResume'
          save: '#/components/schemas/ActionSave'
          set_condition: '#/components/schemas/V20ActionSetCondition'
          shapeshift: '#/components/schemas/V20ActionShapeshift'
          spend: '#/components/schemas/V20ActionSpend'
          spend_blood: '#/components/schemas/V20ActionSpendBlood'
          squeeze: '#/components/schemas/V20ActionSqueeze'
          stand: '#/components/schemas/V20ActionStand'
          start: '#/components/schemas/ActionStart'
          test: '#/components/schemas/V20ActionTest'
          undo: '#/components/schemas/ActionUndo'
        propertyName: type
      oneOf:
        - {$ref: '#/components/schemas/V20ActionDeclare'}
        - {$ref: '#/components/schemas/V20ActionAttack'}
        - {$ref: '#/components/schemas/V20ActionSqueeze'}
        - {$ref: '#/components/schemas/V20ActionBreakFree'}
        - {$ref: '#/components/schemas/V20ActionRelease'}
        - {$ref: '#/components/schemas/V20ActionAim'}
        - {$ref: '#/components/schemas/V20ActionMove'}
        - {$ref: '#/components/schemas/V20ActionStand'}
        - {$ref: '#/components/schemas/V20ActionDraw'}
        - {$ref: '#/components/schemas/ActionDrop'}
        - {$ref: '#/components/schemas/V20ActionReload'}
        - {$ref: '#/components/schemas/V20ActionClearJam'}
        - {$ref: '#/components/schemas/V20ActionActivate'}
        - {$ref: '#/components/schemas/V20ActionSpendBlood'}
        - {$ref: '#/components/schemas/V20ActionIgnoreWounds'}
        - {$ref: '#/components/schemas/V20ActionRemoveStake'}
        - {$ref: '#/components/schemas/V20ActionAmbush'}
        - {$ref: '#/components/schemas/NwodCofdV20ActionDelay'}
        - {$ref: '#/components/schemas/V20ActionResume'}
        - {$ref: '#/components/schemas/V20ActionTest'}
        - {$ref: '#/components/schemas/V20ActionFrenzyTest'}
        - {$ref: '#/components/schemas/V20ActionHoldTheBeast'}
        - {$ref: '#/components/schemas/V20ActionShapeshift'}
        - {$ref: '#/components/schemas/V20ActionApplyDamage'}
        - {$ref: '#/components/schemas/V20ActionSetCondition'}
        - {$ref: '#/components/schemas/ActionDeactivate'}
        - {$ref: '#/components/schemas/NwodCofdV20LarpActionExtinguish'}
        - {$ref: '#/components/schemas/V20ActionSpend'}
        - {$ref: '#/components/schemas/ActionEndTurn'}
        - {$ref: '#/components/schemas/NwodCofdV20ActionFlee'}
        - {$ref: '#/components/schemas/ActionAnswer'}
        - {$ref: '#/components/schemas/ActionNote'}
        - {$ref: '#/components/schemas/ActionStart'}
        - {$ref: '#/components/schemas/ActionNextRound'}
        - {$ref: '#/components/schemas/ActionReorder'}
        - {$ref: '#/components/schemas/ActionEnd'}
        - {$ref: '#/components/schemas/ActionSave'}
        - {$ref: '#/components/schemas/ActionUndo'}
        - {$ref: '#/components/schemas/ActionAmend'}
        - {$ref: '#/components/schemas/ActionAuto'}
        - {$ref: '#/components/schemas/NwodCofdV20ActionApplyHealing'}
        - {$ref: '#/components/schemas/ActionClearCondition'}
        - {$ref: '#/components/schemas/V20ActionAdjust'}
        - {$ref: '#/components/schemas/ActionPassTime'}
        - {$ref: '#/components/schemas/ActionRest'}
    V20ActionActivate:
      additionalProperties: false
      description: Pay for a power, roll it and apply its effects. The power says whether it uses the action.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        against: {$ref: '#/components/schemas/Against', description: 'For such a power: someone who resists.'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cost:
          additionalProperties: {maximum: 100, minimum: 0, type: integer}
          description: 'For a listed power that the rules do not know: what it costs.'
          maxProperties: 4
          type: object
        cover: {$ref: '#/components/schemas/V20Cover', description: 'For a power that is a ranged attack: the target''s.'}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType', description: 'For a power that heals: which wound; bashing before lethal, if left out.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: 'For such a power: the difficulty of that roll.', maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        form: {description: 'Where the power has several; its first, if left out.', maxLength: 200, type: string, x-names: form}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        ignore_wounds: {description: 'Spend 1 Willpower first, to lift the wound penalty for the round.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        moving: {description: Yards covered during the action; each costs a die., maximum: 50, minimum: 0, type: integer}
        points: {description: 'Where the user picks the cost; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        power: {description: One of the combatant's powers., maxLength: 200, type: string, x-names: power}
        range: {$ref: '#/components/schemas/V20Range', description: 'For a power that is a ranged attack; short, if left out.'}
        reflexive: {description: 'For such a power: it uses no action.', type: boolean}
        specialty: {description: Each 10 is two successes., type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets: {description: For a power that takes several., items: {maxLength: 200, type: string, x-names: combatant}, maxItems: 200, minItems: 0, type: array}
        text: {description: 'The order that a compelling power gives, or any note for the log.', maxLength: 500, type: string}
        touching: {description: 'The user touches the target, for a power that needs it.', type: boolean}
        traits: {description: 'For such a power: its pool, if it is rolled.', items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: activate, type: string}
        willpower: {description: Spend 1 Willpower for a success that 1s cannot remove; once a round., type: boolean}
      required: [type, power]
      type: object
    V20ActionAdjust:
      additionalProperties: false
      description: Add to a resource or take from it, within its range, and outside any limit a round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: What to add; less than 0 takes away., maximum: 1000, minimum: -1000, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reason: {description: 'Why, for the log.', maxLength: 200, type: string}
        resource: {$ref: '#/components/schemas/V20Resource'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: adjust, type: string}
      required: [type, resource, amount]
      type: object
    V20ActionAim:
      additionalProperties: false
      description: 'Spend the whole round aiming: a die for each round, up to Perception, on the next single shot at that target.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        scope: {description: 'Through a scope, if the weapon does not list one.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: aim, type: string}
        weapon: {description: 'The ready weapon, if left out.', maxLength: 200, type: string, x-names: weapon}
      required: [type, target]
      type: object
    V20ActionAmbush:
      additionalProperties: false
      description: 'Before the fight, or as a newcomer: Stealth against Alertness. A win gives one free attack, and a tie the first turn.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        ignore_wounds: {description: 'Spend 1 Willpower first, to lift the wound penalty for the round.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        moving: {description: Yards covered during the action; each costs a die., maximum: 50, minimum: 0, type: integer}
        specialty: {description: Each 10 is two successes., type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: ambush, type: string}
        willpower: {description: Spend 1 Willpower for a success that 1s cannot remove; once a round., type: boolean}
      required: [type, target]
      type: object
    V20ActionApplyDamage:
      additionalProperties: false
      description: Mark exactly this damage, with overflow and all that follows from the new track.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: 'Give this, or else a pool to roll.', maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        cause: {$ref: '#/components/schemas/Cause', description: 'What did it. It decides the type of damage if none is given, or if the damage is mitigated.'}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType', description: 'The lightest type, if left out with no cause.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        mitigate: {description: 'Put it through soak, armor and halving first.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        pool: {description: Dice to roll as damage for each target; their successes are the amount., maximum: 100, minimum: 1, type: integer}
        reason: {description: 'What did it, for the log.', maxLength: 200, type: string}
        soak_difficulty: {description: 'With mitigate; 6, if left out.', maximum: 10, minimum: 2, type: integer}
        source: {description: 'Who dealt it, for the damage log.', maxLength: 200, type: string, x-names: combatant}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: apply_damage, type: string}
      required: [type]
      type: object
    V20ActionAttack:
      additionalProperties: false
      description: Attack, and go on through the target's defence, damage and soak to the health track.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Several combatants or sides who each do this. Only the Storyteller may name them.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        bonus_damage: {description: 'The Storyteller''s: added to a hit, as dice where damage is rolled and else as points.', maximum: 100, minimum: -100, type: integer}
        called_shot: {$ref: '#/components/schemas/V20ActionAttackCalledShot'}
        cover: {$ref: '#/components/schemas/V20Cover', description: The target's.}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType', description: 'The Storyteller''s: the type of damage, whatever the weapon and the target.'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        distance: {description: 'In yards, in place of range.', maximum: 100000, minimum: 0, type: number}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        facing: {$ref: '#/components/schemas/V20ActionAttackFacing'}
        feed: {description: A bite drains blood in place of wounding., type: boolean}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        ignore_wounds: {description: 'Spend 1 Willpower first, to lift the wound penalty for the round.', type: boolean}
        maneuver: {$ref: '#/components/schemas/V20ActionAttackManeuver'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        moving: {description: Yards covered during the action; each costs a die., maximum: 50, minimum: 0, type: integer}
        offhand: {description: +1 difficulty., type: boolean}
        opponents: {description: 'How many enemies are at close quarters; by default, those who have attacked this combatant this round.', maximum: 200, minimum: 1, type: integer}
        outreached: {description: 'The target has the longer weapon: one die fewer.', type: boolean}
        own_cover: {$ref: '#/components/schemas/V20ActionAttackOwnCover'}
        points: {description: 'For a rider whose user picks the amount; 1, if left out.', maximum: 50, minimum: 1, type: integer}
        range: {$ref: '#/components/schemas/V20Range', description: 'Of a ranged attack; short, if left out.'}
        skill: {$ref: '#/components/schemas/V20ActionAttackSkill'}
        soak_difficulty:
          description: Of the soak roll, as against a fierce fire; 6, if left out. With a weapon that ignites, that of the burning.
          maximum: 10
          minimum: 2
          type: integer
        specialty: {description: Each 10 is two successes., type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: 'Whom to attack. Only a strafe, which may have targets instead, goes without.', maxLength: 200, type: string, x-names: combatant}
        target_opponents: {description: 'The same, for the target''s defence.', maximum: 200, minimum: 1, type: integer}
        targets: {description: Those caught by a strafe., items: {maxLength: 200, type: string, x-names: combatant}, maxItems: 20, minItems: 0, type: array}
        type: {const: attack, type: string}
        weapon: {$ref: '#/components/schemas/WeaponInput'}
        willpower: {description: Spend 1 Willpower for a success that 1s cannot remove; once a round., type: boolean}
        with: {description: Powers to use along with this., items: {maxLength: 200, type: string, x-names: power}, maxItems: 10, minItems: 0, type: array}
      required: [type]
      type: object
    V20ActionAttackCalledShot: {enum: [limb, head, hand, eye, heart], type: string}
    V20ActionAttackFacing: {description: The side that the attack comes from., enum: [front, flank, rear], type: string}
    V20ActionAttackManeuver:
      description: By default strike, weapon_strike or shot, as the weapon suggests.
      enum: [strike, kick, claw, bite, clinch, hold, tackle, sweep, disarm, weapon_strike, squeeze, shot, burst, full_auto, strafe, throw]
      type: string
    V20ActionAttackOwnCover: {description: The attacker's., enum: [none, light, good, superior], type: string}
    V20ActionAttackSkill:
      description: 'The Storyteller''s: a Skill to roll in place of the usual one.'
      enum: [athletics, brawl, drive, firearms, larceny, melee, stealth, survival, animal_ken, empathy, etiquette, expression, intimidation, leadership, performance, streetwise, subterfuge, academics, alertness, awareness, computer, crafts, finance, investigation, law, medicine, occult, politics, science, technology]
      type: string
    V20ActionBreakFree:
      additionalProperties: false
      description: 'Get out of a hold or a clinch: Strength + Brawl each, and a tie is not enough.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        ignore_wounds: {description: 'Spend 1 Willpower first, to lift the wound penalty for the round.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        moving: {description: Yards covered during the action; each costs a die., maximum: 50, minimum: 0, type: integer}
        specialty: {description: Each 10 is two successes., type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: 'Who resists, if the condition names nobody.', maxLength: 200, type: string, x-names: combatant}
        type: {const: break_free, type: string}
        willpower: {description: Spend 1 Willpower for a success that 1s cannot remove; once a round., type: boolean}
      required: [type]
      type: object
    V20ActionClearJam:
      additionalProperties: false
      description: Get a gun that jammed on a botch working again.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: clear_jam, type: string}
        weapon: {description: 'The ready weapon, if left out.', maxLength: 200, type: string, x-names: weapon}
      required: [type]
      type: object
    V20ActionDeclare:
      additionalProperties: false
      description: Name the round's actions, Celerity, Rage, Willpower and blood. In the declare phase it passes the turn on.
      properties:
        actions:
          description: The round's actions; one attack, if left out. Celerity's extra actions are not listed.
          items: {$ref: '#/components/schemas/V20ActionDeclareActionsItem'}
          maxItems: 12
          minItems: 0
          type: array
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: 'The Storyteller''s: declare the same for each of these, in any order.'
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 0
          type: array
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        blood: {$ref: '#/components/schemas/V20ActionDeclareBlood'}
        celerity: {description: 'Dots to turn into extra actions, for 1 blood each, paid now.', maximum: 10, minimum: 0, type: integer}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        ignore_wounds: {description: 'Spend 1 Willpower now, to lift the wound penalty for the round.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rage: {description: 'A werewolf''s Rage to turn into extra actions, paid now: up to half the trait, rounded up.', maximum: 10, minimum: 0, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: declare, type: string}
        willpower: {description: 'Willpower may be spent this round, on a success or to ignore wounds.', type: boolean}
      required: [type]
      type: object
    V20ActionDeclareActionsItem: {anyOf: [{$ref: '#/components/schemas/V20ActionDeclareActionsItemObject'}, {$ref: '#/components/schemas/V20ActionDeclareActionsItemName'}]}
    V20ActionDeclareActionsItemName:
      enum: [attack, dodge, block, parry, full_defense, move, aim, reload, draw, clear_jam, stand, squeeze, break_free, remove_stake, flee, test, drop, release, delay, spend_blood, ignore_wounds, activate, deactivate, shapeshift, extinguish, frenzy_test, hold_the_beast]
      type: string
    V20ActionDeclareActionsItemObject:
      additionalProperties: false
      properties:
        against: {}
        called_shot: {$ref: '#/components/schemas/V20ActionAttackCalledShot'}
        cost: {}
        cover: {$ref: '#/components/schemas/V20Cover', description: The target's.}
        damage_type: {}
        difficulty: {}
        distance: {description: 'In yards, in place of range.', maximum: 100000, minimum: 0, type: number}
        facing: {$ref: '#/components/schemas/V20ActionAttackFacing'}
        fear: {}
        feed: {description: A bite drains blood in place of wounding., type: boolean}
        for: {}
        form: {}
        ignore_wounds: {description: 'Spend 1 Willpower first, to lift the wound penalty for the round.', type: boolean}
        keep: {}
        maneuver: {$ref: '#/components/schemas/V20ActionAttackManeuver'}
        modifiers: {}
        moving: {description: Yards covered during the action; each costs a die., maximum: 50, minimum: 0, type: integer}
        offhand: {description: +1 difficulty., type: boolean}
        opponents: {description: 'How many enemies are at close quarters; by default, those who have attacked this combatant this round.', maximum: 200, minimum: 1, type: integer}
        outreached: {description: 'The target has the longer weapon: one die fewer.', type: boolean}
        own_cover: {$ref: '#/components/schemas/V20ActionAttackOwnCover'}
        points: {}
        power: {description: 'What an activate will use; any power, if left out.', maxLength: 80, type: string, x-names: id}
        rage: {description: 'A shapeshift is paid for with Rage, and takes no action.', type: boolean}
        range: {$ref: '#/components/schemas/V20Range', description: 'Of a ranged attack; short, if left out.'}
        reflexive: {description: An activate of a power that the rules do not know takes no action., type: boolean}
        scope: {}
        share: {description: 'Its dice, where pools are split freely.', maximum: 100, minimum: 1, type: integer}
        soak_difficulty:
          description: Of the soak roll, as against a fierce fire; 6, if left out. With a weapon that ignites, that of the burning.
          maximum: 10
          minimum: 2
          type: integer
        specialty: {description: Each 10 is two successes., type: boolean}
        target: {description: It may change when the action is taken., maxLength: 200, type: string, x-names: combatant}
        target_opponents: {description: 'The same, for the target''s defence.', maximum: 200, minimum: 1, type: integer}
        targets: {}
        text: {}
        touching: {}
        traits: {description: The pool of a test., items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 0, type: array}
        type: {$ref: '#/components/schemas/V20ActionDeclareActionsItemName'}
        weapon: {maxLength: 200, type: string, x-names: carried}
        willpower: {description: Spend 1 Willpower for a success that 1s cannot remove; once a round., type: boolean}
        with: {}
      required: [type]
      type: object
    V20ActionDeclareBlood:
      anyOf:
        - {$ref: '#/components/schemas/V20ActionDeclareBloodObject'}
        - {$ref: '#/components/schemas/V20ActionDeclareBloodName'}
        - {type: boolean}
        - {maximum: 50, minimum: 0, type: integer}
      description: Blood to spend now, on an Attribute, on healing or on Potence. In JSON, true or a number alone is for Potence.
    V20ActionDeclareBloodName: {enum: [heal, strength, dexterity, stamina, potence], type: string}
    V20ActionDeclareBloodObject:
      additionalProperties: false
      properties:
        for: {$ref: '#/components/schemas/V20ActionSpendBloodFor', description: 'Potence, if left out.'}
        points: {maximum: 50, minimum: 0, type: integer}
        potence: {description: Feed Potence., type: boolean}
      type: object
    V20ActionDraw:
      additionalProperties: false
      description: Ready a weapon, or pick a dropped one up. It is an action.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        keep: {description: Keep the other weapon in hand too., type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: draw, type: string}
        weapon: {description: 'The weapon to ready, or to pick up.', maxLength: 200, type: string, x-names: weapon}
      required: [type, weapon]
      type: object
    V20ActionFrenzyTest:
      additionalProperties: false
      description: Roll to hold the Beast back. Five successes master it, fewer put it off, and none is frenzy or Rötschreck.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {maximum: 10, minimum: 2, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        fear: {description: 'Roll Courage against Rötschreck, in place of Self-Control against frenzy.', type: boolean}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: frenzy_test, type: string}
      required: [type, difficulty]
      type: object
    V20ActionHoldTheBeast:
      additionalProperties: false
      description: Spend 1 Willpower to lift what frenzy or Rötschreck forbids, for this round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: hold_the_beast, type: string}
      required: [type]
      type: object
    V20ActionIgnoreWounds:
      additionalProperties: false
      description: Spend 1 Willpower to lift the wound penalty for the round. After the declare phase, it must have been declared.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: ignore_wounds, type: string}
      required: [type]
      type: object
    V20ActionMove:
      additionalProperties: false
      description: Cover some yards. Up to half a run in a round is free; more is an action.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        distance: {description: In yards., maximum: 1000, minimum: 0, type: number}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: move, type: string}
      required: [type, distance]
      type: object
    V20ActionRelease:
      additionalProperties: false
      description: Let go of whoever one is holding.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: release, type: string}
      required: [type]
      type: object
    V20ActionReload:
      additionalProperties: false
      description: Fill a gun that is in hand. A crossbow takes five of these actions.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: reload, type: string}
        weapon: {description: 'The ready weapon, if left out.', maxLength: 200, type: string, x-names: weapon}
      required: [type]
      type: object
    V20ActionRemoveStake:
      additionalProperties: false
      description: Pull the stake out of a vampire. The Storyteller can also clear the condition.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        type: {const: remove_stake, type: string}
      required: [type, target]
      type: object
    V20ActionResume:
      additionalProperties: false
      description: 'Take a delayed turn: at once if the current combatant has an action still to take, otherwise as soon as their turn ends.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: resume, type: string}
      required: [type]
      type: object
    V20ActionSetCondition:
      additionalProperties: false
      description: Give one of the system's conditions, with its effects, or one of your own, with modifiers or effects.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        by: {description: 'The other party, as in a grapple, or the user of a power.', maxLength: 200, type: string, x-names: combatant}
        condition: {description: 'One of the system''s, or a name of your own.', maxLength: 200, type: string, x-names: condition}
        dice: {$ref: '#/components/schemas/AnyDice'}
        effects:
          description: What else it does, written as the effects of a power are.
          items: {$ref: '#/components/schemas/PowerEffect'}
          maxItems: 20
          minItems: 0
          type: array
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {description: What it does to its bearer's rolls., items: {$ref: '#/components/schemas/AnyModifiersItem'}, maxItems: 10, minItems: 0, type: array}
        rounds: {description: 'How many round-ends it lasts; no limit, if left out.', maximum: 10000, minimum: 1, type: integer}
        soak_difficulty: {description: 'For burning, 5 if left out; for sunlit, 7.', maximum: 10, minimum: 2, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {maxLength: 200, type: string, x-names: combatant}
        targets:
          description: Several combatants or sides, in place of target.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        type: {const: set_condition, type: string}
        until: {$ref: '#/components/schemas/Until', description: 'End it as its bearer''s next turn starts, or ends. A turn that is under way does not count.'}
        value: {description: 'Its strength, where it has one.', maximum: 100, minimum: 0, type: integer}
      required: [type, condition]
      type: object
    V20ActionShapeshift:
      additionalProperties: false
      description: A werewolf takes another form. It uses the action, or 1 Rage.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        form: {$ref: '#/components/schemas/V20ActionShapeshiftForm'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        rage: {description: 'Spend 1 Rage to change at once, with no action.', type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: shapeshift, type: string}
      required: [type, form]
      type: object
    V20ActionShapeshiftForm: {enum: [homid, glabro, crinos, hispo, lupus], type: string}
    V20ActionSpend:
      additionalProperties: false
      description: Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        amount: {description: '1, if left out.', maximum: 1000, minimum: 1, type: integer}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        reason: {description: 'What it pays for, for the log.', maxLength: 200, type: string}
        resource: {$ref: '#/components/schemas/V20Resource'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: spend, type: string}
      required: [type, resource]
      type: object
    V20ActionSpendBlood:
      additionalProperties: false
      description: Heal, raise a Physical Attribute, or feed Potence. It is reflexive, and generation limits it each round.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        damage_type:
          $ref: '#/components/schemas/NwodCofdV20DamageType'
          description: What to heal; bashing before lethal, if left out. Aggravated pays ahead, 5 a level, and heals as a day passes.
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        for: {$ref: '#/components/schemas/V20ActionSpendBloodFor'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        points: {description: '1, if left out.', maximum: 50, minimum: 1, type: integer}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: spend_blood, type: string}
      required: [type, for]
      type: object
    V20ActionSpendBloodFor: {enum: [heal, strength, dexterity, stamina, potence], type: string}
    V20ActionSqueeze:
      additionalProperties: false
      description: 'Crush the other one in a clinch: Strength damage, with no attack roll.'
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        target: {description: 'The other one in the clinch, if left out.', maxLength: 200, type: string, x-names: combatant}
        type: {const: squeeze, type: string}
      required: [type]
      type: object
    V20ActionStand:
      additionalProperties: false
      description: Get up from the ground. It is an action.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        type: {const: stand, type: string}
      required: [type]
      type: object
    V20ActionTest:
      additionalProperties: false
      description: Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.
      properties:
        actor: {$ref: '#/components/schemas/AnyActor'}
        actors:
          description: Several combatants or sides who each do this. Only the Storyteller may name them.
          items: {maxLength: 200, type: string, x-names: combatant}
          maxItems: 200
          minItems: 1
          type: array
        against: {$ref: '#/components/schemas/Against', description: 'Someone who resists, which makes it a contest.'}
        answers: {$ref: '#/components/schemas/AnyAnswers'}
        dice: {$ref: '#/components/schemas/AnyDice'}
        difficulty: {description: 'The difficulty, as the system reads it.', maximum: 20, minimum: 0, type: integer}
        end_turn: {$ref: '#/components/schemas/AnyEndTurn'}
        force: {$ref: '#/components/schemas/AnyForce'}
        if_turn: {$ref: '#/components/schemas/AnyIfTurn'}
        ignore_wounds: {description: 'Spend 1 Willpower first, to lift the wound penalty for the round.', type: boolean}
        modifiers: {$ref: '#/components/schemas/AnyModifiers'}
        moving: {description: Yards covered during the action; each costs a die., maximum: 50, minimum: 0, type: integer}
        reflexive: {description: 'Use no action, on anyone''s turn.', type: boolean}
        specialty: {description: Each 10 is two successes., type: boolean}
        stay_hidden: {$ref: '#/components/schemas/AnyStayHidden'}
        traits: {description: The traits that make the pool., items: {maxLength: 200, type: string, x-names: trait}, maxItems: 5, minItems: 1, type: array}
        type: {const: test, type: string}
        willpower: {description: Spend 1 Willpower for a success that 1s cannot remove; once a round., type: boolean}
      required: [type, traits]
      type: object
    V20Armor: {anyOf: [{$ref: '#/components/schemas/V20ArmorName'}, {$ref: '#/components/schemas/V20ArmorObject'}]}
    V20ArmorName: {enum: [reinforced_clothing, armor_t_shirt, kevlar_vest, flak_jacket, riot_gear], type: string}
    V20ArmorObject:
      additionalProperties: false
      properties:
        base: {description: The catalogue id whose numbers it starts from., maxLength: 200, type: string}
        id: {description: 'What actions call it. If it is in the catalogue, it is also the base.', maxLength: 80, type: string}
        name: {maxLength: 200, type: string}
        penalty: {description: Dice off every Dexterity pool., maximum: 10, minimum: 0, type: integer}
        soak: {$ref: '#/components/schemas/V20ArmorObjectSoak'}
      type: object
    V20ArmorObjectSoak:
      anyOf: [{$ref: '#/components/schemas/V20ArmorObjectSoakObject'}, {maximum: 20, minimum: 0, type: integer}]
      description: 'Dice added to soak: a number, or numbers by type of damage.'
    V20ArmorObjectSoakObject:
      additionalProperties: false
      properties:
        aggravated: {description: 'It counts even without the option armor_soaks_aggravated, though never against fire.', maximum: 20, minimum: 0, type: integer}
        all: {description: Against any type that has no number of its own., maximum: 20, minimum: 0, type: integer}
        bashing: {maximum: 20, minimum: 0, type: integer}
        lethal: {maximum: 20, minimum: 0, type: integer}
      type: object
    V20Arrival:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        ambushed: {description: A late arrival who may be surprised., type: boolean}
        armor: {$ref: '#/components/schemas/V20Armor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/V20Control'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        declared: {description: The declared actions that are still to be taken.}
        derived: {}
        detail: {}
        dice:
          additionalProperties: {$ref: '#/components/schemas/EnteredDice'}
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        health: {$ref: '#/components/schemas/NwodCofdV20Health'}
        health_level: {description: The name of the lowest marked health level.}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/V20Kind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/V20Overrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/V20Pools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/V20Recovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/V20Resources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/V20Traits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/V20Weapon'}, maxItems: 20, minItems: 0, type: array}
      type: object
    V20Arrivals: {items: {$ref: '#/components/schemas/V20Arrival'}, maxItems: 200, minItems: 1, type: array}
    V20CharacterPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/V20Armor'}, {type: "null"}]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/V20Control'}, {type: "null"}]}
        count: {maximum: 200, minimum: 1, type: [integer, "null"]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        declared: {}
        external_id: {maxLength: 200, type: [string, "null"]}
        group_initiative: {type: [boolean, "null"]}
        health: {anyOf: [{$ref: '#/components/schemas/NwodCofdV20Health'}, {type: "null"}]}
        health_level: {}
        hidden: {type: [boolean, "null"]}
        kind: {anyOf: [{$ref: '#/components/schemas/V20Kind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/V20Overrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/V20Pools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        recovery: {anyOf: [{$ref: '#/components/schemas/V20Recovery'}, {type: "null"}]}
        resources: {anyOf: [{$ref: '#/components/schemas/V20Resources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/V20Traits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/V20Weapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
      type: object
    V20CombatantPatch:
      additionalProperties: false
      properties:
        armor: {anyOf: [{$ref: '#/components/schemas/V20Armor'}, {type: "null"}]}
        character: {maxLength: 200, type: [string, "null"]}
        clan: {maxLength: 200, type: [string, "null"]}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: [array, "null"]}
        control: {anyOf: [{$ref: '#/components/schemas/V20Control'}, {type: "null"}]}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        declared: {}
        external_id: {maxLength: 200, type: [string, "null"]}
        health: {anyOf: [{$ref: '#/components/schemas/NwodCofdV20Health'}, {type: "null"}]}
        health_level: {}
        hidden: {type: [boolean, "null"]}
        initiative: {maximum: 200, minimum: -100, type: [integer, "null"]}
        kind: {anyOf: [{$ref: '#/components/schemas/V20Kind'}, {type: "null"}]}
        merits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, maxProperties: 100, type: [object, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        notes: {maxLength: 8000, type: [string, "null"]}
        overrides: {anyOf: [{$ref: '#/components/schemas/V20Overrides'}, {type: "null"}]}
        player: {type: [boolean, "null"]}
        pools: {anyOf: [{$ref: '#/components/schemas/V20Pools'}, {type: "null"}]}
        powers: {items: {maxLength: 200, type: string, x-names: power}, maxItems: 60, minItems: 0, type: [array, "null"]}
        resources: {anyOf: [{$ref: '#/components/schemas/V20Resources'}, {type: "null"}]}
        side: {maxLength: 200, type: [string, "null"]}
        specialties: {additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}, maxProperties: 60, type: [object, "null"]}
        status: {anyOf: [{$ref: '#/components/schemas/CombatantStatus'}, {type: "null"}]}
        tactics: {anyOf: [{$ref: '#/components/schemas/TacticsInput'}, {type: "null"}]}
        tags: {items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: [array, "null"]}
        traits: {anyOf: [{$ref: '#/components/schemas/V20Traits'}, {type: "null"}]}
        weapons: {items: {$ref: '#/components/schemas/V20Weapon'}, maxItems: 20, minItems: 0, type: [array, "null"]}
      type: object
    V20Control:
      additionalProperties: false
      properties:
        ask: {description: The choices that pause the action; * is all., items: {$ref: '#/components/schemas/V20ControlAskItem'}, maxItems: 20, minItems: 0, type: array}
        defaults: {$ref: '#/components/schemas/V20ControlDefaults'}
        dice: {$ref: '#/components/schemas/Dice'}
      type: object
    V20ControlAskItem: {enum: ['*', defense, abort], type: string}
    V20ControlDefaults:
      additionalProperties: false
      description: Standing answers, by choice.
      properties: {abort: {maxLength: 200, type: string}, defense: {maxLength: 200, type: string}}
      type: object
    V20Cover: {enum: [none, light, good, superior], type: string}
    V20EncounterPatch:
      additionalProperties: false
      properties:
        character_supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
        external_id: {maxLength: 200, type: [string, "null"]}
        metadata: {anyOf: [{$ref: '#/components/schemas/Metadata'}, {type: "null"}]}
        name: {maxLength: 200, type: [string, "null"]}
        open: {type: [boolean, "null"]}
        options: {anyOf: [{$ref: '#/components/schemas/V20Options'}, {type: "null"}]}
        preset: {anyOf: [{$ref: '#/components/schemas/Preset'}, {type: "null"}]}
        supplements: {items: {$ref: '#/components/schemas/SupplementChoice'}, maxItems: 10, minItems: 0, type: [array, "null"]}
      type: object
    V20Kind: {enum: [vampire, ghoul, mortal, werewolf, tentacle], type: string}
    V20NewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/V20Armor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/V20Control'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        declared: {description: The declared actions that are still to be taken.}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        health: {$ref: '#/components/schemas/NwodCofdV20Health'}
        health_level: {description: The name of the lowest marked health level.}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/V20Kind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/V20Overrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/V20Pools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/V20Recovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/V20Resources', description: 'Full, if left out.'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: v20, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/V20Traits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/V20Weapon'}, maxItems: 20, minItems: 0, type: array}
      required: [name, system]
      type: object
    V20NewCombatant:
      additionalProperties: false
      description: It needs "name", "character", "stock" or "sheet".
      properties:
        actions_left: {}
        armor: {$ref: '#/components/schemas/V20Armor'}
        character: {description: The id or the name of a character of the roster to start from; other fields are merged over it., maxLength: 200, type: string}
        clan: {maxLength: 200, type: string}
        conditions: {items: {$ref: '#/components/schemas/ConditionsItem'}, maxItems: 60, minItems: 0, type: array}
        control: {$ref: '#/components/schemas/V20Control'}
        count: {description: 'Make so many, numbered, on one side.', maximum: 200, minimum: 1, type: integer}
        created_at: {}
        custom_traits: {additionalProperties: {maximum: 20, minimum: 0, type: integer}, description: 'House traits, for tests.', maxProperties: 100, type: object}
        declared: {description: The declared actions that are still to be taken.}
        derived: {}
        detail: {}
        external_id: {description: 'Your own id for them, unique in the encounter.', maxLength: 200, type: string}
        group_initiative: {description: 'They roll initiative once, for all.', type: boolean}
        health: {$ref: '#/components/schemas/NwodCofdV20Health'}
        health_level: {description: The name of the lowest marked health level.}
        hidden: {description: Players and spectators do not learn of them., type: boolean}
        id: {description: 'Letters, digits, - and _. A slug of the name, if left out.', maxLength: 100, type: string}
        initiative: {description: 'In place of their first roll. In a patch during the fight, a new place in the order.', maximum: 200, minimum: -100, type: integer}
        kind: {$ref: '#/components/schemas/V20Kind'}
        merits:
          additionalProperties: {maximum: 20, minimum: 0, type: integer}
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        notes: {maxLength: 8000, type: string}
        overrides: {$ref: '#/components/schemas/V20Overrides', description: Replacements for derived values.}
        player: {description: 'A player character, whom everyone sees in full.', type: boolean}
        pools: {$ref: '#/components/schemas/V20Pools', description: 'Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.'}
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items: {maxLength: 200, type: string, x-names: power}
          maxItems: 60
          minItems: 0
          type: array
        recovery: {$ref: '#/components/schemas/V20Recovery', description: 'What already counts towards healing the next box, as a character of the roster has it.'}
        resource_max: {}
        resources: {$ref: '#/components/schemas/V20Resources', description: 'Full, if left out.'}
        sheet: {$ref: '#/components/schemas/ImportedSheet'}
        side: {description: 'A slug of the name, if left out.', maxLength: 200, type: string}
        specialties:
          additionalProperties: {items: {maxLength: 100, type: string}, maxItems: 10, minItems: 0, type: array}
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status: {$ref: '#/components/schemas/CombatantStatus', description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.}
        stock: {description: 'The id of a ready-made sheet to start from, the system''s or a supplement''s; other fields are merged over it.', maxLength: 200, type: string}
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {description: 'If given, it must be the encounter''s.', maxLength: 200, type: string}
        tactics: {$ref: '#/components/schemas/TacticsInput', description: How auto and simulations play them.}
        tags: {description: Labels to find them by in the roster., items: {maxLength: 100, type: string}, maxItems: 20, minItems: 0, type: array}
        traits: {$ref: '#/components/schemas/V20Traits', description: 'Attributes that are left out are 2, and other traits 0.'}
        updated_at: {}
        version: {}
        weapons: {items: {$ref: '#/components/schemas/V20Weapon'}, maxItems: 20, minItems: 0, type: array}
      type: object
    V20NewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        combatants: {items: {$ref: '#/components/schemas/V20NewCombatant'}, maxItems: 200, minItems: 0, type: array}
        external_id: {description: 'Your own id for it, unique in the account.', maxLength: 200, type: string}
        metadata: {$ref: '#/components/schemas/Metadata'}
        name: {maxLength: 200, type: string}
        open: {description: Let the tokens of its player characters in before it starts., type: boolean}
        options: {$ref: '#/components/schemas/V20Options'}
        preset: {$ref: '#/components/schemas/Preset', description: 'house, if left out. In a patch, a new preset resets the system''s options.'}
        seed: {$ref: '#/components/schemas/Seed'}
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items: {$ref: '#/components/schemas/SupplementChoice'}
          maxItems: 10
          minItems: 0
          type: array
        system: {const: v20, type: string}
      required: [system]
      type: object
    V20Options:
      additionalProperties: false
      properties:
        armor_soaks_aggravated: {description: Whether armor helps against teeth and claws., type: boolean}
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        declarations: {description: 'Whether each round opens with everyone declaring, slowest first.', type: boolean}
        end_spent_turns: {description: Whether a turn ends by itself once its last action is used., type: boolean}
        enforce_turns: {description: Refuse those who act out of turn or with no action left. Without this they only get a warning., type: boolean}
        initiative: {$ref: '#/components/schemas/V20OptionsInitiative'}
        initiative_ties: {$ref: '#/components/schemas/V20OptionsInitiativeTies'}
        mortals_soak_lethal: {description: Whether mortals roll Stamina against lethal damage., type: boolean}
        npc_detail: {$ref: '#/components/schemas/NpcDetail'}
        ones_cancel_damage: {description: Whether 1s remove successes from damage and soak rolls., type: boolean}
        prompt_seconds: {description: A prompt that has waited so long takes its default; 0 is never., maximum: 86400, minimum: 0, type: integer}
        split_pools: {$ref: '#/components/schemas/V20OptionsSplitPools'}
        tens:
          $ref: '#/components/schemas/V20Tens'
          description: With explode each 10 adds a die. With specialty_explodes it does so only for a specialty, in place of counting twice.
        vampires_halve_bashing: {description: Whether a vampire takes half of the bashing damage that gets past soak., type: boolean}
      type: object
    V20OptionsInitiative: {description: 'Rolled every round, rolled for the first only, or never rolled and taken as a 6.', enum: [each_round, once, static], type: string}
    V20OptionsInitiativeTies: {description: 'Who wins a tie: the higher Wits, or the higher Dexterity + Wits.', enum: [wits, rating], type: string}
    V20OptionsSplitPools: {description: 'Whether several actions get equal shares of the pool, or name their own.', enum: [even, free], type: string}
    V20Overrides:
      additionalProperties: false
      properties:
        blood_per_round: {maximum: 100, minimum: 0, type: integer}
        blood_pool: {maximum: 100, minimum: 0, type: integer}
        health: {maximum: 100, minimum: 0, type: integer}
        health_levels:
          description: The wound penalty of each box before Incapacitated. It sets the size of the track.
          items: {maximum: 0, minimum: -20, type: integer}
          maxItems: 99
          minItems: 1
          type: array
        initiative: {maximum: 100, minimum: 0, type: integer}
        initiative_modifier: {maximum: 100, minimum: 0, type: integer}
        jog: {maximum: 100, minimum: 0, type: integer}
        run: {maximum: 100, minimum: 0, type: integer}
        soak_aggravated: {maximum: 100, minimum: 0, type: integer}
        soak_bashing: {maximum: 100, minimum: 0, type: integer}
        soak_lethal: {maximum: 100, minimum: 0, type: integer}
        walk: {maximum: 100, minimum: 0, type: integer}
      type: object
    V20Pool:
      additionalProperties: false
      properties:
        difficulty: {description: 6 if left out; held to 2..10., maximum: 20, minimum: 1, type: integer}
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items: {maximum: 10, minimum: 0, type: integer}
          maxItems: 500
          minItems: 0
          type: array
        pool: {description: The final number of dice., maximum: 100, minimum: -100, type: integer}
        specialty: {description: Each 10 is two successes., type: boolean}
        system: {const: v20, type: string}
        tens: {$ref: '#/components/schemas/V20Tens', description: 'As the option of an encounter; plain, if left out.'}
        willpower: {description: One success that 1s cannot remove., type: boolean}
      required: [pool, system]
      type: object
    V20Pools:
      additionalProperties: false
      properties:
        academics: {maximum: 100, minimum: 0, type: integer}
        alertness: {maximum: 100, minimum: 0, type: integer}
        animal_ken: {maximum: 100, minimum: 0, type: integer}
        athletics: {maximum: 100, minimum: 0, type: integer}
        awareness: {maximum: 100, minimum: 0, type: integer}
        brawl: {maximum: 100, minimum: 0, type: integer}
        computer: {maximum: 100, minimum: 0, type: integer}
        crafts: {maximum: 100, minimum: 0, type: integer}
        drive: {maximum: 100, minimum: 0, type: integer}
        empathy: {maximum: 100, minimum: 0, type: integer}
        etiquette: {maximum: 100, minimum: 0, type: integer}
        expression: {maximum: 100, minimum: 0, type: integer}
        finance: {maximum: 100, minimum: 0, type: integer}
        firearms: {maximum: 100, minimum: 0, type: integer}
        intimidation: {maximum: 100, minimum: 0, type: integer}
        investigation: {maximum: 100, minimum: 0, type: integer}
        larceny: {maximum: 100, minimum: 0, type: integer}
        law: {maximum: 100, minimum: 0, type: integer}
        leadership: {maximum: 100, minimum: 0, type: integer}
        medicine: {maximum: 100, minimum: 0, type: integer}
        melee: {maximum: 100, minimum: 0, type: integer}
        mental: {maximum: 100, minimum: 0, type: integer}
        occult: {maximum: 100, minimum: 0, type: integer}
        performance: {maximum: 100, minimum: 0, type: integer}
        physical: {maximum: 100, minimum: 0, type: integer}
        politics: {maximum: 100, minimum: 0, type: integer}
        science: {maximum: 100, minimum: 0, type: integer}
        social: {maximum: 100, minimum: 0, type: integer}
        stealth: {maximum: 100, minimum: 0, type: integer}
        streetwise: {maximum: 100, minimum: 0, type: integer}
        subterfuge: {maximum: 100, minimum: 0, type: integer}
        survival: {maximum: 100, minimum: 0, type: integer}
        technology: {maximum: 100, minimum: 0, type: integer}
      type: object
    V20Range: {enum: [point_blank, short, long], type: string}
    V20Recovery:
      additionalProperties: false
      properties: {blood: {maximum: 10000000, minimum: 0, type: integer}, minutes: {maximum: 10000000, minimum: 0, type: integer}}
      type: object
    V20Resource: {enum: [willpower, blood, rage], type: string}
    V20Resources:
      additionalProperties: false
      properties: {blood: {maximum: 1000, minimum: 0, type: integer}, rage: {maximum: 1000, minimum: 0, type: integer}, willpower: {maximum: 1000, minimum: 0, type: integer}}
      type: object
    V20Tens: {enum: [plain, explode, specialty_explodes], type: string}
    V20Traits:
      additionalProperties: false
      properties:
        academics: {maximum: 1000, minimum: -1000, type: integer}
        alertness: {maximum: 1000, minimum: -1000, type: integer}
        allies: {maximum: 1000, minimum: -1000, type: integer}
        alternate_identity: {maximum: 1000, minimum: -1000, type: integer}
        animal_ken: {maximum: 1000, minimum: -1000, type: integer}
        animalism: {maximum: 1000, minimum: -1000, type: integer}
        appearance: {maximum: 1000, minimum: -1000, type: integer}
        athletics: {maximum: 1000, minimum: -1000, type: integer}
        auspex: {maximum: 1000, minimum: -1000, type: integer}
        awareness: {maximum: 1000, minimum: -1000, type: integer}
        brawl: {maximum: 1000, minimum: -1000, type: integer}
        celerity: {maximum: 1000, minimum: -1000, type: integer}
        charisma: {maximum: 1000, minimum: -1000, type: integer}
        chimerstry: {maximum: 1000, minimum: -1000, type: integer}
        computer: {maximum: 1000, minimum: -1000, type: integer}
        conscience: {maximum: 1000, minimum: -1000, type: integer}
        contacts: {maximum: 1000, minimum: -1000, type: integer}
        conviction: {maximum: 1000, minimum: -1000, type: integer}
        courage: {maximum: 1000, minimum: -1000, type: integer}
        crafts: {maximum: 1000, minimum: -1000, type: integer}
        daimoinon: {maximum: 1000, minimum: -1000, type: integer}
        dementation: {maximum: 1000, minimum: -1000, type: integer}
        dexterity: {maximum: 1000, minimum: -1000, type: integer}
        domain: {maximum: 1000, minimum: -1000, type: integer}
        dominate: {maximum: 1000, minimum: -1000, type: integer}
        drive: {maximum: 1000, minimum: -1000, type: integer}
        empathy: {maximum: 1000, minimum: -1000, type: integer}
        etiquette: {maximum: 1000, minimum: -1000, type: integer}
        expression: {maximum: 1000, minimum: -1000, type: integer}
        fame: {maximum: 1000, minimum: -1000, type: integer}
        finance: {maximum: 1000, minimum: -1000, type: integer}
        firearms: {maximum: 1000, minimum: -1000, type: integer}
        flight: {maximum: 1000, minimum: -1000, type: integer}
        fortitude: {maximum: 1000, minimum: -1000, type: integer}
        generation: {maximum: 1000, minimum: -1000, type: integer}
        hands_of_destruction: {maximum: 1000, minimum: -1000, type: integer}
        herd: {maximum: 1000, minimum: -1000, type: integer}
        humanity: {maximum: 1000, minimum: -1000, type: integer}
        influence: {maximum: 1000, minimum: -1000, type: integer}
        instinct: {maximum: 1000, minimum: -1000, type: integer}
        intelligence: {maximum: 1000, minimum: -1000, type: integer}
        intimidation: {maximum: 1000, minimum: -1000, type: integer}
        investigation: {maximum: 1000, minimum: -1000, type: integer}
        larceny: {maximum: 1000, minimum: -1000, type: integer}
        law: {maximum: 1000, minimum: -1000, type: integer}
        leadership: {maximum: 1000, minimum: -1000, type: integer}
        lure_of_flames: {maximum: 1000, minimum: -1000, type: integer}
        manipulation: {maximum: 1000, minimum: -1000, type: integer}
        medicine: {maximum: 1000, minimum: -1000, type: integer}
        melee: {maximum: 1000, minimum: -1000, type: integer}
        melpominee: {maximum: 1000, minimum: -1000, type: integer}
        mentor: {maximum: 1000, minimum: -1000, type: integer}
        movement_of_the_mind: {maximum: 1000, minimum: -1000, type: integer}
        mytherceria: {maximum: 1000, minimum: -1000, type: integer}
        necromancy: {maximum: 1000, minimum: -1000, type: integer}
        neptunes_might: {maximum: 1000, minimum: -1000, type: integer}
        obeah: {maximum: 1000, minimum: -1000, type: integer}
        obfuscate: {maximum: 1000, minimum: -1000, type: integer}
        obtenebration: {maximum: 1000, minimum: -1000, type: integer}
        occult: {maximum: 1000, minimum: -1000, type: integer}
        path: {maximum: 1000, minimum: -1000, type: integer}
        path_of_blood: {maximum: 1000, minimum: -1000, type: integer}
        path_of_mars: {maximum: 1000, minimum: -1000, type: integer}
        perception: {maximum: 1000, minimum: -1000, type: integer}
        performance: {maximum: 1000, minimum: -1000, type: integer}
        politics: {maximum: 1000, minimum: -1000, type: integer}
        potence: {maximum: 1000, minimum: -1000, type: integer}
        presence: {maximum: 1000, minimum: -1000, type: integer}
        protean: {maximum: 1000, minimum: -1000, type: integer}
        quietus: {maximum: 1000, minimum: -1000, type: integer}
        rage: {maximum: 1000, minimum: -1000, type: integer}
        resources: {maximum: 1000, minimum: -1000, type: integer}
        retainers: {maximum: 1000, minimum: -1000, type: integer}
        sanguinus: {maximum: 1000, minimum: -1000, type: integer}
        science: {maximum: 1000, minimum: -1000, type: integer}
        self_control: {maximum: 1000, minimum: -1000, type: integer}
        serpentis: {maximum: 1000, minimum: -1000, type: integer}
        stamina: {maximum: 1000, minimum: -1000, type: integer}
        status: {maximum: 1000, minimum: -1000, type: integer}
        stealth: {maximum: 1000, minimum: -1000, type: integer}
        streetwise: {maximum: 1000, minimum: -1000, type: integer}
        strength: {maximum: 1000, minimum: -1000, type: integer}
        subterfuge: {maximum: 1000, minimum: -1000, type: integer}
        survival: {maximum: 1000, minimum: -1000, type: integer}
        technology: {maximum: 1000, minimum: -1000, type: integer}
        temporis: {maximum: 1000, minimum: -1000, type: integer}
        thanatosis: {maximum: 1000, minimum: -1000, type: integer}
        thaumaturgy: {maximum: 1000, minimum: -1000, type: integer}
        valeren: {maximum: 1000, minimum: -1000, type: integer}
        vicissitude: {maximum: 1000, minimum: -1000, type: integer}
        visceratika: {maximum: 1000, minimum: -1000, type: integer}
        willpower: {maximum: 1000, minimum: -1000, type: integer}
        wits: {maximum: 1000, minimum: -1000, type: integer}
      type: object
    V20Weapon: {anyOf: [{$ref: '#/components/schemas/V20WeaponName'}, {$ref: '#/components/schemas/V20WeaponObject'}]}
    V20WeaponName:
      enum: [unarmed, sap, club, knife, sword, axe, stake, light_revolver, heavy_revolver, light_pistol, heavy_pistol, rifle, small_smg, large_smg, assault_rifle, shotgun, semi_auto_shotgun, crossbow, silver_knife, torch, dragons_breath, molotov]
      type: string
    V20WeaponObject:
      additionalProperties: false
      properties:
        accuracy: {description: 'Dice on the attack, after any split.', maximum: 10, minimum: -10, type: integer}
        ammo: {description: 'Full, if left out.', maximum: 1000, minimum: 0, type: integer}
        automatic: {description: 'It can fire bursts, full auto and strafe.', type: boolean}
        base: {description: The catalogue id whose numbers it starts from., maxLength: 200, type: string}
        damage: {description: 'Dice: all of them for a gun, and added to Strength for anything else.', maximum: 30, minimum: 0, type: integer}
        damage_type: {$ref: '#/components/schemas/NwodCofdV20DamageType'}
        dropped: {type: boolean}
        fire: {description: 'Its damage is aggravated, armor never soaks it, and vampires fear it.', type: boolean}
        id: {description: 'What actions call it. If it is in the catalogue, it is also the base.', maxLength: 80, type: string}
        ignites: {description: 'If set, a hit has no damage roll, and leaves the target burning with this value.', maximum: 10, minimum: 0, type: integer}
        jammed: {type: boolean}
        name: {maxLength: 200, type: string}
        range: {description: 'Short range, in yards.', maximum: 5000, minimum: 0, type: integer}
        rate: {description: Shots or bursts a round; 0 is no limit., maximum: 100, minimum: 0, type: integer}
        ready: {description: 'By default, only the first weapon is.', type: boolean}
        reload_actions: {maximum: 20, minimum: 1, type: integer}
        rounds: {description: What it holds; 0 is not counted., maximum: 1000, minimum: 0, type: integer}
        scope: {description: Aiming gives 2 more dice., type: boolean}
        silver: {description: 'A werewolf who is not in homid takes its damage as aggravated, with no soak.', type: boolean}
        skill: {$ref: '#/components/schemas/V20WeaponObjectSkill'}
        stake: {description: 'It is wooden, and can stake a vampire.', type: boolean}
      type: object
    V20WeaponObjectSkill:
      description: What it is used with; athletics is thrown. Firearms if it has a range and says nothing else, or else melee.
      enum: [brawl, melee, firearms, athletics]
      type: string
    Weapon:
      additionalProperties: true
      properties:
        ammo: {description: Null if it counts none., type: [integer, "null"]}
        base: {description: The catalogue id that it was made from., type: [string, "null"]}
        dropped: {type: boolean}
        id: {type: string}
        jammed: {type: boolean}
        name: {type: string}
        ready: {type: boolean}
      required: [id, name, base, ready, ammo, dropped, jammed]
      type: object
    WeaponInput:
      anyOf: [{type: string}, {$ref: '#/components/schemas/WeaponInputObject'}]
      description: 'The ready weapon, if left out. In JSON, the Storyteller may give an object with "improvised": true.'
    WeaponInputObject: {additionalProperties: true, properties: {improvised: {type: boolean}}, required: [improvised], type: object}
  securitySchemes: {bearer: {description: 'An API key, or a token of one encounter.', scheme: bearer, type: http}}
