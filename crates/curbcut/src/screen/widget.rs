//! The part of a screen that the engine runs by itself. A screen has at most one.

use super::{Dialogue, Item, Tally, check_length};
use crate::hotspots::Hotspots;
use crate::map::Map;
use crate::mechanics::{Gauge, Mechanic, Steering};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Widget {
    Map(Arc<Map>),
    Scene(Arc<Hotspots>),
    Dialogue(Arc<Dialogue>),
    Tally(Arc<Tally>),
    /// An aim or a charge.
    Gauge(Arc<Gauge>),
    Steering(Arc<Steering>),
    Guest(Guest),
    Brush,
}

/// See [`Screen::guest`](super::Screen::guest).
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guest {
    pub id: String,
    pub address: String,
}

impl Widget {
    /// As an error message calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Map(_) => "a map",
            Self::Scene(_) => "hotspots",
            Self::Dialogue(_) => "a dialogue",
            Self::Tally(_) => "a tally",
            Self::Gauge(gauge) if gauge.mechanic == Mechanic::Aim => "an aim",
            Self::Gauge(_) => "a charge",
            Self::Steering(_) => "steering",
            Self::Guest(_) => "a guest",
            Self::Brush => "a brush",
        }
    }

    /// The game's own items in it, whose ids must differ from the screen's.
    pub fn items(&self) -> &[Item] {
        match self {
            Self::Scene(hotspots) => &hotspots.items,
            Self::Gauge(gauge) => &gauge.items,
            Self::Steering(steering) => &steering.choices,
            Self::Map(_) | Self::Dialogue(_) | Self::Tally(_) | Self::Guest(_) | Self::Brush => &[],
        }
    }

    pub fn find_mistake(&self) -> Result<(), String> {
        match self {
            Self::Map(map) => map.find_mistake(),
            Self::Scene(_) | Self::Brush => Ok(()),
            Self::Dialogue(dialogue) => dialogue.find_mistake(),
            Self::Tally(tally) => tally.find_mistake(),
            Self::Gauge(gauge) => gauge.find_mistake(),
            Self::Steering(steering) => steering.find_mistake(),
            Self::Guest(guest) if guest.address.trim().is_empty() => {
                Err("its guest has no address; give it that of the game's page".into())
            }
            Self::Guest(guest) => check_length(&guest.address),
        }
    }
}
