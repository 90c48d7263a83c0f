# Links an image by its list. docs/architecture.md explains the lists, the parts and the gates.

LINKS :=
PARTS_TOOL := $(wildcard tools/parts/*) platform/6502/gates.s platform/6502/page_gates.inc \
	build/tools/arenas build/tools/pack_pages

build/host/tools/parts/%.o: HOST_FLAGS += -Itools
build/tools/pack_pages: $(call host_objects,tools/parts/pack_pages.c tools/pack/format.c tools/pack/parse.c)
	@mkdir -p $(@D)
	$(CC) $^ -o $@

absent_from = $(shell awk '$$2 == "absent" { print $$1 }' cfg/$(1).parts)
placed_in = $(shell awk '$$2 ~ /^(resident|overlaid|packed)$$/ { print $$1 }' cfg/$(1).parts)

# The player holds the music, so each image assembles its own.
PLAYER := platform/6502/seam/sound.s

# $(call present_in,SOURCES,ABSENT MODULES): the rest of them, with kernels in place of their twins.
present_in = $(call with_kernels,$(foreach source,$(1),$(if $(filter \
	$(foreach module,$(2),$(module) $(module)/%),$(call module_of,$(source))),,$(source))))

# $(eval $(call link_for,NAME,MACHINE,OUTPUT,THE PORT'S SOURCES)) links OUTPUT from them and from
# all of src, by cfg/NAME.cfg and cfg/NAME.parts.
define link_for
LINKS += $(1)
build/$(1)/player.o: $(PLAYER) build/$(1)/music.inc build/flags | build/$(2)/constants.txt
	ca65 $$(CA65_FLAGS) -Iplatform/$(2) -Ibuild/$(1) -Ibuild/$(2) --create-dep $$(@:.o=.d) -o $$@ $$<

$(3) build/$(1)/lightwall.map &: cfg/$(1).cfg cfg/$(1).parts $(PARTS_TOOL) build/gen/layouts.c \
		$(patsubst $(call objects_for,$(2),$(PLAYER)),build/$(1)/player.o,\
		$(call objects_for,$(2),$(call present_in,$(4) $(IMAGE_SOURCES),$(call absent_from,$(1)))))
	@echo link $(3)
	@COMPILE='cc65 $$(CC65_FLAGS) $(call cc65_paths,$(2))' ASSEMBLE='ca65 $$(CA65_FLAGS)' \
		tools/parts/link $(1) $(2) $(3) $$(filter %.o,$$^)
endef
