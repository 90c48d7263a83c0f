;; The colours that move. `cycle PALETTE, FIRST, COUNT, FRAMES, ...` rolls a loop of four or eight
;; colours through COUNT entries of a palette, a step every FRAMES frames (1, 2, 4, 8 or 16).

;; The riders' engines
        cycle   INK_GLOW + 0, $a, 1, 2, $776, $750, $773, $730
        cycle   INK_GLOW + 1, $a, 1, 2, $677, $057, $377, $037
        cycle   INK_GLOW + 2, $a, 1, 2, $775, $270, $572, $160
        cycle   INK_GLOW + 3, $a, 1, 2, $767, $627, $747, $517

;; The pulses in their walls
        cycle   0, $b, 4, 4, $775, $773, $762, $773
        cycle   1, $b, 4, 4, $677, $477, $277, $477
        cycle   2, $b, 4, 4, $776, $674, $572, $674
        cycle   3, $b, 4, 4, $767, $757, $647, $757

;; The lights in the border
        cycle   INK_BLUE, $b, 2, 16, $015, $026, $037, $147, $257, $147, $037, $026

        cycle   LOGO_PALETTE, $c, 4, 4, $777, $477, $167, $057, $047, $057, $167, $477
        cycle   HORIZON_PALETTE, $6, 8, 4, $205, $001, $000, $000, $000, $000, $000, $000
