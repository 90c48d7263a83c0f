/*
 * monkey SEED MODE: runs the whole game, in a mode of the lobby's, under random presses on three
 * pads. The seed also picks a duel's rival. Every few frames it prints a hash of all that has been
 * drawn, sounded and stored.
 */
#include "host.h"
#include "records/settings.h"

#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 12000, PRINT_EVERY = 64 };

static uint16_t seed, dice;
static uint16_t frames;
static uint8_t mode;

static uint8_t roll(void)
{
    dice = (uint16_t)(dice * 25173U + 13849U);
    return (uint8_t)(dice >> 8);
}

void host_frame(void)
{
    static const Buttons PRESSES[16] = {BUTTON_UP,
                                        BUTTON_DOWN,
                                        BUTTON_LEFT,
                                        BUTTON_RIGHT,
                                        BUTTON_FIRE,
                                        BUTTON_FIRE,
                                        BUTTON_UP,
                                        BUTTON_DOWN,
                                        BUTTON_RIGHT,
                                        BUTTON_FIRE,
                                        BUTTON_UP | BUTTON_LEFT};
    const uint8_t pad = roll() < 200 ? 0 : 1 + (roll() & 1);
    const Buttons buttons = roll() < 4 ? roll() >> 1 : PRESSES[roll() >> 4];

    if (!frames) {
        settings[SETTING_MODE] = mode;
        settings[SETTING_RIVAL] = (uint8_t)(seed % RIVALS);
        settings[SETTING_WINS] = 0; /* so that matches end */
        settings[SETTING_BLAST] = 1;
        settings[SETTING_SEAT + 2] = 1;
    }
    if (roll() < 64)
        host_hold(pad, buttons);
    ++frames;
    if (frames % PRINT_EVERY == 0)
        (void)printf("%u %u\n", frames, host_trace);
    if (frames == FRAMES)
        exit(EXIT_SUCCESS);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        (void)fputs("usage: monkey SEED MODE\n", stderr);
        return 2;
    }
    dice = seed = (uint16_t)strtoul(argv[1], NULL, 10);
    mode = (uint8_t)(strtoul(argv[2], NULL, 10) % (MODE_ARCADE + 1));
    /* cc65's layout of the records must be the host's, and both must fill a slot. */
    (void)printf("%d\n", (int)sizeof(Records) - STORAGE_SIZE);
    game_main();
    return EXIT_FAILURE;
}
