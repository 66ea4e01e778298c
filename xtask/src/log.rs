//! Where a step's output goes: to the terminal, or to a file while other steps run beside it.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Write};
use std::process::Stdio;

thread_local! {
    static FILE: RefCell<Option<File>> = const { RefCell::new(None) };
}

/// Sends this thread's output to `file`, for the length of `work`.
pub fn to_file<T>(file: File, work: impl FnOnce() -> T) -> T {
    FILE.set(Some(file));
    let result = work();
    FILE.set(None);
    result
}

pub fn say(line: &str) {
    FILE.with_borrow_mut(|file| match file {
        Some(file) => _ = writeln!(file, "{line}"),
        None => eprintln!("{line}"),
    });
}

/// For the output of another program.
pub fn stream() -> io::Result<Stdio> {
    FILE.with_borrow(|file| match file {
        Some(file) => Ok(file.try_clone()?.into()),
        None => Ok(Stdio::inherit()),
    })
}
