# The PC Engine and TurboGrafx-16.

MACHINES += pce
IMAGES_pce := build/lightwall.pce
IMAGES += $(IMAGES_pce)
$(eval $(call compile_for,pce))

PCE_SOURCES := $(sort $(wildcard platform/pce/*.[cs])) \
	platform/6502/resident_brains.s

build/gen/pce/%: ART_FORMAT = planes4
build/pce/platform/pce/art.o: $(addprefix build/gen/pce/,font.tiles tiles.tiles panel.tiles floor.tiles \
	headlight.tiles logo.tiles horizon.tiles)

build/lightwall.pce: cfg/pce.cfg $(call objects_for,pce,$(PCE_SOURCES) $(SHARED_SOURCES) \
		$(call panel_sources,wide))
	$(call link_for,pce,none.lib)
