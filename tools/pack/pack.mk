# What packs the C64's game and its parts, and wraps its drive's program.

PACK_SOURCES := tools/pack/format.c tools/pack/parse.c
build/host/tools/pack/%.o build/checked/tools/pack/%.o: HOST_FLAGS += -Itools

build/tools/pack: $(call host_objects,tools/pack/main.c $(PACK_SOURCES))
build/tools/part: $(call host_objects,tools/pack/part.c $(PACK_SOURCES))
build/tools/utility: $(call host_objects,tools/pack/utility.c)
$(addprefix build/tools/,pack part utility):
	@mkdir -p $(@D)
	$(CC) $^ -o $@
