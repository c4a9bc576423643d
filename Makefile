PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
RUN := PYTHONPATH=tests $(BIN)/python

.PHONY: demo test lint docs bench bench-page games campaign fuzz mutation witnesses

demo: $(VENV)/installed
	$(BIN)/staffwork plan scenarios/enduring_freedom/examples/airlift.yaml

test: $(VENV)/installed-test
	$(BIN)/pytest -q -rfEs -n auto --dist worksteal

# mypy finds the package through a link named after it, since the folders lie at the top level.
lint: $(VENV)/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p $(VENV)/mypy && ln -sfn "$(CURDIR)" $(VENV)/mypy/staffwork
	cd $(VENV)/mypy && ../bin/mypy --config-file "$(CURDIR)/pyproject.toml" \
		-p staffwork.model -p staffwork.solvers -p staffwork.scenarios -p staffwork.lint -p staffwork.api -p staffwork.cli
	$(BIN)/lint-imports

docs: $(VENV)/installed
	$(BIN)/python docs/generate.py
	$(BIN)/staffwork plan scenarios/enduring_freedom/examples/airlift.yaml --map docs/plan.svg --force

bench: $(VENV)/installed
	$(RUN) benchmarks/side_by_side.py
	$(RUN) benchmarks/turns.py

bench-page: $(VENV)/installed-test
	$(BIN)/python benchmarks/page.py

games: $(VENV)/installed
	$(BIN)/python benchmarks/games.py --jobs 2

campaign: $(VENV)/installed
	$(RUN) trials/campaign.py

fuzz: $(VENV)/installed-test
	$(RUN) trials/fuzz.py
	$(RUN) trials/kill.py

mutation: $(VENV)/installed-test
	$(RUN) trials/mutation.py

witnesses: $(VENV)/installed-test
	$(RUN) trials/witnesses.py

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q -e .
	$(BIN)/python -m compileall -q api cli lint model scenarios solvers
	touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
