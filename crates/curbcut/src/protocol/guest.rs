//! What passes between the engine and a host that shows a [guest](crate::Screen::guest).

use crate::{Prosody, Record};

/// The game of another make that the host is to show in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guest {
    /// Its page.
    pub address: String,
    /// Its name.
    pub title: String,
    /// Whether one of the shell's pages lies over it, so that it must have no focus and no voice.
    pub is_covered: bool,
    /// Whether it must open no window and none of the browser's dialogs, which a switch cannot leave.
    pub is_confined: bool,
    /// Whether it must be kept from pointers, because one of them is a switch.
    pub is_shielded: bool,
    /// The player's settings, with `scan` and `voice` in the terms of NARBE's hub.
    pub settings: Record,
}

/// Something that a guest did, or that became of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum FromGuest {
    /// Its page has loaded.
    Loaded,
    /// Its page could not be loaded.
    Failed,
    /// It has gone to a page whose keys the host cannot hear.
    Unreachable,
    /// It asked to be closed.
    Left,
    /// The player clicked or typed in it.
    Used,
    /// It is confined, and was kept from opening a file picker.
    PickerRefused,
    /// It says this, in place of whatever it was saying. An empty text only stops that.
    Speak(String, Prosody),
    /// It plays the built-in sound of this name.
    Sound(String),
    /// It asks for these settings, in the terms of NARBE's hub.
    Change(Record),
}
