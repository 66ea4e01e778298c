//! Puts the list's own text in the player's language, or else marks the one that it is in.

use curbcut::{Catalogue, in_language};

/// The genres that have a phrase, as `games.json` spells them.
const GENRES: [&str; 14] = [
    "Action",
    "Arcade",
    "Board",
    "Casino",
    "Classic",
    "Educational",
    "Interactive",
    "Memory",
    "Puzzle",
    "Racing",
    "Simulation",
    "Sports",
    "Strategy",
    "Trivia",
];

/// A game's title, or its description.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub original: String,
    /// Each language tag, with the text in that language.
    pub translations: Vec<(String, String)>,
}

impl Text {
    /// The version that is closest to the language of `words`. `language` is the original's.
    pub fn closest(&self, words: &Catalogue, language: &str) -> String {
        let translations = self.translations.iter().map(|(tag, text)| (tag.as_str(), text));
        let original = (language, &self.original);
        let versions = || [original].into_iter().chain(translations.clone());
        let wanted = words.language();
        let exact = versions().find(|(tag, _)| tag.eq_ignore_ascii_case(wanted));
        let alike =
            || versions().find(|(tag, _)| primary(tag).eq_ignore_ascii_case(primary(wanted)));
        let (language, text) = exact.or_else(alike).unwrap_or(original);
        marked(words, language, text)
    }
}

fn primary(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or_default()
}

/// A text in this language, to stand among the phrases of `words`.
pub(crate) fn marked(words: &Catalogue, language: &str, text: &str) -> String {
    if language.eq_ignore_ascii_case(words.language()) {
        text.into()
    } else {
        in_language(language, text)
    }
}

/// The end of a genre's key, if it has a phrase.
pub(crate) fn known_genre(genre: &str) -> Option<String> {
    GENRES.contains(&genre).then(|| genre.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_genres_are_those_of_the_language_file() {
        let words = crate::words();
        let keys = words.keys().into_iter().filter_map(|key| key.strip_prefix("genre-"));
        assert_eq!(Vec::from_iter(keys), GENRES.map(|genre| known_genre(genre).unwrap()));
    }
}
