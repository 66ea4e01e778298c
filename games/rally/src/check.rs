//! What the checker needs to know of the game.

use crate::Rally;
use curbcut::check::Checker;

/// A checker of a first visit.
pub fn checker() -> Checker<Rally> {
    Checker::new(Rally::default()).budget(100)
}
