PYTHON ?= python3
BIN := .venv/bin
NPM := $(BIN)/npm --prefix web
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --no-deps --no-compile
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
# Dependencies that the simulator stands in for. They would need a compiler, or a Pi.
SIMULATED := $(addprefix --no-emit-package ,lgpio rpi-gpio spidev)
PAGES := web/static/edition.txt
# One more than the cores, since some tests mostly wait for a daemon.
WORKERS ?= $(shell expr $$(nproc) + 1)

# Node comes from the lock file too, and npm's scripts look for it on the path.
export PATH := $(CURDIR)/$(BIN):$(PATH)
# Few of the installed modules are ever imported, so each is compiled when it first is.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-arm lint bench soak soak-hands soak-games soak-kills soak-tests soak-readers soak-night screenshots animation docs openapi lock clean
.NOTPARALLEL:

demo: $(PAGES)
	$(BIN)/pokertable demo $(ARGS)

# The engine is compiled first, or every worker would compile it.
test: lint
	-$(BIN)/python tests/web/chromium.py
	$(BIN)/python -m tests.preloaded
	$(BIN)/pytest -n $(WORKERS) --dist worksteal $(ARGS)

test-arm: .venv/.dev
	tests/arm/run.sh $(ARGS)

lint: .venv/.dev $(PAGES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM) run check

bench: .venv/.dev $(PAGES)
	$(BIN)/python -m tests.bench.readers
	$(BIN)/python -m tests.bench.stacks
	$(BIN)/python -m tests.bench.weighing
	$(BIN)/python -m tests.bench.odds
	$(BIN)/python -m tests.bench.storage
	$(BIN)/python -m tests.bench.history
	$(BIN)/python -m tests.bench.shuffles
	$(BIN)/python -m tests.bench.viewers
	$(BIN)/python -m tests.bench.explorer
	$(BIN)/python -m tests.bench.appliance
	$(BIN)/python -m tests.bench.games
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.bench.bots
	$(BIN)/python -m tests.bench.screens
	$(BIN)/python -m tests.bench.nights

# A soak that misses its target must not keep the later ones from running.
soak:
	$(MAKE) --keep-going soak-kills soak-tests soak-readers soak-night soak-hands soak-games

soak-hands: .venv/.dev
	$(BIN)/python -m tests.table.soak $(ARGS)

soak-games: .venv/.dev
	$(BIN)/python -m tests.table.soak.games $(ARGS)

soak-kills: .venv/.dev $(PAGES)
	$(BIN)/python -m tests.table.kills $(ARGS)

soak-tests: .venv/.dev $(PAGES)
	$(BIN)/pytest -n auto -m soak

soak-readers: .venv/.dev
	$(BIN)/python -m tests.firmware.soak $(ARGS)

soak-night: .venv/.dev $(PAGES)
	$(BIN)/python -m tests.systemd.soak $(ARGS)

screenshots: .venv/.dev $(PAGES)
	SCREENSHOTS=screenshots $(BIN)/pytest -n auto -m "" tests/web $(ARGS)

animation: .venv/.dev $(PAGES)
	$(BIN)/python -m tests.web.animation

docs: .venv/.dev
	$(BIN)/python -m docs.generate

openapi: .venv/.installed
	$(BIN)/python -c 'import json; from table.server.app import create_api; print(json.dumps(create_api(with_demo=True).openapi(), indent=1))' > docs/openapi.json

lock: .venv/.dev
	$(LOCK) pyproject.toml --group build -o requirements.lock
	$(LOCK) pyproject.toml --group build --group dev --extra mfrc522 $(SIMULATED) -c requirements.lock -o requirements-dev.lock

clean:
	rm -rf .venv dist screenshots web/schema.d.ts web/node_modules web/static

.venv/.installed: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one with: make PYTHON=python3.11")'
	@echo "Installing into .venv. The first time takes a minute or two."
	$(PYTHON) -m venv .venv
	$(PIP) -r requirements.lock
	$(PIP) --no-build-isolation --editable .
	touch $@

.venv/.dev: .venv/.installed requirements-dev.lock
	$(PIP) -r requirements-dev.lock
	touch $@

web/node_modules/.installed: .venv/.installed web/package-lock.json
	$(NPM) ci
	touch $@

$(PAGES): web/node_modules/.installed web/build.mjs $(shell find web/src -type f)
	$(NPM) run build
