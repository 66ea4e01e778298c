//! The picture beside the menus: a hole at sunset, seen from behind the ball.

use crate::paint::Paint::{self, *};
use crate::pen::{Pen, Sprite};
use crate::{art, garden};
use curbcut_sketch::{fill, line};
use glam::Vec2;

const LANE: &str = "M-8 130L24 72Q30 62 40 56q4-3 12-3h24q14 0 12 7-1 3-6 7-5 5-3 13l14 50z";

const BUNKER: &str = "M58 70q8-3 13.5 0t-.5 4q-6 3-13 0t0-4z";

/// It runs well past its cell, to fill a frame of any shape.
static VIEW: Sprite = &[
    fill(Sun, "M27 29a9 9 0 1 0 .1 0z"),
    fill(
        Shine,
        "M27 24a14 14 0 1 0 .1 0zM52 20q3-5 9-3 5-4 10 1 7-1 9 4H48q1-2 4-2zM-4 25q3-4 8-2 5-2 8 3H-7z",
    ),
    fill(FarHill, "M-200 44q100-14 170-2 20-8 42 0t44-2 44-1q80-10 200 5v30h-500z"),
    fill(NearHill, "M-200 48q120-6 190-1 30-4 50 1t70-3q70-3 190 3v300h-500z"),
    fill(
        Leaf,
        "M-200 56q190-8 250-5t250 3v300h-500zM6 54q-5-14 1-32 7 18 3 32zM14 54q-4-10 1-22 5 12 2 22zM94 54q-5-14 1-30 6 16 2 30zM-30 54q-5-14 1-28 6 14 2 28zM126 54q-4-10 1-22 5 12 2 22z",
    ),
    fill(Soil, "M-200 66q190-8 250-5t250 3v300h-500z"),
    line(TimberSide, 6, "M-8 132L24 74Q30 64 40 58q4-3 12-3h24q14 0 12 7-1 3-6 7-5 5-3 13l14 50"),
    line(Timber, 4, LANE),
    fill(Turf, LANE),
    fill(
        Stripe,
        "M35.6 59l4.4-3h46.5l1.5 3zM27.6 67l3-3.5h55L82 67zM19.6 80l3.3-6h55.6l.5 6zM7.5 102l6.6-12h67.7l3.4 12z",
    ),
    line(SandEdge, 1, BUNKER),
    fill(Sand, BUNKER),
    fill(White, "M66 57a4.6 2 0 1 0 .1 0z"),
    fill(Hollow, "M66 57.5a4 1.5 0 1 0 .1 0z"),
    line(Shadow, 1, "M66 59l12 5"),
    fill(White, "M65.5 59V29h1v30z"),
    fill(Red, "M66.5 29q4-1 7 1t7 3q-3 3-7 3.5T66.5 38z"),
    line(
        Highlight,
        1,
        "M43 77h.1M45 73.5h.1M47.2 70.4h.1M49.6 67.6h.1M52.2 65.2h.1M55 63.2h.1M57.8 61.6h.1M60.5 60.4h.1",
    ),
];

pub fn draw(pen: &Pen<'_>) {
    let (corner, size) = pen.bounds();
    let frame = garden::frame(pen);
    // The cell's middle band must show in a wide frame, and its whole width in a tall one.
    let side = size.x.min(size.y * 1.35).max(size.y * 0.9);
    let centre = corner + size * 0.5 - Vec2::new(0.0, side * 0.06);
    let at = |x: f32, y: f32| centre + Vec2::new(x - 50.0, y - 50.0) * (side / 100.0);
    pen.in_tiles().gradient(&frame, at(0.0, 0.0), at(0.0, 46.0), &[Paint::SkyHigh, Paint::SkyLow]);
    pen.within(&frame, || {
        pen.sketch_around(VIEW, centre, side);
        let beds = [
            (20.0, 60.0, 0, 9.0),
            (97.0, 66.0, 3, 13.0),
            (8.0, 70.0, 3, 16.0),
            (92.0, 82.0, 4, 18.0),
            (-2.0, 86.0, 4, 20.0),
            (-22.0, 74.0, 0, 20.0),
            (118.0, 78.0, 0, 22.0),
            (104.0, 96.0, 0, 24.0),
        ];
        for (x, y, plant, width) in beds {
            pen.sketch_around(art::PLANTS[plant], at(x, y), side * width / 100.0);
        }
        pen.sketch_around(art::BALL, at(40.0, 84.0), side * 0.075);
    });
}
