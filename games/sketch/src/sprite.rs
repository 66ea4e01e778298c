//! Pictures as tables of paths.

/// The side of a cell, in the units of a path.
pub const CELL: f64 = 100.0;

/// A picture's layers, from the bottom up.
pub type Sprite<P> = &'static [Layer<P>];

/// One path in one colour.
pub struct Layer<P> {
    /// Its colour.
    pub paint: P,
    /// How it is drawn.
    pub style: Style,
    /// As in SVG.
    pub path: &'static str,
}

/// How a layer is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// See [`body`].
    Body,
    /// See [`fill`].
    Fill,
    /// See [`line()`].
    Line(u8),
}

/// A filled shape that is part of the outlined silhouette.
pub const fn body<P>(paint: P, path: &'static str) -> Layer<P> {
    Layer { paint, style: Style::Body, path }
}

/// A filled shape that adds no outline.
pub const fn fill<P>(paint: P, path: &'static str) -> Layer<P> {
    Layer { paint, style: Style::Fill, path }
}

/// A stroke with round ends.
pub const fn line<P>(paint: P, width: u8, path: &'static str) -> Layer<P> {
    Layer { paint, style: Style::Line(width), path }
}
