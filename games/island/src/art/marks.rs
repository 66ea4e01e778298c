//! Signs of work, and of what it brings.

use super::paint::Paint::*;
use super::paint::Sprite;
use curbcut_sketch::{body, fill, line};

pub static MARKED: Sprite = &[
    fill(Text, "M56 24a20 20 0 1 0 0-.1z"),
    fill(Page, "M59 24a17 17 0 1 0 0-.1z"),
    line(Text, 4, "M68 35l12-21"),
    fill(Highlight, "M77 15l13 4q0 9-7 13l-10-10z"),
];

pub static IDLE: Sprite = &[
    fill(Text, "M56 24a20 20 0 1 0 0-.1z"),
    fill(Page, "M59 24a17 17 0 1 0 0-.1z"),
    line(Text, 3, "M66 23h10L66 34h10M79 14h7l-7 8h7"),
];

pub static FOOTINGS: Sprite = &[
    fill(Yard, "M4 74a46 20 0 1 0 0-.1z"),
    body(PlankSide, "M12 72 62 85 84 72 35 59z"),
    line(Cut, 2, "M12 72 62 85 84 72 35 59z"),
];

pub static SCAFFOLD: Sprite = &[
    line(Pole, 3, "M9 73 9 17M37 80 37 24M63 86 63 30M86 72 86 16"),
    line(Pole, 2, "M9 71 37 56 63 84M63 60 86 24"),
    line(Cut, 4, "M7 47 63 61 88 46M7 23 63 37 88 22"),
];

/// Where the building in hand can go.
pub static SITE: Sprite = &[
    fill(Site, "M14 6h72q8 0 8 8v72q0 8-8 8H14q-8 0-8-8V14q0-8 8-8z"),
    line(Surf, 2, "M14 6h72q8 0 8 8v72q0 8-8 8H14q-8 0-8-8V14q0-8 8-8z"),
    line(Backing, 11, "M50 40v20M40 50h20"),
    line(Foam, 5, "M50 40v20M40 50h20"),
];

/// Goods lie in the middle of the cell.
pub static WOOD: Sprite = &[
    body(PlankSide, "M38 48l22-12q9 3 7 14L45 63z"),
    body(Cut, "M33 55a8 8 0 1 0 0-.1z"),
    line(Crack, 2, "M38 55a3 3 0 1 0 0-.1z"),
];

pub static STONE: Sprite = &[
    body(Stone, "M35 44l18 4v16l-18-4z"),
    body(StoneSide, "M53 48l13-7v16l-13 7z"),
    body(StoneTop, "M35 44l13-7 18 4-13 7z"),
];

pub static FOOD: Sprite = &[
    body(Wheat, "M33 57q0-18 17-18t17 18q-17 8-34 0z"),
    line(Timber, 2, "M42 45l2 6M50 43l1 7M58 45v6"),
];

pub static IRON: Sprite =
    &[body(Copper, "M33 58l4-12 22-7 6 3 3 11-25 10z"), fill(CopperSide, "M43 63l1-13 21-8 3 11z")];

pub static TOOLS: Sprite = &[line(Plank, 5, "M39 63l15-18"), body(Steel, "M44 40l7-7 17 15-7 7z")];

pub static SUN: Sprite = &[
    line(Amber, 3, "M50 33v34M33 50h34M38 38l24 24M62 38 38 62"),
    body(Pollen, "M39 50a11 11 0 1 0 0-.1z"),
];

const STAR_SHAPE: &str = "M50 8l13 27 29 4-21 21 5 29-26-14-26 14 5-29L8 39l29-4z";
pub static STAR: Sprite = &[body(Pollen, STAR_SHAPE), line(Amber, 4, STAR_SHAPE)];
pub static NO_STAR: Sprite = &[fill(Backing, STAR_SHAPE), line(Foam, 3, STAR_SHAPE)];
