# The Atari 800, XL and XE. The game is linked once and packed, and each image has its own loader.

MACHINES += atari
IMAGES_atari := build/lightwall.xex build/lightwall.atr
IMAGES += $(IMAGES_atari)
$(eval $(call compile_for,atari))

ATARI_ART := $(addprefix build/gen/atari/,font.tiles gauges.tiles tiles.tiles extras.tiles \
	life.tiles logo.picture logo.map narrow.tiles panel.tiles)
ATARI_LOADER := build/atari/platform/atari/loader
ATARI_PARTS := platform/atari/parts

$(ATARI_ART): ART_FORMAT = pairs
$(addprefix build/gen/atari/,font.tiles gauges.tiles life.tiles): ART_FORMAT = mono
$(addprefix build/atari/platform/atari/,charset.o duel_glyphs.o): $(ATARI_ART)

# The shared C and the riders' kernels are assembled again, once place.awk has found their parts.
ATARI_PLACED := $(sort $(filter %.c,$(SHARED_SOURCES)) $(call with_kernels,$(AI_SOURCES)))
ATARI_FIXED := $(sort $(wildcard platform/atari/*.s)) $(filter-out $(ATARI_PLACED),$(SHARED_SOURCES))
ATARI_BRAINS := $(call panel_sources,wide)
atari_assembly = $(patsubst %.c,build/atari/%.asm,$(1))

build/atari/links.txt: $(call objects_for,atari,$(ATARI_FIXED) $(ATARI_BRAINS) $(filter %.s,$(ATARI_PLACED)))
	od65 --dump-imports --dump-exports $^ >$@

$(call objects_for,atari/placed,$(ATARI_PLACED)) &: $(ATARI_PARTS)/place.awk $(ATARI_PARTS)/gates.txt \
		build/atari/links.txt $(call objects_for,atari,$(ATARI_PLACED))
	@mkdir -p $(sort $(dir $(call objects_for,atari/placed,$(ATARI_PLACED))))
	@awk -v into=build/atari/placed -f $(wordlist 1,3,$^) $(call atari_assembly,$(ATARI_PLACED))
	@for module in $(addprefix build/atari/placed/,$(basename $(ATARI_PLACED))); do \
		ca65 $(CA65_FLAGS) -Ibuild/atari -o $$module.o $$module.s || exit; done

# The brains' variables come and go with their code.
$(call objects_for,atari/brains,$(ATARI_BRAINS)): build/atari/brains/%.o: build/atari/%.o
	@mkdir -p $(@D)
	@sed -E 's/^(\.segment\s+"BSS"|\s+\.bss)$$/.segment "BRAINS_BSS"/' \
		$(call atari_assembly,$(filter $*.%,$(ATARI_BRAINS))) >$(@:.o=.s)
	@ca65 $(CA65_FLAGS) -Ibuild/atari -Ibuild/gen -o $@ $(@:.o=.s)

build/atari/lightwall.bin: cfg/atari.cfg $(call objects_for,atari,$(ATARI_FIXED)) \
		$(call objects_for,atari/placed,$(ATARI_PLACED)) $(call objects_for,atari/brains,$(ATARI_BRAINS))
	$(call link_for,atari,none.lib)

$(addprefix build/gen/atari/,lightwall.lz4 lobby.part brains.part packed.inc) &: build/atari/lightwall.bin \
		$(ATARI_PARTS)/pack $(ATARI_PARTS)/sum.awk
	$(ATARI_PARTS)/pack $< $(@D)

$(ATARI_LOADER)/%.o: private CA65_FLAGS += -Ibuild/gen/atari
$(addprefix $(ATARI_LOADER)/,xex.o atr.o prepare.o under_os.o unpack.o): build/gen/atari/packed.inc

$(IMAGES_atari): build/lightwall.%: cfg/atari-loader.cfg \
		$(addprefix $(ATARI_LOADER)/,%.o prepare.o under_os.o unpack.o)
	ld65 -C $< -o $@ $(filter %.o,$^) none.lib
