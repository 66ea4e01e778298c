//! Sokoban for Curbcut, with a reader for level collections.
