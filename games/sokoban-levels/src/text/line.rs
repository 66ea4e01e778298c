//! Splits text into lines, and tells what one line looks like without its neighbours.

use crate::grid::{is_run_length_mark, plain_symbol};

pub(super) struct Line<'a> {
    /// Without the spaces around it.
    pub text: &'a str,
    /// Counts from 1.
    pub number: u32,
    /// Byte offsets of the whole line, with its ending.
    pub start: usize,
    pub end: usize,
    /// Whether it is within `Comment:` and `Comment-End:`, where a board is only a diagram.
    pub in_comment: bool,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let (mut end, mut comment_end) = (0, 0);
    text.split_inclusive('\n').zip(1..).map(move |(line, number)| {
        let start = end;
        end += line.len();
        if comment_mark(line) == Some(CommentMark::Start) {
            comment_end = end + comment_length(&text[end..]);
        }
        Line { text: line.trim(), number, start, end, in_comment: start < comment_end }
    })
}

#[derive(PartialEq)]
enum CommentMark {
    Start,
    End,
}

fn comment_mark(line: &str) -> Option<CommentMark> {
    let (word, rest) = line.trim().split_at_checked("comment".len())?;
    if !word.eq_ignore_ascii_case("comment") {
        None
    } else if rest.trim_start().starts_with(':') {
        Some(CommentMark::Start)
    } else {
        let rest = rest.trim_matches(['-', '_', ' ', ':']);
        rest.eq_ignore_ascii_case("end").then_some(CommentMark::End)
    }
}

/// A comment that is never closed is its first line alone, so that it swallows no level.
fn comment_length(rest: &str) -> usize {
    let mut length = 0;
    for line in rest.split_inclusive('\n') {
        length += line.len();
        match comment_mark(line) {
            Some(CommentMark::End) => return length,
            Some(CommentMark::Start) => break,
            None => {}
        }
    }
    0
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// A row with a wall in it, perhaps mistyped.
    Row,
    /// Boxes or goals and no wall: part of any board that it touches.
    Decoration,
    /// Like `-----` or `# Name #`: part of a board only when there are rows on both sides.
    Doubtful,
    /// Prose, or a blank line.
    Text,
}

/// What some lines hold.
#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    pub walls: usize,
    pub players: usize,
    pub boxes: usize,
    pub goals: usize,
    pub floor: usize,
    pub rows: usize,
    /// Characters that no board has.
    pub foreign: usize,
}

impl Census {
    pub(super) fn add(&mut self, line: &str) {
        self.rows += 1;
        for c in line.chars() {
            match plain_symbol(c) {
                Some(b'#') => self.walls += 1,
                Some(b'@' | b'+') => self.players += 1,
                Some(b'$' | b'*') => self.boxes += 1,
                Some(b'.') => self.goals += 1,
                Some(_) => self.floor += 1,
                None if c == '|' => self.rows += 1,
                None if is_run_length_mark(c) || c == '\t' => {}
                None => self.foreign += 1,
            }
        }
    }

    pub(super) fn pieces(&self) -> usize {
        self.players + self.boxes + self.goals
    }
}

pub(super) fn shape(line: &str) -> Shape {
    if line.is_empty() || line.starts_with([';', ':', '\'', '/']) {
        return Shape::Text;
    }
    let mut census = Census::default();
    census.add(line);
    match census {
        Census { walls: 0, foreign: 0, .. } => wall_less_shape(line, census),
        Census { walls: 0, .. } => Shape::Text,
        _ if is_numbered_heading(line) => Shape::Doubtful,
        Census { foreign: 0, .. } => Shape::Row,
        _ => mistyped_shape(line, census),
    }
}

/// Titles such as `12`, `3.`, `* 4 *` and `B` are made of board characters too.
fn wall_less_shape(line: &str, census: Census) -> Shape {
    let has_box = line.contains(['$', '*']);
    let may_be_title = line.contains(|c: char| c.is_ascii_alphanumeric()) && !has_box;
    let is_starred_number = line.contains(|c: char| c.is_ascii_digit()) && line.contains(' ');
    if census.pieces() == 0 || census.players > 1 || may_be_title || is_starred_number {
        Shape::Doubtful
    } else {
        Shape::Decoration
    }
}

/// `#12`, `## 3.` or `### 4 ###`, which would otherwise read as run-length rows.
fn is_numbered_heading(line: &str) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return false };
    let rest = rest.trim_start_matches('#');
    let inner = rest.trim_end_matches('#');
    let is_set_off = inner == rest || (inner.starts_with(' ') && inner.ends_with(' '));
    is_set_off
        && inner.contains(|c: char| c.is_ascii_digit())
        && !inner.contains(['#', '$', '*', '@', '+', '|'])
}

fn mistyped_shape(line: &str, census: Census) -> Shape {
    let is_mostly_symbols = census.foreign * 3 <= line.len() - census.floor;
    let has_word = line.as_bytes().array_windows().any(|pair: &[u8; 2]| {
        pair.iter().all(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
    });
    let looks_like_row = line.contains('$') || (!has_word && line.ends_with('#'));
    let is_framed = line.starts_with('#') && line.trim_start_matches('#').contains('#');
    if census.walls > 1 && is_mostly_symbols && looks_like_row {
        Shape::Row
    } else if is_framed || (is_mostly_symbols && !has_word) {
        Shape::Doubtful
    } else {
        Shape::Text
    }
}
