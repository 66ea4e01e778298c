//! The checks themselves, one file for each property.

mod guards;
pub(super) mod pressure;
mod reach;
mod speech;
mod stability;
mod way_out;
