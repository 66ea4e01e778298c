//! The shape of a hole: its floor, and the rails round it and across it.

use curbcut::Direction;
use curbcut_golf::{Layout, Square, Tile};
use curbcut_sketch::Shape;
use glam::Vec2;

/// Clockwise from the top left, so that each side starts at the corner of its own index.
const CORNERS: [Vec2; 4] =
    [Vec2::new(-0.5, -0.5), Vec2::new(0.5, -0.5), Vec2::new(0.5, 0.5), Vec2::new(-0.5, 0.5)];

pub struct Outline {
    pub floor: Shape,
    /// Where the floor ends.
    pub edges: Shape,
    /// The banks that have floor on both sides.
    pub banks: Shape,
}

impl Outline {
    pub fn of(layout: &Layout) -> Self {
        let (mut floor, mut edges, mut banks) = (Shape::new(), Shape::new(), Shape::new());
        for square in Square::all().filter(|&square| layout.tile(square) != Tile::Wall) {
            let corner = |index: usize| square.centre() + CORNERS[index % 4];
            let is_walled =
                |side: usize| layout.tile(square.toward(Direction::ALL[side % 4])) == Tile::Wall;
            let first_behind = match layout.tile(square) {
                Tile::RisingBank => Some(0),
                Tile::FallingBank => Some(1),
                _ => None,
            };
            // A bank across a corner cuts it off, and the garden takes it.
            let cut = layout.corner_cut_off(square);
            match (cut, first_behind) {
                (Some(cut), _) => edges = edges.line(&[corner(cut + 1), corner(cut + 3)]),
                (None, Some(first)) => banks = banks.line(&[corner(first + 1), corner(first + 3)]),
                (None, None) => {}
            }
            let kept: Vec<Vec2> = (0..4).filter(|&index| Some(index) != cut).map(corner).collect();
            floor = floor.line(&kept);
            let is_kept = |side: usize| Some(side) != cut && Some((side + 1) % 4) != cut;
            for side in (0..4).filter(|&side| is_walled(side) && is_kept(side)) {
                edges = edges.line(&[corner(side), corner(side + 1)]);
            }
        }
        Self { floor, edges, banks }
    }
}
