// The clock and the keyboard.

#ifndef TERMINAL_H
#define TERMINAL_H

#include <stdint.h>

enum { TERMINAL_NOTHING = -1, TERMINAL_CLOSED = -2 };

// Has each key come at once, with no echo, until the program exits.
void terminal_open(void);

uint64_t terminal_now(void);

// The next byte that is typed, waiting at most this many milliseconds for it.
int terminal_read(uint32_t wait);

#endif
