//! Leaves out of a finding's script every choice that it does not need.

use super::examiner::Examiner;
use super::{Start, choices};
use crate::Game;
use crate::testing::Sim;

/// Each attempt plays the game from its start.
const MOST_ATTEMPTS: usize = 120;

/// The script of the finding with this key, by as little of `path` as still shows it.
pub(super) fn shortest<G: Game + Clone>(
    examiner: &Examiner<'_, G>,
    key: u64,
    start: &Start,
    mut path: Vec<String>,
    last: Option<&str>,
) -> Option<String> {
    let attempt = |path: &[String]| show(examiner, key, start, path, last);
    let mut best = attempt(&path)?;
    let (mut run, mut attempts) = (path.len(), 0);
    while run > 0 && attempts < MOST_ATTEMPTS {
        let mut at = 0;
        while at + run <= path.len() && attempts < MOST_ATTEMPTS {
            attempts += 1;
            let shorter = [&path[..at], &path[at + run..]].concat();
            match attempt(&shorter) {
                Some(script) => (best, path) = (script, shorter),
                None => at += run.div_ceil(2),
            }
        }
        run = if run > 4 { run / 2 } else { run - 1 };
    }
    Some(best)
}

fn is_possible<G: Game>(sim: &Sim<G>, choice: &str) -> bool {
    choices::possible(sim.engine()).iter().any(|each| each == choice)
}

impl<G: Game + Clone> Examiner<'_, G> {
    /// Plays these choices from the start, if each is on offer in its turn.
    pub fn retrace(&mut self, start: &Start, path: &[String]) -> Option<Sim<G>> {
        let mut sim = self.open(start)?;
        for choice in path {
            is_possible(&sim, choice).then_some(())?;
            let effects = self.guarded(|_| choices::take(&mut sim, choice))??;
            (!effects.iter().any(super::examiner::leaves)).then_some(())?;
        }
        Some(sim)
    }
}

fn show<G: Game + Clone>(
    earlier: &Examiner<'_, G>,
    key: u64,
    start: &Start,
    path: &[String],
    last: Option<&str>,
) -> Option<String> {
    let mut examiner = Examiner::new(earlier.plan, earlier.witness);
    let sim = examiner.retrace(start, path)?;
    match last {
        Some(choice) if is_possible(&sim, choice) => _ = examiner.try_choice(&sim, choice),
        Some(_) => return None,
        None => examiner.examine(&sim),
    }
    examiner.found.into_iter().find(|found| found.key == key).map(|found| found.finding.script)
}
