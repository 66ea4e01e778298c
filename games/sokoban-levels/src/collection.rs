//! Gathers the boards that either format finds, and keeps the whole file within its limits.

use crate::grid::Grid;
use crate::{FileError, Level, MAX_FILE_BYTES, MAX_LEVELS, MAX_TITLE_CHARS, Refusal};

/// What a level file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// The collection's name, which may be empty.
    pub title: String,
    /// The levels that can be played, in the file's order.
    pub levels: Vec<Level>,
    /// The levels that cannot, in the file's order.
    pub refused: Vec<Refusal>,
}

#[derive(Default)]
pub(crate) struct Builder {
    levels: Vec<Level>,
    refused: Vec<Refusal>,
    /// Refused boards count too, as unpacking them took time.
    squares_unpacked: usize,
}

impl Builder {
    pub(crate) fn next_number(&self) -> u32 {
        (self.levels.len() + self.refused.len() + 1) as u32
    }

    /// Adds the board written in `rows`, which starts at `line` of the file.
    pub(crate) fn add(&mut self, rows: &str, line: u32, title: &str) -> Result<(), FileError> {
        let number = self.next_number();
        if number as usize > MAX_LEVELS {
            return Err(FileError::TooManyLevels);
        }
        let grid = Grid::parse(rows, &mut self.squares_unpacked);
        if self.squares_unpacked > MAX_FILE_BYTES {
            return Err(FileError::TooLargeUnpacked);
        }
        match grid.and_then(|grid| Level::new(number, one_line(title), grid)) {
            Ok(level) => self.levels.push(level),
            Err(cause) => self.refused.push(Refusal { number, line, cause }),
        }
        Ok(())
    }

    pub(crate) fn finish(self, title: &str) -> Result<Collection, FileError> {
        if self.levels.is_empty() && self.refused.is_empty() {
            return Err(FileError::NoLevels);
        }
        Ok(Collection { title: one_line(title), levels: self.levels, refused: self.refused })
    }
}

/// Makes a title safe to print on one line of a terminal, and short enough for a screen.
fn one_line(title: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control();
    let mut chars = title.trim_matches(is_gap).chars().map(|c| if is_gap(c) { ' ' } else { c });
    let mut line: String = chars.by_ref().take(MAX_TITLE_CHARS).collect();
    if chars.next().is_some() {
        line.pop();
        line.push('…');
    }
    line
}
