//! Draws in a hole's own squares, whatever their size on the canvas.

use crate::paint::Paint;
use curbcut_golf::{COLUMNS, MARGIN, ROWS, Vector};
use curbcut_sketch::{Paint as _, render, trace};
use curbcut_web::Frame;
use std::f64::consts::TAU;
use web_sys::{CanvasRenderingContext2d, Path2d};

pub type Sprite = curbcut_sketch::Sprite<Paint>;

/// Where a hole's top left corner is, and the side of a square, in the canvas's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub left: f64,
    pub top: f64,
    pub tile: f64,
}

impl Fit {
    /// On the screen's board, or where it has none, in the middle.
    pub fn of(frame: &Frame<'_>) -> Self {
        let (x, y, tile) = frame.board.map_or_else(
            || {
                let (across, down) = (COLUMNS as f32 + 2.0 * MARGIN, ROWS as f32 + 2.0 * MARGIN);
                let tile = (frame.width / across).min(frame.height / down);
                ((frame.width - across * tile) / 2.0, (frame.height - down * tile) / 2.0, tile)
            },
            |board| (board.x, board.y, board.tile),
        );
        let pixels = |length: f32| f64::from(length * frame.scale);
        Self { left: pixels(x + MARGIN * tile), top: pixels(y + MARGIN * tile), tile: pixels(tile) }
    }
}

/// A path that is built from points.
pub struct Shape(Option<Path2d>);

impl Shape {
    pub fn new() -> Self {
        Self(Path2d::new().ok())
    }

    fn with(self, add: impl FnOnce(&Path2d)) -> Self {
        self.0.as_ref().map(add);
        self
    }

    pub fn line(self, points: &[Vector]) -> Self {
        self.with(|path| {
            for (index, point) in points.iter().enumerate() {
                let go = if index == 0 { Path2d::move_to } else { Path2d::line_to };
                go(path, point.x.into(), point.y.into());
            }
        })
    }

    pub fn circle(self, centre: Vector, radius: f32) -> Self {
        let (x, y, radius) = (f64::from(centre.x), f64::from(centre.y), f64::from(radius.max(0.0)));
        self.with(|path| {
            path.move_to(x + radius, y);
            _ = path.arc(x, y, radius, 0.0, TAU);
        })
    }

    pub fn rectangle(self, corner: Vector, size: Vector, radius: f32) -> Self {
        self.rounded(corner, size, [radius; 4])
    }

    /// `radii` go clockwise from the top right.
    pub fn rounded(self, corner: Vector, size: Vector, radii: [f32; 4]) -> Self {
        let at =
            |x: f32, y: f32| (f64::from(corner.x + x * size.x), f64::from(corner.y + y * size.y));
        let corners = [at(1.0, 0.0), at(1.0, 1.0), at(0.0, 1.0), at(0.0, 0.0), at(1.0, 0.0)];
        self.with(|path| {
            path.move_to(at(0.5, 0.0).0, corner.y.into());
            for ([(x, y), (next_x, next_y)], radius) in corners.array_windows().zip(radii) {
                _ = path.arc_to(*x, *y, *next_x, *next_y, radius.into());
            }
            path.close_path();
        })
    }
}

pub struct Pen<'a> {
    pub context: CanvasRenderingContext2d,
    pub frame: &'a Frame<'a>,
    pub fit: Fit,
}

impl Pen<'_> {
    /// What follows is drawn this far from its place.
    pub fn shifted(&self, x: f32, y: f32) -> &Self {
        let Fit { left, top, tile } = self.fit;
        let (left, top) = (left + f64::from(x) * tile, top + f64::from(y) * tile);
        _ = self.context.set_transform(tile, 0.0, 0.0, tile, left, top);
        self
    }

    pub fn in_place(&self) -> &Self {
        self.shifted(0.0, 0.0)
    }

    /// So many CSS pixels, in squares.
    pub fn pixels(&self, count: f32) -> f32 {
        count * self.frame.scale / self.fit.tile as f32
    }

    /// The canvas's top left corner and its size, in squares.
    pub fn bounds(&self) -> (Vector, Vector) {
        let corner = Vector::new(self.fit.left as f32, self.fit.top as f32);
        let size = Vector::new(self.frame.width, self.frame.height);
        (corner * (-1.0 / self.fit.tile as f32), size * self.pixels(1.0))
    }

    pub fn fill(&self, shape: &Shape, paint: Paint) -> &Self {
        self.trace(shape, paint, None)
    }

    /// Never under 1 px, or 2 px in high contrast.
    pub fn stroke(&self, shape: &Shape, paint: Paint, width: f32) -> &Self {
        let thinnest = self.pixels(if self.frame.high_contrast { 2.0 } else { 1.0 });
        self.trace(shape, paint, Some(width.max(thinnest).into()))
    }

    fn trace(&self, shape: &Shape, paint: Paint, width: Option<f64>) -> &Self {
        if let Some(path) = &shape.0 {
            trace(&self.context, path, paint.css(self.frame), width);
        }
        self
    }

    /// Fills with colours that blend from one point to another. High contrast has none.
    pub fn blend(&self, shape: &Shape, from: Vector, to: Vector, paints: &[Paint]) {
        let Some(path) = shape.0.as_ref().filter(|_| !self.frame.high_contrast) else { return };
        let [x0, y0, x1, y1] = [from.x, from.y, to.x, to.y].map(f64::from);
        let gradient = self.context.create_linear_gradient(x0, y0, x1, y1);
        for (index, paint) in paints.iter().enumerate() {
            let colour = paint.css(self.frame).unwrap_or_default();
            _ = gradient.add_color_stop(index as f32 / (paints.len() - 1) as f32, colour);
        }
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.context.fill_with_path_2d(path);
    }

    pub fn within(&self, shape: &Shape, draw: impl FnOnce()) {
        self.context.save();
        shape.0.iter().for_each(|path| self.context.clip_with_path_2d(path));
        draw();
        self.context.restore();
    }

    pub fn faded(&self, opacity: f32, draw: impl FnOnce()) {
        self.context.set_global_alpha(opacity.clamp(0.0, 1.0).into());
        draw();
        self.context.set_global_alpha(1.0);
    }

    /// Draws a sprite whose cell is `size` squares wide.
    pub fn sprite(&self, sprite: Sprite, centre: Vector, size: f32) {
        let Fit { left, top, tile } = self.fit;
        let edge = |middle: f32| f64::from(middle - size / 2.0) * tile;
        let corner = (left + edge(centre.x), top + edge(centre.y));
        render(sprite, &self.context, self.frame, tile * f64::from(size), corner);
        self.in_place();
    }

    /// Writes centred on a point, `size` squares high, squeezed if need be into `room`.
    pub fn write(&self, text: &str, at: Vector, size: f32, room: f32, paint: Paint) {
        // Browsers will not set a font that is under a pixel high, so it is scaled down instead.
        let scale = f64::from(size) / 20.0;
        self.shifted(at.x, at.y);
        _ = self.context.scale(scale, scale);
        self.context.set_font("600 20px ui-serif, Charter, Georgia, serif");
        self.context.set_text_align("center");
        self.context.set_fill_style_str(paint.css(self.frame).unwrap_or_default());
        _ = self.context.fill_text_with_max_width(text, 0.0, 7.0, f64::from(room) / scale);
        self.in_place();
    }
}
