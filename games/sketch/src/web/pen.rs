//! Puts shapes and sprites on a canvas.

use super::render::trace;
use super::{Paint, Stamps, View, render};
use crate::Sprite;
use curbcut_web::Frame;
use glam::{DVec2, Vec2, dvec2};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

/// Draws a board in a game's colours, `P`. Shapes are measured in tiles after
/// [`in_tiles`](Self::in_tiles), and in the canvas's pixels after [`in_pixels`](Self::in_pixels).
pub struct Pen<'a, P: 'static> {
    /// The canvas.
    pub context: CanvasRenderingContext2d,
    /// The player's colours, and the size of a CSS pixel.
    pub frame: &'a Frame<'a>,
    /// Where the board lies.
    pub view: View,
    /// The sprites that have been rendered for this size of tile.
    pub stamps: &'a Stamps<P>,
}

impl<P: Paint> Pen<'_, P> {
    /// A length in CSS pixels, in the canvas's own.
    pub fn pixels(&self, css: f64) -> f64 {
        css * f64::from(self.frame.scale)
    }

    /// A length in CSS pixels, in tiles.
    pub fn tiles(&self, css: f32) -> f32 {
        css * self.frame.scale / self.view.tile as f32
    }

    /// The side of a tile in CSS pixels, which says how large it looks.
    pub fn css_tile(&self) -> f64 {
        self.view.tile / f64::from(self.frame.scale)
    }

    /// The canvas's top left corner and its size, in tiles.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let View { left, top, tile, width, height } = self.view;
        ((dvec2(-left, -top) / tile).as_vec2(), (dvec2(width, height) / tile).as_vec2())
    }

    /// Draws in the canvas's own pixels from here on.
    pub fn in_pixels(&self) -> &Self {
        _ = self.context.reset_transform();
        self
    }

    /// Draws in tiles, from the board's top left corner, from here on.
    pub fn in_tiles(&self) -> &Self {
        self.shifted(0.0, 0.0)
    }

    /// As [`in_tiles`](Self::in_tiles), but this many tiles out of place, as for a shadow.
    pub fn shifted(&self, x: f64, y: f64) -> &Self {
        let (tile, (left, top)) = (self.view.tile, self.view.pixel(dvec2(x, y)));
        _ = self.context.set_transform(tile, 0.0, 0.0, tile, left, top);
        self
    }

    /// Fills a path.
    pub fn fill(&self, path: &Path2d, paint: P) -> &Self {
        trace(&self.context, path, paint.css(self.frame), None);
        self
    }

    /// Strokes a path at exactly this width.
    pub fn stroke(&self, path: &Path2d, paint: P, width: f64) -> &Self {
        trace(&self.context, path, paint.css(self.frame), Some(width));
        self
    }

    /// Strokes a path that is in tiles: never under 1 px wide, or 2 px in high contrast.
    pub fn outline(&self, path: &Path2d, paint: P, width: f32) -> &Self {
        let thinnest = self.tiles(if self.frame.high_contrast { 2.0 } else { 1.0 });
        self.stroke(path, paint, width.max(thinnest).into())
    }

    /// Fills with colours that blend from one point to another. High contrast has none.
    pub fn gradient(&self, path: &Path2d, from: Vec2, to: Vec2, paints: &[P]) {
        if self.frame.high_contrast {
            return;
        }
        let (from, to) = (from.as_dvec2(), to.as_dvec2());
        let gradient = self.context.create_linear_gradient(from.x, from.y, to.x, to.y);
        for (index, paint) in paints.iter().enumerate() {
            let colour = paint.css(self.frame).unwrap_or_default();
            _ = gradient.add_color_stop(index as f32 / (paints.len() - 1) as f32, colour);
        }
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.context.fill_with_path_2d(path);
    }

    /// Clips what `draw` draws to a path.
    pub fn within(&self, path: &Path2d, draw: impl FnOnce()) {
        self.context.save();
        self.context.clip_with_path_2d(path);
        draw();
        self.context.restore();
    }

    /// Fades what `draw` draws, except in high contrast, which has no colours between its four.
    pub fn faded(&self, opacity: impl Into<f64>, draw: impl FnOnce()) {
        let opacity = if self.frame.high_contrast { 1.0 } else { opacity.into().clamp(0.0, 1.0) };
        self.context.set_global_alpha(opacity);
        draw();
        self.context.set_global_alpha(1.0);
    }

    /// Sets how what follows is combined with what is there, such as `source-atop`.
    pub fn composite(&self, mode: &str) {
        _ = self.context.set_global_composite_operation(mode);
    }

    /// Copies another canvas onto this one.
    pub fn copy(&self, canvas: &HtmlCanvasElement, x: f64, y: f64) {
        _ = self.context.draw_image_with_html_canvas_element(canvas, x, y);
    }

    /// Draws a sprite afresh, `size` tiles wide, with its top left at `at`. It is slower than a
    /// [`stamp`](Self::stamp), but sharp at any size. The pen is left drawing in tiles.
    pub fn sketch(&self, sprite: Sprite<P>, at: DVec2, size: f64) {
        render(sprite, &self.context, self.frame, self.view.tile * size, self.view.pixel(at));
        self.in_tiles();
    }

    /// As [`sketch`](Self::sketch), around a point.
    pub fn sketch_around(&self, sprite: Sprite<P>, centre: Vec2, size: f32) {
        self.sketch(sprite, (centre - size / 2.0).into(), size.into());
    }
}
