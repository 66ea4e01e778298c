//! Pictures for the menus, which only some hosts can make.

use crate::Good;
use curbcut::Item;
use curbcut::map::{KindId, Resource};

/// What a picture is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A building, or anything else that stands on a tile.
    Kind(KindId),
    /// One of the goods.
    Good(Good),
    /// A building in its scaffold.
    Site,
    /// A ship.
    Ship,
    /// The islanders.
    Workers,
    /// The days that have passed.
    Day,
}

/// Gives the address of each subject's picture, if there are any.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pictures(pub Option<fn(Subject) -> String>);

impl Pictures {
    pub fn add_to(self, item: Item, subject: Subject) -> Item {
        match self.0 {
            Some(address_of) => item.picture(address_of(subject)),
            None => item,
        }
    }

    pub fn show(self, resource: Resource, subject: Subject, figure: u32) -> Resource {
        match self.0 {
            Some(address_of) => resource.shown(address_of(subject), figure),
            None => resource,
        }
    }
}
