//! What lies flat on each kind of ground. In high contrast, these tell the kinds apart.

use super::paint::Paint::*;
use super::paint::Sprite;
use curbcut_sketch::{fill, line};

pub static TUFTS: Sprite = &[line(Tuft, 2, "M26 38l-3-7M30 38v-9M34 38l3-7M66 72l-3-6M70 72l2-8")];

pub static TUFT: Sprite = &[line(Tuft, 2, "M56 52l-4-7M60 52v-10M64 52l4-6")];

pub static DAISIES: Sprite = &[
    line(Tuft, 2, "M30 70l-3-6M34 70l2-8"),
    fill(Petal, "M59 34a3 3 0 1 0 0-.1zM70 44a2.5 2.5 0 1 0 0-.1zM54 47a2.5 2.5 0 1 0 0-.1z"),
    line(Pollen, 2, "M62 34v.1M72 44v.1M56 47v.1"),
];

pub static BUTTERCUPS: Sprite = &[
    line(Tuft, 2, "M68 34l-3-6M72 34l2-8"),
    fill(Pollen, "M28 56a2.5 2.5 0 1 0 0-.1zM38 64a2.5 2.5 0 1 0 0-.1zM26 70a2 2 0 1 0 0-.1z"),
];

pub static PEBBLES: Sprite = &[line(Pebble, 3, "M34 40h.1M62 34h.1M50 54h.1M36 66h.1M68 62h.1")];

pub static SHELLS: Sprite = &[
    line(Pebble, 3, "M38 36h.1M66 46h.1M34 58h.1M58 68h.1"),
    fill(Petal, "M50 54l-5-6q5-6 10 0z"),
];

pub static RIPPLES: Sprite = &[line(Ripple, 2, "M30 46q5 5 10 0 5 5 10 0M50 62q5 5 10 0 5 5 10 0")];

pub static LILIES: Sprite = &[
    line(Ripple, 2, "M50 68q5 5 10 0 5 5 10 0"),
    fill(Pad, "M38 44l9-4a10 7 0 1 0 1 6zM62 34l6-3a7 5 0 1 0 1 4z"),
    fill(Petal, "M32 42a3 3 0 1 0 0-.1z"),
];

pub static SWELL: Sprite = &[line(Swell, 3, "M14 50q12 8 24-2 12 10 24 0 12 9 24 1")];

pub static SPROUTS: Sprite =
    &[line(Sprout, 3, "M22 20l4 6 4-7M66 36l4 6 4-7M36 62l4 6 4-7M74 76l4 6 4-7")];
