//! One-way doors are guarded with Cancel first, and what cannot be undone takes two steps.

use crate::Game;
use crate::check::choices;
use crate::check::examiner::Examiner;
use crate::check::finding::{GUARD_ORDER, ONE_STEP_LOSS, OPEN_DOOR};
use crate::host::Effect;
use crate::screen::{Guard, Kind, Role};
use crate::shell::Page;
use crate::testing::Sim;

const WORDS_OF_LOSS: [&str; 6] = ["delete", "erase", "wipe", "overwrite", "discard", "reset"];

fn is_a_door(effect: &Effect) -> bool {
    match effect {
        Effect::PickFile { .. } | Effect::PickBackup => true,
        // Another page of the same site is reached by a relative address.
        Effect::Open(address) => {
            let start = address.split(['/', '?', '#']).next().unwrap_or_default();
            address.starts_with("//") || start.contains(':')
        }
        _ => false,
    }
}

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn check_door(&mut self, before: &Sim<G>, id: &str, after: &Sim<G>, effects: &[Effect]) {
        let is_guarded = matches!(
            before.engine().open_page(),
            Some(Page::Guard(item)) if item.guard == Some(Guard::OneWayDoor)
        );
        if effects.iter().any(is_a_door) && !is_guarded {
            let problem = format!("\"{id}\" leads where a switch cannot follow, with no warning.");
            self.report(OPEN_DOOR, after, (&before.engine().games_screen().id, id), problem);
        }
    }

    pub fn check_guard(&mut self, sim: &Sim<G>) {
        let engine = sim.engine();
        let stops = engine.outline().top.iter().map(|&index| &engine.outline().entries[index]);
        let stops: Vec<_> = stops.take(2).collect();
        let is_safe =
            matches!(stops[..], [one, next] if one.item.id == "cancel" && next.is_blank());
        if matches!(engine.open_page(), Some(Page::Guard(_))) && !is_safe {
            let problem = "The question does not begin with Cancel and a blank.".into();
            self.report(GUARD_ORDER, sim, (&engine.games_screen().id, ""), problem);
        }
    }

    pub fn check_loss(&mut self, before: &Sim<G>, id: &str, after: &Sim<G>) {
        let engine = before.engine();
        let items = choices::items(engine);
        let item = items.iter().find(|item| item.id == id && item.op.is_none());
        let Some(item) = item.filter(|_| engine.open_page().is_none()) else { return };
        let is_lost_in = |sim: &Sim<G>| match &self.plan.kept {
            Some(kept) => kept(sim.game()) < kept(before.game()),
            None => {
                let label = item.label.to_lowercase();
                let mut words = label.split(|it: char| !it.is_alphabetic());
                words.any(|word| WORDS_OF_LOSS.contains(&word))
                    && sim.game().save() != before.game().save()
                    // It may only have opened a question of the game's own.
                    && sim.engine().games_screen().kind != Kind::Dialog
            }
        };
        if !is_lost_in(after) {
            return;
        }
        let undo = after.engine().top_screen().command_as(Role::Undo).map(|it| it.item.id.clone());
        let mut undone = after.clone();
        if undo.is_some_and(|id| choices::take(&mut undone, &id).is_some()) && !is_lost_in(&undone)
        {
            return;
        }
        let (top, label) = (engine.top_screen(), &item.label);
        if top.kind == Kind::Dialog {
            let problem = format!("A late press on the answer before \"{label}\" would choose it.");
            self.report(GUARD_ORDER, after, (&top.id, id), problem);
        } else {
            let problem = format!("\"{label}\" loses something for good, and does not ask.");
            self.report(ONE_STEP_LOSS, after, (&top.id, id), problem);
        }
    }
}
