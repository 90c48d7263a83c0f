#include "player.h"

#include "../bot/levels.h"
#include "ai/search/marks.h"
#include "game/round.h"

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

bool player_named(const char *name, Player *player)
{
    *player = (Player){.level = level_named(name), .brain = brain_rider_named(name)};
    for (size_t i = 0; i != sizeof REFERENCES / sizeof *REFERENCES; ++i)
        if (!strcmp(name, REFERENCES[i].name))
            player->searcher = &REFERENCES[i].searcher;
    if (!strcmp(name, "chambers"))
        player->searcher = &SEARCHER_CHAMBERS;
    if (!strncmp(name, COMMAND_PREFIX, strlen(COMMAND_PREFIX)))
        player->command.line = name + strlen(COMMAND_PREFIX);
    return player->level != LEVEL_PERSON || player->searcher || player->brain.name ||
           player->command.line;
}

void player_begin(Player *player)
{
    if (player->command.line)
        command_start(&player->command);
}

Heading player_steer(Player *player, const Bitboard *floor, uint8_t seat, Dice *dice)
{
    if (player->searcher)
        return searcher_steer(player->searcher, floor, seat, dice);
    if (player->command.line) {
        const Heading heading = command_steer(&player->command, seat);

        /* The protocol does not say which move a rider starts, so its first move is no reversal. */
        if (!round_ticks && heading == REVERSE_OF(rider_heading[seat]))
            rider_heading[seat] = heading;
        return heading;
    }
    /* Each level thinks alone, with the whole budget, as it does against a person. */
    if (marks_stamp)
        marks_wipe(); /* or a rider would pay to clear its opponent's floods */
    ai_level[seat] = player->brain.name ? LEVEL_CHAMPION : player->level;
    ai_level[!seat] = LEVEL_PERSON;
    if (player->brain.name)
        brain_rider_think(&player->brain, seat);
    else
        ai_think();
    return rider_intent[seat];
}

void player_end(Player *player)
{
    if (player->command.line)
        command_stop(&player->command);
}
