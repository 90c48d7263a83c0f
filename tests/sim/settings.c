#include "settings.h"

#include "ai/ai.h"
#include "arcade.h"
#include "game/catalogue.h"
#include "game/layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint16_t settings_seed = 1;
uint8_t settings_rounds = 1;
uint16_t settings_ticks = 1000;

static const char *word;

static void refuse(const char *cause)
{
    (void)fprintf(stderr, "%s: %s\n", word, cause);
    exit(2);
}

static uint8_t is_named(const char *name)
{
    const size_t length = strlen(name);

    return !strncmp(word, name, length) && word[length] == '=';
}

static uint16_t number(uint16_t most)
{
    const char *const digits = strchr(word, '=') + 1;
    char *end;
    const unsigned long value = strtoul(digits, &end, 10);

    if (end == digits || *end || value > most)
        refuse("not a number in this setting's range");
    return (uint16_t)value;
}

static void read_levels(const char *levels)
{
    static const char NUMBERS[LEVELS + 1] = "018293";
    const size_t riders = strlen(levels);
    const char *level;
    uint8_t seat;

    if (riders < MIN_RIDERS || riders > MAX_RIDERS)
        refuse("a match has two to four riders");
    rules.riders = (uint8_t)riders;
    for (seat = 0; seat != rules.riders; ++seat) {
        level = strchr(NUMBERS, levels[seat]);
        if (!level && levels[seat] != 'p')
            refuse("no such level");
        ai_level[seat] = level ? (Level)(level - NUMBERS) : LEVEL_PERSON;
    }
}

static void read_word(void)
{
    if (is_named("seed"))
        settings_seed = number(UINT16_MAX);
    else if (is_named("rounds"))
        settings_rounds = (uint8_t)number(UINT8_MAX);
    else if (is_named("ticks"))
        settings_ticks = number(UINT16_MAX);
    else if (is_named("levels"))
        read_levels(strchr(word, '=') + 1);
    else if (is_named("mode"))
        rules.mode = (Mode)number(MODES - 1);
    else if (is_named("arcade"))
        arcade_choose((uint8_t)number(ALL_PICKUPS));
    else if (is_named("speed"))
        rules.speed = (Speed)number(SPEEDS - 1);
    else if (is_named("wins"))
        rules.wins = (uint8_t)number(MAX_WINS);
    else if (is_named("layout"))
        rules.layout = (uint8_t)number((uint16_t)(layout_count - 1));
    else if (is_named("wide"))
        rules.wide = (uint8_t)number(1);
    else if (is_named("teams"))
        rules.teams = (uint8_t)number(1);
    else if (is_named("vanish"))
        rules.vanish = (uint8_t)number(1);
    else if (is_named("blast"))
        rules.blast = (uint8_t)number(1);
    else
        refuse("no such setting");
}

void settings_read(int argc, char **argv)
{
    int index;

    rules.speed = SPEED_NORMAL;
    rules.wins = MAX_WINS;
    read_levels("11");
    for (index = 1; index < argc; ++index) {
        word = argv[index];
        read_word();
    }
}
