;; Every enumerator of the C headers, and each struct's Type_member and sizeof_Type. The build derives
;; them for each machine: see tools/constants.

.ifndef CONSTANTS_INCLUDED
CONSTANTS_INCLUDED = 1
        .include "constants.txt"
.endif
