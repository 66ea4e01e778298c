//! The colours, and what each becomes in high contrast.

use curbcut_web::Frame;

/// The one flat colour that is not the page's. It stands out from both black and white.
const FLAT_MIDDLE: &str = "#2f8068";

/// A colour, named for what it is used on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Ink,
    Shadow,
    Shade,
    Shine,
    Clear,
    Soil,
    Leaf,
    LeafLit,
    Blossom,
    Lavender,
    Stone,
    Turf,
    Stripe,
    Chevron,
    Mat,
    Timber,
    TimberLit,
    TimberSide,
    Sand,
    SandEdge,
    Grain,
    Water,
    WaterEdge,
    Ripple,
    Lily,
    Hollow,
    Red,
    Steel,
    White,
    Paper,
    PaperBand,
    Writing,
    Rule,
    SkyHigh,
    SkyLow,
    Sun,
    FarHill,
    NearHill,
    Highlight,
}

impl curbcut_sketch::Paint for Paint {
    const INK: Self = Self::Ink;
    const OUTLINE: f64 = 2.0;

    fn css<'a>(self, frame: &Frame<'a>) -> Option<&'a str> {
        let palette = frame.palette;
        let (dark, light) = (Some(palette.background.as_str()), Some(palette.text.as_str()));
        let middle = Some(FLAT_MIDDLE);
        let (full, flat) = match self {
            Self::Ink => ("#101a16", dark),
            Self::Shadow => ("#04140c52", None),
            Self::Shade => ("#062a1c66", None),
            Self::Shine => ("#f6ffcf47", None),
            Self::Clear => ("#8fc06a00", None),
            Self::Soil => ("#16302a", middle),
            Self::Leaf => ("#1f4a37", None),
            Self::LeafLit => ("#2f6845", None),
            Self::Blossom => ("#e9a3ad", None),
            Self::Lavender => ("#a79be0", None),
            Self::Stone => ("#66767a", None),
            Self::Turf => ("#3f9150", dark),
            Self::Stripe => ("#479b57", None),
            Self::Chevron => ("#e4f7c8b8", light),
            Self::Mat => ("#1f5f3d", middle),
            Self::Timber => ("#c48f58", light),
            Self::TimberLit => ("#e2b67f", None),
            Self::TimberSide => ("#6f4526", None),
            Self::Sand => ("#ead39a", dark),
            Self::SandEdge => ("#b99b5c", light),
            Self::Grain => ("#b99b5c", light),
            Self::Water => ("#2a7fb3", middle),
            Self::WaterEdge => ("#b5d9cf", light),
            Self::Ripple => ("#9bd8f0b0", light),
            Self::Lily => ("#5cae6c", None),
            Self::Hollow => ("#0a120f", dark),
            Self::Red => ("#e2493b", light),
            Self::Steel => ("#b9c4c9", light),
            Self::White => ("#fffdf5", light),
            Self::Paper => ("#f6efdc", dark),
            Self::PaperBand => ("#1f5f3d", dark),
            Self::Writing => ("#1d2b25", light),
            Self::Rule => ("#a99f82", light),
            Self::SkyHigh => ("#27496b", dark),
            Self::SkyLow => ("#f6c587", dark),
            Self::Sun => ("#fff0c4", light),
            Self::FarHill => ("#6d8a88", None),
            Self::NearHill => ("#35604f", middle),
            Self::Highlight => return Some(&palette.highlight),
        };
        if frame.high_contrast { flat } else { Some(full) }
    }
}
