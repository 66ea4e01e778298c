//! The checks themselves, one file for each subject.

mod dead_ends;
mod guards;
mod key_slips;
mod language;
pub(super) mod pressure;
mod quoted_time;
pub(super) mod reach;
mod saving;
mod second_tab;
mod speech;
mod stability;
pub(super) mod timers;
mod tremor;
mod way_out;
mod wrong_switch;
