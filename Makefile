PYTHON ?= python3
BIN := .venv/bin
PARALLEL := --numprocesses auto --dist worksteal
# With no desktop, a browser in text would take the terminal from the trial's prompt.
DESKTOP := $(DISPLAY)$(WAYLAND_DISPLAY)$(BROWSER)$(filter Darwin,$(shell uname))
# Without bytecode, each process that a test starts would compile the whole bot again.
unexport PYTHONDONTWRITEBYTECODE

SOURCES := pyproject.toml setup.py $(shell find bot engine -type f -not -name '*.pyc')

.PHONY: run test test-compiled lint bench train

run: build/run/installed
	build/run/bin/tivit serve $(if $(DESKTOP),--open)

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

# In a compiled copy, from which the new weights and tables come back: make train WHAT="draughts pool"
train: .venv/dev
	mkdir -p build/train
	cp -r bot engine training setup.py pyproject.toml README.md LICENSE build/train
	cd build/train && ../../$(BIN)/python setup.py --quiet build_ext --inplace
	cd build/train && OPENBLAS_NUM_THREADS=1 ../../$(BIN)/python -m training.$(WHAT)
	cd build/train && find engine -name '*.npz' -o -name '*.zip' -o -name '*.tsv' | tar -cT - | tar -xC ../..

# Installed as an organiser would, so that it is compiled where there is a C compiler.
build/run/installed: $(SOURCES)
	@echo "Installing Tivit. With a C compiler this takes a minute or two."
	rm -rf build/lib*
	$(PYTHON) -m venv build/run
	build/run/bin/pip install --quiet .
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
