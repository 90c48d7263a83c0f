;; The RAM that holds a copy of each short slot.

        .include "seam.inc"
        .export _storage_shelf

        .segment "SHELF_BSS"
_storage_shelf: .res (STORAGE_SLOTS - STORAGE_LONG_SLOTS) * STORAGE_SHORT_SIZE
