//! What the checker needs to know of the game.

use crate::Golf;
use curbcut::check::Checker;

/// A checker of a first visit.
pub fn checker() -> Checker<Golf> {
    Checker::new(Golf::default()).budget(100)
}
