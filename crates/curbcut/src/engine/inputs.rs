//! Routes each input to the switch, button or command that claims it.

use super::Engine;
use crate::devices::Source;
use crate::devices::control::{self, Names};
use crate::host::{GamepadState, Input, Key, Phase, Surroundings};
use crate::profile::Target;
use crate::screen::Event;
use crate::shell::Page;
use crate::{Button, Command, Device, Millis};

/// A gamepad that turns up this early with a button down was held on the page before.
const START_UP: Millis = 500;

impl Engine {
    pub(super) fn dispatch(&mut self, input: Input) -> bool {
        (self.turn.by_switch, self.turn.by_candidate) = (false, false);
        match input {
            Input::KeyDown(key) => return self.key_down(&key),
            Input::KeyUp(code) => return self.key_up(code),
            Input::Tick => {
                self.run_repeat();
                self.run_scan();
                self.run_countdown();
            }
            Input::Gamepad(state) => self.read_gamepad(&state),
            Input::GamepadGone(index) => {
                self.gamepads.remove(index);
                self.cancel(&|source| matches!(source, Source::Gamepad(pad, _) if *pad == index));
                self.notice("gamepad-gone");
            }
            Input::Pad { pointer, button, phase } => {
                self.unlock_speech();
                let source = Source::Finger(pointer);
                match phase {
                    Phase::Down => self.press(source, &Target::Button(button)),
                    Phase::Up | Phase::Cancel => self.release(&source),
                }
            }
            Input::PadClick(button) => {
                self.unlock_speech();
                self.press_button(button);
            }
            Input::Pointer { device, target, phase } => self.point(device, target, phase),
            Input::Activate(id) => {
                self.unlock_speech();
                self.activate(&id);
            }
            Input::Focus(id) => self.follow_platform_focus(id.as_deref()),
            Input::KeysLost => self.cancel(&|source| source.device() == Device::Keyboard),
            Input::Blur => self.cancel_everything(),
            Input::Visible(visible) => {
                self.visible = visible;
                self.cancel_everything();
                self.turn.relabel = visible;
                self.save_place();
                self.run_field(true);
            }
            Input::SpeechEnded(id) => self.narrator.speaker.ended(self.now, id),
            Input::SpeechBlocked(id) => {
                self.narrator.speaker.block(id);
                self.turn.redraw = true;
            }
            Input::Voices(all) => self.list_voices(&all),
            Input::Surroundings(surroundings) => self.adapt_to(surroundings),
            Input::Stored { key, text } => self.stored_elsewhere(&key, text),
            Input::Backup(text) => self.offer_backup(&text),
            Input::Typed(text) => self.typed(&text),
            Input::Hover(id) => self.hover(id.as_deref()),
            Input::Contact { device, button, on_a_button, phase } => {
                return self.contact(device, button, on_a_button, phase);
            }
            Input::Pose(_) | Input::Point(_) | Input::ContextMenu(_) | Input::Guest(_) => {
                self.tell_field(Event::Input(input))
            }
            Input::Picture(is_drawn) => self.follow_picture(is_drawn),
            Input::SaveFailed => self.save_failed(),
            Input::FileUnreadable => self.warn("file-unreadable"),
        }
        false
    }

    fn key_down(&mut self, key: &Key) -> bool {
        // Some switch interfaces repeat a held key without saying so.
        let is_down = self.keys_down.contains(&key.code);
        if is_down || key.meta {
            return is_down;
        }
        let (names, source) = (Names::of_key(key), Source::Key(key.code.clone()));
        let target = self.keymap.resolve(&names).cloned();
        // A repeat counts here, since the press may have begun on the page before.
        if key.code.ends_with("Enter") && self.enter_down.is_none() && !self.context.profile.scans()
        {
            self.enter_down = Some((key.code.clone(), self.now));
        }
        if key.repeat {
            return target.is_some();
        }
        // Tab, chords and the browser's own function keys go on as usual.
        let may_be_a_switch = !(key.ctrl
            || key.alt
            || key.code == "Tab"
            || control::is_modifier(&key.code)
            || matches!(key.code.as_str(), "F5" | "F11" | "F12"));
        let claimed = if self.capture(&names, &source)
            || may_be_a_switch && self.try_as_switch(&key.code, &source, target.as_ref())
        {
            true
        } else if let Some(target) = target {
            self.press(source, &target);
            true
        } else {
            self.unlock_speech();
            self.absorb_chord_of_map(key, &names)
        };
        if claimed {
            self.keys_down.push(key.code.clone());
        }
        claimed
    }

    /// In one of a map's lists, a chord of the map must not reload the page or change the tab.
    fn absorb_chord_of_map(&mut self, key: &Key, names: &Names) -> bool {
        let is_the_maps = (key.ctrl || key.alt)
            && matches!(self.top_page(), Some(Page::Map(_)))
            && self.context.keymap(&self.context.screen).resolve(names).is_some();
        if is_the_maps {
            self.narrator.new_turn(self.now);
            self.say_where();
        }
        is_the_maps
    }

    fn key_up(&mut self, code: String) -> bool {
        let was_ours = self.keys_down.contains(&code);
        self.keys_down.retain(|down| *down != code);
        self.enter_down.take_if(|(down, _)| *down == code);
        self.release(&Source::Key(code));
        was_ours
    }

    fn read_gamepad(&mut self, state: &GamepadState) {
        let changes = self.gamepads.read(state, self.context.profile.dead_zone as f32 / 100.0);
        for control in changes.released {
            self.release(&Source::Gamepad(state.index, control));
        }
        if changes.is_new {
            if self.now >= START_UP {
                self.notice("gamepad-connected");
            }
            // A pad without a mapping may have a button that rests down.
            if self.now < START_UP || !state.standard {
                return;
            }
        }
        for control in changes.pressed {
            // Without a mapping, an axis may be a pedal or a throttle: only a binding makes it a direction.
            let is_own = self.context.profile.bindings.own.iter().any(|(own, _)| *own == control);
            let is_usable = state.standard || is_own || !control.starts_with("Axis");
            let (names, source) = (Names::plain(&control), Source::Gamepad(state.index, control));
            let target = self.keymap.resolve(&names).filter(|_| is_usable).cloned();
            let may_be_a_switch = names.position.starts_with("Button");
            let is_taken = self.capture(&names, &source)
                || may_be_a_switch && self.try_as_switch(&names.position, &source, target.as_ref());
            if !is_taken && let Some(target) = target {
                self.press(source, &target);
            }
            // The rest went down on a screen that is about to be replaced.
            if !self.actions.is_empty() {
                break;
            }
        }
    }

    pub(super) fn press(&mut self, source: Source, target: &Target) {
        self.use_device(source.device());
        // A key for a move is that direction, so it repeats as the direction does.
        let is_its_move = |command: &&Command| {
            matches!(target, Target::Command { id, .. } if *id == command.item.id)
                && command.button.is_some_and(Button::is_direction)
        };
        let direction = self.top().commands.iter().find(is_its_move).and_then(|it| it.button);
        match direction.map(Target::Button).as_ref().unwrap_or(target) {
            Target::Switch(switch) => return self.switch_down(source, *switch),
            Target::Button(button) => {
                if self.pad.press(self.now, source, *button) {
                    self.press_button(*button);
                }
            }
            Target::Command { id, .. } => self.run_command(id),
        }
        self.unlock_speech();
    }

    pub(super) fn release(&mut self, source: &Source) {
        self.pad.release(self.now, &|held| held == source);
        self.switches.release(self.now, source);
    }

    pub(super) fn cancel(&mut self, is_lost: &dyn Fn(&Source) -> bool) {
        self.keys_down.retain(|code| !is_lost(&Source::Key(code.clone())));
        self.enter_down.take_if(|(code, _)| is_lost(&Source::Key(code.clone())));
        self.pad.release(self.now, is_lost);
        if self.switches.cancel(is_lost) {
            self.end_press();
        }
    }

    fn cancel_everything(&mut self) {
        self.cancel(&|_| true);
        self.end_press();
        self.stop_countdown();
        self.tell_field(Event::Input(Input::Blur));
        self.contacts_down.clear();
        self.pointer = None;
    }

    fn follow_platform_focus(&mut self, id: Option<&str>) {
        let entry = id.and_then(|id| self.outline.find(id));
        // The blank step has no node to focus, and a cursor stays where it is when the focus leaves.
        let shown = self.focus.entry.filter(|&index| !self.outline.entries[index].is_blank());
        let is_news = entry != shown && (entry.is_some() || !self.top().has_cursor());
        if is_news {
            self.is_steering |= entry.is_some();
            self.set_focus(entry);
        }
    }

    pub(super) fn use_device(&mut self, device: Device) {
        self.turn.redraw |= self.device != device;
        self.device = device;
    }

    fn adapt_to(&mut self, surroundings: Surroundings) {
        let old = std::mem::replace(&mut self.context.surroundings, surroundings);
        let new = &self.context.surroundings;
        if new.coarse_pointer && !old.coarse_pointer {
            self.device = Device::Touch;
        }
        if let (Some(was), Some(is)) = (old.fullscreen, new.fullscreen)
            && was != is
        {
            let words = &self.context.words;
            let text =
                words.pair(words.get("fullscreen"), words.get(if is { "on" } else { "off" }));
            self.narrator.new_turn(self.now);
            self.answer(&text);
        }
        if self.context.surroundings.framed && !old.framed {
            self.follow_narbe();
        }
        self.rebuild();
    }
}
