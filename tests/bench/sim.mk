# Cycle counts from sim65.

BENCHES += bench-flood bench-rules
.PHONY: bench-flood bench-rules

SIM_CYCLES := tests/bench/cycles.sh

build/sim/tests/bench/floods.bin: build/sim/tests/sim/rooms.o

# The twin is compiled with the shipping flags, and keeps the other kernels, but for the look-ahead's.
build/sim/tests/bench/floods-twin.bin: build/sim/tests/bench/floods.o build/sim/tests/sim/rooms.o \
		build/sim/src/ai/search/flood.o \
		$(filter-out %/flood.o %/tree.o %/lookahead.o,$(SIM_OBJECTS)) cfg/sim65.cfg
	$(link_for_sim)

bench-flood: build/sim/tests/bench/floods.bin build/sim/tests/bench/floods-twin.bin
	@$(SIM_CYCLES) flood_asm cycles/cell $< open
	@$(SIM_CYCLES) flood_c cycles/cell $(word 2,$^) open
	@for room in closed rows columns maze rubble fishbone; do \
		$(SIM_CYCLES) flood_asm_$$room cycles/cell $< $$room || exit; done
	@$(SIM_CYCLES) flood_c_maze cycles/cell $(word 2,$^) maze

bench-rules: build/sim/tests/bench/ticks.bin
	@for case in classic boost teleport chip crash blast fuse; do \
		$(SIM_CYCLES) rules_$$case cycles/tick $< $$case || exit; done
