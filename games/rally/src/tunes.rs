//! The game's sounds, on a handheld's square wave and noise.

use curbcut::Timbre::{Chip, Scrape, Thud};
use curbcut::Tune;

macro_rules! tunes {
    ($($tune:ident $name:literal $notes:expr;)+) => {
        $(pub(crate) static $tune: Tune = Tune::new($name, &$notes);)+
    };
}

tunes! {
    TITLE "Title" [
        (Chip, 7, 0, 110, 40), (Chip, 12, 120, 110, 40), (Chip, 16, 240, 110, 40),
        (Chip, 19, 360, 220, 45), (Chip, 16, 600, 110, 40), (Chip, 17, 720, 110, 40),
        (Chip, 21, 840, 110, 40), (Chip, 23, 960, 110, 40), (Chip, 24, 1080, 420, 45),
        (Chip, -12, 0, 330, 25), (Chip, -5, 360, 330, 25), (Chip, -7, 720, 330, 25),
        (Chip, -12, 1080, 420, 25),
    ];
    COUNT "Count" [(Chip, 7, 0, 160, 45)];
    GO "Go" [
        (Chip, 19, 0, 420, 45), (Chip, -24, 0, 160, 25), (Chip, -20, 160, 160, 25),
        (Chip, -17, 320, 260, 20),
    ];
    LANE "Lane" [(Scrape, 22, 0, 110, 30)];
    CLEAR "Clear" [(Chip, 4, 0, 60, 25)];
    LINE "Line" [(Scrape, 26, 0, 180, 25), (Chip, 12, 0, 60, 30), (Chip, 16, 70, 110, 30)];
    FLAG_1 "Flag" [(Chip, 12, 0, 70, 40), (Chip, 19, 70, 170, 40)];
    FLAG_2 "Flag" [(Chip, 14, 0, 70, 40), (Chip, 21, 70, 170, 40)];
    FLAG_3 "Flag" [(Chip, 16, 0, 70, 40), (Chip, 23, 70, 170, 40)];
    FLAG_4 "Flag" [(Chip, 16, 0, 60, 40), (Chip, 19, 60, 60, 40), (Chip, 24, 120, 200, 40)];
    BOOST "Boost" [
        (Chip, -5, 0, 60, 40), (Chip, 0, 55, 60, 40), (Chip, 4, 110, 60, 40),
        (Chip, 7, 165, 60, 40), (Chip, 12, 220, 220, 40), (Scrape, 14, 0, 500, 30),
    ];
    JUMP "Jump" [
        (Chip, 0, 0, 80, 40), (Chip, 7, 80, 80, 40), (Chip, 14, 160, 80, 40),
        (Chip, 19, 240, 260, 40), (Thud, -14, 800, 160, 50),
    ];
    HOP "Hop" [(Chip, -5, 0, 60, 35), (Thud, -14, 140, 140, 55)];
    CRASH "Crash" [
        (Thud, -17, 0, 260, 60), (Scrape, 0, 0, 420, 45), (Chip, -11, 100, 110, 30),
        (Chip, -18, 220, 240, 30),
    ];
    MUD "Mud" [(Scrape, -14, 0, 380, 55), (Chip, -17, 0, 120, 30), (Chip, -20, 130, 200, 30)];
    SPLASH "Splash" [(Scrape, 30, 0, 420, 45), (Scrape, 16, 80, 300, 30)];
    ICE "Ice" [(Chip, 28, 0, 70, 22), (Chip, 26, 80, 70, 22), (Chip, 23, 160, 220, 22)];
    HORN "Horn" [
        (Chip, -8, 0, 130, 30), (Chip, -5, 0, 130, 30), (Chip, -8, 190, 260, 30),
        (Chip, -5, 190, 260, 30),
    ];
    HURRY "Hurry" [(Chip, 17, 0, 90, 40), (Chip, 17, 150, 90, 40), (Chip, 17, 300, 90, 40)];
    FINISH "Finish" [
        (Chip, 12, 0, 100, 42), (Chip, 12, 130, 100, 42), (Chip, 12, 260, 100, 42),
        (Chip, 16, 390, 200, 42), (Chip, 19, 620, 130, 42), (Chip, 24, 780, 480, 45),
        (Chip, -12, 0, 360, 25), (Chip, -5, 390, 360, 25), (Chip, 0, 780, 480, 25),
    ];
    OUT "Out" [(Chip, 7, 300, 170, 38), (Chip, 4, 500, 170, 38), (Chip, -1, 700, 420, 38)];
}

/// Higher with each flag in a row.
pub(crate) fn flag(streak: u32) -> &'static Tune {
    [&FLAG_1, &FLAG_2, &FLAG_3, &FLAG_4][streak.clamp(1, 4) as usize - 1]
}
