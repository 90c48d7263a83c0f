# The brains' weights become C.

BRAIN_SOURCES := $(sort $(wildcard src/features/brains/network/*.c)) build/gen/brains.c

build/tools/pack-brains: $(call host_objects,tools/train/brains/pack.c tools/train/brains/model.c src/features/brains/network/state.c)
	@mkdir -p $(@D)
	$(CC) $^ -o $@

build/gen/brains.c: build/tools/pack-brains disk/brains/flat.txt disk/brains/deep.txt
	@mkdir -p $(@D)
	$^ >$@
