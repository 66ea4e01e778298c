//! Runs a screen's aim, charge or steering. This file holds what the three share.
//!
//! A mechanic is told of a switch going down and coming up. All else that ends a hold, such as a
//! pause or a lost window, it finds by looking again after every input.

mod aiming;
mod charging;
mod forks;
mod gauge;
mod lists;
mod steering;

use super::Engine;
use crate::host::{Input, Phase};
use crate::mechanics::Mechanic;
use crate::narrator::Weight;
use crate::profile::mechanics::Form;
use crate::profile::settings::{self, Setting};
use crate::profile::{Profile, Scheme, Switch};
use crate::shell::{self, Context, Op, Page};
use crate::{Button, Command, Cue, Icon, Millis, Prosody, Rank, Screen, Sound};

/// How often a moving marker is drawn.
const FRAME: Millis = 20;
/// A pointer that is down for less than this has clicked, and not held.
const CLICK: Millis = 250;

/// What one of a mechanic's buttons does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Left and weaker are -1; right and stronger are 1.
    Nudge(i8),
    NextMark(i8),
    Fire,
    /// Fires at this position.
    Pick(i32),
    Show(Listing),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Listing {
    /// Whatever the player's form shows.
    #[default]
    Usual,
    Named,
    Every,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grip {
    Switch(Switch),
    Button(Button),
    /// On the on-screen button that stands for this one.
    Pointer(Button),
}

/// Where the screen's mechanic has got to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Motion {
    /// The marker's position on a gauge, or the car's lane.
    at: i32,
    /// The way that the marker next goes, or that the switch next turns.
    leftwards: bool,
    listing: Listing,
    /// What is held, and since when.
    grip: Option<(Grip, Millis)>,
    /// The input in hand lets something go, as against cancelling it.
    is_release: bool,
    /// The time up to which the marker has been moved, while it moves.
    moved_until: Option<Millis>,
    lingers: Millis,
    /// How far the marker has swept since the last press.
    swept: i32,
    /// The pitch of the last tick.
    step: Option<u8>,
    /// A tap's turn, and for how many more ticks it may last.
    turn: Option<(i8, u32)>,
    /// The fork ahead has yet to be announced.
    owes_call: bool,
    /// When the last fork was, or the last target.
    called: Millis,
    call: Option<forks::Call>,
    /// A lane was highlighted when the player was last on the road.
    was_on_lane: bool,
}

/// What lasts from one screen's mechanic to the next, each as a bit for each mechanic.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Briefed {
    offered: u8,
    explained: u8,
}

impl Mechanic {
    /// Its form, and then any speed.
    pub(crate) fn settings(self) -> &'static [&'static Setting] {
        match self {
            Self::Aim => &settings::MECHANICS[..2],
            Self::Charge => &settings::MECHANICS[2..3],
            Self::Steering => &settings::MECHANICS[3..],
        }
    }

    fn form(self, profile: &Profile) -> Form {
        match self {
            Self::Aim => profile.mechanics.aiming,
            Self::Charge => profile.mechanics.charging,
            Self::Steering => profile.mechanics.steering,
        }
    }

    fn is_listed(self, profile: &Profile) -> bool {
        match self.form(profile) {
            Form::Automatic => profile.scans() || profile.dwell > 0,
            form => form == Form::List,
        }
    }

    /// The key of the phrase that says how its moving form is worked.
    fn method(self, profile: &Profile) -> &'static str {
        match (self, profile.scheme == Scheme::TwoSwitch) {
            (Self::Aim, false) => "aim.sweep",
            (Self::Aim, true) => "aim.drive",
            (Self::Charge, _) => "charge.hold",
            (Self::Steering, false) => "steer.armed",
            (Self::Steering, true) => "steer.both",
        }
    }

    /// Returns whether its bit was clear.
    fn note_in(self, bits: &mut u8) -> bool {
        let bit = 1 << self as u8;
        std::mem::replace(bits, *bits | bit) & bit == 0
    }
}

impl Context {
    fn move_command(&self, key: &str, icon: Icon, does: Move, rank: Rank) -> Command {
        Command { item: self.item(key, Op::Mechanic(does)).icon(icon), rank, ..Command::default() }
    }

    /// Left and right, which have buttons of their own only where no pad stands for them.
    fn nudge_commands(&self, keys: [&str; 2]) -> [Command; 2] {
        let has_pad = self.surroundings.coarse_pointer || self.profile.scans();
        let rank = if has_pad { Rank::Rare } else { Rank::Occasional };
        [(keys[0], -1), (keys[1], 1)].map(|(key, sign)| {
            let way = way_of(sign);
            self.move_command(key, Icon::Arrow(way), Move::Nudge(sign), rank).button(way)
        })
    }

    /// Gives the buttons and the switches to a moving form. `switches` is what step and select do.
    fn set_in_motion(&self, mut screen: Screen, own: Vec<Command>, switches: [&str; 2]) -> Screen {
        // With no list to be in, the game's items are found in Actions.
        let items = std::mem::take(&mut screen.items).into_iter();
        let command = |item| Command { item, rank: Rank::Occasional, ..Command::default() };
        screen.commands.extend(items.map(command));
        screen.driven = self.profile.scans().then(|| switches.map(String::from));
        // A press here cannot be taken back, so a reload comes back paused.
        screen.in_motion |= self.profile.scans();
        screen.lead_with(own);
        screen.no_repeat().tap_only(false)
    }

    fn offer(&self, mechanic: Mechanic) -> Screen {
        let (words, setting) = (&self.words, mechanic.settings()[0]);
        let answer = |form: Form, icon: Icon, how: &str| {
            let id = format!("curbcut:form.{}", setting.spell(form as u32));
            let item = crate::Item::new(id, setting.value_label(form as u32, words));
            let set = Op::Set(setting, form as u32);
            item.value(words.get(how)).icon(icon).does(Op::Proceed(Box::new(set)))
        };
        let question = match mechanic {
            Mechanic::Aim => "offer.aim",
            Mechanic::Charge => "offer.charge",
            Mechanic::Steering => "offer.steering",
        };
        // The blank keeps a late press from choosing the form that it would be late for.
        self.dialog(question).text(words.get("offer.text")).items([
            answer(Form::List, Icon::List, "offer.list"),
            shell::blank("offer"),
            answer(Form::Moving, Icon::Play, "offer.moving"),
        ])
    }
}

impl Engine {
    /// Notes a mechanic that the game did not declare, so that its settings are listed too.
    fn start_mechanic(&mut self, mechanic: Mechanic) {
        let about = &mut self.context.about;
        *about = about.clone().mechanic(mechanic);
        self.context.motion = Motion::default();
        self.need_words_of_mechanics();
    }

    pub(super) fn need_words_of_mechanics(&mut self) {
        self.context.words = self.context.words.clone().with(crate::words::MECHANICS);
    }

    /// Asks a switch player, once, which form of each of the game's mechanics they want.
    fn offer_forms(&mut self) {
        let Context { profile, about, briefed, .. } = &mut self.context;
        if !profile.scans() || profile.settings_locked || !self.stack.is_empty() {
            return;
        }
        let is_due = |mechanic: &Mechanic| {
            about.settings.contains(&mechanic.settings()[0])
                && mechanic.form(profile) == Form::Automatic
                && mechanic.note_in(&mut briefed.offered)
        };
        let all = [Mechanic::Aim, Mechanic::Charge, Mechanic::Steering];
        if let Some(mechanic) = all.into_iter().find(is_due) {
            self.open(Page::Made(self.context.offer(mechanic)));
            self.stack[0].beneath_is_new = true;
        }
    }

    /// Says how the switches work a moving form, the first time that they do.
    fn explain(&mut self, mechanic: Mechanic) {
        if self.top().driven.is_some() && mechanic.note_in(&mut self.context.briefed.explained) {
            let Context { profile, words, .. } = &self.context;
            let text = words.get(mechanic.method(profile));
            self.narrator.say(self.now, profile, Weight::Arrival, text, Prosody::default());
            words.append(&mut self.turn.said, text);
        }
    }

    fn is_in_play(&self) -> bool {
        self.visible && self.stack.is_empty()
    }

    /// Takes the press that has just begun, unless it only woke the game.
    fn grip_switch(&mut self) -> Option<Switch> {
        let press = self.press.as_mut().filter(|press| press.acts)?;
        press.acts = false;
        press.next_beat.take_if(|_| press.switch == Switch::Step);
        self.context.motion.grip = Some((Grip::Switch(press.switch), self.now));
        Some(press.switch)
    }

    fn note_release(&mut self, input: &Input) {
        self.context.motion.is_release = matches!(
            input,
            Input::KeyUp(_)
                | Input::Gamepad(_)
                | Input::Pad { phase: Phase::Up, .. }
                | Input::Pointer { phase: Phase::Up, .. }
        );
    }

    fn holds(&self, grip: Grip) -> bool {
        let is_pointed_at = |button: Button| {
            let id = self.top().command_on(button).map(|command| command.item.id.clone());
            id.is_some() && self.pointer == Some(id)
        };
        self.is_in_play()
            && match grip {
                Grip::Switch(switch) => self.press.as_ref().is_some_and(|it| it.switch == switch),
                Grip::Button(button) => self.pad.is_held(button),
                Grip::Pointer(button) => is_pointed_at(button),
            }
    }

    /// Ends a grip that is no longer held, and returns it. Otherwise takes up any of `grips` that is.
    fn follow_grip(&mut self, grips: &[Grip]) -> Option<(Grip, Millis)> {
        let ended = self.context.motion.grip.filter(|&(grip, _)| !self.holds(grip));
        if ended.is_some() || self.context.motion.grip.is_none() {
            let held = grips.iter().find(|&&grip| self.holds(grip));
            self.context.motion.grip = held.map(|&grip| (grip, self.now));
        }
        ended
    }

    /// Whether the pointer that has just come up was held, so that its click is no further wish.
    fn was_held_by_pointer(&self) -> bool {
        matches!(self.context.motion.grip, Some((Grip::Pointer(_), since)) if self.now - since >= CLICK)
    }

    /// Ticks if `share` of `whole` has another pitch than before: higher and further right as it grows.
    fn tick_for(&mut self, share: i32, whole: i32) {
        let top = i64::from(Cue::HIGHEST_MARKER);
        let step = ((i64::from(share) * top * 2 / i64::from(whole.max(1)) + 1) / 2).min(top);
        if self.context.motion.step.replace(step as u8).is_some_and(|last| last != step as u8) {
            self.play(Sound::from(Cue::Marker(step as u8)).pan((step * 200 / top - 100) as i8));
        }
    }

    /// Says something that is true only for a moment, so that later words replace it.
    fn remark(&mut self, text: &str) {
        let Context { profile, words, .. } = &self.context;
        let weight = if profile.is_voiced() { Weight::Label } else { Weight::Outcome };
        self.narrator.say(self.now, profile, weight, text, Prosody::default());
        words.append(&mut self.turn.said, text);
    }

    /// What was just selected has an answer of its own.
    fn take_move(&mut self) {
        self.turn.chosen = None;
        self.leave_shell();
    }
}

fn way_of(sign: i8) -> crate::Direction {
    if sign < 0 { crate::Direction::Left } else { crate::Direction::Right }
}

const SIDEWAYS: [Grip; 4] = {
    use crate::Direction::{Left, Right};
    let (left, right) = (Button::Toward(Left), Button::Toward(Right));
    [Grip::Button(left), Grip::Button(right), Grip::Pointer(left), Grip::Pointer(right)]
};

impl Grip {
    /// The way that a direction goes.
    fn sign(self) -> Option<i8> {
        match self {
            Self::Button(Button::Toward(way)) | Self::Pointer(Button::Toward(way)) => {
                Some(way.offset().0 as i8)
            }
            _ => None,
        }
    }
}
