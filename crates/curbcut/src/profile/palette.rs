//! Works out a full set of legible colours from the few that a player or a game has chosen.

use std::sync::LazyLock;

/// Red, green and blue.
type Colour = [u8; 3];

pub(super) const BACKGROUND: u32 = 0x14161f;
pub(super) const TEXT: u32 = 0xf4f1e8;
pub(super) const HIGHLIGHT: u32 = 0xffd23f;
const LIGHT_BACKGROUND: u32 = 0xf4f1e8;
const GOOD: u32 = 0x86e3a8;
const RING: u32 = 0xff9a2e;
const WHITE: Colour = [255; 3];
const BLACK: Colour = [0; 3];
/// Contrast in hundredths: a little over 4.5 and 3, the least that WCAG allows.
const FOR_TEXT: u32 = 470;
const FOR_MARKS: u32 = 320;
/// A colour of more luminance than this, such as yellow, is another colour once it is dark.
const PALE: f32 = 0.6;

const NAMES: [&str; 12] = [
    "background",
    "surface",
    "button",
    "edge",
    "text",
    "quiet",
    "good",
    "highlight",
    "highlight-edge",
    "highlight-mark",
    "ring",
    "on-highlight",
];

/// The colours that a game has set for the shell, which may be only some of them.
#[derive(Clone, Debug)]
pub struct Theme([Option<Colour>; NAMES.len()]);

impl Theme {
    /// The name of each colour of the shell.
    pub const NAMES: &[&str] = &NAMES;

    /// Asks for the red, green and blue of each colour, by its name in [`Look`](crate::host::Look).
    pub fn of(given: impl FnMut(&'static str) -> Option<[u8; 3]>) -> Self {
        Self(NAMES.map(given))
    }

    /// The colours that it leaves out, as `#rrggbb`, in shades that can be read with the rest.
    /// If it sets none there are none, so that the host's own stand.
    pub fn missing(&self) -> Vec<(&'static str, String)> {
        if self.0.iter().all(Option::is_none) {
            return Vec::new();
        }
        let mut colours = self.shaded(None, None).named();
        colours.retain(|(name, _)| self.given(name).is_none());
        colours
    }

    /// Whether its background is a light one.
    pub fn is_light(&self) -> bool {
        is_light(self.background())
    }

    fn given(&self, name: &str) -> Option<Colour> {
        self.0[place(name)]
    }

    fn background(&self) -> Colour {
        let ground = self.given("surface").or(self.given("button"));
        let is_wanted_light = match self.given("text") {
            Some(text) => !is_light(text),
            None => ground.is_some_and(is_light),
        };
        let usual = if is_wanted_light { LIGHT_BACKGROUND } else { BACKGROUND };
        self.given("background").unwrap_or(colour(usual))
    }

    /// Fills in the rest. What the theme gives stays as it is, but `text` and `highlight` are only
    /// wishes, whose shade may change.
    pub(super) fn shaded(&self, text: Option<Colour>, highlight: Option<Colour>) -> Palette {
        let background = self.background();
        let light = is_light(background);
        let ink = if light { BLACK } else { WHITE };
        let raised = |name: &str, percent: u32| {
            let ground = mix(background, WHITE, percent);
            // A middling background has no contrast to spare.
            let is_legible = contrast(self.given("text").unwrap_or(ink), ground) >= FOR_TEXT;
            self.given(name).unwrap_or(if is_legible { ground } else { background })
        };
        let surface = raised("surface", if light { 45 } else { 5 });
        let button = raised("button", if light { 80 } else { 12 });
        let shade = |wanted: Colour, least: u32| {
            let stands_out = |shade: &Colour| {
                [background, surface, button].iter().all(|&it| contrast(*shade, it) >= least)
            };
            let mut shades = (0..=100).map(|percent| mix(wanted, ink, percent));
            shades.find(stands_out).or(self.given("text")).unwrap_or(ink)
        };

        let usual_text = if light { mix(background, BLACK, 90) } else { colour(TEXT) };
        let text = self.given("text").unwrap_or(shade(text.unwrap_or(usual_text), FOR_TEXT));
        let own = self.given("highlight").or(highlight);
        let wanted = own.unwrap_or(colour(HIGHLIGHT));
        // On a light ground the fill keeps its colour, and a dark edge gives the contrast.
        let fill =
            self.given("highlight").unwrap_or(if light { wanted } else { shade(wanted, FOR_TEXT) });
        let is_pale = light && luminance(fill) > PALE;
        Palette([
            background,
            surface,
            button,
            shade(if light { background } else { button }, FOR_MARKS),
            text,
            shade(mix(text, background, 20), FOR_TEXT),
            shade(colour(GOOD), FOR_TEXT),
            fill,
            shade(if is_pale { mix(fill, BLACK, 90) } else { fill }, FOR_TEXT),
            shade(fill, FOR_MARKS),
            shade(if own.is_some() { fill } else { colour(RING) }, FOR_MARKS),
            if is_light(fill) { BLACK } else { WHITE },
        ])
    }
}

/// Every colour of the shell, in the order of [`NAMES`].
pub(crate) struct Palette([Colour; NAMES.len()]);

impl Palette {
    /// The colour of this name, as `#rrggbb`.
    pub fn hex(&self, name: &str) -> String {
        let [red, green, blue] = self.0[place(name)];
        format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn named(&self) -> Vec<(&'static str, String)> {
        NAMES.iter().map(|&name| (name, self.hex(name))).collect()
    }

    pub fn is_light(&self) -> bool {
        is_light(self.0[place("background")])
    }
}

fn place(name: &str) -> usize {
    NAMES.iter().position(|&each| each == name).expect("the engine names only its own colours")
}

pub(super) fn colour(packed: u32) -> Colour {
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

/// Whether black reads better on it than white.
fn is_light(colour: Colour) -> bool {
    contrast(colour, BLACK) > contrast(colour, WHITE)
}

fn contrast(one: Colour, other: Colour) -> u32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    (100.0 * one.max(other) / one.min(other)) as u32
}
