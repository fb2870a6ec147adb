PYTHON ?= python3
BIN := .venv/bin
# As variables, the constraints also reach the build backend that pip fetches.
PINNED := PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt

.PHONY: play calibrate test lint lint-workflow docs bench bench-arm constraints
.PHONY: test-guide test-firmware test-lowest test-system test-long test-arm

play: .venv/.play
	$(BIN)/buzztower sim $(addprefix --config ,$(wildcard cabinet.toml))

# Learns an encoder's or a pad's buttons, and keeps them in cabinet.toml.
calibrate: .venv/.play
	$(BIN)/buzztower calibrate buzzers

# With COVERAGE=1 it lists the lines and branches that no test ran, and fails if they are too many.
test: .venv/.test
ifdef COVERAGE
	$(BIN)/coverage erase
	$(BIN)/coverage run -m pytest -n auto --dist worksteal
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report
else
	$(BIN)/pytest -n auto --dist worksteal
endif

lint: .venv/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-workflow: .venv-actionlint/bin/actionlint
	$<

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

# On the oldest libraries that pyproject.toml allows.
test-lowest: .venv-lowest/.installed
	.venv-lowest/bin/pytest -n auto --dist worksteal $(TESTS)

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

.venv-actionlint/bin/actionlint:
	micromamba create --yes --quiet --prefix $(abspath .venv-actionlint) --channel conda-forge actionlint

$(BIN)/python:
	$(PYTHON) -m venv .venv

# A stamp for each set of libraries, so that playing never waits for the test tools.
.venv/.test: EXTRAS := [test]
.venv/.lint: EXTRAS := [test,lint]
.venv/.docs: EXTRAS := [docs]
.venv/.play .venv/.test .venv/.lint .venv/.docs: pyproject.toml constraints.txt | $(BIN)/python
	$(PINNED) $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS)'
	touch $@

.venv-lowest/.installed: pyproject.toml constraints.txt | .venv/.test
	$(BIN)/python -m venv --clear .venv-lowest
	$(BIN)/uv pip install --quiet --python .venv-lowest --resolution lowest-direct \
		--build-constraints constraints.txt --editable '.[test]'
	touch $@

# Pins what pyproject.toml newly needs. To take newer releases too: make constraints UPGRADE=1
# The build backend asks for `editables`, which no list of ours names. A venv keeps its own setuptools.
constraints: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt uv
	echo editables | $(BIN)/uv pip compile pyproject.toml - --quiet --all-extras --universal \
		--python-version 3.11 --fork-strategy fewest --no-annotate --no-emit-package setuptools \
		$(if $(UPGRADE),--upgrade) --custom-compile-command 'make constraints' --output-file constraints.txt
