//! The curbcut program, with the game hub inside it.

fn main() {}
