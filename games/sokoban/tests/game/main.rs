//! Sokoban, played through the engine on simulated time.

mod imports;
mod microban;
mod moves;
mod pushes;
mod saving;
mod support;
