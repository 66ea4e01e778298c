// The game: two islands, with trees to chop and huts to build. It knows nothing of keys or speech.

#ifndef ISLAND_H
#define ISLAND_H

#include "curbcut.h"

extern const char ISLAND_ABOUT[];

// Ends the program, with the library's own message, unless the call worked.
void must(CurbcutStatus status);

// Takes up the stored progress, if there is any, and shows the game.
void island_start(Curbcut game);

// Answers an action.
void island_act(Curbcut game, const CurbcutEvent *action);

#endif
