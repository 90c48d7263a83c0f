# The screens, the controls and the records on the host's seam, at 40 and at 32 columns.

TEST_SUITES += test-ui test-ui-narrow
.PHONY: test-ui test-ui-narrow

UI_TEST_SOURCES := $(sort $(wildcard tests/ui/*.c)) $(HOSTED_SOURCES)

build/checked/tests/ui/main: $(call checked_objects,$(UI_TEST_SOURCES) src/features/brains/panel/wide.c)
build/narrow/tests/ui/main: $(call narrow_objects,$(UI_TEST_SOURCES) src/features/brains/panel/narrow.c)
build/checked/tests/ui/main build/narrow/tests/ui/main: \
		$(call checked_objects,tests/unit/main.c $(CORE_SOURCES))
	$(CC) $(SANITISERS) -pthread -Wl,--wrap=brains_duel -o $@ $^ -lcmocka

test-ui: build/checked/tests/ui/main
test-ui-narrow: build/narrow/tests/ui/main
test-ui test-ui-narrow:
	@$< '$(or $(ONLY),*)' 2>&1
