//! The game's own time, which passes in ticks.

use crate::Millis;
use crate::context::Context;

/// A page that has stalled for longer than this loses the rest, so that nothing happens unseen.
const LONGEST_CATCH_UP: Millis = 250;

/// Each method takes the `period` between ticks, which is `None` while time stands still.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// How much of the next tick had passed at `since`.
    passed: Millis,
    /// `None` while time stands still.
    since: Option<Millis>,
    /// When another tab last showed that the game is being played there.
    played_elsewhere: Option<Millis>,
}

impl Clock {
    /// Time stands still behind the shell, out of sight, and while a switch player chooses from a
    /// list. `acted` is when the player last did anything.
    pub fn period(&self, context: &Context, has_list: bool, acted: Millis) -> Option<Millis> {
        let is_choosing = has_list && !context.screen.in_motion;
        let is_played_here = self.played_elsewhere.is_none_or(|at| acted > at);
        let runs = context.is_in_play() && is_played_here && !is_choosing;
        context.screen.tick.filter(|_| runs).map(Millis::from)
    }

    /// Stops until the player acts here, so that two tabs do not both run one game.
    pub fn yield_to_other_tab(&mut self, now: Millis) {
        self.played_elsewhere = Some(now);
    }

    /// Starts or stops to suit the period, and returns when it next ticks.
    pub fn wind(&mut self, now: Millis, period: Option<Millis>) -> Option<Millis> {
        let passed = self.passed + self.since.map_or(0, |since| now - since);
        // A faster pace must not turn what had passed of a slow tick into several.
        self.passed = passed.min(period.unwrap_or(passed));
        self.since = period.map(|_| now);
        Some(now + period? - self.passed)
    }

    /// For a host that is late and is now at `target`: forgets what is too long ago to catch up
    /// with, and returns the earliest time that still counts.
    pub fn skip_stall(&mut self, next_tick: Option<Millis>, target: Millis) -> Millis {
        let earliest = target.saturating_sub(LONGEST_CATCH_UP);
        if let (Some(tick), Some(since)) = (next_tick, &mut self.since) {
            *since += earliest.saturating_sub(tick);
        }
        earliest
    }

    /// Returns how many ticks have come due.
    pub fn run(&mut self, now: Millis, period: Option<Millis>) -> u64 {
        let (Some(period), Some(since)) = (period, self.since) else { return 0 };
        let passed = (self.passed + now - since).min(period + LONGEST_CATCH_UP);
        (self.passed, self.since) = (passed % period, Some(now));
        passed / period
    }
}

#[cfg(test)]
mod tests {
    use super::Clock;

    #[test]
    fn a_pause_keeps_the_part_of_a_tick_that_had_passed() {
        let mut clock = Clock::default();
        assert_eq!(clock.wind(0, Some(100)), Some(100));
        assert_eq!(clock.wind(60, None), None);
        assert_eq!(clock.wind(5000, Some(100)), Some(5040));
    }

    #[test]
    fn a_long_stall_gives_only_a_few_ticks() {
        let mut clock = Clock::default();
        clock.wind(0, Some(100));
        assert_eq!(clock.run(60_000, Some(100)), 3);
    }
}
