# The converter, and the tables that it makes for the player. The folder is a prerequisite so that
# removing a file counts as a change, and make expands the pattern itself
# so that a name may have a space.

build/tools/music: $(call host_objects,tools/music/main.c $(SCORE_SOURCES))
	@mkdir -p $(@D)
	$(CC) $^ -o $@

build/gen/music.inc: build/tools/music $(MUSIC) $(MUSIC)/*.[tT][xX][tT]
	@mkdir -p $(@D)
	build/tools/music $(MUSIC) > $@

SOUND_PLAYERS := $(patsubst %,build/%/platform/6502/seam/sound.o,$(MACHINES) sim)
$(SOUND_PLAYERS): build/gen/music.inc
$(SOUND_PLAYERS): CA65_FLAGS += -Ibuild/gen
