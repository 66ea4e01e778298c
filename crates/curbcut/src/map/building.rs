//! Buildings, and where they may go.

use super::{KindId, Spot, TileMap};
use crate::Item;
use std::sync::Arc;

/// The furthest that a rule looks, which bounds the cost of finding a site.
const FURTHEST: u8 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    On(Vec<KindId>),
    InRegion(Vec<u16>),
    /// Whether there is to be any.
    Near(Surrounding, bool),
}

impl Condition {
    pub fn holds(&self, tiles: &TileMap, spot: Spot) -> bool {
        tiles.get(spot).is_some_and(|tile| match self {
            Self::On(kinds) => kinds.contains(&tile.kind()),
            Self::InRegion(regions) => regions.contains(&tile.region),
            Self::Near(surrounding, wanted) => (surrounding.count(tiles, spot) > 0) == *wanted,
        })
    }
}

/// All that a building asks of its site.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Site(Arc<Vec<Condition>>);

impl Site {
    pub fn new(conditions: Vec<Condition>) -> Self {
        Self(Arc::new(conditions))
    }

    pub fn is_at(&self, tiles: &TileMap, spot: Spot) -> bool {
        self.0.iter().all(|condition| condition.holds(tiles, spot))
    }
}

/// Tiles of some kinds, around a site and in its region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Surrounding {
    pub kinds: Vec<KindId>,
    reach: i32,
}

impl Surrounding {
    fn new(kinds: &[KindId], within: u8) -> Self {
        Self { kinds: kinds.into(), reach: within.clamp(1, FURTHEST).into() }
    }

    pub fn count(&self, tiles: &TileMap, site: Spot) -> u32 {
        let Some(here) = tiles.get(site) else { return 0 };
        let mut count = 0;
        for south in -self.reach..=self.reach {
            for east in -self.reach..=self.reach {
                let tile = tiles.within(here.region, site.offset(east, south));
                let is_one = tile.is_some_and(|tile| self.kinds.contains(&tile.kind()));
                count += u32::from(is_one && (east, south) != (0, 0));
            }
        }
        count
    }
}

/// Something that a building's site must have. Its reason is spoken where that is not so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub(crate) condition: Condition,
    pub(crate) reason: String,
}

impl Rule {
    fn new(condition: Condition, reason: &str) -> Self {
        Self { condition, reason: reason.into() }
    }

    /// The tile is in one of these regions.
    pub fn in_regions(regions: &[u16], reason: &str) -> Self {
        Self::new(Condition::InRegion(regions.into()), reason)
    }

    /// The tile's kind is one of these.
    pub fn on(kinds: &[KindId], reason: &str) -> Self {
        Self::new(Condition::On(kinds.into()), reason)
    }

    /// Another tile of the region, at most this many columns and rows away (up to 16), is one of
    /// these.
    pub fn near(kinds: &[KindId], within: u8, reason: &str) -> Self {
        Self::new(Condition::Near(Surrounding::new(kinds, within), true), reason)
    }

    /// The opposite of [`near`](Self::near).
    pub fn away_from(kinds: &[KindId], within: u8, reason: &str) -> Self {
        Self::new(Condition::Near(Surrounding::new(kinds, within), false), reason)
    }
}

/// Something in the build menu. Placing it comes to the game as [`Action::At`](crate::Action::At).
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Building {
    pub(crate) category: String,
    pub(crate) item: Item,
    pub(crate) rules: Vec<Rule>,
    pub(crate) merit: Option<Surrounding>,
}

impl Building {
    /// Give the item its cost as a value, and lock it while it cannot be had.
    pub fn new(category: impl Into<String>, item: Item) -> Self {
        Self { category: category.into(), item, rules: Vec::new(), merit: None }
    }

    /// Adds a rule. The first that is broken is the one that is spoken.
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rules.push(rule);
        self
    }

    /// Says that a site is better for each tile of these kinds that is [near](Rule::near) it. The
    /// player hears the count, under the first kind's name, and can ask for the best site.
    pub fn counts(self, kinds: &[KindId], within: u8) -> Self {
        Self { merit: Some(Surrounding::new(kinds, within)), ..self }
    }

    /// The reason why its rules keep it from this spot, if they do.
    pub fn obstacle(&self, tiles: &TileMap, spot: Spot) -> Option<&str> {
        let broken = self.rules.iter().find(|rule| !rule.condition.holds(tiles, spot));
        broken.map(|rule| rule.reason.as_str())
    }
}
