# Tests on the build machine, under the sanitisers. ONLY='pattern*' picks some by name.

TEST_SUITES += test-unit
.PHONY: test-unit

UNIT_TESTS := build/checked/tests/unit/main.bin

$(UNIT_TESTS): LDLIBS += -lcmocka
$(UNIT_TESTS): $(call checked_objects,$(wildcard tests/unit/*.c) tests/sim/rooms.c $(ARCADE_SOURCES))

test-unit: $(UNIT_TESTS)
	@$< '$(or $(ONLY),*)' 2>&1
