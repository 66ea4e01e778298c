//! The snapshot of the public API, in `api/`. A line there is a promise, so none may go.

mod header;
mod rustdoc;

use std::collections::BTreeSet;
use std::fs;

use curbcut_site::Workspace;
use regex_lite::Regex;

use crate::node::{self, Packages};
use crate::process::output;
use crate::{Result, js, rust};

type Lines = BTreeSet<String>;

/// The crates that others may depend on. The Bevy plugin's tests compile `api/bevy.rs`, since
/// documenting it would go through all of Bevy again.
const CRATES: [&str; 2] = ["curbcut", "curbcut_web"];
const HEADER: &str = "crates/curbcut-c/include/curbcut.h";

/// What to do about API that the snapshot lacks.
#[derive(Clone, Copy, PartialEq)]
pub enum Additions {
    Refuse,
    Record,
}

pub fn compare(workspace: &Workspace, additions: Additions) -> Result {
    let mut faults = Vec::new();
    for (file, lines) in [
        ("api/rust.txt", of_rust(workspace)?),
        ("api/typescript.txt", of_typescript()?),
        ("api/c.txt", header::declarations(&fs::read_to_string(HEADER)?)),
    ] {
        let recorded = fs::read_to_string(file).map_err(|cause| format!("{file}: {cause}"))?;
        match updated(&recorded, &lines, additions) {
            Ok(text) if additions == Additions::Record => fs::write(file, text)?,
            Ok(_) => {}
            Err(fault) => faults.push(format!("{file}: {fault}")),
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

fn of_rust(workspace: &Workspace) -> Result<Lines> {
    rust::doc(workspace)?;
    let mut lines = Lines::new();
    for name in CRATES {
        lines.extend(rustdoc::items(&workspace.target_folder().join("doc"), name)?);
    }
    Ok(lines)
}

fn of_typescript() -> Result<Lines> {
    js::declare_types()?;
    let exports = output(node::node(Packages::Js)?.arg("js/tools/list-exports.js"))?;
    Ok(exports.lines().map(String::from).collect())
}

/// The snapshot's new text.
fn updated(recorded: &str, lines: &Lines, additions: Additions) -> Result<String> {
    let recorded: Lines = recorded.lines().map(String::from).collect();
    let listed = |lines: &Lines, except: &Lines| -> String {
        lines.difference(except).map(|line| format!("\n  {line}")).collect()
    };
    let (gone, new) = (listed(&recorded, lines), listed(lines, &recorded));
    if !gone.is_empty() {
        let instead = if new.is_empty() { new } else { format!("\nThese are new:{new}") };
        return Err(format!(
            "these are gone or changed, which breaks programs that use them:{gone}{instead}\n\
             If every such program still works, delete those lines and run `cargo xtask api`."
        )
        .into());
    }
    if !new.is_empty() && additions == Additions::Refuse {
        return Err(format!("to promise these for good, run `cargo xtask api`:{new}").into());
    }
    Ok(lines.iter().map(|line| format!("{line}\n")).collect())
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

    fn outcome(recorded: &str, now: &[&str], additions: Additions) -> String {
        let lines = now.iter().map(|line| line.to_string()).collect();
        updated(recorded, &lines, additions).unwrap_or_else(|error| error.to_string())
    }

    #[test]
    fn a_line_that_goes_is_refused_even_when_recording() {
        for additions in [Additions::Refuse, Additions::Record] {
            let message = outcome("fn a()\nfn b()\n", &["fn a()", "fn b(u8)"], additions);
            assert!(message.contains("use them:\n  fn b()\nThese are new:\n  fn b(u8)\n"));
        }
    }

    #[test]
    fn a_new_line_must_be_recorded() {
        let now = ["fn b()", "fn a()"];
        assert!(outcome("fn a()\r\n", &now, Additions::Refuse).ends_with("api`:\n  fn b()"));
        assert_eq!(outcome("fn a()\r\n", &now, Additions::Record), "fn a()\nfn b()\n");
    }
}
