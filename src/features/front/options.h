/* The page of the settings that are seldom changed. */
#ifndef FRONT_OPTIONS_H
#define FRONT_OPTIONS_H

void options_run(void);

#endif
