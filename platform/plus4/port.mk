# The Commodore Plus/4.

include platform/commodore/commodore.make

MACHINES += plus4
IMAGES_plus4 := build/lightwall-plus4.d64
IMAGES += $(IMAGES_plus4)
$(eval $(call compile_for,plus4))

# start.s comes first, so that the grid's first cell does not look like the name of a page.
PLUS4_FRAME := $(sort $(wildcard platform/plus4/frame/*.c))
PLUS4_SOURCES := platform/plus4/start.s $(filter-out %/start.s,$(sort $(wildcard platform/plus4/*.[cs]))) \
	$(PLUS4_FRAME) $(COMMODORE_SOURCES) $(SEAM_SOURCES)

build/gen/plus4/%: ART_FORMAT = mono
build/plus4/platform/plus4/glyphs.o: $(addprefix build/gen/c64/,font.tiles panel.tiles arcade.tiles) \
	$(addprefix build/gen/plus4/,tiles.tiles marks.tiles logo.picture logo.map)

$(eval $(call in_zero_page,plus4,$(addprefix ai/,budget sprint stalemate think) \
	$(addprefix ai/levels/,evaluate hunter powers rookie) $(addprefix game/variety/,quarter scatter starts variety) \
	$(addprefix records/,level_numbers rounds saving settings) $(addprefix play/,countdown names replay report summary) \
	$(addprefix features/link/screens/,address match menu)))

$(eval $(call link_for,plus4,plus4,build/plus4/lightwall.bin,$(PLUS4_SOURCES)))

build/gen/plus4/game.bin: build/plus4/lightwall.bin platform/plus4/catalogue platform/plus4/frame/check \
		build/tools/part
	@platform/plus4/frame/check $(call objects_for,plus4,$(PLUS4_FRAME))
	platform/plus4/catalogue $(<D) $(@D)

$(eval $(call self_unpacking,plus4,plus4,cfg/plus4-unpacker.cfg,build/plus4/lightwall.prg))

build/lightwall-plus4.d64: build/plus4/lightwall.prg
	rm -f $@
	cc1541 -q -m -n lightwall -i 'p4 2a' -f lightwall -w $< \
		$$(for part in build/gen/plus4/parts/*; do echo "-T USR -f $${part##*/} -w $$part"; done) $@ >/dev/null
