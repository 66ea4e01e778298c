//! What `read` makes of level files, through the public API alone.

#[cfg(not(target_arch = "wasm32"))]
mod any_input;
mod boards;
mod encodings;
mod limits;
mod packed;
mod published;
mod refusals;
mod slc;
mod titles;

use std::fmt::Write;

use curbcut_sokoban_levels::{Cause, Collection, Level, read};

const ONE: &str = "#####\n#@$.#\n#####\n";
const TWO: &str = "######\n#@ $.#\n######\n";

/// Reads a file in which `<1>` and `<2>` stand for the lines of [`ONE`] and [`TWO`].
fn collection(text: &str) -> Collection {
    let text = text.replace("<1>", ONE.trim_end()).replace("<2>", TWO.trim_end());
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn playable(text: &str) -> Vec<Level> {
    let Collection { levels, refused, .. } = collection(text);
    assert_eq!(refused, [], "{text}");
    levels
}

#[track_caller]
fn boards(text: &str) -> Vec<String> {
    playable(text).iter().map(Level::to_string).collect()
}

#[track_caller]
fn titles(text: &str) -> Vec<String> {
    playable(text).iter().map(|level| level.title().to_owned()).collect()
}

/// Why the file's only level is refused.
#[track_caller]
fn cause(text: &str) -> Cause {
    let Collection { levels, mut refused, .. } = collection(text);
    assert_eq!((levels.len(), refused.len()), (0, 1), "{text}\n{refused:?}");
    refused.remove(0).cause
}

/// Checks that the levels survive being written as `curbcut levels` writes them.
#[track_caller]
fn assert_reads_back(levels: &[Level]) {
    let mut text = String::new();
    for level in levels {
        writeln!(text, "; {} {}\n{level}", level.number(), level.title()).unwrap();
    }
    let again = read(text.as_bytes()).unwrap();
    let content = |level: &Level| (level.title().to_owned(), level.to_string());
    assert_eq!(again.refused, [], "{text}");
    assert_eq!(
        again.levels.iter().map(content).collect::<Vec<_>>(),
        levels.iter().map(content).collect::<Vec<_>>()
    );
}
