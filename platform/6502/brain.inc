;; src/features/brains/network/eyes.h and neurons.h, for the kernels.

DIR_FAR            = 0
DIR_AHEAD          = 1
DIR_NEAR           = 2
DIR_BEHIND         = 3

MEASURE_RIVAL_AHEAD   = 0
MEASURE_RIVAL_ASIDE   = 1
MEASURE_RIVAL_BEARING = 2
MEASURE_RIVAL_PARITY  = 3
MEASURE_RIVAL_HEADING = 4
MEASURE_RAY           = 5
MEASURE_RIVAL_RAY     = 8
MEASURE_STRIP         = 12
MEASURE_QUARTER       = 16
MEASURES              = 20

EYES_REACH          = 13
EYES_RIVAL_REACH    = 8
EYES_RINGS          = 4
INPUT_CLOSE_UP      = 104
INPUT_RIM           = 128
INPUTS              = 184

MAX_LAYERS          = 4
FULL_ACTIVITY       = 15
TOLERANCE           = 1
NEURONS_WORK_CAP    = 49152 / 16

.struct Glance
        heading         .byte 4
        measure           .byte ::MEASURES
        lit_within_rim  .byte
        lit             .byte
        input           .byte
.endstruct

.struct Brain
        sight           .addr
        synapses        .addr
        bias            .addr
        tracks          .addr
        evidence        .addr
        neurons         .byte
        rim_neurons       .byte
        layer_end       .byte ::MAX_LAYERS
        first_target    .byte ::MAX_LAYERS + 1
        target          .byte
.endstruct

        .global _glance, _brain
