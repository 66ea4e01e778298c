//! For authors of hosts, which connect the engine to real devices. A game needs none of this.
//!
//! A host owns a [`Session`], or a [`Driver`] where the game cannot be a Rust value. It passes in
//! each [`Input`] with the time, carries out the [`Effect`]s, and sends [`Input::Tick`] when the
//! deadline comes. It holds no timing, focus, wording or menu of its own.

mod driver;
mod fit;
mod icons;
mod notice;
mod saving;
mod session;
mod storage;

pub use crate::profile::palette::Theme;
pub use crate::protocol::{
    Amount, Arrangement, Clearance, Effect, FromGuest, GamepadState, Gesture, Guest, Highlight,
    Hint, Input, Key, Line, ListStyle, Look, Node, NodeKind, Output, Paging, Panel, Phase, Point,
    Region, Retention, Room, Surroundings, TextField, TouchPad, Utterance, View, Voice,
};
pub use crate::protocol::{KeptFile, MOST_BACKUP_BYTES, TAB_KEY, Write};
pub use crate::screen::Sample;
pub use crate::words::Languages;
pub use crate::words::marks::{Run, plain, runs};
pub use driver::{Driver, Need};
pub use fit::{Fit, Measures, PanelMeasures, Step};
pub use icons::icon_path;
pub use notice::Notice;
pub use saving::Saving;
pub use session::Session;
pub use storage::{Area, Storage};
