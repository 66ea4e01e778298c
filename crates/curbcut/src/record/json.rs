//! Reads and writes a record as JSON.

use super::{Fields, Json, Record};
use hifijson::num::LexWrite as _;
use hifijson::str::LexAlloc as _;
use hifijson::token::Lex as _;
use hifijson::{Expect, SliceLexer};
use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

const MAX_BYTES: usize = 32 * 1024 * 1024;
/// Enough for a screen at its own limit, where each group is an object and a list.
const MAX_DEPTH: usize = 80;
/// More than the longest record can have. It bounds the memory that a longer text takes.
const MAX_VALUES: usize = MAX_BYTES / 2 + 1024 * 1024;

/// Why text is not a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecordError(String);

/// Reads a JSON object of at most 32 MB.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > MAX_BYTES {
            return Err(RecordError("it is past the limit of 32 MB".into()));
        }
        Self::parse_container(text, 0)
    }
}

impl Record {
    /// Reads a JSON object that holds records `depth` levels down. The caller limits its length.
    pub(crate) fn parse_container(text: &str, depth: usize) -> Result<Self, RecordError> {
        let mut lexer = SliceLexer::new(text.trim_start_matches('\u{feff}').as_bytes());
        let mut values = MAX_VALUES;
        let whole = lexer.exactly_one(SliceLexer::ws_peek, |next, lexer| {
            read(MAX_DEPTH + depth, &mut values, next, lexer)
        });
        match whole {
            _ if values == 0 => Err(RecordError("it has too many values".into())),
            Ok(record @ Self(Json::Fields(_))) => Ok(record),
            Ok(_) => Err(RecordError("it is not a JSON object".into())),
            Err(error) => {
                let read = &text.as_bytes()[..text.len() - lexer.as_slice().len()];
                let line = read.split(|&byte| byte == b'\n').count();
                Err(RecordError(format!("it is not JSON: {error}, on line {line}")))
            }
        }
    }
}

/// `values` is how many more may be read.
fn read(
    depth: usize,
    values: &mut usize,
    next: u8,
    lexer: &mut SliceLexer<'_>,
) -> Result<Record, hifijson::Error> {
    let depth = depth.checked_sub(1).ok_or(hifijson::Error::Depth)?;
    *values = values.checked_sub(1).ok_or(hifijson::Error::Depth)?;
    Ok(Record(match next {
        b'"' => Json::Text(lexer.discarded().str_string()?.into()),
        b'0'..=b'9' | b'-' => Json::Literal(lexer.num_string().validated()?.0.into()),
        b'[' => {
            let mut list = Vec::new();
            lexer.discarded().seq(b']', SliceLexer::ws_peek, |next, lexer| {
                read(depth, values, next, lexer).map(|value| list.push(value))
            })?;
            Json::List(list)
        }
        b'{' => {
            let mut fields = Fields::default();
            lexer.discarded().seq(b'}', SliceLexer::ws_peek, |next, lexer| {
                let Json::Text(name) = read(depth, values, next, lexer)?.0 else {
                    Err(Expect::String)?
                };
                lexer.expect(SliceLexer::ws_peek, b':').ok_or(Expect::Colon)?;
                let next = lexer.ws_peek().ok_or(Expect::Value)?;
                read(depth, values, next, lexer).map(|value| fields.push(name, value))
            })?;
            Json::Fields(fields)
        }
        _ => Json::Literal(
            lexer
                .null_or_bool()
                .ok_or(Expect::Value)?
                .map_or("null".into(), |flag| flag.to_string()),
        ),
    }))
}

/// Writes it as JSON.
impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let comma = |index: usize| if index == 0 { "" } else { "," };
        match &self.0 {
            Json::Literal(literal) => f.write_str(literal),
            Json::Text(text) => Quoted(text).fmt(f),
            Json::List(list) => {
                f.write_char('[')?;
                list.iter()
                    .enumerate()
                    .try_for_each(|(index, value)| write!(f, "{}{value}", comma(index)))?;
                f.write_char(']')
            }
            Json::Fields(fields) => {
                f.write_char('{')?;
                for (index, (name, value)) in fields.as_slice().iter().enumerate() {
                    write!(f, "{}{}:{value}", comma(index), Quoted(name))?;
                }
                f.write_char('}')
            }
        }
    }
}

/// hifijson's own writer leaves U+0014 to U+001F bare, which its reader then refuses.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}"),
                '\n' => f.write_str("\\n"),
                ..' ' => write!(f, "\\u{:04x}", u32::from(character)),
                _ => f.write_char(character),
            }?;
        }
        f.write_char('"')
    }
}
