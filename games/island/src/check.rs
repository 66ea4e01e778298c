//! What the checker needs to know of the game.

use crate::Island;
use curbcut::check::Checker;

/// A checker of a first visit.
pub fn checker() -> Checker<Island> {
    Checker::new(Island::new(0)).budget(100)
}
