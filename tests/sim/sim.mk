# The same programs must print the same on the build machine and on a simulated 6502.

TEST_SUITES += test-sim
.PHONY: test-sim

SIM_BUILDS := checked sim sim-plain
sim_program = $(foreach build,$(1),build/$(build)/tests/sim/$(2).bin)

$(call sim_program,$(SIM_BUILDS),kernels): build/%/kernels.bin: build/%/rooms.o build/%/state.o
$(call sim_program,$(SIM_BUILDS),thinking): build/%/thinking.bin: build/%/rooms.o
$(call sim_program,$(SIM_BUILDS) host,play): build/%/play.bin: build/%/settings.o build/%/person.o \
	build/%/state.o

$(foreach build,$(SIM_BUILDS) host,$(eval \
	$(call sim_program,$(build),play): $(call objects_for,$(build),$(ARCADE_SOURCES))))

test-sim: $(call sim_program,$(SIM_BUILDS),thinking)
test-sim: $(call sim_program,$(SIM_BUILDS),kernels) $(call sim_program,$(SIM_BUILDS),play)
	@tests/sim/agree.sh
