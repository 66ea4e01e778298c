//! `curbcut check`: runs the checker on the hub and its games.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::Path;

use curbcut::Record;
use curbcut::check::{self, Report};

use crate::games::{GAMES, Game};
use crate::replay::print;

pub fn run(
    only: Option<&str>,
    language: Option<&str>,
    json: bool,
    html: Option<&Path>,
) -> Result<(), String> {
    let mut reports = Vec::new();
    for game in GAMES.iter().filter(|game| only.is_none_or(|id| id == game.id)) {
        let report = check_with_progress(game, language);
        if !json {
            print(&format!("{report}\n"))?;
        }
        reports.push(report);
    }
    if json {
        let list: Record = reports.iter().map(Report::to_record).collect::<Vec<_>>().into();
        print(&format!("{list}\n"))?;
    }
    if let Some(file) = html {
        fs::write(file, check::html(&reports))
            .map_err(|error| format!("{} could not be written: {error}", file.display()))?;
    }
    match reports.iter().map(|report| report.findings.len()).sum() {
        0_usize => Ok(()),
        1 => Err("there is 1 finding".into()),
        count => Err(format!("there are {count} findings")),
    }
}

/// A terminal gets a count that is written over, and a log gets one line.
fn check_with_progress(game: &Game, language: Option<&str>) -> Report {
    const WIPE: &str = "\r\x1b[K";
    if !io::stderr().is_terminal() {
        eprintln!("Checking {}", game.id);
        return (game.check)(language, &mut |_| {});
    }
    let report = (game.check)(language, &mut |states| {
        eprint!("{WIPE}Checking {}: {states} states", game.id)
    });
    eprint!("{WIPE}");
    report
}
