version: "2"

run:
  tests: true
  build-tags: [proxies]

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
        nwod:
          files: ["**/domain/systems/nwod/**", "!$test"]
          deny:
            - { pkg: affray/domain/systems/cofd, desc: no system imports another }
            - { pkg: affray/domain/systems/v20, desc: no system imports another }
            - { pkg: affray/domain/systems/v5, desc: no system imports another }
            - { pkg: affray/domain/systems/larp, desc: no system imports another }
        cofd:
          files: ["**/domain/systems/cofd/**", "!$test"]
          deny:
            - { pkg: affray/domain/systems/nwod, desc: no system imports another }
            - { pkg: affray/domain/systems/v20, desc: no system imports another }
            - { pkg: affray/domain/systems/v5, desc: no system imports another }
            - { pkg: affray/domain/systems/larp, desc: no system imports another }
        v20:
          files: ["**/domain/systems/v20/**", "!$test"]
          deny:
            - { pkg: affray/domain/systems/nwod, desc: no system imports another }
            - { pkg: affray/domain/systems/cofd, desc: no system imports another }
            - { pkg: affray/domain/systems/v5, desc: no system imports another }
            - { pkg: affray/domain/systems/larp, desc: no system imports another }
        v5:
          files: ["**/domain/systems/v5/**", "!$test"]
          deny:
            - { pkg: affray/domain/systems/nwod, desc: no system imports another }
            - { pkg: affray/domain/systems/cofd, desc: no system imports another }
            - { pkg: affray/domain/systems/v20, desc: no system imports another }
            - { pkg: affray/domain/systems/larp, desc: no system imports another }
        larp:
          files: ["**/domain/systems/larp/**", "!$test"]
          deny:
            - { pkg: affray/domain/systems/nwod, desc: no system imports another }
            - { pkg: affray/domain/systems/cofd, desc: no system imports another }
            - { pkg: affray/domain/systems/v20, desc: no system imports another }
            - { pkg: affray/domain/systems/v5, desc: no system imports another }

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
