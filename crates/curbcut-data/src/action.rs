//! What a game is told.

use crate::{Bytes, writable};
use curbcut::hotspots::{Intent, Target};
use curbcut::mechanics::Side;
use curbcut::{Action as Given, Record};

writable! {
    /// Something that the player asks of the game.
    pub enum Action {
        /// An item, a command or an option was chosen.
        Choose { id: String },
        /// One of a map's tools was used, or one of its buildings placed, where the cursor was.
        At { id: String, x: u32, y: u32 },
        /// Something was done in a scene: to a hotspot, to a point of the floor, or to neither.
        Scene { intent: Intent, id: Option<String>, floor: Option<[f32; 3]> },
        /// The player took a shot with the screen's aim, in degrees.
        Aimed { id: String, angle: f32 },
        /// The player let the screen's charge go, with a power from 0 to 100.
        Charged { id: String, power: f32 },
        /// A pointer was dragged from one placed item onto the next, on a screen with a brush.
        Dragged { from: String, to: String, first: bool },
        /// The player turns this way during the tick that comes next.
        Steer { side: Side },
        /// The time that the screen's tick asked for has passed.
        Tick {},
        /// A parameter of the address that opened the game.
        Link { name: String, value: String },
        /// A file that the player picked. One that is too long has a byte more than was asked for.
        File { name: String, bytes: Bytes },
        /// A file that was kept on an earlier visit.
        KeptFile { name: String, bytes: Bytes },
        /// What the player entered, trimmed and never empty.
        Text { id: String, text: String },
        /// Another tab has stored this progress.
        SavedElsewhere { saved: Record },
        /// The id of the game that this player played last. Sent at the start, to a game with no hub.
        LastPlayed { id: String },
        /// The ids of all that a carer has hidden from this player. Sent to a game with no hub.
        Hidden { ids: Vec<String> },
        /// The game's phrases are now in this language. Sent only to a game that has language files.
        Language { language: String },
        /// The player chose Exit Game, which the game handles.
        Exit {},
        /// The player chose Reset Progress, and confirmed it.
        ResetProgress {},
    }
}

impl Action {
    /// `None` for a kind of action that is newer than this crate.
    pub fn of(action: Given) -> Option<Self> {
        Some(match action {
            Given::Choose(id) => Self::Choose { id },
            Given::At { id, spot } => Self::At { id, x: spot.x, y: spot.y },
            Given::Scene { intent, target } => Self::Scene {
                intent,
                id: target.id().map(String::from),
                floor: if let Target::Floor(point) = target { Some(point) } else { None },
            },
            Given::Aimed { id, angle } => Self::Aimed { id, angle },
            Given::Charged { id, power } => Self::Charged { id, power },
            Given::Dragged { from, to, is_first } => Self::Dragged { from, to, first: is_first },
            Given::Steer(side) => Self::Steer { side },
            Given::Tick => Self::Tick {},
            Given::Link { name, value } => Self::Link { name, value },
            Given::File { name, bytes } => Self::File { name, bytes: Bytes(bytes) },
            Given::KeptFile { name, bytes } => Self::KeptFile { name, bytes: Bytes(bytes) },
            Given::Text { id, text } => Self::Text { id, text },
            Given::SavedElsewhere(saved) => Self::SavedElsewhere { saved },
            Given::LastPlayed(id) => Self::LastPlayed { id },
            Given::Hidden(ids) => Self::Hidden { ids },
            Given::Language(words) => Self::Language { language: words.language().into() },
            Given::Exit => Self::Exit {},
            Given::ResetProgress => Self::ResetProgress {},
            _ => return None,
        })
    }
}
