// Tells a held key from a new press. A terminal sends the same bytes for both.

#ifndef REPEATS_H
#define REPEATS_H

#include "keys.h"

// Whether this key only goes on with the press before it. Give it every key, in order.
int repeats_last_key(Key key, uint64_t now);

#endif
