# Gets the packages that the goals need while make is still reading its rules, so that nothing can
# start without them, however many jobs run. The makes that this one starts need not look again.

# $(call quoted,TEXT) is one word for the shell.
quoted = '$(subst ','\'',$(1))'

GOALS := $(filter-out clean,$(or $(MAKECMDGOALS),all))
MAME_GOALS := $(filter-out test-web,$(GOALS))
PACKAGE_GROUPS := $(if $(GOALS),build) \
	$(if $(filter run host join test% bench% soak screenshots,$(MAME_GOALS)),play) \
	$(if $(filter-out test-emu%,$(filter test%,$(MAME_GOALS))),test) \
	$(if $(filter web test-web,$(GOALS)),web) \
	$(if $(filter test-web,$(GOALS)),browser) \
	$(if $(filter screenshots,$(GOALS)),picture) \
	$(if $(filter lint,$(GOALS)),lint)
DRY_RUN := $(findstring n,$(filter-out -%,$(firstword $(MAKEFLAGS))))

ifeq ($(PACKAGES_ENSURED)$(DRY_RUN),)
ifneq ($(shell ROMS=$(call quoted,$(ROMS)) OPEN_ROMS=$(call quoted,$(OPEN_ROMS)) \
	tools/deps/ensure $(PACKAGE_GROUPS) && echo yes),yes)
$(error Some packages are missing)
endif
endif
export PACKAGES_ENSURED := yes
export PATH := $(PATH):/usr/games

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
