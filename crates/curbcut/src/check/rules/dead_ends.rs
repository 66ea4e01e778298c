//! Play never comes to a place from which no choice leads on.

use crate::check::choices::{self, heading, stands_for};
use crate::check::coverage::Doubt;
use crate::check::examiner::Examiner;
use crate::check::finding::DEAD_END;
use crate::check::identity::identify;
use crate::check::states::Graph;
use crate::testing::Sim;
use crate::{Game, Item};
use std::collections::BTreeSet;

/// How often a choice is repeated, in case the game counts it without showing or saving that.
const REPEATS: usize = 12;
const MOST_REPEATED: usize = 12;

impl<G: Game + Clone> Examiner<'_, G> {
    /// A game with no hub to go back to must always have something of its own to choose.
    pub fn check_dead_end(&mut self, sim: &Sim<G>) {
        let engine = sim.engine();
        let is_open = |item: &&Item| choices::is_play(item) && item.locked.is_none();
        let has_a_way = choices::items(engine).iter().any(is_open) || engine.is_running();
        if !has_a_way && engine.context().exit_item().is_none() {
            let problem = "There is nothing to choose, and no way out.".into();
            self.report(DEAD_END, sim, (&engine.top_screen().id, ""), problem);
        }
    }

    pub fn check_closed_sets(&mut self, graph: &Graph) {
        let (states, by_switch) = (&graph.states, graph.reached_by_switch());
        let mut reached = states.iter().zip(by_switch).filter(|&(_, is_reached)| is_reached);
        let has_one_screen = reached.all(|(state, _)| state.screen == states[0].screen);
        for set in graph.closed_sets() {
            let is_idle = set.iter().all(|&it| states[it].ways.iter().all(|way| !way.plays));
            let screens: BTreeSet<&str> = set.iter().map(|&it| &*states[it].screen).collect();
            let kinds: BTreeSet<_> = screens.iter().map(|screen| heading(screen)).collect();
            let allowances: Vec<_> =
                screens.iter().map(|it| self.plan.allowance_for(DEAD_END.id, it)).collect();
            let Some(&first) = set.iter().min() else { continue };
            // Play that goes round through its start is sound.
            if first == 0 && !is_idle || !self.is_first(("closed", kinds, is_idle, allowances)) {
                continue;
            }
            let Some((start, path)) = graph.path_to(first) else { continue };
            let Some(sim) = self.retrace(start, &path) else { continue };
            let known: BTreeSet<u64> = set.iter().map(|&it| states[it].identity.game).collect();
            let screen = &states[first].screen;
            self.guarded(|this| {
                let Some(has_mute_choice) = this.insist(&sim, &known) else {
                    return this.coverage.doubt(Doubt::HiddenState, screen);
                };
                let is_declared = |id: &&str| this.plan.screens.iter().any(|it| stands_for(it, id));
                let is_declared = screens.iter().any(is_declared);
                let has_the_start = screens.contains(&*states[0].screen);
                let problem = match is_idle {
                    _ if has_one_screen => None,
                    true => this.fault_of_ending(&sim, is_declared, has_mute_choice),
                    false if is_declared || has_the_start || this.plan.screens.is_empty() => None,
                    false => {
                        Some("No choice from here on leads to the start or a declared screen.")
                    }
                };
                match problem {
                    Some(problem) => this.report(DEAD_END, &sim, (screen, ""), problem.into()),
                    None if first != 0 && (is_idle || !has_the_start) => {
                        this.coverage.doubt(Doubt::NoWayBack, screen);
                    }
                    None => {}
                }
            });
        }
    }

    /// Repeats each choice. `None` if that leads out of the `known` states after all, and otherwise
    /// whether the game has no answer at all to one of them.
    fn insist(&mut self, from: &Sim<G>, known: &BTreeSet<u64>) -> Option<bool> {
        let (mut sim, mut has_mute_choice) = (from.clone(), false);
        let mut offered = choices::offered(from.engine());
        offered.retain(|it| it != choices::WAIT && !choices::is_option(from.engine(), it));
        for choice in offered.iter().take(MOST_REPEATED).flat_map(|it| [it; REPEATS]) {
            let items = choices::items(sim.engine());
            let Some(item) = items.iter().find(|item| item.id == *choice) else { continue };
            let words = &sim.engine().context().words;
            let bare = words.fill("selected", &[("label", &item.label)]);
            let effects = choices::take(&mut sim, choice)?;
            has_mute_choice |= super::speech::spoken(&effects).any(|text| text == bare);
            known.contains(&identify(self.plan, &sim).game).then_some(())?;
        }
        known.contains(&identify(self.plan, &sim).game).then_some(has_mute_choice)
    }

    /// A screen where nothing more happens is an ending if the player can leave it for good.
    fn fault_of_ending(
        &self,
        sim: &Sim<G>,
        is_declared: bool,
        has_mute_choice: bool,
    ) -> Option<&'static str> {
        let (engine, screen) = (sim.engine(), sim.engine().games_screen());
        // That a wait leads nowhere is told as `never-settles`.
        if engine.is_running() && !choices::has_decisions(engine) {
            return None;
        }
        let is_bare = screen.items.is_empty() && screen.commands.is_empty();
        if engine.context().exit_item().is_none() || has_mute_choice || !is_bare && !is_declared {
            return Some("No choice here leads anywhere else.");
        }
        let mut again = sim.clone();
        again.reload(self.plan.game.clone());
        let is_kept_here =
            !engine.context().about.handles_exit && again.engine().games_screen().id == screen.id;
        (is_kept_here && !is_declared).then_some(
            "Nothing leads on, and a player who leaves is brought back here by the save.",
        )
    }
}
