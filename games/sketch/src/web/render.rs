//! How a picture becomes pixels on a canvas.

use crate::{CELL, Layer, Sprite, Style};
use curbcut_web::Frame;
use web_sys::{CanvasRenderingContext2d, Path2d};

/// A game's colours.
pub trait Paint: Copy {
    /// The colour of a sprite's outline.
    const INK: Self;
    /// How thick that is, in the units of a path. In high contrast it is 2 px.
    const OUTLINE: f64;

    /// As CSS; `None` for shading, which high contrast leaves out.
    fn css<'a>(self, frame: &Frame<'a>) -> Option<&'a str>;
}

/// Draws a sprite in a cell of `tile` pixels whose top left is at `corner`.
pub fn render<P: Paint>(
    sprite: Sprite<P>,
    context: &CanvasRenderingContext2d,
    frame: &Frame<'_>,
    tile: f64,
    corner: (f64, f64),
) {
    let unit = tile / CELL;
    let css_pixel = f64::from(frame.scale) / unit;
    let (outline, thinnest) = match frame.high_contrast {
        true => (2.0 * css_pixel, 2.0 * css_pixel),
        false => (P::OUTLINE, 0.0),
    };
    _ = context.set_transform(unit, 0.0, 0.0, unit, corner.0, corner.1);
    let draw = |layer: &Layer<P>, paint: P, width: Option<f64>| {
        if let Ok(path) = Path2d::new_with_path_string(layer.path) {
            trace(context, &path, paint.css(frame), width);
        }
    };
    for layer in sprite.iter().filter(|layer| layer.style == Style::Body) {
        draw(layer, P::INK, Some(2.0 * outline));
    }
    for layer in sprite {
        let width = match layer.style {
            Style::Line(width) => Some(f64::from(width).max(thinnest)),
            Style::Body | Style::Fill => None,
        };
        draw(layer, layer.paint, width);
    }
}

/// Strokes a path at this width, or fills it if there is none.
pub(super) fn trace(
    context: &CanvasRenderingContext2d,
    path: &Path2d,
    colour: Option<&str>,
    width: Option<f64>,
) {
    let Some(colour) = colour else { return };
    if let Some(width) = width {
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_line_width(width);
        context.set_stroke_style_str(colour);
        context.stroke_with_path(path);
    } else {
        context.set_fill_style_str(colour);
        context.fill_with_path_2d(path);
    }
}
