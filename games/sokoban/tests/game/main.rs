//! Sokoban, played through the engine on simulated time.

mod exploring;
mod imports;
mod journeys;
mod languages;
mod microban;
mod moves;
mod pushes;
mod reloads;
mod saving;
mod support;
