# build/lightwall-relay

RELAY_SOURCES := $(sort $(wildcard tools/relay/*.c))
IMAGES += build/lightwall-relay

build/lightwall-relay: $(call host_objects,$(RELAY_SOURCES))
	$(CC) -o $@ $^
