# Text art becomes tiles. A port sets ART_FORMAT for its own folder of build/gen.

build/tools/art: $(call host_objects,tools/art/art.c $(wildcard tools/text/*.c))
	@mkdir -p $(@D)
	$(CC) $^ -o $@

# A sheet's name may be in capitals, so no rule can name its file. The folders are prerequisites so
# that renaming or removing a file counts as a change.
build/gen/art.stamp: build/tools/art $(dir $(wildcard disk/art/*/.)) disk/art/*/*.[tT][xX][tT]
	@mkdir -p $(@D)
	@touch $@

# A sheet keeps its tiles in order.
build/gen/%.tiles: build/gen/art.stamp
	@mkdir -p $(@D)
	build/tools/art $(ART_FORMAT) disk/art/$*.txt $@

# A picture keeps equal tiles once, and has a map of them.
build/gen/%.picture build/gen/%.map: build/gen/art.stamp
	@mkdir -p $(@D)
	build/tools/art $(ART_FORMAT) disk/art/$*.txt build/gen/$*.picture build/gen/$*.map
