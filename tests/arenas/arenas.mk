# What the arena converter accepts and refuses. It runs under the sanitisers.

TEST_SUITES += test-arenas test-arena-sharing
.PHONY: test-arenas test-arena-sharing

build/checked/tools/arenas/arenas: $(call checked_objects,$(ARENA_TOOL_SOURCES))
	$(CC) $(SANITISERS) -o $@ $^

test-arenas: build/checked/tools/arenas/arenas
	@tests/arenas/run $<

test-arena-sharing: build/checked/tools/arenas/arenas $(addprefix build/lightwall,.d64 .atr -xl.atr)
	@tests/arenas/sharing $<
