//! Golf, played through the engine on simulated time.

mod advice;
mod editor;
mod files;
mod forms;
mod gestures;
mod languages;
mod listener;
mod physics;
mod rounds;
mod rules;
mod saving;
mod support;
