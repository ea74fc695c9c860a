VENV := .venv
BIN := $(VENV)/bin
SAM_VENV := .venv-sam
SAM := $(SAM_VENV)/bin/sam
LAMBDA_VENV := .venv-lambda
UV_VENV := .venv-uv
UV := $(UV_VENV)/bin/uv
# Some libraries' newest releases have no wheel for Intel Macs, and would need Rust to build.
INSTALL := $(UV) pip install --quiet --only-binary :all: --no-binary chabudai --python

# Each target installs only what it needs. A file records each of these steps, which build on one another:
# a home's or the playground's libraries, Chabudai with its dictionary, those for deploying, and the checks.
HOME_SERVER := $(VENV)/.home
PLAYGROUND := $(VENV)/.playground
DICTIONARY := $(VENV)/.dictionary
COMMAND := $(VENV)/.command
READY := $(VENV)/.ready
SAM_READY := $(SAM_VENV)/.ready
LAMBDA_READY := $(LAMBDA_VENV)/.ready
# An environment breaks when its folder is moved, so the record of its making is named after the place.
MADE_HERE := .made-in-$(firstword $(shell pwd -P | cksum))

export SAM_CLI_TELEMETRY := 0

.PHONY: run home dictionary test quick lint validate build built lock invoke deploy doctor backup restore remove bench soak mutate
.PHONY: build-WebhookFunction build-ReminderFunction

# Each opens while `make dictionary` runs beside it.
run: $(PLAYGROUND)
home: $(HOME_SERVER)
run home:
	@PYTHONPATH=src exec $(BIN)/python -m chabudai.cli.first_start $@ $(ARGS)

dictionary: $(DICTIONARY)

test: $(READY)
	$(BIN)/pytest -n auto $(ARGS)

# The rules and the core by themselves, and the recorded games through both front ends.
quick: $(READY)
	$(BIN)/pytest -n auto $(addprefix tests/,games table service storage playthroughs) $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Linting is offline, yet it wants a region.
validate: $(SAM_READY)
	$(SAM) validate --lint --region ap-northeast-1

# Assembling comes first because SAM buries the errors of the Makefile that it calls.
build: $(COMMAND) $(LAMBDA_READY) $(SAM_READY)
	@$(BIN)/chabudai package
	$(SAM) build

# What `sam build` calls.
build-WebhookFunction build-ReminderFunction: $(COMMAND) $(LAMBDA_READY)
	@$(BIN)/chabudai package --copy-to "$(ARTIFACTS_DIR)"

# Builds only if the last build is missing or out of date.
built: $(COMMAND) $(LAMBDA_READY) $(SAM_READY)
	@$(BIN)/chabudai package --check 2>/dev/null || $(MAKE) --no-print-directory build

lock: $(UV)
	$(UV) pip compile --quiet --upgrade --generate-hashes --only-binary :all: --custom-compile-command 'make lock' \
		--python-version 3.13 --python-platform x86_64-manylinux_2_34 requirements.txt --output-file requirements.lock

invoke: built
	@$(BIN)/chabudai invoke $(ARGS) $(EVENT)

deploy: build
	@$(BIN)/chabudai deploy $(ARGS)

doctor: $(COMMAND)
	@$(BIN)/chabudai doctor $(ARGS)

backup restore: $(COMMAND)
	@$(BIN)/chabudai $@ $(ARGS) $(if $(FILE),"$$FILE")

remove: $(COMMAND) $(SAM_READY)
	@$(BIN)/chabudai remove $(ARGS)

bench: $(READY)
	$(BIN)/python -m bench.kazuate
	$(BIN)/python -m bench.words $(PAIRS)
	$(BIN)/python -m bench.talk $(TALK)
	$(BIN)/python -m bench.evening
	$(BIN)/python -m bench.month
	$(BIN)/python -m bench.first_start
	@$(MAKE) --no-print-directory build
	$(BIN)/python -m bench.home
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

$(UV): requirements-uv.txt
	'$(or $(PYTHON),python3)' -m venv --clear $(UV_VENV)
	$(UV_VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<

# uv finds a Python or downloads one, but does not look where pyenv keeps those that are not selected.
NEW_VENV := PATH="$$PATH$$(printf ':%s' "$${PYENV_ROOT:-$$HOME/.pyenv}"/versions/*/bin)" \
	$(UV) venv --quiet --clear --python
# The SAM CLI supports none newer.
SUPPORTED := >=3.11,<3.15

$(VENV)/$(MADE_HERE) $(SAM_VENV)/$(MADE_HERE): %/$(MADE_HERE): %/bin/python | $(UV)
	@$(NEW_VENV) '$(or $(PYTHON),$(SUPPORTED))' $*
	@$< -c 'import sys; sys.version_info >= (3, 11) or sys.exit("PYTHON must be Python 3.11 or later.")'
	@touch $@

# Lambda would ignore the bytecode of any other version.
$(LAMBDA_VENV)/$(MADE_HERE): $(LAMBDA_VENV)/bin/python | $(UV)
	@$(NEW_VENV) '$(or $(LAMBDA_PYTHON),cpython@3.13)' $(LAMBDA_VENV)
	@$< -c 'import sys; sys.implementation.cache_tag == "cpython-313" or sys.exit("LAMBDA_PYTHON must be Python 3.13.")'
	@touch $@

# This is a link, so an environment is made anew when the Python behind it is removed or upgraded.
%/bin/python: ;

# Installing also reduces the dictionary, so it depends on the code that does that.
DICTIONARY_CODE := hatch_build.py $(wildcard src/chabudai/words/reduce/*.py) \
	$(addprefix src/chabudai/words/,marks.py numbers.py sounds.py spelling.py)

LIBRARIES := $(VENV)/$(MADE_HERE) requirements.txt requirements-playground.txt
PROJECT := $(LIBRARIES) requirements-home.txt requirements-local.txt pyproject.toml $(DICTIONARY_CODE)

$(HOME_SERVER): $(VENV)/$(MADE_HERE) requirements.txt requirements-home.txt
	$(INSTALL) $(VENV) --requirement requirements-home.txt --constraint requirements.txt
	@touch $@

$(PLAYGROUND): $(LIBRARIES)
	$(INSTALL) $(VENV) --requirement requirements.txt --requirement requirements-playground.txt
	@touch $@

$(DICTIONARY): $(PROJECT)
	@echo "Making the dictionary. Until it is done, comparing words waits for it."
	$(INSTALL) $(VENV) --no-deps --editable .
	@touch $@
	@echo "The dictionary is ready."

$(COMMAND): $(PROJECT)
	$(INSTALL) $(VENV) --editable .
	@touch $(HOME_SERVER) $(PLAYGROUND) $(DICTIONARY) $@

$(READY): $(PROJECT)
	$(INSTALL) $(VENV) --editable '.[dev]'
	@touch $(HOME_SERVER) $(PLAYGROUND) $(DICTIONARY) $(COMMAND) $@

$(SAM_READY): $(SAM_VENV)/$(MADE_HERE) requirements-sam.txt
	$(INSTALL) $(SAM_VENV) --requirement requirements-sam.txt
	@$(SAM) --version || { rm -rf $(SAM_VENV); exit 1; }
	@touch $@

$(LAMBDA_READY): $(LAMBDA_VENV)/$(MADE_HERE) requirements-emulator.txt
	$(INSTALL) $(LAMBDA_VENV) --requirement requirements-emulator.txt
	@touch $@
