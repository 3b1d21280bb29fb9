PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench screenshots lock wheel dist dist-windows dist-linux test-windows test-linux

run: .venv/ready
	@.ci/system-packages window
	@$(BIN)/qfc $(ARGS)

# Many tests start a process, and without cached bytecode each would compile all that it imports.
test: lint
	@.ci/system-packages window browser
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: .venv/ready
	@PYTHON=$(BIN)/python .ci/system-packages window compiler
	$(BIN)/python -m benchmarks.run $(ARGS)

screenshots: .venv/ready
	@.ci/system-packages window browser
	$(BIN)/python -m docs.screenshots

lock:
	$(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 \
		--custom-compile-command "make lock" --group dev pyproject.toml -o requirements.lock
	$(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 \
		--custom-compile-command "make lock" --group installers -o installers/requirements.lock

# A stale build/ would ship revisions that have since been deleted.
wheel: .venv/ready
	rm -rf build
	$(BIN)/uv build --quiet --wheel

dist: dist-windows dist-linux

dist-windows dist-linux: dist-%: wheel .venv/installers
	@.ci/system-packages window build-$*
	$(BIN)/python -m installers $*

test-windows test-linux: test-%: dist-%
	@.ci/system-packages desktop try-$*
	$(BIN)/pytest -v -x installers/tests/test_$*.py $(ARGS)

.venv/installers: .venv/ready installers/requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --require-hashes -r installers/requirements.lock
	@touch $@

.venv/ready: pyproject.toml requirements.lock
	@PYTHON=$(PYTHON) .ci/system-packages venv
	test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/pip install --quiet uv; }
	$(BIN)/uv pip install --quiet --python $(BIN)/python --require-hashes -r requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --editable .
	@touch $@
