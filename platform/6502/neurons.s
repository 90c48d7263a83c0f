;; A brain's neurons. src/brain/neurons.h is the contract, and neurons.c the twin.

        .include "brain.inc"

        .import _neuron_potential, _neuron_activity, _neuron_silenced, _neurons_fired
        .import _SYNAPSE_EFFECT
        .importzp tmp1, tmp2, tmp3, tmp4, ptr1, ptr2, ptr3, ptr4
        .export _neurons_wake, _neurons_sweep

weights         = ptr1
neuron          = tmp1

        .segment "BRAIN_CODE"

;; in: A = how far    keeps: X, Y
.macro advance_weights
        clc
        adc     weights
        sta     weights
        bcc     :+
        inc     weights+1
:
.endmacro

.macro point_weights field
        lda     _brain + field
        sta     weights
        lda     _brain + field + 1
        sta     weights+1
.endmacro

;; Sums a pair's bytes whole, and their high halves apart. The low halves are the difference.
.proc _neurons_wake
whole   = tmp2
high    = tmp3
surplus = tmp4                  ; the WEIGHT_ZERO of every weight
        point_weights Brain::bias
        ldy     _brain + Brain::neurons
rest:   dey
        lda     (weights),y
        sta     _neuron_potential,y
        lda     #0
        sta     _neuron_activity,y
        tya
        bne     rest

        point_weights Brain::sight
pair:   sty     neuron
        ldx     _glance + Glance::lit_within_rim
        cpy     _brain + Brain::wide_eyed
        bcs     :+
        ldx     _glance + Glance::lit
:       txa
        asl     a
        asl     a
        asl     a
        sta     surplus
        lda     #0
        sta     whole
        sta     high
        cpx     #0
        beq     summed
input:  ldy     _glance + Glance::input - 1,x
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
        cpy     _brain + Brain::wide_eyed
        beq     :+
        bcc     :+
        lda     #INPUT_RIM
:       advance_weights
        cpy     _brain + Brain::layer_end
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

;; Y counts through brain.target[], so `weights` points that far before the neuron's own.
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
targets = _brain + Brain::target
        point_weights Brain::synapses
        ldx     #0
        stx     largest
        stx     _neurons_fired
        ldy     #0
enter:  sty     layer
        lda     _brain + Brain::layer_end,y
        sta     until
        lda     _brain + Brain::first_target,y
        sta     first
        lda     _brain + Brain::first_target + 1,y
        sta     last
        sec
        sbc     first
        sta     fan

visit:  lda     _neuron_potential,x
        bmi     quiet
        cpx     _neuron_silenced
        beq     quiet
        lsr     a
        cmp     #FULL_ACTIVITY
        bcc     aimed
        lda     #FULL_ACTIVITY
        bcs     aimed           ; always
quiet:  lda     #0
aimed:  cmp     _neuron_activity,x
        bne     differs
next:   inx
        cpx     until
        beq     leave           ; the next layer's `first` is larger by just this neuron's weights
        lda     fan
        advance_weights
        jmp     visit
leave:  ldy     layer
        iny
        cpx     _brain + Brain::neurons
        bne     enter
        lda     largest
        ldx     #0
        rts

differs:
        sta     aim
        bcs     rising
        lda     _neuron_activity,x
        sec
        sbc     aim
        jsr     fire
        bcs     next
fall:   lda     (weights),y
        ora     row
        tax
        lda     _SYNAPSE_EFFECT,x
        eor     #$ff
        ldx     targets,y
        sec
        adc     _neuron_potential,x
        sta     _neuron_potential,x
        iny
        cpy     last
        bcc     fall
fired:  ldx     neuron
        bpl     next            ; always

rising: sbc     _neuron_activity,x
        jsr     fire
        bcs     next
rise:   lda     (weights),y
        ora     row
        tax
        lda     _SYNAPSE_EFFECT,x
        ldx     targets,y
        adc     _neuron_potential,x
        sta     _neuron_potential,x
        iny
        cpy     last
        bcc     rise
        bcs     fired           ; always

;; in: A = change, X = neuron    out: carry clear if there are synapses to feed, from Y    keeps: X
fire:   cmp     largest
        bcc     :+
        sta     largest
:       cmp     #TOLERANCE + 1
        bcc     calm
        asl     a
        asl     a
        asl     a
        asl     a
        sta     row
        lda     aim
        sta     _neuron_activity,x
        inc     _neurons_fired
        stx     neuron
        ldy     first
        cpy     last
        rts
calm:   sec
        rts
.endproc
