# Each folder's own .mk files say how to build and test it. They add to these lists:
MACHINES :=     # the ports
IMAGES :=       # what `make` builds
GENERATED :=    # C sources that are made from disk/
TEST_SUITES :=  # targets of `make test`, each ending with the line `N passed, N failed`
BENCHES :=      # targets of `make bench`, each printing lines of `name value unit`

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

sources_in = $(sort $(shell find $(1) -name '*.c'))
GAME_SOURCES := $(call sources_in,src/game)
AI_SOURCES := $(call sources_in,src/ai)

include tools/deps/ensure.make
include platform/host/host.mk
include $(sort $(wildcard disk/*/*.mk))
include platform/6502/6502.mk tools/parts/link.make
include $(sort $(wildcard platform/*/port.mk))
include $(sort $(wildcard tools/*.mk tools/*/*.mk))
include $(sort $(wildcard tests/*.mk tests/*/*.mk))
include tests/goals.make

.PHONY: all clean always
all: $(IMAGES)

# Every object depends on this, which changes only when the compilers or their flags do.
FLAGS := $(CC) $(HOST_FLAGS) $(CC65_FLAGS) $(CA65_FLAGS)
build/flags: $(if $(subst $(file <build/flags),,$(FLAGS))$(subst $(FLAGS),,$(file <build/flags)),always)
	@mkdir -p $(@D)
	@printf '%s\n' '$(FLAGS)' >$@

clean:
	rm -rf build

-include $(if $(wildcard build),$(shell find build -name '*.d'))
