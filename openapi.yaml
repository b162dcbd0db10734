# Written by `make openapi` from the code. Do not edit.
openapi: 3.1.0
info:
  description: A combat referee for five World of Darkness rule systems. Replies may gain fields and enum values. A body is read as JSON whatever its Content-Type, and listed names ignore case, spaces and hyphens.
  title: Affray
  version: "1"
security:
  - bearer: []
paths:
  /healthz:
    get:
      description: Needs no key.
      operationId: getHealth
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      security: []
      summary: Say that the process is up
      tags:
        - Operations
  /metrics:
    get:
      description: Needs the server's AFFRAY_METRICS_KEY, or an API key where that is not set.
      operationId: getMetrics
      responses:
        "200":
          content:
            text/plain: {}
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Metrics, for Prometheus
      tags:
        - Operations
  /openapi.yaml:
    get:
      description: Needs no key.
      operationId: getOpenAPI
      parameters:
        - description: The ETag of an earlier read.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/yaml: {}
          description: OK
          headers:
            ETag:
              description: It changes only with the server's version.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      security: []
      summary: This document
      tags:
        - Operations
  /readyz:
    get:
      description: Needs no key.
      operationId: getReadiness
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      security: []
      summary: Say whether the database answers
      tags:
        - Operations
  /v1/accounts:
    get:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: listAccounts
      parameters:
        - description: Only the account of exactly this name.
          in: query
          name: name
          schema:
            maxLength: 200
            type: string
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountPage'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: List the accounts, the oldest first
      tags:
        - Accounts
    post:
      description: It has no key yet. A name that is taken is `name_taken`, with the account's id in `existing`. Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: createAccount
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAccount'
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: Created
          headers:
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Make an account
      tags:
        - Accounts
  /v1/accounts/{account}:
    delete:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: deleteAccount
      parameters:
        - in: path
          name: account
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete an account and all its data
      tags:
        - Accounts
    get:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: getAccount
      parameters:
        - in: path
          name: account
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Read an account
      tags:
        - Accounts
  /v1/accounts/{account}/keys:
    get:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: listKeys
      parameters:
        - in: path
          name: account
          required: true
          schema:
            type: string
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyPage'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: List an account's keys, the revoked ones too
      tags:
        - Accounts
    post:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: createKey
      parameters:
        - in: path
          name: account
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewKey'
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
          description: Created
          headers:
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Make an API key of an account
      tags:
        - Accounts
  /v1/accounts/{account}/keys/{key}:
    delete:
      description: Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.
      operationId: revokeKey
      parameters:
        - in: path
          name: account
          required: true
          schema:
            type: string
        - in: path
          name: key
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        default:
          $ref: '#/components/responses/Problem'
      summary: Revoke an API key, and close its streams
      tags:
        - Accounts
  /v1/characters:
    get:
      description: Needs an API key.
      operationId: listCharacters
      parameters:
        - in: query
          name: system
          schema:
            enum:
              - nwod
              - cofd
              - v20
              - v5
              - larp
            type: string
        - description: The whole name, in any letter case.
          in: query
          name: name
          schema:
            maxLength: 200
            type: string
        - description: A part of the name, in any letter case.
          in: query
          name: q
          schema:
            maxLength: 200
            type: string
        - description: One of its tags, in any letter case.
          in: query
          name: tag
          schema:
            maxLength: 200
            type: string
        - in: query
          name: external_id
          schema:
            maxLength: 200
            type: string
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterPage'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: List the roster, the oldest first
      tags:
        - Characters
    post:
      description: Needs an API key.
      operationId: createCharacter
      parameters:
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              a player's vampire:
                value:
                  name: Mara
                  player: true
                  system: v20
                  traits:
                    dexterity: 3
                    melee: 2
                  weapons:
                    - sword
            schema:
              $ref: '#/components/schemas/NewCharacter'
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: Created
          headers:
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Add a character to the roster
      tags:
        - Characters
  /v1/characters/{character}:
    delete:
      description: Needs an API key.
      operationId: deleteCharacter
      parameters:
        - in: path
          name: character
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      responses:
        "204":
          description: No Content
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Take a character out of the roster
      tags:
        - Characters
    get:
      description: Needs an API key or the character's own token.
      operationId: getCharacter
      parameters:
        - in: path
          name: character
          required: true
          schema:
            type: string
        - description: The ETag of an earlier read with the same credential, query and Accept.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a character
      tags:
        - Characters
    patch:
      description: Needs an API key.
      operationId: patchCharacter
      parameters:
        - in: path
          name: character
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              feed:
                value:
                  resources:
                    blood: 10
            schema:
              $ref: '#/components/schemas/CharacterPatch'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Edit a character
      tags:
        - Characters
  /v1/characters/{character}/actions:
    post:
      description: Needs an API key.
      operationId: actBetweenFights
      parameters:
        - in: path
          name: character
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              a week passes:
                value:
                  minutes: 10080
                  type: pass_time
            schema:
              $ref: '#/components/schemas/CharacterAction'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Acted'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Give a character a command between fights
      tags:
        - Characters
  /v1/characters/{character}/tokens:
    get:
      description: Needs an API key.
      operationId: listCharacterTokens
      parameters:
        - in: path
          name: character
          required: true
          schema:
            type: string
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: List a character's tokens that stand
      tags:
        - Tokens
    post:
      description: Needs an API key.
      operationId: createCharacterToken
      parameters:
        - in: path
          name: character
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              a player's link:
                value:
                  name: Sam
            schema:
              $ref: '#/components/schemas/NewCharacterToken'
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: Created
          headers:
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Make a token that follows a character from fight to fight
      tags:
        - Tokens
  /v1/characters/{character}/tokens/{tid}:
    delete:
      description: Needs an API key.
      operationId: revokeCharacterToken
      parameters:
        - in: path
          name: character
          required: true
          schema:
            type: string
        - in: path
          name: tid
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
      responses:
        "204":
          description: No Content
          headers:
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Revoke a character's token, and close its streams
      tags:
        - Tokens
  /v1/characters/actions:
    post:
      description: Needs an API key.
      operationId: actAllBetweenFights
      parameters:
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              for the whole coterie:
                value:
                  minutes: 10080
                  tag: coterie
                  type: pass_time
            schema:
              $ref: '#/components/schemas/CharactersAction'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ActedAll'
          description: OK
          headers:
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Give several characters a command between fights, all or none
      tags:
        - Characters
  /v1/characters/import:
    post:
      description: The body is the file, or a form with one or more. The format is detected. One bad character stores nothing. Needs an API key.
      operationId: importCharacters
      parameters:
        - description: Needed for a CSV. With nwod, an actor of Foundry's mta comes in for that system.
          in: query
          name: system
          schema:
            enum:
              - nwod
              - cofd
              - v20
              - v5
              - larp
            type: string
        - description: Update in place the character with the same external_id, else the same system and name. The reply is 200 if nobody is new.
          in: query
          name: update
          schema:
            type: boolean
        - description: Store nothing, and answer 200 with what would come in.
          in: query
          name: dry_run
          schema:
            type: boolean
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              progeny:
                value:
                  attributes:
                    stamina: 3
                  maxHealth: 6
                  name: Noor
                  skills:
                    brawl: 2
            schema:
              $ref: '#/components/schemas/CharacterFile'
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
          multipart/form-data: {}
          text/csv: {}
          text/plain: {}
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedCharacters'
          description: A dry run, or an update that adds nobody
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedCharacters'
          description: Created
          headers:
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Import characters from Foundry, Progeny, a spreadsheet or stat blocks
      tags:
        - Characters
  /v1/encounters:
    get:
      description: Needs an API key.
      operationId: listEncounters
      parameters:
        - in: query
          name: system
          schema:
            enum:
              - nwod
              - cofd
              - v20
              - v5
              - larp
            type: string
        - in: query
          name: status
          schema:
            enum:
              - setup
              - active
              - ended
            type: string
        - in: query
          name: external_id
          schema:
            maxLength: 200
            type: string
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterSummaryPage'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: List the account's encounters, the newest first
      tags:
        - Encounters
    post:
      description: Needs an API key.
      operationId: createEncounter
      parameters:
        - description: 'With Accept: text/plain, the most columns that a line of the tracker may take.'
          in: query
          name: width
          schema:
            maximum: 1000
            minimum: 20
            type: integer
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              alley:
                value:
                  combatants:
                    - name: Mara
                      player: true
                      side: coterie
                      traits:
                        dexterity: 3
                        firearms: 2
                        strength: 3
                      weapons:
                        - heavy_pistol
                    - armor: kevlar_vest
                      name: Thug
                      pools:
                        physical: 4
                      side: gang
                  name: Alley
                  system: nwod
            schema:
              $ref: '#/components/schemas/NewEncounter'
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
            text/plain: {}
          description: Created
          headers:
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Make an encounter
      tags:
        - Encounters
  /v1/encounters/{id}:
    delete:
      description: Needs an API key.
      operationId: deleteEncounter
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      responses:
        "204":
          description: No Content
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete an encounter, its log and its tokens
      tags:
        - Encounters
    get:
      description: 'With `Accept: text/plain` it comes as an aligned tracker. Takes an API key or a token.'
      operationId: getEncounter
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: 'With Accept: text/plain, the most columns that a line of the tracker may take.'
          in: query
          name: width
          schema:
            maximum: 1000
            minimum: 20
            type: integer
        - $ref: '#/components/parameters/As'
        - description: The ETag of an earlier read with the same credential, query and Accept.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
            text/plain: {}
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      summary: Read an encounter
      tags:
        - Encounters
    patch:
      description: For the Storyteller.
      operationId: patchEncounter
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: 'With Accept: text/plain, the most columns that a line of the tracker may take.'
          in: query
          name: width
          schema:
            maximum: 1000
            minimum: 20
            type: integer
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              loose turns:
                value:
                  options:
                    enforce_turns: false
            schema:
              $ref: '#/components/schemas/EncounterPatch'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
            text/plain: {}
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Edit an encounter's name, labels, preset, options or supplements
      tags:
        - Encounters
  /v1/encounters/{id}/actions:
    post:
      description: 'One accepted command is one event and one commit; a refused one changes nothing. With `Accept: text/plain` the reply is the event''s summary. Takes an API key or a token.'
      operationId: act
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/As'
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              cofd activate:
                value:
                  actor: mara
                  power: mesmerize
                  target: thug
                  type: activate
              cofd adjust:
                value:
                  amount: -1
                  resource: willpower
                  target: mara
                  type: adjust
              cofd aim:
                value:
                  actor: mara
                  target: thug
                  type: aim
              cofd amend:
                value:
                  change:
                    target: thug
                  type: amend
              cofd answer:
                value:
                  prompt: p7
                  type: answer
              cofd apply_damage:
                value:
                  amount: 2
                  target: thug
                  type: apply_damage
              cofd apply_healing:
                value:
                  amount: 1
                  target: mara
                  type: apply_healing
              cofd attack:
                value:
                  actor: mara
                  target: thug
                  type: attack
              cofd auto:
                value:
                  actors:
                    - thug
                  type: auto
              cofd break_free:
                value:
                  actor: mara
                  type: break_free
              cofd clear_condition:
                value:
                  condition: winded
                  target: mara
                  type: clear_condition
              cofd clear_jam:
                value:
                  actor: mara
                  type: clear_jam
              cofd covering_fire:
                value:
                  actor: mara
                  targets:
                    - thug
                  type: covering_fire
              cofd deactivate:
                value:
                  actor: mara
                  power: stone_skin
                  type: deactivate
              cofd delay:
                value:
                  actor: mara
                  type: delay
              cofd disarm:
                value:
                  actor: mara
                  target: thug
                  type: disarm
              cofd dodge:
                value:
                  actor: mara
                  type: dodge
              cofd down_and_dirty:
                value:
                  actor: mara
                  target: thug
                  type: down_and_dirty
              cofd draw:
                value:
                  actor: mara
                  type: draw
                  weapon: knife
              cofd drop:
                value:
                  actor: mara
                  type: drop
              cofd drop_prone:
                value:
                  actor: mara
                  type: drop_prone
              cofd end:
                value:
                  type: end
              cofd end_turn:
                value:
                  actor: mara
                  type: end_turn
              cofd extinguish:
                value:
                  actor: mara
                  type: extinguish
              cofd flee:
                value:
                  actor: mara
                  type: flee
              cofd forgo:
                value:
                  actor: mara
                  type: forgo
              cofd frenzy_test:
                value:
                  actor: mara
                  type: frenzy_test
              cofd grapple:
                value:
                  actor: mara
                  target: thug
                  type: grapple
              cofd grapple_move:
                value:
                  actor: mara
                  move: damage
                  type: grapple_move
              cofd killing_blow:
                value:
                  actor: mara
                  target: thug
                  type: killing_blow
              cofd move:
                value:
                  actor: mara
                  distance: 5
                  type: move
              cofd next_round:
                value:
                  type: next_round
              cofd note:
                value:
                  text: Sirens, two streets away.
                  type: note
              cofd pass_time:
                value:
                  minutes: 15
                  type: pass_time
              cofd regenerate:
                value:
                  actor: mara
                  type: regenerate
              cofd reload:
                value:
                  actor: mara
                  type: reload
              cofd remove_stake:
                value:
                  actor: mara
                  target: thug
                  type: remove_stake
              cofd reorder:
                value:
                  order:
                    - thug
                    - mara
                  type: reorder
              cofd rest:
                value:
                  nights: 3
                  type: rest
              cofd resume:
                value:
                  actor: mara
                  type: resume
              cofd save:
                value:
                  type: save
              cofd set_condition:
                value:
                  condition: winded
                  modifiers:
                    - dice: -1
                  rounds: 2
                  target: mara
                  type: set_condition
              cofd shapeshift:
                value:
                  actor: mara
                  essence: true
                  form: gauru
                  type: shapeshift
              cofd spend:
                value:
                  actor: mara
                  reason: a ritual
                  resource: willpower
                  type: spend
              cofd spend_vitae:
                value:
                  actor: mara
                  for: heal
                  points: 1
                  type: spend_vitae
              cofd stabilize:
                value:
                  actor: mara
                  target: thug
                  type: stabilize
              cofd stand:
                value:
                  actor: mara
                  type: stand
              cofd start:
                value:
                  type: start
              cofd surrender:
                value:
                  actor: mara
                  type: surrender
              cofd test:
                value:
                  actor: mara
                  reflexive: true
                  traits:
                    - wits
                    - composure
                  type: test
              cofd undo:
                value:
                  type: undo
              larp activate:
                value:
                  actor: mara
                  power: stone_skin
                  type: activate
              larp active_defense:
                value:
                  actor: mara
                  skill: athletics
                  type: active_defense
              larp adjust:
                value:
                  amount: -1
                  resource: blood
                  target: mara
                  type: adjust
              larp aim:
                value:
                  actor: mara
                  target: thug
                  type: aim
              larp amend:
                value:
                  change:
                    target: thug
                  type: amend
              larp answer:
                value:
                  prompt: p7
                  type: answer
              larp apply_damage:
                value:
                  amount: 2
                  target: thug
                  type: apply_damage
              larp apply_healing:
                value:
                  amount: 1
                  target: mara
                  type: apply_healing
              larp attack:
                value:
                  actor: mara
                  target: thug
                  type: attack
              larp auto:
                value:
                  actors:
                    - thug
                  type: auto
              larp boost:
                value:
                  actor: mara
                  stat: physical
                  type: boost
              larp clear_condition:
                value:
                  condition: winded
                  target: mara
                  type: clear_condition
              larp deactivate:
                value:
                  actor: mara
                  power: stone_skin
                  type: deactivate
              larp diablerize:
                value:
                  actor: mara
                  target: thug
                  type: diablerize
              larp discipline:
                value:
                  actor: mara
                  name: dread_gaze
                  target: thug
                  traits:
                    - social
                    - presence
                  type: discipline
              larp draw:
                value:
                  actor: mara
                  type: draw
                  weapon: stake
              larp drop:
                value:
                  actor: mara
                  type: drop
              larp end:
                value:
                  type: end
              larp end_turn:
                value:
                  actor: mara
                  type: end_turn
              larp extinguish:
                value:
                  actor: mara
                  type: extinguish
              larp feed:
                value:
                  actor: mara
                  target: thug
                  type: feed
              larp finish:
                value:
                  actor: mara
                  target: thug
                  type: finish
              larp heal:
                value:
                  actor: mara
                  type: heal
              larp leave:
                value:
                  actor: mara
                  type: leave
              larp move:
                value:
                  actor: mara
                  distance: 3
                  type: move
              larp move_other:
                value:
                  actor: mara
                  distance: 2
                  target: thug
                  type: move_other
                  willing: true
              larp next_round:
                value:
                  type: next_round
              larp note:
                value:
                  text: Sirens, two streets away.
                  type: note
              larp pass_time:
                value:
                  minutes: 15
                  type: pass_time
              larp reorder:
                value:
                  order:
                    - thug
                    - mara
                  type: reorder
              larp rest:
                value:
                  nights: 3
                  type: rest
              larp save:
                value:
                  type: save
              larp set_condition:
                value:
                  condition: winded
                  modifiers:
                    - dice: -1
                  rounds: 2
                  target: mara
                  type: set_condition
              larp spend:
                value:
                  actor: mara
                  reason: a ritual
                  resource: blood
                  type: spend
              larp start:
                value:
                  type: start
              larp test:
                value:
                  actor: mara
                  traits:
                    - physical
                    - athletics
                  type: test
              larp undo:
                value:
                  type: undo
              nwod activate:
                value:
                  actor: mara
                  power: mesmerize
                  target: thug
                  type: activate
              nwod adjust:
                value:
                  amount: -1
                  resource: willpower
                  target: mara
                  type: adjust
              nwod aim:
                value:
                  actor: mara
                  target: thug
                  type: aim
              nwod amend:
                value:
                  change:
                    target: thug
                  type: amend
              nwod answer:
                value:
                  prompt: p7
                  type: answer
              nwod apply_damage:
                value:
                  amount: 2
                  target: thug
                  type: apply_damage
              nwod apply_healing:
                value:
                  amount: 1
                  target: mara
                  type: apply_healing
              nwod attack:
                value:
                  actor: mara
                  target: thug
                  type: attack
              nwod auto:
                value:
                  actors:
                    - thug
                  type: auto
              nwod break_free:
                value:
                  actor: mara
                  type: break_free
              nwod clear_condition:
                value:
                  condition: winded
                  target: mara
                  type: clear_condition
              nwod clear_jam:
                value:
                  actor: mara
                  type: clear_jam
              nwod coup_de_grace:
                value:
                  actor: mara
                  target: thug
                  type: coup_de_grace
              nwod deactivate:
                value:
                  actor: mara
                  power: stone_skin
                  type: deactivate
              nwod delay:
                value:
                  actor: mara
                  type: delay
              nwod dodge:
                value:
                  actor: mara
                  type: dodge
              nwod draw:
                value:
                  actor: mara
                  type: draw
                  weapon: knife
              nwod drop:
                value:
                  actor: mara
                  type: drop
              nwod drop_prone:
                value:
                  actor: mara
                  type: drop_prone
              nwod end:
                value:
                  type: end
              nwod end_turn:
                value:
                  actor: mara
                  type: end_turn
              nwod extinguish:
                value:
                  actor: mara
                  type: extinguish
              nwod flee:
                value:
                  actor: mara
                  type: flee
              nwod frenzy_test:
                value:
                  actor: mara
                  type: frenzy_test
              nwod grapple:
                value:
                  actor: mara
                  target: thug
                  type: grapple
              nwod grapple_move:
                value:
                  actor: mara
                  move: damage
                  type: grapple_move
              nwod move:
                value:
                  actor: mara
                  distance: 5
                  type: move
              nwod next_round:
                value:
                  type: next_round
              nwod note:
                value:
                  text: Sirens, two streets away.
                  type: note
              nwod pass_time:
                value:
                  minutes: 15
                  type: pass_time
              nwod regenerate:
                value:
                  actor: mara
                  type: regenerate
              nwod release:
                value:
                  actor: mara
                  type: release
              nwod reload:
                value:
                  actor: mara
                  type: reload
              nwod remove_stake:
                value:
                  actor: mara
                  target: thug
                  type: remove_stake
              nwod reorder:
                value:
                  order:
                    - thug
                    - mara
                  type: reorder
              nwod rest:
                value:
                  nights: 3
                  type: rest
              nwod resume:
                value:
                  actor: mara
                  type: resume
              nwod save:
                value:
                  type: save
              nwod set_condition:
                value:
                  condition: winded
                  modifiers:
                    - dice: -1
                  rounds: 2
                  target: mara
                  type: set_condition
              nwod shapeshift:
                value:
                  actor: mara
                  essence: true
                  form: gauru
                  type: shapeshift
              nwod spend:
                value:
                  actor: mara
                  reason: a ritual
                  resource: willpower
                  type: spend
              nwod spend_vitae:
                value:
                  actor: mara
                  for: heal
                  points: 1
                  type: spend_vitae
              nwod stabilize:
                value:
                  actor: mara
                  target: thug
                  type: stabilize
              nwod stand:
                value:
                  actor: mara
                  type: stand
              nwod start:
                value:
                  type: start
              nwod test:
                value:
                  actor: mara
                  reflexive: true
                  traits:
                    - wits
                    - composure
                  type: test
              nwod undo:
                value:
                  type: undo
              v5 activate:
                value:
                  actor: mara
                  power: prowess
                  type: activate
              v5 adjust:
                value:
                  amount: -1
                  resource: willpower
                  target: mara
                  type: adjust
              v5 aim:
                value:
                  actor: mara
                  target: thug
                  type: aim
              v5 all_out_defense:
                value:
                  actor: mara
                  type: all_out_defense
              v5 amend:
                value:
                  change:
                    target: thug
                  type: amend
              v5 answer:
                value:
                  prompt: p7
                  type: answer
              v5 apply_damage:
                value:
                  amount: 2
                  target: thug
                  type: apply_damage
              v5 apply_healing:
                value:
                  amount: 1
                  target: mara
                  type: apply_healing
              v5 attack:
                value:
                  actor: mara
                  target: thug
                  type: attack
              v5 auto:
                value:
                  actors:
                    - thug
                  type: auto
              v5 bite:
                value:
                  actor: mara
                  target: thug
                  type: bite
              v5 block:
                value:
                  actor: mara
                  target: thug
                  traits:
                    - strength
                    - brawl
                  type: block
              v5 chase:
                value:
                  actor: mara
                  target: thug
                  type: chase
              v5 clear_condition:
                value:
                  condition: winded
                  target: mara
                  type: clear_condition
              v5 concede:
                value:
                  actor: mara
                  type: concede
              v5 deactivate:
                value:
                  actor: mara
                  power: stone_skin
                  type: deactivate
              v5 draw:
                value:
                  actor: mara
                  type: draw
                  weapon: unarmed
              v5 drop:
                value:
                  actor: mara
                  type: drop
              v5 end:
                value:
                  type: end
              v5 end_turn:
                value:
                  actor: mara
                  type: end_turn
              v5 extinguish:
                value:
                  actor: mara
                  type: extinguish
              v5 feed:
                value:
                  actor: mara
                  type: feed
              v5 flee:
                value:
                  actor: mara
                  type: flee
              v5 frenzy_test:
                value:
                  actor: mara
                  difficulty: 3
                  type: frenzy_test
              v5 grapple:
                value:
                  actor: mara
                  target: thug
                  type: grapple
              v5 grapple_move:
                value:
                  actor: mara
                  move: damage
                  type: grapple_move
              v5 hold_the_beast:
                value:
                  actor: mara
                  type: hold_the_beast
              v5 ignore_wounds:
                value:
                  actor: mara
                  type: ignore_wounds
              v5 maneuver:
                value:
                  actor: mara
                  difficulty: 2
                  gain: dice
                  traits:
                    - dexterity
                    - athletics
                  type: maneuver
              v5 mend:
                value:
                  actor: mara
                  type: mend
              v5 minor:
                value:
                  actor: mara
                  type: minor
                  what: move
              v5 next_round:
                value:
                  type: next_round
              v5 note:
                value:
                  text: Sirens, two streets away.
                  type: note
              v5 one_roll:
                value:
                  actors:
                    - id: mara
                      traits:
                        - strength
                        - brawl
                  difficulty: 3
                  type: one_roll
              v5 pass:
                value:
                  actor: mara
                  type: pass
              v5 pass_time:
                value:
                  minutes: 15
                  type: pass_time
              v5 release:
                value:
                  actor: mara
                  type: release
              v5 reorder:
                value:
                  order:
                    - thug
                    - mara
                  type: reorder
              v5 rest:
                value:
                  nights: 3
                  type: rest
              v5 rouse:
                value:
                  actor: mara
                  type: rouse
              v5 save:
                value:
                  type: save
              v5 set_condition:
                value:
                  condition: winded
                  modifiers:
                    - dice: -1
                  rounds: 2
                  target: mara
                  type: set_condition
              v5 shapeshift:
                value:
                  actor: mara
                  form: war
                  type: shapeshift
              v5 social_attack:
                value:
                  actor: mara
                  against:
                    - composure
                    - insight
                  target: thug
                  traits:
                    - manipulation
                    - intimidation
                  type: social_attack
              v5 spend:
                value:
                  actor: mara
                  reason: a ritual
                  resource: willpower
                  type: spend
              v5 stand:
                value:
                  actor: mara
                  type: stand
              v5 start:
                value:
                  type: start
              v5 test:
                value:
                  actor: mara
                  difficulty: 3
                  traits:
                    - wits
                    - awareness
                  type: test
              v5 undo:
                value:
                  type: undo
              v20 activate:
                value:
                  actor: mara
                  power: horrid_form
                  type: activate
              v20 adjust:
                value:
                  amount: -1
                  resource: willpower
                  target: mara
                  type: adjust
              v20 aim:
                value:
                  actor: mara
                  target: thug
                  type: aim
              v20 ambush:
                value:
                  actor: mara
                  target: thug
                  type: ambush
              v20 amend:
                value:
                  change:
                    target: thug
                  type: amend
              v20 answer:
                value:
                  prompt: p7
                  type: answer
              v20 apply_damage:
                value:
                  amount: 2
                  target: thug
                  type: apply_damage
              v20 apply_healing:
                value:
                  amount: 1
                  target: mara
                  type: apply_healing
              v20 attack:
                value:
                  actor: mara
                  target: thug
                  type: attack
              v20 auto:
                value:
                  actors:
                    - thug
                  type: auto
              v20 break_free:
                value:
                  actor: mara
                  type: break_free
              v20 clear_condition:
                value:
                  condition: winded
                  target: mara
                  type: clear_condition
              v20 clear_jam:
                value:
                  actor: mara
                  type: clear_jam
              v20 deactivate:
                value:
                  actor: mara
                  power: stone_skin
                  type: deactivate
              v20 declare:
                value:
                  actions:
                    - target: thug
                      type: attack
                  actor: mara
                  type: declare
              v20 delay:
                value:
                  actor: mara
                  type: delay
              v20 draw:
                value:
                  actor: mara
                  type: draw
                  weapon: knife
              v20 drop:
                value:
                  actor: mara
                  type: drop
              v20 end:
                value:
                  type: end
              v20 end_turn:
                value:
                  actor: mara
                  type: end_turn
              v20 extinguish:
                value:
                  actor: mara
                  type: extinguish
              v20 flee:
                value:
                  actor: mara
                  type: flee
              v20 frenzy_test:
                value:
                  actor: mara
                  difficulty: 6
                  type: frenzy_test
              v20 hold_the_beast:
                value:
                  actor: mara
                  type: hold_the_beast
              v20 ignore_wounds:
                value:
                  actor: mara
                  type: ignore_wounds
              v20 move:
                value:
                  actor: mara
                  distance: 1
                  type: move
              v20 next_round:
                value:
                  type: next_round
              v20 note:
                value:
                  text: Sirens, two streets away.
                  type: note
              v20 pass_time:
                value:
                  minutes: 15
                  type: pass_time
              v20 release:
                value:
                  actor: mara
                  type: release
              v20 reload:
                value:
                  actor: mara
                  type: reload
              v20 remove_stake:
                value:
                  actor: mara
                  target: thug
                  type: remove_stake
              v20 reorder:
                value:
                  order:
                    - thug
                    - mara
                  type: reorder
              v20 rest:
                value:
                  nights: 3
                  type: rest
              v20 resume:
                value:
                  actor: mara
                  type: resume
              v20 save:
                value:
                  type: save
              v20 set_condition:
                value:
                  condition: winded
                  modifiers:
                    - dice: -1
                  rounds: 2
                  target: mara
                  type: set_condition
              v20 shapeshift:
                value:
                  actor: mara
                  form: crinos
                  type: shapeshift
              v20 spend:
                value:
                  actor: mara
                  reason: a ritual
                  resource: willpower
                  type: spend
              v20 spend_blood:
                value:
                  actor: mara
                  for: strength
                  points: 1
                  type: spend_blood
              v20 squeeze:
                value:
                  actor: mara
                  type: squeeze
              v20 stand:
                value:
                  actor: mara
                  type: stand
              v20 start:
                value:
                  type: start
              v20 test:
                value:
                  actor: mara
                  difficulty: 7
                  traits:
                    - dexterity
                    - athletics
                  type: test
              v20 undo:
                value:
                  type: undo
            schema:
              $ref: '#/components/schemas/Action'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Event'
            text/plain: {}
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Give a command
      tags:
        - Play
  /v1/encounters/{id}/combatants:
    get:
      description: Takes an API key or a token.
      operationId: listCombatants
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/As'
        - description: The ETag of an earlier read with the same credential, query and Accept.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CombatantList'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      summary: List the combatants; never paged
      tags:
        - Combatants
    post:
      description: For the Storyteller.
      operationId: addCombatants
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              reinforcements:
                value:
                  count: 2
                  name: Guard
                  pools:
                    physical: 5
                  side: gang
            schema:
              $ref: '#/components/schemas/Arrival'
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Added'
          description: Created
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Add a combatant, a count of them, or a list
      tags:
        - Combatants
  /v1/encounters/{id}/combatants/{cid}:
    delete:
      description: For the Storyteller.
      operationId: removeCombatant
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: cid
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      responses:
        "204":
          description: No Content
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Take a combatant out of the encounter
      tags:
        - Combatants
    get:
      description: Takes an API key or a token.
      operationId: getCombatant
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: cid
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/As'
        - description: The ETag of an earlier read with the same credential, query and Accept.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Combatant'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a combatant
      tags:
        - Combatants
    patch:
      description: A player may edit only `control.ask`, `control.defaults` and `intent`, of their own. Takes an API key or a token.
      operationId: patchCombatant
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: cid
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/As'
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              ask the player:
                value:
                  control:
                    ask:
                      - defense
            schema:
              $ref: '#/components/schemas/CombatantPatch'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Combatant'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Edit a combatant
      tags:
        - Combatants
  /v1/encounters/{id}/combatants/{cid}/actions:
    get:
      description: Enough to draw a form, from the same checks that refuse a command. Takes an API key or a token.
      operationId: listLegalActions
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: cid
          required: true
          schema:
            type: string
        - description: Only the actions that are available now. The ETag is then that of the list, not of the version.
          in: query
          name: available
          schema:
            type: boolean
        - $ref: '#/components/parameters/As'
        - description: The ETag of an earlier read with the same credential, query and Accept.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegalActions'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      summary: List what a combatant may do now
      tags:
        - Play
  /v1/encounters/{id}/combatants/{cid}/update:
    get:
      description: The reply is the flat object that `actor.update()` takes. Takes an API key or a token.
      operationId: getActorUpdate
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: cid
          required: true
          schema:
            type: string
        - description: The one for the encounter's system, if left out.
          in: query
          name: format
          schema:
            enum:
              - foundry_wod5e
              - foundry_worldofdarkness
              - foundry_mta
            type: string
        - $ref: '#/components/parameters/As'
        - description: The ETag of an earlier read with the same credential, query and Accept.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ActorUpdate'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      summary: Give a combatant's wounds and resources as an update for Foundry
      tags:
        - Combatants
  /v1/encounters/{id}/completions:
    get:
      description: Takes an API key or a token.
      operationId: listCompletions
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: The line as far as the cursor. End it with a space to ask what could come next.
          in: query
          name: line
          schema:
            maxLength: 4000
            type: string
        - $ref: '#/components/parameters/As'
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Completions'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: List the ways in which a line could go on
      tags:
        - Play
  /v1/encounters/{id}/damage-log:
    get:
      description: As CSV it is the whole log, unless `limit` is given. Takes an API key or a token.
      operationId: listDamage
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: query
          name: source
          schema:
            maxLength: 200
            type: string
        - in: query
          name: target
          schema:
            maxLength: 200
            type: string
        - in: query
          name: round
          schema:
            maximum: 1000000
            minimum: 0
            type: integer
        - in: query
          name: kind
          schema:
            enum:
              - damage
              - healing
            type: string
        - in: query
          name: include_undone
          schema:
            type: boolean
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
        - in: query
          name: format
          schema:
            enum:
              - json
              - csv
            type: string
        - $ref: '#/components/parameters/As'
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DamageRowPage'
            text/csv: {}
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Read the damage log
      tags:
        - Play
  /v1/encounters/{id}/events:
    get:
      description: Takes an API key or a token.
      operationId: listEvents
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: Only events with a higher seq.
          in: query
          name: after
          schema:
            maximum: 1000000000
            minimum: 0
            type: integer
        - description: If there is none yet, wait for up to so many seconds.
          in: query
          name: wait
          schema:
            maximum: 60
            minimum: 0
            type: integer
        - description: asc, if left out. With desc the newest comes first, and next leads to older ones.
          in: query
          name: order
          schema:
            enum:
              - asc
              - desc
            type: string
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
        - $ref: '#/components/parameters/As'
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
            text/plain: {}
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Read the log, or wait for it
      tags:
        - Play
  /v1/encounters/{id}/export:
    get:
      description: Its state, any paused action, its log and its undo history; no tokens and no seed. For the Storyteller.
      operationId: exportEncounter
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterFile'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Export an encounter as one file
      tags:
        - Encounters
  /v1/encounters/{id}/lines:
    post:
      description: 'As `mara shoots thug head +2 high ground`. It is answered as the same command in JSON would be, or with that JSON on a dry run. With `Accept: text/plain` a refusal is a line of text too. Takes an API key or a token.'
      operationId: say
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: Answer with the command that the line stands for, and do nothing.
          in: query
          name: dry_run
          schema:
            type: boolean
        - $ref: '#/components/parameters/As'
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      requestBody:
        content:
          text/plain:
            example: mara attack thug
            schema:
              type: string
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                anyOf:
                  - $ref: '#/components/schemas/Event'
                  - $ref: '#/components/schemas/ParsedLine'
            text/plain: {}
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
            text/plain: {}
          description: A refusal
      summary: Give a command as one line of text
      tags:
        - Play
  /v1/encounters/{id}/preview:
    post:
      description: The body is checked as a command is, and `end_turn` is ignored. Players and spectators may ask only if the option `npc_detail` is `full`. Takes an API key or a token.
      operationId: previewAction
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - $ref: '#/components/parameters/As'
      requestBody:
        content:
          application/json:
            examples:
              for the head:
                value:
                  called_shot: head
                  target: thug
                  type: attack
            schema:
              $ref: '#/components/schemas/SupposedAction'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
            text/plain: {}
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Work out the odds of an action, and change nothing
      tags:
        - Odds
  /v1/encounters/{id}/simulations:
    post:
      description: 'It starts from the encounter as it stands, in `setup` too. With `Accept: text/plain` the result comes as a table. For the Storyteller.'
      operationId: simulate
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              a desperate coterie:
                value:
                  runs: 10000
                  seed: 7
                  tactics:
                    coterie:
                      target: weakest
                      willpower: true
            schema:
              $ref: '#/components/schemas/NewSimulation'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Simulation'
            text/plain: {}
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Play the fight out many times, and change nothing
      tags:
        - Odds
  /v1/encounters/{id}/stream:
    get:
      description: Unnamed events whose `id` is the `seq` and whose data is an Event. `Last-Event-ID` wins over `after`. A comment comes every 15 seconds. Takes an API key or a token.
      operationId: streamEvents
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: Only events with a higher seq; the whole log, if left out.
          in: query
          name: after
          schema:
            maximum: 1000000000
            minimum: 0
            type: integer
        - description: A token, for a browser's EventSource. Never an API key.
          in: query
          name: token
          schema:
            maxLength: 200
            type: string
        - $ref: '#/components/parameters/As'
        - description: The seq of the last event that arrived.
          in: header
          name: Last-Event-ID
          schema:
            type: string
      responses:
        "200":
          content:
            text/event-stream: {}
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Follow the log as server-sent events
      tags:
        - Play
  /v1/encounters/{id}/tokens:
    get:
      description: For the Storyteller.
      operationId: listTokens
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: List the tokens that stand
      tags:
        - Tokens
    post:
      description: For the Storyteller.
      operationId: createToken
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              player:
                value:
                  combatants:
                    - mara
                  role: player
            schema:
              $ref: '#/components/schemas/NewToken'
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: Created
          headers:
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Make a token for a player, a spectator or a co-Storyteller
      tags:
        - Tokens
  /v1/encounters/{id}/tokens/{tid}:
    delete:
      description: For the Storyteller.
      operationId: revokeToken
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
        - in: path
          name: tid
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
      responses:
        "204":
          description: No Content
          headers:
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Revoke a token, and close its streams
      tags:
        - Tokens
  /v1/encounters/import:
    post:
      description: It gets a new id and new dice. An external_id that is taken, and links to characters that the account does not have, are dropped. The body is the file, or a form with that one part. A damaged file is refused whole. Needs an API key.
      operationId: importEncounter
      parameters:
        - description: 'With Accept: text/plain, the most columns that a line of the tracker may take.'
          in: query
          name: width
          schema:
            maximum: 1000
            minimum: 20
            type: integer
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EncounterFile'
          multipart/form-data: {}
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
            text/plain: {}
          description: Created
          headers:
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Make an encounter from an exported file
      tags:
        - Encounters
  /v1/me:
    get:
      description: Takes an API key or a token.
      operationId: getMe
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Say what this key or token opens
      tags:
        - Tokens
  /v1/odds:
    post:
      description: 'With `Accept: text/plain` they come as a bar chart. Takes an API key or a token.'
      operationId: getOdds
      requestBody:
        content:
          application/json:
            examples:
              nine again:
                value:
                  again: 9
                  pool: 6
                  system: nwod
            schema:
              $ref: '#/components/schemas/Pool'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PoolOdds'
            text/plain: {}
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: Work out the exact odds of one pool
      tags:
        - Odds
  /v1/rolls:
    post:
      description: Takes an API key or a token.
      operationId: roll
      parameters:
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              nine again:
                value:
                  again: 9
                  pool: 6
                  system: nwod
            schema:
              $ref: '#/components/schemas/Pool'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roll'
          description: OK
          headers:
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Roll one pool, with no encounter
      tags:
        - Systems
  /v1/supplements:
    get:
      description: Needs an API key.
      operationId: listSupplements
      parameters:
        - in: query
          name: system
          schema:
            enum:
              - nwod
              - cofd
              - v20
              - v5
              - larp
            type: string
        - description: The whole name, in any letter case.
          in: query
          name: name
          schema:
            maxLength: 200
            type: string
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SupplementPage'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: List the account's supplements, the oldest first
      tags:
        - Supplements
    post:
      description: It needs `system` and `name`. A bad document is refused whole, with a pointer to each fault. Needs an API key.
      operationId: createSupplement
      parameters:
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              a chronicle:
                value:
                  name: Our chronicle
                  options:
                    split_pools: free
                  powers:
                    - cost:
                        blood: 1
                      effects:
                        - dice: 2
                          to: soak
                      id: stone_skin
                      needs:
                        fortitude: 2
                  stock:
                    - id: shovelhead
                      pools:
                        physical: 5
                  system: v20
                  weapons:
                    - base: rifle
                      damage: 10
                      id: elephant_gun
            schema:
              $ref: '#/components/schemas/Supplement'
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredSupplement'
          description: Created
          headers:
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
            Location:
              description: What was made.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Store a table's house rules
      tags:
        - Supplements
  /v1/supplements/{supplement}:
    delete:
      description: Needs an API key.
      operationId: deleteSupplement
      parameters:
        - in: path
          name: supplement
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      responses:
        "204":
          description: No Content
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete a supplement, and none of its copies
      tags:
        - Supplements
    get:
      description: Needs an API key.
      operationId: getSupplement
      parameters:
        - in: path
          name: supplement
          required: true
          schema:
            type: string
        - description: The ETag of an earlier read with the same credential, query and Accept.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredSupplement'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      summary: Read a supplement
      tags:
        - Supplements
    put:
      description: Encounters and characters keep the copies that they took. Needs an API key.
      operationId: replaceSupplement
      parameters:
        - in: path
          name: supplement
          required: true
          schema:
            type: string
        - description: A retry with the same key, route and body gets the first reply again, for at least 24 hours.
          in: header
          name: Idempotency-Key
          schema:
            type: string
        - description: Go ahead only if the version is still this ETag's.
          in: header
          name: If-Match
          schema:
            type: string
      requestBody:
        content:
          application/json:
            examples:
              a chronicle:
                value:
                  name: Our chronicle
                  options:
                    split_pools: free
                  powers:
                    - cost:
                        blood: 1
                      effects:
                        - dice: 2
                          to: soak
                      id: stone_skin
                      needs:
                        fortitude: 2
                  stock:
                    - id: shovelhead
                      pools:
                        physical: 5
                  system: v20
                  weapons:
                    - base: rifle
                      damage: 10
                      id: elephant_gun
            schema:
              $ref: '#/components/schemas/Supplement'
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredSupplement'
          description: OK
          headers:
            ETag:
              description: The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.
              schema:
                type: string
            Idempotent-Replayed:
              description: true on the reply to a retry.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Replace a supplement
      tags:
        - Supplements
  /v1/systems:
    get:
      description: Takes an API key or a token.
      operationId: listSystems
      parameters:
        - description: Only the id and the name of each.
          in: query
          name: brief
          schema:
            type: boolean
        - description: 100, if left out.
          in: query
          name: limit
          schema:
            maximum: 1000
            minimum: 1
            type: integer
        - description: The next of the page before.
          in: query
          name: cursor
          schema:
            maxLength: 200
            type: string
        - description: The ETag of an earlier read.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DescriptionPage'
          description: OK
          headers:
            ETag:
              description: It changes only with the server's version.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      summary: List the rule systems
      tags:
        - Systems
  /v1/systems/{system}:
    get:
      description: Its options and presets, traits, phases, damage types, actions with a JSON Schema each, rolls, choices, gear and conditions. Takes an API key or a token.
      operationId: getSystem
      parameters:
        - in: path
          name: system
          required: true
          schema:
            type: string
        - description: The ETag of an earlier read.
          in: header
          name: If-None-Match
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Description'
          description: OK
          headers:
            ETag:
              description: It changes only with the server's version.
              schema:
                type: string
        "304":
          description: Not Modified
        default:
          $ref: '#/components/responses/Problem'
      summary: Describe a rule system
      tags:
        - Systems
  /v1/systems/{system}/powers:
    get:
      description: A supplement takes any of them back, changed or not, under any id. Takes an API key or a token.
      operationId: listPowers
      parameters:
        - in: path
          name: system
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PowerList'
          description: OK
        default:
          $ref: '#/components/responses/Problem'
      summary: List a system's own powers; never paged
      tags:
        - Systems
components:
  parameters:
    As:
      description: 'With an API key: spectator, or the ids of a player''s combatants with commas between. The request then has the view and the rights of such a token.'
      in: query
      name: as
      schema:
        maxLength: 2000
        type: string
  responses:
    Problem:
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      description: 400 malformed JSON; 401; 403; 404; 409 a refusal by the rules; 412 stale version; 413 too large; 422 invalid; 429; 503 the database is away.
  schemas:
    Account:
      properties:
        created_at:
          format: date-time
          type: string
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
        - created_at
      type: object
    AccountPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Account'
          type: array
        next:
          description: The cursor of the next page, or null after the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    Acted:
      properties:
        character:
          $ref: '#/components/schemas/Character'
        damage:
          items:
            $ref: '#/components/schemas/Damage'
          type: array
        rolls:
          items:
            $ref: '#/components/schemas/SeenRoll'
          type: array
        summary:
          type: string
        warnings:
          items:
            $ref: '#/components/schemas/Notice'
          type: array
      required:
        - summary
        - rolls
        - damage
        - warnings
        - character
      type: object
    ActedAll:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Acted'
          type: array
      required:
        - items
      type: object
    Action:
      anyOf:
        - $ref: '#/components/schemas/NwodAction'
        - $ref: '#/components/schemas/CofdAction'
        - $ref: '#/components/schemas/V20Action'
        - $ref: '#/components/schemas/V5Action'
        - $ref: '#/components/schemas/LarpAction'
    ActionDescription:
      properties:
        description:
          type: string
        example:
          additionalProperties: true
          type: object
        has_actor:
          type: boolean
        label:
          type: string
        schema:
          additionalProperties: {}
          description: The JSON Schema of the whole body.
          type: object
        storyteller:
          description: True if players may not use it.
          type: boolean
        type:
          type: string
        when:
          description: The statuses of an encounter in which it may be used.
          items:
            type: string
          type: array
      required:
        - type
        - label
        - description
        - storyteller
        - has_actor
        - when
        - schema
        - example
      type: object
    ActionRef:
      properties:
        seq:
          description: The event that began the action.
          type: integer
        state:
          enum:
            - paused
            - done
            - cancelled
          type: string
        type:
          type: string
      required:
        - seq
        - type
        - state
      type: object
    ActorUpdate:
      additionalProperties: true
      description: Numbers by their path in the actor, such as system.health.superficial, and items for what the actor keeps in those.
      type: object
    Added:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Combatant'
          type: array
        seq:
          description: The event that added them.
          type: integer
        warnings:
          description: Those of the event, if it has any.
          items:
            $ref: '#/components/schemas/Notice'
          type: array
      required:
        - items
        - seq
      type: object
    AnyActor:
      description: Who acts. Whoever's turn it is, if left out.
      maxLength: 200
      type: string
    AnyAnswers:
      additionalProperties:
        $ref: '#/components/schemas/GivenAnswer'
      description: Choices made in advance, keyed like dice.
      maxProperties: 1000
      type: object
    AnyDice:
      additionalProperties:
        $ref: '#/components/schemas/EnteredDice'
      description: 'Real dice, by roll: attack, thug.soak or thug.soak.2; or main, for the actor''s main roll.'
      maxProperties: 1000
      type: object
    AnyEndTurn:
      description: End the turn after this action.
      type: boolean
    AnyForce:
      description: Skip the checks of turn, budget and declaration. For the Storyteller; it is logged.
      type: boolean
    AnyIfTurn:
      description: Act only if turn.id is still this.
      maximum: 1000000000
      minimum: 0
      type: integer
    AnyModifiers:
      description: Circumstances, each a term of the pool.
      items:
        additionalProperties: false
        properties:
          dice:
            description: Dice to add, or to take off.
            maximum: 50
            minimum: -50
            type: integer
          difficulty:
            description: A change of difficulty, in a system that has such modifiers.
            maximum: 10
            minimum: -10
            type: integer
          reason:
            description: The label of its term.
            maxLength: 200
            type: string
          roll:
            description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
            maxLength: 300
            type: string
        type: object
      maxItems: 20
      minItems: 0
      type: array
    AnyStayHidden:
      description: A hidden actor is not revealed by acting on someone.
      type: boolean
    Arrival:
      anyOf:
        - $ref: '#/components/schemas/NwodArrival'
        - items:
            $ref: '#/components/schemas/NwodArrival'
          maxItems: 200
          minItems: 1
          title: nwod list
          type: array
        - $ref: '#/components/schemas/CofdArrival'
        - items:
            $ref: '#/components/schemas/CofdArrival'
          maxItems: 200
          minItems: 1
          title: cofd list
          type: array
        - $ref: '#/components/schemas/V20Arrival'
        - items:
            $ref: '#/components/schemas/V20Arrival'
          maxItems: 200
          minItems: 1
          title: v20 list
          type: array
        - $ref: '#/components/schemas/V5Arrival'
        - items:
            $ref: '#/components/schemas/V5Arrival'
          maxItems: 200
          minItems: 1
          title: v5 list
          type: array
        - $ref: '#/components/schemas/LarpArrival'
        - items:
            $ref: '#/components/schemas/LarpArrival'
          maxItems: 200
          minItems: 1
          title: larp list
          type: array
    Change:
      type: object
    Character:
      additionalProperties: true
      properties:
        armor:
          anyOf:
            - $ref: '#/components/schemas/Gear'
            - type: "null"
        clan:
          description: This and specialties, merits, notes and tags are only shown to the combatant's player and the Storyteller.
          type: string
        conditions:
          items:
            $ref: '#/components/schemas/Condition'
          type: array
        control:
          $ref: '#/components/schemas/Control'
        count:
          description: How many combatants it makes. One that makes several is never saved to.
          type: integer
        created_at:
          format: date-time
          type: string
        custom_traits:
          additionalProperties:
            type: integer
          type: object
        derived:
          additionalProperties:
            type: integer
          type: object
        external_id:
          type:
            - string
            - "null"
        group_initiative:
          type: boolean
        health:
          $ref: '#/components/schemas/Track'
        hidden:
          type: boolean
        id:
          description: Null in a dry run.
          type:
            - string
            - "null"
        kind:
          type: string
        merits:
          additionalProperties:
            type: integer
          type: object
        metadata:
          additionalProperties: true
          type: object
        name:
          type: string
        notes:
          type: string
        overrides:
          additionalProperties:
            type: integer
          type: object
        player:
          type: boolean
        pools:
          additionalProperties:
            type: integer
          type: object
        powers:
          description: Those that are listed on the sheet; dots may give more.
          items:
            type: string
          type: array
        recovery:
          additionalProperties:
            type: integer
          description: What already counts towards healing the next box.
          type: object
        resource_max:
          additionalProperties:
            type: integer
          type: object
        resources:
          additionalProperties:
            type: integer
          type: object
        side:
          type: string
        specialties:
          additionalProperties:
            items:
              type: string
            type: array
          type: object
        status:
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        supplements:
          description: As they were copied in. The character's token does not get them.
          items:
            $ref: '#/components/schemas/Supplement'
          type: array
        system:
          type: string
        tags:
          items:
            type: string
          type: array
        traits:
          additionalProperties:
            type: integer
          description: Those that were given; the rest have their defaults.
          type: object
        updated_at:
          format: date-time
          type: string
        version:
          type: integer
        weapons:
          items:
            $ref: '#/components/schemas/Weapon'
          type: array
      required:
        - name
        - side
        - kind
        - player
        - hidden
        - external_id
        - metadata
        - traits
        - custom_traits
        - pools
        - overrides
        - weapons
        - armor
        - control
        - health
        - resources
        - resource_max
        - conditions
        - status
        - derived
        - id
        - system
        - version
        - recovery
        - count
        - group_initiative
        - created_at
        - updated_at
      type: object
    CharacterAction:
      additionalProperties: true
      description: A command as an encounter takes it. Its actor or target is the character.
      properties:
        type:
          enum:
            - adjust
            - apply_damage
            - apply_healing
            - heal
            - mend
            - pass_time
            - rest
            - spend
            - spend_blood
            - spend_vitae
            - test
          type: string
      required:
        - type
      type: object
    CharacterFile:
      description: 'A file as its tool saved it: a Foundry actor or a list of them, a Progeny character, a CSV, an .xlsx workbook, or text with stat blocks.'
    CharacterPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Character'
          type: array
        next:
          description: The cursor of the next page, or null after the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    CharacterPatch:
      description: A JSON merge patch of a character, with the fields of a new one. Lists are replaced whole.
      type: object
    CharactersAction:
      additionalProperties: true
      description: A command as an encounter takes it. Its actor or target is the character.
      properties:
        characters:
          description: Ids, or names that one character has. Give this or tag.
          items:
            maxLength: 200
            type: string
          maxItems: 200
          minItems: 1
          type: array
        tag:
          description: All who have this tag, up to 200.
          maxLength: 100
          type: string
        type:
          enum:
            - adjust
            - apply_damage
            - apply_healing
            - heal
            - mend
            - pass_time
            - rest
            - spend
            - spend_blood
            - spend_vitae
            - test
          type: string
      required:
        - type
      type: object
    Choice:
      properties:
        cost:
          additionalProperties:
            type: integer
          description: 'For a power: what it costs, by resource.'
          type: object
        label:
          type: string
        value: {}
      required:
        - value
        - label
      type: object
    CofdAction:
      anyOf:
        - $ref: '#/components/schemas/CofdActionAttack'
        - $ref: '#/components/schemas/CofdActionCoveringFire'
        - $ref: '#/components/schemas/CofdActionDisarm'
        - $ref: '#/components/schemas/CofdActionKillingBlow'
        - $ref: '#/components/schemas/CofdActionGrapple'
        - $ref: '#/components/schemas/CofdActionGrappleMove'
        - $ref: '#/components/schemas/CofdActionBreakFree'
        - $ref: '#/components/schemas/CofdActionSurrender'
        - $ref: '#/components/schemas/CofdActionDownAndDirty'
        - $ref: '#/components/schemas/CofdActionDraw'
        - $ref: '#/components/schemas/CofdActionReload'
        - $ref: '#/components/schemas/CofdActionAim'
        - $ref: '#/components/schemas/CofdActionDodge'
        - $ref: '#/components/schemas/CofdActionMove'
        - $ref: '#/components/schemas/CofdActionStand'
        - $ref: '#/components/schemas/CofdActionDropProne'
        - $ref: '#/components/schemas/CofdActionDrop'
        - $ref: '#/components/schemas/CofdActionClearJam'
        - $ref: '#/components/schemas/CofdActionStabilize'
        - $ref: '#/components/schemas/CofdActionResume'
        - $ref: '#/components/schemas/CofdActionActivate'
        - $ref: '#/components/schemas/CofdActionSpendVitae'
        - $ref: '#/components/schemas/CofdActionRemoveStake'
        - $ref: '#/components/schemas/CofdActionShapeshift'
        - $ref: '#/components/schemas/CofdActionRegenerate'
        - $ref: '#/components/schemas/CofdActionFrenzyTest'
        - $ref: '#/components/schemas/CofdActionDelay'
        - $ref: '#/components/schemas/CofdActionForgo'
        - $ref: '#/components/schemas/CofdActionTest'
        - $ref: '#/components/schemas/CofdActionSetCondition'
        - $ref: '#/components/schemas/CofdActionDeactivate'
        - $ref: '#/components/schemas/CofdActionExtinguish'
        - $ref: '#/components/schemas/CofdActionSpend'
        - $ref: '#/components/schemas/CofdActionEndTurn'
        - $ref: '#/components/schemas/CofdActionFlee'
        - $ref: '#/components/schemas/CofdActionAnswer'
        - $ref: '#/components/schemas/CofdActionNote'
        - $ref: '#/components/schemas/CofdActionStart'
        - $ref: '#/components/schemas/CofdActionNextRound'
        - $ref: '#/components/schemas/CofdActionReorder'
        - $ref: '#/components/schemas/CofdActionEnd'
        - $ref: '#/components/schemas/CofdActionSave'
        - $ref: '#/components/schemas/CofdActionUndo'
        - $ref: '#/components/schemas/CofdActionAmend'
        - $ref: '#/components/schemas/CofdActionAuto'
        - $ref: '#/components/schemas/CofdActionApplyDamage'
        - $ref: '#/components/schemas/CofdActionApplyHealing'
        - $ref: '#/components/schemas/CofdActionClearCondition'
        - $ref: '#/components/schemas/CofdActionAdjust'
        - $ref: '#/components/schemas/CofdActionPassTime'
        - $ref: '#/components/schemas/CofdActionRest'
    CofdActionActivate:
      additionalProperties: false
      description: Pay for a power, roll it and apply its effects. The power says whether it uses the action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        against:
          additionalProperties: false
          description: 'For such a power: someone who resists.'
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cost:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: 'For a listed power that the rules do not know: what it costs.'
          maxProperties: 4
          type: object
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: 'For such a power: the difficulty of that roll.'
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        form:
          description: Where the power has several; its first, if left out.
          maxLength: 200
          type: string
          x-names: form
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: Where the user picks the cost; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        power:
          description: The id of one of the combatant's powers.
          maxLength: 200
          type: string
          x-names: power
        reflexive:
          description: 'For such a power: it uses no action.'
          type: boolean
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: For a power that takes several.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        text:
          description: The order that a compelling power gives, or any note for the log.
          maxLength: 500
          type: string
        traits:
          description: 'For such a power: its pool, if it is rolled.'
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: activate
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - power
      title: cofd activate
      type: object
    CofdActionAdjust:
      additionalProperties: false
      description: Add to a resource or take from it, within its range, and outside any limit a round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: What to add; less than 0 takes away.
          maximum: 1000
          minimum: -1000
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: Why, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - willpower
            - vitae
            - essence
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: adjust
          type: string
      required:
        - type
        - resource
        - amount
      title: cofd adjust
      type: object
    CofdActionAim:
      additionalProperties: false
      description: +1 die on the next ranged attack at the target for each round in a row, to +3 (NWOD-19).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: aim
          type: string
      required:
        - type
        - target
      title: cofd aim
      type: object
    CofdActionAmend:
      additionalProperties: false
      description: 'Play the last command again with the dice that fell: with more modifiers, a change, other answers or extra dice.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        change:
          $ref: '#/components/schemas/Change'
          description: 'A merge patch over the command: another target, cover, willpower.'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: amend
          type: string
      required:
        - type
      title: cofd amend
      type: object
    CofdActionAnswer:
      additionalProperties: false
      description: Answer the prompt of a paused action, with a choice, positions, faces, successes or a total.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        choice:
          description: The value of one of the prompt's choices.
          maxLength: 200
          type: string
          x-names: answer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        extra:
          description: 'In an amend: only the dice that the roll needs beside those that fell.'
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        faces:
          description: The first throw, then each re-rolled or added die.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        outcome:
          description: What a count cannot tell, such as a botch.
          maxLength: 200
          type: string
          x-names: outcome
        positions:
          description: The dice picked, counted from 0.
          items:
            maximum: 499
            minimum: 0
            type: integer
          maxItems: 100
          minItems: 0
          type: array
        prompt:
          description: The id of the prompt. With nothing else, the default is taken or the server rolls.
          maxLength: 200
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        successes:
          description: The successes that the dice showed.
          maximum: 200
          minimum: 0
          type: integer
        total:
          description: 'For initiative and tables: the die and its bonus together.'
          maximum: 200
          minimum: -100
          type: integer
        type:
          const: answer
          type: string
      required:
        - type
        - prompt
      title: cofd answer
      type: object
    CofdActionApplyDamage:
      additionalProperties: false
      description: Mark exactly this damage, with overflow and all that follows from the new track.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: Either this or pool is required.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cause:
          description: What did it. It decides the type if damage_type is left out, or with mitigate.
          enum:
            - impact
            - edged
            - bullet
            - fangs
            - fire
            - sunlight
            - silver
          type: string
        damage_type:
          description: The lightest type, if left out.
          enum:
            - aggravated
            - lethal
            - bashing
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        mitigate:
          description: Put it through soak, armor and halving first.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        pool:
          description: Dice to roll as damage for each target; their successes are the amount.
          maximum: 100
          minimum: 1
          type: integer
        reason:
          description: What did it, for the log.
          maxLength: 200
          type: string
        source:
          description: Who dealt it, for the damage log.
          maxLength: 200
          type: string
          x-names: combatant
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: apply_damage
          type: string
      required:
        - type
      title: cofd apply_damage
      type: object
    CofdActionApplyHealing:
      additionalProperties: false
      description: Clear up to so many boxes. It does not raise the dead; undo or an edit does.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        damage_type:
          description: The lightest wounds first, if left out.
          enum:
            - aggravated
            - lethal
            - bashing
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: apply_healing
          type: string
      required:
        - type
        - amount
      title: cofd apply_healing
      type: object
    CofdActionAttack:
      additionalProperties: false
      description: Roll Attribute + Skill, less Defense. The weapon and armor count as dice or as damage, as the options say (COFD-13, COFD-14).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        all_out:
          description: +2 dice in close combat, for no Defense this round.
          type: boolean
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        armor_applies:
          description: Armor hinders the touch.
          type: boolean
        attribute:
          description: An Attribute to roll in place of the usual one.
          enum:
            - intelligence
            - wits
            - resolve
            - strength
            - dexterity
            - stamina
            - presence
            - manipulation
            - composure
          type: string
        burst:
          description: 'Automatic fire: 3, 10 or 20 rounds for +1, +2 or +3 dice.'
          enum:
            - short
            - medium
            - long
          type: string
        bystanders:
          description: 'Those in the melee whom the shot must miss: -2 dice each.'
          maximum: 20
          minimum: 0
          type: integer
        called_shot:
          description: The part to hit, at a penalty.
          enum:
            - torso
            - arm
            - leg
            - head
            - hand
            - heart
            - eye
          type: string
        charge:
          description: Cover up to twice Speed and strike, for the move and this round's Defense.
          type: boolean
        concealment:
          description: 'How much of the target is out of sight: that many dice off.'
          maximum: 3
          minimum: 0
          type: integer
        cover:
          anyOf:
            - additionalProperties: false
              properties:
                durability:
                  maximum: 100
                  minimum: 0
                  type: integer
              required:
                - durability
              type: object
            - maximum: 100
              minimum: 0
              type: integer
          description: The target is wholly behind something.
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: Yards to the target, read against the weapon's range or the reach of a charge.
          maximum: 100000
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        grappling_bystanders:
          description: 'The bystanders are grappling with the target: -4 dice each, not -2.'
          type: boolean
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        improvised:
          description: 'The weapon was not made for this: -1 die.'
          type: boolean
        knockdown:
          description: Try to put the target on the ground.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        offhand:
          description: 'The weaker hand: -2 dice, unless ambidextrous.'
          type: boolean
        own_concealment:
          description: The same for the shooter, who loses one die fewer.
          maximum: 3
          minimum: 0
          type: integer
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        pull:
          description: Do at most this much damage; the target gets +1 Defense.
          maximum: 100
          minimum: 0
          type: integer
        pull_bashing:
          description: Spend a point of Willpower to make a Weaponry attack bashing.
          type: boolean
        range:
          description: Close is arm's length, where Defense counts; extreme is a chance die. Short, if left out.
          enum:
            - close
            - short
            - medium
            - long
            - extreme
          type: string
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Whom to attack. Give this or targets.
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several targets of automatic fire, in the order of their rolls.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 50
          minItems: 1
          type: array
        thrown:
          description: Throw a melee weapon. It lands on the ground.
          type: boolean
        touch:
          description: 'Only make contact: Dexterity + Brawl or Weaponry, and no damage.'
          type: boolean
        type:
          const: attack
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
      title: cofd attack
      type: object
    CofdActionAuto:
      additionalProperties: false
      description: Play turns by the combatants' tactics, until the turn comes to anyone else or a prompt opens. Each command that it plays is an event of its own.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: Combatants or sides; all who are not player characters, if left out. Someone hidden must be named by id.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rounds:
          description: Stop once so many rounds have ended; 1, if left out.
          maximum: 20
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: auto
          type: string
      required:
        - type
      title: cofd auto
      type: object
    CofdActionBreakFree:
      additionalProperties: false
      description: The grapple move break_free. With nobody to contest it, as when tied up, one success on Strength + Brawl does it.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: break_free
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
      title: cofd break_free
      type: object
    CofdActionClearCondition:
      additionalProperties: false
      description: Take a condition away.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        condition:
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: clear_condition
          type: string
      required:
        - type
        - condition
      title: cofd clear_condition
      type: object
    CofdActionClearJam:
      additionalProperties: false
      description: Use the action to make a jammed firearm work again (NWOD-26).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: clear_jam
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: cofd clear_jam
      type: object
    CofdActionCoveringFire:
      additionalProperties: false
      description: Spend 10 rounds and roll Dexterity + Firearms. On a success each target ducks, for their next action, or is hit (COFD-19).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Whom to attack. Give this or targets.
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several targets of automatic fire, in the order of their rolls.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 50
          minItems: 1
          type: array
        type:
          const: covering_fire
          type: string
        weapon:
          description: The ready weapon, if left out. It must be automatic.
          maxLength: 200
          type: string
          x-names: weapon
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
      title: cofd covering_fire
      type: object
    CofdActionDeactivate:
      additionalProperties: false
      description: End one of the combatant's powers, on everyone who bears it. It is free.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        power:
          description: A power that the combatant keeps up.
          maxLength: 200
          type: string
          x-names: power
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: deactivate
          type: string
      required:
        - type
        - power
      title: cofd deactivate
      type: object
    CofdActionDelay:
      additionalProperties: false
      description: Give up the turn for now. It comes back on resume, or at the end of the round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: delay
          type: string
      required:
        - type
      title: cofd delay
      type: object
    CofdActionDisarm:
      additionalProperties: false
      description: Strength + Brawl against Strength + Athletics. A win drops the weapon, and an exceptional one takes it (COFD-24).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Someone with a weapon in hand.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: disarm
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - target
      title: cofd disarm
      type: object
    CofdActionDodge:
      additionalProperties: false
      description: Use the action, even out of turn, to Dodge for the rest of the round (NWOD-16).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: dodge
          type: string
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
      title: cofd dodge
      type: object
    CofdActionDownAndDirty:
      additionalProperties: false
      description: Settle a fight between two in one contest. The winner does the margin + weapon rating as damage, and gets their intent (COFD-12).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        flee:
          description: The target only tries to get away, with Dexterity + Athletics.
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: down_and_dirty
          type: string
        weapon:
          description: The actor's ready weapon, if left out. The target uses theirs.
          maxLength: 200
          type: string
          x-names: weapon
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - target
      title: cofd down_and_dirty
      type: object
    CofdActionDraw:
      additionalProperties: false
      description: Ready a weapon or pick one up, for the action and, as the options say, the move (COFD-26). With Quick Draw it is free.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        exposed:
          description: 'Drawing it leaves the actor open: no Defense this round.'
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        keep:
          description: Keep the other weapon in hand too.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: draw
          type: string
        weapon:
          description: The weapon to ready, or to pick up.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
        - weapon
      title: cofd draw
      type: object
    CofdActionDrop:
      additionalProperties: false
      description: Let a ready weapon fall. It is free, on anyone's turn; draw picks it up again.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: drop
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: cofd drop
      type: object
    CofdActionDropProne:
      additionalProperties: false
      description: Use the action to lie flat, which makes a harder target for ranged attacks (NWOD-22).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: drop_prone
          type: string
      required:
        - type
      title: cofd drop_prone
      type: object
    CofdActionEnd:
      additionalProperties: false
      description: End the encounter.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: With save, replace wounds that have changed in the roster since the character joined.
          type: boolean
        save:
          description: Write tracks, resources and lasting conditions back to the roster.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end
          type: string
      required:
        - type
      title: cofd end
      type: object
    CofdActionEndTurn:
      additionalProperties: false
      description: Pass the turn on. A turn ends no other way, since a move may follow the action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end_turn
          type: string
      required:
        - type
      title: cofd end_turn
      type: object
    CofdActionExtinguish:
      additionalProperties: false
      description: Use the action to put out someone who is burning.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Who is burning; the actor, if left out.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: extinguish
          type: string
      required:
        - type
      title: cofd extinguish
      type: object
    CofdActionFlee:
      additionalProperties: false
      description: Use the action to leave the fight. Any chase is the Storyteller's test.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: flee
          type: string
      required:
        - type
      title: cofd flee
      type: object
    CofdActionForgo:
      additionalProperties: false
      description: Give up this turn, to resume at any point of the next round. After that round the old place returns (COFD-7).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: forgo
          type: string
      required:
        - type
      title: cofd forgo
      type: object
    CofdActionFrenzyTest:
      additionalProperties: false
      description: Roll Resolve + Composure, less hunger and wounds. No success is frenzy (COFD-34).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cause:
          description: What the vampire fears, for the test that the warning frenzy_due calls for.
          enum:
            - fire
            - sunlight
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: frenzy_test
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
      title: cofd frenzy_test
      type: object
    CofdActionGrapple:
      additionalProperties: false
      description: Roll Strength + Brawl, less Defense. A success starts a grapple, and an exceptional one makes a move at once (COFD-27).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        all_out:
          description: +2 dice in close combat, for no Defense this round.
          type: boolean
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        charge:
          description: Cover up to twice Speed and strike, for the move and this round's Defense.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: Yards to the target, read against the weapon's range or the reach of a charge.
          maximum: 100000
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        equipment:
          description: 'For restrain: use cuffs or rope, and leave the grapple.'
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        move:
          description: The move to make on a win. If left out, it is the choice grapple_move.
          enum:
            - damage
            - break_free
            - control_weapon
            - disarm
            - drop_prone
            - hold
            - restrain
            - take_cover
            - bite
            - feed
            - choke
            - joint_lock
          type: string
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: grapple
          type: string
        weapon:
          description: 'For control_weapon: the id of the actor''s or the opponent''s weapon.'
          maxLength: 200
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
        - target
      title: cofd grapple
      type: object
    CofdActionGrappleMove:
      additionalProperties: false
      description: The round's one contest of Strength + Brawl, for both sides' actions. The winner makes a move, or two if exceptional (COFD-27).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        equipment:
          description: 'For restrain: use cuffs or rope, and leave the grapple.'
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        move:
          description: The move to make on a win. If left out, it is the choice grapple_move.
          enum:
            - damage
            - break_free
            - control_weapon
            - disarm
            - drop_prone
            - hold
            - restrain
            - take_cover
            - bite
            - feed
            - choke
            - joint_lock
          type: string
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: grapple_move
          type: string
        weapon:
          description: 'For control_weapon: the id of the actor''s or the opponent''s weapon.'
          maxLength: 200
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
      title: cofd grapple_move
      type: object
    CofdActionKillingBlow:
      additionalProperties: false
      description: Do Attribute + Skill + modifiers + weapon rating as damage to someone defenseless, with no roll and no armor (COFD-25).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Someone who cannot defend themselves.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: killing_blow
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
        - target
      title: cofd killing_blow
      type: object
    CofdActionMove:
      additionalProperties: false
      description: Move up to Speed. A second move, or one of up to twice Speed, uses the action (NWOD-10).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: In yards.
          maximum: 10000
          minimum: 1
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: move
          type: string
      required:
        - type
        - distance
      title: cofd move
      type: object
    CofdActionNextRound:
      additionalProperties: false
      description: End every turn that is left in this round. What ticks on those turns still ticks.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: next_round
          type: string
      required:
        - type
      title: cofd next_round
      type: object
    CofdActionNote:
      additionalProperties: false
      description: Write a line in the log.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        private:
          description: Show it to the Storyteller alone.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        text:
          description: What to write in the log.
          maxLength: 4000
          type: string
        type:
          const: note
          type: string
      required:
        - type
        - text
      title: cofd note
      type: object
    CofdActionPassTime:
      additionalProperties: false
      description: 'Let time go by for everyone: bleeding, healing and whatever wears off.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        days:
          maximum: 3650
          minimum: 1
          type: integer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        hours:
          maximum: 87600
          minimum: 1
          type: integer
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        minutes:
          description: Minutes, hours and days add up, to ten years at most.
          maximum: 5256000
          minimum: 1
          type: integer
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: pass_time
          type: string
      required:
        - type
      title: cofd pass_time
      type: object
    CofdActionRegenerate:
      additionalProperties: false
      description: Once a round, a werewolf spends 1 Essence to heal lethal damage now, in place of the next turn's bashing (COFD-35).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: regenerate
          type: string
      required:
        - type
      title: cofd regenerate
      type: object
    CofdActionReload:
      additionalProperties: false
      description: Use the action to fill a weapon. One that is loaded round by round also costs this round's Defense (COFD-26).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        speedloader:
          description: Keep Defense while loading a gun that is otherwise filled round by round.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: reload
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: cofd reload
      type: object
    CofdActionRemoveStake:
      additionalProperties: false
      description: Use the action to pull a stake out of a vampire, who wakes unless wounds keep them in torpor (COFD-31).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Someone who is staked.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: remove_stake
          type: string
      required:
        - type
        - target
      title: cofd remove_stake
      type: object
    CofdActionReorder:
      additionalProperties: false
      description: Set the order by hand from now on. The current turn goes on, and nobody gains or loses a turn in this round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: reorder
          type: string
      required:
        - type
        - order
      title: cofd reorder
      type: object
    CofdActionRest:
      additionalProperties: false
      description: 'Let whole nights pass outside a fight: time heals, Willpower comes back, and vampires pay to wake.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        nights:
          description: 1, if left out.
          maximum: 366
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Combatants or sides; everyone, if left out. No time passes for the others.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: rest
          type: string
      required:
        - type
      title: cofd rest
      type: object
    CofdActionResume:
      additionalProperties: false
      description: 'Take a delayed turn: at once if the current combatant has done nothing yet, otherwise as soon as their turn ends.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: resume
          type: string
      required:
        - type
      title: cofd resume
      type: object
    CofdActionSave:
      additionalProperties: false
      description: Write tracks, resources and lasting conditions back to the roster.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: Replace what has changed in the roster since the character joined.
          type: boolean
        sheets:
          description: Also write traits, powers and gear, and add those who are not in the roster. It needs an API key.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Everyone, if left out.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: save
          type: string
      required:
        - type
      title: cofd save
      type: object
    CofdActionSetCondition:
      additionalProperties: false
      description: Give one of the system's conditions, with its effects, or one of your own, with modifiers or effects.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        both:
          description: 'For blinded: both eyes.'
          type: boolean
        by:
          description: The other party, as in a grapple, or the user of a power.
          maxLength: 200
          type: string
          x-names: combatant
        condition:
          description: One of the system's, or a name of your own.
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        effects:
          description: What else it does, written as the effects of a power are.
          items:
            $ref: '#/components/schemas/PowerEffect'
          maxItems: 20
          minItems: 0
          type: array
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        grave:
          description: 'For poisoned: it does lethal damage.'
          type: boolean
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          description: What it does to its bearer's rolls.
          items:
            additionalProperties: false
            properties:
              dice:
                description: Dice to add, or to take off.
                maximum: 50
                minimum: -50
                type: integer
              difficulty:
                description: A change of difficulty, in a system that has such modifiers.
                maximum: 10
                minimum: -10
                type: integer
              reason:
                description: The label of its term.
                maxLength: 200
                type: string
              roll:
                description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                maxLength: 300
                type: string
            type: object
          maxItems: 10
          minItems: 0
          type: array
        rounds:
          description: How many round-ends it lasts; no limit, if left out.
          maximum: 10000
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: set_condition
          type: string
        until:
          description: End it as its bearer's next turn starts, or ends. A turn that is under way does not count.
          enum:
            - turn_start
            - turn_end
          type: string
        value:
          description: Its strength, where it has one.
          maximum: 100
          minimum: 0
          type: integer
      required:
        - type
        - condition
      title: cofd set_condition
      type: object
    CofdActionShapeshift:
      additionalProperties: false
      description: A werewolf takes another form, for the action or for 1 Essence (COFD-36, NWOD-46).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        essence:
          description: Spend 1 Essence to change at once, with no action and no roll.
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        form:
          enum:
            - hishu
            - dalu
            - gauru
            - urshul
            - urhan
          type: string
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: shapeshift
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - form
      title: cofd shapeshift
      type: object
    CofdActionSpend:
      additionalProperties: false
      description: Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: 1, if left out.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: What it pays for, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - willpower
            - vitae
            - essence
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: spend
          type: string
      required:
        - type
        - resource
      title: cofd spend
      type: object
    CofdActionSpendVitae:
      additionalProperties: false
      description: A point mends 2 bashing or 1 lethal, or adds 2 dice to a Physical Attribute's pools this round (COFD-32).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        for:
          description: Healing, or the Attribute whose pools gain 2 dice a point.
          enum:
            - heal
            - strength
            - dexterity
            - stamina
          type: string
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: spend_vitae
          type: string
      required:
        - type
        - for
      title: cofd spend_vitae
      type: object
    CofdActionStabilize:
      additionalProperties: false
      description: Roll Dexterity + Medicine; one success stops the bleeding (NWOD-39).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Someone who is bleeding, perhaps the actor.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: stabilize
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - target
      title: cofd stabilize
      type: object
    CofdActionStand:
      additionalProperties: false
      description: Use the action to get up (NWOD-22).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: stand
          type: string
      required:
        - type
      title: cofd stand
      type: object
    CofdActionStart:
      additionalProperties: false
      description: Settle surprise and the order of play, and open the first round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        ambushed:
          description: Those who may be surprised; by default, the sides that are not ambushers.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        ambushers:
          description: Those who lie in wait; by default, the sides that are not ambushed.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last. Nobody rolls initiative then.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: start
          type: string
      required:
        - type
      title: cofd start
      type: object
    CofdActionSurrender:
      additionalProperties: false
      description: Give up, on anyone's turn. The other side gets its intent (COFD-11).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: surrender
          type: string
      required:
        - type
      title: cofd surrender
      type: object
    CofdActionTest:
      additionalProperties: false
      description: Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        against:
          additionalProperties: false
          description: Someone who resists, which makes it a contest.
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: The difficulty, as the system reads it.
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reflexive:
          description: Use no action, on anyone's turn.
          type: boolean
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        traits:
          description: The traits that make the pool.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: test
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - traits
      title: cofd test
      type: object
    CofdActionUndo:
      additionalProperties: false
      description: Take back the last command or edit that still stands, whole. The log keeps both events, and the next roll is new.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        seq:
          description: Undo only if this event belongs to the last command that stands.
          maximum: 1000000
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: undo
          type: string
      required:
        - type
      title: cofd undo
      type: object
    CofdArmor:
      anyOf:
        - enum:
            - reinforced_clothing
            - kevlar_vest
            - flak_jacket
            - riot_gear
            - leather
            - chainmail
            - plate
          type: string
        - additionalProperties: false
          properties:
            ballistic:
              description: The rating against firearms and bows.
              maximum: 20
              minimum: 0
              type: integer
            base:
              description: The catalogue id whose numbers it starts from.
              maxLength: 200
              type: string
            bulletproof:
              description: It makes firearm damage bashing, in a game that has that rule.
              type: boolean
            covers:
              description: A called shot at any other part ignores it.
              items:
                enum:
                  - torso
                  - arms
                  - legs
                  - hands
                  - head
                  - eyes
                type: string
              maxItems: 6
              minItems: 0
              type: array
            defense:
              description: What it does to Defense.
              maximum: 0
              minimum: -10
              type: integer
            general:
              maximum: 20
              minimum: 0
              type: integer
            id:
              description: What actions call it. If it is in the catalogue, it is also the base.
              maxLength: 80
              type: string
            name:
              maxLength: 200
              type: string
            speed:
              description: What it does to Speed.
              maximum: 0
              minimum: -20
              type: integer
          type: object
    CofdArrival:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        ambushed:
          description: A late arrival who may be surprised.
          type: boolean
        armor:
          $ref: '#/components/schemas/CofdArmor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - covering_fire
                  - grapple_move
                  - resist
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - covering_fire
                  - grapple_move
                  - resist
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        dice:
          additionalProperties:
            $ref: '#/components/schemas/EnteredDice'
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        healing_minutes:
          additionalProperties: false
          description: How long a box takes to heal, for those who mend faster than mortals.
          properties:
            aggravated:
              maximum: 5256000
              minimum: 1
              type: integer
            bashing:
              maximum: 5256000
              minimum: 1
              type: integer
            lethal:
              maximum: 5256000
              minimum: 1
              type: integer
          type: object
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - lethal
                  - bashing
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        intent:
          additionalProperties: false
          description: What the combatant wants from the fight, and how far they will go.
          properties:
            harm:
              description: The worst that they mean to do; lethal, with a warning, if left out.
              enum:
                - none
                - bashing
                - lethal
                - kill
              type: string
            text:
              maxLength: 500
              type: string
            wanton:
              description: Violence for its own sake.
              type: boolean
          type: object
        kind:
          enum:
            - mortal
            - supernatural
            - monster
            - vampire
            - ghoul
            - werewolf
            - ghost
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - defense
              - speed
              - initiative
              - initiative_modifier
              - willpower
              - size
              - vitae
              - essence
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - minutes
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - willpower
              - vitae
              - essence
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - intelligence
              - wits
              - resolve
              - strength
              - dexterity
              - stamina
              - presence
              - manipulation
              - composure
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
              - ambidextrous
              - quick_draw
              - fast_reflexes
              - fleet_of_foot
              - iron_stamina
              - size
              - auspex
              - celerity
              - dominate
              - majesty
              - nightmare
              - obfuscate
              - protean
              - resilience
              - vigor
              - blood_potency
              - humanity
              - primal_urge
              - power
              - finesse
              - resistance
              - rank
              - defensive_combat_brawl
              - defensive_combat_weaponry
              - fighting_finesse
              - giant
              - small_framed
              - iron_skin
              - cheap_shot
              - choke_hold
              - martial_arts
              - street_fighting
              - heavy_weapons
              - light_weapons
              - marksmanship
              - firefight
              - grappling
              - armed_defense
              - unarmed_defense
              - integrity
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/CofdWeapon'
          maxItems: 20
          minItems: 0
          type: array
      type: object
    CofdNewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/CofdArmor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - covering_fire
                  - grapple_move
                  - resist
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - covering_fire
                  - grapple_move
                  - resist
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        healing_minutes:
          additionalProperties: false
          description: How long a box takes to heal, for those who mend faster than mortals.
          properties:
            aggravated:
              maximum: 5256000
              minimum: 1
              type: integer
            bashing:
              maximum: 5256000
              minimum: 1
              type: integer
            lethal:
              maximum: 5256000
              minimum: 1
              type: integer
          type: object
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - lethal
                  - bashing
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        intent:
          additionalProperties: false
          description: What the combatant wants from the fight, and how far they will go.
          properties:
            harm:
              description: The worst that they mean to do; lethal, with a warning, if left out.
              enum:
                - none
                - bashing
                - lethal
                - kill
              type: string
            text:
              maxLength: 500
              type: string
            wanton:
              description: Violence for its own sake.
              type: boolean
          type: object
        kind:
          enum:
            - mortal
            - supernatural
            - monster
            - vampire
            - ghoul
            - werewolf
            - ghost
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - defense
              - speed
              - initiative
              - initiative_modifier
              - willpower
              - size
              - vitae
              - essence
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - minutes
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - willpower
              - vitae
              - essence
          type: object
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: cofd
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - intelligence
              - wits
              - resolve
              - strength
              - dexterity
              - stamina
              - presence
              - manipulation
              - composure
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
              - ambidextrous
              - quick_draw
              - fast_reflexes
              - fleet_of_foot
              - iron_stamina
              - size
              - auspex
              - celerity
              - dominate
              - majesty
              - nightmare
              - obfuscate
              - protean
              - resilience
              - vigor
              - blood_potency
              - humanity
              - primal_urge
              - power
              - finesse
              - resistance
              - rank
              - defensive_combat_brawl
              - defensive_combat_weaponry
              - fighting_finesse
              - giant
              - small_framed
              - iron_skin
              - cheap_shot
              - choke_hold
              - martial_arts
              - street_fighting
              - heavy_weapons
              - light_weapons
              - marksmanship
              - firefight
              - grappling
              - armed_defense
              - unarmed_defense
              - integrity
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/CofdWeapon'
          maxItems: 20
          minItems: 0
          type: array
      required:
        - name
        - system
      type: object
    CofdNewCombatant:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/CofdArmor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - covering_fire
                  - grapple_move
                  - resist
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - covering_fire
                  - grapple_move
                  - resist
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        healing_minutes:
          additionalProperties: false
          description: How long a box takes to heal, for those who mend faster than mortals.
          properties:
            aggravated:
              maximum: 5256000
              minimum: 1
              type: integer
            bashing:
              maximum: 5256000
              minimum: 1
              type: integer
            lethal:
              maximum: 5256000
              minimum: 1
              type: integer
          type: object
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - lethal
                  - bashing
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        intent:
          additionalProperties: false
          description: What the combatant wants from the fight, and how far they will go.
          properties:
            harm:
              description: The worst that they mean to do; lethal, with a warning, if left out.
              enum:
                - none
                - bashing
                - lethal
                - kill
              type: string
            text:
              maxLength: 500
              type: string
            wanton:
              description: Violence for its own sake.
              type: boolean
          type: object
        kind:
          enum:
            - mortal
            - supernatural
            - monster
            - vampire
            - ghoul
            - werewolf
            - ghost
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - defense
              - speed
              - initiative
              - initiative_modifier
              - willpower
              - size
              - vitae
              - essence
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - minutes
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - willpower
              - vitae
              - essence
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - intelligence
              - wits
              - resolve
              - strength
              - dexterity
              - stamina
              - presence
              - manipulation
              - composure
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
              - ambidextrous
              - quick_draw
              - fast_reflexes
              - fleet_of_foot
              - iron_stamina
              - size
              - auspex
              - celerity
              - dominate
              - majesty
              - nightmare
              - obfuscate
              - protean
              - resilience
              - vigor
              - blood_potency
              - humanity
              - primal_urge
              - power
              - finesse
              - resistance
              - rank
              - defensive_combat_brawl
              - defensive_combat_weaponry
              - fighting_finesse
              - giant
              - small_framed
              - iron_skin
              - cheap_shot
              - choke_hold
              - martial_arts
              - street_fighting
              - heavy_weapons
              - light_weapons
              - marksmanship
              - firefight
              - grappling
              - armed_defense
              - unarmed_defense
              - integrity
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/CofdWeapon'
          maxItems: 20
          minItems: 0
          type: array
      type: object
    CofdNewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        combatants:
          items:
            $ref: '#/components/schemas/CofdNewCombatant'
          maxItems: 200
          minItems: 0
          type: array
        external_id:
          description: Your own id for it, unique in the account.
          maxLength: 200
          type: string
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        open:
          description: Let the tokens of its player characters in before it starts.
          type: boolean
        options:
          $ref: '#/components/schemas/CofdOptions'
        preset:
          description: house, if left out. In a patch, a new preset resets the system's options.
          enum:
            - house
            - book
          type: string
        seed:
          $ref: '#/components/schemas/Seed'
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: cofd
          type: string
      required:
        - system
      type: object
    CofdOptions:
      additionalProperties: false
      properties:
        armor:
          description: Whether armor comes off the pool, or off the damage (COFD-14).
          enum:
            - dice
            - damage
          type: string
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        beaten_down:
          description: Wounds can beat the fight out of someone (COFD-9).
          type: boolean
        beaten_down_cost:
          description: How often the Beaten Down pay Willpower to fight on (COFD-9).
          enum:
            - once
            - each_action
          type: string
        blunt_weapons:
          description: The damage of a blunt weapon (COFD-13).
          enum:
            - bashing
            - lethal
          type: string
        consciousness:
          description: How often a full track calls for the roll (COFD-29).
          enum:
            - once
            - each_turn
          type: string
        covering_fire:
          description: Whether one who stands in covering fire is attacked, or takes its successes (COFD-19).
          enum:
            - burst
            - successes
          type: string
        delay_lasts:
          description: How long the place that a delay leads to is kept (COFD-7).
          enum:
            - round
            - fight
          type: string
        dodge_cancels:
          description: What the successes of a Dodge take from the attacker (COFD-16).
          enum:
            - dice
            - successes
          type: string
        draw_takes:
          description: Whether drawing uses the move as well as the action (COFD-26).
          enum:
            - turn
            - action
          type: string
        end_spent_turns:
          description: Whether a turn ends by itself once its last action is used.
          type: boolean
        enforce_turns:
          description: When false, acting out of turn or past the budget is a warning, not a refusal.
          type: boolean
        grapple_damage:
          description: The damage type of a controlled weapon in a grapple (COFD-27).
          enum:
            - bashing
            - weapon
          type: string
        medium_burst_penalty:
          description: Which targets of a medium burst cost a die (COFD-18).
          enum:
            - extra_targets
            - all_targets
          type: string
        npc_detail:
          description: How much players and spectators see of those who are not player characters.
          enum:
            - rough
            - full
          type: string
        prompt_seconds:
          description: A prompt that has waited so long takes its default; 0 is never.
          maximum: 86400
          minimum: 0
          type: integer
        reckless_needs_defense:
          description: No charge or all-out attack once Defense was used this round (NWOD-20).
          type: boolean
        rule_of_five:
          description: Whether modifiers are held to five dice in sum, or one by one (COFD-4).
          enum:
            - total
            - each
          type: string
        surprise:
          description: Whether one success notices an ambush, or it must beat the ambushers' stealth (COFD-6).
          enum:
            - simple
            - contested
          type: string
        surrender_willpower:
          description: Surrender gives a point of Willpower back (COFD-11).
          type: boolean
        weapon_initiative:
          description: A ready weapon's penalty lowers its wielder's place (COFD-5).
          type: boolean
        weapon_rating:
          description: Whether a weapon adds to the pool, or to the damage of a hit (COFD-13).
          enum:
            - dice
            - damage
          type: string
      type: object
    CofdPool:
      additionalProperties: false
      properties:
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        pool:
          description: The final number of dice.
          maximum: 100
          minimum: -100
          type: integer
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        system:
          const: cofd
          type: string
      required:
        - system
        - pool
      type: object
    CofdWeapon:
      anyOf:
        - enum:
            - unarmed
            - light_revolver
            - heavy_revolver
            - light_pistol
            - heavy_pistol
            - small_smg
            - large_smg
            - rifle
            - assault_rifle
            - shotgun
            - crossbow
            - sap
            - brass_knuckles
            - baton
            - crowbar
            - chain
            - knife
            - rapier
            - machete
            - hatchet
            - fire_axe
            - chainsaw
            - stake
            - spear
            - silver_knife
            - torch
            - molotov
          type: string
        - additionalProperties: false
          properties:
            again:
              description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
              maximum: 10
              minimum: 0
              type: integer
            ammo:
              description: Full, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            automatic:
              description: It can fire bursts.
              type: boolean
            base:
              description: The catalogue id whose numbers it starts from.
              maxLength: 200
              type: string
            blessed:
              description: It wounds a ghost.
              type: boolean
            blunt:
              description: Its lethal damage is bashing, unless the option blunt_weapons says otherwise.
              type: boolean
            brawl:
              description: A melee weapon that is used with Brawl.
              type: boolean
            burning:
              description: A hit sets the condition burning, with this value.
              maximum: 20
              minimum: 0
              type: integer
            capacity:
              description: The rounds that it holds; with 0 none are counted.
              maximum: 1000
              minimum: 0
              type: integer
            damage_type:
              enum:
                - bashing
                - lethal
                - aggravated
              type: string
            dropped:
              type: boolean
            fire:
              description: 'It burns: lethal to the living, and aggravated to a vampire.'
              type: boolean
            id:
              description: What actions call it. If it is in the catalogue, it is also the base.
              maxLength: 80
              type: string
            improvised:
              description: It costs a die.
              type: boolean
            initiative:
              description: Its penalty, with the option weapon_initiative.
              maximum: 0
              minimum: -20
              type: integer
            jammed:
              type: boolean
            knockdown:
              type: boolean
            min_strength:
              description: A weaker wielder loses a die.
              maximum: 10
              minimum: 0
              type: integer
            name:
              maxLength: 200
              type: string
            piercing:
              description: The armor that it ignores.
              maximum: 20
              minimum: 0
              type: integer
            range:
              description: Short range in yards; with 0 it is that of a throw.
              maximum: 5000
              minimum: 0
              type: integer
            rating:
              description: The weapon's dice, or its damage where the options say so.
              maximum: 20
              minimum: 0
              type: integer
            ready:
              description: By default, only the first weapon is.
              type: boolean
            reload_actions:
              maximum: 20
              minimum: 1
              type: integer
            round_by_round:
              description: Reloading it costs Defense, unless with a speedloader.
              type: boolean
            silver:
              description: It is aggravated to a werewolf.
              type: boolean
            stun:
              type: boolean
            supernatural:
              description: It is not mundane, and wounds as fangs do.
              type: boolean
            two_handed:
              description: A melee weapon for the style Heavy Weapons.
              type: boolean
            type:
              description: It decides the pool, and which armor rating counts.
              enum:
                - melee
                - thrown
                - firearm
                - bow
              type: string
          type: object
    Combatant:
      anyOf:
        - $ref: '#/components/schemas/FullCombatant'
        - $ref: '#/components/schemas/RoughCombatant'
    CombatantChange:
      anyOf:
        - additionalProperties: true
          properties:
            actions_left:
              type: integer
            armor:
              anyOf:
                - $ref: '#/components/schemas/Gear'
                - type: "null"
            character:
              type:
                - string
                - "null"
            clan:
              description: This and specialties, merits, notes and tags are only shown to the combatant's player and the Storyteller.
              type: string
            conditions:
              items:
                $ref: '#/components/schemas/Condition'
              type: array
            control:
              $ref: '#/components/schemas/Control'
            custom_traits:
              additionalProperties:
                type: integer
              type: object
            derived:
              additionalProperties:
                type: integer
              type: object
            detail:
              enum:
                - full
              type: string
            external_id:
              type:
                - string
                - "null"
            health:
              $ref: '#/components/schemas/Track'
            hidden:
              type: boolean
            id:
              type: string
            initiative:
              type:
                - integer
                - "null"
            kind:
              type: string
            merits:
              additionalProperties:
                type: integer
              type: object
            metadata:
              additionalProperties: true
              type: object
            name:
              type: string
            notes:
              type: string
            overrides:
              additionalProperties:
                type: integer
              type: object
            player:
              type: boolean
            pools:
              additionalProperties:
                type: integer
              type: object
            powers:
              description: Those that are listed on the sheet; dots may give more.
              items:
                type: string
              type: array
            resource_max:
              additionalProperties:
                type: integer
              type: object
            resources:
              additionalProperties:
                type: integer
              type: object
            side:
              type: string
            specialties:
              additionalProperties:
                items:
                  type: string
                type: array
              type: object
            status:
              enum:
                - active
                - incapacitated
                - unconscious
                - dying
                - torpor
                - dead
                - surrendered
                - fled
              type: string
            tags:
              items:
                type: string
              type: array
            traits:
              additionalProperties:
                type: integer
              description: Those that were given; the rest have their defaults.
              type: object
            weapons:
              items:
                $ref: '#/components/schemas/Weapon'
              type: array
          required:
            - id
          type: object
        - properties:
            conditions:
              items:
                $ref: '#/components/schemas/Condition'
              type: array
            detail:
              enum:
                - rough
              type: string
            external_id:
              type:
                - string
                - "null"
            health:
              properties:
                level:
                  enum:
                    - unhurt
                    - hurt
                    - wounded
                    - critical
                    - down
                  type: string
              required:
                - level
              type: object
            id:
              type: string
            name:
              type: string
            side:
              type: string
            status:
              enum:
                - active
                - incapacitated
                - unconscious
                - dying
                - torpor
                - dead
                - surrendered
                - fled
              type: string
          required:
            - id
          type: object
    CombatantList:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Combatant'
          type: array
        next:
          description: Always null.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    CombatantPatch:
      description: A JSON merge patch of a combatant, with the fields of a new one. Lists are replaced whole.
      type: object
    Completion:
      properties:
        description:
          type: string
        kind:
          enum:
            - combatant
            - side
            - verb
            - power
            - resource
            - choice
            - flag
            - value
            - key
            - clause
          type: string
        line:
          description: The whole line, with this word in place of the unfinished one.
          type: string
        word:
          description: What to show in a list.
          type: string
      required:
        - word
        - kind
        - description
        - line
      type: object
    Completions:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Completion'
          type: array
      required:
        - items
      type: object
    Condition:
      properties:
        by:
          description: The other party, as in a grapple.
          type: string
        effects:
          description: Those that the Storyteller gave it.
          items: {}
          type: array
        form:
          description: Which of its forms a power has taken.
          type: string
        modifiers:
          items:
            $ref: '#/components/schemas/Modifier'
          type: array
        name:
          type: string
        rounds_left:
          type:
            - integer
            - "null"
        until:
          description: It ends as its bearer's next turn starts, or ends.
          enum:
            - turn_start
            - turn_end
          type: string
        value:
          type: integer
      required:
        - name
        - rounds_left
      type: object
    Control:
      properties:
        ask:
          description: The choices that pause the action; * is all.
          items:
            type: string
          type: array
        defaults:
          additionalProperties:
            type: string
          description: Standing answers, by choice.
          type: object
        dice:
          description: With manual, each of this combatant's rolls pauses the action.
          type: string
      required:
        - ask
        - dice
        - defaults
      type: object
    Damage:
      properties:
        after:
          type: string
        amount:
          type: integer
        before:
          type: string
        damage_type:
          type: string
        kind:
          enum:
            - damage
            - healing
          type: string
        source:
          type:
            - string
            - "null"
        steps:
          description: Their amounts add up to the amount.
          items:
            $ref: '#/components/schemas/Step'
          type: array
        target:
          type: string
        track:
          description: health, unless the system has a second track.
          type: string
        weapon:
          type:
            - string
            - "null"
      required:
        - kind
        - source
        - target
        - weapon
        - track
        - steps
      type: object
    DamageRow:
      properties:
        after:
          type: string
        amount:
          type: integer
        at:
          format: date-time
          type: string
        before:
          type: string
        damage_type:
          type: string
        kind:
          enum:
            - damage
            - healing
          type: string
        round:
          type: integer
        seq:
          type: integer
        source:
          type:
            - string
            - "null"
        steps:
          description: Their amounts add up to the amount.
          items:
            $ref: '#/components/schemas/Step'
          type: array
        target:
          type: string
        track:
          description: health, unless the system has a second track.
          type: string
        undone:
          type: boolean
        weapon:
          type:
            - string
            - "null"
      required:
        - seq
        - round
        - at
        - kind
        - source
        - target
        - weapon
        - track
        - steps
        - undone
      type: object
    DamageRowPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/DamageRow'
          type: array
        next:
          description: The cursor of the next page, or null after the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    DamageType:
      properties:
        mark:
          type: string
        name:
          type: string
      required:
        - name
        - mark
      type: object
    Description:
      properties:
        actions:
          items:
            $ref: '#/components/schemas/ActionDescription'
          type: array
        armor:
          items:
            $ref: '#/components/schemas/Gear'
          type: array
        choices:
          items:
            $ref: '#/components/schemas/Named'
          type: array
        combatant_schema:
          additionalProperties: {}
          description: The JSON Schema of a new combatant.
          type: object
        conditions:
          items:
            $ref: '#/components/schemas/Named'
          type: array
        damage_types:
          description: The worst first.
          items:
            $ref: '#/components/schemas/DamageType'
          type: array
        description:
          type: string
        id:
          type: string
        kinds:
          description: The default first.
          items:
            type: string
          type: array
        name:
          type: string
        options:
          additionalProperties: {}
          description: A JSON Schema for each option, with its default.
          type: object
        overrides:
          items:
            type: string
          type: array
        phases:
          items:
            type: string
          type: array
        presets:
          additionalProperties:
            $ref: '#/components/schemas/Options'
          type: object
        resources:
          items:
            type: string
          type: array
        rolls:
          items:
            $ref: '#/components/schemas/Named'
          type: array
        stock:
          description: 'Ready-made combatants: each is an id, for a new combatant''s stock, with its sheet.'
          items:
            additionalProperties: {}
            type: object
          type: array
        traits:
          items:
            $ref: '#/components/schemas/Trait'
          type: array
        weapons:
          items:
            $ref: '#/components/schemas/Gear'
          type: array
      required:
        - id
        - name
        - description
        - kinds
        - options
        - presets
        - traits
        - resources
        - overrides
        - phases
        - damage_types
        - actions
        - rolls
        - choices
        - weapons
        - armor
        - conditions
        - stock
        - combatant_schema
      type: object
    DescriptionPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/ListedSystem'
          type: array
        next:
          description: The cursor of the next page, or null after the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    Effect:
      properties:
        combatant:
          type: string
        detail:
          type: string
        type:
          type: string
      required:
        - type
        - combatant
        - detail
      type: object
    Encounter:
      properties:
        character_supplements:
          description: Those that came with characters of the roster. Only the Storyteller gets them.
          items:
            $ref: '#/components/schemas/Supplement'
          type: array
        combatants:
          items:
            $ref: '#/components/schemas/Combatant'
          type: array
        created_at:
          format: date-time
          type: string
        external_id:
          type:
            - string
            - "null"
        id:
          type: string
        metadata:
          additionalProperties: true
          type: object
        name:
          type: string
        notes:
          items:
            $ref: '#/components/schemas/Notice'
          type: array
        open:
          description: The tokens of its player characters are let in before it starts.
          type: boolean
        options:
          $ref: '#/components/schemas/Options'
          description: Every option, resolved.
        outcome:
          anyOf:
            - $ref: '#/components/schemas/Outcome'
            - type: "null"
        preset:
          type: string
        prompts:
          items:
            $ref: '#/components/schemas/Prompt'
          type: array
        seeded:
          type: boolean
        status:
          enum:
            - setup
            - active
            - ended
          type: string
        supplements:
          description: The house rules, as they were copied in. Only the Storyteller gets them.
          items:
            $ref: '#/components/schemas/Supplement'
          type: array
        system:
          type: string
        turn:
          $ref: '#/components/schemas/Turn'
        version:
          description: The seq of the last event.
          type: integer
        warnings:
          description: What was assumed of the cast. Only in the reply that makes the encounter, and only if there are any.
          items:
            $ref: '#/components/schemas/Notice'
          type: array
      required:
        - id
        - version
        - system
        - name
        - external_id
        - metadata
        - preset
        - options
        - status
        - open
        - turn
        - prompts
        - outcome
        - notes
        - seeded
        - combatants
        - created_at
      type: object
    EncounterFile:
      properties:
        checksum:
          description: Of the encounter and the events, however they are laid out. Take it out of a file that you edit.
          type: string
        encounter:
          description: The state, as it is stored.
          type: object
        events:
          description: The log from its first event. A string is a run of events, a line each, in gzip and base64.
          items:
            anyOf:
              - type: object
              - type: string
          type: array
        format:
          const: affray.encounter
          type: string
        version:
          description: A server reads its own version and all earlier ones.
          type: integer
      required:
        - format
        - version
        - encounter
        - events
      type: object
    EncounterPatch:
      description: A JSON merge patch of name, external_id, metadata, open, preset, options and supplements.
      type: object
    EncounterSummary:
      properties:
        created_at:
          format: date-time
          type: string
        external_id:
          type:
            - string
            - "null"
        id:
          type: string
        metadata:
          additionalProperties: true
          type: object
        name:
          type: string
        status:
          enum:
            - setup
            - active
            - ended
          type: string
        system:
          type: string
        version:
          type: integer
      required:
        - id
        - version
        - system
        - name
        - external_id
        - metadata
        - status
        - created_at
      type: object
    EncounterSummaryPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/EncounterSummary'
          type: array
        next:
          description: The cursor of the next page, or null after the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    EnteredDice:
      anyOf:
        - items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        - maximum: 200
          minimum: 0
          type: integer
        - additionalProperties: false
          properties:
            extra:
              description: 'In an amend: only the dice that the roll needs beside those that fell.'
              items:
                maximum: 10
                minimum: 0
                type: integer
              maxItems: 500
              minItems: 0
              type: array
            faces:
              description: The first throw, then each re-rolled or added die.
              items:
                maximum: 10
                minimum: 0
                type: integer
              maxItems: 500
              minItems: 0
              type: array
            outcome:
              description: What a count cannot tell, such as a botch.
              maxLength: 200
              type: string
              x-names: outcome
            successes:
              description: The successes that the dice showed.
              maximum: 200
              minimum: 0
              type: integer
            total:
              description: 'For initiative and tables: the die and its bonus together.'
              maximum: 200
              minimum: -100
              type: integer
          type: object
    Event:
      properties:
        action:
          $ref: '#/components/schemas/ActionRef'
        actor:
          type:
            - string
            - "null"
        amends:
          description: 'For an amend: the event of the command that this one takes the place of.'
          type: integer
        at:
          format: date-time
          type: string
        by:
          enum:
            - storyteller
            - player
            - auto
            - timer
          type: string
        combatants:
          description: The id and the changed fields of each. One that has detail is whole, and replaces what the client had.
          items:
            $ref: '#/components/schemas/CombatantChange'
          type: array
        command:
          additionalProperties: true
          description: The body as it was sent. Others than its sender and the Storyteller get only its type.
          type: object
        damage:
          items:
            $ref: '#/components/schemas/Damage'
          type: array
        effects:
          items:
            $ref: '#/components/schemas/Effect'
          type: array
        encounter:
          additionalProperties: true
          description: The encounter's other fields that changed.
          type: object
        outcome:
          anyOf:
            - $ref: '#/components/schemas/Outcome'
            - type: "null"
        played:
          description: 'On the last event of an auto, for the Storyteller: the seq of each event that it played.'
          items:
            type: integer
          type: array
        prompts:
          items:
            $ref: '#/components/schemas/Prompt'
          type: array
        removed:
          items:
            type: string
          type: array
        rolls:
          items:
            $ref: '#/components/schemas/SeenRoll'
          type: array
        seq:
          type: integer
        status:
          enum:
            - setup
            - active
            - ended
          type: string
        summary:
          type: string
        turn:
          $ref: '#/components/schemas/Turn'
        type:
          type: string
        undoes:
          description: The events that an undo or an amend takes back.
          items:
            type: integer
          type: array
        warnings:
          items:
            $ref: '#/components/schemas/Notice'
          type: array
      required:
        - seq
        - at
        - type
        - actor
        - by
        - command
        - action
        - undoes
        - summary
        - rolls
        - damage
        - effects
        - warnings
        - combatants
        - removed
        - encounter
        - status
        - turn
        - prompts
        - outcome
      type: object
    EventPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Event'
          type: array
        last_seq:
          description: 'How far the log was read: the next after. On the last page it is the encounter''s version; with order=desc, on the first.'
          type: integer
        next:
          description: The cursor of the next page, or null after the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
        - last_seq
      type: object
    Fate:
      properties:
        conditions:
          additionalProperties:
            type: number
          description: The chance of each condition that they may have, those that they have now included.
          type: object
        damage:
          description: The chance of taking exactly 0, 1, 2... points, of any type, after all mitigation. A tail under 1e-12 is left off.
          items:
            type: number
          type: array
        mean_damage:
          type: number
        status:
          additionalProperties:
            type: number
          description: The chance of each status that they may have.
          type: object
      required:
        - damage
        - mean_damage
        - status
        - conditions
      type: object
    Fault:
      properties:
        detail:
          type: string
        pointer:
          description: A JSON Pointer into the body, or the name of a query parameter or header.
          type: string
      required:
        - pointer
        - detail
      type: object
    FighterOdds:
      properties:
        dead:
          type: number
        down:
          description: Ends the fight unable to act, other than by fleeing or surrender. The dead are down too.
          type: number
        mean_damage_dealt:
          type: number
        mean_damage_taken:
          type: number
      required:
        - down
        - dead
        - mean_damage_taken
        - mean_damage_dealt
      type: object
    FullCombatant:
      additionalProperties: true
      properties:
        actions_left:
          type: integer
        armor:
          anyOf:
            - $ref: '#/components/schemas/Gear'
            - type: "null"
        character:
          type:
            - string
            - "null"
        clan:
          description: This and specialties, merits, notes and tags are only shown to the combatant's player and the Storyteller.
          type: string
        conditions:
          items:
            $ref: '#/components/schemas/Condition'
          type: array
        control:
          $ref: '#/components/schemas/Control'
        custom_traits:
          additionalProperties:
            type: integer
          type: object
        derived:
          additionalProperties:
            type: integer
          type: object
        detail:
          enum:
            - full
          type: string
        external_id:
          type:
            - string
            - "null"
        health:
          $ref: '#/components/schemas/Track'
        hidden:
          type: boolean
        id:
          type: string
        initiative:
          type:
            - integer
            - "null"
        kind:
          type: string
        merits:
          additionalProperties:
            type: integer
          type: object
        metadata:
          additionalProperties: true
          type: object
        name:
          type: string
        notes:
          type: string
        overrides:
          additionalProperties:
            type: integer
          type: object
        player:
          type: boolean
        pools:
          additionalProperties:
            type: integer
          type: object
        powers:
          description: Those that are listed on the sheet; dots may give more.
          items:
            type: string
          type: array
        resource_max:
          additionalProperties:
            type: integer
          type: object
        resources:
          additionalProperties:
            type: integer
          type: object
        side:
          type: string
        specialties:
          additionalProperties:
            items:
              type: string
            type: array
          type: object
        status:
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        tags:
          items:
            type: string
          type: array
        traits:
          additionalProperties:
            type: integer
          description: Those that were given; the rest have their defaults.
          type: object
        weapons:
          items:
            $ref: '#/components/schemas/Weapon'
          type: array
      required:
        - id
        - name
        - side
        - kind
        - player
        - hidden
        - external_id
        - character
        - metadata
        - detail
        - traits
        - custom_traits
        - pools
        - overrides
        - weapons
        - armor
        - control
        - health
        - resources
        - resource_max
        - conditions
        - status
        - initiative
        - actions_left
        - derived
      type: object
    Gear:
      additionalProperties: true
      properties:
        base:
          description: The catalogue id that it was made from.
          type:
            - string
            - "null"
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
        - base
      type: object
    GivenAnswer:
      anyOf:
        - maxLength: 200
          type: string
          x-names: answer
        - items:
            maximum: 499
            minimum: 0
            type: integer
          maxItems: 100
          minItems: 0
          type: array
    Health:
      properties:
        status:
          enum:
            - ok
          type: string
      required:
        - status
      type: object
    ImportedCharacters:
      properties:
        created:
          type: integer
        format:
          enum:
            - foundry_wod5e
            - foundry_worldofdarkness
            - foundry_mta
            - progeny
            - csv
            - xlsx
            - text
            - affray
            - mixed
          type: string
        items:
          items:
            $ref: '#/components/schemas/Character'
          type: array
        updated:
          description: How many were in the roster already, whether or not the file changed them.
          type: integer
        warnings:
          description: What was assumed or left out.
          items:
            $ref: '#/components/schemas/Notice'
          type: array
      required:
        - format
        - items
        - created
        - updated
        - warnings
      type: object
    ImportedSheet:
      description: 'One character as the importer reads it, to start from: a tabletop''s actor, or the text of a stat block. Other fields are merged over it.'
    Key:
      properties:
        account:
          description: The name of its account.
          type: string
        created_at:
          format: date-time
          type: string
        id:
          type: string
        key:
          description: Shown only when the key is made.
          type: string
        name:
          type: string
        revoked:
          type: boolean
      required:
        - id
        - account
        - name
        - created_at
        - revoked
      type: object
    KeyPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Key'
          type: array
        next:
          description: The cursor of the next page, or null after the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    LarpAction:
      anyOf:
        - $ref: '#/components/schemas/LarpActionAttack'
        - $ref: '#/components/schemas/LarpActionAim'
        - $ref: '#/components/schemas/LarpActionActiveDefense'
        - $ref: '#/components/schemas/LarpActionBoost'
        - $ref: '#/components/schemas/LarpActionFeed'
        - $ref: '#/components/schemas/LarpActionHeal'
        - $ref: '#/components/schemas/LarpActionMove'
        - $ref: '#/components/schemas/LarpActionMoveOther'
        - $ref: '#/components/schemas/LarpActionLeave'
        - $ref: '#/components/schemas/LarpActionDiscipline'
        - $ref: '#/components/schemas/LarpActionFinish'
        - $ref: '#/components/schemas/LarpActionDiablerize'
        - $ref: '#/components/schemas/LarpActionDraw'
        - $ref: '#/components/schemas/LarpActionDrop'
        - $ref: '#/components/schemas/LarpActionTest'
        - $ref: '#/components/schemas/LarpActionActivate'
        - $ref: '#/components/schemas/LarpActionExtinguish'
        - $ref: '#/components/schemas/LarpActionDeactivate'
        - $ref: '#/components/schemas/LarpActionSpend'
        - $ref: '#/components/schemas/LarpActionEndTurn'
        - $ref: '#/components/schemas/LarpActionAnswer'
        - $ref: '#/components/schemas/LarpActionNote'
        - $ref: '#/components/schemas/LarpActionStart'
        - $ref: '#/components/schemas/LarpActionNextRound'
        - $ref: '#/components/schemas/LarpActionReorder'
        - $ref: '#/components/schemas/LarpActionEnd'
        - $ref: '#/components/schemas/LarpActionSave'
        - $ref: '#/components/schemas/LarpActionUndo'
        - $ref: '#/components/schemas/LarpActionAmend'
        - $ref: '#/components/schemas/LarpActionAuto'
        - $ref: '#/components/schemas/LarpActionApplyDamage'
        - $ref: '#/components/schemas/LarpActionApplyHealing'
        - $ref: '#/components/schemas/LarpActionSetCondition'
        - $ref: '#/components/schemas/LarpActionClearCondition'
        - $ref: '#/components/schemas/LarpActionAdjust'
        - $ref: '#/components/schemas/LarpActionPassTime'
        - $ref: '#/components/schemas/LarpActionRest'
    LarpActionActivate:
      additionalProperties: false
      description: Pay for a power, roll it and apply its effects. The power says whether it uses the action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        against:
          additionalProperties: false
          description: 'For such a power: someone who resists.'
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cost:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: 'For a listed power that the rules do not know: what it costs.'
          maxProperties: 4
          type: object
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: 'For such a power: the difficulty of that roll.'
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        form:
          description: Where the power has several; its first, if left out.
          maxLength: 200
          type: string
          x-names: form
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: Where the user picks the cost; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        power:
          description: The id of one of the combatant's powers.
          maxLength: 200
          type: string
          x-names: power
        reflexive:
          description: 'For such a power: it uses no action.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: For a power that takes several.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        text:
          description: The order that a compelling power gives, or any note for the log.
          maxLength: 500
          type: string
        traits:
          description: 'For such a power: its pool, if it is rolled.'
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: activate
          type: string
      required:
        - type
        - power
      title: larp activate
      type: object
    LarpActionActiveDefense:
      additionalProperties: false
      description: Add Brawl, Melee or Athletics to every defence this round. It cannot share a round with feeding.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        skill:
          description: The skill to defend with.
          enum:
            - brawl
            - melee
            - athletics
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: active_defense
          type: string
      required:
        - type
        - skill
      title: larp active_defense
      type: object
    LarpActionAdjust:
      additionalProperties: false
      description: Add to a resource or take from it, within its range, and outside any limit a round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: What to add; less than 0 takes away.
          maximum: 1000
          minimum: -1000
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: Why, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - blood
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: adjust
          type: string
      required:
        - type
        - resource
        - amount
      title: larp adjust
      type: object
    LarpActionAim:
      additionalProperties: false
      description: If the very next action attacks this target, cover does not count. Concealment still does.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: aim
          type: string
      required:
        - type
        - target
      title: larp aim
      type: object
    LarpActionAmend:
      additionalProperties: false
      description: 'Play the last command again with the dice that fell: with more modifiers, a change, other answers or extra dice.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        change:
          $ref: '#/components/schemas/Change'
          description: 'A merge patch over the command: another target, cover, willpower.'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: amend
          type: string
      required:
        - type
      title: larp amend
      type: object
    LarpActionAnswer:
      additionalProperties: false
      description: Answer the prompt of a paused action, with a choice, positions, faces, successes or a total.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        choice:
          description: The value of one of the prompt's choices.
          maxLength: 200
          type: string
          x-names: answer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        extra:
          description: 'In an amend: only the dice that the roll needs beside those that fell.'
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        faces:
          description: The first throw, then each re-rolled or added die.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        outcome:
          description: What a count cannot tell, such as a botch.
          maxLength: 200
          type: string
          x-names: outcome
        positions:
          description: The dice picked, counted from 0.
          items:
            maximum: 499
            minimum: 0
            type: integer
          maxItems: 100
          minItems: 0
          type: array
        prompt:
          description: The id of the prompt. With nothing else, the default is taken or the server rolls.
          maxLength: 200
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        successes:
          description: The successes that the dice showed.
          maximum: 200
          minimum: 0
          type: integer
        total:
          description: 'For initiative and tables: the die and its bonus together.'
          maximum: 200
          minimum: -100
          type: integer
        type:
          const: answer
          type: string
      required:
        - type
        - prompt
      title: larp answer
      type: object
    LarpActionApplyDamage:
      additionalProperties: false
      description: Mark exactly this damage, with overflow and all that follows from the new track.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: Either this or pool is required.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cause:
          description: What did it. It decides the type if damage_type is left out, or with mitigate.
          enum:
            - impact
            - edged
            - bullet
            - fangs
            - fire
            - sunlight
            - silver
          type: string
        damage_type:
          description: The lightest type, if left out.
          enum:
            - wounds
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        mitigate:
          description: Put it through soak, armor and halving first.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        pool:
          description: Dice to roll as damage for each target; their successes are the amount.
          maximum: 100
          minimum: 1
          type: integer
        reason:
          description: What did it, for the log.
          maxLength: 200
          type: string
        source:
          description: Who dealt it, for the damage log.
          maxLength: 200
          type: string
          x-names: combatant
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: apply_damage
          type: string
      required:
        - type
      title: larp apply_damage
      type: object
    LarpActionApplyHealing:
      additionalProperties: false
      description: Clear up to so many boxes. It does not raise the dead; undo or an edit does.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        damage_type:
          description: The lightest wounds first, if left out.
          enum:
            - wounds
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: apply_healing
          type: string
      required:
        - type
        - amount
      title: larp apply_healing
      type: object
    LarpActionAttack:
      additionalProperties: false
      description: Physical and the weapon's skill against the target's defence. Each net success is a wound, up to the weapon's cap.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        concealment:
          description: The target is concealed, which counts 5 in place of cover.
          type: boolean
        cover:
          description: The target has cover, which counts 2.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        potence:
          description: Uses of Potence to spend, hit or miss. Each adds a wound to a hit.
          maximum: 2
          minimum: 0
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: attack
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
        - target
      title: larp attack
      type: object
    LarpActionAuto:
      additionalProperties: false
      description: Play turns by the combatants' tactics, until the turn comes to anyone else or a prompt opens. Each command that it plays is an event of its own.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: Combatants or sides; all who are not player characters, if left out. Someone hidden must be named by id.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rounds:
          description: Stop once so many rounds have ended; 1, if left out.
          maximum: 20
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: auto
          type: string
      required:
        - type
      title: larp auto
      type: object
    LarpActionBoost:
      additionalProperties: false
      description: Once a combat, drop a step of blood to add blood effectiveness to Physical (to 5 at most) or Reaction (to 10).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stat:
          description: What to raise. Reflexes is another name for Reaction.
          enum:
            - physical
            - reaction
            - reflexes
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: boost
          type: string
      required:
        - type
        - stat
      title: larp boost
      type: object
    LarpActionClearCondition:
      additionalProperties: false
      description: Take a condition away.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        condition:
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: clear_condition
          type: string
      required:
        - type
        - condition
      title: larp clear_condition
      type: object
    LarpActionDeactivate:
      additionalProperties: false
      description: End one of the combatant's powers, on everyone who bears it. It is free.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        power:
          description: A power that the combatant keeps up.
          maxLength: 200
          type: string
          x-names: power
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: deactivate
          type: string
      required:
        - type
        - power
      title: larp deactivate
      type: object
    LarpActionDiablerize:
      additionalProperties: false
      description: 'Spend both actions on a vampire in torpor: drain 2 steps of blood a round, and then take the soul in five rounds in a row.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: diablerize
          type: string
      required:
        - type
        - target
      title: larp diablerize
      type: object
    LarpActionDiscipline:
      additionalProperties: false
      description: Use an active power, with a test if traits are given, and a hunger test if it costs blood.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        against:
          additionalProperties: false
          description: Someone who resists its test.
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        costs_blood:
          description: A hunger test follows.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: The successes that its test needs.
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        eye_contact:
          description: It needs eye contact, which nobody in the combat gives.
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        lasting:
          description: It lasts until the combat ends, and is used once. The command's modifiers last with it.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        name:
          description: potence_attack, fortitude_defense, or any power that the Storyteller rules on.
          maxLength: 200
          type: string
          x-names: power
        ritual:
          description: It comes from a prepared ritual item, and needs no hunger test.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Whom it is used on.
          maxLength: 200
          type: string
          x-names: combatant
        traits:
          description: The pool of its test, if it has one.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 0
          type: array
        type:
          const: discipline
          type: string
      required:
        - type
        - name
      title: larp discipline
      type: object
    LarpActionDraw:
      additionalProperties: false
      description: Ready a weapon, or pick it up. It costs nothing.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        keep:
          description: Keep the other weapon in hand too.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: draw
          type: string
        weapon:
          description: The weapon to ready, or to pick up.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
        - weapon
      title: larp draw
      type: object
    LarpActionDrop:
      additionalProperties: false
      description: Let a ready weapon fall. It is free, on anyone's turn; draw picks it up again.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: drop
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: larp drop
      type: object
    LarpActionEnd:
      additionalProperties: false
      description: End the encounter.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: With save, replace wounds that have changed in the roster since the character joined.
          type: boolean
        save:
          description: Write tracks, resources and lasting conditions back to the roster.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end
          type: string
      required:
        - type
      title: larp end
      type: object
    LarpActionEndTurn:
      additionalProperties: false
      description: Pass the turn on. A turn ends no other way, since a move may follow the action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end_turn
          type: string
      required:
        - type
      title: larp end_turn
      type: object
    LarpActionExtinguish:
      additionalProperties: false
      description: Use the action to put out someone who is burning.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Who is burning; the actor, if left out.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: extinguish
          type: string
      required:
        - type
      title: larp extinguish
      type: object
    LarpActionFeed:
      additionalProperties: false
      description: Physical and Brawl against the target's defence, to take one step of their blood. It cannot share a round with active defence.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        concealment:
          description: The target is concealed, which counts 5 in place of cover.
          type: boolean
        cover:
          description: The target has cover, which counts 2.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: feed
          type: string
      required:
        - type
        - target
      title: larp feed
      type: object
    LarpActionFinish:
      additionalProperties: false
      description: Kill someone who is in torpor.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: finish
          type: string
      required:
        - type
        - target
      title: larp finish
      type: object
    LarpActionHeal:
      additionalProperties: false
      description: Heal as many wounds as blood effectiveness, with a hunger test.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: heal
          type: string
      required:
        - type
      title: larp heal
      type: object
    LarpActionLeave:
      additionalProperties: false
      description: Get away as this round ends, having moved, done nothing aggressive, and been neither attacked nor fed on. It uses no action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: leave
          type: string
      required:
        - type
      title: larp leave
      type: object
    LarpActionMove:
      additionalProperties: false
      description: Move up to 3 metres, and 1 more for each dot of Celerity. What is left over is lost.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: In metres.
          maximum: 1000
          minimum: 0
          type: number
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: move
          type: string
      required:
        - type
        - distance
      title: larp move
      type: object
    LarpActionMoveOther:
      additionalProperties: false
      description: Move someone up to 2 metres, and 1 more for each dot of Potence. Unless they are willing, it takes a hit at close quarters this round, and a win with Physical against Physical.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: In metres.
          maximum: 1000
          minimum: 0
          type: number
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: move_other
          type: string
        willing:
          description: The target lets it happen, so there is no test.
          type: boolean
      required:
        - type
        - target
        - distance
      title: larp move_other
      type: object
    LarpActionNextRound:
      additionalProperties: false
      description: End every turn that is left in this round. What ticks on those turns still ticks.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: next_round
          type: string
      required:
        - type
      title: larp next_round
      type: object
    LarpActionNote:
      additionalProperties: false
      description: Write a line in the log.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        private:
          description: Show it to the Storyteller alone.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        text:
          description: What to write in the log.
          maxLength: 4000
          type: string
        type:
          const: note
          type: string
      required:
        - type
        - text
      title: larp note
      type: object
    LarpActionPassTime:
      additionalProperties: false
      description: 'Let time go by for everyone: bleeding, healing and whatever wears off.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        days:
          maximum: 3650
          minimum: 1
          type: integer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        hours:
          maximum: 87600
          minimum: 1
          type: integer
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        minutes:
          description: Minutes, hours and days add up, to ten years at most.
          maximum: 5256000
          minimum: 1
          type: integer
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: pass_time
          type: string
      required:
        - type
      title: larp pass_time
      type: object
    LarpActionReorder:
      additionalProperties: false
      description: Set the order by hand from now on. The current turn goes on, and nobody gains or loses a turn in this round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: reorder
          type: string
      required:
        - type
        - order
      title: larp reorder
      type: object
    LarpActionRest:
      additionalProperties: false
      description: 'Let whole nights pass outside a fight: time heals, Willpower comes back, and vampires pay to wake.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        nights:
          description: 1, if left out.
          maximum: 366
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Combatants or sides; everyone, if left out. No time passes for the others.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: rest
          type: string
      required:
        - type
      title: larp rest
      type: object
    LarpActionSave:
      additionalProperties: false
      description: Write tracks, resources and lasting conditions back to the roster.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: Replace what has changed in the roster since the character joined.
          type: boolean
        sheets:
          description: Also write traits, powers and gear, and add those who are not in the roster. It needs an API key.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Everyone, if left out.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: save
          type: string
      required:
        - type
      title: larp save
      type: object
    LarpActionSetCondition:
      additionalProperties: false
      description: Give one of the system's conditions, with its effects, or one of your own, with modifiers or effects.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        by:
          description: The other party, as in a grapple, or the user of a power.
          maxLength: 200
          type: string
          x-names: combatant
        condition:
          description: One of the system's, or a name of your own.
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        effects:
          description: What else it does, written as the effects of a power are.
          items:
            $ref: '#/components/schemas/PowerEffect'
          maxItems: 20
          minItems: 0
          type: array
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          description: What it does to its bearer's rolls.
          items:
            additionalProperties: false
            properties:
              dice:
                description: Dice to add, or to take off.
                maximum: 50
                minimum: -50
                type: integer
              difficulty:
                description: A change of difficulty, in a system that has such modifiers.
                maximum: 10
                minimum: -10
                type: integer
              reason:
                description: The label of its term.
                maxLength: 200
                type: string
              roll:
                description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                maxLength: 300
                type: string
            type: object
          maxItems: 10
          minItems: 0
          type: array
        rounds:
          description: How many round-ends it lasts; no limit, if left out.
          maximum: 10000
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: set_condition
          type: string
        until:
          description: End it as its bearer's next turn starts, or ends. A turn that is under way does not count.
          enum:
            - turn_start
            - turn_end
          type: string
        value:
          description: Its strength, where it has one.
          maximum: 100
          minimum: 0
          type: integer
      required:
        - type
        - condition
      title: larp set_condition
      type: object
    LarpActionSpend:
      additionalProperties: false
      description: Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: 1, if left out.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: What it pays for, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - blood
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: spend
          type: string
      required:
        - type
        - resource
      title: larp spend
      type: object
    LarpActionStart:
      additionalProperties: false
      description: Settle surprise and the order of play, and open the first round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        ambushed:
          description: Those who may be surprised; by default, the sides that are not ambushers.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        ambushers:
          description: Those who lie in wait; by default, the sides that are not ambushed.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last. Nobody rolls initiative then.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: start
          type: string
      required:
        - type
      title: larp start
      type: object
    LarpActionTest:
      additionalProperties: false
      description: Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        against:
          additionalProperties: false
          description: Someone who resists, which makes it a contest.
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: The difficulty, as the system reads it.
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reflexive:
          description: Use no action, on anyone's turn.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        traits:
          description: The traits that make the pool.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: test
          type: string
      required:
        - type
        - traits
      title: larp test
      type: object
    LarpActionUndo:
      additionalProperties: false
      description: Take back the last command or edit that still stands, whole. The log keeps both events, and the next roll is new.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        seq:
          description: Undo only if this event belongs to the last command that stands.
          maximum: 1000000
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: undo
          type: string
      required:
        - type
      title: larp undo
      type: object
    LarpArmor:
      type: "null"
    LarpArrival:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        ambushed:
          description: A late arrival who may be surprised.
          type: boolean
        armor:
          $ref: '#/components/schemas/LarpArmor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - fortitude
                  - celerity
                  - last_heal
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - fortitude
                  - celerity
                  - last_heal
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        dice:
          additionalProperties:
            $ref: '#/components/schemas/EnteredDice'
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - wounds
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - vampire
            - ghoul
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - resolve
              - reaction
              - reflexes
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - brawl
              - melee
              - athletics
              - archery
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - blood
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - physical
              - mental
              - social
              - brawl
              - melee
              - athletics
              - archery
              - celerity
              - fortitude
              - potence
              - animalism
              - auspex
              - chimerstry
              - dementation
              - dominate
              - necromancy
              - obfuscate
              - obtenebration
              - presence
              - protean
              - quietus
              - serpentis
              - thaumaturgy
              - vicissitude
              - generation
              - blood_effectiveness
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/LarpWeapon'
          maxItems: 20
          minItems: 0
          type: array
      type: object
    LarpNewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/LarpArmor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - fortitude
                  - celerity
                  - last_heal
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - fortitude
                  - celerity
                  - last_heal
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - wounds
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - vampire
            - ghoul
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - resolve
              - reaction
              - reflexes
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - brawl
              - melee
              - athletics
              - archery
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - blood
          type: object
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: larp
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - physical
              - mental
              - social
              - brawl
              - melee
              - athletics
              - archery
              - celerity
              - fortitude
              - potence
              - animalism
              - auspex
              - chimerstry
              - dementation
              - dominate
              - necromancy
              - obfuscate
              - obtenebration
              - presence
              - protean
              - quietus
              - serpentis
              - thaumaturgy
              - vicissitude
              - generation
              - blood_effectiveness
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/LarpWeapon'
          maxItems: 20
          minItems: 0
          type: array
      required:
        - name
        - system
      type: object
    LarpNewCombatant:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/LarpArmor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - fortitude
                  - celerity
                  - last_heal
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - fortitude
                  - celerity
                  - last_heal
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - wounds
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - vampire
            - ghoul
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - resolve
              - reaction
              - reflexes
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - brawl
              - melee
              - athletics
              - archery
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - blood
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - physical
              - mental
              - social
              - brawl
              - melee
              - athletics
              - archery
              - celerity
              - fortitude
              - potence
              - animalism
              - auspex
              - chimerstry
              - dementation
              - dominate
              - necromancy
              - obfuscate
              - obtenebration
              - presence
              - protean
              - quietus
              - serpentis
              - thaumaturgy
              - vicissitude
              - generation
              - blood_effectiveness
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/LarpWeapon'
          maxItems: 20
          minItems: 0
          type: array
      type: object
    LarpNewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        combatants:
          items:
            $ref: '#/components/schemas/LarpNewCombatant'
          maxItems: 200
          minItems: 0
          type: array
        external_id:
          description: Your own id for it, unique in the account.
          maxLength: 200
          type: string
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        open:
          description: Let the tokens of its player characters in before it starts.
          type: boolean
        options:
          $ref: '#/components/schemas/LarpOptions'
        preset:
          description: house, if left out. In a patch, a new preset resets the system's options.
          enum:
            - house
            - book
          type: string
        seed:
          $ref: '#/components/schemas/Seed'
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: larp
          type: string
      required:
        - system
      type: object
    LarpOptions:
      additionalProperties: false
      properties:
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        bag:
          additionalProperties: false
          description: What the bag holds. The default is Affray's own, not the game's.
          properties:
            failure:
              description: How many failure tokens.
              maximum: 1000
              minimum: 0
              type: integer
            success:
              description: How many success tokens.
              maximum: 1000
              minimum: 0
              type: integer
          type: object
        bag_replaces:
          description: Whether a token goes back before the next is drawn.
          type: boolean
        cover:
          description: Whether cover and concealment come off the net successes, or add tokens to the defence.
          enum:
            - successes
            - tokens
          type: string
        end_spent_turns:
          description: Whether a turn ends by itself once its last action is used.
          type: boolean
        enforce_turns:
          description: When false, acting out of turn or past the budget is a warning, not a refusal.
          type: boolean
        npc_detail:
          description: How much players and spectators see of those who are not player characters.
          enum:
            - rough
            - full
          type: string
        prompt_seconds:
          description: A prompt that has waited so long takes its default; 0 is never.
          maximum: 86400
          minimum: 0
          type: integer
        resolve_successes:
          description: The successes that a hunger test needs.
          maximum: 20
          minimum: 1
          type: integer
      type: object
    LarpPool:
      additionalProperties: false
      properties:
        bag:
          additionalProperties: false
          description: What the bag holds.
          properties:
            failure:
              description: How many failure tokens; 5, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            success:
              description: How many success tokens; 5, if left out.
              maximum: 1000
              minimum: 0
              type: integer
          type: object
        bag_replaces:
          description: Whether a token goes back before the next is drawn; true, if left out.
          type: boolean
        difficulty:
          description: The successes needed; 1, if left out.
          maximum: 20
          minimum: 0
          type: integer
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        pool:
          description: The final number of dice.
          maximum: 100
          minimum: -100
          type: integer
        system:
          const: larp
          type: string
      required:
        - system
        - pool
      type: object
    LarpWeapon:
      anyOf:
        - enum:
            - unarmed
            - claws
            - fangs
            - dagger
            - stake
            - sword
            - axe
            - mace
            - bow
            - greatsword
            - polearm
          type: string
        - additionalProperties: false
          properties:
            ammo:
              description: Full, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            base:
              description: The catalogue id whose numbers it starts from.
              maxLength: 200
              type: string
            cap:
              description: The most wounds that one hit deals, before Disciplines.
              maximum: 20
              minimum: 0
              type: integer
            dropped:
              type: boolean
            fire:
              description: Its hits are fire, which hurts the intangible and frightens a vampire.
              type: boolean
            id:
              description: What actions call it. If it is in the catalogue, it is also the base.
              maxLength: 80
              type: string
            jammed:
              type: boolean
            name:
              maxLength: 200
              type: string
            ranged:
              description: A hit with it does not let the attacker move the target.
              type: boolean
            ready:
              description: By default, only the first weapon is.
              type: boolean
            silver:
              description: Its hits are silver, for effects that ask.
              type: boolean
            skill:
              description: The skill that adds to Physical.
              enum:
                - brawl
                - melee
                - athletics
                - archery
              type: string
            stake:
              description: Three net successes with it stake a vampire.
              type: boolean
          type: object
    LegalAction:
      properties:
        available:
          type: boolean
        description:
          type: string
        label:
          type: string
        params:
          items:
            $ref: '#/components/schemas/Param'
          type: array
        powers:
          description: 'For activate: every power that can be used now, each with its own parameters. Those in params are the ones that a single list of targets suits.'
          items:
            $ref: '#/components/schemas/Power'
          type: array
        reason:
          anyOf:
            - $ref: '#/components/schemas/Notice'
            - type: "null"
          description: Why not, if it is not available.
        type:
          type: string
      required:
        - type
        - label
        - description
        - available
        - reason
        - params
      type: object
    LegalActions:
      properties:
        items:
          items:
            $ref: '#/components/schemas/LegalAction'
          type: array
        next:
          description: Always null.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    ListedSystem:
      anyOf:
        - $ref: '#/components/schemas/Description'
        - $ref: '#/components/schemas/SystemName'
    Me:
      properties:
        account:
          description: An API key's account; null for a token.
          type:
            - string
            - "null"
        character:
          description: The one whose token this is; null for any other credential.
          type:
            - string
            - "null"
        combatants:
          description: A player's own.
          items:
            type: string
          type: array
        encounter:
          description: The one that a token opens; null for an API key. For a character's token, the newest that is active, else the newest in setup, else null.
          type:
            - string
            - "null"
        encounters:
          description: The ids of all that a token opens, the newest first; none for an API key.
          items:
            type: string
          type: array
        role:
          enum:
            - storyteller
            - player
            - spectator
          type: string
      required:
        - role
        - encounter
        - combatants
        - account
        - character
        - encounters
      type: object
    Metadata:
      description: Anything of yours, up to 8 KiB.
      type: object
    Modifier:
      properties:
        dice:
          description: Dice to add, or to take off.
          type: integer
        difficulty:
          description: A change of difficulty, in a system that has such modifiers.
          type: integer
        reason:
          description: The label of its term.
          type: string
        roll:
          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
          type: string
      required: []
      type: object
    Named:
      properties:
        description:
          type: string
        name:
          type: string
        values:
          description: A choice's possible answers.
          items:
            type: string
          type: array
      required:
        - name
        - description
      type: object
    NaturalWeapon:
      anyOf:
        - type: string
        - $ref: '#/components/schemas/SupplementGear'
      description: An id of the catalogue, or an object.
    NewAccount:
      additionalProperties: false
      properties:
        name:
          description: Unique on the server, such as your app's id for its user.
          maxLength: 200
          type: string
      required:
        - name
      type: object
    NewCharacter:
      anyOf:
        - $ref: '#/components/schemas/NwodNewCharacter'
        - $ref: '#/components/schemas/CofdNewCharacter'
        - $ref: '#/components/schemas/V20NewCharacter'
        - $ref: '#/components/schemas/V5NewCharacter'
        - $ref: '#/components/schemas/LarpNewCharacter'
    NewCharacterToken:
      additionalProperties: false
      properties:
        name:
          description: A label, such as whose it is.
          maxLength: 200
          type: string
        role:
          description: It is always a player's.
          enum:
            - player
          type: string
      type: object
    NewEncounter:
      anyOf:
        - $ref: '#/components/schemas/NwodNewEncounter'
        - $ref: '#/components/schemas/CofdNewEncounter'
        - $ref: '#/components/schemas/V20NewEncounter'
        - $ref: '#/components/schemas/V5NewEncounter'
        - $ref: '#/components/schemas/LarpNewEncounter'
    NewKey:
      additionalProperties: false
      properties:
        name:
          description: A label, such as the device that it is for.
          maxLength: 200
          type: string
      type: object
    NewSimulation:
      additionalProperties: false
      properties:
        max_rounds:
          description: A fight that is not decided after so many rounds is a draw; 100, if left out.
          maximum: 1000
          minimum: 1
          type: integer
        runs:
          description: How many fights to play; 1000, if left out.
          maximum: 100000
          minimum: 1
          type: integer
        seed:
          $ref: '#/components/schemas/Seed'
          description: The same seed gives the same result from the same state. One is picked, if left out.
        tactics:
          additionalProperties:
            additionalProperties: false
            properties:
              target:
                description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
                enum:
                  - weakest
                  - random
                  - first
                type: string
              willpower:
                description: Whether the side spends Willpower.
                type: boolean
            type: object
          description: How each side fights, where a combatant's own tactics do not say.
          maxProperties: 200
          type: object
      type: object
    NewToken:
      additionalProperties: false
      properties:
        combatants:
          description: A player's own.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        name:
          description: A label, such as whose it is.
          maxLength: 200
          type: string
        role:
          enum:
            - player
            - spectator
            - storyteller
          type: string
      required:
        - role
      type: object
    Notice:
      properties:
        code:
          type: string
        detail:
          type: string
      required:
        - code
        - detail
      type: object
    NwodAction:
      anyOf:
        - $ref: '#/components/schemas/NwodActionAttack'
        - $ref: '#/components/schemas/NwodActionGrapple'
        - $ref: '#/components/schemas/NwodActionGrappleMove'
        - $ref: '#/components/schemas/NwodActionBreakFree'
        - $ref: '#/components/schemas/NwodActionRelease'
        - $ref: '#/components/schemas/NwodActionCoupDeGrace'
        - $ref: '#/components/schemas/NwodActionDraw'
        - $ref: '#/components/schemas/NwodActionReload'
        - $ref: '#/components/schemas/NwodActionAim'
        - $ref: '#/components/schemas/NwodActionDodge'
        - $ref: '#/components/schemas/NwodActionMove'
        - $ref: '#/components/schemas/NwodActionStand'
        - $ref: '#/components/schemas/NwodActionDropProne'
        - $ref: '#/components/schemas/NwodActionDrop'
        - $ref: '#/components/schemas/NwodActionClearJam'
        - $ref: '#/components/schemas/NwodActionStabilize'
        - $ref: '#/components/schemas/NwodActionResume'
        - $ref: '#/components/schemas/NwodActionActivate'
        - $ref: '#/components/schemas/NwodActionSpendVitae'
        - $ref: '#/components/schemas/NwodActionRemoveStake'
        - $ref: '#/components/schemas/NwodActionShapeshift'
        - $ref: '#/components/schemas/NwodActionRegenerate'
        - $ref: '#/components/schemas/NwodActionFrenzyTest'
        - $ref: '#/components/schemas/NwodActionDelay'
        - $ref: '#/components/schemas/NwodActionTest'
        - $ref: '#/components/schemas/NwodActionDeactivate'
        - $ref: '#/components/schemas/NwodActionExtinguish'
        - $ref: '#/components/schemas/NwodActionSpend'
        - $ref: '#/components/schemas/NwodActionEndTurn'
        - $ref: '#/components/schemas/NwodActionFlee'
        - $ref: '#/components/schemas/NwodActionAnswer'
        - $ref: '#/components/schemas/NwodActionNote'
        - $ref: '#/components/schemas/NwodActionStart'
        - $ref: '#/components/schemas/NwodActionNextRound'
        - $ref: '#/components/schemas/NwodActionReorder'
        - $ref: '#/components/schemas/NwodActionEnd'
        - $ref: '#/components/schemas/NwodActionSave'
        - $ref: '#/components/schemas/NwodActionUndo'
        - $ref: '#/components/schemas/NwodActionAmend'
        - $ref: '#/components/schemas/NwodActionAuto'
        - $ref: '#/components/schemas/NwodActionApplyDamage'
        - $ref: '#/components/schemas/NwodActionApplyHealing'
        - $ref: '#/components/schemas/NwodActionSetCondition'
        - $ref: '#/components/schemas/NwodActionClearCondition'
        - $ref: '#/components/schemas/NwodActionAdjust'
        - $ref: '#/components/schemas/NwodActionPassTime'
        - $ref: '#/components/schemas/NwodActionRest'
    NwodActionActivate:
      additionalProperties: false
      description: Pay for a power, roll it and apply its effects. The power says whether it uses the action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        against:
          additionalProperties: false
          description: 'For such a power: someone who resists.'
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cost:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: 'For a listed power that the rules do not know: what it costs.'
          maxProperties: 4
          type: object
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: 'For such a power: the difficulty of that roll.'
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        form:
          description: Where the power has several; its first, if left out.
          maxLength: 200
          type: string
          x-names: form
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: Where the user picks the cost; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        power:
          description: The id of one of the combatant's powers.
          maxLength: 200
          type: string
          x-names: power
        reflexive:
          description: 'For such a power: it uses no action.'
          type: boolean
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: For a power that takes several.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        text:
          description: The order that a compelling power gives, or any note for the log.
          maxLength: 500
          type: string
        traits:
          description: 'For such a power: its pool, if it is rolled.'
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: activate
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - power
      title: nwod activate
      type: object
    NwodActionAdjust:
      additionalProperties: false
      description: Add to a resource or take from it, within its range, and outside any limit a round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: What to add; less than 0 takes away.
          maximum: 1000
          minimum: -1000
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: Why, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - willpower
            - vitae
            - essence
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: adjust
          type: string
      required:
        - type
        - resource
        - amount
      title: nwod adjust
      type: object
    NwodActionAim:
      additionalProperties: false
      description: +1 die on the next ranged attack at the target for each round in a row, to +3 (NWOD-19).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: aim
          type: string
      required:
        - type
        - target
      title: nwod aim
      type: object
    NwodActionAmend:
      additionalProperties: false
      description: 'Play the last command again with the dice that fell: with more modifiers, a change, other answers or extra dice.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        change:
          $ref: '#/components/schemas/Change'
          description: 'A merge patch over the command: another target, cover, willpower.'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: amend
          type: string
      required:
        - type
      title: nwod amend
      type: object
    NwodActionAnswer:
      additionalProperties: false
      description: Answer the prompt of a paused action, with a choice, positions, faces, successes or a total.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        choice:
          description: The value of one of the prompt's choices.
          maxLength: 200
          type: string
          x-names: answer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        extra:
          description: 'In an amend: only the dice that the roll needs beside those that fell.'
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        faces:
          description: The first throw, then each re-rolled or added die.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        outcome:
          description: What a count cannot tell, such as a botch.
          maxLength: 200
          type: string
          x-names: outcome
        positions:
          description: The dice picked, counted from 0.
          items:
            maximum: 499
            minimum: 0
            type: integer
          maxItems: 100
          minItems: 0
          type: array
        prompt:
          description: The id of the prompt. With nothing else, the default is taken or the server rolls.
          maxLength: 200
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        successes:
          description: The successes that the dice showed.
          maximum: 200
          minimum: 0
          type: integer
        total:
          description: 'For initiative and tables: the die and its bonus together.'
          maximum: 200
          minimum: -100
          type: integer
        type:
          const: answer
          type: string
      required:
        - type
        - prompt
      title: nwod answer
      type: object
    NwodActionApplyDamage:
      additionalProperties: false
      description: Mark exactly this damage, with overflow and all that follows from the new track.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: Either this or pool is required.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cause:
          description: What did it. It decides the type if damage_type is left out, or with mitigate.
          enum:
            - impact
            - edged
            - bullet
            - fangs
            - fire
            - sunlight
            - silver
          type: string
        damage_type:
          description: The lightest type, if left out.
          enum:
            - aggravated
            - lethal
            - bashing
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        mitigate:
          description: Put it through soak, armor and halving first.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        pool:
          description: Dice to roll as damage for each target; their successes are the amount.
          maximum: 100
          minimum: 1
          type: integer
        reason:
          description: What did it, for the log.
          maxLength: 200
          type: string
        source:
          description: Who dealt it, for the damage log.
          maxLength: 200
          type: string
          x-names: combatant
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: apply_damage
          type: string
      required:
        - type
      title: nwod apply_damage
      type: object
    NwodActionApplyHealing:
      additionalProperties: false
      description: Clear up to so many boxes. It does not raise the dead; undo or an edit does.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        damage_type:
          description: The lightest wounds first, if left out.
          enum:
            - aggravated
            - lethal
            - bashing
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: apply_healing
          type: string
      required:
        - type
        - amount
      title: nwod apply_healing
      type: object
    NwodActionAttack:
      additionalProperties: false
      description: Roll Attribute + Skill + weapon, less Defense and armor. Each success is a point of damage (NWOD-12).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        all_out:
          description: +2 dice in close combat, for no Defense this round.
          type: boolean
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        attribute:
          description: An Attribute to roll in place of the usual one.
          enum:
            - intelligence
            - wits
            - resolve
            - strength
            - dexterity
            - stamina
            - presence
            - manipulation
            - composure
          type: string
        burst:
          description: 'Automatic fire: 3, 10 or 20 rounds for +1, +2 or +3 dice.'
          enum:
            - short
            - medium
            - long
          type: string
        bystanders:
          description: 'Those in the melee whom the shot must miss: -2 dice each.'
          maximum: 20
          minimum: 0
          type: integer
        called_shot:
          description: The part to hit, at a penalty.
          enum:
            - torso
            - arm
            - leg
            - head
            - hand
            - heart
            - eye
          type: string
        charge:
          description: Cover up to twice Speed and strike, for the move and this round's Defense.
          type: boolean
        concealment:
          description: 'How much of the target is out of sight: that many dice off.'
          maximum: 3
          minimum: 0
          type: integer
        cover:
          anyOf:
            - additionalProperties: false
              properties:
                durability:
                  maximum: 100
                  minimum: 0
                  type: integer
              required:
                - durability
              type: object
            - maximum: 100
              minimum: 0
              type: integer
          description: The target is wholly behind something.
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: Yards to the target, read against the weapon's range or the reach of a charge.
          maximum: 100000
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        improvised:
          description: 'The weapon was not made for this: -1 die.'
          type: boolean
        knockdown:
          description: Try to put the target on the ground.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        offhand:
          description: 'The weaker hand: -2 dice, unless ambidextrous.'
          type: boolean
        own_concealment:
          description: The same for the shooter, who loses one die fewer.
          maximum: 3
          minimum: 0
          type: integer
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        range:
          description: Close is arm's length, where Defense counts; extreme is a chance die. Short, if left out.
          enum:
            - close
            - short
            - medium
            - long
            - extreme
          type: string
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Whom to attack. Give this or targets.
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several targets of automatic fire, in the order of their rolls.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 50
          minItems: 1
          type: array
        thrown:
          description: Throw a melee weapon. It lands on the ground.
          type: boolean
        type:
          const: attack
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
      title: nwod attack
      type: object
    NwodActionAuto:
      additionalProperties: false
      description: Play turns by the combatants' tactics, until the turn comes to anyone else or a prompt opens. Each command that it plays is an event of its own.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: Combatants or sides; all who are not player characters, if left out. Someone hidden must be named by id.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rounds:
          description: Stop once so many rounds have ended; 1, if left out.
          maximum: 20
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: auto
          type: string
      required:
        - type
      title: nwod auto
      type: object
    NwodActionBreakFree:
      additionalProperties: false
      description: Roll Strength + Brawl, less the holder's Strength. One success ends the grapple (NWOD-28); the immobilized need more (NWOD-31).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: break_free
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
      title: nwod break_free
      type: object
    NwodActionClearCondition:
      additionalProperties: false
      description: Take a condition away.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        condition:
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: clear_condition
          type: string
      required:
        - type
        - condition
      title: nwod clear_condition
      type: object
    NwodActionClearJam:
      additionalProperties: false
      description: Use the action to make a jammed firearm work again (NWOD-26).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: clear_jam
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: nwod clear_jam
      type: object
    NwodActionCoupDeGrace:
      additionalProperties: false
      description: Finish off someone helpless, with no roll (NWOD-35).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Someone who cannot defend themselves.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: coup_de_grace
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
        - target
      title: nwod coup_de_grace
      type: object
    NwodActionDeactivate:
      additionalProperties: false
      description: End one of the combatant's powers, on everyone who bears it. It is free.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        power:
          description: A power that the combatant keeps up.
          maxLength: 200
          type: string
          x-names: power
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: deactivate
          type: string
      required:
        - type
        - power
      title: nwod deactivate
      type: object
    NwodActionDelay:
      additionalProperties: false
      description: Give up the turn for now. It comes back on resume, or at the end of the round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: delay
          type: string
      required:
        - type
      title: nwod delay
      type: object
    NwodActionDodge:
      additionalProperties: false
      description: Use the action, even out of turn, to Dodge for the rest of the round (NWOD-16).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: dodge
          type: string
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
      title: nwod dodge
      type: object
    NwodActionDraw:
      additionalProperties: false
      description: Use the action to ready a weapon or pick one up. With Quick Draw it is free (NWOD-6).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        keep:
          description: Keep the other weapon in hand too.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: draw
          type: string
        weapon:
          description: The weapon to ready, or to pick up.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
        - weapon
      title: nwod draw
      type: object
    NwodActionDrop:
      additionalProperties: false
      description: Let a ready weapon fall. It is free, on anyone's turn; draw picks it up again.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: drop
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: nwod drop
      type: object
    NwodActionDropProne:
      additionalProperties: false
      description: Use the action to lie flat, which makes a harder target for ranged attacks (NWOD-22).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: drop_prone
          type: string
      required:
        - type
      title: nwod drop_prone
      type: object
    NwodActionEnd:
      additionalProperties: false
      description: End the encounter.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: With save, replace wounds that have changed in the roster since the character joined.
          type: boolean
        save:
          description: Write tracks, resources and lasting conditions back to the roster.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end
          type: string
      required:
        - type
      title: nwod end
      type: object
    NwodActionEndTurn:
      additionalProperties: false
      description: Pass the turn on. A turn ends no other way, since a move may follow the action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end_turn
          type: string
      required:
        - type
      title: nwod end_turn
      type: object
    NwodActionExtinguish:
      additionalProperties: false
      description: Use the action to put out someone who is burning.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Who is burning; the actor, if left out.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: extinguish
          type: string
      required:
        - type
      title: nwod extinguish
      type: object
    NwodActionFlee:
      additionalProperties: false
      description: Use the action to leave the fight. Any chase is the Storyteller's test.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: flee
          type: string
      required:
        - type
      title: nwod flee
      type: object
    NwodActionFrenzyTest:
      additionalProperties: false
      description: Roll Resolve + Composure, again on later turns until the successes add up. No success is frenzy (NWOD-44).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cause:
          description: What the vampire fears, for the test that the warning frenzy_due calls for.
          enum:
            - fire
            - sunlight
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        successes:
          description: 'How many it takes in all: 3 if left out, or 7 for sunlight.'
          maximum: 30
          minimum: 1
          type: integer
        type:
          const: frenzy_test
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
      title: nwod frenzy_test
      type: object
    NwodActionGrapple:
      additionalProperties: false
      description: Roll Strength + Brawl, less Defense. One success takes hold (NWOD-27).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        all_out:
          description: +2 dice in close combat, for no Defense this round.
          type: boolean
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        charge:
          description: Cover up to twice Speed and strike, for the move and this round's Defense.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: Yards to the target, read against the weapon's range or the reach of a charge.
          maximum: 100000
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: grapple
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
        - target
      title: nwod grapple
      type: object
    NwodActionGrappleMove:
      additionalProperties: false
      description: Roll Strength + Brawl to do something to the other side of a grapple (NWOD-30).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        move:
          enum:
            - damage
            - prone
            - immobilize
            - draw_weapon
            - attack
            - turn_weapon
            - disarm
            - cover
            - bite
            - feed
          type: string
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: grapple_move
          type: string
        weapon:
          description: 'For attack, the actor''s ready weapon if left out. For draw_weapon: the actor''s, the opponent''s, one on the ground, or from the Storyteller a catalogue id.'
          maxLength: 200
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - move
      title: nwod grapple_move
      type: object
    NwodActionMove:
      additionalProperties: false
      description: Move up to Speed. A second move, or one of up to twice Speed, uses the action (NWOD-10).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: In yards.
          maximum: 10000
          minimum: 1
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: move
          type: string
      required:
        - type
        - distance
      title: nwod move
      type: object
    NwodActionNextRound:
      additionalProperties: false
      description: End every turn that is left in this round. What ticks on those turns still ticks.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: next_round
          type: string
      required:
        - type
      title: nwod next_round
      type: object
    NwodActionNote:
      additionalProperties: false
      description: Write a line in the log.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        private:
          description: Show it to the Storyteller alone.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        text:
          description: What to write in the log.
          maxLength: 4000
          type: string
        type:
          const: note
          type: string
      required:
        - type
        - text
      title: nwod note
      type: object
    NwodActionPassTime:
      additionalProperties: false
      description: 'Let time go by for everyone: bleeding, healing and whatever wears off.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        days:
          maximum: 3650
          minimum: 1
          type: integer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        hours:
          maximum: 87600
          minimum: 1
          type: integer
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        minutes:
          description: Minutes, hours and days add up, to ten years at most.
          maximum: 5256000
          minimum: 1
          type: integer
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: pass_time
          type: string
      required:
        - type
      title: nwod pass_time
      type: object
    NwodActionRegenerate:
      additionalProperties: false
      description: Once a round, a werewolf spends 1 Essence to heal lethal damage now, in place of the next turn's bashing (COFD-35).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: regenerate
          type: string
      required:
        - type
      title: nwod regenerate
      type: object
    NwodActionRelease:
      additionalProperties: false
      description: The holder ends the grapple. It is free (NWOD-28).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: release
          type: string
      required:
        - type
      title: nwod release
      type: object
    NwodActionReload:
      additionalProperties: false
      description: Use the action to fill a weapon. A crossbow takes three (NWOD-26).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: reload
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: nwod reload
      type: object
    NwodActionRemoveStake:
      additionalProperties: false
      description: Use the action to pull a stake out of a vampire, who wakes unless wounds keep them in torpor (COFD-31).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Someone who is staked.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: remove_stake
          type: string
      required:
        - type
        - target
      title: nwod remove_stake
      type: object
    NwodActionReorder:
      additionalProperties: false
      description: Set the order by hand from now on. The current turn goes on, and nobody gains or loses a turn in this round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: reorder
          type: string
      required:
        - type
        - order
      title: nwod reorder
      type: object
    NwodActionRest:
      additionalProperties: false
      description: 'Let whole nights pass outside a fight: time heals, Willpower comes back, and vampires pay to wake.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        nights:
          description: 1, if left out.
          maximum: 366
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Combatants or sides; everyone, if left out. No time passes for the others.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: rest
          type: string
      required:
        - type
      title: nwod rest
      type: object
    NwodActionResume:
      additionalProperties: false
      description: 'Take a delayed turn: at once if the current combatant has done nothing yet, otherwise as soon as their turn ends.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: resume
          type: string
      required:
        - type
      title: nwod resume
      type: object
    NwodActionSave:
      additionalProperties: false
      description: Write tracks, resources and lasting conditions back to the roster.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: Replace what has changed in the roster since the character joined.
          type: boolean
        sheets:
          description: Also write traits, powers and gear, and add those who are not in the roster. It needs an API key.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Everyone, if left out.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: save
          type: string
      required:
        - type
      title: nwod save
      type: object
    NwodActionSetCondition:
      additionalProperties: false
      description: Give one of the system's conditions, with its effects, or one of your own, with modifiers or effects.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        by:
          description: The other party, as in a grapple, or the user of a power.
          maxLength: 200
          type: string
          x-names: combatant
        condition:
          description: One of the system's, or a name of your own.
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        effects:
          description: What else it does, written as the effects of a power are.
          items:
            $ref: '#/components/schemas/PowerEffect'
          maxItems: 20
          minItems: 0
          type: array
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          description: What it does to its bearer's rolls.
          items:
            additionalProperties: false
            properties:
              dice:
                description: Dice to add, or to take off.
                maximum: 50
                minimum: -50
                type: integer
              difficulty:
                description: A change of difficulty, in a system that has such modifiers.
                maximum: 10
                minimum: -10
                type: integer
              reason:
                description: The label of its term.
                maxLength: 200
                type: string
              roll:
                description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                maxLength: 300
                type: string
            type: object
          maxItems: 10
          minItems: 0
          type: array
        rounds:
          description: How many round-ends it lasts; no limit, if left out.
          maximum: 10000
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: set_condition
          type: string
        until:
          description: End it as its bearer's next turn starts, or ends. A turn that is under way does not count.
          enum:
            - turn_start
            - turn_end
          type: string
        value:
          description: Its strength, where it has one.
          maximum: 100
          minimum: 0
          type: integer
      required:
        - type
        - condition
      title: nwod set_condition
      type: object
    NwodActionShapeshift:
      additionalProperties: false
      description: A werewolf takes another form, for the action or for 1 Essence (COFD-36, NWOD-46).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        essence:
          description: Spend 1 Essence to change at once, with no action and no roll.
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        form:
          enum:
            - hishu
            - dalu
            - gauru
            - urshul
            - urhan
          type: string
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: shapeshift
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - form
      title: nwod shapeshift
      type: object
    NwodActionSpend:
      additionalProperties: false
      description: Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: 1, if left out.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: What it pays for, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - willpower
            - vitae
            - essence
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: spend
          type: string
      required:
        - type
        - resource
      title: nwod spend
      type: object
    NwodActionSpendVitae:
      additionalProperties: false
      description: A point mends 2 bashing or 1 lethal, or adds 2 dice to a Physical Attribute's pools this round (COFD-32).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        for:
          description: Healing, or the Attribute whose pools gain 2 dice a point.
          enum:
            - heal
            - strength
            - dexterity
            - stamina
          type: string
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: spend_vitae
          type: string
      required:
        - type
        - for
      title: nwod spend_vitae
      type: object
    NwodActionStabilize:
      additionalProperties: false
      description: Roll Dexterity + Medicine; one success stops the bleeding (NWOD-39).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Someone who is bleeding, perhaps the actor.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: stabilize
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - target
      title: nwod stabilize
      type: object
    NwodActionStand:
      additionalProperties: false
      description: Use the action to get up (NWOD-22).
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: stand
          type: string
      required:
        - type
      title: nwod stand
      type: object
    NwodActionStart:
      additionalProperties: false
      description: Settle surprise and the order of play, and open the first round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        ambushed:
          description: Those who may be surprised; by default, the sides that are not ambushers.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        ambushers:
          description: Those who lie in wait; by default, the sides that are not ambushed.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last. Nobody rolls initiative then.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: start
          type: string
      required:
        - type
      title: nwod start
      type: object
    NwodActionTest:
      additionalProperties: false
      description: Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        against:
          additionalProperties: false
          description: Someone who resists, which makes it a contest.
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: The difficulty, as the system reads it.
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reflexive:
          description: Use no action, on anyone's turn.
          type: boolean
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        specialty:
          description: 'A specialty applies: +1 die.'
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        traits:
          description: The traits that make the pool.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: test
          type: string
        willpower:
          description: Spend a point of Willpower for +3 dice.
          type: boolean
      required:
        - type
        - traits
      title: nwod test
      type: object
    NwodActionUndo:
      additionalProperties: false
      description: Take back the last command or edit that still stands, whole. The log keeps both events, and the next roll is new.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        seq:
          description: Undo only if this event belongs to the last command that stands.
          maximum: 1000000
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: undo
          type: string
      required:
        - type
      title: nwod undo
      type: object
    NwodArmor:
      anyOf:
        - enum:
            - reinforced_clothing
            - kevlar_vest
            - flak_jacket
            - riot_gear
            - leather
            - chainmail
            - plate
          type: string
        - additionalProperties: false
          properties:
            ballistic:
              description: The rating against firearms and bows.
              maximum: 20
              minimum: 0
              type: integer
            base:
              description: The catalogue id whose numbers it starts from.
              maxLength: 200
              type: string
            bulletproof:
              description: It makes firearm damage bashing, in a game that has that rule.
              type: boolean
            covers:
              description: A called shot at any other part ignores it.
              items:
                enum:
                  - torso
                  - arms
                  - legs
                  - hands
                  - head
                  - eyes
                type: string
              maxItems: 6
              minItems: 0
              type: array
            defense:
              description: What it does to Defense.
              maximum: 0
              minimum: -10
              type: integer
            general:
              maximum: 20
              minimum: 0
              type: integer
            id:
              description: What actions call it. If it is in the catalogue, it is also the base.
              maxLength: 80
              type: string
            name:
              maxLength: 200
              type: string
            speed:
              description: What it does to Speed.
              maximum: 0
              minimum: -20
              type: integer
          type: object
    NwodArrival:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        ambushed:
          description: A late arrival who may be surprised.
          type: boolean
        armor:
          $ref: '#/components/schemas/NwodArmor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        dice:
          additionalProperties:
            $ref: '#/components/schemas/EnteredDice'
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        healing_minutes:
          additionalProperties: false
          description: How long a box takes to heal, for those who mend faster than mortals.
          properties:
            aggravated:
              maximum: 5256000
              minimum: 1
              type: integer
            bashing:
              maximum: 5256000
              minimum: 1
              type: integer
            lethal:
              maximum: 5256000
              minimum: 1
              type: integer
          type: object
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - lethal
                  - bashing
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - mortal
            - supernatural
            - vampire
            - ghoul
            - werewolf
            - ghost
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - defense
              - speed
              - initiative
              - initiative_modifier
              - willpower
              - size
              - vitae
              - essence
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - minutes
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - willpower
              - vitae
              - essence
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - intelligence
              - wits
              - resolve
              - strength
              - dexterity
              - stamina
              - presence
              - manipulation
              - composure
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
              - ambidextrous
              - quick_draw
              - fast_reflexes
              - fleet_of_foot
              - iron_stamina
              - size
              - auspex
              - celerity
              - dominate
              - majesty
              - nightmare
              - obfuscate
              - protean
              - resilience
              - vigor
              - blood_potency
              - humanity
              - primal_urge
              - power
              - finesse
              - resistance
              - rank
              - weaponry_dodge
              - brawling_dodge
              - danger_sense
              - fighting_finesse
              - giant
              - quick_healer
              - disarm
              - gunslinger
              - boxing
              - kung_fu
              - two_weapons
              - morality
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/NwodWeapon'
          maxItems: 20
          minItems: 0
          type: array
      type: object
    NwodNewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/NwodArmor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        healing_minutes:
          additionalProperties: false
          description: How long a box takes to heal, for those who mend faster than mortals.
          properties:
            aggravated:
              maximum: 5256000
              minimum: 1
              type: integer
            bashing:
              maximum: 5256000
              minimum: 1
              type: integer
            lethal:
              maximum: 5256000
              minimum: 1
              type: integer
          type: object
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - lethal
                  - bashing
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - mortal
            - supernatural
            - vampire
            - ghoul
            - werewolf
            - ghost
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - defense
              - speed
              - initiative
              - initiative_modifier
              - willpower
              - size
              - vitae
              - essence
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - minutes
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - willpower
              - vitae
              - essence
          type: object
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: nwod
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - intelligence
              - wits
              - resolve
              - strength
              - dexterity
              - stamina
              - presence
              - manipulation
              - composure
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
              - ambidextrous
              - quick_draw
              - fast_reflexes
              - fleet_of_foot
              - iron_stamina
              - size
              - auspex
              - celerity
              - dominate
              - majesty
              - nightmare
              - obfuscate
              - protean
              - resilience
              - vigor
              - blood_potency
              - humanity
              - primal_urge
              - power
              - finesse
              - resistance
              - rank
              - weaponry_dodge
              - brawling_dodge
              - danger_sense
              - fighting_finesse
              - giant
              - quick_healer
              - disarm
              - gunslinger
              - boxing
              - kung_fu
              - two_weapons
              - morality
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/NwodWeapon'
          maxItems: 20
          minItems: 0
          type: array
      required:
        - name
        - system
      type: object
    NwodNewCombatant:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/NwodArmor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        healing_minutes:
          additionalProperties: false
          description: How long a box takes to heal, for those who mend faster than mortals.
          properties:
            aggravated:
              maximum: 5256000
              minimum: 1
              type: integer
            bashing:
              maximum: 5256000
              minimum: 1
              type: integer
            lethal:
              maximum: 5256000
              minimum: 1
              type: integer
          type: object
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - lethal
                  - bashing
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - mortal
            - supernatural
            - vampire
            - ghoul
            - werewolf
            - ghost
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - defense
              - speed
              - initiative
              - initiative_modifier
              - willpower
              - size
              - vitae
              - essence
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - minutes
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - willpower
              - vitae
              - essence
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - intelligence
              - wits
              - resolve
              - strength
              - dexterity
              - stamina
              - presence
              - manipulation
              - composure
              - academics
              - computer
              - crafts
              - investigation
              - medicine
              - occult
              - politics
              - science
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - stealth
              - survival
              - weaponry
              - animal_ken
              - empathy
              - expression
              - intimidation
              - persuasion
              - socialize
              - streetwise
              - subterfuge
              - ambidextrous
              - quick_draw
              - fast_reflexes
              - fleet_of_foot
              - iron_stamina
              - size
              - auspex
              - celerity
              - dominate
              - majesty
              - nightmare
              - obfuscate
              - protean
              - resilience
              - vigor
              - blood_potency
              - humanity
              - primal_urge
              - power
              - finesse
              - resistance
              - rank
              - weaponry_dodge
              - brawling_dodge
              - danger_sense
              - fighting_finesse
              - giant
              - quick_healer
              - disarm
              - gunslinger
              - boxing
              - kung_fu
              - two_weapons
              - morality
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/NwodWeapon'
          maxItems: 20
          minItems: 0
          type: array
      type: object
    NwodNewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        combatants:
          items:
            $ref: '#/components/schemas/NwodNewCombatant'
          maxItems: 200
          minItems: 0
          type: array
        external_id:
          description: Your own id for it, unique in the account.
          maxLength: 200
          type: string
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        open:
          description: Let the tokens of its player characters in before it starts.
          type: boolean
        options:
          $ref: '#/components/schemas/NwodOptions'
        preset:
          description: house, if left out. In a patch, a new preset resets the system's options.
          enum:
            - house
            - book
          type: string
        seed:
          $ref: '#/components/schemas/Seed'
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: nwod
          type: string
      required:
        - system
      type: object
    NwodOptions:
      additionalProperties: false
      properties:
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        coup_de_grace:
          description: Whether it kills, or does the attack pool as damage (NWOD-35).
          enum:
            - kill
            - damage
          type: string
        cover_penetration:
          description: Whether successes past cover are damage, or are rolled again (NWOD-25).
          enum:
            - successes
            - reroll
          type: string
        defense_refresh:
          description: When Defense that attacks have worn down comes back (NWOD-14).
          enum:
            - own_turn
            - round
          type: string
        end_spent_turns:
          description: Whether a turn ends by itself once its last action is used.
          type: boolean
        enforce_turns:
          description: When false, acting out of turn or past the budget is a warning, not a refusal.
          type: boolean
        grapple_resisted:
          description: The opponent's Strength comes off a grapple move, and either side may try one (NWOD-30).
          type: boolean
        lethal_knocks_out:
          description: A full track with no bashing is unconscious with no roll (NWOD-38).
          type: boolean
        npc_detail:
          description: How much players and spectators see of those who are not player characters.
          enum:
            - rough
            - full
          type: string
        prompt_seconds:
          description: A prompt that has waited so long takes its default; 0 is never.
          maximum: 86400
          minimum: 0
          type: integer
        prone_point_blank:
          description: A shot at a prone target from arm's length is at +2 (NWOD-22).
          type: boolean
        reckless_needs_defense:
          description: No charge or all-out attack once Defense was used this round (NWOD-20).
          type: boolean
        wounds_slow:
          description: The wound penalty comes off Speed too (NWOD-37).
          type: boolean
      type: object
    NwodPool:
      additionalProperties: false
      properties:
        again:
          description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
          maximum: 10
          minimum: 0
          type: integer
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        pool:
          description: The final number of dice.
          maximum: 100
          minimum: -100
          type: integer
        rote:
          description: Roll each failed die of the first throw once more.
          type: boolean
        system:
          const: nwod
          type: string
      required:
        - system
        - pool
      type: object
    NwodWeapon:
      anyOf:
        - enum:
            - unarmed
            - light_revolver
            - heavy_revolver
            - light_pistol
            - heavy_pistol
            - small_smg
            - large_smg
            - rifle
            - assault_rifle
            - shotgun
            - crossbow
            - sap
            - brass_knuckles
            - club
            - mace
            - knife
            - rapier
            - sword
            - greatsword
            - small_axe
            - large_axe
            - great_axe
            - stake
            - spear
            - silver_knife
            - torch
            - molotov
          type: string
        - additionalProperties: false
          properties:
            again:
              description: 'The lowest face that adds a die: 10, 9 or 8, or 0 for none.'
              maximum: 10
              minimum: 0
              type: integer
            ammo:
              description: Full, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            automatic:
              description: It can fire bursts.
              type: boolean
            base:
              description: The catalogue id whose numbers it starts from.
              maxLength: 200
              type: string
            blessed:
              description: It wounds a ghost.
              type: boolean
            brawl:
              description: A melee weapon that is used with Brawl.
              type: boolean
            burning:
              description: A hit sets the condition burning, with this value.
              maximum: 20
              minimum: 0
              type: integer
            capacity:
              description: The rounds that it holds; with 0 none are counted.
              maximum: 1000
              minimum: 0
              type: integer
            damage_type:
              enum:
                - bashing
                - lethal
                - aggravated
              type: string
            dropped:
              type: boolean
            fire:
              description: 'It burns: lethal to the living, and aggravated to a vampire.'
              type: boolean
            id:
              description: What actions call it. If it is in the catalogue, it is also the base.
              maxLength: 80
              type: string
            improvised:
              description: It costs a die.
              type: boolean
            jammed:
              type: boolean
            knockdown:
              type: boolean
            min_strength:
              description: A weaker wielder loses a die.
              maximum: 10
              minimum: 0
              type: integer
            name:
              maxLength: 200
              type: string
            piercing:
              description: The armor that it ignores.
              maximum: 20
              minimum: 0
              type: integer
            range:
              description: Short range in yards; with 0 it is that of a throw.
              maximum: 5000
              minimum: 0
              type: integer
            rating:
              description: The weapon's dice, or its damage where the options say so.
              maximum: 20
              minimum: 0
              type: integer
            ready:
              description: By default, only the first weapon is.
              type: boolean
            reload_actions:
              maximum: 20
              minimum: 1
              type: integer
            silver:
              description: It is aggravated to a werewolf.
              type: boolean
            stun:
              type: boolean
            supernatural:
              description: It is not mundane, and wounds as fangs do.
              type: boolean
            type:
              description: It decides the pool, and which armor rating counts.
              enum:
                - melee
                - thrown
                - firearm
                - bow
              type: string
          type: object
    Option:
      properties:
        cost:
          description: What it uses up, in words; empty if nothing.
          type: string
        label:
          type: string
        value:
          type: string
      required:
        - value
        - label
        - cost
      type: object
    Options:
      additionalProperties: true
      properties:
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        end_spent_turns:
          description: Whether a turn ends by itself once its last action is used.
          type: boolean
        enforce_turns:
          description: When false, acting out of turn or past the budget is a warning, not a refusal.
          type: boolean
        npc_detail:
          description: How much players and spectators see of those who are not player characters.
          type: string
        prompt_seconds:
          description: A prompt that has waited so long takes its default; 0 is never.
          type: integer
      required:
        - enforce_turns
        - npc_detail
        - end_spent_turns
        - prompt_seconds
        - automatic_frenzy
      type: object
    Outcome:
      properties:
        winner:
          description: The side that can still fight; null if none can.
          type:
            - string
            - "null"
      required:
        - winner
      type: object
    Param:
      properties:
        choices:
          description: Whole values to send. Empty for free text and for a range of numbers.
          items:
            $ref: '#/components/schemas/Choice'
          type: array
        common:
          description: False for one that a form may fold away. A required one is always common.
          type: boolean
        default:
          $ref: '#/components/schemas/ParamDefault'
          description: 'For an optional one: the value that leaving it out stands for. Null where that is nothing, or what the description says.'
        description:
          type: string
        items:
          description: 'For a list of names: what it may be made of, for a client that builds its own.'
          items:
            $ref: '#/components/schemas/Choice'
          type: array
        label:
          type: string
        max:
          type:
            - integer
            - "null"
        min:
          type:
            - integer
            - "null"
        name:
          type: string
        required:
          description: Also true where the default would be refused now.
          type: boolean
        type:
          enum:
            - string
            - integer
            - number
            - boolean
            - array
            - object
          type: string
      required:
        - name
        - label
        - description
        - type
        - required
        - common
        - choices
        - min
        - max
      type: object
    ParamDefault:
      description: Any JSON value.
    ParsedLine:
      properties:
        command:
          additionalProperties: true
          description: A body for POST .../actions.
          type: object
      required:
        - command
      type: object
    PendingRoll:
      properties:
        bonus:
          description: What is added to the die to make the total.
          items:
            $ref: '#/components/schemas/Term'
          type: array
        chance:
          description: True when the pool is a chance die.
          type: boolean
        combatant:
          type: string
        difficulty:
          type: integer
        entered:
          description: True if the result is already known, so that the odds take it as it is.
          type: boolean
        hunger:
          description: How many of the dice, the last ones, are Hunger dice.
          type: integer
        key:
          description: What the roll is called in an action's dice.
          type: string
        name:
          type: string
        pool:
          description: The sum of the terms. It may be 0 or less.
          type: integer
        terms:
          items:
            $ref: '#/components/schemas/Term'
          type: array
      required:
        - key
        - name
        - combatant
        - pool
        - terms
        - entered
      type: object
    Pool:
      anyOf:
        - $ref: '#/components/schemas/NwodPool'
        - $ref: '#/components/schemas/CofdPool'
        - $ref: '#/components/schemas/V20Pool'
        - $ref: '#/components/schemas/V5Pool'
        - $ref: '#/components/schemas/LarpPool'
    PoolOdds:
      properties:
        at_least:
          description: The chance of 0, 1, 2... successes or more.
          items:
            type: number
          type: array
        mean:
          description: The mean number of successes.
          type: number
        outcomes:
          additionalProperties:
            type: number
          description: The chance of each outcome that these dice can have.
          type: object
        successes:
          description: The chance of exactly 0, 1, 2... successes. Past the size of the pool, a tail under 1e-12 is left off.
          items:
            type: number
          type: array
      required:
        - successes
        - at_least
        - mean
        - outcomes
      type: object
    Power:
      properties:
        cost:
          additionalProperties:
            type: integer
          description: By resource, at 1 point where the user picks the cost.
          type: object
        id:
          type: string
        name:
          type: string
        params:
          description: The parameters beside power that it takes.
          items:
            $ref: '#/components/schemas/Param'
          type: array
        text:
          type: string
        use:
          enum:
            - reflexive
            - action
          type: string
      required:
        - id
        - name
        - text
        - use
        - cost
        - params
      type: object
    PowerAmount:
      anyOf:
        - maximum: 100
          minimum: -100
          type: integer
        - maxLength: 200
          type: string
      description: A whole number, or an expression such as min(successes, 5).
    PowerDocument:
      additionalProperties: false
      properties:
        actions:
          $ref: '#/components/schemas/PowerAmount'
          description: How many actions it takes, one a round; 1, if left out.
        aliases:
          description: Other ids by which a sheet may list it.
          items:
            maxLength: 200
            type: string
            x-names: id
          maxItems: 5
          minItems: 0
          type: array
        cost:
          additionalProperties:
            $ref: '#/components/schemas/PowerAmount'
          description: Amounts by resource.
          maxProperties: 4
          type: object
        custom_traits:
          description: Names in needs that look like a slip for one of the game's traits, but are the table's own.
          items:
            maxLength: 200
            type: string
            x-names: id
          maxItems: 10
          minItems: 0
          type: array
        discipline:
          description: What bans and bonuses on a Discipline catch it by. If needs has one trait, that one.
          maxLength: 200
          type: string
          x-names: id
        effects:
          items:
            $ref: '#/components/schemas/PowerEffect'
          maxItems: 20
          minItems: 0
          type: array
        forms:
          description: The values of form, the default first.
          items:
            maxLength: 200
            type: string
            x-names: id
          maxItems: 10
          minItems: 0
          type: array
        id:
          maxLength: 80
          type: string
          x-names: id
        in_one_round:
          description: Its cost cannot be spread over several actions.
          type: boolean
        is_form:
          description: It replaces any other form.
          type: boolean
        kinds:
          description: The kinds that can have it; any, if left out.
          items:
            maxLength: 200
            type: string
            x-names: kind
          maxItems: 10
          minItems: 0
          type: array
        lasts:
          $ref: '#/components/schemas/PowerLasts'
          description: scene, if left out; for a rider, its one command.
        level:
          description: The dots that it needs of its Discipline, if left out.
          maximum: 10
          minimum: 0
          type: integer
        most_points:
          $ref: '#/components/schemas/PowerAmount'
          description: The most that points may be.
        most_targets:
          $ref: '#/components/schemas/PowerAmount'
          description: How many of the targets it reaches, once it is rolled.
        name:
          description: The id in words, if left out.
          maxLength: 200
          type: string
        needs:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots, by trait or custom trait.
          maxProperties: 10
          type: object
        once:
          description: It can be used once a round, once a scene, or once a scene on each target.
          enum:
            - round
            - scene
            - target
          type: string
        or_self:
          description: The user may be a target, and is the one if none is named.
          type: boolean
        requires:
          description: What must hold for it to be used.
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  else:
                    description: The reason that a refusal gives, as in "it works only on a mortal".
                    maxLength: 200
                    type: string
                  when:
                    description: An expression. One that reads target is asked of each target.
                    maxLength: 2000
                    type: string
                required:
                  - when
                type: object
              - maxLength: 2000
                type: string
          maxItems: 5
          minItems: 0
          type: array
        resist:
          additionalProperties: false
          description: Each target's roll.
          properties:
            apart:
              description: 'In resist: its successes do not come off the user''s, and effects read them as resisted.'
              type: boolean
            dice:
              $ref: '#/components/schemas/PowerAmount'
              description: Added to the pool.
            difficulty:
              $ref: '#/components/schemas/PowerAmount'
              description: As a test of the system reads it.
            traits:
              items:
                maxLength: 200
                type: string
                x-names: id
              maxItems: 5
              minItems: 1
              type: array
            when:
              description: It is only rolled for a target of whom this holds.
              maxLength: 2000
              type: string
          required:
            - traits
          type: object
        rides:
          description: The command that a rider goes on; attack, if left out.
          maxLength: 200
          type: string
          x-names: action
        roll:
          additionalProperties: false
          description: The user's roll.
          properties:
            apart:
              description: 'In resist: its successes do not come off the user''s, and effects read them as resisted.'
              type: boolean
            dice:
              $ref: '#/components/schemas/PowerAmount'
              description: Added to the pool.
            difficulty:
              $ref: '#/components/schemas/PowerAmount'
              description: As a test of the system reads it.
            traits:
              items:
                maxLength: 200
                type: string
                x-names: id
              maxItems: 5
              minItems: 1
              type: array
            when:
              description: It is only rolled for a target of whom this holds.
              maxLength: 2000
              type: string
          required:
            - traits
          type: object
        tactic:
          description: 'When a simulation uses it: before fighting, in place of an attack, or never. By default this follows from its effects.'
          enum:
            - boost
            - harm
            - never
          type: string
        target:
          description: self, if left out.
          enum:
            - self
            - one
            - many
          type: string
        text:
          description: What it does, in one line.
          maxLength: 500
          type: string
        use:
          description: action, if left out.
          enum:
            - passive
            - reflexive
            - action
            - rider
          type: string
      required:
        - id
      type: object
    PowerEffect:
      additionalProperties: false
      description: One verb, with the fields that go with it.
      properties:
        add:
          $ref: '#/components/schemas/PowerAmount'
        against:
          description: It goes to what others do against the bearer.
          type: boolean
        armor:
          $ref: '#/components/schemas/PowerAmount'
          description: 'Verb: added to worn armor.'
        at:
          description: When a one-off happens; as the power takes hold, if left out.
          enum:
            - turn_start
            - attack
            - is_attacked
            - hit
            - is_hit
            - acted
            - end
            - failure
            - botch
            - always
          type: string
        before_armor:
          description: 'With reduce: before armor and soak, rather than after.'
          type: boolean
        bonus_damage:
          $ref: '#/components/schemas/PowerAmount'
          description: 'Verb: on the bearer''s hits; dice where damage is rolled, else points.'
        cause:
          enum:
            - impact
            - edged
            - bullet
            - fangs
            - fire
            - sunlight
            - silver
          type: string
        compel:
          description: 'Verb: the bearer is under the order in text, which the table plays out.'
          type: boolean
        condition:
          description: 'Verb: give a condition.'
          maxLength: 200
          type: string
          x-names: id
        damage:
          $ref: '#/components/schemas/PowerAmount'
          description: 'Verb: damage, as apply_damage deals it.'
        damage_type:
          maxLength: 200
          type: string
          x-names: damage_type
        deals:
          description: 'Verb: the type of the bearer''s hits.'
          maxLength: 200
          type: string
          x-names: damage_type
        derived:
          description: 'Verb: change a derived value, by add or set.'
          maxLength: 200
          type: string
          x-names: id
        dice:
          $ref: '#/components/schemas/PowerAmount'
          description: 'Verb: dice on the rolls in to.'
        difficulty:
          $ref: '#/components/schemas/PowerAmount'
          description: 'Verb: a change of difficulty on the rolls in to.'
        end:
          description: 'Verb: end the power on its bearer, at the moment in at.'
          type: boolean
        grant:
          description: 'Verb: things that the system''s rules ask about, such as seeing in the dark.'
          items:
            maxLength: 200
            type: string
            x-names: id
          maxItems: 10
          minItems: 1
          type: array
        group:
          description: Of effects in one group, only the strongest counts.
          maxLength: 200
          type: string
          x-names: id
        heal:
          $ref: '#/components/schemas/PowerAmount'
          description: 'Verb: boxes to clear.'
        lasts:
          $ref: '#/components/schemas/PowerLasts'
          description: How long the condition lasts, in place of going with the power.
        mitigate:
          type: boolean
        "on":
          description: Whom it falls on.
          enum:
            - target
            - user
            - other
          type: string
        prevent:
          description: 'Verb: commands and deeds that are refused.'
          items:
            maxLength: 200
            type: string
            x-names: id
          maxItems: 20
          minItems: 1
          type: array
        reduce:
          $ref: '#/components/schemas/PowerAmount'
          description: 'Verb: points off each hit on the bearer.'
        resource:
          description: 'Verb: change a resource, by add.'
          maxLength: 200
          type: string
          x-names: resource
        rule:
          description: 'Verb: one of the system''s named rules.'
          maxLength: 200
          type: string
          x-names: id
        set:
          $ref: '#/components/schemas/PowerAmount'
        soak_difficulty:
          maximum: 10
          minimum: 2
          type: integer
        status:
          description: 'Verb: kill, or send into torpor.'
          enum:
            - dead
            - torpor
          type: string
        successes:
          $ref: '#/components/schemas/PowerAmount'
          description: 'Verb: automatic successes on the rolls in to.'
        to:
          $ref: '#/components/schemas/PowerNames'
          description: 'Rolls, traits or actions: one name, or a list.'
        to_zero:
          description: The trait may fall under 1.
          type: boolean
        track:
          maxLength: 200
          type: string
          x-names: track
        trait:
          description: 'Verb: change a trait, by add or set.'
          maxLength: 200
          type: string
          x-names: id
        value:
          $ref: '#/components/schemas/PowerAmount'
          description: The value of the condition.
        weapon:
          $ref: '#/components/schemas/NaturalWeapon'
          description: 'Verb: a natural weapon. Its base is unarmed, if left out.'
        when:
          description: It counts only while this expression holds.
          maxLength: 2000
          type: string
      type: object
    PowerLasts:
      anyOf:
        - enum:
            - round
            - next_turn
            - scene
          type: string
        - additionalProperties: false
          properties:
            rounds:
              $ref: '#/components/schemas/PowerAmount'
              description: Counting the current one.
            until:
              description: An expression that gives round, next_turn or scene.
              maxLength: 2000
              type: string
          type: object
      description: How long it lasts.
    PowerList:
      properties:
        items:
          items:
            $ref: '#/components/schemas/PowerDocument'
          type: array
      required:
        - items
      type: object
    PowerNames:
      anyOf:
        - type: string
        - items:
            type: string
          maxItems: 20
          minItems: 1
          type: array
      description: One name, or a list.
    Preview:
      properties:
        combatants:
          additionalProperties:
            $ref: '#/components/schemas/Fate'
          description: 'Everyone in sight, by id. Each one''s chances stand alone: they say nothing of what befalls two together.'
          type: object
        exact:
          description: False if there were too many paths to follow, so that the chances come from samples.
          type: boolean
        rolls:
          description: The rolls that the action begins with, whatever the dice show.
          items:
            $ref: '#/components/schemas/PendingRoll'
          type: array
        samples:
          description: How many times the action was played, when it is not exact.
          type: integer
      required:
        - exact
        - rolls
        - combatants
      type: object
    Problem:
      additionalProperties: true
      properties:
        code:
          description: Stable, for programs.
          type: string
        detail:
          description: What went wrong and what to do, for people.
          type: string
        errors:
          description: Every bad field.
          items:
            $ref: '#/components/schemas/Fault'
          type: array
        status:
          type: integer
        title:
          type: string
        type:
          type: string
      required:
        - type
        - title
        - status
        - code
        - detail
        - errors
      type: object
    Prompt:
      properties:
        chance:
          description: True when the pool is a chance die.
          type: boolean
        choices:
          items:
            $ref: '#/components/schemas/Option'
          type: array
        combatant:
          type: string
        default:
          type: string
        difficulty:
          type: integer
        expires_at:
          description: 'With the option prompt_seconds: when it takes its default.'
          format: date-time
          type: string
        faces:
          items:
            type: integer
          type: array
        hunger:
          description: How many of the dice, the last ones, are Hunger dice.
          type: integer
        id:
          description: What an answer names. It is never used again.
          type: string
        key:
          type: string
        kind:
          enum:
            - choice
            - roll
          type: string
        name:
          type: string
        pool:
          type: integer
        question:
          type: string
        select:
          $ref: '#/components/schemas/Selection'
        throw:
          description: How many dice to pick up.
          type: integer
      required:
        - id
        - combatant
        - name
        - kind
        - question
        - choices
      type: object
    Roll:
      properties:
        bonus:
          description: What is added to the die to make the total.
          items:
            $ref: '#/components/schemas/Term'
          type: array
        chance:
          description: True when the pool is a chance die.
          type: boolean
        combatant:
          type: string
        difficulty:
          type: integer
        entered:
          description: True for real dice.
          type: boolean
        faces:
          description: The first throw, then each re-rolled or added die. Empty when a result was entered.
          items:
            type: integer
          type: array
        first_faces:
          description: The faces before a re-roll.
          items:
            type: integer
          type: array
        hunger:
          description: How many of the dice, the last ones, are Hunger dice.
          type: integer
        key:
          description: 'The roller and the name, and a number from their second such roll: thug.soak.2.'
          type: string
        margin:
          type: integer
        name:
          type: string
        outcome:
          type: string
        pool:
          description: The sum of the terms. It may be 0 or less.
          type: integer
        successes:
          type: integer
        terms:
          items:
            $ref: '#/components/schemas/Term'
          type: array
        total:
          type: integer
      required:
        - key
        - name
        - combatant
        - pool
        - terms
        - faces
        - successes
        - outcome
        - entered
      type: object
    RoughCombatant:
      properties:
        conditions:
          items:
            $ref: '#/components/schemas/Condition'
          type: array
        detail:
          enum:
            - rough
          type: string
        external_id:
          type:
            - string
            - "null"
        health:
          properties:
            level:
              enum:
                - unhurt
                - hurt
                - wounded
                - critical
                - down
              type: string
          required:
            - level
          type: object
        id:
          type: string
        name:
          type: string
        side:
          type: string
        status:
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
      required:
        - id
        - name
        - side
        - external_id
        - detail
        - status
        - conditions
        - health
      type: object
    RoughRoll:
      properties:
        combatant:
          type: string
        key:
          type: string
        name:
          type: string
        outcome:
          type: string
      required:
        - key
        - name
        - combatant
        - outcome
      type: object
    Rounds:
      properties:
        distribution:
          description: The chance of exactly 0, 1, 2... rounds.
          items:
            type: number
          type: array
        mean:
          type: number
      required:
        - mean
        - distribution
      type: object
    Seed:
      description: Makes the dice repeatable. It is never shown again.
      type:
        - string
        - number
    SeenRoll:
      anyOf:
        - $ref: '#/components/schemas/Roll'
        - $ref: '#/components/schemas/RoughRoll'
    Selection:
      properties:
        from:
          description: Positions in faces, counted from 0.
          items:
            type: integer
          type: array
        max:
          type: integer
      required:
        - from
        - max
      type: object
    SideOdds:
      properties:
        interval:
          description: The low and high ends of the 95% Wilson interval of win.
          items:
            type: number
          type: array
        win:
          type: number
      required:
        - win
        - interval
      type: object
    Simulation:
      properties:
        combatants:
          additionalProperties:
            $ref: '#/components/schemas/FighterOdds'
          type: object
        draw:
          description: 'Nobody won: nobody was left standing, or the fight was undecided.'
          type: number
        max_rounds:
          type: integer
        rounds:
          $ref: '#/components/schemas/Rounds'
        runs:
          type: integer
        seed:
          $ref: '#/components/schemas/Seed'
          description: Send it again to get the same result.
        sides:
          additionalProperties:
            $ref: '#/components/schemas/SideOdds'
          type: object
        undecided:
          description: The part of draw in which two sides could still fight at the end.
          type: number
      required:
        - runs
        - seed
        - max_rounds
        - sides
        - draw
        - undecided
        - rounds
        - combatants
      type: object
    Step:
      properties:
        amount:
          type: integer
        damage_type:
          type: string
        label:
          type: string
      required:
        - label
      type: object
    StoredSupplement:
      additionalProperties: false
      properties:
        armor:
          items:
            $ref: '#/components/schemas/SupplementGear'
          maxItems: 200
          minItems: 0
          type: array
        conditions:
          items:
            $ref: '#/components/schemas/SupplementCondition'
          maxItems: 100
          minItems: 0
          type: array
        created_at:
          format: date-time
          type: string
        id:
          type: string
        name:
          description: Needed to store it, and then unique among the account's for that system.
          maxLength: 200
          type: string
        options:
          $ref: '#/components/schemas/SupplementOptions'
          description: An encounter's own win over these.
        powers:
          items:
            $ref: '#/components/schemas/PowerDocument'
          maxItems: 500
          minItems: 0
          type: array
        stock:
          items:
            $ref: '#/components/schemas/SupplementStock'
          maxItems: 200
          minItems: 0
          type: array
        system:
          description: Needed to store it. In an encounter or a character it is theirs, if left out.
          maxLength: 200
          type: string
        updated_at:
          format: date-time
          type: string
        version:
          type: integer
        weapons:
          items:
            $ref: '#/components/schemas/SupplementGear'
          maxItems: 200
          minItems: 0
          type: array
      required:
        - armor
        - conditions
        - created_at
        - id
        - name
        - options
        - powers
        - stock
        - system
        - updated_at
        - version
        - weapons
      type: object
    Supplement:
      additionalProperties: false
      properties:
        armor:
          items:
            $ref: '#/components/schemas/SupplementGear'
          maxItems: 200
          minItems: 0
          type: array
        conditions:
          items:
            $ref: '#/components/schemas/SupplementCondition'
          maxItems: 100
          minItems: 0
          type: array
        created_at: {}
        id: {}
        name:
          description: Needed to store it, and then unique among the account's for that system.
          maxLength: 200
          type: string
        options:
          $ref: '#/components/schemas/SupplementOptions'
          description: An encounter's own win over these.
        powers:
          items:
            $ref: '#/components/schemas/PowerDocument'
          maxItems: 500
          minItems: 0
          type: array
        stock:
          items:
            $ref: '#/components/schemas/SupplementStock'
          maxItems: 200
          minItems: 0
          type: array
        system:
          description: Needed to store it. In an encounter or a character it is theirs, if left out.
          maxLength: 200
          type: string
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/SupplementGear'
          maxItems: 200
          minItems: 0
          type: array
      type: object
    SupplementChoice:
      anyOf:
        - type: string
        - $ref: '#/components/schemas/Supplement'
      description: The id or the name of a stored supplement, which needs an API key, or a whole one.
    SupplementCondition:
      additionalProperties: false
      properties:
        custom_traits:
          items:
            maxLength: 200
            type: string
            x-names: id
          maxItems: 10
          minItems: 0
          type: array
        effects:
          items:
            $ref: '#/components/schemas/PowerEffect'
          maxItems: 20
          minItems: 0
          type: array
        id:
          maxLength: 80
          type: string
          x-names: id
        name:
          maxLength: 200
          type: string
        needs:
          additionalProperties:
            maximum: 0
            minimum: 0
            type: integer
          description: Custom traits that its expressions read, each with 0.
          maxProperties: 10
          type: object
        text:
          maxLength: 500
          type: string
      required:
        - id
      type: object
    SupplementGear:
      additionalProperties: true
      description: A weapon or armor, with any of the numbers that the system's own have.
      properties:
        base:
          description: The catalogue id whose numbers it starts from.
          maxLength: 200
          type: string
        id:
          description: What actions call it. If it is in the catalogue, it is also the base.
          maxLength: 80
          type: string
        name:
          maxLength: 200
          type: string
      required:
        - id
      type: object
    SupplementOptions:
      additionalProperties: true
      description: Any of the system's options.
      type: object
    SupplementPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/StoredSupplement'
          type: array
        next:
          description: The cursor of the next page, or null after the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    SupplementStock:
      additionalProperties: true
      description: An id, and the fields of a new combatant but character, stock, count and external_id.
      properties:
        id:
          type: string
      required:
        - id
      type: object
    SupposedAction:
      allOf:
        - $ref: '#/components/schemas/Action'
    SystemName:
      properties:
        id:
          type: string
        name:
          type: string
      required:
        - id
        - name
      type: object
    TacticsPowers:
      anyOf:
        - type: boolean
        - items:
            type: string
          type: array
    Term:
      properties:
        assumed:
          description: It rests on an Attribute that a sheet of pools left out, and that is taken as 2.
          type: boolean
        dice:
          type: integer
        label:
          type: string
      required:
        - label
        - dice
      type: object
    Token:
      properties:
        combatants:
          items:
            type: string
          type: array
        created_at:
          format: date-time
          type: string
        id:
          type: string
        name:
          type: string
        role:
          enum:
            - player
            - spectator
            - storyteller
          type: string
        token:
          description: Shown only when the token is made.
          type: string
      required:
        - id
        - role
        - combatants
        - name
        - created_at
      type: object
    TokenPage:
      properties:
        items:
          items:
            $ref: '#/components/schemas/Token'
          type: array
        next:
          description: The cursor of the next page, or null after the last.
          type:
            - string
            - "null"
      required:
        - items
        - next
      type: object
    Track:
      properties:
        damage:
          additionalProperties:
            type: integer
          type: object
        level:
          enum:
            - unhurt
            - hurt
            - wounded
            - critical
            - down
          type: string
        max:
          type: integer
        penalty:
          description: 0 or less.
          type: integer
        track:
          type: string
      required:
        - max
        - damage
        - track
        - penalty
        - level
      type: object
    Trait:
      properties:
        category:
          description: physical, social or mental.
          type: string
        default:
          type: integer
        max:
          type: integer
        min:
          type: integer
        name:
          type: string
        type:
          description: attribute, skill, discipline, merit or advantage.
          type: string
      required:
        - name
        - type
        - default
        - min
        - max
      type: object
    Turn:
      properties:
        current:
          type:
            - string
            - "null"
        id:
          description: Only goes up, undo or not.
          type: integer
        order:
          description: Fastest first.
          items:
            type: string
          type: array
        phase:
          description: act, declare, celerity or surprise.
          type: string
        round:
          type: integer
      required:
        - id
        - round
        - phase
        - current
        - order
      type: object
    V5Action:
      anyOf:
        - $ref: '#/components/schemas/V5ActionAttack'
        - $ref: '#/components/schemas/V5ActionAllOutDefense'
        - $ref: '#/components/schemas/V5ActionManeuver'
        - $ref: '#/components/schemas/V5ActionAim'
        - $ref: '#/components/schemas/V5ActionBlock'
        - $ref: '#/components/schemas/V5ActionGrapple'
        - $ref: '#/components/schemas/V5ActionGrappleMove'
        - $ref: '#/components/schemas/V5ActionRelease'
        - $ref: '#/components/schemas/V5ActionBite'
        - $ref: '#/components/schemas/V5ActionFeed'
        - $ref: '#/components/schemas/V5ActionMinor'
        - $ref: '#/components/schemas/V5ActionDraw'
        - $ref: '#/components/schemas/V5ActionDrop'
        - $ref: '#/components/schemas/V5ActionPass'
        - $ref: '#/components/schemas/V5ActionConcede'
        - $ref: '#/components/schemas/V5ActionFlee'
        - $ref: '#/components/schemas/V5ActionChase'
        - $ref: '#/components/schemas/V5ActionStand'
        - $ref: '#/components/schemas/V5ActionExtinguish'
        - $ref: '#/components/schemas/V5ActionShapeshift'
        - $ref: '#/components/schemas/V5ActionActivate'
        - $ref: '#/components/schemas/V5ActionMend'
        - $ref: '#/components/schemas/V5ActionIgnoreWounds'
        - $ref: '#/components/schemas/V5ActionRouse'
        - $ref: '#/components/schemas/V5ActionFrenzyTest'
        - $ref: '#/components/schemas/V5ActionHoldTheBeast'
        - $ref: '#/components/schemas/V5ActionSocialAttack'
        - $ref: '#/components/schemas/V5ActionOneRoll'
        - $ref: '#/components/schemas/V5ActionTest'
        - $ref: '#/components/schemas/V5ActionApplyDamage'
        - $ref: '#/components/schemas/V5ActionApplyHealing'
        - $ref: '#/components/schemas/V5ActionDeactivate'
        - $ref: '#/components/schemas/V5ActionSpend'
        - $ref: '#/components/schemas/V5ActionEndTurn'
        - $ref: '#/components/schemas/V5ActionAnswer'
        - $ref: '#/components/schemas/V5ActionNote'
        - $ref: '#/components/schemas/V5ActionStart'
        - $ref: '#/components/schemas/V5ActionNextRound'
        - $ref: '#/components/schemas/V5ActionReorder'
        - $ref: '#/components/schemas/V5ActionEnd'
        - $ref: '#/components/schemas/V5ActionSave'
        - $ref: '#/components/schemas/V5ActionUndo'
        - $ref: '#/components/schemas/V5ActionAmend'
        - $ref: '#/components/schemas/V5ActionAuto'
        - $ref: '#/components/schemas/V5ActionSetCondition'
        - $ref: '#/components/schemas/V5ActionClearCondition'
        - $ref: '#/components/schemas/V5ActionAdjust'
        - $ref: '#/components/schemas/V5ActionPassTime'
        - $ref: '#/components/schemas/V5ActionRest'
    V5ActionActivate:
      additionalProperties: false
      description: Pay for a power, roll it and apply its effects. The power says whether it uses the action. One a round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        against:
          additionalProperties: false
          description: 'For such a power: someone who resists.'
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        changes:
          description: 'For a power that reshapes the body: the changes, in order.'
          items:
            enum:
              - weapon
              - armor
              - strength
              - dexterity
              - stamina
            type: string
          maxItems: 10
          minItems: 0
          type: array
        cost:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: 'For a listed power that the rules do not know: what it costs.'
          maxProperties: 4
          type: object
        crippling:
          description: False waives the roll for a crippling injury.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: 'For such a power: the difficulty of that roll.'
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        form:
          description: Where the power has several; its first, if left out.
          maxLength: 200
          type: string
          x-names: form
        from:
          description: 'For vicissitude: the Attribute that gives a dot for each change; stamina, if left out.'
          enum:
            - strength
            - dexterity
            - stamina
          type: string
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        level:
          description: As rouse, and the level at which Blood Potency gives its re-roll.
          maximum: 5
          minimum: 1
          type: integer
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: Where the user picks the cost; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        power:
          description: The id of one of the combatant's powers.
          maxLength: 200
          type: string
          x-names: power
        prepared:
          description: 'For Dominate: a mortal target expects it, and so resists.'
          type: boolean
        reflexive:
          description: 'For such a power: it uses no action.'
          type: boolean
        rouse:
          description: Only pay so many Rouse checks and log the power, for the Storyteller to rule on.
          maximum: 5
          minimum: 0
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: For a power that takes several.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        text:
          description: The order that a compelling power gives, or any note for the log.
          maxLength: 500
          type: string
        traits:
          description: 'For such a power: its pool, if it is rolled.'
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: activate
          type: string
      required:
        - type
        - power
      title: v5 activate
      type: object
    V5ActionAdjust:
      additionalProperties: false
      description: Add to a resource or take from it, within its range, and outside any limit a round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: What to add; less than 0 takes away.
          maximum: 1000
          minimum: -1000
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: Why, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - hunger
            - stains
            - willpower
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: adjust
          type: string
      required:
        - type
        - resource
        - amount
      title: v5 adjust
      type: object
    V5ActionAim:
      additionalProperties: false
      description: A maneuver with Resolve + Firearms at Difficulty 2, for up to 3 dice on the next action against the target.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: aim
          type: string
      required:
        - type
        - target
      title: v5 aim
      type: object
    V5ActionAllOutDefense:
      additionalProperties: false
      description: Use the action, on anyone's turn, for 1 more die on every defence this round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: all_out_defense
          type: string
      required:
        - type
      title: v5 all_out_defense
      type: object
    V5ActionAmend:
      additionalProperties: false
      description: 'Play the last command again with the dice that fell: with more modifiers, a change, other answers or extra dice.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        change:
          $ref: '#/components/schemas/Change'
          description: 'A merge patch over the command: another target, cover, willpower.'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: amend
          type: string
      required:
        - type
      title: v5 amend
      type: object
    V5ActionAnswer:
      additionalProperties: false
      description: Answer the prompt of a paused action, with a choice, positions, faces, successes or a total.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        choice:
          description: The value of one of the prompt's choices.
          maxLength: 200
          type: string
          x-names: answer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        extra:
          description: 'In an amend: only the dice that the roll needs beside those that fell.'
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        faces:
          description: The first throw, then each re-rolled or added die.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        outcome:
          description: What a count cannot tell, such as a botch.
          maxLength: 200
          type: string
          x-names: outcome
        positions:
          description: The dice picked, counted from 0.
          items:
            maximum: 499
            minimum: 0
            type: integer
          maxItems: 100
          minItems: 0
          type: array
        prompt:
          description: The id of the prompt. With nothing else, the default is taken or the server rolls.
          maxLength: 200
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        successes:
          description: The successes that the dice showed.
          maximum: 200
          minimum: 0
          type: integer
        total:
          description: 'For initiative and tables: the die and its bonus together.'
          maximum: 200
          minimum: -100
          type: integer
        type:
          const: answer
          type: string
      required:
        - type
        - prompt
      title: v5 answer
      type: object
    V5ActionApplyDamage:
      additionalProperties: false
      description: Mark exactly this damage, with overflow and all that follows from the new track.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: Either this or pool is required.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cause:
          description: What did it. It decides the type if damage_type is left out, or with mitigate.
          enum:
            - impact
            - edged
            - bullet
            - fangs
            - fire
            - sunlight
            - silver
          type: string
        crippling:
          description: False waives the roll for a crippling injury.
          type: boolean
        damage_type:
          description: The lightest type, if left out.
          enum:
            - aggravated
            - superficial
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        mitigate:
          description: Put it through soak, armor and halving first.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        pool:
          description: Dice to roll as damage for each target; their successes are the amount.
          maximum: 100
          minimum: 1
          type: integer
        reason:
          description: What did it, for the log.
          maxLength: 200
          type: string
        source:
          description: Who dealt it, for the damage log.
          maxLength: 200
          type: string
          x-names: combatant
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        track:
          description: Health, if left out.
          enum:
            - health
            - willpower
          type: string
        type:
          const: apply_damage
          type: string
      required:
        - type
      title: v5 apply_damage
      type: object
    V5ActionApplyHealing:
      additionalProperties: false
      description: Clear up to so many boxes. It does not raise the dead; undo or an edit does.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        damage_type:
          description: The lightest wounds first, if left out.
          enum:
            - aggravated
            - superficial
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        track:
          description: Health, if left out.
          enum:
            - health
            - willpower
          type: string
        type:
          const: apply_healing
          type: string
      required:
        - type
        - amount
      title: v5 apply_healing
      type: object
    V5ActionAttack:
      additionalProperties: false
      description: A contest with the target, who dodges, fights back or takes it. The winner does the margin plus the weapon's rating.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        all_out:
          description: 1 more damage, and no defence this round.
          type: boolean
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        attribute:
          description: 'In place of the weapon''s own: Resolve to snipe, Dexterity to draw and fire, Strength for a gun in a scuffle.'
          enum:
            - strength
            - dexterity
            - stamina
            - charisma
            - manipulation
            - composure
            - intelligence
            - wits
            - resolve
          type: string
        called_shot:
          anyOf:
            - additionalProperties: false
              properties:
                cost:
                  description: Successes off the attack; 2, if left out.
                  maximum: 10
                  minimum: 0
                  type: integer
                part:
                  description: heart, neck, or any other part for the Storyteller to rule on.
                  maxLength: 200
                  type: string
                  x-names: part
              required:
                - part
              type: object
            - maxLength: 200
              type: string
              x-names: part
          description: Give up successes to hit one part of the body.
        cover:
          description: The target's cover; none, if left out.
          enum:
            - none
            - concealment
            - hard
            - entrenched
            - slit
          type: string
        crippling:
          description: False waives the roll for a crippling injury.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        firepower:
          description: 'The attacker has the greater firepower: 1 more die.'
          type: boolean
        flanked:
          description: The attacker has a way round the cover of a target who is in all-out defence.
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        own_cover:
          description: The attacker's cover, which counts if the target fires back.
          enum:
            - none
            - concealment
            - hard
            - entrenched
            - slit
          type: string
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        range:
          description: Close is within reach. Medium, if left out.
          enum:
            - close
            - medium
            - long
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          description: Whom to attack, unless targets is given.
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Split the pool over several.
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  dice:
                    description: An even part of what the others leave, if left out.
                    maximum: 100
                    minimum: 1
                    type: integer
                  id:
                    maxLength: 200
                    type: string
                    x-names: combatant
                required:
                  - id
                type: object
              - maxLength: 200
                type: string
                x-names: combatant
          maxItems: 10
          minItems: 1
          type: array
        thrown:
          description: Throw a melee weapon, with Dexterity + Athletics.
          type: boolean
        type:
          const: attack
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
      title: v5 attack
      type: object
    V5ActionAuto:
      additionalProperties: false
      description: Play turns by the combatants' tactics, until the turn comes to anyone else or a prompt opens. Each command that it plays is an event of its own.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: Combatants or sides; all who are not player characters, if left out. Someone hidden must be named by id.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rounds:
          description: Stop once so many rounds have ended; 1, if left out.
          maximum: 20
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: auto
          type: string
      required:
        - type
      title: v5 auto
      type: object
    V5ActionBite:
      additionalProperties: false
      description: Strength + Brawl, with 1 success off unless the target is held. A win does 2 Aggravated and latches on.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        crippling:
          description: False waives the roll for a crippling injury.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: bite
          type: string
      required:
        - type
        - target
      title: v5 bite
      type: object
    V5ActionBlock:
      additionalProperties: false
      description: 'Use the action, on anyone''s turn, to get in the target''s way: their next action this round must score more.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          maxLength: 200
          type: string
          x-names: combatant
        traits:
          description: The traits that make the pool.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: block
          type: string
      required:
        - type
        - target
        - traits
      title: v5 block
      type: object
    V5ActionChase:
      additionalProperties: false
      description: A contest that moves the quarry's lead by its margin, until they are caught or get away.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        goal:
          description: The lead, either way, that ends the chase; 5, if never given.
          maximum: 50
          minimum: 1
          type: integer
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          description: The quarry; or, from the quarry, the pursuer.
          maxLength: 200
          type: string
          x-names: combatant
        traits:
          description: What both roll; Dexterity + Athletics, if left out.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: chase
          type: string
        vehicle:
          description: Roll Dexterity + Drive.
          type: boolean
      required:
        - type
        - target
      title: v5 chase
      type: object
    V5ActionClearCondition:
      additionalProperties: false
      description: Take a condition away.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        condition:
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: clear_condition
          type: string
      required:
        - type
        - condition
      title: v5 clear_condition
      type: object
    V5ActionConcede:
      additionalProperties: false
      description: Give up before the dice are rolled, and leave the fight.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: concede
          type: string
      required:
        - type
      title: v5 concede
      type: object
    V5ActionDeactivate:
      additionalProperties: false
      description: End one of the combatant's powers, on everyone who bears it. It is free.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        power:
          description: A power that the combatant keeps up.
          maxLength: 200
          type: string
          x-names: power
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: deactivate
          type: string
      required:
        - type
        - power
      title: v5 deactivate
      type: object
    V5ActionDraw:
      additionalProperties: false
      description: 'Ready a weapon, or pick one up. It is a minor action: 2 dice off this round''s action.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        keep:
          description: Keep the other weapon in hand too.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: draw
          type: string
        weapon:
          description: The weapon to ready, or to pick up.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
        - weapon
      title: v5 draw
      type: object
    V5ActionDrop:
      additionalProperties: false
      description: Let a ready weapon fall. It is free, on anyone's turn; draw picks it up again.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: drop
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: v5 drop
      type: object
    V5ActionEnd:
      additionalProperties: false
      description: End the encounter.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: With save, replace wounds that have changed in the roster since the character joined.
          type: boolean
        save:
          description: Write tracks, resources and lasting conditions back to the roster.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end
          type: string
      required:
        - type
      title: v5 end
      type: object
    V5ActionEndTurn:
      additionalProperties: false
      description: Pass the turn on. A turn ends no other way, since a move may follow the action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end_turn
          type: string
      required:
        - type
      title: v5 end_turn
      type: object
    V5ActionExtinguish:
      additionalProperties: false
      description: 'Use the action to put out someone who is burning: Composure + Survival at Difficulty 3.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          description: Who is burning; the actor, if left out.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: extinguish
          type: string
      required:
        - type
      title: v5 extinguish
      type: object
    V5ActionFeed:
      additionalProperties: false
      description: 'Slake 1 Hunger from whoever one is latched on to: 1 Aggravated to the living, or 1 more Hunger to a vampire.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        crippling:
          description: False waives the roll for a crippling injury.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Whoever the vampire is latched on to, if left out.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: feed
          type: string
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
      title: v5 feed
      type: object
    V5ActionFlee:
      additionalProperties: false
      description: Use the action to leave the fight. One who is blocked must first beat the block with Dexterity + Athletics.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: flee
          type: string
      required:
        - type
      title: v5 flee
      type: object
    V5ActionFrenzyTest:
      additionalProperties: false
      description: Roll unmarked Willpower and a third of Humanity. A plain win costs the turn, and a loss is frenzy.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: The successes needed to hold the Beast down.
          maximum: 20
          minimum: 1
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        kind:
          description: What a loss brings; fury, if left out.
          enum:
            - fury
            - hunger
            - terror
          type: string
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: frenzy_test
          type: string
      required:
        - type
        - difficulty
      title: v5 frenzy_test
      type: object
    V5ActionGrapple:
      additionalProperties: false
      description: Strength + Brawl each. More successes holds the target, with no damage.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: grapple
          type: string
        weapon:
          description: 'What holds: a natural weapon that can grapple if the actor has one, or else bare hands. It can only be that.'
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
        - target
      title: v5 grapple
      type: object
    V5ActionGrappleMove:
      additionalProperties: false
      description: The grapple's contest again, once a round. A holder who wins hurts, bites or holds; a victim who wins is free.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        crippling:
          description: False waives the roll for a crippling injury.
          type: boolean
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        move:
          description: What the holder does on a win; hold, if left out. The victim's move is always to escape.
          enum:
            - hold
            - damage
            - bite
            - escape
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          description: The other of the two, for one who both holds and is held.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: grapple_move
          type: string
      required:
        - type
      title: v5 grapple_move
      type: object
    V5ActionHoldTheBeast:
      additionalProperties: false
      description: In frenzy, spend 1 Willpower to use any power this round, and to attack in spite of terror.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: hold_the_beast
          type: string
      required:
        - type
      title: v5 hold_the_beast
      type: object
    V5ActionIgnoreWounds:
      additionalProperties: false
      description: Spend 1 Willpower to lift the penalty of a full Health track for this round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: ignore_wounds
          type: string
      required:
        - type
      title: v5 ignore_wounds
      type: object
    V5ActionManeuver:
      additionalProperties: false
      description: 'Work for an edge: up to 3 dice on the next action, an opening on the target, or access to something.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        against:
          anyOf:
            - additionalProperties: false
              properties:
                combatant:
                  description: The target, if left out.
                  maxLength: 200
                  type: string
                  x-names: combatant
                traits:
                  items:
                    maxLength: 200
                    type: string
                    x-names: trait
                  maxItems: 5
                  minItems: 1
                  type: array
              required:
                - traits
              type: object
            - items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          description: Who resists, and with what.
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: The successes needed, if nobody resists; 1, if left out.
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        gain:
          description: What a win brings; dice, if left out.
          enum:
            - dice
            - opening
            - access
          type: string
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          description: Whom an opening is on; whoever resists, if left out.
          maxLength: 200
          type: string
          x-names: combatant
        traits:
          description: The traits that make the pool.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: maneuver
          type: string
      required:
        - type
        - traits
      title: v5 maneuver
      type: object
    V5ActionMend:
      additionalProperties: false
      description: One Rouse check heals Superficial damage by Blood Potency, once a round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        aggravated:
          description: 'Outside a fight: three Rouse checks for one Aggravated box and one injury.'
          type: boolean
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        injury:
          description: The injury to mend with it; the first of these, if left out.
          enum:
            - severe_wound
            - broken_limb
            - blinded
            - head_trauma
          type: string
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: mend
          type: string
      required:
        - type
      title: v5 mend
      type: object
    V5ActionMinor:
      additionalProperties: false
      description: Draw, drop, reload, move or speak. It is not rolled and leaves the action, but takes dice off it.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cost:
          description: 'Dice off this round''s action: 2 if left out, or 0 to drop or speak.'
          maximum: 10
          minimum: 0
          type: integer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        keep:
          description: When drawing, keep the other weapon in hand too.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: minor
          type: string
        weapon:
          description: 'If left out: the ready weapon, or for draw the first that is not.'
          maxLength: 200
          type: string
          x-names: weapon
        what:
          enum:
            - draw
            - drop
            - reload
            - move
            - speak
          type: string
      required:
        - type
        - what
      title: v5 minor
      type: object
    V5ActionNextRound:
      additionalProperties: false
      description: End every turn that is left in this round. What ticks on those turns still ticks.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: next_round
          type: string
      required:
        - type
      title: v5 next_round
      type: object
    V5ActionNote:
      additionalProperties: false
      description: Write a line in the log.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        private:
          description: Show it to the Storyteller alone.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        text:
          description: What to write in the log.
          maxLength: 4000
          type: string
        type:
          const: note
          type: string
      required:
        - type
        - text
      title: v5 note
      type: object
    V5ActionOneRoll:
      additionalProperties: false
      description: Settle a whole conflict with one roll each. It is won if most win, and each takes twice the Difficulty less their successes.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: Who takes part, each with their own pool.
          items:
            additionalProperties: false
            properties:
              id:
                maxLength: 200
                type: string
                x-names: combatant
              traits:
                items:
                  maxLength: 200
                  type: string
                  x-names: trait
                maxItems: 5
                minItems: 1
                type: array
            required:
              - id
              - traits
            type: object
          maxItems: 20
          minItems: 1
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        crippling:
          description: False waives the roll for a crippling injury.
          type: boolean
        damage_type:
          description: Superficial, if left out.
          enum:
            - aggravated
            - superficial
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: How strong the opposition is.
          maximum: 20
          minimum: 1
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        track:
          description: Health, if left out.
          enum:
            - health
            - willpower
          type: string
        type:
          const: one_roll
          type: string
      required:
        - type
        - actors
        - difficulty
      title: v5 one_roll
      type: object
    V5ActionPass:
      additionalProperties: false
      description: Act last from now on, this round included. Each combatant passes once in a fight.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: pass
          type: string
      required:
        - type
      title: v5 pass
      type: object
    V5ActionPassTime:
      additionalProperties: false
      description: 'Let time go by for everyone: bleeding, healing and whatever wears off.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        days:
          maximum: 3650
          minimum: 1
          type: integer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        hours:
          maximum: 87600
          minimum: 1
          type: integer
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        minutes:
          description: Minutes, hours and days add up, to ten years at most.
          maximum: 5256000
          minimum: 1
          type: integer
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: pass_time
          type: string
      required:
        - type
      title: v5 pass_time
      type: object
    V5ActionRelease:
      additionalProperties: false
      description: End one's hold or bite. It is free, on anyone's turn.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: release
          type: string
      required:
        - type
      title: v5 release
      type: object
    V5ActionReorder:
      additionalProperties: false
      description: Set the order by hand from now on. The current turn goes on, and nobody gains or loses a turn in this round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: reorder
          type: string
      required:
        - type
        - order
      title: v5 reorder
      type: object
    V5ActionRest:
      additionalProperties: false
      description: 'Let whole nights pass outside a fight: time heals, Willpower comes back, and vampires pay to wake.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        nights:
          description: 1, if left out.
          maximum: 366
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Combatants or sides; everyone, if left out. No time passes for the others.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: rest
          type: string
      required:
        - type
      title: v5 rest
      type: object
    V5ActionRouse:
      additionalProperties: false
      description: A Rouse check for anything that has no action of its own.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        forced:
          description: The vampire has no choice, as on waking, so it is made even at Hunger 5.
          type: boolean
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reroll:
          description: Throw two dice, and count the better.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: rouse
          type: string
      required:
        - type
      title: v5 rouse
      type: object
    V5ActionSave:
      additionalProperties: false
      description: Write tracks, resources and lasting conditions back to the roster.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: Replace what has changed in the roster since the character joined.
          type: boolean
        sheets:
          description: Also write traits, powers and gear, and add those who are not in the roster. It needs an API key.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Everyone, if left out.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: save
          type: string
      required:
        - type
      title: v5 save
      type: object
    V5ActionSetCondition:
      additionalProperties: false
      description: Give one of the system's conditions, with its effects, or one of your own, with modifiers or effects.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        by:
          description: The other party, as in a grapple, or the user of a power.
          maxLength: 200
          type: string
          x-names: combatant
        condition:
          description: One of the system's, or a name of your own.
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        effects:
          description: What else it does, written as the effects of a power are.
          items:
            $ref: '#/components/schemas/PowerEffect'
          maxItems: 20
          minItems: 0
          type: array
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          description: What it does to its bearer's rolls.
          items:
            additionalProperties: false
            properties:
              dice:
                description: Dice to add, or to take off.
                maximum: 50
                minimum: -50
                type: integer
              difficulty:
                description: A change of difficulty, in a system that has such modifiers.
                maximum: 10
                minimum: -10
                type: integer
              reason:
                description: The label of its term.
                maxLength: 200
                type: string
              roll:
                description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                maxLength: 300
                type: string
            type: object
          maxItems: 10
          minItems: 0
          type: array
        rounds:
          description: How many round-ends it lasts; no limit, if left out.
          maximum: 10000
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: set_condition
          type: string
        until:
          description: End it as its bearer's next turn starts, or ends. A turn that is under way does not count.
          enum:
            - turn_start
            - turn_end
          type: string
        value:
          description: Its strength, where it has one.
          maximum: 100
          minimum: 0
          type: integer
      required:
        - type
        - condition
      title: v5 set_condition
      type: object
    V5ActionShapeshift:
      additionalProperties: false
      description: A werewolf uses the action to take the war form, or to leave it.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        form:
          enum:
            - war
            - human
          type: string
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: shapeshift
          type: string
      required:
        - type
        - form
      title: v5 shapeshift
      type: object
    V5ActionSocialAttack:
      additionalProperties: false
      description: A contest of words. The winner does the margin plus the audience to the loser's Willpower.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        against:
          anyOf:
            - additionalProperties: false
              properties:
                combatant:
                  description: The target, if left out.
                  maxLength: 200
                  type: string
                  x-names: combatant
                traits:
                  items:
                    maxLength: 200
                    type: string
                    x-names: trait
                  maxItems: 5
                  minItems: 1
                  type: array
              required:
                - traits
              type: object
            - items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          description: The traits that the target answers with.
        aggravated:
          description: The attack uses a secret or a close bond, and does Aggravated damage.
          type: boolean
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        audience:
          description: How much those who look on matter; it adds to the damage.
          maximum: 4
          minimum: 0
          type: integer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        target:
          maxLength: 200
          type: string
          x-names: combatant
        traits:
          description: The traits that make the pool.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: social_attack
          type: string
      required:
        - type
        - target
        - traits
        - against
      title: v5 social_attack
      type: object
    V5ActionSpend:
      additionalProperties: false
      description: Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: 1, if left out.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: What it pays for, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - hunger
            - stains
            - willpower
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: spend
          type: string
      required:
        - type
        - resource
      title: v5 spend
      type: object
    V5ActionStand:
      additionalProperties: false
      description: Use the action to get up from prone.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: stand
          type: string
      required:
        - type
      title: v5 stand
      type: object
    V5ActionStart:
      additionalProperties: false
      description: Settle surprise and the order of play, and open the first round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        ambushed:
          description: Those who may be surprised; by default, the sides that are not ambushers.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        ambushers:
          description: Those who lie in wait; by default, the sides that are not ambushed.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last. Nobody rolls initiative then.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: start
          type: string
      required:
        - type
      title: v5 start
      type: object
    V5ActionTest:
      additionalProperties: false
      description: Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        against:
          additionalProperties: false
          description: Someone who resists, which makes it a contest.
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: The difficulty, as the system reads it.
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        limb_spared:
          description: True if the rolls do not use a broken or crippled limb or blinded eyes. Combat rolls do, if left out; other rolls do not.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reflexive:
          description: Use no action, on anyone's turn.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        surge:
          description: 'Blood Surge: one Rouse check for the Surge dice.'
          type: boolean
        traits:
          description: The traits that make the pool.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: test
          type: string
      required:
        - type
        - traits
      title: v5 test
      type: object
    V5ActionUndo:
      additionalProperties: false
      description: Take back the last command or edit that still stands, whole. The log keeps both events, and the next roll is new.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        seq:
          description: Undo only if this event belongs to the last command that stands.
          maximum: 1000000
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: undo
          type: string
      required:
        - type
      title: v5 undo
      type: object
    V5Armor:
      anyOf:
        - enum:
            - reinforced_clothing
            - ballistic_cloth
            - kevlar_vest
            - tactical_armor
          type: string
        - additionalProperties: false
          properties:
            base:
              description: The catalogue id whose numbers it starts from.
              maxLength: 200
              type: string
            dexterity_penalty:
              description: Dice off the wearer's Dexterity rolls.
              maximum: 10
              minimum: 0
              type: integer
            id:
              description: What actions call it. If it is in the catalogue, it is also the base.
              maxLength: 80
              type: string
            name:
              maxLength: 200
              type: string
            rating:
              description: How much Aggravated damage from blades, points and bullets it turns into Superficial.
              maximum: 20
              minimum: 0
              type: integer
            stops_bullets:
              description: When false, its rating is 0 against bullets.
              type: boolean
          type: object
    V5Arrival:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        ambushed:
          description: A late arrival who may be surprised.
          type: boolean
        armor:
          $ref: '#/components/schemas/V5Armor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - negate
                  - reroll
                  - grapple_move
                  - stunned
                  - injury
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - negate
                  - reroll
                  - grapple_move
                  - stunned
                  - injury
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        dice:
          additionalProperties:
            $ref: '#/components/schemas/EnteredDice'
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - superficial
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - vampire
            - ghoul
            - mortal
            - thin_blood
            - werewolf
            - animal
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - willpower
              - initiative
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - athletics
              - brawl
              - craft
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - etiquette
              - insight
              - intimidation
              - leadership
              - performance
              - persuasion
              - streetwise
              - subterfuge
              - academics
              - awareness
              - finance
              - investigation
              - medicine
              - occult
              - politics
              - science
              - technology
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - nights
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - hunger
              - stains
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - strength
              - dexterity
              - stamina
              - charisma
              - manipulation
              - composure
              - intelligence
              - wits
              - resolve
              - athletics
              - brawl
              - craft
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - etiquette
              - insight
              - intimidation
              - leadership
              - performance
              - persuasion
              - streetwise
              - subterfuge
              - academics
              - awareness
              - finance
              - investigation
              - medicine
              - occult
              - politics
              - science
              - technology
              - animalism
              - auspex
              - blood_sorcery
              - celerity
              - dominate
              - fortitude
              - obfuscate
              - oblivion
              - potence
              - presence
              - protean
              - thin_blood_alchemy
              - blood_potency
              - humanity
              - generation
              - willpower
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/V5Weapon'
          maxItems: 20
          minItems: 0
          type: array
        willpower:
          additionalProperties: false
          description: The second track, of the same shape as health.
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - superficial
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
      type: object
    V5NewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/V5Armor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - negate
                  - reroll
                  - grapple_move
                  - stunned
                  - injury
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - negate
                  - reroll
                  - grapple_move
                  - stunned
                  - injury
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - superficial
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - vampire
            - ghoul
            - mortal
            - thin_blood
            - werewolf
            - animal
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - willpower
              - initiative
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - athletics
              - brawl
              - craft
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - etiquette
              - insight
              - intimidation
              - leadership
              - performance
              - persuasion
              - streetwise
              - subterfuge
              - academics
              - awareness
              - finance
              - investigation
              - medicine
              - occult
              - politics
              - science
              - technology
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - nights
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - hunger
              - stains
          type: object
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: v5
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - strength
              - dexterity
              - stamina
              - charisma
              - manipulation
              - composure
              - intelligence
              - wits
              - resolve
              - athletics
              - brawl
              - craft
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - etiquette
              - insight
              - intimidation
              - leadership
              - performance
              - persuasion
              - streetwise
              - subterfuge
              - academics
              - awareness
              - finance
              - investigation
              - medicine
              - occult
              - politics
              - science
              - technology
              - animalism
              - auspex
              - blood_sorcery
              - celerity
              - dominate
              - fortitude
              - obfuscate
              - oblivion
              - potence
              - presence
              - protean
              - thin_blood_alchemy
              - blood_potency
              - humanity
              - generation
              - willpower
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/V5Weapon'
          maxItems: 20
          minItems: 0
          type: array
        willpower:
          additionalProperties: false
          description: The second track, of the same shape as health.
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - superficial
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
      required:
        - name
        - system
      type: object
    V5NewCombatant:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/V5Armor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - negate
                  - reroll
                  - grapple_move
                  - stunned
                  - injury
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - negate
                  - reroll
                  - grapple_move
                  - stunned
                  - injury
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - superficial
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - vampire
            - ghoul
            - mortal
            - thin_blood
            - werewolf
            - animal
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - willpower
              - initiative
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - athletics
              - brawl
              - craft
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - etiquette
              - insight
              - intimidation
              - leadership
              - performance
              - persuasion
              - streetwise
              - subterfuge
              - academics
              - awareness
              - finance
              - investigation
              - medicine
              - occult
              - politics
              - science
              - technology
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - nights
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - hunger
              - stains
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - strength
              - dexterity
              - stamina
              - charisma
              - manipulation
              - composure
              - intelligence
              - wits
              - resolve
              - athletics
              - brawl
              - craft
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - etiquette
              - insight
              - intimidation
              - leadership
              - performance
              - persuasion
              - streetwise
              - subterfuge
              - academics
              - awareness
              - finance
              - investigation
              - medicine
              - occult
              - politics
              - science
              - technology
              - animalism
              - auspex
              - blood_sorcery
              - celerity
              - dominate
              - fortitude
              - obfuscate
              - oblivion
              - potence
              - presence
              - protean
              - thin_blood_alchemy
              - blood_potency
              - humanity
              - generation
              - willpower
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/V5Weapon'
          maxItems: 20
          minItems: 0
          type: array
        willpower:
          additionalProperties: false
          description: The second track, of the same shape as health.
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - superficial
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
      type: object
    V5NewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        combatants:
          items:
            $ref: '#/components/schemas/V5NewCombatant'
          maxItems: 200
          minItems: 0
          type: array
        external_id:
          description: Your own id for it, unique in the account.
          maxLength: 200
          type: string
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        open:
          description: Let the tokens of its player characters in before it starts.
          type: boolean
        options:
          $ref: '#/components/schemas/V5Options'
        preset:
          description: house, if left out. In a patch, a new preset resets the system's options.
          enum:
            - house
            - book
          type: string
        seed:
          $ref: '#/components/schemas/Seed'
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: v5
          type: string
      required:
        - system
      type: object
    V5Options:
      additionalProperties: false
      properties:
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        close_defense:
          description: With parry, any close attack may be met with a fighting pool, for no action and no damage.
          enum:
            - dodge
            - parry
          type: string
        crippling_injuries:
          description: Damage to one who is impaired rolls on the table of injuries.
          type: boolean
        dodge_tie:
          description: What an attack that ties with a dodge does.
          enum:
            - hit
            - miss
          type: string
        end_spent_turns:
          description: Whether a turn ends by itself once its last action is used.
          type: boolean
        enforce_turns:
          description: When false, acting out of turn or past the budget is a warning, not a refusal.
          type: boolean
        initiative_attribute:
          description: The Attribute that is added to Awareness for the order of play.
          enum:
            - strength
            - dexterity
            - stamina
            - charisma
            - manipulation
            - composure
            - intelligence
            - wits
            - resolve
          type: string
        npc_detail:
          description: How much players and spectators see of those who are not player characters.
          enum:
            - rough
            - full
          type: string
        potency_table:
          description: The first printing gives a Blood Surge one die fewer, and sunlight one point.
          enum:
            - errata
            - first_printing
          type: string
        prompt_seconds:
          description: A prompt that has waited so long takes its default; 0 is never.
          maximum: 86400
          minimum: 0
          type: integer
        track_ammunition:
          description: Guns run dry and need reloading.
          type: boolean
      type: object
    V5Pool:
      additionalProperties: false
      properties:
        difficulty:
          description: The successes needed; 1, if left out.
          maximum: 20
          minimum: 0
          type: integer
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        hunger:
          description: How many of the dice, the last ones, are Hunger dice.
          maximum: 5
          minimum: 0
          type: integer
        pool:
          description: The final number of dice.
          maximum: 100
          minimum: -100
          type: integer
        system:
          const: v5
          type: string
      required:
        - system
        - pool
      type: object
    V5Weapon:
      anyOf:
        - enum:
            - unarmed
            - brass_knuckles
            - club
            - baseball_bat
            - stake
            - knife
            - sword
            - fire_axe
            - greatsword
            - crossbow
            - light_pistol
            - pistol
            - magnum
            - rifle
            - shotgun
            - smg
            - silver_knife
            - torch
            - molotov
            - flamethrower
            - dragons_breath
          type: string
        - additionalProperties: false
          properties:
            aggravated:
              description: Does Aggravated damage to anyone, vampires too.
              type: boolean
            ammo:
              description: Full, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            attacks:
              description: Attacks before a reload; 0 if it never needs one.
              maximum: 100
              minimum: 0
              type: integer
            base:
              description: The catalogue id whose numbers it starts from.
              maxLength: 200
              type: string
            burning:
              description: A hit sets the target burning, with this value.
              maximum: 20
              minimum: 0
              type: integer
            close_bonus:
              description: Added to the rating at close range.
              maximum: 20
              minimum: 0
              type: integer
            damage:
              description: Another name for rating.
              maximum: 20
              minimum: 0
              type: integer
            difficulty:
              description: A flat Difficulty that it meets in place of any defence; 0 for a contest.
              maximum: 20
              minimum: 0
              type: integer
            discipline:
              description: It is moved from afar, with Wits + this Discipline. It can grapple, and only a gun can fight back.
              enum:
                - animalism
                - auspex
                - blood_sorcery
                - celerity
                - dominate
                - fortitude
                - obfuscate
                - oblivion
                - potence
                - presence
                - protean
                - thin_blood_alchemy
              type: string
            dropped:
              type: boolean
            fire:
              description: It wounds as fire does, whatever its type.
              type: boolean
            harmless:
              description: A hit does no damage of its own, and at most sets the target burning.
              type: boolean
            heavy:
              description: A blade that can take a head off.
              type: boolean
            id:
              description: What actions call it. If it is in the catalogue, it is also the base.
              maxLength: 80
              type: string
            jammed:
              type: boolean
            large:
              description: A gun larger than a pistol.
              type: boolean
            name:
              maxLength: 200
              type: string
            rating:
              description: Added to the margin.
              maximum: 20
              minimum: 0
              type: integer
            ready:
              description: By default, only the first weapon is.
              type: boolean
            silver:
              description: Its damage is Aggravated to a werewolf.
              type: boolean
            skill:
              description: With firearms it is a gun, with athletics it is thrown, and with drive it rams.
              enum:
                - brawl
                - melee
                - firearms
                - athletics
                - drive
              type: string
            stake:
              description: Wood that can pierce a heart.
              type: boolean
            two_handed:
              description: A melee weapon that is swung with Strength.
              type: boolean
            type:
              description: What it wounds with. Edged is blades and points.
              enum:
                - impact
                - edged
                - bullet
                - fangs
                - fire
                - sunlight
              type: string
            unhalved:
              description: Its Superficial damage is not halved.
              type: boolean
          type: object
    V20Action:
      anyOf:
        - $ref: '#/components/schemas/V20ActionDeclare'
        - $ref: '#/components/schemas/V20ActionAttack'
        - $ref: '#/components/schemas/V20ActionSqueeze'
        - $ref: '#/components/schemas/V20ActionBreakFree'
        - $ref: '#/components/schemas/V20ActionRelease'
        - $ref: '#/components/schemas/V20ActionAim'
        - $ref: '#/components/schemas/V20ActionMove'
        - $ref: '#/components/schemas/V20ActionStand'
        - $ref: '#/components/schemas/V20ActionDraw'
        - $ref: '#/components/schemas/V20ActionDrop'
        - $ref: '#/components/schemas/V20ActionReload'
        - $ref: '#/components/schemas/V20ActionClearJam'
        - $ref: '#/components/schemas/V20ActionActivate'
        - $ref: '#/components/schemas/V20ActionSpendBlood'
        - $ref: '#/components/schemas/V20ActionIgnoreWounds'
        - $ref: '#/components/schemas/V20ActionRemoveStake'
        - $ref: '#/components/schemas/V20ActionAmbush'
        - $ref: '#/components/schemas/V20ActionDelay'
        - $ref: '#/components/schemas/V20ActionResume'
        - $ref: '#/components/schemas/V20ActionTest'
        - $ref: '#/components/schemas/V20ActionFrenzyTest'
        - $ref: '#/components/schemas/V20ActionHoldTheBeast'
        - $ref: '#/components/schemas/V20ActionShapeshift'
        - $ref: '#/components/schemas/V20ActionApplyDamage'
        - $ref: '#/components/schemas/V20ActionSetCondition'
        - $ref: '#/components/schemas/V20ActionDeactivate'
        - $ref: '#/components/schemas/V20ActionExtinguish'
        - $ref: '#/components/schemas/V20ActionSpend'
        - $ref: '#/components/schemas/V20ActionEndTurn'
        - $ref: '#/components/schemas/V20ActionFlee'
        - $ref: '#/components/schemas/V20ActionAnswer'
        - $ref: '#/components/schemas/V20ActionNote'
        - $ref: '#/components/schemas/V20ActionStart'
        - $ref: '#/components/schemas/V20ActionNextRound'
        - $ref: '#/components/schemas/V20ActionReorder'
        - $ref: '#/components/schemas/V20ActionEnd'
        - $ref: '#/components/schemas/V20ActionSave'
        - $ref: '#/components/schemas/V20ActionUndo'
        - $ref: '#/components/schemas/V20ActionAmend'
        - $ref: '#/components/schemas/V20ActionAuto'
        - $ref: '#/components/schemas/V20ActionApplyHealing'
        - $ref: '#/components/schemas/V20ActionClearCondition'
        - $ref: '#/components/schemas/V20ActionAdjust'
        - $ref: '#/components/schemas/V20ActionPassTime'
        - $ref: '#/components/schemas/V20ActionRest'
    V20ActionActivate:
      additionalProperties: false
      description: Pay for a power, roll it and apply its effects. The power says whether it uses the action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        against:
          additionalProperties: false
          description: 'For such a power: someone who resists.'
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cost:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: 'For a listed power that the rules do not know: what it costs.'
          maxProperties: 4
          type: object
        cover:
          description: 'For a power that is a ranged attack: the target''s.'
          enum:
            - none
            - light
            - good
            - superior
          type: string
        damage_type:
          description: 'For a power that heals: which wound; bashing before lethal, if left out.'
          enum:
            - aggravated
            - lethal
            - bashing
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: 'For such a power: the difficulty of that roll.'
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        form:
          description: Where the power has several; its first, if left out.
          maxLength: 200
          type: string
          x-names: form
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        ignore_wounds:
          description: Spend 1 Willpower first, to lift the wound penalty for the round.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        moving:
          description: Yards covered during the action; each costs a die.
          maximum: 50
          minimum: 0
          type: integer
        points:
          description: Where the user picks the cost; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        power:
          description: The id of one of the combatant's powers.
          maxLength: 200
          type: string
          x-names: power
        range:
          description: For a power that is a ranged attack; short, if left out.
          enum:
            - point_blank
            - short
            - long
          type: string
        reflexive:
          description: 'For such a power: it uses no action.'
          type: boolean
        specialty:
          description: Each 10 is two successes.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: For a power that takes several.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        text:
          description: The order that a compelling power gives, or any note for the log.
          maxLength: 500
          type: string
        touching:
          description: The user touches the target, for a power that needs it.
          type: boolean
        traits:
          description: 'For such a power: its pool, if it is rolled.'
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: activate
          type: string
        willpower:
          description: Spend 1 Willpower for a success that 1s cannot remove; once a round.
          type: boolean
      required:
        - type
        - power
      title: v20 activate
      type: object
    V20ActionAdjust:
      additionalProperties: false
      description: Add to a resource or take from it, within its range, and outside any limit a round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: What to add; less than 0 takes away.
          maximum: 1000
          minimum: -1000
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: Why, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - willpower
            - blood
            - rage
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: adjust
          type: string
      required:
        - type
        - resource
        - amount
      title: v20 adjust
      type: object
    V20ActionAim:
      additionalProperties: false
      description: 'Spend the whole round aiming: a die for each round, up to Perception, on the next single shot at that target.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        scope:
          description: Through a scope, if the weapon does not list one.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: aim
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
        - target
      title: v20 aim
      type: object
    V20ActionAmbush:
      additionalProperties: false
      description: 'Before the fight, or as a newcomer: Stealth against Alertness. A win gives one free attack, and a tie the first turn.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        ignore_wounds:
          description: Spend 1 Willpower first, to lift the wound penalty for the round.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        moving:
          description: Yards covered during the action; each costs a die.
          maximum: 50
          minimum: 0
          type: integer
        specialty:
          description: Each 10 is two successes.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: ambush
          type: string
        willpower:
          description: Spend 1 Willpower for a success that 1s cannot remove; once a round.
          type: boolean
      required:
        - type
        - target
      title: v20 ambush
      type: object
    V20ActionAmend:
      additionalProperties: false
      description: 'Play the last command again with the dice that fell: with more modifiers, a change, other answers or extra dice.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        change:
          $ref: '#/components/schemas/Change'
          description: 'A merge patch over the command: another target, cover, willpower.'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: amend
          type: string
      required:
        - type
      title: v20 amend
      type: object
    V20ActionAnswer:
      additionalProperties: false
      description: Answer the prompt of a paused action, with a choice, positions, faces, successes or a total.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        choice:
          description: The value of one of the prompt's choices.
          maxLength: 200
          type: string
          x-names: answer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        extra:
          description: 'In an amend: only the dice that the roll needs beside those that fell.'
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        faces:
          description: The first throw, then each re-rolled or added die.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        outcome:
          description: What a count cannot tell, such as a botch.
          maxLength: 200
          type: string
          x-names: outcome
        positions:
          description: The dice picked, counted from 0.
          items:
            maximum: 499
            minimum: 0
            type: integer
          maxItems: 100
          minItems: 0
          type: array
        prompt:
          description: The id of the prompt. With nothing else, the default is taken or the server rolls.
          maxLength: 200
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        successes:
          description: The successes that the dice showed.
          maximum: 200
          minimum: 0
          type: integer
        total:
          description: 'For initiative and tables: the die and its bonus together.'
          maximum: 200
          minimum: -100
          type: integer
        type:
          const: answer
          type: string
      required:
        - type
        - prompt
      title: v20 answer
      type: object
    V20ActionApplyDamage:
      additionalProperties: false
      description: Mark exactly this damage, with overflow and all that follows from the new track.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: Either this or pool is required.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        cause:
          description: What did it. It decides the type if damage_type is left out, or with mitigate.
          enum:
            - impact
            - edged
            - bullet
            - fangs
            - fire
            - sunlight
            - silver
          type: string
        damage_type:
          description: The lightest type, if left out.
          enum:
            - aggravated
            - lethal
            - bashing
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        mitigate:
          description: Put it through soak, armor and halving first.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        pool:
          description: Dice to roll as damage for each target; their successes are the amount.
          maximum: 100
          minimum: 1
          type: integer
        reason:
          description: What did it, for the log.
          maxLength: 200
          type: string
        soak_difficulty:
          description: With mitigate; 6, if left out.
          maximum: 10
          minimum: 2
          type: integer
        source:
          description: Who dealt it, for the damage log.
          maxLength: 200
          type: string
          x-names: combatant
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: apply_damage
          type: string
      required:
        - type
      title: v20 apply_damage
      type: object
    V20ActionApplyHealing:
      additionalProperties: false
      description: Clear up to so many boxes. It does not raise the dead; undo or an edit does.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        damage_type:
          description: The lightest wounds first, if left out.
          enum:
            - aggravated
            - lethal
            - bashing
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: apply_healing
          type: string
      required:
        - type
        - amount
      title: v20 apply_healing
      type: object
    V20ActionAttack:
      additionalProperties: false
      description: Attack, and go on through the target's defence, damage and soak to the health track.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        called_shot:
          enum:
            - limb
            - head
            - hand
            - eye
            - heart
          type: string
        cover:
          description: The target's.
          enum:
            - none
            - light
            - good
            - superior
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: In yards, in place of range.
          maximum: 100000
          minimum: 0
          type: number
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        facing:
          description: The side that the attack comes from.
          enum:
            - front
            - flank
            - rear
          type: string
        feed:
          description: A bite drains blood in place of wounding.
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        ignore_wounds:
          description: Spend 1 Willpower first, to lift the wound penalty for the round.
          type: boolean
        maneuver:
          description: By default strike, weapon_strike or shot, as the weapon suggests.
          enum:
            - strike
            - kick
            - claw
            - bite
            - clinch
            - hold
            - tackle
            - sweep
            - disarm
            - weapon_strike
            - squeeze
            - shot
            - burst
            - full_auto
            - strafe
            - throw
          type: string
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        moving:
          description: Yards covered during the action; each costs a die.
          maximum: 50
          minimum: 0
          type: integer
        offhand:
          description: +1 difficulty.
          type: boolean
        opponents:
          description: How many the actor is fighting at close quarters; by default, those who attacked them this round.
          maximum: 200
          minimum: 1
          type: integer
        outreached:
          description: 'The target has the longer weapon: one die fewer.'
          type: boolean
        own_cover:
          description: The attacker's.
          enum:
            - none
            - light
            - good
            - superior
          type: string
        points:
          description: For a rider whose user picks the amount; 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        range:
          description: Of a ranged attack; short, if left out.
          enum:
            - point_blank
            - short
            - long
          type: string
        soak_difficulty:
          description: Of the soak roll, as against a fierce fire; 6, if left out. With a weapon that ignites, that of the burning.
          maximum: 10
          minimum: 2
          type: integer
        specialty:
          description: Each 10 is two successes.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Whom to attack. Only a strafe, which may have targets instead, goes without.
          maxLength: 200
          type: string
          x-names: combatant
        target_opponents:
          description: The same, for the target's defence.
          maximum: 200
          minimum: 1
          type: integer
        targets:
          description: Those caught by a strafe.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 20
          minItems: 0
          type: array
        type:
          const: attack
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
        willpower:
          description: Spend 1 Willpower for a success that 1s cannot remove; once a round.
          type: boolean
        with:
          description: Powers that go on this one command.
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 10
          minItems: 0
          type: array
      required:
        - type
      title: v20 attack
      type: object
    V20ActionAuto:
      additionalProperties: false
      description: Play turns by the combatants' tactics, until the turn comes to anyone else or a prompt opens. Each command that it plays is an event of its own.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: Combatants or sides; all who are not player characters, if left out. Someone hidden must be named by id.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rounds:
          description: Stop once so many rounds have ended; 1, if left out.
          maximum: 20
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: auto
          type: string
      required:
        - type
      title: v20 auto
      type: object
    V20ActionBreakFree:
      additionalProperties: false
      description: 'Get out of a hold or a clinch: Strength + Brawl each, and a tie is not enough.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        ignore_wounds:
          description: Spend 1 Willpower first, to lift the wound penalty for the round.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        moving:
          description: Yards covered during the action; each costs a die.
          maximum: 50
          minimum: 0
          type: integer
        specialty:
          description: Each 10 is two successes.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Who resists, if the condition names nobody.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: break_free
          type: string
        willpower:
          description: Spend 1 Willpower for a success that 1s cannot remove; once a round.
          type: boolean
      required:
        - type
      title: v20 break_free
      type: object
    V20ActionClearCondition:
      additionalProperties: false
      description: Take a condition away.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        condition:
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: clear_condition
          type: string
      required:
        - type
        - condition
      title: v20 clear_condition
      type: object
    V20ActionClearJam:
      additionalProperties: false
      description: Get a gun that jammed on a botch working again.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: clear_jam
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: v20 clear_jam
      type: object
    V20ActionDeactivate:
      additionalProperties: false
      description: End one of the combatant's powers, on everyone who bears it. It is free.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        power:
          description: A power that the combatant keeps up.
          maxLength: 200
          type: string
          x-names: power
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: deactivate
          type: string
      required:
        - type
        - power
      title: v20 deactivate
      type: object
    V20ActionDeclare:
      additionalProperties: false
      description: Name the round's actions, Celerity, Rage, Willpower and blood. In the declare phase it passes the turn on.
      properties:
        actions:
          description: The round's actions; one attack, if left out. Celerity's extra actions are not listed.
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  against: {}
                  called_shot:
                    enum:
                      - limb
                      - head
                      - hand
                      - eye
                      - heart
                    type: string
                  cost: {}
                  cover:
                    description: The target's.
                    enum:
                      - none
                      - light
                      - good
                      - superior
                    type: string
                  damage_type: {}
                  difficulty: {}
                  distance:
                    description: In yards, in place of range.
                    maximum: 100000
                    minimum: 0
                    type: number
                  facing:
                    description: The side that the attack comes from.
                    enum:
                      - front
                      - flank
                      - rear
                    type: string
                  fear: {}
                  feed:
                    description: A bite drains blood in place of wounding.
                    type: boolean
                  for: {}
                  form: {}
                  ignore_wounds:
                    description: Spend 1 Willpower first, to lift the wound penalty for the round.
                    type: boolean
                  keep: {}
                  maneuver:
                    enum:
                      - strike
                      - kick
                      - claw
                      - bite
                      - clinch
                      - hold
                      - tackle
                      - sweep
                      - disarm
                      - weapon_strike
                      - squeeze
                      - shot
                      - burst
                      - full_auto
                      - strafe
                      - throw
                    type: string
                  modifiers: {}
                  moving:
                    description: Yards covered during the action; each costs a die.
                    maximum: 50
                    minimum: 0
                    type: integer
                  offhand:
                    description: +1 difficulty.
                    type: boolean
                  opponents:
                    description: How many the actor is fighting at close quarters; by default, those who attacked them this round.
                    maximum: 200
                    minimum: 1
                    type: integer
                  outreached:
                    description: 'The target has the longer weapon: one die fewer.'
                    type: boolean
                  own_cover:
                    description: The attacker's.
                    enum:
                      - none
                      - light
                      - good
                      - superior
                    type: string
                  points: {}
                  power:
                    description: What an activate will use; any power, if left out.
                    maxLength: 80
                    type: string
                    x-names: id
                  rage:
                    description: A shapeshift is paid for with Rage, and takes no action.
                    type: boolean
                  range:
                    description: Of a ranged attack; short, if left out.
                    enum:
                      - point_blank
                      - short
                      - long
                    type: string
                  reflexive:
                    description: An activate of a power that the rules do not know takes no action.
                    type: boolean
                  scope: {}
                  share:
                    description: Its dice, where split_pools is free.
                    maximum: 100
                    minimum: 1
                    type: integer
                  soak_difficulty:
                    description: Of the soak roll, as against a fierce fire; 6, if left out. With a weapon that ignites, that of the burning.
                    maximum: 10
                    minimum: 2
                    type: integer
                  specialty:
                    description: Each 10 is two successes.
                    type: boolean
                  target:
                    description: It may change when the action is taken.
                    maxLength: 200
                    type: string
                    x-names: combatant
                  target_opponents:
                    description: The same, for the target's defence.
                    maximum: 200
                    minimum: 1
                    type: integer
                  targets: {}
                  text: {}
                  touching: {}
                  traits:
                    description: The pool of a test.
                    items:
                      maxLength: 200
                      type: string
                      x-names: trait
                    maxItems: 5
                    minItems: 0
                    type: array
                  type:
                    enum:
                      - attack
                      - dodge
                      - block
                      - parry
                      - full_defense
                      - move
                      - aim
                      - reload
                      - draw
                      - clear_jam
                      - stand
                      - squeeze
                      - break_free
                      - remove_stake
                      - flee
                      - test
                      - drop
                      - release
                      - delay
                      - spend_blood
                      - ignore_wounds
                      - activate
                      - deactivate
                      - shapeshift
                      - extinguish
                      - frenzy_test
                      - hold_the_beast
                    type: string
                  weapon:
                    maxLength: 200
                    type: string
                    x-names: carried
                  willpower:
                    description: Spend 1 Willpower for a success that 1s cannot remove; once a round.
                    type: boolean
                  with: {}
                required:
                  - type
                type: object
              - enum:
                  - attack
                  - dodge
                  - block
                  - parry
                  - full_defense
                  - move
                  - aim
                  - reload
                  - draw
                  - clear_jam
                  - stand
                  - squeeze
                  - break_free
                  - remove_stake
                  - flee
                  - test
                  - drop
                  - release
                  - delay
                  - spend_blood
                  - ignore_wounds
                  - activate
                  - deactivate
                  - shapeshift
                  - extinguish
                  - frenzy_test
                  - hold_the_beast
                type: string
          maxItems: 12
          minItems: 0
          type: array
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: declare the same for each of these, in any order.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        blood:
          anyOf:
            - additionalProperties: false
              properties:
                for:
                  description: Potence, if left out.
                  enum:
                    - heal
                    - strength
                    - dexterity
                    - stamina
                    - potence
                  type: string
                points:
                  maximum: 50
                  minimum: 0
                  type: integer
                potence:
                  description: Feed Potence.
                  type: boolean
              type: object
            - enum:
                - heal
                - strength
                - dexterity
                - stamina
                - potence
              type: string
            - type: boolean
            - maximum: 50
              minimum: 0
              type: integer
          description: Blood to spend now, as in spend_blood. A bare true or number feeds Potence.
        celerity:
          description: Dots to turn into extra actions, for 1 blood each, paid now.
          maximum: 10
          minimum: 0
          type: integer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        ignore_wounds:
          description: Spend 1 Willpower now, to lift the wound penalty for the round.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rage:
          description: 'A werewolf''s Rage to turn into extra actions, paid now: up to half the trait, rounded up.'
          maximum: 10
          minimum: 0
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: declare
          type: string
        willpower:
          description: Willpower may be spent this round, on a success or to ignore wounds.
          type: boolean
      required:
        - type
      title: v20 declare
      type: object
    V20ActionDelay:
      additionalProperties: false
      description: Give up the turn for now. It comes back on resume, or at the end of the round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: delay
          type: string
      required:
        - type
      title: v20 delay
      type: object
    V20ActionDraw:
      additionalProperties: false
      description: Ready a weapon, or pick a dropped one up. It is an action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        keep:
          description: Keep the other weapon in hand too.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: draw
          type: string
        weapon:
          description: The weapon to ready, or to pick up.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
        - weapon
      title: v20 draw
      type: object
    V20ActionDrop:
      additionalProperties: false
      description: Let a ready weapon fall. It is free, on anyone's turn; draw picks it up again.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: drop
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: v20 drop
      type: object
    V20ActionEnd:
      additionalProperties: false
      description: End the encounter.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: With save, replace wounds that have changed in the roster since the character joined.
          type: boolean
        save:
          description: Write tracks, resources and lasting conditions back to the roster.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end
          type: string
      required:
        - type
      title: v20 end
      type: object
    V20ActionEndTurn:
      additionalProperties: false
      description: Pass the turn on. A turn ends no other way, since a move may follow the action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: end_turn
          type: string
      required:
        - type
      title: v20 end_turn
      type: object
    V20ActionExtinguish:
      additionalProperties: false
      description: Use the action to put out someone who is burning.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: Who is burning; the actor, if left out.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: extinguish
          type: string
      required:
        - type
      title: v20 extinguish
      type: object
    V20ActionFlee:
      additionalProperties: false
      description: Use the action to leave the fight. Any chase is the Storyteller's test.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: flee
          type: string
      required:
        - type
      title: v20 flee
      type: object
    V20ActionFrenzyTest:
      additionalProperties: false
      description: Roll to hold the Beast back. Five successes master it, fewer put it off, and none is frenzy or Rötschreck.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          maximum: 10
          minimum: 2
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        fear:
          description: Roll Courage against Rötschreck, in place of Self-Control against frenzy.
          type: boolean
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: frenzy_test
          type: string
      required:
        - type
        - difficulty
      title: v20 frenzy_test
      type: object
    V20ActionHoldTheBeast:
      additionalProperties: false
      description: Spend 1 Willpower to lift what frenzy or Rötschreck forbids, for this round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: hold_the_beast
          type: string
      required:
        - type
      title: v20 hold_the_beast
      type: object
    V20ActionIgnoreWounds:
      additionalProperties: false
      description: Spend 1 Willpower to lift the wound penalty for the round. After the declare phase, it must have been declared.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: ignore_wounds
          type: string
      required:
        - type
      title: v20 ignore_wounds
      type: object
    V20ActionMove:
      additionalProperties: false
      description: Cover some yards. Up to half a run in a round is free; more is an action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        distance:
          description: In yards.
          maximum: 1000
          minimum: 0
          type: number
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: move
          type: string
      required:
        - type
        - distance
      title: v20 move
      type: object
    V20ActionNextRound:
      additionalProperties: false
      description: End every turn that is left in this round. What ticks on those turns still ticks.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: next_round
          type: string
      required:
        - type
      title: v20 next_round
      type: object
    V20ActionNote:
      additionalProperties: false
      description: Write a line in the log.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        private:
          description: Show it to the Storyteller alone.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        text:
          description: What to write in the log.
          maxLength: 4000
          type: string
        type:
          const: note
          type: string
      required:
        - type
        - text
      title: v20 note
      type: object
    V20ActionPassTime:
      additionalProperties: false
      description: 'Let time go by for everyone: bleeding, healing and whatever wears off.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        days:
          maximum: 3650
          minimum: 1
          type: integer
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        hours:
          maximum: 87600
          minimum: 1
          type: integer
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        minutes:
          description: Minutes, hours and days add up, to ten years at most.
          maximum: 5256000
          minimum: 1
          type: integer
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: pass_time
          type: string
      required:
        - type
      title: v20 pass_time
      type: object
    V20ActionRelease:
      additionalProperties: false
      description: Let go of whoever one is holding.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: release
          type: string
      required:
        - type
      title: v20 release
      type: object
    V20ActionReload:
      additionalProperties: false
      description: Fill a gun that is in hand. A crossbow takes five of these actions.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: reload
          type: string
        weapon:
          description: The ready weapon, if left out.
          maxLength: 200
          type: string
          x-names: weapon
      required:
        - type
      title: v20 reload
      type: object
    V20ActionRemoveStake:
      additionalProperties: false
      description: Pull the stake out of a vampire. The Storyteller can also clear the condition.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: remove_stake
          type: string
      required:
        - type
        - target
      title: v20 remove_stake
      type: object
    V20ActionReorder:
      additionalProperties: false
      description: Set the order by hand from now on. The current turn goes on, and nobody gains or loses a turn in this round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: reorder
          type: string
      required:
        - type
        - order
      title: v20 reorder
      type: object
    V20ActionRest:
      additionalProperties: false
      description: 'Let whole nights pass outside a fight: time heals, Willpower comes back, and vampires pay to wake.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        nights:
          description: 1, if left out.
          maximum: 366
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Combatants or sides; everyone, if left out. No time passes for the others.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: rest
          type: string
      required:
        - type
      title: v20 rest
      type: object
    V20ActionResume:
      additionalProperties: false
      description: 'Take a delayed turn: at once if the current combatant has an action still to take, otherwise as soon as their turn ends.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: resume
          type: string
      required:
        - type
      title: v20 resume
      type: object
    V20ActionSave:
      additionalProperties: false
      description: Write tracks, resources and lasting conditions back to the roster.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        overwrite:
          description: Replace what has changed in the roster since the character joined.
          type: boolean
        sheets:
          description: Also write traits, powers and gear, and add those who are not in the roster. It needs an API key.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        targets:
          description: Everyone, if left out.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: save
          type: string
      required:
        - type
      title: v20 save
      type: object
    V20ActionSetCondition:
      additionalProperties: false
      description: Give one of the system's conditions, with its effects, or one of your own, with modifiers or effects.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        by:
          description: The other party, as in a grapple, or the user of a power.
          maxLength: 200
          type: string
          x-names: combatant
        condition:
          description: One of the system's, or a name of your own.
          maxLength: 200
          type: string
          x-names: condition
        dice:
          $ref: '#/components/schemas/AnyDice'
        effects:
          description: What else it does, written as the effects of a power are.
          items:
            $ref: '#/components/schemas/PowerEffect'
          maxItems: 20
          minItems: 0
          type: array
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          description: What it does to its bearer's rolls.
          items:
            additionalProperties: false
            properties:
              dice:
                description: Dice to add, or to take off.
                maximum: 50
                minimum: -50
                type: integer
              difficulty:
                description: A change of difficulty, in a system that has such modifiers.
                maximum: 10
                minimum: -10
                type: integer
              reason:
                description: The label of its term.
                maxLength: 200
                type: string
              roll:
                description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                maxLength: 300
                type: string
            type: object
          maxItems: 10
          minItems: 0
          type: array
        rounds:
          description: How many round-ends it lasts; no limit, if left out.
          maximum: 10000
          minimum: 1
          type: integer
        soak_difficulty:
          description: For burning, 5 if left out; for sunlit, 7.
          maximum: 10
          minimum: 2
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          maxLength: 200
          type: string
          x-names: combatant
        targets:
          description: Several combatants or sides, in place of target.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        type:
          const: set_condition
          type: string
        until:
          description: End it as its bearer's next turn starts, or ends. A turn that is under way does not count.
          enum:
            - turn_start
            - turn_end
          type: string
        value:
          description: Its strength, where it has one.
          maximum: 100
          minimum: 0
          type: integer
      required:
        - type
        - condition
      title: v20 set_condition
      type: object
    V20ActionShapeshift:
      additionalProperties: false
      description: A werewolf takes another form. It uses the action, or 1 Rage.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        form:
          enum:
            - homid
            - glabro
            - crinos
            - hispo
            - lupus
          type: string
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        rage:
          description: Spend 1 Rage to change at once, with no action.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: shapeshift
          type: string
      required:
        - type
        - form
      title: v20 shapeshift
      type: object
    V20ActionSpend:
      additionalProperties: false
      description: Pay blood, Willpower or the like for something that the Storyteller rules on, within the round's limits.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        amount:
          description: 1, if left out.
          maximum: 1000
          minimum: 1
          type: integer
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        reason:
          description: What it pays for, for the log.
          maxLength: 200
          type: string
        resource:
          enum:
            - willpower
            - blood
            - rage
          type: string
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: spend
          type: string
      required:
        - type
        - resource
      title: v20 spend
      type: object
    V20ActionSpendBlood:
      additionalProperties: false
      description: Heal, raise a Physical Attribute, or feed Potence. It is reflexive, and generation limits it each round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        damage_type:
          description: What to heal; bashing before lethal, if left out. Aggravated pays ahead, 5 a level, for a day of pass_time.
          enum:
            - aggravated
            - lethal
            - bashing
          type: string
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        for:
          enum:
            - heal
            - strength
            - dexterity
            - stamina
            - potence
          type: string
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        points:
          description: 1, if left out.
          maximum: 50
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: spend_blood
          type: string
      required:
        - type
        - for
      title: v20 spend_blood
      type: object
    V20ActionSqueeze:
      additionalProperties: false
      description: 'Crush the other one in a clinch: Strength damage, with no attack roll.'
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        target:
          description: The other one in the clinch, if left out.
          maxLength: 200
          type: string
          x-names: combatant
        type:
          const: squeeze
          type: string
      required:
        - type
      title: v20 squeeze
      type: object
    V20ActionStand:
      additionalProperties: false
      description: Get up from the ground. It is an action.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: stand
          type: string
      required:
        - type
      title: v20 stand
      type: object
    V20ActionStart:
      additionalProperties: false
      description: Settle surprise and the order of play, and open the first round.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        ambushed:
          description: Those who may be surprised; by default, the sides that are not ambushers.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        ambushers:
          description: Those who lie in wait; by default, the sides that are not ambushed.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        order:
          description: Everyone, first to last. Nobody rolls initiative then.
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 0
          type: array
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: start
          type: string
      required:
        - type
      title: v20 start
      type: object
    V20ActionTest:
      additionalProperties: false
      description: Any other roll, plain or contested, with the system's dice and penalties. It uses the action unless it is reflexive.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        actors:
          description: 'The Storyteller''s: several combatants or sides, in place of actor, who each do this.'
          items:
            maxLength: 200
            type: string
            x-names: combatant
          maxItems: 200
          minItems: 1
          type: array
        against:
          additionalProperties: false
          description: Someone who resists, which makes it a contest.
          properties:
            combatant:
              maxLength: 200
              type: string
              x-names: combatant
            traits:
              items:
                maxLength: 200
                type: string
                x-names: trait
              maxItems: 5
              minItems: 1
              type: array
          required:
            - combatant
            - traits
          type: object
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        difficulty:
          description: The difficulty, as the system reads it.
          maximum: 20
          minimum: 0
          type: integer
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        ignore_wounds:
          description: Spend 1 Willpower first, to lift the wound penalty for the round.
          type: boolean
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        moving:
          description: Yards covered during the action; each costs a die.
          maximum: 50
          minimum: 0
          type: integer
        reflexive:
          description: Use no action, on anyone's turn.
          type: boolean
        specialty:
          description: Each 10 is two successes.
          type: boolean
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        traits:
          description: The traits that make the pool.
          items:
            maxLength: 200
            type: string
            x-names: trait
          maxItems: 5
          minItems: 1
          type: array
        type:
          const: test
          type: string
        willpower:
          description: Spend 1 Willpower for a success that 1s cannot remove; once a round.
          type: boolean
      required:
        - type
        - traits
      title: v20 test
      type: object
    V20ActionUndo:
      additionalProperties: false
      description: Take back the last command or edit that still stands, whole. The log keeps both events, and the next roll is new.
      properties:
        actor:
          $ref: '#/components/schemas/AnyActor'
        answers:
          $ref: '#/components/schemas/AnyAnswers'
        dice:
          $ref: '#/components/schemas/AnyDice'
        end_turn:
          $ref: '#/components/schemas/AnyEndTurn'
        force:
          $ref: '#/components/schemas/AnyForce'
        if_turn:
          $ref: '#/components/schemas/AnyIfTurn'
        modifiers:
          $ref: '#/components/schemas/AnyModifiers'
        seq:
          description: Undo only if this event belongs to the last command that stands.
          maximum: 1000000
          minimum: 1
          type: integer
        stay_hidden:
          $ref: '#/components/schemas/AnyStayHidden'
        type:
          const: undo
          type: string
      required:
        - type
      title: v20 undo
      type: object
    V20Armor:
      anyOf:
        - enum:
            - reinforced_clothing
            - armor_t_shirt
            - kevlar_vest
            - flak_jacket
            - riot_gear
          type: string
        - additionalProperties: false
          properties:
            base:
              description: The catalogue id whose numbers it starts from.
              maxLength: 200
              type: string
            id:
              description: What actions call it. If it is in the catalogue, it is also the base.
              maxLength: 80
              type: string
            name:
              maxLength: 200
              type: string
            penalty:
              description: Dice off every Dexterity pool.
              maximum: 10
              minimum: 0
              type: integer
            soak:
              description: Dice added to soak.
              maximum: 20
              minimum: 0
              type: integer
          type: object
    V20Arrival:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        ambushed:
          description: A late arrival who may be surprised.
          type: boolean
        armor:
          $ref: '#/components/schemas/V20Armor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - abort
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - abort
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        declared:
          description: The declared actions that are still to be taken.
        derived: {}
        detail: {}
        dice:
          additionalProperties:
            $ref: '#/components/schemas/EnteredDice'
          description: Real dice for a late arrival's rolls. An edit never pauses, so the server rolls the rest.
          maxProperties: 1000
          type: object
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - lethal
                  - bashing
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        health_level:
          description: The name of the lowest marked health level.
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - vampire
            - ghoul
            - mortal
            - werewolf
            - tentacle
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - initiative
              - initiative_modifier
              - walk
              - jog
              - run
              - blood_pool
              - blood_per_round
              - soak_bashing
              - soak_lethal
              - soak_aggravated
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - empathy
              - etiquette
              - expression
              - intimidation
              - leadership
              - performance
              - streetwise
              - subterfuge
              - academics
              - alertness
              - awareness
              - computer
              - crafts
              - finance
              - investigation
              - law
              - medicine
              - occult
              - politics
              - science
              - technology
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - minutes
              - blood
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - willpower
              - blood
              - rage
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - strength
              - dexterity
              - stamina
              - charisma
              - manipulation
              - appearance
              - perception
              - intelligence
              - wits
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - empathy
              - etiquette
              - expression
              - intimidation
              - leadership
              - performance
              - streetwise
              - subterfuge
              - academics
              - alertness
              - awareness
              - computer
              - crafts
              - finance
              - investigation
              - law
              - medicine
              - occult
              - politics
              - science
              - technology
              - animalism
              - auspex
              - celerity
              - chimerstry
              - dementation
              - dominate
              - fortitude
              - necromancy
              - obfuscate
              - obtenebration
              - potence
              - presence
              - protean
              - quietus
              - serpentis
              - thaumaturgy
              - vicissitude
              - daimoinon
              - flight
              - melpominee
              - mytherceria
              - obeah
              - sanguinus
              - temporis
              - thanatosis
              - valeren
              - visceratika
              - conscience
              - conviction
              - self_control
              - instinct
              - courage
              - path
              - allies
              - alternate_identity
              - contacts
              - domain
              - fame
              - herd
              - influence
              - mentor
              - resources
              - retainers
              - status
              - willpower
              - humanity
              - generation
              - rage
              - path_of_blood
              - lure_of_flames
              - movement_of_the_mind
              - hands_of_destruction
              - path_of_mars
              - neptunes_might
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/V20Weapon'
          maxItems: 20
          minItems: 0
          type: array
      type: object
    V20NewCharacter:
      additionalProperties: false
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/V20Armor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - abort
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - abort
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        declared:
          description: The declared actions that are still to be taken.
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - lethal
                  - bashing
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        health_level:
          description: The name of the lowest marked health level.
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - vampire
            - ghoul
            - mortal
            - werewolf
            - tentacle
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - initiative
              - initiative_modifier
              - walk
              - jog
              - run
              - blood_pool
              - blood_per_round
              - soak_bashing
              - soak_lethal
              - soak_aggravated
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - empathy
              - etiquette
              - expression
              - intimidation
              - leadership
              - performance
              - streetwise
              - subterfuge
              - academics
              - alertness
              - awareness
              - computer
              - crafts
              - finance
              - investigation
              - law
              - medicine
              - occult
              - politics
              - science
              - technology
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - minutes
              - blood
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - willpower
              - blood
              - rage
          type: object
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: House rules that the sheet needs, which are copied in. An encounter takes from them only the ids that it lacks.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: v20
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - strength
              - dexterity
              - stamina
              - charisma
              - manipulation
              - appearance
              - perception
              - intelligence
              - wits
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - empathy
              - etiquette
              - expression
              - intimidation
              - leadership
              - performance
              - streetwise
              - subterfuge
              - academics
              - alertness
              - awareness
              - computer
              - crafts
              - finance
              - investigation
              - law
              - medicine
              - occult
              - politics
              - science
              - technology
              - animalism
              - auspex
              - celerity
              - chimerstry
              - dementation
              - dominate
              - fortitude
              - necromancy
              - obfuscate
              - obtenebration
              - potence
              - presence
              - protean
              - quietus
              - serpentis
              - thaumaturgy
              - vicissitude
              - daimoinon
              - flight
              - melpominee
              - mytherceria
              - obeah
              - sanguinus
              - temporis
              - thanatosis
              - valeren
              - visceratika
              - conscience
              - conviction
              - self_control
              - instinct
              - courage
              - path
              - allies
              - alternate_identity
              - contacts
              - domain
              - fame
              - herd
              - influence
              - mentor
              - resources
              - retainers
              - status
              - willpower
              - humanity
              - generation
              - rage
              - path_of_blood
              - lure_of_flames
              - movement_of_the_mind
              - hands_of_destruction
              - path_of_mars
              - neptunes_might
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/V20Weapon'
          maxItems: 20
          minItems: 0
          type: array
      required:
        - name
        - system
      type: object
    V20NewCombatant:
      additionalProperties: false
      anyOf:
        - required:
            - name
        - required:
            - character
        - required:
            - stock
        - required:
            - sheet
      properties:
        actions_left: {}
        armor:
          $ref: '#/components/schemas/V20Armor'
        character:
          description: The id or the name of a character of the roster to start from; other fields are merged over it.
          maxLength: 200
          type: string
        clan:
          maxLength: 200
          type: string
        conditions:
          items:
            anyOf:
              - additionalProperties: false
                properties:
                  by:
                    maxLength: 200
                    type: string
                  effects:
                    items:
                      $ref: '#/components/schemas/PowerEffect'
                    maxItems: 20
                    minItems: 0
                    type: array
                  form:
                    maxLength: 200
                    type: string
                  modifiers:
                    items:
                      additionalProperties: false
                      properties:
                        dice:
                          description: Dice to add, or to take off.
                          maximum: 50
                          minimum: -50
                          type: integer
                        difficulty:
                          description: A change of difficulty, in a system that has such modifiers.
                          maximum: 10
                          minimum: -10
                          type: integer
                        reason:
                          description: The label of its term.
                          maxLength: 200
                          type: string
                        roll:
                          description: The roll that it goes to, as soak or thug.soak. The main roll, if left out.
                          maxLength: 300
                          type: string
                      type: object
                    maxItems: 10
                    minItems: 0
                    type: array
                  name:
                    maxLength: 200
                    type: string
                    x-names: condition
                  rounds_left:
                    maximum: 1000000
                    minimum: 1
                    type: integer
                  until:
                    enum:
                      - turn_start
                      - turn_end
                    type: string
                  value:
                    maximum: 1000000
                    minimum: -1000000
                    type: integer
                required:
                  - name
                type: object
              - maxLength: 200
                type: string
                x-names: condition
          maxItems: 60
          minItems: 0
          type: array
        control:
          additionalProperties: false
          properties:
            ask:
              description: The choices that pause the action; * is all.
              items:
                enum:
                  - '*'
                  - defense
                  - abort
                type: string
              maxItems: 20
              minItems: 0
              type: array
            defaults:
              additionalProperties:
                maxLength: 200
                type: string
              description: Standing answers, by choice.
              maxProperties: 20
              propertyNames:
                enum:
                  - defense
                  - abort
              type: object
            dice:
              description: With manual, each of this combatant's rolls pauses the action.
              enum:
                - server
                - manual
              type: string
          type: object
        count:
          description: Make so many, numbered, on one side.
          maximum: 200
          minimum: 1
          type: integer
        created_at: {}
        custom_traits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: House traits, for tests.
          maxProperties: 100
          type: object
        declared:
          description: The declared actions that are still to be taken.
        derived: {}
        detail: {}
        external_id:
          description: Your own id for them, unique in the encounter.
          maxLength: 200
          type: string
        group_initiative:
          description: They roll initiative once, for all.
          type: boolean
        health:
          additionalProperties: false
          properties:
            damage:
              additionalProperties:
                maximum: 100
                minimum: 0
                type: integer
              description: Marked boxes, by type.
              maxProperties: 3
              propertyNames:
                enum:
                  - aggravated
                  - lethal
                  - bashing
              type: object
            level: {}
            max: {}
            penalty: {}
            track: {}
          type: object
        health_level:
          description: The name of the lowest marked health level.
        hidden:
          description: Players and spectators do not learn of them.
          type: boolean
        id:
          description: Letters, digits, - and _. A slug of the name, if left out.
          maxLength: 100
          type: string
        initiative:
          description: In place of their first roll. In a patch during the fight, a new place in the order.
          maximum: 200
          minimum: -100
          type: integer
        kind:
          enum:
            - vampire
            - ghoul
            - mortal
            - werewolf
            - tentacle
          type: string
        merits:
          additionalProperties:
            maximum: 20
            minimum: 0
            type: integer
          description: Dots of those that no rule reads. One that a rule reads goes in traits.
          maxProperties: 100
          type: object
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        notes:
          maxLength: 8000
          type: string
        overrides:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Replacements for derived values.
          maxProperties: 20
          propertyNames:
            enum:
              - health
              - initiative
              - initiative_modifier
              - walk
              - jog
              - run
              - blood_pool
              - blood_per_round
              - soak_bashing
              - soak_lethal
              - soak_aggravated
          type: object
        player:
          description: A player character, whom everyone sees in full.
          type: boolean
        pools:
          additionalProperties:
            maximum: 100
            minimum: 0
            type: integer
          description: Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental.
          maxProperties: 100
          propertyNames:
            enum:
              - physical
              - social
              - mental
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - empathy
              - etiquette
              - expression
              - intimidation
              - leadership
              - performance
              - streetwise
              - subterfuge
              - academics
              - alertness
              - awareness
              - computer
              - crafts
              - finance
              - investigation
              - law
              - medicine
              - occult
              - politics
              - science
              - technology
          type: object
        powers:
          description: 'The powers that dots alone do not give: a table''s own, and in v5 all of them.'
          items:
            maxLength: 200
            type: string
            x-names: power
          maxItems: 60
          minItems: 0
          type: array
        recovery:
          additionalProperties:
            maximum: 10000000
            minimum: 0
            type: integer
          description: What already counts towards healing the next box, as a character of the roster has it.
          maxProperties: 4
          propertyNames:
            enum:
              - minutes
              - blood
          type: object
        resource_max: {}
        resources:
          additionalProperties:
            maximum: 1000
            minimum: 0
            type: integer
          description: Full, if left out.
          maxProperties: 4
          propertyNames:
            enum:
              - willpower
              - blood
              - rage
          type: object
        sheet:
          $ref: '#/components/schemas/ImportedSheet'
        side:
          description: A slug of the name, if left out.
          maxLength: 200
          type: string
        specialties:
          additionalProperties:
            items:
              maxLength: 100
              type: string
            maxItems: 10
            minItems: 0
            type: array
          description: By trait. They change no roll; a command's specialty does.
          maxProperties: 60
          type: object
        status:
          description: Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track.
          enum:
            - active
            - incapacitated
            - unconscious
            - dying
            - torpor
            - dead
            - surrendered
            - fled
          type: string
        stock:
          description: The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it.
          maxLength: 200
          type: string
        supplements:
          description: Whole supplements that come with them, as with a character of the roster.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          description: If given, it must be the encounter's.
          maxLength: 200
          type: string
        tactics:
          additionalProperties: false
          description: How auto and simulations play them.
          properties:
            flee_at:
              description: They try to get away once so many health boxes are marked; never, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            powers:
              $ref: '#/components/schemas/TacticsPowers'
              description: False for none, or the ids of the only ones to use. If left out, those that help in a fight.
            target:
              description: 'Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed.'
              enum:
                - weakest
                - random
                - first
              type: string
            willpower:
              description: Whether they spend Willpower; not, if left out.
              type: boolean
          type: object
        tags:
          description: Labels to find them by in the roster.
          items:
            maxLength: 100
            type: string
          maxItems: 20
          minItems: 0
          type: array
        traits:
          additionalProperties:
            maximum: 1000
            minimum: -1000
            type: integer
          description: Attributes that are left out are 2, and other traits 0.
          maxProperties: 300
          propertyNames:
            enum:
              - strength
              - dexterity
              - stamina
              - charisma
              - manipulation
              - appearance
              - perception
              - intelligence
              - wits
              - athletics
              - brawl
              - drive
              - firearms
              - larceny
              - melee
              - stealth
              - survival
              - animal_ken
              - empathy
              - etiquette
              - expression
              - intimidation
              - leadership
              - performance
              - streetwise
              - subterfuge
              - academics
              - alertness
              - awareness
              - computer
              - crafts
              - finance
              - investigation
              - law
              - medicine
              - occult
              - politics
              - science
              - technology
              - animalism
              - auspex
              - celerity
              - chimerstry
              - dementation
              - dominate
              - fortitude
              - necromancy
              - obfuscate
              - obtenebration
              - potence
              - presence
              - protean
              - quietus
              - serpentis
              - thaumaturgy
              - vicissitude
              - daimoinon
              - flight
              - melpominee
              - mytherceria
              - obeah
              - sanguinus
              - temporis
              - thanatosis
              - valeren
              - visceratika
              - conscience
              - conviction
              - self_control
              - instinct
              - courage
              - path
              - allies
              - alternate_identity
              - contacts
              - domain
              - fame
              - herd
              - influence
              - mentor
              - resources
              - retainers
              - status
              - willpower
              - humanity
              - generation
              - rage
              - path_of_blood
              - lure_of_flames
              - movement_of_the_mind
              - hands_of_destruction
              - path_of_mars
              - neptunes_might
          type: object
        updated_at: {}
        version: {}
        weapons:
          items:
            $ref: '#/components/schemas/V20Weapon'
          maxItems: 20
          minItems: 0
          type: array
      type: object
    V20NewEncounter:
      additionalProperties: false
      properties:
        character_supplements:
          description: Those that characters of the roster bring, which is done for you. They give only the ids that are lacking, and no options.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        combatants:
          items:
            $ref: '#/components/schemas/V20NewCombatant'
          maxItems: 200
          minItems: 0
          type: array
        external_id:
          description: Your own id for it, unique in the account.
          maxLength: 200
          type: string
        metadata:
          $ref: '#/components/schemas/Metadata'
        name:
          maxLength: 200
          type: string
        open:
          description: Let the tokens of its player characters in before it starts.
          type: boolean
        options:
          $ref: '#/components/schemas/V20Options'
        preset:
          description: house, if left out. In a patch, a new preset resets the system's options.
          enum:
            - house
            - book
          type: string
        seed:
          $ref: '#/components/schemas/Seed'
        supplements:
          description: House rules, which are copied in. A later one wins. A patch replaces the whole list.
          items:
            $ref: '#/components/schemas/SupplementChoice'
          maxItems: 10
          minItems: 0
          type: array
        system:
          const: v20
          type: string
      required:
        - system
      type: object
    V20Options:
      additionalProperties: false
      properties:
        armor_soaks_aggravated:
          description: Whether armor helps against teeth and claws.
          type: boolean
        automatic_frenzy:
          description: Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning.
          type: boolean
        declarations:
          description: Whether each round opens with everyone declaring, slowest first.
          type: boolean
        end_spent_turns:
          description: Whether a turn ends by itself once its last action is used.
          type: boolean
        enforce_turns:
          description: When false, acting out of turn or past the budget is a warning, not a refusal.
          type: boolean
        initiative:
          description: Rolled every round, rolled for the first only, or never rolled and taken as a 6.
          enum:
            - each_round
            - once
            - static
          type: string
        initiative_ties:
          description: 'Who wins a tie: the higher Wits, or the higher Dexterity + Wits.'
          enum:
            - wits
            - rating
          type: string
        mortals_soak_lethal:
          description: Whether mortals roll Stamina against lethal damage.
          type: boolean
        npc_detail:
          description: How much players and spectators see of those who are not player characters.
          enum:
            - rough
            - full
          type: string
        ones_cancel_damage:
          description: Whether 1s remove successes from damage and soak rolls.
          type: boolean
        prompt_seconds:
          description: A prompt that has waited so long takes its default; 0 is never.
          maximum: 86400
          minimum: 0
          type: integer
        split_pools:
          description: Whether several actions get equal shares of the pool, or name their own.
          enum:
            - even
            - free
          type: string
      type: object
    V20Pool:
      additionalProperties: false
      properties:
        difficulty:
          description: 6 if left out; held to 2..10.
          maximum: 20
          minimum: 1
          type: integer
        faces:
          description: Real dice to read, instead of rolling. The odds take no notice of them.
          items:
            maximum: 10
            minimum: 0
            type: integer
          maxItems: 500
          minItems: 0
          type: array
        pool:
          description: The final number of dice.
          maximum: 100
          minimum: -100
          type: integer
        specialty:
          description: Each 10 is two successes.
          type: boolean
        system:
          const: v20
          type: string
        willpower:
          description: One success that 1s cannot remove.
          type: boolean
      required:
        - system
        - pool
      type: object
    V20Weapon:
      anyOf:
        - enum:
            - unarmed
            - sap
            - club
            - knife
            - sword
            - axe
            - stake
            - light_revolver
            - heavy_revolver
            - light_pistol
            - heavy_pistol
            - rifle
            - small_smg
            - large_smg
            - assault_rifle
            - shotgun
            - semi_auto_shotgun
            - crossbow
            - silver_knife
            - torch
            - dragons_breath
            - molotov
          type: string
        - additionalProperties: false
          properties:
            accuracy:
              description: Dice on the attack, after any split.
              maximum: 10
              minimum: -10
              type: integer
            ammo:
              description: Full, if left out.
              maximum: 1000
              minimum: 0
              type: integer
            automatic:
              description: It can fire bursts, full auto and strafe.
              type: boolean
            base:
              description: The catalogue id whose numbers it starts from.
              maxLength: 200
              type: string
            damage:
              description: 'Dice: all of them for a gun, and added to Strength for anything else.'
              maximum: 30
              minimum: 0
              type: integer
            damage_type:
              enum:
                - bashing
                - lethal
                - aggravated
              type: string
            dropped:
              type: boolean
            fire:
              description: Its damage is aggravated, armor never soaks it, and vampires fear it.
              type: boolean
            id:
              description: What actions call it. If it is in the catalogue, it is also the base.
              maxLength: 80
              type: string
            ignites:
              description: If set, a hit has no damage roll, and leaves the target burning with this value.
              maximum: 10
              minimum: 0
              type: integer
            jammed:
              type: boolean
            name:
              maxLength: 200
              type: string
            range:
              description: Short range, in yards.
              maximum: 5000
              minimum: 0
              type: integer
            rate:
              description: Shots or bursts a round; 0 is no limit.
              maximum: 100
              minimum: 0
              type: integer
            ready:
              description: By default, only the first weapon is.
              type: boolean
            reload_actions:
              maximum: 20
              minimum: 1
              type: integer
            rounds:
              description: What it holds; 0 is not counted.
              maximum: 1000
              minimum: 0
              type: integer
            scope:
              description: Aiming gives 2 more dice.
              type: boolean
            silver:
              description: A werewolf who is not in homid takes its damage as aggravated, with no soak.
              type: boolean
            skill:
              description: What it is used with; athletics is thrown. Firearms if it has a range and says nothing else, or else melee.
              enum:
                - brawl
                - melee
                - firearms
                - athletics
              type: string
            stake:
              description: It is wooden, and can stake a vampire.
              type: boolean
          type: object
    Weapon:
      additionalProperties: true
      properties:
        ammo:
          description: Null if it counts none.
          type:
            - integer
            - "null"
        base:
          description: The catalogue id that it was made from.
          type:
            - string
            - "null"
        dropped:
          type: boolean
        id:
          type: string
        jammed:
          type: boolean
        name:
          type: string
        ready:
          type: boolean
      required:
        - id
        - name
        - base
        - ready
        - ammo
        - dropped
        - jammed
      type: object
  securitySchemes:
    bearer:
      description: An API key, or a token of one encounter.
      scheme: bearer
      type: http
