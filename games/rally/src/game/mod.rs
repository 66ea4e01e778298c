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
use curbcut::{About, Action, Choice, Cue, Game, Record, Reply, Screen};
use replay::Replay;

const FILES: usize = 3;
const HELP: &str = "The car drives itself, and you choose its lane at each gate. Flags in a row are \
    worth more and more. Rocks, mud and trucks cost time, and so does each change of lane. The \
    inside of a bend saves time. Boost pads and ice hold you in your lane through the next gate. \
    Line up for a ramp one gate early. Undo takes back a gate, and in Cruise you cannot lose.";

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
#[derive(Clone, Debug, Default)]
pub struct Rally {
    files: [Option<Driver>; FILES],
    /// An index into `files`.
    file: usize,
    place: Place,
    /// How the player is steering on the tick that is about to come.
    wheel: Option<Side>,
}

impl Rally {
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
        About::new("rally", "Rally")
            .hub("../?from=rally")
            .handheld()
            .tab_is_start()
            .mechanic(Mechanic::Steering)
    }

    fn screen(&self) -> Screen {
        let screen = match (&self.place, self.driver()) {
            (Place::Title, _) => Screen::new("title", "Rally")
                .title_screen()
                .without_panel()
                .press_start(Move::Start),
            (Place::Erase, _) => self.erase_screen(),
            (Place::Rename, _) => self.rename_screen(),
            (Place::Name, _) => self.name_screen(),
            (Place::Files, _) | (_, None) => self.files_screen(),
            (Place::Welcome, Some(driver)) => stages::welcome(driver),
            (Place::Stages, Some(driver)) => stages::list(driver),
            (Place::Modes, Some(driver)) => stages::modes(driver),
            (Place::Briefing(rung), _) => stages::briefing(*rung),
            (Place::Farewell, Some(driver)) => stages::farewell(driver),
            (Place::Race(race), Some(driver)) if race.is_over() => results::screen(race, driver),
            (Place::Race(race), _) => racing::screen(race),
            (Place::Replay(replay), _) => replay.screen(),
        };
        screen.help(HELP)
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(_) if let Some(choice) = action.choice() => return self.choose(choice),
            Action::Choose(_) if let Some(Erasure::Erase(file)) = action.choice() => {
                return self.erase(file);
            }
            Action::Choose(_) if let Some(Renaming::Rename(file)) = action.choice() => {
                return files::ask_for_name(Renaming::Rename(file));
            }
            Action::Text { ref text, .. } if let Some(Renaming::Rename(file)) = action.choice() => {
                return self.rename(file, text);
            }
            Action::Tick => return self.tick(),
            Action::Text { text, .. } if self.place == Place::Name => return self.sign_up(&text),
            Action::Steer(side) => self.wheel = Some(side),
            Action::ResetProgress => {
                *self = Self::default();
                return Reply::new().say("Progress was reset");
            }
            _ => {}
        }
        Reply::new()
    }

    fn save(&self) -> Option<Record> {
        Some(self.write())
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        *self = Self::read(saved)?;
        Ok(())
    }
}

/// The index of a file or a stage, if there are that many.
fn index_of(number: usize, count: usize) -> Option<usize> {
    number.checked_sub(1).filter(|&index| index < count)
}
