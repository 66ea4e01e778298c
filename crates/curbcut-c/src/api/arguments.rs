//! Turns C's pointers into references. Each function trusts that a pointer which is not null points
//! to what it claims to, for as long as the call from C lasts.

use crate::status::{Failure, Outcome};
use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

const LONGEST_TEXT: usize = 32 * 1024 * 1024;

fn null(name: &str) -> Failure {
    Failure::argument(format!("{name} is null"))
}

pub(super) unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Outcome<&'a str> {
    unsafe { optional_text(name, pointer) }?.ok_or_else(|| null(name))
}

/// Empty text counts as null, since some languages can pass only that.
pub(super) unsafe fn given_text<'a>(
    name: &str,
    pointer: *const c_char,
) -> Outcome<Option<&'a str>> {
    Ok(unsafe { optional_text(name, pointer) }?.filter(|text| !text.is_empty()))
}

/// For text that may be damaged, and must be taken whatever its length. Empty counts as null.
pub(super) unsafe fn given_bytes<'a>(pointer: *const c_char) -> Option<&'a [u8]> {
    let bytes = (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_bytes());
    bytes.filter(|bytes| !bytes.is_empty())
}

unsafe fn optional_text<'a>(name: &str, pointer: *const c_char) -> Outcome<Option<&'a str>> {
    if pointer.is_null() {
        return Ok(None);
    }
    let text = unsafe { CStr::from_ptr(pointer) };
    if text.count_bytes() > LONGEST_TEXT {
        return Err(Failure::data(name, "it is past the limit of 32 MB"));
    }
    text.to_str().map(Some).map_err(|cause| {
        Failure::argument(format!("{name} is not UTF-8, at byte {}", cause.valid_up_to()))
    })
}

pub(super) unsafe fn array<'a, T>(name: &str, pointer: *const T, count: u32) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(name, pointer)?;
    Ok(unsafe { std::slice::from_raw_parts(pointer, count as usize) })
}

/// Where to put an answer. It need not hold a value yet.
pub(super) unsafe fn answer<'a, T>(name: &str, pointer: *mut T) -> Outcome<&'a mut MaybeUninit<T>> {
    check(name, pointer)?;
    Ok(unsafe { &mut *pointer.cast() })
}

fn check<T>(name: &str, pointer: *const T) -> Outcome {
    if pointer.is_null() {
        Err(null(name))
    } else if !pointer.is_aligned() {
        Err(Failure::argument(format!("{name} is not aligned for its type")))
    } else {
        Ok(())
    }
}
