//! The keeper, a dockhand on the night shift, in parts that move separately.

use crate::paint::Paint::*;
use crate::sprite::{Sprite, body, fill, line};

pub static SHADOW: Sprite =
    &[fill(Shadow, "M20 89a32 10 0 1 0 0-.1z"), fill(Shadow, "M27 89a24 7 0 1 0 0-.1z")];

pub static LEG: Sprite =
    &[body(Trousers, "M44 66h12l-1 21H45z"), body(WoodSide, "M45 85h10l2 7H43z")];

pub static FRONT: Sprite = &[
    body(Coat, "M41 38h18q11 2 13 12l3 16h-8l-1 9H34l-1-9h-8l3-16q2-10 13-12z"),
    fill(Mortar, "M59 38q11 2 13 12l3 16h-8l-1 9h-7q4-18 0-37zM33 66l2-15 1 15z"),
    fill(Linen, "M43 40h14l-2 34H45z"),
    line(Mortar, 2, "M45 55h10M45 61h10M45 67h10M39 42l5 14M61 42l-5 14"),
    body(Skin, "M25 66h8v3a4 4 0 0 1-8 0zM67 66h8v3a4 4 0 0 1-8 0zM37 20h26v10a13 13 0 0 1-26 0z"),
    fill(Beard, "M36 27l4 1 2 6q8-5 16 0l2-6 4-1q1 18-14 19-15-1-14-19z"),
    line(Skin, 2, "M47 38h6"),
    line(Ink, 3, "M45 27v1M55 27v1"),
    body(Cap, "M35 21q-1-17 15-17t15 17q-15-2-30 0z"),
    fill(Shade, "M35 14q15-3 30 0v2q-15-3-30 0zM57 5q9 4 8 16l-5-1q1-9-3-15z"),
    line(Shine, 2, "M40 11q3-4 8-4"),
];

pub static BACK: Sprite = &[
    body(Skin, "M25 66h8v3a4 4 0 0 1-8 0zM67 66h8v3a4 4 0 0 1-8 0zM34 24h32v6l-9 10H43l-9-10z"),
    body(Coat, "M41 38h18q11 2 13 12l3 16h-8l-1 9H34l-1-9h-8l3-16q2-10 13-12z"),
    fill(Mortar, "M59 38q11 2 13 12l3 16h-8l-1 9h-7q4-18 0-37zM33 66l2-15 1 15zM36 61h28v4H36z"),
    line(Mortar, 2, "M40 43q10 4 20 0M50 66v8"),
    fill(Beard, "M37 20h26v9q-2 8-13 8t-13-8z"),
    body(Cap, "M35 23q-1-19 15-19t15 19q-15 5-30 0z"),
    fill(Shade, "M35 16q15 5 30 0v2q-15 5-30 0zM57 5q9 4 8 18l-5 1q1-12-3-19z"),
    line(Shine, 2, "M40 11q3-4 8-4"),
];

/// Facing right.
pub static SIDE: Sprite = &[
    body(Coat, "M44 37h10q9 6 9 20l1 18H35l1-24q0-10 8-14z"),
    fill(Mortar, "M35 75l1-24q4 14 27 13l1 11z"),
    body(Skin, "M40 19h24v7l4 5-4 2q-2 9-12 9T40 30z"),
    fill(Beard, "M39 20h9v9l5 1q2 4 6 3l7-1q1 10-5 13-11 0-14-8l-8-4z"),
    line(Ink, 3, "M59 26v1"),
    body(Cap, "M37 25q-3-21 13-21 15 0 15 16z"),
    fill(Shade, "M37 18l27-5 1 2-28 5z"),
    line(Shine, 2, "M41 11q3-4 8-4"),
    body(Skin, "M68 56a4 4 0 1 0 0-.1z"),
    line(Mortar, 12, "M46 49l6 10 12-1"),
    line(Coat, 9, "M46 47l6 10 13-1"),
];

/// Hangs from the middle of the cell.
pub static LANTERN: Sprite =
    &[body(WoodSide, "M48 51h4l5 5v16H43V56z"), fill(Flame, "M45 57h10v12H45z")];
