# The Atari 800, XL and XE. The disk and the program are one link, packed, with a loader each. The
# cartridge has a link of its own.

MACHINES += atari
IMAGES_atari := build/lightwall.xex build/lightwall.atr build/lightwall.car
IMAGES += $(IMAGES_atari)
$(eval $(call compile_for,atari))

ATARI_ART := $(addprefix build/gen/atari/,font.tiles gauges.tiles tiles.tiles extras.tiles \
	life.tiles logo.picture logo.map narrow.tiles panel.tiles arcade.tiles arcade_text.tiles lit.tiles)
ATARI_LOADER := build/atari/platform/atari/loader
ATARI_PARTS := platform/atari/parts

$(ATARI_ART): ART_FORMAT = pairs
$(addprefix build/gen/atari/,font.tiles gauges.tiles life.tiles arcade_text.tiles): ART_FORMAT = mono
$(addprefix build/atari/platform/atari/,charset.o duel_glyphs.o loans.o gliders/slots.o): $(ATARI_ART)

build/atari/platform/atari/gliders/heads.o: build/gen/atari/phases.inc
build/gen/atari/phases.inc: platform/atari/gliders/phases.awk build/atari/constants.txt build/gen/atari/tiles.tiles
	od -An -v -tu1 -w8 $(lastword $^) | awk -f $(wordlist 1,2,$^) - >$@

ATARI_PLAIN := platform/atari/plain.s
ATARI_FULL := platform/atari/loans.s $(sort $(wildcard platform/atari/gliders/*.s))
ATARI_SOURCES := $(filter-out $(ATARI_PLAIN) $(ATARI_FULL),$(sort $(wildcard platform/atari/*.s))) $(SEAM_SOURCES)
$(eval $(call in_zero_page,atari,ai/budget ai/levels/evaluate ai/levels/rookie ai/levels/hunter \
	records/settings play/replay features/gauntlet/gauntlet features/front/title))
ATARI_CARTRIDGE := build/atari-cartridge/lightwall.bin
$(eval $(call link_for,atari,atari,build/atari/lightwall.bin,\
	$(ATARI_SOURCES) $(ATARI_PLAIN) $(ATARI_PARTS)/from_disk.s))
$(eval $(call link_for,atari-cartridge,atari,$(ATARI_CARTRIDGE),\
	$(ATARI_SOURCES) $(ATARI_FULL) $(ATARI_PARTS)/from_cartridge.s))

build/gen/atari/packed.inc: build/atari/lightwall.bin $(addprefix $(ATARI_PARTS)/,pack linked.sh sum.awk)
	$(ATARI_PARTS)/pack $< $(@D)

$(ATARI_LOADER)/%.o: private CA65_FLAGS += -Ibuild/gen/atari
$(addprefix $(ATARI_LOADER)/,xex.o atr.o prepare.o under_os.o unpack.o): build/gen/atari/packed.inc

build/lightwall.xex build/lightwall.atr: build/lightwall.%: cfg/atari-loader.cfg \
		$(addprefix $(ATARI_LOADER)/,%.o prepare.o under_os.o unpack.o)
	ld65 -C $< -o $@ $(filter %.o,$^) none.lib

build/atari/boot.page: cfg/atari-boot.cfg build/atari/platform/atari/cartridge/boot.o
	ld65 -C $< -o $@ $(filter %.o,$^)

build/lightwall.car: $(ATARI_CARTRIDGE) build/atari/boot.page platform/atari/cartridge/pack $(ATARI_PARTS)/linked.sh
	platform/atari/cartridge/pack $(wordlist 1,2,$^) $@
