//! Island, played through the engine on simulated time.

mod crafts;
mod dead_ends;
mod expert;
mod islands;
mod journeys;
mod listener;
mod pause;
mod rules;
mod saving;
mod support;
mod talk;
