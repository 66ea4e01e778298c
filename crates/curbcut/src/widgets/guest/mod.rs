//! Runs a guest, which is a game of another make in a frame, and keeps a way out of it open.

mod passing;
mod services;

use super::{Event, Facts, Running};
use crate::context::Context;
use crate::earliest;
use crate::operation::{Op, Page};
use crate::profile::Switch;
use crate::protocol::{self, FromGuest, Input};
use crate::request::{Change, Navigation, Request, Requests};
use crate::screen::{Guest, Widget};
use crate::{Action, Button, Command, Cue, Direction, Icon, Item, Millis, Rank, Screen};
use passing::{Passing, SELECT, STEP};

/// How long a switch player goes without a press before they are offered the way out.
const PATIENCE: Millis = 30_000;
/// How long a guest loads before the player is told, and then before they are offered the way out.
const SLOW: Millis = 3_000;
const STALLED: Millis = 17_000;

/// A page may be playable though one of its files never comes, so a stalled one is not closed.
#[derive(Clone, Copy, Debug)]
enum Wait {
    NotBegun,
    SlowAt(Millis),
    StalledAt(Millis),
    Over,
}

#[derive(Clone, Debug)]
pub(super) struct GuestWidget {
    guest: Guest,
    is_loaded: bool,
    wait: Wait,
    was_in_play: bool,
    last_used: Millis,
    passing: Passing,
    due: Option<Millis>,
}

/// What the host is to show in the frame, if the game's screen has a guest.
pub(crate) fn frame_for_host(context: &Context) -> Option<protocol::Guest> {
    let Context { screen, profile, .. } = context;
    let Some(Widget::Guest(guest)) = &screen.widget else { return None };
    Some(protocol::Guest {
        address: guest.address.clone(),
        title: screen.title.clone(),
        is_covered: context.is_shell_open(),
        is_confined: profile.scans() || profile.dwell > 0,
        is_shielded: profile.has_pointer_switch(),
        settings: services::settings(context),
    })
}

impl GuestWidget {
    pub fn new(guest: Guest, requests: &mut Requests) -> Self {
        requests.push(Change::LastGame(guest.id.clone()));
        let passing = Passing::default();
        let wait = Wait::NotBegun;
        Self { guest, is_loaded: false, wait, was_in_play: false, last_used: 0, passing, due: None }
    }

    pub fn is_of(&self, guest: &Guest) -> bool {
        self.guest == *guest
    }

    fn update(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        // The hub's list comes back on this game, even if Continue led here.
        requests.push(Navigation::ReturnTo(format!("game:{}", self.guest.id)));
        let was_in_play = std::mem::replace(&mut self.was_in_play, context.is_in_play());
        if !was_in_play || facts.held.is_down {
            self.last_used = context.now;
        }
        let is_waiting =
            context.is_in_play() && context.profile.scans() && facts.held.press.is_none();
        let check_in_at = is_waiting.then_some(self.last_used + PATIENCE);
        let wait_ends = self.follow_load(context, requests);
        if context.is_due(wait_ends) {
            self.wait = Wait::Over;
            let text = context.words.fill("guest.stalled", &[("title", &context.screen.title)]);
            check_in(context, &text, requests);
        } else if context.is_due(check_in_at) {
            check_in(context, "", requests);
        } else {
            self.due = earliest(&[check_in_at, wait_ends, self.passing.update(facts, requests)]);
        }
    }

    /// Tells of a slow load, and returns when to look again. If that is now, the load has stalled.
    fn follow_load(&mut self, context: &Context, requests: &mut Requests) -> Option<Millis> {
        if !context.is_in_play() {
            return None;
        }
        self.wait = match self.wait {
            Wait::NotBegun => Wait::SlowAt(context.now + SLOW),
            Wait::SlowAt(time) if time <= context.now => {
                requests
                    .tell(context.words.fill("guest.slow", &[("title", &context.screen.title)]));
                Wait::StalledAt(context.now + STALLED)
            }
            same => same,
        };
        match self.wait {
            Wait::SlowAt(time) | Wait::StalledAt(time) => Some(time),
            Wait::NotBegun | Wait::Over => None,
        }
    }

    fn hear(&mut self, facts: &Facts<'_>, news: FromGuest, requests: &mut Requests) {
        let context = facts.context;
        if matches!(news, FromGuest::Loaded | FromGuest::Speak(..)) {
            self.wait = Wait::Over;
        }
        match news {
            FromGuest::Loaded => self.is_loaded = true,
            FromGuest::Used => self.last_used = context.now,
            FromGuest::Left => close(facts, requests),
            // Anyone but a switch player can still reach the hub's own buttons.
            FromGuest::Unreachable if self.is_loaded && !context.profile.scans() => {}
            FromGuest::Unreachable if self.is_loaded => {
                give_up(facts, "guest.unreachable", requests)
            }
            FromGuest::Failed | FromGuest::Unreachable => give_up(facts, "guest.failed", requests),
            // It goes on beneath the shell, whose words it must not drown.
            _ if !context.is_in_play() => {}
            FromGuest::PickerRefused => requests.warn(context.phrase("guest.no-picker")),
            FromGuest::Speak(text, prosody) => services::speak(&text, prosody, requests),
            FromGuest::Sound(name) => services::play(&name, requests),
            // What a game sets as it starts is its own old copy, and no wish of the player's.
            FromGuest::Change(_) if !self.is_loaded => {}
            FromGuest::Change(settings) => services::change(context, &settings, requests),
        }
    }
}

impl Running for GuestWidget {
    fn add_to(&self, context: &Context, mut screen: Screen) -> Screen {
        let words = &context.words;
        let command = |id: &str, key: &str, switch: Switch, icon: Icon| Command {
            item: Item::new(id, words.get(key)).icon(icon).does(Op::Guest(switch)),
            rank: Rank::Occasional,
            ..Command::default()
        };
        if context.profile.scans() {
            words.append(&mut screen.text, words.get("guest.way-out"));
            words.append(&mut screen.help, words.get("guest.way-out"));
        } else {
            let next = command(STEP, "next", Switch::Step, Icon::Arrow(Direction::Right));
            screen.lead_with(vec![
                next.key("Space").key("Button15"),
                command(SELECT, "select", Switch::Select, Icon::Check).button(Button::A),
            ]);
        }
        screen.driven = Some(["next", "select"].map(|key| context.phrase(key)));
        screen.without_panel().tap_only(false)
    }

    fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>, requests: &mut Requests) {
        match event {
            Event::BeforeInput(input) => passing::route(facts, input, requests),
            Event::SwitchDown => self.passing.switch_down(facts, requests),
            Event::SwitchUp(at) => {
                self.last_used = at;
                self.passing.switch_up(at, requests);
            }
            Event::Perform(Op::Guest(switch)) => self.passing.tap(facts.context, switch, requests),
            Event::Input(Input::Guest(news)) => self.hear(facts, news, requests),
            Event::Update => self.update(facts, requests),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.due
    }
}

/// A question about the player's settings stays open.
fn close(facts: &Facts<'_>, requests: &mut Requests) {
    requests.player_acted();
    if !facts.is_asking {
        requests.push(Request::LeaveShell);
    }
    requests.push(Action::Exit);
}

fn give_up(facts: &Facts<'_>, key: &str, requests: &mut Requests) {
    let Context { words, screen, .. } = facts.context;
    close(facts, requests);
    requests.play(Cue::Refuse);
    requests.warn(words.fill(key, &[("title", &screen.title)]));
}

/// The blank keeps a late press from ending a game that may have saved nothing.
fn check_in(context: &Context, text: &str, requests: &mut Requests) {
    let keep = Item::new("continue", context.words.get("guest.keep-playing")).icon(Icon::Play);
    let exit = context.fixed_item("exit", Icon::Exit, Op::Exit);
    let items = [keep.does(Op::Resume), Item::blank("guest"), exit];
    let page = context.dialog("waiting").text(text).items(items);
    requests.player_acted();
    requests.play(Cue::Warn);
    requests.push(Request::Open(Page::Fixed(Box::new(page))));
    requests.push(Request::UpdateWidget);
}
