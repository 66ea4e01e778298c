//! Translates the browser's events into the engine's inputs.

mod gamepad;
mod keyboard;
mod pointer;
mod surroundings;

use crate::app::App;

pub(crate) fn attach(app: &'static App) {
    keyboard::attach(app);
    pointer::attach(app);
    gamepad::attach(app);
    surroundings::attach(app);
}
