# The monkey plays the screens, which do not all fit in sim65's memory. So it has editions, each
# without some modules: those that the C64's single file lacks, or others that leave room for them.

ABSENT_FROM_monkey := $(call absent_from,c64-program) link
BULKY := link brains gauntlet duel front/help front/standings editor game/playable records/shelf
ABSENT_FROM_monkey-rooms := $(BULKY) arcade
ABSENT_FROM_monkey-arcade := $(BULKY) rooms

MONKEY_SOURCES := $(filter-out %/present.c %/unlinked.c,$(HOSTED_SOURCES)) $(CORE_SOURCES) \
	src/features/brains/panel/wide.c tests/sim/monkey.c
EVERY_SOURCE := $(call sources_in,src)

# $(call sources_of,MODULES)
sources_of = $(foreach source,$(EVERY_SOURCE),$(if $(filter \
	$(foreach module,$(1),$(module) $(module)/%),$(call module_of,$(source))),$(source)))

edition = build/gen/$(1).c $(filter-out $(call sources_of,$(ABSENT_FROM_$(1))) \
	$(if $(filter brains,$(ABSENT_FROM_$(1))),build/gen/brains.c),$(MONKEY_SOURCES))

define monkey_edition
build/gen/$(1).c: tests/sim/absentees tests/sim/monkey.mk cfg/c64-program.parts src/present.h \
		$(call sources_of,$(ABSENT_FROM_$(1)))
	@$$< '$(notdir $(ABSENT_FROM_$(1)))' $$(filter %.c,$$^) >$$@

build/checked/tests/sim/$(1).bin: $(call checked_objects,$(call edition,$(1)))
	$$(CC) $$(SANITISERS) -o $$@ $$^

build/sim/tests/sim/$(1).bin: $(call objects_for,sim,$(SIM_START) $(call with_kernels,$(call edition,$(1))))
	$$(link_for_sim)

test-sim: build/checked/tests/sim/$(1).bin build/sim/tests/sim/$(1).bin
endef
$(foreach name,monkey monkey-rooms monkey-arcade,$(eval $(call monkey_edition,$(name))))
