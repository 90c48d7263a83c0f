# The converter, and the tables that it makes for the player. The folder is a prerequisite so that
# removing a file counts as a change.

build/tools/music: $(call host_objects,tools/music/main.c $(SCORE_SOURCES))
	@mkdir -p $(@D)
	$(CC) $^ -o $@

build/gen/music.inc: build/tools/music $(MUSIC) disk/music
	@mkdir -p $(@D)
	build/tools/music $(MUSIC) > $@

SOUND_PLAYERS := $(patsubst %,build/%/platform/6502/seam/sound.o,$(MACHINES) sim)
$(SOUND_PLAYERS): build/gen/music.inc
$(SOUND_PLAYERS): CA65_FLAGS += -Ibuild/gen
