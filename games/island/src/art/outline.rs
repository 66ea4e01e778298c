//! Turns a set of square tiles into a shape with a natural edge.

use super::point::{astray, point_of, swing};
use curbcut::Direction;
use curbcut::map::{Spot, Tile, TileMap};
use curbcut_sketch::{DVec2, dvec2};
use std::collections::BTreeSet;

/// How far a corner is drawn towards each of its neighbours, which turns steps into a slope.
const EASING: f64 = 0.17;
/// How far a corner strays, in tiles. It is the same for every shape, so that their edges agree.
const STRAY: f64 = 0.11;
/// A ring of so few corners would shrink too much if it were eased.
const SMALL_RING: usize = 6;

/// Closed rings of corners, each with the tiles on its right.
pub struct Outline(Vec<Vec<DVec2>>);

impl Outline {
    pub fn around(tiles: &TileMap, is_inside: impl Fn(Tile) -> bool) -> Self {
        let mut edges = edges(tiles, is_inside);
        let mut rings = Vec::new();
        while let Some(&first) = edges.first() {
            rings.push(eased(&follow(&mut edges, first)));
        }
        Self(rings)
    }

    /// The rings in tiles, grown outwards by `margin`. Each corner is the control point of a curve
    /// between the middles of its sides.
    pub fn grown(&self, margin: f64) -> impl Iterator<Item = Vec<DVec2>> {
        self.0.iter().map(move |ring| {
            with_neighbours(ring, |before, corner, after| {
                let (east, south) = (after.x - before.x, after.y - before.y);
                let reach = margin / (east * east + south * south).sqrt();
                corner + dvec2(south * reach, -east * reach)
            })
        })
    }
}

/// The corner that it starts from, and its place in [`Direction::ALL`].
type Edge = (Spot, usize);

fn edges(tiles: &TileMap, is_inside: impl Fn(Tile) -> bool) -> BTreeSet<Edge> {
    let mut edges = BTreeSet::new();
    for (spot, _) in tiles.iter().filter(|&(_, tile)| is_inside(tile)) {
        for (side, (east, south)) in [(0, 0), (1, 0), (1, 1), (0, 1)].into_iter().enumerate() {
            if !tiles.get(spot.toward(Direction::ALL[side], 1)).is_some_and(&is_inside) {
                edges.insert((spot.offset(east, south), (side + 1) % 4));
            }
        }
    }
    edges
}

/// Takes one ring out of `edges`. It turns right where it can, so tiles that only touch stay apart.
fn follow(edges: &mut BTreeSet<Edge>, first: Edge) -> Vec<Spot> {
    let (mut ring, (mut corner, mut way)) = (Vec::new(), first);
    loop {
        ring.push(corner);
        corner = corner.toward(Direction::ALL[way], 1);
        let ways = [1, 0, 3].map(|turn| (way + turn) % 4);
        match ways.into_iter().find(|&way| edges.remove(&(corner, way))) {
            Some(next) if (corner, next) != first => way = next,
            _ => return ring,
        }
    }
}

fn eased(ring: &[Spot]) -> Vec<DVec2> {
    let share = if ring.len() <= SMALL_RING { 0.0 } else { 2.0 * EASING };
    let corners: Vec<_> = ring.iter().map(|&corner| wandered(corner)).collect();
    with_neighbours(&corners, |before, corner, after| corner.lerp(before.lerp(after, 0.5), share))
}

/// A slow wave on top of the straying keeps a long side from looking ruled.
fn wandered(corner: Spot) -> DVec2 {
    let DVec2 { x, y } = point_of(corner);
    let wave = |along: f64, across: f64| (swing(along / 4.3 + across / 7.0) - 0.5) * 2.0 * STRAY;
    astray(corner, STRAY) + dvec2(wave(y, x), wave(x, y))
}

fn with_neighbours(ring: &[DVec2], change: impl Fn(DVec2, DVec2, DVec2) -> DVec2) -> Vec<DVec2> {
    let at = |index: usize| ring[index % ring.len()];
    (0..ring.len())
        .map(|index| change(at(index + ring.len() - 1), at(index), at(index + 1)))
        .collect()
}
