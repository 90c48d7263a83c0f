# Seeded sweeps on the build machine: that rounds and matches end, and that a call holds.

BENCHES += bench-calls bench-endings
.PHONY: bench-calls bench-endings

build/host/tests/pace/calls.bin: $(call host_objects,$(filter-out src/main.c,$(HOSTED_SOURCES)) \
	src/features/brains/panel/wide.c)

build/host/tests/pace/endings.bin: $(call host_objects,$(ARCADE_SOURCES))

bench-calls bench-endings: bench-%: build/host/tests/pace/%.bin
	@$<

# The rooms' kernel against its twin, in tests/sim/cases.txt.
build/checked/tests/sim/plan.bin: build/checked/src/features/rooms/plan.o
build/sim-plain/tests/sim/plan.bin: build/sim-plain/src/features/rooms/plan.o
build/sim/tests/sim/plan.bin: build/sim/platform/6502/plan.o
test-sim: $(foreach build,checked sim-plain sim,build/$(build)/tests/sim/plan.bin)
