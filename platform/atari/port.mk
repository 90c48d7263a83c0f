# The Atari 800, XL and XE. The disk and the program are one link, packed, with a loader each. The
# XL's disk and the cartridge have links of their own.

MACHINES += atari
IMAGES_atari := build/lightwall.xex build/lightwall.atr build/lightwall-xl.atr build/lightwall.car
IMAGES += $(IMAGES_atari)
$(eval $(call compile_for,atari))

ATARI_ART := $(addprefix build/gen/atari/,font.tiles gauges.tiles tiles.tiles extras.tiles \
	life.tiles logo.picture logo.map narrow.tiles panel.tiles arcade.tiles arcade_text.tiles lit.tiles)
ATARI_PARTS := platform/atari/parts

$(ATARI_ART): ART_FORMAT = pairs
$(addprefix build/gen/atari/,font.tiles gauges.tiles life.tiles arcade_text.tiles): ART_FORMAT = mono
$(addprefix build/atari/platform/atari/,charset.o duel_glyphs.o loans.o gliders/slots.o): $(ATARI_ART)

build/atari/platform/atari/gliders/heads.o: build/gen/atari/phases.inc
build/gen/atari/phases.inc: platform/atari/gliders/phases.awk build/atari/constants.txt build/gen/atari/tiles.tiles
	od -An -v -tu1 -w8 $(lastword $^) | awk -f $(wordlist 1,2,$^) - >$@

ATARI_PLAIN := platform/atari/plain.s
ATARI_XL := platform/atari/xl.s
ATARI_FULL := platform/atari/loans.s $(sort $(wildcard platform/atari/gliders/*.s))
ATARI_SOURCES := $(filter-out $(ATARI_PLAIN) $(ATARI_XL) $(ATARI_FULL),$(sort $(wildcard platform/atari/*.s))) \
	$(SEAM_SOURCES)
$(eval $(call in_zero_page,atari,ai/budget ai/levels/evaluate ai/levels/rookie ai/levels/hunter \
	records/settings records/saving records/level_numbers play/replay play/summary features/loading/loading \
	features/front/title))
ATARI_CARTRIDGE := build/atari-cartridge/lightwall.bin
$(eval $(call link_for,atari,atari,build/atari/lightwall.bin,\
	$(ATARI_SOURCES) $(ATARI_PLAIN) $(ATARI_PARTS)/from_disk.s))
$(eval $(call link_for,atari-cartridge,atari,$(ATARI_CARTRIDGE),\
	$(ATARI_SOURCES) $(ATARI_FULL) $(ATARI_PARTS)/from_cartridge.s))
$(eval $(call link_for,atari-xl,atari,build/atari-xl/lightwall.bin,\
	$(ATARI_SOURCES) $(ATARI_FULL) $(ATARI_XL) $(ATARI_PARTS)/from_disk.s))

# $(call atari_loader,LINK,IMAGE,atr or xex)
define atari_loader
$(2): cfg/atari-loader.cfg $(patsubst %,build/$(1)/loader/%.o,$(3) prepare under_os unpack)
	ld65 -C $$< -o $$@ $$(filter %.o,$$^) none.lib
endef

define atari_packed
build/$(1)/packed.inc: build/$(1)/lightwall.bin $(addprefix $(ATARI_PARTS)/,pack linked.sh sum.awk)
	$(ATARI_PARTS)/pack $$<

build/$(1)/loader/%.o: platform/atari/loader/%.s build/$(1)/packed.inc
	@mkdir -p $$(@D)
	ca65 $$(CA65_FLAGS) -Iplatform/atari -Ibuild/$(1) --bin-include-dir build/$(1) \
		--create-dep $$(@:.o=.d) -o $$@ $$<
endef

$(foreach link,atari atari-xl,$(eval $(call atari_packed,$(link))))
$(eval $(call atari_loader,atari,build/lightwall.xex,xex))
$(eval $(call atari_loader,atari,build/lightwall.atr,atr))
$(eval $(call atari_loader,atari-xl,build/lightwall-xl.atr,atr))

build/atari/boot.page: cfg/atari-boot.cfg build/atari/platform/atari/cartridge/boot.o
	ld65 -C $< -o $@ $(filter %.o,$^)

build/lightwall.car: $(ATARI_CARTRIDGE) build/atari/boot.page platform/atari/cartridge/pack $(ATARI_PARTS)/linked.sh
	platform/atari/cartridge/pack $(wordlist 1,2,$^) $@
