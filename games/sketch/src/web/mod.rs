//! Drawing on a browser's canvas.

mod canvas;
mod font;
mod pen;
mod render;
mod shape;
mod stamps;
mod view;

pub use canvas::{blank, context_of, snap, spare_canvas};
pub use font::{Fit, Font};
pub use pen::Pen;
pub use render::{Paint, render};
pub use shape::Shape;
pub use stamps::{Pose, Stamps};
pub use view::View;
