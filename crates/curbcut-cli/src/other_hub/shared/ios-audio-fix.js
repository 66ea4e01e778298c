// Games load this by name. The hub unlocks its voice and its sounds at the player's first press, so
// nothing is left to do.
