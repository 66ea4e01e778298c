//! Runs a game of another make in a frame, and keeps a way out of it open.

mod passing;
mod requests;

use super::{Engine, Move};
use crate::host::{self, FromGuest, Input};
use crate::narrator::Weight;
use crate::profile::Switch;
use crate::screen::{Behaviour, Event, check_length};
use crate::shell::{self, Context, Op, Page};
use crate::{Action, Button, Command, Cue, Icon, Item, Millis, Prosody, Rank, Screen};
use passing::{Passing, SELECT, STEP};
use std::any::Any;
use std::sync::Arc;

/// How long a switch player goes without a press before they are offered the way out.
const PATIENCE: Millis = 30_000;

/// See [`Screen::guest`].
#[derive(Debug, PartialEq)]
pub(crate) struct Guest {
    pub id: String,
    pub address: String,
}

/// How the guest's stay is going.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stay {
    is_loaded: bool,
    was_in_play: bool,
    last_used: Millis,
    passing: Option<Passing>,
    /// The keymap is the guest's, for the length of one input.
    has_keymap: bool,
}

impl Behaviour for Guest {
    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn check(&self) -> Result<(), String> {
        if self.address.trim().is_empty() {
            return Err("its guest has no address; give it that of the game's page".into());
        }
        check_length(&self.address)
    }

    fn dress(&self, context: &Context, mut screen: Screen) -> Screen {
        let words = &context.words;
        let command = |id: &str, key: &str, does: Move, icon: Icon| Command {
            item: Item::new(id, words.get(key)).icon(icon).does(Op::Mechanic(does)),
            rank: Rank::Occasional,
            ..Command::default()
        };
        if context.profile.scans() {
            words.append(&mut screen.text, words.get("guest.way-out"));
            words.append(&mut screen.help, words.get("guest.way-out"));
        } else {
            let next = Icon::Arrow(crate::Direction::Right);
            screen.lead_with(vec![
                command(STEP, "next", Move::Nudge(1), next).key("Space").key("Button15"),
                command(SELECT, "select", Move::Fire, Icon::Check).button(Button::A),
            ]);
        }
        screen.driven = Some(["next", "select"].map(|key| words.get(key).into()));
        screen.has_guest = true;
        screen.without_panel().tap_only(false)
    }

    fn handle(self: Arc<Self>, engine: &mut Engine, event: Event<'_>) {
        match event {
            Event::Shown if engine.field_before() != Some(&*self) => engine.take_in(&self),
            Event::Coming(input) => engine.route_to_guest(input),
            Event::Pressed => engine.take_press(),
            Event::Released(at) => engine.finish_press(at),
            Event::Perform(Op::Mechanic(does)) => {
                engine.tap_for_guest(if does == Move::Fire { Switch::Select } else { Switch::Step })
            }
            Event::Input(Input::Guest(news)) => engine.hear_guest(news),
            Event::Look => engine.watch_guest(&self),
            _ => {}
        }
    }
}

impl Engine {
    /// The guest that the host is to show, if the game's screen has one. Ask after each output.
    pub fn guest(&self) -> Option<host::Guest> {
        let Context { screen, profile, .. } = &self.context;
        let guest: &Guest = (&*screen.field.as_ref()?.0 as &dyn Any).downcast_ref()?;
        Some(host::Guest {
            address: guest.address.clone(),
            title: screen.title.clone(),
            is_covered: !self.stack.is_empty(),
            is_confined: profile.scans() || profile.dwell > 0,
            is_shielded: self.has_contact_switch(),
            settings: self.settings_for_guest(),
        })
    }

    fn take_in(&mut self, guest: &Guest) {
        self.stay = Stay::default();
        self.context.words = self.context.words.clone().with(crate::words::GUEST);
        self.note_last_game(guest.id.clone());
    }

    fn guest_is_in_play(&self) -> bool {
        self.visible && self.stack.is_empty()
    }

    fn watch_guest(&mut self, guest: &Guest) {
        self.take_keymap_back();
        // The list comes back on this game, even if Continue led here.
        if let Some((_, focus)) = self.remembered.last_mut() {
            *focus = format!("game:{}", guest.id);
        }
        let is_in_play = self.guest_is_in_play();
        if !std::mem::replace(&mut self.stay.was_in_play, is_in_play) || self.switches.is_closed() {
            self.stay.last_used = self.now;
        }
        let is_waiting = is_in_play && self.context.profile.scans() && self.press.is_none();
        let mut check_in = is_waiting.then_some(self.stay.last_used + PATIENCE);
        if check_in.take_if(|due| *due <= self.now).is_some() {
            self.narrator.new_turn(self.now);
            self.play(Cue::Warn);
            self.open(Page::Made(self.context.guest_check_in()));
            self.stay.was_in_play = false;
        }
        self.field_due = [check_in, self.pass_on()].into_iter().flatten().min();
    }

    fn hear_guest(&mut self, news: FromGuest) {
        match news {
            FromGuest::Loaded => self.stay.is_loaded = true,
            FromGuest::Used => self.stay.last_used = self.now,
            FromGuest::Left => self.close_guest(),
            FromGuest::Unreachable if self.stay.is_loaded => {
                // Anyone else can still reach the hub's own buttons.
                if self.context.profile.scans() {
                    self.give_up_on_guest("guest.unreachable");
                }
            }
            FromGuest::Failed | FromGuest::Unreachable => self.give_up_on_guest("guest.failed"),
            // It goes on beneath the shell, whose words it must not drown.
            _ if !self.guest_is_in_play() => {}
            FromGuest::Speak(text, prosody) => self.speak_for_guest(&text, prosody),
            FromGuest::Sound(name) => self.sound_for_guest(&name),
            // What a game sets as it starts is its own old copy, and no wish of the player's.
            FromGuest::Change(_) if !self.stay.is_loaded => {}
            FromGuest::Change(settings) => self.change_for_guest(&settings),
        }
    }

    /// A question about the player's settings stays open.
    fn close_guest(&mut self) {
        self.narrator.new_turn(self.now);
        if self.trial.is_none() && self.first_run.is_none() {
            self.leave_shell();
        }
        self.actions.push(Action::Exit);
    }

    fn give_up_on_guest(&mut self, key: &str) {
        let text = self.context.words.fill(key, &[("title", &self.context.screen.title)]);
        self.close_guest();
        self.play(Cue::Refuse);
        self.tell(Weight::Lasting, &text, Prosody::default());
    }
}

impl Context {
    /// The blank keeps a late press from ending a game that may have saved nothing.
    fn guest_check_in(&self) -> Screen {
        let keep = Item::new("continue", self.words.get("guest.keep-playing")).icon(Icon::Play);
        let exit = Item::new("exit", self.words.get("exit")).icon(Icon::Exit);
        self.dialog("waiting").items([
            keep.does(Op::Resume),
            shell::blank("guest"),
            exit.does(Op::Exit),
        ])
    }
}
