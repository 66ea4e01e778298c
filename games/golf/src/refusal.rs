//! Why a course file was refused.

use crate::caddie::Fault;
use crate::course::{LONGEST_ABOUT, LONGEST_NAME, MOST_COURSES, MOST_HOLES};
use crate::file::{HIGHEST_PAR, MOST_BYTES};
use crate::{COLUMNS, ROWS};
use curbcut::{Blank, Catalogue, Choice};

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub(crate) line: Option<u32>,
    pub(crate) cause: Cause,
}

/// It is saved by its id. Each `String` is the name of a hole.
#[derive(Choice, Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NoRoom,
    TooLarge,
    NoHoles,
    NoTee(String),
    NoCup(String),
    NoHeading,
    UnknownField,
    LongName,
    LongText,
    SecondCourse,
    ManyHoles,
    BadPar,
    ManyRows(String),
    /// With its column.
    NotASquare(i32, char),
    SecondTee,
    SecondCup,
    ThirdTunnelEnd,
    LongRow,
    /// The width of the row, and of the one above.
    UnevenRow(i32, i32),
    Unplayable(Fault, String),
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl Refusal {
    /// The line and the cause, as a sentence.
    pub fn explain(&self, words: &Catalogue) -> String {
        let cause = self.cause.explain(words);
        match self.line {
            Some(line) => words.fill("refusal-on-line", &[("line", &line), ("cause", &cause)]),
            None => cause,
        }
    }
}

impl Cause {
    pub fn on_line(self, line: u32) -> Refusal {
        Refusal { line: Some(line), cause: self }
    }

    pub fn explain(&self, words: &Catalogue) -> String {
        let limit = |key, most: &dyn Blank| words.fill(key, &[("most", most)]);
        match self {
            Self::NoRoom => words.fill("no-room-for-course", &[("count", &MOST_COURSES)]),
            Self::TooLarge => limit("refusal-too-large", &(MOST_BYTES / 1000)),
            Self::NoHoles => words.phrase("refusal-no-holes"),
            Self::NoTee(name) => words.fill("refusal-no-tee", &[("name", name)]),
            Self::NoCup(name) => words.fill("refusal-no-cup", &[("name", name)]),
            Self::NoHeading => words.phrase("refusal-no-heading"),
            Self::UnknownField => words.phrase("refusal-unknown-field"),
            Self::LongName => limit("refusal-long-name", &LONGEST_NAME),
            Self::LongText => limit("refusal-long-text", &LONGEST_ABOUT),
            Self::SecondCourse => words.phrase("refusal-second-course"),
            Self::ManyHoles => limit("refusal-many-holes", &MOST_HOLES),
            Self::BadPar => limit("refusal-bad-par", &HIGHEST_PAR),
            Self::ManyRows(name) => {
                words.fill("refusal-many-rows", &[("name", name), ("most", &ROWS)])
            }
            Self::NotASquare(column, symbol) => words.fill(
                "refusal-not-a-square",
                &[("column", column), ("symbol", &symbol.to_string())],
            ),
            Self::SecondTee => words.phrase("refusal-second-tee"),
            Self::SecondCup => words.phrase("refusal-second-cup"),
            Self::ThirdTunnelEnd => words.phrase("refusal-third-tunnel-end"),
            Self::LongRow => limit("refusal-long-row", &COLUMNS),
            Self::UnevenRow(width, above) => {
                words.fill("refusal-uneven-row", &[("width", width), ("above", above)])
            }
            Self::Unplayable(fault, name) => words
                .fill("refusal-unplayable", &[("name", name), ("fault", &fault.explain(words))]),
        }
    }
}
