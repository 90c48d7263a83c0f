;; What a port's start-up does for cc65's runtime. Its linker map must define what these import.

.ifdef HAS_C_SP
        .globalzp c_sp
.else
        .globalzp sp
        .define c_sp sp
.endif

;; Points the C stack at the top of the area STACK.
.macro set_c_stack
        .import __STACK_START__, __STACK_SIZE__
        lda     #<(__STACK_START__ + __STACK_SIZE__)
        ldx     #>(__STACK_START__ + __STACK_SIZE__)
        sta     c_sp
        stx     c_sp+1
.endmacro

;; Clears only the segment ZEROPAGE, for machines whose firmware keeps the rest of the page.
.macro clear_own_zero_page
        .import __ZEROPAGE_RUN__, __ZEROPAGE_SIZE__
        .local  clear
        lda     #0
        ldx     #<__ZEROPAGE_SIZE__
clear:  sta     <(__ZEROPAGE_RUN__ - 1),x
        dex
        bne     clear
.endmacro
