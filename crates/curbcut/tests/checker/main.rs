//! The checker, on small games that are each broken in one way, and on their repaired twins.

mod allowances;
mod dead_ends;
mod guards;
mod language;
mod pressure;
mod reach;
mod reports;
mod runs;
mod saving;
mod second_tab;
mod slips;
mod speech;
mod stability;
mod timers;
mod toy;
mod way_out;
