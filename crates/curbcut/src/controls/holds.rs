//! What is physically down, and which of that is stuck.

use super::Source;
use crate::context::Context;
use crate::profile::{Moves, Switch, Target};
use crate::{Button, Millis};

/// Nobody means to hold a control for this long, unless the hold is scanning.
const STUCK: Millis = 30_000;
/// A hold that scans may last this many steps, which is twice round the longest list.
const MOST_STEPS: Millis = 30;
/// After this long, a hold gives way to a press that it would block.
const BLOCKING: Millis = 6000;

#[derive(Clone, Debug)]
struct Hold {
    source: Source,
    since: Millis,
    /// Whether somebody took it, so that its repeats and its release are ours too.
    is_claimed: bool,
    /// The switch or the button that it holds down.
    target: Option<Target>,
    is_set_aside: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Holds {
    down: Vec<Hold>,
    /// The controls that the player has been told are stuck.
    told: Vec<Source>,
}

impl Holds {
    /// Returns whether it was up until now.
    pub fn press(&mut self, now: Millis, source: &Source) -> bool {
        let is_new = self.find(source).is_none();
        if is_new {
            let (source, target) = (source.clone(), None);
            self.down.push(Hold {
                source,
                since: now,
                is_claimed: false,
                target,
                is_set_aside: false,
            });
        }
        is_new
    }

    /// Notes that somebody took it, and what it now holds down, if anything.
    pub fn claim(&mut self, now: Millis, source: &Source, target: Option<Target>) {
        self.press(now, source);
        for hold in self.down.iter_mut().filter(|hold| hold.source == *source) {
            hold.is_claimed = true;
            hold.target = target.clone().or(hold.target.take());
        }
    }

    pub fn release(&mut self, is_released: impl Fn(&Source) -> bool) {
        self.down.retain(|hold| !is_released(&hold.source));
    }

    fn find(&self, source: &Source) -> Option<&Hold> {
        self.down.iter().find(|hold| hold.source == *source)
    }

    pub fn is_claimed(&self, source: &Source) -> bool {
        self.find(source).is_some_and(|hold| hold.is_claimed)
    }

    /// Whether a modifier key of this name, such as `Control`, is stuck. It would turn every key
    /// into a chord.
    pub fn has_stuck_modifier(&self, now: Millis, name: &str) -> bool {
        let is_stuck = |hold: &Hold| hold.since + STUCK <= now;
        self.down.iter().any(|hold| hold.source.control().starts_with(name) && is_stuck(hold))
    }

    pub fn deadline(&self, context: &Context) -> Option<Millis> {
        self.down.iter().filter_map(|hold| hold.stuck_at(context)).min()
    }

    /// Sets aside what has been down for too long, and returns it. That is sooner for a hold that
    /// would block a press of `wanted`.
    pub fn set_aside(&mut self, context: &Context, wanted: Option<&Target>) -> Vec<Source> {
        let blocking = BLOCKING.max(Millis::from(context.profile.pause_hold) + 1000);
        let is_stuck = |hold: &&mut Hold| {
            let is_in_the_way = hold.active_target().zip(wanted).is_some_and(blocks);
            context.is_due(hold.stuck_at(context))
                || is_in_the_way && hold.since + blocking <= context.now
        };
        let set_aside = |hold: &mut Hold| {
            hold.is_set_aside = true;
            hold.source.clone()
        };
        self.down.iter_mut().filter(is_stuck).map(set_aside).collect()
    }

    /// Returns whether the player has yet to be told that this is stuck.
    pub fn is_news(&mut self, source: &Source) -> bool {
        let is_news = !self.told.contains(source);
        self.told.extend(is_news.then(|| source.clone()));
        is_news
    }
}

impl Hold {
    fn active_target(&self) -> Option<&Target> {
        self.target.as_ref().filter(|_| !self.is_set_aside)
    }

    fn stuck_at(&self, context: &Context) -> Option<Millis> {
        let scans = match self.active_target()? {
            Target::Switch(Switch::Step) => context.profile.reverse_hold > 0,
            Target::Switch(Switch::Select) => context.rules().moves == Moves::WhileHeld,
            _ => false,
        };
        let scanning = if scans { MOST_STEPS * Millis::from(context.profile.scan) } else { 0 };
        Some(self.since + STUCK.max(scanning))
    }
}

/// Whether holding the first keeps a press of the second from doing its work.
fn blocks((held, pressed): (&Target, &Target)) -> bool {
    match (held, pressed) {
        (Target::Switch(_) | Target::Button(Button::Toward(_)), Target::Switch(_)) => true,
        (Target::Button(Button::Toward(held)), Target::Button(Button::Toward(pressed))) => {
            // Up and Left may be held together on purpose, but Up and Down may not.
            (held.offset().0 == 0) == (pressed.offset().0 == 0)
        }
        _ => held == pressed,
    }
}
