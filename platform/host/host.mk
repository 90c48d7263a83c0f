# Compiling for the build machine: build/host is optimised, build/checked has the sanitisers.
# build/narrow is build/checked with a screen of 32 columns.

HOST_FLAGS := -std=c11 -g -Wall -Wextra -Isrc -Iplatform/host -MMD -MP
SANITISERS := -fsanitize=address,undefined -fno-sanitize-recover=all

host_objects = $(patsubst %.c,build/host/%.o,$(1))
checked_objects = $(patsubst %.c,build/checked/%.o,$(1))
narrow_objects = $(patsubst %.c,build/narrow/%.o,$(1))

# The screens, on the seam of this folder. The program that links them adds the panel's
# pictures, and calls game_main().
HOSTED_SOURCES := $(filter-out src/game/% src/ai/% src/features/link/% %/panel/wide.c %/panel/narrow.c,\
	$(call sources_in,src platform/host)) build/gen/brains.c
build/checked/src/main.o build/narrow/src/main.o: HOST_FLAGS += -Dmain=game_main

build/host/%.o: %.c build/flags platform/host/host.mk
	@mkdir -p $(@D)
	$(CC) $(HOST_FLAGS) -O2 -c $< -o $@

build/checked/%.o: %.c build/flags platform/host/host.mk
	@mkdir -p $(@D)
	$(CC) $(HOST_FLAGS) -O1 $(SANITISERS) -c $< -o $@

build/narrow/%.o: %.c build/flags platform/host/host.mk
	@mkdir -p $(@D)
	$(CC) $(HOST_FLAGS) -O1 $(SANITISERS) -DHOST_COLUMNS=32 -c $< -o $@
