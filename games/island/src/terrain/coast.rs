//! The outline of one island.

use super::noise::hills;
use super::{around, squared_distance};
use curbcut::Direction;
use curbcut::map::Spot;
use curbcut_sketch::mix;
use std::collections::BTreeSet;
use std::ops::Range;

/// No land is more steps than this from its keep.
pub const REACH: i32 = 13;
/// Enough for the busiest island's woods and rocks, and for every building besides.
const INLAND: Range<usize> = 235..325;
const LEAST_ACROSS: usize = 20;
const ATTEMPTS: u32 = 20;

pub struct Coast {
    pub shallows: Vec<Spot>,
    pub beach: Vec<Spot>,
    pub inland: Vec<Spot>,
}

impl Coast {
    pub fn around(keep: Spot, seed: u32) -> Self {
        // Distances are in 32nds of a tile. Broad hills make bays and capes, and small ones coves.
        let ragged = |attempt: u32| {
            let seed = mix(seed, attempt);
            Self::within(keep, |spot| 160 + hills(seed, spot, 7) + hills(!seed, spot, 3) / 3)
        };
        (0..ATTEMPTS).map(ragged).find(Self::is_fit).unwrap_or_else(|| Self::within(keep, |_| 345))
    }

    fn is_fit(&self) -> bool {
        let across =
            |side: fn(&Spot) -> u32| self.shallows.iter().map(side).collect::<BTreeSet<_>>().len();
        INLAND.contains(&self.inland.len())
            && across(|it| it.x).min(across(|it| it.y)) >= LEAST_ACROSS
    }

    /// The land that can be walked to from the keep, and is nearer to it than `radius` says.
    fn within(keep: Spot, radius: impl Fn(Spot) -> u32) -> Self {
        let is_high = |spot: Spot| {
            let distance = (squared_distance(spot, keep) * 32 * 32).isqrt();
            distance < radius(spot).min(REACH as u32 * 32 - 4)
        };
        let (mut land, mut frontier) = (BTreeSet::from([keep]), vec![keep]);
        while let Some(spot) = frontier.pop() {
            frontier
                .extend(sides(spot).into_iter().filter(|&next| is_high(next) && land.insert(next)));
        }
        // Whatever the land encloses is a lagoon, so that no island has a hole in it.
        let touches_land = |spot: Spot| around(spot, 1).any(|next| land.contains(&next));
        let is_enclosed = |spot: Spot| {
            let meets_land = |way| (1..REACH).any(|tiles| land.contains(&spot.toward(way, tiles)));
            Direction::ALL.into_iter().all(meets_land)
        };
        let shallows = around(keep, REACH)
            .filter(|&spot| !land.contains(&spot) && (touches_land(spot) || is_enclosed(spot)))
            .collect();
        let (inland, beach) =
            land.iter().partition(|&&spot| sides(spot).iter().all(|next| land.contains(next)));
        Self { shallows, beach, inland }
    }
}

fn sides(spot: Spot) -> [Spot; 4] {
    Direction::ALL.map(|direction| spot.toward(direction, 1))
}
