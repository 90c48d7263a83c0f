#include "features/brains/panel/guide/topics.h"

/* clang-format off */
const char TOPIC_TEXT[] =
    "THE NEURONS\n"
    "EACH DOT IS A NEURON.\n"
    "A BUSY ONE GROWS.\n"
    "INSPECT SHOWS WHAT\n"
    "EACH ONE SEES.\n"

    "THE EYES\n"
    "IT LOOKS LEFT,\n"
    "AHEAD AND RIGHT.\n"
    "A BIG DOT MEANS\n"
    "A LONG CLEAR RUN.\n"

    "THE FIBRES\n"
    "THEY CARRY NEWS\n"
    "ON FROM THE EYES.\n"
    "A FEW RUN BACK, FOR\n"
    "SECOND THOUGHTS.\n"

    "THE MOTOR\n"
    "A BAR IS ITS URGE\n"
    "TO GO THAT WAY.\n"
    "THE WHITE ARROW IS\n"
    "THE WAY IT PICKS.\n"

    "THE SEARCH\n"
    "IT TRIES MOVES AHEAD.\n"
    "A TALL BAR ENDS WELL.\n"
    "AN AMBER ARROW\n"
    "OVERRULES THE PICK.\n"

    "THE SETTLING\n"
    "IT RETHINKS UNTIL\n"
    "IT IS SURE.\n"
    "A BAR IS HOW MUCH\n"
    "ONE PASS CHANGED.";
/* clang-format on */
