//! The things on a hole and in its garden, each in a cell of 100 by 100.

use crate::paint::Paint::*;
use crate::pen::Sprite;
use curbcut_sketch::{body, fill, line};

pub static TEE: Sprite = &[
    fill(Mat, "M22 14h56q8 0 8 8v56q0 8-8 8H22q-8 0-8-8V22q0-8 8-8z"),
    line(Chevron, 3, "M22 36V22h14M64 22h14v14M78 64v14H64M36 78H22V64"),
];

pub static CUP: Sprite = &[
    fill(Shine, "M50 12a38 38 0 1 0 .1 0z"),
    fill(Hollow, "M50 23a27 27 0 1 0 .1 0z"),
    fill(TimberSide, "M24 46a26.5 26.5 0 0 1 52 0q-26-24-52 0z"),
    line(White, 4, "M50 23a27 27 0 1 0 .1 0z"),
];

pub static FLAG: Sprite = &[
    line(Shadow, 4, "M52 52l40 24"),
    body(White, "M47.5 52v-92h5v92z"),
    body(Red, "M53-39q14-3 24 4t23 8q-10 10-23 11T53-9z"),
    fill(Shadow, "M77-35q10 7 23 8-10 10-23 11z"),
];

pub static BALL: Sprite = &[
    fill(Shadow, "M62 17a50 47 0 1 0 .1 0z"),
    fill(Ink, "M50-7a57 57 0 1 0 .1 0z"),
    fill(White, "M50 0a50 50 0 1 0 .1 0z"),
    fill(Shade, "M94 26A50 50 0 0 1 24 93 62 62 0 0 0 94 26z"),
];

pub static BUMPER: Sprite = &[
    fill(Shadow, "M58 30a31 31 0 1 0 .1 0z"),
    body(Red, "M50 21a30 30 0 1 0 .1 0z"),
    fill(Shadow, "M20 51a30 30 0 0 0 60 0q-4 22-30 22T20 51z"),
    fill(Ink, "M50 27a20 20 0 1 0 .1 0z"),
    fill(White, "M50 29a18 18 0 1 0 .1 0z"),
    fill(Ink, "M50 34l4 9 9 4-9 4-4 9-4-9-9-4 9-4z"),
];

pub static TUNNEL: Sprite = &[
    fill(Shadow, "M55 16a41 41 0 1 0 .1 0z"),
    body(Steel, "M50 10a40 40 0 1 0 .1 0z"),
    line(Ink, 2, "M50 10v80M10 50h80M22 22l56 56M78 22L22 78"),
    fill(Hollow, "M50 21a29 29 0 1 0 .1 0z"),
    line(Ripple, 4, "M50 50a4 4 0 0 1 8 0 9 9 0 0 1-18 0 14 14 0 0 1 28 0"),
];

/// In the order of the directions.
pub static CHEVRONS: [Sprite; 4] = [
    &[line(Chevron, 6, "M34 58l16-16 16 16")],
    &[line(Chevron, 6, "M42 34l16 16-16 16")],
    &[line(Chevron, 6, "M34 42l16 16 16-16")],
    &[line(Chevron, 6, "M58 34L42 50l16 16")],
];

pub static GRAINS: [Sprite; 2] = [
    &[line(Grain, 5, "M24 28h.1M58 22h.1M76 48h.1M42 52h.1M22 72h.1M62 78h.1")],
    &[line(Grain, 5, "M36 20h.1M74 28h.1M20 50h.1M56 48h.1M40 78h.1M78 72h.1")],
];

pub static RIPPLES: [Sprite; 3] = [
    &[line(Ripple, 4, "M18 36q8-8 16 0t16 0M48 70q8-8 16 0t16 0")],
    &[line(Ripple, 4, "M46 30q8-8 16 0t16 0M20 64q8-8 16 0t16 0")],
    &[
        line(Ripple, 4, "M44 78q8-8 16 0t16 0"),
        fill(Lily, "M42 42l18-9a20 18 0 1 0 2 12z"),
        fill(Blossom, "M36 26l4 6 7 1-5 5 1 7-7-3-6 3 1-7-5-5 7-1z"),
    ],
];

const FOLIAGE: &str = "M16 56a17 17 0 0 1 10-28 20 20 0 0 1 36-8 18 18 0 0 1 22 24 18 18 0 0 1-10 30 20 20 0 0 1-34 4 16 16 0 0 1-24-22z";
const FOLIAGE_SHADOW: &str = "M22 64a34 32 0 1 0 70 0 34 32 0 1 0-70 0z";
const FOLIAGE_LIT: &str = "M24 44a13 13 0 0 1 10-14 16 16 0 0 1 26-4 12 12 0 0 1 8 20 14 14 0 0 1-22 10 12 12 0 0 1-22-12z";

/// Shrubs come more than once, to be the commonest.
pub static PLANTS: [Sprite; 7] = [
    SHRUB,
    SHRUB,
    SHRUB,
    &[
        fill(Shadow, FOLIAGE_SHADOW),
        fill(Leaf, FOLIAGE),
        fill(LeafLit, FOLIAGE_LIT),
        line(Blossom, 7, "M34 36h.1M54 26h.1M68 44h.1M48 50h.1M28 58h.1M58 68h.1"),
    ],
    &[
        line(LeafLit, 4, "M50 74L30 44M50 74l-7-40M50 74l9-42M50 74l22-28"),
        line(Lavender, 6, "M30 44l-5-8M43 34l-2-10M59 32l2-10M72 46l6-8"),
    ],
    &[line(Leaf, 6, "M50 54L22 40M50 54L38 22M50 54l16-30M50 54l30-8M50 54l18 24M50 54L30 76")],
    &[
        fill(Shadow, "M32 52l14-12 24 4 8 18-14 12-26-4z"),
        fill(Stone, "M28 46l14-12 24 4 8 18-14 10-26-4z"),
        fill(Shine, "M28 46l14-12 24 4-18 12z"),
    ],
];

static SHRUB: Sprite =
    &[fill(Shadow, FOLIAGE_SHADOW), fill(Leaf, FOLIAGE), fill(LeafLit, FOLIAGE_LIT)];
