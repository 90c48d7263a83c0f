#include "person.h"

#include "duel.h"
#include "game/arena.h"
#include "game/round.h"

#include <limits.h>
#include <stdlib.h>

enum { REACTION_MS = 250 };

/* In quarters of a cell. Turning is a bother, and a person does not quite count every cell. */
enum {
    CELL_VALUE = 4,
    TURN_COST = 3,
    EXIT_COST = 2,
    VAGUENESS = 6,
    FEAR = 3,
    TELEPORT_RELUCTANCE = 160
};

/* In ticks. */
static int lag(void)
{
    const int reaction = (REACTION_MS + TICK_MS[rules.speed] / 2) / TICK_MS[rules.speed];

    return reaction < round_ticks ? reaction : round_ticks;
}

static const Sight *last_seen(const Person *person)
{
    return &person->seen[(round_ticks - lag()) % PERSON_MEMORY];
}

/* Late turns: 1 in 700 at 200 ms, 1 in 150 at 120, and 1 in 44 at 80. */
static bool slips(Dice *dice)
{
    const int tick = TICK_MS[rules.speed];

    return dice_throw(dice, 150 * tick * tick * tick) < 120 * 120 * 120;
}

static void take_cell(Bitboard *floor, Spot spot)
{
    if (bitboard_has(floor, spot))
        bitboard_flip(floor, spot);
}

/* It knows its own trail up to now, and guesses its rivals' up to their next cell. */
static Sight believe(const Person *person, uint8_t seat)
{
    Sight belief = *last_seen(person);

    for (int tick = round_ticks - lag() + 1; tick <= round_ticks; ++tick) {
        for (int rider = 0; rider != rules.riders; ++rider) {
            const Spot ahead = spot_beside(belief.head[rider], belief.heading[rider]);

            if (rider == seat)
                belief.head[rider] = person->seen[tick % PERSON_MEMORY].head[rider];
            else if (rider_alive[rider] && bitboard_has(&belief.floor, ahead))
                belief.head[rider] = ahead;
            take_cell(&belief.floor, belief.head[rider]);
        }
    }
    for (int rider = 0; rider != rules.riders; ++rider)
        if (rider != seat && rider_alive[rider])
            take_cell(&belief.floor, spot_beside(belief.head[rider], belief.heading[rider]));
    return belief;
}

static int distance(Spot a, Spot b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static Spot nearest_rival(const Sight *belief, uint8_t seat)
{
    Spot nearest = {0};
    int least = INT_MAX;

    for (int rider = 0; rider != rules.riders; ++rider) {
        const int gap = distance(belief->head[rider], belief->head[seat]);

        if (rider != seat && rider_alive[rider] && gap < least) {
            least = gap;
            nearest = belief->head[rider];
        }
    }
    return nearest;
}

/* By how much it divides the worth of a cell that a rival could have got to unseen. */
static int fear_of(const Sight *seen, Spot spot, uint8_t seat)
{
    const int reach = (lag() + 1) * (rules.mode == MODE_TURBO ? 2 : 1);
    int fear = 1;

    for (int rider = 0; rider != rules.riders; ++rider) {
        const int gap = distance(spot, seen->head[rider]);

        if (rider != seat && rider_alive[rider] && gap <= reach)
            fear += FEAR * (reach + 1 - gap);
    }
    return fear;
}

static int value_of(const Bitboard *before, Spot spot, Spot rival)
{
    Bitboard floor = *before;
    Bitboard owned[2];

    bitboard_flip(&floor, spot);
    bitboard_divide(&floor, (Spot[]){spot, rival}, owned);
    int value = CELL_VALUE * bitboard_count(&owned[0]);
    for (Heading heading = 0; heading != HEADINGS; ++heading)
        value -= EXIT_COST * bitboard_has(&floor, spot_beside(spot, heading));
    return value;
}

/* Where an intent ends. That is the border's corner if it cannot be ridden. */
static Spot target_of(Intent intent, Spot from, uint8_t seat)
{
    const bool teleports = intent & INTENT_TELEPORT;
    const Heading heading = intent & INTENT_HEADING;

    if (heading == REVERSE_OF(rider_heading[seat]) ||
        (teleports && (rules.mode != MODE_TURBO || rider_energy[seat] < TELEPORT_COST)))
        return (Spot){0};
    for (int cells = teleports ? TELEPORT_REACH : 1; cells; --cells)
        from = spot_beside(from, heading);
    return from.x > 0 && from.y > 0 && from.x <= arena_width && from.y <= arena_height ? from
                                                                                       : (Spot){0};
}

static void look(Sight *sight)
{
    const Bitboard floor = bitboard_of_floor();

    sight->floor = floor;
    for (int rider = 0; rider != rules.riders; ++rider) {
        sight->head[rider] = (Spot){rider_x[rider], rider_y[rider]};
        sight->heading[rider] = rider_heading[rider];
    }
}

Intent person_steer(Person *person, uint8_t seat, Dice *dice)
{
    const Heading ahead = rider_heading[seat];
    Intent best = ahead;
    int most = INT_MIN;

    look(&person->seen[round_ticks % PERSON_MEMORY]);
    const Sight belief = believe(person, seat);
    const Spot rival = nearest_rival(&belief, seat);
    for (int option = 0; option != 2 * HEADINGS; ++option) {
        const Intent intent = (Intent)(option % HEADINGS | (option / HEADINGS) * INTENT_TELEPORT);
        const Spot spot = target_of(intent, belief.head[seat], seat);

        if (!bitboard_has(&belief.floor, spot))
            continue;
        const int bother =
            intent & INTENT_TELEPORT ? TELEPORT_RELUCTANCE : TURN_COST * (intent != ahead);
        const int value =
            value_of(&belief.floor, spot, rival) / fear_of(last_seen(person), spot, seat) - bother +
            dice_throw(dice, VAGUENESS);
        if (value > most) {
            most = value;
            best = intent;
        }
    }
    return slips(dice) ? ahead : best;
}
