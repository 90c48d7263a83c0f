/*
 * The pictures for a panel of 6 columns. Signals run from the top down, so ANATOMY's brain lies
 * face down: its back at the top, its crown on the left, and the cerebellum and the stem on the
 * right.
 */
#include "features/brains/panel/pictures.h"

#include "platform.h"

const uint8_t BRAIN_ROW = 1, CHARTS_ROW = 17;
const uint8_t DEPTH_COLUMN = DUEL_COLUMNS + 4, DEPTH_ROW = 17;

/* clang-format off */
const char *const BRAIN_PICTURES[BRAIN_KINDS * DRAWINGS] = {
    "\n"
    "  ^^^\n"
    " {eee#\n"
    "( |||#\n"
    "(xxxx#\n"
    "(||||-\n"
    "(xxxx)\n"
    "(||||)\n"
    "(:|||)\n"
    "(:|||)\n"
    "(.mmm)\n"
    "( |||)\n"
    " [ppp)\n"
    "  ___",

    "\n"
    "E eee\n"
    "  |||\n"
    "\n"
    "1 xxxx\n"
    "  xxxx\n"
    " :||||\n"
    " :||||\n"
    "\n"
    "M mmm\n"
    "  |||\n"
    "  ppp",

    "  ^^^\n"
    " {eee#\n"
    "(xxxx#\n"
    "(xxxx#\n"
    "(xxxx-\n"
    "(xxxx)\n"
    "(xxxx)\n"
    "(:||:)\n"
    "(yyyy)\n"
    "(yyyy)\n"
    "(y||y)\n"
    "(zzzz)\n"
    "(z||z)\n"
    "(.mmm)\n"
    " [ppp)\n"
    "  ___",

    "\n"
    "E eee\n"
    "  |||\n"
    "1xxxxx\n"
    " xxxxx\n"
    " xxxxx\n"
    " xxxxx\n"
    ":|||||\n"
    "2yyyyy\n"
    " yyyyy\n"
    ": |||\n"
    "3 zzz\n"
    "  zzz\n"
    "  |||\n"
    "M mmm"};

const char CHARTS_PICTURE[] =
    " M\n"
    "aaa\n"
    "bbb\n"
    "ppp\n"
    "SETTLE\n"
    "cccccc\n"
    "dddddd";

const char SEARCH_PICTURE[] =
    "   S !\n"
    "   sss\n"
    "   ttt\n"
    "   qqq";
/* clang-format on */
