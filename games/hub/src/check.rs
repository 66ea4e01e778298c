//! What the checker needs to know of the hub.

use crate::Hub;
use curbcut::check::Checker;

/// A checker of the hub that shows this `games.json`.
pub fn checker(list: &str) -> Checker<Hub> {
    Checker::new(Hub::new(list))
        .path("/")
        .budget(100)
        .screens(["games", "genres", "statement"])
        .route("from=sokoban", ["genres"])
}
