/*
 * Writes the C64's address decoder, which MAME loads as a ROM, to standard output.
 *
 * The chip is an 82S100: 48 products of 16 inputs, summed into 8 outputs. The products here follow
 * from the machine's documented memory maps. MAME's file is a count of fuses, then a bit for each.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { INPUTS = 16, OUTPUTS = 8, PRODUCTS = 48 };
enum { FUSES = PRODUCTS * (2 * INPUTS + OUTPUTS) + OUTPUTS };

/* The outputs, as bits. To select any chip is also to switch the RAM off. */
enum {
    NO_RAM = 0x01,
    BASIC = 0x02 | NO_RAM,
    KERNAL = 0x04 | NO_RAM,
    FONT = 0x08 | NO_RAM,
    COLOUR_WRITE = 0x10,
    IO = 0x20 | NO_RAM,
    CARTRIDGE_LOW = 0x40 | NO_RAM,
    CARTRIDGE_HIGH = 0x80 | NO_RAM
};

/*
 * The levels that a product needs, with a dot for either, in the order of the chip's pins:
 * CAS | LORAM HIRAM CHAREN | VA14 | A15 to A12 | BA AEC R/W | EXROM GAME | VA13 VA12.
 * AEC is low while the processor has the bus. EXROM high with GAME low is the Ultimax map.
 */
typedef struct {
    const char *levels;
    uint8_t outputs;
} Product;

static const Product DECODER[] = {
    {". 11. . 101. .01 .1 ..", BASIC},
    {". .1. . 111. .01 .1 ..", KERNAL},
    {". .1. . 111. .01 0. ..", KERNAL},
    {". 1.0 . 1101 .01 .1 ..", FONT},
    {". .10 . 1101 .01 .1 ..", FONT},
    {". .10 . 1101 .01 0. ..", FONT},
    {". ... 1 .... .1. .1 01", FONT},
    {". ... 1 .... .1. 0. 01", FONT},
    /* A read of I/O waits for the bus, for it can have side effects. A write does not. */
    {". 1.1 . 1101 101 .. ..", IO},
    {". .11 . 1101 101 .. ..", IO},
    {". ... . 1101 101 10 ..", IO},
    {". 1.1 . 1101 .00 .. ..", IO},
    {". .11 . 1101 .00 .. ..", IO},
    {". ... . 1101 .00 10 ..", IO},
    {"0 ... . 1101 .00 .. ..", COLOUR_WRITE},
    {". 11. . 100. .01 0. ..", CARTRIDGE_LOW},
    {". ... . 100. .0. 10 ..", CARTRIDGE_LOW},
    {". .1. . 101. .01 00 ..", CARTRIDGE_HIGH},
    {". ... . 111. .0. 10 ..", CARTRIDGE_HIGH},
    {". ... . .... .1. 10 11", CARTRIDGE_HIGH},
    /* The Ultimax map has RAM in its first 4 KB alone. */
    {". ... . 0..1 ... 10 ..", NO_RAM},
    {". ... . 0.1. ... 10 ..", NO_RAM},
    {". ... . 01.. ... 10 ..", NO_RAM},
    {". ... . 101. ... 10 ..", NO_RAM},
    {". ... . 1100 ... 10 ..", NO_RAM},
    {"1 ... . .... ... .. ..", NO_RAM},
};

enum { USED_PRODUCTS = sizeof DECODER / sizeof DECODER[0] };

static uint8_t fuses[FUSES / 8];
static unsigned fuse_count;

/* A whole fuse connects, and is written as 0. */
static void add_fuse(int whole)
{
    if (!whole)
        fuses[fuse_count / 8] |= (uint8_t)(1U << fuse_count % 8);
    ++fuse_count;
}

static void add_product(const Product *product)
{
    for (const char *level = product->levels; *level; ++level) {
        if (*level != ' ') {
            add_fuse(*level == '0');
            add_fuse(*level == '1');
        }
    }
    for (unsigned output = 0; output < OUTPUTS; ++output)
        add_fuse(product->outputs >> output & 1);
}

int main(void)
{
    static const Product UNUSED = {". ... . .... ... .. ..", 0};
    static const uint8_t HEADER[] = {0, 0, FUSES >> 8, FUSES & 0xff};

    for (unsigned product = 0; product < PRODUCTS; ++product)
        add_product(product < USED_PRODUCTS ? &DECODER[product] : &UNUSED);
    /* Every output is inverted but the first, whose pin enables the RAM when low. */
    for (unsigned output = 0; output < OUTPUTS; ++output)
        add_fuse(output == 0);

    if (!fwrite(HEADER, sizeof HEADER, 1, stdout) || !fwrite(fuses, sizeof fuses, 1, stdout))
        return EXIT_FAILURE;
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
