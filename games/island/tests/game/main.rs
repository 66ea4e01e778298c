//! Island, played through the engine on simulated time.

mod crafts;
mod dead_ends;
mod expert;
mod islands;
mod journeys;
mod languages;
mod listener;
mod pause;
mod phrases;
mod rules;
mod saving;
mod support;
mod talk;
