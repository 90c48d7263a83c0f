# The brains on the build machine and in sim65: that they agree, keep their budget, and what they cost.

TEST_SUITES += test-brain test-brain-unit
BENCHES += bench-brain
.PHONY: test-brain test-brain-unit bench-brain

DUELS := tests/brain/duels.bin
BRAIN_SIM_OBJECTS := $(call objects_for,sim,$(call with_kernels,$(BRAIN_SOURCES)))

build/checked/$(DUELS) build/checked/tests/brain/unit.bin: $(call checked_objects,$(BRAIN_SOURCES))
build/checked/tests/brain/unit.bin: LDLIBS += -lcmocka
build/checked/$(DUELS): build/checked/tests/bench/memory.o
build/sim/$(DUELS): $(BRAIN_SIM_OBJECTS) build/sim/tests/bench/memory.o

# The twins are compiled with the shipping flags.
build/sim/tests/brain/twins.bin: build/sim/tests/brain/duels.o build/sim/tests/bench/memory.o $(SIM_OBJECTS) \
		$(call objects_for,sim,$(BRAIN_SOURCES)) cfg/sim65.cfg
	$(link_for_sim)

test-brain: build/checked/$(DUELS) build/sim/$(DUELS) build/tools/pack-brains build/ladder \
		build/lightwall-bot
	@tests/brain/check.sh

test-brain-unit: build/checked/tests/brain/unit.bin
	@$< 2>&1

bench-brain: build/sim/$(DUELS) build/sim/tests/brain/twins.bin
	@tests/brain/bench.sh $^
