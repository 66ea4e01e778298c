//! Trees and rocks.

use super::paint::Paint::*;
use super::paint::Sprite;
use curbcut_sketch::{body, fill, line};

pub static OAK: Sprite = &[
    fill(Shadow, "M16 79a44 17 0 1 0 0-.1z"),
    fill(Shadow, "M23 79a35 12 0 1 0 0-.1z"),
    body(Pole, "M45 84q2-8 2-24h6q0 16 3 24-5 3-11 0z"),
    body(
        Leaf,
        "M89 33A18 18 0 0 1 78 62 18 18 0 0 1 47 68 18 18 0 0 1 23 63 18 18 0 0 1 10 36 18 18 0 0 1 19 13 18 18 0 0 1 51 1 18 18 0 0 1 83 14 18 18 0 0 1 89 33z",
    ),
    fill(
        LeafSide,
        "M89 33A18 18 0 0 1 78 62 18 18 0 0 1 47 68 18 18 0 0 1 23 63 18 18 0 0 1 10 36 18 18 0 0 1 19 13 18 18 0 0 1 51 1 18 18 0 0 1 83 14 18 18 0 0 1 89 33z",
    ),
    fill(
        Leaf,
        "M79 29A17 17 0 0 1 68 51 17 17 0 0 1 44 58 17 17 0 0 1 18 44 17 17 0 0 1 18 19 17 17 0 0 1 39 7 17 17 0 0 1 65 9 17 17 0 0 1 79 29z",
    ),
    fill(
        LeafTop,
        "M52 22A11 11 0 0 1 39 33 11 11 0 0 1 24 28 11 11 0 0 1 26 14 11 11 0 0 1 43 11 11 11 0 0 1 52 22zM59 26a4 3 0 1 0 0-.1z",
    ),
];

pub static BIRCH: Sprite = &[
    fill(Shadow, "M22 80a37 14 0 1 0 0-.1z"),
    fill(Shadow, "M27 80a30 10 0 1 0 0-.1z"),
    body(Plaster, "M45 84q2-8 2-24h6q0 16 3 24-5 3-11 0z"),
    body(
        Lime,
        "M83 36A14 14 0 0 1 71 61 14 14 0 0 1 53 70 14 14 0 0 1 29 64 14 14 0 0 1 15 29 14 14 0 0 1 28 4 14 14 0 0 1 51-4 14 14 0 0 1 72 4 14 14 0 0 1 83 36z",
    ),
    fill(
        LimeSide,
        "M83 36A14 14 0 0 1 71 61 14 14 0 0 1 53 70 14 14 0 0 1 29 64 14 14 0 0 1 15 29 14 14 0 0 1 28 4 14 14 0 0 1 51-4 14 14 0 0 1 72 4 14 14 0 0 1 83 36z",
    ),
    fill(
        Lime,
        "M72 26A13 13 0 0 1 62 52 13 13 0 0 1 41 57 13 13 0 0 1 22 40 13 13 0 0 1 21 16 13 13 0 0 1 38 0 13 13 0 0 1 63 2 13 13 0 0 1 72 26z",
    ),
    fill(
        LimeTop,
        "M52 14A9 9 0 0 1 42 28 9 9 0 0 1 29 22 9 9 0 0 1 29 9 9 9 0 0 1 43 3 9 9 0 0 1 52 14zM56 20a4 3 0 1 0 0-.1z",
    ),
];

pub static MAPLE: Sprite = &[
    fill(Shadow, "M19 80a41 16 0 1 0 0-.1z"),
    fill(Shadow, "M25 80a33 12 0 1 0 0-.1z"),
    body(Pole, "M45 84q2-8 2-24h6q0 16 3 24-5 3-11 0z"),
    body(
        Amber,
        "M85 35A16 16 0 0 1 77 61 16 16 0 0 1 51 71 16 16 0 0 1 23 59 16 16 0 0 1 13 36 16 16 0 0 1 21 15 16 16 0 0 1 46 6 16 16 0 0 1 79 15 16 16 0 0 1 85 35z",
    ),
    fill(
        AmberSide,
        "M85 35A16 16 0 0 1 77 61 16 16 0 0 1 51 71 16 16 0 0 1 23 59 16 16 0 0 1 13 36 16 16 0 0 1 21 15 16 16 0 0 1 46 6 16 16 0 0 1 79 15 16 16 0 0 1 85 35z",
    ),
    fill(
        Amber,
        "M78 31A15 15 0 0 1 69 50 15 15 0 0 1 37 58 15 15 0 0 1 22 43 15 15 0 0 1 22 19 15 15 0 0 1 43 6 15 15 0 0 1 66 13 15 15 0 0 1 78 31z",
    ),
    fill(
        AmberTop,
        "M52 22A10 10 0 0 1 43 33 10 10 0 0 1 26 28 10 10 0 0 1 27 16 10 10 0 0 1 45 13 10 10 0 0 1 52 22zM57 27a4 3 0 1 0 0-.1z",
    ),
];

pub static COPSE: Sprite = &[
    fill(Shadow, "M10 77a48 19 0 1 0 0-.1z"),
    fill(Shadow, "M18 77a38 14 0 1 0 0-.1z"),
    body(Pole, "M67 66q2-8 2-24h6q0 16 3 24-5 3-11 0z"),
    body(
        Lime,
        "M99 29A11 11 0 0 1 90 45 11 11 0 0 1 70 52 11 11 0 0 1 52 44 11 11 0 0 1 48 27 11 11 0 0 1 56 8 11 11 0 0 1 69 5 11 11 0 0 1 91 11 11 11 0 0 1 99 29z",
    ),
    fill(
        LimeSide,
        "M99 29A11 11 0 0 1 90 45 11 11 0 0 1 70 52 11 11 0 0 1 52 44 11 11 0 0 1 48 27 11 11 0 0 1 56 8 11 11 0 0 1 69 5 11 11 0 0 1 91 11 11 11 0 0 1 99 29z",
    ),
    fill(
        Lime,
        "M91 24A10 10 0 0 1 84 37 10 10 0 0 1 67 41 10 10 0 0 1 48 30 10 10 0 0 1 49 16 10 10 0 0 1 63 5 10 10 0 0 1 83 11 10 10 0 0 1 91 24z",
    ),
    fill(
        LimeTop,
        "M73 16A7 7 0 0 1 68 25 7 7 0 0 1 56 22 7 7 0 0 1 55 14 7 7 0 0 1 68 11 7 7 0 0 1 73 16zM76 20a4 3 0 1 0 0-.1z",
    ),
    body(Pole, "M33 87q2-8 2-24h6q0 16 3 24-5 3-11 0z"),
    body(
        Leaf,
        "M72 42A14 14 0 0 1 63 62 14 14 0 0 1 39 72 14 14 0 0 1 18 68 14 14 0 0 1 4 47 14 14 0 0 1 13 24 14 14 0 0 1 41 14 14 14 0 0 1 63 24 14 14 0 0 1 72 42z",
    ),
    fill(
        LeafSide,
        "M72 42A14 14 0 0 1 63 62 14 14 0 0 1 39 72 14 14 0 0 1 18 68 14 14 0 0 1 4 47 14 14 0 0 1 13 24 14 14 0 0 1 41 14 14 14 0 0 1 63 24 14 14 0 0 1 72 42z",
    ),
    fill(
        Leaf,
        "M59 41A13 13 0 0 1 54 55 13 13 0 0 1 29 62 13 13 0 0 1 11 48 13 13 0 0 1 10 29 13 13 0 0 1 27 17 13 13 0 0 1 51 22 13 13 0 0 1 59 41z",
    ),
    fill(
        LeafTop,
        "M39 31A9 9 0 0 1 30 41 9 9 0 0 1 18 38 9 9 0 0 1 16 27 9 9 0 0 1 32 23 9 9 0 0 1 39 31zM44 35a4 3 0 1 0 0-.1z",
    ),
];

pub static FIR: Sprite = &[
    fill(Shadow, "M19 80a41 15 0 1 0 0-.1z"),
    fill(Shadow, "M25 80a33 11 0 1 0 0-.1z"),
    body(Pole, "M47 88v-14h7v14z"),
    body(Fir, "M50 22Q62 48 87 70Q50 82 13 70Q38 48 50 22z"),
    fill(FirSide, "M50 22Q62 48 87 70Q68 75 53 76z"),
    fill(FirTop, "M50 22 17 69 33 69z"),
    body(Fir, "M50 0Q59 23 79 43Q50 55 21 43Q41 23 50 0z"),
    fill(FirSide, "M50 0Q59 23 79 43Q64 48 53 49z"),
    fill(FirTop, "M50 0 25 42 37 42z"),
    body(Fir, "M50 -21Q56 0 70 18Q50 30 30 18Q44 0 50 -21z"),
    fill(FirSide, "M50 -21Q56 0 70 18Q60 23 53 24z"),
    fill(FirTop, "M50-21 34 17 41 17z"),
];

pub static FIRS: Sprite = &[
    fill(Shadow, "M10 78a48 18 0 1 0 0-.1z"),
    fill(Shadow, "M18 78a38 13 0 1 0 0-.1z"),
    body(Pole, "M30 73v-14h7v14z"),
    body(Fir, "M33 16Q43 38 65 57Q33 69 1 57Q23 38 33 16z"),
    fill(FirSide, "M33 16Q43 38 65 57Q49 62 36 63z"),
    fill(FirTop, "M33 16 5 56 19 56z"),
    body(Fir, "M33 -3Q41 17 58 34Q33 46 8 34Q25 17 33 -3z"),
    fill(FirSide, "M33 -3Q41 17 58 34Q45 39 36 40z"),
    fill(FirTop, "M33-3 12 33 22 33z"),
    body(Fir, "M33 -21Q39 -3 51 12Q33 24 15 12Q27 -3 33 -21z"),
    fill(FirSide, "M33 -21Q39 -3 51 12Q42 17 36 18z"),
    fill(FirTop, "M33-21 19 11 25 11z"),
    body(Pole, "M65 91v-14h7v14z"),
    body(Fir, "M68 40Q77 60 96 76Q68 88 40 76Q59 60 68 40z"),
    fill(FirSide, "M68 40Q77 60 96 76Q82 81 71 82z"),
    fill(FirTop, "M68 40 44 75 55 75z"),
    body(Fir, "M68 24Q75 42 91 56Q68 68 45 56Q61 42 68 24z"),
    fill(FirSide, "M68 24Q75 42 91 56Q79 61 71 62z"),
    fill(FirTop, "M68 24 49 55 58 55z"),
    body(Fir, "M68 7Q73 23 84 36Q68 48 52 36Q63 23 68 7z"),
    fill(FirSide, "M68 7Q73 23 84 36Q76 41 71 42z"),
    fill(FirTop, "M68 7 56 35 61 35z"),
];

pub static SAPLING: Sprite = &[
    fill(Shadow, "M35 77a20 7 0 1 0 0-.1z"),
    fill(Shadow, "M37 77a16 5 0 1 0 0-.1z"),
    body(Timber, "M30 70h16l2 10q-10 5-20 0z"),
    fill(Cut, "M30 70a8 4 0 1 0 0-.1z"),
    line(Pole, 3, "M60 78V50"),
    body(
        Lime,
        "M60 62q-15 0-16-13 15-1 16 13zM60 55q1-15 17-15 0 15-17 15zM59 50q-9-9-2-19 9 8 2 19z",
    ),
    fill(LimeTop, "M60 55q1-15 17-15zM60 62L44 49q15-1 16 13z"),
];

pub static BOULDER: Sprite = &[
    fill(Shadow, "M15 75a41 14 0 1 0 0-.1z"),
    fill(Shadow, "M21 75a33 10 0 1 0 0-.1z"),
    body(Stone, "M8 72 14 46 34 28 64 32 81 51 85 72 56 84 26 82z"),
    fill(StoneSide, "M81 51 85 72 56 84 54 55z"),
    fill(StoneTop, "M14 46 34 28 64 32 81 51 54 55z"),
    line(Crack, 1, "M28 50 54 55 56 82"),
    body(Stone, "M66 86 68 75 75 69 87 70 93 77 95 86 84 90 72 89z"),
    fill(StoneSide, "M93 77 95 86 84 90 83 79z"),
    fill(StoneTop, "M68 75 75 69 87 70 93 77 83 79z"),
    line(Crack, 1, "M73 77 83 79 84 89"),
    fill(LimeSide, "M9 73q8-9 17-2t9 10l-10 1z"),
];

pub static CRAG: Sprite = &[
    fill(Shadow, "M15 76a41 14 0 1 0 0-.1z"),
    fill(Shadow, "M21 76a33 10 0 1 0 0-.1z"),
    body(Stone, "M24 71 30 36 48 8 70 13 85 41 91 70 65 80 39 79z"),
    fill(StoneSide, "M70 13 85 41 91 70 65 80 67 51 60 28z"),
    fill(StoneTop, "M30 36 48 8 70 13 60 28z"),
    line(Crack, 1, "M70 13 60 28 67 51 65 79"),
    body(Stone, "M7 84 10 70 20 61 36 63 45 73 47 84 32 90 16 89z"),
    fill(StoneSide, "M45 73 47 84 32 90 31 75z"),
    fill(StoneTop, "M10 70 20 61 36 63 45 73 31 75z"),
    line(Crack, 1, "M18 72 31 75 32 89"),
];

pub static STONES: Sprite = &[
    fill(Shadow, "M13 75a42 16 0 1 0 0-.1z"),
    fill(Shadow, "M19 75a34 12 0 1 0 0-.1z"),
    body(Stone, "M8 62 13 36 26 15 42 18 54 39 59 61 39 69 20 68z"),
    fill(StoneSide, "M42 18 54 39 59 61 39 69 41 47 35 30z"),
    fill(StoneTop, "M13 36 26 15 42 18 35 30z"),
    line(Crack, 1, "M42 18 35 30 41 47 39 68"),
    body(Stone, "M44 70 47 53 60 41 81 43 93 56 95 70 76 78 55 77z"),
    fill(StoneSide, "M93 56 95 70 76 78 74 59z"),
    fill(StoneTop, "M47 53 60 41 81 43 93 56 74 59z"),
    line(Crack, 1, "M57 55 74 59 76 77"),
    body(Stone, "M24 87 26 75 35 67 49 69 57 77 59 87 46 92 32 92z"),
    fill(StoneSide, "M57 77 59 87 46 92 44 79z"),
    fill(StoneTop, "M26 75 35 67 49 69 57 77 44 79z"),
    line(Crack, 1, "M33 77 44 79 46 92"),
];

pub static ORE: Sprite = &[
    fill(Shadow, "M14 76a42 14 0 1 0 0-.1z"),
    fill(Shadow, "M20 76a34 10 0 1 0 0-.1z"),
    body(Crag, "M14 72 19 47 38 30 67 34 84 52 87 72 60 83 31 82z"),
    fill(CragSide, "M84 52 87 72 60 83 57 56z"),
    fill(CragTop, "M19 47 38 30 67 34 84 52 57 56z"),
    line(Crack, 1, "M33 51 57 56 60 82"),
    body(Copper, "M30 52 22 35 27 28 36 36 42 52 36 55z"),
    fill(CopperSide, "M27 28 36 36 42 52 36 55z"),
    line(Shine, 2, "M26 37 33 48"),
    body(Copper, "M59 52 65 35 74 28 79 36 71 52 65 55z"),
    fill(CopperSide, "M74 28 79 36 71 52 65 55z"),
    line(Shine, 2, "M67 37 62 48"),
    body(Copper, "M44 52 43 21 50 14 57 22 56 52 50 55z"),
    fill(CopperSide, "M50 14 57 22 56 52 50 55z"),
    line(Shine, 2, "M46 23 47 48"),
    body(Copper, "M18 84 14 75 20 68 28 76 30 84 24 87z"),
    fill(CopperSide, "M20 68 28 76 30 84 24 87z"),
    line(Shine, 2, "M18 77 21 80"),
    fill(Copper, "M38 64l7-3 4 6-8 3zM66 66l6-4 3 6-6 3z"),
];
