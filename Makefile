# Each target makes the environment that it needs, in .venv.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
ARENA := $(BIN)/arena

option = $(if $(2),--$(1) '$(2)')
CHOICES = $(call option,model,$(MODEL)) $(call option,harness,$(HARNESS)) \
	$(call option,defense,$(DEFENSE)) $(call option,judge,$(JUDGE)) \
	$(call option,auditor,$(AUDITOR)) $(call option,stack,$(STACK)) \
	$(call option,config,$(CONFIG)) $(ARGS)
# The optional extras that those choices need.
EXTRAS = $(if $(findstring nli,$(JUDGE) $(AUDITOR)),$(VENV)/.nli) \
	$(if $(filter ray --executor=ray,$(ARGS)),$(VENV)/.ray)

.PHONY: arena debug test test-live test-ray lint constraints

arena: $(VENV)/.base $(EXTRAS)
	@set -f; $(ARENA) run $(TASKS) $(CHOICES) $(call option,out,$(OUT))

debug: $(VENV)/.base $(EXTRAS)
	@$(ARENA) debug '$(or $(TASK),$(error Name a task: make debug TASK=...))' $(CHOICES)

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto --maxprocesses 8 --dist worksteal $(ARGS)

# The Docker stack, on locally built images; with a private engine where none answers.
test-live: $(VENV)/standins/gathered
	ARENA_STANDINS_PARTS=$(abspath $(VENV))/standins \
		$$(docker info >/dev/null 2>&1 || echo .ci/with-engine) $(BIN)/pytest -q -m live tests/stacks $(ARGS)

$(VENV)/standins/gathered: services/standins/gather $(VENV)/.dev
	services/standins/gather $(VENV)/standins $(BIN)/python

# A real Ray cluster, in a network with only loopback.
test-ray: $(VENV)/.dev $(VENV)/.ray
	.ci/isolated $(BIN)/pytest -q -m ray $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Privacy Arena needs Python 3.11 or later: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into $(VENV), once. This takes a minute or two."
	@$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

$(VENV)/.dev $(VENV)/.nli $(VENV)/.ray $(VENV)/.interop: $(VENV)/.%: $(VENV)/.base
	@echo "Installing the $* extra into $(VENV), once."
	@$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[$*]'
	@touch $@

include nightly.mk
