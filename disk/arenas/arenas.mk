# Every drawing in this folder becomes an arena. The folder is a prerequisite so that removing a
# file counts as a change, and make expands the pattern itself so that a name may have a space.

GENERATED += build/gen/layouts.c
ARENA_TOOL_SOURCES := $(sort $(wildcard tools/arenas/*.c tools/text/*.c))

build/tools/arenas: $(call host_objects,$(ARENA_TOOL_SOURCES))
	@mkdir -p $(@D)
	$(CC) $^ -o $@

build/gen/layouts.c: build/tools/arenas disk/arenas disk/arenas/*.[tT][xX][tT]
	@mkdir -p $(@D)
	build/tools/arenas disk/arenas > $@
