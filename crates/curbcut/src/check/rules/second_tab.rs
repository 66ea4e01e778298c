//! A tab that was left open catches up with one that has been played in.

use crate::Game;
use crate::check::choices::{family, heading};
use crate::check::examiner::Examiner;
use crate::check::finding::SECOND_TAB;
use crate::testing::Sim;

impl<G: Game + Clone> Examiner<'_, G> {
    /// `before` is the tab that was left, and `after` the one in which the choice was made.
    pub fn check_second_tab(&mut self, before: &Sim<G>, choice: &str, after: &Sim<G>) {
        let Some(newer) = after.stored_progress() else { return };
        let screen = &before.engine().games_screen().id;
        // Some faults show only in a tab that has progress of its own.
        let is_begun = before.game().save() != self.plan.game.save();
        if before.stored_progress().as_ref() == Some(&newer)
            || !self.is_first((SECOND_TAB.id, family(heading(screen)), family(choice), is_begun))
        {
            return;
        }
        // What a third tab would start with. A record that it cannot load is another rule's fault.
        let mut fresh = self.plan.game.clone();
        if !newer.parse().is_ok_and(|record| fresh.load(&record).is_ok()) {
            return;
        }
        let mut left = before.clone();
        left.store_progress(&newer);
        let saved = left.game().save();
        if saved != fresh.save() && saved != after.game().save() {
            let saved = saved.unwrap_or_default();
            let problem =
                format!("After another tab stored {newer}, this one would go on from {saved}.");
            self.report(SECOND_TAB, &left, (screen, ""), problem);
        }
    }
}
