//! A round under way. Its strokes are all that is saved: playing them again gives the rest.

use crate::caddie::{Caddie, Kind, Line, Power, best_of};
use crate::{Ball, Course, Ending, Event, Hole, Shot, Stroke};
use glam::Vec2;
use std::sync::Arc;

/// Outside no-fail play, a hole ends this many strokes over par.
const MOST_OVER_PAR: u32 = 3;
/// How long the ball is watched after it has stopped, dropped or sunk.
const SETTLING_TICKS: u32 = 30;

/// What the player is doing with the ball.
#[derive(Clone, Debug)]
pub(crate) enum Phase {
    Aiming,
    Charging { angle: f32, powers: Arc<Vec<Power>> },
    Rolling { stroke: Stroke, ball: Ball, ticks: u32, settled: u32 },
}

/// A stroke that has come to its end.
#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub stroke: Stroke,
    pub shot: Shot,
}

/// What came of a tick.
pub(crate) enum Roll {
    Quiet,
    Met(Event),
    Ended(Ending),
    /// The stroke is now the last of those played.
    Over,
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// Its own copy, so that editing the course does not disturb it.
    pub course: Arc<Course>,
    /// Of the holes before this one.
    pub scores: Vec<u32>,
    pub played: Vec<Played>,
    /// The strokes that a restart took back, for Undo to restore.
    pub restarted: Vec<Stroke>,
    pub phase: Phase,
    pub caddie: Arc<Caddie>,
    /// For the present lie.
    pub lines: Arc<Vec<Line>>,
    pub onward: f32,
}

impl Round {
    /// At the hole after those that `scores` has, with these strokes played.
    pub fn new(course: Arc<Course>, mut scores: Vec<u32>, strokes: &[Stroke]) -> Self {
        scores.truncate(course.holes.len() - 1);
        let mut round = Self {
            caddie: Arc::new(Caddie::new(&course.holes[scores.len()].layout)),
            course,
            scores,
            played: Vec::new(),
            restarted: Vec::new(),
            phase: Phase::Aiming,
            lines: Arc::default(),
            onward: 0.0,
        };
        round.replay(strokes);
        round
    }

    pub fn hole(&self) -> &Hole {
        &self.course.holes[self.scores.len()]
    }

    pub fn par(&self) -> u32 {
        self.hole().par.unwrap_or_default()
    }

    pub fn is_last_hole(&self) -> bool {
        self.scores.len() + 1 == self.course.holes.len()
    }

    pub fn is_untouched(&self) -> bool {
        self.scores.is_empty() && !self.can_undo()
    }

    pub fn is_holed(&self) -> bool {
        self.played.last().is_some_and(|last| last.shot.ending == Ending::Holed)
    }

    /// Where the ball is played from. A ball that sinks goes back to where it lay.
    pub fn lie(&self) -> Vec2 {
        let dry = self.played.iter().rfind(|played| played.shot.ending != Ending::Sunk);
        dry.map_or_else(|| self.hole().layout.tee(), |played| played.shot.at)
    }

    /// With a penalty for each that sank.
    pub fn strokes(&self) -> u32 {
        self.played.iter().map(|played| 1 + u32::from(played.shot.ending == Ending::Sunk)).sum()
    }

    pub fn limit(&self) -> u32 {
        self.par() + MOST_OVER_PAR
    }

    /// This hole's score, once it is over. A ball that is picked up scores one past the limit.
    pub fn score(&self, no_fail: bool) -> Option<u32> {
        match self.phase {
            Phase::Aiming if self.is_holed() => Some(self.strokes()),
            Phase::Aiming if !no_fail && self.strokes() >= self.limit() => Some(self.limit() + 1),
            _ => None,
        }
    }

    /// The scores of all the holes that are over.
    pub fn card(&self, no_fail: bool) -> Vec<u32> {
        self.scores.iter().copied().chain(self.score(no_fail)).collect()
    }

    pub fn history(&self) -> Vec<Stroke> {
        self.played.iter().map(|played| played.stroke).collect()
    }

    fn replay(&mut self, strokes: &[Stroke]) {
        self.played.clear();
        for &stroke in strokes {
            if !self.is_holed() {
                self.record(stroke);
            }
        }
        self.address_ball();
    }

    fn record(&mut self, stroke: Stroke) {
        let shot = Shot::play(&self.caddie.layout, self.lie(), stroke);
        self.played.push(Played { stroke, shot });
    }

    fn address_ball(&mut self) {
        self.phase = Phase::Aiming;
        if !self.is_holed() {
            self.lines = Arc::new(self.caddie.lines(self.lie()));
            self.onward = self.caddie.onward(self.lie());
        }
    }

    pub fn aim(&mut self, angle: f32) {
        let angle = Stroke::new(angle, 0.0).angle();
        let powers =
            Arc::new(self.caddie.offer(self.lie(), &self.caddie.powers(self.lie(), angle)));
        self.phase = Phase::Charging { angle, powers };
    }

    /// The line for a player who wants no decision: the straight one, if that gains any ground.
    pub fn steady_line(&self) -> &Line {
        let cost = |line: &&Line| best_of(&line.powers).cost;
        match self.lines[0].kind {
            Kind::AtCup | Kind::Onward | Kind::Tunnel => &self.lines[0],
            _ => self
                .lines
                .iter()
                .min_by(|a, b| cost(a).total_cmp(&cost(b)))
                .unwrap_or(&self.lines[0]),
        }
    }

    pub fn is_steady(&self, angle: f32) -> bool {
        Stroke::new(angle, 0.0) == Stroke::new(self.steady_line().angle, 0.0)
    }

    /// Of the powers that are offered for a line, the one that the advice is about.
    pub fn advised<'a>(&self, angle: f32, powers: &'a [Power]) -> &'a Power {
        match self.is_steady(angle) {
            true => self.caddie.steadiest(self.lie(), powers),
            false => best_of(powers),
        }
    }

    pub fn advised_for(&self, line: &Line) -> Power {
        self.advised(line.angle, &self.caddie.offer(self.lie(), &line.powers)).clone()
    }

    pub fn strike(&mut self, stroke: Stroke) {
        let ball = Ball::struck(&self.caddie.layout, self.lie(), stroke);
        self.phase = Phase::Rolling { stroke, ball, ticks: 0, settled: 0 };
    }

    pub fn tick(&mut self) -> Roll {
        let Phase::Rolling { stroke, ball, ticks, settled } = &mut self.phase else {
            return Roll::Quiet;
        };
        *ticks += 1;
        if ball.ending.is_none() {
            let event = ball.tick(&self.caddie.layout);
            return ball.ending.map(Roll::Ended).or(event.map(Roll::Met)).unwrap_or(Roll::Quiet);
        }
        *settled += 1;
        if *settled < SETTLING_TICKS {
            return Roll::Quiet;
        }
        let stroke = *stroke;
        self.record(stroke);
        self.restarted.clear();
        self.address_ball();
        Roll::Over
    }

    /// The ball, and how far it has settled, from 0 to 1.
    pub fn ball(&self) -> (Vec2, Option<Ending>, f32) {
        match self.phase {
            Phase::Rolling { ball, settled, .. } => {
                (ball.at, ball.ending, settled as f32 / SETTLING_TICKS as f32)
            }
            _ => (self.lie(), self.is_holed().then_some(Ending::Holed), 1.0),
        }
    }

    pub fn can_undo(&self) -> bool {
        let is_rolling = matches!(self.phase, Phase::Rolling { .. });
        is_rolling || !self.played.is_empty() || !self.restarted.is_empty()
    }

    /// Takes back the stroke that is rolling, or else the last one, or else a restart.
    pub fn undo(&mut self) {
        if matches!(self.phase, Phase::Rolling { .. }) {
            self.phase = Phase::Aiming;
        } else if self.played.pop().is_some() {
            self.address_ball();
        } else {
            let restored = std::mem::take(&mut self.restarted);
            self.replay(&restored);
        }
    }

    pub fn restart(&mut self) {
        if !self.played.is_empty() {
            self.restarted = self.history();
        }
        self.replay(&[]);
    }
}
