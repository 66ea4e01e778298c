//! Passes the player's switches on to a guest, once they have been through the filter.

use crate::context::Context;
use crate::profile::{Switch, Target};
use crate::protocol::{Effect, Input, Phase};
use crate::request::{Adjustment, Request, Requests};
use crate::widgets::Facts;
use crate::{Button, Cue, Millis, control_names};

/// The ids of the buttons that stand for the switches.
pub(super) const STEP: &str = "curbcut:guest.step";
pub(super) const SELECT: &str = "curbcut:guest.select";
/// How long a bare click holds its key down, since a game may take a shorter press for a bounce.
const TAP: Millis = 100;

/// The press that is the guest's.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Passing {
    #[default]
    Nothing,
    /// It is down, and will have lasted long enough to count at this time.
    Pending(Switch, Millis),
    /// The guest has it, until the player lets go.
    Held(Switch),
    /// The guest has it until this time.
    Tapped(Switch, Millis),
}

fn switch_of(id: &str) -> Option<Switch> {
    match id {
        STEP => Some(Switch::Step),
        SELECT => Some(Switch::Select),
        _ => None,
    }
}

/// What a control does in a guest; `None` leaves it to the guest itself.
fn translate(control: &str, target: &Target) -> Option<Target> {
    let switch = match target {
        Target::Command { id, .. } => switch_of(id),
        Target::Button(Button::A) => Some(Switch::Select),
        Target::Button(Button::Toward(_)) if control_names::is_gamepad(control) => {
            Some(Switch::Step)
        }
        Target::Button(Button::Toward(_)) => return None,
        _ => None,
    };
    Some(switch.map_or_else(|| target.clone(), Target::Switch))
}

/// A guest knows only the two switches, so a direct player's controls become them.
pub(super) fn route(facts: &Facts<'_>, input: &Input, requests: &mut Requests) {
    let context = facts.context;
    // A direct player who has gone to Pause by Tab means that, and not the game.
    let is_on_the_hub = facts.layout.focused().is_some_and(|it| switch_of(&it.item.id).is_none())
        && !context.profile.scans();
    match input {
        Input::Pointer { phase: Phase::Up | Phase::Cancel, .. } => {
            requests.push(Adjustment::ReleaseSwitch)
        }
        _ if !context.is_in_play() || is_on_the_hub => {}
        Input::Pointer { target: Some(id), .. } => {
            if let Some(switch) = switch_of(id) {
                requests.push(Request::HoldSwitch(switch));
            }
        }
        Input::KeyDown(_) | Input::Gamepad(_) => requests.push(Adjustment::Translate(translate)),
        _ => {}
    }
}

impl Passing {
    /// The guest has every hold too, since such games pause and scan backwards by holds of their own.
    pub fn switch_down(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        let Some(press) = facts.held.press.filter(|_| context.is_in_play()) else { return };
        requests.push(Adjustment::Spend);
        self.end(requests);
        if press.acts {
            *self =
                Self::Pending(press.switch, context.now + Millis::from(context.profile.min_press));
            self.update(facts, requests);
        }
    }

    pub fn switch_up(&mut self, at: Millis, requests: &mut Requests) {
        match *self {
            Self::Pending(switch, counts_at) if counts_at <= at => self.hold(switch, requests),
            Self::Pending(..) => requests.play(Cue::Short),
            _ => {}
        }
        self.end(requests);
    }

    pub fn tap(&mut self, context: &Context, switch: Switch, requests: &mut Requests) {
        // A pointer's own press has been passed on already.
        if let Self::Nothing = self {
            *self = Self::Tapped(switch, context.now + TAP);
            requests.push(Effect::Pass { switch, is_down: true });
        }
    }

    /// Brings the guest's key up to date, and returns when it next changes by itself.
    pub fn update(&mut self, facts: &Facts<'_>, requests: &mut Requests) -> Option<Millis> {
        let (now, is_in_play) = (facts.context.now, facts.context.is_in_play());
        let is_pressed = is_in_play && facts.held.press.is_some();
        match *self {
            Self::Tapped(_, until) if is_in_play && now < until => return Some(until),
            Self::Pending(..) if is_pressed && !facts.held.is_down => {}
            Self::Pending(_, counts_at) if is_pressed && now < counts_at => return Some(counts_at),
            Self::Pending(switch, _) if is_pressed => self.hold(switch, requests),
            Self::Held(_) if is_pressed => {}
            // A cancelled press comes up too, or the guest would take it for a hold without end.
            _ => self.end(requests),
        }
        None
    }

    fn hold(&mut self, switch: Switch, requests: &mut Requests) {
        *self = Self::Held(switch);
        requests.push(Effect::Pass { switch, is_down: true });
    }

    fn end(&mut self, requests: &mut Requests) {
        if let Self::Held(switch) | Self::Tapped(switch, _) = std::mem::take(self) {
            requests.push(Effect::Pass { switch, is_down: false });
        }
    }
}
