BIN := .venv/bin
NEEDS := pyproject.toml constraints.txt
PYTHON_ON_ONE_THREAD := OPENBLAS_NUM_THREADS=1 $(BIN)/python

.PHONY: help setup render preview check test quick lint bench gallery clean

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-8s %s\n", $$1, $$2 }'
	@echo 'Pass lessons and options in ARGS, as in: make render ARGS="xor --theme light"'

setup: .venv/.user ## Create .venv, and install what is missing

render: .venv/.user ## Build the videos and the lecture pack into renders/
	@$(BIN)/netlecture render $(ARGS)

preview: .venv/.user ## Build quick silent drafts into preview/
	@$(BIN)/netlecture render --quality draft --voice none --videos-only --out preview $(ARGS)

check: .venv/.user ## Check the layout, and write contact sheets into sheets/
	@$(BIN)/netlecture check --sheets sheets $(ARGS)

test: .venv/.dev ## Run every test
	@$(BIN)/python -m compileall -q netlecture netmath
	$(PYTHON_ON_ONE_THREAD) -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(TIER) $(ARGS)

quick: TIER := --quick
quick: test ## Run only the tests that build nothing, for everyday use

lint: .venv/.dev node_modules/.installed ## Run ruff and mypy, and Biome and tsc, which need Node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

bench: .venv/.bench ## Compare with regioncam, PyTorch, scikit-learn and stock Manim, and time each command (hours)
	$(PYTHON_ON_ONE_THREAD) benchmarks/regions.py
	$(PYTHON_ON_ONE_THREAD) benchmarks/training.py
	$(PYTHON_ON_ONE_THREAD) benchmarks/tables.py
	$(PYTHON_ON_ONE_THREAD) benchmarks/lab.py
	$(PYTHON_ON_ONE_THREAD) benchmarks/commands.py
	$(PYTHON_ON_ONE_THREAD) benchmarks/rendering.py $(ARGS)
	$(PYTHON_ON_ONE_THREAD) benchmarks/building.py $(ARGS)

gallery: render ## Remake the pictures in docs/images/, and the stage's reference
	$(BIN)/python scripts/gallery.py
	$(BIN)/python -m scripts.stage_reference

clean: .venv/.user ## Delete what was rendered; your own and edited files stay
	@if [ -d preview ]; then $(BIN)/netlecture clean --out preview; rmdir preview 2>/dev/null; fi; :
	@$(BIN)/netlecture clean $(ARGS)

# Naming another interpreter than last time runs set-up again.
ifneq ($(filter-out $(shell cat .venv/.asked 2>/dev/null),$(PYTHON)),)
.PHONY: .venv/.user .venv/.dev .venv/.bench
endif

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@

.venv/.user: $(NEEDS)
	@sh scripts/setup.sh voice,weights
	@touch $@

.venv/.dev: $(NEEDS)
	@sh scripts/setup.sh voice,weights,dev
	@touch $@ .venv/.user

.venv/.bench: $(NEEDS)
	@sh scripts/setup.sh voice,weights,bench
	@touch $@ .venv/.user
