//! Runs the toolchain, free of whichever build is running us.

use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use crate::Error;

/// Starts of the names of variables that describe an outer build. Inherited, they would run clippy
/// on the games, apply native flags to WebAssembly, or make each caller compile everything anew.
const OUTER_BUILD: &[&str] = &[
    "CARGO_BUILD_RUSTC_",
    "CARGO_BUILD_RUSTFLAGS",
    "CARGO_BUILD_TARGET",
    "CARGO_CFG_",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_FEATURE_",
    "CARGO_INCREMENTAL",
    "CARGO_MANIFEST_",
    "CARGO_PKG_",
    "CARGO_PRIMARY_PACKAGE",
    "CARGO_PROFILE_",
    "CLIPPY_",
    "OUT_DIR",
    "RUSTC_LINKER",
    "RUSTC_WORKSPACE_WRAPPER",
    "RUSTC_WRAPPER",
    "RUSTFLAGS",
];

pub(crate) fn command(folder: &Path, subcommand: &str) -> Command {
    let mut cargo = Command::new(program("CARGO", "cargo"));
    cargo.current_dir(folder).arg(subcommand);
    for (name, _) in env::vars_os() {
        if OUTER_BUILD.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            cargo.env_remove(name);
        }
    }
    // Cargo sees only our pipe.
    let is_unset = |name| env::var_os(name).is_none();
    if io::stderr().is_terminal() && is_unset("CARGO_TERM_COLOR") && is_unset("NO_COLOR") {
        cargo.env("CARGO_TERM_COLOR", "always");
    }
    cargo
}

/// Where the compiler and its standard libraries are.
pub(crate) fn sysroot(folder: &Path) -> Result<PathBuf, Error> {
    let mut rustc = Command::new(program("RUSTC", "rustc"));
    rustc.current_dir(folder).args(["--print", "sysroot"]);
    Ok(output(&mut rustc, "rustc --print sysroot")?.trim().into())
}

/// Where cargo keeps the sources that it downloads.
pub(crate) fn home() -> Option<PathBuf> {
    env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")))
}

/// Returns standard output, and lets progress and diagnostics through.
pub(crate) fn output(command: &mut Command, name: &str) -> Result<String, Error> {
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = child.map_err(Error::at(command.get_program()))?;
    let stderr = child.stderr.take().expect("it was piped");
    let relay = thread::spawn(move || relay(stderr));
    let output = child.wait_with_output().map_err(Error::at(command.get_program()))?;
    let said = relay.join().unwrap_or_default();
    if !output.status.success() {
        return Err(Error::Command { name: name.to_owned(), messages: errors_in(&said) });
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Copies to standard error as it comes, and returns it all.
fn relay(stream: impl Read) -> String {
    let (mut stream, mut said) = (BufReader::new(stream), Vec::new());
    let mut shown = 0;
    while stream.read_until(b'\n', &mut said).is_ok_and(|length| length > 0) {
        let _ = io::stderr().write_all(&said[shown..]);
        shown = said.len();
    }
    String::from_utf8_lossy(&said).into_owned()
}

/// Drops the colours, and the progress and warnings that come before the first error.
fn errors_in(said: &str) -> String {
    let mut parts = said.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    plain.extend(parts.map(|part| part.split_once('m').map_or(part, |(_, text)| text)));
    let start = if plain.starts_with("error") { None } else { plain.find("\nerror") };
    plain[start.unwrap_or(0)..].trim().to_owned()
}

fn program(variable: &str, usual_name: &str) -> OsString {
    env::var_os(variable).unwrap_or_else(|| usual_name.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_kept_as_plain_text_from_its_first_error() {
        let said = "\x1b[1m\x1b[92m Compiling\x1b[0m a\n\x1b[91merror\x1b[0m: one\nerror: two\n";
        assert_eq!(errors_in(said), "error: one\nerror: two");
        assert_eq!(errors_in("error: one\nerror: two"), "error: one\nerror: two");
    }
}
