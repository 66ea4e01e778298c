//! The story's own sounds.

use curbcut::Timbre::{Bar, Bell, Scrape, Thud};
use curbcut::{Catalogue, Cue, Sound, Tune};

#[rustfmt::skip]
mod tunes {
    use super::*;

    pub static FOOTSTEPS: Tune = Tune::new("footsteps", &[
        (Thud, -9, 0, 80, 20), (Scrape, 14, 0, 90, 14), (Thud, -11, 330, 80, 18), (Scrape, 12, 330, 90, 12),
    ]);
    pub static FLAME: Tune = Tune::new("flame", &[
        (Scrape, 30, 0, 120, 22), (Scrape, -5, 100, 800, 70), (Bell, 4, 260, 1100, 16), (Bell, 11, 380, 1200, 12),
    ]);
    pub static FOUND: Tune = Tune::new("found", &[(Scrape, 22, 0, 110, 12), (Bar, 9, 60, 300, 30), (Bell, 16, 170, 800, 20)]);
    pub static RAILS: Tune = Tune::new("rails", &[
        (Thud, -17, 0, 140, 50), (Thud, -19, 160, 160, 42), (Thud, -17, 760, 140, 42), (Thud, -19, 920, 160, 34),
        (Scrape, -14, 0, 2200, 60), (Bell, -3, 1200, 1500, 14), (Bell, 0, 1200, 1500, 12),
    ]);
    pub static WHISTLE: Tune = Tune::new("whistle", &[(Scrape, 20, 0, 900, 14), (Bell, 28, 250, 700, 12), (Bell, 29, 480, 900, 14)]);
    pub static ICE: Tune = Tune::new("ice", &[
        (Scrape, 26, 0, 700, 18), (Bar, 31, 450, 60, 22), (Bar, 33, 640, 60, 22), (Bell, 24, 900, 500, 22), (Thud, -8, 1150, 140, 40),
    ]);
    pub static CLOCK: Tune = Tune::new("clock", &[
        (Bar, 7, 0, 60, 34), (Bar, 2, 600, 60, 34), (Bar, 7, 1200, 60, 34), (Bar, 2, 1800, 60, 34),
        (Bell, -12, 2400, 3000, 40), (Bell, -5, 2400, 2600, 16),
    ]);
    /// The tune that Marit sang on the stairs.
    pub static MARIT: Tune = Tune::new("marit", &[
        (Bell, 4, 0, 1300, 22), (Bell, 7, 420, 1300, 22), (Bell, 12, 840, 1600, 24), (Bell, 11, 1680, 1100, 18),
        (Bell, 7, 2100, 1100, 18), (Bell, 9, 2520, 2200, 22), (Bar, -15, 0, 1600, 22), (Bar, -19, 1680, 2600, 22),
    ]);
    pub static ONWARD: Tune = Tune::new("onward", &[(Bar, 0, 0, 400, 28), (Bell, 7, 120, 900, 18)]);
}

pub(crate) const FOOTSTEPS: Cue = Cue::Tune(&tunes::FOOTSTEPS);

pub(crate) fn of_beat(id: &str, words: &Catalogue) -> Sound {
    let (tune, caption) = match id {
        "wake" | "walk-aisle" | "arrive" => (&tunes::RAILS, "sound-rails"),
        "light-lamp" | "light-brazier" => (&tunes::FLAME, "sound-flame"),
        "boil-kettle" => (&tunes::WHISTLE, "sound-whistle"),
        "thaw-gate" => (&tunes::ICE, "sound-ice"),
        "wind-clock" | "descend" => (&tunes::CLOCK, "sound-clock"),
        "deliver-letter" | "go-home" | "stay" => (&tunes::MARIT, "sound-marit"),
        _ if curbcut_adventure_story::KEEPSAKES.iter().any(|it| it.after == id) => {
            (&tunes::FOUND, "sound-found")
        }
        _ => return Cue::Tune(&tunes::ONWARD).into(),
    };
    Sound::from(Cue::Tune(tune)).caption(words.phrase(caption))
}
