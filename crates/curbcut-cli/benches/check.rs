//! How long `curbcut check` takes on all the games, and the most memory that it holds.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

#[expect(clippy::disallowed_methods, reason = "time is what is measured")]
fn main() -> io::Result<()> {
    let start = std::time::Instant::now();
    let mut check = Command::new(env!("CARGO_BIN_EXE_curbcut"));
    let mut check = check.arg("check").stdout(Stdio::null()).spawn()?;
    let mut peak = None;
    let status = loop {
        peak = peak.max(peak_kilobytes(check.id()));
        match check.try_wait()? {
            Some(status) => break status,
            None => thread::sleep(Duration::from_millis(10)),
        }
    };
    let memory = peak.map_or("an unknown amount".into(), |peak| format!("{} MB", peak / 1024));
    println!("{:.1} s, with {memory} of memory at most; {status}", start.elapsed().as_secs_f32());
    Ok(())
}

/// Only Linux tells.
fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
