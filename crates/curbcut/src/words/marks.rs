//! Says which parts of a text are in another language than the game's.
//!
//! A phrase is joined to others, queued and repeated as a plain string, so its language travels
//! inside it, in Unicode's invisible tag characters. A text in one language has none.

use std::borrow::Cow;

/// The characters of a language tag follow it, each moved up by [`TAG_BLOCK`].
const BEGIN: char = '\u{e0001}';
const TAG_BLOCK: u32 = 0xe0000;
/// Goes back to the game's language.
pub(super) const END: &str = "\u{e0001}\u{e007f}";
/// These keep a name in one script from reordering a sentence in another.
pub(super) const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Marks a text as being in this language, so that it is spoken in a voice of that language. Use it
/// for what is never translated, such as a title from an imported file.
///
/// ```
/// let label = curbcut::in_language("fr", "Au clair de la lune");
/// assert_eq!(curbcut::host::plain(&label), "Au clair de la lune");
/// ```
pub fn in_language(language: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let begin = beginning(language);
    [&begin, &text.replace(END, &begin), END].concat()
}

pub(super) fn beginning(language: &str) -> String {
    let letters = language.bytes().filter(|it| it.is_ascii_alphanumeric() || *it == b'-');
    let tag = letters.filter_map(|letter| char::from_u32(TAG_BLOCK + u32::from(letter)));
    std::iter::once(BEGIN).chain(tag).collect()
}

/// A part of a text that is in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// Its language tag; `None` for the [`View::language`](crate::host::View::language).
    pub language: Option<String>,
    /// The words, with no marks.
    pub text: String,
}

/// Splits a text where its language changes. Digits and punctuation stay with the words beside them.
pub fn runs(text: &str) -> Vec<Run> {
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let mut runs: Vec<Run> = Vec::new();
    for (language, text) in pieces(text).filter(|(_, text)| !text.is_empty()) {
        match runs.last_mut() {
            Some(last) if last.language == language || !has_letters(text) => last.text += text,
            Some(last) if !has_letters(&last.text) => {
                last.language = language;
                last.text += text;
            }
            Some(last) => {
                // A synthesiser may read out a comma that nothing comes before.
                let rest = text.trim_start_matches(|it| " \n,.:;!?،؟、。".contains(it));
                last.text += &text[..text.len() - rest.len()];
                runs.push(Run { language, text: rest.into() });
            }
            None => runs.push(Run { language, text: text.into() }),
        }
    }
    runs
}

/// The text without the marks of its languages.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.contains(BEGIN) { pieces(text).map(|(_, text)| text).collect() } else { text.into() }
}

/// The text without any marks, since a synthesiser may read out those for its direction.
pub(crate) fn spoken(text: &str) -> Cow<'_, str> {
    if text.contains(ISOLATES) { plain(text).replace(ISOLATES, "").into() } else { plain(text) }
}

pub(crate) fn remove(text: &mut String) {
    if let Cow::Owned(plain) = plain(text) {
        *text = plain;
    }
}

fn pieces(text: &str) -> impl Iterator<Item = (Option<String>, &str)> {
    let letter = |tagged: char| u8::try_from(u32::from(tagged).checked_sub(TAG_BLOCK)?).ok();
    let mut pieces = text.split(BEGIN);
    let first = pieces.next().map(|text| (None, text));
    first.into_iter().chain(pieces.map(move |piece| {
        let text = piece.trim_start_matches(|it| letter(it).is_some());
        let tag = piece.chars().map_while(letter).filter(u8::is_ascii_graphic).map(char::from);
        (Some(tag.collect()).filter(|tag: &String| !tag.is_empty()), text)
    }))
}
