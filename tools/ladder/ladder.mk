# make ladder [GAMES=n] [SEED=n] prints the strength table.
# make ladder BOT='command' plays that command against the same opponents instead.

GAMES ?= 512
SEED ?= 1
LADDER = build/ladder --games $(GAMES) --seed $(SEED)
LADDER_OPPONENTS := hunter voronoi voronoi2 voronoi3 ab5
LADDER_SOURCES = $(sort $(wildcard tools/ladder/*.c)) tools/bot/levels.c $(RIDER_SOURCES) \
	tools/bot/brains.c $(BRAIN_SOURCES) src/features/gauntlet/stages.c

# The searches are several times faster with this machine's own vector instructions.
NATIVE_FLAGS := $(shell $(CC) -march=native -E -x c /dev/null >/dev/null 2>&1 && echo -march=native)
$(call host_objects,$(addprefix tools/ladder/,bitboard.c chambers.c)): HOST_FLAGS += $(NATIVE_FLAGS) -ftree-vectorize

build/ladder: $(call host_objects,$(LADDER_SOURCES))
	$(CC) -o $@ $^ -lm

.PHONY: ladder
ladder: build/ladder
ifdef BOT
	@$(LADDER) "cmd:$$BOT" $(LADDER_OPPONENTS) ace champion
else
	@echo 'Share of the points (95% interval), over $(GAMES) games each'
	@$(LADDER) champion $(LADDER_OPPONENTS) bold rammer ace chambers sampler
	@$(LADDER) ace $(LADDER_OPPONENTS)
	@$(LADDER) --width 15 --height 15 champion chambers
	@$(LADDER) --width 38 --height 22 champion $(LADDER_OPPONENTS)
	@$(LADDER) --blocks 8 champion $(LADDER_OPPONENTS)
	@$(LADDER) chambers ab5
	@echo 'Each level against the one below'
	@for pair in 'hunter rookie' 'ranger hunter' 'ace ranger' 'master ace' 'champion master'; do \
		$(LADDER) $$pair || exit; done
	@echo 'With the budget of 80 ms'
	@$(LADDER) --tick 80 champion hunter voronoi voronoi2 voronoi3 ace
	@echo 'The brains, and then with their deep layers or their feedback cut'
	@for brain in deep deep+search flat flat+search; do \
		$(LADDER) $$brain $(LADDER_OPPONENTS) champion || exit; done
	@$(LADDER) deep+search deep sampler
	@for brain in deep-layers deep-third deep-feedback deep-steady flat-feedback; do \
		$(LADDER) $$brain hunter voronoi voronoi2 || exit; done
	@for depth in '--tick 200' '--rounds 4'; do echo "The brains with $$depth"; \
		$(LADDER) $$depth deep+search voronoi2 ab5 deep && \
		$(LADDER) $$depth flat+search voronoi2 || exit; done
	@echo 'The chance that the stand-in for a person clears each stage of the Gauntlet'
	@$(LADDER) person gauntlet
endif
