# The converter on the host, the player in sim65, and each machine's chip in MAME.

RECORDING_SUITES := $(MACHINES:%=test-audio-%)
TEST_SUITES += test-music test-player $(RECORDING_SUITES)
BENCHES += bench-sound

build/checked/music: $(call checked_objects,tools/music/main.c $(SCORE_SOURCES))
	$(CC) $(SANITISERS) $^ -o $@

build/audio/listen: $(call host_objects,tests/audio/recording.c)
build/audio/expect build/audio/listen: build/audio/%: build/host/tests/audio/%.o \
		$(call host_objects,tests/audio/timeline.c $(SCORE_SOURCES))
	@mkdir -p $(@D)
	$(CC) $^ -lm -o $@

build/sim/tests/audio/player.o: CC65_FLAGS += -Iplatform/host
build/audio/player.bin: build/sim/sim65.cfg \
		$(call objects_for,sim,tests/audio/player.c tests/audio/chip.s platform/6502/seam/sound.s)
	@mkdir -p $(@D)
	$(link_for_sim)

test-music: build/checked/music
	@tests/audio/converter.sh $< $(MUSIC)

test-player: build/audio/player.bin build/audio/expect
	@tests/audio/player.sh $^ $(MUSIC)

$(RECORDING_SUITES): test-audio-%: build/audio/listen all
	@tests/audio/recordings.sh $* $< $(MUSIC)

bench-sound: all
	@for region in pal ntsc; do \
		tools/launch/mame --region $$region --script tests/audio/cycles.lua \
			--work build/audio/cycles || exit; \
	done
