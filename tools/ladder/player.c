#include "player.h"

#include "../bot/levels.h"
#include "ai/search/marks.h"
#include "game/round.h"
#include "sampler.h"

#include <string.h>

static const char COMMAND_PREFIX[] = "cmd:";

static const struct {
    const char *name;
    Searcher searcher;
} REFERENCES[] = {
    {"voronoi", {.rounds = 1, .head_on = HEAD_ON_SHY, .cell_value = 1}},
    {"voronoi2", {.rounds = 2, .head_on = HEAD_ON_SHY, .cell_value = 1}},
    {"voronoi3", {.rounds = 3, .head_on = HEAD_ON_SHY, .cell_value = 1}},
    {"ab5", {.rounds = 5, .head_on = HEAD_ON_SHY, .cell_value = 1}},
    {"bold", {.rounds = 2, .cell_value = 1}},
    {"rammer", {.rounds = 2, .cell_value = 1, .rams = true}},
};

static const Searcher *searcher_named(const char *name)
{
    for (size_t i = 0; i != sizeof REFERENCES / sizeof *REFERENCES; ++i)
        if (!strcmp(name, REFERENCES[i].name))
            return &REFERENCES[i].searcher;
    return strcmp(name, "chambers") ? NULL : &SEARCHER_CHAMBERS;
}

bool player_named(const char *name, Player *player)
{
    *player = (Player){.level = level_named(name),
                       .searcher = searcher_named(name),
                       .brain = brain_rider_named(name)};
    if (player->brain.name) {
        player->kind = PLAYER_BRAIN;
    } else if (player->searcher) {
        player->kind = PLAYER_SEARCHER;
    } else if (!strcmp(name, "sampler")) {
        player->kind = PLAYER_SAMPLER;
    } else if (!strcmp(name, "person")) {
        player->kind = PLAYER_PERSON;
    } else if (!strncmp(name, COMMAND_PREFIX, strlen(COMMAND_PREFIX))) {
        player->kind = PLAYER_COMMAND;
        player->command.line = name + strlen(COMMAND_PREFIX);
    }
    return player->kind != PLAYER_LEVEL || player->level != LEVEL_PERSON;
}

void player_begin(Player *player)
{
    player->stamp = 0;
    if (player->command.line)
        command_start(&player->command);
}

/* The protocol does not say which move a rider starts, so its first move is no reversal. */
static Heading steer_command(Player *player, uint8_t seat)
{
    const Heading heading = command_steer(&player->command, seat);

    if (!round_ticks && heading == REVERSE_OF(rider_heading[seat]))
        rider_heading[seat] = heading;
    return heading;
}

/* Each thinks alone, with the whole budget, as it does against a person. */
static Heading steer_rider(Player *player, uint8_t seat)
{
    if (marks_stamp != player->stamp)
        marks_wipe(); /* or it would pay to clear its opponent's floods */
    ai_level[seat] = player->kind == PLAYER_BRAIN ? LEVEL_CHAMPION : player->level;
    ai_level[!seat] = LEVEL_PERSON;
    if (player->kind == PLAYER_BRAIN)
        brain_rider_think(&player->brain, seat);
    else
        ai_think();
    player->stamp = marks_stamp;
    return rider_intent[seat];
}

Heading player_steer(Player *player, const Bitboard *floor, uint8_t seat, Dice *dice)
{
    switch (player->kind) {
    case PLAYER_SEARCHER:
        return searcher_steer(player->searcher, floor, seat, dice);
    case PLAYER_SAMPLER:
        return sampler_steer(floor, seat, dice);
    case PLAYER_PERSON:
        return person_steer(&player->person, seat, dice);
    case PLAYER_COMMAND:
        return steer_command(player, seat);
    default:
        return steer_rider(player, seat);
    }
}

void player_end(Player *player)
{
    if (player->command.line)
        command_stop(&player->command);
}
