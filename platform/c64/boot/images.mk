# The Commodore 64's images: the game behind what starts it.

c64_boot_objects = $(patsubst %,build/c64/platform/c64/boot/%.o,$(1))

build/gen/c64/game.bin build/gen/c64/parts.bin &: build/c64/lightwall.bin platform/c64/parts/catalogue
	platform/c64/parts/catalogue $(<D) $(@D)

build/gen/%/game.inc build/gen/%/game.packed: build/gen/%/game.bin build/tools/pack
	build/tools/pack $< $(@D)/game.packed >$(@D)/game.inc
	awk '$$3 == ".entry" || $$3 == ".from_cartridge" { print "GAME_" toupper(substr($$3, 2)) " = $$" $$2 }' \
		build/$*/lightwall.labels | sort -u >>$(@D)/game.inc
	echo "GAME_SIZE = $$(wc -c <$<)" >>$(@D)/game.inc

build/c64-program/%.o: platform/c64/boot/%.s build/gen/c64-program/game.inc $(wildcard platform/c64/*.inc platform/c64/boot/*.inc)
	ca65 $(CA65_FLAGS) -Iplatform/c64 -Ibuild/gen/c64-program --bin-include-dir build/gen/c64-program -o $@ $<

build/lightwall.prg: cfg/c64-unpacker.cfg build/c64-program/unpack.o build/c64-program/decode.o
	ld65 -C $< -o $@ $(filter %.o,$^)

$(call c64_boot_objects,%): private CA65_FLAGS += -Ibuild/gen/c64 --bin-include-dir build/gen/c64
C64_PACKED_OBJECTS := $(call c64_boot_objects,unpack decode autostart receive loader fast_load drive)
$(C64_PACKED_OBJECTS) $(call c64_boot_objects,cartridge): build/gen/c64/game.inc
$(call c64_boot_objects,cartridge): private CA65_FLAGS += -DPARTS_SIZE=$$(wc -c <build/gen/c64/parts.bin)

build/c64/packed: cfg/c64-packed.cfg $(C64_PACKED_OBJECTS)
	ld65 -C $< -m $@.map -o $@ $(filter %.o,$^)

build/c64/disk-file: build/c64/packed
	{ cat $<.head; tail -c +3 $<; } >$@

# The fast loader is ready for the eighth sector on. The file ends beside the directory and records.
build/lightwall.d64: build/c64/disk-file disk/directory.txt
	rm -f $@
	{ sed -n '/^[^;]/s/.*/-N -T DEL -f "&" -L/p' disk/directory.txt; echo $@; } | \
		xargs cc1541 -q -m -n lightwall -i 'lw 2a' -r 10 -s 8 -f lightwall -w $< >/dev/null
	for part in build/gen/c64/parts/*; do cc1541 -q -m -T USR -f $${part##*/} -w $$part $@ >/dev/null || exit; done

build/lightwall.crt: cfg/c64-cartridge.cfg $(call c64_boot_objects,cartridge)
	ld65 -C $< -o $@ $(filter %.o,$^)
