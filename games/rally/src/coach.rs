//! What Marge, the coach, has to say.

pub(crate) const NAME: &str = "Marge";

/// After her greeting, for a new driver.
pub(crate) const WELCOME: [&str; 2] = [
    "The car does the going. I call the road. You pick left, middle or right.",
    "We start in Cruise, where nobody can lose. Ask for a harder mode when you feel brave.",
];

/// One for each stage.
pub(crate) const BRIEFINGS: [&[&str]; 10] = [
    &[
        "Flags are points, and each one in a row is worth more. Rocks are rocks.",
        "Every change of lane costs a little speed. So the fastest way isn't always the richest.",
    ],
    &["When I call a bend, the lane on that side saves time. Never mind the gulls."],
    &["Mud slows you, then clings for three gates. Is the flag worth it? I never could resist."],
    &[
        "Boost pads! Very fast, but you can't steer until the next gate is behind you.",
        "So listen for where they lead. I once took a boost to rocks. Once.",
    ],
    &["A ford is a little slow, but it washes the mud off. Wave to the otters."],
    &[
        "Be in a ramp's lane one gate early, and stay there. Then you fly. Swerve late, and you hop.",
    ],
    &["Market day. A truck does no harm, but you'll crawl behind it, smelling cabbages."],
    &["On ice you slide straight through the next gate. Check what's there before you go for it."],
    &["The road forks round the bales. A short cut saves two seconds, but it costs your streak."],
    &[
        "The summit, by night. A lantern is worth three flags, so keep your streak alive.",
        "Everything you've learned is up there. So is my old hubcap, if you see it.",
    ],
];

/// After her congratulations, for a driver who has cleared the last stage.
pub(crate) const FAREWELL: [&str; 2] = [
    "Thirty years I've sat in that seat, and I hardly screamed at all.",
    "There are twenty gold medals on these roads. Finish your tea, and let's go and get them.",
];
