/* The arena editor: docs/editor.md. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

/* Lists the player's own arenas, to be drawn, copied and deleted, until the player goes back. */
void editor_run(void);

#endif
