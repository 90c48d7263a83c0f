# Links an image by its list. docs/architecture.md explains the lists, the parts and the gates.

LINKS :=
PARTS_TOOL := $(wildcard tools/parts/*) platform/6502/gates.s build/tools/arenas

absent_from = $(shell awk '$$2 == "absent" { print $$1 }' cfg/$(1).parts)

# $(call present_in,SOURCES,ABSENT MODULES): the rest of them, with kernels in place of their twins.
present_in = $(call with_kernels,$(foreach source,$(1),$(if $(filter \
	$(foreach module,$(2),$(module) $(module)/%),$(call module_of,$(source))),,$(source))))

# $(eval $(call link_for,NAME,MACHINE,OUTPUT,THE PORT'S SOURCES)) links OUTPUT from them and from
# all of src, by cfg/NAME.cfg and cfg/NAME.parts.
define link_for
LINKS += $(1)
$(3) build/$(1)/lightwall.map &: cfg/$(1).cfg cfg/$(1).parts $(PARTS_TOOL) build/gen/layouts.c \
		$(call objects_for,$(2),$(call present_in,$(4) $(IMAGE_SOURCES),$(call absent_from,$(1))))
	@echo link $(3)
	@COMPILE='cc65 $$(CC65_FLAGS) $(call cc65_paths,$(2))' ASSEMBLE='ca65 $$(CA65_FLAGS)' \
		tools/parts/link $(1) $(2) $(3) $$(filter %.o,$$^)
endef
