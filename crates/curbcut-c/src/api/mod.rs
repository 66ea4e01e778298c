//! The functions that C calls. They check and copy their arguments, and do nothing else.

// The header has them in this order.
mod life;

mod arguments;
mod game;
mod input;
mod words;

pub use game::*;
pub use input::*;
pub use life::*;
pub use words::*;
