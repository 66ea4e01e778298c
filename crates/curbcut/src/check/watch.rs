//! Runs the check on a thread of its own, so that a game which hangs cannot hang its caller.

use super::examiner::Examiner;
use super::explorer::Explorer;
use super::finding::{Finding, HANG};
use super::{Checker, Guide, Plan, Report, Start};
use crate::Game;
use crate::testing::Witness;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const GLANCE: Duration = Duration::from_millis(100);
/// As much as a program's main thread has, where a game would otherwise run.
const STACK: usize = 8 << 20;

enum Message {
    /// The game's id and title, and the path that its scripts open.
    Named(String, String, String),
    Progress(usize, Vec<Finding>),
    Done(Box<Report>),
}

pub(super) fn run<G: Game + Clone + Send + 'static>(
    checker: Checker<G>,
    progress: &mut dyn FnMut(usize),
) -> Report {
    let Checker { plan, guides, patience } = checker;
    if cfg!(target_family = "wasm") {
        // It has no threads, so whoever runs the game there must end one that hangs.
        return check(plan, guides, &Witness::default(), &drop);
    }
    let (witness, (sender, receiver)) = (Witness::default(), mpsc::channel());
    let (watched, allowances) = (witness.clone(), plan.allowances.clone());
    let thread = std::thread::Builder::new().name("game".into()).stack_size(STACK);
    let thread = thread.spawn(move || {
        // Nobody is listening once the game has been given up for hung.
        let send = |message: Message| _ = sender.send(message);
        send(Message::Done(Box::new(check(plan, guides, &watched, &send))));
    });
    let thread = thread.expect("the checker needs a thread");

    let (mut report, mut path) = (Report::default(), String::from("/"));
    let (mut inputs, mut stuck_for) = (0, Duration::ZERO);
    while stuck_for < patience {
        match receiver.recv_timeout(GLANCE) {
            Ok(Message::Done(report)) => return *report,
            Ok(Message::Named(id, title, to)) => {
                (report.game, report.title, path) = (id, title, to)
            }
            Ok(Message::Progress(states, findings)) => {
                (report.states, report.findings) = (states, findings);
                progress(states);
            }
            Err(RecvTimeoutError::Timeout) => {
                let before = std::mem::replace(&mut inputs, witness.last().count);
                stuck_for = if before == inputs { stuck_for + GLANCE } else { Duration::ZERO };
            }
            // The game's panics are caught, so this one is the checker's own.
            Err(RecvTimeoutError::Disconnected) => match thread.join() {
                Err(cause) => std::panic::resume_unwind(cause),
                Ok(()) => return report,
            },
        }
    }
    let last = witness.last();
    let script = format!("open {path}?{}\n{}", last.link, last.recording.steps(last.now));
    let problem = "The game did not come back from the script's last step.".into();
    // A check that never ended must not pass, so a hang cannot be waived.
    report.waive(allowances);
    report.findings.push(Finding::new(HANG, &last.screen, problem, script));
    report.sampled.push("The check ended where the game hung.".into());
    report
}

fn check<G: Game + Clone>(
    mut plan: Plan<G>,
    guides: Vec<(Start, Guide<G>)>,
    witness: &Witness,
    send: &dyn Fn(Message),
) -> Report {
    // If this panics, so does opening the game, which reports it.
    let about = Examiner::new(&plan, witness).guarded(|it| it.plan.game.about());
    let (id, title) = about.map_or_else(Default::default, |about| (about.id, about.title));
    if plan.path.is_empty() {
        plan.path = format!("/{id}/");
    }
    send(Message::Named(id.clone(), title.clone(), plan.path.clone()));

    let findings = |examiner: &Examiner<'_, G>| -> Vec<Finding> {
        examiner.found.iter().map(|found| found.finding.clone()).collect()
    };
    let progress =
        |it: &Explorer<'_, G>| send(Message::Progress(it.states(), findings(&it.examiner)));
    let mut explorer = Explorer::new(Examiner::new(&plan, witness), &progress);
    explorer.explore(guides);
    explorer.shorten_scripts();

    let Explorer { mut examiner, samples, graph, .. } = explorer;
    examiner.check_closed_sets(&graph);
    examiner.coverage.shell_items = examiner.explore_shell(&samples);
    examiner.coverage.profiles = examiner.try_settings(&samples);
    examiner.try_wrong_switches(&samples);
    examiner.check_declared(&graph);
    examiner.judge_timers();
    examiner.check_alternatives();

    let mut report = Report { game: id, title, states: graph.states.len(), ..Report::default() };
    report.findings = findings(&examiner);
    report.findings.sort_by_key(|finding| finding.property);
    report.waive(plan.allowances.clone());
    report.describe(&plan, &examiner.coverage);
    report.screens = examiner.screens;
    report
}
