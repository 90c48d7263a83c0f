# Compiling for any 6502 machine.

# Two passes of cc65 2.19 miscompile plain C: see tests/compiler. The cc65 of the repository lacks the
# first, and has another name for its stack pointer.
FAULTY_PASSES := $(filter OptStackOps OptCmp1,$(shell cc65 --list-opt-steps 2>/dev/null))
HAS_C_SP := $(findstring c_sp,$(shell cc65 -o /dev/stdout /dev/null 2>/dev/null))

# The target `none` leaves text in ASCII.
# Static locals are faster and smaller than cc65's stack, and nothing here is re-entered.
CC65_FLAGS := -g -t none -Ors -Cl $(addprefix --disable-opt ,$(FAULTY_PASSES)) -W error
CA65_FLAGS := -g -Iplatform/6502$(if $(HAS_C_SP), -DHAS_C_SP)
cc65_paths = -Isrc -Iplatform/6502 -Iplatform/$(1)

# The C files that a kernel, platform/6502/NAME.s, takes the place of.
TWINS := $(patsubst %,src/%.c,game/grid game/step ui/paint ui/explosions ui/motion ai/random ai/champion/net ai/champion/senses \
	$(addprefix ai/search/,flood marks moves probe rivals scratch tally tree voronoi) \
	$(addprefix features/brains/,network/eyes network/neurons panel/lamps) features/link/protocol/wire \
	features/rooms/plan)
with_kernels = $(foreach source,$(1),$(if $(filter $(TWINS),$(source)),\
	platform/6502/$(basename $(notdir $(source))).s,$(source)))

# What an image is made of, beside its port and its arenas.
IMAGE_SOURCES = $(GAME_SOURCES) $(filter-out $(GAME_SOURCES),$(call sources_in,src)) build/gen/brains.c

# A port's share of the seam, unless it has a way of its own.
SEAM_SOURCES := $(sort $(wildcard platform/6502/seam/*.s))

# $(call objects_for,MACHINE,SOURCES)
objects_for = $(addprefix build/$(1)/,$(addsuffix .o,$(basename $(2))))

# What an image's list calls a source: its path within src, src/features or its port's folder.
module_of = $(basename $(patsubst src/%,%,$(patsubst src/features/%,%,\
	$(if $(filter src/%,$(1)),$(1),$(notdir $(1))))))

# Each C file has segments of its own, such as ui_text_CODE, for the list to place.
segment_of = $(subst /,_,$(call module_of,$<))
BSS_NAME = $(segment_of)_BSS
SEGMENTS = --code-name $(segment_of)_CODE --rodata-name $(segment_of)_DATA --bss-name $(BSS_NAME)
GATES := -DWITH_GATES

# Inlining is worth its bytes only where the time of a tick goes.
INLINED := src/game/% src/ai/% src/features/brains/%
INLINING = $(if $(filter $(INLINED) tests/%,$<),-Oi)

# $(eval $(call in_zero_page,MACHINE,FILES OF src)) gives spare zero page to all the variables of some
# files. Choose those that name a few bytes often, and export none. With the repository's cc65, ca65
# warns, harmlessly, that their locals get full addresses.
in_zero_page = $(patsubst %,build/$(1)/src/%.o,$(2)): BSS_NAME := ZEROPAGE

# $(eval $(call compile_for,MACHINE)) makes the rules for build/MACHINE.
define compile_for
build/$(1)/%.o: %.c build/flags platform/6502/6502.mk $(wildcard platform/$(1)/port.mk)
	@mkdir -p $$(@D)
	cc65 $$(CC65_FLAGS) $$(INLINING) $$(GATES) $$(SEGMENTS) $(call cc65_paths,$(1)) \
		--create-dep $$(@:.o=.d) --dep-target $$@ -o $$(@:.o=.asm) $$<
	@ca65 $$(CA65_FLAGS) -o $$@ $$(@:.o=.asm)

build/$(1)/%.o: %.s build/flags platform/6502/6502.mk | build/$(1)/constants.txt
	@mkdir -p $$(@D)
	ca65 $$(CA65_FLAGS) $$(GATES) -Iplatform/$(1) -Ibuild/$(1) -Ibuild/gen --bin-include-dir build/gen \
		--create-dep $$(@:.o=.d) -o $$@ $$<
endef
