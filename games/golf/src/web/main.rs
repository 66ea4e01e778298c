//! Golf in a browser.

mod art;
mod card;
mod garden;
mod ground;
mod outline;
mod paint;
mod painter;
mod pen;
mod shot;
mod title;

use curbcut_golf::Golf;
use curbcut_web::{Frame, Page};
use painter::Painter;

fn main() {
    let mut painter = Painter::default();
    Page::new(Golf::for_utf8_files())
        .file_converter("golf-reader")
        .style(curbcut_web::include_css!("style.css"))
        .draw(move |game: &Golf, frame: &Frame<'_>| painter.draw(game, frame))
        .start();
}
