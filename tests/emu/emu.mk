# `make test-emu [MACHINE=] [REGION=] [SETUP=] [ONLY=words] [SCENARIOS=file.lua]`
# There is a suite for each machine and region, so that they run side by side.

regions_of = $(filter $(or $(REGION),%),$(shell tools/launch/mame --machine $(1) --list regions))

define emu_suite
EMU_SUITES += test-emu-$(1)-$(2)
test-emu-$(1)-$(2): $(call needed_to_run,$(1)) build/host/tests/sim/play.bin
	@tests/emu/run $(1) $(2)
endef

EMU_SUITES :=
export MACHINE REGION ONLY SETUP SCENARIOS ROMS
$(foreach machine,$(filter $(or $(MACHINE),%),$(LAUNCHED_MACHINES)),\
	$(foreach region,$(call regions_of,$(machine)),$(eval $(call emu_suite,$(machine),$(region)))))
