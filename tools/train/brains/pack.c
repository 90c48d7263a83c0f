/* pack-brains FLAT DEEP: prints the C source of BRAINS[], from the two brains' files. */
#include "model.h"

#include <stdlib.h>

enum { EXIT_USAGE = 2, A_LINE = 20 };

static void print_bytes(const uint8_t *bytes, int count)
{
    printf("{");
    for (int i = 0; i != count; ++i)
        printf("%s%d,", i % A_LINE ? " " : "\n    ", bytes[i]);
    printf("}");
}

static void print_array(int kind, const char *name, const void *bytes, int count)
{
    printf("static const uint8_t %s_%s[] = ", MODEL_NAMES[kind], name);
    print_bytes(bytes, count);
    puts(";");
}

static void print_weights(int kind, const Model *model)
{
    const int neurons = model->shape.neurons;

    print_array(kind, "sight", model->sight, model_sight_at(model, model->shape.layer_end[0]));
    print_array(kind, "synapses", model->synapses, model_synapses_at(model, neurons));
    print_array(kind, "bias", model->bias, neurons);
    print_array(kind, "tracks", model->tracks, neurons);
    print_array(kind, "evidence", model->evidence, neurons);
}

static void print_shape(const char *name, const Brain *shape)
{
    printf("{%s_sight, %s_synapses, (const int8_t *)%s_bias, %s_tracks,\n", name, name, name, name);
    printf("    (const int8_t *)%s_evidence, %d, %d, ", name, shape->neurons, shape->rim_neurons);
    print_bytes(shape->layer_end, sizeof shape->layer_end);
    printf(", ");
    print_bytes(shape->first_target, sizeof shape->first_target);
    printf(", ");
    print_bytes(shape->target, sizeof shape->target);
    puts("},");
}

int main(int argc, char **argv)
{
    static Model models[BRAIN_KINDS];

    if (argc != 1 + BRAIN_KINDS) {
        (void)fputs("usage: pack-brains FLAT DEEP\n", stderr);
        return EXIT_USAGE;
    }
    for (int kind = 0; kind != BRAIN_KINDS; ++kind)
        models[kind] = model_read(kind, argv[1 + kind]);
    puts("/* Made from disk/brains. */\n#include \"features/brains/network/brain.h\"\n");
    for (int kind = 0; kind != BRAIN_KINDS; ++kind)
        print_weights(kind, &models[kind]);
    puts("const Brain BRAINS[BRAIN_KINDS] = {");
    for (int kind = 0; kind != BRAIN_KINDS; ++kind)
        print_shape(MODEL_NAMES[kind], &models[kind].shape);
    puts("};");
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
