/* usage: fuzz.bin [COUNT]. Hostile bytes, under the sanitisers. */
#include "check.h"
#include "meddler.h"
#include "menus.h"
#include "variety.h"

#include <stdio.h>
#include <stdlib.h>

/*
 * In frames. To leave, a player may have to sit out the terms' page and a countdown, and then
 * pause.
 */
enum { LONGEST_WAIT = 600, LONGEST_VISIT = 2000 };

static uint32_t count = 3000;
static uint64_t luck;
static uint32_t odds;
static bool (*honest_receive)(const Machine *, uint8_t *);

static uint8_t any_byte(void)
{
    static const uint8_t EDGES[] = {0,    1,    2,    3,    4,    5,    7,   8,
                                    0x0c, 0x3f, 0x80, 0xc0, 0xdb, 0xfe, 0xff};

    if (random_below(&luck, 2))
        return EDGES[random_below(&luck, sizeof EDGES)];
    return (uint8_t)random_below(&luck, 256);
}

static void forge(Packet *packet)
{
    if (random_below(&luck, odds))
        return;
    if (random_below(&luck, 3)) {
        packet->bytes[random_below(&luck, (uint32_t)packet->length)] = any_byte();
        return;
    }
    const size_t length = random_below(&luck, 40);
    for (size_t at = random_below(&luck, 4) ? packet->length : 0; at < length; ++at)
        packet->bytes[at] = any_byte();
    packet->length = length;
}

/* The terms are a call's two long packets, and a chance in `odds` would seldom reach them. */
static void forge_terms(Packet *packet)
{
    if (packet->length >= 15 && random_below(&luck, 2))
        packet->bytes[4 + random_below(&luck, (uint32_t)packet->length - 4)] = any_byte();
}

/* With odds of 1, the line never falls silent. */
static bool receive_noise(const Machine *machine, uint8_t *byte)
{
    static const char *const WORDS[] = {"\rCONNECT\r", "\rOK\r", "\rRING\r", "\rNO CARRIER\r"};
    static const char *word = "";

    if (!*word && random_below(&luck, odds))
        return honest_receive(machine, byte);
    if (!*word && !random_below(&luck, 200))
        word = WORDS[random_below(&luck, 4)];
    *byte = *word ? (uint8_t)*word++ : any_byte();
    return true;
}

static bool survives(uint32_t seed)
{
    bool sound = EXPECT(play_scripts(&(Faults){.baud = 9600}, seed));

    for (unsigned end = 0; end != ENDS; ++end) {
        const Story *story = &pair[end].story;

        sound &= EXPECT(story->status != LINK_UP && story->status < LINK_STATUSES);
        sound &= EXPECT(story->ended_at_frame <= pair[end].script.leave_at_frame + LONGEST_WAIT);
        sound &= EXPECT(story->foreign_moves == 0);
    }
    if (!sound)
        printf("at seed %u\n", seed);
    return sound;
}

/* Returns the statuses that were seen, a bit each. */
static unsigned fuzz(void (*arm)(void), uint32_t runs)
{
    unsigned statuses = 0;

    for (uint32_t seed = 0; seed != runs; ++seed) {
        luck = seed;
        vary_scripts(&luck);
        for (unsigned end = 0; end != ENDS; ++end)
            pair[end].script.leave_at_frame = 1 + random_below(&luck, LONGEST_VISIT);
        arm();
        if (!survives(seed))
            break;
        statuses |= 1U << pair[0].story.status | 1U << pair[1].story.status;
    }
    return statuses;
}

static void arm_forger(void (*alter)(Packet *))
{
    for (unsigned end = 0; end != ENDS; ++end) {
        pair[end].script.line = LINE_CABLE;
        meddle(end, alter);
    }
}

static void arm_packets(void)
{
    odds = 1U << random_below(&luck, 7);
    arm_forger(forge);
}

static void arm_terms(void)
{
    arm_forger(forge_terms);
}

static void arm_noise(void)
{
    odds = 1U << random_below(&luck, 8);
    honest_receive = pair[0].receive;
    pair[random_below(&luck, ENDS)].receive = receive_noise;
}

static bool has(unsigned statuses, LinkStatus status)
{
    return statuses >> status & 1;
}

static void forged_packets_do_no_harm(void)
{
    const unsigned seen = fuzz(arm_packets, count);

    EXPECT(has(seen, LINK_MISMATCH) && has(seen, LINK_NONSENSE) && has(seen, LINK_OTHER_VERSION));
}

static void forged_terms_do_no_harm(void)
{
    const unsigned seen = fuzz(arm_terms, count);

    EXPECT(has(seen, LINK_NONSENSE) && has(seen, LINK_OTHER_ARENA));
}

static void noise_does_no_harm(void)
{
    const unsigned seen = fuzz(arm_noise, (count + 2) / 3);

    EXPECT(has(seen, LINK_QUIT) && has(seen, LINK_LEFT));
}

int main(int arguments, char **argument)
{
    if (arguments == 2)
        count = (uint32_t)strtoul(argument[1], NULL, 10);
    RUN(forged_packets_do_no_harm);
    RUN(forged_terms_do_no_harm);
    RUN(noise_does_no_harm);
    return report_cases();
}
