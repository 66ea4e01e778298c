//! What the checker needs to know of the game.

use crate::Golf;
use curbcut::check::Checker;
use curbcut::{Action, Game, Record};

const SCREENS: &str = "title difficulty aim power rolling result finish scores courses course \
    holes hole editor refused";

/// What is saved after a file is picked, which the checker cannot do itself. The names have no plain
/// letters, which it would take for text that bypasses the language files.
fn after_importing(file: &str) -> Record {
    let mut game = Golf::default();
    _ = game.act(Action::File { name: "Æ.txt".into(), bytes: file.into() });
    game.save().unwrap_or_default()
}

/// A checker of a first visit, with routes to the ends of a hole and a round, and into the editor.
pub fn checker() -> Checker<Golf> {
    let words = str::split_ascii_whitespace;
    Checker::new(Golf::default())
        .budget(100)
        .screens(words(SCREENS))
        .no_fail(Golf::is_no_fail)
        .kept(|game| game.belongings() as u64)
        .route("", words("play line:cup power:firm scores"))
        .route("", words("courses new-course tool:sand square:F4 back back"))
        .route(after_importing("Hole: Ø\nTO"), words("start line:cup power:tap done"))
        .route(after_importing(""), words("close"))
}
