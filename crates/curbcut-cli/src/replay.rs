//! `curbcut replay`: plays an input script on simulated time, and prints the transcript.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use curbcut::testing::Script;

use crate::games::GAMES;

pub fn run(file: &Path) -> Result<(), String> {
    let transcript = replay(file).map_err(|cause| format!("{}: {cause}", file.display()))?;
    print(&transcript)
}

pub fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` may leave early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("the output could not be printed: {error}"))
        }
        _ => Ok(()),
    }
}

fn replay(file: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to be refused, however large the file.
    File::open(file)
        .and_then(|file| file.take(Script::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("the script could not be read: {error}"))?;
    if bytes.len() > Script::MAX_BYTES {
        return Err("the script is past the limit of 32 MB".into());
    }
    let script = Script::parse(&curbcut::text_of(&bytes)).map_err(|error| error.to_string())?;
    let is_opened = |path: &str| path.trim_matches('/') == script.path().trim_matches('/');
    match GAMES.iter().find(|game| is_opened(game.path)) {
        Some(game) => Ok((game.replay)(&script)),
        None => Err(format!(
            "there is no game at \"{}\"; open one of {}",
            script.path(),
            GAMES.map(|game| game.path).join(", ")
        )),
    }
}
