//! What the library tells its caller.

use crate::status::c_text;
use std::ffi::{CString, c_char};
use std::sync::Arc;

/// No number, such as an empty cell of a map's layer.
pub const CURBCUT_NONE: u32 = 0xffff;

/// There is nothing more for now. Poll again after any other call, or in `number` milliseconds.
pub const CURBCUT_EVENT_IDLE: u32 = 0;
/// The player asks something of the game. Answer before the next poll, with `curbcut_reply` and
/// `curbcut_show`. `name` is its type: "choose" has `id`; "at" has `id`, `column` and `row`; "text"
/// has `id` and `text`; "aimed" and "charged" have `id` and `value`; "steer" has its side in
/// `text`; "tick", "exit" and "resetProgress" have nothing. `json` has all of any type. It alone
/// has the `name` and `value` of a "link", which is a part of `setup` that is no setting.
/// "lastPlayed" has the `id` of another game that shares the stored text. "language" has the tag
/// that `curbcut_phrase` now answers in as its `text`, so show the screen anew. Skip any other type.
pub const CURBCUT_EVENT_ACTION: u32 = 1;
/// Speak `text`, in the language `id` and the voice `name` (empty for the default), at `rate`,
/// `pitch` and `volume`. When it ends or fails, give `number` to `curbcut_speech_ended`.
pub const CURBCUT_EVENT_SPEAK: u32 = 2;
/// Stop speaking.
pub const CURBCUT_EVENT_HUSH: u32 = 3;
/// Give `text` to the player's screen reader. `name` is "messages" for an outcome, "mode" for an
/// arrival, or "focus" for the highlight's name. Only that one should cut other speech short.
/// `id` is the language that it starts in.
pub const CURBCUT_EVENT_ANNOUNCE: u32 = 4;
/// Show `text` as the last message.
pub const CURBCUT_EVENT_CAPTION: u32 = 5;
/// Play `wav`, or the game's own file `text` if that is not empty. `name` is the cue's, such as
/// "tick" or "hold-3". A `number` that has come before is the same sound, to cache it by.
/// Play a file at `volume`; `wav` has that in its samples already.
pub const CURBCUT_EVENT_SOUND: u32 = 6;
/// Vibrate for `number` milliseconds.
pub const CURBCUT_EVENT_VIBRATE: u32 = 7;
/// Highlight the node `id`, or none if that is empty. `text` is its name. If `number` is 1, it is
/// at `x`, `y`, `width` and `height` in the game's world.
pub const CURBCUT_EVENT_HIGHLIGHT: u32 = 8;
/// The map's cursor is at `column` and `row`, which are `CURBCUT_NONE` if there is none. `id` is
/// the building in hand, if any, and `number` is 1 if it can go here.
pub const CURBCUT_EVENT_CURSOR: u32 = 9;
/// What there is to draw has changed, and is all in `json`. `id` is the topmost screen's, and
/// `text` its heading. `number` is 1 while the shell is open and the game should stand still.
pub const CURBCUT_EVENT_VIEW: u32 = 10;
/// A hold (`name` is "hold") or a selection by stillness ("countdown") is `number` percent done,
/// or is over if that is `CURBCUT_NONE`.
pub const CURBCUT_EVENT_WAITING: u32 = 11;
/// Draw a mechanic's marker. `name` is "angle", "power" or "count" with its `value`; "left" or
/// "right" with a `value` of 1 while turning; "pull" with an angle as its `value` and a power as
/// its `number`; or empty for none.
pub const CURBCUT_EVENT_MARKER: u32 = 12;
/// Store `text` in place of the last, to give to `curbcut_open` next time.
pub const CURBCUT_EVENT_STORE: u32 = 13;
/// Another player, a backup or what another copy of the game stored has been loaded. Take up
/// `curbcut_progress` again, if the game saves.
pub const CURBCUT_EVENT_RESTART: u32 = 14;
/// The key with the code `id` went down, and Curbcut has no use for it.
pub const CURBCUT_EVENT_KEY_UNUSED: u32 = 15;
/// Leave for the address `text`: the game's hub, or one that a reply gave.
pub const CURBCUT_EVENT_OPEN: u32 = 16;
/// Give the player a file called `name`, which holds `text`.
pub const CURBCUT_EVENT_DOWNLOAD: u32 = 17;
/// Have the player pick a backup, and pass it on with `CURBCUT_TELL_BACKUP`.
pub const CURBCUT_EVENT_PICK_BACKUP: u32 = 18;
/// Tell the game's developer, not the player, of the mistake in `text`.
pub const CURBCUT_EVENT_FAULT: u32 = 19;

/// Something for the caller to do. Its kind says which fields it uses; the other numbers are 0,
/// and the other texts are empty, never null. Only the library makes one, so a later version may
/// add fields at the end. Skip a kind that you do not know.
#[repr(C)]
#[expect(missing_docs, reason = "each kind says what its fields mean")]
pub struct CurbcutEvent {
    /// One of `CURBCUT_EVENT_*`.
    pub kind: u32,
    pub number: u32,
    pub name: *const c_char,
    pub id: *const c_char,
    pub text: *const c_char,
    pub json: *const c_char,
    /// A whole WAV file: a header of 44 bytes, then 16-bit samples in one or two channels.
    pub wav: *const u8,
    pub wav_size: u32,
    /// A percentage of normal.
    pub rate: u32,
    /// A percentage of normal.
    pub pitch: u32,
    /// A percentage of full.
    pub volume: u32,
    /// From 0, in the west.
    pub column: u32,
    /// From 0, in the north.
    pub row: u32,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub value: f32,
}

/// An event that owns its data.
#[derive(Default)]
pub(crate) struct Event {
    pub kind: u32,
    pub number: u32,
    pub name: String,
    pub id: String,
    pub text: String,
    pub json: String,
    pub wav: Arc<[u8]>,
    pub rate: u32,
    pub pitch: u32,
    pub volume: u32,
    pub column: u32,
    pub row: u32,
    pub bounds: curbcut::Rect,
    pub value: f32,
}

impl Event {
    pub fn of(kind: u32) -> Self {
        Self { kind, ..Self::default() }
    }
}

/// An event in C's layout, with all that it points to.
pub(crate) struct Lent {
    pub event: CurbcutEvent,
    _texts: [Vec<u8>; 4],
    _wav: Arc<[u8]>,
}

#[expect(unsafe_code, reason = "raw pointers are never Send by themselves")]
// SAFETY: the pointers lead only to heap data that this value owns and never changes.
unsafe impl Send for Lent {}

impl From<Event> for Lent {
    fn from(event: Event) -> Self {
        let texts = [&event.name, &event.id, &event.text, &event.json];
        let texts = texts.map(|text| c_text(text)).map(CString::into_bytes_with_nul);
        let [name, id, text, json] = texts.each_ref().map(|text| text.as_ptr().cast());
        let Event { kind, number, wav, rate, pitch, volume, column, row, bounds, value, .. } =
            event;
        let curbcut::Rect { x, y, width, height } = bounds;
        #[rustfmt::skip]
        let event = CurbcutEvent {
            kind, number, name, id, text, json, wav: wav.as_ptr(), wav_size: wav.len() as u32,
            rate, pitch, volume, column, row, x, y, width, height, value,
        };
        Self { event, _texts: texts, _wav: wav }
    }
}
