/* The pictures for a panel of 14 columns. */
#include "features/brains/panel/pictures.h"

#include "platform.h"

const uint8_t BRAIN_ROW = 3, CHARTS_ROW = 16;
const uint8_t DEPTH_COLUMN = DUEL_COLUMNS + 12, DEPTH_ROW = 20;

/* clang-format off */
const char *const BRAIN_PICTURES[BRAIN_KINDS * DRAWINGS] = {
    "   ANATOMY\n"
    "    ^^^^^^\n"
    "  ^{ ,==.}^\n"
    " {  x--`  . }\n"
    "(e x-x--`--mp)\n"
    "(e x-x-----mp)\n"
    "(e x-x--/--mp)\n"
    "(   x--/  ,  )\n"
    " [   .===,  ]\n"
    "  _[     ]__\n"
    " ###_;___\n"
    "  ## ;",

    "    LAYERS\n"
    "\n"
    " EYES  e e e\n"
    "       | | |\n"
    "\n"
    " 1   xxxxxxxx\n"
    "    ,||||||||.\n"
    "    :        :\n"
    "    .==     =,\n"
    " MOTOR m m m\n"
    " PICK  p p p",

    "   ANATOMY\n"
    "    ^^^^^^\n"
    "  ^{x,==.}^\n"
    " {xxx-y`-z` }\n"
    "(exxx-yy-z-mp)\n"
    "(exxx-yy-z-mp)\n"
    "(exxx-yy-z-mp)\n"
    "( xxx-yy-z/  )\n"
    " [xxx/y/-z  ]\n"
    "  _[x.==,]__\n"
    " ###_;___\n"
    "  ## ;",

    "    LAYERS\n"
    " EYES  e e e\n"
    "       | | |\n"
    " 1 xxxxxxxxxx\n"
    "   xxxxxxxxxx\n"
    "   | | || | |:\n"
    " 2 yyyyyyyyyy\n"
    "     | || |  :\n"
    " 3   zzzzzz\n"
    "      || |\n"
    " MOTOR m m m\n"
    " PICK  p p p"};

const char CHARTS_PICTURE[] =
    " MOTOR\n"
    " a a a\n"
    " b b b\n"
    " p p p\n"
    "\n"
    "        cccccc\n"
    " SETTLE dddddd";

const char SEARCH_PICTURE[] =
    "        SEARCH\n"
    "        s s s\n"
    "        t t t\n"
    "        q q q!\n"
    "      DEPTH";
/* clang-format on */
