//! Finds where each board starts and ends. When in doubt it takes lines for a board, since a
//! refusal is seen and a skipped level is not.

use super::line::{Census, Line, Shape, lines, shape};
use crate::{FileError, MAX_LEVELS};

/// Lines that follow one another, as byte offsets.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub start: usize,
    pub end: usize,
    /// The number of the first line.
    pub line: u32,
}

pub(super) fn find(text: &str) -> Result<Vec<Block>, FileError> {
    let mut finder = Finder::default();
    for line in lines(text) {
        match if line.in_comment { Shape::Text } else { shape(line.text) } {
            Shape::Text => finder.end_board(text),
            // A lone `-` is how a board spells an empty row.
            Shape::Doubtful if matches!(line.text, "-" | "_") => {}
            Shape::Doubtful => finder.end_part(text),
            Shape::Decoration => {
                finder.add(&line);
                finder.end_part(text);
            }
            Shape::Row if is_whole_level(line.text) && finder.ends_a_level(text) => {
                finder.end_part(text);
                finder.add(&line);
            }
            Shape::Row => finder.add(&line),
        }
        if finder.boards.len() > MAX_LEVELS {
            return Err(FileError::TooManyLevels);
        }
    }
    finder.end_board(text);
    Ok(finder.boards)
}

/// Run-length files often have one level on each line, with nothing between them.
fn is_whole_level(line: &str) -> bool {
    let mut rows = line.trim_end_matches('|').split('|');
    let (Some(top), Some(bottom), Some(_)) = (rows.next(), rows.next_back(), rows.next()) else {
        return false;
    };
    line.contains(['@', '+', 'p', 'P']) || (is_outer_wall(top) && is_outer_wall(bottom))
}

/// Whether a row could be a board's first or last: a stretch of wall, with no piece beside it.
fn is_outer_wall(row: &str) -> bool {
    let mut census = Census::default();
    census.add(row);
    let mut pairs = row.as_bytes().array_windows();
    census.pieces() == 0 && pairs.any(|pair| matches!(pair, [b'#' | b'0'..=b'9', b'#']))
}

/// A board is gathered in parts, which end wherever another board might start.
#[derive(Default)]
struct Finder {
    boards: Vec<Block>,
    board: Option<Block>,
    board_has_puzzle: bool,
    part: Option<Block>,
    part_census: Census,
}

impl Finder {
    fn add(&mut self, line: &Line<'_>) {
        let &Line { start, end, number, .. } = line;
        self.part.get_or_insert(Block { start, end, line: number }).end = end;
        self.part_census.add(line.text);
    }

    /// One board may also be wrapped over several run-length lines.
    fn ends_a_level(&self, text: &str) -> bool {
        let last = self.part.and_then(|at| text[at.start..at.end].lines().next_back());
        last.is_some_and(is_whole_level)
    }

    /// Joins the part to the board before it, unless each is a puzzle by itself.
    fn end_part(&mut self, text: &str) {
        let Some(part) = self.part.take() else { return };
        let Census { walls, players, boxes, goals, .. } = std::mem::take(&mut self.part_census);
        let top = text[part.start..part.end].split(['\n', '|']).next().unwrap_or_default();
        let is_puzzle =
            (walls > 0 && players > 0) || (boxes > 0 && goals > 0 && is_outer_wall(top));
        if is_puzzle && self.board_has_puzzle {
            self.end_board(text);
        }
        self.board.get_or_insert(part).end = part.end;
        self.board_has_puzzle |= is_puzzle;
    }

    fn end_board(&mut self, text: &str) {
        self.end_part(text);
        self.board_has_puzzle = false;
        self.boards.extend(self.board.take().filter(|at| is_board(&text[at.start..at.end])));
    }
}

/// Tells a board, however faulty, from a rule of `#` or a banner around some words.
fn is_board(block: &str) -> bool {
    let mut census = Census::default();
    let mut has_words = false;
    for line in block.lines().map(str::trim) {
        if shape(line) == Shape::Doubtful && line.contains(' ') && !line.contains('$') {
            has_words = true;
        } else {
            census.add(line);
        }
    }
    if census.walls < 2 {
        return census.players > 0 && census.boxes > 0 && census.goals > 0;
    }
    let is_empty_room = census.rows > 2 && census.floor + census.foreign > 0 && !has_words;
    census.pieces() > 0 || is_empty_room
}
