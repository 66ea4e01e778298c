//! How the player wants things to look.

use super::palette::{self, Palette, Theme, colour};
use crate::protocol::Look;

pub(crate) const SIZES: [(&str, u32); 4] =
    [("default", 100), ("large", 130), ("larger", 160), ("largest", 200)];
pub(crate) const FONTS: [(&str, bool); 2] = [("default", false), ("plain", true)];
pub(crate) const STYLES: [(&str, bool); 2] = [("full-cell", true), ("outline", false)];
pub(crate) const MOTIONS: [(&str, Option<bool>); 3] =
    [("system", None), ("reduced", Some(true)), ("full", Some(false))];
pub(crate) const HIGHLIGHTS: [(&str, u32); 6] = [
    ("yellow", palette::HIGHLIGHT),
    ("blue", 0x3d9bff),
    ("green", 0x2fd06a),
    ("purple", 0xb277ff),
    ("red", 0xff5449),
    ("white", 0xffffff),
];
pub(crate) const TEXTS: [(&str, u32); 7] = [
    ("default", palette::TEXT),
    ("green", 0x3fd67f),
    ("purple", 0xb68cff),
    ("red", 0xff6159),
    ("gold", 0xf0bf3c),
    ("black", 0x000000),
    ("white", 0xffffff),
];
pub(crate) const BACKGROUNDS: [(&str, u32); 11] = [
    ("default", palette::BACKGROUND),
    ("ocean", 0x08283d),
    ("forest", 0x0d2a1b),
    ("sunset", 0x3a1716),
    ("midnight", 0x04050e),
    ("rose", 0xfbe3ea),
    ("sky", 0xdcedfb),
    ("cream", 0xfbf3df),
    ("mint", 0xdcf5e7),
    ("lavender", 0xe9e2fb),
    ("peach", 0xfde5d2),
];

/// Each field is a place in its table above, and the first of each is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Appearance {
    pub size: u32,
    pub font: u32,
    pub highlight: u32,
    pub style: u32,
    pub text: u32,
    pub background: u32,
    pub motion: u32,
}

impl Appearance {
    pub fn look(self) -> Look {
        let colours_chosen = (self.highlight, self.text, self.background) != (0, 0, 0);
        let palette = colours_chosen.then(|| self.palette());
        Look {
            size: SIZES[self.size as usize].1,
            full_cell: STYLES[self.style as usize].1,
            reduced_motion: self.reduced_motion(),
            plain_font: FONTS[self.font as usize].1,
            light: palette.as_ref().is_some_and(Palette::is_light),
            colours: palette.as_ref().map(Palette::named).unwrap_or_default(),
        }
    }

    /// `None` leaves it to the system's setting.
    pub fn reduced_motion(self) -> Option<bool> {
        MOTIONS[self.motion as usize].1
    }

    /// The chosen colours, in the shades that can be read together.
    pub fn palette(self) -> Palette {
        let background = colour(BACKGROUNDS[self.background as usize].1);
        let chosen = |table: &[(&str, u32)], place: u32| {
            (place > 0).then(|| colour(table[place as usize].1))
        };
        let theme = Theme::of(|name| (name == "background").then_some(background));
        theme.shaded(chosen(&TEXTS, self.text), chosen(&HIGHLIGHTS, self.highlight))
    }
}
