/* The conditions of a practice game: who the partner is, on what floor, and with what budget. */
#ifndef TRAIN_FIXTURE_H
#define TRAIN_FIXTURE_H

#include "../ladder/searcher.h"
#include "student.h"

typedef struct {
    PartnerKind kind;
    Searcher search; /* from PARTNER_ONE_ROUND on */
} Partner;

/* Draws the conditions by the syllabus, and begins the round. */
Partner fixture_begin(const Syllabus *syllabus, Dice *dice);

#endif
