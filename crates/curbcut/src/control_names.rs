//! The names of physical controls.
//!
//! A control is text in one spelling: a character (`u`), a key code (`KeyW`), either after
//! `Ctrl+`, `Alt+` and `Shift+` in that order, a gamepad's `Button3`, `Axis1+` or `Axis1-`, or
//! `Mouse0` or `Touch`.

use crate::Catalogue;
use crate::protocol::Key;

const MODIFIERS: [&str; 3] = ["Ctrl+", "Alt+", "Shift+"];
const NAMED_KEYS: &str = "ArrowUp ArrowRight ArrowDown ArrowLeft Enter Space Escape Backspace Tab \
    Delete Insert Home End PageUp PageDown ContextMenu Minus Equal BracketLeft BracketRight \
    Backslash Semicolon Quote Backquote Comma Period Slash";

/// What a key press could be matched by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Names {
    pub position: String,
    pub character: Option<String>,
    /// The key prints a different letter than on a US keyboard.
    pub moved: bool,
}

impl Names {
    pub fn of_key(key: &Key) -> Self {
        let us_letter =
            key.code.strip_prefix("Key").and_then(only_char).map(|c| c.to_ascii_lowercase());
        let printed = only_char(&key.key).filter(|c| *c != ' ').map(|c| c.to_ascii_lowercase());
        // A Cyrillic or Greek layout prints no Latin letter at all, so its keys keep the US ones.
        let other_script = printed.is_some_and(|c| c.is_alphabetic() && c > '\u{24f}');
        let character = if other_script { us_letter.or(printed) } else { printed };
        // Shift is how a sign is typed, and so is no part of its name.
        let chord_of = |c: char| {
            chord(
                [key.ctrl, key.alt, key.shift && c.is_ascii_alphabetic()],
                c.encode_utf8(&mut [0; 4]),
            )
        };
        Self {
            // A modifier that is pressed alone is not its own chord.
            position: chord(
                [key.ctrl, key.alt, key.shift].map(|held| held && !is_modifier(&key.code)),
                &key.code,
            ),
            character: character.map(chord_of),
            moved: character.is_some_and(|c| c.is_ascii_alphabetic() && Some(c) != us_letter),
        }
    }

    pub fn plain(control: &str) -> Self {
        Self { position: control.into(), character: None, moved: false }
    }

    /// Whether Ctrl or Alt is part of it.
    pub fn is_chord(&self) -> bool {
        let ([ctrl, alt, _], _) = split(&self.position);
        ctrl || alt
    }

    /// The digit that it types or is the key of, with its modifiers. A keypad types one, and so
    /// does Shift on a French keyboard.
    pub fn digit(&self) -> Option<([bool; 3], char)> {
        self.character.as_deref().and_then(digit_of).or_else(|| digit_of(&self.position))
    }

    /// The press that `control` stands for, on a keyboard with these labels.
    pub fn of_control(control: &str, key_labels: &[(String, String)]) -> Self {
        if is_gamepad(control) {
            return Self::plain(control);
        }
        let ([ctrl, alt, shift], name) = split(control);
        let (code, key) = match only_char(name) {
            Some(character) => {
                let labelled = key_labels.iter().find(|(_, label)| label == name);
                let us_code = || format!("Key{}", character.to_ascii_uppercase());
                (labelled.map_or_else(us_code, |(code, _)| code.clone()), name.into())
            }
            None => (name.into(), printed_on(name, key_labels).unwrap_or_default().into()),
        };
        Self::of_key(&Key { code, key, ctrl, alt, shift, ..Key::default() })
    }
}

/// The digit that a control names, by character or by code, with its modifiers.
pub(crate) fn digit_of(control: &str) -> Option<([bool; 3], char)> {
    let (held, name) = split(control);
    let digit = only_char(name.strip_prefix("Digit").unwrap_or(name))?;
    digit.is_ascii_digit().then_some((held, digit))
}

fn only_char(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.next().is_none())
}

fn chord(held: [bool; 3], name: &str) -> String {
    let modifiers = MODIFIERS.iter().zip(held).rev().filter(|(_, is_held)| *is_held);
    modifiers.fold(name.into(), |chord, (modifier, _)| format!("{modifier}{chord}"))
}

fn split(mut control: &str) -> ([bool; 3], &str) {
    let mut held = [false; 3];
    while let Some(index) = MODIFIERS.iter().position(|modifier| control.starts_with(modifier)) {
        held[index] = true;
        control = &control[MODIFIERS[index].len()..];
    }
    (held, control)
}

fn number_after(prefix: &str, name: &str) -> Option<u32> {
    name.strip_prefix(prefix)?.parse().ok()
}

/// A game's shortcut in the one spelling, if it names a key.
pub(crate) fn parse_key(text: &str) -> Option<String> {
    let (mut held, name) = split(text);
    if let Some(character) = only_char(name) {
        held[2] &= character.is_ascii_alphabetic();
        return (character != ' ').then(|| chord(held, &name.to_ascii_lowercase()));
    }
    let known =
        name.strip_prefix("Key").and_then(only_char).is_some_and(|c| c.is_ascii_uppercase())
            || number_after("Digit", name).is_some_and(|digit| digit < 10)
            || number_after("F", name).is_some()
            || name.starts_with("Numpad")
            || NAMED_KEYS.split(' ').any(|named| named == name);
    known.then(|| chord(held, name))
}

/// A stored control in the one spelling. A player may have bound any key that their device has.
pub(crate) fn parse(text: &str) -> Option<String> {
    let (held, name) = split(text);
    (!name.is_empty()).then(|| chord(held, name))
}

pub(crate) fn is_modifier(code: &str) -> bool {
    ["Shift", "Control", "Alt", "Meta", "CapsLock"].iter().any(|name| code.starts_with(name))
}

/// Whether the system or a screen reader has its own use for the key, such as silencing speech.
pub(crate) fn is_systems(code: &str) -> bool {
    let names = ["Audio", "Media", "Browser", "Launch", "Insert", "PrintScreen", "NumLock"];
    is_modifier(code) || names.iter().any(|name| code.starts_with(name))
}

/// Whether it is a mouse button or a touch.
pub(crate) fn is_pointer(control: &str) -> bool {
    control.starts_with("Mouse") || control == "Touch"
}

pub(crate) fn is_gamepad(control: &str) -> bool {
    control.starts_with("Button") || control.starts_with("Axis")
}

pub(crate) fn is_kept_by_browsers(control: &str) -> bool {
    let ([ctrl, alt, _], name) = split(control);
    ctrl && !alt && matches!(name, "w" | "t" | "n" | "KeyW" | "KeyT" | "KeyN" | "Tab")
}

fn printed_on<'a>(code: &'a str, key_labels: &'a [(String, String)]) -> Option<&'a str> {
    // A digit's key may print a sign until Shift is held, as on a French keyboard.
    let labelled =
        || key_labels.iter().find(|(each, _)| each == code).map(|(_, label)| label.as_str());
    code.strip_prefix("Digit").or_else(labelled).or_else(|| code.strip_prefix("Key"))
}

/// What a player would call the control.
pub(crate) fn label(control: &str, key_labels: &[(String, String)], words: &Catalogue) -> String {
    let (held, name) = split(control);
    let name = name_of(printed_on(name, key_labels).unwrap_or(name), words);
    let modifiers = ["control.ctrl", "control.alt", "control.shift"].into_iter().zip(held).rev();
    modifiers.fold(
        name,
        |key, (phrase, held)| if held { words.fill(phrase, &[("key", &key)]) } else { key },
    )
}

/// A control with no modifier, by its code or by what is printed on it.
fn name_of(name: &str, words: &Catalogue) -> String {
    let numbered = |key: &str, number: &str| words.fill(key, &[("number", &number)]);
    let within = |key: &str, rest: &str| {
        let known = words.find(&format!("control.{rest}"));
        words.fill(key, &[("key", &known.map_or_else(|| spaced(rest), String::from))])
    };
    // A key in a language file can have no signs.
    let spelt = match name {
        "." => "full-stop".into(),
        "/" => "Slash".into(),
        "?" => "question-mark".into(),
        _ => name.replace('-', ".less").replace('+', ".more"),
    };
    if let Some(known) = words.find(&format!("control.{spelt}")) {
        known.into()
    } else if let Some(number) = name.strip_prefix("Button") {
        numbered("control.button", number)
    } else if let Some(number) = name.strip_prefix("Mouse") {
        numbered("control.mouse", number)
    } else if let Some(axis) = name.strip_prefix("Axis") {
        let key = if axis.ends_with('-') { "control.axis.less" } else { "control.axis.more" };
        numbered(key, axis.trim_end_matches(['-', '+']))
    } else if let Some(key) = name.strip_prefix("Numpad") {
        within("control.numpad", key)
    } else if let Some(key) = name.strip_suffix("Left") {
        within("control.left", key)
    } else if let Some(key) = name.strip_suffix("Right") {
        within("control.right", key)
    } else if only_char(name).is_some() {
        name.to_ascii_uppercase()
    } else {
        spaced(name)
    }
}

/// `PageDown` as "Page Down".
fn spaced(code: &str) -> String {
    let mut text = String::new();
    for character in code.chars() {
        if !character.is_lowercase() && text.ends_with(char::is_lowercase) {
            text.push(' ');
        }
        text.push(character);
    }
    text
}
