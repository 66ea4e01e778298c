//! What stands by the sea, and what sails on it.

use super::paint::Paint::*;
use super::paint::Sprite;
use curbcut_sketch::{body, fill, line};

pub static HARBOUR: Sprite = &[
    fill(Shadow, "M11 76a44 15 0 1 0 0-.1z"),
    fill(Shadow, "M18 76a35 11 0 1 0 0-.1z"),
    body(PlankSide, "M2 77 66 93 66 87 2 71z"),
    body(PlankSide, "M66 93 92 78 92 72 66 87z"),
    body(Plank, "M2 71 66 87 92 72 28 56z"),
    line(Grain, 1, "M13 74 39 59M24 77 50 62M35 80 61 65M46 82 72 67M57 85 83 70"),
    body(TileSide, "M34 14 12 34 29 24 54 3z"),
    body(PlasterSide, "M55 75 69 67 69 31 55 39z"),
    body(Plaster, "M18 66 55 75 55 39 36 15 18 30z"),
    fill(Dark, "M29 69 44 72 44 58 40 55 32 53 29 55z"),
    line(Slate, 3, "M36 29v17M32 33h8M28 40q8 13 16 0"),
    line(Timber, 2, "M60 55 64 53 64 45 60 47z"),
    fill(Pane, "M60 55 64 53 64 45 60 47z"),
    fill(Shade, "M55 46 69 38 69 31 55 39z"),
    body(Tile, "M34 14 56 45 76 33 54 3z"),
    line(Grain, 1, "M40 22 59 11M46 30 64 19M51 37 70 26"),
    line(TileSide, 3, "M12 34 34 14 56 45 76 33"),
    line(Shine, 2, "M37 14 54 4"),
    line(Pole, 3, "M84 72V16"),
    body(Slate, "M85 16l14 5-14 6z"),
    body(PlankSide, "M69 68q-2 5 0 10q5 3 10 0q2-5 0-10z"),
    fill(Cut, "M69 68a5 2.5 0 1 0 0-.1z"),
    line(Dark, 1, "M68 74q6 3 12 0"),
    body(PlankSide, "M57 75q-2 5 0 10q5 3 10 0q2-5 0-10z"),
    fill(Cut, "M57 75a5 2.5 0 1 0 0-.1z"),
    line(Dark, 1, "M56 81q6 3 12 0"),
    line(Timber, 5, "M4 76v-9M66 92v-8M93 77v-9"),
];

/// It runs east from the middle of the cell.
pub static PIER: Sprite = &[
    fill(Shadow, "M52 46h64v22H52z"),
    body(Plank, "M50 40h64v20H50z"),
    line(Grain, 1, "M58 40v20M66 40v20M74 40v20M82 40v20M90 40v20M98 40v20M106 40v20"),
    line(Timber, 5, "M112 39v.1M112 61v.1M88 39v.1M88 61v.1"),
];

pub static SHIP: Sprite = &[
    line(Ripple, 2, "M10 80q14 7 30 6M56 87q20 0 32-8"),
    fill(Shadow, "M16 80a36 7 0 1 0 0-.1z"),
    line(Pole, 3, "M50 70V6"),
    body(Linen, "M47 12q-22 20-27 50h27zM54 14q24 16 28 46-14-4-28 2 6-24 0-48z"),
    fill(Red, "M56 34l17 2 5 10-21-2z"),
    line(Crack, 1, "M50 14v52M22 64h58"),
    fill(Shade, "M47 12v50h-7q7-22 7-50z"),
    body(Red, "M51 5l13 3-13 4z"),
    body(Timber, "M12 64q38 10 78-2-6 20-22 21H30q-14-3-18-19z"),
    line(Cut, 2, "M14 66q36 10 74-2"),
];

/// Goes over a worker's legs.
pub static BOAT: Sprite = &[
    line(Ripple, 2, "M16 82q30 10 66-2"),
    body(Timber, "M22 66q28 8 58-2-5 17-18 18H36q-11-3-14-16z"),
    line(Cut, 2, "M23 67q27 8 55-2"),
    line(Pole, 2, "M66 68V24"),
    body(Linen, "M68 26q16 14 17 32l-17 3z"),
];

pub static LIGHTHOUSE: Sprite = &[
    fill(Shadow, "M26 80a36 12 0 1 0 0-.1z"),
    fill(Shadow, "M31 80a29 9 0 1 0 0-.1z"),
    body(StoneSide, "M20 84l6-13 24-5 25 5 7 13-16 7H36z"),
    fill(Stone, "M20 84l6-13 24-5 4 25H36z"),
    body(Linen, "M40 -6q10 6 20 0L68 78q-18 8-36 0z"),
    fill(Red, "M39 8q11 6 23 0L63 24q-13 8-26 0z"),
    fill(Red, "M36 41q14 6 29 0L66 58q-16 8-32 0z"),
    fill(Shade, "M54-4l6-2 8 84-10 3z"),
    fill(Dark, "M44 82V71q5-7 10 0v11zM47 31h4v8h-4z"),
    body(Iron, "M34-8h32l-4 7q-12 4-24 0z"),
    body(Lamp, "M41-25h18v17H41z"),
    line(Dark, 1, "M41-25v17M47-25v17M53-25v17M59-25v17"),
    line(Iron, 1, "M35-8v-6h30v6"),
    body(Red, "M37-24q3-11 13-14 10 3 13 14z"),
    line(Iron, 3, "M50-38v-4"),
];

pub static COMPASS: Sprite = &[
    line(Ripple, 1, "M24 50a26 26 0 1 0 0-.1zM20 50a30 30 0 1 0 0-.1z"),
    fill(Ripple, "M28 28l22 14 22-14-14 22 14 22-22-14-22 14 14-22z"),
    fill(Linen, "M50 6l7 37 37 7-37 7-7 37-7-37-37-7 37-7z"),
    fill(Blue, "M50 6l7 37-7 7zM94 50l-37 7-7-7zM50 94l-7-37 7-7zM6 50l37-7 7 7z"),
    fill(Red, "M50 6l7 37-7 7-7-7z"),
];
