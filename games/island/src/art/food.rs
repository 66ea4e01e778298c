//! The buildings that feed the islands.

use super::paint::Paint::*;
use super::paint::Sprite;
use curbcut_sketch::{body, fill, line};

pub static FARM: Sprite = &[
    fill(Shadow, "M10 53 57 67 76 56 67 50 30 42z"),
    fill(Shadow, "M15 52 56 65 71 56 65 51 32 42z"),
    body(SlateSide, "M30 16 10 34 29 24 51 4z"),
    body(BarnSide, "M49 60 65 51 65 30 49 39z"),
    body(Barn, "M16 52 49 60 49 39 33 17 16 31z"),
    fill(Dark, "M25 54 40 58 40 41 25 37z"),
    line(Linen, 2, "M25 54 40 58 40 41 25 37zM25 54 40 41M40 58 25 37"),
    fill(Pane, "M30 31 35 33 35 27 30 25z"),
    fill(Shade, "M49 46 65 37 65 30 49 39z"),
    body(Slate, "M30 16 50 44 72 32 51 4z"),
    line(Grain, 1, "M36 24 56 12M41 31 61 19M46 38 66 26"),
    line(SlateSide, 3, "M10 34 30 16 50 44 72 32"),
    line(Shine, 2, "M34 16 52 6"),
    body(Wheat, "M72 59q0-24 11-24t12 24q-12 6-23 0z"),
    fill(Grain, "M85 35q10 3 10 24l-9 3q3-15-1-27z"),
    body(WheatSide, "M10 70v-7h82v7z"),
    fill(
        Wheat,
        "M9 66l4-9 4 7 4-8 5 10 4-9 3 9l4-9 4 7 4-8 5 10 4-9 3 9l4-9 4 7 4-8 5 10 4-9 3 9l4-9 4 7 4-7v10z",
    ),
    body(WheatSide, "M8 81v-7h82v7z"),
    fill(
        Wheat,
        "M7 77l4-9 4 7 4-8 5 10 4-9 3 9l4-9 4 7 4-8 5 10 4-9 3 9l4-9 4 7 4-8 5 10 4-9 3 9l4-9 4 7 4-7v10z",
    ),
    body(WheatSide, "M6 92v-7h82v7z"),
    fill(
        Wheat,
        "M5 88l4-9 4 7 4-8 5 10 4-9 3 9l4-9 4 7 4-8 5 10 4-9 3 9l4-9 4 7 4-8 5 10 4-9 3 9l4-9 4 7 4-7v10z",
    ),
];

pub static FISHERY: Sprite = &[
    fill(Shadow, "M13 76a42 14 0 1 0 0-.1z"),
    fill(Shadow, "M19 76a34 10 0 1 0 0-.1z"),
    line(Pole, 3, "M5 72 5 60M40 81 40 69M60 69 60 57"),
    body(PlankSide, "M3 62 42 72 42 69 3 59z"),
    body(PlankSide, "M42 72 63 59 63 56 42 69z"),
    body(Plank, "M3 59 42 69 63 56 25 46z"),
    body(ThatchSide, "M27 23 9 39 25 30 46 13z"),
    body(BlueSide, "M44 64 57 56 57 35 44 43z"),
    body(Blue, "M15 56 44 64 44 43 30 24 15 35z"),
    fill(Dark, "M24 59 34 61 34 48 31 44 27 43 24 46z"),
    fill(Linen, "M26 37a3 3 0 1 0 0-.1z"),
    fill(Shade, "M44 50 57 42 57 35 44 43z"),
    body(Thatch, "M27 23 45 48 64 37 46 13z"),
    line(Grain, 1, "M32 30 50 20M37 36 54 26M41 42 59 32"),
    line(ThatchSide, 3, "M9 39 27 23 45 48 64 37"),
    line(Shine, 2, "M30 23 46 14"),
    line(Pole, 3, "M58 88V55M94 84V51M55 58l42-5"),
    body(Steel, "M63 58h8l-3 5q7 9-1 18-8-9-1-18z"),
    fill(Dark, "M66 76a1 1 0 1 0 0-.1z"),
    body(Steel, "M73 57h8l-3 5q7 9-1 18-8-9-1-18z"),
    fill(Dark, "M76 75a1 1 0 1 0 0-.1z"),
    body(Steel, "M83 56h8l-3 5q7 9-1 18-8-9-1-18z"),
    fill(Dark, "M86 74a1 1 0 1 0 0-.1z"),
    body(Barn, "M8 84q18 5 38 1-5 10-20 10T8 84z"),
    fill(Dark, "M8 84q20-7 38 1-20 5-38-1z"),
    line(Linen, 2, "M8 84q18 6 38 1"),
];

pub static WINDMILL: Sprite = &[
    fill(Yard, "M6 72q2-16 40-19t48 17q2 20-40 23T6 72z"),
    fill(Shadow, "M27 78a33 12 0 1 0 0-.1z"),
    fill(Shadow, "M32 78a26 9 0 1 0 0-.1z"),
    body(Plaster, "M37 24h26l8 54q-21 12-42 0z"),
    fill(Shade, "M55 24h8l8 54q-6 4-13 5z"),
    body(Stone, "M30 70q20 10 40 0l1 8q-21 12-42 0z"),
    fill(Dark, "M43 84V71q5-7 10 0v13z"),
    line(Timber, 2, "M46 48h6v8h-6z"),
    fill(Pane, "M46 48h6v8h-6z"),
    body(Tile, "M33 27q2-20 17-25 15 5 17 25-17 8-34 0z"),
    fill(TileSide, "M50 2q15 5 17 25l-10 3q1-17-7-28z"),
    body(Leaf, "M70 81a6 5 0 1 0 0-.1z"),
    fill(LeafTop, "M72 79a3 2.5 0 1 0 0-.1z"),
    body(Cut, "M19 82q-2-11 5-13 7 2 5 13z"),
];

/// They turn about the cell's middle.
pub static SAILS: Sprite = &[
    body(
        Linen,
        "M51 39 63 37 65 8 51 8zM61 51 63 63 92 65 92 51zM49 61 37 63 35 92 49 92zM39 49 37 37 8 35 8 49z",
    ),
    line(Crack, 1, "M51 28 63 28M51 18 64 18M72 51 72 63M82 51 82 64M49 72 37 72M49 82 36 82"),
    line(Crack, 1, "M28 49 28 37M18 49 18 36"),
    line(Timber, 3, "M50 6v88M6 50h88"),
    fill(Dark, "M46 50a4 4 0 1 0 0-.1z"),
];
