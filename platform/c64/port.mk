# The Commodore 64.

MACHINES += c64
IMAGES_c64 := build/lightwall.d64 build/lightwall.prg build/lightwall.crt
IMAGES += $(IMAGES_c64)
$(eval $(call compile_for,c64))

C64_SOURCES := $(sort $(wildcard platform/c64/*.s)) platform/6502/resident_brains.s

build/gen/c64/%: ART_FORMAT = mono
build/c64/platform/c64/charset.o: \
	$(addprefix build/gen/c64/,font.tiles tiles.tiles panel.tiles logo.picture logo.map)

# ---- The game. Its C is assembled a second time, with the commonest variables in zero page ----

C64_ALL_SOURCES = $(C64_SOURCES) $(LINKING_SOURCES) $(call panel_sources,wide)
C64_ASSEMBLED = $(call objects_for,c64,$(filter %.s,$(C64_ALL_SOURCES)))
C64_COMPILED = $(call objects_for,c64,$(filter %.c,$(C64_ALL_SOURCES)))

# Without inlining, which is worth its bytes only where the time of a tick goes.
$(addprefix build/c64/src/,ui/%.o records/%.o play/%.o $(foreach f,front gauntlet duel link,features/$(f)/%.o)): CC65_FLAGS := $(CC65_FLAGS:-Oirs=-Ors)

# The processor's port and cc65's runtime have 28 bytes.
build/c64/zero_page.txt: platform/c64/zero_page.awk $(C64_ASSEMBLED) $(C64_COMPILED)
	room=$$(od65 -S $(C64_ASSEMBLED) | \
		awk '$$1 == "ZEROPAGE:" { taken += $$2 } END { print 256 - 28 - taken }'); \
	awk -v room=$$room -f $< $(C64_COMPILED:.o=.asm) >$@

build/c64/%.zp.o: build/c64/%.o build/c64/zero_page.txt
	@awk -v chosen=build/c64/zero_page.txt -f platform/c64/zero_page.awk $(<:.o=.asm) >$(@:.o=.asm)
	@ca65 $(CA65_FLAGS) -o $@ $(@:.o=.asm)

build/gen/c64/game.bin: cfg/c64.cfg $(C64_ASSEMBLED) $(C64_COMPILED:.o=.zp.o)
	$(call link_for,c64,none.lib)

include platform/c64/boot/images.mk
