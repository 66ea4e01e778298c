// Turns a terminal's bytes into keys.

#ifndef KEYS_H
#define KEYS_H

#include <stdint.h>

typedef struct {
  // Empty for a key that this does not know.
  char code[16];
  char printed[2];
  uint32_t flags;
} Key;

// The key that starts with this byte. It reads the rest of an escape sequence itself.
Key key_from(int byte);

#endif
