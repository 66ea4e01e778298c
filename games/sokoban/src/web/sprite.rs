//! Sprites and the pen, in Sokoban's colours.

pub use curbcut_sketch::{body, fill, line};

pub type Pen<'a> = curbcut_sketch::Pen<'a, crate::paint::Paint>;
pub type Stamps = curbcut_sketch::Stamps<crate::paint::Paint>;
pub type Sprite = curbcut_sketch::Sprite<crate::paint::Paint>;
