//! A game's language files, and the blanks of its phrases.

use crate::read::is_list;
use crate::values::{Table, Words, spelt};
use crate::{Declarations, NoTiles, Read, Reader, Typed, read};
use curbcut::{Blank, Catalogue, Record};

/// Checks that a text is a language tag.
///
/// # Errors
/// What is wrong, in words that follow the name of its field.
pub fn check_tag(tag: &str) -> Result<(), String> {
    match is_language(&Catalogue::new(tag, ""), tag) {
        true => Ok(()),
        false => Err(format!("cannot be \"{tag}\"; give a language tag such as es or pt-BR")),
    }
}

fn is_language(words: &Catalogue, tag: &str) -> bool {
    words.language().eq_ignore_ascii_case(&tag.replace('_', "-"))
}

pub(crate) struct Tag(pub String);

impl Read for Tag {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let tag = String::read(value, reader);
        check_tag(&tag).unwrap_or_else(|problem| reader.fail(&problem));
        Self(tag)
    }
}

/// The text of each, by its language tag.
pub(crate) struct Files(Vec<(String, String)>);

impl Read for Files {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let Table(files) = Table::read(value, reader);
        if let Some(problem) = files.iter().find_map(|(tag, _)| check_tag(tag).err()) {
            reader.fail(&format!("has a key that {problem}"));
        }
        Self(files)
    }
}

impl Files {
    pub fn into_catalogue(self, original: &str, reader: &mut Reader<'_>) -> Catalogue {
        let (Self(mut files), empty) = (self, Catalogue::new(original, ""));
        let Some(place) = files.iter().position(|(tag, _)| is_language(&empty, tag)) else {
            reader.fail(&format!(
                "has no text for words.{original}; give it, or set language to the original's tag"
            ));
            return empty;
        };
        let words = Catalogue::new(original, files.remove(place).1);
        files.into_iter().fold(words, |words, (tag, text)| words.with_translation(&tag, text))
    }
}

spelt!(Tag => "string");
spelt!(Files => "Record<string, import(\"../types.js\").LanguageFile>");

enum Value {
    Text(String),
    Number(f64),
    List(Vec<Words>),
}

impl Read for Value {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        if value.is_some_and(is_list) {
            Self::List(Read::read(value, reader))
        } else if let Some(number) = value.and_then(|value| value.number(&[])) {
            Self::Number(number)
        } else if let Some(text) = value.and_then(|value| value.text(&[])) {
            Self::Text(text.into())
        } else {
            reader.expected("a string, a number or a list", value);
            Self::Number(0.0)
        }
    }
}

/// The phrase with this key. `blanks` is a JSON object of texts, numbers and lists of texts. A
/// list is joined as the language does.
///
/// # Errors
/// A mistake in `blanks`.
pub fn look_up(words: &Catalogue, key: &str, blanks: Option<&str>) -> Result<String, String> {
    let Some(blanks) = blanks else { return Ok(words.phrase(key)) };
    let Table(values) = read(blanks, &mut NoTiles)?;
    let blank = |(name, value)| -> (String, Box<dyn Blank>) {
        match value {
            Value::Text(text) => (name, Box::new(text)),
            Value::Number(number) => (name, Box::new(number)),
            Value::List(things) => (name, Box::new(words.list(things.iter().map(|it| &it.0)))),
        }
    };
    let blanks: Vec<_> = values.into_iter().map(blank).collect();
    let blanks: Vec<_> = blanks.iter().map(|(name, blank)| (name.as_str(), &**blank)).collect();
    Ok(words.fill(key, &blanks))
}
