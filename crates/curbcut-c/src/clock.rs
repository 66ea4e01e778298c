//! Turns the caller's times into steady ones. The engine's time never goes back, so a single time
//! from the future would stop the game until the real clock got there.

use curbcut::Millis;

/// How far threads that read one clock may disagree.
const SLACK: Millis = 1000;
/// An input that is further astray than this was not merely held up.
const OTHER_CLOCK: Millis = 60_000;
/// A year. No machine sleeps for longer, and the wall clock is decades from any other.
const LONGEST_GAP: Millis = 365 * 24 * 60 * 60 * 1000;

pub(crate) struct Clock {
    steady: Millis,
    /// The caller's time at `steady`.
    reading: Option<Millis>,
    /// The caller's time at the poll before, since when the new inputs have come.
    since: Millis,
    /// A time has come that no one steady clock could have given.
    pub has_strayed: bool,
}

impl Default for Clock {
    fn default() -> Self {
        // Leaves room for inputs that come before the first poll.
        Self { steady: 2 * OTHER_CLOCK, reading: None, since: 0, has_strayed: false }
    }
}

impl Clock {
    pub fn now(&self) -> Millis {
        self.steady
    }

    /// Takes a poll's time. After a jump, time goes on from where it was.
    pub fn follow(&mut self, now: Millis) {
        (self.since, self.reading) = match self.reading {
            None => (now.saturating_sub(OTHER_CLOCK), Some(now)),
            Some(last) if now < last && last - now <= SLACK => (last, Some(last)),
            Some(last) if now >= last && now - last <= LONGEST_GAP => {
                self.steady += now - last;
                (last, Some(now))
            }
            Some(_) => {
                self.has_strayed = true;
                (now, Some(now))
            }
        };
    }

    /// The steady time of an input, unless it cannot have come between the last two polls.
    pub fn place(&mut self, at: Millis) -> Option<Millis> {
        let reading = self.reading?;
        let astray = self.since.saturating_sub(at).max(at.saturating_sub(reading));
        self.has_strayed |= astray > OTHER_CLOCK;
        (astray <= SLACK).then(|| {
            (self.steady + at.saturating_sub(reading)).saturating_sub(reading.saturating_sub(at))
        })
    }
}
