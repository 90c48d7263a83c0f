/*
 * A match between two machines, in lockstep: only intents cross the line, and a machine waits for
 * them and never guesses. The calls come in this order:
 *
 *     link_connect
 *     for each match:    link_agree
 *       for each round:    link_begin_round
 *         until it ends:     link_start, ticks up to the end or a pause, link_stop
 *           each tick:         link_take_intents until BEAT_PLAY, the tick, link_send_intents
 *     link_end, link_hang_up
 *
 * Any call may set link_status. After that none of them waits, and the match counts for nothing.
 */
#ifndef LINK_PROTOCOL_LINK_H
#define LINK_PROTOCOL_LINK_H

#include "game/riders.h"

enum {
    LINK_VERSION = 2, /* goes up with any change to the packets, the rules or the computer riders */
    LINK_MAX_PEOPLE = 2,
    LINK_MAX_DELAY = 7,
    LINK_LOST_SECONDS = 10,
    LINK_LOADING_SECONDS = 20, /* in its place once the terms are agreed: a drive may be at work */
    LINK_ADDRESS_LENGTH = 35
};

typedef uint8_t LinkStatus;
enum {
    LINK_UP,
    LINK_QUIT, /* this side left */
    LINK_LEFT, /* the other side left */
    LINK_LOST,
    LINK_MISMATCH, /* the two games differ */
    LINK_OTHER_VERSION,
    LINK_OTHER_ARENA,
    LINK_OTHER_RULES, /* the host has chosen a feature that the guest's image lacks */
    LINK_NONSENSE,    /* sound frames, which no Lightwall would send */
    LINK_SAME_ROLE,
    LINK_NO_MODEM,
    LINK_NO_ANSWER,
    LINK_STATUSES
};
extern LinkStatus link_status;

typedef uint8_t Role;
enum { ROLE_HOST, ROLE_GUEST };
extern Role link_role;

typedef uint8_t Line;
enum {
    LINE_CABLE,
    LINE_HAYES, /* ATDThost:port dials, and ATA answers a ring */
    LINE_ZIMODEM,
    LINES
};

/* Set before link_connect(). Every wait calls it to let one frame pass, and it may end the link. */
extern void (*link_frame_hook)(void);

/* Receives and sends. While the link is up, call it every frame or every tick. */
void link_poll(void);

/* Tells the other side, and sets link_status. Does nothing if the link has ended already. */
void link_end(LinkStatus reason);

/* ---- Connecting, on an open pipe ---- */

/* Whether an address may hold a character. No other is ever passed to a modem. */
uint8_t link_is_address_character(uint8_t candidate);

/* Dials or answers, and waits for the other game. The address is `host` or `host:port`. */
void link_connect(Role role, Line line, const char *address);

/* Sees the last frames out and ends the call, in under four seconds. */
void link_hang_up(void);

/* ---- The terms of a match ---- */

/* The ticks from a press to its turn. */
extern uint8_t link_delay;

/* The seats of this side's people and of the other's, in order, and then LINK_NO_SEAT. */
enum { LINK_NO_SEAT = MAX_RIDERS };
extern uint8_t link_near_seat[LINK_MAX_PEOPLE], link_far_seat[LINK_MAX_PEOPLE];

/*
 * On the host: a computer rider's Level, to add if a seat is left over, or LEVEL_PERSON for none.
 */
extern uint8_t link_extra_rider;

/*
 * Measures the line and begins the host's match on both sides. The host has set match_seed, and
 * `rules` and ai_level[] with its own people in them. The guest's people take the seats of computer
 * riders, or new seats once there are none.
 */
void link_agree(uint8_t people);

/* ---- Riding ---- */

/* The way that each of this side's people will face once all that they have sent is played. */
extern Heading link_heading[LINK_MAX_PEOPLE];

/* Set to ask for a pause. It falls link_delay ticks later, after the same tick on both sides. */
extern uint8_t link_wants_pause;

/* Who paused the tick that was just taken. */
enum { PAUSED_NEAR = 1, PAUSED_FAR = 2 };
extern uint8_t link_paused;

/*
 * How many ticks' intents have been sent and not played. A round starts with none, and its riders
 * stand until link_delay ticks have sent theirs: even the first move is the player's own.
 */
extern uint8_t link_planned;

/* Call once the riders are spawned. */
void link_begin_round(void);

/* Waits until the other side has called it too. */
void link_meet(void);

/* Whether the other side is already waiting there. */
uint8_t link_is_awaited(void);

/* Meets before counting in: it returns on both sides at about the same moment. */
void link_start(void);

/*
 * Sends rider_intent[] of this side's people for link_delay ticks on. Follows even the last tick.
 */
void link_send_intents(void);

typedef uint8_t Beat;
enum {
    BEAT_PLAY,     /* rider_intent[] is set for all the people */
    BEAT_LATE,     /* wait a frame */
    BEAT_STALLED,  /* the same, and for long enough that the players should be told */
    BEAT_COUNT_IN, /* a stall is over, and the other side counts in too */
    BEAT_OVER
};
Beat link_take_intents(void);

/* Whether this tick takes a frame more, to keep to the pace of the other television standard. */
uint8_t link_drag(void);

/* After a round's last tick or a pause. If the link is still up, both sides have the same game. */
void link_stop(void);

#endif
