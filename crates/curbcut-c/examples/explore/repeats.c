#include "repeats.h"

#include <string.h>

// The most milliseconds before a held key's first repeat, and between its later ones.
enum { FIRST_GAP = 750, LATER_GAP = 300 };

int repeats_last_key(Key key, uint64_t now) {
  static Key last;
  static uint64_t held_until;
  int is_same = strcmp(key.code, last.code) == 0 && strcmp(key.printed, last.printed) == 0;
  int is_repeat = is_same && now <= held_until;
  last = key;
  held_until = now + (is_repeat ? LATER_GAP : FIRST_GAP);
  return is_repeat;
}
