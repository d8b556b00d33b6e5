PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench

run: .venv/run
	$(BIN)/tivit serve

test: .venv/dev
	$(BIN)/pytest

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
