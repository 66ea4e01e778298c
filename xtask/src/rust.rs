//! The checks on Rust code, and the parts of the toolchain that they need.

use curbcut_site::{WASM_TARGET, Workspace};

use crate::Result;
use crate::process::{ask, cargo, command, run};

/// Every other crate runs in a browser.
const NATIVE_ONLY: [&str; 6] =
    ["curbcut-bench", "curbcut-fuzz", "curbcut-c", "curbcut-cli", "curbcut-site", "xtask"];

pub fn format() -> Result {
    ensure_component("rustfmt", "fmt")?;
    run(&mut cargo("fmt --all --check"))
}

pub fn clippy(workspace: &Workspace) -> Result {
    ensure_component("clippy", "clippy")?;
    ensure_wasm_target(workspace)?;
    let everything = || cargo("clippy --workspace --all-features --all-targets --keep-going");
    let deny_warnings = ["--", "--deny", "warnings"];

    let native = run(everything().args(deny_warnings));
    let wasm = run(everything()
        .args(["--target", WASM_TARGET])
        .args(NATIVE_ONLY.map(|package| format!("--exclude={package}")))
        .args(deny_warnings));
    native.and(wasm)
}

/// Doc tests too.
pub fn test(workspace: &Workspace) -> Result {
    ensure_wasm_target(workspace)?;
    run(&mut cargo("test --workspace --all-features --no-fail-fast"))
}

pub fn doc(workspace: &Workspace) -> Result {
    ensure_wasm_target(workspace)?;
    run(cargo("doc --workspace --all-features --no-deps").env("RUSTDOCFLAGS", "--deny warnings"))
}

/// Even native builds need it, since the `curbcut` program has the games inside it.
pub fn ensure_wasm_target(workspace: &Workspace) -> Result {
    if workspace.has_wasm_target()? {
        return Ok(());
    }
    eprintln!("Installing Rust's WebAssembly target, which is missing.");
    run(command("rustup", "target add").arg(WASM_TARGET)).map_err(|cause| {
        format!("{cause}. Install {WASM_TARGET} from wherever your Rust came from").into()
    })
}

pub fn ensure_component(component: &str, subcommand: &str) -> Result {
    if ask(cargo(subcommand).arg("--version")).is_some() {
        return Ok(());
    }
    eprintln!("Installing {component}, which is missing.");
    run(command("rustup", "component add").arg(component))
}
