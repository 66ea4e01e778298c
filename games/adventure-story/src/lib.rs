//! The Dead Letter, as data. The game and the prose are both made from it.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

mod chapters;
mod model;
pub mod prose;

pub use chapters::{CHAPTERS, KEEPSAKES};
pub use model::{Beat, Cause, Chapter, Keepsake, Line, Place, Sight, Thing};

/// What the story is called.
pub const TITLE: &str = "The Dead Letter";
/// Who tells it.
pub const NARRATOR: &str = "Ines";

/// Every beat, in the order of the telling.
pub fn beats() -> impl Iterator<Item = &'static Beat> {
    CHAPTERS.iter().flat_map(|chapter| chapter.beats)
}
