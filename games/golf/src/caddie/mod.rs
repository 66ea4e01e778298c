//! Advice on any hole, found by playing strokes: which lines and powers to offer, and par.

mod lines;
mod powers;
mod route;
mod solver;

pub(crate) use lines::{ARC, Kind, Line};
pub(crate) use powers::{Power, best_of};
pub(crate) use solver::par;

use crate::contact::is_clear;
use crate::{Ending, Layout, Shot, Square, Tile, Vector};
use route::Route;

/// What a lie in sand is worth, as extra distance.
const SAND_COST: f32 = 1.5;
/// The cost of a stroke that ends in water, or cut off from the cup.
const LOST: f32 = 100.0;

/// Knows one hole.
#[derive(Clone, Debug)]
pub(crate) struct Caddie {
    pub layout: Layout,
    route: Route,
}

impl Caddie {
    pub fn new(layout: &Layout) -> Self {
        Self { layout: layout.clone(), route: Route::new(layout) }
    }

    pub fn sees_cup(&self, ball: Vector) -> bool {
        is_clear(&self.layout, ball, self.layout.cup(), Tile::Tunnel)
    }

    pub fn has_dry_line(&self, ball: Vector) -> bool {
        self.sees_cup(ball) && is_clear(&self.layout, ball, self.layout.cup(), Tile::Water)
    }

    /// Straight if a ball could go straight, and otherwise by the way round.
    pub fn distance(&self, ball: Vector) -> f32 {
        let way_round = self.route.distance(ball).filter(|_| !self.has_dry_line(ball));
        way_round.unwrap_or((self.layout.cup() - ball).length())
    }

    fn cost_of_lie(&self, ball: Vector) -> f32 {
        let sand =
            if self.layout.tile(Square::under(ball)) == Tile::Sand { SAND_COST } else { 0.0 };
        self.route.distance(ball).map_or(LOST, |distance| distance + sand)
    }

    /// How much is left to do after a shot. Less is better.
    fn cost(&self, shot: &Shot) -> f32 {
        match shot.ending {
            Ending::Holed => 0.0,
            Ending::Sunk => LOST,
            Ending::Stopped => self.cost_of_lie(shot.at),
        }
    }
}

/// A stable sort for a handful of things. The standard one is several kilobytes to download.
fn sort_by<T>(list: &mut [T], key: impl Fn(&T) -> f32) {
    for end in 1..list.len() {
        let place = list[..end].partition_point(|each| key(each) <= key(&list[end]));
        (place..end).rev().for_each(|index| list.swap(index, index + 1));
    }
}
