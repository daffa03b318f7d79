# Needs only Python 3.11 or later and make. A C compiler makes the engines about ten times faster.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
PROJECT := import tomllib; project = tomllib.load(open('pyproject.toml', 'rb'))['project']
GAMES := apocalith champions chaotic deus-impetus duel
BUILD_INPUTS := pyproject.toml setup.py $(shell find simcli/kernel simcli/games -name '*.py')
LOWEST := build/lowest
SOURCE := ./build/source
LIBRARY_TESTS := tests/cli tests/editing tests/report/test_plots.py tests/report/test_workbook.py \
  $(addprefix tests/inputs/test_,ability_text.py card_documents.py card_sheets.py workbooks.py) \
  $(addprefix tests/analysis/test_,meta.py edge_cases.py) \
  $(addprefix tests/runs/test_,cluster.py runner.py) \
  tests/api/test_report.py::test_the_report_leads_with_the_card_and_a_fix_that_passes_check

# Libraries are byte-compiled as they are first imported, which is wasted unless Python may keep the result.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-lowest test-wine lint golden weights examples clean plain-source

demo: $(VENV)/libraries $(VENV)/installed
	$(BIN)/simcli report apocalith

# Everything on the engines as installed, then the engines' own tests again as plain Python.
test: $(VENV)/installed $(VENV)/tools
	$(BIN)/pytest -n auto
	SIMCLI_PURE=1 $(BIN)/pytest -n auto tests/kernel tests/games tests/conformance

# Every library at the lowest version that pyproject.toml allows, in the tests that lean on one.
test-lowest: $(LOWEST)/libraries plain-source
	SIMCLI_PURE=1 $(LOWEST)/bin/pip install --quiet --no-deps --force-reinstall $(SOURCE)
	SIMCLI_PURE=1 $(LOWEST)/bin/pytest $(LIBRARY_TESTS)

# Needs wine, micromamba and GNU ld.
test-wine: plain-source
	PYTHON=$(PYTHON) tests/windows/under_wine.sh build/wine $(SOURCE)

lint: $(VENV)/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# After a change that means to alter play.
golden: $(VENV)/libraries $(VENV)/installed
	$(BIN)/python -m tests.golden.playthroughs

# Fits the shipped weights again by self-play, which alters play. For one game: make weights GAMES=chaotic
weights: $(VENV)/libraries $(VENV)/installed
	$(BIN)/python -m simcli.fit_weights $(GAMES) $(if $(filter chaotic,$(GAMES)),chaotic-masters)

examples: $(VENV)/libraries $(VENV)/installed
	set -e; for game in $(GAMES); do \
	  $(BIN)/simcli report $$game --out build/examples/$$game --force --quiet; \
	  cp build/examples/$$game/report.html reports/examples/$$game.html; \
	done
	cp build/examples/apocalith/plots/matchups.png reports/examples/apocalith-matchups.png

clean:
	rm -rf $(VENV) build simcli.egg-info
	find simcli -name '*.so' -delete

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: $(BUILD_INPUTS) | $(BIN)/python
	@echo "Installing simcli in $(VENV). Compiling the engines takes a few minutes."
	$(PIP) --no-deps --editable .
	touch $@

# Read from pyproject.toml, so that they can be installed while the engines compile, and without compiling again.
$(VENV)/libraries: pyproject.toml | $(BIN)/python
	$(BIN)/python -c "$(PROJECT); print(*project['dependencies'], sep='\n')" > $@.txt
	$(PIP) --requirement $@.txt
	mv $@.txt $@

$(VENV)/tools: $(VENV)/libraries
	$(BIN)/python -c "$(PROJECT); print(*sum(project['optional-dependencies'].values(), []), sep='\n')" > $@.txt
	$(PIP) --requirement $@.txt
	mv $@.txt $@

# The oldest libraries have wheels for the oldest Python only.
$(LOWEST)/libraries: pyproject.toml
	python3.11 -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -c "$(PROJECT); print(*project['dependencies'], *project['optional-dependencies']['cluster'], sep='\n')" \
	  | sed 's/>=/==/' > $@.txt
	$(LOWEST)/bin/pip install --quiet --no-compile --requirement $@.txt pytest hypothesis jsonschema odfpy psutil xlwt
	mv $@.txt $@

# Installing from a copy leaves this folder's compiled engines alone.
plain-source:
	rm -rf $(SOURCE)
	mkdir -p $(SOURCE)
	tar -c --exclude='*.so' --exclude=__pycache__ simcli cards scenarios setup.py pyproject.toml README.md | tar -x -C $(SOURCE)
