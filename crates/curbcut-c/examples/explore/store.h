// The file that holds the player's settings and progress.

#ifndef STORE_H
#define STORE_H

// Its text, to be freed; or null if there is none.
char *store_read(const char *path);

// Replaces it all at once. Returns 0 if that failed.
int store_write(const char *path, const char *text);

#endif
