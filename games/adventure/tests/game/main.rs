//! The Dead Letter, played on simulated time.

mod languages;
mod pause;
mod playing;
mod pointing;
mod saving;
mod story;
mod support;
