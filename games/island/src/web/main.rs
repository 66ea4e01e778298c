//! Island in a browser.

mod cards;
mod chart;
mod ground;
mod painter;
mod pen;
mod picture;
mod placing;
mod portraits;
mod signs;
mod things;
mod washes;
mod workers;

use curbcut_island::Island;
use curbcut_island::art::{self, motion, outline, paint, point};
use curbcut_web::{Frame, Page};
use painter::Painter;

fn main() {
    let seed = web_sys::js_sys::Math::random() * f64::from(u32::MAX);
    let mut painter = Painter::default();
    Page::new(Island::new(seed as u32).illustrated(portraits::address_of))
        .draw(move |game: &Island, frame: &Frame<'_>| painter.draw(game.scene(), frame))
        .start();
}
