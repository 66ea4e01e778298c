//! [Curbcut](curbcut)'s screens, replies and actions as JSON, for games in other languages.
//!
//! Each type is described once, and that gives its reader or writer, its error messages and its
//! TypeScript declaration.
//!
//! ```
//! use curbcut::{Item, Screen};
//! use curbcut_data::{NoTiles, read};
//!
//! let json = r#"{"id": "tower", "title": "Tower", "items": [{"id": "ring", "label": "Ring"}]}"#;
//! let screen = Screen::new("tower", "Tower").item(Item::new("ring", "Ring"));
//! assert_eq!(read(json, &mut NoTiles), Ok(screen));
//!
//! let mistake = read::<Screen>(&json.replace("label", "lable"), &mut NoTiles).unwrap_err();
//! assert_eq!(mistake, "items[0].lable is not a field; did you mean label?");
//! ```

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

mod about;
mod action;
mod item;
mod macros;
mod map;
mod mechanics;
mod names;
mod read;
mod reply;
mod screen;
mod sound;
mod spelling;
mod story;
mod typescript;
mod values;
mod words;
mod write;

pub use about::Facts;
pub use action::Action;
pub use map::{NoTiles, TileSource, Tiles};
pub use read::{Fields, Read, Reader, read};
pub use typescript::{Declarations, Typed};
pub use values::Bytes;
pub use words::{check_tag, look_up};
pub use write::{Object, Write, write};
