//! The sounds of a stroke, in C major like the engine's own, placed where the ball is.

use crate::{COLUMNS, Ending, Event, Obstacle};
use curbcut::Timbre::{Bar, Bell, Scrape, Thud};
use curbcut::{Catalogue, Cue, Sound, Tune};
use glam::Vec2;

static SOFT_PUTT: Tune = Tune::new("SoftPutt", &[(Thud, 14, 0, 50, 30), (Bar, 24, 0, 50, 16)]);
static PUTT: Tune =
    Tune::new("Putt", &[(Thud, 12, 0, 70, 52), (Bar, 28, 0, 60, 26), (Scrape, 0, 30, 420, 12)]);
static RAIL: Tune = Tune::new("Rail", &[(Thud, 0, 0, 90, 55), (Bar, 7, 0, 70, 22)]);
static BANK: Tune = Tune::new("Bank", &[(Thud, 7, 0, 80, 50), (Bar, 16, 0, 90, 24)]);
static BUMPER: Tune = Tune::new("Bumper", &[(Thud, 5, 0, 60, 35), (Bell, 24, 0, 320, 32)]);
static SAND: Tune = Tune::new("Sand", &[(Scrape, 26, 0, 340, 42), (Scrape, 14, 60, 260, 24)]);
static SLOPE: Tune = Tune::new("Slope", &[(Scrape, -8, 0, 380, 40)]);
static LIP: Tune = Tune::new("Lip", &[(Bar, 19, 0, 60, 36), (Bar, 17, 60, 90, 30)]);
static TUNNEL: Tune = Tune::new(
    "Tunnel",
    &[
        (Thud, -12, 0, 160, 45),
        (Bar, -5, 50, 140, 30),
        (Bar, 0, 110, 140, 30),
        (Bar, 7, 170, 180, 30),
    ],
);
static SPLASH: Tune = Tune::new(
    "Splash",
    &[
        (Thud, -7, 0, 160, 50),
        (Scrape, 20, 20, 520, 48),
        (Bar, 14, 260, 80, 18),
        (Bar, 21, 370, 80, 14),
    ],
);
/// The rattle of a ball in the cup.
static CUP: Tune = Tune::new(
    "Cup",
    &[(Bar, 12, 0, 80, 45), (Bar, 9, 110, 70, 36), (Bar, 9, 190, 60, 28), (Thud, -3, 250, 130, 40)],
);
pub(crate) static PLACED: Tune =
    Tune::new("Placed", &[(Thud, 2, 0, 70, 40), (Bar, 12, 40, 140, 30)]);

pub(crate) fn at(tune: &'static Tune, point: Vec2) -> Sound {
    // Each place is a sound of its own to render, so there are only five.
    let fifth = (point.x / COLUMNS as f32 * 5.0) as i8;
    Sound::from(Cue::Tune(tune)).pan((fifth.min(4) - 2) * 40)
}

pub(crate) fn of_putt(power: f32) -> &'static Tune {
    if power < 30.0 { &SOFT_PUTT } else { &PUTT }
}

pub(crate) fn of_event(words: &Catalogue, event: Event, point: Vec2) -> Sound {
    let (tune, caption) = match event {
        Event::Hit(Obstacle::Wall(_)) => (&RAIL, "sound-wall"),
        Event::Hit(Obstacle::Bank) => (&BANK, "sound-bank"),
        Event::Hit(Obstacle::Bumper) => (&BUMPER, "sound-bumper"),
        Event::Sand => (&SAND, "sound-sand"),
        Event::Slope => (&SLOPE, "sound-slope"),
        Event::Tunnel => (&TUNNEL, "sound-tunnel"),
        Event::Lip => (&LIP, "sound-lip"),
    };
    at(tune, point).caption(words.phrase(caption))
}

pub(crate) fn of_ending(words: &Catalogue, ending: Ending, point: Vec2) -> Option<Sound> {
    match ending {
        Ending::Stopped => None,
        Ending::Holed => Some(at(&CUP, point).caption(words.phrase("sound-cup"))),
        Ending::Sunk => Some(at(&SPLASH, point).caption(words.phrase("sound-splash"))),
    }
}
