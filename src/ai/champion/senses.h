/*
 * The inputs of Champion's network for one move. Each is measured from the cell that the move
 * enters, facing along it. The arena is mirrored so that the nearest rival is always to one hand:
 * "near" is toward it, and "far" away from it. A ray is a count of floor cells in a straight line.
 */
#ifndef AI_CHAMPION_SENSES_H
#define AI_CHAMPION_SENSES_H

#include <stdint.h>

enum {
    SENSE_TURN, /* away from the rival, straight on, or toward it */
    SENSE_RIVAL_AHEAD,
    SENSE_RIVAL_ASIDE,
    SENSE_RIVAL_BEARING, /* how much more ahead or behind than aside */
    SENSE_RIVAL_DISTANCE,
    SENSE_RIVAL_PARITY,
    SENSE_RIVAL_HEADING,
    SENSE_RIVAL_RAY_AHEAD,
    SENSE_RIVAL_RAY_NEAR,
    SENSE_RIVAL_RAY_FAR,
    SENSE_RIVAL_RAY_BEHIND,
    SENSE_CORNER_AHEAD_NEAR,
    SENSE_CORNER_AHEAD_FAR,
    SENSE_CORNER_BEHIND_NEAR,
    SENSE_CORNER_BEHIND_FAR,
    SENSE_RANK,
    SENSE_RAY_AHEAD,
    SENSE_RAY_NEAR,
    SENSE_RAY_FAR,
    SENSE_FRONTIER_AHEAD,
    SENSE_FRONTIER_NEAR,
    SENSE_BORDER_AHEAD,
    SENSE_BORDER_NEAR,
    SENSE_LEAD, /* in room and ties together, over the rival's best move */
    SENSE_ROOM_LOST,
    SENSE_ROOM_LEFT_BEHIND,
    SENSE_KEPT,
    SENSE_TIED,
    SENSE_TIES_LOST,
    SENSE_RIVAL_TIES_LOST,
    SENSE_UNFINISHED,
    SENSE_RIVAL_FLINCHES,
    SENSES
};

enum { SENSE_ROWS = 120 };

extern uint8_t sense[SENSES];

/* A sense has the rows after SENSE_LAST_ROW[it], up to SENSE_LAST_ROW[it + 1]. */
extern const uint8_t SENSE_LAST_ROW[SENSES + 1];

/* The least value of its sense that picks a row. */
extern const uint8_t SENSE_THRESHOLD[SENSE_ROWS];

/* Looks at the nearest rival, once for all the moves. */
void senses_of_rival(void);

/* Fills sense[] for the selected move. The marks must hold the Voronoi search's labels. */
void senses_of_move(void);

#endif
