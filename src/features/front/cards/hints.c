#include "features/front/cards/hints.h"

#include "features/front/actions.h"
#include "features/front/seating.h"
#include "game/variety/variety.h"
#include "play/seats.h"
#include "records/settings.h"
#include "ui/page.h"
#include "ui/text.h"

#include <string.h>

typedef struct {
    uint8_t what;
    const char *text; /* one line, or a line for each value; at most PAGE_COLUMNS long */
} Hint;

/* clang-format off */
static const Hint HINTS[] = {
    {SETTING_MODE,    "THE LAST ONE MOVING WINS\n"
                      "BOOST, AND TELEPORT OVER WALLS\n"
                      "TWO RIDERS WITH SHORT TAILS\n"
                      "TWELVE STAGES, FOR ONE\n"
                      "YOU AGAINST A RIDER OR A BRAIN\n"
                      "GAPS, PICK-UPS AND REVENGE"},
    {SETTING_ARENA,   "THE FLOOR THAT YOU RIDE ON"},
    {SETTING_TEAMS,   "EVERY RIDER AGAINST THE REST\n"
                      "ORANGE+GREEN V CYAN+VIOLET"},
    {SETTING_SPEED,   "HOW FAST THE RIDERS GO"},
    {SETTING_DUEL_SPEED, "SLOWER THINKS DEEPER"},
    {SETTING_SCORING, "ONLY THE LAST RIDER SCORES\n"
                      "OUTLAST RIVALS, AND TRAP THEM"},
    {SETTING_WINS,    "THE FIRST TO SO MANY WINS"},
    {SETTING_GOAL,    "REACH IT, AND LEAD ALONE"},
    {SETTING_STARTS,  "THE SAME IN EVERY ROUND\n"
                      "NEW IN EACH ROUND, AND FAIR"},
    {SETTING_VANISH,  "A WRECK'S WALL IS STILL DEADLY\n"
                      "A WRECK'S WALL BURNS AWAY"},
    {SETTING_BLAST,   "A CRASH CAN BLOW A HOLE"},
    {SETTING_CALL,    "EVERY ROUND IS RIDDEN OUT\n"
                      "A FAR LARGER ROOM WINS AT ONCE"},
    {SETTING_NARROW,  "38 CELLS ACROSS\n"
                      "30 CELLS ACROSS"},
    {SETTING_DRAWING, "HOW A BRAIN IS DRAWN"},
    {SETTING_SOUND,   "ENGINES, TURNS AND CRASHES"},
    {SETTING_MUSIC,   "TUNES AND FANFARES"},
    {LOBBY_START,     "FIRE STARTS THE GAME"},
    {ACTION_OPTIONS,  "SPEED, SCORING AND SOUND"},
    {ACTION_HELP,     "THE CONTROLS, AND THIS MODE"},
    {ACTION_RECORDS,  "BEST RUNS, AND ROUNDS WON"},
    {ACTION_PICKUPS,  "WHICH OF THE FIVE APPEAR"},
    {LOBBY_EDITOR,    "DRAW AN ARENA OF YOUR OWN"},
    {LOBBY_LINK,      "PLAY ANOTHER MACHINE"},
    {MENU_BACK,       ""}};

/* In the order of LEVEL_NAMES: its strength, by the ladder of docs/riders.md, and its hint. */
static const char RIVAL_HINTS[] =
    "1" "EASIEST: SWERVES AT WALLS\n"
    "2" "EASY: HEADS FOR THE MOST ROOM\n"
    "3" "FAIR: FIGHTS, BUT SLIPS UP\n"
    "4" "HARD: FIGHTS FOR TERRITORY\n"
    "5" "HARDER: SHARP, BUT SLIPS UP\n"
    "6" "HARDEST: WEIGHS EVERY CELL\n"
    "3" "FAIR: A BRAIN OF ONE LAYER\n"
    "5" "HARDER: A BRAIN OF 3 LAYERS\n"
    "4" "HARD: FLAT, LOOKING AHEAD\n"
    "5" "HARDER: DEEP, LOOKING AHEAD";
/* clang-format on */

uint8_t ENTRY(hints_strength)(Level level)
{
    return (uint8_t)(*text_line(RIVAL_HINTS, level) - '0');
}

static const char *rival_hint(Level level)
{
    return text_line(RIVAL_HINTS, level) + 1;
}

static const char *seat_hint(uint8_t seat)
{
    if (seat == seating_asked)
        return IN_WHITE "PUSH AGAIN TO LEAVE THE SEAT";
    if (joined_pad[seat] != NO_PAD)
        return "FIRE: INITIALS. LEFT: LEAVE";
    if (seats_is_filled(seat))
        return rival_hint(seats_level(seat));
    return "FIRE: SIT. RIGHT: A COMPUTER";
}

static const char *hint_for(void)
{
    const uint8_t what = menu_item.what;
    const Hint *hint = HINTS;
    const char *text;

    if (what < SETTING_MODE)
        return seat_hint(what);
    if (what == SETTING_RIVAL)
        return rival_hint(settings[SETTING_RIVAL]);
    if (what == SETTING_ARENA && records.arena == TOUR_ID)
        return "A NEW ARENA IN EVERY ROUND";
    if (what == SETTING_ARENA && records.arena == SCATTER_ID)
        return "NEW OBSTACLES IN EVERY ROUND";
    if (what == LOBBY_START && settings_apply(SETTING_SEAT))
        return "FRIENDS JOIN WITH THEIR FIRE";
    while (hint->what != what && hint->what != MENU_BACK)
        ++hint;
    text = hint->text;
    return strchr(text, '\n') ? text_line(text, settings[what]) : text;
}

void ENTRY(hints_show)(void)
{
    pen_ink = INK_GREY;
    if (records_status >= STORAGE_NONE)
        page_notice(NOTICE_ROW, "");
    page_notice(HINT_ROW, hint_for());
}

void ENTRY(hints_show_leader)(void)
{
    phrase_begin(IN_WHITE);
    phrase_add(PAD_NAMES[leading_pad]);
    phrase_add(" STARTS THE MATCH");
    page_notice(HINT_ROW, phrase);
}
