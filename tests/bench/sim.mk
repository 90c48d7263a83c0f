# Cycle counts from sim65.

BENCHES += bench-flood
.PHONY: bench-flood

build/sim/tests/bench/floods.bin: build/sim/tests/sim/rooms.o

# The twin is compiled with the shipping flags, and keeps the other kernels.
build/sim/tests/bench/floods-twin.bin: build/sim/tests/bench/floods.o build/sim/tests/sim/rooms.o \
		build/sim/src/ai/flood.o $(filter-out %/flood.o,$(SIM_OBJECTS)) cfg/sim65.cfg
	$(link_for_sim)

bench-flood: build/sim/tests/bench/floods.bin build/sim/tests/bench/floods-twin.bin
	@tests/bench/floods.sh $^
