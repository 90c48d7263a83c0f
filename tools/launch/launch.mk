# `make run [MACHINE=] [REGION=] [SETUP=] [ROMS=folder]`

# Each machine's firmware.mk, if it needs stand-in ROMs, makes FIRMWARE_<machine> in build/firmware.
include $(sort $(wildcard tools/launch/machines/*/firmware.mk))

LAUNCHED_MACHINES := $(filter $(MACHINES),$(notdir $(wildcard tools/launch/machines/*)))
FIRMWARE := $(foreach machine,$(LAUNCHED_MACHINES),$(FIRMWARE_$(machine)))

# $(call needed_to_run,MACHINE): a port.mk may name its own images in IMAGES_<machine>.
needed_to_run = $(or $(IMAGES_$(1)),$(IMAGES)) $(FIRMWARE_$(1))

all: $(FIRMWARE)

.PHONY: run
run: $(call needed_to_run,$(or $(MACHINE),c64))
	@tools/launch/lightwall --images build --machine $(call quoted,$(MACHINE)) \
		--region $(call quoted,$(REGION)) --setup $(call quoted,$(SETUP)) \
		--roms $(call quoted,$(ROMS)) --screenshots build
