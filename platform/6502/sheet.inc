;; Includes a sheet of disk/art, and refuses one that has not as many tiles as the game expects.
;; `name` is "MACHINE/SHEET", `size` the bytes of a tile, and `source` what asks for `count` of them.
.macro include_sheet name, size, count, source
        .local  first, found
first:  .incbin .concat(name, ".tiles")
found   = (* - first) / (size)
        .if     found <> (count)
        .fatal  .sprintf("disk/art/%s.txt has %d tiles, but %s needs %d", name, found, source, count)
        .endif
.endmacro

;; The sheets of every tile in src/tiles.h, in order.
.macro include_common_sheets machine, size
        include_sheet .concat(machine, "/font"), size, TILE_RIDERS, "src/tiles.h"
        include_sheet .concat(machine, "/tiles"), size, TILES - TILE_RIDERS, "src/tiles.h"
        include_sheet .concat(machine, "/panel"), size, PANEL_TILES, "src/tiles.h"
        include_sheet .concat(machine, "/arcade"), size, TILE_LIT - TILE_PICKUP, "src/tiles.h"
        include_sheet .concat(machine, "/marks"), size, ALL_TILES - TILE_LIT, "src/tiles.h"
.endmacro
