//! Pixel art, drawn into a small buffer of inks. An ink is a letter; see `inks.rs` for each one.

mod boards;
mod figures;
mod font;
mod gates;
mod hud;
mod icons;
mod inks;
mod lands;
mod lettering;
mod obstacles;
mod people;
mod picture;
mod props;
mod road;
mod shapes;
mod sky;
mod vehicle;

pub use lettering::{Align, Label};
pub use picture::{HEIGHT, Picture, WIDTHS};
pub use road::STRIPE_MILLIS;

use crate::{Scene, Subject};
use curbcut::mechanics::Side;

/// How the player wants to see the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// In pixels, within [`WIDTHS`].
    pub width: i32,
    /// Nothing moves but the car and what it must drive past.
    pub reduced_motion: bool,
    /// For high contrast, its four colours as `0xRRGGBB`: paper, lines, prizes and the car.
    pub four_colours: Option<[u32; 4]>,
    /// The side that a switch would steer to, and whether it is steering.
    pub armed: Option<(Side, bool)>,
    /// How far the score has been counted up, at stage clear.
    pub count: Option<u32>,
    /// How many rows there is room for, where a menu leaves only a strip.
    pub rows: Option<i32>,
}

/// Where a menu leaves only a strip for its picture, the row to keep in the middle of that strip.
/// `None` for a picture that must be seen whole.
pub fn focus(subject: Subject<'_>) -> Option<i32> {
    match subject {
        Subject::Garage(_) => Some(120),
        Subject::Preview(..) => Some(boards::PREVIEW_ROW),
        Subject::Mode(_) | Subject::Result(_) => Some(37),
        _ => None,
    }
}

/// Draws a scene.
pub fn draw(scene: Scene<'_>, look: Look) -> Picture {
    let rung = match scene.subject {
        Subject::Title => 1,
        Subject::Garage(_) | Subject::Mode(_) => 0,
        Subject::Podium => lands::LANDS.len() - 1,
        Subject::Coach(rung) | Subject::Preview(rung, _) => rung,
        Subject::Race(race, _) | Subject::Replay(race) | Subject::Result(race) => race.rung,
    };
    let mut picture = Picture::new(look, &lands::LANDS[rung], scene.file);
    let words = scene.words;
    match scene.subject {
        Subject::Title => boards::title(&mut picture, words),
        Subject::Garage(files) => people::garage(&mut picture, words, files, scene.file),
        Subject::Coach(_) => people::coach(&mut picture, words, rung),
        Subject::Podium => people::podium(&mut picture, words),
        Subject::Preview(_, driver) => boards::preview(&mut picture, words, rung, driver),
        Subject::Mode(mode) => boards::mode(&mut picture, words, mode),
        Subject::Race(race, lane) => {
            gates::race(&mut picture, race, lane);
            hud::race(&mut picture, words, race, lane);
        }
        Subject::Replay(race) => {
            gates::race(&mut picture, race, None);
            hud::replay(&mut picture, words, race);
        }
        Subject::Result(race) => boards::result(&mut picture, words, race),
    }
    picture
}
