//! Turns a picked file into text, however it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector takes a country's domain as a hint. This one makes it favour Windows-1252 where a
/// file is too short to tell.
const WESTERN_DOMAIN: &[u8] = b"uk";

/// The text in a file of UTF-8, UTF-16 or Windows-1252, as [`Action::File`] brings it.
///
/// Its lines end in `\n`, and it has no byte-order mark. UTF-16 is recognised by that mark; without
/// one, only its ASCII characters are sure to be right.
///
/// The decoder adds about 150 KB, gzipped, to a page. A file converter keeps it out of the first load.
///
/// ```
/// assert_eq!(curbcut::text_of(b"Caf\xe9\r\n\x80 5"), "Café\n€ 5");
/// ```
///
/// [`Action::File`]: crate::Action::File
pub fn text_of(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(bytes);
    with_plain_lines(&text)
}

fn with_plain_lines(text: &str) -> String {
    // Padding, and the byte-order marks and DOS end marks of files that were joined end to end.
    let text = text.replace(['\0', '\u{feff}', '\u{1a}'], "");
    // A file converted to Windows endings twice has two returns before each newline.
    let text = text.replace("\r\n", "\n").replace("\r\n", "\n");
    text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

#[cfg(test)]
mod tests {
    use super::text_of;

    #[test]
    fn a_short_file_reads_as_windows_1252() {
        for (bytes, text) in [
            (&b"\xe9"[..], "é"),
            (b"\xa35", "£5"),
            (b"Zo\xeb\x92s", "Zoë’s"),
            (b"Gr\xf6\xdfe", "Größe"),
            (b"\xbfNi\xf1o?", "¿Niño?"),
            (b"S\xf8ren \xc5s", "Søren Ås"),
            (b"cr\xe8me br\xfbl\xe9e", "crème brûlée"),
            (b"\x93c\x9cur\x94\x85", "“cœur”…"),
            (b"cora\xe7\xe3o", "coração"),
        ] {
            assert_eq!(text_of(bytes), text);
        }
    }

    #[test]
    fn a_short_file_reads_as_unicode() {
        for text in ["", "a", "é", "倉庫番", "𝄞"] {
            let marked = format!("\u{feff}{text}");
            let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
            let utf8 = [text.into(), marked.clone().into()];
            for bytes in [utf8, [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]].concat() {
                let bytes: Vec<u8> = bytes;
                assert_eq!(text_of(&bytes), text);
            }
        }
    }

    #[test]
    fn every_line_ending_becomes_one_newline() {
        let text = "a\r\nb\rc\r\r\nd\u{85}e\u{2028}f\r\r\r\ng\n\r";
        assert_eq!(text_of(text.as_bytes()), "a\nb\nc\nd\ne\nf\n\ng\n\n");
    }
}
