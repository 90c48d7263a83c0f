# Compiling for any 6502 machine.

# The target `none` leaves text in ASCII. OptStackOps miscompiles plain C in cc65 2.19.
# Static locals are faster and smaller than cc65's stack, and nothing here is re-entered.
CC65_FLAGS := -t none -Oirs -Cl --disable-opt OptStackOps -W error -Isrc
CA65_FLAGS := -g -Iplatform/6502

# A kernel takes the place of its twin: the C file of the same name under src/.
twin_kernel = $(wildcard platform/6502/$(basename $(notdir $(1))).s)
with_kernels = $(foreach source,$(1),$(or $(call twin_kernel,$(source)),$(source)))

# $(call objects_for,MACHINE,SOURCES)
objects_for = $(addprefix build/$(1)/,$(addsuffix .o,$(basename $(2))))

# What every port links, beside its own sources.
SHARED_SOURCES = $(call with_kernels,$(GAME_SOURCES) $(AI_SOURCES) $(UI_SOURCES)) $(GENERATED) \
	$(wildcard platform/6502/seam/*.s)

# $(call panel_sources,wide|narrow): the brains and their panel, with the pictures for one width.
panel_sources = $(call with_kernels,$(BRAIN_SOURCES) $(PANEL_SOURCES)) src/features/brains/panel/$(1).c

# The same for a port that has the seam of src/features/link/protocol/pipe.h.
LINKING_SOURCES = $(filter-out src/features/link/unlinked.c,$(SHARED_SOURCES)) $(call with_kernels,$(LINK_SOURCES))

# $(eval $(call compile_for,MACHINE)) makes the rules for build/MACHINE. The computer riders and the
# screens get segments of their own, so that a cartridge can bank them.
define compile_for
build/$(1)/src/ai/%.o: SEGMENTS = --code-name AI_CODE --rodata-name AI_DATA
$(addprefix build/$(1)/src/,main.o ui/%.o records/%.o play/%.o $(foreach f,front gauntlet duel link/screens,features/$(f)/%.o)): SEGMENTS = --code-name UI_CODE --rodata-name UI_DATA
build/$(1)/src/features/brains/panel/%.o: SEGMENTS = --code-name PANEL_CODE --rodata-name PANEL_DATA
build/$(1)/src/features/brains/network/%.o build/$(1)/build/gen/brains.o: \
	SEGMENTS = --code-name BRAIN_CODE --rodata-name BRAIN_DATA

build/$(1)/%.o: %.c
	@mkdir -p $$(@D)
	cc65 $$(CC65_FLAGS) $$(SEGMENTS) -Iplatform/$(1) --create-dep $$(@:.o=.d) --dep-target $$@ \
		-o $$(@:.o=.asm) $$<
	@ca65 $$(CA65_FLAGS) -o $$@ $$(@:.o=.asm)

build/$(1)/%.o: %.s | build/$(1)/constants.txt
	@mkdir -p $$(@D)
	ca65 $$(CA65_FLAGS) -Iplatform/$(1) -Ibuild/$(1) -Ibuild/gen --bin-include-dir build/gen \
		--create-dep $$(@:.o=.d) -o $$@ $$<
endef

# $(call link_for,MACHINE,LIBRARY) links $@ from its prerequisites: a linker map and objects.
link_for = ld65 -C $(filter %.cfg,$^) -m build/$(1)/lightwall.map -Ln build/$(1)/lightwall.labels \
	-o $@ $(filter %.o,$^) $(2)
