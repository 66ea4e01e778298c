//! Calls out each fork of a road, and asks no decision of a player who has not heard the call.

use super::SteeringWidget;
use super::steering::is_listed;
use crate::context::Context;
use crate::facts::Arrival;
use crate::operation::Page;
use crate::profile::{Moves, Switch};
use crate::request::{Announcement, Navigation, Request, Requests};
use crate::widgets::Facts;
use crate::{Cue, Millis};

/// However short a call is, a press this soon after its start was decided on before it.
const SHORTEST_CALL: Millis = 1000;

/// Why the game is waiting for a call to be heard. Meanwhile a list highlights no lane, and a
/// moving car stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hold {
    /// The road has just come to the fork.
    NewFork,
    /// The player has come back to it.
    Return,
    /// The car is nearly at the fork, and the call is not over.
    LongCall,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Calls {
    /// The fork ahead has yet to be called.
    is_owed: bool,
    /// The car has come near to that fork.
    was_near: bool,
    /// When the last call began.
    last: Millis,
    hold: Option<Hold>,
    hold_ends: Option<Millis>,
    /// A lane was highlighted when the player was last on the road.
    was_on_lane: bool,
}

impl Calls {
    pub fn new() -> Self {
        Self {
            is_owed: true,
            was_near: false,
            last: 0,
            hold: None,
            hold_ends: None,
            was_on_lane: false,
        }
    }

    pub fn expect_fork(&mut self) {
        self.is_owed = true;
    }

    pub fn last(&self) -> Millis {
        self.last
    }

    pub fn is_holding(&self) -> bool {
        self.hold.is_some()
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.hold_ends
    }

    /// Ends the wait. Laying the screen out again lets time run, or highlights the first lane.
    pub fn end(&mut self, requests: &mut Requests) {
        if self.hold.take().is_some() {
            requests.push(Request::Rebuild);
        }
    }

    /// A press during a call was meant for the road, or else is a second one on Continue.
    pub fn release_early(&self, requests: &mut Requests) {
        match self.hold {
            Some(Hold::NewFork) => requests.push(Request::Open(Page::CheckIn)),
            _ => requests.play(Cue::Short),
        }
    }

    fn say(&mut self, context: &Context, call: &str, requests: &mut Requests) {
        self.last = context.now;
        requests.tell(call);
    }

    fn hold_lanes_back(&mut self, context: &Context, hold: Hold, requests: &mut Requests) {
        if context.profile.scans() {
            requests.push(Navigation::Clear);
            self.hold = context.rules().starts_highlighted().then_some(hold);
        }
    }
}

impl SteeringWidget {
    pub(super) fn update_calls(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let (context, calls) = (facts.context, &mut self.calls);
        if calls.is_owed && self.steering.fork.is_some() && !context.is_shell_open() {
            self.call_new_fork(facts, requests);
            return requests.push(Request::UpdateWidget);
        }
        let has_neared = self.steering.is_near_fork && !calls.was_near;
        calls.was_near = self.steering.is_near_fork;
        let is_telling = facts.quiet.messages.is_none() && context.profile.is_voiced();
        let is_driving = !is_listed(context) && calls.hold.is_none() && facts.held.press.is_none();
        if has_neared && is_telling && is_driving {
            calls.hold = Some(Hold::LongCall);
            requests.push(Request::Rebuild);
        }
        let waits = calls.hold.is_some() && context.is_in_play() && facts.held.press.is_none();
        let heard = if is_listed(context) { facts.quiet.messages } else { facts.quiet.all };
        calls.hold_ends = heard.filter(|_| waits).map(|at| at.max(calls.last + SHORTEST_CALL));
        if context.is_due(calls.hold_ends) {
            calls.end(requests);
            return requests.push(Request::UpdateWidget);
        }
        if context.is_in_play() && facts.turn.arrival.is_none() {
            calls.was_on_lane =
                calls.hold.is_none() && facts.layout.focused().is_some_and(|it| it.is_games_own());
        }
    }

    fn call_new_fork(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let (context, Some((_, call))) = (facts.context, &self.steering.fork) else { return };
        self.calls.is_owed = false;
        self.calls.say(context, call, requests);
        if !is_listed(context) || facts.turn.arrival.is_some() {
            return;
        }
        // A press that began on the road still means what it did there.
        let press = facts.held.press.filter(|_| context.rules().moves == Moves::ByClock);
        requests.push(match press {
            Some(_) => Request::ArriveMidPress,
            None => Request::Arrive(Arrival::Told),
        });
        requests.push(Navigation::PromptToScan);
        self.calls.hold_lanes_back(context, Hold::NewFork, requests);
        if let Some(press) = press {
            self.grip.claim(press, requests);
        }
    }

    /// Tells a player who comes back to the road what is ahead, and where the car is.
    pub(super) fn recall_road(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let (context, arrival) = (facts.context, facts.turn.arrival);
        if arrival == Some(Arrival::Told) {
            return;
        }
        self.calls.end(requests);
        if let Some((_, call)) = &self.steering.fork {
            let is_new = facts.turn.said.contains(call);
            if !is_new {
                self.calls.say(context, call, requests);
            }
            if !is_listed(context) && (context.profile.scans() || context.profile.is_voiced()) {
                self.calls.hold = Some(Hold::Return);
                requests.push(Request::Rebuild);
            } else if is_new || !self.calls.was_on_lane {
                // A second press would open Pause again, or pick a lane that has not been named.
                self.calls.hold_lanes_back(context, Hold::Return, requests);
            }
        }
        if self.steering.fork.is_some() || arrival == Some(Arrival::Return) {
            // The eye has the car itself.
            let said = self.lane_in_words(context);
            requests.push(Announcement::Captioned { said, shown: String::new() });
        }
    }

    pub(super) fn press_during_call(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        let is_passing = context.rules().moves == Moves::ByClock;
        match facts.held.press.filter(|press| press.switch == Switch::Select && is_passing) {
            // This press moves the highlight, so the player has taken the list up.
            None => self.calls.hold = None,
            Some(press) if self.calls.hold.is_some() && !context.is_shell_open() => {
                self.grip.claim(press, requests);
            }
            Some(_) => {}
        }
    }
}
