//! The tools that come from npm, and the checks on TypeScript and JavaScript.

use std::fs;
use std::process::Command;

use crate::process::{ask, command, run, turn_to_install};
use crate::{Result, js, log};

const OLDEST_NODE: u32 = 20;

/// A folder that has npm packages of its own.
#[derive(Clone, Copy)]
pub enum Packages {
    E2e,
    Js,
}

impl Packages {
    fn folder(self) -> &'static str {
        match self {
            Self::E2e => "e2e",
            Self::Js => "js",
        }
    }
}

pub fn eslint() -> Result {
    js::declare_types()?;
    let mut eslint = tool(Packages::E2e, "eslint/bin/eslint.js")?;
    run(eslint.args(["--config=e2e/eslint.config.js", "--max-warnings=0"]))
}

pub fn tsc() -> Result {
    js::declare_types()?;
    let mut svelte = tool(Packages::Js, "svelte-check/bin/svelte-check")?;
    run(svelte.args(["--workspace=js/examples", "--fail-on-warnings", "--output=machine"]))?;
    let mut tsc = tool(Packages::E2e, "typescript/bin/tsc")?;
    run(tsc.args(["--noEmit", "--project", "e2e/tsconfig.source.json"]))
}

pub fn playwright() -> Result<Command> {
    tool(Packages::E2e, "@playwright/test/cli.js")
}

/// Runs the script itself, since npm's launchers differ between platforms.
pub fn tool(packages: Packages, script: &str) -> Result<Command> {
    let mut node = node(packages)?;
    node.arg(format!("{}/node_modules/{script}", packages.folder()));
    Ok(node)
}

pub fn node(packages: Packages) -> Result<Command> {
    ensure_node()?;
    ensure_packages(packages.folder())?;
    Ok(Command::new("node"))
}

fn ensure_node() -> Result {
    let version = ask(&mut command("node", "--version")).unwrap_or_else(|| "none".into());
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    if major >= Some(OLDEST_NODE) {
        return Ok(());
    }
    Err(format!("the tests need Node.js {OLDEST_NODE} or later on PATH, and found {version}")
        .into())
}

fn ensure_packages(folder: &str) -> Result {
    let _turn = turn_to_install();
    let lock_file = format!("{folder}/package-lock.json");
    // A copy of the lock file, as it was when the packages were installed.
    let installed_lock_file = format!("{folder}/node_modules/.installed-lock.json");
    let lock = fs::read(&lock_file).map_err(|cause| format!("{lock_file}: {cause}"))?;
    if fs::read(&installed_lock_file).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    log::say(&format!(
        "Installing the npm packages of {folder}/, which are missing or out of date."
    ));
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    run(command(npm, "ci --include=dev --prefer-offline --no-audit --no-fund").current_dir(folder))?;
    Ok(fs::write(installed_lock_file, lock)?)
}
