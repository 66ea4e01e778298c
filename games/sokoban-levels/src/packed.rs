//! The packed form: what [`read`] made of a file, written so that very little code can load it.

use std::fmt::{self, Display, Formatter};

use crate::grid::Grid;
use crate::{Cause, Collection, FileError, Level, MAX_LEVELS, MAX_TITLE_CHARS, Refusal, read};

const HEADER: &str = "sokoban-pack";
/// Players keep packed files, so a new form needs a new number, and every form must stay readable.
const VERSION: u32 = 2;
const FOOTER: &str = "end";
const FINGERPRINT_DIGITS: usize = 16;
const DAMAGED: &str = "The levels are damaged, or were packed by a newer version of the game.";

/// What a packed file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unpacked {
    /// 16 hexadecimal digits that follow the bytes of the original file, in every release.
    pub fingerprint: String,
    /// The levels that can be played, in order of number.
    pub levels: Vec<Level>,
    /// The levels that cannot. Version 1 held these only as English sentences, and gives none.
    pub refusals: Vec<Refusal>,
}

/// Why there is nothing to unpack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnpackError {
    /// The original file was refused as a whole.
    File(FileError),
    /// The bytes are in no packed form that this version knows.
    Damaged,
}

impl Display for UnpackError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Damaged => f.write_str(DAMAGED),
        }
    }
}

impl std::error::Error for UnpackError {}

/// Reads a level file, and writes the outcome, good or bad, for [`unpack`].
///
/// ```
/// use curbcut_sokoban_levels::{pack, unpack};
///
/// let packed = pack(b"; One push\n5#|#@$.#|5#");
/// assert_eq!(unpack(&packed)?.levels[0].title(), "One push");
/// # Ok::<(), curbcut_sokoban_levels::UnpackError>(())
/// ```
pub fn pack(file: &[u8]) -> Vec<u8> {
    let records = match read(file) {
        Ok(collection) => records(fingerprint(file), &collection),
        Err(error) => format!("error\t{}\n", write_error(&error)),
    };
    format!("{HEADER} {VERSION}\n{records}{FOOTER}\n").into_bytes()
}

fn records(fingerprint: u64, collection: &Collection) -> String {
    let mut records = format!("file\t{fingerprint:0FINGERPRINT_DIGITS$x}\n");
    for level in &collection.levels {
        let (number, title, rows) = (level.number(), level.title(), level.grid().packed());
        records += &format!("level\t{number}\t{title}\t{rows}\n");
    }
    for Refusal { number, line, cause } in &collection.refused {
        records += &format!("refused\t{number}\t{line}\t{}\n", write_cause(cause));
    }
    records
}

/// FNV-1a, which is the same on every platform and in every release.
fn fingerprint(file: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    file.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Loads what [`pack`] wrote, and checks it. A program that calls only this has no [`read`] in it.
///
/// # Errors
///
/// If the original file was refused as a whole, or these bytes are not in the packed form.
pub fn unpack(packed: &[u8]) -> Result<Unpacked, UnpackError> {
    parse(packed).unwrap_or(Err(UnpackError::Damaged))
}

/// `None` if it is damaged.
fn parse(packed: &[u8]) -> Option<Result<Unpacked, UnpackError>> {
    let text = str::from_utf8(packed).ok()?.strip_prefix(HEADER)?.strip_prefix(' ')?;
    let (version, text) = text.split_once('\n')?;
    let version = version.parse().ok().filter(|version| (1..=VERSION).contains(version))?;
    let text = text.strip_suffix('\n')?.strip_suffix(FOOTER)?.strip_suffix('\n')?;
    let mut records = text.split('\n').map(|line| line.split_once('\t'));
    let is_fingerprint = |digits: &str| {
        digits.len() == FINGERPRINT_DIGITS && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    let fingerprint = match records.next()?? {
        ("error", fields) => return Some(Err(UnpackError::File(read_error(fields)?))),
        ("file", digits) if is_fingerprint(digits) => digits.into(),
        _ => return None,
    };

    let (mut levels, mut refusals) = (Vec::new(), Vec::new());
    for (index, record) in records.enumerate() {
        match record? {
            _ if index == MAX_LEVELS => return None,
            ("level", fields) => {
                levels.push(level(fields, levels.last().map_or(0, Level::number))?)
            }
            ("refused", _) if version == 1 => {}
            ("refused", fields) => refusals.push(refusal(fields)?),
            _ => return None,
        }
    }
    Some(Ok(Unpacked { fingerprint, levels, refusals }))
}

fn level(fields: &str, previous_number: u32) -> Option<Level> {
    let (number, fields) = fields.split_once('\t')?;
    let (title, rows) = fields.split_once('\t')?;
    let number: u32 = number.parse().ok()?;
    if number <= previous_number || number as usize > MAX_LEVELS {
        return None;
    }
    Level::new(number, plain_text(title)?, Grid::from_packed(rows)?).ok()
}

fn refusal(fields: &str) -> Option<Refusal> {
    let (number, fields) = fields.split_once('\t')?;
    let (line, cause) = fields.split_once('\t')?;
    Some(Refusal {
        number: number.parse().ok()?,
        line: line.parse().ok()?,
        cause: read_cause(cause)?,
    })
}

fn write_cause(cause: &Cause) -> String {
    match *cause {
        Cause::NoPlayer => "no-player".into(),
        Cause::SeveralPlayers(count) => format!("players\t{count}"),
        Cause::NoBoxes => "no-boxes".into(),
        Cause::Unequal { boxes, goals } => format!("unequal\t{boxes}\t{goals}"),
        Cause::OpenWall { row, column } => format!("open\t{row}\t{column}"),
        Cause::UnknownSymbol { row, symbol } => format!("symbol\t{row}\t{}", u32::from(symbol)),
        Cause::Tab { row } => format!("tab\t{row}"),
        Cause::BadRunLength { row } => format!("run-length\t{row}"),
        Cause::TooLarge => "size".into(),
    }
}

fn read_cause(fields: &str) -> Option<Cause> {
    let (name, numbers) = name_and_numbers(fields)?;
    Some(match (name, &numbers[..]) {
        ("no-player", []) => Cause::NoPlayer,
        ("players", &[count]) => Cause::SeveralPlayers(count),
        ("no-boxes", []) => Cause::NoBoxes,
        ("unequal", &[boxes, goals]) => Cause::Unequal { boxes, goals },
        ("open", &[row, column]) => Cause::OpenWall { row, column },
        ("symbol", &[row, code]) => {
            Cause::UnknownSymbol { row, symbol: char::from_u32(code.try_into().ok()?)? }
        }
        ("tab", &[row]) => Cause::Tab { row },
        ("run-length", &[row]) => Cause::BadRunLength { row },
        ("size", []) => Cause::TooLarge,
        _ => return None,
    })
}

fn write_error(error: &FileError) -> String {
    match error {
        FileError::NoLevels => "no-levels".into(),
        FileError::TooLarge => "size".into(),
        FileError::TooLargeUnpacked => "size-unpacked".into(),
        FileError::TooManyLevels => "levels".into(),
        FileError::BadXml { line } => format!("xml\t{line}"),
    }
}

fn read_error(fields: &str) -> Option<FileError> {
    let (name, numbers) = name_and_numbers(fields)?;
    Some(match (name, &numbers[..]) {
        ("no-levels", []) => FileError::NoLevels,
        ("size", []) => FileError::TooLarge,
        ("size-unpacked", []) => FileError::TooLargeUnpacked,
        ("levels", []) => FileError::TooManyLevels,
        ("xml", &[line]) => FileError::BadXml { line: line.try_into().ok()? },
        _ => return None,
    })
}

fn name_and_numbers(fields: &str) -> Option<(&str, Vec<usize>)> {
    let mut fields = fields.split('\t');
    Some((fields.next()?, fields.map(|number| number.parse().ok()).collect::<Option<_>>()?))
}

fn plain_text(text: &str) -> Option<String> {
    let fits = text.chars().enumerate().all(|(at, c)| at < MAX_TITLE_CHARS && !c.is_control());
    fits.then(|| text.into())
}
