//! A key that selects on one screen never destroys something on the next.

use crate::check::choices;
use crate::check::examiner::Examiner;
use crate::check::finding::KEY_SLIP;
use crate::check::identity::shown;
use crate::host::Effect;
use crate::screen::Role;
use crate::testing::{Player, Sim};
use crate::{Button, Game, Screen};

const SELECT_KEYS: [&str; 3] = ["Enter", "Space", "z"];

/// The ids of the screen's Undo and Restart.
fn taking_back(screen: &Screen) -> impl Iterator<Item = &str> {
    let commands = [Role::Undo, Role::Restart].map(|role| screen.command_as(role));
    commands.into_iter().flatten().map(|command| command.item.id())
}

/// Taps a key, and returns the id of what that chose.
fn tap<G: Game>(sim: &mut Sim<G>, key: &str) -> Option<String> {
    sim.forget();
    sim.tap(key);
    let chosen = |effect| if let Effect::Pulse(id) = effect { Some(id) } else { None };
    sim.take_effects().into_iter().find_map(chosen)
}

/// The same state, for a keyboard player whose A button would choose `id`.
fn about_to_choose<G: Game + Clone>(from: &Sim<G>, id: &str) -> Option<Sim<G>> {
    let mut sim = from.clone();
    choices::put_switch_away(&mut sim);
    if sim.engine().button_of(id) != Some(Button::A) {
        for direction in sim.engine().cursor_route_to(id)? {
            Player::Keyboard.press(&mut sim, direction);
        }
    }
    Some(sim)
}

impl<G: Game + Clone> Examiner<'_, G> {
    pub fn check_key_slip(&mut self, before: &Sim<G>, id: &str, after: &Sim<G>) {
        let next = after.engine().top_screen();
        let may_lose = self.plan.kept.is_some() || taking_back(next).next().is_some();
        if !may_lose
            || before.engine().top_screen().id == next.id
            || !self.is_first_slip(KEY_SLIP, before, id, after)
        {
            return;
        }
        let Some(ready) = about_to_choose(before, id) else { return };
        for key in SELECT_KEYS {
            let mut next = ready.clone();
            if tap(&mut next, key).as_deref() == Some(id) {
                self.press_again(&next, key);
            }
        }
    }

    fn press_again(&mut self, before: &Sim<G>, key: &str) {
        let mut sim = before.clone();
        let (engine, top) = (before.engine(), before.engine().top_screen());
        let Some(id) = tap(&mut sim, key) else { return };
        let items = choices::items(engine);
        let Some(item) = items.iter().find(|item| item.id == id) else { return };

        let takes_back = taking_back(top).any(|each| each == id);
        let has_changed = shown(sim.engine().games_screen()) != shown(engine.games_screen())
            || sim.game().save() != before.game().save();
        // A loss that Undo does not bring back is a finding whatever the key.
        let loses = || self.is_lost(before, item, &sim) && self.can_undo(before, item, &sim);
        if takes_back && has_changed || loses() {
            let label = &item.label;
            let problem = format!("{key} selects on the screen before, and is \"{label}\" here.");
            self.report(KEY_SLIP, &sim, (&top.id, &id), problem);
        }
    }
}
