# Each folder's own .mk files say how to build and test it. They add to these lists:
MACHINES :=     # the ports
IMAGES :=       # what `make` builds
GENERATED :=    # C sources that are made from disk/

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

GAME_SOURCES := $(sort $(wildcard src/game/*.c))
AI_SOURCES := $(sort $(wildcard src/ai/*.c))
UI_SOURCES := $(sort $(wildcard src/ui/*.c))

include platform/host/host.mk
include $(sort $(wildcard disk/*/*.mk))
include platform/6502/6502.mk
include $(sort $(wildcard platform/*/port.mk))
include $(sort $(wildcard tools/*.mk tools/*/*.mk tests/*.mk tests/*/*.mk))

.PHONY: all clean
all: $(IMAGES)

clean:
	rm -rf build

-include $(if $(wildcard build),$(shell find build -name '*.d'))
