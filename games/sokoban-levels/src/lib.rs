//! Reads Sokoban level files: XSB, `.sok`, `.txt` and SLC.
//!
//! ```
//! use curbcut_sokoban_levels::{Tile, read};
//!
//! let collection = read(b"; One push\n5#|#@$.#|5#")?;
//! let level = &collection.levels[0];
//! assert_eq!(level.title(), "One push");
//! assert_eq!(level.tile(3, 1), Tile::Goal);
//! assert_eq!(level.to_string(), "#####\n#@$.#\n#####\n");
//! # Ok::<(), curbcut_sokoban_levels::FileError>(())
//! ```

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

mod collection;
mod error;
mod grid;
mod level;
mod packed;
mod slc;
mod text;

pub use collection::Collection;
pub use error::{Cause, FileError, Refusal};
pub use level::{Level, Tile};
pub use packed::{UnpackError, Unpacked, pack, unpack};

/// David W. Skinner's Microban, 155 puzzles that may be passed on with credit.
pub const MICROBAN: &str = include_str!(concat!(env!("OUT_DIR"), "/microban.xsb"));

/// The largest file, in bytes.
pub const MAX_FILE_BYTES: usize = 16 * 1024 * 1024;

/// The most levels in a file, refused ones included.
pub const MAX_LEVELS: usize = 50_000;

/// The most rows, and the most columns, of a board.
pub const MAX_BOARD_SIDE: usize = 255;

/// The most characters kept of a title. A longer one is cut, and ends in an ellipsis.
pub const MAX_TITLE_CHARS: usize = 1_000;

/// Reads a level file, whose format and encoding are told from its content.
///
/// A level that cannot be played goes to [`Collection::refused`], and the others still load.
///
/// # Errors
///
/// If the file holds no level, is past a limit, or is broken XML.
pub fn read(bytes: &[u8]) -> Result<Collection, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    // Boards copied from a web page keep their shape with no-break spaces.
    let text = curbcut::text_of(bytes).replace('\u{a0}', " ");
    if slc::is_xml(&text) { slc::read(&text) } else { text::read(&text) }
}
