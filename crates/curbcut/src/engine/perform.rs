//! Carries out a selection.

use super::{Cueing, Engine};
use crate::host::{Effect, View};
use crate::outline::Index;
use crate::profile::settings::{MUTED, SCAN, SCHEME};
use crate::screen::{Event, Guard};
use crate::shell::{Op, Page};
use crate::{Action, Board, Command, Cue, Device, Direction, Item};

impl Engine {
    /// Selects by id. An id that is not on the screen is a click that came too late.
    pub(super) fn activate(&mut self, id: &str) {
        match self.outline.find(id) {
            Some(entry) => self.select(entry),
            None if id == View::WORLD && self.is_tap_only() => self.tap_anywhere(),
            None if id == View::WORLD => self.run_command(id),
            None => {
                if Board::cell_of(id).is_some() {
                    self.plays_directly();
                }
                self.tell_field(Event::Activate(id));
            }
        }
    }

    pub(super) fn select(&mut self, entry: Index) {
        if self.outline.entries[entry].is_blank() {
            return self.select_nothing();
        }
        // With no list to scan, a highlight left by a carer's click would keep the switch for good.
        let is_stranding = self.context.profile.scans() && self.outline.top.is_empty();
        self.set_focus(Some(entry).filter(|_| !is_stranding));
        self.choose(self.outline.entries[entry].item.clone());
    }

    /// Runs a command of the topmost screen, or a standing one, and leaves the highlight alone.
    pub(super) fn run_command(&mut self, id: &str) {
        let find = |commands: &[Command]| {
            commands.iter().find(|command| command.item.id == id).map(|it| it.item.clone())
        };
        if let Some(item) =
            find(&self.top().commands).or_else(|| find(&self.context.standing_commands()))
        {
            self.focus.since = self.now;
            self.choose(item);
        }
    }

    pub(super) fn choose(&mut self, item: Item) {
        if item.op != Some(Op::Dialogue(Cueing::Reveal)) {
            self.narrator.new_turn(self.now);
        }
        // Everybody goes on from a dialogue in the same way.
        if !self.top().is_listless() {
            self.plays_directly();
        }
        self.stop_countdown();
        if let Some(reason) = &item.locked {
            return self.refuse(reason);
        }
        self.emit(Effect::Pulse(item.id.clone()));
        self.turn.chosen = Some((item.id.clone(), item.label.clone()));
        let is_guarded = match item.guard {
            Some(Guard::Confirm(_)) => true,
            Some(Guard::OneWayDoor) => {
                let profile = &self.context.profile;
                profile.scans() || profile.dwell > 0 || self.device == Device::Gamepad
            }
            None => false,
        };
        if is_guarded {
            self.play(Cue::Warn);
            return self.open(Page::Guard(Box::new(item)));
        }
        self.perform(item.op.clone().unwrap_or_else(|| Op::Game(item.id.clone())));
    }

    pub(super) fn perform(&mut self, op: Op) {
        self.run_field(matches!(op, Op::Exit | Op::Export));
        match op {
            Op::Game(id) => self.tell_game(Action::Choose(id)),
            Op::GameOption(id) => self.actions.push(Action::Choose(id)),
            Op::Explore(_) | Op::Scene(_) | Op::Dialogue(_) | Op::Mechanic(_) => {
                self.tell_field(Event::Perform(op))
            }
            Op::Visit(address) => self.emit(Effect::Open(address)),
            Op::ResetProgress => {
                self.forget_maps();
                self.remembered.clear();
                self.tell_game(Action::ResetProgress);
            }
            Op::Open(page) => {
                self.play(Cue::Select);
                self.open(page);
            }
            Op::Replace(page) => {
                self.close_top();
                self.perform(Op::Open(page));
            }
            Op::Back | Op::Resume if self.trial.is_some() => self.undo_trial(),
            Op::Back | Op::Resume if self.top_page() == Some(&Page::FirstRun) => self.say_where(),
            Op::Back | Op::Resume => {
                self.turn.chosen = None;
                self.play(Cue::Back);
                if op == Op::Back { self.close_top() } else { self.close_to(0) }
            }
            Op::Proceed(op) => {
                self.close_top();
                self.perform(*op);
            }
            Op::Set(setting, value) => {
                // Mute has a key of its own, which works on any page and must not close it.
                while setting != MUTED
                    && matches!(
                        self.top_page(),
                        Some(Page::Values(_) | Page::MoreSpeeds | Page::Proposal(_))
                    )
                {
                    self.close_top();
                }
                self.change_setting(setting, value);
            }
            Op::NextScheme => self.change_setting(SCHEME, self.next_scheme()),
            Op::Slower => {
                match self.context.slower_speed() {
                    Some(speed) if self.context.profile.settings_locked => self.slow_for_now(speed),
                    Some(speed) => self.change_setting(SCAN, speed),
                    None => self.notice("slowest"),
                }
                self.set_focus(self.first_stop());
            }
            Op::NextVoice => self.next_voice(),
            Op::ResetKeys => self.reset_keys(),
            Op::Keep => self.keep_trial(),
            Op::Start(scheme, speech) => self.answer_first_run(scheme, speech),
            Op::Edit(edit) => self.edit(edit),
            Op::Care(care) => self.care(care),
            Op::Export => self.export_backup(),
            Op::Import => self.emit(Effect::PickBackup),
            Op::Restore(backup) => self.restore_backup(&backup),
            Op::Exit if self.context.game_handles_exit() => self.tell_game(Action::Exit),
            Op::Exit => self.emit(Effect::Exit(self.context.about.hub.clone().unwrap_or_default())),
            Op::Fullscreen => {
                self.emit(Effect::Fullscreen(self.context.surroundings.fullscreen != Some(true)))
            }
            Op::Repeat => self.repeat_last_message(),
            Op::Where => self.say_where(),
            Op::Restate => {
                self.turn.named = true;
                self.answer(&self.focused_name().unwrap_or_default());
            }
            Op::Turn(direction) => self.turn_page(direction),
            Op::Enter | Op::Leave => {
                // Where the highlight lands says it all.
                self.turn.chosen = None;
                if op == Op::Leave {
                    return self.leave_group();
                }
                self.play(Cue::Select);
                self.enter_group();
            }
            Op::Blank => self.select_nothing(),
        }
    }

    pub(super) fn tell_game(&mut self, action: Action) {
        self.leave_shell();
        self.actions.push(action);
    }

    pub(super) fn leave_shell(&mut self) {
        if !self.stack.is_empty() {
            self.close_to(0);
            // The player has moved on, so their next press must not open the menu again.
            if self.focus.entry.is_some_and(|index| !self.is_games_own(index)) {
                let opening = if self.context.profile.scans() {
                    self.first_stop()
                } else {
                    self.opening_focus()
                };
                self.set_focus(opening);
            }
        }
    }

    fn turn_page(&mut self, direction: Direction) {
        self.focus.page = self.outline.turned(self.focus.page, direction);
        self.turn.redraw = true;
        if self.context.profile.scans() {
            self.set_focus(self.outline.first_on_page(self.focus.page));
        }
        self.answer(&self.page_label());
    }
}
