//! `curbcut replay`, run as a user runs it.

use std::process::Command;

/// The exit code, standard output and standard error.
fn replay(script: impl AsRef<[u8]>) -> (i32, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, script).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_curbcut"));
    let output = command.arg("replay").arg(file.path()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

const BUMP: &str = "# Into the wall\nopen /sokoban/?level=1\nwait 1000\ntap ArrowLeft\n";

#[test]
fn it_prints_what_came_of_each_input_and_when() {
    let (code, transcript, _) = replay(BUMP);
    let last: Vec<_> = transcript.lines().rev().take(2).map(str::split_whitespace).collect();
    let last: Vec<String> =
        last.into_iter().map(|words| words.collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(last, ["1.000 reader: The box is blocked", "1.000 tap ArrowLeft sound Bump"]);
    assert_eq!(code, 0);
}

#[test]
fn the_hub_can_be_replayed_too() {
    let (_, transcript, _) = replay("open /?scheme=one-switch\ntap Enter");
    assert!(transcript.contains("open sokoban/"), "{transcript}");
}

#[test]
fn so_can_the_adventure() {
    let (_, transcript, _) = replay("open /adventure/?new&speech=voice\nwait 4000");
    assert!(transcript.contains("voice: Ines: I woke in the dark"), "{transcript}");
}

#[test]
fn so_can_island() {
    let (_, transcript, _) = replay("open /island/?seed=7\nwait 1000\ntap o");
    assert!(transcript.contains("You have 0. Next: find trees, and chop 3."), "{transcript}");
}

#[test]
fn a_script_saved_on_windows_reads_the_same() {
    let windows = format!("\u{feff}{}", BUMP.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(replay(&windows), replay(BUMP));
    assert_eq!(replay(utf16), replay(BUMP));
}

#[test]
fn a_bad_script_gets_its_line_and_cause() {
    for (script, cause) in [
        ("", "line 1: a script starts with \"open ADDRESS\""),
        ("open /\n\njump", "line 3: \"jump\" is not a step"),
        (
            "open /\nwait soon",
            "line 2: \"wait\" needs a whole number of milliseconds, not \"soon\"",
        ),
        ("open /\ntap Entre", "line 2: \"tap\" needs a key"),
        ("open /\nwait 86400001", "line 2: the waits add up to more than the limit of a day"),
        ("open /chess/", "there is no game at \"/chess/\""),
    ] {
        let (code, transcript, error) = replay(script);
        assert!(error.contains(cause), "{error}");
        assert_eq!((code, transcript.as_str()), (1, ""));
    }
}

#[test]
fn the_manuals_script_ends_as_it_says() {
    let manual = include_str!("../../../docs/program.md").replace("\r\n", "\n");
    let samples: Vec<_> = manual.split("```").filter_map(|it| it.strip_prefix("text\n")).collect();
    let (_, transcript, _) = replay(samples[0]);
    assert!(transcript.contains(samples[1]), "{transcript}");
}
