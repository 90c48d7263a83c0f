# The converter, and the tables that it makes for the player. The folder is a prerequisite so that
# removing a file counts as a change, and make expands the pattern itself
# so that a name may have a space.

build/tools/music: $(call host_objects,tools/music/main.c $(SCORE_SOURCES))
	@mkdir -p $(@D)
	$(CC) $^ -o $@

MUSIC_EXTRAS := $(MUSIC)/*/*.[tT][xX][tT]
build/gen/music.inc: build/tools/music $(MUSIC) $(MUSIC)/*.[tT][xX][tT] \
		$(if $(wildcard $(MUSIC_EXTRAS)),$(MUSIC)/*/. $(MUSIC_EXTRAS))
	@mkdir -p $(@D)
	build/tools/music $(MUSIC) > $@

build/sim/platform/6502/seam/sound.o: build/gen/music.inc

# An image's own tables have the extras that its list places.
build/%/music.inc: build/gen/music.inc cfg/%.parts
	@mkdir -p $(@D)
	build/tools/music --extras '$(notdir $(call placed_in,$*))' $(MUSIC) > $@
