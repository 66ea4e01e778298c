//! Draws the engine's view as DOM.

mod camera;
mod clearance;
mod fitter;
mod focus;
mod hotspots;
mod layout;
mod look;
mod measure;
mod messages;
mod nodes;
mod pad;
mod panel;
mod shrink;
mod skeleton;
mod stage;
mod steady;
mod stock;

pub(crate) use layout::Layout;
pub(crate) use nodes::id_at;
pub(crate) use pad::button_at as pad_button_at;
pub(crate) use stage::{HIGH_CONTRAST, REDUCED_MOTION, Stage};
