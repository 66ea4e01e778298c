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
    let mut nearest = (wrong.len().div_ceil(2).min(2) + 1, None);
    for name in names {
        let distance = distance(wrong.as_bytes(), name.as_bytes());
        if distance < nearest.0 {
            nearest = (distance, Some(name));
        }
    }
    match nearest.1 {
        Some(name) => format!("did you mean {name}?"),
        None => format!("use one of {}", names.join(", ")),
    }
}

/// How many letters must be added, dropped or changed, whatever their case.
fn distance(one: &[u8], other: &[u8]) -> usize {
    let mut row: Vec<usize> = (0..=other.len()).collect();
    for letter in one.iter().take(64) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, its) in other.iter().enumerate() {
            let changed = diagonal + usize::from(!letter.eq_ignore_ascii_case(its));
            diagonal = row[index + 1];
            row[index + 1] = changed.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[other.len()]
}
