//! Recognises what other toolkits call a key. Browsers keep adding codes, so a name is never wrong
//! merely for being unknown here.

/// Each code, and then its other names, in lower case and without separators.
const CODES: &[&str] = &[
    "Enter return ret cr",
    "Space spacebar",
    "Escape esc",
    "Tab",
    "Backspace back",
    "Delete del",
    "Insert ins",
    "Home",
    "End",
    "PageUp pgup prior",
    "PageDown pgdn next",
    "ArrowUp up uparrow",
    "ArrowDown down downarrow",
    "ArrowLeft left leftarrow",
    "ArrowRight right rightarrow",
    "NumpadEnter keypadenter kpenter",
    "ShiftLeft shift leftshift lshift shiftl",
    "ShiftRight rightshift rshift shiftr",
    "ControlLeft control ctrl leftcontrol leftctrl lcontrol lctrl controll",
    "ControlRight rightcontrol rightctrl rcontrol rctrl controlr",
    "AltLeft alt leftalt lalt altl",
    "AltRight rightalt ralt altr altgr",
    "MetaLeft meta leftmeta leftcommand leftwindows lwin lgui",
    "MetaRight rightmeta rightcommand rightwindows rwin rgui",
    "CapsLock",
    "Backquote grave quoteleft",
    "Minus",
    "Equal equals",
    "BracketLeft leftbracket",
    "BracketRight rightbracket",
    "Backslash",
    "Semicolon",
    "Quote apostrophe",
    "Comma",
    "Period",
    "Slash",
];
const TOOLKITS: [&str; 8] =
    ["vk_", "xk_", "key_", "key.", "keycode.", "sdlk_", "sdl_scancode_", "glfw_key_"];

/// The code to use for this name, and what to tell the developer if the name is no browser's.
pub(crate) fn corrected(name: &str) -> (String, Option<String>) {
    let is_like_a_code = name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|each| each.is_ascii_alphanumeric());
    let advice = match meant_by(name) {
        Some(code) if code != name => {
            let fault = format!("the key \"{name}\" was taken as \"{code}\"; use that name");
            return (code, Some(fault));
        }
        _ if is_like_a_code => None,
        _ => {
            Some(format!("the key \"{name}\" is no browser's code, such as \"KeyW\" or \"Enter\""))
        }
    };
    (name.into(), advice)
}

fn meant_by(name: &str) -> Option<String> {
    let lower = name.to_ascii_lowercase();
    let bare = TOOLKITS.iter().find_map(|prefix| lower.strip_prefix(prefix)).unwrap_or(&lower);
    match bare {
        " " => return Some("Space".into()),
        "\n" | "\r" => return Some("Enter".into()),
        _ => {}
    }
    if let Some(code) = crate::keys::printing(bare) {
        return Some(code.into());
    }
    let plain = bare.replace(['_', '-', ' '], "");
    let named = CODES.iter().find(|it| it.split(' ').any(|it| it.eq_ignore_ascii_case(&plain)));
    if let Some(names) = named {
        return names.split(' ').next().map(String::from);
    }
    let (stem, number) =
        plain.split_at(plain.trim_end_matches(|it: char| it.is_ascii_digit()).len());
    match (stem, number.len()) {
        ("" | "digit" | "alpha" | "key" | "d", 1) => Some(format!("Digit{number}")),
        ("numpad" | "keypad" | "kp", 1) => Some(format!("Numpad{number}")),
        ("f", 1 | 2) => Some(format!("F{number}")),
        (_, 0) => match stem.strip_prefix("key").unwrap_or(stem).as_bytes() {
            [letter @ b'a'..=b'z'] => Some(format!("Key{}", letter.to_ascii_uppercase() as char)),
            _ => None,
        },
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::corrected;

    #[test]
    fn another_toolkits_name_is_corrected() {
        let pairs = "Return=Enter enter=Enter W=KeyW w=KeyW keyw=KeyW VK_SPACE=Space 1=Digit1 \
            Alpha1=Digit1 UpArrow=ArrowUp KP_Enter=NumpadEnter Keypad4=Numpad4 f2=F2 /=Slash";
        for (name, code) in pairs.split(' ').filter_map(|pair| pair.split_once('=')) {
            let (taken, fault) = corrected(name);
            assert_eq!(taken, code);
            assert!(fault.unwrap().contains(&format!("\"{code}\"")));
        }
    }

    #[test]
    fn a_real_code_passes_even_if_it_is_unknown() {
        let codes =
            "Enter KeyW Digit0 F24 Numpad5 NumpadAdd IntlRo Lang1 Fn BrowserBack Unidentified";
        for code in codes.split(' ') {
            assert_eq!(corrected(code), (code.into(), None));
        }
    }

    #[test]
    fn what_cannot_be_a_code_is_reported_and_kept() {
        for name in ["joystick button 0", "13", "é"] {
            let (taken, fault) = corrected(name);
            assert_eq!(taken, name);
            assert!(fault.unwrap().contains("no browser's code"));
        }
    }
}
