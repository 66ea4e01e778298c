//! Builds the site, the pages that only tests use, and the `curbcut` program that serves the site.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::once::Once;
use crate::process::run;
use crate::rust::{build_like_the_tests, ensure_wasm_target};
use crate::{Result, folders};

static WHOLE_SITE: Once = Once::new();

/// Builds the pages with these names, or else all, and fails if the result is too large.
pub fn build_and_guard_size(names: &[String]) -> Result {
    let build = || run(builder()?.args(["site", "--guard-size"]).arg(www()).args(names));
    if names.is_empty() { WHOLE_SITE.run(build) } else { build() }
}

/// Builds the whole site, and returns its folder.
pub fn build() -> Result<PathBuf> {
    WHOLE_SITE.run(|| run(builder()?.arg("site").arg(www())))?;
    Ok(www())
}

pub fn build_fixtures() -> Result {
    static DONE: Once = Once::new();
    DONE.run(|| run(builder()?.arg("fixtures").arg(folders::site().join("fixtures"))))
}

/// Builds `curbcut`, and returns its path.
pub fn build_program() -> Result<PathBuf> {
    static DONE: Once = Once::new();
    DONE.run(|| run(embed_in(&mut build_like_the_tests())?.arg("--bin=curbcut")))?;
    Ok(folders::target().join("debug/curbcut"))
}

/// Hands the built site to the build script of `curbcut`, which would otherwise build another.
pub fn embed_in(cargo: &mut Command) -> Result<&mut Command> {
    let is_chosen = env::var_os("CURBCUT_SITE").is_some_and(|folder| !folder.is_empty());
    Ok(if is_chosen { cargo } else { cargo.env("CURBCUT_SITE", build()?) })
}

/// The program in `site_builder.rs`.
pub fn builder() -> Result<Command> {
    static DONE: Once = Once::new();
    DONE.run(|| ensure_wasm_target().and_then(|()| run(&mut build_like_the_tests())))?;
    Ok(Command::new(folders::target().join("debug/examples/site-builder")))
}

fn www() -> PathBuf {
    folders::site().join("www")
}
