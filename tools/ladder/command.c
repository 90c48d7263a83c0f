/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _POSIX_C_SOURCE 200809L

#include "command.h"

#include "game/arena.h"
#include "game/riders.h"

#include <ctype.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END, EXIT_NOT_RUN = 127, MAP_SIZE = 2048, LONGEST_ANSWER = 16 };

static _Noreturn void give_up(Command *command, const char *cause)
{
    (void)fprintf(stderr, "ladder: \"%s\": %s\n", command->line, cause);
    command_stop(command);
    exit(EXIT_FAILURE);
}

void command_start(Command *command)
{
    int down[2];
    int up[2];

    (void)signal(SIGPIPE, SIG_IGN);
    if (pipe(down) || pipe(up) || (command->process = fork()) < 0) {
        perror("ladder: cannot start a command");
        exit(EXIT_FAILURE);
    }
    setpgid(command->process, 0); /* a group of its own, so that its children stop with it */
    if (!command->process) {
        dup2(down[READ_END], STDIN_FILENO);
        dup2(up[WRITE_END], STDOUT_FILENO);
        close(down[WRITE_END]);
        close(up[READ_END]);
        execl("/bin/sh", "sh", "-c", command->line, (char *)NULL);
        _exit(EXIT_NOT_RUN);
    }
    close(down[READ_END]);
    close(up[WRITE_END]);
    command->input = down[WRITE_END];
    command->output = up[READ_END];
}

static char letter_at_cursor(uint8_t seat)
{
    if (grid_x == rider_x[seat] && grid_y == rider_y[seat])
        return '1';
    if (grid_x == rider_x[!seat] && grid_y == rider_y[!seat])
        return '2';
    return grid_get() == CELL_FLOOR ? ' ' : '#';
}

static void await(Command *command, int pipe_end, short event)
{
    struct pollfd wanted = {pipe_end, event, 0};

    if (poll(&wanted, 1, COMMAND_PATIENCE_SECONDS * 1000) != 1)
        give_up(command, "no answer in time");
}

static void send_map(Command *command, uint8_t seat)
{
    char map[MAP_SIZE];
    int length = snprintf(map, sizeof map, "%d %d\n", arena_width + 2, arena_height + 2);

    for (grid_y = 0; grid_y != arena_height + 2; ++grid_y) {
        for (grid_x = 0; grid_x != arena_width + 2; ++grid_x)
            map[length++] = letter_at_cursor(seat);
        map[length++] = '\n';
    }
    await(command, command->input, POLLOUT);
    if (write(command->input, map, (size_t)length) != length)
        give_up(command, "no answer: it has ended");
}

Heading command_steer(Command *command, uint8_t seat)
{
    int answer = 0;

    send_map(command, seat);
    for (int length = 0; length != LONGEST_ANSWER; ++length) {
        unsigned char letter;

        await(command, command->output, POLLIN);
        if (read(command->output, &letter, 1) != 1)
            give_up(command, "no answer: it has ended");
        if (answer && letter == '\n')
            return (Heading)(answer - '1');
        if (!answer && letter >= '1' && letter <= '4')
            answer = letter;
        else if (!isspace(letter))
            break;
    }
    give_up(command, "its answer is not 1, 2, 3 or 4");
}

void command_stop(Command *command)
{
    kill(-command->process, SIGKILL);
    waitpid(command->process, NULL, 0);
    close(command->input);
    close(command->output);
}
