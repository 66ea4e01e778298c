//! Binds a key or a gamepad's control by having the player press it.

use super::Engine;
use crate::Millis;
use crate::devices::control::{self, Names};
use crate::devices::{Refusal, Source, rebind};
use crate::profile::Target;
use crate::shell::Page;

/// Long enough to hear the prompt and find the key; a slow scan makes it longer.
const PATIENCE: Millis = 10_000;

impl Engine {
    pub(super) fn start_listening(&mut self) {
        self.page_due = Some(self.now + PATIENCE + 2 * Millis::from(self.context.profile.scan));
    }

    /// Takes the press as the answer, if one is awaited.
    pub(super) fn capture(&mut self, names: &Names, source: &Source) -> bool {
        let Some(Page::Listen(target)) = self.top_page().cloned() else { return false };
        // Tab is how a keyboard leaves and a modifier starts a chord, unless it is all that a switch sends.
        if let Source::Key(code) = source
            && (code.is_empty()
                || !target.is_switch() && (code == "Tab" || control::is_modifier(code)))
        {
            return false;
        }
        // The bounce of the switch that opened this page is no answer.
        if let Some(&Target::Switch(switch)) = self.keymap.resolve(names)
            && !self.switches.press(self.now, source.clone(), switch)
        {
            return true;
        }
        if let Target::Switch(switch) = target {
            self.switches.absorb(source.clone(), switch);
        }

        self.narrator.new_turn(self.now);
        self.close_top();
        self.turn.by_switch = self.context.profile.scans();
        self.bind(&target, names);
        true
    }

    fn bind(&mut self, target: &Target, names: &Names) {
        let context = &self.context;
        let phrase = |key: &str, control: &str, target: &Target| {
            context.binding_phrase(key, control, target)
        };
        let (commands, labels) = (&context.rebindable_commands(), &context.surroundings.key_labels);
        let control = &names.position;
        match rebind(&context.profile, &context.about, commands, labels, target, names) {
            Ok(rebound) => {
                let mut change = phrase("bound", control, target);
                let clash = rebound.loser.map(|loser| match &rebound.exchange {
                    Some(exchange) => phrase("bound.exchanged", exchange, &loser),
                    None => phrase("bound.taken", control, &loser),
                });
                context.words.append(&mut change, &clash.unwrap_or_default());
                self.change_profile(rebound.profile, change);
            }
            Err(refusal) => self.refuse(&match refusal {
                Refusal::KeptByBrowsers => phrase("refused.browser", control, target),
                Refusal::Fixed => phrase("refused.fixed", control, target),
                Refusal::Needed(owner) => phrase("refused.needed", control, &owner),
            }),
        }
    }

    pub(super) fn reset_keys(&mut self) {
        let mut profile = self.context.profile.clone();
        profile.bindings.own.clear();
        self.change_profile(profile, self.context.words.get("keys.were-reset").into());
    }
}
