VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
GOLANGCI_LINT ?= $(firstword $(wildcard .tools/bin/golangci-lint) golangci-lint)

BUILD = CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$(VERSION)"
SHIPPED = README.md docs examples openapi.yaml
BROWSER_DIR = e2e/browser
NPM_BIN = $(BROWSER_DIR)/node_modules/.bin
NPM_STAMP = $(BROWSER_DIR)/node_modules/.package-lock.json
SHA256 = $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)

.PHONY: help run build test race faults proxies clients bench browser lint lint-js openapi dist

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-8s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: ## Run the server, with its private Postgres unless DATABASE_URL is set
	go run ./cmd/server

build: ## Build bin/affray
	$(BUILD) -o bin/affray ./cmd/server

test: ## Run the tests
	go test ./...

race: ## Run the tests with the race detector
	go test -race -timeout 30m ./...

faults: ## Run the fault test at length; ROUNDS and SEED vary it
	go test ./e2e -count=1 -timeout=1h -v -run ThroughFaults -fault-rounds=$(or $(ROUNDS),20) -fault-seed=$(or $(SEED),$$(date +%s))

proxies: ## Test the manual's settings for nginx and PgBouncer, which must be installed
	PATH="$$PATH:/usr/sbin" go test -tags proxies ./e2e -run 'Nginx|PgBouncer'

clients: ## Generate, compile and run the TypeScript and Go clients of examples/
	go test -tags clients ./e2e -count=1 -run GeneratedClients

bench: build ## Measure play beside pgbench, on loopback; BENCH passes flags
	go run ./e2e/bench -server bin/affray $(BENCH)

# A plain build, unlike the one above, shares its compiled packages with go test.
browser: $(NPM_STAMP) ## Test the table page in the Chromium and Firefox on PATH, or in $CHROMIUM and $FIREFOX
	go build -o $(BROWSER_DIR)/generated/affray ./cmd/server
	node --test --test-concurrency=1 --test-reporter=spec $(BROWSER_DIR)/*.test.js

$(NPM_STAMP): $(BROWSER_DIR)/package-lock.json
	cd $(BROWSER_DIR) && npm ci --ignore-scripts

lint-js: $(NPM_STAMP) ## Lint the JavaScript and the OpenAPI document, and check the page against the API's types
	$(NPM_BIN)/eslint -c $(BROWSER_DIR)/eslint.config.js api/table examples/browser $(BROWSER_DIR)
	tail -n +2 api/table/page/lib/lean-qr.js | cmp - $(BROWSER_DIR)/node_modules/lean-qr/nano.mjs
	mkdir -p $(BROWSER_DIR)/generated
	go run ./cmd/server openapi > $(BROWSER_DIR)/generated/openapi.yaml
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true $(NPM_BIN)/redocly lint --extends recommended --format summary $(BROWSER_DIR)/generated/openapi.yaml
	$(NPM_BIN)/openapi-typescript $(BROWSER_DIR)/generated/openapi.yaml -o $(BROWSER_DIR)/generated/api.d.ts
	$(NPM_BIN)/tsc -p $(BROWSER_DIR)

# Each checkout has its own cache. A shared one replays findings under another checkout's paths,
# where the exclusions and nolint comments no longer match them.
lint: ## Run golangci-lint and go vet
	GOLANGCI_LINT_CACHE="$(CURDIR)/.tools/lint-cache" $(GOLANGCI_LINT) run --allow-parallel-runners
	go vet ./...

# By way of a second file, so that a failed build does not empty the first.
openapi: ## Write openapi.yaml from the code
	go run ./api/namegen
	go run ./cmd/server openapi > openapi.yaml.new || { rm -f openapi.yaml.new; exit 1; }
	mv openapi.yaml.new openapi.yaml

# Windows has shipped tar since 2018, so one format serves every platform.
dist: ## Build an archive for each platform, and checksums, in dist/
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=affray-$(VERSION)-$$os-$$arch; \
		mkdir -p dist/$$name; \
		GOOS=$$os GOARCH=$$arch $(BUILD) -o dist/$$name/affray$$(GOOS=$$os go env GOEXE) ./cmd/server; \
		cp -R $(SHIPPED) dist/$$name; \
		tar -C dist --exclude node_modules -czf dist/$$name.tar.gz $$name; \
		rm -r dist/$$name; \
	done
	cd dist && $(SHA256) *.tar.gz > checksums.txt
