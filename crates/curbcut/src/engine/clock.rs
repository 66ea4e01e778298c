//! The game's own time, which passes in ticks.

use super::{END_OF_TIME, Engine};
use crate::host::Effect;
use crate::screen::Event;
use crate::{Action, Millis};

/// A page that has stalled for longer than this loses the rest, so that nothing happens unseen.
const LONGEST_CATCH_UP: Millis = 250;
const RACING: Millis = 100;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    /// How much of the next tick had passed at `since`.
    passed: Millis,
    /// `None` while time stands still.
    since: Option<Millis>,
    /// When another tab last showed that the game is being played there.
    yielded: Option<Millis>,
}

impl Engine {
    /// Stops the clock until the player acts here, so that two tabs do not both run one game.
    pub(super) fn yield_clock(&mut self) {
        self.clock.yielded = Some(self.now);
    }

    /// Time stands still behind the shell, out of sight, and while a switch player chooses.
    pub(super) fn tick_period(&self) -> Option<Millis> {
        let screen = &self.context.screen;
        let is_choosing = !screen.in_motion && !self.outline.top.is_empty();
        let is_played_here = self.clock.yielded.is_none_or(|at| self.narrator.turn_began > at);
        screen
            .tick
            .filter(|_| self.visible && is_played_here && self.stack.is_empty() && !is_choosing)
            .map(Millis::from)
    }

    /// Starts or stops the clock to suit the screen, and returns when it next ticks.
    pub(super) fn wind_clock(&mut self) -> Option<Millis> {
        let period = self.tick_period();
        let Clock { passed, since, .. } = self.clock;
        let passed = passed + since.map_or(0, |since| self.now - since);
        // A faster pace must not turn what had passed of a slow tick into several.
        let passed = passed.min(period.unwrap_or(passed));
        (self.clock.passed, self.clock.since) = (passed, period.map(|_| self.now));
        Some(self.now + period? - passed)
    }

    /// The earliest tick or release that a late host has let pass. To meet each at its own time
    /// gives the same outcome at any frame rate.
    pub(crate) fn overdue(&mut self, now: Millis) -> Option<Millis> {
        let (now, tick) = (now.min(END_OF_TIME), self.wind_clock());
        let earliest = now.saturating_sub(LONGEST_CATCH_UP);
        if let (Some(tick), Some(since)) = (tick, &mut self.clock.since) {
            *since += earliest.saturating_sub(tick);
        }
        let due = [tick, self.switches.deadline()].into_iter().flatten().min();
        due.filter(|&due| due < now).map(|due| due.max(earliest))
    }

    /// Whether ticks come too thick for each to be stored.
    pub(crate) fn is_racing(&self) -> bool {
        self.context.screen.in_motion && self.tick_period().is_some_and(|period| period < RACING)
    }

    pub(super) fn run_clock(&mut self) {
        let (Some(period), Some(since)) = (self.tick_period(), self.clock.since) else { return };
        let passed = (self.clock.passed + self.now - since).min(period + LONGEST_CATCH_UP);
        (self.clock.passed, self.clock.since) = (passed % period, Some(self.now));
        for _ in 0..passed / period {
            self.tell_field(Event::Tick);
            if self.tick_period() == Some(period) {
                self.actions.push(Action::Tick);
            }
        }
        if passed >= period {
            self.emit(Effect::Repaint);
        }
    }
}
