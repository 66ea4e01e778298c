//! The values that pass between the engine and a host. [`host`](crate::host) makes them public.

mod effect;
mod guest;
mod input;
mod room;
mod storage;
mod unmark;
mod view;

pub use effect::{Effect, Highlight, Output, Region, Utterance};
pub use guest::{FromGuest, Guest};
pub use input::{GamepadState, Gesture, Input, Key, Phase, Point, Retention, Surroundings, Voice};
pub use room::{Arrangement, ListStyle, Room};
pub use storage::{KeptFile, MOST_BACKUP_BYTES, TAB_KEY, Write};
pub use view::{
    Amount, Clearance, Hint, Line, Look, Node, NodeKind, Paging, Panel, TextField, TouchPad, View,
};
