# What the Commodores share. Each one's port.mk includes this.

ifndef COMMODORE_SOURCES
COMMODORE_SOURCES := $(addprefix platform/commodore/,files.s zero_page.s serial.s typing.s)

# game.inc has what a loader must know of the game.
build/gen/%/game.inc build/gen/%/game.packed: build/gen/%/game.bin build/tools/pack
	build/tools/pack $< $(@D)/game.packed >$(@D)/game.inc
	awk '$$3 ~ /^\.(entry|from_cartridge|early_slots|early_count|early_missing)$$/ { print "GAME_" toupper(substr($$3, 2)) " = $$" $$2 }' \
		build/$*/lightwall.labels | sort -u >>$(@D)/game.inc
	echo "GAME_SIZE = $$(wc -c <$<)" >>$(@D)/game.inc

# $(eval $(call self_unpacking,LINK,MACHINE,LINKER MAP,PROGRAM)) makes a program of build/gen/LINK/game.bin.
define self_unpacking
build/$(1)/unpack.o: platform/commodore/unpack.s build/gen/$(1)/game.inc | build/$(2)/constants.txt
	ca65 $$(CA65_FLAGS) -Iplatform/$(2) -Iplatform/$(2)/boot -Ibuild/$(2) -Ibuild/gen/$(1) \
		--bin-include-dir build/gen/$(1) --create-dep $$(@:.o=.d) -o $$@ $$<

$(4): $(3) build/$(1)/unpack.o build/$(2)/platform/commodore/decode.o
	ld65 -C $$< -o $$@ $$(filter %.o,$$^)
endef
endif
