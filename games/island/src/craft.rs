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
#[expect(missing_docs, reason = "`effect` describes each")]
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

/// Each craft, its name, its effect and its picture.
#[rustfmt::skip]
const CRAFTS: [(Craft, &str, &str, Subject); 12] = [
    (Craft::Saws, "Saws", "Each woodcutter makes 12 more wood a minute", Subject::Kind(WOODCUTTER)),
    (Craft::Forestry, "Forestry", "A felled tree gives twice the wood", Subject::Kind(TREE)),
    (Craft::Wedges, "Wedges", "Each quarry makes 12 more stone a minute", Subject::Kind(QUARRY)),
    (Craft::Ploughs, "Ploughs", "Each farm makes 24 more food a minute", Subject::Kind(FARM)),
    (Craft::Nets, "Nets", "Each fishery makes 18 more food a minute", Subject::Kind(FISHERY)),
    (Craft::Carts, "Carts", "Each mine makes 18 more iron a minute", Subject::Kind(MINE)),
    (Craft::Bellows, "Bellows", "Each smithy makes 12 more tools a minute", Subject::Kind(SMITHY)),
    (Craft::Lofts, "Lofts", "Each home houses 1 more", Subject::Kind(COTTAGE)),
    (Craft::Cranes, "Cranes", "Buildings go up twice as fast", Subject::Site),
    (Craft::Thrift, "Thrift", "Prices rise half as fast as you build more", Subject::Kind(LONGHOUSE)),
    (Craft::Masonry, "Masonry", "Harbours and lighthouses cost a fifth less", Subject::Kind(LIGHTHOUSE)),
    (Craft::Salvage, "Salvage", "A wreck gives 60 wood and 60 stone now", Subject::Ship),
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

    /// "Saws".
    pub fn name(self) -> &'static str {
        CRAFTS[self as usize].1
    }

    pub(crate) fn effect(self) -> &'static str {
        CRAFTS[self as usize].2
    }

    pub(crate) fn subject(self) -> Subject {
        CRAFTS[self as usize].3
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
