;; How typing.s meets a port whose keys are in eight rows of eight.

        .global bits            ; typing.s: a byte for each, from the lowest

;; The port's: what each key types, row by row, or 0.
        .global characters

;; The port's too.
;; in: X = row    out: carry clear and A = its keys that are down; carry set if a stick hides them
;; keeps: X
        .global read_row
