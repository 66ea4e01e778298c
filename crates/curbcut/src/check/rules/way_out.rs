//! From everywhere, the player gets to Pause, Settings and the way out.

use crate::Game;
use crate::check::examiner::{Examiner, leaves};
use crate::check::finding::{EXIT_STAYS, STRANDED};
use crate::check::ways::Visitor;
use crate::operation::Page;
use crate::screen::Kind;
use crate::testing::{Player, Sim};

impl<G: Game + Clone> Examiner<'_, G> {
    /// By the player whom the profile is set up for, once any trial has run out.
    pub fn check_way_out(&mut self, sim: &Sim<G>) {
        let mut sim = sim.clone();
        while sim.engine().is_on_trial() && sim.advance() {}
        sim.wait(0);
        self.check_way_out_by(&sim, Visitor::of(sim.profile()).player);
    }

    pub fn check_way_out_by(&mut self, from: &Sim<G>, player: Player) {
        // Start opens no menu there, and one that never ends is found by waiting.
        if player == Player::Gamepad && from.engine().top_screen().kind == Kind::Transition {
            return;
        }
        let mut visitor = Visitor::new(player, from.profile());
        let (screen, name) = (&from.engine().top_screen().id, visitor.name());
        let mut stranded = |sim: &Sim<G>, goal: &str| {
            let problem = format!("{name} cannot get to {goal} from here.");
            self.report(STRANDED, sim, (screen, name), problem);
        };
        let mut paused = from.clone();
        if visitor.make_for(&mut paused, "pause").is_none() {
            return stranded(&paused, "Pause");
        }
        paused.forget();
        let mut sim = paused.clone();
        visitor.make_for(&mut sim, "settings");
        if sim.engine().open_page() != Some(&Page::Settings) {
            return stranded(&sim, "Settings");
        }
        let mut sim = paused;
        if sim.engine().context().exit_item().is_none() {
            return;
        }
        let before = sim.engine().games_screen().clone();
        if visitor.make_for(&mut sim, "exit").is_none() {
            stranded(&sim, "Exit Game");
        } else if !sim.take_effects().iter().any(leaves) && *sim.engine().games_screen() == before {
            let is_first_screen = self.plan.game.screen().id == before.id;
            if !is_first_screen {
                self.report(EXIT_STAYS, &sim, (screen, ""), "Exit Game changed nothing.".into());
            }
        }
    }
}
