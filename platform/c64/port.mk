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

# ---- The images: the game behind what starts it ----

c64_boot_objects = $(patsubst %,build/c64/platform/c64/boot/%.o,$(1))

build/gen/c64/game.inc build/gen/c64/game.packed &: build/gen/c64/game.bin build/tools/pack
	build/tools/pack $< $(@D)/game.packed >$(@D)/game.inc
	awk '$$3 == ".entry" || $$3 == ".from_cartridge" { print "GAME_" toupper(substr($$3, 2)) " = $$" $$2 }' \
		build/c64/lightwall.labels | sort -u >>$(@D)/game.inc
	echo "GAME_SIZE = $$(wc -c <$<)" >>$(@D)/game.inc

C64_PACKED_OBJECTS := $(call c64_boot_objects,unpack decode autostart receive loader fast_load drive)
$(C64_PACKED_OBJECTS) $(call c64_boot_objects,cartridge): build/gen/c64/game.inc

build/c64/packed: cfg/c64-packed.cfg $(C64_PACKED_OBJECTS)
	ld65 -C $< -m $@.map -o $@ $(filter %.o,$^)

build/lightwall.prg: build/c64/packed
	cp $< $@

build/c64/disk-file: build/c64/packed
	{ cat $<.head; tail -c +3 $<; } >$@

# The fast loader is ready for the eighth sector on. The file ends beside the directory and records.
build/lightwall.d64: build/c64/disk-file disk/directory.txt
	rm -f $@
	{ sed -n '/^[^;]/s/.*/-N -T DEL -f "&" -L/p' disk/directory.txt; echo $@; } | \
		xargs cc1541 -q -m -n lightwall -i 'lw 2a' -r 10 -s 8 -f lightwall -w $< >/dev/null

build/lightwall.crt: cfg/c64-cartridge.cfg $(call c64_boot_objects,cartridge)
	ld65 -C $< -o $@ $(filter %.o,$^)
