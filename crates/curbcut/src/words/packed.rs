//! Drops from a catalogue, as it is compiled, what only its translators need.

/// The text of a catalogue file, without its comments, blank lines and the spaces around `=`.
macro_rules! packed {
    ($file:literal) => {{
        const SOURCE: &[u8] = include_bytes!($file);
        const LENGTH: usize = $crate::words::packed::pack::<{ SOURCE.len() }>(SOURCE).1;
        match str::from_utf8(&const { $crate::words::packed::pack::<LENGTH>(SOURCE).0 }) {
            Ok(text) => text,
            Err(_) => panic!("a catalogue must be UTF-8"),
        }
    }};
}
pub(super) use packed;

/// The bytes that are kept, and how many they are.
pub(super) const fn pack<const ROOM: usize>(mut source: &[u8]) -> ([u8; ROOM], usize) {
    let (mut kept, mut length) = ([0; ROOM], 0);
    let (mut starts_line, mut is_skipped, mut in_key) = (true, false, true);
    while let [byte, rest @ ..] = source {
        if starts_line {
            (is_skipped, in_key) = (matches!(byte, b'#' | b'\n'), true);
        }
        starts_line = *byte == b'\n';
        let byte = if in_key && let [b' ', b'=', b' ', rest @ ..] = source {
            (source, in_key) = (rest, false);
            b'='
        } else {
            source = rest;
            *byte
        };
        if !is_skipped {
            kept[length] = byte;
            length += 1;
        }
    }
    (kept, length)
}
