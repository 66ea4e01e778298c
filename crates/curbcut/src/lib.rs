//! Describe a game's screens once, and anyone can play it: keys, pad, touch, switches or speech.
