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

GAME_SOURCES := $(sort $(wildcard src/game/*.c))
AI_SOURCES := $(sort $(wildcard src/ai/*.c src/ai/*/*.c))
LINK_SOURCES := $(sort $(wildcard src/features/link/*/*.c))
UI_SOURCES := $(sort $(wildcard src/*.c src/ui/*.c src/records/*.c src/play/*.c src/features/*/*.c))
PANEL_SOURCES := $(filter-out %/wide.c %/narrow.c,$(sort $(wildcard src/features/brains/panel/*.c)))

include tools/deps/ensure.make
include platform/host/host.mk
include $(sort $(wildcard disk/*/*.mk))
include platform/6502/6502.mk
include $(sort $(wildcard platform/*/port.mk))
include $(sort $(wildcard tools/*.mk tools/*/*.mk))
include $(sort $(wildcard tests/*.mk tests/*/*.mk))
include tests/goals.make

.PHONY: all clean
all: $(IMAGES)

clean:
	rm -rf build

-include $(if $(wildcard build),$(shell find build -name '*.d'))
