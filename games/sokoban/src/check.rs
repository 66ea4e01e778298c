//! What the checker needs to know of the game.

use crate::Sokoban;
use curbcut::check::Checker;

/// A checker of a first visit.
pub fn checker() -> Checker<Sokoban> {
    Checker::new(Sokoban::default()).budget(100)
}
