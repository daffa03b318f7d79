# Needs only Python 3.11 or later and make. A C compiler makes the engines about ten times faster.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
GAMES := apocalith champions chaotic deus-impetus
BUILD_INPUTS := pyproject.toml setup.py simcli/_fast_paths.h $(shell find simcli/kernel simcli/games -name '*.py')

.PHONY: demo test lint examples clean

demo: $(VENV)/installed
	$(BIN)/simcli report apocalith

# Everything on the engines as installed, then the engines' own tests again as plain Python.
test: $(VENV)/installed $(VENV)/tools
	$(BIN)/pytest -n auto
	SIMCLI_PURE=1 $(BIN)/pytest -n auto tests/kernel tests/games tests/conformance

lint: $(VENV)/installed $(VENV)/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

examples: $(VENV)/installed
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
	@echo "Installing simcli in $(VENV). Compiling the engines takes a minute or two."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

# The extras are read from pyproject.toml, because installing them through the project would compile it again.
$(VENV)/tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -c "import tomllib; extras = tomllib.load(open('$<', 'rb'))['project']['optional-dependencies']; \
	  print(*extras['dev'], *extras['cluster'], sep='\n')" > $@.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --requirement $@.txt
	mv $@.txt $@
