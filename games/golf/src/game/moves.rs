//! All that the player can choose, except a [`Difficulty`](crate::difficulty::Difficulty).

use super::tools::Tool;
use crate::Square;
use curbcut::Choice;

/// Courses, holes and rows are numbered from 1.
#[derive(Choice, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Back,
    MainMenu,
    Option(Setting),

    // The title screen.
    Play,
    Courses,
    Difficulty,
    NoFail,

    // A round.
    Aim,
    Putt,
    Undo,
    Restart,
    Again,
    Next,
    Done,
    NewRound,
    Scores,
    Score(usize),

    // Courses and holes.
    Course(usize),
    NewCourse,
    Import,
    Close,
    Start,
    Copy,
    RenameCourse,
    Export,
    DeleteCourse,
    Holes,
    Hole(usize),
    AddHole,
    Practise,
    Edit,
    RenameHole,
    DeleteHole,

    // The editor.
    Row(i32),
    Square(Square),
    Tool(Tool),
    NextTool,
    Test,
}

/// The game's own options in Settings.
#[derive(Choice, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Difficulty,
    NoFail,
}

/// By its name, such as `C2`.
impl Choice for Square {
    fn to_id(&self) -> String {
        self.to_string()
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|square| square.to_id() == id)
    }
}
