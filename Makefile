# Everything is installed under .venv/, web/node_modules/ and build/, except Emscripten and what it
# compiles. Those lie in the user's cache folder, as gunbai-build/, where checkouts share them.
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
export PATH := $(CURDIR)/.venv/bin:$(PATH)
PY := .venv/bin/python
INSTALL := $(PY) -m pip install --quiet --disable-pip-version-check -c requirements/pins.txt
# .venv runs src/ interpreted. This puts the unpacked wheel, with its compiled core, in front.
BUILT := PYTHONPATH="$(CURDIR)/build/installed" $(PY)
# Fairy-Stockfish is under the GPL, and only measured against. Nothing but `bench` fetches it.
YARDSTICK := build/yardsticks/node_modules/fairy-stockfish-nnue.wasm

.PHONY: play dev test quick prepare extras lint format types wheel core page archives site bench release-check clean

play: wheel ## Serve Gunbai and open the browser. Pass flags in ARGS
	@$(BUILT) -m gunbai $(ARGS)

dev: page ## The same, interpreted from src/
	@$(PY) -m gunbai $(ARGS)

test: prepare ## Every check. Pass pytest arguments in ARGS
	@$(MAKE) --no-print-directory wheel
	cd web && npm run --silent test
	$(BUILT) -m pytest -q -n auto --dist worksteal $(ARGS)

quick: .venv/.dev page ## Ruff, the page's unit tests and the rules' tests, with no compile step
	$(PY) -m ruff check .
	cd web && npm run --silent test
	$(PY) -m pytest -q -n auto -m rule tests/wargames

prepare: .venv/.build ## Compile the core while installing, linting and compiling for the site
	@$(MAKE) --no-print-directory -j2 core extras

# One at a time, since two pips must not share an environment.
extras:
	@MAKEFLAGS= $(MAKE) --no-print-directory .venv/.dev .venv/.bench .venv/.lab lint archives

lint: .venv/.dev page
	$(PY) -m ruff check .
	$(PY) -m ruff format --check --quiet .
	$(PY) -m mypy
	.venv/bin/lint-imports --no-cache >/dev/null || .venv/bin/lint-imports --no-cache
	cd web && npm run --silent lint

format: .venv/.dev page
	$(PY) -m ruff check --quiet --fix-only .
	$(PY) -m ruff format --quiet .
	cd web && npm run --silent format

types: .venv/.dev page ## Write the page's TypeScript types from Python's
	$(PY) -m tools.page_types

wheel: .venv/.build ## Build dist/*.whl and unpack it into build/installed/
	@rm -rf dist build/installed
	@$(PY) -m hatchling build --target wheel >/dev/null
	@$(PY) -m zipfile --extract dist/*.whl build/installed
	@$(PY) -m compileall -q build/installed

core: .venv/.build
	@$(PY) -m tools.core

page: .venv/.build
	@$(PY) -m tools.page

archives: .venv/.site page
	@$(PY) -m tools.archives

site: .venv/.site ## Write the static site to site/
	@$(PY) -m tools.site

bench: .venv/.bench wheel $(YARDSTICK) ## Measure speed, thinking time and memory
	FAIRY_STOCKFISH="$(YARDSTICK)" $(BUILT) -m gunbai bench $(ARGS)

release-check: .venv/.dev wheel ## Install the wheel and the last commit elsewhere, and play
	$(PY) -m tools.release_check

clean:
	rm -rf .venv build dist site web/node_modules src/gunbai/server/page

.venv/.build: pyproject.toml requirements/build.txt requirements/pins.txt
	@test -n "$(PYTHON)" || { echo "Gunbai needs Python 3.11 or newer."; exit 1; }
	@echo "Setting up .venv…"
	@test -x $(PY) || $(PYTHON) -m venv .venv
	@$(INSTALL) -r requirements/build.txt $$($(PY) -m tools.page --missing)
	@$(INSTALL) --no-build-isolation -e .
	@touch $@

.venv/.site: .venv/.build requirements/site.txt
	@$(INSTALL) -r requirements/site.txt
	@touch $@

.venv/.dev: .venv/.site requirements/dev.txt
	@$(INSTALL) -r requirements/dev.txt
	@touch $@

.venv/.bench: .venv/.build
	@$(INSTALL) --no-build-isolation -e '.[bench]'
	@touch $@

# Without it the other races still run.
$(YARDSTICK): | .venv/.build
	-@npm install --silent --no-audit --no-fund --ignore-scripts --prefix build/yardsticks \
		$(notdir $@)@1.1.12

.venv/.lab: .venv/.build
	@$(INSTALL) --no-build-isolation -e '.[cluster,rl,train]'
	@touch $@
