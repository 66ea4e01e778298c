//! The pen, in Island's colours.

use crate::paint::Paint;
use curbcut::map::{Spot, TileMap};

pub type Pen<'a> = curbcut_sketch::Pen<'a, Paint>;
pub type Stamps = curbcut_sketch::Stamps<Paint>;

/// Whether tiles are large enough for small things to be more than specks.
pub fn is_close(pen: &Pen<'_>) -> bool {
    pen.css_tile() >= 20.0
}

/// The spots in view, and those that could reach into it, in reading order.
pub fn spots(pen: &Pen<'_>, tiles: &TileMap) -> impl Iterator<Item = Spot> + use<> {
    pen.view.tiles(tiles.width(), tiles.height()).map(|(x, y)| Spot::new(x, y))
}
