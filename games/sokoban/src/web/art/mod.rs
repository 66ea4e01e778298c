//! The pictures, as SVG paths in a cell of 100 by 100. Light comes from the top left.

pub mod keeper;
pub mod marks;
pub mod yard;
