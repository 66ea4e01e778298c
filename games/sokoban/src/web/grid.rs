//! Where a level's cells fall on the canvas.

use curbcut::Direction;
use curbcut_sketch::{DVec2, View, dvec2, mix, snap};
use curbcut_sokoban::{Cell, Level};
use curbcut_web::Frame;

/// In CSS pixels: the least that a picture beside a menu is worth drawing in, and its largest tile.
const SMALLEST_PICTURE: f32 = 88.0;
const LARGEST_TILE: f32 = 88.0;
/// The share of its frame that such a picture fills.
const FILLED: f32 = 0.9;

/// A cell's top left corner.
pub fn point_of(cell: Cell) -> DVec2 {
    dvec2(cell.x.into(), cell.y.into())
}

/// One cell's length in this direction.
pub fn step(direction: Direction) -> DVec2 {
    let (x, y) = direction.offset();
    dvec2(x.into(), y.into())
}

/// A number that looks random, and is always the same for a cell.
pub fn scatter(cell: Cell) -> usize {
    mix(cell.x.into(), cell.y.into()) as usize
}

/// The whole level in the middle of the frame, if there is room.
pub fn fitted(frame: &Frame<'_>, level: &Level) -> Option<View> {
    if frame.width < SMALLEST_PICTURE || frame.height < SMALLEST_PICTURE {
        return None;
    }
    let (columns, rows) = (level.width() as f32, level.height() as f32);
    let tile = (FILLED * (frame.width / columns).min(frame.height / rows)).min(LARGEST_TILE);
    let tile = (tile * frame.scale).floor() / frame.scale;
    let (left, top) = (frame.width - columns * tile, frame.height - rows * tile);
    Some(View::new(frame, left / 2.0, top / 2.0, tile))
}

/// The left, top, width and height of the pixels that a level and its shadows cover.
pub fn covered(view: View, level: &Level) -> [f64; 4] {
    let (left, top) = view.whole_pixel(dvec2(-0.5, -0.5));
    let length = |cells: usize| snap((cells + 1) as f64 * view.tile);
    [left, top, length(level.width()), length(level.height())]
}

/// The place on the canvas's edge that is nearest to a cell, if that is out of view.
pub fn edge_toward(view: View, cell: Cell) -> Option<DVec2> {
    let first = -dvec2(view.left, view.top) / view.tile - 0.5;
    let edge = point_of(cell).clamp(first, first + dvec2(view.width, view.height) / view.tile);
    (edge != point_of(cell)).then_some(edge)
}

/// The cells in view, and those that could cast a shadow into it, in reading order.
pub fn visible(view: View, level: &Level) -> Vec<Cell> {
    let tiles = view.tiles(level.width() as u32, level.height() as u32);
    tiles.map(|(x, y)| Cell { x: x as u8, y: y as u8 }).collect()
}
