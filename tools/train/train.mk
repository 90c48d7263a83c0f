# make train-champion [START=new|resume] [LESSONS=n] trains Champion, and replaces src/ai/champion/weights.c.

START ?= new
LESSONS ?= 2000
TRAIN_SOURCES = $(sort $(wildcard tools/train/*.c)) \
	$(addprefix tools/ladder/,bitboard.c duel.c searcher.c) $(filter-out %/net.c,$(RIDER_SOURCES))

# Built in one piece and for this machine alone, since training is all inner loops.
build/train: $(TRAIN_SOURCES) $(wildcard src/*/*.h tools/train/*.h tools/ladder/*.h)
	@mkdir -p $(@D)
	$(CC) -std=c11 -Isrc -O3 -flto -ffast-math $(NATIVE_FLAGS) -o $@ $(TRAIN_SOURCES) -lm

.PHONY: train-champion
train-champion: build/train
	build/train $(START) $(LESSONS) >build/weights.c
	mv build/weights.c src/ai/champion/weights.c
