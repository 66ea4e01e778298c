//! What the game tells the engine.

use super::arguments::{answer, array, given_text, text};
use crate::maps::Dirty;
use crate::{Curbcut, CurbcutStatus, handles};
use std::ffi::c_char;

/// The ground. A cell is a kind's place among the plan's `kinds`, from 0. All start as 0.
pub const CURBCUT_LAYER_TERRAIN: u32 = 0;
/// What stands on a tile: a kind, or `CURBCUT_NONE`, as all start.
pub const CURBCUT_LAYER_CONTENT: u32 = 1;
/// A state, such as "marked": a kind, or `CURBCUT_NONE`, as all start.
pub const CURBCUT_LAYER_NOTE: u32 = 2;
/// A place among the screen's `regions`. All start as 0. The cursor cannot reach a tile whose
/// region is `CURBCUT_NONE`.
pub const CURBCUT_LAYER_REGION: u32 = 3;

/// Says, in JSON, what is on the screen now. One that has not changed causes no event.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_show(handle: Curbcut, screen: *const c_char) -> CurbcutStatus {
    handles::with(handle, |host| host.show(unsafe { text("screen", screen) }?.into()))
}

/// Says, in JSON, what came of an action or what has happened unasked: `{"say": "3 lit"}`. Reply
/// before showing the screen that follows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_reply(handle: Curbcut, reply: *const c_char) -> CurbcutStatus {
    handles::with(handle, |host| host.reply(unsafe { text("reply", reply) }?))
}

/// Keeps the game's progress, a JSON object, with this player's settings and in their backups. A
/// game that saves calls this after its first screen, and after each action.
///
/// The field `version` is special: it is the format's, a whole number, and counts as 0 otherwise.
/// Progress with a lower one than what is stored is not kept, and gives a `CURBCUT_EVENT_FAULT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_save(handle: Curbcut, progress: *const c_char) -> CurbcutStatus {
    handles::with(handle, |host| host.save(unsafe { text("progress", progress) }?))
}

/// Gives the progress that was stored at the opening or at the last `CURBCUT_EVENT_RESTART`, or
/// empty text. It lasts until this handle's next poll or its closing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_progress(
    handle: Curbcut,
    progress: *mut *const c_char,
) -> CurbcutStatus {
    handles::with(handle, |host| {
        unsafe { answer("progress", progress) }?.write(host.progress().as_ptr());
        Ok(())
    })
}

/// Makes or replaces the tile map with the number `map`, which a screen gives as its map's `tiles`.
/// `plan` is JSON with `width`, `height` and `kinds`, or null to free the map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_define_map(
    handle: Curbcut,
    map: u32,
    plan: *const c_char,
) -> CurbcutStatus {
    handles::with(handle, |host| host.define_map(map, unsafe { given_text("plan", plan) }?))
}

/// Copies a rectangle of one of a map's layers. `cells` is the whole layer, row by row from the
/// north-west, and only the rectangle is read. A screen that has the map need not be shown again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_set_tiles(
    handle: Curbcut,
    map: u32,
    layer: u32,
    cells: *const u16,
    cell_count: u32,
    column: u32,
    row: u32,
    width: u32,
    height: u32,
) -> CurbcutStatus {
    handles::with(handle, |host| {
        let cells = unsafe { array("cells", cells, cell_count) }?;
        host.set_tiles(map, layer, cells, &Dirty { column, row, width, height })
    })
}
