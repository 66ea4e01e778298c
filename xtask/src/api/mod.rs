//! The snapshot of the public API, in `api/`, which makes each change to it show in a diff.

mod header;
mod rustdoc;

use std::collections::BTreeSet;
use std::fs;

use regex_lite::Regex;

use crate::node::{self, Packages};
use crate::process::output;
use crate::{Result, folders, js, rust};

type Lines = BTreeSet<String>;

/// The crates that others may depend on. The Bevy plugin's tests compile `api/bevy.rs`, since
/// documenting it would go through all of Bevy again.
const CRATES: [&str; 2] = ["curbcut", "curbcut_web"];
const HEADER: &str = "crates/curbcut-c/include/curbcut.h";

/// Fails on any difference between the snapshot and what is public.
pub fn compare() -> Result {
    let mut faults = String::new();
    for (file, lines) in current()? {
        let recorded = fs::read_to_string(file).map_err(|cause| format!("{file}: {cause}"))?;
        faults += &differences(file, &recorded, &lines);
    }
    if faults.is_empty() {
        return Ok(());
    }
    Err(format!(
        "the public API has changed.{faults}\nIf that is intended, run `cargo xtask api`. \
         What the user docs show must keep working."
    )
    .into())
}

/// Rewrites the snapshot to list what is public now.
pub fn record() -> Result {
    for (file, lines) in current()? {
        fs::write(file, lines.iter().map(|line| format!("{line}\n")).collect::<String>())?;
    }
    Ok(())
}

fn current() -> Result<[(&'static str, Lines); 3]> {
    Ok([
        ("api/rust.txt", of_rust()?),
        ("api/typescript.txt", of_typescript()?),
        ("api/c.txt", header::declarations(&fs::read_to_string(HEADER)?)),
    ])
}

fn of_rust() -> Result<Lines> {
    rust::doc()?;
    let mut lines = Lines::new();
    for name in CRATES {
        lines.extend(rustdoc::items(&folders::target().join("doc"), name)?);
    }
    Ok(lines)
}

fn of_typescript() -> Result<Lines> {
    js::declare_types()?;
    let exports = output(node::node(Packages::Js)?.arg("js/tools/list-exports.js"))?;
    Ok(exports.lines().map(String::from).collect())
}

/// A line for each item that is gone, then one for each that is new.
fn differences(file: &str, recorded: &str, lines: &Lines) -> String {
    let recorded: Lines = recorded.lines().map(String::from).collect();
    let gone = recorded.difference(lines).map(|line| format!("\n{file}: gone: {line}"));
    gone.chain(lines.difference(&recorded).map(|line| format!("\n{file}: new: {line}"))).collect()
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is sound")
}

fn on_one_line(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    text.replace("( ", "(").replace(", )", ")").replace(", }", " }")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn between(recorded: &str, now: &[&str]) -> String {
        differences("api", recorded, &now.iter().map(|line| line.to_string()).collect())
    }

    #[test]
    fn a_changed_line_is_both_gone_and_new() {
        let found = between("fn a()\nfn b()\n", &["fn a()", "fn b(u8)"]);
        assert_eq!(found, "\napi: gone: fn b()\napi: new: fn b(u8)");
    }

    #[test]
    fn order_and_line_endings_make_no_difference() {
        assert_eq!(between("fn b()\r\nfn a()\r\n", &["fn a()", "fn b()"]), "");
    }
}
