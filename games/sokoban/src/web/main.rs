//! Sokoban in a browser.

fn main() {
    curbcut_web::start(curbcut_sokoban::Sokoban::default());
}
