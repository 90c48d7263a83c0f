;; The steps of voronoi.s that tree.s makes its own sweep of.

PLANE_CELLS     = 209           ; the most floor that a plane can have

        .global voronoi_empty, voronoi_queue, voronoi_race, voronoi_clear, _tally
