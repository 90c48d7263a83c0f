# The PC Engine and TurboGrafx-16.

MACHINES += pce
IMAGES_pce := build/lightwall.pce
IMAGES += $(IMAGES_pce)
$(eval $(call compile_for,pce))

PCE_SOURCES := $(sort $(wildcard platform/pce/*.[cs])) $(SEAM_SOURCES)

build/gen/pce/%: ART_FORMAT = planes4
build/pce/platform/pce/art.o: $(addprefix build/gen/pce/,font.tiles tiles.tiles panel.tiles floor.tiles \
	arcade.tiles marks.tiles headlight.tiles lights.tiles logo.tiles horizon.tiles)

$(eval $(call link_for,pce,pce,build/lightwall.pce,$(PCE_SOURCES)))
