//! Translates the browser's events into the engine's inputs.

pub(crate) mod gamepad;
mod keyboard;
mod pointer;
mod scene;
pub(crate) mod surroundings;
pub(crate) mod text_box;

pub(crate) use keyboard::Keyboard;
pub(crate) use pointer::Pointers;
