//! Turns a picked file into text, however it was saved.

/// Where Windows-1252 differs from Latin-1, from byte 0x80.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The text in a file of UTF-8, of UTF-16 or else of Windows-1252, as [`Action::File`] brings it.
///
/// Its lines end in `\n`, and it has no byte-order mark.
///
/// ```
/// assert_eq!(curbcut::text_of(b"Caf\xe9\r\n\x80 5"), "Café\n€ 5");
/// ```
///
/// [`Action::File`]: crate::Action::File
pub fn text_of(bytes: &[u8]) -> String {
    let decoded = match bytes {
        [0xef, 0xbb, 0xbf, ..] => String::from_utf8_lossy(bytes),
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes).into(),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes).into(),
        _ => str::from_utf8(bytes).map_or_else(|_| windows(bytes).into(), Into::into),
    };
    let mut text = String::with_capacity(decoded.len());
    let mut characters = decoded.chars();
    while let Some(character) = characters.next() {
        match (character, characters.as_str().as_bytes()) {
            // A file converted to Windows endings twice has two returns before each newline.
            ('\r', [b'\n', ..] | [b'\r', b'\n', ..]) => {}
            ('\r' | '\u{85}' | '\u{2028}' | '\u{2029}', _) => text.push('\n'),
            // Files joined end to end have a byte-order mark or DOS's end mark in the middle.
            ('\u{feff}' | '\u{1a}', _) => {}
            _ => text.push(character),
        }
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows(bytes: &[u8]) -> String {
    let character = |&byte: &u8| match byte {
        0x80..0xa0 => WINDOWS.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into()),
        _ => byte.into(),
    };
    bytes.iter().map(character).collect()
}
