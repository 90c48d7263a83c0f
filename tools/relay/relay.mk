# build/lightwall-relay, and the two ends of a linked game.

RELAY_SOURCES := $(sort $(wildcard tools/relay/*.c))
IMAGES += build/lightwall-relay

build/lightwall-relay: $(call host_objects,$(RELAY_SOURCES))
	$(CC) -o $@ $^

# `make host [LISTEN=[address:]port]` and `make join [PEER=address:port]`, with MACHINE, REGION and ROMS.
LISTEN ?= 6400
PEER ?= 127.0.0.1:6400

LINKED_C64 := build/lightwall-relay build/lightwall.d64 $(FIRMWARE_c64)

.PHONY: host join
host join: build/lightwall-relay $(call needed_to_run,$(or $(MACHINE),c64))

host:
	@tools/relay/link host '$(LISTEN)' '$(REGION)' $(call quoted,$(ROMS)) $(call quoted,$(MACHINE))

join:
	@tools/relay/link join '$(PEER)' '$(REGION)' $(call quoted,$(ROMS)) $(call quoted,$(MACHINE))
