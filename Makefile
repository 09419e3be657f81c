VERSION := $(shell sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2
DEADCODE := golang.org/x/tools/cmd/deadcode@v0.54.0

# gcc takes some twelve minutes over the OpenGL bindings, and clang about one.
ifneq ($(OS),Windows_NT)
export CC = clang
endif

# The tag ci gives Fyne a driver that needs no display, and no C compiler except on a Mac.
SYSTEM := $(shell uname)
PURE := CGO_ENABLED=0
HEADLESS := CGO_ENABLED=$(if $(filter Darwin,$(SYSTEM)),1,0)
CONSOLE := -ldflags '-X main.version=$(VERSION)' ./ui/console
# Left to itself, the fuzzer spends its whole minute on shortening the first input that it likes.
FUZZ := $(HEADLESS) go test -run '^$$' -fuzztime 60s -fuzzminimizetime 5x -fuzz

.PHONY: run build test test-window test-windows lint promises bench fuzz package pictures

run: build
	bin/traitsmith

build:
	scripts/needs build
	go build -o bin/ .
	$(PURE) go build -o bin/traitsmith-console$(shell go env GOEXE) $(CONSOLE)

test:
	scripts/needs test
	$(HEADLESS) go test -tags ci ./...
ifeq ($(SYSTEM),Linux)
	$(MAKE) test-window
endif

test-window: build
	scripts/needs test
	scripts/with-display go test -tags window -count=1 ./ui/internal/realwindow

test-windows:
	scripts/needs wine
	GOOS=windows CGO_ENABLED=1 CC=$(CURDIR)/scripts/windows-cc go build -ldflags -H=windowsgui -o bin/windows/ .
	GOOS=windows $(PURE) go build -o bin/windows/traitsmith-console.exe $(CONSOLE)
	scripts/with-display scripts/with-wine env GOOS=windows $(PURE) go test -vet=off -tags ci -exec $(CURDIR)/scripts/wine-test ./...
	scripts/with-display scripts/with-wine go test -tags wine -count=1 ./ui/internal/realwindow

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	scripts/needs build
	$(PURE) GOOS=linux go vet -tags ci,window,wine ./...
	$(PURE) GOOS=windows go vet -tags ci ./...
	$(PURE) GOOS=darwin go vet ./rules/... ./model/... ./export/... ./ui/cli ./ui/console
	go vet ./ui/internal/platform
	go run -exec 'env $(PURE) GOOS=linux' $(STATICCHECK) -tags ci,window,wine ./...
	go run -exec 'env $(PURE) GOOS=windows' $(STATICCHECK) -tags ci ./...
	go run $(STATICCHECK) ./ui/internal/platform
	@for system in linux windows; do \
		dead=$$(go run -exec "env $(PURE) GOOS=$$system" $(DEADCODE) -tags ci . ./ui/console) || exit 1; \
		test -z "$$dead" || { echo "On $$system, no program reaches:"; echo "$$dead"; exit 1; }; \
	done

promises:
	scripts/promises

bench: build
	scripts/needs test
	$(HEADLESS) go test -tags ci -p 1 -run '^$$' -bench . -benchtime 1x ./... | grep -E '^(Benchmark|FAIL|panic|---)'
	scripts/with-display go test -tags window -run '^$$' -bench . -benchtime 1x ./ui/internal/realwindow | grep -E '^(Benchmark|FAIL|panic|---)'

fuzz:
	$(FUZZ) FuzzFormula ./rules/internal/formula
	$(FUZZ) FuzzGame ./export
	$(FUZZ) FuzzCharacter ./export
	$(FUZZ) FuzzHouseRules ./export
	$(FUZZ) FuzzImport ./rules/importer
	$(FUZZ) FuzzANote ./rules/note
	$(FUZZ) FuzzNote ./export
	$(FUZZ) FuzzTables ./rules/randomtable
	$(FUZZ) FuzzFoundry ./rules/foundry

package:
	scripts/needs package
	scripts/package $(VERSION)

pictures: build
	scripts/needs pictures
	scripts/with-display scripts/pictures
