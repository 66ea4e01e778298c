//! Where a level's cells fall on the canvas.

use curbcut::Direction;
use curbcut_sketch::snap;
use curbcut_sokoban::{Cell, Level};
use curbcut_web::Frame;
use std::ops::Range;

/// In CSS pixels: the least that a picture beside a menu is worth drawing in, and its largest tile.
const SMALLEST_PICTURE: f32 = 88.0;
const LARGEST_TILE: f32 = 88.0;
/// The share of its frame that such a picture fills.
const FILLED: f32 = 0.9;

/// The top left of a cell-sized square, in cells. It need not lie on the grid.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn moved(self, x: f64, y: f64) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn toward(self, direction: Direction, cells: f64) -> Self {
        let (x, y) = direction.offset();
        self.moved(f64::from(x) * cells, f64::from(y) * cells)
    }

    /// This share of the way to `other`.
    pub fn blend(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x.into(), y: cell.y.into() }
    }
}

/// A board on a canvas, in the canvas's own pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Grid {
    left: f64,
    top: f64,
    pub tile: f64,
    pub width: f64,
    pub height: f64,
}

impl Grid {
    /// Where the host put the board.
    pub fn placed(frame: &Frame<'_>) -> Option<Self> {
        let board = frame.board?;
        Self::new(frame, board.x, board.y, board.tile)
    }

    /// The whole level in the middle of the frame, if there is room.
    pub fn fitted(frame: &Frame<'_>, level: &Level) -> Option<Self> {
        if frame.width < SMALLEST_PICTURE || frame.height < SMALLEST_PICTURE {
            return None;
        }
        let (columns, rows) = (level.width() as f32, level.height() as f32);
        let tile = (FILLED * (frame.width / columns).min(frame.height / rows)).min(LARGEST_TILE);
        let tile = (tile * frame.scale).floor() / frame.scale;
        let (left, top) = (frame.width - columns * tile, frame.height - rows * tile);
        Self::new(frame, left / 2.0, top / 2.0, tile)
    }

    fn new(frame: &Frame<'_>, left: f32, top: f32, tile: f32) -> Option<Self> {
        let pixels = |css: f32| f64::from(css * frame.scale);
        let grid = Self {
            left: pixels(left),
            top: pixels(top),
            tile: pixels(tile),
            width: frame.canvas.width().into(),
            height: frame.canvas.height().into(),
        };
        (grid.tile >= 1.0 && grid.width > 0.0 && grid.height > 0.0).then_some(grid)
    }

    /// The nearest whole pixel.
    pub fn pixel(&self, point: Point) -> (f64, f64) {
        (snap(self.left + point.x * self.tile), snap(self.top + point.y * self.tile))
    }

    /// The left, top, width and height of the pixels that a level and its shadows cover.
    pub fn covered(&self, level: &Level) -> [f64; 4] {
        let (left, top) = self.pixel(Point { x: -0.5, y: -0.5 });
        let length = |cells: usize| snap((cells + 1) as f64 * self.tile);
        [left, top, length(level.width()), length(level.height())]
    }

    /// The place on the canvas's edge that is nearest to a cell, if that is out of view.
    pub fn edge_toward(&self, cell: Cell) -> Option<Point> {
        let within = |at: u8, origin: f64, extent: f64| {
            f64::from(at).min((extent - origin) / self.tile - 0.5).max(-origin / self.tile - 0.5)
        };
        let (x, y) = (within(cell.x, self.left, self.width), within(cell.y, self.top, self.height));
        (x != f64::from(cell.x) || y != f64::from(cell.y)).then_some(Point { x, y })
    }

    /// The cells in view, and those that could cast a shadow into it, in reading order.
    pub fn visible(&self, level: &Level) -> Vec<Cell> {
        let mut cells = Vec::new();
        for y in self.span(self.top, self.height, level.height()) {
            for x in self.span(self.left, self.width, level.width()) {
                cells.push(Cell { x, y });
            }
        }
        cells
    }

    fn span(&self, origin: f64, extent: f64, count: usize) -> Range<u8> {
        let cell_at = |pixel: f64| (pixel - origin) / self.tile;
        (cell_at(0.0) - 1.0) as u8..(cell_at(extent) + 2.0).min(count as f64) as u8
    }
}

/// A number that looks random, and is always the same for a cell.
pub fn scatter(cell: Cell) -> usize {
    let seed =
        (u32::from(cell.x) << 8 | u32::from(cell.y)).wrapping_add(7).wrapping_mul(0x9e37_79b1);
    ((seed ^ seed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize
}
