version: "2"

run:
  tests: true
  build-tags: [proxies, clients]

linters:
  default: none
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errcheck
    - errorlint
    - forbidigo
    - gocritic
    - govet
    - ineffassign
    - nolintlint
    - revive
    - staticcheck
    - unconvert
    - unused
    - usestdlibvars
    # misspell stays off: the prose is British and the games' terms ("armor") are American.

  settings:
    depguard:
      rules:
        domain:
          files: ["**/domain/**", "!$test"]
          deny:
            - { pkg: os, desc: domain does no I/O }
            - { pkg: net, desc: domain does no I/O }
            - { pkg: database/sql, desc: domain does no I/O }
            - { pkg: github.com/jackc/pgx, desc: domain does no I/O }
            - { pkg: affray/api, desc: imports point towards domain }
            - { pkg: affray/store, desc: imports point towards domain }
        api:
          # apitest wires the two together for tests, as cmd/server does for real.
          files: ["**/api/**", "!$test", "!**/api/apitest/**"]
          deny:
            - { pkg: affray/store, desc: api reaches storage through domain/service }
        store:
          files: ["**/store/**", "!$test"]
          deny:
            - { pkg: affray/api, desc: store knows nothing of HTTP }
        # The packages of the core, each with those of the core that it may import.
        narrate:
          files: ["**/domain/narrate/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/dice$, affray/domain/input$, affray/domain/problem$]
        combat:
          files: ["**/domain/combat/**", "!$test", "!**/combattest/**"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/narrate$, affray/domain/dice$, affray/domain/input$, affray/domain/problem$]
        command:
          files: ["**/domain/command/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/sheet$, affray/domain/combat$, affray/domain/narrate$, affray/domain/dice$, affray/domain/input$, affray/domain/problem$]
        sheet:
          files: ["**/domain/sheet/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/combat$, affray/domain/narrate$, affray/domain/dice$, affray/domain/input$, affray/domain/problem$]
        power:
          files: ["**/domain/power/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/sheet$, affray/domain/combat$, affray/domain/narrate$, affray/domain/input$]
        supplement:
          files: ["**/domain/supplement/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/power$, affray/domain/sheet$, affray/domain/combat$, affray/domain/narrate$, affray/domain/input$, affray/domain/problem$]
        event:
          files: ["**/domain/event/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/sheet$, affray/domain/combat$, affray/domain/narrate$, affray/domain/dice$, affray/domain/input$, affray/domain/problem$]
        encounter:
          files: ["**/domain/encounter/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/supplement$, affray/domain/event$, affray/domain/sheet$, affray/domain/command$, affray/domain/combat$, affray/domain/narrate$, affray/domain/dice$, affray/domain/input$, affray/domain/problem$]
        legal:
          files: ["**/domain/legal/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/encounter$, affray/domain/supplement$, affray/domain/power$, affray/domain/event$, affray/domain/sheet$, affray/domain/command$, affray/domain/combat$, affray/domain/narrate$, affray/domain/dice$, affray/domain/input$, affray/domain/problem$]
        line:
          files: ["**/domain/line/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/encounter$, affray/domain/power$, affray/domain/command$, affray/domain/combat$, affray/domain/narrate$, affray/domain/input$, affray/domain/problem$]
        roster:
          files: ["**/domain/roster/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/encounter$, affray/domain/supplement$, affray/domain/power$, affray/domain/event$, affray/domain/sheet$, affray/domain/command$, affray/domain/combat$, affray/domain/narrate$, affray/domain/dice$, affray/domain/input$, affray/domain/problem$]
        archive:
          files: ["**/domain/archive/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: imports in the core run one way }]
          allow: [affray/domain/encounter$, affray/domain/supplement$, affray/domain/power$, affray/domain/event$, affray/domain/sheet$, affray/domain/command$, affray/domain/combat$, affray/domain/narrate$, affray/domain/dice$, affray/domain/input$, affray/domain/problem$]
        systems:
          files: ["**/domain/systems/*/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: affray/, desc: "rules see only the fight, and no system imports another" }]
          allow: [affray/domain/combat$, affray/domain/narrate$, affray/domain/dice$, affray/domain/input$, affray/domain/power$, affray/domain/stock$, affray/domain/systems/common$, affray/domain/systems/storytelling$]

    errcheck:
      exclude-functions:
        # A deferred rollback fails by design once the transaction has committed.
        - (github.com/jackc/pgx/v5.Tx).Rollback
        # A failed write means that the client has gone, and there is nobody left to tell.
        - (net/http.ResponseWriter).Write
        # Messages to a terminal or into a buffer; a failure has no remedy.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # Closing what was only read loses nothing.
        - (io.ReadCloser).Close

    gocritic:
      disabled-checks:
        # Copying into a buffer that is kept for reuse, append(kept[:0], ...), is how fights are reset.
        - appendAssign

    staticcheck:
      # The defaults, and no QF1005: closed forms in tests read best as they are written in maths.
      checks: [all, -ST1000, -ST1003, -ST1016, -ST1020, -ST1021, -ST1022, -QF1005]

    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until)$
          msg: domain reads no clock; take the time as an argument

    nolintlint:
      require-explanation: true
      require-specific: true

  exclusions:
    rules:
      # The ban on clocks is for the rules only.
      - linters: [forbidigo]
        path-except: ^domain/
      - linters: [forbidigo]
        path: _test\.go$
      # Resolvers and handlers share fixed signatures, and a named parameter documents one.
      - linters: [revive]
        text: "^unused-parameter:"
      # An option of json/v2 that staticcheck has not heard of.
      - linters: [staticcheck]
        text: "SA5008: .*`embed` tag option"

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
