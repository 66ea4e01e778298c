//! Fills the time between two ticks, and comes to rest when no further tick comes.

use super::point::{point_of, scatter};
use crate::{Activity, Gain, Worker, World};
use curbcut::Millis;
use curbcut::map::Spot;
use curbcut_sketch::{DVec2, dvec2};

/// A tick at the starting speed.
const LONGEST_TICK: Millis = 1000;
/// A step outlasts its tick by this much, so that a late timer makes nobody stumble.
const SLACK: Millis = 40;
const GAIN_SHOWN: Millis = 1600;
/// Further than a boat goes in a tick, so whoever is this far behind has not walked there.
const LONGEST_STEP: f64 = 5.0;

/// A worker as they are seen.
#[derive(Clone, Copy)]
pub struct Figure {
    pub at: DVec2,
    pub faces_west: bool,
    from: DVec2,
    to: DVec2,
}

impl Figure {
    pub fn is_walking(&self) -> bool {
        self.at != self.to
    }
}

#[derive(Default)]
pub struct Motion {
    ticks: Option<u32>,
    ticked_at: Millis,
    /// When the steps that are under way began, and when they end.
    span: (Millis, Millis),
    drawn_at: Millis,
    /// Seconds for which the world has been seen to move. Whatever turns or swings goes by this.
    pub clock: f64,
    /// In the order of the world's workers.
    pub figures: Vec<Figure>,
    gains: Vec<(Gain, Millis)>,
}

impl Motion {
    pub fn follow(&mut self, world: &World, now: Millis, reduced_motion: bool) {
        self.advance(now);
        self.gains.retain(|&(_, came)| now.saturating_sub(came) < GAIN_SHOWN);
        let has_ticked = self.ticks.replace(world.ticks()).is_some_and(|old| old < world.ticks());
        if has_ticked {
            let period = now.saturating_sub(self.ticked_at).min(LONGEST_TICK);
            let length = if reduced_motion { 0 } else { period + SLACK };
            (self.ticked_at, self.span) = (now, (now, now + length));
            self.gains.extend(world.gains().iter().map(|&gain| (gain, now)));
        }
        self.figures.truncate(world.workers().len());
        for (index, worker) in world.workers().iter().enumerate() {
            let to = stance(worker, index);
            let fresh = Figure { at: to, faces_west: index % 2 == 1, from: to, to };
            match self.figures.get_mut(index) {
                None => self.figures.push(fresh),
                Some(figure) if has_ticked => set_off(figure, worker, to),
                Some(_) => {}
            }
        }
        self.advance(now);
    }

    /// Whether the last tick is still being played out.
    pub fn is_running(&self) -> bool {
        self.drawn_at < self.span.1
    }

    /// Each with how much of its time has gone, from 0 to 1.
    pub fn gains(&self) -> impl Iterator<Item = (Gain, f64)> {
        let age = |came: Millis| self.drawn_at.saturating_sub(came) as f64 / GAIN_SHOWN as f64;
        self.gains.iter().map(move |&(gain, came)| (gain, age(came)))
    }

    fn advance(&mut self, now: Millis) {
        let (start, end) = self.span;
        self.clock += now.min(end).saturating_sub(self.drawn_at) as f64 / 1000.0;
        self.drawn_at = now;
        for figure in &mut self.figures {
            let share = now.saturating_sub(start) as f64 / (end - start) as f64;
            figure.at = if now < end { figure.from.lerp(figure.to, share) } else { figure.to };
        }
    }
}

fn set_off(figure: &mut Figure, worker: &Worker, to: DVec2) {
    let is_near = (to.x - figure.at.x).abs().max((to.y - figure.at.y).abs()) < LONGEST_STEP;
    (figure.from, figure.to) = (if is_near { figure.at } else { to }, to);
    let east = match worker.job.filter(|_| is_at_work(worker)) {
        Some(job) => f64::from(job.x) - to.x,
        None => to.x - figure.from.x,
    };
    if east.abs() > 0.05 {
        figure.faces_west = east < 0.0;
    }
}

pub fn is_at_work(worker: &Worker) -> bool {
    matches!(worker.activity, Activity::Felling | Activity::Building | Activity::Working)
}

/// Each has a place of their own on a tile, so that a crowd can be seen. Work draws them near.
fn stance(worker: &Worker, index: usize) -> DVec2 {
    let aside = |salt| scatter(Spot::new(index as u32, 0), salt) - 0.5;
    let at = point_of(worker.spot);
    match worker.job.filter(|_| is_at_work(worker)) {
        Some(job) if job.x == worker.spot.x => {
            let side = if index.is_multiple_of(2) { 0.42 } else { -0.42 };
            at.lerp(point_of(job), 0.6) + dvec2(side, 0.1 + aside(1) * 0.2)
        }
        Some(job) => at.lerp(point_of(job), 0.45) + dvec2(aside(0) * 0.1, 0.1 + aside(1) * 0.3),
        None => at + dvec2(aside(0) * 0.7, 0.14 + aside(1) * 0.25),
    }
}
