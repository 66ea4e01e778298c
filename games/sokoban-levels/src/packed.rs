//! The packed form: what [`read`] made of a file, written so that very little code can load it.

use std::fmt::{self, Display, Formatter};

use crate::grid::Grid;
use crate::{Collection, Level, MAX_LEVELS, MAX_TITLE_CHARS, read};

/// Players keep packed files, so a new form needs a new number, and this one must stay readable.
const HEADER: &str = "sokoban-pack 1";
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
    /// A sentence for each level that cannot.
    pub refusals: Vec<String>,
}

/// Why there is nothing to unpack. It displays as a sentence for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnpackError(String);

impl Display for UnpackError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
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
        Err(error) => format!("error\t{error}\n"),
    };
    format!("{HEADER}\n{records}{FOOTER}\n").into_bytes()
}

fn records(fingerprint: u64, collection: &Collection) -> String {
    let mut records = format!("file\t{fingerprint:0FINGERPRINT_DIGITS$x}\n");
    for level in &collection.levels {
        let (number, title, rows) = (level.number(), level.title(), level.grid().packed());
        records += &format!("level\t{number}\t{title}\t{rows}\n");
    }
    for refusal in &collection.refused {
        records += &format!("refused\t{refusal}\n");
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
    parse(packed).unwrap_or_else(|| Err(UnpackError(DAMAGED.into())))
}

/// `None` if it is damaged.
fn parse(packed: &[u8]) -> Option<Result<Unpacked, UnpackError>> {
    let text = str::from_utf8(packed).ok()?.strip_prefix(HEADER)?.strip_prefix('\n')?;
    let text = text.strip_suffix('\n')?.strip_suffix(FOOTER)?.strip_suffix('\n')?;
    let mut records = text.split('\n').map(|line| line.split_once('\t'));
    let is_fingerprint = |digits: &str| {
        digits.len() == FINGERPRINT_DIGITS && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    let fingerprint = match records.next()?? {
        ("error", sentence) => return Some(Err(UnpackError(plain_text(sentence)?))),
        ("file", digits) if is_fingerprint(digits) => digits.into(),
        _ => return None,
    };

    let (mut levels, mut refusals) = (Vec::new(), Vec::new());
    for record in records {
        match record? {
            _ if levels.len() + refusals.len() == MAX_LEVELS => return None,
            ("level", fields) => {
                levels.push(level(fields, levels.last().map_or(0, Level::number))?)
            }
            ("refused", sentence) => refusals.push(plain_text(sentence)?),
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

fn plain_text(text: &str) -> Option<String> {
    let fits = text.chars().enumerate().all(|(at, c)| at < MAX_TITLE_CHARS && !c.is_control());
    fits.then(|| text.into())
}
