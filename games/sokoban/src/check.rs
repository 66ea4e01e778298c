//! What the checker needs to know of the game. Nothing that it draws repeats, so nothing flashes.

use crate::Sokoban;
use crate::progress::Progress;
use curbcut::Game;
use curbcut::check::Checker;

/// A checker of a first visit. The report on an import is left out, since it takes a picked file.
pub fn checker() -> Checker<Sokoban> {
    Checker::new(Sokoban::default())
        .budget(300)
        .screens(["title", "credits", "collections", "levels", "round", "solved"])
        .kept(levels_solved)
        // One push solves this level.
        .route("level=44", ["push:2,1:right", "again", "right", "levels", "back", "next"])
        .route("level=1", ["curbcut:map.explore"])
        .route("level=155", ["levels"])
}

fn levels_solved(game: &Sokoban) -> u64 {
    game.save().map_or(0, |saved| Progress(saved).solved_count("microban") as u64)
}
