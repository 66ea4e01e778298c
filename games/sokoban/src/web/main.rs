//! Sokoban in a browser.

mod animation;
mod art;
mod grid;
mod hint;
mod paint;
mod painter;
mod pieces;
mod scenery;
mod sprite;

use curbcut_sokoban::Sokoban;
use curbcut_web::{Frame, Page};
use painter::Painter;

fn main() {
    let mut painter = Painter::default();
    Page::new(Sokoban::for_packed_files())
        .file_converter("sokoban-reader")
        .draw(move |game: &Sokoban, frame: &Frame<'_>| painter.draw(game, frame))
        .start();
}
