;; A kernel exports with this what its twin defines with ENTRY: see placement.h.
.macro entry name
    .ifdef ::WITH_GATES
        .export .ident(.concat(.string(name), "_entry")) := name
    .else
        .export name
    .endif
.endmacro
