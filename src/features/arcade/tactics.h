/* What a computer rider of any level does about Arcade, once its level has chosen a move. */
#ifndef ARCADE_TACTICS_H
#define ARCADE_TACTICS_H

/* HOOK_BUDGET: sets aside what Arcade's rules, pictures and tactics take of this tick. */
void arcade_budget(void);

/* Amends the intent of arcade_seat: to swerve, to fetch a pick-up, or to use the one it holds. */
void tactics_amend(void);

/* HOOK_THINK: that, for each computer rider. */
void arcade_think(void);

#endif
