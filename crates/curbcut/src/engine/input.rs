//! Decides who gets each input.

use super::Engine;
use crate::context::Context;
use crate::control_names::Names;
use crate::controls::{Down, Gesture, KeyDown, Source};
use crate::facts::{Chooser, Stroke, Whereabouts};
use crate::keymap::Keymap;
use crate::operation::{MapMenu, Op, PROCEED, Page};
use crate::profile::{Switch, Target};
use crate::protocol::{GamepadState, Input, Key, Phase, Surroundings, View};
use crate::request::{Announcement, Change, Navigation, Weight};
use crate::shell::{self, Candidate};
use crate::voices::Voices;
use crate::widgets::Event;
use crate::{Board, Button, Cue, Device, Prosody, legend};

/// Who gets a press. [`Engine::receiver`] is the one place that decides.
enum Receiver {
    /// The question whether it is the player's switch, which opens now.
    NewQuestion(Stroke),
    /// That question, which is about another control and so closes.
    OpenQuestion,
    /// The carer's pages, which are not for a player's switch to work.
    CarersPages,
    /// The page that waits for a control to bind.
    Rebinding,
    /// The first run or that page, once all the keys of this switch's press have come.
    SwitchLearning,
    TimingTest(Switch),
    /// The navigator, unless the screen's widget claims it.
    Screen(Target),
    /// A chord of the map, in one of its menus. It must not reload the page or change the tab.
    MapChord,
    /// The platform, which may go on to make a click of it.
    Nobody,
}

impl Engine {
    /// Returns whether a key or a contact was ours.
    pub(super) fn route(&mut self, input: Input) -> bool {
        self.controls.observe(&self.context, &input);
        match input {
            Input::Tick => self.tick(),

            Input::KeyDown(key) => return self.key_down(key),
            Input::KeyUp(code) => return self.controls.release(&self.context, &Source::Key(code)),
            Input::KeysLost => self.cancel(|source| source.device() == Device::Keyboard),
            Input::Gamepad(state) => self.read_gamepad(&state),
            Input::GamepadGone(index) => {
                self.controls.remove_gamepad(index);
                self.cancel(|source| matches!(source, Source::Gamepad(pad, _) if *pad == index));
                self.announce(Announcement::Notice("gamepad-gone"));
            }
            Input::Contact { device, button, on_a_button, phase } => {
                let is_click = on_a_button && button == 0;
                return self.contact(Source::contact(device, button), is_click, phase);
            }
            Input::Pad { pointer, button, phase } => {
                self.announcer.unlock();
                match phase {
                    Phase::Down => self.press(Source::Finger(pointer), Target::Button(button)),
                    _ => _ = self.controls.release(&self.context, &Source::Finger(pointer)),
                }
            }
            Input::PadClick(button) => {
                self.announcer.unlock();
                self.follow(Gesture::Button(button));
            }
            Input::Pointer { device, target, phase } => self.point(device, target, phase),
            Input::Position(at) => {
                if let Some(id) = self.controls.move_pointer(at) {
                    self.navigator.hover(&self.context, Some(&id));
                }
            }
            // The controls have noted it.
            Input::OpenedAt(_) => {}
            Input::Activate(id) => {
                self.announcer.unlock();
                self.activate(&id);
            }
            Input::Hover(id) => self.hover(id.as_deref()),
            Input::Focus(id) => self.navigator.follow_focus(&self.context, id.as_deref()),
            Input::Blur => self.cancel_everything(),
            Input::Visible(is_visible) => {
                self.context.is_visible = is_visible;
                self.cancel_everything();
                if is_visible {
                    self.announce(Announcement::SayLabel);
                }
                self.save_place();
                self.flush_widget();
            }

            Input::Pose(_) | Input::Point(_) | Input::ContextMenu(_) | Input::Guest(_) => {
                self.tell_widget(Event::Input(input))
            }
            Input::Typed(text) => {
                let requests = self.shell.typed(&self.context, &text);
                self.run(requests);
            }
            Input::Picture(is_drawn) => {
                let requests = self.shell.follow_picture(is_drawn);
                self.run(requests);
            }

            Input::SpeechEnded(id) => self.announcer.speech_ended(&self.context, id),
            Input::SpeechFailed(id) => self.announcer.speech_failed(&self.context, id),
            Input::SpeechBlocked(id) => self.announcer.speech_blocked(id),
            Input::SpeechUnlocked => self.announcer.speech_unlocked(),
            Input::Voices(all) => {
                let Context { language, surroundings, profile, .. } = &self.context;
                let new = Voices::new(all.into(), language, &surroundings.locale, profile);
                let old = std::mem::replace(&mut self.context.voices, new);
                self.announcer.follow_voices(&self.context, &old);
                self.rebuild();
            }
            Input::Language { language, shell, game } => self.take_language(&language, shell, game),
            Input::LanguageFailed => self.give_up_language(),
            Input::Surroundings(surroundings) => self.adapt_to(surroundings),
            Input::Room(room) => {
                self.context.room = room;
                self.rebuild();
            }

            Input::Stored { key, text } => self.follow_other_tab(&key, text),
            Input::Backup(text) => self.change_store(Change::OfferBackup(text)),
            Input::Gathered { date, files } => self.change_store(Change::Export { date, files }),
            Input::Committed(is_stored) => self.change_store(Change::Committed(is_stored)),
            Input::FileNotKept => self.announce(Announcement::Warning("file-not-kept")),
            Input::FileNotForgotten => self.announce(Announcement::Warning("file-not-forgotten")),
            Input::SaveFailed => self.change_store(Change::Failed),
            Input::FileUnreadable => self.announce(Announcement::Warning("file-unreadable")),
        }
        false
    }

    /// The first of these that wants the press gets it. The streak and the first run learn from
    /// every press that reaches them, even one that they let pass.
    fn receiver(&mut self, down: &Down) -> Receiver {
        let (control, has_moved) = (down.control(), self.controls.has_moved(down));
        let selects =
            down.target == Some(Target::Button(Button::A)) && self.navigator.focused().is_some();
        let is_learned = self.shell.would_learn(&down.names.position) && !down.is_click && !selects;
        let is_players =
            !down.is_click && self.shell.is_players_switch(control, down.target.as_ref());
        let here = Whereabouts {
            layout: self.navigator.layout(),
            widget_position: self.widgets.position(),
            cursor: self.widgets.cursor(&self.context).map(|cursor| cursor.spot),
            typed: self.shell.entered_text(),
        };
        let here = Some(&here)
            .filter(|_| !(self.shell.is_on_trial() || self.shell.is_setting_up() || is_players));
        if let Some(stroke) = self.controls.watch(&self.context, down, here) {
            return Receiver::NewQuestion(stroke);
        }
        if is_learned {
            return Receiver::SwitchLearning;
        }
        if is_players {
            return Receiver::CarersPages;
        }

        if let Some(stroke) = self.shell.asked_about() {
            let is_its_own = stroke.controls().any(|own| own == control);
            return match is_its_own {
                // A pointer that is a switch may happen to rest on an answer.
                _ if down.is_click && (has_moved || !is_its_own) => Receiver::Nobody,
                true if has_moved && down.source.device() == Device::Pointer => {
                    Receiver::OpenQuestion
                }
                true => Receiver::Screen(Target::Switch(Switch::Select)),
                // It may be the first of the keys that the switch types.
                false if down.target.is_none() => Receiver::SwitchLearning,
                false => Receiver::OpenQuestion,
            };
        }
        // Whoever can move onto Undo means Undo, and not whatever is highlighted.
        if down.is_click && has_moved && self.shell.is_trying_a_pointer(&self.context) {
            return Receiver::Nobody;
        }
        if down.is_click && self.shell.keeps_clicks() {
            self.shell.plays_directly();
            return Receiver::Nobody;
        }
        let is_listening = matches!(self.shell.top(), Some(Page::Listen(_)));
        if self.controls.is_awaited(down) && (is_listening || !self.shell.is_candidate(control)) {
            return Receiver::SwitchLearning;
        }
        if let Some(Page::Listen(target)) = self.shell.top()
            && shell::can_bind(target, down.source.control())
            && !shell::cancels_binding(self.navigator.focused(), down.target.as_ref())
        {
            return Receiver::Rebinding;
        }
        let has_highlight = self.navigator.focused().is_some();
        let candidate = Candidate { control, target: down.target.as_ref(), has_highlight };
        if down.may_be_switch && self.shell.wants_as_switch(&self.context, candidate) {
            return Receiver::SwitchLearning;
        }
        match (&down.target, &down.source) {
            (Some(Target::Switch(switch)), _) if self.shell.is_timing() => {
                Receiver::TimingTest(*switch)
            }
            (None, _) if self.is_map_chord(down) => Receiver::MapChord,
            // A pointer that is no switch goes on to point.
            (Some(Target::Button(_) | Target::Command { .. }), Source::Contact(_)) | (None, _) => {
                Receiver::Nobody
            }
            (Some(target), _) => Receiver::Screen(target.clone()),
        }
    }

    fn is_map_chord(&self, down: &Down) -> bool {
        down.names.is_chord()
            && matches!(self.shell.top(), Some(Page::Map(_)))
            && Keymap::of(&self.context, &self.context.screen).resolve(&down.names).is_some()
    }

    /// Returns whether anybody took it.
    fn deliver(&mut self, down: &Down) -> bool {
        self.set_aside(down.target.as_ref());
        let (source, receiver) = (down.source.clone(), self.receiver(down));
        if !matches!(receiver, Receiver::Nobody) {
            self.controls.claim(&self.context, &source);
            self.controls.await_stroke(matches!(receiver, Receiver::SwitchLearning));
        }
        match receiver {
            Receiver::NewQuestion(stroke) => {
                self.announcer.unlock();
                self.run(self.shell.dismiss_carer());
                self.controls.take_for_learning(&self.context, source);
                let requests = self.shell.ask_about_switch(&self.context, stroke);
                self.run(requests);
            }
            Receiver::OpenQuestion => self.dismiss_question(),
            Receiver::CarersPages => {
                self.announcer.unlock();
                self.controls.take_for_learning(&self.context, source);
                self.run(self.shell.hear_player(&self.context, down.control()));
            }
            Receiver::Rebinding => {
                let is_bounce = self.controls.is_bounce(&self.context, down);
                self.controls.await_stroke(!is_bounce);
            }
            Receiver::SwitchLearning => _ = self.announcer.unlock(),
            Receiver::TimingTest(switch) => {
                self.controls.use_device(source.device());
                if self.controls.filter_press(&self.context, source, switch) {
                    let requests = self.shell.time_press(&self.context);
                    self.run(requests);
                }
            }
            Receiver::Screen(target) => self.press(source, target),
            Receiver::MapChord => {
                self.announcer.unlock();
                self.announce(Announcement::PlayerActed);
                self.perform(Op::Where);
            }
            Receiver::Nobody => return false,
        }
        true
    }

    /// Gives a switch's press, now that all its keys have come, to the page that waited for it.
    pub(super) fn learn_switch(&mut self, stroke: Stroke, names: &Names) {
        if self.shell.asked_about().is_some() {
            return self.dismiss_question();
        }
        if self.shell.has_carer() {
            return self.run(self.shell.learn_for_subject(&self.context, &stroke));
        }
        if let Some(Page::Listen(target)) = self.shell.top() {
            return self.run(shell::rebind(&self.context, target, names));
        }
        self.undo_trial();
        let requests = self.shell.learn_switch(&self.context, stroke);
        self.run(requests);
    }

    fn dismiss_question(&mut self) {
        let requests = self.shell.dismiss_question();
        self.run(requests);
    }

    /// Opens the first-run page again, for an Enter that has turned out to be a switch.
    pub(super) fn ask_how_they_play(&mut self, source: Source) {
        self.undo_trial();
        self.close_to(0);
        self.shell.begin_first_run(&self.context);
        self.announcer.unlock();
        let stroke = Stroke { control: source.control().into(), leaders: Vec::new() };
        self.controls.take_for_learning(&self.context, source);
        let requests = self.shell.learn_switch(&self.context, stroke);
        self.run(requests);
    }

    /// Sets aside any control that is stuck, or that has long been in the way of `wanted`.
    pub(super) fn set_aside(&mut self, wanted: Option<&Target>) {
        for (source, is_news) in self.controls.set_aside(&self.context, wanted) {
            self.navigator.restart_wait(&self.context);
            if is_news {
                let text = legend::stuck(&self.context, source.control());
                self.announce(Announcement::Message(Weight::Lasting, text, Prosody::default()));
            }
        }
    }

    fn key_down(&mut self, key: Key) -> bool {
        let down = match self.controls.key_down(&self.context, key) {
            KeyDown::New(down) => down,
            KeyDown::Ignored(is_ours) => return is_ours,
        };
        let is_ours = self.deliver(&down);
        if !is_ours {
            self.announcer.unlock();
        }
        is_ours
    }

    fn read_gamepad(&mut self, state: &GamepadState) {
        let (is_new, pressed) = self.controls.read_gamepad(&self.context, state);
        if is_new {
            self.announce(Announcement::Notice("gamepad-connected"));
        }
        for control in pressed {
            self.deliver(&self.controls.gamepad_down(&self.context, state, control));
            // The rest went down on a screen that is about to be replaced.
            if !self.actions.is_empty() {
                break;
            }
        }
        // Last, so that a switch which came with the connection still only turns speech on.
        if is_new {
            self.announcer.unlock();
        }
    }

    /// Returns whether the mouse button or the touch is a switch's, wherever it fell.
    fn contact(&mut self, source: Source, is_click: bool, phase: Phase) -> bool {
        if phase != Phase::Down {
            let was_ours = self.controls.is_claimed(&source);
            match phase {
                Phase::Up => _ = self.controls.release(&self.context, &source),
                _ => self.cancel(|lost| *lost == source),
            }
            self.announcer.unlock();
            return was_ours;
        }
        self.deliver(&self.controls.contact_down(source, is_click))
    }

    fn press(&mut self, source: Source, target: Target) {
        self.controls.use_device(source.device());
        if let Target::Switch(switch) = target {
            return self.switch_down(source, switch);
        }
        if let Some(gesture) = self.controls.press(&self.context, source, target) {
            self.follow(gesture);
        }
        self.announcer.unlock();
    }

    pub(super) fn switch_down(&mut self, source: Source, switch: Switch) {
        if !self.controls.filter_press(&self.context, source, switch) {
            return;
        }
        let target = self.navigator.switch_down(&self.context);
        // The player has not heard what is highlighted, or nothing is, so such a press only wakes.
        let unlocks = self.announcer.unlock_with(switch);
        let wakes = self.navigator.wake(&self.context);
        if wakes {
            self.announce(Announcement::PlayerActed);
        }
        self.controls.begin_press(&self.context, switch, target, !unlocks && !wakes);
        self.tell_widget(Event::SwitchDown);
        self.run_press();
    }

    /// Follows a switch that has come up, or has been held for long enough to do something.
    pub(super) fn run_press(&mut self) {
        if let Some(at) = self.controls.settle_release(&self.context) {
            self.tell_widget(Event::SwitchUp(at));
            self.navigator.restart_wait(&self.context);
            if let Some(gesture) = self.controls.end_press(&self.context, at) {
                self.follow(gesture);
            }
        }
        if let Some(gesture) = self.controls.run_hold(&self.context) {
            self.follow(gesture);
        }
    }

    pub(super) fn follow(&mut self, gesture: Gesture) {
        let (context, navigator) = (&self.context, &mut self.navigator);
        let requests = match gesture {
            Gesture::Button(button) => navigator.press_button(context, button),
            Gesture::Command(id) => navigator.select_command(context, &id),
            Gesture::Switch(switch, target) => {
                self.chooser = Chooser::Switch;
                let keymap = self.controls.keys().keymap;
                navigator.act(context, keymap, (switch, target), self.shell.is_on_trial())
            }
            Gesture::StepBack => navigator.step_back(context),
            Gesture::LongHold => navigator.back_out(context, self.shell.op_of_hold()),
            Gesture::StrayUndo => return self.refuse("slip.undo"),
            Gesture::TooShort => return self.play(Cue::Short),
            Gesture::Holding { beat, .. } => return self.play(Cue::Hold(beat)),
        };
        self.run(requests);
    }

    fn tick(&mut self) {
        if let Some(gesture) = self.controls.run_repeat(&self.context) {
            self.follow(gesture);
        }
        let (held, quiet) = (self.controls.held(), self.announcer.quiet());
        let requests = self.navigator.run_scan(&self.context, held, quiet);
        self.run(requests);
        if !self.navigator.layout().is_counting_down {
            return;
        }
        let (held, quiet) = (self.controls.held(), self.announcer.quiet());
        if let Some((chooser, requests)) = self.navigator.run_countdown(&self.context, held, quiet)
        {
            self.chooser = chooser;
            self.run(requests);
        }
    }

    /// An item acts when the pointer comes up on it, and the scan stands still meanwhile.
    fn point(&mut self, device: Device, target: Option<String>, phase: Phase) {
        self.announcer.unlock();
        self.navigator.restart_wait(&self.context);
        let Some(target) = self.controls.point(device, target, phase) else { return };
        let proceeds = self.shell.is_guarding() && target.as_deref() == Some(PROCEED);
        if proceeds && self.controls.has_pointer_stayed() {
            return self.refuse("slip.pointer");
        }
        if self.shell.is_candidate(Source::contact(device, 0).control()) {
            self.chooser = Chooser::PossibleSwitch;
        }
        if let Some(id) = target {
            self.activate(&id);
            // On a map, a command that was tapped keeps no highlight, or the pad's A would repeat it.
            let is_steered = self.context.top().is_steered() && !self.context.profile.scans();
            if is_steered && self.widgets.cursor(&self.context).is_some() {
                self.navigate(Navigation::Clear);
            }
        } else if self.shell.top() == Some(&Page::Map(MapMenu::Tile)) {
            // Like any context menu, it closes at a tap outside it.
            self.perform(Op::Back);
        } else if let Some(requests) = self.navigator.tap_anywhere(&self.context) {
            self.run(requests);
        } else if self.context.is_moved_only_by_arrows() {
            // Someone who swipes at a board would otherwise go on trying, in silence.
            self.announce(Announcement::PlayerActed);
            self.announce(Announcement::Notice("use-arrows"));
        }
    }

    /// Answers a press that is taken for a slip, with the phrase that has this key.
    fn refuse(&mut self, key: &'static str) {
        self.announce(Announcement::PlayerActed);
        self.play(Cue::Refuse);
        self.announce(Announcement::Notice(key));
    }

    /// Selects by id. An id that is not on the screen is a click that came too late.
    fn activate(&mut self, id: &str) {
        let (context, navigator) = (&self.context, &mut self.navigator);
        if let Some(requests) = navigator.select_id(context, id) {
            self.run(requests);
        } else if id == View::WORLD {
            let requests = navigator.tap_anywhere(context);
            let requests = requests.unwrap_or_else(|| navigator.select_command(context, id));
            self.run(requests);
        } else {
            if Board::cell_of(id).is_some() {
                self.shell.plays_directly();
            }
            self.tell_widget(Event::Activate(id));
        }
    }

    pub(super) fn hover(&mut self, id: Option<&str>) {
        let may_dwell = self.controls.hover(id);
        self.navigator.hover(&self.context, id.filter(|_| may_dwell));
    }

    fn cancel(&mut self, is_lost: impl Fn(&Source) -> bool) {
        if self.controls.cancel(&self.context, is_lost) {
            self.navigator.restart_wait(&self.context);
        }
    }

    fn cancel_everything(&mut self) {
        self.controls.cancel_everything(&self.context);
        self.navigator.restart_wait(&self.context);
        self.navigator.stop_countdown();
        self.tell_widget(Event::Cancelled);
    }

    fn adapt_to(&mut self, surroundings: Surroundings) {
        let old = std::mem::replace(&mut self.context.surroundings, surroundings);
        let new = &self.context.surroundings;
        if new.coarse_pointer && !old.coarse_pointer {
            self.controls.use_device(Device::Touch);
        }
        if new.locale != old.locale {
            self.context.voices =
                self.context.voices.for_locale(&new.locale, &self.context.profile);
        }
        self.announcer.follow_surroundings(&self.context, &old);
        if new.framed && !old.framed {
            self.follow_narbe();
        }
        self.rebuild();
    }
}
