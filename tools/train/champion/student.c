/*
 * Champion's network as a student. The shipped rider does everything but score its moves: this file
 * takes the place of net.c. Each whole weight has a real shadow that takes the small steps.
 */
#include "../student.h"

#include "../adam.h"
#include "ai/ai.h"
#include "ai/search/moves.h"
#include "weights_file.h"

static const float POINTS_PER_LOGIT = 10;
static const float SAFE_SUM = 105; /* beyond this, a unit is pushed back from wrapping */
static const float WRAP_FEAR = .02F;

typedef union {
    float row[SENSE_ROWS][NET_UNITS];
    float all[SENSE_ROWS * NET_UNITS];
} Table;

static Table shadow, whole, slope, mean, square, pace;
static Adam adam = {shadow.all, slope.all, mean.all, square.all, pace.all, SENSE_ROWS *NET_UNITS,
                    0};
static float sums[MOVES][NET_UNITS]; /* of the last moment scored */
static Moment *observed;

static void round_weights(void)
{
    for (int i = 0; i != adam.count; ++i)
        whole.all[i] = rintf(shadow.all[i]);
}

static void begin(const char *path, Dice *dice)
{
    if (path)
        weights_file_read(path, shadow.row);
    for (int row = 1; row != SENSE_ROWS; ++row) {
        const float lift = row <= SENSE_LAST_ROW[SENSE_TURN + 1] ? 3 : 0; /* so no unit is dead */

        for (int unit = 0; unit != NET_UNITS; ++unit) {
            pace.row[row][unit] = 1;
            if (!path)
                shadow.row[row][unit] = lift + maths_scatter(dice, 1);
        }
    }
    round_weights();
}

/* Only notes the senses: the trainer draws the move afterwards. */
uint16_t net_evaluate(void)
{
    observed->open[move] = true;
    observed->heading[move] = move_heading;
    for (int i = 0; i != SENSES; ++i) {
        uint8_t row = SENSE_LAST_ROW[i + 1];

        while (row != SENSE_LAST_ROW[i] && sense[i] < SENSE_THRESHOLD[row])
            --row;
        observed->seen.rows[move][i] = row == SENSE_LAST_ROW[i] ? 0 : row;
    }
    return NET_EVEN;
}

static float sign_of(int unit)
{
    return (float)(1 - 2 * (unit & 1));
}

static float score_option(const uint8_t rows[SENSES], float *restrict sum)
{
    float points = 0;

    for (int unit = 0; unit != NET_UNITS; ++unit)
        sum[unit] = 0;
    for (int i = 0; i != SENSES; ++i)
        for (int unit = 0; unit != NET_UNITS; ++unit)
            sum[unit] += whole.row[rows[i]][unit];
    for (int unit = 0; unit != NET_UNITS; ++unit)
        points += sign_of(unit) * fmaxf(sum[unit], 0);
    return points;
}

static void score(const Moment *moment, float logits[MOVES])
{
    for (int i = 0; i != MOVES; ++i)
        logits[i] =
            moment->open[i] ? score_option(moment->seen.rows[i], sums[i]) / POINTS_PER_LOGIT : 0;
}

/* The critic sees the senses of the likeliest move. */
static bool observe(uint8_t seat, Moment *moment)
{
    float logits[MOVES];
    int best = -1;

    observed = moment;
    ai_level[seat] = LEVEL_CHAMPION;
    ai_level[!seat] = LEVEL_PERSON;
    ai_think();
    score(moment, logits);
    for (int i = 0; i != MOVES; ++i)
        if (moment->open[i] && (best < 0 || logits[i] > logits[best]))
            best = i;
    for (int i = 0; best >= 0 && i != SENSES; ++i)
        moment->critic.input[moment->critic.lit++] = moment->seen.rows[best][i];
    return best >= 0;
}

static void add_gradients(const Moment *moment, const float gain[MOVES])
{
    for (int i = 0; i != MOVES; ++i) {
        float by_unit[NET_UNITS];

        if (!moment->open[i])
            continue;
        for (int unit = 0; unit != NET_UNITS; ++unit) {
            const float sum = sums[i][unit];
            const float excess = sum - maths_clamp(sum, -SAFE_SUM, SAFE_SUM);

            by_unit[unit] = (sum > 0 ? gain[i] * sign_of(unit) : 0) - WRAP_FEAR * excess;
        }
        for (int at = 0; at != SENSES; ++at)
            for (int unit = 0; unit != NET_UNITS; ++unit)
                slope.row[moment->seen.rows[i][at]][unit] += by_unit[unit];
    }
}

static void learn(float rate)
{
    adam_step(&adam, rate);
    round_weights();
}

static void write(const Moment *moments, int count, FILE *file)
{
    (void)moments;
    (void)count;
    weights_file_write(file, whole.all);
}

const Student STUDENT_CHAMPION = {"champion",
                                  {.partners = {2, 4, 4, 4, 28, 14, 4, 18, 22},
                                   .floors = {56, 24, 12, 8},
                                   .fast = 25,
                                   .odd_budget = 12,
                                   .passes = 4,
                                   .thrift = 1,
                                   .rate = .012F,
                                   .curiosity = .003F},
                                  begin,
                                  observe,
                                  score,
                                  add_gradients,
                                  learn,
                                  write};
