# The NES.

MACHINES += nes
IMAGES_nes := build/lightwall.nes
IMAGES += $(IMAGES_nes)
$(eval $(call compile_for,nes))

# Colour is settled for a block of four cells at once, so the port has a queue of its own.
NES_SOURCES := $(sort $(wildcard platform/nes/*.s platform/nes/*.c)) $(filter-out %/tile_queue.s,$(SEAM_SOURCES))

$(eval $(call in_zero_page,nes,play/report play/summary play/names))

build/gen/nes/%: ART_FORMAT = planes2
build/nes/platform/nes/patterns.o: \
	$(addprefix build/gen/nes/,font.tiles tiles.tiles panel.tiles arcade.tiles marks.tiles \
	own.tiles logo.picture logo.map)

$(eval $(call link_for,nes,nes,build/lightwall.nes,$(NES_SOURCES)))
