//! Where a board's tiles fall on a canvas.

use super::snap;
use curbcut_web::Frame;
use glam::DVec2;
use std::ops::Range;

/// A board on a canvas, in the canvas's own pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    /// The board's left edge. It is a whole number, so that kept pictures are copied without blur.
    pub left: f64,
    /// Its top edge, likewise.
    pub top: f64,
    /// The side of a tile.
    pub tile: f64,
    /// The canvas's width.
    pub width: f64,
    /// The canvas's height.
    pub height: f64,
}

impl View {
    /// From a placement in CSS pixels.
    pub fn new(frame: &Frame<'_>, left: f32, top: f32, tile: f32) -> Self {
        let pixels = |css: f32| f64::from(css * frame.scale);
        Self {
            left: snap(pixels(left)),
            top: snap(pixels(top)),
            tile: pixels(tile),
            width: frame.canvas.width().into(),
            height: frame.canvas.height().into(),
        }
    }

    /// Where the host put the screen's board, if it has one.
    pub fn placed(frame: &Frame<'_>) -> Option<Self> {
        frame.board.map(|board| Self::new(frame, board.x, board.y, board.tile))
    }

    /// Where a point of the board falls.
    pub fn pixel(&self, point: DVec2) -> (f64, f64) {
        (self.left + point.x * self.tile, self.top + point.y * self.tile)
    }

    /// The nearest whole [`pixel`](Self::pixel).
    pub fn whole_pixel(&self, point: DVec2) -> (f64, f64) {
        let (x, y) = self.pixel(point);
        (snap(x), snap(y))
    }

    /// Whether anything that stands here could be seen.
    pub fn shows(&self, point: DVec2) -> bool {
        let (x, y) = self.pixel(point);
        let is_within = |at: f64, extent: f64| (-2.0 * self.tile..extent + self.tile).contains(&at);
        is_within(x, self.width) && is_within(y, self.height)
    }

    /// The column and row of each tile that is in view or could reach into it, in reading order.
    pub fn tiles(&self, columns: u32, rows: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
        let across = self.span(self.left, self.width, columns);
        self.span(self.top, self.height, rows)
            .flat_map(move |y| across.clone().map(move |x| (x, y)))
    }

    fn span(&self, origin: f64, extent: f64, count: u32) -> Range<u32> {
        let tile_at = |pixel: f64| (pixel - origin) / self.tile;
        (tile_at(0.0) - 1.0) as u32..((tile_at(extent) + 2.0) as u32).min(count)
    }
}
