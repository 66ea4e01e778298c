//! `curbcut levels`: prints a Sokoban collection as plain XSB.

use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use curbcut_sokoban_levels::{Collection, Level, MAX_FILE_BYTES};

/// Prints the playable levels of `file`, and fails if the file or any level was refused.
pub fn run(file: &Path) -> ExitCode {
    let collection = match load(file) {
        Ok(collection) => collection,
        Err(error) => {
            report(file, &error);
            return ExitCode::FAILURE;
        }
    };
    let printed = print(&collection.levels);
    for refusal in &collection.refused {
        report(file, refusal);
    }
    match printed {
        // A reader such as `head` may leave early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            report(file, &format!("The levels could not be printed: {error}"));
            ExitCode::FAILURE
        }
        _ if collection.refused.is_empty() => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

fn load(file: &Path) -> Result<Collection, Box<dyn Error>> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to be refused, however large the file.
    File::open(file)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("The file could not be read: {error}"))?;
    Ok(curbcut_sokoban_levels::read(&bytes)?)
}

fn print(levels: &[Level]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for level in levels {
        let heading = format!("; {} {}", level.number(), level.title());
        writeln!(out, "{}\n{level}", heading.trim_end())?;
    }
    out.flush()
}

fn report(file: &Path, fault: &dyn Display) {
    // If standard error is closed too, the exit code still tells.
    let _ = writeln!(io::stderr(), "{}: {fault}", file.display());
}
