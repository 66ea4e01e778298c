//! Runs other programs.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};

use crate::{Result, log};

/// `arguments` is split at spaces; add paths and a user's words with [`Command::arg`].
pub fn command(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace());
    command
}

/// The cargo that started us, whichever toolchain that is.
pub fn cargo(arguments: &str) -> Command {
    command(&env::var("CARGO").unwrap_or_else(|_| "cargo".into()), arguments)
}

/// Shows the command, lets its output through, and fails if it does.
pub fn run(command: &mut Command) -> Result {
    let line = describe(command);
    log::say(&format!("$ {line}"));
    command.stdout(log::stream()?).stderr(log::stream()?);
    let status = command.status().map_err(|cause| format!("cannot start `{line}`: {cause}"))?;
    if status.success() { Ok(()) } else { Err(format!("`{line}` failed ({status})").into()) }
}

/// What the command printed. If it fails, its complaints are the error.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// What the command printed, or `None` if it is missing or failed.
pub fn ask(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// Gives this thread, and the programs that it starts, only the processor time that others leave.
/// Only Linux keeps a priority for each thread.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(cause) = rustix::process::setpriority_process(None, 19) {
        log::say(&format!("Going on at the usual priority: {cause}"));
    }
}

/// Keeps other threads from installing anything, since package managers do not wait their turn.
pub fn turn_to_install() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().expect("no thread panicked")
}

pub fn is_on_path(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
