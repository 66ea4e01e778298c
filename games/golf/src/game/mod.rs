//! The game as Curbcut sees it: where the player is, and what each choice does there.

mod advice;
mod card;
mod courses;
mod editor;
mod moves;
mod play;
mod saving;
mod scene;
mod title;
mod tools;

pub use scene::{Card, Play, Scene};

use crate::difficulty::Difficulty;
use crate::file::Decode;
use crate::round::Round;
use crate::{COLUMNS, Course, Hole, ROWS, Refusal};
use curbcut::mechanics::Mechanic;
use curbcut::{About, Action, Board, Catalogue, Choice, Game, Icon, Item, Record, Reply, Screen};
use editor::Editor;
use glam::Vec2;
use moves::{Move, Setting};
use std::sync::Arc;

/// The squares of garden above a hole and to its left, on the board.
pub const MARGIN: f32 = 0.5;
/// The empty end of the power gauge and the full one, in a hole's squares.
pub const GAUGE: [Vec2; 2] =
    [Vec2::new(COLUMNS as f32 + 0.85, ROWS as f32 - 0.3), Vec2::new(COLUMNS as f32 + 0.85, 0.3)];

/// The parameters of the address.
#[derive(Choice, PartialEq)]
enum Link {
    Continue,
}

/// It is saved by its id.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Title,
    Difficulty,
    Round,
    Scores,
    Courses,
    Course,
    Holes,
    Hole,
    Editor,
    Refused,
}

/// The whole game.
#[derive(Clone, Debug)]
pub struct Golf {
    words: Catalogue,
    place: Place,
    difficulty: Difficulty,
    no_fail: bool,
    round: Round,
    /// One hole, played aside from the round, and the place that it was started from.
    practice: Option<(Round, Place)>,
    /// Each with the number that it is saved under. The first is built in.
    courses: Vec<(u32, Arc<Course>)>,
    /// The course and the hole that the menus are about, as indexes.
    course: usize,
    hole: usize,
    editor: Editor,
    /// The name of the last file that was not imported, and why.
    refusal: Option<(String, Refusal)>,
    /// The fewest strokes, by the fingerprint of a hole or a course.
    bests: Arc<Record>,
    decode: Decode,
}

impl Default for Golf {
    fn default() -> Self {
        Self { decode: curbcut::text_of, ..Self::for_utf8_files() }
    }
}

impl Golf {
    /// A game whose host has put each picked file through [`curbcut::text_of`].
    /// The default game takes files as they are.
    pub fn for_utf8_files() -> Self {
        Self {
            decode: |file| String::from_utf8_lossy(file).into(),
            words: crate::words(),
            place: Place::Title,
            difficulty: Difficulty::default(),
            no_fail: true,
            round: Round::new(Course::built_in(), Vec::new(), &[]),
            practice: None,
            courses: vec![(0, Course::built_in())],
            course: 0,
            hole: 0,
            editor: Editor::default(),
            refusal: None,
            bests: Arc::default(),
        }
    }
}

/// A hole with its margin, and `beside` more columns to its right.
fn board(beside: u32) -> Board {
    Board::new(COLUMNS as u32 + 1 + beside, ROWS as u32 + 1)
}

impl Golf {
    /// The strokes of each hole that is over, in the round or the practice that is being played.
    pub fn scores(&self) -> Vec<u32> {
        self.playing().card(self.no_fail)
    }

    /// The built-in course, and then the player's own.
    pub fn courses(&self) -> impl Iterator<Item = &Course> {
        self.courses.iter().map(|(_, course)| &**course)
    }

    /// Whether a hole can take any number of strokes.
    pub fn is_no_fail(&self) -> bool {
        self.no_fail
    }

    /// How many best scores and holes of their own the player has.
    pub fn belongings(&self) -> usize {
        let holes: usize = self.courses().skip(1).map(|course| course.holes.len()).sum();
        self.bests.fields().len() + holes
    }

    fn playing(&self) -> &Round {
        self.practice.as_ref().map_or(&self.round, |(round, _)| round)
    }

    fn playing_mut(&mut self) -> &mut Round {
        self.practice.as_mut().map_or(&mut self.round, |(round, _)| round)
    }

    fn course(&self) -> &Arc<Course> {
        &self.courses[self.course].1
    }

    fn course_mut(&mut self) -> &mut Course {
        Arc::make_mut(&mut self.courses[self.course].1)
    }

    fn hole(&self) -> &Hole {
        &self.course().holes[self.hole]
    }

    fn hole_mut(&mut self) -> &mut Hole {
        let index = self.hole;
        &mut self.course_mut().holes[index]
    }

    fn go(&mut self, place: Place) -> Reply {
        if !matches!(place, Place::Round | Place::Scores) {
            self.practice = None;
        }
        self.place = place;
        Reply::new()
    }

    fn choose(&mut self, choice: Move) -> Reply {
        match (choice, self.place) {
            (Move::MainMenu, _) => self.go(Place::Title),
            (Move::Option(Setting::Difficulty), _) => self.set_difficulty(self.difficulty.next()),
            (Move::Option(Setting::NoFail) | Move::NoFail, _) => self.toggle_no_fail(),
            (_, Place::Title | Place::Difficulty) => self.choose_on_title(choice),
            (_, Place::Round) => self.choose_in_round(choice),
            (_, Place::Scores) => self.choose_on_card(choice),
            (_, Place::Editor) => self.choose_in_editor(choice),
            _ => self.choose_among_courses(choice),
        }
    }

    /// Courses and options are not progress, so they stay.
    fn reset(&mut self) -> Reply {
        let Self { difficulty, no_fail, decode, .. } = *self;
        let words = self.words.clone();
        let courses = std::mem::take(&mut self.courses);
        *self = Self { words, difficulty, no_fail, courses, decode, ..Self::for_utf8_files() };
        Reply::new().say(self.words.phrase("was-reset"))
    }
}

impl Game for Golf {
    fn about(&self) -> About {
        About::new("golf", self.words.phrase("title"))
            .words(&self.words)
            .hub("../?from=golf")
            .mechanic(Mechanic::Aim)
            .mechanic(Mechanic::Charge)
    }

    fn screen(&self) -> Screen {
        let screen = match self.place {
            Place::Title => self.title_screen(),
            Place::Difficulty => self.difficulty_screen(),
            Place::Round => self.round_screen(),
            Place::Scores => self.scores_screen(),
            Place::Courses => self.course_list(),
            Place::Course => self.course_menu(),
            Place::Holes => self.hole_list(),
            Place::Hole => self.hole_menu(),
            Place::Editor => self.editor_screen(),
            Place::Refused => self.refusal_screen(),
        };
        let difficulty =
            Item::new(Move::Option(Setting::Difficulty), self.words.phrase("difficulty"))
                .icon(Icon::Star)
                .value(self.difficulty.name(&self.words));
        let no_fail = self.no_fail_item(Move::Option(Setting::NoFail));
        screen
            .help(self.words.phrase(if self.place == Place::Editor {
                "editor-help"
            } else {
                "help"
            }))
            .option(difficulty.description(self.words.phrase("difficulty-description")))
            .option(no_fail.description(self.words.phrase("no-fail-description")))
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(_) if let Some(choice) = action.choice() => self.choose(choice),
            Action::Choose(_) if let Some(difficulty) = action.choice() => {
                self.place = Place::Title;
                self.set_difficulty(difficulty)
            }
            Action::Aimed { angle, .. } => self.aimed(angle),
            Action::Charged { power, .. } => self.charged(power),
            Action::Dragged { from, to, is_first }
                if self.place == Place::Editor
                    && let Some(Move::Square(from)) = Move::from_id(&from)
                    && let Some(Move::Square(to)) = Move::from_id(&to) =>
            {
                self.drag(from, to, is_first)
            }
            Action::Tick => self.roll(),
            Action::Text { ref text, .. } if let Some(what) = action.choice() => {
                self.rename(what, text)
            }
            Action::File { name, bytes } => self.import(&name, &bytes),
            Action::Link { name, .. }
                if Link::from_id(&name) == Some(Link::Continue) && self.place == Place::Title =>
            {
                self.choose_on_title(Move::Play)
            }
            Action::Language(words) => {
                self.words = words;
                Reply::new()
            }
            Action::ResetProgress => self.reset(),
            _ => Reply::new(),
        }
    }

    fn save(&self) -> Option<Record> {
        Some(self.to_record())
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        *self = self.loaded(saved)?;
        Ok(())
    }
}
