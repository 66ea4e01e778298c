//! The named lines from a lie: a few that really differ.

use super::powers::{BANDS, planned};
use super::{Caddie, Power, best_of};
use crate::{Event, Obstacle, Shot, Square, Tile, compass};
use glam::Vec2;

/// How far the aim turns to either side of the way onward, in degrees.
pub(crate) const ARC: f32 = 96.0;
const STEP: f32 = 3.0;
const MOST_LINES: usize = 5;
/// The most where a straight putt would do.
const FEW_LINES: usize = 3;
/// Lines that are nearer than this, in degrees, look like one.
const LEAST_APART: f32 = 8.0;
/// From this near to the cup, nobody wants a trick shot.
const TAP_IN: f32 = 3.0;

/// What sets a line apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    AtCup,
    /// As far as can be seen along the way to the cup.
    Onward,
    Tunnel,
    Off(Obstacle),
    Slope,
    /// It touches nothing, and leaves a better lie.
    LayUp,
}

impl Kind {
    fn of(shot: &Shot) -> Self {
        let decisive = shot.events.iter().find_map(|event| match event {
            Event::Hit(obstacle) => Some(Self::Off(*obstacle)),
            Event::Slope => Some(Self::Slope),
            _ => None,
        });
        match shot.events.contains(&Event::Tunnel) {
            true => Self::Tunnel,
            false => decisive.unwrap_or(Self::LayUp),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub kind: Kind,
    pub angle: f32,
    pub powers: Vec<Power>,
}

impl Caddie {
    /// The middle of the arc.
    pub fn onward(&self, ball: Vec2) -> f32 {
        compass::degrees(self.route.landmark(&self.layout, ball) - ball).floor()
    }

    /// The straight line first, if it gains any ground, and then the others clockwise. Never empty.
    pub fn lines(&self, ball: Vec2) -> Vec<Line> {
        let onward = self.onward(ball);
        let line = |kind, angle| Line { kind, angle, powers: self.powers(ball, angle) };
        let (kind, angle) = self.straight_line(ball, onward);
        let mut lines = vec![line(kind, angle)];
        let cost_now = self.cost_of_lie(ball);
        let straight = best_of(&lines[0].powers);
        let is_plain_putt = straight.cost == 0.0 && straight.shot.events.is_empty();
        if is_plain_putt && cost_now < TAP_IN {
            return lines;
        }
        let most = if is_plain_putt { FEW_LINES } else { MOST_LINES };
        let is_new = |lines: &[Line], kind: Kind, angle: f32| {
            lines.iter().all(|it| it.kind != kind && (it.angle - angle).abs() >= LEAST_APART)
        };
        for (kind, angle, _) in self.survey(ball, onward) {
            let is_needless = is_plain_putt && kind == Kind::LayUp;
            if lines.len() < most && !is_needless && is_new(&lines, kind, angle) {
                let found = line(kind, angle);
                // A finer choice of power can change what the ball meets, and the name must hold.
                let best = planned(&found.powers);
                if best.cost < cost_now && Kind::of(&best.shot) == kind {
                    lines.push(found);
                }
            }
        }
        lines[1..].sort_by(|a, b| a.angle.total_cmp(&b.angle));
        if best_of(&lines[0].powers).cost >= cost_now {
            lines.remove(0);
        }
        if lines.is_empty() {
            lines.push(self.way_out(ball, onward));
        }
        lines
    }

    /// The least bad line from a lie where the survey found none that gains, as at a pond's edge.
    fn way_out(&self, ball: Vec2, onward: f32) -> Line {
        let at_step = |step: u32| {
            let angle = onward - ARC + 2.0 * STEP * step as f32;
            let powers = self.powers(ball, angle);
            Line { kind: Kind::of(&best_of(&powers).shot), angle, powers }
        };
        let cost = |line: &Line| best_of(&line.powers).cost;
        let lines = (1..=(ARC / STEP) as u32).map(at_step);
        lines.fold(at_step(0), |best, line| if cost(&line) < cost(&best) { line } else { best })
    }

    fn straight_line(&self, ball: Vec2, onward: f32) -> (Kind, f32) {
        let turn_to = |point: Vec2| match compass::degrees(point - ball) - onward {
            turn if turn > 180.0 => turn - 360.0,
            turn if turn < -180.0 => turn + 360.0,
            turn => turn,
        };
        let (cup, landmark) = (self.layout.cup(), self.route.landmark(&self.layout, ball));
        if self.has_dry_line(ball) && turn_to(cup).abs() <= ARC {
            return (Kind::AtCup, onward + turn_to(cup));
        }
        let is_mouth = self.layout.tile(Square::under(landmark)) == Tile::Tunnel;
        (if is_mouth { Kind::Tunnel } else { Kind::Onward }, onward + turn_to(landmark))
    }

    /// Angles across the arc that gain ground, the best first. Each is judged with its neighbours,
    /// so that a line which forgives a small error beats a fluke.
    fn survey(&self, ball: Vec2, onward: f32) -> Vec<(Kind, f32, f32)> {
        let cost_now = self.cost_of_lie(ball);
        let at_step = |step: u32| {
            let angle = onward - ARC + STEP * step as f32;
            let powers = BANDS.map(|(.., usual)| self.try_power(ball, angle, usual));
            let best = planned(&powers);
            (Kind::of(&best.shot), angle, best.planned_cost().min(cost_now))
        };
        let tried: Vec<_> = (0..=(2.0 * ARC / STEP) as u32).map(at_step).collect();
        let gains = tried.array_windows().filter(|[_, middle, _]| middle.2 < cost_now);
        let mut judged: Vec<_> = gains
            .map(|[before, (kind, angle, cost), after]| (*kind, *angle, before.2 + cost + after.2))
            .collect();
        judged.sort_by(|(.., a), (.., b)| a.total_cmp(b));
        judged
    }
}
