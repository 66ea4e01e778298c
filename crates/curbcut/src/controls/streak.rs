//! Notices one control being pressed again and again, and getting nowhere. It may be the switch of
//! a player whose profile expects another.
//!
//! A press gets somewhere if it leads to a situation that is new to the streak. So a first lap of
//! a list, or a long dialogue, never counts.

use super::{Down, Source};
use crate::context::Context;
use crate::control_names;
use crate::facts::Whereabouts;
use crate::profile::{Moves, Switch, Target};
use crate::screen::Kind;
use crate::{Device, Millis};
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

/// No other control may have been used for this long.
const ALONE: Millis = 20_000;
/// The presses must have got nowhere for this long, so that a burst of impatience is not enough.
const FRUITLESS: Millis = 10_000;
/// Presses that plainly did nothing: how often they may lead back to one situation, and how many
/// there may be in all.
const MOST_RETURNS: u32 = 3;
const MOST_IDLE: u32 = 20;
/// How many presses there may be that could also be play, such as one move again and again.
const MOST_REPEATS: u32 = 40;
/// The same, where the profile has switches and this control is not one of them.
const MOST_REPEATS_OF_A_STRANGER: u32 = 5;
/// Under Auto Scan, a press after this many steps has waited for the highlight, as a switch's does.
const WAITED: Millis = 3;
/// There may be only this many of those, since each can cost the player a whole pass of the list.
const MOST_ATTEMPTS: u32 = 2;
/// A game that is played with one button gets this many times more. So does a guest, which may be one.
const ONE_BUTTON_PATIENCE: u32 = 5;
/// A pointer that comes down this many pixels from its last press has been moved.
const MOVED: f32 = 24.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Streak {
    /// When another control was last used. Before the first, that is the start of the visit.
    alone_since: Millis,
    last_press: Option<LastPress>,
    /// Each situation so far, with how often an idle press has led back to it.
    seen: FxHashMap<u64, u32>,
    fruitless: Fruitless,
    /// How many presses have waited for the highlight.
    attempts: u32,
    /// How often the player has shown that the control is not their switch.
    refusals: u32,
}

/// How much a press has come to, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    Nothing,
    Selected,
    /// The game was given an action.
    Played,
    /// That action was the A of a screen with nothing to choose between.
    OnlyButton,
    /// That action was Undo.
    Undone,
}

#[derive(Clone, Copy, Debug)]
struct LastPress {
    time: Millis,
    outcome: Outcome,
    /// Whether it may have had a purpose, even if it changed nothing.
    is_doubtful: bool,
    at: Option<(f32, f32)>,
}

/// The presses since the last one that got somewhere.
#[derive(Clone, Copy, Debug, Default)]
struct Fruitless {
    since: Millis,
    idle: u32,
    repeats: u32,
}

impl Streak {
    /// Another control has been used, or this one has shown that it works.
    pub fn end(&mut self, now: Millis) {
        self.alone_since = now;
        self.start_again();
    }

    fn start_again(&mut self) {
        self.last_press = None;
        self.seen.clear();
        self.attempts = 0;
    }

    /// The player has said that the control is not their switch, so it takes longer to ask again.
    pub fn refuse(&mut self) {
        self.refusals += 1;
    }

    pub fn note(&mut self, outcome: Outcome) {
        if let Some(press) = &mut self.last_press {
            press.outcome = press.outcome.max(outcome);
        }
    }

    /// Whether this is a pointer that has been aimed, which no switch can do. A mouse that is a
    /// switch lies still, but a hand on the glass may fall anywhere, so that must hit something.
    pub fn is_aimed(&self, down: &Down) -> bool {
        let Some(last) = self.last_press else { return false };
        let is_mouse = down.source.device() == Device::Pointer;
        let hits = is_mouse || down.is_click || last.outcome > Outcome::Nothing;
        matches!(down.source, Source::Contact(_)) && hits && has_moved(last.at, down.at)
    }

    /// Takes another press, of which `whole` is the key that names the stroke, and judges the one
    /// before it. Returns whether it is time to ask.
    pub fn press(&mut self, context: &Context, whole: &Down, here: &Whereabouts<'_>) -> bool {
        let (time, is_doubtful) = (context.now, is_doubtful(context, whole));
        let next = LastPress { time, outcome: Outcome::Nothing, is_doubtful, at: whole.at };
        let last = self.last_press.replace(next);
        self.attempts += u32::from(last.is_some_and(|last| is_attempt(context, whole, last.time)));
        let is_lost = self.judge(context, whole, here, last) || self.attempts >= MOST_ATTEMPTS;
        let asks = is_lost && time >= self.alone_since + ALONE;
        if asks {
            self.start_again();
        }
        asks
    }

    /// Counts where the last press has led. Returns whether too many have led nowhere.
    fn judge(
        &mut self,
        context: &Context,
        down: &Down,
        here: &Whereabouts<'_>,
        last: Option<LastPress>,
    ) -> bool {
        let outcome = last.map_or(Outcome::Nothing, |last| last.outcome);
        let situation = situation(context, here, down, outcome);
        let (Some(last), Some(returns)) = (last, self.seen.get_mut(&situation)) else {
            self.seen.insert(situation, 0);
            self.fruitless = Fruitless { since: context.now, ..Fruitless::default() };
            return false;
        };
        if last.is_doubtful || outcome >= Outcome::Played {
            self.fruitless.repeats += 1;
        } else {
            self.fruitless.idle += 1;
            *returns += 1;
        }

        let (Fruitless { since, idle, repeats }, returns) = (self.fruitless, *returns);
        let are_too_many = returns >= MOST_RETURNS
            || idle >= MOST_IDLE
            || repeats >= self.most_repeats(context, down, outcome);
        are_too_many && context.now >= since + (FRUITLESS << (2 * self.refusals.min(2)))
    }

    fn most_repeats(&self, context: &Context, down: &Down, outcome: Outcome) -> u32 {
        let is_switch = down.target.as_ref().is_some_and(Target::is_switch);
        let most = if context.profile.scans() && !is_switch {
            MOST_REPEATS_OF_A_STRANGER
        } else if outcome == Outcome::OnlyButton || context.top().has_guest() {
            MOST_REPEATS * ONE_BUTTON_PATIENCE
        } else {
            MOST_REPEATS
        };
        most << (2 * self.refusals.min(4))
    }
}

/// Where a host does not say, the pointer is taken to have moved.
pub(super) fn has_moved(from: Option<(f32, f32)>, to: Option<(f32, f32)>) -> bool {
    from.zip(to).is_none_or(|(from, to)| libm::hypotf(to.0 - from.0, to.1 - from.1) > MOVED)
}

/// Whether a control that cannot select has waited for the scan, since it was pressed at `before`.
fn is_attempt(context: &Context, down: &Down, before: Millis) -> bool {
    let screen = context.top();
    let steps = match down.target {
        Some(Target::Switch(Switch::Select)) => return false,
        // Someone else may be playing by keys, and thinking between moves.
        Some(Target::Button(_) | Target::Command { .. }) if screen.is_steered() => 3 * WAITED,
        _ => WAITED,
    };
    let has_waited = context.now >= before + steps * Millis::from(context.profile.scan);
    context.rules().moves == Moves::ByClock && !screen.is_listless() && has_waited
}

/// Whether a press may have a purpose that the engine cannot see, or may just be out of turn.
fn is_doubtful(context: &Context, down: &Down) -> bool {
    let screen = context.top();
    let is_waiting = screen.in_motion || screen.is_busy || screen.kind == Kind::Transition;
    // Under Auto Scan the step switch is never all that a player needs.
    let only_steps =
        down.target == Some(Target::Switch(Switch::Step)) && !context.rules().has_two_switches();
    let has_own_use = matches!(down.target, Some(Target::Command { .. }))
        || down.is_click
        || down.names.is_chord()
        || control_names::is_systems(down.control());
    has_own_use || !only_steps && (is_waiting || screen.driven.is_some())
}

/// Sums up where a press with this outcome has left the player.
fn situation(context: &Context, here: &Whereabouts<'_>, down: &Down, outcome: Outcome) -> u64 {
    let (screen, mut hasher) = (context.top(), FxHasher::default());
    (&screen.id, here.widget_position, here.cursor, here.typed).hash(&mut hasher);
    // The scan moves by itself, which is no credit to a control that cannot move it.
    if down.target.is_some() || down.control() == "Tab" || outcome > Outcome::Nothing {
        let item = here.layout.focused().map(|entry| &entry.item);
        (item.map(|item| &item.id), here.layout.page).hash(&mut hasher);
        // A setting has only so many values, but a game's counter may rise for ever.
        item.filter(|_| context.is_shell_open()).map(|item| &item.value).hash(&mut hasher);
    }
    // Undo comes to an end, however long it takes.
    if outcome == Outcome::Undone {
        screen.status.hash(&mut hasher);
    }
    hasher.finish()
}
