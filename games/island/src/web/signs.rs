//! Words and progress bars, and the cards that they are drawn on. All are in the canvas's pixels.

use crate::paint::Paint;
use crate::pen::Pen;
use curbcut_sketch::{DVec2, Shape, dvec2};

/// A rectangle of the canvas, in its own pixels.
#[derive(Clone, Copy)]
pub struct Patch {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Patch {
    /// From a point of the map, and a size in tiles.
    pub fn of(pen: &Pen<'_>, at: DVec2, width: f64, height: f64) -> Self {
        let (x, y) = pen.view.pixel(at);
        Self { x, y, width: width * pen.view.tile, height: height * pen.view.tile }
    }

    pub fn touches(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }

    pub fn rounded(self, radius: f64) -> Shape {
        let size = dvec2(self.width, self.height);
        Shape::new().rectangle(dvec2(self.x, self.y), size, radius.min(size.min_element() / 2.0))
    }
}

/// Fills a patch, with corners as round as they can be up to `radius`.
fn plate(pen: &Pen<'_>, patch: Patch, radius: f64, paint: Paint) {
    pen.in_pixels().fill(&patch.rounded(radius), paint);
}

/// What words are written on: the page's colour, with an edge where the ground has it too.
pub fn card(pen: &Pen<'_>, patch: Patch, radius: f64) {
    plate(pen, patch, radius, Paint::Page);
    if pen.frame.high_contrast {
        pen.stroke(&patch.rounded(radius), Paint::Text, pen.pixels(2.0));
    }
}

/// A track that is filled from the left, up to this share.
pub fn bar(pen: &Pen<'_>, track: Patch, share: f64) {
    let Patch { x, y, width, height } = track;
    let rim = pen.pixels(2.0);
    let around =
        Patch { x: x - rim, y: y - rim, width: width + 2.0 * rim, height: height + 2.0 * rim };
    plate(pen, around, around.height, Paint::Page);
    plate(pen, Patch { y: y + height * 0.35, height: height * 0.3, ..track }, 0.0, Paint::Text);
    plate(pen, Patch { width: height.max(width * share), ..track }, height, Paint::Highlight);
}

/// Chooses bold type of this size, in CSS pixels at the default UI size.
pub fn set_type(pen: &Pen<'_>, size: f64) {
    // In `rem`, which is what the player's UI size changes.
    let rems = pen.pixels(size) / 16.0;
    pen.context.set_font(&format!("600 {rems:.2}rem system-ui, sans-serif"));
    pen.context.set_text_baseline("middle");
}

pub fn measure(pen: &Pen<'_>, text: &str) -> f64 {
    pen.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
}

/// The height of a line of the chosen type.
pub fn leading(pen: &Pen<'_>) -> f64 {
    measure(pen, "00")
}

/// From `x`, with its middle at `y`, and squeezed if it is wider than `room`.
pub fn write(pen: &Pen<'_>, text: &str, x: f64, y: f64, room: f64) {
    pen.in_pixels();
    pen.context.set_fill_style_str(&pen.frame.palette.text);
    _ = pen.context.fill_text_with_max_width(text, x, y, room);
}
