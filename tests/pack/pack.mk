# The packer against the C64's own unpacker, in sim65.

TEST_SUITES += test-pack

build/checked/pack: $(call checked_objects,tools/pack/main.c $(PACK_SOURCES))
	$(CC) $(SANITISERS) $^ -o $@

build/sim/tests/pack/unpack.bin: cfg/sim65.cfg \
		$(call objects_for,sim,tests/pack/unpack.c tests/pack/call.s platform/commodore/decode.s)
	$(link_for_sim)

test-pack: build/checked/pack build/sim/tests/pack/unpack.bin
	@tests/pack/run
