VENV := .venv
BIN := $(VENV)/bin
SAM_VENV := .venv-sam
SAM := $(SAM_VENV)/bin/sam
INSTALL := scripts/venv.sh install

# Each target installs only what it needs. A file records each of these steps, which build on one another:
# the playground's libraries, Chabudai with its dictionary, the libraries for deploying, and the checks.
PLAYGROUND := $(VENV)/.playground
DICTIONARY := $(VENV)/.dictionary
COMMAND := $(VENV)/.command
READY := $(VENV)/.ready
SAM_READY := $(SAM_VENV)/.ready

export PYTHON LAMBDA_PYTHON
export SAM_CLI_TELEMETRY := 0

.PHONY: run dictionary test lint validate build built lock invoke deploy doctor bench soak mutate always
.PHONY: build-WebhookFunction build-ReminderFunction

# The playground opens while `make dictionary` runs beside it.
run: $(PLAYGROUND)
	@PYTHONPATH=src exec $(BIN)/python -m chabudai.cli.first_start $(ARGS)

dictionary: $(DICTIONARY)

test: $(READY)
	$(BIN)/pytest -n auto $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Linting is offline, yet it wants a region.
validate: $(SAM_READY)
	$(SAM) validate --lint --region ap-northeast-1

# Assembling comes first because SAM buries the errors of the Makefile that it calls.
build: $(COMMAND) $(SAM_READY)
	@$(BIN)/chabudai package
	$(SAM) build

# What `sam build` calls.
build-WebhookFunction build-ReminderFunction: $(COMMAND)
	@$(BIN)/chabudai package --copy-to "$(ARTIFACTS_DIR)"

# Builds only if the last build is missing or out of date.
built: $(COMMAND) $(SAM_READY)
	@$(BIN)/chabudai package --check 2>/dev/null || $(MAKE) --no-print-directory build

lock: $(COMMAND)
	@$(BIN)/chabudai package --renew-lock

invoke: built
	@$(BIN)/chabudai invoke $(ARGS) $(EVENT)

deploy: build
	@$(BIN)/chabudai deploy $(ARGS)

doctor: $(COMMAND)
	@$(BIN)/chabudai doctor $(ARGS)

bench: $(READY)
	$(BIN)/python -m bench.kazuate
	$(BIN)/python -m bench.words $(PAIRS)
	$(BIN)/python -m bench.talk $(TALK)
	$(BIN)/python -m bench.evening
	$(BIN)/python -m bench.first_start
	@$(MAKE) --no-print-directory build
	$(BIN)/python -m bench.speed

soak: $(READY)
	$(BIN)/python -m tests.simulation.soak $(ARGS)

# It goes on from the results in mutants/.
mutate: export PATH := $(abspath $(BIN)):$(PATH)
mutate: export PYTHONPATH := .
mutate: $(READY)
	$(INSTALL) $(VENV) --editable '.[mutation]'
	$(BIN)/pytest -q -p tests.mutation.reach
	$(BIN)/mutmut run $(ARGS)
	$(BIN)/python -m tests.mutation.score

# These are rewritten, and so every step is repeated, only when the environment is missing or broken.
$(VENV)/pyvenv.cfg: always
	@scripts/venv.sh ensure $(VENV)

$(SAM_VENV)/pyvenv.cfg: always
	@ONLY_SUPPORTED=1 scripts/venv.sh ensure $(SAM_VENV)

# Installing also reduces the dictionary, so it depends on the code that does that.
DICTIONARY_CODE := hatch_build.py $(wildcard src/chabudai/words/reduce/*.py) \
	$(addprefix src/chabudai/words/,marks.py numbers.py sounds.py spelling.py)

LIBRARIES := $(VENV)/pyvenv.cfg requirements.txt requirements-playground.txt
PROJECT := $(LIBRARIES) requirements-local.txt pyproject.toml $(DICTIONARY_CODE)

# Bytecode is left to the first import, since most of moto and botocore is never imported.
$(PLAYGROUND): $(LIBRARIES)
	$(INSTALL) $(VENV) --no-compile --requirement requirements.txt --requirement requirements-playground.txt
	@touch $@

$(DICTIONARY): $(PROJECT)
	@echo "Making the dictionary. Until it is done, comparing words waits for it."
	$(INSTALL) $(VENV) --no-deps --editable .
	@touch $@
	@echo "The dictionary is ready."

$(COMMAND): $(PROJECT)
	$(INSTALL) $(VENV) --editable .
	@touch $(PLAYGROUND) $(DICTIONARY) $@

$(READY): $(PROJECT)
	$(INSTALL) $(VENV) --editable '.[dev]'
	@touch $(PLAYGROUND) $(DICTIONARY) $(COMMAND) $@

$(SAM_READY): $(SAM_VENV)/pyvenv.cfg requirements-sam.txt
	$(INSTALL) $(SAM_VENV) --requirement requirements-sam.txt
	@$(SAM) --version || { rm -rf $(SAM_VENV); exit 1; }
	@touch $@
