#include "weights_file.h"

#include <stdlib.h>

enum { WEIGHTS = SENSE_ROWS * NET_UNITS, WEIGHTS_A_LINE = 16 };

void weights_file_read(const char *path, float weights[SENSE_ROWS][NET_UNITS])
{
    FILE *file = fopen(path, "r");
    char word[64];
    int count = 0;

    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    while (fscanf(file, "%*[ ,{}\r\n\t]") != EOF && fscanf(file, "%63[^ ,{}\r\n\t]", word) == 1) {
        char *end;
        const long weight = strtol(word, &end, 10);

        if (!*end && count++ < WEIGHTS)
            weights[(count - 1) % SENSE_ROWS][(count - 1) / SENSE_ROWS] = (float)weight;
    }
    (void)fclose(file);
    if (count != WEIGHTS) {
        (void)fprintf(stderr, "%s: expected %d weights, but found %d\n", path, WEIGHTS, count);
        exit(EXIT_FAILURE);
    }
}

void weights_file_write(FILE *file, const float *weights)
{
    (void)fputs("/* Written by `make train`. */\n#include \"ai/champion/net.h\"\n\n"
                "/* clang-format off */\nconst int8_t NET_WEIGHTS[NET_UNITS][SENSE_ROWS] = {\n",
                file);
    for (int unit = 0; unit != NET_UNITS; ++unit) {
        for (int row = 0; row != SENSE_ROWS; ++row) {
            const char *before = row % WEIGHTS_A_LINE ? "," : ",\n     ";

            (void)fprintf(file, "%s%4d", row ? before : "    {",
                          (int8_t)(int)weights[row * NET_UNITS + unit]);
        }
        (void)fputs("},\n", file);
    }
    (void)fputs("};\n/* clang-format on */\n", file);
}
