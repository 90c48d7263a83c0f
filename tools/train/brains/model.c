#include "model.h"

#include <stdlib.h>
#include <string.h>

enum { WORD_SIZE = 16, PERCENT = 100 };

const char *const MODEL_NAMES[BRAIN_KINDS] = {"flat", "deep"};

/* clang-format off */
static const Brain SHAPES[BRAIN_KINDS] = {
    {.neurons = 11, .rim_neurons = 2, .layer_end = {8, 11}, .first_target = {0, 3, 11},
     .target = {8, 9, 10,
                0, 1, 2, 3, 4, 5, 6, 7}},
    {.neurons = 39, .rim_neurons = 4, .layer_end = {20, 30, 36, 39}, .first_target = {0, 13, 27, 48, 48},
     .target = {20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 36, 37, 38,
                12, 13, 14, 15, 16, 17, 18, 19, 30, 31, 32, 33, 34, 35,
                12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 36, 37, 38}}};
/* clang-format on */

Model model_blank(int kind)
{
    return (Model){.shape = SHAPES[kind]};
}

void model_use(const Model *model)
{
    brain = model->shape;
    brain.sight = model->sight;
    brain.synapses = model->synapses;
    brain.bias = model->bias;
    brain.tracks = model->tracks;
    brain.evidence = model->evidence;
}

int model_layer(const Model *model, int neuron)
{
    int layer = 0;

    while (neuron >= model->shape.layer_end[layer])
        ++layer;
    return layer;
}

int model_inputs(const Model *model, int neuron)
{
    if (neuron >= model->shape.layer_end[0])
        return 0;
    return neuron < model->shape.rim_neurons ? INPUTS : INPUT_RIM;
}

int model_sight_at(const Model *model, int neuron)
{
    const int wide = neuron < model->shape.rim_neurons ? neuron : model->shape.rim_neurons;

    return neuron / 2 * INPUT_RIM + wide / 2 * (INPUTS - INPUT_RIM);
}

int model_fan(const Model *model, int neuron)
{
    const uint8_t *first = &model->shape.first_target[model_layer(model, neuron)];

    return first[1] - first[0];
}

const uint8_t *model_targets(const Model *model, int neuron)
{
    return &model->shape.target[model->shape.first_target[model_layer(model, neuron)]];
}

int model_synapses_at(const Model *model, int neuron)
{
    int at = 0;

    while (neuron--)
        at += model_fan(model, neuron);
    return at;
}

int model_sight(const Model *model, int neuron, int input)
{
    const int pair = model->sight[model_sight_at(model, neuron) + input];

    return (pair >> neuron % 2 * 4 & 0x0f) - WEIGHT_ZERO;
}

void model_set_sight(Model *model, int neuron, int input, int weight)
{
    uint8_t *pair = &model->sight[model_sight_at(model, neuron) + input];
    const int shift = neuron % 2 * 4;

    *pair = (uint8_t)((*pair & 0xf0 >> shift) | (weight + WEIGHT_ZERO) << shift);
}

void model_write(const Model *model, FILE *file)
{
    for (int neuron = 0; neuron != model->shape.neurons; ++neuron) {
        (void)fprintf(file, "neuron %d bias %d tracks %d evidence %d\n  sees", neuron,
                      model->bias[neuron], model->tracks[neuron], model->evidence[neuron]);
        for (int input = 0; input != model_inputs(model, neuron); ++input)
            (void)fprintf(file, "%s %2d", input && input % 32 == 0 ? "\n      " : "",
                          model_sight(model, neuron, input));
        (void)fputs("\n  feeds", file);
        for (int i = 0; i != model_fan(model, neuron); ++i)
            (void)fprintf(file, " %2d",
                          model->synapses[model_synapses_at(model, neuron) + i] - WEIGHT_ZERO);
        (void)fputc('\n', file);
    }
}

typedef struct {
    FILE *file;
    const char *path;
    int neuron;
    char word[WORD_SIZE];
} Reader;

static _Noreturn void refuse(const Reader *reader, const char *wanted)
{
    (void)fprintf(stderr, "%s: neuron %d: expected %s, but found %s\n", reader->path,
                  reader->neuron, wanted, *reader->word ? reader->word : "the end");
    exit(EXIT_FAILURE);
}

static void next_word(Reader *reader)
{
    if (fscanf(reader->file, "%15s", reader->word) != 1)
        *reader->word = '\0';
}

static Reader *after(Reader *reader, const char *word)
{
    next_word(reader);
    if (strcmp(reader->word, word) != 0)
        refuse(reader, *word ? word : "the end");
    return reader;
}

static int number(Reader *reader, int least, int most)
{
    char wanted[64];
    char *end;

    next_word(reader);
    const long value = strtol(reader->word, &end, 10);
    if (end == reader->word || *end || value < least || value > most) {
        (void)snprintf(wanted, sizeof wanted, "a number from %d to %d", least, most);
        refuse(reader, wanted);
    }
    return (int)value;
}

static void read_neuron(Reader *reader, Model *model, int neuron)
{
    reader->neuron = neuron;
    (void)number(after(reader, "neuron"), neuron, neuron);
    model->bias[neuron] = (int8_t)number(after(reader, "bias"), INT8_MIN, INT8_MAX);
    model->tracks[neuron] = (uint8_t)number(after(reader, "tracks"), 0, INPUTS - 1);
    if (model->tracks[neuron] >= MEASURES && model->tracks[neuron] < INPUT_CLOSE_UP)
        refuse(reader, "a gauge or a cell of the close-up");
    model->evidence[neuron] = (int8_t)number(after(reader, "evidence"), -PERCENT, PERCENT);
    (void)after(reader, "sees");
    for (int input = 0; input != model_inputs(model, neuron); ++input)
        model_set_sight(model, neuron, input, number(reader, LEAST_WEIGHT, MOST_WEIGHT));
    (void)after(reader, "feeds");
    for (int i = 0; i != model_fan(model, neuron); ++i)
        model->synapses[model_synapses_at(model, neuron) + i] =
            (uint8_t)(number(reader, LEAST_WEIGHT, MOST_WEIGHT) + WEIGHT_ZERO);
}

Model model_read(int kind, const char *path)
{
    Model model = model_blank(kind);
    Reader reader = {.file = fopen(path, "r"), .path = path};

    if (!reader.file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    for (int neuron = 0; neuron != model.shape.neurons; ++neuron)
        read_neuron(&reader, &model, neuron);
    (void)after(&reader, "");
    (void)fclose(reader.file);
    return model;
}
