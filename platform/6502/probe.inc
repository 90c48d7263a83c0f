;; src/ai/think.h, probe.h, sweep.h and tally.h, for the kernels.

        .include "constants.inc"
        .global _think_spend
        .globalzp _think_seat, _think_budget
        .global _probe_rider, _probe_step, _probe_ring, _probe_rank, _probe_ray, _probe_ride
        .global _probe_frontier, _probe_limit, _probe_ridden
        .global _scratch_first, _scratch_second
        .global step_index, step_plane, step_page
        .globalzp probe_index, probe_plane, probe_marks
