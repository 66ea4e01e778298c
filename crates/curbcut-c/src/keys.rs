//! What a key prints, for a caller that knows only where it is.

const SIGNS: [(&str, &str); 21] = [
    ("Backquote", "`~"),
    ("Digit1", "1!"),
    ("Digit2", "2@"),
    ("Digit3", "3#"),
    ("Digit4", "4$"),
    ("Digit5", "5%"),
    ("Digit6", "6^"),
    ("Digit7", "7&"),
    ("Digit8", "8*"),
    ("Digit9", "9("),
    ("Digit0", "0)"),
    ("Minus", "-_"),
    ("Equal", "=+"),
    ("BracketLeft", "[{"),
    ("BracketRight", "]}"),
    ("Backslash", "\\|"),
    ("Semicolon", ";:"),
    ("Quote", "'\""),
    ("Comma", ",<"),
    ("Period", ".>"),
    ("Slash", "/?"),
];

/// As a browser would name it, on a US layout.
pub(crate) fn printed_by(code: &str, shift: bool) -> String {
    if let Some((_, signs)) = SIGNS.iter().find(|(each, _)| *each == code) {
        return signs[usize::from(shift)..][..1].into();
    }
    match code.strip_prefix("Key") {
        Some(letter) if shift => letter.into(),
        Some(letter) => letter.to_ascii_lowercase(),
        None if code == "Space" => " ".into(),
        None => code.into(),
    }
}

/// The key that prints this digit or sign, on a US layout.
pub(crate) fn printing(sign: &str) -> Option<&'static str> {
    SIGNS.iter().find(|(_, signs)| sign.len() == 1 && signs.contains(sign)).map(|(code, _)| *code)
}
