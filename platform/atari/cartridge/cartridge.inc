;; A cartridge of sixteen 8 KB banks at $a000, which a write to an address switches: Turbosoft's
;; 128 KB, and Atarimax's too. cartridge/pack lays it out.
;;
;; Nothing says which bank RESET will find, so each ends with the same page of start-up. The rest
;; of the first six is memory from GAME_AT to GAME_END. The next is the port's, which runs where
;; it is, and each part then has two.

SELECT_BANK     = $d500         ; plus the bank
NO_BANK         = 16
CARTRIDGE_OFF   = SELECT_BANK + NO_BANK
BANK            = $a000
BOOT_PAGE       = $bf00
PART_PAGES      = BOOT_PAGE     ; in a part's first bank: how many pages it has
PORT_BANK       = 6
FIRST_PART_BANK = 7
GAME_END        = $b600
