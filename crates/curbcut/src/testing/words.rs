//! For tests of a game's language files.

use crate::Catalogue;
use crate::host::{Effect, View, runs};
use std::collections::BTreeMap;
use std::path::Path;

/// Checks a game's original file: it has no mistake, and each of its keys is named in a Rust file in
/// one of these folders, or starts with one of the prefixes of keys that are put together at run time.
///
/// # Panics
/// With the mistakes, or with the keys that nothing uses.
#[track_caller]
pub fn assert_words_used(words: &Catalogue, folders: &[&str], prefixes: &[&str]) {
    assert_eq!(words.mistakes(), []);
    let source: String = folders.iter().map(|folder| source_in(Path::new(folder))).collect();
    let source = source.replace('.', "-");
    let is_used = |key: &&str| {
        // The site builder reads these.
        ["title", "summary"].contains(key)
            || source.contains(&format!("\"{key}\""))
            || prefixes.iter().any(|prefix| key.starts_with(prefix))
    };
    let unused: Vec<_> = words.keys().into_iter().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "nothing uses the phrases {unused:?}");
}

fn source_in(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.flatten().map(|entry| source_in(&entry.path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") => {
            std::fs::read_to_string(path).unwrap_or_default()
        }
        Err(_) => String::new(),
    }
}

/// Each plain word that is shown or said, with a text that has it. What is marked as being in
/// another language is left out.
pub(crate) fn plain_texts(view: &View, effects: &[Effect]) -> BTreeMap<String, String> {
    let mut texts = Vec::new();
    view.clone().for_each_text(&mut |text| texts.push(std::mem::take(text)));
    texts.extend(effects.iter().filter_map(|effect| match effect {
        Effect::Speak(said) if said.language == view.language => Some(said.text.clone()),
        Effect::Caption(text) | Effect::Announce(_, text) => Some(text.clone()),
        _ => None,
    }));
    let mut found = BTreeMap::new();
    for run in texts.iter().flat_map(|text| runs(text)).filter(|run| run.language.is_none()) {
        found.extend(plain_words(&run.text).map(|word| (word.to_owned(), run.text.clone())));
    }
    found
}

/// The words of a text that have two or more plain letters in a row, which the made-up language
/// never has. One letter may be a key's name.
fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    let is_plain =
        |word: &&str| word.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic));
    // The ending of a file's name is the same in every language.
    let stems = text.split_whitespace().filter_map(|word| word.split('.').next());
    stems.flat_map(|stem| stem.split(|it: char| !it.is_alphanumeric())).filter(is_plain)
}
