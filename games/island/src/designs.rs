//! The buildings: what each costs, and what it does.

use crate::kinds::{self, *};
use crate::{Craft, Difficulty, Good, Stock};
use curbcut::Choice;
use curbcut::map::KindId;

/// The most of any one building. Every island has more room than all of them take.
const MOST: u32 = 8;

#[derive(Debug, PartialEq, Eq)]
enum Price {
    /// The first one's. The second costs twice as much, the third three times, and so on.
    Rising([u32; 5]),
    /// One price for each that can be built, on the middle difficulty.
    Listed(&'static [[u32; 5]]),
}

/// One kind of building.
#[derive(Debug, PartialEq, Eq)]
pub struct Design {
    /// What it is on the map.
    pub kind: KindId,
    /// The good that its worker makes, if it is a workplace.
    pub makes: Option<Good>,
    pub(crate) takes: Option<Good>,
    /// The key of the name of its part of the build menu.
    pub category: &'static str,
    pub(crate) beds: u32,
    /// How many ticks one worker takes to build it.
    pub(crate) work: u32,
    /// How many can build it at once.
    pub(crate) crew: usize,
    price: Price,
}

/// Every building, in the order of the build menu. Prices are wood, stone, food, iron and tools.
///
/// The first source of wood, stone and food costs only wood, which felling always gives. Nothing
/// that leads to iron or tools costs either. So no way of spending leaves the player stuck.
pub static DESIGNS: [Design; 12] = [
    works(WOODCUTTER, [8, 0, 0, 0, 0], 12).making(Good::Wood, None),
    works(QUARRY, [16, 0, 0, 0, 0], 16).making(Good::Stone, None),
    works(MINE, [24, 16, 0, 0, 0], 24).making(Good::Iron, Some(Good::Food)),
    works(SMITHY, [20, 24, 0, 0, 0], 24).making(Good::Tools, Some(Good::Iron)),
    homes(COTTAGE, [14, 0, 0, 0, 0], 12, 2),
    homes(LONGHOUSE, [20, 10, 24, 0, 0], 24, 4),
    homes(WELL, [0, 20, 0, 0, 0], 12, 0),
    food(FARM, [14, 0, 0, 0, 0], 14).making(Good::Food, None),
    food(FISHERY, [10, 0, 0, 0, 0], 10).making(Good::Food, None),
    food(WINDMILL, [24, 16, 0, 0, 2], 24),
    sea(HARBOUR, &[[50, 36, 0, 0, 0], [100, 80, 40, 0, 20]], 150),
    sea(LIGHTHOUSE, &[[60, 90, 0, 10, 12], [130, 160, 0, 20, 28], [190, 230, 0, 30, 44]], 390),
];

const fn works(kind: KindId, price: [u32; 5], work: u32) -> Design {
    let (category, price) = ("category-works", Price::Rising(price));
    Design { kind, makes: None, takes: None, category, beds: 0, work, crew: 1, price }
}

const fn homes(kind: KindId, price: [u32; 5], work: u32, beds: u32) -> Design {
    Design { category: "category-homes", beds, ..works(kind, price, work) }
}

const fn food(kind: KindId, price: [u32; 5], work: u32) -> Design {
    Design { category: "category-food", ..works(kind, price, work) }
}

const fn sea(kind: KindId, prices: &'static [[u32; 5]], work: u32) -> Design {
    Design {
        category: "category-sea",
        crew: 3,
        price: Price::Listed(prices),
        ..works(kind, [0; 5], work)
    }
}

impl Design {
    const fn making(self, good: Good, takes: Option<Good>) -> Self {
        Self { makes: Some(good), takes, ..self }
    }

    /// The building that is this kind of content.
    pub fn of(kind: KindId) -> Option<&'static Self> {
        DESIGNS.iter().find(|design| design.kind == kind)
    }

    /// The building that has this id in the build menu.
    pub fn named(id: &str) -> Option<&'static Self> {
        DESIGNS.iter().find(|design| design.id() == id)
    }

    /// Its id in the build menu and in the language files: "cottage".
    pub fn id(&self) -> &'static str {
        kinds::id(self.kind)
    }

    /// What it goes on. Only one building goes on each of fertile land, rock and ore, so no other
    /// can use up its sites.
    pub fn ground(&self) -> KindId {
        match self.kind {
            FARM => FERTILE,
            QUARRY => ROCK,
            MINE => ORE,
            FISHERY | HARBOUR | LIGHTHOUSE => SAND,
            _ => GRASS,
        }
    }

    /// The kinds that make a site better for it, and within how many tiles they count.
    pub(crate) fn likes(&self) -> Option<(&'static [KindId], u8)> {
        Some(match self.kind {
            WOODCUTTER => (&[TREE, SAPLING], 2),
            QUARRY => (&[ROCK], 2),
            MINE => (&[ORE], 2),
            SMITHY => (&[MINE], 3),
            WELL => (&[COTTAGE, LONGHOUSE], 2),
            FARM => (&[FERTILE], 2),
            FISHERY => (&[WATER], 1),
            WINDMILL => (&[FARM], 2),
            _ => return None,
        })
    }

    /// The price of one more, when there are this many; `None` if there can be no more.
    pub(crate) fn price(
        &self,
        standing: u32,
        difficulty: Difficulty,
        crafts: &[Craft],
    ) -> Option<Stock> {
        match self.price {
            Price::Rising(first) => {
                let halves = 2 + standing * if crafts.contains(&Craft::Thrift) { 1 } else { 2 };
                (standing < MOST).then(|| Stock(first.map(|amount| amount * halves / 2)))
            }
            Price::Listed(prices) => {
                let fifths = if crafts.contains(&Craft::Masonry) { 4 } else { 5 };
                let listed = prices.get(standing as usize)?;
                Some(Stock(listed.map(|amount| difficulty.scale(amount) * fifths / 5)))
            }
        }
    }
}

impl Choice for &'static Design {
    fn to_id(&self) -> String {
        self.id().into()
    }

    fn from_id(id: &str) -> Option<Self> {
        Design::named(id)
    }
}

/// The building of a kind that is known to be one.
pub(crate) fn design(kind: KindId) -> &'static Design {
    Design::of(kind).unwrap_or(&DESIGNS[0])
}
