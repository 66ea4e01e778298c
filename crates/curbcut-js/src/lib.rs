//! What the npm package's two WebAssembly modules share: a JavaScript game as a [`curbcut::Game`],
//! and the types that cross between them.

mod frame;
mod game;
mod tiles;
mod view;
mod words;

pub use frame::{Cursor, Drawn, Frame, Marker, Minimap, Palette, Placement};
pub use game::{Foreign, Rules, json_of};
pub use view::View;
pub use words::{handle_of, words_of};
