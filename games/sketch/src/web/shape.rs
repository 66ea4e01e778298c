//! Paths that are built from points.

use glam::{DVec2, dvec2};
use std::f64::consts::TAU;
use std::ops::Deref;
use web_sys::Path2d;
use web_sys::wasm_bindgen::UnwrapThrowExt;

/// A path to fill, stroke or clip to.
pub struct Shape(Path2d);

impl Default for Shape {
    fn default() -> Self {
        Self(Path2d::new().unwrap_throw())
    }
}

impl Deref for Shape {
    type Target = Path2d;

    fn deref(&self) -> &Path2d {
        &self.0
    }
}

impl Shape {
    /// An empty one.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a line through these points.
    pub fn line(self, points: &[impl Into<DVec2> + Copy]) -> Self {
        for (index, &point) in points.iter().enumerate() {
            let DVec2 { x, y } = point.into();
            if index == 0 { self.move_to(x, y) } else { self.line_to(x, y) }
        }
        self
    }

    /// Adds a circle.
    pub fn circle(self, centre: impl Into<DVec2>, radius: impl Into<f64>) -> Self {
        let (DVec2 { x, y }, radius) = (centre.into(), radius.into().max(0.0));
        self.move_to(x + radius, y);
        _ = self.arc(x, y, radius, 0.0, TAU);
        self
    }

    /// Adds a rectangle whose corners are all rounded alike.
    pub fn rectangle<V: Into<DVec2>>(self, corner: V, size: V, radius: impl Into<f64>) -> Self {
        self.rounded(corner, size, [radius.into(); 4])
    }

    /// Adds a rectangle whose corners have these radii, clockwise from the top right.
    pub fn rounded<V: Into<DVec2>>(self, corner: V, size: V, radii: [impl Into<f64>; 4]) -> Self {
        let (corner, size) = (corner.into(), size.into());
        let corners = [(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)]
            .map(|(x, y)| corner + dvec2(x, y) * size);
        self.move_to(corner.x + size.x / 2.0, corner.y);
        for ([this, next], radius) in corners.array_windows().zip(radii) {
            _ = self.arc_to(this.x, this.y, next.x, next.y, radius.into());
        }
        self.close_path();
        self
    }
}
