//! The Dead Letter, played on simulated time.

mod pause;
mod playing;
mod saving;
mod story;
mod support;
