//! `curbcut levels`, run as a player would run it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use curbcut_sokoban_levels::{MAX_FILE_BYTES, MICROBAN};
use tempfile::NamedTempFile;

fn file_with(content: impl AsRef<[u8]>) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(content.as_ref()).unwrap();
    file
}

fn levels(file: &NamedTempFile) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_curbcut"));
    command.arg("levels").arg(file.path());
    command
}

/// The exit code, standard output, and standard error with the file's path as `FILE`.
fn run(file: &NamedTempFile) -> (i32, String, String) {
    let Output { status, stdout, stderr } = levels(file).output().unwrap();
    let faults = String::from_utf8(stderr).unwrap().replace(file.path().to_str().unwrap(), "FILE");
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), faults)
}

#[test]
fn boards_print_as_plain_xsb_under_their_numbers_and_titles() {
    let (code, out, faults) = run(&file_with("5#|#pb.#|5#\nTitle: Short\n\n6#|#@-$.#|6#"));
    assert_eq!(out, "; 1 Short\n#####\n#@$.#\n#####\n\n; 2\n######\n#@ $.#\n######\n\n");
    assert_eq!((code, faults.as_str()), (0, ""));
}

#[test]
fn a_refused_level_is_reported_and_the_others_still_print() {
    let (code, out, faults) = run(&file_with("; Nobody\n5#|#-$.#|5#\n\n; Fine\n5#|#@$.#|5#"));
    assert_eq!(faults, "FILE: Level 1, at line 2, cannot be played: it has no player.\n");
    assert_eq!((code, out.as_str()), (1, "; 2 Fine\n#####\n#@$.#\n#####\n\n"));
}

#[test]
fn the_output_read_again_is_the_same() {
    let first = run(&file_with(MICROBAN));
    assert!(first.1.contains("\n; 44 Duh!\n"));
    assert_eq!(run(&file_with(&first.1)), first);
}

#[test]
fn a_file_that_gives_nothing_fails_with_the_cause() {
    let (empty, huge, missing) = (file_with(""), file_with(""), file_with(""));
    huge.as_file().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    std::fs::remove_file(missing.path()).unwrap();
    for (file, cause) in [
        (empty, "FILE: The file has no Sokoban levels in it."),
        (huge, "FILE: The file is larger than the limit of 16 MB."),
        (missing, "FILE: The file could not be read: "),
    ] {
        let (code, out, faults) = run(&file);
        assert_eq!((code, out.as_str()), (1, ""));
        assert!(faults.starts_with(cause), "{faults}");
    }
}

#[test]
fn a_closed_pipe_is_no_fault() {
    // More output than a pipe holds, so the program meets the closed end whenever it starts.
    let file = file_with(MICROBAN.repeat(20));
    let mut child = levels(&file).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
