//! The islanders, who stand at 50, 76 and face right.

use super::paint::Paint::*;
use super::paint::Sprite;
use curbcut_sketch::{body, fill, line};

pub static IN_RED: Sprite = &[
    body(Barn, "M45 48h10q5 6 5 19-10 4-20 0 0-13 5-19z"),
    fill(Shade, "M54 48q6 6 6 19l-6 2z"),
    line(Timber, 2, "M42 62h16"),
    body(Skin, "M42 41a7.5 7.5 0 1 0 0-.1z"),
    line(Dark, 2, "M54 41v1"),
    body(Wheat, "M38 38q5-2 6-4 6-8 12 0 1 2 6 4-12 2-24 0z"),
];

pub static IN_BLUE: Sprite = &[
    body(Slate, "M45 48h10q5 6 5 19-10 4-20 0 0-13 5-19z"),
    fill(Shade, "M54 48q6 6 6 19l-6 2z"),
    line(Timber, 2, "M42 62h16"),
    body(Skin, "M42 41a7.5 7.5 0 1 0 0-.1z"),
    line(Dark, 2, "M54 41v1"),
    body(Timber, "M42 47q-3-15 8-15 7 0 8 6-7-1-9 2t-2 7z"),
];

pub static IN_WHITE: Sprite = &[
    body(Linen, "M45 48h10q5 6 5 19-10 4-20 0 0-13 5-19z"),
    fill(Shade, "M54 48q6 6 6 19l-6 2z"),
    line(Timber, 2, "M42 62h16"),
    body(Skin, "M42 41a7.5 7.5 0 1 0 0-.1z"),
    line(Dark, 2, "M54 41v1"),
    body(Red, "M42 41q-1-10 8-10t8 7q-9-1-16 3l-4 3z"),
];

pub static STANDING: Sprite = &[
    fill(Shadow, "M39 77a14 5 0 1 0 0-.1z"),
    fill(Shadow, "M40 77a11 4 0 1 0 0-.1z"),
    line(Iron, 4, "M46 67v9M54 67v9"),
];

pub static STRIDING: Sprite = &[
    fill(Shadow, "M39 77a14 5 0 1 0 0-.1z"),
    fill(Shadow, "M40 77a11 4 0 1 0 0-.1z"),
    line(Iron, 4, "M47 67l-5 8M53 67l5 8"),
];

/// Tools swing about the cell's middle.
pub static AXE: Sprite = &[
    line(Pole, 3, "M50 50V27"),
    body(Steel, "M49 28l10-3q3 6 0 12l-10-4z"),
    fill(Skin, "M47 49a3 3 0 1 0 0-.1z"),
];

pub static MALLET: Sprite = &[
    line(Pole, 3, "M50 50V30"),
    body(Iron, "M43 26h14v8H43z"),
    fill(Skin, "M47 49a3 3 0 1 0 0-.1z"),
];
