//! Which crafts are on offer, and which have been learned.

use super::{Refusal, World};
use crate::craft::DEALT_AFTER;
use crate::{Craft, Good, ISLANDS};

/// How much wood, and how much stone, a wreck gives.
const SALVAGE: u32 = 60;

impl World {
    /// The hand to choose from, if one has been dealt. It waits for as long as the player likes.
    pub fn offer(&self) -> Option<[Craft; 3]> {
        let number = self.crafts.len();
        Craft::hand(self.seed, number).filter(|_| number < self.hands_dealt())
    }

    pub(crate) fn hands_dealt(&self) -> usize {
        DEALT_AFTER.iter().filter(|&&goals| goals <= self.goals_done).count()
    }

    /// What has been learned, in order.
    pub fn crafts(&self) -> &[Craft] {
        &self.crafts
    }

    pub(crate) fn knows(&self, craft: Craft) -> bool {
        self.crafts.contains(&craft)
    }

    /// Takes a craft from the hand, and drops the other two.
    pub(crate) fn learn(&mut self, craft: Craft) -> Result<(), Refusal> {
        self.take_from_hand(craft).ok_or(Refusal::NotOnOffer)?;
        if craft == Craft::Salvage {
            self.stock[Good::Wood] += SALVAGE;
            self.stock[Good::Stone] += SALVAGE;
        }
        self.settle(ISLANDS[0].1);
        Ok(())
    }

    pub(super) fn take_from_hand(&mut self, craft: Craft) -> Option<()> {
        self.offer()?.contains(&craft).then(|| self.crafts.push(craft))
    }
}
