//! What stands beside the road.

use super::shapes::Form::*;
use super::shapes::Prop;

pub(super) const TREE: Prop = &[
    (Tower, 0, 0, 12, 36, "mnN"),
    (Ball, -17, 26, 36, 30, "hlL"),
    (Ball, 17, 28, 36, 30, "hlL"),
    (Ball, 0, 42, 46, 40, "hlL"),
    (Ball, -4, 24, 30, 24, "_hlL"),
];
pub(super) const BUSH: Prop = &[
    (Dome, -11, 0, 26, 16, "hlL"),
    (Dome, 8, 0, 32, 22, "hlL"),
    (Ball, 4, 12, 4, 4, "_w"),
    (Ball, -12, 6, 4, 4, "_y"),
    (Ball, 14, 5, 4, 4, "_w"),
];
pub(super) const PINE: Prop = &[
    (Slab, 0, 0, 8, 16, "nnN"),
    (Peak, 0, 12, 52, 42, "hlL"),
    (Peak, 0, 36, 40, 36, "hlL"),
    (Peak, 0, 58, 28, 34, "hlL"),
];
pub(super) const PALM: Prop = &[
    (Tower, 0, 0, 10, 28, "mnN"),
    (Tower, -2, 26, 9, 26, "mnN"),
    (Tower, -5, 50, 8, 24, "mnN"),
    (Dome, -25, 62, 34, 12, "hlL"),
    (Dome, 15, 62, 34, 12, "hlL"),
    (Dome, -18, 72, 28, 13, "hlL"),
    (Dome, 8, 72, 28, 13, "hlL"),
    (Ball, -5, 68, 14, 22, "hlL"),
    (Ball, -8, 62, 7, 7, "mnN"),
    (Ball, -1, 62, 7, 7, "mnN"),
];
pub(super) const CACTUS: Prop = &[
    (Slab, 0, 24, 34, 7, "hlL"),
    (Ball, -15, 24, 9, 26, "hlL"),
    (Ball, 15, 24, 9, 34, "hlL"),
    (Slab, 0, 0, 13, 58, "hlL"),
    (Dome, 0, 57, 13, 8, "_hlL"),
    (Ball, 0, 63, 5, 4, "_r"),
];
pub(super) const REEDS: Prop = &[
    (Ball, 0, -4, 64, 11, "cbB"),
    (Slab, -10, 2, 2, 26, "_L"),
    (Slab, 0, 2, 2, 34, "_L"),
    (Slab, 9, 2, 2, 22, "_L"),
    (Ball, -10, 24, 4, 11, "n"),
    (Ball, 0, 32, 4, 11, "n"),
    (Ball, 9, 20, 4, 11, "n"),
    (Peak, -5, 1, 6, 18, "_h"),
    (Peak, 5, 1, 6, 15, "_l"),
];
pub(super) const BOULDER: Prop = &[(Dome, 4, 0, 38, 26, "uoO"), (Dome, -15, 0, 22, 13, "uoO")];
pub(super) const CRAG: Prop = &[
    (Tower, 6, 0, 50, 96, "uoO"),
    (Slab, 6, 66, 33, 3, "_O"),
    (Slab, 6, 40, 39, 3, "_O"),
    (Tower, -16, 0, 34, 48, "uoO"),
    (Dome, 16, 0, 34, 18, "uoO"),
];
pub(super) const SNAG: Prop = &[
    (Slab, -8, 36, 18, 4, "l"),
    (Slab, 9, 48, 18, 4, "l"),
    (Peak, -16, 36, 6, 26, "hlL"),
    (Peak, 17, 48, 6, 24, "hlL"),
    (Peak, 0, 0, 16, 84, "hlL"),
    (Ball, 2, 2, 5, 4, "_Y"),
];
pub(super) const FENCE: Prop = &[
    (Slab, 0, 6, 50, 3, "u"),
    (Slab, 0, 14, 50, 3, "u"),
    (Slab, -20, 0, 4, 21, "uuo"),
    (Slab, 0, 0, 4, 21, "uuo"),
    (Slab, 20, 0, 4, 21, "uuo"),
];
pub(super) const POST: Prop =
    &[(Slab, 0, 0, 5, 40, "w"), (Slab, 0, 10, 5, 8, "_r"), (Slab, 0, 28, 5, 8, "_r")];
pub(super) const LAMP: Prop = &[
    (Slab, 0, 0, 4, 70, "KKk"),
    (Slab, 0, 0, 8, 10, "K"),
    (Ball, 0, 68, 13, 14, "wyY"),
    (Peak, 0, 79, 17, 7, "K"),
];
pub(super) const WINDMILL: Prop = &[
    (Tower, 14, 0, 46, 76, "uoO"),
    (Dome, 14, 76, 32, 17, "rrR"),
    (Slab, 14, 0, 10, 16, "N"),
    (Slab, 14, 36, 7, 9, "v"),
    (Slab, 14, 38, 8, 84, "w"),
    (Slab, 14, 76, 84, 8, "w"),
    (Slab, 14, 39, 2, 82, "_n"),
    (Slab, 14, 79, 82, 2, "_n"),
    (Ball, 14, 75, 10, 10, "mnN"),
];
pub(super) const LIGHTHOUSE: Prop = &[
    (Dome, 10, 0, 62, 18, "uoO"),
    (Tower, 10, 12, 34, 84, "wwG"),
    (Slab, 10, 32, 31, 14, "_rrR"),
    (Slab, 10, 64, 25, 14, "_rrR"),
    (Slab, 10, 98, 15, 13, "wyY"),
    (Slab, 10, 95, 28, 4, "K"),
    (Peak, 10, 111, 24, 13, "rrR"),
];
pub(super) const HOUSE: Prop = &[
    (Slab, 16, 0, 62, 78, "uoO"),
    (Tower, 16, 78, 70, 20, "KvK"),
    (Slab, 0, 52, 11, 15, "y"),
    (Slab, 17, 52, 11, 15, "v"),
    (Slab, 34, 52, 11, 15, "y"),
    (Slab, 0, 26, 11, 15, "v"),
    (Slab, 17, 26, 11, 15, "y"),
    (Slab, 34, 26, 11, 15, "Y"),
    (Slab, 17, 0, 13, 19, "N"),
];
pub(super) const SHOP: Prop = &[
    (Slab, 10, 0, 54, 40, "N"),
    (Slab, 10, 0, 58, 14, "mnN"),
    (Dome, -6, 14, 14, 8, "aeE"),
    (Dome, 10, 14, 14, 8, "yYp"),
    (Dome, 26, 14, 14, 8, "qrR"),
    (Tower, 10, 34, 68, 18, "w"),
    (Slab, -7, 34, 8, 18, "_r"),
    (Slab, 10, 34, 8, 18, "_r"),
    (Slab, 27, 34, 8, 18, "_r"),
];
