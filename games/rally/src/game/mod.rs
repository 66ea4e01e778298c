//! The game as Curbcut sees it: where the player is, and what each choice does there.

mod files;
mod racing;
mod replay;
mod results;
mod saving;
mod scene;
mod stages;

pub use scene::{Scene, Subject};

use crate::{Control, Driver, Mode, Race, tunes};
use curbcut::mechanics::{Mechanic, Side};
use curbcut::{About, Action, Catalogue, Choice, Cue, Game, Record, Reply, Screen};
use replay::Replay;

const FILES: usize = 3;

/// All that the player can choose. Files and stages are numbered from 1, and lanes from 0.
#[derive(Choice, Clone, Copy, Debug)]
enum Move {
    Start,
    File(usize),
    /// Opens the list of files to erase, whose items are each an [`Erasure`].
    Erase,
    /// Opens the list of files to rename, whose items are each a [`Renaming`].
    Rename,
    ReadyName,
    OwnName,
    Name,
    /// The coach has finished talking.
    Told,
    Stages,
    Stage(usize),
    Modes,
    Mode(Mode),
    Lane(usize),
    Undo,
    Restart,
    Cruise,
    Again,
    Next,
    Replay,
    Dismiss,
    Back,
    MainMenu,
}

#[derive(Choice)]
enum Erasure {
    Erase(usize),
}

#[derive(Choice)]
enum Renaming {
    Rename(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Title,
    Files,
    Erase,
    Rename,
    Name,
    Welcome,
    Stages,
    Modes,
    Briefing(usize),
    /// A run under way, or its result.
    Race(Race),
    Replay(Replay),
    Farewell,
}

/// The whole game.
#[derive(Clone, Debug)]
pub struct Rally {
    words: Catalogue,
    files: [Option<Driver>; FILES],
    /// An index into `files`.
    file: usize,
    place: Place,
    /// How the player is steering on the tick that is about to come.
    wheel: Option<Side>,
}

impl Default for Rally {
    fn default() -> Self {
        Self::new(crate::words())
    }
}

impl Rally {
    fn new(words: Catalogue) -> Self {
        Self { words, files: Default::default(), file: 0, place: Place::Title, wheel: None }
    }

    /// The save file in use, once it has a name.
    pub fn driver(&self) -> Option<&Driver> {
        self.files[self.file].as_ref()
    }

    /// The run that is being driven or replayed, or whose result is shown.
    pub fn race(&self) -> Option<&Race> {
        match &self.place {
            Place::Race(race) | Place::Replay(Replay { race, .. }) => Some(race),
            _ => None,
        }
    }

    /// In the middle of a run, in the first file.
    #[cfg(feature = "check")]
    pub(crate) fn racing(driver: Driver, race: Race) -> Self {
        Self { files: [Some(driver), None, None], place: Place::Race(race), ..Self::default() }
    }

    /// Grows with each driver, each stage cleared and each gold medal.
    #[cfg(feature = "check")]
    pub(crate) fn winnings(&self) -> u64 {
        self.files.iter().flatten().map(|it| (1 + it.cleared() + it.golds()) as u64).sum()
    }

    fn go(&mut self, place: Place) -> Reply {
        self.place = place;
        Reply::new()
    }

    fn choose(&mut self, choice: Move) -> Reply {
        match (choice, &self.place) {
            (Move::MainMenu, _) | (Move::Back, Place::Files) => self.go(Place::Title),
            (Move::Start, Place::Title) => self.go(Place::Files).sound(Cue::Tune(&tunes::TITLE)),
            (_, Place::Title) => Reply::new(),
            (_, Place::Files | Place::Erase | Place::Rename | Place::Name) => {
                self.choose_file(choice)
            }
            (_, Place::Replay(_)) => self.choose_in_replay(choice),
            (Move::Stages, _) => self.go(Place::Stages),
            (Move::Replay, _) => self.start_replay(),
            (_, Place::Race(_)) => self.choose_in_race(choice),
            _ => self.choose_stage(choice),
        }
    }

    fn tick(&mut self) -> Reply {
        let control = match self.wheel.take() {
            Some(Side::Left) => Control::Left,
            Some(Side::Right) => Control::Right,
            None => Control::Straight,
        };
        if matches!(self.place, Place::Replay(_)) { self.play_back() } else { self.drive(control) }
    }
}

impl Game for Rally {
    fn about(&self) -> About {
        About::new("rally", self.words.phrase("title"))
            .words(&self.words)
            .hub("../?from=rally")
            .handheld()
            .tab_is_start()
            .mechanic(Mechanic::Steering)
    }

    fn screen(&self) -> Screen {
        let words = &self.words;
        let screen = match (&self.place, self.driver()) {
            (Place::Title, _) => Screen::new("title", words.phrase("title"))
                .title_screen()
                .without_panel()
                .press_start(Move::Start),
            (Place::Erase, _) => self.erase_screen(),
            (Place::Rename, _) => self.rename_screen(),
            (Place::Name, _) => self.name_screen(),
            (Place::Files, _) | (_, None) => self.files_screen(),
            (Place::Welcome, Some(driver)) => stages::welcome(words, driver),
            (Place::Stages, Some(driver)) => stages::list(words, driver),
            (Place::Modes, Some(driver)) => stages::modes(words, driver),
            (Place::Briefing(rung), Some(driver)) => stages::briefing(words, *rung, driver),
            (Place::Farewell, Some(driver)) => stages::farewell(words, driver),
            (Place::Race(race), Some(driver)) if race.is_over() => {
                results::screen(words, race, driver)
            }
            (Place::Race(race), _) => racing::screen(words, race),
            (Place::Replay(replay), _) => replay.screen(words),
        };
        screen.help(words.phrase("help"))
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(_) if let Some(choice) = action.choice() => return self.choose(choice),
            Action::Choose(_) if let Some(Erasure::Erase(file)) = action.choice() => {
                return self.erase(file);
            }
            Action::Choose(_) if let Some(Renaming::Rename(file)) = action.choice() => {
                return self.ask_for_name(Renaming::Rename(file));
            }
            Action::Text { ref text, .. } if let Some(Renaming::Rename(file)) = action.choice() => {
                return self.rename(file, text);
            }
            Action::Tick => return self.tick(),
            Action::Text { text, .. } if self.place == Place::Name => return self.sign_up(&text),
            Action::Steer(side) => self.wheel = Some(side),
            Action::Language(words) => self.words = words,
            Action::ResetProgress => {
                *self = Self::new(self.words.clone());
                return Reply::new().say(self.words.phrase("was-reset"));
            }
            _ => {}
        }
        Reply::new()
    }

    fn save(&self) -> Option<Record> {
        Some(self.write())
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        *self = Self::read(saved, self.words.clone())?;
        Ok(())
    }
}

/// The index of a file or a stage, if there are that many.
fn index_of(number: usize, count: usize) -> Option<usize> {
    number.checked_sub(1).filter(|&index| index < count)
}
