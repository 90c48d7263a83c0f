;; The colour schemes of src/tiles.h after the first, which is as palettes.inc has it. Each has shades
;; 1 to 6 for the floor and the border, and then for the obstacles and plain text.

        colours $001, $112, $223, $334, $445, $556      ; steel
        colours $001, $112, $334, $556, $667, $777
        colours $100, $210, $321, $431, $542, $663      ; gold
        colours $100, $321, $542, $663, $775, $777
        colours $011, $012, $022, $033, $144, $255      ; teal
        colours $011, $022, $144, $365, $476, $677
        colours $100, $201, $302, $413, $524, $645      ; rose
        colours $100, $312, $534, $745, $756, $767
        colours $001, $113, $235, $346, $457, $677      ; ice
        colours $012, $235, $457, $567, $677, $777
        colours $010, $110, $121, $231, $342, $453      ; moss
        colours $010, $221, $342, $553, $664, $776
        colours $001, $102, $104, $215, $326, $437      ; indigo
        colours $102, $214, $336, $547, $657, $767
