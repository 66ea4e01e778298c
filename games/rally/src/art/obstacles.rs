//! What stands or lies in a lane, which is 56 pixels wide where the car is.

use super::shapes::Form::*;
use super::shapes::Prop;

pub(super) const ROCKS: Prop = &[
    (Dome, 3, 0, 34, 30, "Ggd"),
    (Dome, -15, 0, 20, 17, "Ggd"),
    (Dome, 16, -2, 17, 12, "Ggd"),
    (Slab, 6, 12, 2, 9, "_K"),
    (Slab, 9, 10, 6, 2, "_K"),
];
pub(super) const BALES: Prop = &[
    (Slab, 0, 20, 3, 24, "n"),
    (Slab, 0, 34, 34, 14, "w"),
    (Slab, 0, 39, 20, 4, "_k"),
    (Slab, -9, 37, 3, 8, "_k"),
    (Slab, 9, 37, 3, 8, "_k"),
    (Slab, -12, 0, 23, 13, "umn"),
    (Slab, 12, 0, 23, 13, "umn"),
    (Slab, 0, 13, 23, 13, "umn"),
    (Slab, -12, 0, 3, 13, "_r"),
    (Slab, 12, 0, 3, 13, "_r"),
    (Slab, 0, 13, 3, 13, "_r"),
];
pub(super) const MUD: Prop = &[
    (Ball, 0, -6, 52, 18, "nNN"),
    (Dome, -11, 2, 14, 8, "mnN"),
    (Dome, 10, 0, 17, 9, "mnN"),
    (Ball, -2, -3, 12, 3, "_n"),
];
pub(super) const FORD: Prop = &[
    (Ball, 0, -7, 54, 20, "cbB"),
    (Slab, -8, 4, 14, 2, "_w"),
    (Slab, 10, 0, 14, 2, "_w"),
    (Slab, -4, -3, 10, 2, "_c"),
    (Slab, 24, 2, 3, 20, "w"),
    (Slab, 24, 12, 3, 4, "_B"),
];
pub(super) const ICE: Prop = &[
    (Ball, 0, -7, 54, 20, "wwc"),
    (Slab, -6, 3, 20, 2, "_b"),
    (Slab, 8, -2, 16, 2, "_b"),
    (Peak, -19, 4, 8, 17, "wcb"),
    (Peak, 19, 4, 8, 13, "wcb"),
];
pub(super) const BOOST: Prop = &[
    (Tower, 0, -7, 52, 24, "E"),
    (Peak, 0, 4, 30, 12, "_a"),
    (Peak, 0, 4, 16, 6, "_k"),
    (Peak, 0, -6, 38, 12, "_a"),
    (Peak, 0, -6, 20, 6, "_k"),
];
pub(super) const RAMP: Prop = &[
    (Tower, 0, -4, 52, 28, "mmn"),
    (Slab, 0, 20, 32, 5, "w"),
    (Slab, -10, 20, 6, 5, "_r"),
    (Slab, 10, 20, 6, 5, "_r"),
    (Slab, 0, 0, 6, 10, "_w"),
    (Peak, 0, 8, 18, 10, "_w"),
];
pub(super) const TRUCK: Prop = &[
    (Slab, -16, 0, 10, 12, "K"),
    (Slab, 16, 0, 10, 12, "K"),
    (Ball, -12, 42, 14, 12, "aeE"),
    (Ball, 12, 42, 14, 12, "aeE"),
    (Ball, 0, 43, 15, 14, "aeE"),
    (Slab, 0, 12, 44, 34, "wwG"),
    (Slab, 0, 12, 2, 34, "_K"),
    (Slab, 0, 28, 44, 6, "_B"),
    (Slab, 0, 7, 46, 5, "K"),
    (Slab, -17, 14, 6, 4, "_r"),
    (Slab, 17, 14, 6, 4, "_r"),
];
pub(super) const SHORT_CUT: Prop = &[
    (Slab, -20, 0, 3, 44, "n"),
    (Slab, 20, 0, 3, 44, "n"),
    (Slab, 0, 38, 46, 15, "E"),
    (Slab, -4, 44, 18, 4, "_w"),
    (Pennant, 10, 40, 10, 12, "_w"),
];
pub(super) const FLAG: Prop =
    &[(Slab, -7, 0, 3, 44, "w"), (Pennant, 8, 22, 27, 22, "yyY"), (Ball, -7, 43, 5, 5, "y")];
pub(super) const LANTERN: Prop = &[
    (Slab, 0, 0, 3, 22, "K"),
    (Ball, 0, 20, 24, 24, "wyY"),
    (Slab, 0, 18, 12, 3, "r"),
    (Slab, 0, 43, 12, 3, "r"),
    (Slab, 0, 22, 2, 20, "_Y"),
];
