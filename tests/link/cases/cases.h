/* What the link promises, a case at a time. */
#ifndef TESTS_LINK_CASES_H
#define TESTS_LINK_CASES_H

#include "../check.h"
#include "../meddler.h"
#include "../menus.h"

enum { HOST, GUEST };

extern Script *const host_script, *const guest_script;
extern const Story *const host, *const guest;
extern const Faults GOOD_LINE;

/* Plays the scripts out. Both machines must hang up, having played the same ticks. */
void play(const Faults *faults);

/* Both played all their matches, with nobody's moves but their own. */
bool both_finished(void);

/* Both calls ended for this reason, with no round scored. */
bool both_ended(LinkStatus status);

void run_calls_cases(void);
void run_terms_cases(void);
void run_arenas_cases(void);
void run_riding_cases(void);
void run_endings_cases(void);
void run_screens_cases(void);

#endif
