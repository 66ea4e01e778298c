//! The one thing to do next. Following it finishes the game from any state.

use super::goals::Task;
use super::{World, per_minute};
use crate::designs::design;
use crate::kinds::*;
use crate::{Design, Good, ISLANDS, Stock, terrain};
use curbcut::map::Spot;

/// A wait of more seconds than this is worth another workplace.
const PATIENCE: u32 = 75;
/// Advice stops at this many workplaces for one good, though the player need not.
const ENOUGH: usize = 3;

/// Something for the player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Mark this many more trees on the first island.
    Chop(u32),
    /// Place this building, which can be paid for, on this island.
    Build(&'static Design, u16),
    /// Let time pass, until this building can be paid for.
    SaveFor(&'static Design),
    /// Let time pass.
    Wait,
}

impl World {
    /// What would bring the goal nearer; `None` once all are met.
    pub fn next_step(&self) -> Option<Step> {
        Some(match (self.task()?, self.goal_building()) {
            (Task::Fell(trees), _) => self.chop_step(trees.saturating_sub(self.felled)),
            (_, Some(design)) => self.step_to_build(design),
            (_, None) => self.step_to_gather(self.goal_price()).unwrap_or(Step::Wait),
        })
    }

    /// The island for the next step, if that is an order, for a player whose cursor is on `here`.
    pub(crate) fn island_of_step(&self, here: Option<u16>) -> Option<u16> {
        match self.next_step()? {
            Step::Chop(_) => Some(0),
            Step::Build(design, best) => {
                // A home is as good on one island as on another.
                let will_do =
                    |&it: &u16| design.beds > 0 && self.sites(design, it).next().is_some();
                Some(here.filter(will_do).unwrap_or(best))
            }
            Step::SaveFor(_) | Step::Wait => None,
        }
    }

    /// Where the next step is best taken, or while it is to wait, what is being waited for.
    pub(crate) fn place_of_step(&self, here: Option<u16>) -> Option<Spot> {
        let site = self.plots.iter().find(|plot| !plot.is_built).map(|plot| plot.spot);
        match self.next_step()? {
            Step::Chop(_) => self
                .unmarked_trees()
                .min_by_key(|&tree| terrain::squared_distance(tree, ISLANDS[0].1)),
            Step::Build(design, _) => self.best_site(design, self.island_of_step(here)?),
            Step::SaveFor(_) | Step::Wait => site.or(self.marks.first().map(|&(spot, _)| spot)),
        }
    }

    fn unmarked_trees(&self) -> impl Iterator<Item = Spot> {
        terrain::spots_of(0)
            .filter(|&spot| self.tile(spot).kind() == TREE && self.tile(spot).note().is_none())
    }

    fn chop_step(&self, trees: u32) -> Step {
        let wanted = (trees as usize).saturating_sub(self.marks.len());
        match self.unmarked_trees().take(wanted).count() {
            0 => Step::Wait,
            trees => Step::Chop(trees as u32),
        }
    }

    fn step_to_build(&self, wanted: &'static Design) -> Step {
        if wanted.kind == MINE && !self.is_open(1) {
            let is_coming = self.standing(HARBOUR) > 0;
            return if is_coming { Step::Wait } else { self.step_to_build(design(HARBOUR)) };
        }
        let price = self.price(wanted).unwrap_or_default();
        match price.less(self.stock) {
            missing if missing.total() == 0 => self.order(wanted).unwrap_or(Step::Wait),
            missing if wanted.kind == WOODCUTTER => {
                self.chop_step(missing[Good::Wood].div_ceil(self.wood_per_tree()))
            }
            _ => self.step_to_gather(price).unwrap_or(Step::SaveFor(wanted)),
        }
    }

    /// Every good needs a workplace and a worker, and after that it is a matter of speed.
    fn step_to_gather(&self, wanted: Stock) -> Option<Step> {
        let missing = self.shortfall(wanted);
        if let Some(good) = missing.goods().find(|&good| self.makers(good).next().is_none()) {
            return Some(self.step_to_build(maker(good)));
        }
        // Wood is staffed first, so the wood for a cottage never waits on a cottage.
        let trades = Good::ALL.into_iter().filter(|&good| self.makers(good).next().is_some());

        if trades.skip(self.housed(|_| true) as usize).any(|good| missing[good] > 0) {
            return Some(self.step_to_build(design(COTTAGE)));
        }
        self.step_to_hurry(missing)
    }

    /// Another workplace for the slowest good, or a home for its worker, if it can be paid for now.
    fn step_to_hurry(&self, missing: Stock) -> Option<Step> {
        let seconds = |good: Good| {
            let batches = self.makers(good).map(|plot| self.batch(plot.design, plot.spot));
            missing[good] * 60 / per_minute(batches.sum())
        };
        let is_fed = |good: Good| maker(good).takes.is_none_or(|input| missing[input] == 0);
        let can_grow = |&good: &Good| self.makers(good).count() < ENOUGH && is_fed(good);
        let slow = missing.goods().filter(|&good| seconds(good) > PATIENCE).filter(can_grow);
        let slowest = slow.max_by_key(|&good| seconds(good));
        let posts = self.plots.iter().filter(|plot| plot.design.makes.is_some()).count();
        let wants_hands = posts + usize::from(slowest.is_some()) > self.housed(|_| true) as usize;
        if wants_hands && missing.total() > 0 {
            // Not a longhouse, whose food a mine could eat before the player has acted.
            return self.order(design(COTTAGE));
        }
        let good = slowest?;
        self.order(maker(good))
            .or_else(|| self.order(design(FISHERY)).filter(|_| good == Good::Food))
    }

    fn order(&self, design: &'static Design) -> Option<Step> {
        self.afford(design).ok()?;
        Some(Step::Build(design, self.island_for(design)?))
    }
}

fn maker(good: Good) -> &'static Design {
    design([WOODCUTTER, QUARRY, FARM, MINE, SMITHY][good as usize])
}
