;; What the window's files share.

MAX_PARTS       = 8
MARK_SIZE       = 4

        .global part_first_page, part_bank, part_bank_page, part_pages, build_mark      ; window.s
        .global choose_file, spoil_window, note_file
        .global copy_from_cartridge                                                     ; from_cartridge.s
