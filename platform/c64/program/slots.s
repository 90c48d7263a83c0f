;; The single file has no loader to bring its slots early.

        .include "kernal.inc"
        .include "seam.inc"

_storage_read   := read_slot_file
