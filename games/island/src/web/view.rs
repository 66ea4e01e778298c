//! Where the map's tiles fall on a canvas.

use curbcut::map::{Spot, TileMap};
pub use curbcut_island::art::point::{Point, scatter, swing};
use curbcut_sketch::snap;
use curbcut_web::Frame;

/// The map on a canvas, in the canvas's own pixels.
#[derive(Clone, Copy)]
pub struct View {
    /// A whole number, like `top`, so that cached ground is copied without blur or seams.
    pub left: f64,
    pub top: f64,
    pub tile: f64,
    pub width: f64,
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

    pub fn pixel(&self, point: Point) -> (f64, f64) {
        (self.left + point.x * self.tile, self.top + point.y * self.tile)
    }

    /// Whether anything that stands here could be seen.
    pub fn shows(&self, point: Point) -> bool {
        let (x, y) = self.pixel(point);
        let is_within = |at: f64, extent: f64| (-2.0 * self.tile..extent + self.tile).contains(&at);
        is_within(x, self.width) && is_within(y, self.height)
    }

    /// The spots in view, and those that could reach into it, in reading order.
    pub fn spots(&self, tiles: &TileMap) -> impl Iterator<Item = Spot> + use<> {
        let span = |origin: f64, extent: f64, count: u32| {
            let tile_at = |pixel: f64| (pixel - origin) / self.tile;
            (tile_at(0.0) - 1.0) as u32..((tile_at(extent) + 2.0) as u32).min(count)
        };
        let columns = span(self.left, self.width, tiles.width());
        span(self.top, self.height, tiles.height())
            .flat_map(move |y| columns.clone().map(move |x| Spot::new(x, y)))
    }
}
