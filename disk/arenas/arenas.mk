# Every drawing in this folder becomes an arena. The folder is a prerequisite so that removing a
# file counts as a change, and make expands the pattern itself so that a name may have a space.

GENERATED += build/gen/layouts.c
# It checks and stores arenas with the game's own code.
ARENA_TOOL_SOURCES := $(sort $(wildcard tools/arenas/*.c tools/arenas/media/*.c tools/text/*.c src/records/shelf/*.c)) \
	src/records/block_sum.c $(addprefix src/game/,grid.c playable.c variety/own.c)

build/tools/arenas: $(call host_objects,$(ARENA_TOOL_SOURCES))
	@mkdir -p $(@D)
	$(CC) $^ -o $@

build/gen/layouts.c: build/tools/arenas disk/arenas disk/arenas/*.[tT][xX][tT]
	@mkdir -p $(@D)
	build/tools/arenas disk/arenas > $@
