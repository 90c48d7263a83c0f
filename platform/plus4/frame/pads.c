/* Two sticks, and two groups of keys. Both shift keys are one wire, so I J K L fires with RETURN.
 */
#include "frame/frame.h"
#include "keys.h"

enum { PAD_JOY_1, PAD_JOY_2, PAD_WASD, PAD_IJKL };
enum { DIRECTIONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT };

enum { ROW_RETURN = 0x01, KEY_RETURN = 0x02 };
enum { ROW_WAS = 0x02, ROW_IJK = 0x10, KEY_UP = 0x02, KEY_LEFT = 0x04, KEY_DOWN = 0x20 };
enum { KEY_SHIFT = 0x80 }; /* in ROW_WAS */
enum { ROW_D = 0x04, ROW_L = 0x20, KEY_RIGHT = 0x04 };
enum { KEY_P = 0x02 }; /* in ROW_L */
enum { ROW_SPACE = 0x80, KEY_SPACE = 0x10, KEY_STOP = 0x80, ALL_ROWS = 0xff };

Buttons pads_now[PORT_PADS];

DEFINE_HOT(static uint8_t, keys);
DEFINE_HOT(static Buttons, buttons);
static uint8_t right_keys;

static Buttons stick(void)
{
    buttons = keys & DIRECTIONS;
    if (keys & KEYS_FIRE)
        buttons |= BUTTON_FIRE;
    return buttons;
}

/* Both groups lie alike in their two rows. */
static void steer(void)
{
    buttons = 0;
    if (keys & KEY_UP)
        buttons |= BUTTON_UP;
    if (keys & KEY_DOWN)
        buttons |= BUTTON_DOWN;
    if (keys & KEY_LEFT)
        buttons |= BUTTON_LEFT;
    if (right_keys & KEY_RIGHT)
        buttons |= BUTTON_RIGHT;
}

static void read_wasd(void)
{
    keys = keys_of_row(ROW_WAS);
    right_keys = keys_of_row(ROW_D);
    steer();
    if (keys & KEY_SHIFT)
        buttons |= BUTTON_FIRE;
    keys = keys_of_row(ROW_SPACE);
    if (keys & KEY_SPACE)
        buttons |= BUTTON_FIRE;
    if (keys & KEY_STOP)
        buttons |= BUTTON_PAUSE;
    pads_now[PAD_WASD] = buttons;
}

static void read_ijkl(void)
{
    keys = keys_of_row(ROW_IJK);
    right_keys = keys_of_row(ROW_L);
    steer();
    if (keys_of_row(ROW_RETURN) & KEY_RETURN)
        buttons |= BUTTON_FIRE;
    /* L and two more of the riders' keys make a ghost of P. */
    if ((right_keys & (KEY_P | KEY_RIGHT)) == KEY_P)
        buttons |= BUTTON_PAUSE;
    pads_now[PAD_IJKL] = buttons;
}

void pads_frame(void)
{
    keys = keys_of_stick(KEYS_JOY_1);
    pads_now[PAD_JOY_1] = stick();
    keys = keys_of_stick(KEYS_JOY_2);
    pads_now[PAD_JOY_2] = stick();
    if (keys_of_row(ALL_ROWS)) {
        read_wasd();
        read_ijkl();
    } else {
        pads_now[PAD_WASD] = pads_now[PAD_IJKL] = 0;
    }
    pads_sampled();
}
