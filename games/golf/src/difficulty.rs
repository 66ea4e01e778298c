//! How much the caddie tells. The ball rolls the same at every difficulty.

use curbcut::{Catalogue, Choice, Icon};

/// It is saved by its id.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self, words: &Catalogue) -> String {
        words.phrase(&format!("difficulty-{}", self.to_id()))
    }

    pub fn meaning(self, words: &Catalogue) -> String {
        words.phrase(&format!("difficulty-{}-meaning", self.to_id()))
    }

    pub fn icon(self) -> Icon {
        [Icon::Sun, Icon::Leaf, Icon::Moon][self as usize]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// How much of a shot's path is drawn, in squares.
    pub fn preview(self) -> f32 {
        [f32::INFINITY, 4.5, 1.8][self as usize]
    }
}
