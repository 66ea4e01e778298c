//! Find my speed: times a few presses, and proposes a scan speed from them.

use super::{Layer, Shell, give_up};
use crate::context::Context;
use crate::facts::Quiet;
use crate::operation::{Page, TimingTest};
use crate::request::{Announcement, Request, Requests};
use crate::words::time_to_say;
use crate::{Cue, Millis};

const ROUNDS: usize = 3;
/// The silence before each chime. They differ, so that the chime cannot be foreseen.
const WAITS: [Millis; 3] = [2100, 3400, 2600];
/// Allows for "Good" or "Too early" to be said.
const ANSWER: Millis = 1000;
/// After this many presses, early ones included, or this long with none, the test gives up.
const MOST_PRESSES: usize = 8;
const PATIENCE: Millis = 20_000;
/// A player does best when their reaction takes this percentage of the scan's time.
const SHARE: Millis = 65;

fn silence(test: &TimingTest) -> Millis {
    WAITS[test.presses % WAITS.len()]
}

/// How long after the page comes up its chime does.
pub(super) fn first_wait(context: &Context, test: &TimingTest) -> Millis {
    time_to_say(&context.top().text) + silence(test)
}

impl Shell {
    fn timing_test(&mut self) -> Option<(&mut TimingTest, &mut Option<Millis>)> {
        let Layer { page: Page::TimingTest(test), due, .. } = self.stack.last_mut()? else {
            return None;
        };
        Some((test, due))
    }

    pub(super) fn run_timing_test(&mut self, context: &Context, quiet: Quiet) -> Requests {
        let Some((test, due)) = self.timing_test() else { return Requests::new() };
        // A slow voice must not hold up the word that is being timed.
        if quiet.all.is_none() {
            *due = Some(context.now + silence(test));
            return Requests::new();
        }
        if test.chimed.replace(context.now).is_some() {
            return give_up();
        }
        *due = Some(context.now + PATIENCE);
        let mut requests = Requests::of(Request::Rebuild);
        requests.play(Cue::Score);
        requests.notice("timing.now");
        requests
    }

    /// Takes a press of a switch as the answer to the chime.
    pub fn time_press(&mut self, context: &Context) -> Requests {
        let Some((test, due)) = self.timing_test() else { return Requests::new() };
        let reaction = test.chimed.take().map(|chimed| context.now - chimed);
        test.reactions.extend(reaction);
        test.presses += 1;

        let mut requests = Requests::of(Announcement::PlayerActed);
        if test.reactions.len() == ROUNDS {
            let speed = test.reactions.iter().sum::<Millis>() * 100 / (ROUNDS as Millis * SHARE);
            let speed = speed.next_multiple_of(100).clamp(300, 20_000);
            requests.push(Request::CloseTop);
            requests.push(Request::Open(Page::Proposal(speed as u32)));
        } else if test.presses == MOST_PRESSES {
            requests.append(give_up());
        } else {
            *due = Some(context.now + ANSWER + silence(test));
            requests.push(Request::Rebuild);
            requests.notice(if reaction.is_some() { "timing.good" } else { "timing.early" });
        }
        requests
    }
}
