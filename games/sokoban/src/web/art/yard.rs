//! The yard: its floor, walls, goals and crates.

use crate::paint::Paint::*;
use crate::sprite::{Sprite, body, fill, line};

const FLAGSTONE: &str = "M1 1h98v98H1z";

/// Laid over flagstones, so that few neighbours look alike.
pub static WEAR: [Sprite; 4] = [
    &[fill(Wear, FLAGSTONE)],
    &[line(Shadow, 2, "M68 3l-5 12 7 8-3 9M70 23l9 2"), line(Wear, 4, "M22 72h1M31 80h5")],
    &[line(Wear, 4, "M70 26h5M80 35h1M24 60h2M30 76h7"), line(Shadow, 2, "M3 82l9 4 5 11")],
    &[fill(Wear, FLAGSTONE), line(Shadow, 3, "M66 70h3M75 62h1M28 30h2")],
];

/// The stones on top of a wall. Their joints meet those of any neighbour.
pub static MASONRY: [Sprite; 3] = [
    &[
        line(Mortar, 2, "M1 37h98M1 87h98M30 1v35M72 38v48M30 88v11"),
        line(Wear, 4, "M2 40h96M2 90h96M33 2v32M75 43v41"),
    ],
    &[
        line(Mortar, 2, "M1 37h98M1 87h98M30 1v35M14 38v48M76 38v48M30 88v11"),
        line(Wear, 4, "M2 40h96M2 90h96M33 2v32M79 43v41"),
        fill(Wear, "M15 38h60v22q-30 0-60 18z"),
        fill(Wear, "M15 38h60v48H15z"),
    ],
    &[
        line(Mortar, 2, "M1 37h98M1 87h98M30 1v35M84 38v48M30 88v11"),
        line(Wear, 4, "M2 40h96M2 90h96M33 2v32M87 43v41M58 16h9M20 68h7"),
    ],
];

/// Covers a wall that stands alone, which is too small to show the masonry's pattern.
pub static PILLAR: Sprite = &[
    body(WallFace, "M7 1h86q6 0 6 6v86q0 6-6 6H7q-6 0-6-6V7q0-6 6-6z"),
    fill(WallTop, "M7 1h86q6 0 6 6v67H1V7q0-6 6-6z"),
    fill(Stone, "M7 1h53v24H1V7q0-6 6-6zM34 25h65v24H34zM1 49h46v25H1z"),
    line(WallRim, 3, "M8 4h48M65 4h27M5 29h25M39 29h56M5 53h38M52 53h43"),
    line(
        WallFoot,
        3,
        "M2 25h96M2 49h96M2 74h96M2 86h96M60 2v23M34 25v24M47 49v25M24 74v12M72 74v12M48 86v12",
    ),
    line(Mortar, 2, "M80 50l-4 9 5 6M16 14h5M70 39h2"),
];

pub static IVY: Sprite = &[
    fill(
        Ivy,
        "M18 40q-2-16 14-16 2 14-14 16zM34 44q2-16 18-12-2 15-18 12zM32 48q-16-4-18 12 15 2 18-12zM50 50q14-8 20 6-13 7-20-6zM40 50q-8 12 4 19 8-11-4-19zM56 42q0-14 14-14 1 13-14 14z",
    ),
    fill(
        IvyTip,
        "M32 42q-10-10 2-18 8 10-2 18zM38 48q8-10 18-1-8 9-18 1zM34 48q-13 2-11 14 12-1 11-14zM66 46q6-9 14-3-6 8-14 3z",
    ),
];

pub static WALL_FACE: Sprite =
    &[fill(Mortar, "M0 70h100v8H0z"), line(Mortar, 2, "M1 86h98M25 78v8M75 78v8M50 86v10M1 86v10")];

/// Its corners stay in sight when the keeper stands on it.
pub static GOAL: Sprite = &[
    fill(GoalWash, "M16 10h68q6 0 6 6v68q0 6-6 6H16q-6 0-6-6V16q0-6 6-6z"),
    line(
        Goal,
        6,
        "M11 27V16q0-5 5-5h11M73 11h11q5 0 5 5v11M89 73v11q0 5-5 5H73M27 89H16q-5 0-5-5V73",
    ),
    fill(Goal, "M50 26l24 24-24 24-24-24zM50 35L35 50l15 15 15-15zM50 40l10 10-10 10-10-10z"),
];

const CRATE_BODY: &str = "M14 8h72q4 0 4 4v74q0 4-4 4H14q-4 0-4-4V12q0-4 4-4z";
const CRATE_LID: &str = "M14 8h72q4 0 4 4v60H10V12q0-4 4-4z";
const CRATE_PANEL: &str = "M21 18h58v44H21z";
const CRATE_JOINTS: &str = "M35 19v42M50 19v42M65 19v42M21 9v8M79 9v8M21 63v8M79 63v8";
const CRATE_RECESSES: &str = "M21 18h58v4H24v40h-3zM21 75h58v11H21z";
const CRATE_EDGES: &str = "M14 10h72M12 71h76";
const CRATE_NAILS: &str = "M16 14h.1M84 14h.1M16 66h.1M84 66h.1M16 81h.1M84 81h.1";

pub static CRATE: Sprite = &[
    line(Shadow, 14, "M18 90h72V20"),
    line(Shadow, 8, "M16 91h74V18"),
    body(WoodSide, CRATE_BODY),
    fill(Wood, CRATE_LID),
    fill(WoodPanel, CRATE_PANEL),
    line(Shade, 2, CRATE_JOINTS),
    fill(Shade, CRATE_RECESSES),
    fill(Shade, "M31 62l48-36v5L38 62z"),
    fill(Wood, "M21 62v-8l48-36h10v8L31 62z"),
    line(Shine, 2, "M23 54l46-35"),
    line(Shine, 2, CRATE_EDGES),
    line(Shade, 4, CRATE_NAILS),
];

/// Covers a crate that stands on a goal.
pub static CRATE_HOME: Sprite = &[
    fill(HomeSide, CRATE_BODY),
    fill(Goal, CRATE_LID),
    fill(HomePanel, CRATE_PANEL),
    line(Mortar, 2, CRATE_JOINTS),
    fill(Mortar, CRATE_RECESSES),
    line(Shine, 2, CRATE_EDGES),
    line(Mortar, 4, CRATE_NAILS),
    line(Linen, 9, "M36 42l10 10 19-21"),
];
