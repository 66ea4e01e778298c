//! What there is to draw.

use super::{Erasure, FILES, Move, Place, Rally, Renaming, index_of};
use crate::{Driver, LANES, Mode, Race, STAGES};
use curbcut::{Catalogue, Choice};

/// The picture for a screen.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// What it is of.
    pub subject: Subject<'a>,
    /// The save file that is in use or highlighted. Each has a car of its own colour.
    pub file: usize,
    /// The game's phrases, in the player's language.
    pub words: &'a Catalogue,
}

/// What a picture is of. A `usize` is an index into [`STAGES`].
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// The logo.
    Title,
    /// The three files' cars.
    Garage(&'a [Option<Driver>]),
    /// The coach, at the start of a stage.
    Coach(usize),
    /// The coach and the cup.
    Podium,
    /// A stage, and what this driver has won there.
    Preview(usize, &'a Driver),
    /// What a mode means.
    Mode(Mode),
    /// A run under way, and the lane that is highlighted.
    Race(&'a Race, Option<usize>),
    /// A run that is being played back.
    Replay(&'a Race),
    /// A run that is over.
    Result(&'a Race),
}

impl Rally {
    /// What there is to draw, given the id of the highlighted item.
    pub fn scene(&self, highlight: Option<&str>) -> Scene<'_> {
        let choice = highlight.and_then(Move::from_id);
        let subject = match (&self.place, self.driver()) {
            (Place::Title, _) => Subject::Title,
            (Place::Files | Place::Erase | Place::Rename | Place::Name, _) | (_, None) => {
                Subject::Garage(&self.files)
            }
            (Place::Welcome, _) => Subject::Coach(0),
            (Place::Briefing(rung), _) => Subject::Coach(*rung),
            (Place::Farewell, _) => Subject::Podium,
            (Place::Stages, Some(driver)) => {
                let highlighted = match choice {
                    Some(Move::Stage(number)) => index_of(number, STAGES.len()),
                    _ => None,
                };
                let newest = driver.cleared().min(STAGES.len() - 1);
                Subject::Preview(highlighted.unwrap_or(newest), driver)
            }
            (Place::Modes, _) if let Some(Move::Mode(mode)) = choice => Subject::Mode(mode),
            (Place::Modes, Some(driver)) => Subject::Mode(driver.mode),
            (Place::Race(race), _) if race.is_over() => Subject::Result(race),
            (Place::Race(race), _) => match choice {
                Some(Move::Lane(lane)) if lane < LANES => Subject::Race(race, Some(lane)),
                _ => Subject::Race(race, None),
            },
            (Place::Replay(replay), _) => Subject::Replay(&replay.race),
        };
        let file = match (
            choice,
            highlight.and_then(Erasure::from_id),
            highlight.and_then(Renaming::from_id),
        ) {
            (Some(Move::File(number)), ..)
            | (_, Some(Erasure::Erase(number)), _)
            | (.., Some(Renaming::Rename(number))) => index_of(number, FILES),
            _ => None,
        };
        Scene { subject, file: file.unwrap_or(self.file), words: &self.words }
    }
}
