# Needs only Python 3.11 or later and make. A C compiler makes the engines about ten times faster.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
PROJECT := import tomllib; project = tomllib.load(open('pyproject.toml', 'rb'))['project']
GAMES := apocalith champions chaotic deus-impetus
BUILD_INPUTS := pyproject.toml setup.py $(shell find simcli/kernel simcli/games -name '*.py')

# Libraries are byte-compiled as they are first imported, which is wasted unless Python may keep the result.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint golden weights examples clean

demo: $(VENV)/libraries $(VENV)/installed
	$(BIN)/simcli report apocalith

# Everything on the engines as installed, then the engines' own tests again as plain Python.
test: $(VENV)/installed $(VENV)/tools
	$(BIN)/pytest -n auto
	SIMCLI_PURE=1 $(BIN)/pytest -n auto tests/kernel tests/games tests/conformance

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
	$(BIN)/python -m simcli.fit_weights $(GAMES)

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
