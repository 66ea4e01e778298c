//! Pictures as tables of paths, and how one becomes pixels.

use crate::paint::Paint;
use curbcut_web::Frame;
use web_sys::{CanvasRenderingContext2d, Path2d};

/// The side of a cell, in the units of a path.
const CELL: f64 = 100.0;
const OUTLINE: f64 = 2.5;

/// A picture's layers, from the bottom up.
pub type Sprite = &'static [Layer];

pub struct Layer {
    paint: Paint,
    style: Style,
    path: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Body,
    Fill,
    Line(u8),
}

/// A filled shape that is part of the outlined silhouette.
pub const fn body(paint: Paint, path: &'static str) -> Layer {
    Layer { paint, style: Style::Body, path }
}

pub const fn fill(paint: Paint, path: &'static str) -> Layer {
    Layer { paint, style: Style::Fill, path }
}

pub const fn line(paint: Paint, width: u8, path: &'static str) -> Layer {
    Layer { paint, style: Style::Line(width), path }
}

/// Draws a sprite on a fresh canvas, in a cell of `tile` pixels that is `margin` from its corner.
pub fn render(
    sprite: Sprite,
    context: &CanvasRenderingContext2d,
    frame: &Frame<'_>,
    tile: f64,
    margin: f64,
) {
    let unit = tile / CELL;
    let css_pixel = f64::from(frame.scale) / unit;
    let (outline, thinnest) = match frame.high_contrast {
        true => (2.0 * css_pixel, 2.0 * css_pixel),
        false => (OUTLINE, 0.0),
    };
    _ = context.set_transform(unit, 0.0, 0.0, unit, margin, margin);
    let draw = |layer: &Layer, paint: Paint, width: Option<f64>| {
        if let Ok(path) = Path2d::new_with_path_string(layer.path) {
            trace(context, &path, paint.css(frame), width);
        }
    };
    for layer in sprite.iter().filter(|layer| layer.style == Style::Body) {
        draw(layer, Paint::Ink, Some(2.0 * outline));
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
pub fn trace(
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
