/* Proximal policy optimisation, with a teacher's values where there are any. */
#include "policy.h"

#include "maths.h"

enum { DRAW_GRAIN = 1 << 20 };

static const float TRUST = .25F; /* how far an option's odds may drift within a lesson */

static void find_odds(const Student *student, const Moment *moment, float logits[MOVES],
                      float odds[MOVES])
{
    float most = -1e9F;
    float total = 0;

    student->score(moment, logits);
    for (int i = 0; i != MOVES; ++i)
        most = moment->open[i] ? fmaxf(most, logits[i]) : most;
    for (int i = 0; i != MOVES; ++i) {
        odds[i] = moment->open[i] ? maths_exp(logits[i] - most) : 0;
        total += odds[i];
    }
    for (int i = 0; i != MOVES; ++i)
        odds[i] /= total;
}

void policy_draw(const Student *student, Moment *moment, Dice *dice)
{
    float logits[MOVES];
    float odds[MOVES];
    float lot = (float)dice_throw(dice, DRAW_GRAIN) / DRAW_GRAIN;

    find_odds(student, moment, logits, odds);
    for (uint8_t i = 0; i != MOVES && lot >= 0; ++i) {
        if (moment->open[i])
            moment->taken = i;
        lot -= odds[i];
    }
    moment->odds = odds[moment->taken];
}

void policy_study(const Student *student, const Moment *moment, float curiosity)
{
    float logits[MOVES];
    float odds[MOVES];
    float reward[MOVES]; /* for choosing each option, beside the outcome */
    float gain[MOVES];
    float mean_reward = 0;

    find_odds(student, moment, logits, odds);
    const float drift = odds[moment->taken] / moment->odds;
    const bool trusted = moment->advantage > 0 ? drift < 1 + TRUST : drift > 1 - TRUST;
    const float pull = trusted ? moment->advantage * fminf(drift, 2) : 0;

    for (int i = 0; i != MOVES; ++i) {
        reward[i] = moment->taught[i] - curiosity * logits[i]; /* the entropy's gradient */
        mean_reward += odds[i] * reward[i];
    }
    for (int i = 0; i != MOVES; ++i)
        gain[i] =
            pull * ((float)(i == moment->taken) - odds[i]) + odds[i] * (reward[i] - mean_reward);
    student->add_gradients(moment, gain);
}
