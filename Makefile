PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test quick docs model corpus-style

run: .venv/.core
	$(BIN)/unslant check examples --fail-on never

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

# About a minute: the languages, the checker, the fixer and the text beneath them.
quick: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/pytest -q tests/lang tests/detect tests/mitigate/test_fixer.py tests/test_cases.py tests/text

docs: .venv/.core
	$(BIN)/python -c "from unslant.reporting.rule_pages import rules_manual as m; print(m(), end='')" > docs/guide/rules.md

# DATA is the root of the public sets that docs/research/training.md lists.
model: .venv/.dev
	$(BIN)/unslant train --data $(or $(DATA),$(error set DATA)) --examples training-data --out runs/model \
		--second-base FacebookAI/xlm-roberta-base --tutor-epochs 2 --batch-size 24 --max-tokens 128

# The table of `fix --style corpus`.
corpus-style: .venv/.dev
	$(BIN)/python -c "import pathlib, unslant.training.corpus_style as r; r.write_corpus_style(pathlib.Path('$(or $(DATA),$(error set DATA))'))"

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@ .venv/.core
