# The stand-in KERNAL, under the names that MAME expects of the 264 family. The other ROMs are blank,
# and so is the address decoder, which MAME reads but does not use.

PLUS4_KERNAL := tools/launch/machines/plus4/kernal
PLUS4_ROMS := build/firmware/c264
PLUS4_KERNALS := $(addprefix $(PLUS4_ROMS)/,318004-05.u24 318005-05.u24)
PLUS4_BLANKS := $(addprefix $(PLUS4_ROMS)/,318006-01.u23 317053-01.u25 317054-01.u26)
FIRMWARE_plus4 := $(PLUS4_KERNALS) $(PLUS4_BLANKS) $(PLUS4_ROMS)/251641-02.u19

$(PLUS4_KERNALS): $(PLUS4_KERNAL).cfg build/plus4/$(PLUS4_KERNAL).o
	@mkdir -p $(@D)
	ld65 -o $@ -C $^

$(PLUS4_BLANKS):
	@mkdir -p $(@D)
	head -c 16384 /dev/zero >$@

# Its header gives the number of fuses.
$(PLUS4_ROMS)/251641-02.u19:
	@mkdir -p $(@D)
	{ printf '\0\0\7\210'; head -c 241 /dev/zero; } >$@
