//! The pages of Curbcut's own site.

use crate::{GAME_LIST, Page};

/// The hub and its games, as the `curbcut` program serves them.
pub fn hub_pages() -> Vec<Page> {
    vec![
        Page::new("curbcut-hub", "hub", "Curbcut").data(GAME_LIST).description(
            "Games to play your way: by keyboard, gamepad, touch, switches or screen reader.",
        ),
        Page::new("curbcut-sokoban", "sokoban", "Sokoban")
            .folder("sokoban")
            .description("Push every box onto a goal, with any controls, even a single switch.")
            .listed("155 box-pushing puzzles", "assets/sokoban.svg", &["Puzzle", "Classic"])
            .file_converter("sokoban-reader")
            .budget(200_000),
        Page::new("curbcut-island", "island", "Island")
            .folder("island")
            .description("Settle three islands and light their lighthouses, by sight or by ear.")
            .listed("Settle an archipelago", "assets/island.svg", &["Strategy", "Simulation"]),
        Page::new("curbcut-adventure", "adventure", "The Dead Letter")
            .folder("adventure")
            .description("A short point-and-click story, for any controls, even a single switch.")
            .listed("A story, to play or read", "assets/adventure.svg", &["Interactive"])
            .plain_version("read/"),
        Page::new("curbcut-adventure-read", "adventure-read", "The Dead Letter")
            .folder("adventure/read")
            .description("A short story about the last letter of the Dead Letter Office, as prose.")
            .article(&curbcut_adventure_story::prose::html()),
        Page::new("curbcut-golf", "golf", "Golf")
            .folder("golf")
            .description("Nine holes of mini golf and an editor, with no need for timing or sight.")
            .listed("Nine holes of mini golf", "assets/golf.svg", &["Sports"]),
        Page::new("curbcut-rally", "rally", "Rally")
            .folder("rally")
            .description("A pocket racer of ten stages, which will wait while you pick your lane.")
            .listed("A racer of ten stages", "assets/rally.svg", &["Racing", "Arcade"]),
    ]
}
