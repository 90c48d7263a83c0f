;; src/features/brains/network/eyes.h and neurons.h, for the kernels.

SIDE_FAR            = 0
SIDE_AHEAD          = 1
SIDE_NEAR           = 2
SIDE_BEHIND         = 3

GAUGE_RIVAL_AHEAD   = 0
GAUGE_RIVAL_ASIDE   = 1
GAUGE_RIVAL_BEARING = 2
GAUGE_RIVAL_PARITY  = 3
GAUGE_RIVAL_HEADING = 4
GAUGE_RAY           = 5
GAUGE_RIVAL_RAY     = 8
GAUGE_STRIP         = 12
GAUGE_QUARTER       = 16
GAUGES              = 20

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
        gauge           .byte ::GAUGES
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
        wide_eyed       .byte
        layer_end       .byte ::MAX_LAYERS
        first_target    .byte ::MAX_LAYERS + 1
        target          .byte
.endstruct

        .global _glance, _brain
