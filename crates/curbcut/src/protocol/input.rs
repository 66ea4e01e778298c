//! What a host tells the engine.

use crate::hotspots::Pose;
use crate::{Button, Device};

/// A stage of a press. A cancelled press never selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Phase {
    Down,
    Up,
    Cancel,
}

/// A key going down, in the terms of a browser's `KeyboardEvent`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// Its position, such as `KeyW`.
    pub code: String,
    /// What it prints, such as `z`.
    pub key: String,
    /// Whether Ctrl is down.
    pub ctrl: bool,
    /// Whether Alt is down.
    pub alt: bool,
    /// Whether Shift is down.
    pub shift: bool,
    /// Whether Meta (Command, or the Windows key) is down.
    pub meta: bool,
    /// Whether this is the operating system's own repeat.
    pub repeat: bool,
}

/// One reading of a gamepad.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GamepadState {
    /// Tells it from other pads.
    pub index: u32,
    /// Whether its buttons and axes follow the standard mapping.
    pub standard: bool,
    /// Whether each button is down.
    pub buttons: Vec<bool>,
    /// Each axis, from -1 to 1.
    pub axes: Vec<f32>,
}

/// What a pointer did on a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// Its main button, or a finger, went down.
    Down,
    /// It moved.
    Move,
    /// It came up.
    Up,
    /// The platform took the press over, or another went down outside the scene.
    Cancel,
    /// It is no longer over the scene.
    Leave,
    /// The platform asked for a context menu.
    Menu,
    /// A wheel or a touchpad asked to scroll this many pixels, to the right and down.
    Scroll(i16, i16),
}

/// A finger or pointer on a scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    /// [`Device::Touch`] or [`Device::Pointer`].
    pub device: Device,
    /// Tells it from other fingers.
    pub pointer: i32,
    /// What it did.
    pub gesture: Gesture,
    /// Where, in pixels from the picture's top left.
    pub at: (f32, f32),
    /// The picture's width and height, in the same pixels.
    pub frame: (f32, f32),
}

/// A voice that the synthesiser offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    /// The name that an [`Utterance`](super::Utterance) asks for it by.
    pub name: String,
    /// Its language tag, such as `en-GB`.
    pub language: String,
    /// Whether it works without a network.
    pub local: bool,
    /// Whether it is the system's own choice.
    pub default: bool,
}

/// What it would take for the platform to keep what is stored, however long the player is away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Retention {
    /// Nothing, or nothing that a carer could do.
    #[default]
    Settled,
    /// A yes to the platform's own question, which a switch cannot answer.
    OnPermission,
    /// Installing the site as an app.
    OnInstalling,
}

/// What the device is like.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surroundings {
    /// Whether the main pointer is a finger.
    pub coarse_pointer: bool,
    /// Whether the system asks for less motion.
    pub reduced_motion: bool,
    /// Whether the system asks for more contrast or forces its own colours, so that the host draws
    /// with those and not with the player's.
    pub high_contrast: bool,
    /// Whether the game fills the display; `None` where it cannot.
    pub fullscreen: Option<bool>,
    /// Whether the game is in a frame, whose page may be a hub.
    pub framed: bool,
    /// The device's language tag, such as `en-GB`, or empty. Voices of its region come first.
    pub locale: String,
    /// What it would take for saved games to be kept.
    pub retention: Retention,
    /// Key codes and what each prints, where the platform tells.
    pub key_labels: Vec<(String, String)>,
    /// Whether the game is a desktop program. Exit Game then closes it, so the player is warned
    /// first, and backups go through the downloads folder, with no picker to warn of.
    pub desktop: bool,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// The deadline came.
    Tick,
    /// The answer to [`Effect::FetchLanguage`](super::Effect::FetchLanguage).
    Language {
        /// Its tag.
        language: String,
        /// The file of the engine's phrases, if there is one.
        shell: Option<String>,
        /// The file of the game's phrases, if there is one.
        game: Option<String>,
    },
    /// The files of a language could not be fetched.
    LanguageFailed,
    /// A key went down.
    KeyDown(Key),
    /// The key with this code came up.
    KeyUp(String),
    /// A gamepad was read. Send it when it differs from the last reading.
    Gamepad(GamepadState),
    /// The gamepad with this index is gone.
    GamepadGone(u32),
    /// A finger or pointer on the on-screen pad.
    Pad {
        /// Tells it from other fingers.
        pointer: i32,
        /// The button under it.
        button: Button,
        /// What it did.
        phase: Phase,
    },
    /// An instant press of an on-screen pad button, as a screen reader makes.
    PadClick(Button),
    /// A finger or pointer anywhere else.
    Pointer {
        /// [`Device::Touch`] or [`Device::Pointer`].
        device: Device,
        /// The id of the node under it, if there is one.
        target: Option<String>,
        /// What it did.
        phase: Phase,
    },
    /// Where a finger or pointer is, in the window's logical pixels. Send it before each
    /// [`Pointer`](Self::Pointer) and [`Pad`](Self::Pad), and with every move while the view
    /// [`dwells`](super::View::dwells). It tells a trembling pointer from one that has moved on.
    Position((f32, f32)),
    /// A finger or pointer at this position opened the game, from the page before.
    OpenedAt((f32, f32)),
    /// An instant selection of the node with this id, as a screen reader makes.
    Activate(String),
    /// The platform moved its own focus: to the node with this id, or to the game's world.
    Focus(Option<String>),
    /// Every key is to be taken as cancelled, because their releases may never come.
    KeysLost,
    /// The window lost focus, which cancels every press.
    Blur,
    /// The game went out of sight, or came back.
    Visible(bool),
    /// The utterance with this id ended, or was cut short.
    SpeechEnded(u32),
    /// The utterance with this id could not be spoken, so another voice is to try.
    SpeechFailed(u32),
    /// The utterance with this id was refused until the player presses something.
    SpeechBlocked(u32),
    /// Some utterance has started since one was refused, so the platform now allows speech.
    SpeechUnlocked,
    /// The synthesiser's voices, whenever they change.
    Voices(Vec<Voice>),
    /// What the device is like, whenever that changes.
    Surroundings(Surroundings),
    /// How much of the screen's list there is room for.
    Room(super::Room),
    /// Another tab stored this, or erased it.
    Stored {
        /// The key.
        key: String,
        /// Its text now.
        text: Option<String>,
    },
    /// The text of the file that was picked after [`Effect::PickBackup`](super::Effect::PickBackup).
    Backup(String),
    /// The text field now holds this.
    Typed(String),
    /// A pointer moved onto the node with this id, or onto none.
    Hover(Option<String>),
    /// A pointer's button or a finger, anywhere. Send this first: if it is claimed it is a switch,
    /// and must not also be sent as [`Pad`](Self::Pad) or [`Pointer`](Self::Pointer).
    Contact {
        /// [`Device::Touch`] or [`Device::Pointer`].
        device: Device,
        /// Which of a mouse's buttons; 0 for the main one.
        button: u8,
        /// Whether it is on one of the game's buttons.
        on_a_button: bool,
        /// What it did.
        phase: Phase,
    },
    /// The scene was drawn so.
    Pose(Pose),
    /// A finger or pointer on a scene. Send it as well as [`Pointer`](Self::Pointer).
    Point(Point),
    /// The platform asked for the context menu of the hotspot or the map's tile with this id.
    ContextMenu(String),
    /// The game's world could be drawn, or could not.
    Picture(bool),
    /// The screen's [guest](crate::Screen::guest) did this.
    Guest(super::FromGuest),
    /// Something could not be stored.
    SaveFailed,
    /// All of an [`Effect::Commit`](super::Effect::Commit) was stored, or none of it.
    Committed(bool),
    /// The answer to [`Effect::GatherBackup`](super::Effect::GatherBackup).
    Gathered {
        /// Today, as `2026-03-01`.
        date: String,
        /// The kept files of every game; `None` if they could not be read.
        files: Option<Vec<super::KeptFile>>,
    },
    /// An [`Effect::KeepFile`](super::Effect::KeepFile) failed.
    FileNotKept,
    /// An [`Effect::ForgetFile`](super::Effect::ForgetFile) failed.
    FileNotForgotten,
    /// A picked file could not be read.
    FileUnreadable,
}
