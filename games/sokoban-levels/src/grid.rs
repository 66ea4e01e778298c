//! Unpacks a board's text into rows of plain XSB symbols.

use crate::{Cause, MAX_BOARD_SIDE};

/// Leaves the largest board room for indents and trailing floor, which are trimmed later.
const MAX_UNPACKED: usize = 4 * MAX_BOARD_SIDE * MAX_BOARD_SIDE;
const MAX_BRACKET_DEPTH: usize = 32;

/// The plain XSB symbol for any spelling of a square.
pub(crate) fn plain_symbol(c: char) -> Option<u8> {
    Some(match c {
        '#' | '@' | '+' | '$' | '*' | '.' => c as u8,
        ' ' | '-' | '_' => b' ',
        'p' => b'@',
        'P' => b'+',
        'b' => b'$',
        'B' => b'*',
        _ => return None,
    })
}

pub(crate) fn is_run_length_mark(c: char) -> bool {
    matches!(c, '0'..='9' | '|' | '(' | ')' | '[' | ']')
}

/// A board's symbols. Rows stay ragged, so that a thin board takes no more memory than its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    symbols: Vec<u8>,
    /// Where each row starts in `symbols`, and then where the last one ends.
    row_bounds: Vec<u16>,
    width: usize,
}

impl Grid {
    /// Adds the number of squares unpacked to `work`, even when the board is refused.
    pub(crate) fn parse(text: &str, work: &mut usize) -> Result<Self, Cause> {
        let mut unpacked = Vec::new();
        let outcome = unpack(text, &mut unpacked);
        *work += unpacked.len();
        outcome.and_then(|()| Self::trimmed(&unpacked))
    }

    /// Drops the floor around the board: empty first and last rows, row ends and the common indent.
    fn trimmed(unpacked: &[u8]) -> Result<Self, Cause> {
        let rows = || {
            let rows = unpacked.trim_ascii_end().split(|&symbol| symbol == b'\n');
            rows.map(<[u8]>::trim_ascii_end).skip_while(|row| row.is_empty())
        };
        let indents = rows().filter_map(|row| row.iter().position(|&symbol| symbol != b' '));
        let indent = indents.min().unwrap_or(0);
        Self::from_rows(rows().map(|row| row.get(indent..).unwrap_or_default()))
    }

    /// The plain symbols, with `|` between rows.
    pub(crate) fn packed(&self) -> String {
        self.rows().collect::<Vec<_>>().join(&b'|').into_iter().map(char::from).collect()
    }

    pub(crate) fn from_packed(rows: &str) -> Option<Self> {
        let grid = Self::from_rows(rows.as_bytes().split(|&symbol| symbol == b'|')).ok()?;
        let is_plain =
            |symbol: &u8| matches!(symbol, b' ' | b'#' | b'@' | b'+' | b'$' | b'*' | b'.');
        grid.symbols.iter().all(is_plain).then_some(grid)
    }

    fn from_rows<'a>(rows: impl Iterator<Item = &'a [u8]>) -> Result<Self, Cause> {
        let mut grid = Self { symbols: Vec::new(), row_bounds: vec![0], width: 0 };
        for row in rows {
            if row.len() > MAX_BOARD_SIDE || grid.height() == MAX_BOARD_SIDE {
                return Err(Cause::TooLarge);
            }
            grid.width = grid.width.max(row.len());
            grid.symbols.extend_from_slice(row);
            grid.row_bounds.push(grid.symbols.len() as u16);
        }
        Ok(grid)
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.row_bounds.len() - 1
    }

    pub(crate) fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.row_bounds.array_windows().map(|&[start, end]| &self.symbols[start.into()..end.into()])
    }

    /// Where a square is in [`Self::symbols`], if its row reaches that far.
    pub(crate) fn index(&self, x: usize, y: usize) -> Option<usize> {
        let &[start, end] = self.row_bounds.get(y..)?.first_chunk()?;
        (x < usize::from(end - start)).then(|| usize::from(start) + x)
    }

    /// The column, row and symbol of every square, in reading order.
    pub(crate) fn squares(&self) -> impl Iterator<Item = (u8, u8, u8)> {
        self.rows().enumerate().flat_map(|(y, row)| {
            row.iter().enumerate().map(move |(x, &symbol)| (x as u8, y as u8, symbol))
        })
    }
}

/// Writes the rows of `text` to `out`, with `\n` between them.
fn unpack(text: &str, out: &mut Vec<u8>) -> Result<(), Cause> {
    // Tabs are only an indent when every row starts with the same ones.
    let first = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let indent = first.len() - first.trim_start().len();
    let tabs = first[..indent].rfind('\t').map_or("", |last| &first[..=last]);
    for (index, line) in text.lines().map(str::trim_end).enumerate() {
        if index > 0 {
            push(out, b'\n', 1)?;
        }
        if !line.is_empty() {
            let line = line.strip_prefix(tabs).ok_or(Cause::Tab { row: 1 })?;
            unpack_line(line.strip_suffix('|').unwrap_or(line), out)?;
        }
    }
    Ok(())
}

fn unpack_line(line: &str, out: &mut Vec<u8>) -> Result<(), Cause> {
    let row = |out: &[u8]| out.split(|&symbol| symbol == b'\n').count();
    let mut count: Option<usize> = None;
    let mut open_brackets = Vec::new();
    for c in line.chars() {
        if let Some(digit) = c.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let written = count.take();
        let times = written.unwrap_or(1);
        match c {
            _ if times == 0 => return Err(Cause::BadRunLength { row: row(out) }),
            '(' | '[' if open_brackets.len() < MAX_BRACKET_DEPTH => {
                open_brackets.push((out.len(), times));
            }
            '(' | '[' | ')' | ']' => match open_brackets.pop() {
                Some((start, times)) if written.is_none() && matches!(c, ')' | ']') => {
                    repeat(out, start, times)?;
                }
                _ => return Err(Cause::BadRunLength { row: row(out) }),
            },
            '|' => push(out, b'\n', times)?,
            '\t' => return Err(Cause::Tab { row: row(out) }),
            _ => match plain_symbol(c) {
                Some(symbol) => push(out, symbol, times)?,
                None => return Err(Cause::UnknownSymbol { row: row(out), symbol: c }),
            },
        }
    }
    if count.is_some() || !open_brackets.is_empty() {
        return Err(Cause::BadRunLength { row: row(out) });
    }
    Ok(())
}

fn push(out: &mut Vec<u8>, symbol: u8, times: usize) -> Result<(), Cause> {
    out.push(symbol);
    repeat(out, out.len() - 1, times)
}

/// Makes what `out` holds from `start` on stand there `times` times, checking the size first.
fn repeat(out: &mut Vec<u8>, start: usize, times: usize) -> Result<(), Cause> {
    let end = (out.len() - start).saturating_mul(times).saturating_add(start);
    if end > MAX_UNPACKED {
        return Err(Cause::TooLarge);
    }
    while out.len() < end {
        let doubling = (out.len() - start).min(end - out.len());
        out.extend_from_within(start..start + doubling);
    }
    Ok(())
}
