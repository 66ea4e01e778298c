//! The colours, and what each becomes in high contrast.

use curbcut_web::Frame;

/// The one flat colour that is not the page's. It stands out from both black and white.
const FLAT_MIDDLE: &str = "#6674a0";

/// A colour, named for what it is used on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Ink,
    Shadow,
    Shade,
    Shine,
    Grout,
    Flagstone,
    Wear,
    WallFace,
    WallFoot,
    WallRim,
    WallTop,
    Stone,
    Mortar,
    Ivy,
    IvyTip,
    Wood,
    WoodPanel,
    WoodSide,
    Goal,
    GoalWash,
    HomePanel,
    HomeSide,
    Coat,
    Trousers,
    Skin,
    Beard,
    Cap,
    Linen,
    Flame,
    Highlight,
    /// What the highlight is known to stand out against.
    Page,
}

impl curbcut_sketch::Paint for Paint {
    const INK: Self = Self::Ink;
    const OUTLINE: f64 = 2.5;

    fn css<'a>(self, frame: &Frame<'a>) -> Option<&'a str> {
        let palette = frame.palette;
        let (dark, light) = (Some(palette.background.as_str()), Some(palette.text.as_str()));
        let middle = Some(FLAT_MIDDLE);
        let (full, flat) = match self {
            Self::Ink => ("#0e1019", dark),
            Self::Shadow => ("#05060c38", None),
            Self::Shade => ("#2a0f0845", None),
            Self::Shine => ("#fff3d66b", None),
            Self::Grout => ("#171a27", None),
            Self::Flagstone => ("#24293a", None),
            Self::Wear => ("#c4d2ff0a", None),
            Self::WallFace => ("#434c6e", middle),
            Self::WallFoot => ("#1b2036", middle),
            Self::WallRim => ("#9ca7c8", light),
            Self::WallTop => ("#606c93", middle),
            Self::Stone => ("#7b87ad", middle),
            Self::Mortar => ("#10142a66", None),
            Self::Ivy => ("#35585a", None),
            Self::IvyTip => ("#6f9c84", None),
            Self::Wood => ("#e6ad66", light),
            Self::WoodPanel => ("#bf8143", middle),
            Self::WoodSide => ("#ab6f38", light),
            Self::Goal => ("#6fe3c1", light),
            Self::GoalWash => ("#3fd6b01f", None),
            Self::HomePanel => ("#17806f", dark),
            Self::HomeSide => ("#2c9f88", light),
            Self::Coat => ("#62a6f0", light),
            Self::Trousers => ("#9a93a3", light),
            Self::Skin => ("#f3c9a2", light),
            Self::Beard => ("#a8552f", middle),
            Self::Cap => ("#e0604a", light),
            Self::Linen => ("#f4efe2", light),
            Self::Flame => ("#ffe7a0", light),
            Self::Highlight => return Some(&palette.highlight),
            Self::Page => return dark,
        };
        if frame.high_contrast { flat } else { Some(full) }
    }
}
