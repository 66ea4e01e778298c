//! Turns a file's bytes into text whose lines end in `\n`.

use std::borrow::Cow;

use yore::code_pages::CP1252;

const BYTE_ORDER_MARK: char = '\u{feff}';
const DOS_END_OF_FILE: char = '\u{1a}';

pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xef, 0xbb, 0xbf, ..] => String::from_utf8_lossy(bytes),
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes), Cow::Borrowed),
    };
    normalise(&text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            // A file converted to Windows endings twice has two returns before each newline.
            '\r' if matches!(chars.as_str().as_bytes(), [b'\n', ..] | [b'\r', b'\n', ..]) => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // Boards copied from a web page keep their shape with no-break spaces.
            '\u{a0}' => plain.push(' '),
            // Files joined end to end have these marks in the middle.
            BYTE_ORDER_MARK | DOS_END_OF_FILE => {}
            _ => plain.push(c),
        }
    }
    plain
}
