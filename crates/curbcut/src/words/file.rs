//! One language file, read once it is first used.

use super::blank::{self, Blank, FENCE};
use super::entries::{Entry, Parsed, entries};
use super::{marks, plurals, pseudo, tags};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

const MOST_BYTES: usize = 32 * 1024 * 1024;
const MOST_ENTRIES: usize = 100_000;
/// A screen with a longer text is refused.
const LONGEST_PHRASE: usize = 10_000;

/// A mistake in a language file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("catalogue, line {line}: {problem}")]
pub struct CatalogueError {
    line: usize,
    problem: String,
}

impl CatalogueError {
    /// The line that it is on, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong there.
    pub fn problem(&self) -> &str {
        &self.problem
    }
}

pub(super) fn check_size(text: &str) -> Result<(), CatalogueError> {
    let problem = "it is past the limit of 32 MB".into();
    if text.len() > MOST_BYTES { Err(CatalogueError { line: 1, problem }) } else { Ok(()) }
}

pub(super) struct File {
    pub language: String,
    pub text: Cow<'static, str>,
    /// The file that this one translates.
    original: Option<Arc<File>>,
    contents: OnceLock<Contents>,
}

struct Contents {
    bundle: FluentBundle<FluentResource>,
    phrases: FxHashMap<String, Phrase>,
    mistakes: Vec<CatalogueError>,
    is_right_to_left: bool,
}

#[derive(Default)]
struct Phrase {
    line: usize,
    /// The blanks that a translation of it may use.
    blanks: Vec<String>,
    /// Those that choose a plural form.
    counts: Vec<String>,
    /// What it says with no blank filled: without the marks of its language, and with them.
    texts: [OnceLock<Option<String>>; 2],
}

impl File {
    pub fn new(language: &str, text: Cow<'static, str>, original: Option<Arc<Self>>) -> Arc<Self> {
        let language = tags::tidied(language).unwrap_or_else(|| "en".into());
        Arc::new(Self { language, text, original, contents: OnceLock::new() })
    }

    /// One phrase of a file, found without reading the rest.
    pub fn peek(text: &str, key: &str) -> Option<String> {
        check_size(text).ok()?;
        let entry = entries(text).take(MOST_ENTRIES).find(|entry| entry.name() == key)?;
        Self::new("en", entry.text.into(), None).text(key, false).map(String::from)
    }

    pub fn mistakes(&self) -> &[CatalogueError] {
        &self.contents().mistakes
    }

    pub fn has(&self, key: &str) -> bool {
        self.contents().phrases.contains_key(key)
    }

    /// In the order of the file.
    pub fn keys(&self) -> Vec<&str> {
        let mut phrases = Vec::from_iter(&self.contents().phrases);
        phrases.sort_by_key(|(_, phrase)| phrase.line);
        phrases.into_iter().map(|(key, _)| key.as_str()).collect()
    }

    /// A phrase that has no blanks.
    pub fn text(&self, key: &str, is_foreign: bool) -> Option<&str> {
        let texts = &self.contents().phrases.get(key)?.texts;
        texts[usize::from(is_foreign)].get_or_init(|| self.fill(key, &[], is_foreign)).as_deref()
    }

    /// `None` if it lacks the phrase, or the phrase goes wrong with these blanks. `is_foreign` is
    /// whether to mark its language.
    pub fn fill(
        &self,
        key: &str,
        blanks: &[(&str, &dyn Blank)],
        is_foreign: bool,
    ) -> Option<String> {
        let bundle = &self.contents().bundle;
        let pattern = bundle.get_message(key)?.value()?;
        let values = blanks.iter().map(|(name, blank)| (*name, blank.value().for_fluent()));
        let (mut text, mut errors) = (String::new(), Vec::new());
        let values = FluentArgs::from_iter(values);
        bundle.write_pattern(&mut text, pattern, Some(&values), &mut errors).ok()?;
        // The label of a button cannot be empty, or endless.
        let is_unfit = || text.trim().is_empty() || text.chars().count() > LONGEST_PHRASE;
        let is_wrong = !errors.is_empty() || self.original.is_some() && is_unfit();
        (!is_wrong).then(|| self.finished(&text, is_foreign))
    }

    /// Marks the phrase's own words with its language, and leaves each blank in the one that it has.
    fn finished(&self, fenced: &str, is_foreign: bool) -> String {
        let own_words = || fenced.split(FENCE).step_by(2);
        let is_marked = is_foreign && own_words().any(|it| it.contains(char::is_alphabetic));
        let is_right_to_left = self.contents().is_right_to_left;
        let mut text = String::with_capacity(fenced.len());
        for (index, piece) in fenced.split(FENCE).enumerate() {
            let is_blank = index % 2 == 1;
            if is_marked && !is_blank {
                text += &marks::in_language(&self.language, piece);
            } else if is_blank
                && is_right_to_left
                && piece.contains(|it: char| it.is_ascii_alphabetic())
            {
                text.push(marks::ISOLATES[0]);
                text += piece;
                text.push(marks::ISOLATES[1]);
            } else {
                text += piece;
            }
        }
        text
    }

    fn contents(&self) -> &Contents {
        self.contents.get_or_init(|| self.read())
    }

    fn read(&self) -> Contents {
        let mut bundle =
            FluentBundle::new_concurrent(vec![self.language.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(blank::write));
        if self.language == pseudo::TAG {
            bundle.set_transform(Some(pseudo::transform));
        }
        // A new bundle has no function for these to clash with.
        let _ = bundle.add_builtins();
        let _ = bundle.add_function(plurals::FUNCTION, plurals::function(&self.language));
        let mut contents = Contents {
            bundle,
            phrases: FxHashMap::default(),
            mistakes: Vec::from_iter(check_size(&self.text).err()),
            is_right_to_left: tags::is_right_to_left(&self.language),
        };
        let text = if contents.mistakes.is_empty() { &*self.text } else { "" };
        for (count, entry) in entries(text).enumerate().take(MOST_ENTRIES + 1) {
            let outcome = match count {
                MOST_ENTRIES => Err("the rest is past the limit of 100,000 phrases".into()),
                _ => self.add(&entry, &mut contents),
            };
            let line = entry.line;
            contents.mistakes.extend(outcome.err().map(|problem| CatalogueError { line, problem }));
        }
        contents
    }

    fn add(&self, entry: &Entry, contents: &mut Contents) -> Result<(), String> {
        let parsed = entry.parse()?;
        if let Some((key, original)) = parsed.key.as_ref().zip(self.original.as_ref()) {
            original.admit(key, &parsed)?;
        }
        let Parsed { key, mut blanks, variants, resource, .. } = parsed;
        let twice = |_| format!("\"{}\" is here twice, and only the first counts", entry.name());
        contents.bundle.add_resource(resource).map_err(twice)?;
        if let Some(key) = key {
            blanks.extend(entry.offered_blanks());
            let counts =
                variants.into_iter().filter(|(_, name)| name == "one").map(|it| it.0).collect();
            contents
                .phrases
                .insert(key, Phrase { line: entry.line, blanks, counts, ..Phrase::default() });
        }
        Ok(())
    }

    /// Checks that a translation may have a phrase with this key, and has made none of the usual slips.
    fn admit(&self, key: &str, parsed: &Parsed) -> Result<(), String> {
        let Some(phrase) = self.contents().phrases.get(key) else {
            // Any file may name its language, for the list of languages.
            let is_its_name = key == "language" || key == "language-name";
            return if is_its_name {
                Ok(())
            } else {
                Err(format!("no phrase has the key \"{key}\""))
            };
        };
        let Parsed { blanks, variants, words, .. } = parsed;
        if let Some(blank) = blanks.iter().find(|blank| !phrase.blanks.contains(blank)) {
            return Err(format!("\"{key}\" has no blank {{ ${blank} }} in the original"));
        }
        if let Some(blank) =
            phrase.blanks.iter().find(|it| !it.is_empty() && words.contains(&format!("${it}")))
        {
            return Err(format!("\"{key}\" has ${blank} outside braces; write {{ ${blank} }}"));
        }
        let is_no_form = |(blank, name): &&(String, String)| {
            phrase.counts.contains(blank) && !plurals::FORMS.contains(&name.as_str())
        };
        if let Some((_, name)) = variants.iter().find(is_no_form) {
            return Err(format!(
                "\"{key}\" has [{name}]; a plural form is one of {}",
                plurals::FORMS.join(", ")
            ));
        }
        let mut inner_keys =
            words.lines().skip(1).filter_map(|line| Some(line.split_once('=')?.0.trim()));
        match inner_keys.find(|inner| self.has(inner)) {
            Some(inner) => {
                Err(format!("\"{inner}\" has become part of \"{key}\"; remove the space before it"))
            }
            None => Ok(()),
        }
    }
}
