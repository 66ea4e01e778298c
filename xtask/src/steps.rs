//! `cargo xtask test`: its steps, their order, and the summary.

use std::env;

use clap::ValueEnum;
use curbcut_site::Workspace;

use crate::{Result, api, bevy, browser, c, js, node, rust, site};

/// In running order: the quick ones first.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Step {
    /// rustfmt
    Fmt,
    /// ESLint, on all TypeScript and JavaScript
    Eslint,
    /// The TypeScript compiler, on everything but the specs
    Tsc,
    /// Build the site, and hold it to its size budget
    Site,
    /// Clippy, for this machine and for WebAssembly
    Clippy,
    /// Rust tests and doc tests
    Rust,
    /// The C library, from C and C++, under valgrind
    C,
    /// The C library, from C#, under Mono
    Csharp,
    /// Build the npm package, and test it under Node
    Js,
    /// rustdoc
    Doc,
    /// That the public API of Rust, TypeScript and C has all that its snapshot lists
    Api,
    /// The Bevy plugin: rustfmt, Clippy, tests and doc tests
    Bevy,
    /// Playwright, in Chromium
    Browser,
    /// The Orca screen reader, with no other browser test beside it
    Orca,
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Passed,
    Skipped(String),
    Failed(String),
}

/// Runs the `chosen` steps, or all if there are none. A failure does not stop the rest.
pub fn run(workspace: &Workspace, chosen: &[Step], playwright: &[String]) -> Result {
    let is_chosen = |step: &Step| chosen.is_empty() || chosen.contains(step);
    let mut orca_arguments = playwright.to_vec();
    if is_chosen(&Step::Browser) && !playwright.is_empty() {
        // The arguments may be a filter that is meant for the other specs.
        orca_arguments.push("--pass-with-no-tests".into());
    }

    let mut outcomes = Vec::new();
    for step in Step::value_variants().iter().copied().filter(is_chosen) {
        let name = format!("{step:?}").to_lowercase();
        eprintln!("\n== {name} ==");
        let outcome = match step {
            Step::Fmt => rust::format().into(),
            Step::Eslint => node::eslint().into(),
            Step::Tsc => node::tsc().into(),
            Step::Site => site::build_within_budget(workspace, &[]).into(),
            Step::Clippy => rust::clippy(workspace).into(),
            Step::Rust => rust::test(workspace).into(),
            Step::C => Outcome::unless(c::obstacle(c::C_TOOLS), || c::test(workspace)),
            Step::Csharp => {
                Outcome::unless(c::obstacle(c::CSHARP_TOOLS), || c::test_csharp(workspace))
            }
            Step::Js => js::test(workspace).into(),
            Step::Doc => rust::doc(workspace).into(),
            Step::Api => api::compare(workspace, api::Additions::Refuse).into(),
            Step::Bevy => bevy::test().into(),
            Step::Browser => browser::test(workspace, playwright).into(),
            Step::Orca => Outcome::unless(browser::orca_obstacle(), || {
                browser::test_with_orca(workspace, &orca_arguments)
            }),
        };
        outcomes.push((name, outcome));
    }
    summarize(&outcomes)
}

fn summarize(outcomes: &[(String, Outcome)]) -> Result {
    eprintln!("\n== summary ==");
    let mut failed = Vec::new();
    for (name, outcome) in outcomes {
        match outcome {
            Outcome::Passed => eprintln!("{name:8} passed"),
            Outcome::Skipped(reason) => eprintln!("{name:8} skipped: {reason}"),
            Outcome::Failed(reason) => {
                eprintln!("{name:8} FAILED: {reason}");
                failed.push(name.as_str());
            }
        }
    }
    if failed.is_empty() {
        return Ok(());
    }
    Err(format!("to repeat what failed, run `cargo xtask test {}`", failed.join(" ")).into())
}

impl Outcome {
    fn unless(obstacle: Option<String>, step: impl FnOnce() -> Result) -> Self {
        match obstacle {
            Some(obstacle) => Self::cannot_run(obstacle, env::var_os("CI").is_some()),
            None => step().into(),
        }
    }

    fn cannot_run(obstacle: String, in_ci: bool) -> Self {
        if in_ci {
            Self::Failed(format!("{obstacle}, and nothing may be skipped when CI is set"))
        } else {
            Self::Skipped(obstacle)
        }
    }
}

impl From<Result> for Outcome {
    fn from(result: Result) -> Self {
        result.map_or_else(|error| Self::Failed(error.to_string()), |()| Self::Passed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_with_orca_missing(in_ci: bool) -> Result {
        let orca = Outcome::cannot_run("Orca runs only on Linux".into(), in_ci);
        summarize(&[("orca".into(), orca), ("doc".into(), Outcome::Passed)])
    }

    #[test]
    fn a_step_that_cannot_run_fails_the_check_only_in_ci() {
        assert!(check_with_orca_missing(false).is_ok());
        let message = check_with_orca_missing(true).unwrap_err().to_string();
        assert!(message.ends_with("`cargo xtask test orca`"), "{message}");
    }
}
