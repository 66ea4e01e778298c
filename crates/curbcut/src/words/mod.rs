//! Every phrase that the engine speaks or shows.

use crate::Millis;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;

const ENGLISH: &str = include_str!("en.txt");
const MAX_BYTES: usize = 32 * 1024 * 1024;

/// Why a catalogue was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("catalogue, line {line}: {problem}")]
pub struct CatalogueError {
    line: usize,
    problem: String,
}

/// The ways to put one phrase.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Forms {
    general: Option<String>,
    /// Each is under the counts that it is for: `1`, or `*1` for any count that ends so.
    counted: BTreeMap<String, String>,
}

/// One line of a catalogue.
struct Phrase {
    key: String,
    counts: String,
    text: String,
}

/// The engine's phrases, in one language.
///
/// A catalogue is text, with one `key = phrase` on a line. `{name}` marks a blank, which a
/// phrase may put anywhere. A phrase with a `{count}` can have further forms: `key[1]` for exactly
/// 1, and `key[*1]` for any count that ends in 1. The longest match wins.
///
/// ```
/// let german = curbcut::Catalogue::parse("language = de\ncontinue = Weiter")?;
/// assert_eq!(german.language(), "de");
/// # Ok::<(), curbcut::CatalogueError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Catalogue {
    phrases: Arc<FxHashMap<String, Forms>>,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self { phrases: Arc::new(by_key(ENGLISH.lines().filter_map(split_line))) }
    }
}

impl Catalogue {
    /// The built-in English catalogue, to translate from.
    pub const ENGLISH: &str = ENGLISH;

    /// Reads a catalogue. Whatever it leaves out stays in English.
    ///
    /// # Errors
    /// A line that is not a phrase, or that has a key or a blank that the engine does not know.
    pub fn parse(text: &str) -> Result<Self, CatalogueError> {
        if text.len() > MAX_BYTES {
            return Err(CatalogueError {
                line: 1,
                problem: "it is past the limit of 32 MB".into(),
            });
        }
        let english = Self::default();
        let mut phrases = Vec::new();
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        for (index, line) in lines.enumerate() {
            if !is_blank_or_comment(line) {
                let phrase = english.checked(line);
                phrases
                    .push(phrase.map_err(|problem| CatalogueError { line: index + 1, problem })?);
            }
        }
        let mut translated = by_key(phrases);
        for (key, forms) in english.phrases.iter() {
            let own = translated.entry(key.clone()).or_insert_with(|| forms.clone());
            // A translation with only special forms needs a general one too.
            own.general.get_or_insert_with(|| english.get(key).into());
        }
        Ok(Self { phrases: Arc::new(translated) })
    }

    fn checked(&self, line: &str) -> Result<Phrase, String> {
        let phrase = split_line(line).ok_or("expected \"key = phrase\"")?;
        let model = self
            .find(&phrase.key)
            .ok_or_else(|| format!("no phrase has the key \"{}\"", phrase.key))?;
        if phrase.text.is_empty() {
            return Err(format!(
                "\"{}\" has no words; leave the line out to keep the English",
                phrase.key
            ));
        }
        let blanks = phrase.text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        for (blank, _) in blanks {
            if !model.contains(&format!("{{{blank}}}")) {
                return Err(format!(
                    "\"{}\" has no blank {{{blank}}}; in English it is \"{model}\"",
                    phrase.key
                ));
            }
        }
        Ok(phrase)
    }

    /// Its language tag, such as `en`.
    pub fn language(&self) -> &str {
        self.get("language")
    }

    pub(crate) fn find(&self, key: &str) -> Option<&str> {
        self.phrases.get(key)?.general.as_deref()
    }

    pub(crate) fn get(&self, key: &str) -> &str {
        let phrase = self.find(key);
        debug_assert!(phrase.is_some(), "the catalogue has no phrase \"{key}\"");
        phrase.unwrap_or_default()
    }

    pub(crate) fn fill(&self, key: &str, blanks: &[(&str, &str)]) -> String {
        fill(self.get(key), blanks)
    }

    pub(crate) fn count(&self, key: &str, count: &str) -> String {
        let fit = |counts: &str| match counts.strip_prefix('*') {
            Some(ending) => count.ends_with(ending).then_some(ending.len() + 1),
            None => (counts == count).then_some(usize::MAX),
        };
        let forms = self.phrases.get(key).into_iter().flat_map(|forms| &forms.counted);
        let best = forms.filter_map(|(counts, text)| Some((fit(counts)?, text))).max();
        fill(best.map_or_else(|| self.get(key), |(_, text)| text), &[("count", count)])
    }

    pub(crate) fn seconds(&self, millis: Millis) -> String {
        let mut number = (millis / 1000).to_string();
        if !millis.is_multiple_of(1000) {
            number += self.get("decimal-point");
            number += (1000 + millis % 1000).to_string()[1..].trim_end_matches('0');
        }
        self.count("seconds", &number)
    }

    /// Joins two parts of one phrase, such as a label and its value. The second may be empty.
    pub(crate) fn pair(&self, first: &str, second: &str) -> String {
        match second {
            "" => first.into(),
            _ => self.fill("pair", &[("first", first), ("second", second)]),
        }
    }

    /// Appends a sentence, closing the one before it if that is still open.
    pub(crate) fn append(&self, text: &mut String, sentence: &str) {
        if sentence.is_empty() {
            return;
        }
        if let Some(last) = text.chars().next_back() {
            if !".!?…:。！？".contains(last) {
                *text += self.get("full-stop");
            }
            text.push(' ');
        }
        *text += sentence;
    }
}

/// How long a text takes to say, at 15 characters a second.
pub(crate) fn time_to_say(text: &str) -> Millis {
    text.chars().count() as Millis * 1000 / 15
}

/// Of two lines for the same form, the first counts.
fn by_key(phrases: impl IntoIterator<Item = Phrase>) -> FxHashMap<String, Forms> {
    let mut all = FxHashMap::<String, Forms>::default();
    for Phrase { key, counts, text } in phrases {
        let forms = all.entry(key).or_default();
        if counts.is_empty() {
            forms.general.get_or_insert(text);
        } else {
            forms.counted.entry(counts).or_insert(text);
        }
    }
    all
}

fn is_blank_or_comment(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

fn split_line(line: &str) -> Option<Phrase> {
    let (key, text) = line.split_once('=').filter(|_| !is_blank_or_comment(line))?;
    let key = key.trim();
    let (key, counts) =
        key.strip_suffix(']').and_then(|key| key.split_once('[')).unwrap_or((key, ""));
    Some(Phrase { key: key.into(), counts: counts.into(), text: text.trim().into() })
}

/// One pass, so that braces in a player's or a game's text stay as they are.
fn fill(template: &str, blanks: &[(&str, &str)]) -> String {
    let mut pieces = template.split('{');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(name, rest)| {
            blanks.iter().find(|(blank, _)| *blank == name).map(|(_, value)| (*value, rest))
        });
        let (value, rest) = filled.unwrap_or(("{", piece));
        text += value;
        text += rest;
    }
    text
}
