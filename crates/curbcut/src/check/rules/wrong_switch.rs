//! A player whose only switch is not the one that their profile expects is asked about it.

use crate::check::examiner::{Examiner, leaves};
use crate::check::finding::WRONG_SWITCH;
use crate::testing::Sim;
use crate::{Game, Millis};

/// Schemes, each with a key that does something there but is not enough to play by.
const MISMATCHES: [(&str, &str); 4] = [
    ("direct", "Enter"),
    ("direct", "ArrowRight"),
    ("two-switch", "Enter"),
    ("two-switch", "Space"),
];
/// Enough to be carried through a long story first.
const MOST_PRESSES: u32 = 500;
const BETWEEN_PRESSES: Millis = 400;

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn try_wrong_switches(&mut self, samples: &[Sim<G>]) {
        for sample in samples.iter().filter(|sim| sim.engine().open_page().is_none()) {
            for (scheme, key) in MISMATCHES {
                self.guarded(|this| this.press_alone(sample.clone(), scheme, key));
            }
        }
    }

    fn press_alone(&mut self, mut sim: Sim<G>, scheme: &str, key: &str) {
        let screen = sim.engine().games_screen().id.clone();
        let asked = sim.switch_questions();
        let language = sim.profile().language.iter().map(|tag| format!(r#", "language": "{tag}""#));
        let language: String = language.collect();
        sim.store_profile(&format!(r#"{{"scheme": "{scheme}"{language}}}"#));
        for _ in 0..MOST_PRESSES {
            sim.forget();
            sim.tap(key);
            if sim.switch_questions() > asked || sim.take_effects().iter().any(leaves) {
                return;
            }
            sim.wait(BETWEEN_PRESSES);
        }
        let problem = format!("A player who has only {key} is never offered it as their switch.");
        self.report(WRONG_SWITCH, &sim, (&screen, ""), problem);
    }
}
