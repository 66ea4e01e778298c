//! How fast the game's time passes, and waiting for something to happen.

use super::explorer::{Answer, Explorer, Mode};
use crate::Screen;
use crate::operation::Way;

/// Each speed's phrase, and how many ticks it has to the game's one.
pub(super) const SPEEDS: [(&str, u32); 4] = [
    ("map.speed.stopped", 0),
    ("map.speed.slow", 1),
    ("map.speed.medium", 2),
    ("map.speed.fast", 4),
];
pub(super) const STARTING_SPEED: usize = 1;
const WAITING_SPEED: u32 = 8;
/// A wait that brings no news ends after this many ticks.
const LONGEST_WAIT: u32 = 60;
const WAIT: &str = "curbcut:map.wait";

impl Explorer {
    pub(super) fn change_speed(&mut self, way: Way) -> Answer {
        let wanted = if way == Way::Next { self.speed + 1 } else { self.speed.saturating_sub(1) };
        self.speed = wanted.min(SPEEDS.len() - 1);
        Answer::Say(self.phrase(SPEEDS[self.speed].0))
    }

    /// Says so if the player has stopped time, which they may have forgotten.
    pub(super) fn stoppage(&self) -> &str {
        if self.speed == 0 { self.words.get(SPEEDS[0].0) } else { "" }
    }

    pub(super) fn set_pace(&self, screen: &mut Screen) {
        let is_waiting = matches!(self.mode, Mode::Waiting(_));
        let speed = if is_waiting { WAITING_SPEED } else { SPEEDS[self.speed].1 };
        screen.tick = screen.tick.and_then(|period| Some(period.checked_div(speed)?.max(1)));
        screen.in_motion |= is_waiting;
    }

    pub(super) fn wait(&mut self, has_ticks: bool) -> Answer {
        if !has_ticks {
            return Answer::Refuse(self.phrase("map.nothing-to-wait-for"));
        }
        self.enter(Mode::Waiting(LONGEST_WAIT), "");
        Answer::Say(self.phrase("map.waiting"))
    }

    /// Returns whether there was a wait. The scan goes on from Wait, so that a press which was
    /// meant to stop it does no harm.
    pub fn end_wait(&mut self) -> bool {
        let is_waiting = matches!(self.mode, Mode::Waiting(_));
        if is_waiting {
            self.enter(Mode::Free, WAIT);
        }
        is_waiting
    }

    /// Returns whether a wait has had all its ticks.
    pub fn count_tick(&mut self) -> bool {
        let Mode::Waiting(left) = &mut self.mode else { return false };
        left.checked_sub(1).map(|fewer| *left = fewer).is_none()
    }
}
