//! What the checker needs to know of the game.

use crate::Adventure;
use curbcut::check::Checker;

/// A checker of a first visit.
pub fn checker() -> Checker<Adventure> {
    Checker::new(Adventure::default()).budget(100)
}
