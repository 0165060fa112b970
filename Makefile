GOLANGCI_VERSION := 2.12.2
GOLANGCI ?= $(CURDIR)/.tools/golangci-$(GOLANGCI_VERSION)/bin/golangci-lint
NFPM_VERSION := v2.48.0
NFPM ?= $(CURDIR)/.tools/nfpm-$(NFPM_VERSION)/nfpm
NPM_STAMP := node_modules/.package-lock.json
BIN := node_modules/.bin
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
# The packages that have files which Linux doesn't build.
PER_SYSTEM := ./internal/desktop ./internal/backup ./realtime
# Rules and file formats start no goroutines, and the race detector would make their tests ten times slower.
PURE := /games|/classes/|/rooms/internal/(state|format)
# The linter runs vet already. It gives way to the tests, which have deadlines.
GO_TEST := go test -count=1 -vet=off
LINT := nice $(GOLANGCI) run
# The linter reads only the types of what it compiles for another system, so that needn't be optimised.
TYPES_ONLY := GOFLAGS="$$GOFLAGS '-gcflags=all=-N -l -dwarf=false'"

# A cache shared between clones would report another clone's paths.
export GOLANGCI_LINT_CACHE ?= $(CURDIR)/.tools/cache

.PHONY: test test-go test-browser test-engines test-wine lint lint-go lint-app format dist bench fair-race chaos simulate sabotage pictures screens programs

# A quarter of the checks' time goes on compiling, which these shorten by a fifth.
CHECKS := test test-go test-browser lint-go
$(CHECKS): export GOGC := 400
$(CHECKS): export GOFLAGS := $(shell go env GOFLAGS) -gcflags=all=-dwarf=false

# Every check, after installing what it needs. The tests often wait, so the three kinds run side by side.
test: programs $(NPM_STAMP)
	go build -o .tools/hub ./cmd/hub
	RECESS_HUB=$(CURDIR)/.tools/hub $(MAKE) -j4 lint test-go test-browser

test-go: programs
	RECESS_REQUIRE_REDIS=1 $(GO_TEST) -race $$(go list ./... | grep -vE '$(PURE)')
	$(GO_TEST) $$(go list ./... | grep -E '$(PURE)')
	cd bench && $(GO_TEST) -race .
	cd examples/twins && $(GO_TEST) -race ./...

test-browser: programs $(NPM_STAMP)
	$(BIN)/playwright test

# The main journeys in Firefox and WebKitGTK. Flags go in ARGS: make test-engines ARGS="--project firefox".
test-engines: $(NPM_STAMP)
	@scripts/install-engines
	xvfb-run -a -s "-screen 0 1400x1200x24" $(BIN)/playwright test --config e2e/engines/config.js $(ARGS)

lint: lint-go lint-app

lint-go: $(GOLANGCI)
	$(LINT)
	for system in windows darwin; do GOOS=$$system $(TYPES_ONLY) $(LINT) --tests=false $(PER_SYSTEM) || exit; done
	cd bench && $(LINT)
	cd examples/twins && $(LINT) . ./cmd/hub ./testdata/oddhub

lint-app: $(NPM_STAMP)
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc
	node scripts/check-words.js
	node --test scripts/compat/faults.test.js
	node scripts/check-browsers.js
	node scripts/check-languages.js

format: $(GOLANGCI) $(NPM_STAMP)
	$(GOLANGCI) fmt
	cd bench && $(GOLANGCI) fmt
	cd examples/twins && go mod tidy && $(GOLANGCI) fmt
	$(BIN)/biome check --write

# For each platform a binary and an archive, for Linux a Debian package, and their checksums, in dist/.
dist: $(NFPM)
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do VERSION=$(VERSION) NFPM=$(NFPM) scripts/dist $$platform; done
	cd dist && $$(command -v sha256sum || echo shasum -a 256) recess-* > SHA256SUMS

# The Windows archive under Wine, on Linux. Its namespaces give it a free port 8080, and end all that Wine starts.
test-wine:
	VERSION=$(VERSION) scripts/dist windows/amd64
	go test -count=1 -v -exec 'unshare --map-root-user --net --pid --kill-child --mount-proc' ./internal/testkit/wine \
		-archive $(CURDIR)/dist/recess-windows-amd64.zip

# The hub beside its peers. Flags go in ARGS: make bench ARGS="--rows rooms --pairs 1".
bench: bench/peers/colyseus/$(NPM_STAMP)
	@cd bench && go run . $(ARGS)

# Contested claims through two hubs and delaying proxies: make fair-race CLAIMS=50.
CLAIMS ?= 200
fair-race: programs
	@RECESS_REQUIRE_REDIS=1 go test ./internal/testkit/fairrace -run '^$$' -bench . -benchtime 1x -timeout 0 -claims $(CLAIMS)

# Scripted games on three hubs while faults strike. Flags go in ARGS: make chaos ARGS="-seed 7 -faults 500".
chaos: programs
	RECESS_REQUIRE_REDIS=1 go test -count=1 -timeout 0 -v -run '^TestChaos$$' ./internal/testkit/faults -faults 200 -rooms 8 $(ARGS)

# Hubs and clients in one process, on a simulated clock and store: make simulate ARGS="-seed 7 -faults 250".
simulate:
	mkdir -p .tools
	go test -count=1 -timeout 0 -v -artifacts -outputdir $(CURDIR)/.tools -run '^TestSimulation$$' ./internal/testkit/simulation -faults 10000 $(ARGS)

# Shows that the simulation can fail, by breaking the hub in one way after another.
sabotage:
	go test -count=1 -timeout 0 -v -run '^TestSabotageIsCaught$$' ./internal/testkit/simulation -sabotage $(ARGS)

# Retakes the pictures of the README and the teacher's guide, in docs/images.
pictures: programs $(NPM_STAMP)
	$(BIN)/playwright test --config e2e/pictures.config.js

# Saves the main screens in one language, for review: make screens IN=de TO=/tmp/de.
screens: programs $(NPM_STAMP)
	RECESS_LANGUAGE=$(IN) RECESS_SCREENS=$(TO) $(BIN)/playwright test --config e2e/screens.config.js

programs:
	@scripts/install-programs

# Compiling the linter takes minutes, so conda-forge's build is used where there is micromamba.
$(GOLANGCI):
ifneq ($(shell command -v micromamba 2>/dev/null),)
	micromamba create -q -y -p $(dir $(@D)) --override-channels -c conda-forge golangci-lint=$(GOLANGCI_VERSION)
else
	GOBIN=$(@D) nice go install -ldflags=-w github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION)
endif

$(NFPM):
	GOBIN=$(@D) go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

$(NPM_STAMP): package-lock.json
	npm ci

bench/peers/colyseus/$(NPM_STAMP): bench/peers/colyseus/package-lock.json
	npm ci --prefix $(<D) >&2
