//! What a game is given to draw its world with.

use curbcut::hotspots::Pose;
use curbcut::map::Cursor;
use curbcut::mechanics::Marker;
use curbcut::{Millis, Placement};
use std::cell::RefCell;
use web_sys::HtmlCanvasElement;

/// The page's colours, as CSS colours, for the game to draw with too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// What lies behind the canvas.
    pub background: String,
    /// Text.
    pub text: String,
    /// The highlight.
    pub highlight: String,
}

/// One frame of the game's world.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// The canvas, already of the right size. It is transparent until it is drawn on.
    pub canvas: &'a HtmlCanvasElement,
    /// Its width in CSS pixels.
    pub width: f32,
    /// Its height in CSS pixels.
    pub height: f32,
    /// How many of its own pixels there are to a CSS pixel.
    pub scale: f32,
    /// The game's clock, which stands still while it is paused.
    pub time: Millis,
    /// Where the screen's board goes, if it has one.
    pub board: Option<Placement>,
    /// The cursor on the screen's map, which the host itself draws.
    pub cursor: Option<&'a Cursor>,
    /// The aim, power, armed side or count to draw, if the screen has one.
    pub marker: Option<Marker>,
    /// The id of the highlighted item.
    pub highlight: Option<&'a str>,
    /// The page's colours.
    pub palette: &'a Palette,
    /// Whether the player asked for less motion.
    pub reduced_motion: bool,
    /// Whether the player asked for more contrast.
    pub high_contrast: bool,
    pub(crate) pose: &'a RefCell<Option<Pose>>,
}

impl Frame<'_> {
    /// Says which camera this frame was drawn with, so that the hotspots' buttons follow it: the
    /// matrix from the world to clip space, column by column.
    pub fn pose(&self, camera: [f32; 16]) {
        self.pose.borrow_mut().get_or_insert_default().camera = Some(camera);
    }

    /// Says that in this frame a hotspot's box is not where the screen has it.
    pub fn moved(&self, id: &str, least: [f32; 3], greatest: [f32; 3]) {
        self.pose.borrow_mut().get_or_insert_default().moved.push((id.into(), [least, greatest]));
    }
}

/// Whether a picture is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawn {
    /// Draw again only when something changes.
    Still,
    /// Draw again on the next animation frame.
    Moving,
    /// It cannot be drawn, as when WebGL is missing or its context is lost. The player is told.
    Failed,
}
