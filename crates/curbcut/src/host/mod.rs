//! For authors of hosts, which connect the engine to real devices. A game needs none of this.
//!
//! A host owns a [`Session`], or a [`Driver`] where the game cannot be a Rust value. It passes in
//! each [`Input`] with the time, carries out the [`Effect`]s, and sends [`Input::Tick`] when the
//! deadline comes. It holds no timing, focus, wording or menu of its own.

mod driver;
mod effect;
mod guest;
mod icons;
mod input;
mod notice;
mod session;
mod view;

pub use crate::engine::Engine;
pub use driver::{Driver, Need};
pub use effect::{Effect, Highlight, Output, Region, Utterance};
pub use guest::{FromGuest, Guest};
pub use icons::icon_path;
pub use input::{GamepadState, Gesture, Input, Key, Phase, Point, Surroundings, Voice};
pub use notice::Notice;
pub use session::Session;
pub use view::{Field, Flow, Hint, Line, Look, Node, NodeKind, Paging, Panel, TouchPad, View};
