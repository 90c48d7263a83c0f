# The stand-in OS, cut up under the names that MAME expects. BASIC and the 800's arithmetic are blank.

ATARI_OS := tools/launch/machines/atari
ATARI_ROMS := build/firmware/a800
FIRMWARE_atari := $(addprefix $(ATARI_ROMS)/,co12399b.rom co12499b.rom co14599b.rom co15199.rom \
	co15299.rom) $(addprefix $(ATARI_ROMS)xl/,co60302a.rom co61598b.rom)

build/atari/os-%.bin: $(wildcard $(ATARI_OS)/os*) build/gen/atari/font.tiles
	@mkdir -p $(@D) $(ATARI_ROMS) $(ATARI_ROMS)xl
	ca65 -D XL=$(if $(filter xl,$*),1,0) --bin-include-dir build/gen -o $(@:.bin=.o) $(ATARI_OS)/os.s
	ld65 -C $(ATARI_OS)/os.cfg -o $@ $(@:.bin=.o)

$(ATARI_ROMS)/co12399b.rom: build/atari/os-800.bin
	tail -c 10240 $< | head -c 2048 >$@

$(ATARI_ROMS)/co12499b.rom $(ATARI_ROMS)/co15199.rom: build/atari/os-800.bin
	tail -c 8192 $< | head -c 4096 >$@

$(ATARI_ROMS)/co14599b.rom $(ATARI_ROMS)/co15299.rom: build/atari/os-800.bin
	tail -c 4096 $< >$@

$(ATARI_ROMS)xl/co60302a.rom: build/atari/os-xl.bin
	head -c 8192 $< >$@

$(ATARI_ROMS)xl/co61598b.rom: build/atari/os-xl.bin
	cp $< $@
