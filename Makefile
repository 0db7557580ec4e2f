LINT_VERSION := v2.15.0
LINT := .tools/$(LINT_VERSION)/golangci-lint

.PHONY: run build test race lint screenshot

run: build
	./muster

build:
	@scripts/deps.sh build
	@test -x muster || echo "Building Muster. The first build takes a few minutes."
	go build .

test:
	@scripts/deps.sh test
	go test ./...

# The packages that share state between goroutines and need no toolkit.
race:
	@scripts/deps.sh build
	go test -race ./sheets/library ./ui/cli

lint: $(LINT)
	@scripts/deps.sh build
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "Not formatted: $$unformatted"; exit 1; }
	go vet ./...
	$(LINT) run

$(LINT):
	GOBIN=$(abspath $(dir $(LINT))) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

screenshot: build
	@scripts/deps.sh screenshot
	scripts/screenshot.sh
