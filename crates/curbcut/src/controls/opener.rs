//! Keeps a key or button that has just opened a screen from undoing something on it, as Z would on
//! a board, or B after it has closed a menu.

use super::Source;
use crate::context::Context;
use crate::profile::Target;
use crate::screen::Role;
use crate::{Device, Millis};

/// The last press, unless that was itself an Undo.
#[derive(Clone, Debug)]
pub(super) struct Opener {
    source: Source,
    at: Millis,
    /// Whether it led to the top screen.
    has_opened: bool,
}

impl Opener {
    /// Notes a press in `last`. Returns whether it counts.
    pub fn press(last: &mut Option<Self>, context: &Context, source: &Source, to: &Target) -> bool {
        let undoes = context.top().command_as(Role::Undo).is_some_and(|undo| match to {
            Target::Button(button) => undo.button == Some(*button),
            Target::Command { id, .. } => undo.item.id == *id,
            Target::Switch(_) => false,
        });
        if undoes && last.as_ref().is_some_and(|it| it.has_opened && it.source == *source) {
            return false;
        }
        // The on-screen pad is never dropped.
        *last = (!undoes && source.device() != Device::Touch).then(|| Self {
            source: source.clone(),
            at: context.now,
            has_opened: false,
        });
        true
    }

    pub fn arrive(&mut self, now: Millis) {
        self.has_opened = self.at == now;
    }
}
