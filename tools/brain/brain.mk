# make train [SEED=n] trains both brains from nothing, and replaces their files in disk/brains.

LESSONS_flat ?= 1200
LESSONS_deep ?= 4500
POLISH_deep ?= 3000
BRAIN_TRAINER_SOURCES = $(addprefix tools/brain/,critic.c model.c practice.c gradients.c tracking.c train.c) \
	$(addprefix src/features/brains/network/,eyes.c input_thresholds.c neurons.c settle.c state.c) tools/train/chambers.c \
	$(addprefix tools/ladder/,bitboard.c duel.c searcher.c) $(CORE_SOURCES)

# Built in one piece and for this machine alone, since training is all inner loops.
build/train-brain: $(BRAIN_TRAINER_SOURCES) $(wildcard src/*/*.h tools/brain/*.h tools/ladder/*.h)
	@mkdir -p $(@D)
	$(CC) -std=c11 -Isrc -O3 -flto -ffast-math $(NATIVE_FLAGS) -o $@ $(BRAIN_TRAINER_SOURCES) -lm

.PHONY: train train-flat train-deep
train: train-flat train-deep

train-flat: build/train-brain
	build/train-brain flat $(SEED) $(LESSONS_flat) >build/flat.txt
	mv build/flat.txt disk/brains/flat.txt

train-deep: build/train-brain
	build/train-brain deep $(SEED) $(LESSONS_deep) >build/rough.txt
	build/train-brain deep $(SEED) $(POLISH_deep) build/rough.txt >build/deep.txt
	mv build/deep.txt disk/brains/deep.txt
