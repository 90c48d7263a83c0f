# The Commodore 64.

MACHINES += c64
IMAGES += build/lightwall.prg build/lightwall.d64
$(eval $(call compile_for,c64))

C64_SOURCES := $(sort $(wildcard platform/c64/*.s))

build/gen/c64/%: ART_FORMAT = mono
build/c64/platform/c64/charset.o: $(addprefix build/gen/c64/,font.tiles tiles.tiles logo.picture logo.map)

build/lightwall.prg: cfg/c64.cfg $(call objects_for,c64,$(C64_SOURCES) $(LINKING_SOURCES))
	$(call link_for,c64,none.lib)

build/lightwall.d64: build/lightwall.prg
	rm -f $@
	cc1541 -q -n lightwall -i lw -f lightwall -w $< $@
