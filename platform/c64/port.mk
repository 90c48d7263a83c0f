# The Commodore 64.

include platform/commodore/commodore.make

MACHINES += c64
IMAGES_c64 := build/lightwall.d64 build/lightwall.prg build/lightwall.crt
IMAGES += $(IMAGES_c64)
$(eval $(call compile_for,c64))

C64_SOURCES := $(sort $(wildcard platform/c64/*.s)) $(COMMODORE_SOURCES) $(SEAM_SOURCES)

build/gen/c64/%: ART_FORMAT = mono
build/c64/platform/c64/charset.o: \
	$(addprefix build/gen/c64/,font.tiles tiles.tiles panel.tiles arcade.tiles marks.tiles \
	logo.picture logo.map)

$(eval $(call in_zero_page,c64,ai/budget $(addprefix ai/levels/,evaluate hunter powers rookie) \
	$(addprefix records/,saving settings) $(addprefix play/,countdown replay summary) \
	$(addprefix features/,duel/duel gauntlet/gauntlet front/lobby \
	editor/drawing $(addprefix link/screens/,address menu)) \
	game/playable play/report records/rounds records/level_numbers $(addprefix game/variety/,starts scatter)))

$(eval $(call link_for,c64,c64,build/c64/lightwall.bin,$(C64_SOURCES) \
	$(sort $(wildcard platform/c64/parts/*.s)) platform/c64/boot/transfer.s platform/commodore/decode.s))
$(eval $(call link_for,c64-program,c64,build/gen/c64-program/game.bin,platform/c64/program/slots.s $(C64_SOURCES) \
	platform/c64/program/no_gliders.s))

include platform/c64/boot/images.mk
