PYTHON ?= python3
BIN := .venv/bin
PARALLEL := --numprocesses auto --dist worksteal
# With no desktop, a browser in text would take the terminal from the trial's prompt.
DESKTOP := $(DISPLAY)$(WAYLAND_DISPLAY)$(BROWSER)$(filter Darwin,$(shell uname))
# Without bytecode, each process that a test starts would compile the whole bot again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-compiled lint bench

run: .venv/run
	$(BIN)/tivit serve $(if $(DESKTOP),--open)

test: .venv/dev
	$(BIN)/pytest $(PARALLEL)

# From a folder with no source in it, so that what is tested is the wheel that ships.
test-compiled:
	rm -rf build/compiled build/lib*
	$(PYTHON) -m venv build/compiled
	build/compiled/bin/pip wheel --quiet --no-deps --wheel-dir build/compiled .
	build/compiled/bin/pip install --quiet "$$(echo build/compiled/*.whl)[dev]"
	build/compiled/bin/python .ci/check_build.py
	cp -r tests benchmarks training docs pyproject.toml build/compiled
	cd build/compiled && bin/pytest $(PARALLEL) tests/engine \
		tests/test_whole_games.py tests/languages/test_whole_games.py

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# From a folder of its own, so that what is measured is the installed, compiled build.
bench:
	$(PYTHON) -m venv build/bench
	build/bench/bin/pip install --quiet '.[bench]'
	ln -sf ../../benchmarks ../../training ../../tests build/bench
	cd build/bench && bin/python -m benchmarks $(ONLY)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
