//! Rally in a browser.

mod labels;
mod painter;

use curbcut_rally::Rally;
use curbcut_web::{Drawn, Frame, Page};
use painter::Painter;

fn main() {
    let mut painter = Painter::default();
    Page::new(Rally::default())
        .style(curbcut_web::include_css!("theme.css"))
        // Every tick asks for a frame, and nothing moves between ticks.
        .draw(move |game, frame: &Frame<'_>| {
            painter.draw(game, frame).map_or(Drawn::Failed, |()| Drawn::Still)
        })
        .start();
}
