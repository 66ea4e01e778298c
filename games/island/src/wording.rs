//! The game's things in words: goods, islands, buildings, crafts and refusals.

use crate::designs::design;
use crate::{Craft, Design, Good, ISLANDS, Refusal, Stock, kinds};
use curbcut::{Blank, Catalogue, Choice};

pub type Blanks<'a> = &'a [(&'a str, &'a dyn Blank)];

/// "3 wood".
pub fn amount(words: &Catalogue, good: Good, count: u32) -> String {
    words.fill(&format!("amount-{}", good.id()), &[("count", &count)])
}

/// "10 wood, 0 stone": the stock's amount of each of these goods.
pub fn amounts(words: &Catalogue, stock: Stock, goods: impl Iterator<Item = Good>) -> String {
    let join =
        |first: String, second| words.fill("goods", &[("first", &first), ("second", &second)]);
    goods.map(|good| amount(words, good, stock[good])).reduce(join).unwrap_or_default()
}

/// "10 wood, 5 stone": all that it has any of.
pub fn goods(words: &Catalogue, stock: Stock) -> String {
    amounts(words, stock, stock.goods())
}

/// A phrase about what is missing, whose verb may have to agree with how much that is.
pub fn shortage(words: &Catalogue, key: &str, missing: Stock) -> String {
    words.fill(key, &[("goods", &goods(words, missing)), ("count", &missing.total())])
}

pub fn island(words: &Catalogue, island: u16) -> String {
    words.phrase(ISLANDS[usize::from(island)].0)
}

/// A phrase that has a building, in any of its forms, and these other blanks.
pub fn about(words: &Catalogue, key: &str, design: &Design, more: Blanks<'_>) -> String {
    let id = design.id();
    let (name, noun) = (words.phrase(&format!("name-{id}")), words.phrase(&format!("noun-{id}")));
    let own: Blanks<'_> = &[("id", &id), ("name", &name), ("noun", &noun)];
    words.fill(key, &[own, more].concat())
}

pub fn craft(words: &Catalogue, craft: Craft) -> String {
    words.phrase(&format!("craft-{}", craft.to_id()))
}

impl Refusal {
    /// As the player hears it.
    pub fn text(self, words: &Catalogue) -> String {
        match self {
            Self::Closed => words.phrase("closed"),
            Self::Taken(kind) => about(words, "taken", design(kind), &[]),
            Self::Ground(kind) => words.phrase(&format!("ground-{}", kinds::id(kind))),
            Self::Needs(kind) => words.phrase(&format!("needs-{}", kinds::id(kind))),
            Self::TooNear(kind) => words.phrase(&format!("too-near-{}", kinds::id(kind))),
            Self::NotUntil(number) => words.fill("not-until", &[("number", &number)]),
            Self::NoMore => words.phrase("no-more"),
            Self::Short(missing) => shortage(words, "short", missing),
            Self::NoTree => words.phrase("no-tree"),
            Self::NoBuilding => words.phrase("no-building"),
            Self::NothingToUndo => words.phrase("nothing-to-undo"),
            Self::AlreadyFelled => words.phrase("already-felled"),
            Self::AlreadyBuilt => words.phrase("already-built"),
            Self::NotOnOffer => words.phrase("not-on-offer"),
        }
    }
}
