//! What a game is given to draw with, and what it says of its drawing.

use curbcut::hotspots::Pose;
use curbcut::mechanics::{Marker as Given, Side};
use curbcut_data::{readable, writable};

writable! {
    /// The page's colours, as CSS colours, for the game to draw with too.
    pub struct Palette {
        /// What lies behind the canvas.
        background: String,
        /// Text.
        text: String,
        /// The highlight.
        highlight: String,
    }
}

writable! {
    /// Where a board goes in the frame, in CSS pixels.
    pub struct Placement {
        /// Its left side.
        x: f32,
        /// Its top.
        y: f32,
        /// The side of a cell.
        tile: f32,
        /// Where to draw the map's minimap, if it has one and there is room.
        minimap: Option<Minimap>,
    }
}

writable! {
    /// A minimap's place in the frame, in CSS pixels.
    pub struct Minimap {
        /// Its left side.
        x: f32,
        /// Its top.
        y: f32,
        /// Its width.
        width: f32,
        /// Its height.
        height: f32,
    }
}

writable! {
    /// The cursor on a map, which the host itself draws.
    pub struct Cursor {
        /// Its column.
        x: u32,
        /// Its row.
        y: u32,
        /// The id of the building that is being placed.
        placing: Option<String>,
        /// Whether that cannot go here.
        blocked: bool,
    }
}

writable! {
    /// What the player has set so far, for the game to draw. In a list, it follows the highlight.
    pub enum Marker {
        /// An aim, in degrees.
        Angle { angle: f32 },
        /// A power, from 0 to 100.
        Power { power: f32 },
        /// The shot that a pull would take, if it were let go now.
        Pull { angle: f32, power: f32 },
        /// The way that one switch steers, and whether it is turning now.
        Armed { side: Side, turning: bool },
        /// How far the total of a tally has got.
        Count { count: u32 },
    }
}

impl Marker {
    /// `None` for a kind of marker that is newer than this crate.
    pub fn of(marker: Given) -> Option<Self> {
        Some(match marker {
            Given::Angle(angle) => Self::Angle { angle },
            Given::Power(power) => Self::Power { power },
            Given::Pull { angle, power } => Self::Pull { angle, power },
            Given::Armed { side, turning } => Self::Armed { side, turning },
            Given::Count(count) => Self::Count { count },
            _ => return None,
        })
    }
}

writable! {
    /// One frame of the game's world.
    pub struct Frame {
        /// The canvas's width in CSS pixels.
        width: f32,
        /// Its height in CSS pixels.
        height: f32,
        /// How many of its own pixels there are to a CSS pixel.
        scale: f32,
        /// The game's clock, in milliseconds. It stands still while the game is paused.
        time: u64,
        /// Where the screen's board or map goes.
        board: Option<Placement>,
        /// The cursor on that map.
        cursor: Option<Cursor>,
        /// The aim, power, armed side or count to draw.
        marker: Option<Marker>,
        /// The id of the highlighted item.
        highlight: Option<String>,
        /// The colours to draw with.
        palette: Palette,
        /// Whether the player asked for less motion.
        reduced_motion: bool,
        /// Whether the player asked for more contrast.
        high_contrast: bool,
    }
}

/// What a game says of the frame that it drew.
pub struct Drawn {
    /// It wants the next animation frame too.
    pub moving: bool,
    /// It could not draw.
    pub failed: bool,
    /// Where its hotspots are.
    pub pose: Option<Pose>,
}

readable! {
    /// What a game says of the frame that it drew.
    Drawn: Drawn = |reader| {
        /// Draw again on the next animation frame, and not only when something changes.
        moving: bool,
        /// It cannot be drawn, as when WebGL is missing. The player is told.
        failed: bool,
        pose: Option<Pose>,
    } {
        Drawn { moving, failed, pose }
    }
}
