//! Passes each request and each selection to the part that it concerns.

use super::Engine;
use crate::context::Carer;
use crate::controls::{Gesture, Source};
use crate::facts::{Arrival, Chooser};
use crate::keymap::Keymap;
use crate::operation::{DialogueOp, Op, Page};
use crate::profile::Profile;
use crate::protocol::Effect;
use crate::request::{Adjustment, Announcement, Change, Navigation, Request, Requests};
use crate::widgets::Event;
use crate::{Action, Cue, Item, shell};

impl Engine {
    pub(super) fn run(&mut self, requests: Requests) {
        for request in requests {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            // The settings in force are the carer's, and a change to them is no change to a player's.
            Request::Apply(_) | Request::ChangeProfile { .. } if self.shell.has_carer() => {}

            Request::Game(action) => self.actions.push_back(action),
            Request::Host(effect) => self.effects.push(effect),
            Request::Announce(announcement) => self.announce(announcement),
            Request::Navigate(navigation) => self.navigate(navigation),
            Request::Control(adjustment) => self.controls.adjust(&self.context, adjustment),
            Request::Store(change) => self.change_store(change),

            Request::Choose(item) => self.choose(*item),
            Request::Admit(item) => self.guard_or_perform(*item),
            Request::Perform(op) => self.perform(op),
            Request::Press(button) => self.follow(Gesture::Button(button)),
            Request::Hover(id) => self.hover(id.as_deref()),
            Request::HoldSwitch(switch) => self.switch_down(Source::ON_SCREEN_SWITCH, switch),

            Request::Open(page) => self.open(page),
            Request::CloseTop => self.close_to(self.shell.depth().saturating_sub(1)),
            Request::CloseTo(depth) => self.close_to(depth),
            Request::LeaveShell => self.leave_shell(),
            Request::Rebuild => self.rebuild(),
            Request::Arrive(arrival) => self.arrive(arrival, None),
            Request::ArriveMidPress => self.arrive_keeping_press(Arrival::Told, None),

            Request::Apply(profile) => self.apply(*profile),
            Request::ChangeProfile { profile, change, by_switch } => {
                let requests =
                    self.shell.change_profile(&self.context, *profile, change, by_switch);
                self.run(requests);
            }
            Request::ConfirmLanguage { before, by_switch } => {
                let requests = self.shell.confirm_language(&self.context, *before, by_switch);
                self.run(requests);
            }
            Request::ReportChange(change) => {
                let highlight = self.navigator.focused_name(&self.context);
                self.announcer.report_change(&self.context, change, highlight);
            }
            Request::EndFirstRun => self.end_first_run(),
            Request::PlaysDirectly => self.shell.plays_directly(),
            Request::SavePlace => self.save_place(),

            Request::UpdateWidget => self.tell_widget(Event::Update),
            Request::LoadMaps => self.load_maps(),
            Request::UseMechanic(it) => {
                self.context.about = self.context.about.clone().mechanic(it)
            }
        }
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.announcer.announce(&self.context, announcement);
    }

    pub(super) fn play(&mut self, cue: Cue) {
        self.announce(Announcement::Sound(cue.into()));
    }

    pub(super) fn navigate(&mut self, navigation: Navigation) {
        let requests =
            self.navigator.navigate(&self.context, self.controls.keys().keymap, navigation);
        self.run(requests);
    }

    /// Every selection comes here, by whatever means it was made.
    pub(super) fn choose(&mut self, item: Item) {
        if item.op != Some(Op::Dialogue(DialogueOp::Reveal)) {
            self.announce(Announcement::PlayerActed);
        }
        // Every scheme advances a dialogue the same way, so that is no sign of a direct player.
        if !self.context.top().is_listless() {
            self.shell.plays_directly();
        }
        self.navigator.stop_countdown();
        self.controls.note_selection();
        if self.chooser != Chooser::Switch {
            self.shell.note_carer(&self.context);
        }
        if let Some(reason) = item.locked {
            self.play(Cue::Refuse);
            return self.announce(Announcement::Answer(reason));
        }
        if item.flips() {
            self.controls.adjust(&self.context, Adjustment::IgnoreDoubleTap);
        }
        self.effects.push(Effect::Pulse(item.id.clone()));
        self.announce(Announcement::Chosen(item.id.clone(), item.label.clone()));
        let is_locked = || self.store.is_anyone_locked();
        match self.shell.bar_the_way(&self.context, &item, self.chooser, is_locked) {
            Some(requests) => self.run(requests),
            None => self.guard_or_perform(item),
        }
    }

    fn guard_or_perform(&mut self, item: Item) {
        if shell::needs_guard(&self.context, &item, self.controls.keys().device) {
            self.play(Cue::Warn);
            self.open(Page::Guard(Box::new(item)));
        } else {
            self.perform(item.operation());
        }
    }

    pub(super) fn perform(&mut self, op: Op) {
        match op {
            Op::Game(id) => self.tell_game(Action::Choose(id)),
            Op::GameOption(id) => self.actions.push_back(Action::Choose(id)),
            Op::ResetProgress => {
                self.widgets.forget_map();
                self.change_store(Change::ResetProgress);
                self.navigator.forget_screens();
                self.tell_game(Action::ResetProgress);
            }
            Op::Exit => {
                self.flush_widget();
                if self.context.game_handles_exit() {
                    return self.tell_game(Action::Exit);
                }
                self.effects.push(Effect::Exit(self.context.about.hub.clone().unwrap_or_default()));
            }
            Op::Visit(address) => self.effects.push(Effect::Open(address)),
            Op::AskToRetain => self.effects.push(Effect::AskToRetain),
            Op::Fullscreen => {
                let is_on = self.context.surroundings.fullscreen == Some(true);
                self.effects.push(Effect::Fullscreen(!is_on));
            }

            Op::Map(_) | Op::Scene(_) => self.tell_widget(Event::Perform(op)),
            Op::Dialogue(_) | Op::Mechanic(_) | Op::Guest(_) => {
                self.announce(Announcement::SkipConfirmation);
                self.leave_shell();
                self.tell_widget(Event::Perform(op));
            }

            Op::Export => {
                self.flush_widget();
                self.effects.push(Effect::GatherBackup);
            }
            Op::Import => self.effects.push(Effect::PickBackup),
            Op::Backup(op) => {
                let by_switch = self.chooser == Chooser::Switch;
                self.change_store(Change::UseBackup { op, by_switch });
            }

            Op::MoreText => {
                self.announce(Announcement::SkipConfirmation);
                self.play(Cue::Select);
                self.effects.push(Effect::MoreText);
            }
            Op::Repeat => self.announcer.repeat(&self.context),
            Op::Where => {
                let (context, layout) = (&self.context, self.navigator.layout());
                let is_in_actions = self.shell.top() == Some(&Page::Actions);
                let of_widget = self.widgets.whereabouts(context);
                self.announcer.say_where(context, layout, &of_widget, is_in_actions);
            }
            Op::Restate => {
                let mut name = self.navigator.focused_name(&self.context).unwrap_or_default();
                let description = self.navigator.focused().map(|it| it.item.description.as_str());
                self.context.words.append(&mut name, description.unwrap_or_default());
                self.announce(Announcement::SkipLabel);
                self.announce(Announcement::Answer(name));
            }

            Op::Blank if self.shell.is_trying_speed(&self.context) => {
                self.announce(Announcement::PlayerActed);
                self.undo_trial();
            }
            Op::Blank | Op::TurnPage(_) | Op::Enter | Op::Leave => {
                let requests = self.navigator.perform(&self.context, &op);
                self.run(requests);
            }

            Op::Open(_)
            | Op::Replace(_)
            | Op::Back
            | Op::Resume
            | Op::Proceed(_)
            | Op::Set(..)
            | Op::NextScheme
            | Op::Slower
            | Op::NextVoice
            | Op::SetVoice(_)
            | Op::SetLanguage(_)
            | Op::ResetKeys
            | Op::Keep
            | Op::IsMySwitch(_)
            | Op::Start(..)
            | Op::Edit(_)
            | Op::Carer(_) => {
                let highlight = self.navigator.focused_name(&self.context);
                let requests = self.shell.perform(&self.context, op, self.chooser, highlight);
                self.run(requests);
            }
        }
    }

    fn tell_game(&mut self, action: Action) {
        self.leave_shell();
        self.actions.push_back(action);
    }

    /// Puts these settings in force.
    pub(super) fn apply(&mut self, profile: Profile) {
        let old = std::mem::replace(&mut self.context.profile, profile.tidied());
        self.follow_profile(&old);
        self.rebuild();
        self.navigate(Navigation::Ensure);
        if self.context.profile.settings_locked && !old.settings_locked {
            self.run(self.shell.close_settings());
        }
        if old.hidden != self.context.profile.hidden {
            self.follow_hidden();
        }
    }

    fn follow_profile(&mut self, old: &Profile) {
        self.announcer.follow_profile(&self.context, old);
        if old.language != self.context.profile.language {
            self.follow_language();
        }
    }

    fn follow_hidden(&mut self) {
        if self.context.is_game_hidden() {
            self.change_store(Change::Leave(self.context.phrase("shown.hidden")));
            self.effects.extend(self.context.about.hub.clone().map(Effect::Exit));
        } else if self.context.about.hub.is_none() {
            self.actions.push_back(Action::Hidden(self.context.profile.hidden.clone()));
        }
        if self.context.has_game_shown() {
            let screen = self.whole_screen.take().unwrap_or_else(|| self.games_screen().clone());
            self.show_prepared(screen);
        }
    }

    pub(super) fn undo_trial(&mut self) {
        let requests = self.shell.undo_trial();
        self.run(requests);
    }

    pub(super) fn end_first_run(&mut self) {
        let requests = self.shell.end_first_run();
        self.run(requests);
    }

    pub(super) fn open(&mut self, page: Page) {
        if page == Page::Backup {
            self.context.last_load = self.store.last_load(self.context.subject());
        }
        if page == Page::Help {
            self.context.help_device = self.controls.keys().device;
        }
        let focused = self.navigator.focused().filter(|entry| !entry.is_blank());
        self.shell.push(page, focused.map(|entry| entry.item.id.clone()));
        self.arrive(Arrival::New, None);
        self.tell_widget(Event::Covered);
    }

    /// Closes pages until `depth` are left.
    pub(super) fn close_to(&mut self, depth: usize) {
        let had_carer = self.shell.has_carer();
        if let Some((arrival, return_to)) = self.shell.close_to(depth) {
            self.arrive(arrival, return_to);
        }
        if had_carer && !self.shell.has_carer() {
            self.follow_stored_profile();
            // The player's next press must not land on the carer's button.
            if self.context.profile.scans() {
                self.navigate(Navigation::First);
            }
        }
    }

    fn leave_shell(&mut self) {
        if self.context.is_shell_open() {
            self.close_to(0);
            self.navigator.leave_shell_button(&self.context);
        }
    }

    /// Starts on another screen, where nothing that is still held does anything. `restore` is the
    /// id to highlight.
    pub(super) fn arrive(&mut self, arrival: Arrival, restore: Option<String>) {
        self.controls.spend_press();
        self.arrive_keeping_press(arrival, restore);
    }

    fn arrive_keeping_press(&mut self, arrival: Arrival, restore: Option<String>) {
        self.lay_out();
        self.navigator.arrive(&self.context, restore);
        self.controls.forget_held();
        self.controls.arrive(&self.context);
        self.shell.arrive(&self.context);
        self.announce(Announcement::Arrived(Some(arrival)));
    }

    /// Lays the same screen out again.
    pub(super) fn rebuild(&mut self) {
        self.lay_out();
        self.navigator.rebuild(&self.context);
    }

    /// Puts the carer's settings in force while their pages are open, and the player's afterwards.
    fn follow_carer(&mut self) {
        self.context.carer = self.shell.has_carer().then(|| Carer {
            subject: self.shell.subject().unwrap_or(self.context.players.current()).into(),
            is_admitted: self.shell.has_admitted_carer(),
            switches: self.shell.players_switches(&self.context),
            profiles: self.store.profiles(),
        });
        if let Some(profile) = self.shell.follow_carer(&self.context) {
            let old = std::mem::replace(&mut self.context.profile, profile);
            self.follow_profile(&old);
        }
    }

    /// Makes the game's screen, the shell's page and the keymap afresh.
    fn lay_out(&mut self) {
        self.follow_carer();
        if let Some(screen) = self.widgets.screen(&self.context) {
            self.context.screen = screen;
        }
        let context = &self.context;
        self.context.page = self.shell.screen(context, |menu| self.widgets.map_menu(context, menu));
        let mut keymap = Keymap::of(&self.context, self.context.top());
        if let Some(Page::Map(_)) = self.shell.top() {
            keymap.add_map_directions(self.context.profile.bindings.preset);
        }
        self.controls.set_keymap(keymap);
        self.presenter.invalidate();
    }
}
