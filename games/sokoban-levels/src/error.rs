//! Why a level or a whole file is refused. Each displays in English, for the command line; the game
//! words them from its language file.

use std::fmt::{self, Display, Formatter};

use crate::{MAX_BOARD_SIDE, MAX_FILE_BYTES, MAX_LEVELS};

/// A level that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Its place in the file, from 1.
    pub number: u32,
    /// The line on which its board starts, from 1.
    pub line: u32,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What keeps a level from being played. Rows and columns count from 1, within the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// There is no player.
    NoPlayer,
    /// There is this number of players.
    SeveralPlayers(usize),
    /// The player's area holds no box and no goal.
    NoBoxes,
    /// The player's area holds more boxes than goals, or fewer.
    Unequal {
        /// How many boxes.
        boxes: usize,
        /// How many goals.
        goals: usize,
    },
    /// The player could walk off the board.
    OpenWall {
        /// The row of the last square on the way out.
        row: usize,
        /// The column of that square.
        column: usize,
    },
    /// A character stands for no square.
    UnknownSymbol {
        /// The row that holds it.
        row: usize,
        /// The character.
        symbol: char,
    },
    /// A tab, whose width is anyone's guess, decides where squares are.
    Tab {
        /// The row that holds it.
        row: usize,
    },
    /// A count is zero or repeats nothing, or the brackets do not pair up.
    BadRunLength {
        /// The row that holds it.
        row: usize,
    },
    /// The board is wider or taller than [`MAX_BOARD_SIDE`].
    TooLarge,
}

/// Why nothing could be read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It holds no board, playable or not.
    NoLevels,
    /// It is longer than [`MAX_FILE_BYTES`].
    TooLarge,
    /// Its run-length rows stand for more than [`MAX_FILE_BYTES`] squares.
    TooLargeUnpacked,
    /// It holds more than [`MAX_LEVELS`].
    TooManyLevels,
    /// It is XML that is malformed or cut short.
    BadXml {
        /// Where reading stopped, from 1.
        line: u32,
    },
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { number, line, cause } = self;
        write!(f, "Level {number}, at line {line}, cannot be played: {cause}.")
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoPlayer => f.write_str("it has no player"),
            Self::SeveralPlayers(count) => write!(f, "it has {count} players, and needs just one"),
            Self::NoBoxes => f.write_str("it has no boxes in the player's area"),
            Self::Unequal { boxes, goals } => {
                let box_word = if boxes == 1 { "box" } else { "boxes" };
                let goal_word = if goals == 1 { "goal" } else { "goals" };
                write!(f, "it has {boxes} {box_word} but {goals} {goal_word} in the player's area")
            }
            Self::OpenWall { row, column } => {
                write!(f, "its wall is open near row {row}, column {column}")
            }
            Self::UnknownSymbol { row, symbol } if symbol.is_control() => {
                write!(f, "row {row} has a control character, which is not a Sokoban symbol")
            }
            Self::UnknownSymbol { row, symbol } => {
                write!(f, "row {row} has \"{symbol}\", which is not a Sokoban symbol")
            }
            Self::Tab { row } => write!(f, "row {row} has a tab, where it needs spaces"),
            Self::BadRunLength { row } => {
                write!(f, "row {row} has a run-length count or bracket that is out of place")
            }
            Self::TooLarge => {
                write!(f, "it is larger than the limit of {MAX_BOARD_SIDE} by {MAX_BOARD_SIDE}")
            }
        }
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const MEGABYTES: usize = MAX_FILE_BYTES >> 20;
        const THOUSANDS: usize = MAX_LEVELS / 1000;
        match self {
            Self::NoLevels => f.write_str(
                "The file has no Sokoban levels in it. Choose an XSB, SOK, TXT or SLC level file.",
            ),
            Self::TooLarge => write!(f, "The file is larger than the limit of {MEGABYTES} MB."),
            Self::TooLargeUnpacked => {
                write!(f, "The file's boards unpack to more than the limit of {MEGABYTES} MB.")
            }
            Self::TooManyLevels => {
                write!(f, "The file has more than the limit of {THOUSANDS},000 levels.")
            }
            Self::BadXml { line } => {
                write!(f, "The file's XML is broken or cut short at line {line}.")
            }
        }
    }
}

impl std::error::Error for Refusal {}

impl std::error::Error for FileError {}
