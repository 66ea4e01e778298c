//! Reads a value, and says where the first mistake in it is.

use crate::TileSource;
use crate::spelling::{advice, camel, in_camel};
use curbcut::Record;
use std::fmt::Write;

/// What can be read from JSON.
pub trait Read: Sized {
    /// `value` is `None` if it is missing or null. After a mistake, any value will do as an answer.
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self;
}

/// Reads JSON text.
///
/// # Errors
/// The first mistake: the path of its field, and how to put it right.
pub fn read<T: Read>(json: &str, tiles: &mut dyn TileSource) -> Result<T, String> {
    let holder = parse(json)?;
    let mut reader = Reader { tiles, kinds: Vec::new(), path: Vec::new(), mistake: None };
    let value = T::read(holder.get(&["it"]).and_then(present), &mut reader);
    reader.mistake.map_or(Ok(value), Err)
}

/// Only an object can be a whole record.
fn parse(json: &str) -> Result<Record, String> {
    let text = ["{\"it\":", json.trim_start_matches('\u{feff}'), "}"].concat();
    text.parse::<Record>().map_err(|cause| cause.to_string())
}

pub(crate) fn present(value: &Record) -> Option<&Record> {
    let is_null = value.number::<String>(&[]).is_some_and(|literal| literal == "null");
    (!is_null).then_some(value)
}

pub(crate) fn is_list(value: &Record) -> bool {
    !value.list(&[]).is_empty() || *value == Record::from(Vec::new())
}

pub(crate) fn is_object(value: &Record) -> bool {
    !value.fields().is_empty() || *value == Record::default()
}

pub(crate) enum Step {
    Field(&'static str),
    Key(String),
    Index(usize),
}

/// Where a reading has got to.
pub struct Reader<'a> {
    pub(crate) tiles: &'a mut dyn TileSource,
    /// The keys of the kinds of the map that is being read.
    pub(crate) kinds: Vec<String>,
    path: Vec<Step>,
    mistake: Option<String>,
}

impl Reader<'_> {
    /// Notes a mistake in the value that is being read. `problem` follows its name.
    pub fn fail(&mut self, problem: &str) {
        if self.mistake.is_some() {
            return;
        }
        let mut path = String::new();
        for step in &self.path {
            let _ = match step {
                Step::Field(name) => write!(path, ".{}", in_camel(name)),
                Step::Key(key) => write!(path, ".{key}"),
                Step::Index(index) => write!(path, "[{index}]"),
            };
        }
        let subject = if path.is_empty() { "it" } else { path.trim_start_matches('.') };
        self.mistake = Some(format!("{subject} {problem}"));
    }

    /// Notes that `value` is not what was `wanted`, such as "a number".
    pub(crate) fn expected(&mut self, wanted: &str, value: Option<&Record>) {
        let Some(value) = value else { return self.fail(&format!("is missing; give {wanted}")) };
        let found = match value {
            list if is_list(list) => format!("a list of {}", list.list(&[]).len()),
            object if is_object(object) => "an object".into(),
            other => other.to_string().chars().take(40).collect(),
        };
        self.fail(&format!("must be {wanted}, not {found}"));
    }

    pub(crate) fn within<T: Read>(&mut self, step: Step, value: Option<&Record>) -> T {
        self.path.push(step);
        let read = T::read(value, self);
        self.path.pop();
        read
    }

    /// Which of `names` the value is; the first, if it is none.
    pub fn choice(&mut self, value: Option<&Record>, names: &str) -> usize {
        let text = value.and_then(|value| value.text(&[]));
        names.split_whitespace().position(|name| Some(name) == text).unwrap_or_else(|| {
            let names: Vec<_> = names.split_whitespace().map(String::from).collect();
            self.unknown(value, &names);
            0
        })
    }

    pub(crate) fn unknown(&mut self, value: Option<&Record>, names: &[String]) {
        match value.and_then(|value| value.text(&[])) {
            Some(text) => self.fail(&format!("cannot be \"{text}\"; {}", advice(text, names))),
            None => self.expected(&format!("one of {}", names.join(", ")), value),
        }
    }
}

/// The fields of one object, which are taken in the order of their names.
pub struct Fields<'a> {
    names: std::slice::Iter<'static, &'static str>,
    values: &'a [(String, Record)],
}

impl<'a> Fields<'a> {
    /// Notes a mistake unless `value` is an object that has only these fields.
    pub fn new(
        value: Option<&'a Record>,
        names: &'static [&'static str],
        reader: &mut Reader<'_>,
    ) -> Self {
        if !value.is_some_and(is_object) {
            reader.expected("an object", value);
        }
        let values = value.map_or(&[][..], Record::fields);
        let is_unknown = |(key, _): &&(String, Record)| !names.iter().any(|name| is(key, name));
        if let Some((key, _)) = values.iter().find(is_unknown) {
            let names: Vec<_> = names.iter().map(|name| in_camel(name)).collect();
            reader.path.push(Step::Key(key.clone()));
            reader.fail(&format!("is not a field; {}", advice(key, &names)));
            reader.path.pop();
        }
        Self { names: names.iter(), values }
    }

    /// Reads the next field.
    pub fn take<T: Read>(&mut self, reader: &mut Reader<'_>) -> T {
        let (step, value) = self.step();
        reader.within(step, value)
    }

    fn step(&mut self) -> (Step, Option<&'a Record>) {
        let name = self.names.next().copied().unwrap_or_default();
        let value = self.values.iter().find(|(key, _)| is(key, name));
        (Step::Field(name), value.and_then(|(_, value)| present(value)))
    }
}

fn is(key: &str, name: &str) -> bool {
    key.bytes().eq(camel(name))
}
