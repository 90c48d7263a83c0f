# Text art becomes tiles. A port sets ART_FORMAT for its own folder of build/gen.

build/tools/art: $(call host_objects,tools/art/art.c)
	@mkdir -p $(@D)
	$(CC) $^ -o $@

# A sheet keeps its tiles in order.
build/gen/%.tiles: disk/art/%.txt build/tools/art
	@mkdir -p $(@D)
	build/tools/art $(ART_FORMAT) $< $@

# A picture keeps equal tiles once, and has a map of them.
build/gen/%.picture build/gen/%.map: disk/art/%.txt build/tools/art
	@mkdir -p $(@D)
	build/tools/art $(ART_FORMAT) $< build/gen/$*.picture build/gen/$*.map
