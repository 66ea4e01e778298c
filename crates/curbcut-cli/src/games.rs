//! The games that the program can replay and check.

use curbcut::check::{Checker, Report};
use curbcut::testing::Script;

use crate::site;

#[derive(Clone, Copy)]
pub struct Game {
    pub id: &'static str,
    pub path: &'static str,
    pub replay: fn(&Script) -> String,
    /// Takes the language, and what to tell of its progress.
    pub check: fn(Option<&str>, &mut dyn FnMut(usize)) -> Report,
}

/// A script is replayed on the very game that is checked, so that a finding's script shows it.
macro_rules! game {
    ($id:literal, $path:literal, $checker:expr) => {
        Game {
            id: $id,
            path: $path,
            replay: |script| script.replay($checker.game().clone()),
            check: |language, progress| {
                language.into_iter().fold($checker, Checker::language).run_with_progress(progress)
            },
        }
    };
}

pub const GAMES: [Game; 6] = [
    game!("hub", "/", curbcut_hub::check::checker(&site::game_list())),
    game!("sokoban", "/sokoban/", curbcut_sokoban::check::checker()),
    game!("island", "/island/", curbcut_island::check::checker()),
    game!("adventure", "/adventure/", curbcut_adventure::check::checker()),
    game!("golf", "/golf/", curbcut_golf::check::checker()),
    game!("rally", "/rally/", curbcut_rally::check::checker()),
];
