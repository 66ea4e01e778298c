//! What the engine asks of a host.

use super::{KeptFile, View, Write};
use crate::map::Cursor;
use crate::mechanics::Marker;
use crate::profile::Switch;
use crate::{Button, Millis, Rect, Sound};

/// Everything that the engine has to say for now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Output {
    /// To be carried out in order.
    pub effects: Vec<Effect>,
    /// When to send [`Input::Tick`](super::Input::Tick), if at all. It replaces any earlier deadline.
    pub deadline: Option<Millis>,
    /// Keep the display from sleeping until this time, if at all. It replaces any earlier one.
    pub awake_until: Option<Millis>,
}

/// The highlighted node.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Highlight {
    /// Its id.
    pub id: String,
    /// Its name as it is spoken.
    pub name: String,
    /// Where it is in the game's world, if it is there.
    pub bounds: Option<Rect>,
}

/// One sentence for the synthesiser.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Utterance {
    /// To be sent back in [`Input::SpeechEnded`](super::Input::SpeechEnded).
    pub id: u32,
    /// The words.
    pub text: String,
    /// The voice's language tag, or with no voice that of the words. Android picks its voice by this alone.
    pub language: String,
    /// The name of a voice, once any are known.
    pub voice: Option<String>,
    /// A percentage of normal.
    pub rate: u32,
    /// A percentage of normal.
    pub pitch: u32,
    /// A percentage of full.
    pub volume: u32,
}

/// One of the two polite live regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// Outcomes, story lines and notices.
    Messages,
    /// Arrivals, and what to do next.
    Mode,
}

/// Something for the host to do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Draw this. It is sent only when it differs from the last one.
    Show(Box<View>),
    /// Mark this node as current and give it the platform's focus; or mark none.
    Highlight(Option<Highlight>),
    /// Draw the map's cursor so, or draw none.
    Cursor(Option<Cursor>),
    /// Have the game draw this marker, or none.
    Marker(Option<Marker>),
    /// Have the game draw its world again, since its time has passed.
    Repaint,
    /// Move the hotspots with these ids to these points, in fractions of the picture.
    Place(Vec<(String, (f32, f32))>),
    /// Show the name of the hotspot with this id, which a pointer is over; or of none.
    Hover(Option<String>),
    /// Show the next part of the panel's text, or after the last part the first.
    MoreText,
    /// Pulse the node with this id, which was selected.
    Pulse(String),
    /// Show how far a hold has got, as a percentage; or hide the ring.
    Hold(Option<u8>),
    /// Show, on the highlight, how near its selection by stillness is, as a percentage; or stop.
    Countdown(Option<u8>),
    /// Light these buttons of the on-screen pad, and no others.
    Lit(Vec<Button>),
    /// Show this as the last message.
    Caption(String),
    /// Speak this. Nothing else is being spoken.
    Speak(Utterance),
    /// Stop speaking.
    Hush,
    /// Tell the screen reader this, even if it is the same as last time.
    Announce(Region, String),
    /// Play this.
    Play(Sound),
    /// Vibrate for this many milliseconds.
    Vibrate(u32),
    /// Pass a switch on to the [guest](crate::host::Driver::guest): step as Space, select as Enter.
    Pass {
        /// Which.
        switch: Switch,
        /// Whether it goes down, or comes up.
        is_down: bool,
    },
    /// Fetch the files of a language that was [offered](crate::host::Languages::offer), and send
    /// [`Input::Language`](super::Input::Language).
    FetchLanguage(String),
    /// Enter or leave fullscreen.
    Fullscreen(bool),
    /// Have the platform ask whether to keep what is stored; see
    /// [`Retention::OnPermission`](super::Retention::OnPermission).
    AskToRetain,
    /// Store text for the next visit.
    Save {
        /// The key to give it to [`Session::start`](crate::host::Session::start) under.
        key: String,
        /// The text.
        text: String,
    },
    /// Remove stored text.
    Erase {
        /// Its key.
        key: String,
    },
    /// Store all of this or none, and send [`Input::Committed`](super::Input::Committed).
    Commit {
        /// See [`Storage::commit`](crate::host::Storage::commit).
        writes: Vec<Write>,
        /// Files to keep. Where one of that game and name is kept already, that one stays.
        files: Vec<KeptFile>,
    },
    /// Keep this text for as long as this tab or window is open, apart from any other's. Give it
    /// to each game that starts there, under [`TAB_KEY`](super::TAB_KEY).
    SaveForTab(String),
    /// Start the game again from what is stored.
    Restart,
    /// Give the player a file.
    Download {
        /// Its name.
        name: String,
        /// Its contents.
        text: String,
    },
    /// Send [`Input::Gathered`](super::Input::Gathered), for a backup that is to be saved.
    GatherBackup,
    /// Have the player pick a file, and send [`Input::Backup`](super::Input::Backup).
    PickBackup,
    /// Go back to the hub, which is at this address unless the game is in its frame.
    Exit(String),
    /// Change a parameter of the address, without leaving the page.
    Link {
        /// The parameter.
        name: String,
        /// Its value; `None` takes it out.
        value: Option<String>,
    },
    /// Leave for this address.
    Open(String),
    /// See [`Reply::pick_file`](crate::Reply::pick_file).
    PickFile {
        /// Read at most one byte more than this.
        max_bytes: u32,
    },
    /// See [`Reply::keep_file`](crate::Reply::keep_file).
    KeepFile {
        /// The name to keep it under.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
    /// See [`Reply::forget_file`](crate::Reply::forget_file).
    ForgetFile {
        /// The name that it was kept under.
        name: String,
    },
    /// Tell the game's developer, not the player, of this mistake.
    Fault(String),
}
