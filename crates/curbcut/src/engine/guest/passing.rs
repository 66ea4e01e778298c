//! Passes the player's switches on to a guest, once they have been through the filter.

use super::Engine;
use crate::devices::Source;
use crate::devices::control::{self, Names};
use crate::host::{Effect, Input, Phase};
use crate::profile::{Switch, Target};
use crate::{Button, Cue, Millis};

/// The ids of the buttons that stand for the switches.
pub(super) const STEP: &str = "curbcut:guest.step";
pub(super) const SELECT: &str = "curbcut:guest.select";
/// A pointer that holds one of those buttons down.
const ON_A_BUTTON: Source = Source::Finger(-1);
/// How long a bare click holds its key down, since a game may take a shorter press for a bounce.
const TAP: Millis = 100;

/// A press that is the guest's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Passing {
    switch: Switch,
    /// When it will have lasted long enough to count; `None` once the guest has it.
    counts_at: Option<Millis>,
    /// When it ends, if no switch holds it.
    ends_at: Option<Millis>,
}

fn switch_of(id: &str) -> Option<Switch> {
    match id {
        STEP => Some(Switch::Step),
        SELECT => Some(Switch::Select),
        _ => None,
    }
}

/// What a control does in a guest; `None` leaves it to the guest itself.
fn meaning_in_guest(control: &str, target: &Target) -> Option<Target> {
    let switch = match target {
        Target::Command { id, .. } => switch_of(id),
        Target::Button(Button::A) => Some(Switch::Select),
        Target::Button(Button::Toward(_)) => {
            control::is_gamepad(control).then_some(Switch::Step)?.into()
        }
        _ => None,
    };
    Some(switch.map_or_else(|| target.clone(), Target::Switch))
}

impl Engine {
    /// A guest knows only the two switches, so for one input a direct player's controls become them.
    pub(super) fn route_to_guest(&mut self, input: &Input) {
        if let Input::Pointer { phase: Phase::Up | Phase::Cancel, .. } = input {
            self.release(&ON_A_BUTTON);
        }
        // A direct player who has gone to Pause by Tab means that, and not the game.
        let is_on_the_hub = self.focused_id().is_some_and(|id| switch_of(&id).is_none())
            && !self.context.profile.scans();
        if !self.guest_is_in_play() || is_on_the_hub {
            return;
        }
        match input {
            Input::Pointer { target: Some(id), phase: Phase::Down, .. } => {
                if let Some(switch) = switch_of(id) {
                    self.switch_down(ON_A_BUTTON, switch);
                }
            }
            // An arrow that is left to the guest must not be taken for an unknown switch.
            Input::KeyDown(key) if self.keymap.resolve(&Names::of_key(key)).is_some() => {
                self.unused_presses = None;
            }
            _ => {}
        }
        if matches!(input, Input::KeyDown(_) | Input::Gamepad(_)) {
            self.keymap.translate(&meaning_in_guest);
            self.stay.has_keymap = true;
        }
    }

    pub(super) fn take_keymap_back(&mut self) {
        if std::mem::take(&mut self.stay.has_keymap) && self.stack.is_empty() {
            self.keymap = self.context.keymap(self.top());
        }
    }

    /// The guest has every hold too, since such games pause and scan backwards by holds of their own.
    pub(super) fn take_press(&mut self) {
        let is_in_play = self.guest_is_in_play();
        let Some(press) = self.press.as_ref().filter(|_| is_in_play) else { return };
        let (switch, acts) = (press.switch, press.acts);
        self.spend_press();
        self.end_passing();
        let counts_at = Some(self.now + Millis::from(self.context.profile.min_press));
        self.stay.passing = acts.then_some(Passing { switch, counts_at, ends_at: None });
        self.pass_on();
    }

    pub(super) fn finish_press(&mut self, at: Millis) {
        self.stay.last_used = at;
        match self.stay.passing.and_then(|passing| passing.counts_at) {
            Some(counts_at) if counts_at <= at => self.pass_down(),
            Some(_) => self.play(Cue::Short),
            None => {}
        }
        self.end_passing();
    }

    pub(super) fn tap_for_guest(&mut self, switch: Switch) {
        self.turn.chosen = None;
        self.leave_shell();
        // A pointer's own press has been passed on already.
        if self.stay.passing.is_none() {
            let (counts_at, ends_at) = (Some(self.now), Some(self.now + TAP));
            self.stay.passing = Some(Passing { switch, counts_at, ends_at });
            self.pass_down();
        }
    }

    /// Brings the guest's key up to date, and returns when it next changes by itself.
    pub(super) fn pass_on(&mut self) -> Option<Millis> {
        let Passing { counts_at, ends_at, .. } = self.stay.passing?;
        let is_held = ends_at.map_or(self.press.is_some(), |ends_at| self.now < ends_at);
        let counts_at = counts_at.filter(|_| self.switches.is_closed());
        // A cancelled press comes up too, or the guest would take it for a hold without end.
        if !is_held || !self.guest_is_in_play() {
            self.end_passing();
            return None;
        }
        if self.is_due(counts_at) {
            self.pass_down();
            return ends_at;
        }
        counts_at.or(ends_at)
    }

    fn pass_down(&mut self) {
        if let Some(passing) = &mut self.stay.passing {
            passing.counts_at = None;
            let switch = passing.switch;
            self.emit(Effect::Pass { switch, is_down: true });
        }
    }

    fn end_passing(&mut self) {
        if let Some(Passing { switch, counts_at: None, .. }) = self.stay.passing.take() {
            self.emit(Effect::Pass { switch, is_down: false });
        }
    }
}
