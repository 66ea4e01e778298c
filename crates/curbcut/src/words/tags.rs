//! Language tags, such as `en-GB`.

use unic_langid::{CharacterDirection, LanguageIdentifier};

/// Android writes a tag as `en_GB`.
fn subtags(tag: &str) -> impl Iterator<Item = &str> {
    tag.split(['-', '_'])
}

pub(crate) fn primary(tag: &str) -> &str {
    subtags(tag).next().unwrap_or_default()
}

/// Such as the `TW` of `zh-Hant-TW`, or the `419` of `es-419`.
pub(crate) fn region(tag: &str) -> Option<&str> {
    subtags(tag).skip(1).find(|subtag| matches!(subtag.len(), 2 | 3))
}

/// Whether one voice could speak both.
pub(crate) fn are_alike(one: &str, other: &str) -> bool {
    primary(one).eq_ignore_ascii_case(primary(other))
}

/// The tag in its standard spelling, if it is one.
pub(crate) fn tidied(tag: &str) -> Option<String> {
    let parsed = tag.trim().parse::<LanguageIdentifier>().ok()?;
    (parsed.language.as_str().len() <= 3 && !parsed.language.is_empty()).then(|| parsed.to_string())
}

pub(crate) fn is_right_to_left(tag: &str) -> bool {
    let parsed = tag.parse::<LanguageIdentifier>().unwrap_or_default();
    parsed.character_direction() == CharacterDirection::RTL
}
