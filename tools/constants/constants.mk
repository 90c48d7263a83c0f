# build/MACHINE/constants.txt: the constants of the C headers, as that machine sees them. Assembly
# gets them from platform/6502/constants.inc, and Lua from tools/launch/lua/constants.lua.

COMMON_HEADERS := $(sort $(shell find src platform/6502 -name '*.h'))

# $(call constants_for,MACHINE,FOLDER OF ITS port.h,ITS OWN HEADERS)
define constants_for
build/$(1)/constants.txt: $(COMMON_HEADERS) $(3) tools/constants/derive tools/constants/names.awk
	@mkdir -p $$(@D)
	@tools/constants/derive -Isrc -I$(2) -Iplatform/6502 -I$$(@D) -Ibuild/gen $$(filter %.h,$$^) >$$@
endef

$(foreach machine,$(MACHINES),$(eval \
	$(call constants_for,$(machine),platform/$(machine),$(sort $(shell find platform/$(machine) -name '*.h')))))
$(eval $(call constants_for,sim,platform/host,platform/host/port.h))
