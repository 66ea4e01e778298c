//! All of a hole that never moves.

use crate::garden::scatter;
use crate::outline::Outline;
use crate::paint::Paint;
use crate::pen::{Pen, write};
use crate::{art, garden};
use curbcut::Direction;
use curbcut_golf::{COLUMNS, Layout, ROWS, Square, Tile};
use curbcut_sketch::Shape;
use glam::Vec2;

/// The width of a rail round the hole, and of a bank across it.
const RAIL: f32 = 0.2;
const BANK: f32 = 0.15;
/// How tall a rail looks.
const HEIGHT: f32 = 0.08;
const WHOLE: Vec2 = Vec2::new(1.0, 1.0);

fn corner_of(square: Square) -> Vec2 {
    square.centre() - WHOLE * 0.5
}

pub fn draw(pen: &Pen<'_>, layout: &Layout) {
    let Outline { floor, edges, banks } = Outline::of(layout);
    garden::draw(pen, layout);
    // A rail is stroked along the edge at twice its width, and the floor then hides half of it.
    let flat_rail = pen.tiles(3.0);
    let rail = if pen.frame.high_contrast { flat_rail } else { RAIL };
    pen.shifted(0.1, 0.2).outline(&edges, Paint::Shadow, 2.0 * rail + 0.1);
    pen.shifted(0.0, HEIGHT.into()).outline(&edges, Paint::TimberSide, 2.0 * rail);
    pen.in_tiles().outline(&edges, Paint::Timber, 2.0 * rail).outline(
        &edges,
        Paint::TimberLit,
        0.14,
    );
    pen.fill(&floor, Paint::Turf);
    pen.within(&floor, || {
        mow(pen);
        slopes(pen, layout);
        hazard(pen, layout, Tile::Sand, Paint::Sand, Paint::SandEdge);
        hazard(pen, layout, Tile::Water, Paint::Water, Paint::WaterEdge);
        pen.shifted(0.05, 0.13).outline(&edges, Paint::Shadow, 0.22).outline(
            &banks,
            Paint::Shadow,
            0.22,
        );
        pen.shifted(0.0, f64::from(HEIGHT) / 2.0).outline(&edges, Paint::TimberSide, HEIGHT);
    });
    pen.shifted(0.0, HEIGHT.into()).outline(&banks, Paint::TimberSide, BANK);
    pen.in_tiles().outline(&banks, Paint::Timber, BANK).outline(&banks, Paint::TimberLit, 0.04);
    for square in Square::all() {
        let sprite = match layout.tile(square) {
            Tile::Tee => art::TEE,
            Tile::Cup => art::CUP,
            Tile::Bumper => art::BUMPER,
            Tile::Tunnel => art::TUNNEL,
            Tile::Slope(fall) => art::CHEVRONS[fall as usize],
            Tile::Sand => art::GRAINS[scatter(square) % 2],
            Tile::Water => art::RIPPLES[scatter(square) % 5 / 2],
            _ => continue,
        };
        pen.sketch_around(sprite, square.centre(), 1.0);
    }
}

fn mow(pen: &Pen<'_>) {
    let stripe = |shape: Shape, column: i32| {
        shape.rectangle(corner_of(Square(column, 0)), Vec2::new(1.0, ROWS as f32), 0.0)
    };
    let stripes = (0..COLUMNS).step_by(2).fold(Shape::new(), stripe);
    pen.fill(&stripes, Paint::Stripe);
}

/// Each run of a slope is lit at its top and dark at its foot.
fn slopes(pen: &Pen<'_>, layout: &Layout) {
    for fall in Direction::ALL {
        let (x, y) = fall.offset();
        let (down, tile) = (Vec2::new(x as f32, y as f32), Tile::Slope(fall));
        for square in layout.squares_of(tile) {
            let end = |sign: i32| {
                let is_slope = |step: &i32| {
                    layout.tile(Square(square.0 + sign * step * x, square.1 + sign * step * y))
                        == tile
                };
                square.centre()
                    + down * (sign as f32 * ((1..).take_while(is_slope).count() as f32 + 0.5))
            };
            let shape = Shape::new().rectangle(corner_of(square), WHOLE, 0.0);
            pen.gradient(&shape, end(-1), end(1), &[Paint::Shine, Paint::Clear, Paint::Shade]);
        }
    }
}

/// Neighbouring squares run together, and only the outer corners are rounded.
fn hazard(pen: &Pen<'_>, layout: &Layout, tile: Tile, surface: Paint, edge: Paint) {
    let add = |shape: Shape, square: Square| {
        let is_open = |side: usize| {
            let beside = layout.tile(square.toward(Direction::ALL[side % 4]));
            beside != tile && beside != Tile::Wall
        };
        let radii =
            [0, 1, 2, 3].map(|side| if is_open(side) && is_open(side + 1) { 0.36 } else { 0.0 });
        shape.rounded(corner_of(square), WHOLE, radii)
    };
    let shape = layout.squares_of(tile).fold(Shape::new(), add);
    pen.outline(&shape, edge, pen.tiles(4.0).max(0.12)).fill(&shape, surface);
    // It is sunken, so its upper edge casts a shadow.
    pen.within(&shape, || {
        pen.fill(&shape, Paint::Shadow).shifted(0.03, 0.09).fill(&shape, surface);
    });
}

/// The editor's lines between the squares, with the letters and numbers that name them.
pub fn grid(pen: &Pen<'_>) {
    let mut lines = Shape::new();
    for square in Square::all() {
        lines = lines.rectangle(corner_of(square), WHOLE, 0.0);
    }
    let is_flat = pen.frame.high_contrast;
    pen.faded(0.3, || {
        pen.outline(&lines, if is_flat { Paint::Mat } else { Paint::White }, 0.0);
    });
    let label = |text: String, at: Vec2| {
        pen.fill(&Shape::new().circle(at, 0.22), Paint::Ink);
        write(pen, &text, at, 0.36, 1.0, Paint::White);
    };
    for column in 0..COLUMNS {
        label(char::from(b'A' + column as u8).into(), Vec2::new(column as f32 + 0.5, -0.26));
    }
    for row in 0..ROWS {
        label((row + 1).to_string(), Vec2::new(-0.26, row as f32 + 0.5));
    }
}
