//! What the virtual gamepad's buttons do.

use super::Engine;
use crate::profile::Scheme;
use crate::screen::Role;
use crate::shell::{Meaning, Op, Page};
use crate::{Button, Cue, Direction, Millis};

impl Engine {
    pub(super) fn press_button(&mut self, button: Button) {
        self.is_steering |=
            self.focus.entry.is_some() && self.top().is_scene || button.is_direction();
        let meaning = self.context.meaning(self.top(), button);
        // Whatever is highlighted is what A confirms, even where Tab or a scan put the highlight.
        // A game can turn A off for its own items, but not for the shell's.
        if let (Button::A, Some(entry)) = (button, self.focus.entry)
            && !(matches!(meaning, Meaning::Ignored(_)) && self.is_games_own(entry))
        {
            return self.select(entry);
        }
        let op = match meaning {
            Meaning::Cursor(direction) => return self.move_cursor(direction),
            Meaning::Select => return self.set_focus(self.first_stop()),
            Meaning::Command(command) => {
                let id = command.item.id.clone();
                if button.is_direction() && self.context.profile.scheme == Scheme::Direct {
                    self.set_focus(None);
                }
                return self.run_command(&id);
            }
            Meaning::Ignored(reason) => {
                let reason = reason.to_owned();
                self.narrator.new_turn(self.now);
                return self.refuse(&reason);
            }
            Meaning::Where => Op::Where,
            Meaning::Back => Op::Back,
            Meaning::Pause => Op::Open(Page::Pause),
            Meaning::Resume => Op::Resume,
        };
        self.narrator.new_turn(self.now);
        self.perform(op);
    }

    fn move_cursor(&mut self, direction: Direction) {
        match self.outline.neighbour(self.focus.entry, self.focus.page, direction) {
            Some(entry) => {
                self.set_focus(Some(entry));
                self.play(Cue::Tick);
            }
            None => {
                self.turn.relabel = true;
                self.play(Cue::Bump);
            }
        }
    }

    pub(super) fn repeat_deadline(&self) -> Option<Millis> {
        self.pad.next_repeat(&|device| self.top().repeats_on(device))
    }

    pub(super) fn run_repeat(&mut self) {
        if self.is_due(self.repeat_deadline())
            && let Some(button) = self.pad.repeat(self.now)
        {
            self.press_button(button);
        }
    }

    pub(super) fn tap_anywhere(&mut self) {
        match self.top().command_as(Role::Cue) {
            Some(cue) => self.choose(cue.item.clone()),
            None => self.press_button(Button::A),
        }
    }

    /// Whether the screen needs no directions, so that all of it can be its A button.
    pub(super) fn is_tap_only(&self) -> bool {
        let screen = self.top();
        let choices =
            self.outline.tiles.iter().filter(|&&tile| Some(tile) != self.outline.pause).count();
        let needs_none =
            self.stack.is_empty() && !screen.is_steered() && (choices <= 1 || screen.is_listless());
        screen.tap_only.unwrap_or(needs_none)
    }
}
