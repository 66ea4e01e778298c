//! The Dead Letter, as data. The game and the prose are both made from it.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

mod chapters;
mod model;
pub mod prose;
mod text;

pub use chapters::{CHAPTERS, KEEPSAKES};
use curbcut::Catalogue;
pub use model::{Beat, Cause, Chapter, Keepsake, Place, Sight, Speaker, Thing};
pub use text::Line;

/// The phrases of the story, the game and the prose page, in English.
pub fn words() -> Catalogue {
    curbcut::include_words!("en")
}

/// Every beat, in the order of the telling.
pub fn beats() -> impl Iterator<Item = &'static Beat> {
    CHAPTERS.iter().flat_map(|chapter| chapter.beats)
}
