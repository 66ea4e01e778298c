//! What a site yields, and when a workplace works.

use super::{BATCH_TICKS, FULL_STORE, Plot, World};
use crate::kinds::*;
use crate::terrain::{around, steps_between};
use crate::{Craft, Design, Good, Stock};
use curbcut::map::{KindId, Spot};

/// How much a mine or a smithy uses for one batch.
pub const INPUT: u32 = 2;
const KEEP_BEDS: u32 = 2;

/// Why a workplace is idle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hitch {
    NoWorker,
    Lacks(Good),
    StoreFull,
}

/// A batch's amount, as an amount for each minute at the starting speed.
pub fn per_minute(batch: u32) -> u32 {
    batch * 60 / BATCH_TICKS
}

impl World {
    /// How much a workplace here makes in a batch; 0 for any other building.
    pub fn batch(&self, design: &Design, spot: Spot) -> u32 {
        let near = self.merit(design, spot);
        let of_site = match design.kind {
            WOODCUTTER => 3 + (near / 7).min(2),
            QUARRY => 2 + (near / 4).min(3),
            FARM => 2 + (near / 6).min(3) + 2 * u32::from(self.is_served(spot, WINDMILL)),
            FISHERY => 2 + near / 4,
            MINE => 2 + (near / 2).min(2),
            SMITHY => 1 + near.min(1),
            _ => 0,
        };
        of_site + self.crafts.iter().map(|craft| craft.bonus(design.kind)).sum::<u32>()
    }

    /// How many tiles near this site make it a good one.
    pub(super) fn merit(&self, design: &Design, spot: Spot) -> u32 {
        let (kinds, reach) = design.likes().unwrap_or_default();
        around(spot, reach.into()).filter(|&near| kinds.contains(&self.tile(near).kind())).count()
            as u32
    }

    /// How many workers a home here houses.
    pub(crate) fn beds(&self, design: &Design, spot: Spot) -> u32 {
        let extra = || u32::from(self.is_served(spot, WELL)) + u32::from(self.knows(Craft::Lofts));
        if design.beds == 0 { 0 } else { design.beds + extra() }
    }

    /// Whether a finished well or windmill is within 2 tiles.
    fn is_served(&self, spot: Spot, kind: KindId) -> bool {
        self.plots_of(kind).any(|plot| plot.is_built && steps_between(plot.spot, spot) <= 2)
    }

    /// The workers that the keep and these homes house.
    pub(super) fn housed(&self, counts: impl Fn(&Plot) -> bool) -> u32 {
        let homes = self.plots.iter().filter(|plot| counts(plot));
        KEEP_BEDS + homes.map(|plot| self.beds(plot.design, plot.spot)).sum::<u32>()
    }

    /// The workplaces for a good, finished or not.
    pub(super) fn makers(&self, good: Good) -> impl Iterator<Item = &Plot> {
        self.plots.iter().filter(move |plot| plot.design.makes == Some(good))
    }

    /// What is missing from this amount, with the inputs that making it will use.
    pub(super) fn shortfall(&self, mut wanted: Stock) -> Stock {
        for (good, input) in [(Good::Tools, Good::Iron), (Good::Iron, Good::Food)] {
            let batch = self.makers(good).map(|plot| self.batch(plot.design, plot.spot)).max();
            let missing = wanted[good].saturating_sub(self.stock[good]);
            wanted[input] += INPUT * missing.div_ceil(batch.unwrap_or(1));
        }
        wanted.less(self.stock)
    }

    /// Why the workplace here is idle, if it is.
    pub(crate) fn hitch(&self, spot: Spot) -> Option<Hitch> {
        let design = self.plot(spot).filter(|plot| plot.is_built)?.design;
        let good = design.makes?;
        if !self.workers.iter().any(|worker| worker.job == Some(spot)) {
            return Some(Hitch::NoWorker);
        } else if self.stock[good] >= FULL_STORE {
            return Some(Hitch::StoreFull);
        }
        // What the goal needs is used only to make something else that the goal needs.
        let (input, wanted) = (design.takes?, self.goal_price());
        let kept = if self.shortfall(wanted)[good] > 0 { 0 } else { wanted[input] };
        (self.stock[input] < kept + INPUT).then_some(Hitch::Lacks(input))
    }
}
