//! Translates the browser's events into the engine's inputs.

mod field;
mod gamepad;
pub(crate) mod keyboard;
mod pointer;
mod scene;
mod surroundings;

use crate::app::App;

pub(crate) fn attach(app: &'static App) {
    keyboard::attach(app);
    field::attach(app);
    pointer::attach(app);
    gamepad::attach(app);
    surroundings::attach(app);
}
