//! Makes key events from short names, as a US keyboard would send them.

use crate::host::Key;

const SIGNS: [(&str, &str, bool); 6] = [
    (".", "Period", false),
    (",", "Comma", false),
    ("/", "Slash", false),
    ("?", "Slash", true),
    ("-", "Minus", false),
    ("+", "Equal", true),
];

/// `name` is a code (`KeyW`, `Enter`) or a character (`u`), after any of `Ctrl+`, `Alt+`, `Shift+`
/// and `Meta+`. A code may end in `=` and what it prints on another layout: `KeyW=z`.
pub(super) fn key(mut name: &str) -> Key {
    let mut key = Key::default();
    while let Some((modifier, rest)) = name.split_once('+').filter(|(_, rest)| !rest.is_empty()) {
        match modifier {
            "Ctrl" => key.ctrl = true,
            "Alt" => key.alt = true,
            "Shift" => key.shift = true,
            "Meta" => key.meta = true,
            _ => break,
        }
        name = rest;
    }
    let (code, printed) = if let Some((code, printed)) =
        name.split_once('=').filter(|(code, _)| !code.is_empty())
    {
        (code.into(), printed.into())
    } else if let Some((sign, code, shift)) = SIGNS.into_iter().find(|(sign, ..)| *sign == name) {
        key.shift |= shift;
        (code.into(), sign.into())
    } else {
        match name.as_bytes() {
            [b'a'..=b'z' | b'A'..=b'Z'] => {
                (format!("Key{}", name.to_ascii_uppercase()), name.into())
            }
            [b'0'..=b'9'] => (format!("Digit{name}"), name.into()),
            b"Space" => (name.into(), " ".into()),
            _ => {
                let printed = name.strip_prefix("Key").or(name.strip_prefix("Digit"));
                (name.into(), printed.map_or(name.into(), str::to_ascii_lowercase))
            }
        }
    };
    Key { code, key: printed, ..key }
}
