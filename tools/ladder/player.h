/* Whoever can take a seat on the ladder. */
#ifndef LADDER_PLAYER_H
#define LADDER_PLAYER_H

#include "../bot/brains.h"
#include "ai/ai.h"
#include "command.h"
#include "person.h"
#include "searcher.h"

typedef enum {
    PLAYER_LEVEL,
    PLAYER_BRAIN,
    PLAYER_SEARCHER,
    PLAYER_SAMPLER,
    PLAYER_PERSON,
    PLAYER_COMMAND
} PlayerKind;

typedef struct {
    Person person;
    PlayerKind kind;
    Level level;
    const Searcher *searcher;
    BrainRider brain;
    Command command;
    uint8_t stamp; /* marks_stamp, as its last move left it */
} Player;

/* Returns false for a name that --help does not give. */
bool player_named(const char *name, Player *player);

void player_begin(Player *player);
Heading player_steer(Player *player, const Bitboard *floor, uint8_t seat, Dice *dice);
void player_end(Player *player);

#endif
