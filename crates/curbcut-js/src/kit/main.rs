//! The module that tests a JavaScript game, under Node.

mod checker;
mod simulation;
mod timeline;

fn main() {}
