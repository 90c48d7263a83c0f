;; The stand-in OS's starts, in the order of the real one's.

;; Both models' RESET keys come here, though a real 800's raises an NMI.
.proc reset
        lda     PUPBT1
        cmp     #STARTED
        bne     cold_start
.endproc

.proc warm_start
        sei
        lda     COLDST
        bne     cold_start
        lda     #$ff
        bne     start
.endproc

.proc cold_start
        lda     #0
.endproc

.proc start
        sei
        cld
        ldx     #$ff
        txs
        sta     WARMST
        jsr     reset_chips
        jsr     measure_ram
        lda     WARMST
        bne     warm
        ldx     #WARMST
zero_page:
        sta     0,x
        inx
        bne     zero_page
connect:
        sta     TRAP_CLEARED    ; the traps are set only after MAME's first frame
        lda     STATUS
        beq     connect
        dec     COLDST
        bne     both
warm:   jsr     clear_variables
both:   jsr     set_defaults
        jsr     find_cartridge
        bne     editor
        jsr     initialise_cartridge
editor:
        jsr     open_editor
        lda     #$40
        sta     NMIEN
        cli
        lda     WARMST
        beq     boot
        lda     BOOTQ
        lsr     a
        bcc     idle
        jsr     initialise
        jmp     idle
boot:   jsr     find_cartridge
        bne     disk
        sta     COLDST
        jmp     (CARTCS)
disk:   jsr     boot_disk
        lda     #0
        sta     COLDST
        jsr     run_file
idle:   jmp     idle
.endproc

initialise:
        jmp     (DOSINI)

initialise_cartridge:
        jmp     (CARTAD)

;; Only one that asks to be started with no disk booted. The stand-in BASIC asks for nothing.
;; out: A = 0 and Z set if there is one
.proc find_cartridge
        lda     RAMTOP
        cmp     #>CARTRIDGE
        bne     done
        lda     CARTFG
        eor     #START_WITHOUT_DISK
        ora     CART
done:   rts
.endproc

;; An XL starts with BASIC in unless OPTION is held, and RESET brings it back unless BASICF says no.
.proc reset_chips
        lda     #0
        ldx     #$1f
clear:  sta     GTIA,x
        sta     POKEY,x
        sta     ANTIC,x
        dex
        bpl     clear
        lda     #$08
        sta     CONSOL
        ldx     #$38
        ldy     #$3c
        lda     #0
        stx     PACTL
        sta     PORTA
        sty     PACTL
.if ::XL
        lda     #$ff
        sty     PBCTL
        sta     PORTB
.endif
        stx     PBCTL
        sta     PORTB
        sty     PBCTL
.if ::XL
        lda     BASICF
        ldx     WARMST
        bne     decide
        lda     CONSOL
        and     #$04
        eor     #$04
decide: tax
        bne     done
        lda     #<~BASIC_OFF
        sta     PORTB
.endif
done:   rts
.endproc

.proc measure_ram
        ldy     #0
        sty     RAMLO
        lda     #$10
        sta     RAMLO+1
page:   lda     (RAMLO),y
        eor     #$ff
        sta     (RAMLO),y
        cmp     (RAMLO),y
        bne     done
        eor     #$ff
        sta     (RAMLO),y
        inc     RAMLO+1
        lda     RAMLO+1
        cmp     #$c0
        bne     page
done:   lda     RAMLO+1
        sta     TRAMSZ
        rts
.endproc

.proc clear_variables
        lda     #0
        tax
pages:  sta     $0200,x
        sta     $02ed,x
        inx
        bne     pages
        ldx     #POKMSK
zero_page:
        sta     0,x
        inx
        bpl     zero_page
        rts
.endproc

.proc set_defaults
        lda     #STARTED
        sta     PUPBT1
        lda     TRAMSZ
        sta     RAMTOP
        sta     RAMSIZ
.if ::XL
        lda     PORTB
        and     #BASIC_OFF
        sta     BASICF
        lda     TRIG3
        sta     GINTLK
.endif
        lda     #3
        sta     SOUNDR
        sta     SSKCTL
        sta     SKCTL
        lda     #$c0            ; the keyboard and BREAK
        sta     POKMSK
        sta     IRQEN
        lda     #<leave_interrupt
        ldx     #>leave_interrupt
        sta     VDSLST
        stx     VDSLST+1
        lda     #6
        ldx     #>vertical_blank
        ldy     #<vertical_blank
        jsr     set_vector
        lda     #7
        ldx     #>leave_vertical_blank
        ldy     #<leave_vertical_blank
        jmp     set_vector
.endproc

;; Wipes the RAM that the editor's screen would take. There is nothing to show on it.
.proc open_editor
        lda     #>$e000
        sta     CHBAS
        lda     #2
        sta     CHACT
        ldx     RAMTOP
        dex
        dex
        dex
        dex
        stx     RAMLO+1
        ldy     #<-SCREEN_SIZE
        lda     #0
        sta     RAMLO
clear:  sta     (RAMLO),y
        iny
        bne     clear
        inc     RAMLO+1
        ldx     RAMLO+1
        cpx     RAMTOP
        bne     clear
        rts
.endproc

;; Returns at once if no drive answers.
.proc boot_disk
        lda     #1
        sta     DUNIT
        lda     #SIO_STAT
        sta     DCOMND
        jsr     disk_call
        bpl     from_the_start
        rts

from_the_start:
        ldx     #0
        stx     DAUX1
        stx     DAUX2
        jsr     read_next_sector
        lda     boot_buffer+1
        sta     DBSECT
        lda     boot_buffer+2
        ldx     boot_buffer+3
        sta     BOOTAD
        stx     BOOTAD+1
        sta     RAMLO
        stx     RAMLO+1
        lda     boot_buffer+4
        ldx     boot_buffer+5
        sta     DOSINI
        stx     DOSINI+1

sector: ldy     #SECTOR_SIZE - 1
copy:   lda     boot_buffer,y
        sta     (RAMLO),y
        dey
        bpl     copy
        lda     #SECTOR_SIZE
        jsr     advance
        dec     DBSECT
        beq     loaded
        jsr     read_next_sector
        jmp     sector

loaded: lda     BOOTAD
        ldx     BOOTAD+1
        sta     RAMLO
        stx     RAMLO+1
        lda     #6
        jsr     advance
        jsr     continue
        bcs     from_the_start
        jsr     initialise
        inc     BOOTQ
        rts

continue:
        jmp     (RAMLO)

advance:
        clc
        adc     RAMLO
        sta     RAMLO
        bcc     done
        inc     RAMLO+1
done:   rts
.endproc

.proc read_next_sector
        inc     DAUX1
        lda     #SIO_READ
        sta     DCOMND
        lda     #<boot_buffer
        sta     DBUFLO
        lda     #>boot_buffer
        sta     DBUFHI
again:  jsr     disk_call
        bmi     again
        rts
.endproc

;; What a DOS does with a binary file.
.proc run_file
next:   sta     TRAP_SEGMENT
        lda     STATUS
        beq     run
        jsr     init
        jmp     next
init:   jmp     (INITAD)
run:    lda     RUNAD+1
        beq     no_file
        jmp     (RUNAD)
no_file:
        rts
.endproc
