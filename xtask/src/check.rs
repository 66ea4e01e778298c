//! `cargo xtask test`: which steps run when. A failure does not stop the rest.

use std::fs::{self, File};
use std::io::{self, Write};
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

use crate::cache::Entry;
use crate::outcome::{Outcome, Report, summarize};
use crate::rust::Scope;
use crate::steps::Options;
use crate::steps::Step::{self, *};
use crate::{Result, folders, log, process};

/// The whole check. A stage starts once the one before it is over, and its steps run side by side.
const STAGES: [&[Step]; 3] = [
    &[Fmt, Site, Eslint, Tsc, Js],
    // The longest come first, so that no core is left idle at the end.
    &[Orca, Bevy, Rust, Clippy, Fixtures, C, Csharp, Doc, Api],
    // Playwright keeps two cores busy, and its tests have time limits.
    &[Browser],
];
const QUICK_STAGES: [&[Step]; 3] = [&[Fmt], &[Clippy], &[Rust]];
/// Cargo uses every core, but most steps also have long stretches that use one.
const STEPS_AT_ONCE: usize = 2;

/// Runs the `chosen` steps, or all if there are none.
pub fn run(chosen: &[Step], scope: Scope, playwright: Vec<String>) -> Result {
    let start = now();
    let is_chosen = |step: &Step| chosen.is_empty() || chosen.contains(step);
    let orca_may_have_no_tests = is_chosen(&Browser) && !playwright.is_empty();
    let options = Options { scope, playwright, orca_may_have_no_tests };

    let stages = if scope == Scope::Quick { QUICK_STAGES } else { STAGES };
    if let Some(step) = chosen.iter().find(|step| !stages.concat().contains(step)) {
        return Err(format!("{step} is not a quick step; run it without --quick").into());
    }

    let mut reports = Vec::new();
    for stage in stages {
        let steps: Vec<_> = stage.iter().copied().filter(is_chosen).collect();
        match steps[..] {
            [step] => reports.push(run_alone(step, &options)),
            _ => reports.extend(run_side_by_side(&steps, &options)),
        }
    }
    [Entry::workspace(), Entry::site(), Entry::bevy()].iter().for_each(Entry::save);
    summarize(&reports, start.elapsed(), scope)
}

fn run_alone(step: Step, options: &Options) -> Report {
    eprintln!("\n== {step} ==");
    let report = timed(step, || step.run(options));
    eprintln!("{report}");
    report
}

/// Orca mostly waits, but a slow answer would pass for the silence that ends each of its steps.
/// So it has a thread of its own, and the others give way to it.
fn run_side_by_side(steps: &[Step], options: &Options) -> Vec<Report> {
    let has_orca = steps.contains(&Orca);
    let queue = Mutex::new(steps.iter().copied().filter(|&step| step != Orca));
    let next = || queue.lock().expect("no thread panicked").next();
    let work_through_queue = || {
        if has_orca {
            process::give_way();
        }
        std::iter::from_fn(next).map(|step| run_logged(step, options)).collect::<Vec<_>>()
    };
    let mut reports: Vec<_> = thread::scope(|scope| {
        let workers = [(); STEPS_AT_ONCE].map(|()| scope.spawn(work_through_queue));
        let orca = has_orca.then(|| run_logged(Orca, options));
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("no thread panicked"))
            .chain(orca)
            .collect()
    });
    reports.sort_by_key(|report| steps.iter().position(|&step| step == report.step));
    reports
}

/// Holds the step's output back until its end, so that it is not mixed with another's.
fn run_logged(step: Step, options: &Options) -> Report {
    let folder = folders::target().join("logs");
    let path = folder.join(format!("{step}.log"));
    eprintln!("Started {step}; its output so far is in {}.", path.display());
    let report =
        timed(step, || match fs::create_dir_all(&folder).and_then(|()| File::create(&path)) {
            Ok(file) => log::to_file(file, || step.run(options)),
            Err(cause) => Outcome::Failed(format!("cannot write {}: {cause}", path.display())),
        });
    let said = fs::read(&path).unwrap_or_default();
    let said = String::from_utf8_lossy(&said);
    let _ = writeln!(io::stderr().lock(), "\n== {step} ==\n{said}{report}\n");
    report
}

fn timed(step: Step, work: impl FnOnce() -> Outcome) -> Report {
    let start = now();
    let outcome = work();
    Report { step, outcome, time: start.elapsed() }
}

#[expect(clippy::disallowed_methods, reason = "times are only printed")]
fn now() -> Instant {
    Instant::now()
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn the_whole_check_has_each_step_once() {
        assert_eq!(STAGES.concat(), Step::value_variants());
    }
}
