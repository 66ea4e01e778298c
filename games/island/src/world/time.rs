//! One tick of the world.

use super::{Activity, BATCH_TICKS, FELLING_TICKS, GROWING_TICKS, Gain, INPUT, Worker, World};
use crate::kinds::*;
use crate::{Craft, Design, Good, ISLANDS};
use curbcut::map::Spot;

/// Something that happened by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Felled {
        was_last: bool,
    },
    Built(&'static Design, Spot),
    /// A goal was met, and this is its id.
    GoalMet(&'static str),
}

impl World {
    /// Whether another tick would change anything.
    pub fn is_under_way(&self) -> bool {
        let is_busy = |worker: &Worker| {
            worker.activity != Activity::Resting
                || self.destination(worker).is_some()
                || worker.job.is_some_and(|job| self.tile(job).note() != Some(IDLE))
        };
        !self.saplings.is_empty() || self.workers.iter().any(is_busy) || self.is_goal_met()
    }

    pub(crate) fn tick(&mut self) -> Vec<Event> {
        self.ticks = self.ticks.saturating_add(1);
        self.gains.clear();
        self.grow();
        let mut events = Vec::new();
        for index in 0..self.workers.len() {
            let worker = Worker { before: self.workers[index].spot, ..self.workers[index] };
            self.workers[index] = match (self.destination(&worker), worker.job) {
                (Some(_), _) => self.travel(worker),
                (None, Some(job)) => Worker { activity: self.work(job, &mut events), ..worker },
                (None, None) => Worker { activity: Activity::Resting, ..worker },
            };
        }
        let door = events.iter().find_map(|event| match event {
            Event::Built(_, spot) => Some(*spot),
            _ => None,
        });
        if !events.is_empty() {
            self.settle(door.unwrap_or(ISLANDS[0].1));
        }
        events.extend(self.pass_goals().map(Event::GoalMet));
        self.note_idle_workplaces();
        events
    }

    fn grow(&mut self) {
        for (spot, age) in std::mem::take(&mut self.saplings) {
            if age + 1 < GROWING_TICKS {
                self.saplings.push((spot, age + 1));
            } else {
                self.set_content(spot, Some(TREE), None);
            }
        }
    }

    fn work(&mut self, job: Spot, events: &mut Vec<Event>) -> Activity {
        if let Some(index) = self.marks.iter().position(|&(spot, _)| spot == job) {
            events.extend(self.fell(index));
            return Activity::Felling;
        }
        match self.plots.iter().position(|plot| plot.spot == job) {
            Some(index) if !self.plots[index].is_built => {
                events.extend(self.raise(index));
                Activity::Building
            }
            Some(index) if self.hitch(job).is_none() => {
                self.produce(index);
                Activity::Working
            }
            _ => Activity::Resting,
        }
    }

    fn fell(&mut self, mark: usize) -> Option<Event> {
        self.marks[mark].1 += 1;
        if self.marks[mark].1 < FELLING_TICKS {
            return None;
        }
        let (spot, _) = self.marks.remove(mark);
        self.set_content(spot, Some(SAPLING), None);
        self.saplings.push((spot, 0));
        self.felled = self.felled.saturating_add(1);
        self.gain(spot, Good::Wood, self.wood_per_tree());
        Some(Event::Felled { was_last: self.marks.is_empty() })
    }

    fn raise(&mut self, plot: usize) -> Option<Event> {
        let pace = if self.knows(Craft::Cranes) { 2 } else { 1 };
        let plot = &mut self.plots[plot];
        plot.work += pace;
        if plot.work < plot.design.work {
            return None;
        }
        (plot.is_built, plot.work) = (true, 0);
        Some(Event::Built(plot.design, plot.spot))
    }

    fn produce(&mut self, plot: usize) {
        let plot = &mut self.plots[plot];
        plot.work = (plot.work + 1) % BATCH_TICKS;
        let (design, spot) = (plot.design, plot.spot);
        if let (0, Some(good)) = (plot.work, design.makes) {
            if let Some(input) = design.takes {
                self.stock[input] -= INPUT;
            }
            self.gain(spot, good, self.batch(design, spot));
        }
    }

    fn gain(&mut self, spot: Spot, good: Good, amount: u32) {
        self.stock[good] += amount;
        self.gains.push(Gain { spot, good, amount });
    }
}
