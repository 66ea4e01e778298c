//! What the controls do towards finding a player's switch: whole strokes, and the streak.

use super::streak::{self, Outcome};
use super::{Controls, Down, Source};
use crate::context::Context;
use crate::control_names::{Names, is_pointer};
use crate::facts::{Stroke, Whereabouts};
use crate::profile::{Moves, Switch, Target};
use crate::protocol::Input;
use crate::screen::Role;
use crate::{Action, Button, Command};

impl Controls {
    /// Takes note of a control that has gone down, whoever gets it. Returns its stroke if that has
    /// been getting nowhere for so long that the player should be asked about it. `here` is `None`
    /// while they have another question to answer.
    pub fn watch(
        &mut self,
        context: &Context,
        down: &Down,
        here: Option<&Whereabouts<'_>>,
    ) -> Option<Stroke> {
        if down.is_repeat {
            return None;
        }
        let mut lost = None;
        if !self.strokes.is_continued_by(context.now, &down.source) {
            lost = self.count(context, down, here);
        }
        self.strokes.press(context.now, down);
        lost
    }

    /// `down` begins a stroke, and the one before it is now known to be whole.
    fn count(
        &mut self,
        context: &Context,
        down: &Down,
        here: Option<&Whereabouts<'_>>,
    ) -> Option<Stroke> {
        let (first, last) = (self.strokes.first(), self.strokes.last());
        // Two switches may begin with the same key, so the last key is compared too, a press late.
        let named = last.map(Down::control).unwrap_or_default();
        let is_other = first.is_some_and(|first| first.control() != down.control())
            || !self.streak_control.is_empty() && self.streak_control != named
            || self.streak.is_aimed(down);
        self.streak_control.clear();
        if is_other {
            self.streak.end(context.now);
            return None;
        }
        self.streak_control.push_str(named);

        let whole = last.filter(|last| last.control() != down.control()).unwrap_or(down);
        // Where the switch works a widget, a brief press says nothing about being able to hold.
        let is_exempt = context.rules().moves == Moves::WhileHeld
            && whole.target == Some(Target::Switch(Switch::Select))
            && context.top().driven.is_some();
        let here = here.filter(|_| !is_exempt)?;
        self.streak.press(context, whole, here).then(|| self.strokes.latest())?
    }

    /// Takes note of an input that is no key, gamepad or contact, whoever gets it.
    pub fn observe(&mut self, context: &Context, input: &Input) {
        let last = || self.strokes.last().map(Down::control).unwrap_or_default();
        let is_other_control = match input {
            Input::Activate(_) | Input::PadClick(_) | Input::Typed(_) | Input::Hover(Some(_)) => {
                true
            }
            // These also come of a press that has been counted already.
            Input::Focus(_) => last() != "Tab",
            Input::Pad { .. } | Input::Pointer { .. } => !is_pointer(last()),
            _ => false,
        };
        if is_other_control {
            self.streak.end(context.now);
        }
        if let Input::Pointer { phase, .. } = input {
            self.hold_pointer(context, *phase);
        }
    }

    /// The last press has selected something.
    pub fn note_selection(&mut self) {
        self.streak.note(Outcome::Selected);
    }

    /// The game is being given this action.
    pub fn note_action(&mut self, context: &Context, action: &Action) {
        let screen = &context.screen;
        let is_chosen =
            |command: Option<&Command>| command.is_some_and(|it| it.item.id == action.id());
        self.streak.note(match action {
            Action::Tick => return,
            _ if is_chosen(screen.command_as(Role::Undo)) => Outcome::Undone,
            _ if is_chosen(screen.command_on(Button::A)) && screen.is_listless() => {
                Outcome::OnlyButton
            }
            _ => Outcome::Played,
        });
    }

    /// Whether a pointer has come down away from its last press. Ask before [`watch`](Self::watch).
    pub fn has_moved(&self, down: &Down) -> bool {
        streak::has_moved(self.strokes.last().and_then(|last| last.at), down.at)
    }

    /// Whether this key belongs to a stroke that somebody is waiting for.
    pub fn is_awaited(&self, down: &Down) -> bool {
        self.strokes.deadline().is_some() && self.strokes.sources().any(|it| *it == down.source)
    }

    /// Has the stroke that is under way kept for [`take_stroke`](Self::take_stroke), or not.
    pub fn await_stroke(&mut self, is_awaited: bool) {
        self.strokes.set_awaited(is_awaited);
    }

    /// The stroke that was waited for and the names of its last key, once it is whole.
    pub fn take_stroke(&mut self, context: &Context) -> Option<(Stroke, Names)> {
        context.is_due(self.strokes.deadline()).then_some(())?;
        self.strokes.set_awaited(false);
        let last = self.strokes.last()?.clone();
        self.take_for_learning(context, last.source);
        Some((self.strokes.latest()?, last.names))
    }

    /// Takes a press as a new switch, so that its bounce and its release do nothing.
    pub fn take_for_learning(&mut self, context: &Context, source: Source) {
        self.drop_press();
        self.filter.absorb(source.clone(), Switch::Select);
        if self.holds.is_claimed(&source) {
            self.holds.claim(context.now, &source, Some(Target::Switch(Switch::Select)));
        } else {
            self.filter.release(context.now, &source);
        }
    }
}
