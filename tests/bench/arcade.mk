# What Arcade's pick-ups are worth to a computer rider.

BENCHES += bench-arcade
.PHONY: bench-arcade

ARCADE_DUELS := build/host/tests/bench/arcade.bin

$(ARCADE_DUELS): $(call host_objects,$(ARCADE_SOURCES))

bench-arcade: $(ARCADE_DUELS)
	@share=$$($< 1 4000) && echo "arcade_hunter_with_pickups $$share share"
