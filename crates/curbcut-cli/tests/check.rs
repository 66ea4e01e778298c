//! `curbcut check`, which also holds the hub and every game to the checker.

use std::process::{Command, Output};

fn check(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_curbcut")).arg("check").args(arguments).output().unwrap()
}

#[test]
fn the_hub_and_every_game_pass() {
    let output = check(&["--json"]);
    let reports: Vec<serde_json::Value> = serde_json::from_slice(&output.stdout).unwrap();
    let games: Vec<_> = reports.iter().map(|report| report["game"].as_str().unwrap()).collect();
    assert_eq!(games, ["hub", "sokoban", "island", "adventure", "golf", "rally"]);
    for report in &reports {
        assert!(report["findings"].as_array().unwrap().is_empty(), "{:#}", report["findings"]);
        let least = if report["exhaustive"].as_bool().unwrap() { 2 } else { 100 };
        assert!(report["states"].as_u64().unwrap() >= least, "{report:#}");
    }
    assert!(output.status.success());
}

#[test]
fn no_text_in_any_game_bypasses_the_language_files() {
    let output = check(&["--lang", "en-XA"]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && text.matches("no findings").count() == 6, "{text}");
}

#[test]
fn a_language_with_no_files_is_a_finding() {
    let output = check(&["hub", "--lang", "sw"]);
    assert!(String::from_utf8(output.stdout).unwrap().contains("has no file for \"sw\""));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn one_game_is_reported_as_text_and_as_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("report.html");
    let output = check(&["hub", "--html", page.to_str().unwrap()]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.starts_with("Curbcut: no findings in all "), "{text}");
    assert!(text.contains("Needs a person:") && output.status.success());
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "Checking hub\n");
    let page = std::fs::read_to_string(page).unwrap();
    assert!(page.contains("<svg") && page.contains("<th scope=\"row\">Golf</th><td>1</td>"));
}

#[test]
fn an_unknown_game_and_a_report_that_cannot_be_written_are_named() {
    let unknown = check(&["chess"]);
    let message = String::from_utf8(unknown.stderr).unwrap();
    assert!(message.contains("chess") && message.contains("hub, sokoban, island"), "{message}");
    assert_eq!(unknown.status.code(), Some(2));

    let folder = tempfile::tempdir().unwrap();
    let output = check(&["hub", "--html", folder.path().to_str().unwrap()]);
    assert!(String::from_utf8(output.stderr).unwrap().contains("could not be written"));
    assert!(!output.status.success() && !output.stdout.is_empty());
}
