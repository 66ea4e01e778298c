//! The garden round a hole.

use crate::art;
use crate::paint::Paint;
use crate::pen::{Pen, Shape};
use curbcut_golf::{Layout, Square, Tile, Vector};

/// A number that looks random, and is always the same for a square.
pub fn scatter(Square(x, y): Square) -> usize {
    let mixed = (x.wrapping_mul(374_761_393) ^ y.wrapping_mul(668_265_263)) as u32;
    ((mixed ^ mixed >> 13).wrapping_mul(1_274_126_177) >> 12) as usize
}

/// The whole canvas, with the corners of a button.
pub fn frame(pen: &Pen<'_>) -> Shape {
    let (corner, size) = pen.bounds();
    Shape::new().rectangle(corner, size, pen.pixels(12.0).min(size.y / 2.0))
}

pub fn draw(pen: &Pen<'_>, layout: &Layout) {
    let (corner, size) = pen.bounds();
    let frame = frame(pen);
    pen.in_place().fill(&frame, Paint::Soil);
    if pen.frame.high_contrast {
        return;
    }
    let (first, last) = (Square::under(corner), Square::under(corner + size));
    pen.within(&frame, || {
        for row in first.1..=last.1 {
            for square in (first.0..=last.0).map(|column| Square(column, row)) {
                let luck = scatter(square);
                let part = |shift: u32| (luck >> shift & 15) as f32 / 15.0;
                if layout.tile(square) == Tile::Wall && luck % 5 < 3 {
                    let at = square.centre() + Vector::new(part(4) - 0.5, part(8) - 0.5) * 0.6;
                    pen.sprite(art::PLANTS[luck % art::PLANTS.len()], at, 0.8 + 0.8 * part(12));
                }
            }
        }
    });
}
