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

ATARI_SOURCES := $(sort $(wildcard platform/atari/*.s)) $(SEAM_SOURCES)
$(eval $(call in_zero_page,atari,ai/budget ai/levels/evaluate ai/levels/rookie records/settings play/replay))
$(eval $(call link_for,atari,atari,build/atari/lightwall.bin,$(ATARI_SOURCES)))

$(addprefix build/gen/atari/,lightwall.lz4 lobby.part brains.part packed.inc) &: build/atari/lightwall.bin \
		$(ATARI_PARTS)/pack $(ATARI_PARTS)/sum.awk
	$(ATARI_PARTS)/pack $< $(@D)

$(ATARI_LOADER)/%.o: private CA65_FLAGS += -Ibuild/gen/atari
$(addprefix $(ATARI_LOADER)/,xex.o atr.o prepare.o under_os.o unpack.o): build/gen/atari/packed.inc

$(IMAGES_atari): build/lightwall.%: cfg/atari-loader.cfg \
		$(addprefix $(ATARI_LOADER)/,%.o prepare.o under_os.o unpack.o)
	ld65 -C $< -o $@ $(filter %.o,$^) none.lib
