//! Runs an aim, a charge or steering. This file holds what the three share.

mod aiming;
mod charging;
mod forks;
mod gauge;
mod grip;
mod lists;
mod pointing;
mod steering;

pub(super) use gauge::GaugeWidget;
pub(super) use steering::SteeringWidget;

use crate::context::Context;
use crate::mechanics::Mechanic;
use crate::operation::{MechanicOp, Op};
use crate::request::{Announcement, Requests, Tip};
use crate::{Command, Cue, Direction, Icon, Millis, Rank, Screen, Sound};

/// How often a moving marker is drawn.
const FRAME: Millis = 20;

fn command(context: &Context, key: &str, icon: Icon, op: MechanicOp, rank: Rank) -> Command {
    Command { item: context.item(key, Op::Mechanic(op)).icon(icon), rank, ..Command::default() }
}

/// Left and right, which have buttons of their own only where no pad stands for them.
fn nudge_commands(context: &Context, keys: [&str; 2]) -> [Command; 2] {
    let has_pad = context.surroundings.coarse_pointer || context.profile.scans();
    let rank = if has_pad { Rank::Rare } else { Rank::Occasional };
    [(keys[0], -1), (keys[1], 1)].map(|(key, sign)| {
        let way = direction_of(sign);
        command(context, key, Icon::Arrow(way), MechanicOp::Nudge(sign), rank).button(way)
    })
}

/// Gives the buttons and the switches to a moving form. `switches` is what step and select do.
fn set_in_motion(
    context: &Context,
    mut screen: Screen,
    own: Vec<Command>,
    switches: [&str; 2],
) -> Screen {
    // With no list to be in, the game's items are found in Actions.
    let items = std::mem::take(&mut screen.items).into_iter();
    let command = |item| Command { item, rank: Rank::Occasional, ..Command::default() };
    screen.commands.extend(items.map(command));
    screen.driven = context.profile.scans().then(|| switches.map(String::from));
    // A press here cannot be taken back, so a reload comes back paused.
    screen.in_motion |= context.profile.scans();
    screen.lead_with(own);
    screen.no_repeat().tap_only(false)
}

/// Says how the switches work a moving form, the first time that they do.
fn explain(context: &Context, mechanic: Mechanic, requests: &mut Requests) {
    let key = match (mechanic, context.rules().has_two_switches()) {
        (Mechanic::Aim, false) => "aim.sweep",
        (Mechanic::Aim, true) => "aim.drive",
        (Mechanic::Charge, _) => "charge.hold",
        (Mechanic::Steering, false) => "steer.armed",
        (Mechanic::Steering, true) => "steer.both",
    };
    if context.top().driven.is_some() {
        requests.push(Announcement::Tip(Tip::Mechanic(mechanic), context.phrase(key)));
    }
}

fn direction_of(sign: i8) -> Direction {
    if sign < 0 { Direction::Left } else { Direction::Right }
}

/// Lets a position be heard: a tick, higher and further right as it grows.
#[derive(Clone, Copy, Debug, Default)]
struct Ticker {
    pitch: Option<u8>,
}

impl Ticker {
    /// Ticks if `share` of `whole` has another pitch than before.
    fn follow(&mut self, share: i32, whole: i32, requests: &mut Requests) {
        let top = i64::from(Cue::HIGHEST_MARKER);
        let step = ((i64::from(share) * top * 2 / i64::from(whole.max(1)) + 1) / 2).min(top);
        if self.pitch.replace(step as u8).is_some_and(|last| last != step as u8) {
            requests.play(Sound::from(Cue::Marker(step as u8)).pan((step * 200 / top - 100) as i8));
        }
    }
}
