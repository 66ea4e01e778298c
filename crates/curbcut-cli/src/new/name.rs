//! Turns a folder's name into one that cargo and Rust accept.

/// Rust's keywords, the folders and crates that cargo keeps for itself, and Windows' devices.
const RESERVED: &str = "abstract alloc as async aux await become box break build com1 com2 com3 \
    con const continue core crate deps do dyn else enum examples extern false final fn for gen if \
    impl in incremental let loop lpt1 macro match mod move mut nul override paint play priv prn \
    proc-macro pub ref return rules self static std struct super test trait true try type typeof \
    unsafe unsized use virtual where while yield";
/// Packages that a game depends on.
const TAKEN: &str = "chardetng curbcut curbcut-css curbcut-derive curbcut-web hifijson hound \
    js-sys libm lightningcss rustc-hash thiserror wasm-bindgen web-sys";

pub fn package_name(folder: &str) -> String {
    let lower = folder.to_ascii_lowercase();
    let words = lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.collect::<Vec<_>>().join("-");
    // The name keys saved progress, and an author's games may share an origin, so two names that
    // differ only in letters that were dropped must stay apart.
    if folder.chars().any(|c| c.is_alphanumeric() && !c.is_ascii()) || name.is_empty() {
        let mut sum = flate2::Crc::new();
        sum.update(folder.as_bytes());
        name = format!("{}-{:04x}", if name.is_empty() { "game" } else { &name }, sum.sum() as u16);
    }
    if name.starts_with(|c: char| c.is_ascii_digit()) {
        format!("game-{name}")
    } else if RESERVED.split(' ').chain(TAKEN.split(' ')).any(|word| word == name) {
        format!("{name}-game")
    } else {
        name
    }
}

#[cfg(test)]
mod tests {
    use super::package_name;

    #[test]
    fn any_folder_gives_a_name_that_compiles() {
        for (folder, name) in [
            ("My Game", "my-game"),
            ("2048", "game-2048"),
            ("fn", "fn-game"),
            ("Curbcut", "curbcut-game"),
            ("_tide__pool!", "tide-pool"),
        ] {
            assert_eq!(package_name(folder), name);
        }
    }

    #[test]
    fn names_in_other_scripts_stay_apart() {
        assert!(package_name("石").starts_with("game-"));
        assert_ne!(package_name("石"), package_name("海"));
    }
}
