//! The coach, and the things in her garage.

use super::shapes::Form::*;
use super::shapes::Prop;

/// Her face and hair have inks of their own, so that in high contrast she is a line drawing.
pub(super) const COACH: Prop = &[
    (Ball, 0, 64, 22, 16, "iIj"),
    (Ball, 0, 26, 54, 46, "iIj"),
    (Ball, -21, 24, 17, 19, "iIj"),
    (Ball, 21, 24, 17, 19, "iIj"),
    (Dome, 0, 0, 70, 23, "qpP"),
    (Slab, -22, 0, 4, 16, "_i"),
    (Slab, 22, 0, 4, 16, "_i"),
    (Slab, 0, 0, 2, 14, "_#"),
    (Ball, 0, 12, 30, 13, "yyY"),
    (Ball, 0, 21, 38, 44, "t"),
    (Bowl, 0, 21, 24, 3, "_T"),
    (Ball, -10, 53, 24, 15, "iIj"),
    (Ball, 11, 54, 22, 14, "iIj"),
    (Slab, 0, 61, 46, 3, "n"),
    (Ball, -8, 58, 13, 11, "icb"),
    (Ball, 8, 58, 13, 11, "icb"),
    (Slab, -9, 40, 13, 10, "_#"),
    (Slab, 9, 40, 13, 10, "_#"),
    (Slab, 0, 46, 36, 1, "_#"),
    (Slab, -9, 41, 11, 8, "_i"),
    (Slab, 9, 41, 11, 8, "_i"),
    (Slab, -8, 42, 4, 5, "_#"),
    (Slab, 8, 42, 4, 5, "_#"),
    (Slab, -9, 45, 2, 1, "_i"),
    (Slab, 7, 45, 2, 1, "_i"),
    (Bowl, 0, 36, 7, 3, "_T"),
    (Ball, -13, 34, 6, 4, "_f"),
    (Ball, 13, 34, 6, 4, "_f"),
    (Bowl, 0, 26, 17, 7, "_#"),
    (Slab, 0, 31, 13, 2, "_i"),
    (Ball, 0, 27, 7, 2, "_r"),
    (Ball, -22, 37, 9, 17, "KKk"),
    (Ball, 22, 37, 9, 17, "KKk"),
    (Slab, 21, 28, 2, 10, "_#"),
    (Slab, 17, 27, 9, 2, "_#"),
    (Ball, 13, 25, 5, 5, "K"),
];
pub(super) const CUP: Prop = &[
    (Ball, -15, 26, 16, 16, "Y"),
    (Ball, -15, 30, 6, 8, "k"),
    (Ball, 15, 26, 16, 16, "Y"),
    (Ball, 15, 30, 6, 8, "k"),
    (Slab, 0, 8, 6, 14, "wyY"),
    (Bowl, 0, 19, 28, 26, "wyY"),
    (Slab, 0, 44, 32, 3, "y"),
    (Tower, 0, 7, 20, 5, "wyY"),
    (Slab, 0, 0, 26, 7, "mnN"),
];
pub(super) const TYRES: Prop = &[
    (Ball, 0, 0, 24, 9, "dKk"),
    (Ball, 0, 6, 24, 9, "dKk"),
    (Ball, 0, 12, 24, 9, "dKk"),
    (Ball, 0, 17, 12, 3, "_k"),
];
pub(super) const TOOL_CHEST: Prop = &[
    (Slab, 0, 2, 26, 28, "rrR"),
    (Slab, 0, 10, 26, 1, "_k"),
    (Slab, 0, 19, 26, 1, "_k"),
    (Slab, 0, 6, 10, 1, "_w"),
    (Slab, 0, 14, 10, 1, "_w"),
    (Slab, 0, 24, 10, 1, "_w"),
    (Slab, -4, 31, 6, 6, "w"),
    (Slab, 1, 33, 2, 2, "w"),
];
pub(super) const LIGHT: Prop =
    &[(Slab, 0, 8, 1, 40, "_d"), (Ball, 0, -3, 9, 7, "w"), (Dome, 0, 0, 24, 9, "aeE")];
