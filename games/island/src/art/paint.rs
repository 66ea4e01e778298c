//! The colours, and what each becomes in high contrast.

pub type Sprite = curbcut_sketch::Sprite<Paint>;

/// The one flat colour that is not the page's. It stands out from both black and white.
#[cfg(feature = "web")]
const FLAT_MIDDLE: &str = "#6674a0";

/// What a colour is in high contrast.
#[cfg(feature = "web")]
enum Flat {
    Dark,
    Middle,
    Light,
    Omitted,
}

macro_rules! paints {
    ($($name:ident = $full:literal, $flat:ident;)*) => {
        /// A colour, named for what it is used on. The first three are the player's own.
        #[derive(Clone, Copy)]
        pub enum Paint { Page, Text, Highlight, $($name),* }

        impl Paint {
            /// How thick a sprite's outline is, in the units of a path.
            pub const OUTLINE: f64 = 1.2;

            /// As `#rrggbb` or `#rrggbbaa`; `None` for the player's own.
            pub fn hex(self) -> Option<&'static str> {
                match self {
                    Self::Page | Self::Text | Self::Highlight => None,
                    $(Self::$name => Some($full)),*
                }
            }
        }

        #[cfg(feature = "web")]
        impl curbcut_sketch::Paint for Paint {
            const INK: Self = Self::Ink;
            const OUTLINE: f64 = Paint::OUTLINE;

            fn css<'a>(self, frame: &curbcut_web::Frame<'a>) -> Option<&'a str> {
                let (full, flat) = match self {
                    Self::Page => return Some(&frame.palette.background),
                    Self::Text => return Some(&frame.palette.text),
                    Self::Highlight => return Some(&frame.palette.highlight),
                    $(Self::$name => ($full, Flat::$flat)),*
                };
                match flat {
                    _ if !frame.high_contrast => Some(full),
                    Flat::Dark => Some(&frame.palette.background),
                    Flat::Middle => Some(FLAT_MIDDLE),
                    Flat::Light => Some(&frame.palette.text),
                    Flat::Omitted => None,
                }
            }
        }
    };
}

paints! {
    Ink = "#2b2a3355", Light;
    Shadow = "#14302a1f", Omitted;
    Shade = "#1e1b3a38", Omitted;
    Grain = "#2a16102e", Omitted;
    Shine = "#fffbe866", Omitted;
    Dark = "#33262b", Dark;
    Plaster = "#fbf0d9", Light;
    PlasterSide = "#d3c2b0", Light;
    Timber = "#7a4e33", Middle;
    Pole = "#8d5c39", Light;
    Plank = "#c8935a", Light;
    PlankSide = "#996a45", Light;
    Cut = "#f1d29b", Light;
    Tile = "#dd6545", Middle;
    TileSide = "#a94636", Middle;
    Slate = "#56749f", Middle;
    SlateSide = "#3c5379", Middle;
    Thatch = "#e3b655", Middle;
    ThatchSide = "#b5853c", Middle;
    Turf = "#3f7d6d", Middle;
    TurfSide = "#2d5c54", Middle;
    Barn = "#c8503f", Middle;
    BarnSide = "#963a35", Light;
    Blue = "#6fb1d6", Light;
    BlueSide = "#4c85ae", Light;
    Stone = "#cbc6bb", Light;
    StoneSide = "#96949a", Light;
    StoneTop = "#e9e4d6", Light;
    Crack = "#5d5a6866", Dark;
    Crag = "#7c7180", Middle;
    CragSide = "#574f63", Middle;
    CragTop = "#9d919a", Middle;
    Copper = "#f08a3e", Light;
    CopperSide = "#c2552c", Light;
    Iron = "#454a5a", Light;
    Steel = "#dde6ee", Middle;
    Pane = "#ffd76e", Dark;
    Ember = "#ff7b2e", Middle;
    Lamp = "#fff3b0", Light;
    Linen = "#fffaf0", Light;
    Red = "#d9483b", Middle;
    Leaf = "#4f9a48", Middle;
    LeafSide = "#337546", Omitted;
    LeafTop = "#86c257", Omitted;
    Fir = "#2f7d5b", Middle;
    FirSide = "#1f5c4e", Omitted;
    FirTop = "#57a46a", Omitted;
    Lime = "#86ad3c", Middle;
    LimeSide = "#5a8a3a", Omitted;
    LimeTop = "#bdd45e", Omitted;
    Amber = "#e0993a", Middle;
    AmberSide = "#b86a32", Omitted;
    AmberTop = "#f5c65a", Omitted;
    Wheat = "#f3cd5a", Light;
    WheatSide = "#cf9c37", Middle;
    Yard = "#d9c58e8c", Omitted;
    Skin = "#f3c9a2", Light;
    Smoke = "#ffffffb0", Omitted;
    Tuft = "#5e9444", Middle;
    Petal = "#fffdf0", Omitted;
    Pollen = "#ffdb5c", Omitted;
    Pebble = "#cdb47e", Light;
    Ripple = "#ffffff73", Light;
    Swell = "#ffffff24", Omitted;
    Pad = "#5aa85a", Omitted;
    Furrow = "#8a623866", Light;
    Sprout = "#6f9e3f", Omitted;
    Backing = "#24452ecc", Dark;
    Site = "#ffffff38", Omitted;
    Sea = "#1c5a85", Middle;
    Shallows = "#7fe0d266", Omitted;
    Foam = "#ffffffd9", Light;
    Surf = "#ffffff73", Omitted;
    WetSand = "#d8c592", Dark;
    Sand = "#f2e0ad", Dark;
    Bank = "#6b9147", Omitted;
    Grass = "#97c262", Dark;
    Verge = "#b3d074", Middle;
    Soil = "#bd9555", Dark;
    SoilEdge = "#8f9a4c", Middle;
    Seam = "#1c3a2a14", Omitted;
}
