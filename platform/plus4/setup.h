/* What start.s leaves to C. */
#ifndef SETUP_H
#define SETUP_H

/* Sets the TED up, dark and silent, and works out the frame interrupt's tables. */
void setup_machine(void);

#endif
