/* What the title shows when it is left alone. Any press ends it. */
#ifndef FRONT_DEMO_H
#define FRONT_DEMO_H

#include <stdint.h>

/* Plays a short match between computer riders. Each number gives another. */
void demo_play(uint8_t number);

/* Its occasion. */
void demo_draw_caption(void);
uint8_t demo_await_tick(void);
uint8_t demo_end(void);
uint8_t demo_await_next_round(void);

#endif
