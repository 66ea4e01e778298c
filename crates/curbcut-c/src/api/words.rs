//! A game's language files, and its phrases.

use super::arguments::{answer, given_text, text};
use crate::status::Failure;
use crate::{Curbcut, CurbcutStatus, handles};
use curbcut::Record;
use curbcut::host::plain;
use std::ffi::c_char;

/// To give back to Curbcut, in a screen, a reply or a blank. A part that has fallen back to another
/// language has invisible marks, by which it is spoken in that one.
pub const CURBCUT_FORM_MARKED: u32 = 0;
/// The same as a JSON string, with its quotes, to put straight into the text of a screen or a reply.
pub const CURBCUT_FORM_JSON: u32 = 1;
/// To draw yourself. It has no marks of its language.
pub const CURBCUT_FORM_PLAIN: u32 = 2;

/// Gives one of the game's language files. `language` is its tag, such as "es", and `file` its text,
/// in Fluent. The first is the original, which supplies whatever the others lack. Give them all
/// straight after `curbcut_open`. A mistake in one costs a phrase, and gives a `CURBCUT_EVENT_FAULT`
/// when that language is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_add_language(
    handle: Curbcut,
    language: *const c_char,
    file: *const c_char,
) -> CurbcutStatus {
    handles::with(handle, |host| {
        let (language, file) = unsafe { (text("language", language)?, text("file", file)?) };
        host.add_language(language, file)
    })
}

/// Gives the game's phrase with this `key` in the player's language, or the key if no file has it.
/// `blanks` is null, or JSON such as `{"name": "Ana", "count": 3, "things": ["wood", "fish"]}`.
/// `form` is a `CURBCUT_FORM_*`. The phrase lasts until this handle's next poll or its closing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_phrase(
    handle: Curbcut,
    key: *const c_char,
    blanks: *const c_char,
    form: u32,
    phrase: *mut *const c_char,
) -> CurbcutStatus {
    handles::with(handle, |host| {
        let (key, blanks) = unsafe { (text("key", key)?, given_text("blanks", blanks)?) };
        let (phrase, marked) = (unsafe { answer("phrase", phrase) }?, host.phrase(key, blanks)?);
        phrase.write(host.lend(&match form {
            CURBCUT_FORM_MARKED => marked,
            CURBCUT_FORM_JSON => Record::from(marked.as_str()).to_string(),
            CURBCUT_FORM_PLAIN => plain(&marked).into(),
            _ => return Err(Failure::argument(format!("{form} is no CURBCUT_FORM_*"))),
        }));
        Ok(())
    })
}
