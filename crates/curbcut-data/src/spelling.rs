//! Names as JSON spells them, and what a misspelt one may have meant.

/// `one_way_door` and `OneWayDoor` as `oneWayDoor`.
pub(crate) fn camel(name: &str) -> impl Iterator<Item = u8> {
    let bytes = name.as_bytes();
    let letter = move |(index, &byte): (usize, &u8)| match index.checked_sub(1) {
        _ if byte == b'_' => None,
        None => Some(byte.to_ascii_lowercase()),
        Some(before) if bytes[before] == b'_' => Some(byte.to_ascii_uppercase()),
        Some(_) => Some(byte),
    };
    bytes.iter().enumerate().filter_map(letter)
}

pub(crate) fn in_camel(name: &str) -> String {
    camel(name).map(char::from).collect()
}

/// How to put `wrong` right: the name that is nearly it, or else all of them.
pub(crate) fn advice(wrong: &str, names: &[String]) -> String {
    let most_edits = wrong.len().div_ceil(2).min(2);
    // The cut keeps a very long mistake quick to compare.
    let wrong = wrong.chars().take(64).collect::<String>().to_lowercase();
    let edits = |name: &&String| strsim::levenshtein(&wrong, &name.to_lowercase());
    match names.iter().filter(|name| edits(name) <= most_edits).min_by_key(edits) {
        Some(name) => format!("did you mean {name}?"),
        None => format!("use one of {}", names.join(", ")),
    }
}
