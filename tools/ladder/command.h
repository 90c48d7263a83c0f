/* A shell command that speaks the bot protocol, started afresh for each game. */
#ifndef LADDER_COMMAND_H
#define LADDER_COMMAND_H

#include "game/cell.h"

#include <sys/types.h>

enum { COMMAND_PATIENCE_SECONDS = 10 };

typedef struct {
    const char *line;
    pid_t process;
    int input, output; /* our ends of its pipes */
} Command;

void command_start(Command *command);

/* Sends the arena as `seat` sees it. No answer in time, or a bad one, ends the program. */
Heading command_steer(Command *command, uint8_t seat);

void command_stop(Command *command);

#endif
