;; The searches' queue. src/ai/search/scratch.h is the contract; C cannot align an array.

        .export _scratch_first, _scratch_second

        .segment "PAGES"
        .align  256
_scratch_first:         .res 256
_scratch_second:        .res 256
