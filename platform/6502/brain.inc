;; What the kernels of the brains share.

        .include "constants.inc"
        .global _glance, _brain
