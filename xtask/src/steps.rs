//! The steps of `cargo xtask test`, and what each of them runs.

use std::fmt;

use clap::ValueEnum;

use crate::outcome::Outcome;
use crate::rust::Scope;
use crate::{api, bevy, browser, c, js, node, rust, site};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Step {
    /// rustfmt
    Fmt,
    /// Build the site, and check its size
    Site,
    /// ESLint, on all TypeScript and JavaScript
    Eslint,
    /// The TypeScript compiler, on everything but the specs
    Tsc,
    /// Build the npm package, and test it under Node
    Js,
    /// The Orca screen reader, with no other browser test beside it
    Orca,
    /// The Bevy plugin: rustfmt, Clippy, tests and doc tests
    Bevy,
    /// Rust tests and doc tests
    Rust,
    /// Clippy, for this machine and for WebAssembly
    Clippy,
    /// Build the pages that only the browser tests use
    Fixtures,
    /// The C library, from C and C++, under valgrind
    C,
    /// The C library, from C#, under Mono
    Csharp,
    /// rustdoc
    Doc,
    /// That the public API of Rust, TypeScript and C is what its snapshot lists
    Api,
    /// Playwright, in Chromium
    Browser,
}

pub struct Options {
    pub scope: Scope,
    /// Arguments for Playwright.
    pub playwright: Vec<String>,
    /// Whether those arguments may be a filter that is meant for other specs than Orca's.
    pub orca_may_have_no_tests: bool,
}

impl Step {
    pub fn run(self, options: &Options) -> Outcome {
        match self {
            Self::Fmt => rust::format().into(),
            Self::Site => site::build_and_guard_size(&[]).into(),
            Self::Eslint => node::eslint().into(),
            Self::Tsc => node::tsc().into(),
            Self::Js => js::test().into(),
            Self::Orca => Outcome::unless(browser::orca_obstacle(), || {
                browser::test_with_orca(&options.playwright, options.orca_may_have_no_tests)
            }),
            Self::Bevy => bevy::test().into(),
            Self::Rust => rust::test(options.scope).into(),
            Self::Clippy => rust::clippy(options.scope).into(),
            Self::Fixtures => browser::build_pages().into(),
            Self::C => Outcome::unless(c::obstacle(c::C_TOOLS), c::test),
            Self::Csharp => Outcome::unless(c::obstacle(c::CSHARP_TOOLS), c::test_csharp),
            Self::Doc => rust::doc().into(),
            Self::Api => api::compare().into(),
            Self::Browser => browser::test(&options.playwright).into(),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{self:?}").to_lowercase())
    }
}
