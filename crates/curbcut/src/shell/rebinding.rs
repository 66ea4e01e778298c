//! Binds a key or a gamepad's control by having the player press it.

use super::pages::{binding_phrase, rebindable_commands};
use crate::context::Context;
use crate::control_names::{self, Names};
use crate::keymap::{self, Refusal};
use crate::outline::Entry;
use crate::profile::{Switch, Target};
use crate::request::{Announcement, Request, Requests};
use crate::{Button, Millis};

/// Long enough to hear the prompt and find the key; a slow scan makes it longer.
pub(super) fn patience(context: &Context) -> Millis {
    10_000 + 2 * Millis::from(context.profile.scan)
}

/// Whether a press of this control is an answer, on the page that waits for one for `target`.
pub(crate) fn can_bind(target: &Target, control: &str) -> bool {
    // Tab is how a keyboard leaves, a modifier starts a chord and a pointer clicks Cancel. But any
    // of them may be all that a switch sends.
    let has_own_use = control == "Tab"
        || control_names::is_modifier(control)
        || control_names::is_pointer(control);
    !control.is_empty() && (target.is_switch() || !has_own_use)
}

/// Whether a press selects that page's Cancel, which the player has moved the highlight to.
pub(crate) fn cancels_binding(highlight: Option<&Entry>, pressed: Option<&Target>) -> bool {
    let selects =
        matches!(pressed, Some(Target::Button(Button::A) | Target::Switch(Switch::Select)));
    selects && highlight.is_some_and(|entry| entry.item.id == "cancel")
}

/// Closes the page that was waiting, and gives `target` the control that was pressed.
pub(crate) fn rebind(context: &Context, target: &Target, names: &Names) -> Requests {
    let mut requests = Requests::of(Announcement::PlayerActed);
    requests.push(Request::CloseTop);
    let phrase = |key, control, target| binding_phrase(context, key, control, target);
    let Context { profile, about, surroundings, .. } = context;
    let (commands, control) = (rebindable_commands(context), &names.position);
    match keymap::rebind(profile, about, &commands, &surroundings.key_labels, target, names) {
        Ok(rebound) => {
            let mut change = phrase("bound", control, target);
            if let Some(loser) = &rebound.loser {
                let clash = match &rebound.exchange {
                    Some(exchange) => phrase("bound.exchanged", exchange, loser),
                    None => phrase("bound.taken", control, loser),
                };
                context.words.append(&mut change, &clash);
            }
            requests.change_profile(rebound.profile, change, profile.scans());
        }
        Err(Refusal::KeptByBrowsers) => requests.refuse(phrase("refused.browser", control, target)),
        Err(Refusal::Fixed) => requests.refuse(phrase("refused.fixed", control, target)),
        Err(Refusal::Needed(owner)) => requests.refuse(phrase("refused.needed", control, &owner)),
    }
    requests
}
