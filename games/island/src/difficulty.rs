//! How much the goals ask for.

/// It sets the price of harbours and lighthouses, and the size of the goals that ask for goods.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// Half as much.
    Gentle,
    /// The usual amounts.
    #[default]
    Steady,
    /// Half as much again.
    Hard,
}

impl Difficulty {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Steady, Self::Hard];

    /// Its id in a save, and in the language files.
    pub(crate) fn id(self) -> &'static str {
        ["gentle", "steady", "hard"][self as usize]
    }

    /// The last days on which finishing earns two stars, and three.
    pub fn star_days(self) -> [u32; 2] {
        [[20, 14], [26, 18], [31, 21]][self as usize]
    }

    /// How many stars finishing on this day earns, from 1 to 3.
    pub fn stars(self, day: u32) -> usize {
        1 + self.star_days().into_iter().filter(|&last| day <= last).count()
    }

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(crate) fn scale(self, amount: u32) -> u32 {
        amount * (self as u32 + 1) / 2
    }
}
