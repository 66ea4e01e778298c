//! Where each building may go, and what it would cost.

use super::World;
use crate::kinds::*;
use crate::terrain::{self, islands};
use crate::{DESIGNS, Design, ISLANDS, Pictures, Stock, Subject};
use curbcut::Item;
use curbcut::map::{Building, KindId, Rule, Spot};
use std::cmp::Reverse;

pub(super) const CLOSED: &str = "It takes a harbour to open this island";
const TAKEN: &str = "This island has one already";

impl World {
    /// The build menu, in the order of [`DESIGNS`].
    pub(crate) fn catalogue(&self, pictures: Pictures) -> impl Iterator<Item = Building> {
        DESIGNS.iter().map(move |design| {
            let mut item = Item::new(design.id(), design.name()).description(design.needs());
            if let Some(price) = self.price(design) {
                item = item.value(format!("{price}; {}", design.purpose));
            }
            if let Err(reason) = self.afford(design) {
                item = item.locked(reason);
            }
            self.building(design, pictures.add_to(item, Subject::Kind(design.kind)))
        })
    }

    /// A building whose [`obstacle`](Building::obstacle) tells where it may go.
    pub(super) fn rules_for(&self, design: &Design) -> Building {
        self.building(design, Item::default())
    }

    fn building(&self, design: &Design, item: Item) -> Building {
        let mut building = Building::new(design.category, item);
        for reason in [CLOSED, TAKEN] {
            let allowed: Vec<_> =
                islands().filter(|&it| self.ban(design, it) != Some(reason)).collect();
            building = building.rule(Rule::in_regions(&allowed, reason));
        }
        if let Some((kinds, within)) = design.likes() {
            building = building.counts(kinds, within);
        }
        with_site_rules(building, design)
    }

    /// Whether the ground and its surroundings suit it, open or not.
    pub(crate) fn suits(&self, design: &Design, spot: Spot) -> bool {
        let bare = Building::new("", Item::new("", ""));
        with_site_rules(bare, design).obstacle(&self.tiles, spot).is_none()
    }

    /// What one more would cost; `None` if there can be no more.
    pub fn price(&self, design: &Design) -> Option<Stock> {
        design.price(self.standing(design.kind), self.difficulty, &self.crafts)
    }

    /// The price, if one more can be ordered now.
    ///
    /// # Errors
    /// The reason, in words for the player.
    pub fn afford(&self, design: &Design) -> Result<Stock, String> {
        if let Some(number) = self.goal_that_unlocks(design) {
            return Err(format!("Not until goal {number}"));
        }
        match self.price(design) {
            None => Err("You have all that can be built".into()),
            Some(price) if self.stock.covers(price) => Ok(price),
            Some(price) => Err(format!("You are short of {}", price.less(self.stock))),
        }
    }

    /// Why this island takes no such building, if it does not.
    pub(super) fn ban(&self, design: &Design, island: u16) -> Option<&'static str> {
        let has_one =
            || self.plots_of(design.kind).any(|plot| self.tile(plot.spot).region() == Some(island));
        match design.kind {
            _ if !self.is_open(island) => Some(CLOSED),
            HARBOUR | LIGHTHOUSE if has_one() => Some(TAKEN),
            _ => None,
        }
    }

    /// Every spot on this island where it could go now, whatever it costs.
    pub fn sites(&self, design: &Design, island: u16) -> impl Iterator<Item = Spot> {
        let building = self.rules_for(design);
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

fn with_site_rules(building: Building, design: &Design) -> Building {
    neighbour_rules(design.kind)
        .into_iter()
        .fold(building.rule(ground_rule(design)), Building::rule)
}

fn ground_rule(design: &Design) -> Rule {
    let reason = match design.ground() {
        FERTILE => "Needs fertile land",
        ROCK => "Goes on rock",
        ORE => "Goes on ore, which is on Skerry",
        SAND => "Needs clear sand",
        _ => "Needs clear grass",
    };
    Rule::on(&[design.ground()], reason)
}

fn neighbour_rules(kind: KindId) -> Vec<Rule> {
    let apart =
        |tiles| Rule::away_from(&[kind], tiles, &format!("Too near another {}", noun(kind)));
    match kind {
        WOODCUTTER => vec![Rule::near(&[TREE, SAPLING], 1, "Needs a tree beside it"), apart(2)],
        QUARRY => vec![apart(2)],
        MINE | FARM => vec![apart(1)],
        FISHERY => vec![apart(4)],
        WINDMILL => vec![Rule::near(&[FARM], 2, "Needs a farm within 2 tiles")],
        WELL => vec![Rule::near(&[COTTAGE, LONGHOUSE], 2, "Needs a home within 2 tiles")],
        LIGHTHOUSE => vec![Rule::away_from(&[KEEP], 6, "Too near the keep")],
        _ => Vec::new(),
    }
}
