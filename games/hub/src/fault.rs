//! What can be wrong in `games.json`.

use crate::list::{LONGEST_TEXT, MOST_GAMES};
use crate::text::marked;
use curbcut::{Catalogue, Choice};

/// It holds no words, so it can be told in any language. A number is an entry's, from 1, and the
/// text after one is the name of a field.
#[derive(Choice, Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// With the cause that the parser or the system gave.
    Unreadable(String),
    NoGames,
    Encoding,
    Report,
    TooMany,
    Missing(usize, String),
    TooLong(usize, String),
    Unquoted(usize, String),
    Path(usize),
    Repeated(usize),
    /// A sentence that the file itself has.
    Told(String),
}

impl Fault {
    pub fn sentence(&self, words: &Catalogue) -> String {
        let english = |text: &str| marked(words, "en", text);
        let of_entry = |key: &str, entry: &usize, field: &str| {
            let field = english(field);
            words.fill(key, &[("entry", entry), ("field", &field), ("limit", &LONGEST_TEXT)])
        };
        match self {
            Self::Unreadable(cause) => {
                words.fill("fault-unreadable", &[("cause", &english(cause))])
            }
            Self::NoGames => words.phrase("fault-no-games"),
            Self::Encoding => words.phrase("fault-encoding"),
            Self::Report => words.phrase("fault-report"),
            Self::TooMany => words.fill("fault-too-many", &[("limit", &MOST_GAMES)]),
            Self::Missing(entry, field) => of_entry("fault-missing", entry, field),
            Self::TooLong(entry, field) => of_entry("fault-too-long", entry, field),
            Self::Unquoted(entry, field) => of_entry("fault-unquoted", entry, field),
            Self::Path(entry) => of_entry("fault-path", entry, "path"),
            Self::Repeated(entry) => of_entry("fault-repeated", entry, "id"),
            Self::Told(sentence) => english(sentence),
        }
    }
}
