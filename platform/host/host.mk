# Compiling for the build machine: build/host is optimised, build/checked has the sanitisers.

HOST_FLAGS := -std=c11 -g -Wall -Wextra -Isrc -Iplatform/host -MMD -MP
SANITISERS := -fsanitize=address,undefined -fno-sanitize-recover=all

host_objects = $(patsubst %.c,build/host/%.o,$(1))
checked_objects = $(patsubst %.c,build/checked/%.o,$(1))

build/host/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(HOST_FLAGS) -O2 -c $< -o $@

build/checked/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(HOST_FLAGS) -O1 $(SANITISERS) -c $< -o $@
