//! Where things are, some time after a turn.
//!
//! A pose depends on the last turn alone, so a new turn can never wait behind an old one.

use crate::grid::{point_of, step};
use curbcut::Direction;
use curbcut_sketch::DVec2;
use curbcut_sokoban::{Round, Tile};

/// Durations, in milliseconds.
const STEP: f64 = 90.0;
const FURTHER_STEP: f64 = 55.0;
const LONGEST_WALK: f64 = 440.0;
const BUMP: f64 = 130.0;
const GLOW: f64 = 420.0;
const CELEBRATION: f64 = 1500.0;
/// About one frame, so that the first frame of a turn already shows it.
const HEAD_START: f64 = 16.0;

/// How far a bump carries the keeper, in cells.
const NUDGE: f64 = 0.12;

/// One moment of a turn. Each share runs from 0 to 1, and rests at 1.
pub struct Pose {
    pub keeper: DVec2,
    pub facing: Direction,
    /// The swing of the legs, from -1 to 1.
    pub stride: f64,
    /// The share of the walk that is done.
    pub walked: f64,
    /// The share of its cell that the pushed crate has crossed.
    pub slid: f64,
    /// The share of that crate's glow that is over.
    pub glowed: f64,
    /// The share of the celebration that is over; `None` until the level is solved.
    pub celebrated: Option<f64>,
}

impl Pose {
    /// The pose `elapsed` milliseconds after the round's last turn. If the board `scrolled` with a
    /// single step, the keeper is already where the eye is, and a glide would only jerk them back.
    pub fn new(round: &Round, facing: Direction, elapsed: f64, scrolled: bool) -> Self {
        let (motion, elapsed) = (round.motion(), elapsed + HEAD_START);
        let mut pose = Self {
            keeper: point_of(round.player()),
            facing,
            stride: 0.0,
            walked: 1.0,
            slid: 1.0,
            glowed: 1.0,
            celebrated: None,
        };
        let steps = motion.trail.len().saturating_sub(1) as f64;
        let mut walk = 0.0;
        if motion.bumped {
            pose.walked = share(elapsed / BUMP);
            pose.keeper += step(facing) * NUDGE * arch(pose.walked);
        } else if steps > 1.0 || steps > 0.0 && !scrolled {
            walk = (STEP + (steps - 1.0) * FURTHER_STEP).min(LONGEST_WALK);
            pose.follow_trail(round, steps, share(elapsed / walk));
        }
        if motion.pushed.is_some_and(|cell| cell.tile(round.level()) == Tile::Goal) {
            pose.glowed = share((elapsed - walk) / GLOW);
        }
        pose.celebrated = round.is_solved().then(|| share((elapsed - walk) / CELEBRATION));
        pose
    }

    fn follow_trail(&mut self, round: &Round, steps: f64, walked: f64) {
        let (trail, travelled) = (&round.motion().trail, steps * ease_out(walked));
        let (done, part) = (travelled as usize, travelled - travelled.floor());
        let Some(&[from, to]) = trail.get(done..done + 2) else { return };
        self.walked = walked;
        self.keeper = point_of(from).lerp(point_of(to), part);
        self.facing =
            Direction::ALL.into_iter().find(|&way| from.toward(way) == to).unwrap_or(self.facing);
        let leads_left = (from.x ^ from.y) & 1 == 0;
        self.stride = if leads_left { -arch(part) } else { arch(part) };
        self.slid = share(travelled - (steps - 1.0));
    }

    pub fn is_moving(&self) -> bool {
        self.walked < 1.0 || self.glowed < 1.0 || self.celebrated.is_some_and(|share| share < 1.0)
    }
}

/// Holds a value between 0 and 1.
pub fn share(value: f64) -> f64 {
    value.clamp(0.0, 1.0)
}

pub fn ease_out(share: f64) -> f64 {
    share * (2.0 - share)
}

/// Rises from 0 to 1 and falls back.
pub fn arch(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}
