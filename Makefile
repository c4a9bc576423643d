PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint bench bench-page games

demo: $(VENV)/installed
	$(BIN)/staffwork plan scenarios/enduring_freedom/examples/airlift.yaml

test: $(VENV)/installed-test
	$(BIN)/pytest -q -rfEs -n auto

# mypy finds the package through a link named after it, since the folders lie at the top level.
lint: $(VENV)/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p $(VENV)/mypy && ln -sfn "$(CURDIR)" $(VENV)/mypy/staffwork
	cd $(VENV)/mypy && ../bin/mypy --config-file "$(CURDIR)/pyproject.toml" \
		-p staffwork.model -p staffwork.solvers -p staffwork.scenarios -p staffwork.api -p staffwork.cli
	$(BIN)/lint-imports

bench: $(VENV)/installed
	PYTHONPATH=tests $(BIN)/python benchmarks/turns.py

bench-page: $(VENV)/installed-test
	$(BIN)/python benchmarks/page.py

games: $(VENV)/installed
	$(BIN)/python benchmarks/games.py --jobs 2

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q -e .
	touch $@

$(VENV)/installed-%: $(VENV)/installed
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
