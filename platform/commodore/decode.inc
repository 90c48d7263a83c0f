;; decode.s, and what it asks of its user.

ALL_ARRIVED     = $ff           ; for decode_arrived

        .global decode
        .globalzp decode_source, decode_target, decode_arrived
        .global decode_starved  ; the user's: called while it waits for more. It must keep X and Y
