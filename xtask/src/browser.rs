//! The Playwright tests, and the browser and screen reader that they drive.

use std::env;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use crate::once::Once;
use crate::process::{is_on_path, run};
use crate::{Result, debian, folders, js, log, node, site};

pub const FONTS: &str = "fonts-dejavu-core";
pub const JAPANESE_FONT: &str = "fonts-ipafont-gothic";
const ORCA_PACKAGES: &[&str] = &[
    "at-spi2-core",
    "chromium",
    "dbus-daemon",
    FONTS,
    "orca",
    "procps",
    "speech-dispatcher",
    "speech-dispatcher-espeak-ng",
    "xdotool",
    "xvfb",
];

/// Every spec but Orca's.
pub fn test(arguments: &[String]) -> Result {
    ensure_chromium()?;
    ensure_other_browsers()?;
    build_pages()?;
    let mut playwright = prepare(arguments)?;
    let turn = turn_file()?;
    if turn.try_lock_shared().is_err() {
        log::say("Waiting for another run's Orca tests to finish.");
        turn.lock_shared()?;
    }
    run(playwright.env_remove("CURBCUT_ORCA"))
}

pub fn test_with_orca(arguments: &[String], may_have_no_tests: bool) -> Result {
    if debian::can_install() {
        debian::install_missing(ORCA_PACKAGES)?;
    }
    let mut playwright = prepare(arguments)?;
    let turn = turn_file()?;
    if turn.try_lock().is_err() {
        log::say("Waiting for other browser tests to finish, since Orca's run alone.");
        turn.lock()?;
    }
    playwright.args(may_have_no_tests.then_some("--pass-with-no-tests"));
    run(playwright.env("CURBCUT_ORCA", "1"))
}

/// Why Orca cannot run here, if it cannot.
pub fn orca_obstacle() -> Option<String> {
    if !cfg!(target_os = "linux") {
        Some("Orca runs only on Linux".into())
    } else if debian::can_install() {
        None
    } else if debian::is_this_system() {
        let missing = debian::missing(ORCA_PACKAGES).join(" ");
        (!missing.is_empty()).then(|| format!("as root, run `apt-get install {missing}`"))
    } else {
        (!is_on_path("orca")).then(|| "Orca is not installed".into())
    }
}

/// Looks where `e2e/support/chromium.ts` will.
pub fn ensure_chromium() -> Result {
    let mut packages = vec![FONTS, JAPANESE_FONT];
    if let Some(chosen) = env::var_os("CHROMIUM").filter(|path| !path.is_empty()) {
        if !Path::new(&chosen).is_file() {
            return Err(format!("CHROMIUM is {}, which is not a file", chosen.display()).into());
        }
    } else if !is_on_path("chromium") && !is_on_path("chromium-browser") {
        if !debian::can_install() {
            log::say("Chromium is not on PATH; using Playwright's own, downloaded if need be.");
            return run(node::playwright()?.args(["install", "chromium"]));
        }
        packages.push("chromium");
    }
    if debian::can_install() { debian::install_missing(&packages) } else { Ok(()) }
}

/// Firefox and WebKit, whose tests are skipped where they are not found.
fn ensure_other_browsers() -> Result {
    let is_chosen = env::var_os("FIREFOX").is_some_and(|path| !path.is_empty());
    let has_firefox = is_chosen || is_on_path("firefox");
    let mut packages = vec!["webkit2gtk-driver", "xvfb"];
    packages.extend((!has_firefox).then_some("firefox-esr"));
    if debian::can_install() { debian::install_missing(&packages) } else { Ok(()) }
}

/// The fixtures, and the npm package's examples. Orca's tests need neither.
pub fn build_pages() -> Result {
    static DONE: Once = Once::new();
    DONE.run(|| site::build_fixtures().and_then(|()| js::build_pages("examples")))
}

/// Builds the program that serves the site, and returns the command that runs the tests.
fn prepare(arguments: &[String]) -> Result<Command> {
    site::build_program()?;
    let mut playwright = node::playwright()?;
    playwright
        .args(["test", "--config=e2e/playwright.config.ts"])
        .args(arguments)
        .env("CARGO_TARGET_DIR", folders::target());
    Ok(playwright)
}

/// Runs in one checkout take turns by locking this file.
fn turn_file() -> Result<File> {
    Ok(File::create(folders::target().join("browser.lock"))?)
}
