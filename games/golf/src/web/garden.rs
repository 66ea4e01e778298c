//! The garden round a hole.

use crate::art;
use crate::paint::Paint;
use crate::pen::Pen;
use curbcut_golf::{Layout, Square, Tile};
use curbcut_sketch::Shape;
use glam::Vec2;

/// A number that looks random, and is always the same for a square.
pub fn scatter(Square(x, y): Square) -> usize {
    curbcut_sketch::mix(x as u32, y as u32) as usize
}

/// The whole canvas, with the corners of a button.
pub fn frame(pen: &Pen<'_>) -> Shape {
    let (corner, size) = pen.bounds();
    Shape::new().rectangle(corner, size, pen.tiles(12.0).min(size.y / 2.0))
}

pub fn draw(pen: &Pen<'_>, layout: &Layout) {
    let (corner, size) = pen.bounds();
    let frame = frame(pen);
    pen.in_tiles().fill(&frame, Paint::Soil);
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
                    let at = square.centre() + Vec2::new(part(4) - 0.5, part(8) - 0.5) * 0.6;
                    pen.sketch_around(
                        art::PLANTS[luck % art::PLANTS.len()],
                        at,
                        0.8 + 0.8 * part(12),
                    );
                }
            }
        }
    });
}
