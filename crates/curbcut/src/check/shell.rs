//! Goes through every page of the shell, and selects every item there with the select switch.

use super::choices;
use super::examiner::{Examiner, leaves};
use super::ways::Visitor;
use crate::Game;
use crate::operation::Page;
use crate::testing::{Player, Sim};
use std::collections::VecDeque;

impl<G: Game + Clone> Examiner<'_, G> {
    /// Opens the shell from each of these states. Returns how many items were selected.
    pub fn explore_shell(&mut self, samples: &[Sim<G>]) -> usize {
        let mut pages = VecDeque::new();
        for sample in samples.iter().filter(|sim| sim.engine().open_page().is_none()) {
            for goal in ["pause", "settings"] {
                let mut sim = sample.clone();
                let mut player = Visitor::new(Player::OneSwitch, sim.profile());
                if self.guarded(|_| player.make_for(&mut sim, goal)).flatten().is_some() {
                    self.note_way(sample, goal, &sim);
                    pages.push_back(sim);
                }
            }
        }
        let mut selected = 0;
        while let Some(mut sim) = pages.pop_front() {
            let Some(page) = sim.engine().open_page() else { continue };
            // Every trial has the same buttons, and each asks about a different change.
            let change =
                if let Page::Trial(change) = page { change.clone() } else { String::new() };
            let top = sim.engine().top_screen().id.clone();
            let is_new_page = self.is_first(("page", choices::offer_of(sim.engine())));
            if !is_new_page && change.is_empty() {
                continue;
            }
            self.guarded(|this| {
                sim.forget();
                this.note_screen(&sim);
                this.check_words(&sim);
                this.check_guard(&sim);
                // A change on trial may be one that nobody can work, which is why it is on trial.
                if !sim.engine().is_on_trial() {
                    this.check_layout(&sim);
                }
                let items = choices::items(sim.engine());
                let ids: Vec<String> = items.iter().map(|item| item.id.clone()).collect();
                for id in ids {
                    if this.is_first(("selected", &top, &change, &id)) {
                        selected += 1;
                        pages.extend(this.select_in_shell(&sim, &id));
                    }
                }
            });
        }
        selected
    }

    fn select_in_shell(&mut self, before: &Sim<G>, id: &str) -> Option<Sim<G>> {
        let mut sim = before.clone();
        Visitor::of(sim.profile()).select(&mut sim, id)?;
        choices::hear_out(&mut sim);
        let effects = sim.take_effects();
        self.check_faults(&sim, &effects);
        self.check_translated(&sim, &effects);
        self.check_door(before, id, &sim, &effects);
        if effects.iter().any(leaves) {
            return None;
        }
        if before.profile().is_voiced() && sim.profile().is_voiced() {
            self.check_answer(before, id, &sim, &effects);
        }
        self.note_way(before, id, &sim);
        self.check_way_out(&sim);
        Some(sim)
    }
}
