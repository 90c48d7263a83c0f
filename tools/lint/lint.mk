# `make lint`, or for part of the tree, `make lint FILES="src/ai tools/bot"`.
# A folder whose C needs more include paths or definitions adds them to LINT_FLAGS.

.PHONY: lint
lint: $(GENERATED)
	@JOBS=$(JOBS) LINT_FLAGS='$(LINT_FLAGS)' tools/lint/lint $(FILES)
