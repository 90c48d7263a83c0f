#include "platform.h"

void main(void)
{
    Tile tile;

    video_begin(SCENE_TITLE);
    video_logo();
    for (tile = 0; tile != TILES; ++tile) {
        pen_x = 4 + tile % 20U;
        pen_y = 10 + tile / 20U * 2;
        pen_ink = tile % (uint8_t)INKS;
        video_put(tile);
    }
    video_show();
    for (;;)
        clock_wait();
}
