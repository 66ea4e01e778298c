//! The goals, in order. One that has been met stays met.

use super::{Step, World};
use crate::designs::design;
use crate::kinds::*;
use crate::terrain::islands;
use crate::{Design, Good, Stock};
use curbcut::Catalogue;
use curbcut::map::KindId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Fell(u32),
    House(u32),
    /// Have this many finished.
    Build(KindId, u32),
    /// Have this much at once, on the middle difficulty. It is then used up.
    Store(Good, u32),
}

/// Each task, and its id in the language files.
const GOALS: [(Task, &str); 12] = [
    (Task::Fell(3), "fell"),
    (Task::Build(WOODCUTTER, 1), "woodcutter"),
    (Task::House(4), "house"),
    (Task::Build(QUARRY, 1), "quarry"),
    (Task::Store(Good::Food, 20), "voyage"),
    (Task::Build(HARBOUR, 1), "harbour"),
    (Task::Store(Good::Tools, 12), "tools"),
    (Task::Build(LIGHTHOUSE, 1), "lighthouse"),
    (Task::Build(HARBOUR, 2), "second-harbour"),
    (Task::Store(Good::Food, 160), "feast"),
    (Task::Build(LIGHTHOUSE, 2), "second-lighthouse"),
    (Task::Build(LIGHTHOUSE, 3), "last-lighthouse"),
];

/// What the player is working towards.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    /// Its place, from 1.
    pub number: usize,
    /// How many goals there are.
    pub count: usize,
    /// How near it is, from 0 to 1.
    pub progress: f32,
    id: &'static str,
    /// How many it asks for.
    amount: u32,
}

impl Goal {
    /// A few words, such as "Build a harbour".
    pub fn text(&self, words: &Catalogue) -> String {
        words.fill(&format!("goal-{}", self.id), &[("count", &self.amount)])
    }

    /// "Goal 6 of 12".
    pub fn stage(&self, words: &Catalogue) -> String {
        words.fill("stage", &[("number", &self.number), ("total", &self.count)])
    }
}

/// How the goal at hand stands.
pub(crate) enum Standing {
    /// The player has this many of what it counts.
    Has(u32),
    Short(Stock),
    /// Its building is this many percent built.
    Built(&'static Design, u32),
}

impl World {
    pub(crate) const GOAL_COUNT: usize = GOALS.len();

    /// The goal at hand; `None` once all are met.
    pub fn goal(&self) -> Option<Goal> {
        let (done, all) = self.tally()?;
        let id = GOALS[self.goals_done].1;
        let progress = match self.task()? {
            Task::Build(kind, _) => self.building_progress(kind),
            _ => done.min(all) as f32 / all as f32,
        };
        Some(Goal { number: self.goals_done + 1, count: GOALS.len(), progress, id, amount: all })
    }

    /// Whether every goal has been met.
    pub fn is_finished(&self) -> bool {
        self.goals_done == GOALS.len()
    }

    pub(super) fn task(&self) -> Option<Task> {
        Some(match GOALS.get(self.goals_done)?.0 {
            Task::Store(good, amount) => Task::Store(good, self.difficulty.scale(amount)),
            task => task,
        })
    }

    /// How many the player has of what the goal counts, and how many it asks for.
    fn tally(&self) -> Option<(u32, u32)> {
        Some(match self.task()? {
            Task::Fell(trees) => (self.felled, trees),
            Task::House(workers) => (self.workers.len() as u32, workers),
            Task::Build(kind, count) => (self.built(kind), count),
            Task::Store(good, amount) => (self.stock[good], amount),
        })
    }

    pub(crate) fn standing_of_goal(&self) -> Option<Standing> {
        let Task::Build(kind, _) = self.task()? else {
            return self.tally().map(|(done, _)| Standing::Has(done));
        };
        let missing = self.goal_price().less(self.stock);
        match self.plots_of(kind).find(|plot| !plot.is_built) {
            // The next step says as much.
            _ if self.next_step() == Some(Step::SaveFor(design(kind))) => None,
            _ if missing.total() > 0 => Some(Standing::Short(missing)),
            Some(site) => Some(Standing::Built(site.design, site.work * 100 / site.design.work)),
            None => None,
        }
    }

    /// Gathering the goods counts for three quarters, and building for the rest.
    fn building_progress(&self, kind: KindId) -> f32 {
        let price = self.goal_price();
        if price.total() > 0 {
            return 0.75 * (1.0 - price.less(self.stock).total() as f32 / price.total() as f32);
        }
        let site = self.plots_of(kind).find(|plot| !plot.is_built);
        0.75 + 0.25 * site.and_then(|site| self.progress(site.spot)).unwrap_or(0.0)
    }

    /// What has yet to be ordered for the goal.
    pub(super) fn goal_building(&self) -> Option<&'static Design> {
        let has_room = |island| self.ban(design(LIGHTHOUSE), island).is_none();
        match self.task()? {
            Task::House(workers) if self.housed(|_| true) < workers => Some(design(COTTAGE)),
            Task::Build(kind, count) if self.standing(kind) >= count => None,
            // Someone who has removed a harbour needs it back.
            Task::Build(LIGHTHOUSE, _) if !islands().any(has_room) => {
                (self.standing(HARBOUR) == self.built(HARBOUR)).then(|| design(HARBOUR))
            }
            Task::Build(kind, _) => Some(design(kind)),
            _ => None,
        }
    }

    /// Each harbour and lighthouse waits for its own goal, so that the story is told in order.
    pub(super) fn goal_that_unlocks(&self, design: &Design) -> Option<usize> {
        let task = Task::Build(design.kind, self.standing(design.kind) + 1);
        let index = GOALS.iter().position(|goal| goal.0 == task)?;
        (matches!(design.kind, HARBOUR | LIGHTHOUSE) && index > self.goals_done)
            .then_some(index + 1)
    }

    /// The goods that the goal still calls for.
    pub fn goal_price(&self) -> Stock {
        match self.task() {
            Some(Task::Store(good, amount)) => Stock::of(good, amount),
            _ => self.goal_building().and_then(|design| self.price(design)).unwrap_or_default(),
        }
    }

    pub(super) fn is_goal_met(&self) -> bool {
        self.tally().is_some_and(|(done, all)| done >= all)
    }

    /// Moves past every goal that is met. Returns the id of the last of them.
    pub(super) fn pass_goals(&mut self) -> Option<&'static str> {
        let mut met = None;
        while self.is_goal_met() {
            met = Some(GOALS[self.goals_done].1);
            self.stock = self.stock.less(self.goal_price());
            self.goals_done += 1;
            self.last_day = self.is_finished().then(|| self.day());
        }
        met
    }
}
