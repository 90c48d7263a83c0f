;; src/ai/search/marks.h, for the kernels.

        .include "constants.inc"
        .global _marks_stamp
