//! Advice on any hole, found by playing strokes: which lines and powers to offer, and par.

mod lines;
mod powers;
mod route;
mod solver;

pub(crate) use lines::{ARC, Kind, Line};
pub(crate) use powers::{Power, best_of};
pub(crate) use solver::{Fault, par};

use crate::contact::is_clear;
use crate::{Ending, Layout, Shot, Square, Tile};
use glam::Vec2;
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

    pub fn sees_cup(&self, ball: Vec2) -> bool {
        is_clear(&self.layout, ball, self.layout.cup(), Tile::Tunnel)
    }

    pub fn has_dry_line(&self, ball: Vec2) -> bool {
        self.sees_cup(ball) && is_clear(&self.layout, ball, self.layout.cup(), Tile::Water)
    }

    /// Straight if a ball could go straight, and otherwise by the way round.
    pub fn distance(&self, ball: Vec2) -> f32 {
        let way_round = self.route.distance(ball).filter(|_| !self.has_dry_line(ball));
        way_round.unwrap_or((self.layout.cup() - ball).length())
    }

    fn cost_of_lie(&self, ball: Vec2) -> f32 {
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
