# Every target sets up what it needs. Python 3.11 or later, git and make are enough.
PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000

BIN := .venv/bin
PYTEST := PYTHONHASHSEED=0 $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
COMPILED := build/compiled
FIRST_RELEASE := edb0d6e
SOURCES := $(shell find engine schema/wasteland_schema service conformance -type f -not -name '*.pyc')
INSTALL := $(if $(shell command -v uv),uv pip install --quiet --python $(BIN)/python,$(BIN)/python -m pip install --quiet)

.PHONY: serve serve-compiled compiled test test-compiled bench lint lint-python lint-javascript format generate integrations lock

serve: .venv/runtime-installed ## Start the server
	$(BIN)/wasteland serve --host $(HOST) --port $(PORT)

serve-compiled: compiled ## Start the server with its rules compiled (needs a C compiler)
	PYTHONPATH=$(COMPILED) $(BIN)/wasteland serve --host $(HOST) --port $(PORT)

compiled: $(COMPILED)/built ## Build a wheel with the rules compiled, into build/ (needs a C compiler)

test: .venv/dev-installed .venv/codegen/installed ## Run every test
	scripts/install-programs
	@if command -v npm >/dev/null; then $(MAKE) --no-print-directory node_modules/installed; fi
	$(PYTEST)

test-compiled: compiled ## Run the corpus on the compiled build
	PYTHONPATH=$(COMPILED) $(PYTEST) tests/compiled.py tests/conformance/test_worked.py \
		tests/conformance/test_recorded.py tests/schema/test_properties.py

bench: compiled build/release ## Measure speed, memory and growth beside the baselines (needs wrk)
	$(BIN)/python -m benchmarks $(BENCH)

lint: lint-python lint-javascript ## Check style, types and the direction of imports

lint-python: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-javascript: node_modules/installed
	npm run --silent lint

format: .venv/dev-installed ## Mend what the linter can
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	@if [ -d node_modules ]; then npm run --silent format; fi

generate: .venv/dev-installed ## Rewrite the files that are derived from the code
	set -e; for script in $(basename $(notdir $(wildcard scripts/generate_*.py))); do $(BIN)/python -m scripts.$$script; done

integrations: .venv/runtime-installed node_modules/installed ## Build the client, the Foundry system and the Roll20 scripts into dist/ (needs Node)
	node integrations/build.js $(if $(BASE_URL),--base-url "$(BASE_URL)")

lock: ## Pin the dependencies anew (needs uv)
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.lock
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml \
		--group dev -c requirements.lock -o requirements-dev.lock
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--group codegen -o requirements-codegen.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/runtime-installed: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) -r requirements.lock -e .
	@touch $@

.venv/dev-installed: pyproject.toml requirements-dev.lock | $(BIN)/python
	$(INSTALL) -r requirements-dev.lock -e .
	@touch $@ .venv/runtime-installed

.venv/codegen/installed: requirements-codegen.lock | .venv/dev-installed
	rm -rf $(@D)
	$(INSTALL) --no-deps --target $(@D) -r requirements-codegen.lock
	@touch $@

node_modules/installed: package.json package-lock.json
	npm ci --ignore-scripts
	@touch $@

$(COMPILED)/built: .venv/dev-installed scripts/compile_rules.py $(SOURCES)
	rm -rf $(COMPILED) build/*.whl
	HATCH_BUILD_HOOKS_ENABLE=true $(BIN)/python -m build --wheel --no-isolation --outdir build .
	$(BIN)/python -m zipfile --extract build/*.whl $(COMPILED)
	@touch $@

build/release:
	mkdir -p build && git archive --prefix=release/ $(FIRST_RELEASE) | tar -x -C build
