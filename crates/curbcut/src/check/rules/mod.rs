//! The checks themselves, one file for each subject.

mod dead_ends;
mod guards;
pub(super) mod pressure;
mod quoted_time;
pub(super) mod reach;
mod saving;
mod speech;
mod stability;
pub(super) mod timers;
mod way_out;
