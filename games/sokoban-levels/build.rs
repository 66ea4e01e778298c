//! Takes Microban from the `soukoban` crate without compiling that crate.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

/// A package whose one dependency is `soukoban`. Asking Cargo about this one, and not about our
/// own, spares it from downloading the whole workspace's dependencies or writing to our sources.
const PROBE_MANIFEST: &str = r#"
[package]
name = "soukoban-probe"
edition = "2024"

[lib]
path = "unused.rs"

[dependencies]
soukoban = "=0.1.5"

[workspace]
"#;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    match take_microban() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("Could not take the Microban levels from the `soukoban` crate: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn take_microban() -> Result<(), String> {
    let out = path_from_env("OUT_DIR")?;
    let assets = find_soukoban(&write_probe(&out)?)?.with_file_name("assets");
    let microban = assets.join("Microban_155.xsb");
    copy(&microban, &out.join("microban.xsb"))?;
    println!("cargo::rerun-if-changed={}", microban.display());
    // The tests read the other collections from there.
    println!("cargo::rustc-env=SOUKOBAN_ASSETS={}", assets.display());
    Ok(())
}

/// Returns the probe's manifest.
fn write_probe(out: &Path) -> Result<PathBuf, String> {
    let manifest = out.join("Cargo.toml");
    fs::write(&manifest, PROBE_MANIFEST)
        .map_err(|error| format!("cannot write {}: {error}", manifest.display()))?;
    // With our lock file the probe gets the pinned checksums, and survives a yanked version.
    let sources = path_from_env("CARGO_MANIFEST_DIR")?;
    let mut locks = sources.ancestors().map(|folder| folder.join("Cargo.lock"));
    if let Some(lock) = locks.find(|lock| lock.is_file()) {
        copy(&lock, &out.join("Cargo.lock"))?;
    }
    Ok(manifest)
}

/// Returns the manifest of `soukoban`, which Cargo downloads if it has to.
fn find_soukoban(probe: &Path) -> Result<PathBuf, String> {
    let json = metadata(probe, &["--offline"]).or_else(|_| metadata(probe, &[]))?;
    let metadata: serde_json::Value = serde_json::from_slice(&json)
        .map_err(|error| format!("`cargo metadata` did not print JSON: {error}"))?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    packages
        .find(|package| package["name"] == "soukoban")
        .and_then(|package| package["manifest_path"].as_str())
        .map(PathBuf::from)
        .ok_or_else(|| "`cargo metadata` does not list it".to_owned())
}

fn metadata(manifest: &Path, flags: &[&str]) -> Result<Vec<u8>, String> {
    let output = Command::new(path_from_env("CARGO")?)
        .args(["metadata", "--format-version=1", "--manifest-path"])
        .arg(manifest)
        .args(flags)
        .output()
        .map_err(|error| format!("cannot run Cargo: {error}"))?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    Err(format!(
        "`cargo metadata` failed. To build offline, run `cargo fetch` first.\n{}",
        String::from_utf8_lossy(&output.stderr)
    ))
}

/// Unlike `fs::copy`, leaves the copy writable when the original is not.
fn copy(from: &Path, to: &Path) -> Result<(), String> {
    fs::read(from)
        .and_then(|bytes| fs::write(to, bytes))
        .map_err(|error| format!("cannot copy {} to {}: {error}", from.display(), to.display()))
}

fn path_from_env(name: &str) -> Result<PathBuf, String> {
    env::var_os(name).map(PathBuf::from).ok_or_else(|| format!("Cargo did not set {name}"))
}
