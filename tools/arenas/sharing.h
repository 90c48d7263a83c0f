/*
 * The player's own arenas in a disk image or a battery file. A refusal leaves the image as it was.
 */
#ifndef ARENAS_SHARING_H
#define ARENAS_SHARING_H

void sharing_list(const char *path);

/* Writes each as NAME.txt, and never over a file with other contents. */
void sharing_take(const char *path, const char *folder);

/* Adds the files' arenas, each in place of any that has its name. */
void sharing_put(const char *path, char *const *files);

void sharing_remove(const char *path, const char *name);

#endif
