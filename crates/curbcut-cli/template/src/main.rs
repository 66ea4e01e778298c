//! Starts the game in a browser.

mod paint;

use my_game::MyGame;

fn main() {
    let mut painter = paint::Painter::default();
    curbcut_web::Page::new(MyGame::default())
        .style(curbcut_web::include_css!("style.css"))
        .draw(move |game, frame| painter.paint(game, frame))
        .start();
}
