# The Commodore 64's images: the game behind what starts it.

c64_boot_objects = $(patsubst %,build/c64/platform/c64/boot/%.o,$(1))

build/gen/c64/game.bin build/gen/c64/parts.bin &: build/c64/lightwall.bin \
		platform/c64/parts/catalogue build/tools/part
	platform/c64/parts/catalogue $(<D) $(@D)

$(eval $(call self_unpacking,c64-program,c64,cfg/c64-unpacker.cfg,build/lightwall.prg))

$(call c64_boot_objects,%): private CA65_FLAGS += -Ibuild/gen/c64 --bin-include-dir build/gen/c64
$(call c64_boot_objects,autostart loader cartridge): build/gen/c64/game.inc
$(call c64_boot_objects,cartridge): private CA65_FLAGS += -DPARTS_SIZE=$$(wc -c <build/gen/c64/parts.bin)

build/c64/game build/c64/game.start &: cfg/c64-loader.cfg $(call c64_boot_objects,autostart transfer loader) \
		build/c64/platform/commodore/decode.o
	ld65 -C $< -m $(@D)/game.map -o $(@D)/game $(filter %.o,$^)

build/c64/drive.dos build/c64/drive.rest &: cfg/c64-drive.cfg $(call c64_boot_objects,drive) build/tools/utility
	ld65 -C $< -o $(@D)/drive $(filter %.o,$^)
	build/tools/utility <$(@D)/drive >$(@D)/drive.dos

build/lightwall.d64: platform/c64/boot/lay-out-disk disk/directory.txt \
		$(addprefix build/c64/,game game.start drive.dos drive.rest)
	$< build $@

build/lightwall.crt: cfg/c64-cartridge.cfg $(call c64_boot_objects,cartridge)
	ld65 -C $< -o $@ $(filter %.o,$^)
