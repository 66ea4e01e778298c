//! Reads text as editors save it.

/// UTF-8, or UTF-16 with a byte-order mark. Every line break comes back as `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = bytes.as_chunks() else { return None };
        String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok()?.to_owned(),
    };
    Some(text.replace("\r\n", "\n"))
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn marks_and_line_breaks_make_no_difference() {
        let units = || "\u{feff}é\r\nb".encode_utf16();
        let little = units().flat_map(u16::to_le_bytes).collect();
        let big = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [little, big, Vec::from("\u{feff}é\r\nb"), Vec::from("é\nb")] {
            assert_eq!(decode(&bytes).as_deref(), Some("é\nb"));
        }
        assert_eq!(decode(b"caf\xe9"), None);
    }
}
