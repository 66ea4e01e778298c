//! How the player wants things to look, and the colours that come of it.

use crate::protocol::Look;
use std::sync::LazyLock;

/// Red, green and blue.
type Colour = [u8; 3];

const WHITE: Colour = [255; 3];
const BLACK: Colour = [0; 3];
/// Contrast in hundredths: a little over 4.5 and 3, the least that WCAG allows.
const FOR_TEXT: u32 = 470;
const FOR_MARKS: u32 = 320;

pub(crate) const SIZES: [(&str, u32); 4] =
    [("default", 100), ("large", 115), ("larger", 130), ("largest", 150)];
pub(crate) const STYLES: [(&str, bool); 2] = [("full-cell", true), ("outline", false)];
pub(crate) const MOTIONS: [(&str, Option<bool>); 3] =
    [("system", None), ("reduced", Some(true)), ("full", Some(false))];
pub(crate) const HIGHLIGHTS: [(&str, u32); 6] = [
    ("yellow", 0xffd23f),
    ("blue", 0x3d9bff),
    ("green", 0x2fd06a),
    ("purple", 0xb277ff),
    ("red", 0xff5449),
    ("white", 0xffffff),
];
pub(crate) const TEXTS: [(&str, u32); 7] = [
    ("default", 0xf4f1e8),
    ("green", 0x3fd67f),
    ("purple", 0xb68cff),
    ("red", 0xff6159),
    ("gold", 0xf0bf3c),
    ("black", 0x000000),
    ("white", 0xffffff),
];
pub(crate) const BACKGROUNDS: [(&str, u32); 11] = [
    ("default", 0x14161f),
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
    pub highlight: u32,
    pub style: u32,
    pub text: u32,
    pub background: u32,
    pub motion: u32,
}

impl Appearance {
    pub fn look(self) -> Look {
        let colours_chosen = (self.highlight, self.text, self.background) != (0, 0, 0);
        let background = colour(BACKGROUNDS[self.background as usize].1);
        Look {
            size: SIZES[self.size as usize].1,
            full_cell: STYLES[self.style as usize].1,
            reduced_motion: self.reduced_motion(),
            plain_font: false,
            light: is_light(background),
            colours: if colours_chosen { self.colours(background) } else { Vec::new() },
        }
    }

    /// `None` leaves it to the system's setting.
    pub fn reduced_motion(self) -> Option<bool> {
        MOTIONS[self.motion as usize].1
    }

    fn colours(self, background: Colour) -> Vec<(&'static str, String)> {
        let light = is_light(background);
        let (surface, button) = match light {
            true => (mix(background, WHITE, 45), mix(background, WHITE, 80)),
            false => (mix(background, WHITE, 5), mix(background, WHITE, 12)),
        };
        // The ground that is nearest to the ink is the hardest to read on.
        let (ground, ink) = if light { (background, BLACK) } else { (button, WHITE) };
        let shade = |wanted: Colour, least: u32| {
            (0..=100)
                .map(|percent| mix(wanted, ink, percent))
                .find(|&shade| contrast(shade, ground) >= least)
                .unwrap_or(ink)
        };
        let text = if light && self.text == 0 {
            mix(background, BLACK, 90)
        } else {
            shade(colour(TEXTS[self.text as usize].1), FOR_TEXT)
        };
        let highlight = shade(colour(HIGHLIGHTS[self.highlight as usize].1), FOR_TEXT);
        let colours = [
            ("background", background),
            ("surface", surface),
            ("button", button),
            ("edge", shade(ground, FOR_MARKS)),
            ("text", text),
            ("quiet", shade(mix(text, ground, 20), FOR_TEXT)),
            ("good", shade([0x86, 0xe3, 0xa8], FOR_TEXT)),
            ("highlight", highlight),
            (
                "ring",
                if self.highlight == 0 { shade([0xff, 0x9a, 0x2e], FOR_MARKS) } else { highlight },
            ),
            ("on-highlight", if light { WHITE } else { BLACK }),
        ];
        colours
            .into_iter()
            .map(|(name, [r, g, b])| (name, format!("#{:06x}", u32::from_be_bytes([0, r, g, b]))))
            .collect()
    }
}

fn colour(packed: u32) -> Colour {
    let [_, rgb @ ..] = packed.to_be_bytes();
    rgb
}

fn mix(from: Colour, to: Colour, percent: u32) -> Colour {
    [0, 1, 2].map(|part| {
        ((u32::from(from[part]) * (100 - percent) + u32::from(to[part]) * percent) / 100) as u8
    })
}

/// Relative luminance, as WCAG defines it.
fn luminance(colour: Colour) -> f32 {
    // Each new view tries hundreds of shades, and a power is slow to work out.
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|part| {
            let x = part as f32 / 255.0;
            if x <= 0.04045 { x / 12.92 } else { libm::powf((x + 0.055) / 1.055, 2.4) }
        })
    });
    let [red, green, blue] = colour.map(|part| LINEAR[usize::from(part)]);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn is_light(colour: Colour) -> bool {
    luminance(colour) > 0.5
}

fn contrast(one: Colour, other: Colour) -> u32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    (100.0 * one.max(other) / one.min(other)) as u32
}
