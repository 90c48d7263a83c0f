;; A cartridge of sixteen 8 KB banks at $a000, which a write to an address switches: Turbosoft's
;; 128 KB, and Atarimax's too. cartridge/pack lays it out.
;;
;; Nothing says which bank RESET will find, so each ends with the same page of start-up. The rest
;; of the first six is memory from GAME_AT to GAME_END. The next is the port's, which runs where
;; it is, and the parts follow one another in the rest.

SELECT_BANK     = $d500         ; plus the bank
NO_BANK         = 16
CARTRIDGE_OFF   = SELECT_BANK + NO_BANK
BANK            = $a000
BOOT_PAGE       = $bf00
PORT_BANK       = 6
MOST_PARTS      = 8
COPY_STEP       = 4             ; bytes, of which a part has a whole number
GAME_END        = $b600
