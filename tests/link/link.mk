# The link's tests: two machines in one program, and two in MAME.

build/host/tests/link/%.o build/checked/tests/link/%.o: HOST_FLAGS += -Itools

TEST_SUITES += test-link test-link-matches test-link-fuzz test-link-emu test-link-plus4 test-link-relay
BENCHES += bench-link bench-link-c64

# A machine is the whole game in one object. A copy of it, with every name but its entry hidden,
# is a second machine with globals of its own.
MACHINE_SOURCES := $(addprefix tests/link/,machine.c watcher.c people.c) $(call sources_in,src/features/link) \
	$(filter-out %/unlinked.c,$(HOSTED_SOURCES)) src/features/brains/panel/wide.c $(CORE_SOURCES)
MACHINE_WRAPPED := has_rooms round_award match_score_round stream_announce_countdown \
	$(addprefix link_,agree start take_intents send_intents stop)
build/host/src/main.o: HOST_FLAGS += -Dmain=game_main
build/host/tests/link/first.o: $(call host_objects,$(MACHINE_SOURCES))
build/checked/tests/link/first.o: $(call checked_objects,$(MACHINE_SOURCES))
build/host/tests/link/first.o build/checked/tests/link/first.o:
	$(LD) -r $(addprefix --wrap=,$(MACHINE_WRAPPED)) -o $@ $^

build/%/tests/link/second.o: build/%/tests/link/first.o
	objcopy --redefine-sym machine_run=second_machine_run -G second_machine_run $< $@

# The scheduler changes stacks, which the address sanitiser cannot follow, so it is never checked.
pair_objects = build/host/tests/link/pair.o $(addprefix build/$(1)/,tools/relay/line.o \
	tools/relay/exchange.o $(addprefix tests/link/,first.o second.o check.o meddler.o menus.o variety.o))

$(addprefix build/host/tests/link/,matches.bin bench.bin): %.bin: %.o $(call pair_objects,host)
	$(CC) -o $@ $^

build/checked/tests/link/cases.bin: $(call checked_objects,$(sort $(wildcard tests/link/cases/*.c)))
build/checked/tests/link/fuzz.bin: build/checked/tests/link/fuzz.o
$(addprefix build/checked/tests/link/,cases.bin fuzz.bin): $(call pair_objects,checked)
	$(CC) $(SANITISERS) -o $@ $^

test-link: build/checked/tests/link/cases.bin
	@$<

test-link-matches: build/host/tests/link/matches.bin
	@$<

test-link-fuzz: build/checked/tests/link/fuzz.bin
	@$<

bench-link: build/host/tests/link/bench.bin
	@$<

test-link-relay: build/lightwall-relay
	@tests/link/relay

test-link-emu: $(LINKED_C64) build/lightwall.crt
	@tests/link/emulators

test-link-plus4: $(LINKED_C64) $(call needed_to_run,plus4)
	@tests/link/plus4

bench-link-c64: $(LINKED_C64)
	@tests/link/cycles

# The wire's kernel against its twin, in tests/sim/cases.txt.
build/checked/tests/sim/frames.bin: build/checked/src/features/link/protocol/wire.o
build/sim-plain/tests/sim/frames.bin: build/sim-plain/src/features/link/protocol/wire.o
build/sim/tests/sim/frames.bin: build/sim/platform/6502/wire.o
test-sim: $(foreach build,checked sim-plain sim,build/$(build)/tests/sim/frames.bin)
