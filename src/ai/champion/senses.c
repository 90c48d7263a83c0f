#include "ai/champion/senses.h"

#include "ai/search/head_on.h"
#include "ai/search/moves.h"
#include "ai/search/rivals.h"
#include "ai/search/voronoi.h"
#include "game/arena.h"

uint8_t sense[SENSES];

static uint8_t rival_ray[HEADINGS];
static uint8_t to_border[HEADINGS];
static uint8_t rival_share; /* half of the room and ties of its best moves */
static Heading behind, near_heading, far_heading;
static uint8_t value;

void senses_of_rival(void)
{
    Heading heading;

    probe_rider(rival_seat);
    for (heading = 0; heading != HEADINGS; ++heading) {
        value = probe_ray(heading);
        rival_ray[heading] = value;
    }
    to_border[NORTH] = rider_y[think_seat];
    to_border[WEST] = rider_x[think_seat];
    to_border[SOUTH] = arena_height;
    to_border[SOUTH] -= to_border[NORTH];
    ++to_border[SOUTH];
    to_border[EAST] = arena_width;
    to_border[EAST] -= to_border[WEST];
    ++to_border[EAST];
    rival_share = (uint8_t)((voronoi_best_room[RIVAL] + voronoi_best_tied[RIVAL]) >> 1);
    sense[SENSE_RIVAL_PARITY] = rival_distance[rival_seat] & 1;
    sense[SENSE_RIVAL_TIES_LOST] = voronoi_ties;
    sense[SENSE_RIVAL_TIES_LOST] -= voronoi_best_tied[RIVAL];
    sense[SENSE_UNFINISHED] = voronoi_unfinished & LABEL_OWN;
    sense[SENSE_RIVAL_FLINCHES] = head_on_rival_flinches[think_seat];
}

/* Decides which of left and right is "near". For a rival in line, its heading decides. */
static void face_rival(void)
{
    Heading heading = rider_heading[rival_seat];
    uint8_t turn = move;

    heading -= move_heading;
    heading &= 3;
    behind = REVERSE_OF(move_heading);
    near_heading = RIGHT_OF(move_heading);
    value = rival_toward[near_heading];
    if (value < RIVAL_ABREAST || (value == RIVAL_ABREAST && heading == 1)) {
        near_heading = REVERSE_OF(near_heading);
        heading = (Heading)-heading & 3;
        turn = (uint8_t)(MOVE_RIGHT - turn);
    }
    far_heading = REVERSE_OF(near_heading);
    sense[SENSE_TURN] = turn;
    sense[SENSE_RIVAL_HEADING] = heading;
}

static void sense_rival(void)
{
    uint8_t aside = rival_toward[near_heading];

    aside -= RIVAL_ABREAST;
    sense[SENSE_RIVAL_ASIDE] = aside;
    value = rival_toward[move_heading];
    --value;
    sense[SENSE_RIVAL_AHEAD] = value;
    if (value < RIVAL_ABREAST)
        value = (uint8_t)-value;
    sense[SENSE_RIVAL_BEARING] = value;
    sense[SENSE_RIVAL_BEARING] -= aside;
    value += aside;
    sense[SENSE_RIVAL_DISTANCE] = value ^ RIVAL_ABREAST;
    sense[SENSE_RIVAL_RAY_AHEAD] = rival_ray[move_heading];
    sense[SENSE_RIVAL_RAY_NEAR] = rival_ray[near_heading];
    sense[SENSE_RIVAL_RAY_FAR] = rival_ray[far_heading];
    sense[SENSE_RIVAL_RAY_BEHIND] = rival_ray[behind];
}

static void sense_corners(void)
{
    static const uint8_t CORNERS_AT[HEADINGS] = {0x82, 0x0a, 0x28, 0xa0};
    const uint8_t ring = probe_ring();
    const uint8_t in_front = CORNERS_AT[move_heading];

    value = CORNERS_AT[near_heading];
    value &= ring;
    sense[SENSE_CORNER_AHEAD_NEAR] = value;
    sense[SENSE_CORNER_AHEAD_NEAR] &= in_front;
    value -= sense[SENSE_CORNER_AHEAD_NEAR];
    sense[SENSE_CORNER_BEHIND_NEAR] = value;
    value = CORNERS_AT[far_heading];
    value &= ring;
    sense[SENSE_CORNER_AHEAD_FAR] = value;
    sense[SENSE_CORNER_AHEAD_FAR] &= in_front;
    value -= sense[SENSE_CORNER_AHEAD_FAR];
    sense[SENSE_CORNER_BEHIND_FAR] = value;
}

static void sense_walls(void)
{
    sense_corners();
    sense[SENSE_RANK] = move_rank[move];
    sense[SENSE_RAY_AHEAD] = probe_ray(move_heading);
    sense[SENSE_FRONTIER_AHEAD] = probe_frontier;
    sense[SENSE_RAY_NEAR] = probe_ray(near_heading);
    sense[SENSE_FRONTIER_NEAR] = probe_frontier;
    sense[SENSE_RAY_FAR] = probe_ray(far_heading);
    sense[SENSE_BORDER_AHEAD] = to_border[move_heading];
    sense[SENSE_BORDER_NEAR] = to_border[near_heading];
}

static void sense_territory(void)
{
    const uint8_t room = voronoi_room[move];
    uint16_t lead = room;

    sense[SENSE_KEPT] = voronoi_kept[move];
    sense[SENSE_ROOM_LEFT_BEHIND] = room;
    sense[SENSE_ROOM_LEFT_BEHIND] -= sense[SENSE_KEPT];
    sense[SENSE_ROOM_LOST] = voronoi_best_room[OWN];
    sense[SENSE_ROOM_LOST] -= room;
    sense[SENSE_TIED] = voronoi_tied[move];
    sense[SENSE_TIES_LOST] = voronoi_best_tied[OWN];
    sense[SENSE_TIES_LOST] -= sense[SENSE_TIED];

    lead += sense[SENSE_TIED];
    lead >>= 1;
    lead += RIVAL_ABREAST;
    lead -= rival_share;
    if (lead > UINT8_MAX)
        lead = lead & 0x8000 ? 0 : UINT8_MAX;
    sense[SENSE_LEAD] = (uint8_t)lead;
}

void senses_of_move(void)
{
    face_rival();
    sense_rival();
    sense_walls();
    sense_territory();
}
