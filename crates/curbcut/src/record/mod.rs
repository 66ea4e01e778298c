//! What is stored between visits: a tree of named values, written as JSON.

mod fields;
mod json;

pub use json::RecordError;

use fields::Fields;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Json {
    /// A number, `true`, `false` or `null`, as it was written.
    Literal(String),
    Text(String),
    List(Vec<Record>),
    Fields(Fields),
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
        Self(Json::Fields(Fields::default()))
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
        path.iter().try_fold(self, |parent, name| match &parent.0 {
            Json::Fields(fields) => fields.get(name),
            _ => None,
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
        Self(Json::Literal(format!("{:.2}", f64::from(count) / 100.0)))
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
        if let Json::Fields(fields) = &self.0 { fields.as_slice() } else { &[] }
    }

    pub(crate) fn is_object(&self) -> bool {
        matches!(self.0, Json::Fields(_))
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.0, Json::List(_))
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
            fields.remove_where(|each| each == *name);
        }
    }

    fn make(&mut self, path: &[&str]) -> &mut Self {
        let Some((name, rest)) = path.split_first() else { return self };
        if !self.is_object() {
            *self = Self::default();
        }
        let Json::Fields(fields) = &mut self.0 else { unreachable!() };
        fields.get_or_add(name).make(rest)
    }

    /// Makes here the changes that lead from `old` to `new`, and leaves all else as it is.
    pub(crate) fn apply_changes(&mut self, old: &Self, new: &Self) {
        let Json::Fields(fields) = &new.0 else { return *self = new.clone() };
        if !self.is_object() {
            *self = Self::default();
        }
        let nothing = Self::default();
        for (name, value) in fields.as_slice() {
            let before = old.get(&[name]);
            if before != Some(value) {
                self.make(&[name]).apply_changes(before.unwrap_or(&nothing), value);
            }
        }
        if let Json::Fields(own) = &mut self.0 {
            own.remove_where(|name| old.get(&[name]).is_some() && fields.get(name).is_none());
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
