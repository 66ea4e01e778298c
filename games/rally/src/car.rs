//! How the car moves, in whole numbers.

use crate::{Control, LANES};

pub(crate) const LANE_WIDTH: i32 = 264;
pub(crate) const TOP_SPEED: i32 = 100;
pub(crate) const BOOST_SPEED: i32 = 135;
pub(crate) const FLIGHT: u32 = 56;
const TURN: i32 = 24;
/// A car that is steered on rests this long in each lane, so that letting go needs no timing.
const DETENT: u32 = 20;
/// For how many ticks a change of lane takes a quarter off the speed.
const SCRUB: u32 = 80;

/// What keeps the car in its lane until the next gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    Ice,
    Boost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Car {
    /// From the middle of the left lane.
    pub across: i32,
    pub along: i32,
    pub speed: i32,
    /// Which way it moved on the last tick: -1, 0 or 1.
    pub turning: i32,
    pub hold: Option<Hold>,
    /// For how many more gates its tyres are muddy.
    pub mud: u32,
    /// The ticks until it lands.
    pub airborne: u32,
    /// A speed that it cannot pass, and for how many more ticks.
    pub slowed: (i32, u32),
    picked: Option<usize>,
    resting: u32,
    scrub: u32,
}

impl Car {
    pub fn on_the_grid() -> Self {
        Self { across: LANE_WIDTH, ..Self::default() }
    }

    /// The nearest lane.
    pub fn lane(&self) -> usize {
        ((self.across + LANE_WIDTH / 2) / LANE_WIDTH) as usize
    }

    pub fn steer(&mut self, control: Control) {
        let (lane, from) = (self.lane(), self.across);
        let wheel = match control {
            _ if self.hold.is_some() => 0,
            Control::Left => -1,
            Control::Right => 1,
            Control::Pick(_) | Control::Straight => 0,
        };
        if let Control::Pick(lane) = control {
            self.picked = Some(lane.min(LANES - 1));
        }
        if wheel == 0 {
            let goal = self.picked.unwrap_or(lane) as i32 * LANE_WIDTH;
            self.across += (goal - from).signum() * TURN;
            self.resting = 0;
        } else if self.resting > 0 {
            self.resting -= 1;
        } else {
            self.across = (from + wheel * TURN).clamp(0, (LANES as i32 - 1) * LANE_WIDTH);
            self.picked = None;
            let has_arrived = self.across != from && self.across % LANE_WIDTH == 0;
            self.resting = if has_arrived { DETENT } else { 0 };
        }
        self.turning = (self.across - from).signum();
        if self.lane() != lane && self.speed > 0 {
            self.scrub += SCRUB;
        }
    }

    pub fn drive(&mut self) {
        let mut goal = if self.hold == Some(Hold::Boost) { BOOST_SPEED } else { TOP_SPEED };
        if self.mud > 0 {
            goal = goal * 92 / 100;
        }
        // The scrub waits its turn, so that a change of lane costs the same whenever it is made.
        if self.slowed.1 > 0 {
            self.slowed.1 -= 1;
            goal = self.slowed.0;
        } else if self.scrub > 0 {
            self.scrub -= 1;
            goal -= TOP_SPEED / 4;
        }
        self.speed += (goal - self.speed).clamp(-2, 2);
        self.along += self.speed;
        self.airborne = self.airborne.saturating_sub(1);
    }

    /// Drops at once to this speed, and stays there for so many ticks.
    pub fn slow_to(&mut self, speed: i32, ticks: u32) {
        (self.speed, self.slowed) = (self.speed.min(speed), (speed, ticks));
    }
}
