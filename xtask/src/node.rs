//! The tools that come from npm, and the checks on TypeScript and JavaScript.

use std::fs;
use std::process::Command;

use crate::Result;
use crate::process::{ask, command, run};

const OLDEST_NODE: u32 = 20;
const LOCK_FILE: &str = "e2e/package-lock.json";
/// A copy of the lock file, as it was when the packages were installed.
const INSTALLED_LOCK_FILE: &str = "e2e/node_modules/.installed-lock.json";

pub fn eslint() -> Result {
    run(tool("eslint/bin/eslint.js")?.args(["--config=e2e/eslint.config.js", "--max-warnings=0"]))
}

pub fn tsc() -> Result {
    run(tool("typescript/bin/tsc")?.args(["--noEmit", "--project", "e2e/tsconfig.source.json"]))
}

pub fn playwright() -> Result<Command> {
    tool("@playwright/test/cli.js")
}

/// Runs the script itself, since npm's launchers differ between platforms.
fn tool(script: &str) -> Result<Command> {
    ensure_node()?;
    ensure_packages()?;
    let mut node = Command::new("node");
    node.arg(format!("e2e/node_modules/{script}"));
    Ok(node)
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

fn ensure_packages() -> Result {
    let lock = fs::read(LOCK_FILE).map_err(|cause| format!("{LOCK_FILE}: {cause}"))?;
    if fs::read(INSTALLED_LOCK_FILE).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    eprintln!("Installing the npm packages of e2e/, which are missing or out of date.");
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    run(command(npm, "ci --include=dev --no-audit --no-fund").current_dir("e2e"))?;
    Ok(fs::write(INSTALLED_LOCK_FILE, lock)?)
}
