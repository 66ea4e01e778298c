//! What the player is holding down to work a mechanic.

use crate::Direction::{Left, Right};
use crate::facts::Press;
use crate::profile::Switch;
use crate::request::{Adjustment, Requests};
use crate::widgets::Facts;
use crate::{Button, Millis};

/// A pointer that is down for less than this has clicked, and not held.
const CLICK: Millis = 250;

pub(super) const SIDEWAYS: [Holding; 4] = [
    Holding::Button(Button::Toward(Left)),
    Holding::Button(Button::Toward(Right)),
    Holding::Pointer(Button::Toward(Left)),
    Holding::Pointer(Button::Toward(Right)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holding {
    Switch(Switch),
    Button(Button),
    /// A pointer is on the on-screen command that has this button.
    Pointer(Button),
}

impl Holding {
    pub fn is_held(self, facts: &Facts<'_>) -> bool {
        let Facts { context, held, .. } = facts;
        context.is_in_play()
            && match self {
                Self::Switch(switch) => held.press.is_some_and(|press| press.switch == switch),
                Self::Button(button) => held.has(button),
                Self::Pointer(button) => (context.top().command_on(button))
                    .is_some_and(|command| held.pointer == Some(Some(&command.item.id))),
            }
    }

    /// The way that a direction goes.
    pub fn sign(self) -> Option<i8> {
        match self {
            Self::Button(Button::Toward(way)) | Self::Pointer(Button::Toward(way)) => {
                Some(way.offset().0 as i8)
            }
            _ => None,
        }
    }
}

/// What is held, and since when.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grip(pub Option<(Holding, Millis)>);

impl Grip {
    /// Takes a press of a switch from the navigator, unless it only woke the game. Returns whether
    /// it did.
    pub fn claim(&mut self, press: Press, requests: &mut Requests) -> bool {
        if press.acts {
            requests.push(Adjustment::Claim);
            self.0 = Some((Holding::Switch(press.switch), press.since));
        }
        press.acts
    }

    /// Lets go of a switch that has come up, and returns since when it was held. A pause or a
    /// cancelled press has lost its grip before this.
    pub fn release_switch(&mut self) -> Option<Millis> {
        self.0.take_if(|(holding, _)| matches!(holding, Holding::Switch(_))).map(|(_, since)| since)
    }

    /// Ends a grip that is no longer held, and returns it. Then takes up any of `others` that is.
    pub fn follow(&mut self, facts: &Facts<'_>, others: &[Holding]) -> Option<(Holding, Millis)> {
        let ended = self.0.take_if(|(holding, _)| !holding.is_held(facts));
        if self.0.is_none() {
            let held = others.iter().find(|holding| holding.is_held(facts));
            self.0 = held.map(|&holding| (holding, facts.context.now));
        }
        ended
    }

    /// The pointer was held, not tapped, so ignore the click that follows its release.
    pub fn was_held_by_pointer(&self, now: Millis) -> bool {
        matches!(self.0, Some((Holding::Pointer(_), since)) if now - since >= CLICK)
    }
}
