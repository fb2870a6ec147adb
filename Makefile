PYTHON ?= python3
BIN := .venv/bin

.PHONY: play calibrate test lint docs test-system test-long test-firmware test-guide test-arm bench bench-arm

play: .venv/.play
	$(BIN)/buzztower sim $(addprefix --config ,$(wildcard cabinet.toml))

# Learns an encoder's or a pad's buttons, and keeps them in cabinet.toml.
calibrate: .venv/.play
	$(BIN)/buzztower calibrate buzzers

test: .venv/.test
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# The manual, from nothing each time: Sphinx checks only the links of pages that it rereads.
docs: .venv/.docs
	rm -rf build/manual
	$(BIN)/sphinx-build --quiet --fail-on-warning --conf-dir docs . build/manual
	@echo Open build/manual/docs/index.html

# In file order, which starts the longest first.
test-system: .venv/.test
	$(BIN)/pytest -m 'system and not long' -n 2 --dist loadfile --no-loadscope-reorder

test-long: .venv/.test
	$(BIN)/pytest -m long

test-firmware: .venv/.test
	$(BIN)/pytest -m firmware -n auto

test-guide: .venv/.test
	$(BIN)/pytest -m guide -n auto --dist worksteal

test-arm: .venv/.test
	$(BIN)/pytest -m arm -rs tests/arm

# Some rows only, or a glance: make bench BENCH='press spawn --quick'
bench: .venv/.play .venv-mpf/.installed
	$(BIN)/python -m benchmarks.bench $(BENCH)

# Some rows only, or a profile: make bench-arm BENCH='board --profile'
bench-arm: .venv/.test
	$(BIN)/python -m benchmarks.arm $(BENCH)

.venv-mpf/.installed: benchmarks/bench/mpf-requirements.txt | $(BIN)/python
	$(BIN)/python -m venv .venv-mpf
	.venv-mpf/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.test: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[test]'
	touch $@

.venv/.lint: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[test,lint]'
	touch $@

.venv/.docs: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[docs]'
	touch $@
