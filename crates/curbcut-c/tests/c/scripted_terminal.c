// Stands in for the example's terminal, on simulated time. Each line of its input is a wait in
// milliseconds and then a key's bytes, with ^ for Escape's and $ for Enter's.

#include <stdio.h>

#include "terminal.h"

static uint64_t now, due;
static char bytes[16];
static const char *next = bytes;

void terminal_open(void) {}

uint64_t terminal_now(void) { return now; }

int terminal_read(uint32_t wait) {
  if (!*next) {
    unsigned pause;
    if (scanf("%u %15s", &pause, bytes) != 2) return TERMINAL_CLOSED;
    due += pause;
    next = bytes;
  }
  if (due > now + wait) {
    now += wait;
    return TERMINAL_NOTHING;
  }
  now = due;
  char byte = *next++;
  return byte == '^' ? '\x1b' : byte == '$' ? '\n' : byte;
}
