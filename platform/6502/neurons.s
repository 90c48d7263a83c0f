;; A brain's neurons. src/features/brains/network/neurons.h is the contract, and neurons.c the twin.

        .include "brain.inc"

        .import _neuron_potential, _neuron_activity, _neuron_silenced, _neurons_work
        .import _SYNAPSE_EFFECT
        .importzp tmp1, tmp2, tmp3, tmp4, ptr1, ptr2, ptr3, ptr4
        .export _neurons_wake, _neurons_sweep

FIRE_WORK       = 10            ; beside its synapses

weights         = ptr1
neuron          = tmp1

        .segment "BRAINS_NETWORK_NEURONS_CODE"

;; in: A = how much, carry = 1 more    keeps: X, Y
.macro add_to word
        adc     word
        sta     word
        bcc     :+
        inc     word+1
:
.endmacro

.macro point_weights field
        lda     _brain + field
        sta     weights
        lda     _brain + field + 1
        sta     weights+1
.endmacro

;; Adds 3 * A + 1 to the work: the price of a pair's inputs, or of a sweep's visits.
;; in: A, below 128    keeps: X, Y
.proc charge_thrice
        pha
        asl     a
        add_to  _neurons_work
        pla
        sec
        add_to  _neurons_work
        rts
.endproc

;; Sums a pair's bytes whole, and their high halves apart. The low halves are the difference.
.proc _neurons_wake
whole   = tmp2
high    = tmp3
surplus = tmp4                  ; the WEIGHT_ZERO of every weight
        point_weights Brain_bias
        lda     _brain + Brain_neurons
        tay
        asl     a
        sta     _neurons_work
rest:   dey
        lda     (weights),y
        sta     _neuron_potential,y
        lda     #0
        sta     _neuron_activity,y
        tya
        bne     rest
        sta     _neurons_work+1

        point_weights Brain_sight
pair:   sty     neuron
        ldx     _glance + Glance_lit_within_rim
        cpy     _brain + Brain_rim_neurons
        bcs     :+
        ldx     _glance + Glance_lit
:       txa
        jsr     charge_thrice
        txa
        asl     a
        asl     a
        asl     a
        sta     surplus
        lda     #0
        sta     whole
        sta     high
        cpx     #0
        beq     summed
input:  ldy     _glance + Glance_input - 1,x
        lda     (weights),y
        tay
        clc
        adc     whole
        sta     whole
        tya
        lsr     a
        lsr     a
        lsr     a
        lsr     a
        clc
        adc     high
        sta     high
        dex
        bne     input

summed: ldy     neuron
        asl     a
        asl     a
        asl     a
        asl     a
        eor     #$ff
        sec
        adc     whole
        jsr     excite
        lda     high
        jsr     excite
        lda     #INPUTS
        cpy     _brain + Brain_rim_neurons
        beq     :+
        bcc     :+
        lda     #INPUT_RIM
:       clc
        add_to  weights
        cpy     _brain + Brain_layer_end
        bne     pair
        rts

;; in: A = a sum of kept weights, Y = neuron    out: Y = the next
excite: sec
        sbc     surplus
        clc
        adc     _neuron_potential,y
        sta     _neuron_potential,y
        iny
        rts
.endproc

;; A neuron that fires counts through brain.target[] in Y, so `weights` points that far before its
;; own. Between firings, Y holds the low byte of `weights`.
;; out: A/X = the largest change
.proc _neurons_sweep
largest = tmp2
row     = tmp3                  ; of SYNAPSE_EFFECT
layer   = tmp4
first   = ptr2                  ; of the layer's targets
last    = ptr2+1                ; one past them
fan     = ptr3
until   = ptr3+1                ; the layer's end
aim     = ptr4
price   = ptr4+1                ; of a firing
targets = _brain + Brain_target
        point_weights Brain_synapses
        ldx     _brain + Brain_neurons
        inx
        txa
        jsr     charge_thrice
        ldx     #0
        stx     largest
        ldy     #0
enter:  sty     layer
        lda     _brain + Brain_layer_end,y
        sta     until
        lda     _brain + Brain_first_target,y
        sta     first
        lda     _brain + Brain_first_target + 1,y
        sta     last
        sec
        sbc     first
        sta     fan
        lsr     a
        lsr     a
        clc
        adc     fan
        adc     fan
        adc     #FIRE_WORK
        sta     price
        ldy     weights

visit:  lda     _neuron_potential,x
        bpl     excited
        lda     #0
aimed:  cmp     _neuron_activity,x
        bne     differs
next:   inx
        cpx     until
        beq     leave           ; the next layer's `first` is larger by just this neuron's weights
        tya
        adc     fan
        tay
        bcc     visit
        inc     weights+1
        bcs     visit           ; always
excited:
        lsr     a
        cmp     #FULL_ACTIVITY
        bcc     aimed
        lda     #FULL_ACTIVITY
        bcs     aimed           ; always
leave:  sty     weights
        ldy     layer
        iny
        cpx     _brain + Brain_neurons
        bne     enter
        lda     largest
        ldx     #0
        rts

differs:
        cpx     _neuron_silenced
        beq     next
        sta     aim
        sec
        sbc     _neuron_activity,x
        bcs     :+
        eor     #$ff
        adc     #1
:       cmp     largest
        bcc     :+
        sta     largest
:       cmp     #TOLERANCE + 1
        bcc     next
        asl     a
        asl     a
        asl     a
        asl     a
        sta     row
        lda     _neurons_work+1
        cmp     #>NEURONS_WORK_CAP
        bcs     next
        lda     price
        add_to  _neurons_work
        sty     weights
        stx     neuron
        lda     aim
        cmp     _neuron_activity,x
        sta     _neuron_activity,x
        ldy     first
        bcs     rise_or_end
        bcc     fall_or_end     ; always

rise:   lda     (weights),y
        ora     row
        tax
        lda     _SYNAPSE_EFFECT,x
        ldx     targets,y
        adc     _neuron_potential,x
        sta     _neuron_potential,x
        iny
rise_or_end:
        cpy     last
        bcc     rise
fired:  ldx     neuron
        ldy     weights
        jmp     next

fall:   lda     (weights),y
        ora     row
        tax
        lda     _SYNAPSE_EFFECT,x
        ldx     targets,y
        sbc     _neuron_potential,x     ; with the carry clear, the complement of the difference
        eor     #$ff
        sta     _neuron_potential,x
        iny
fall_or_end:
        cpy     last
        bcc     fall
        bcs     fired           ; always
.endproc
