VERSION := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2

# gcc takes some twelve minutes over the OpenGL bindings, and clang about one.
ifneq ($(OS),Windows_NT)
export CC = clang
endif

# The tag ci gives Fyne a driver that needs no C compiler and no display.
HEADLESS := CGO_ENABLED=0

.PHONY: run build test test-window lint promises bench fuzz package pictures

run: build
	bin/traitsmith

build:
	scripts/needs build
	go build -o bin/ .
	$(HEADLESS) go build -ldflags '-X main.version=$(VERSION)' -o bin/traitsmith-console$(shell go env GOEXE) ./ui/console

test:
	scripts/needs test
	$(HEADLESS) go test -tags ci ./...
ifeq ($(shell uname),Linux)
	$(MAKE) test-window
endif

test-window: build
	scripts/needs test
	scripts/with-display go test -tags window -count=1 ./ui/internal/realwindow

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	$(HEADLESS) go vet -tags ci,window ./...
	$(HEADLESS) GOOS=darwin go vet ./rules/... ./model/... ./export/... ./ui/cli ./ui/console
	$(HEADLESS) GOOS=windows go vet -tags ci ./...
	$(HEADLESS) go run $(STATICCHECK) -tags ci,window ./...

promises:
	scripts/promises

bench: build
	scripts/needs test
	$(HEADLESS) go test -tags ci -p 1 -run '^$$' -bench . -benchtime 1x ./... | grep -E '^(Benchmark|FAIL|panic|---)'
	scripts/with-display go test -tags window -run '^$$' -bench . -benchtime 1x ./ui/internal/realwindow | grep -E '^(Benchmark|FAIL|panic|---)'

fuzz:
	$(HEADLESS) go test -run '^$$' -fuzz FuzzCharacter -fuzztime 60s ./export
	$(HEADLESS) go test -run '^$$' -fuzz FuzzHouseRules -fuzztime 60s ./export

package:
	scripts/needs package
	scripts/package $(VERSION)

pictures: build
	scripts/needs pictures
	scripts/with-display scripts/pictures
