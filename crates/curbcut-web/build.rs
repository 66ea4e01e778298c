//! Drops comments and indentation from the styles and markup that every game carries.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// In the order of the cascade.
const STYLE_SHEETS: [&str; 8] =
    ["theme", "buttons", "panel", "stage", "touch", "map", "story", "handheld"];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo did not set OUT_DIR")?);
    for (file, names) in [("style.css", &STYLE_SHEETS[..]), ("guest.css", &["guest"])] {
        let sheets = names.iter().map(|name| read(&format!("src/page/style/{name}.css")));
        let style: String = sheets.collect::<Result<_, _>>()?;
        fs::write(out.join(file), tightened(&unindented(&uncommented(&style))))?;
    }
    fs::write(out.join("skeleton.html"), unindented(&read("src/page/skeleton.html")?))?;
    Ok(())
}

fn read(path: &str) -> Result<String, String> {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path).map_err(|error| format!("cannot read {path}: {error}"))
}

/// Knows nothing of strings, so no string in a style sheet may hold a comment's marks.
fn uncommented(style: &str) -> String {
    style.split("*/").map(|part| part.split_once("/*").map_or(part, |(code, _)| code)).collect()
}

/// A space before a colon or around a sign can change the meaning, so those stay.
fn tightened(style: &str) -> String {
    let mut style = style.replace('\n', " ");
    for spaced in ["{ ", " {", "} ", " }", "; ", ": ", ", ", " > ", " !", " / "] {
        style = style.replace(spaced, spaced.trim());
    }
    style.replace(";}", "}")
}

/// Line breaks stay, since they can separate words.
fn unindented(text: &str) -> String {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
