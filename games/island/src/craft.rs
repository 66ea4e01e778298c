//! Crafts: what the islanders can learn, one from each hand of three.

use crate::Subject;
use crate::kinds::*;
use curbcut::Choice;
use curbcut::map::KindId;
use curbcut_sketch::mix;

/// A hand is dealt once this many goals are met.
pub(crate) const DEALT_AFTER: [usize; 4] = [2, 4, 6, 8];
const HAND: usize = 3;

/// Something that changes the rules for the rest of a game. A save holds its place in this list.
#[derive(Choice, Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the language file describes each")]
pub enum Craft {
    Saws,
    Forestry,
    Wedges,
    Ploughs,
    Nets,
    Carts,
    Bellows,
    Lofts,
    Cranes,
    Thrift,
    Masonry,
    Salvage,
}

/// Each craft, and its picture.
const CRAFTS: [(Craft, Subject); 12] = [
    (Craft::Saws, Subject::Kind(WOODCUTTER)),
    (Craft::Forestry, Subject::Kind(TREE)),
    (Craft::Wedges, Subject::Kind(QUARRY)),
    (Craft::Ploughs, Subject::Kind(FARM)),
    (Craft::Nets, Subject::Kind(FISHERY)),
    (Craft::Carts, Subject::Kind(MINE)),
    (Craft::Bellows, Subject::Kind(SMITHY)),
    (Craft::Lofts, Subject::Kind(COTTAGE)),
    (Craft::Cranes, Subject::Site),
    (Craft::Thrift, Subject::Kind(LONGHOUSE)),
    (Craft::Masonry, Subject::Kind(LIGHTHOUSE)),
    (Craft::Salvage, Subject::Ship),
];

impl Craft {
    /// The one that has this place in a save.
    pub(crate) fn numbered(number: u32) -> Option<Self> {
        Some(CRAFTS.get(number as usize)?.0)
    }

    /// One of a seed's hands, counted from 0. Between them they hold every craft once. A save holds
    /// only the seed and the choices, so what a seed is dealt must not change.
    pub(crate) fn hand(seed: u32, number: usize) -> Option<[Self; HAND]> {
        let mut pack = CRAFTS.map(|(craft, ..)| craft);
        for last in 1..pack.len() as u32 {
            pack.swap(last as usize, (mix(seed, 100 + last) % (last + 1)) as usize);
        }
        pack.as_chunks().0.get(number).copied()
    }

    pub(crate) fn subject(self) -> Subject {
        CRAFTS[self as usize].1
    }

    /// What it adds to each batch of this kind of workplace.
    pub(crate) fn bonus(self, kind: KindId) -> u32 {
        match (self, kind) {
            (Self::Saws, WOODCUTTER) | (Self::Wedges, QUARRY) | (Self::Bellows, SMITHY) => 2,
            (Self::Nets, FISHERY) | (Self::Carts, MINE) => 3,
            (Self::Ploughs, FARM) => 4,
            _ => 0,
        }
    }
}
