/* Whoever can take a seat on the ladder. */
#ifndef LADDER_PLAYER_H
#define LADDER_PLAYER_H

#include "../bot/brains.h"
#include "ai/ai.h"
#include "command.h"
#include "searcher.h"

typedef struct {
    Level level;              /* one of the game's riders, or LEVEL_PERSON and then */
    const Searcher *searcher; /* a reference opponent, or NULL and then */
    BrainRider brain;         /* a brain, or one with no name and then */
    Command command;
} Player;

/* A level, a brain, a reference opponent, or "cmd:" and a command line. Returns false for any other
 * name. */
bool player_named(const char *name, Player *player);

void player_begin(Player *player);
Heading player_steer(Player *player, const Bitboard *floor, uint8_t seat, Dice *dice);
void player_end(Player *player);

#endif
