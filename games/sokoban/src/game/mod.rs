//! The game as Curbcut sees it: where the player is, and what each choice does there.

mod collections;
mod links;
mod menus;
mod play;

use crate::Round;
use crate::library::Shelf;
use crate::progress::Progress;
use curbcut::{
    About, Action, Catalogue, Choice, Direction, Game, Icon, Item, Record, Reply, Screen,
};
use curbcut_sokoban_levels::{Level, MAX_FILE_BYTES};

/// All that the player can choose.
#[derive(Choice, Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Play,
    Levels,
    Level(u32),
    Collections,
    /// By its key.
    Collection(String),
    Import,
    Remove,
    /// An index into the report on an import.
    Refusal(usize),
    Credits,
    Close,
    Warn,
    /// The box's column and row, and the way that it goes.
    Push((u8, u8), Direction),
    Up,
    Right,
    Down,
    Left,
    Undo,
    Restart,
    Next,
    Again,
    Back,
    MainMenu,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Title,
    Credits,
    /// The level list, and whether it was opened from a round.
    Levels {
        from_round: bool,
    },
    Collections,
    Report(collections::Report),
    Round,
}

/// What there is to draw.
#[derive(Clone, Copy, Debug)]
pub enum Scene<'a> {
    /// A menu, with nothing in particular beside it.
    Title,
    /// The level list, beside which this level can be shown.
    Preview(&'a Level),
    /// A level under way, or just solved.
    Round(&'a Round),
}

/// The whole game.
#[derive(Clone, Debug)]
pub struct Sokoban {
    words: Catalogue,
    shelves: Vec<Shelf>,
    /// An index into `shelves`.
    shelf: usize,
    round: Round,
    place: Place,
    progress: Progress,
    /// The best result that stood before the round was won.
    earlier_best: Option<u32>,
    changes: u32,
    /// Where a link asked to go, while the collection played last has yet to come from storage.
    awaited: Option<links::Resume>,
    /// A pointer and not a flag, so that a program which never reads files links no reader.
    pack_file: fn(Vec<u8>) -> Vec<u8>,
}

impl Default for Sokoban {
    fn default() -> Self {
        Self { pack_file: |file| curbcut_sokoban_levels::pack(&file), ..Self::for_packed_files() }
    }
}

impl Sokoban {
    /// A game whose host has put each picked file through [`curbcut_sokoban_levels::pack`].
    /// The default game takes level files as they are.
    pub fn for_packed_files() -> Self {
        let microban = Shelf::microban();
        Self {
            words: curbcut::include_words!("en"),
            round: Round::new(microban.levels[0].clone()),
            shelves: vec![microban],
            shelf: 0,
            place: Place::Title,
            progress: Progress::default(),
            earlier_best: None,
            changes: 0,
            awaited: None,
            pack_file: |packed| packed,
        }
    }

    /// What there is to draw, given the id of the highlighted item.
    pub fn scene(&self, highlight: Option<&str>) -> Scene<'_> {
        match (&self.place, highlight.and_then(Move::from_id)) {
            (Place::Round, _) => Scene::Round(&self.round),
            (Place::Levels { .. }, Some(Move::Level(number))) => Scene::Preview(self.level(number)),
            (Place::Levels { .. }, _) => Scene::Preview(self.round.level()),
            _ => Scene::Title,
        }
    }

    /// A count that changes whenever the round does, so that its motion is shown once.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// Whether the player wants to be warned of a box that can no longer reach a goal.
    pub fn warns(&self) -> bool {
        self.progress.warns()
    }

    fn shelf(&self) -> &Shelf {
        &self.shelves[self.shelf]
    }

    fn number(&self) -> u32 {
        self.round.level().number()
    }

    fn best(&self, number: u32) -> Option<u32> {
        self.progress.best(&self.shelf().key, number)
    }

    /// The current level, if the collection has none of that number.
    fn level(&self, number: u32) -> &Level {
        self.shelf().level(number).unwrap_or(self.round.level())
    }

    /// Takes up a level where it was left.
    fn take_up(&mut self, level: Level) {
        let history = self.progress.history(&self.shelf().key, level.number());
        self.round = Round::resume(level, history);
        self.changes = self.changes.wrapping_add(1);
    }

    /// Takes up a collection at the level that was played last.
    fn take_up_shelf(&mut self, index: usize) {
        self.shelf = index;
        let shelf = self.shelf();
        let last = self.progress.level(&shelf.key).and_then(|number| shelf.level(number));
        self.take_up(last.unwrap_or(&shelf.levels[0]).clone());
    }

    fn play(&mut self, level: Level) {
        self.progress.set_place(&self.shelves[self.shelf].key, level.number());
        self.take_up(level);
        self.place = Place::Round;
    }

    fn show_title(&mut self) {
        if self.round.is_solved() {
            self.take_up_shelf(self.shelf);
        }
        self.place = Place::Title;
    }

    /// Takes up what another tab has saved. A player who is in a level stays in that level.
    fn catch_up(&mut self, saved: &Record) {
        let Ok(progress) = Progress::load(saved) else { return };
        self.progress = progress;
        if self.place == Place::Title {
            let played_last = self.progress.shelf().and_then(|key| self.shelf_index(key));
            self.take_up_shelf(played_last.unwrap_or(self.shelf));
        } else if self.progress.history(&self.shelf().key, self.number()) != self.turns_to_save() {
            self.take_up(self.round.level().clone());
        }
    }

    /// A solved level starts afresh next time, so it has none.
    fn turns_to_save(&self) -> String {
        if self.round.is_solved() { String::new() } else { self.round.history() }
    }

    fn choose(&mut self, choice: Move) -> Reply {
        self.awaited = None;
        match (choice, &self.place) {
            (Move::Warn, _) => self.progress.set_warns(!self.warns()),
            (Move::Levels, place) => {
                self.place = Place::Levels { from_round: *place == Place::Round }
            }
            (Move::Collections, _) | (Move::Back, Place::Report(..)) => {
                self.place = Place::Collections
            }
            (Move::Credits, _) => self.place = Place::Credits,
            (Move::Back, Place::Levels { from_round: true }) => self.place = Place::Round,
            (Move::Back | Move::Close | Move::MainMenu, _) => self.show_title(),
            (Move::Play | Move::Again, _) => self.play(self.round.level().clone()),
            (Move::Next, _) => self.play(self.next_level().unwrap_or(self.round.level()).clone()),
            (Move::Level(number), _) => self.play(self.level(number).clone()),
            (Move::Collection(key), _) => self.open_collection(&key),
            (Move::Import, _) => return Reply::new().pick_file(MAX_FILE_BYTES as u32),
            (Move::Remove, _) => return self.remove_collection(),
            (Move::Refusal(index), Place::Report(report)) => {
                return report.restate(index, &self.words);
            }
            (turn, Place::Round) => return self.take_turn(turn),
            _ => {}
        }
        Reply::new()
    }
}

impl Game for Sokoban {
    fn about(&self) -> About {
        About::new("sokoban", self.words.phrase("title")).words(&self.words).hub("../?from=sokoban")
    }

    fn screen(&self) -> Screen {
        let screen = match &self.place {
            Place::Title => self.title_screen(),
            Place::Credits => self.credits(),
            Place::Levels { .. } => self.level_list(),
            Place::Collections => self.collection_list(),
            Place::Report(report) => report.screen(&self.words),
            Place::Round if self.round.is_solved() => self.solved_screen(),
            Place::Round => self.round_screen(),
        };
        let warn = Item::new(Move::Warn, self.words.phrase("warn"))
            .icon(Icon::Warning)
            .toggle(self.warns())
            .description(self.words.phrase("warn-about"));
        self.linked(screen).help(self.words.phrase("help")).option(warn)
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(_) if let Some(choice) = action.choice() => self.choose(choice),
            Action::Link { name, value } => self.follow_link(&name, &value),
            Action::File { name, bytes } => self.import(&name, bytes),
            Action::KeptFile { name, bytes } => self.restore_shelf(&name, &bytes),
            Action::SavedElsewhere(saved) => {
                self.catch_up(&saved);
                Reply::new()
            }
            Action::Language(words) => {
                self.words = words;
                Reply::new()
            }
            Action::ResetProgress => {
                self.progress.reset();
                self.take_up_shelf(0);
                self.place = Place::Title;
                Reply::new().say(self.words.phrase("progress-reset"))
            }
            _ => Reply::new(),
        }
    }

    fn save(&self) -> Option<Record> {
        Some(self.progress.0.clone())
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        self.progress = Progress::load(saved)?;
        self.take_up_shelf(0);
        Ok(())
    }
}
