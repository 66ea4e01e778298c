//! The checker, on small games that are each broken in one way, and on their repaired twins.

mod guards;
mod pressure;
mod reach;
mod reports;
mod runs;
mod speech;
mod stability;
mod toy;
mod way_out;
