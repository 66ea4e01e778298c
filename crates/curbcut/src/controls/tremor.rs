//! Keeps a trembling or resting pointer from acting on what has just appeared under it.

use crate::Millis;
use crate::context::Context;
use crate::protocol::{Clearance, Gesture, Input, Phase};

/// With no positions to go by, a press this soon after the last is taken to be in the same place.
const BURST: Millis = 1000;

/// In pixels; `None` where the host does not tell.
type Position = Option<(f32, f32)>;

fn is_near(one: Position, other: Position) -> bool {
    let is_far = |(one, other): ((f32, f32), (f32, f32))| {
        let (x, y) = (one.0 - other.0, one.1 - other.1);
        x * x + y * y > Clearance::PIXELS * Clearance::PIXELS
    };
    !one.zip(other).is_some_and(is_far)
}

/// What has changed since a tap went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Nothing,
    /// What it was on now does something else, as a toggle does.
    Target,
    Screen,
}

#[derive(Clone, Debug)]
struct Tap {
    at: Position,
    target: Option<String>,
    lifted: Option<Millis>,
    change: Change,
}

/// A pointer that has not yet left the place where the screen opened under it.
#[derive(Clone, Debug, Default)]
struct Rest {
    /// The id of what opened there, once a small move has shown it.
    on: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tremor {
    at: Position,
    /// Where the pointer was when the top screen opened.
    opened_at: Position,
    /// Whether the player was using it then, and had not left it there for the keys.
    was_in_use: bool,
    /// The last tap that counted.
    tap: Option<Tap>,
    /// Until when a press would follow closely on the last.
    burst_ends: Millis,
    /// Whether the current one did.
    is_in_burst: bool,
    /// The id that the pointer has moved onto, on this screen.
    hovered: Option<String>,
    rest: Option<Rest>,
}

impl Tremor {
    /// Notes any input. Returns false for the second half of a double tap, which is to be dropped.
    pub fn admit(&mut self, context: &Context, input: &Input) -> bool {
        let now = context.now;
        match input {
            Input::Pointer { target, phase: Phase::Down, .. } => {
                self.is_in_burst = now < self.burst_ends;
                let is_second = self.first_half(context).is_some_and(|first| {
                    first.change == Change::Screen
                        || first.change == Change::Target && first.target == *target
                });
                if is_second {
                    return false;
                }
                self.begin_tap(target.clone());
            }
            Input::Point(point) if point.gesture == Gesture::Down => {
                return self.first_half(context).is_none_or(|it| it.change != Change::Screen);
            }
            // The pad is never dropped, but it may give way to something else under the thumb.
            Input::Pad { phase: Phase::Down, .. } => self.begin_tap(None),
            Input::Pointer { phase: Phase::Up, .. } | Input::Pad { phase: Phase::Up, .. } => {
                self.end_tap(now)
            }
            // The tap on a language takes effect only now, so a second one is timed from here.
            Input::Language { .. } => {
                self.tap.iter_mut().flat_map(|tap| &mut tap.lifted).for_each(|at| *at = now);
            }
            Input::OpenedAt(at) => {
                self.at = Some(*at);
                self.begin_tap(None);
                self.end_tap(now);
                self.arrive(true);
            }
            _ => {}
        }
        true
    }

    fn begin_tap(&mut self, target: Option<String>) {
        self.tap = Some(Tap { at: self.at, target, lifted: None, change: Change::Nothing });
    }

    fn end_tap(&mut self, now: Millis) {
        self.burst_ends = now + BURST;
        if let Some(tap) = &mut self.tap {
            tap.lifted.get_or_insert(now);
        }
    }

    /// The last tap, if a press here and now would double it.
    fn first_half(&self, context: &Context) -> Option<&Tap> {
        let is_recent = |lifted| context.now - lifted < Millis::from(context.profile.double_tap);
        self.tap
            .as_ref()
            .filter(|tap| tap.lifted.is_some_and(is_recent) && is_near(tap.at, self.at))
    }

    /// What was just chosen would now do something else, such as undo that choice.
    pub fn flip(&mut self) {
        self.note(Change::Target);
    }

    /// Another screen has opened.
    pub fn arrive(&mut self, is_in_use: bool) {
        self.note(Change::Screen);
        (self.opened_at, self.was_in_use) = (self.at, is_in_use);
        if self.hovered.take().is_some() || self.at.is_some() || self.rest.is_some() {
            self.rest = Some(Rest::default());
        }
    }

    fn note(&mut self, change: Change) {
        if let Some(tap) = &mut self.tap {
            tap.change = tap.change.max(change);
        }
    }

    pub fn position(&self) -> Position {
        self.at
    }

    pub fn opened_at(&self) -> Position {
        self.opened_at.filter(|_| self.was_in_use)
    }

    /// Whether the current press is where the pointer was as the screen opened, however long ago.
    pub fn has_stayed(&self) -> bool {
        match self.at {
            Some(_) => self.opened_at().is_some() && is_near(self.opened_at, self.at),
            None => self.is_in_burst,
        }
    }

    /// The pointer has moved onto this id, or onto none. Returns whether it may dwell there.
    pub fn hover(&mut self, id: Option<&str>) -> bool {
        self.hovered = id.map(String::from);
        // With no positions to go by, the first thing that it meets is what opened under it.
        if self.opened_at.is_none() {
            self.follow_rest(id.is_some() && self.rest.as_ref().is_some_and(|it| it.on.is_none()));
        }
        self.rest.is_none()
    }

    /// Returns the id that it may now dwell on, if this move has ended its rest.
    pub fn move_to(&mut self, at: (f32, f32)) -> Option<String> {
        self.at = Some(at);
        self.rest.as_ref()?;
        self.follow_rest(is_near(self.opened_at, self.at));
        self.hovered.clone().filter(|_| self.rest.is_none())
    }

    /// A rest ends when the pointer is clear of both its place and what opened there.
    fn follow_rest(&mut self, is_in_place: bool) {
        let Some(Rest { on }) = &mut self.rest else { return };
        if is_in_place {
            *on = on.take().or_else(|| self.hovered.clone());
        } else if self.hovered.is_none() || self.hovered != *on {
            self.rest = None;
        }
    }
}
