# Any C file with a main(), PATH.c, can be linked with the rules and the computer riders four ways:
#   build/host/PATH.bin       for the build machine
#   build/checked/PATH.bin    the same, under the sanitisers
#   build/sim/PATH.bin        for sim65, as shipped: optimised, and with the kernels
#   build/sim-plain/PATH.bin  for sim65, unoptimised, and with the kernels' C twins
# A program of several files names its other objects as prerequisites.

CORE_SOURCES := $(GAME_SOURCES) $(AI_SOURCES) $(filter %/layouts.c,$(GENERATED))
SIM_START := platform/sim/zero_page.s
SIM_OBJECTS := $(call objects_for,sim,$(SIM_START) $(call with_kernels,$(CORE_SOURCES)))
SIM_PLAIN_OBJECTS := $(call objects_for,sim-plain,$(CORE_SOURCES)) $(call objects_for,sim,$(SIM_START))

$(eval $(call compile_for,sim))
$(eval $(call compile_for,sim-plain))
build/sim-plain/%.o: CC65_FLAGS := -t none -W error
build/sim-plain/%.o: INLINING :=

# A simulated program is all in one memory. Only the kernels name segments of their own.
build/sim/%.o build/sim-plain/%.o: SEGMENTS :=
build/sim/%.o build/sim-plain/%.o: GATES :=
build/sim/platform/sim/zero_page.o: build/sim/sim65.cfg
build/sim/sim65.cfg: cfg/sim65.cfg $(call with_kernels,$(TWINS))
	@mkdir -p $(@D)
	@segments() { grep -Eho "[A-Z_]+_($$1)" $(filter %.s,$^) | sort -u | \
		sed 's/$$/: load = MAIN, type = rw, optional = yes;/' | tr '\n' ' '; }; \
	sed -e "/code and tables go here/a $$(segments 'CODE|DATA')" \
		-e "/variables go here/a $$(segments BSS)" $< >$@

link_for_sim = ld65 -C build/sim/sim65.cfg -m $(@:.bin=.map) -o $@ $(filter %.o,$^) sim6502.lib

build/sim/%.bin: build/sim/%.o $(SIM_OBJECTS) cfg/sim65.cfg
	$(link_for_sim)

build/sim-plain/%.bin: build/sim-plain/%.o $(SIM_PLAIN_OBJECTS) cfg/sim65.cfg
	$(link_for_sim)

build/host/%.bin: build/host/%.o $(call host_objects,$(CORE_SOURCES))
	$(CC) -o $@ $(filter %.o,$^) $(LDLIBS)

build/checked/%.bin: build/checked/%.o $(call checked_objects,$(CORE_SOURCES))
	$(CC) $(SANITISERS) -o $@ $(filter %.o,$^) $(LDLIBS)

# Arcade without a screen, for the programs that play it.
ARCADE_SOURCES := $(call sources_in,src/features/arcade/rules) \
	$(addprefix src/features/arcade/,room.c tactics.c) tests/sim/arcade.c

# The screens run in sim65 on the host's seam.
build/sim/%.o build/sim-plain/%.o: CC65_FLAGS += -Iplatform/6502 -Iplatform/host
build/sim/src/main.o: CC65_FLAGS += -Dmain=game_main
