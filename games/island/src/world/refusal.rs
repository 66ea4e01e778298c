//! Why an order is refused.

use crate::Stock;
use curbcut::map::KindId;

/// Why an order is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No harbour has opened the island.
    Closed,
    /// The island has its one building of this kind.
    Taken(KindId),
    /// The building goes only on this kind of tile.
    Ground(KindId),
    /// It has to be near this kind.
    Needs(KindId),
    /// It has to keep away from this kind.
    TooNear(KindId),
    /// It waits for the goal of this number.
    NotUntil(usize),
    /// There can be no more of it.
    NoMore,
    /// This much of its price is missing.
    Short(Stock),
    /// There is nothing to chop.
    NoTree,
    /// There is nothing to remove.
    NoBuilding,
    /// No order is remembered.
    NothingToUndo,
    /// It is too late to take the mark back.
    AlreadyFelled,
    /// It is too late to cancel the building.
    AlreadyBuilt,
    /// The craft is not in the hand.
    NotOnOffer,
}
