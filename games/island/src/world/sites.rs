//! Where each building may go, and what it would cost.

use super::{Refusal, World};
use crate::kinds::*;
use crate::terrain::{self, islands};
use crate::{Design, ISLANDS, Stock};
use curbcut::Item;
use curbcut::map::{Building, KindId, Rule, Spot};
use std::cmp::Reverse;

/// Gives a rule the words that are spoken where it is broken.
type Reason<'a> = &'a dyn Fn(Refusal) -> String;
/// For rules that are only tested, and never spoken.
const UNSPOKEN: Reason<'static> = &|_| String::new();

impl World {
    /// All that a building asks of its site, each with the refusal that it gives.
    pub(crate) fn rules(&self, design: &Design, reason: Reason<'_>) -> Vec<(Refusal, Rule)> {
        let allowed = |refusal: Refusal| {
            let open =
                Vec::from_iter(islands().filter(|&it| self.ban(design, it) != Some(refusal)));
            (refusal, Rule::in_regions(&open, &reason(refusal)))
        };
        let bans = [Refusal::Closed, Refusal::Taken(design.kind)].map(allowed);
        bans.into_iter().chain(site_rules(design, reason)).collect()
    }

    /// Why it cannot go here, if it cannot.
    pub(super) fn obstacle(&self, design: &Design, spot: Spot) -> Option<Refusal> {
        self.rules(design, UNSPOKEN).into_iter().find_map(|rule| {
            let refusal = rule.0;
            building_with([rule]).obstacle(&self.tiles, spot).map(|_| refusal)
        })
    }

    /// Whether the ground and its surroundings suit it, open or not.
    pub(crate) fn suits(&self, design: &Design, spot: Spot) -> bool {
        building_with(site_rules(design, UNSPOKEN)).obstacle(&self.tiles, spot).is_none()
    }

    /// What one more would cost; `None` if there can be no more.
    pub fn price(&self, design: &Design) -> Option<Stock> {
        design.price(self.standing(design.kind), self.difficulty, &self.crafts)
    }

    /// The price, if one more can be ordered now.
    ///
    /// # Errors
    /// Why it cannot be.
    pub fn afford(&self, design: &Design) -> Result<Stock, Refusal> {
        if let Some(number) = self.goal_that_unlocks(design) {
            return Err(Refusal::NotUntil(number));
        }
        match self.price(design) {
            None => Err(Refusal::NoMore),
            Some(price) if self.stock.covers(price) => Ok(price),
            Some(price) => Err(Refusal::Short(price.less(self.stock))),
        }
    }

    /// Why this island takes no such building, if it does not.
    pub(super) fn ban(&self, design: &Design, island: u16) -> Option<Refusal> {
        let has_one =
            || self.plots_of(design.kind).any(|plot| self.tile(plot.spot).region() == Some(island));
        match design.kind {
            _ if !self.is_open(island) => Some(Refusal::Closed),
            HARBOUR | LIGHTHOUSE if has_one() => Some(Refusal::Taken(design.kind)),
            _ => None,
        }
    }

    /// Every spot on this island where it could go now, whatever it costs.
    pub fn sites(&self, design: &Design, island: u16) -> impl Iterator<Item = Spot> {
        let building = building_with(self.rules(design, UNSPOKEN));
        terrain::spots_of(island)
            .filter(move |&spot| building.obstacle(&self.tiles, spot).is_none())
    }

    /// Of the best sites on this island, the nearest to its keep.
    pub(crate) fn best_site(&self, design: &Design, island: u16) -> Option<Spot> {
        let keep = ISLANDS[usize::from(island)].1;
        let worth = |spot| if design.makes.is_some() { self.batch(design, spot) } else { 0 };
        // The tiles beside the keep are where its workers stand.
        let distance =
            |spot| (terrain::steps_between(spot, keep) == 1, terrain::squared_distance(spot, keep));
        self.sites(design, island).min_by_key(|&spot| (Reverse(worth(spot)), distance(spot)))
    }

    /// The island that suits it best, of those that have room for it.
    pub(super) fn island_for(&self, design: &Design) -> Option<u16> {
        let best: u16 = match design.kind {
            QUARRY | MINE | SMITHY => 1,
            FARM => 2,
            _ => 0,
        };
        std::iter::once(best)
            .chain(islands())
            .find(|&island| self.sites(design, island).next().is_some())
    }
}

/// A building whose [`obstacle`](Building::obstacle) tells where these rules hold.
fn building_with(rules: impl IntoIterator<Item = (Refusal, Rule)>) -> Building {
    let bare = Building::new("", Item::default());
    rules.into_iter().fold(bare, |building, (_, rule)| building.rule(rule))
}

fn site_rules(design: &Design, reason: Reason<'_>) -> Vec<(Refusal, Rule)> {
    let on = |ground: KindId| {
        let refusal = Refusal::Ground(ground);
        (refusal, Rule::on(&[ground], &reason(refusal)))
    };
    let near = |kinds: &[KindId], tiles| {
        let refusal = Refusal::Needs(kinds[0]);
        (refusal, Rule::near(kinds, tiles, &reason(refusal)))
    };
    let away_from = |kind: KindId, tiles| {
        let refusal = Refusal::TooNear(kind);
        (refusal, Rule::away_from(&[kind], tiles, &reason(refusal)))
    };
    let (ground, kind) = (on(design.ground()), design.kind);
    match kind {
        WOODCUTTER => vec![ground, near(&[TREE, SAPLING], 1), away_from(kind, 2)],
        QUARRY => vec![ground, away_from(kind, 2)],
        MINE | FARM => vec![ground, away_from(kind, 1)],
        FISHERY => vec![ground, away_from(kind, 4)],
        WINDMILL => vec![ground, near(&[FARM], 2)],
        WELL => vec![ground, near(&[COTTAGE, LONGHOUSE], 2)],
        LIGHTHOUSE => vec![ground, away_from(KEEP, 6)],
        _ => vec![ground],
    }
}
