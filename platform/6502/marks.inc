;; src/ai/search/marks.h, for the kernels.

MARKS_LAST_STAMP = $fe

        .global _marks_stamp, _marks_wipe
