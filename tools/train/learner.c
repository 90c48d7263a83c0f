#include "learner.h"

#include <math.h>
#include <stdbool.h>

enum { CRITIC_UNITS = 64, PASSES = 3, BATCH = 512, WEIGHTS_A_LINE = 16 };

static const float CLIP = 1.25F;   /* how far one study may move the odds of a choice */
static const float SAFE_SUM = 105; /* beyond this, a unit is pushed back from wrapping */
static const float WRAP_PENALTY = .02F;
static const float CRITIC_PACE = .3F; /* of the rider's own rate */

/* The rider's weights are in logits. */
typedef struct {
    float rider[SENSE_ROWS][NET_UNITS];
    float critic[CRITIC_ROWS][CRITIC_UNITS];
    float verdict[1][CRITIC_UNITS];
} Weights;

static Weights weights, slope, mean_slope, mean_square;
static float rounded[SENSE_ROWS][NET_UNITS]; /* to whole points, which is what the rider plays by */
static int updates;

static float scatter(Dice *dice, float reach)
{
    return reach * (float)dice_between(dice, -1000, 1000) / 1000;
}

static void round_weights(void)
{
    for (int row = 1; row != SENSE_ROWS; ++row)
        for (int unit = 0; unit != NET_UNITS; ++unit)
            rounded[row][unit] = rintf(weights.rider[row][unit] * POINTS_PER_LOGIT);
}

void learner_begin(Dice *dice, int resume)
{
    for (int row = 1; row != SENSE_ROWS; ++row) {
        const float lift = row <= SENSE_LAST_ROW[SENSE_TURN + 1] ? .3F : 0; /* so no unit is dead */

        for (int unit = 0; unit != NET_UNITS; ++unit)
            weights.rider[row][unit] = resume ? (float)NET_WEIGHTS[unit][row] / POINTS_PER_LOGIT
                                              : lift + scatter(dice, .1F);
    }
    for (int unit = 0; unit != CRITIC_UNITS; ++unit) {
        weights.verdict[0][unit] = unit & 1 ? .05F : -.05F;
        for (int row = 0; row != CRITIC_ROWS; ++row)
            weights.critic[row][unit] = scatter(dice, .08F);
    }
    round_weights();
}

static float sign_of(int unit)
{
    return (float)(1 - 2 * (unit & 1));
}

static float judge(const Option *option, float *restrict sums)
{
    float points = 0;

    for (int unit = 0; unit != NET_UNITS; ++unit)
        sums[unit] = 0;
    for (int i = 0; i != option->senses; ++i)
        for (int unit = 0; unit != NET_UNITS; ++unit)
            sums[unit] += rounded[option->row[i]][unit];
    for (int unit = 0; unit != NET_UNITS; ++unit)
        points += sign_of(unit) * fmaxf(sums[unit], 0);
    return points / POINTS_PER_LOGIT;
}

static float criticise(const Option *option, float *restrict sums)
{
    float verdict = 0;

    for (int unit = 0; unit != CRITIC_UNITS; ++unit)
        sums[unit] = 0;
    for (int i = 0; i != option->senses + HINTS; ++i)
        for (int unit = 0; unit != CRITIC_UNITS; ++unit)
            sums[unit] += weights.critic[option->row[i]][unit];
    for (int unit = 0; unit != CRITIC_UNITS; ++unit)
        verdict += weights.verdict[0][unit] * fmaxf(sums[unit], 0);
    return verdict;
}

static void find_odds(const Choice *choice, float odds[MOVES], float sums[MOVES][NET_UNITS])
{
    float most = -1e9F;
    float total = 0;

    for (int i = 0; i != choice->options; ++i) {
        odds[i] = judge(&choice->option[i], sums[i]);
        most = fmaxf(most, odds[i]);
    }
    for (int i = 0; i != choice->options; ++i) {
        odds[i] = expf(fmaxf(odds[i] - most, -20));
        total += odds[i];
    }
    for (int i = 0; i != choice->options; ++i)
        odds[i] /= total;
}

float learner_judge(const Option *option)
{
    float sums[NET_UNITS];

    return judge(option, sums);
}

void learner_appraise(Choice *choice)
{
    float odds[MOVES] = {0};
    float sums[MOVES][NET_UNITS];
    float critic_sums[CRITIC_UNITS];

    find_odds(choice, odds, sums);
    choice->odds = odds[choice->taken];
    choice->expected = 0;
    for (int i = 0; i != choice->options; ++i)
        choice->expected += odds[i] * criticise(&choice->option[i], critic_sums);
}

static void blame_rider(const Option *option, const float sums[NET_UNITS], float error)
{
    float blame[NET_UNITS];

    for (int unit = 0; unit != NET_UNITS; ++unit) {
        const float excess = sums[unit] - fminf(fmaxf(sums[unit], -SAFE_SUM), SAFE_SUM);

        blame[unit] = (sums[unit] > 0 ? error * sign_of(unit) : 0) + WRAP_PENALTY * excess;
    }
    for (int i = 0; i != option->senses; ++i)
        for (int unit = 0; unit != NET_UNITS; ++unit)
            slope.rider[option->row[i]][unit] += blame[unit];
}

static void teach_rider(const Choice *choice, float curiosity)
{
    float odds[MOVES] = {0};
    float sums[MOVES][NET_UNITS];
    float surprise[MOVES];
    float entropy = 0;

    find_odds(choice, odds, sums);
    const float ratio = odds[choice->taken] / choice->odds;
    const float advantage = choice->outcome - choice->expected;
    const bool clipped = advantage > 0 ? ratio > CLIP : ratio < 1 / CLIP;
    const float pull = clipped ? 0 : advantage * fminf(ratio, 2 * CLIP);

    for (int i = 0; i != choice->options; ++i) {
        surprise[i] = -logf(odds[i]);
        entropy += odds[i] * surprise[i];
    }
    for (int i = 0; i != choice->options; ++i)
        blame_rider(&choice->option[i], sums[i],
                    pull * (odds[i] - (float)(i == choice->taken)) +
                        curiosity * odds[i] * (entropy - surprise[i]));
}

static void teach_critic(const Choice *choice)
{
    const Option *option = &choice->option[choice->taken];
    float sums[CRITIC_UNITS];
    float blame[CRITIC_UNITS];
    const float error = criticise(option, sums) - choice->outcome;

    for (int unit = 0; unit != CRITIC_UNITS; ++unit) {
        slope.verdict[0][unit] += error * fmaxf(sums[unit], 0);
        blame[unit] = sums[unit] > 0 ? error * weights.verdict[0][unit] : 0;
    }
    for (int i = 0; i != option->senses + HINTS; ++i)
        for (int unit = 0; unit != CRITIC_UNITS; ++unit)
            slope.critic[option->row[i]][unit] += blame[unit];
}

/* One step of Adam, for one row of each of the four tables. */
static void descend_row(float *restrict weight, float *restrict gradient, float *restrict mean,
                        float *restrict square, int units, float rate)
{
    for (int i = 0; i != units; ++i) {
        mean[i] += .1F * (gradient[i] - mean[i]);
        square[i] += .005F * (gradient[i] * gradient[i] - square[i]);
        weight[i] -= rate * mean[i] / (sqrtf(square[i]) + .001F);
        gradient[i] = 0;
    }
}

#define DESCEND(row, units, rate)                                                                  \
    descend_row(weights.row, slope.row, mean_slope.row, mean_square.row, units, rate)

static void descend(float rate)
{
    const float step = (float)++updates;

    rate *= sqrtf(1 - powf(.995F, step)) / (1 - powf(.9F, step));
    for (int row = 1; row != SENSE_ROWS; ++row)
        DESCEND(rider[row], NET_UNITS, rate);
    for (int row = 0; row != CRITIC_ROWS; ++row)
        DESCEND(critic[row], CRITIC_UNITS, rate * CRITIC_PACE);
    DESCEND(verdict[0], CRITIC_UNITS, rate * CRITIC_PACE);
    round_weights();
}

void learner_study(const Choice *choices, int count, float rate, float curiosity, Dice *dice)
{
    for (int seen = 1; seen <= PASSES * count; ++seen) {
        const Choice *choice = &choices[dice_throw(dice, count)];

        teach_rider(choice, curiosity);
        teach_critic(choice);
        if (seen % BATCH == 0)
            descend(rate);
    }
}

void learner_write(FILE *file)
{
    (void)fputs("/* Written by `make train-champion`. */\n#include \"ai/champion/net.h\"\n\n/* "
                "clang-format off */\n"
                "const int8_t NET_WEIGHTS[NET_UNITS][SENSE_ROWS] = {\n",
                file);
    for (int unit = 0; unit != NET_UNITS; ++unit) {
        for (int row = 0; row != SENSE_ROWS; ++row) {
            const char *before = row % WEIGHTS_A_LINE ? "," : ",\n     ";

            (void)fprintf(file, "%s%4d", row ? before : "    {", (int8_t)(int)rounded[row][unit]);
        }
        (void)fputs("},\n", file);
    }
    (void)fputs("};\n/* clang-format on */\n", file);
}
