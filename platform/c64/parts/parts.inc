;; What the window's files share.

MAX_PARTS       = 8
MARK_SIZE       = 4

        .global part_first_page, part_pages                                     ; window.s
        .global part_bank, part_bank_page, build_mark
        .global choose_part, spoil_window, note_part
        .global copy_from_cartridge                                             ; from_cartridge.s
