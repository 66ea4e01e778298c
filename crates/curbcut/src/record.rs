//! What is stored between visits: a tree of named values, written as JSON.

use hifijson::num::LexWrite as _;
use hifijson::str::LexAlloc as _;
use hifijson::token::Lex as _;
use hifijson::{Expect, SliceLexer};
use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

const MAX_BYTES: usize = 32 * 1024 * 1024;
/// Enough for a screen at its own limit, where each group is an object and a list.
const MAX_DEPTH: usize = 80;

/// Why text is not a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecordError(String);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Json {
    /// A number, `true`, `false` or `null`, as it was written.
    Literal(String),
    Text(String),
    List(Vec<Record>),
    Fields(Vec<(String, Record)>),
}

/// A game's progress: named values, which may hold further named values.
///
/// Give each fact a field of its own. Only the fields that change are written, so another tab's
/// progress and a later version's extra fields both survive.
///
/// ```
/// let mut record = curbcut::Record::new(1);
/// record.set(&["best", "hole 3"], 4);
/// assert_eq!(record.number(&["best", "hole 3"]), Some(4));
/// assert_eq!(record.to_string(), r#"{"version":1,"best":{"hole 3":4}}"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(Json);

impl Default for Record {
    fn default() -> Self {
        Self(Json::Fields(Vec::new()))
    }
}

impl Record {
    /// An empty record in this version of a format. Raise the version when an older release
    /// could no longer make sense of it: that release will then leave it untouched.
    pub fn new(version: u32) -> Self {
        let mut record = Self::default();
        record.set(&["version"], version);
        record
    }

    /// The version of its format; 0 if it has none.
    pub fn version(&self) -> u32 {
        self.number(&["version"]).unwrap_or(0)
    }

    /// Whatever lies at this path of names.
    pub fn get(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |parent, name| {
            parent.fields().iter().find(|(each, _)| each == name).map(|(_, value)| value)
        })
    }

    /// The text at this path.
    pub fn text(&self, path: &[&str]) -> Option<&str> {
        let Json::Text(text) = &self.get(path)?.0 else { return None };
        Some(text)
    }

    /// The number at this path, if it fits the type.
    pub fn number<T: FromStr>(&self, path: &[&str]) -> Option<T> {
        self.literal(path)?.parse().ok()
    }

    /// The `true` or `false` at this path.
    pub fn flag(&self, path: &[&str]) -> Option<bool> {
        self.number(path)
    }

    /// A number, given as so many hundredths.
    pub(crate) fn hundredths(count: u32) -> Self {
        Self(Json::Literal(format!("{}.{}{}", count / 100, count / 10 % 10, count % 10)))
    }

    pub(crate) fn literal(&self, path: &[&str]) -> Option<&str> {
        let Json::Literal(literal) = &self.get(path)?.0 else { return None };
        Some(literal)
    }

    /// The list at this path; empty if there is none.
    pub fn list(&self, path: &[&str]) -> &[Self] {
        if let Some(Self(Json::List(list))) = self.get(path) { list } else { &[] }
    }

    /// Its names and values, in the order that they were added.
    pub fn fields(&self) -> &[(String, Self)] {
        if let Json::Fields(fields) = &self.0 { fields } else { &[] }
    }

    pub(crate) fn is_object(&self) -> bool {
        matches!(self.0, Json::Fields(_))
    }

    /// Puts a value at this path, making the way there if it has to.
    pub fn set(&mut self, path: &[&str], value: impl Into<Self>) {
        *self.make(path) = value.into();
    }

    /// Takes out whatever lies at this path.
    pub fn remove(&mut self, path: &[&str]) {
        if let Some((name, parent)) = path.split_last().filter(|_| self.get(path).is_some())
            && let Json::Fields(fields) = &mut self.make(parent).0
        {
            fields.retain(|(each, _)| each != name);
        }
    }

    fn make(&mut self, path: &[&str]) -> &mut Self {
        let Some((name, rest)) = path.split_first() else { return self };
        if !self.is_object() {
            *self = Self::default();
        }
        let Json::Fields(fields) = &mut self.0 else { unreachable!() };
        let index = fields.iter().position(|(each, _)| each == name).unwrap_or_else(|| {
            fields.push(((*name).into(), Self::default()));
            fields.len() - 1
        });
        fields[index].1.make(rest)
    }

    /// Makes here the changes that lead from `old` to `new`, and leaves all else as it is.
    pub(crate) fn apply_changes(&mut self, old: &Self, new: &Self) {
        let Json::Fields(fields) = &new.0 else { return *self = new.clone() };
        if !self.is_object() {
            *self = Self::default();
        }
        let nothing = Self::default();
        for (name, value) in fields {
            let before = old.get(&[name]);
            if before != Some(value) {
                self.make(&[name]).apply_changes(before.unwrap_or(&nothing), value);
            }
        }
        for (name, _) in old.fields().iter().filter(|(name, _)| new.get(&[name]).is_none()) {
            self.remove(&[name]);
        }
    }
}

impl From<String> for Record {
    fn from(text: String) -> Self {
        Self(Json::Text(text))
    }
}

impl From<&str> for Record {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Vec<Record>> for Record {
    fn from(list: Vec<Self>) -> Self {
        Self(Json::List(list))
    }
}

macro_rules! from_literal {
    ($($type:ty),+) => {$(
        impl From<$type> for Record {
            fn from(value: $type) -> Self {
                Self(Json::Literal(value.to_string()))
            }
        }
    )+};
}
from_literal!(bool, u32, i32, u64, i64);

/// Reads a JSON object of at most 32 MB.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > MAX_BYTES {
            return Err(RecordError("it is past the limit of 32 MB".into()));
        }
        let mut lexer = SliceLexer::new(text.trim_start_matches('\u{feff}').as_bytes());
        match lexer.exactly_one(SliceLexer::ws_peek, |next, lexer| read(MAX_DEPTH, next, lexer)) {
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

fn read(depth: usize, next: u8, lexer: &mut SliceLexer<'_>) -> Result<Record, hifijson::Error> {
    let depth = depth.checked_sub(1).ok_or(hifijson::Error::Depth)?;
    Ok(Record(match next {
        b'"' => Json::Text(lexer.discarded().str_string()?.into()),
        b'0'..=b'9' | b'-' => Json::Literal(lexer.num_string().validated()?.0.into()),
        b'[' | b'{' => {
            let (mut list, mut fields) = (Vec::new(), Vec::new());
            // In ASCII, each closing bracket comes two after its opening one.
            lexer.discarded().seq(next + 2, SliceLexer::ws_peek, |first, lexer| {
                let value = read(depth, first, lexer)?;
                match value.0 {
                    _ if next == b'[' => list.push(value),
                    Json::Text(name) => {
                        lexer.expect(SliceLexer::ws_peek, b':').ok_or(Expect::Colon)?;
                        fields.push((
                            name,
                            read(depth, lexer.ws_peek().ok_or(Expect::Value)?, lexer)?,
                        ));
                    }
                    _ => Err(Expect::String)?,
                }
                Ok::<_, hifijson::Error>(())
            })?;
            if next == b'[' { Json::List(list) } else { Json::Fields(fields) }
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
                for (index, (name, value)) in fields.iter().enumerate() {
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
