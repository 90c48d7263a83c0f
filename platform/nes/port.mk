# The NES.

MACHINES += nes
IMAGES_nes := build/lightwall.nes
IMAGES += $(IMAGES_nes)
$(eval $(call compile_for,nes))

# Colour is settled for a block of four cells at once, so the port has a queue of its own.
NES_SOURCES = $(sort $(wildcard platform/nes/*.s platform/nes/*.c)) platform/6502/resident_brains.s \
	$(filter-out %/tile_queue.s,$(SHARED_SOURCES)) $(call panel_sources,narrow)
NES_OBJECTS = $(call objects_for,nes,$(NES_SOURCES))

# A bank's entry points are compiled as banked_NAME, and cartridge.s gives the real name to a gate
# that switches the bank in.
NES_AI_ENTRIES := ai_begin_round ai_think
NES_VIDEO_ENTRIES := video_begin video_logo video_show
NES_PANEL_ENTRIES := panel_draw panel_think panel_pause
nes_entered = $(foreach name,$(1),-D$(name)=banked_$(name))
build/nes/src/ai/%.o: CC65_FLAGS += $(call nes_entered,$(NES_AI_ENTRIES))
build/nes/platform/nes/%.o: CC65_FLAGS += $(call nes_entered,$(NES_VIDEO_ENTRIES))
build/nes/platform/nes/%.o: SEGMENTS = --code-name VIDEO_CODE --rodata-name VIDEO_DATA

# The brains' bank calls these of other banks, through a gate far_NAME. Their own banks call them
# directly. None may take or return a pointer to a bank.
NES_BORROWED := budget_for_tick head_on_risk head_on_watch rivals_find voronoi_add \
	voronoi_begin voronoi_end voronoi_run think_afford think_spend evaluate_space \
	paint_cell view_box view_close_box
build/nes/src/features/brains/%.o: CC65_FLAGS += \
	$(call nes_entered,$(NES_PANEL_ENTRIES)) $(foreach name,$(NES_BORROWED),-D$(name)=far_$(name))

# What is handed the panel's words and menu has to be in the fixed bank, with all that it calls.
$(call objects_for,nes,$(addprefix src/,ui/audio ui/controls ui/menu play/seats records/settings ui/text)): SEGMENTS =

build/gen/nes/gates.inc: platform/nes/port.mk
	@mkdir -p $(@D)
	@{ $(foreach name,$(NES_AI_ENTRIES) $(NES_VIDEO_ENTRIES) $(NES_PANEL_ENTRIES), \
		echo 'gate _$(name), _banked_$(name)';) \
		$(foreach name,$(NES_BORROWED),echo 'gate _far_$(name), _$(name)';) } >$@
build/nes/platform/nes/cartridge.o: build/gen/nes/gates.inc
$(NES_OBJECTS): platform/nes/port.mk

# Debugging information shows tests/nes/banks.awk who uses what.
build/nes/%.o: CC65_FLAGS += -g

build/gen/nes/%: ART_FORMAT = planes2
build/nes/platform/nes/patterns.o: \
	$(addprefix build/gen/nes/,font.tiles tiles.tiles panel.tiles own.tiles logo.picture logo.map)

build/lightwall.nes: cfg/nes.cfg $(NES_OBJECTS)
	$(call link_for,nes,none.lib) --dbgfile build/nes/lightwall.dbg
