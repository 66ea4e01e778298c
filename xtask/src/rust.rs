//! The checks on Rust code, and the parts of the toolchain that they need.

use std::path::Path;
use std::process::Command;

use crate::once::Once;
use crate::process::{ask, cargo, command, output, run, turn_to_install};
use crate::{Result, log, site};

/// Cargo compiles a dependency again for each set of features, so commands choose the same ones.
const WHOLE_WORKSPACE: &str = "--workspace --all-features";
const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// These need the site, or the crates that build it.
const SLOW_TO_BUILD: [&str; 4] = ["curbcut-bundler", "curbcut-cli", "curbcut-site", "xtask"];
/// Some build scripts use the engine. It is optimised for the tests, which linting has no need of.
const UNOPTIMISED: &str = "--config=profile.dev.package.curbcut.opt-level=0";
/// For the engine's test of random input, which takes a million steps in the whole check.
const QUICK_RANDOM_STEPS: &str = "50000";
/// Every other crate runs in a browser.
const NATIVE_ONLY: [&str; 7] = [
    "curbcut-bench",
    "curbcut-bundler",
    "curbcut-fuzz",
    "curbcut-c",
    "curbcut-cli",
    "curbcut-site",
    "xtask",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Whole,
    /// The libraries and the games, for this machine only.
    Quick,
}

pub fn format() -> Result {
    ensure_component("rustfmt", "fmt")?;
    run(&mut cargo("fmt --all --check"))
}

pub fn clippy(scope: Scope) -> Result {
    ensure_component("clippy", "clippy")?;
    let lint = |mut cargo: Command| run(cargo.args(["--", "--deny", "warnings"]));
    let clippy = &format!("clippy --all-targets --keep-going {UNOPTIMISED}");
    if scope == Scope::Quick {
        return lint(cargo_without(clippy, &SLOW_TO_BUILD));
    }
    ensure_wasm_target()?;
    // Given no site, the build script of `curbcut` puts one together, as in an install from git.
    // Nothing else in the check tries that. It finds the games already compiled.
    let native = lint(cargo_without(clippy, &[]));
    native.and(lint(cargo_without(&format!("{clippy} --target {WASM_TARGET}"), &NATIVE_ONLY)))
}

/// Doc tests too.
pub fn test(scope: Scope) -> Result {
    let test = "test --no-fail-fast";
    match scope {
        Scope::Whole => run(site::embed_in(&mut cargo_without(test, &[]))?),
        Scope::Quick => {
            run(cargo_without(test, &SLOW_TO_BUILD).env("CURBCUT_STEPS", QUICK_RANDOM_STEPS))
        }
    }
}

pub fn doc() -> Result {
    static DONE: Once = Once::new();
    let doc = format!("doc --no-deps {UNOPTIMISED}");
    DONE.run(|| run(cargo_without(&doc, &[]).env("RUSTDOCFLAGS", "--deny warnings")))
}

/// Builds the site builder, and whatever the caller adds. Asking for an example gives dependencies
/// the features that they have in the tests, so the two share what is compiled.
pub fn build_like_the_tests() -> Command {
    cargo_without("build --example=site-builder", &[])
}

/// A cargo command for the whole workspace, less the `excluded` packages.
fn cargo_without(arguments: &str, excluded: &[&str]) -> Command {
    let mut cargo = cargo(&format!("{arguments} {WHOLE_WORKSPACE}"));
    cargo.args(excluded.iter().map(|package| format!("--exclude={package}")));
    cargo
}

/// Even native builds need it, since the `curbcut` program has the games inside it.
pub fn ensure_wasm_target() -> Result {
    let _turn = turn_to_install();
    let libraries = output(command("rustc", "--print target-libdir --target").arg(WASM_TARGET))?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    log::say("Installing Rust's WebAssembly target, which is missing.");
    run(command("rustup", "target add").arg(WASM_TARGET)).map_err(|cause| {
        format!("{cause}. Install {WASM_TARGET} from wherever your Rust came from").into()
    })
}

pub fn ensure_component(component: &str, subcommand: &str) -> Result {
    let _turn = turn_to_install();
    if ask(cargo(subcommand).arg("--version")).is_some() {
        return Ok(());
    }
    log::say(&format!("Installing {component}, which is missing."));
    run(command("rustup", "component add").arg(component))
}
