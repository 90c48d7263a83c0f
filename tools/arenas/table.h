/* The catalogue's table, made of a folder's .txt files. */
#ifndef ARENAS_TABLE_H
#define ARENAS_TABLE_H

/* Prints it as C, for an image that has no room for `without` of them. */
void table_print(const char *folder, long without);

#endif
