//! Goods, and amounts of them.

use std::ops::{Index, IndexMut};

/// Something that is made and spent. Each needs only goods that come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Good {
    Wood,
    Stone,
    Food,
    Iron,
    Tools,
}

impl Good {
    /// Every good, in order.
    pub const ALL: [Self; 5] = [Self::Wood, Self::Stone, Self::Food, Self::Iron, Self::Tools];

    /// Its id in the language files.
    pub(crate) fn id(self) -> &'static str {
        ["wood", "stone", "food", "iron", "tools"][self as usize]
    }
}

/// An amount of each good: the stores, or a price. Index it by [`Good`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stock(pub(crate) [u32; 5]);

impl Stock {
    pub(crate) fn of(good: Good, amount: u32) -> Self {
        Self::each(|each| if each == good { amount } else { 0 })
    }

    pub(crate) fn each(amount: impl Fn(Good) -> u32) -> Self {
        Self(Good::ALL.map(amount))
    }

    /// What is left after taking this away, with no amount below nothing.
    pub fn less(self, other: Self) -> Self {
        Self::each(|good| self[good].saturating_sub(other[good]))
    }

    /// Whether it holds at least this much of everything.
    pub fn covers(self, price: Self) -> bool {
        price.less(self) == Self::default()
    }

    /// The goods that it has any of.
    pub(crate) fn goods(self) -> impl Iterator<Item = Good> {
        Good::ALL.into_iter().filter(move |&good| self[good] > 0)
    }

    pub(crate) fn total(self) -> u32 {
        self.0.iter().sum()
    }
}

impl Index<Good> for Stock {
    type Output = u32;

    fn index(&self, good: Good) -> &u32 {
        &self.0[good as usize]
    }
}

impl IndexMut<Good> for Stock {
    fn index_mut(&mut self, good: Good) -> &mut u32 {
        &mut self.0[good as usize]
    }
}
