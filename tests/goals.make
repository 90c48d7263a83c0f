# `make test` and `make bench`, over what the folders have added to TEST_SUITES and BENCHES.

# Suites run in makes of their own, which must not build the same file at once. So one make first
# builds all that they need, with their own recipes switched off.
ifdef PREPARING
$(PREPARING): private SHELL := true
endif
SUBMAKE = MAKEFLAGS='$(subst ','\'',$(filter-out -j% --jobserver%,$(MAKEFLAGS)))'
prepare = $(MAKE) -s $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS)) PREPARING='$(1)' $(1) >&2

# $(call run_suites,SUITES). What cannot be built shows up again as its suite's failure.
define run_suites
	+@$(call prepare,$(1)) -k || true
	@$(SUBMAKE) JOBS=$(JOBS) tests/run $(1)
endef

.PHONY: test test-emu bench $(TEST_SUITES) $(EMU_SUITES) $(BENCHES)

# What takes longest starts first. The emulators share the scenarios out among themselves.
LONG_SUITES := $(filter test-sim test-launcher test-release,$(TEST_SUITES))
test: export SHARE_REGIONS := yes
test:
	$(call run_suites,$(EMU_SUITES) $(LONG_SUITES) $(filter-out $(LONG_SUITES),$(TEST_SUITES)))

test-emu:
	$(if $(EMU_SUITES),,$(error There is no MACHINE=$(MACHINE) with REGION=$(REGION)))
	$(call run_suites,$(EMU_SUITES))

bench:
	+@$(call prepare,$(BENCHES))
	@for bench in $(BENCHES); do $(SUBMAKE) $(MAKE) -s $$bench || exit; done
