//! The phrases that several screens share, and the faults of level files.

use crate::Cell;
use curbcut::{Blank, Catalogue, Direction};
use curbcut_sokoban_levels::{
    Cause, FileError, MAX_BOARD_SIDE, MAX_FILE_BYTES, MAX_LEVELS, Refusal, UnpackError,
};

type Blanks<'a> = &'a [(&'a str, &'a dyn Blank)];

/// A phrase that has a cell's column and row, which a player counts from 1.
pub fn at(words: &Catalogue, key: &str, cell: Cell) -> String {
    words.fill(key, &[("column", &(u32::from(cell.x) + 1)), ("row", &(u32::from(cell.y) + 1))])
}

pub fn spot(words: &Catalogue, cell: Cell) -> String {
    at(words, "spot", cell)
}

pub fn spots(words: &Catalogue, cells: &[Cell]) -> String {
    let join =
        |first: String, second| words.fill("spots", &[("first", &first), ("second", &second)]);
    cells.iter().map(|&cell| spot(words, cell)).reduce(join).unwrap_or_default()
}

/// A phrase that has a direction, in any of its forms, and these other blanks.
pub fn toward(words: &Catalogue, key: &str, direction: Direction, more: Blanks<'_>) -> String {
    let id = direction.id();
    let (way, side) = (words.phrase(&format!("way-{id}")), words.phrase(&format!("side-{id}")));
    let own: Blanks<'_> = &[("direction", &id), ("way", &way), ("side", &side)];
    words.fill(key, &[own, more].concat())
}

pub fn refusal(words: &Catalogue, refusal: &Refusal) -> String {
    let place: Blanks<'_> = &[("level", &refusal.number), ("line", &refusal.line)];
    let fill = |key: &str, more: Blanks<'_>| words.fill(key, &[place, more].concat());
    match &refusal.cause {
        Cause::NoPlayer => fill("refused-no-player", &[]),
        Cause::SeveralPlayers(count) => fill("refused-players", &[("count", count)]),
        Cause::NoBoxes => fill("refused-no-boxes", &[]),
        Cause::Unequal { boxes, goals } => {
            fill("refused-unequal", &[("boxes", boxes), ("goals", goals)])
        }
        Cause::OpenWall { row, column } => {
            fill("refused-open", &[("row", row), ("column", column)])
        }
        Cause::UnknownSymbol { row, symbol } if symbol.is_control() => {
            fill("refused-control", &[("row", row)])
        }
        Cause::UnknownSymbol { row, symbol } => {
            fill("refused-symbol", &[("row", row), ("symbol", &symbol.to_string())])
        }
        Cause::Tab { row } => fill("refused-tab", &[("row", row)]),
        Cause::BadRunLength { row } => fill("refused-run-length", &[("row", row)]),
        Cause::TooLarge => fill("refused-size", &[("limit", &MAX_BOARD_SIDE)]),
    }
}

pub fn file_fault(words: &Catalogue, file: &str, error: &UnpackError) -> String {
    let file: Blanks<'_> = &[("file", &file)];
    let fill = |key: &str, more: Blanks<'_>| words.fill(key, &[file, more].concat());
    let UnpackError::File(error) = error else { return fill("file-damaged", &[]) };
    let megabytes = MAX_FILE_BYTES >> 20;
    match error {
        FileError::NoLevels => fill("file-no-levels", &[]),
        FileError::TooLarge => fill("file-size", &[("limit", &megabytes)]),
        FileError::TooLargeUnpacked => fill("file-size-unpacked", &[("limit", &megabytes)]),
        FileError::TooManyLevels => fill("file-levels", &[("limit", &MAX_LEVELS)]),
        FileError::BadXml { line } => fill("file-xml", &[("line", line)]),
    }
}
