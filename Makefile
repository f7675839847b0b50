# `make chat` talks to the example bot. CODES=off hides the dim line; SAVE=chats.db keeps the chat.
# `make test` runs the tests; ARGS go to pytest.
BIN := .venv/bin
CODES ?= on
export RASA_TELEMETRY_ENABLED := false

.PHONY: chat test lint

chat: .venv/chat.installed
	@MI_SHOW_CODES=$(CODES) $(BIN)/python scripts/chat.py example_bot $(if $(SAVE),--save "$(SAVE)")

test: .venv/test.installed
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/test.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/chat.installed: pyproject.toml constraints.txt
	@sh scripts/install.sh rasa && touch $@

.venv/test.installed: pyproject.toml constraints.txt
	@sh scripts/install.sh rasa,train,analysis,dev && touch $@ .venv/chat.installed
