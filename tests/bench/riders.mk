# What the computer riders cost in sim65, and the test that they keep within their budget.

BENCHES += bench-thinking bench-moves
TEST_SUITES += test-budget
.PHONY: bench-thinking bench-moves test-budget

THINKING_KERNELS := voronoi tally probe net flood tree senses moves rivals
MOVES := build/sim/tests/bench/moves.bin

$(MOVES): build/sim/tests/sim/settings.o build/sim/tests/sim/person.o build/sim/tests/bench/memory.o \
	$(call objects_for,sim,$(ARCADE_SOURCES))

# The twins are compiled with the shipping flags.
build/sim/tests/bench/thinking-twin.bin: build/sim/tests/bench/thinking.o \
		$(call objects_for,sim,$(filter $(THINKING_KERNELS:%=\%/%.c),$(AI_SOURCES))) \
		$(filter-out $(THINKING_KERNELS:%=\%/%.o),$(SIM_OBJECTS)) cfg/sim65.cfg
	$(link_for_sim)

bench-thinking: build/sim/tests/bench/thinking.bin build/sim/tests/bench/thinking-twin.bin
	@for kernel in sweep/cell ride/cell net/judgement; do \
		tests/bench/cycles.sh $${kernel%/*}_asm cycles/$${kernel#*/} $< $${kernel%/*} && \
		tests/bench/cycles.sh $${kernel%/*}_c cycles/$${kernel#*/} $(word 2,$^) $${kernel%/*} || exit; done

# Each level alone with the budget of 120 ms, for six rounds against a scripted person.
bench-moves: $(MOVES)
	@for level in 0:rookie 1:hunter 2:ace 3:champion; do \
		figures=$$(tests/bench/moves.sh $< levels=$${level%:*}p wide=1 rounds=6) && set -- $$figures && \
		echo "move_mean_$${level#*:} $$1 cycles" && echo "move_worst_$${level#*:} $$2 cycles" || exit; done

test-budget: $(MOVES)
	@tests/bench/budget.sh $<
