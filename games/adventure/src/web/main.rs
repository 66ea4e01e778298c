//! The Dead Letter in a browser.

mod art;
mod canvas;
mod director;
mod gl;
mod lighting;
mod model;
mod motion;
mod pace;
mod painter;
mod picture;

use curbcut_adventure::{Adventure, rhythm};
use curbcut_web::{Frame, Page};
use painter::Painter;

fn main() {
    let mut painter = Painter::default();
    Page::new(Adventure::default())
        .draw(move |game: &Adventure, frame: &Frame<'_>| painter.draw(game, frame))
        .start();
}
