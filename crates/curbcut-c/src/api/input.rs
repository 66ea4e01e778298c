//! What the player and the platform do. Each input waits for the next poll.

use super::arguments::{array, given_bytes, given_text, text};
use crate::host::Waiting;
use crate::status::{Failure, Outcome};
use crate::{Curbcut, CurbcutStatus, handles, key_names, keys, voices};
use curbcut::Device;
use curbcut::host::{GamepadState, Input, Key, Phase};
use std::ffi::c_char;

/// Ctrl is down.
pub const CURBCUT_KEY_CTRL: u32 = 1;
/// Alt is down.
pub const CURBCUT_KEY_ALT: u32 = 2;
/// Shift is down.
pub const CURBCUT_KEY_SHIFT: u32 = 4;
/// Command or the Windows key is down.
pub const CURBCUT_KEY_META: u32 = 8;
/// This is the system's own repeat of a held key.
pub const CURBCUT_KEY_REPEAT: u32 = 16;

/// A pointer's button went down.
pub const CURBCUT_PHASE_DOWN: u32 = 0;
/// It came up.
pub const CURBCUT_PHASE_UP: u32 = 1;
/// The press was lost, and must select nothing.
pub const CURBCUT_PHASE_CANCEL: u32 = 2;
/// A finger, in place of the number of a mouse's button.
pub const CURBCUT_TOUCH: u32 = 255;

/// The window lost focus, which cancels every press.
pub const CURBCUT_TELL_BLUR: u32 = 0;
/// The game went out of sight, or is about to close.
pub const CURBCUT_TELL_HIDDEN: u32 = 1;
/// It came back.
pub const CURBCUT_TELL_VISIBLE: u32 = 2;
/// A pointer moved onto the node with the id `text`, or onto none if that is null.
pub const CURBCUT_TELL_HOVER: u32 = 3;
/// The view's text field now holds `text`.
pub const CURBCUT_TELL_TYPED: u32 = 4;
/// `text` lists the synthesiser's voices: `[{"name": "Ava", "language": "en-US", "default": true}]`.
pub const CURBCUT_TELL_VOICES: u32 = 5;
/// The last `CURBCUT_EVENT_STORE` could not be written. Send it before the next poll.
pub const CURBCUT_TELL_STORE_FAILED: u32 = 6;
/// `text` is the backup that the player picked, or null if it could not be read.
pub const CURBCUT_TELL_BACKUP: u32 = 7;
/// `text` is the stored text, as another copy of the game has left it.
pub const CURBCUT_TELL_STORED: u32 = 8;

const MOST_AXES: u32 = 32;

fn send(handle: Curbcut, now: u64, input: impl FnOnce() -> Outcome<Input>) -> CurbcutStatus {
    handles::with(handle, |host| host.queue(now, Waiting::Input(input()?)))
}

/// A key went down. `code` is its place, as a browser names it: "KeyW", "Enter", "ArrowUp".
/// `printed` is what it prints, or null for what it would on a US layout. `flags` is a sum of
/// `CURBCUT_KEY_*`. Like every input, it does nothing until the next poll.
///
/// A name such as "Return" or "W" is taken as the browser's, which a `CURBCUT_EVENT_FAULT` gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_key_down(
    handle: Curbcut,
    now: u64,
    code: *const c_char,
    printed: *const c_char,
    flags: u32,
) -> CurbcutStatus {
    let (code, printed) = unsafe { (text("code", code), given_text("printed", printed)) };
    send_key(handle, now, code, |code| {
        let printed = printed?;
        if flags >= 2 * CURBCUT_KEY_REPEAT {
            return Err(Failure::argument(format!(
                "the flags {flags} are no sum of CURBCUT_KEY_*"
            )));
        }
        let has = |flag| flags & flag != 0;
        let shift = has(CURBCUT_KEY_SHIFT);
        Ok(Input::KeyDown(Key {
            key: printed.map_or_else(|| keys::printed_by(&code, shift), String::from),
            code,
            ctrl: has(CURBCUT_KEY_CTRL),
            alt: has(CURBCUT_KEY_ALT),
            shift,
            meta: has(CURBCUT_KEY_META),
            repeat: has(CURBCUT_KEY_REPEAT),
        }))
    })
}

/// A key came up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_key_up(
    handle: Curbcut,
    now: u64,
    code: *const c_char,
) -> CurbcutStatus {
    send_key(handle, now, unsafe { text("code", code) }, |code| Ok(Input::KeyUp(code)))
}

fn send_key(
    handle: Curbcut,
    now: u64,
    name: Outcome<&str>,
    input: impl FnOnce(String) -> Outcome<Input>,
) -> CurbcutStatus {
    handles::with(handle, |host| {
        let name = name?;
        if name.is_empty() {
            return Err(Failure::argument("code is empty; give one such as \"KeyW\" or \"Enter\""));
        }
        let (code, fault) = key_names::corrected(name);
        host.queue(now, Waiting::Input(input(code)?))?;
        if let Some(fault) = fault {
            host.fault_once(fault);
        }
        Ok(())
    })
}

/// A reading of the gamepad `index`, in the W3C's standard layout. Send one when it is connected,
/// and when it changes. Bit 0 of `buttons` is A, 1 is B and 9 is Start; 12 to 15 are up, down, left
/// and right. There are up to 32 `axes`, from -1 to 1: first the left stick's, rightward and down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_gamepad(
    handle: Curbcut,
    now: u64,
    index: u32,
    buttons: u32,
    axes: *const f32,
    axis_count: u32,
) -> CurbcutStatus {
    send(handle, now, || {
        if axis_count > MOST_AXES {
            return Err(Failure::argument("axis_count is past the limit of 32"));
        }
        let axes = unsafe { array("axes", axes, axis_count) }?.to_vec();
        if let Some(place) = axes.iter().position(|axis| !axis.is_finite()) {
            return Err(Failure::argument(format!("axes[{place}] is not a finite number")));
        }
        let buttons = (0..u32::BITS).map(|bit| buttons >> bit & 1 == 1).collect();
        Ok(Input::Gamepad(GamepadState { index, standard: true, buttons, axes }))
    })
}

/// The gamepad `index` was disconnected.
#[unsafe(no_mangle)]
pub extern "C" fn curbcut_gamepad_gone(handle: Curbcut, now: u64, index: u32) -> CurbcutStatus {
    send(handle, now, || Ok(Input::GamepadGone(index)))
}

/// A press of a mouse's `button` (0 for the main one, up to 4) or of `CURBCUT_TOUCH` reached a
/// `CURBCUT_PHASE_*`. `target` is the id of the node under it, or null. Send every press, since any
/// of them may be the player's switch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_pointer(
    handle: Curbcut,
    now: u64,
    button: u32,
    phase: u32,
    target: *const c_char,
) -> CurbcutStatus {
    handles::with(handle, |host| {
        let (device, button) = match button {
            CURBCUT_TOUCH => (Device::Touch, 0),
            0..=4 => (Device::Pointer, button as u8),
            _ => return Err(Failure::argument("button is neither 0 to 4 nor CURBCUT_TOUCH")),
        };
        let phase = match phase {
            CURBCUT_PHASE_DOWN => Phase::Down,
            CURBCUT_PHASE_UP => Phase::Up,
            CURBCUT_PHASE_CANCEL => Phase::Cancel,
            _ => return Err(Failure::argument(format!("the phase {phase} is no CURBCUT_PHASE_*"))),
        };
        let target = unsafe { given_text("target", target) }?.map(String::from);
        host.queue(now, Waiting::Contact { device, button, target, phase })
    })
}

/// Where the mouse or a finger is, in logical pixels. Send it before each `curbcut_pointer`, and
/// whenever the pointer moves. A second tap close by is then told from one elsewhere,
/// and a pointer that has not moved never answers the question that it opened.
#[unsafe(no_mangle)]
pub extern "C" fn curbcut_position(handle: Curbcut, now: u64, x: f32, y: f32) -> CurbcutStatus {
    send(handle, now, || match x.is_finite() && y.is_finite() {
        true => Ok(Input::Position((x, y))),
        false => Err(Failure::argument("x or y is not a finite number")),
    })
}

/// Selects the node with this id at once, as a screen reader or a toolkit's own button does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_activate(
    handle: Curbcut,
    now: u64,
    id: *const c_char,
) -> CurbcutStatus {
    send(handle, now, || Ok(Input::Activate(unsafe { text("id", id) }?.into())))
}

/// The `CURBCUT_EVENT_SPEAK` with this `number` has ended, or failed.
#[unsafe(no_mangle)]
pub extern "C" fn curbcut_speech_ended(handle: Curbcut, now: u64, number: u32) -> CurbcutStatus {
    send(handle, now, || Ok(Input::SpeechEnded(number)))
}

/// One of the rarer inputs. `what` is a `CURBCUT_TELL_*`, and `text` is null unless that has one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_tell(
    handle: Curbcut,
    now: u64,
    what: u32,
    text: *const c_char,
) -> CurbcutStatus {
    if what == CURBCUT_TELL_STORED {
        let text = unsafe { given_bytes(text) }.unwrap_or_default().to_vec();
        return handles::with(handle, |host| host.queue(now, Waiting::Store(text)));
    }
    send(handle, now, || {
        let text = unsafe { given_text("text", text) }?.map(String::from);
        Ok(match what {
            CURBCUT_TELL_BLUR => Input::Blur,
            CURBCUT_TELL_HIDDEN => Input::Visible(false),
            CURBCUT_TELL_VISIBLE => Input::Visible(true),
            CURBCUT_TELL_HOVER => Input::Hover(text),
            CURBCUT_TELL_TYPED => Input::Typed(text.unwrap_or_default()),
            CURBCUT_TELL_VOICES => Input::Voices(
                voices::read(text.as_deref().unwrap_or("[]"))
                    .map_err(|it| Failure::data("voices", it))?,
            ),
            CURBCUT_TELL_STORE_FAILED => Input::SaveFailed,
            CURBCUT_TELL_BACKUP => text.map_or(Input::FileUnreadable, Input::Backup),
            _ => return Err(Failure::argument(format!("{what} is no CURBCUT_TELL_*"))),
        })
    })
}
