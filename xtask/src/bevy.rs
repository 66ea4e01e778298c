//! The Bevy plugin, which is a workspace of its own.
//!
//! Bevy takes long to compile, so every command here has the same features and the same profile.

use std::path::Path;
use std::process::Command;

use crate::cache::Entry;
use crate::process::{cargo, command, run};
use crate::{Result, browser, debian, rust};

pub const FOLDER: &str = "crates/curbcut-bevy";
/// For sound, gamepads, the system's fonts, and the synthesiser and its bindings.
const TO_BUILD: &[&str] = &[
    browser::FONTS,
    browser::JAPANESE_FONT,
    "libasound2-dev",
    "libclang-dev",
    "libfontconfig-dev",
    "libspeechd-dev",
    "libudev-dev",
    "pkg-config",
];
/// A desktop with no hardware, and what watches it and listens to it.
const TO_PLAY: &[&str] = &[
    "at-spi2-core",
    "dbus-bin",
    "dbus-daemon",
    "imagemagick",
    "libvulkan1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "mesa-vulkan-drivers",
    "orca",
    "procps",
    "speech-dispatcher",
    "speech-dispatcher-espeak-ng",
    "xdotool",
    "xvfb",
];

/// rustfmt, Clippy, the tests and the doc tests.
pub fn test() -> Result {
    rust::ensure_component("rustfmt", "fmt")?;
    ensure_packages(TO_BUILD)?;
    let format = run(cargo("fmt --check").current_dir(FOLDER));
    let tests = run(&mut linting("test --locked --no-fail-fast")?);
    format.and(tests)
}

/// Plays the Island example in a real window, with Enter alone and then with Orca.
pub fn play_on_a_desktop() -> Result {
    if !cfg!(target_os = "linux") {
        return Err("this needs Xvfb and Orca, which run only on Linux".into());
    }
    ensure_packages(&[TO_BUILD, TO_PLAY].concat())?;
    run(&mut linting("build --locked --example island")?)?;
    let target = Path::new(FOLDER).join("target");
    run(command("bash", "")
        .arg(Path::new(FOLDER).join("desktop/check.sh"))
        .args([target.join("debug/examples/island"), target.join("desktop")]))
}

/// Clippy is the compiler for our own crate, since `cargo clippy` would go through Bevy again.
fn linting(arguments: &str) -> Result<Command> {
    rust::ensure_component("clippy", "clippy")?;
    Entry::bevy().restore();
    let mut cargo = cargo(arguments);
    cargo.args(["--target-dir", "target"]).current_dir(FOLDER);
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "-Dwarnings");
    Ok(cargo)
}

fn ensure_packages(packages: &[&str]) -> Result {
    if debian::can_install() {
        return debian::install_missing(packages);
    }
    let missing = if debian::is_this_system() { debian::missing(packages) } else { Vec::new() };
    if missing.is_empty() {
        return Ok(());
    }
    Err(format!("as root, run `apt-get install {}`", missing.join(" ")).into())
}
