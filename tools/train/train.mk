# make train replaces the three networks' weights; train-champion, train-deep and train-flat do one.
# docs/training.md says what a run with no settings gives.

START ?= base
LESSONS_champion ?= $(or $(LESSONS),300)
LESSONS_deep ?= $(or $(LESSONS),150)
LESSONS_flat ?= $(or $(LESSONS),100)

WEIGHTS_champion := src/ai/champion/weights.c
WEIGHTS_deep := disk/brains/deep.txt
WEIGHTS_flat := disk/brains/flat.txt

TRAIN_SOURCES = $(filter-out %/pack.c,$(sort $(wildcard tools/train/*.c tools/train/*/*.c))) \
	$(addprefix tools/ladder/,bitboard.c chambers.c duel.c searcher.c) \
	$(addprefix src/features/brains/network/,eyes.c input_thresholds.c neurons.c settle.c state.c) \
	$(filter-out %/net.c,$(CORE_SOURCES))
TRAIN_HEADERS = $(shell find src tools/train tools/ladder -name '*.h')

# None of these lets the compiler reorder or fuse a sum, so the weights do not depend on it.
TRAIN_FLAGS := -std=c11 -Isrc -Iplatform/host -ffp-contract=off -ffinite-math-only -fno-signed-zeros \
	-fno-trapping-math -fno-math-errno

# With the whole game in view, gcc imagines more riders than there are seats.
TRAIN_FLAGS += -Wno-stringop-overflow

# Built in one piece and for this machine alone, since training is all inner loops.
build/train: $(TRAIN_SOURCES) $(TRAIN_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(TRAIN_FLAGS) -O3 -flto=auto $(NATIVE_FLAGS) -o $@ $(TRAIN_SOURCES) -lm

start_new =
start_base = tools/train/base/$*.txt
start_resume = $(WEIGHTS_$*)

TRAININGS := train-champion train-deep train-flat
.PHONY: train $(TRAININGS)
train: $(TRAININGS)

$(TRAININGS): train-%: build/train
	$(if $(filter $(START),new base resume),,$(error START is new, base or resume))
	build/train $* $(SEED) $$(($(LESSONS_$*) + $(or $(POLISH_$*),0))) $(start_$(START)) >build/$*.weights
	mv build/$*.weights $(WEIGHTS_$*)
