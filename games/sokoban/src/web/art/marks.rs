//! What is drawn over the yard: a push to come, and the light of success.

use crate::paint::Paint::*;
use crate::sprite::{Sprite, fill, line};

pub static FOOTPRINT: Sprite = &[line(Page, 19, "M50 50h.1"), line(Highlight, 13, "M50 50h.1")];

const AROUND_CRATE: &str = "M14 3h72q10 0 10 10v72q0 10-10 10H14Q4 95 4 85V13Q4 3 14 3z";

pub static RING: Sprite = &[line(Page, 12, AROUND_CRATE), line(Highlight, 7, AROUND_CRATE)];

const DASHES: &str =
    "M16 28V16h12M44 16h12M72 16h12v12M84 44v12M84 72v12H72M56 84H44M28 84H16V72M16 56V44";

pub static GHOST: Sprite = &[line(Page, 10, DASHES), line(Highlight, 5, DASHES)];

pub static GHOST_BODY: Sprite = &[fill(Highlight, "M16 16h68v68H16z")];

const TRIANGLE: &str = "M50 30l21 36H29z";

pub static WARNING: Sprite = &[
    line(Page, 14, TRIANGLE),
    line(Highlight, 7, TRIANGLE),
    fill(Highlight, TRIANGLE),
    line(Page, 6, "M50 42v10M50 61h.1"),
];

pub static GLOW: Sprite = &[
    line(GoalWash, 30, AROUND_CRATE),
    line(GoalWash, 20, AROUND_CRATE),
    line(GoalWash, 11, AROUND_CRATE),
    line(Goal, 4, AROUND_CRATE),
];

pub static SPARK: Sprite = &[fill(Flame, "M50 30q3 17 20 20-17 3-20 20-3-17-20-20 17-3 20-20z")];
